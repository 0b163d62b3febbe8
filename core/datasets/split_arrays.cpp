#include "core/datasets/split_arrays.h"

#include <algorithm>

namespace edgewise {
namespace {

class SplitArrayReader {
public:
    SplitArrayReader(const ArraySet& arrays, NodeId node_count)
        : arrays_(arrays), nodes_(node_count) {}

    std::vector<RoleBits> read() {
        read_role(Role::Train, {"train"});
        read_role(Role::Valid, {"val", "valid"});
        read_role(Role::Test, {"test"});
        return std::move(splits_);
    }

private:
    void read_role(Role role, std::initializer_list<const char*> words) {
        for (const char* pattern : {"%1_masks", "%1_mask", "%1_idx", "idx_%1", "%1"}) {
            for (const char* word : words) {
                const auto key = substitute(pattern, {word});
                if (!arrays_.has(key)) continue;
                auto array = arrays_.array(key);
                const bool is_mask =
                    key.find("mask") != std::string::npos || holds_mask(arrays_.array(key));
                return is_mask ? read_masks(array, role) : read_node_list(array, role);
            }
        }
    }

    /// Zeros and ones for every node are no list of nodes.
    bool holds_mask(Array array) const {
        if (array.layout().kind() == 'b') return true;
        return nodes_ > 2 && array.layout().count() >= nodes_ &&
               std::ranges::max(array.read<double>()) <= 1;
    }

    /// A single mask or list holds for every split, as WikiCS's test mask does.
    void widen_to(std::int64_t count, const Array& array) {
        splits_.resize(std::max(std::ssize(splits_), nodes_));
        const auto present = std::ssize(splits_) / std::max<std::int64_t>(nodes_, 1);
        if (count == 1 || count == present) return;
        if (present != 1 || count == 0)
            array.reject_shape(tr("%1 splits, like the others", present));
        splits_.resize(count * nodes_);
        for (auto at = nodes_; at < count * nodes_; ++at) splits_[at] = splits_[at - nodes_];
    }

    void read_masks(Array& array, Role role) {
        const auto shape = array.shape();
        if (nodes_ == 0 || shape.empty() || (shape.front() != nodes_ && shape.back() != nodes_))
            array.reject_shape(tr("an entry for each of the %1 nodes", nodes_));
        const auto count = array.layout().count() / nodes_;
        const bool split_by_row = shape.back() == nodes_;
        const auto mask = array.read<std::int32_t>();
        widen_to(count, array);
        for (std::int64_t at = 0; at < std::ssize(splits_); ++at) {
            const auto split = at / nodes_ % count;
            const auto node = at % nodes_;
            if (mask[split_by_row ? split * nodes_ + node : node * count + split] != 0)
                splits_[at] |= bit_of(role);
        }
    }

    void read_node_list(Array& array, Role role) {
        if (array.shape().size() != 1) array.reject_shape(tr("a list of nodes"));
        widen_to(1, array);
        for (const NodeId node : array.read<NodeId>()) {
            if (node < 0 || node >= nodes_) {
                throw InputError(tr("%1 names node %2, but they run from 0 to %3.", array.name(),
                                    node, nodes_ - 1));
            }
            for (std::int64_t at = node; at < std::ssize(splits_); at += nodes_)
                splits_[at] |= bit_of(role);
        }
    }

    const ArraySet& arrays_;
    std::int64_t nodes_;
    std::vector<RoleBits> splits_;
};

}  // namespace

std::vector<RoleBits> read_split_arrays(const ArraySet& arrays, NodeId node_count) {
    return SplitArrayReader(arrays, node_count).read();
}

}  // namespace edgewise
