#include "core/job/model_schema.h"

#include <set>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/data/store/part.h"
#include "core/engine/features/derived_features.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/job/run_inputs.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ModelSchema, inputs, input_names, class_names,
                                                multi_label, input_types, relations, labelled_type,
                                                type_signature, source, symmetric, encoding,
                                                target_names, target_scales, pair_relations,
                                                predicts_links, has_symmetric_links, edge_encoding,
                                                reads_pair_features, follows_time)

namespace {

constexpr int schema_format = 2;

WholeGraphFacts facts_about(const Dataset& dataset, const Config& config) {
    const auto& info = dataset.info();
    const bool needs_ids = config.has_embeddings() || info.node_types.size() > 1;
    return {needs_ids ? dataset.node_names() : std::vector<std::string>(), dataset.feature_names(),
            info.undirected || is_symmetric(dataset.graph())};
}

std::vector<TypeId> relations_among(const Dataset& dataset) {
    std::set<TypeId> relations;
    for (const auto& pair : dataset.pairs()) relations.insert(TypeId(pair.relation));
    return {relations.begin(), relations.end()};
}

/// A model for pairs may be applied to a graph that has gained nodes of any type.
bool embeds_typed_ids(const DatasetInfo& dataset, const Config& config) {
    return dataset.node_types.size() > 1 && config.has_embeddings() && is_on_pairs(config);
}

}  // namespace

std::vector<std::string> ids_of_embeddings(const DatasetInfo& dataset,
                                           std::vector<std::string> node_names,
                                           const Config& config) {
    if (!embeds_typed_ids(dataset, config)) return node_names;
    std::vector<std::string> ids;
    for (const auto& type : dataset.node_types) {
        for (std::int64_t at = 0; at < type.count; ++at)
            ids.push_back(type.name + "__" +
                          (node_names.empty() ? to_text(at) : node_names[ids.size()]));
    }
    return ids;
}

std::vector<NodeType> input_types_of(const DatasetInfo& dataset, std::int64_t features,
                                     const Encoding& encoding, const Config& config) {
    if (!config.reads_features()) return {};
    if (dataset.node_types.size() > 1) {
        auto types = dataset.node_types;
        for (std::size_t type = 0; type < encoding.types.size(); ++type)
            types.at(type).features = encoding.types[type].width();
        return types;
    }
    // R-GCN averages before it multiplies, which would make sparse rows dense.
    return model_entry(config.model).reads_relations ? std::vector<NodeType>{{"node", 0, features}}
                                                     : std::vector<NodeType>();
}

std::string type_signature_of(const DatasetInfo& dataset, std::span<const std::string> node_names,
                              const Config& config) {
    std::vector<std::string> facts;
    if ((reads_relations(config) || is_on_pairs(config)) && dataset.edge_types.size() > 1) {
        for (const auto& type : dataset.edge_types) facts.push_back(type.key());
    }
    if (dataset.node_types.size() > 1 && !embeds_typed_ids(dataset, config)) {
        for (const auto& type : dataset.node_types)
            facts.push_back(
                substitute("%1 %2 %3", {type.name, to_text(type.count), to_text(type.features)}));
        RandomKey hash;
        for (const auto& name : node_names) {
            for (const char letter : name + '\n') hash = hash.with(letter);
        }
        facts.push_back(to_text(hash.bits()));
    }
    return join(facts);
}

ModelSchema schema_of(const std::filesystem::path& folder, const Config& config) {
    const auto info = read_manifest(folder);
    auto facts =
        info.parts > 0 ? read_whole_graph_facts(folder) : facts_about(Dataset(folder), config);
    ModelSchema schema;
    schema.encoding = encoding_for(folder, config);
    schema.edge_encoding = edge_encoding_for(folder, config);
    schema.reads_pair_features = reads_pair_features(config, info);
    schema.follows_time = info.edge_facts.follows_time;
    schema.input_types =
        input_types_of(info, schema.encoding.width(info.features), schema.encoding, config);
    schema.relations = std::ssize(info.edge_types);
    schema.labelled_type = info.labelled_type();
    schema.type_signature = type_signature_of(info, facts.node_names, config);
    if (config.has_embeddings()) {
        schema.inputs = info.nodes;
        schema.input_names = ids_of_embeddings(info, std::move(facts.node_names), config);
    } else if (config.reads_degrees()) {
        schema.inputs = degree_profile_width;
    } else {
        schema.inputs = info.features;
        schema.input_names = std::move(facts.feature_names);
    }
    for (std::int32_t label = 0; label < info.classes; ++label)
        schema.class_names.push_back(info.class_name(label));
    schema.multi_label = info.multi_label;
    schema.target_names = info.target_names();
    if (!info.targets.empty())
        schema.target_scales = info.profile.labels.at(config.split).target_scales;
    if (is_on_pairs(config)) schema.pair_relations = relations_among(Dataset(folder));
    schema.predicts_links = is_on_links(config);
    schema.has_symmetric_links = has_symmetric_links(info);
    schema.source = info.source;
    if (is_on_pairs(config)) schema.source.targets = info.target_kind();
    schema.symmetric = facts.symmetric;
    return schema;
}

void write_schema(const std::filesystem::path& file, const ModelSchema& schema) {
    Json json = schema;
    json["format"] = schema_format;
    write_file(file, json_text(json));
}

ModelSchema read_schema(const std::filesystem::path& file) {
    try {
        const auto json = Json::parse(MappedFile(file).bytes());
        if (json.at("format").get<int>() > schema_format)
            throw InputError(tr("%1 was written by a newer Edgewise.", file));
        auto schema = json.get<ModelSchema>();
        if (!schema.input_names.empty() && std::ssize(schema.input_names) != schema.inputs)
            throw InputError(tr("%1 is damaged: it does not name every input.", file));
        if (schema.target_names.size() != schema.target_scales.size())
            throw InputError(tr("%1 is damaged: it does not name every target.", file));
        const auto is_too_wide = [&](const TypeEncoding& type) {
            return type.columns > schema.inputs;
        };
        if (std::ranges::any_of(schema.encoding.types, is_too_wide))
            throw InputError(tr("The saved encoding of the features is damaged."));
        return schema;
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", file, error.what()));
    }
}

std::string ModelSchema::names_of_classes(std::span<const std::int32_t> classes) const {
    std::vector<std::string_view> names;
    names.reserve(classes.size());
    for (const auto label : classes) names.emplace_back(class_names[label]);
    return join(names, "|");
}

}  // namespace edgewise
