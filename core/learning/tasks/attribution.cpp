#include "core/learning/tasks/attribution.h"

#include <ATen/ops/tensor.h>
#include <numeric>

#include "core/engine/features/derived_features.h"
#include "core/learning/tasks/neighborhood_copies.h"
#include "core/metrics/ranking.h"

namespace edgewise {
namespace {

class Attributor {
public:
    Attributor(LoadedModel& model, NodeId target, std::int64_t output)
        : model_(model),
          data_(model.data),
          config_(model.config),
          output_(output),
          of_{target, find_neighborhood(target)} {
        // Copies must differ only in what they lack, so none of them may draw its own neighbours.
        model.config.sampler = "full";
        read_nodes();
        read_edges();
        read_pair();
    }

    Attribution run() {
        Attribution result;
        const Coalition all_columns(columns_.size(), 1);
        const Coalition all_nodes(of_.around.nodes.size(), 1);
        const auto by_columns =
            shapley_values(std::ssize(columns_), samples(), [&](auto coalitions) {
                return values_of(coalitions,
                                 [&](NeighborhoodCopies& copies, const Coalition& present) {
                                     copies.add(present, all_nodes);
                                 });
            });
        result.value = by_columns.with_all;
        result.without_columns = by_columns.with_none;
        result.other_columns = by_columns.others;
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            columns_[at].effect = by_columns.values[at];
            if (columns_[at].effect != 0) result.columns.push_back(columns_[at]);
        }

        const auto players = playing_nodes();
        const auto by_nodes = shapley_values(std::ssize(players), samples(), [&](auto coalitions) {
            return values_of(coalitions, [&](NeighborhoodCopies& copies, const Coalition& present) {
                auto nodes = all_nodes;
                for (std::size_t at = 0; at < players.size(); ++at)
                    nodes[players[at]] = present[at];
                copies.add(all_columns, nodes);
            });
        });
        result.without_nodes = by_nodes.with_none;
        result.other_nodes = by_nodes.others;
        const auto& [nodes, hops, next, edges] = of_.around;
        for (std::size_t at = 0; const auto node : players)
            result.nodes.push_back(
                {nodes[node], hops[node], nodes[next[node]], by_nodes.values[at++]});
        return result;
    }

private:
    std::int64_t spreading_steps() const {
        return data_.known_labels ? 2 * config_.propagation_steps : 0;
    }

    /// How far messages travel. The depth of a user's model is not known.
    std::int64_t depth() const {
        constexpr std::int64_t assumed = 6;
        const auto layers =
            has_own_model(config_) ? std::max(config_.layers, assumed) : config_.layers;
        return (reads_edges(config_) ? layers : 0) + spreading_steps();
    }

    double stored_per_node() const {
        return double(data_.raw.values.size()) / data_.graph.node_count() + 1;
    }

    Neighborhood find_neighborhood(NodeId target) const {
        if (data_.graphs) return neighborhood_of(data_.graph, data_.graphs->row(target), {});
        std::vector roots{target};
        if (is_on_pairs(config_)) roots = {data_.pairs[target].source, data_.pairs[target].target};
        const double work_per_edge =
            double(config_.hidden * config_.layers + 4 * data_.outputs * spreading_steps()) +
            16 * stored_per_node();
        const auto edges = std::clamp(std::int64_t(4e8 / work_per_edge), 4'000L, 120'000L);
        return neighborhood_of(data_.graph, roots, {depth(), edges, data_.time_of(target)});
    }

    /// As many coalitions as a game can have in a second or two.
    std::int64_t samples() const {
        const auto& around = of_.around;
        const auto hidden = double(config_.hidden);
        double work = 0;
        for (std::int64_t node = 0; node < around.edges.rows(); ++node) {
            const auto layers =
                double(std::clamp<std::int64_t>(depth() - around.hops[node], 0, config_.layers));
            const auto edges = double(around.edges.row(node).size());
            work += layers * hidden * (2 * hidden + 2 * edges) + stored_per_node() * (hidden + 50) +
                    edges * double(100 + 2 * data_.outputs * spreading_steps());
        }
        return std::clamp(std::int64_t(3e10 / work), 128L, 1024L);
    }

