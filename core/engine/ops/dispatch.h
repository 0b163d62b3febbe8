#pragma once

#include <any>
#include <functional>
#include <memory>

#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/edge_messages.h"
#include "core/engine/ops/edge_operators.h"
#include "core/engine/ops/fused_attention.h"
#include "core/engine/ops/fused_mixture.h"
#include "core/engine/ops/graph_linear.h"
#include "core/engine/ops/linear.h"

// An operator checks its arguments once, and LibTorch's dispatcher then picks the kernel for the
// device that its tensors are on. A new kind of device only has to register kernels here.
namespace edgewise::ops {

/// The dispatcher's operator `edgewise_engine::NAME`. A schema cannot describe blocks, so the
/// operator takes one tensor to dispatch on, and the real call wrapped in a capsule.
class DispatcherEntry {
public:
    explicit DispatcherEntry(const char* name);
    ~DispatcherEntry();

    /// A second kernel for the same type of device is ignored.
    void add_kernel(at::DeviceType device, const std::any& kernel);
    /// Passes the kernel for this tensor's device to `run`.
    void dispatch(const Tensor& tensor, const std::function<void(const std::any&)>& run) const;

private:
    struct Registration;
    std::unique_ptr<Registration> registration_;
};

template <typename Signature>
class Operator;

/// An operator with a kernel for each device. The kernels must record their own autograd nodes.
template <typename Result, typename... Arguments>
class Operator<Result(Arguments...)> {
public:
    using Kernel = Result (*)(Arguments...);

    explicit Operator(const char* name) : entry_(name) {}

    const Operator& with_kernel(at::DeviceType device, Kernel kernel) {
        entry_.add_kernel(device, kernel);
        return *this;
    }

    /// Runs the kernel for the device of `tensor`.
    Result on(const Tensor& tensor, Arguments... arguments) const {
        Result result;
        entry_.dispatch(tensor, [&](const std::any& kernel) {
            result = std::any_cast<Kernel>(kernel)(arguments...);
        });
        return result;
    }

private:
    DispatcherEntry entry_;
};

/// The operators that have kernels for several devices.
struct Operators {
    Operator<Tensor(const Tensor&, const OptionalTensor&, const Activation&)> activate{"activate"};
    Operator<decltype(ops::aggregate)> aggregate{"aggregate"};
    Operator<decltype(ops::spread_to_edges)> spread_to_edges{"spread_to_edges"};
    Operator<decltype(ops::sum_of_edges)> sum_of_edges{"sum_of_edges"};
    Operator<decltype(ops::max_of_edges)> max_of_edges{"max_of_edges"};
    Operator<decltype(ops::weighted_sum)> weighted_sum{"weighted_sum"};
    Operator<decltype(ops::edge_dropout_factors)> edge_dropout_factors{"edge_dropout_factors"};
    Operator<decltype(ops::edge_dots)> edge_dots{"edge_dots"};
    Operator<decltype(ops::max_of_sources)> max_of_sources{"max_of_sources"};
    Operator<decltype(MessageKernels::scores)> message_scores{"message_scores"};
    Operator<decltype(MessageKernels::sums)> message_sums{"message_sums"};
    Operator<decltype(MessageKernels::gradients)> message_gradients{"message_gradients"};
    Operator<decltype(ops::fused_max)> fused_max{"fused_max"};
    Operator<decltype(ops::fused_attention)> fused_attention{"fused_attention"};
    Operator<decltype(ops::fused_mixture)> fused_mixture{"fused_mixture"};
    Operator<Tensor(const Tensor&, const Tensor&, std::int64_t, Precision)> linear_planes{
        "linear_planes"};
    Operator<decltype(ops::graph_linear)> graph_linear{"graph_linear"};
    Operator<Shared<Block>(const Tensor&, std::int64_t, std::int64_t, bool)> nearest_neighbor_block{
        "nearest_neighbor_block"};
};

Operators& operators();

}  // namespace edgewise::ops
