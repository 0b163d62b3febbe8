#include "core/engine/ops/traffic.h"

#include <ATen/core/ivalue.h>
#include <ATen/record_function.h>

#include <algorithm>

#include "core/base/text.h"

namespace edgewise {
namespace {

thread_local std::int64_t counted_bytes = 0;
/// Operators call others, and only the outermost counts.
thread_local int operator_depth = 0;

/// A broadcast dimension takes no memory.
std::int64_t distinct_bytes(const Tensor& tensor) {
    if (!tensor.defined()) return 0;
    auto bytes = static_cast<std::int64_t>(tensor.element_size());
    for (std::int64_t dim = 0; dim < tensor.dim(); ++dim)
        bytes *= tensor.stride(dim) == 0 ? std::min<std::int64_t>(tensor.size(dim), 1)
                                         : tensor.size(dim);
    return bytes;
}

std::vector<Tensor> tensors_among(const auto& values) {
    std::vector<Tensor> tensors;
    for (const auto& value : values) {
        if (value.isTensor() && value.toTensor().defined()) tensors.push_back(value.toTensor());
        if (value.isTensorList())
            std::ranges::copy(value.toTensorVector(), std::back_inserter(tensors));
    }
    return tensors;
}

struct StockCall : at::ObserverContext {
    std::vector<Tensor> inputs;
};

std::int64_t stock_traffic(std::string_view name, const std::vector<Tensor>& inputs,
                           const std::vector<Tensor>& outputs) {
    if (outputs.empty() || name.find("empty") != std::string_view::npos) return 0;
    const bool is_view =
        !name.ends_with('_') && std::ranges::any_of(inputs, [&](const Tensor& input) {
            return input.is_alias_of(outputs[0]);
        });
    if (is_view) return 0;
    std::int64_t bytes = 0;
    for (const auto& tensor : outputs) bytes += distinct_bytes(tensor);
    if (name.ends_with("_like") || name.starts_with("aten::new_")) return bytes;
    for (const auto& tensor : inputs) bytes += distinct_bytes(tensor);
    if (is_one_of(name, {"aten::copy_", "aten::fill_", "aten::zero_"}))
        return bytes - distinct_bytes(inputs[0]);
    if (is_one_of(name, {"aten::index_select", "aten::gather"}))
        return bytes - distinct_bytes(inputs[0]) + distinct_bytes(outputs[0]);
    return bytes;
}

std::unique_ptr<at::ObserverContext> enter_operator(const at::RecordFunction& call) {
    if (!std::string_view(call.name()).starts_with("aten::")) return nullptr;
    auto context = std::make_unique<StockCall>();
    if (operator_depth++ == 0) context->inputs = tensors_among(call.inputs());
    return context;
}

void leave_operator(const at::RecordFunction& call, at::ObserverContext* context) {
    if (context == nullptr || --operator_depth > 0) return;
    const at::RecordFunctionGuard unobserved(false);
    counted_bytes += stock_traffic(call.name(), static_cast<StockCall*>(context)->inputs,
                                   tensors_among(call.outputs()));
}

}  // namespace

TrafficCount::TrafficCount()
    : bytes_before_(counted_bytes),
      callback_(
          at::addThreadLocalCallback(at::RecordFunctionCallback(enter_operator, leave_operator)
                                         .needsInputs(true)
                                         .needsOutputs(true)
                                         .scopes({at::RecordScope::FUNCTION}))) {}

TrafficCount::~TrafficCount() {
    at::removeCallback(callback_);
}

std::int64_t TrafficCount::bytes() const {
    return counted_bytes - bytes_before_;
}

void count_traffic(std::int64_t bytes) {
    counted_bytes += bytes;
}

void count_traffic(std::initializer_list<Tensor> tensors) {
    for (const auto& tensor : tensors) count_traffic(distinct_bytes(tensor));
}

void count_sweep(AdjacencyView edges, const Tensor& gathered,
                 std::initializer_list<Tensor> others) {
    const auto row = gathered.defined() ? gathered.size(1) : 0;
    count_traffic(8 * std::ssize(edges.offsets) + 4 * std::ssize(edges.weights) +
                  4 * std::ssize(edges.columns) * (1 + row));
    count_traffic(others);
}

}  // namespace edgewise
