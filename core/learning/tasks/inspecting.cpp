#include "core/learning/tasks/inspecting.h"

#include "core/base/atomic_file.h"
#include "core/base/json.h"
#include "core/learning/tasks/attribution.h"
#include "core/learning/tasks/link_scores.h"
#include "core/learning/training/node_rows.h"

namespace edgewise {
namespace {

void save_rows(const LoadedModel& model, const char* name, const Tensor& rows) {
    write_npy(std::filesystem::path(model.job.inspection.folder) / name,
              {numpy_type<float>(), rows.sizes().vec()}, bytes_of<float>(values_of(rows)));
}

void save_links(const LoadedModel& model, const PairScorer& scorer) {
    std::vector<NodePair> held_out;
    for (std::size_t at = 0; const auto roles : model.graph.split(0)) {
        if (roles > bit_of(Role::Train)) held_out.push_back(model.graph.pairs()[at]);
        ++at;
    }
    save_rows(model, inspection_files::outputs, scorer.outputs(held_out));

    std::vector<NodePair> negatives;
    std::ranges::transform(model.graph.negatives(), std::back_inserter(negatives),
                           &NegativePair::pair);
    save_rows(model, inspection_files::negatives, scorer.outputs(negatives));

    const ProcessGroup alone;
    const auto ranks = LinkScores(model.graph, model.config, alone).rank_links(scorer);
    write_npy(std::filesystem::path(model.job.inspection.folder) / inspection_files::ranks,
              {numpy_type<double>(), {std::ssize(ranks), 2}}, bytes_of(std::span(ranks)));
}

/// A pair is embedded by its nodes' embeddings, side by side.
Tensor embeddings_of_targets(const LoadedModel& model, const Tensor& all) {
    auto targets = model.job.inspection.embedded;
    if (!is_on_pairs(model.config)) {
        const auto first =
            is_on_whole_graphs(model.config)
                ? 0
                : TypeRanges(model.dataset.info().node_types).begin(model.schema.labelled_type);
        for (auto& target : targets) target -= NodeId(first);
        return take_rows(all, targets);
    }
    std::vector<NodeId> ends;
    for (const auto target : targets) {
        const auto& pair = model.data.pairs[target];
        ends.insert(ends.end(), {pair.source, pair.target});
    }
    return take_rows(all, ends).view({-1, 2 * all.size(1)});
}

}  // namespace

void write_inspection(LoadedModel& model, const GpuBackend& gpus, Predicted& result) {
    const auto& wanted = model.job.inspection;
    model.read_features_of_pairs();
    if (wanted.explained >= 0) {
        write_file(std::filesystem::path(wanted.folder) / inspection_files::attribution,
                   json_text(attribute(model, wanted.explained, wanted.output)));
        return;
    }
    model.data.wants_embeddings = !wanted.embedded.empty();
    const auto all = model.all_outputs(gpus, result);
    if (!wanted.embedded.empty())
        save_rows(model, inspection_files::embeddings,
                  embeddings_of_targets(model, all.embeddings));
    if (!is_on_pairs(model.config)) {
        save_rows(model, inspection_files::outputs, all.values);
        return;
    }
    model.with_scorer(all.values, [&](const PairScorer& scorer) {
        is_on_links(model.config)
            ? save_links(model, scorer)
            : save_rows(model, inspection_files::outputs,
                        model.outputs_of_pairs(model.dataset.pairs(), scorer));
    });
}

}  // namespace edgewise
