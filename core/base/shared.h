#pragma once

#include <memory>

namespace edgewise {

/// Read-only data that lives as long as anyone holds it. An operator that needs a block for its
/// backward pass holds it like this, so the caller need not.
template <typename T>
using Shared = std::shared_ptr<const T>;

template <typename T>
Shared<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// A member or element of `whole`, which keeps all of `whole` alive.
template <typename Whole, typename Part>
Shared<Part> part_of(const std::shared_ptr<Whole>& whole, const Part& part) {
    return {whole, &part};
}

}  // namespace edgewise
