#include "core/job/model_input.h"

#include <algorithm>

#include "core/data/store/dataset_encoding.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/feature_matching.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

constexpr std::size_t piece_values = std::size_t{1} << 20U;
constexpr std::int64_t most_extra_bytes = 1 << 30;

/// Nodes without IDs of their own are known by their numbers.
std::vector<std::string> or_numbers(std::vector<std::string> ids, std::int64_t count) {
    while (std::ssize(ids) < count) ids.push_back(to_text(ids.size()));
    return ids;
}

void check_same_kind(const DatasetInfo& dataset, const Config& config) {
    const bool for_points = is_on_point_clouds(config);
    if (for_points != dataset.is_point_cloud()) {
        throw InputError(
            for_points ? tr("The model classifies point clouds, and '%1' is a graph.", dataset.name)
                       : tr("The model is for graphs, and '%1' holds point clouds.", dataset.name));
    }
    if (is_on_whole_graphs(config) && !dataset.is_collection()) {
        throw InputError(
            tr("The model predicts for whole graphs, and '%1' is not a collection of graphs.",
               dataset.name),
            tr("Give files in the form that it was trained on."));
    }
    if (for_points && dataset.points < config.points) {
        throw InputError(tr("The model reads %1 points of each shape, but those of '%2' have %3.",
                            config.points, dataset.name, dataset.points));
    }
}

}  // namespace

ModelInput::ModelInput(const Dataset& dataset, const Config& config, Encoding encoding)
    : dataset_(dataset) {
    if (config.reads_degrees()) derived_ = degree_profile(dataset.graph());
    if (config.has_embeddings()) derived_ = identity_rows(dataset.graph().node_count());
    use_encoding(std::move(encoding));
}

ModelInput::ModelInput(const Dataset& dataset, const Config& config, const ModelSchema& schema)
    : dataset_(dataset) {
    const auto& info = dataset.info();
    check_same_kind(info, config);
    const auto ids = info.node_types.size() > 1 ? dataset.node_names() : std::vector<std::string>();
    if (type_signature_of(info, ids, config) != schema.type_signature) {
        throw InputError(
            tr("The types in '%1' are not those that the model was trained on.", info.name),
            tr("The model needs the same edge types and, with several node types, the same nodes "
               "in the same order."));
    }
    if (info.edges > 0 && !config.edge_directions &&
        schema.symmetric != (info.undirected || is_symmetric(dataset.graph()))) {
        warnings_.push_back(
            schema.symmetric
                ? tr("The model was trained on undirected edges, but those of '%1' are directed.",
                     info.name)
                : tr("The model was trained on directed edges, but those of '%1' are undirected.",
                     info.name));
    }
    if (config.reads_degrees()) {
        derived_ = degree_profile(dataset.graph());
    } else if (config.has_embeddings()) {
        pick_embeddings(schema, config);
    } else if (!info.is_point_cloud()) {
        fit_columns(schema);
        check_columns_have_values(schema);
        auto types = info.node_types;
        if (types.size() == 1) types[0].features = schema.inputs;
        // A schema of format 1 has no encoding, so missing values are filled with this graph's
        // means.
        const bool lacks_centres = schema.encoding.types.empty() && info.feature_gaps;
        use_encoding(lacks_centres ? mean_filling(features(), types) : schema.encoding);
        encode_all_if_it_fits(1);
    }
}

void ModelInput::use_encoding(Encoding encoding) {
    encoding_ = std::move(encoding);
    if (encoding_.changes_features(dataset_.info().feature_gaps))
        encoder_ = std::make_shared<Encoder>(encoding_, features().width);
}

