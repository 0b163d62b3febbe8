#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/engine/features/slot_index.h"

namespace edgewise {

/// Chooses which row to evict from a full cache.
class CachePolicy {
public:
    /// An upper bound on the bookkeeping of any policy.
    static constexpr std::int64_t bytes_per_slot = 9 + SlotIndex::bytes_per_slot;

    virtual ~CachePolicy() = default;

    virtual void hit(Slot slot) = 0;
    /// Frees a slot and returns it. All slots must be in use, by the nodes listed in `index`.
    virtual Slot evict(const SlotIndex& index) = 0;
    virtual void admit(Slot slot, NodeId node) = 0;
};

struct CachePolicyEntry {
    std::string name;
    std::string title;
    std::unique_ptr<CachePolicy> (*make)(Slot slots);
};

std::span<const CachePolicyEntry> cache_policy_catalogue();
/// The name must be in the catalogue.
const CachePolicyEntry& cache_policy_entry(const std::string& name);

}  // namespace edgewise
