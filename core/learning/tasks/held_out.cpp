#include "core/learning/tasks/held_out.h"

#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/parallel.h"

namespace edgewise {

bool visit_held_out_nodes(
    Predictor& predictor, const TrainingContext& run, std::int64_t groups,
    const std::function<void(std::int64_t group, const HeldOutNode&)>& visit) {
    const auto split = run.data.split();
    const auto has_role = [&](NodeId node, Role role) { return (split[node] & bit_of(role)) != 0; };
    const auto* held_out = run.data.own_held_out_nodes();
    if (held_out == nullptr) return true;

    const GraphReader reader(run.data.model(), run.config);
    const auto row_bytes = run.data.info().label_form().row_bytes();
    const auto all_labels = run.data.all_labels();
    std::vector<std::byte> gathered;
    std::atomic<bool> is_finite = true;
    predictor.evaluate(*held_out, [&](auto chunk, const Tensor& outputs) {
        if (all_labels.empty()) run.data.gather_labels(reader, chunk, gathered);
        const auto labels_of = [&](std::int64_t row) {
            return all_labels.empty()
                       ? std::span(std::as_const(gathered)).subspan(row * row_bytes, row_bytes)
                       : all_labels.subspan(chunk[row] * row_bytes, row_bytes);
        };
        const auto rows = matrix_of(outputs);
        parallel_for(groups, 1, [&](std::int64_t group, std::int64_t /*end*/) {
            for (auto row = share_start(rows.rows, group, groups),
                      end = share_start(rows.rows, group + 1, groups);
                 row < end; ++row) {
                const std::span values(rows.row(row), rows.columns);
                if (!std::isfinite(std::reduce(values.begin(), values.end()))) is_finite = false;
                visit(group, {values, labels_of(row), has_role(chunk[row], Role::Valid),
                              has_role(chunk[row], Role::Test)});
            }
        });
    });
    double failed_ranks = is_finite ? 0 : 1;
    run.group.sum(std::span(&failed_ranks, 1));
    return failed_ranks == 0;
}

}  // namespace edgewise
