#pragma once

#include <dlfcn.h>

#include <functional>

#include "core/base/error.h"

namespace edgewise {

/// A library that few commands need, loaded when one does and never unloaded. If it were linked,
/// all that it brings along would delay every command, count in every run's memory, and meet
/// LibTorch's own copies in the worker.
class SharedLibrary {
public:
    /// `failure` makes the error from the system's reason.
    SharedLibrary(const char* file, std::function<Error(const std::string&)> failure)
        : handle_(::dlopen(file, RTLD_NOW | RTLD_LOCAL)), failure_(std::move(failure)) {
        if (handle_ == nullptr) throw failure_(::dlerror());
    }

    /// `Pointer` is the type of the symbol's address.
    template <typename Pointer>
    void find(Pointer& pointer, const char* name) const {
        pointer = reinterpret_cast<Pointer>(::dlsym(handle_, name));
        if (pointer == nullptr) throw failure_(::dlerror());
    }

private:
    void* handle_;
    std::function<Error(const std::string&)> failure_;
};

}  // namespace edgewise
