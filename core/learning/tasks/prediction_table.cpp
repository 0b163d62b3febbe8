#include "core/learning/tasks/prediction_table.h"

#include <cmath>

#include "core/data/formats/table.h"

namespace edgewise {

std::string name_cell(const std::string& name) {
    // A number such as -5 is not a formula, and marking it as text would break a join on it.
    const auto number = parse_real(name);
    return number && std::isfinite(*number) ? name : csv_text_cell(name);
}

void write_prediction_table(ConstMatrix outputs, const std::string& first_heading,
                            std::span<const std::string> node_names,
                            const PredictionColumns& columns,
                            const std::function<void(std::string_view)>& sink) {
    constexpr std::size_t piece_bytes = 1U << 16U;
    auto text = first_heading;
    for (const auto& heading : columns.headings) text += "," + csv_text_cell(heading);
    text += '\n';
    for (std::int64_t node = 0; node < outputs.rows; ++node) {
        text += node_names.empty() ? to_text(node) : name_cell(node_names[node]);
        columns.append_cells({outputs.row(node), std::size_t(outputs.columns)}, text);
        text += '\n';
        if (text.size() >= piece_bytes) sink(std::exchange(text, {}));
    }
    sink(text);
}

}  // namespace edgewise
