#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/ops/tensors.h"

// Sending and reducing tensors between ranks.
namespace edgewise {

/// These take contiguous tensors of float32 or float64. An undefined one has no bytes.
std::string_view bytes_in(const Tensor& tensor);
Tensor matrix_from(std::string_view bytes, std::int64_t columns, at::ScalarType type);
void sum_over_ranks(const ProcessGroup& group, const Tensor& tensor);
void maximum_over_ranks(const ProcessGroup& group, const Tensor& tensor);

/// A differentiable all-reduce. The backward pass sums the gradients from all ranks.
Tensor differentiable_sum_over_ranks(const ProcessGroup& group, const Tensor& own);

}  // namespace edgewise
