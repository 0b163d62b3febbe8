#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

// A heterogeneous graph numbers its nodes consecutively, type by type, and likewise its edges. A
// "typed ID" counts from 0 within one type, as IDs do in PyG's HeteroData.
namespace edgewise {

struct NodeType {
    std::string name;
    std::int64_t count = 0;
    /// How many features this type has. Its rows are zero-padded to the width of the widest type.
    std::int64_t features = 0;
    bool has_labels = false;
    bool has_times = false;

    bool operator==(const NodeType&) const = default;
};

struct EdgeType {
    std::string name;
    std::string source;
    std::string destination;
    std::int64_t count = 0;
    std::int64_t features = 0;
    bool has_times = false;

    /// As PyG spells it in file names: "author__writes__paper".
    std::string key() const { return source + "__" + name + "__" + destination; }
    bool operator==(const EdgeType&) const = default;
};

/// Where each type's IDs begin.
class TypeRanges {
public:
    template <typename Type>
    explicit TypeRanges(const std::vector<Type>& types) {
        for (const auto& type : types) starts_.push_back(starts_.back() + type.count);
    }

    std::int64_t begin(std::size_t type) const { return starts_[type]; }
    std::int64_t end(std::size_t type) const { return starts_[type + 1]; }
    std::int64_t total() const { return starts_.back(); }
    std::size_t type_of(std::int64_t id) const {
        return std::ranges::upper_bound(starts_, id) - starts_.begin() - 1;
    }

private:
    std::vector<std::int64_t> starts_{0};
};

/// The index of the named type, or `types.size()` if there is none.
inline std::size_t type_named(std::span<const NodeType> types, const std::string& name) {
    return std::ranges::find(types, name, &NodeType::name) - types.begin();
}

}  // namespace edgewise
