#include "core/engine/ops/dispatch.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#include <mutex>
#include <set>

namespace edgewise::ops {
namespace {

struct PendingCall : torch::CustomClassHolder {
    explicit PendingCall(const std::function<void(const std::any&)>& with_kernel)
        : run(with_kernel) {}

    const std::function<void(const std::any&)>& run;
};

class BoxedKernel : public c10::OperatorKernel {
public:
    explicit BoxedKernel(std::any kernel) : kernel_(std::move(kernel)) {}

    void operator()(const c10::OperatorHandle& /*operation*/, c10::DispatchKeySet /*keys*/,
                    torch::jit::Stack* stack) const {
        const auto call = stack->back().toCapsule();
        stack->clear();
        static_cast<const PendingCall&>(*call).run(kernel_);
    }

private:
    std::any kernel_;
};

c10::OperatorHandle define_operator(torch::Library& library, const std::string& name) {
    library.def((name + "(Tensor tensor, Capsule call) -> ()").c_str());
    return c10::Dispatcher::singleton().findSchemaOrThrow(("edgewise_engine::" + name).c_str(), "");
}

}  // namespace

struct DispatcherEntry::Registration {
    explicit Registration(const char* own_name)
        : name(own_name), handle(define_operator(library, own_name)) {}

    torch::Library library{torch::Library::FRAGMENT, "edgewise_engine", std::nullopt, __FILE__,
                           __LINE__};
    const char* name;
    c10::OperatorHandle handle;
    std::mutex mutex;
    std::set<at::DeviceType> devices;
};

DispatcherEntry::DispatcherEntry(const char* name)
    : registration_(std::make_unique<Registration>(name)) {}

DispatcherEntry::~DispatcherEntry() = default;

void DispatcherEntry::add_kernel(at::DeviceType device, const std::any& kernel) {
    const std::scoped_lock lock(registration_->mutex);
    if (!registration_->devices.insert(device).second) return;
    const auto backend =
        c10::toBackendComponent(c10::computeDispatchKey({}, {}, at::Device(device)));
    // In inference mode, tensors have no autograd key.
    for (const auto functionality :
         {c10::DispatchKey::AutogradFunctionality, c10::DispatchKey::Dense}) {
        const auto key = c10::toRuntimePerBackendFunctionalityKey(functionality, backend);
        registration_->library.impl(
            registration_->name, torch::dispatch(key, torch::CppFunction::makeFromBoxedFunctor(
                                                          std::make_unique<BoxedKernel>(kernel))));
    }
}

void DispatcherEntry::dispatch(const Tensor& tensor,
                               const std::function<void(const std::any&)>& run) const {
    torch::jit::Stack stack{tensor,
                            c10::IValue::make_capsule(c10::make_intrusive<PendingCall>(run))};
    registration_->handle.callBoxed(stack);
}

Operators& operators() {
    // Never destroyed: LibTorch may be gone by the time that Python unloads this library.
    static auto* const all = new Operators;
    return *all;
}

}  // namespace edgewise::ops
