#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

// A graph numbers its nodes type after type, and its edges likewise. Within a type, the numbers
// from 0 are "typed" IDs.
namespace edgewise {

struct NodeType {
    std::string name;
    std::int64_t count = 0;
    /// Its features are the first columns of a matrix that is as wide as the widest type's.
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

/// The number of types if there is none of that name.
inline std::size_t type_named(std::span<const NodeType> types, const std::string& name) {
    return std::ranges::find(types, name, &NodeType::name) - types.begin();
}

}  // namespace edgewise
