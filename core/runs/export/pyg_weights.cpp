#include "core/runs/export/pyg_weights.h"

#include <deque>
#include <map>

#include "core/experiment/catalogue/catalogue.h"
#include "core/data/formats/pt_writer.h"

namespace edgewise {
namespace {

/// Collects a checkpoint's arrays under PyTorch's names.
class StateDictionary {
public:
    explicit StateDictionary(const BestWeights& weights) : weights_(weights) {}

    /// Sets what comes before their names and before ours, from now on.
    void enter(std::string theirs, std::string ours) {
        their_prefix_ = std::move(theirs);
        our_prefix_ = std::move(ours);
    }

    std::vector<float> read(const std::string& ours, const Shape& shape) const {
        return weights_.read(our_prefix_ + ours, shape);
    }

    void add(const std::string& theirs, const Shape& shape, std::vector<float> values) {
        entries_.emplace_back(
            PtContent::text(their_prefix_ + theirs),
            PtContent::tensor<float>(shape, values_.emplace_back(std::move(values))));
    }

    /// Our weights are inputs × outputs, and torch.nn.Linear's the other way round.
    void add_transposed(const std::string& theirs, std::int64_t outputs,
                        const std::vector<float>& values) {
        const auto inputs = std::ssize(values) / outputs;
        std::vector<float> turned(values.size());
        for (std::int64_t at = 0; at < std::ssize(values); ++at)
            turned[at % outputs * inputs + at / outputs] = values[at];
        add(theirs, {outputs, inputs}, std::move(turned));
    }

    void copy(const std::string& theirs, const std::string& ours, const Shape& shape) {
        add(theirs, shape, read(ours, shape));
    }
    void copy_weight(const std::string& theirs, const std::string& ours, std::int64_t inputs,
                     std::int64_t outputs) {
        add_transposed(theirs + "weight", outputs, read(ours, {inputs, outputs}));
    }
    void copy_linear(const std::string& theirs, const std::string& weight, const std::string& bias,
                     std::int64_t inputs, std::int64_t outputs) {
        copy_weight(theirs, weight, inputs, outputs);
        copy(theirs + "bias", bias, {outputs});
    }

