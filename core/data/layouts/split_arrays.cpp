#include "core/data/layouts/split_arrays.h"

#include <algorithm>

#include "core/data/formats/table.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// As in "train_mask", "idx_val" or "split_idx/test".
std::optional<Role> role_of_key(const std::string& key) {
    auto words = words_in(key);
    std::erase_if(words, [](const auto& word) {
        return is_one_of(word, {"mask", "masks", "idx", "index", "indices", "id", "ids", "nid",
                                "nodes", "set", "split", "splits"});
    });
    const bool is_numbered = key.find_first_of("0123456789") != std::string::npos;
    return words.size() == 1 && !is_numbered ? role_named(words[0]) : std::nullopt;
}

class SplitArrayReader {
public:
    SplitArrayReader(const ArraySet& arrays, NodeId node_count)
        : arrays_(arrays), nodes_(node_count) {}

    std::vector<RoleBits> read() {
        for (const auto role : {Role::Train, Role::Valid, Role::Test}) read_role(role);
        if (splits_.empty() && arrays_.has("split")) read_names_of_parts();
        return std::move(splits_);
    }

private:
    void read_role(Role role) {
        auto keys = arrays_.keys();
        std::erase_if(keys, [&](const auto& key) { return role_of_key(key) != role; });
        if (keys.empty()) return;
        // Prefer "masks": an export has all splits there, and only one split under "mask".
        const auto key = std::ranges::min(keys, {}, [](const std::string& each) {
            return std::pair(!each.ends_with("masks"), each.find("mask") == std::string::npos);
        });
        auto array = arrays_.array(key);
        if (key.find("mask") != std::string::npos || holds_mask(arrays_.array(key))) {
            read_masks(array, role);
        } else {
            read_node_list(array, role);
        }
    }

    void read_names_of_parts() {
        const auto parts = arrays_.texts("split");
        const auto& name = arrays_.name_of("split");
        if (std::ssize(parts) != nodes_)
            throw InputError(
                tr("%1 has %2 entries, but there are %3 nodes.", name, parts.size(), nodes_));
        for (const auto& part : parts) {
            const auto role = role_named(part);
            if (!role && !is_missing_cell(part)) {
                throw InputError(
                    tr("%1 holds '%2', which is not a part of a split.", name, shown_cell(part)),
                    tr("Use train, valid, test or an empty entry for each node, or save masks "
                       "instead."));
            }
            splits_.push_back(role ? bit_of(*role) : RoleBits{0});
        }
    }

    /// An array with a zero or one for every node is a mask, not a list of indices.
    bool holds_mask(Array array) const {
        if (array.layout().kind() == 'b') return true;
        return nodes_ > 2 && array.layout().count() >= nodes_ &&
               std::ranges::max(array.read<double>()) <= 1;
    }

    /// A single mask or list applies to every split, as WikiCS's test mask does.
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
                throw InputError(tr("%1 names node %2, but the nodes run from 0 to %3.",
                                    array.name(), node, nodes_ - 1));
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

bool is_split_key(const std::string& key) {
    return key == "split" || role_of_key(key);
}

std::vector<RoleBits> read_split_arrays(const ArraySet& arrays, NodeId node_count) {
    return SplitArrayReader(arrays, node_count).read();
}

}  // namespace edgewise