    /// The first hop, and the next ones as long as they are few. In a whole graph, all its nodes.
    std::vector<std::int32_t> playing_nodes() const {
        const auto& hops = of_.around.hops;
        const auto within = [&](int most) {
            return std::ranges::count_if(hops, [=](int own) { return own <= most; });
        };
        int farthest = 1;
        while (farthest < std::min<std::int64_t>(depth(), 3) &&
               within(farthest + 1) <= samples() / 4)
            ++farthest;
        std::vector<std::int32_t> players;
        for (std::int32_t node = 0; node < std::ssize(hops); ++node) {
            if (data_.graphs || (hops[node] > 0 && hops[node] <= farthest)) players.push_back(node);
        }
        return players;
    }

    FeatureArrays encoded_rows(std::span<const NodeId> nodes) const {
        FeatureArrays rows{
            data_.raw.width, {}, std::vector<std::int64_t>(data_.raw.is_sparse() ? 1 : 0), {}};
        if (data_.encoder) {
            data_.encoder->encode(data_.raw, Encoder::RawRows::ByNode, nodes, rows);
        } else {
            for (const NodeId node : nodes) rows.append_row(data_.raw, node);
        }
        return rows;
    }

    /// One for each type of node.
    std::vector<InputColumns> columns_of_nodes(const TypeRanges& ranges) const {
        std::vector<InputColumns> all(model_.graph.info().node_types.size());
        if (config_.has_embeddings() || !model_entry(config_.model).is_trained) return all;
        const auto columns = independent_columns_of(data_.raw, config_.reads_features()
                                                                   ? model_.graph.feature_names()
                                                                   : std::vector<std::string>());
        const auto& encodings = model_.schema.encoding.types;
        for (std::size_t type = 0; type < all.size(); ++type) {
            const auto* encoding =
                data_.encoder && type < encodings.size() ? &encodings[type] : nullptr;
            all[type].features = features_of_inputs(columns, encoding, data_.features.width);
            if (data_.raw.is_sparse()) continue;
            std::vector<NodeId> some;
            const auto count = ranges.end(type) - ranges.begin(type);
            for (auto node = ranges.begin(type); node < ranges.end(type); node += count / 2000 + 1)
                some.push_back(NodeId(node));
            all[type].usual = mean_row(encoded_rows(some).view());
        }
        return all;
    }

    void read_nodes() {
        const auto& around = of_.around;
        const TypeRanges ranges(model_.graph.info().node_types);
        std::vector<MaskedRows::Kind> kinds(around.nodes.size());
        for (std::size_t at = 0; at < kinds.size(); ++at)
            kinds[at] = {around.hops[at] == 0 ? ColumnOwner::Target : ColumnOwner::Neighbors,
                         ranges.type_of(around.nodes[at])};
        auto rows = encoded_rows(around.nodes);
        if (picks_embeddings()) {
            // Each network then needs only the embeddings of these nodes.
            embedding_rows_.assign(rows.columns.begin(), rows.columns.end());
            std::iota(rows.columns.begin(), rows.columns.end(), 0);
            rows.width = std::ssize(rows.columns);
        }
        of_.node_rows = MaskedRows(std::move(rows), kinds, columns_of_nodes(ranges), columns_);
    }

    bool picks_embeddings() const {
        return config_.has_embeddings() && data_.network.input_types.empty();
    }

