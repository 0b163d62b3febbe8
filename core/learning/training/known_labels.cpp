#include "core/learning/training/known_labels.h"

namespace edgewise {

KnownLabels::KnownLabels(std::int64_t nodes, std::int64_t outputs, const Labels& form)
    : columns(outputs),
      kind(form.targets > 0 ? LabelKind::Quantities : LabelKind::Classes),
      are_exclusive(kind == LabelKind::Classes && !form.multi_label),
      values(nodes * outputs),
      is_known(nodes * outputs) {}

void KnownLabels::add(const Labels& labels, std::span<const RoleBits> roles,
                      std::span<const NodeId> nodes, std::span<const TargetScale> scales,
                      std::span<const std::int32_t> places) {
    const auto place_of = [&](std::int64_t own) { return places.empty() ? own : places[own]; };
    for (const NodeId row : nodes_in_role(roles, Role::Train)) {
        const auto first = (nodes.empty() ? row : nodes[row]) * columns;
        if (are_exclusive) {
            const auto place = place_of(labels.of(row)[0]);
            if (place < 0) continue;
            std::fill_n(is_known.begin() + first, columns, 1.0F);
            values[first + place] = 1;
            continue;
        }
        for (std::int64_t own = 0; own < labels.row_width(); ++own) {
            const auto place = place_of(own);
            const bool is_quantity = kind == LabelKind::Quantities;
            if (place < 0 || (is_quantity ? std::isnan(labels.quantities_of(row)[own])
                                          : labels.of(row)[own] == unlabelled))
                continue;
            is_known[first + place] = 1;
            values[first + place] =
                is_quantity ? float(scales[place].standardised(labels.quantities_of(row)[own]))
                            : float(labels.of(row)[own]);
        }
    }
}

}  // namespace edgewise
