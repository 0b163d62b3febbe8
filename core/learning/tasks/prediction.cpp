#include "core/learning/tasks/prediction.h"

#include <fstream>

#include "core/data/tables/pair_table.h"
#include "core/learning/tasks/inspecting.h"
#include "core/learning/tasks/pair_tables.h"
#include "core/learning/training/threads.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"
#include "core/machine/topology.h"

namespace edgewise {
namespace {

/// Does nothing without a path. `what` names the file in an error, as its path is a temporary one.
void fill_file(const std::string& path, const std::string& what,
               const std::function<void(const ByteSink&)>& produce) {
    if (path.empty()) return;
    std::ofstream file(path, std::ios::binary);
    produce([&](std::string_view bytes) {
        if (file << bytes << std::flush) return;
        throw Error(tr("Cannot write %1: %2.", what, system_reason()));
    });
}

class PredictionWriter {
public:
    PredictionWriter(LoadedModel& model, Predicted& result)
        : model_(model),
          job_(model.job),
          dataset_(model.dataset),
          result_(result),
          thresholds_(model.weights.thresholds(model.schema.outputs())),
          columns_(
              model.task->prediction_columns({model.schema, thresholds_, job_.with_probabilities})),
          nodes_(dataset_) {
        if (!is_on_pairs(job_.config) && !is_on_whole_graphs(job_.config))
            first_ =
                NodeId(TypeRanges(dataset_.info().node_types).begin(model.schema.labelled_type));
        if (job_.with_labels) labels_ = label_cells(dataset_, job_.config.split);
    }

    void write(const GpuBackend& gpus) {
        // A mistake in the table of pairs is reported before anything is computed.
        const auto pairs = job_.pairs_file.empty() ? std::vector<NodePair>()
                                                   : read_pair_table(job_.pairs_file, dataset_,
                                                                     model_.schema.pair_relations);
        if (!job_.table_file.empty()) model_.read_features_of_pairs();
        result_.warnings = model_.input.warnings();

        model_.data.wants_embeddings = !job_.embeddings_file.empty();
        const auto all = model_.all_outputs(gpus, result_);
        result_.rows = result_.embedding_rows = all.values.size(0);
        result_.embedding_width = all.embeddings.size(1);

        const auto ids = row_ids();
        fill_file(job_.table_file, tr("the predictions"), [&](const ByteSink& sink) {
            if (is_on_pairs(job_.config)) {
                model_.with_scorer(all.values, [&](const PairScorer& scorer) {
                    result_.rows = write_pairs(pairs, scorer, sink);
                });
            } else {
                write_prediction_table(matrix_of(all.values), ids, columns_, last_cells(),
                                       {job_.table_format, sink});
            }
        });
        fill_file(job_.embeddings_file, tr("the embeddings"),
                  [&](const ByteSink& sink) { write_embeddings(all.embeddings, ids, sink); });
    }

private:
    RowNames row_ids() const {
        if (is_on_whole_graphs(job_.config)) {
            const NameColumn graphs(dataset_.graph_names());
            return {{{"graph", graphs.type()}},
                    [graphs](std::int64_t row, TableWriter& table) { table.add(graphs[row]); }};
        }
        const bool has_types = is_on_pairs(job_.config) && dataset_.info().node_types.size() > 1;
        RowNames ids{{{"node", nodes_.id_type()}}, [=, this](std::int64_t row, TableWriter& table) {
                         table.add(nodes_.id(NodeId(first_ + row)));
                         if (has_types) table.add(nodes_.type(NodeId(first_ + row)));
                     }};
        if (has_types) ids.headings.push_back({"type"});
        return ids;
    }

    /// The display name, the label and the split, as far as there are any.
    RowNames last_cells() const {
        const bool has_names = !is_on_whole_graphs(job_.config) && nodes_.has_display_names();
        RowNames cells{labels_.headings, [=, this](std::int64_t row, TableWriter& table) {
                           if (has_names) table.add(nodes_.display_name(NodeId(first_ + row)));
                           if (labels_.add_cells) labels_.add_cells(first_ + row, table);
                       }};
        if (has_names) cells.headings.insert(cells.headings.begin(), {"name"});
        return cells;
    }

    std::int64_t write_pairs(std::span<const NodePair> given, const PairScorer& scorer,
                             const ByteSink& sink) const {
        const bool are_given = !job_.pairs_file.empty();
        PairTableWriter table(dataset_, model_.schema.pair_relations, columns_,
                              are_given ? labels_of_given(labels_, dataset_, given) : labels_,
                              {job_.table_format, sink});
        if (!are_given && model_.schema.predicts_links)
            return table.write_best_new_links(job_.top_k, scorer);
        const auto pairs = are_given ? given : dataset_.pairs();
        if (!are_given && pairs.empty()) {
            throw InputError(
                tr("'%1' was not imported with a list of edges to predict for.", result_.dataset),
                tr("Give them as a table, with --pairs."));
        }
        return table.write(pairs, model_.outputs_of_pairs(pairs, scorer));
    }

    void write_embeddings(const Tensor& rows, const RowNames& names, const ByteSink& sink) const {
        if (const auto format = job_.embeddings_format) {
            write_prediction_table(matrix_of(rows), names, embedding_columns(rows.size(1)), {},
                                   {*format, sink});
            return;
        }
        sink(npy_header({numpy_type<float>(), rows.sizes().vec()}));
        sink(bytes_of<float>(values_of(rows)));
    }

    LoadedModel& model_;
    const PredictJob& job_;
    const Dataset& dataset_;
    Predicted& result_;
    Thresholds thresholds_;
    PredictionColumns columns_;
    NodeCells nodes_;
    /// The node that the first row is for.
    NodeId first_ = 0;
    RowNames labels_;
};

Predicted do_job(const PredictJob& job, const GpuBackend& gpus) {
    LoadedModel model(job);
    Predicted result{
        .dataset = model.dataset.info().name, .epoch = model.weights.epoch(), .warnings = {}};
    if (job.inspection.folder.empty()) {
        PredictionWriter(model, result).write(gpus);
    } else {
        write_inspection(model, gpus, result);
    }
    return result;
}

}  // namespace

PredictAnswer run_prediction(const PredictJob& job, const GpuBackend& gpus) {
    const int threads = Topology::of_this_process().usable_cores();
    use_threads(threads);
    try {
        limit_memory(job.memory_bytes);
        if (!job.spill_folder.empty()) spill_into(job.spill_folder);
        return {do_job(job, gpus), {}};
    } catch (const InputError& error) {
        return {{}, describe(error), true};
    } catch (const c10::Error& error) {
        return {{}, error.what_without_backtrace()};
    } catch (const std::exception& error) {
        return {{}, describe(error)};
    }
}

}  // namespace edgewise