    /// `all` has the encoded features of all edges, or of all labelled pairs.
    MaskedRows masked_edge_rows(FeatureArrays rows, ColumnOwner owner, std::span<const float> all,
                                std::span<const float> raw) {
        const auto& encoding = model_.schema.edge_encoding;
        const auto columns =
            independent_columns_of({encoding.features.columns, raw, {}, {}}, encoding.names);
        const InputColumns inputs{features_of_inputs(columns, &encoding.features, rows.width),
                                  mean_row({rows.width, all, {}, {}})};
        const std::vector kinds(rows.view().rows(), MaskedRows::Kind{owner});
        return {std::move(rows), kinds, {inputs}, columns_};
    }

    void read_edges() {
        const auto& inputs = data_.graph.inputs;
        if (inputs.feature_width == 0) return;
        FeatureArrays rows{inputs.feature_width, {}, {}, {}};
        for (const auto place : of_.around.edges.places)
            std::ranges::copy(inputs.features_at(place), std::back_inserter(rows.values));
        of_.edge_rows = masked_edge_rows(std::move(rows), ColumnOwner::Edges, inputs.features,
                                         model_.graph.edge_features());
    }

    void read_pair() {
        const auto width = data_.pair_feature_width;
        if (width == 0) return;
        const auto own = data_.pair_features.subspan(of_.target * width, width);
        of_.pair_row =
            masked_edge_rows({width, {own.begin(), own.end()}, {}, {}}, ColumnOwner::Pair,
                             data_.pair_features, model_.dataset.pair_features());
    }

    Tensor weights_of(const NamedTensor& tensor) {
        auto& kept = weights_[tensor.name];
        if (kept.defined()) return kept;
        if (tensor.name != "embeddings" || !picks_embeddings())
            return kept = model_.stored(tensor.name, tensor.value.sizes().vec());
        return kept = model_.stored(tensor.name, {data_.features.width, config_.hidden})
                          .index_select(0, at::tensor(embedding_rows_));
    }

    std::vector<double> values_of(
        std::span<const Coalition> coalitions,
        const std::function<void(NeighborhoodCopies&, const Coalition&)>& add) {
        const auto& around = of_.around;
        const double size = double(around.nodes.size()) *
                                (stored_per_node() + double(config_.hidden + data_.outputs)) +
                            double(around.edges.entries() *
                                   (has_own_model(config_) ? config_.hidden
                                                           : 8 + data_.graph.inputs.feature_width));
        const auto at_once = std::size_t(std::max(2e7 / size, 1.0));
        std::vector<double> values(coalitions.size());
        for (std::size_t first = 0; first < coalitions.size(); first += at_once) {
            NeighborhoodCopies copies(data_, of_, config_);
            for (const auto& coalition :
                 coalitions.subspan(first, std::min(at_once, coalitions.size() - first)))
                add(copies, coalition);
            const auto& targets = copies.targets();
            const auto take = [&](std::span<const NodeId> some, const Tensor& outputs) {
                const auto rows = matrix_of(outputs);
                for (std::int64_t row = 0; row < rows.rows; ++row) {
                    const bool are_exclusive =
                        !model_.schema.class_names.empty() && !model_.schema.multi_label;
                    values[first +
                           (std::ranges::lower_bound(targets, some[row]) - targets.begin())] =
                        log_odds({rows.row(row), std::size_t(rows.columns)}, output_,
                                 !are_exclusive);
                }
            };
            model_.with_predictor(
                copies.model_data(),
                [&](Predictor& predictor) { predictor.evaluate(targets, take); },
                [this](const NamedTensor& tensor) { return weights_of(tensor); });
        }
        return values;
    }

    LoadedModel& model_;
    const ModelData& data_;
    const Config& config_;
    std::int64_t output_;
    Surroundings of_;
    std::vector<ColumnEffect> columns_;
    std::vector<std::int64_t> embedding_rows_;
    std::map<std::string, Tensor> weights_;
};

}  // namespace

Attribution attribute(LoadedModel& model, NodeId target, std::int64_t output) {
    return Attributor(model, target, output).run();
}

}  // namespace edgewise
