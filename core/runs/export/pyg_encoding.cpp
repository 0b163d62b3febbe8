#include "core/runs/export/pyg_encoding.h"

#include "core/base/json.h"

namespace edgewise {
namespace {

constexpr const char* python_rescaled = R"(def rescaled(values, knots, scaled):
    """Interpolates between the knots. A value beyond them counts as the nearest."""
    knots, scaled = (torch.tensor(v, device=values.device).float().double() for v in (knots, scaled))
    if len(knots) == 1:
        return scaled.expand_as(values)
    values = values.double().clamp(knots[0], knots[-1])
    above = torch.bucketize(values, knots).clamp(min=1)
    share = (values - knots[above - 1]) / (knots[above] - knots[above - 1])
    return torch.lerp(scaled[above - 1], scaled[above], share)
)";

constexpr const char* python_encode = R"(def %2(x):
    """Turns raw features, with NaN for a gap, into the inputs that the model was trained on."""
    inputs = F.pad(x.nan_to_num(), (0, %1))
    for rows, flag, numbers in %3:
        for column, centre, flags_gaps, knots, scaled in numbers:
            raw = x[rows, column]
            filled = torch.where(raw.isnan(), centre, raw)
            inputs[rows, column] = rescaled(filled, knots, scaled) if knots else filled
            if flags_gaps:
                inputs[rows, flag] = raw.isnan()
                flag += 1
    return inputs
)";

std::string python_line(const NumberEncoding& number, std::span<const std::string> names) {
    auto line =
        substitute("        (%1, %2, %3, [%4], [%5]),",
                   {to_text(number.column), to_text(number.centre),
                    number.flags_gaps ? "True" : "False", join(number.knots), join(number.scaled)});
    // Escaped as ASCII JSON, a heading cannot break out of the Python comment.
    if (!names.empty())
        line +=
            "  # " + Json(names[number.column]).dump(-1, ' ', true, Json::error_handler_t::replace);
    return line + "\n";
}

/// The table `constant`, and a function that applies it. Empty if there are no numeric columns.
std::string encoding_source(const char* function, const char* constant,
                            std::span<const TypeEncoding> types, std::span<const std::string> names,
                            std::int64_t flags) {
    std::string table;
    for (std::size_t at = 0; at < types.size(); ++at) {
        if (types[at].numbers.empty()) continue;
        const auto end = at + 1 < types.size() ? to_text(types[at + 1].first_node) : "None";
        table += substitute("    (slice(%1, %2), %3, [\n",
                            {to_text(types[at].first_node), end, to_text(types[at].columns)});
        for (const auto& number : types[at].numbers) table += python_line(number, names);
        table += "    ]),\n";
    }
    if (table.empty()) return {};
    return "# For each type: its rows, the index of its first missing-value flag, and its "
           "columns.\n"
           "# For each numeric column: its index, the fill value, whether missing values get a "
           "flag,\n"
           "# and the raw and scaled values to interpolate between.\n" +
           std::string(constant) + " = [\n" + table + "]\n\n\n" +
           substitute(python_encode, {to_text(flags), function, constant});
}

}  // namespace

std::string pyg_rescaling_source() {
    return python_rescaled;
}

std::string pyg_encoding_source(const ModelSchema& schema) {
    return encoding_source("encode", "ENCODING", schema.encoding.types, schema.input_names,
                           schema.encoded_inputs() - schema.inputs);
}

std::string pyg_edge_encoding_source(const EdgeEncoding& encoding) {
    const auto& features = encoding.features;
    const auto source = encoding_source("encode_edges", "EDGE_ENCODING", {&features, 1},
                                        encoding.names, features.width() - features.columns);
    return source.empty() ? "def encode_edges(x):\n    return x.nan_to_num()\n" : source;
}

std::string pyg_weight_encoding_source(const NumberEncoding& weights) {
    return substitute(R"(def encode_weights(edge_weight):
    """Brings raw edge weights to the scale that the model was trained on."""
    return %1
)",
                      {weights.knots.empty()
                           ? "edge_weight"
                           : substitute("rescaled(edge_weight, [%1], [%2]).to(edge_weight.dtype)",
                                        {join(weights.knots), join(weights.scaled)})});
}

}  // namespace edgewise
