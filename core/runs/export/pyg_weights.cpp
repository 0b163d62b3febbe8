#include "core/runs/export/pyg_weights.h"

#include <deque>

#include "core/data/formats/pt_writer.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/own_model_job.h"
#include "core/runs/export/pyg_decoder.h"

namespace edgewise {
namespace {

/// Collects a checkpoint's arrays under PyTorch's names.
class StateDictionary {
public:
    explicit StateDictionary(const BestWeights& weights) : weights_(weights) {}

    /// Sets the prefixes of PyTorch's names and of Edgewise's names for the entries that follow.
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

    /// Edgewise stores weights as inputs × outputs, and torch.nn.Linear as outputs × inputs.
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

void add_weight(StateDictionary& state, const PygWeight& weight) {
    std::vector<float> values(weight.change == PygWeight::Change::Zeros ? weight.shape.at(0) : 0);
    for (const auto& name : weight.names)
        std::ranges::copy(state.read(name, weight.shape), std::back_inserter(values));
    if (weight.change == PygWeight::Change::Transposed) {
        state.add_transposed(weight.pyg_name, weight.shape.back(), values);
        return;
    }
    if (weight.change == PygWeight::Change::Reciprocal) {
        for (float& value : values) value = 1 / value;
    }
    state.add(weight.pyg_name, weight.pyg_shape.empty() ? weight.shape : weight.pyg_shape,
              std::move(values));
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

void add_batch_norm(StateDictionary& state, std::int64_t width) {
    state.copy("weight", "batch_scale", {width});
    state.copy("bias", "batch_shift", {width});
    state.copy("running_mean", "batch_mean", {width});
    state.copy("running_var", "batch_variance", {width});
}

void add_graph_layer(StateDictionary& state, const TrainedModel& model, std::int64_t layer) {
    const auto& config = model.config;
    const bool is_hidden = layer < hidden_layers(config);
    const auto outputs = model.width_before(layer + 1);
    const auto enter = [&](const std::string& list) {
        state.enter(list + "." + to_text(layer) + ".", "layers." + to_text(layer) + ".");
    };
    for (const auto& module : model.layer_in_pyg(layer).modules) {
        enter(module.list);
        for (const auto& weight : module.weights) add_weight(state, weight);
        if (!config.edge_directions) continue;
        state.enter("out_" + module.list + "." + to_text(layer) + ".",
                    "layers." + to_text(layer) + ".outgoing.");
        for (const auto& weight : module.weights) add_weight(state, weight);
    }
    if (has_shortcut_map(config, layer)) {
        enter("shortcuts");
        state.copy_weight("", "shortcut", model.width_before(layer), outputs);
    }
    if (config.batch_norm && is_hidden) {
        enter("batch_norms");
        add_batch_norm(state, outputs);
    }
    if (config.layer_norm && is_hidden) {
        enter("norms");
        state.copy("weight", "norm_scale", {outputs});
        state.copy("bias", "norm_shift", {outputs});
    }
}

void add_perceptron(StateDictionary& state, const std::string& name,
                    std::span<const std::int64_t> widths) {
    for (std::size_t layer = 0; layer + 1 < widths.size(); ++layer) {
        state.enter(name + ".lins." + to_text(layer) + ".", name + "." + to_text(layer) + ".");
        state.copy_linear("", "weight", "bias", widths[layer], widths[layer + 1]);
    }
}

void add_graph_head(StateDictionary& state, const TrainedModel& model) {
    const auto hidden = model.config.hidden;
    state.enter("pooled_norm.", "pooled.");
    if (model.config.batch_norm) add_batch_norm(state, hidden);
    state.enter("head.", "head.");
    state.copy_linear("", "weight", "bias", hidden, hidden);
    state.enter("output.", "output.");
    state.copy_linear("", "weight", "bias", hidden, model.schema.outputs());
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
    state.copy_linear("", "weight", "bias", inputs, model.schema.outputs());
}

void add_network(StateDictionary& state, const TrainedModel& model) {
    const auto& config = model.config;
    add_perceptron(state, "pre", model.pre_widths());
    for (std::int64_t layer = 0; model_entry(config.model).is_trained && layer < config.layers;
         ++layer)
        add_graph_layer(state, model, layer);
    add_perceptron(state, "post", model.post_widths());
    if (is_on_point_clouds(config)) add_shape_head(state, model);
    if (is_on_whole_graphs(config)) add_graph_head(state, model);
}

void add_own_model(StateDictionary& state, const TrainedModel& model) {
    state.enter(own_model_prefix, own_model_prefix);
    for (const auto& [name, shape] : model.weights.shapes_under(own_model_prefix))
        state.copy(name, name, shape);
}

}  // namespace

void export_pyg_weights(const TrainedModel& model, const std::filesystem::path& file,
                        const Progress& progress) {
    const auto& config = model.config;
    StateDictionary state(model.weights);
    if (config.has_embeddings())
        state.copy("embedding.weight", "embeddings", {model.schema.inputs, config.hidden});
    add_typed_input(state, model);
    has_own_model(config) ? add_own_model(state, model) : add_network(state, model);
    if (is_on_pairs(config)) {
        state.enter("", "decoder.");
        for (const auto& weight : decoder_in_pyg(model).weights) add_weight(state, weight);
    }
    state.write(file, progress);
}

}  // namespace edgewise
