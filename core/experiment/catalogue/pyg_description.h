#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/base/text.h"
#include "core/data/store/data_profile.h"
#include "core/experiment/catalogue/config.h"

// How a layer or a task's output is written in PyG, for exporting a trained model.
namespace edgewise {

/// Python source with %1, %2 and so on replaced by the values.
template <typename... Values>
std::string python(const char* pattern, const Values&... values) {
    return substitute(pattern, {to_text(values)...});
}

/// One layer of a network.
struct LayerPlace {
    const Config& config;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    bool is_last = false;
    std::int64_t relations = 1;
    /// How many features each edge has, and whether it has a weight that multiplies its message.
    std::int64_t edge_width = 0;
    bool is_weighted = false;

    std::int64_t heads() const { return is_last ? 1 : config.heads; }
};

/// One entry of a PyG module's state dictionary.
struct PygWeight {
    enum class Change : std::uint8_t {
        None,
        /// Edgewise stores weights as inputs × outputs, and torch.nn.Linear as outputs × inputs.
        Transposed,
        Reciprocal,
        /// The entry has no effect, so Edgewise has no such parameter.
        Zeros,
    };

    std::string pyg_name;
    /// The Edgewise parameters that are concatenated to form this entry. Each has `shape`.
    std::vector<std::string> names;
    std::vector<std::int64_t> shape;
    Change change = Change::None;
    /// Empty if it follows from `shape`.
    std::vector<std::int64_t> pyg_shape = {};
};

inline PygWeight pyg_matrix(std::string pyg_name, const std::string& name, std::int64_t inputs,
                            std::int64_t outputs) {
    return {std::move(pyg_name), {name}, {inputs, outputs}, PygWeight::Change::Transposed};
}
inline PygWeight pyg_vector(std::string pyg_name, const std::string& name, std::int64_t size) {
    return {std::move(pyg_name), {name}, {size}};
}

/// A parameter with a row for each head, to which PyG gives one more dimension.
inline PygWeight pyg_head_vectors(std::string pyg_name, const std::string& name,
                                  const LayerPlace& layer) {
    const auto width = layer.outputs / layer.heads();
    return {.pyg_name = std::move(pyg_name),
            .names = {name},
            .shape = {layer.heads(), width},
            .pyg_shape = {1, layer.heads(), width}};
}

struct PygModule {
    std::string constructor;
    std::vector<PygWeight> weights;
    /// The model's nn.ModuleList that holds one of these for each layer.
    std::string list = "convs";
};

struct PygLayer {
    std::vector<PygModule> modules;
    /// The first arguments of the call to the layer, with %1 for the layer's index.
    std::string arguments = "x, edge_index";
    /// Further arguments, each with a row for every edge.
    std::vector<std::string> edge_values = {};
    /// Statements that run once, before the first layer.
    std::vector<std::string> preparation = {};
    /// The parameters of `forward` besides the node features and `edge_index`.
    std::string more_parameters = {};
    /// The source of any classes that the constructors need.
    std::string definitions = {};
};

/// The statement `NAME = degree ** -0.5`, for the degrees at one end of `edge_index`.
inline std::string pyg_degree_scale(const char* name, int end) {
    return python("%1 = pyg.utils.degree(edge_index[%2], len(x)).clamp(min=1).rsqrt()", name, end);
}

/// What a trained model knows about its outputs.
struct OutputFacts {
    bool multi_label = false;
    /// Empty when all are zero.
    std::span<const float> thresholds = {};
    std::span<const TargetScale> target_scales = {};
};

struct PygOutput {
    /// What `forward` returns, with %1 for the last layer's output.
    std::string result = "%1";
    /// Further methods of the model, indented.
    std::string methods = {};
};

}  // namespace edgewise
