#pragma once

#include "core/engine/distributed/process_group.h"
#include "core/engine/ops/tensors.h"

namespace edgewise {

/// How the classes are sharded: rank r of P has [r·C/P, (r + 1)·C/P). The last dimension of a
/// sharded tensor consists of one or more blocks, each with an entry for every class.
class ClassShards {
public:
    ClassShards(std::int64_t classes, const ProcessGroup& group)
        : classes_(classes), group_(group) {}

    const ProcessGroup& group() const { return group_; }
    std::int64_t classes() const { return classes_; }
    std::int64_t first_of(int rank) const;
    std::int64_t count_of(int rank) const { return first_of(rank + 1) - first_of(rank); }
    std::int64_t own_count() const { return count_of(group_.rank()); }

    Tensor share_of_rank(const Tensor& whole, int rank) const;
    std::vector<std::int64_t> whole_shape(const Tensor& own) const;

    enum class Receiver : std::uint8_t { First, All };
    /// Every rank calls it, with a tensor on the CPU. With `Receiver::First` the others get an
    /// undefined tensor.
    Tensor gather(const Tensor& own, Receiver receiver) const;

private:
    std::int64_t classes_;
    const ProcessGroup& group_;
};

}  // namespace edgewise
