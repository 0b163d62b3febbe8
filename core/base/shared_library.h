#pragma once

#include <dlfcn.h>

#include <functional>

#include "core/base/error.h"

namespace edgewise {

/// A library that is loaded on first use and never unloaded, for libraries that few commands need.
/// Linking one would slow every command's start, add to every run's memory, and let its
/// dependencies clash with LibTorch's copies of them in the worker.
class SharedLibrary {
public:
    /// `failure` turns the message of dlerror into the Error to throw.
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