    void write(const std::filesystem::path& file, const Progress& progress) const {
        PtContent::dictionary(entries_).write(file, progress);
    }

private:
    const BestWeights& weights_;
    std::string their_prefix_;
    std::string our_prefix_;
    std::deque<std::vector<float>> values_;
    PtContent::Entries entries_;
};

struct ConvToExport {
    const Config& config;
    std::int64_t inputs;
    std::int64_t outputs;
    std::int64_t heads;
    std::int64_t relations;
};

void add_sage_weights(StateDictionary& state, const ConvToExport& conv) {
    state.copy_linear("lin_l.", "neighbor", "bias", conv.inputs, conv.outputs);
    state.copy_weight("lin_r.", "self", conv.inputs, conv.outputs);
}

void add_gcn_weights(StateDictionary& state, const ConvToExport& conv) {
    state.copy("bias", "bias", {conv.outputs});
    state.copy_weight("lin.", "neighbor", conv.inputs, conv.outputs);
}

void add_mlp_weights(StateDictionary& state, const ConvToExport& conv) {
    state.copy_linear("", "self", "bias", conv.inputs, conv.outputs);
}

void add_gin_weights(StateDictionary& state, const ConvToExport& conv) {
    state.copy("eps", "epsilon", {1});
    state.copy_linear("nn.0.", "inner", "inner_bias", conv.inputs, conv.config.hidden);
    state.copy_linear("nn.2.", "outer", "bias", conv.config.hidden, conv.outputs);
}

void add_gat_weights(StateDictionary& state, const ConvToExport& conv) {
    const auto width = conv.outputs / conv.heads;
    state.add("att_src", {1, conv.heads, width}, state.read("source", {conv.heads, width}));
    state.add("att_dst", {1, conv.heads, width}, state.read("destination", {conv.heads, width}));
    state.copy("bias", "bias", {conv.outputs});
    state.copy_weight("lin.", "weight", conv.inputs, conv.outputs);
}

/// PyG's one linear map takes [x[v] | x[u] - x[v]].
void add_edge_conv_weights(StateDictionary& state, const ConvToExport& conv) {
    auto stacked = state.read("phi", {conv.inputs, conv.outputs});
    const auto theta = state.read("theta", {conv.inputs, conv.outputs});
    stacked.insert(stacked.end(), theta.begin(), theta.end());
    state.add_transposed("nn.weight", conv.outputs, stacked);
}

void add_monet_weights(StateDictionary& state, const ConvToExport& conv) {
    const Shape gaussians{conv.config.kernels, conv.config.pseudo_dims};
    state.copy("g", "weight", {conv.inputs, conv.config.kernels * conv.outputs});
    state.copy("mu", "means", gaussians);
    auto widths = state.read("inverse_widths", gaussians);
    for (float& width : widths) width = 1 / width;
    state.add("sigma", gaussians, std::move(widths));
    state.copy("bias", "bias", {conv.outputs});
}

void add_rgcn_weights(StateDictionary& state, const ConvToExport& conv) {
    state.copy("weight", "relations", {conv.relations, conv.inputs, conv.outputs});
    state.copy("root", "self", {conv.inputs, conv.outputs});
    state.copy("bias", "bias", {conv.outputs});
}

void add_typed_input(StateDictionary& state, const TrainedModel& model) {
    for (std::size_t at = 0; at < model.schema.input_types.size(); ++at) {
        const auto& type = model.schema.input_types[at];
        const auto name = "inputs." + to_text(at);
        if (type.features > 0) {
            state.copy_weight(name + ".", name, type.features, model.config.hidden);
        } else {
            state.copy(name + ".weight", name, {type.count, model.config.hidden});
        }
    }
}

void add_graph_layer(StateDictionary& state, const TrainedModel& model, std::int64_t layer) {
    static const std::map<std::string, void (*)(StateDictionary&, const ConvToExport&)> adders = {
        {"sage", add_sage_weights},   {"gcn", add_gcn_weights},
        {"mlp", add_mlp_weights},     {"gin", add_gin_weights},
        {"gat", add_gat_weights},     {"edgeconv", add_edge_conv_weights},
        {"monet", add_monet_weights}, {"rgcn", add_rgcn_weights}};
    const auto& config = model.config;
    const bool is_hidden = layer + 1 < config.layers;
    const ConvToExport conv{config, model.width_before(layer), model.width_before(layer + 1),
                            is_hidden ? config.heads : 1, model.schema.relations};
    const auto enter = [&](const std::string& list) {
        state.enter(list + "." + to_text(layer) + ".", "layers." + to_text(layer) + ".");
    };
    enter("convs");
    adders.at(config.model)(state, conv);
    if (config.model == "monet") {
        enter("pseudos");
        state.copy_linear("", "pseudo_weight", "pseudo_bias", 2, config.pseudo_dims);
    }
    if (has_shortcut_map(config, layer)) {
        enter("shortcuts");
        state.copy_weight("", "shortcut", conv.inputs, conv.outputs);
    }
    if (config.layer_norm && is_hidden) {
        enter("norms");
        state.copy("weight", "norm_scale", {conv.outputs});
        state.copy("bias", "norm_shift", {conv.outputs});
    }
}

void add_shape_head(StateDictionary& state, const TrainedModel& model) {
    const auto widths = shape_head_widths(model.config);
    state.enter("projection.", "projection.");
    state.copy_linear("", "weight", "bias", widths.joined, widths.projected);
    auto inputs = 2 * widths.projected;
    for (std::size_t layer = 0; layer < widths.hidden.size(); ++layer) {
        const auto outputs = widths.hidden.at(layer);
        const auto name = "head." + to_text(layer) + ".";
        state.enter(name, name);
        state.copy_linear("0.", "weight", "bias", inputs, outputs);
        state.copy("1.weight", "scale", {outputs});
        state.copy("1.bias", "shift", {outputs});
        state.copy("1.running_mean", "mean", {outputs});
        state.copy("1.running_var", "variance", {outputs});
        inputs = outputs;
    }
    state.enter("output.", "output.");
    state.copy_linear("", "weight", "bias", inputs, std::ssize(model.schema.class_names));
}

}  // namespace

void export_pyg_weights(const TrainedModel& model, const std::filesystem::path& file,
                        const Progress& progress) {
    const auto& config = model.config;
    StateDictionary state(model.weights);
    if (config.has_embeddings())
        state.copy("embedding.weight", "embeddings", {model.schema.inputs, config.hidden});
    add_typed_input(state, model);
    for (std::int64_t layer = 0; layer < config.layers; ++layer)
        add_graph_layer(state, model, layer);
    if (sampler_entry(config.sampler).for_point_clouds) add_shape_head(state, model);
    state.write(file, progress);
}

}  // namespace edgewise
