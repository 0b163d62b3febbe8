#include "core/runs/export/python_module.h"

#include <algorithm>

namespace edgewise {
namespace {

constexpr const char* python_imports = R"(import torch
import torch.nn.functional as F
import torch_geometric as pyg
from torch import nn
)";

}  // namespace

void PythonModule::define(const std::string& source) {
    if (!source.empty() && std::ranges::count(functions, source) == 0) functions.push_back(source);
}

void PythonModule::add_container(const std::string& name, const std::string& kind,
                                 const std::vector<std::string>& items) {
    if (items.empty()) return;
    const bool is_list = kind == "List";
    members.push_back("self." + name + " = nn.Module" + kind + (is_list ? "([" : "({"));
    for (const auto& item : items) members.push_back("    " + item + ",");
    members.emplace_back(is_list ? "])" : "})");
}

std::string PythonModule::source(const PygOutput& ending) const {
    std::string text = python_imports;
    for (const auto& function : functions) text += "\n\n" + function;
    return text + python(R"(

class Model(nn.Module):
    def __init__(self):
        super().__init__()
        %1

    def forward(self, %2):
        %3
        return %4
%5)",
                         join(members, next_statement), arguments, join(forward, next_statement),
                         python(ending.result.c_str(), output), ending.methods);
}

}  // namespace edgewise
