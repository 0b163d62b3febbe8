#include "core/experiment/model_schema.h"

#include "core/base/json.h"
#include "core/features/derived_features.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelSchema, inputs, input_names, class_names, multi_label,
                                   source, symmetric)

namespace {

constexpr int schema_format = 1;

}  // namespace

ModelSchema schema_of(const Dataset& dataset, const Config& config) {
    const auto& info = dataset.info();
    ModelSchema schema;
    if (config.learns_embeddings()) {
        schema.inputs = info.nodes;
        schema.input_names = dataset.node_names();
    } else if (config.reads_degrees()) {
        schema.inputs = degree_profile_width;
    } else {
        schema.inputs = info.features;
        schema.input_names = dataset.feature_names();
    }
    for (std::int32_t label = 0; label < info.classes; ++label)
        schema.class_names.push_back(info.class_name(label));
    schema.multi_label = info.multi_label;
    schema.source = info.source;
    schema.symmetric = info.undirected || is_symmetric(dataset.graph());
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
        return schema;
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", file, error.what()));
    }
}

}  // namespace edgewise
