#pragma once

#include "core/experiment/catalogue/pyg_description.h"

namespace edgewise {

/// What separates two statements of a method.
inline constexpr const char* next_statement = "\n        ";

/// The parts of a Python file with one class in it.
struct PythonModule {
    /// The functions and classes that come before it.
    std::vector<std::string> functions;
    std::vector<std::string> members;
    std::string arguments;
    std::vector<std::string> forward;
    /// The last layer's output.
    std::string output = "x";

    /// Does nothing if the source is empty, or is there already.
    void define(const std::string& source);
    /// `kind` is "List" or "Dict". Without items there is no member.
    void add_container(const std::string& name, const std::string& kind,
                       const std::vector<std::string>& items);
    std::string source(const PygOutput& ending) const;
};

}  // namespace edgewise
