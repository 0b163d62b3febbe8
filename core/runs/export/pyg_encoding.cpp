#include "core/runs/export/pyg_encoding.h"

#include "core/base/json.h"

namespace edgewise {
namespace {

constexpr const char* python_encode = R"(def rescaled(values, knots, scaled):
    """Interpolates between the knots. A value beyond them counts as the nearest."""
    knots, scaled = (torch.tensor(v, device=values.device).float().double() for v in (knots, scaled))
    if len(knots) == 1:
        return scaled.expand_as(values)
    values = values.double().clamp(knots[0], knots[-1])
    above = torch.bucketize(values, knots).clamp(min=1)
    share = (values - knots[above - 1]) / (knots[above] - knots[above - 1])
    return torch.lerp(scaled[above - 1], scaled[above], share)


def encode(x):
    """Turns raw features, with NaN for a gap, into the inputs that the model was trained on."""
    inputs = F.pad(x.nan_to_num(), (0, %1))
    for rows, flag, numbers in ENCODING:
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

}  // namespace

std::string pyg_encoding_source(const ModelSchema& schema) {
    const auto& types = schema.encoding.types;
    std::string table;
    for (std::size_t at = 0; at < types.size(); ++at) {
        if (types[at].numbers.empty()) continue;
        const auto end = at + 1 < types.size() ? to_text(types[at + 1].first_node) : "None";
        table += substitute("    (slice(%1, %2), %3, [\n",
                            {to_text(types[at].first_node), end, to_text(types[at].columns)});
        for (const auto& number : types[at].numbers)
            table += python_line(number, schema.input_names);
        table += "    ]),\n";
    }
    if (table.empty()) return {};
    return "# For each node type: its rows, the index of its first missing-value flag, and its "
           "columns.\n"
           "# For each numeric column: its index, the fill value, whether missing values get a "
           "flag,\n"
           "# and the raw and scaled values to interpolate between.\n"
           "ENCODING = [\n" +
           table + "]\n\n\n" +
           substitute(python_encode, {to_text(schema.encoded_inputs() - schema.inputs)});
}

}  // namespace edgewise