void ModelInput::encode_all() {
    if (!encoder_) return;
    const auto raw = features();
    const auto nodes = node_range(dataset_.info().nodes);
    FeatureArrays encoded;
    if (raw.is_sparse()) {
        encoder_->encode(raw, Encoder::RawRows::ByNode, nodes, encoded);
    } else {
        encoded.width = encoder_->width();
        // Releasing the raw rows after each piece keeps only one copy of the matrix in memory.
        const auto piece_rows = std::max<std::size_t>(piece_values / encoded.width, 1);
        encoded.values.reserve(nodes.size() * encoded.width);
        FeatureArrays piece;
        for (std::size_t first = 0; first < nodes.size(); first += piece_rows) {
            const auto count = std::min(piece_rows, nodes.size() - first);
            encoder_->encode(raw, Encoder::RawRows::ByNode, std::span(nodes).subspan(first, count),
                             piece);
            encoded.values.insert(encoded.values.end(), piece.values.begin(), piece.values.end());
            dataset_.release_features();
        }
    }
    derived_ = std::move(encoded);
    encoder_.reset();
    dataset_.release_features();
}

void ModelInput::encode_all_if_it_fits(std::int64_t ranks) {
    const auto raw = features();
    const auto bytes = std::int64_t(raw.values.size_bytes() + raw.columns.size_bytes());
    // The ranks on a host share the raw matrix, but each needs its own encoded one.
    if ((ranks - 1) * bytes <= most_extra_bytes && ranks * bytes <= total_memory_bytes() / 4)
        encode_all();
}

/// A column that was complete in training and is now entirely missing has probably been lost.
void ModelInput::check_columns_have_values(const ModelSchema& schema) const {
    const auto& info = dataset_.info();
    if (!info.feature_gaps || info.node_types.size() > 1) return;
    const RowSample all(features(), schema.inputs, node_range(info.nodes));
    const auto had_gaps = [](const TypeEncoding& type) { return type.width() > type.columns; };
    if (std::ranges::any_of(schema.encoding.types, had_gaps)) return;
    for (std::int64_t column = 0; column < schema.inputs; ++column) {
        if (all.columns()[column].values > 0) continue;
        throw InputError(
            tr("The dataset '%1' has no values for columns that the model was trained on: %2.",
               info.name,
               schema.input_names.empty() ? tr("x[%1]", column)
                                          : "'" + schema.input_names[column] + "'"),
            tr("Import it with those columns, holding the same kinds of value."));
    }
}

void ModelInput::pick_embeddings(const ModelSchema& schema, const Config& config) {
    const auto& info = dataset_.info();
    const auto rows =
        indices_in(or_numbers(schema.input_names, schema.inputs),
                   or_numbers(ids_of_embeddings(info, dataset_.node_names(), config), info.nodes));
    const auto unseen = std::ranges::count(rows, no_column);
    if (unseen == info.nodes) {
        throw InputError(tr("The model has learnt a vector for each node ID, and knows none of "
                            "those in '%1'.",
                            info.name),
                         tr("For unrelated graphs, train with --node-input degree."));
    }
    if (unseen > 0) {
        warnings_.push_back(
            tr("New nodes, which have no embedding and are predicted from their neighbours alone: "
               "%1 of %2.",
               grouped(unseen), grouped(info.nodes)));
    }
    derived_ = one_hot_rows(rows, schema.inputs);
}

void ModelInput::fit_columns(const ModelSchema& schema) {
    const auto& info = dataset_.info();
    const auto names = dataset_.feature_names();
    if (!names.empty() && !schema.input_names.empty()) {
        if (names == schema.input_names) return;
        auto match = match_features(schema.input_names, names, info.name);
        std::ranges::move(match.warnings, std::back_inserter(warnings_));
        derived_ = with_columns_moved(dataset_.features(), NodeId(info.nodes), match.places,
                                      schema.inputs);
    } else if (info.features != schema.inputs) {
        throw InputError(tr("The model was trained on %1 features, but '%2' has %3.",
                            grouped(schema.inputs), info.name, grouped(info.features)),
                         tr("Import it with the same features, in the same order."));
    }
}

}  // namespace edgewise
