#pragma once

#include "core/engine/ops/tensors.h"
#include "core/graph/adjacency.h"

// Memory traffic calculated from shapes. An operator reads each input and writes each output once,
// except that a gathered or scattered row counts once for each edge. Caches are ignored.
namespace edgewise {

/// While this object lives, it adds up the traffic of every operator on this thread, including
/// backward passes. LibTorch's operators are counted by a callback, and Edgewise's call the
/// functions below.
class TrafficCount {
public:
    TrafficCount();
    TrafficCount(const TrafficCount&) = delete;
    TrafficCount& operator=(const TrafficCount&) = delete;
    ~TrafficCount();

    std::int64_t bytes() const;

private:
    std::int64_t bytes_before_;
    std::uint64_t callback_;
};

/// Counts each tensor as read or written once. Undefined tensors are skipped.
void count_traffic(std::initializer_list<Tensor> tensors);
void count_traffic(std::int64_t bytes);

/// Counts a pass over the edges that reads a row of `gathered`, if defined, for each edge.
void count_sweep(AdjacencyView edges, const Tensor& gathered, std::initializer_list<Tensor> others);
inline void count_sweep(const Adjacency& edges, const Tensor& gathered,
                        std::initializer_list<Tensor> others) {
    count_sweep(edges.view(), gathered, others);
}

}  // namespace edgewise
