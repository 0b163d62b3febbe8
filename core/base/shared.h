#pragma once

#include <memory>

namespace edgewise {

/// Shared ownership of read-only data. For example, an operator keeps a block alive for its
/// backward pass this way, so that the caller need not.
template <typename T>
using Shared = std::shared_ptr<const T>;

template <typename T>
Shared<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// A pointer to a member or element of `whole` that keeps all of `whole` alive.
template <typename Whole, typename Part>
Shared<Part> part_of(const std::shared_ptr<Whole>& whole, const Part& part) {
    return {whole, &part};
}

}  // namespace edgewise
