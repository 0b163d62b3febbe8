#include "core/engine/features/cache_policy.h"

#include <algorithm>

namespace edgewise {
namespace {

/// Two queues of slots, each a circular list with its own sentinel. A slot is in at most one queue.
class SlotQueues {
public:
    explicit SlotQueues(Slot slots) : first_sentinel_(slots), links_(slots + 2) {
        for (const Slot end : {slots, slots + 1}) links_[end] = {end, end};
    }

    /// `no_slot` if the queue is empty.
    Slot oldest(int queue = 0) const { return newer_than(first_sentinel_ + queue); }
    /// `no_slot` after the newest.
    Slot newer_than(Slot slot) const {
        return links_[slot].newer < first_sentinel_ ? links_[slot].newer : no_slot;
    }

    void push(Slot slot, int queue = 0) {
        const Slot end = first_sentinel_ + queue;
        links_[slot] = {links_[end].older, end};
        links_[links_[slot].older].newer = links_[end].older = slot;
    }
    Slot remove(Slot slot) {
        const auto [older, newer] = links_[slot];
        links_[older].newer = newer;
        links_[newer].older = older;
        return slot;
    }

private:
    struct Links {
        Slot older = no_slot;
        Slot newer = no_slot;
    };

    Slot first_sentinel_;
    std::vector<Links> links_;
};

class LeastRecentlyUsed : public CachePolicy {
public:
    explicit LeastRecentlyUsed(Slot slots) : queue_(slots) {}

    void hit(Slot slot) override { queue_.push(queue_.remove(slot)); }
    Slot evict(const SlotIndex& /*index*/) override { return queue_.remove(queue_.oldest()); }
    void admit(Slot slot, NodeId /*node*/) override { queue_.push(slot); }

private:
    SlotQueues queue_;
};

/// CLOCK. A new row replaces the evicted one just behind the hand, so the slots form the queue.
class Clock : public CachePolicy {
public:
    explicit Clock(Slot slots) : visited_(slots) {}

    void hit(Slot slot) override { visited_[slot] = 1; }
    Slot evict(const SlotIndex& index) override {
        for (;;) {
            const auto slot = std::exchange(hand_, (hand_ + 1) % index.size());
            if (std::exchange(visited_[slot], 0) == 0) return slot;
        }
    }
    void admit(Slot /*slot*/, NodeId /*node*/) override {}

private:
    std::vector<std::uint8_t> visited_;
    Slot hand_ = 0;
};

/// SIEVE (Zhang and others). Unlike CLOCK, it leaves surviving rows among the old ones, so a new
/// row is evicted quickly unless it gets a hit.
class Sieve : public CachePolicy {
public:
    explicit Sieve(Slot slots) : queue_(slots), visited_(slots) {}

    void hit(Slot slot) override { visited_[slot] = 1; }
    Slot evict(const SlotIndex& /*index*/) override {
        for (;;) {
            const auto slot = hand_ == no_slot ? queue_.oldest() : hand_;
            hand_ = queue_.newer_than(slot);
            if (std::exchange(visited_[slot], 0) == 0) return queue_.remove(slot);
        }
    }
    void admit(Slot slot, NodeId /*node*/) override { queue_.push(slot); }

private:
    SlotQueues queue_;
    std::vector<std::uint8_t> visited_;
    Slot hand_ = no_slot;
};

/// S3-FIFO (Yang and others). A small queue filters out the rows that are used only once.
class S3Fifo : public CachePolicy {
public:
    explicit S3Fifo(Slot slots)
        : queues_(slots), hits_(slots), small_share_(slots / 10), ghosts_(slots - small_share_) {}

    void hit(Slot slot) override { hits_[slot] = std::min<std::uint8_t>(hits_[slot] + 1, 3); }

    Slot evict(const SlotIndex& index) override {
        while (small_count_ > small_share_) {
            --small_count_;
            const auto slot = queues_.remove(queues_.oldest(Small));
            if (std::exchange(hits_[slot], 0) == 0) {
                ghosts_.put(next_ghost_, index.node_in(slot));
                next_ghost_ = (next_ghost_ + 1) % ghosts_.size();
                return slot;
            }
            queues_.push(slot, Main);
        }
        for (;;) {
            const auto slot = queues_.remove(queues_.oldest(Main));
            if (hits_[slot] == 0) return slot;
            --hits_[slot];
            queues_.push(slot, Main);
        }
    }

    void admit(Slot slot, NodeId node) override {
        const auto ghost = ghosts_.find(node);
        queues_.push(slot, ghost == no_slot ? Small : Main);
        if (ghost == no_slot) {
            ++small_count_;
        } else {
            ghosts_.vacate(ghost);
        }
    }

private:
    enum Queue : std::uint8_t { Main, Small };

    SlotQueues queues_;
    std::vector<std::uint8_t> hits_;
    Slot small_share_;
    Slot small_count_ = 0;
    /// The nodes that the small queue has lately evicted.
    SlotIndex ghosts_;
    Slot next_ghost_ = 0;
};

template <typename Policy>
std::unique_ptr<CachePolicy> make_policy(Slot slots) {
    return std::make_unique<Policy>(slots);
}

}  // namespace

std::span<const CachePolicyEntry> cache_policy_catalogue() {
    static const std::vector<CachePolicyEntry> policies = {
        {"sieve", "SIEVE", make_policy<Sieve>},
        {"s3-fifo", "S3-FIFO", make_policy<S3Fifo>},
        {"lru", "LRU", make_policy<LeastRecentlyUsed>},
        {"clock", "CLOCK", make_policy<Clock>},
    };
    return policies;
}

const CachePolicyEntry& cache_policy_entry(const std::string& name) {
    return *std::ranges::find(cache_policy_catalogue(), name, &CachePolicyEntry::name);
}

}  // namespace edgewise
