#include "widgets/support/run_actions.h"

#include "core/base/atomic_file.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/export/csv_export.h"
#include "core/runs/export/pyg_module.h"
#include "core/runs/export/pyg_weights.h"
#include "core/runs/export/tensorboard_export.h"
#include "core/runs/launch/dry_run.h"
#include "core/runs/queue/dispatcher.h"
#include "core/runs/queue/submit.h"
#include "core/runs/search/search_request.h"
#include "core/runs/workspace/housekeeping.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

using Edit = std::function<void(const Workspace&)>;

class UndoableEdit : public QUndoCommand {
public:
    UndoableEdit(Backend& backend, const QString& title, const Edit& forwards,
                 const Edit& backwards, const std::function<void()>& after_forwards = {},
                 const std::function<void()>& after_backwards = {})
        : QUndoCommand(title),
          redo_([=, &backend] { backend.start_edit(forwards, after_forwards); }),
          undo_([=, &backend] { backend.start_edit(backwards, after_backwards); }) {}

    void redo() override { redo_(); }
    void undo() override { undo_(); }

private:
    std::function<void()> redo_;
    std::function<void()> undo_;
};

/// Stores only the differences between `from` and `to`, so that concurrent changes are preserved.
Edit changing_tags_and_styles(const std::vector<RunRecord>& from,
                              const std::vector<RunRecord>& to) {
    std::map<RunId, std::pair<Annotations, Annotations>> changes;
    for (std::size_t i = 0; i < from.size(); ++i)
        changes[from[i].id] = {from[i].annotations, to[i].annotations};
    return [changes, ids = ids_of(from)](const Workspace& workspace) {
        annotate_runs(workspace, ids, [&](RunId id, Annotations& stored) {
            const auto& [before, after] = changes.at(id);
            for (const auto& tag : before.tags) {
                if (std::ranges::count(after.tags, tag) == 0) std::erase(stored.tags, tag);
            }
            std::ranges::set_difference(after.tags, before.tags, std::back_inserter(stored.tags));
            if (before.style != after.style) stored.style = after.style;
        });
    };
}

}  // namespace

RunActions::RunActions(Backend& backend) : backend_(backend) {
    // Run IDs mean other runs in another workspace.
    connect(&backend, &Backend::workspace_opened, &undo_stack_, &QUndoStack::clear);
}

Settings RunActions::settings_of(const RunRecord& run) const {
    const auto settled = backend_.settled_tunings(run.dataset_checksum, run.config.model);
    return settings_to_repeat(config_to_repeat(run, settled), backend_.dataset(run.config.dataset));
}

void RunActions::launch(
    const std::function<std::vector<RunId>(const Workspace&, const Progress&)>& submit) {
    backend_.start_task([=, this](const Workspace& workspace, const Progress& progress) {
        const auto ids = submit(workspace, progress);
        serve_queue_detached(workspace);
        return [this, ids, first = load_run(workspace, ids.front()),
                last = load_run(workspace, ids.back())] {
            backend_.select_runs(ids);
            emit queued(first, first.annotations.style != last.annotations.style);
        };
    });
}

void RunActions::queue(const Grid& grid) {
    launch([=](const Workspace& workspace, const Progress& progress) {
        return submit_to_queue(workspace, grid, progress);
    });
}

void RunActions::search(const SearchRequest& request) {
    launch([=](const Workspace& workspace, const Progress& progress) {
        const std::vector ids{submit_search(workspace, request, progress)};
        enqueue_runs(workspace, ids, 0);
        return ids;
    });
}

void RunActions::search_further(const RunRecord& run, double seconds) {
    launch([=](const Workspace& workspace, const Progress&) {
        const std::vector ids{run.id};
        submit_resumed_search(workspace, run, {seconds});
        enqueue_runs(workspace, ids, 0);
        return ids;
    });
}

void RunActions::train_demo() {
    launch([](const Workspace& workspace, const Progress& progress) {
        return submit_to_queue(workspace, grid_of(demo_settings(workspace, {}, progress)),
                               progress);
    });
}

void RunActions::train_baselines(const std::vector<Baseline>& baselines,
                                 const std::function<void()>& at_end) {
    backend_.start_task(
        [=](const Workspace& workspace, const Progress& progress) {
            for (const auto& baseline : baselines) {
                if (baseline.needs_training())
                    submit_to_queue(workspace, grid_of(baseline.settings), progress);
            }
            serve_queue_detached(workspace);
            return nullptr;
        },
        at_end);
}

void RunActions::stop(const std::vector<RunRecord>& runs, StopRequest request) {
    backend_.start_edit([=](const Workspace& workspace) { stop_runs(workspace, runs, request); });
}

void RunActions::resume(const std::vector<RunRecord>& runs) {
    launch([=](const Workspace& workspace, const Progress&) {
        for (const auto& run : runs) resume_in_queue(workspace, run);
        return ids_of(runs);
    });
}

void RunActions::retry(const std::vector<RunRecord>& runs) {
    launch([=](const Workspace& workspace, const Progress&) {
        std::vector<RunId> ids;
        ids.reserve(runs.size());
        for (const auto& run : runs) ids.push_back(retry_in_queue(workspace, run));
        return ids;
    });
}

void RunActions::retry_with(const RunRecord& run, Settings change) {
    change.merge(settings_of(run));
    queue(grid_of(change));
}

void RunActions::pause_queue(bool paused) {
    backend_.start_edit([=](const Workspace& workspace) {
        edgewise::pause_queue(workspace, paused);
        if (!paused) serve_queue_detached(workspace);
    });
}

void RunActions::set_side_by_side(std::int64_t runs) {
    backend_.start_edit(
        [=](const Workspace& workspace) { edgewise::set_side_by_side(workspace, runs); });
}

void RunActions::move_in_queue(const std::vector<RunRecord>& runs, std::int64_t position) {
    backend_.start_edit(
        [=](const Workspace& workspace) { edgewise::move_in_queue(workspace, runs, position); });
}

void RunActions::clear_ended() {
    backend_.start_edit(clear_ended_runs);
}

void RunActions::delete_runs(const std::vector<RunRecord>& runs) {
    const auto message = runs.size() == 1 ? tr("Deleted %1.").arg(qt(runs.front().name))
                                          : tr("Deleted %1 runs.").arg(runs.size());
    undo_stack_.push(new UndoableEdit(
        backend_, tr("deleting"), [=](const Workspace& workspace) { trash_runs(workspace, runs); },
        [ids = ids_of(runs)](const Workspace& workspace) { restore_runs(workspace, ids); },
        [this, message] { emit deleted(message); },
        [this, ids = ids_of(runs)] { backend_.select_runs(ids); }));
}

void RunActions::annotate(const QString& title, const std::vector<RunRecord>& runs,
                          const std::function<void(Annotations&)>& change) {
    auto changed = runs;
    for (auto& run : changed) change(run.annotations);
    if (changed == runs) return;
    undo_stack_.push(new UndoableEdit(backend_, title, changing_tags_and_styles(runs, changed),
                                      changing_tags_and_styles(changed, runs)));
}

void RunActions::change_tags(const std::vector<RunRecord>& runs,
                             const std::vector<std::string>& removed,
                             const std::vector<std::string>& added) {
    annotate(tr("tagging"), runs, [&](Annotations& own) {
        for (const auto& tag : removed) std::erase(own.tags, tag);
        own.tags = parse_tags(join(own.tags) + "," + join(added));
    });
}

void RunActions::set_style(const std::vector<RunRecord>& runs, std::int64_t style) {
    annotate(tr("restyling"), runs, [&](Annotations& own) { own.style = style; });
}

void RunActions::set_notes(RunId id, const std::string& notes) {
    backend_.start_edit([=](const Workspace& workspace) {
        annotate_runs(workspace, std::array{id},
                      [&](RunId, Annotations& stored) { stored.notes = notes; });
    });
}

void RunActions::dry_run(const Grid& grid, const std::function<void(const QString&)>& take,
                         const std::function<void()>& at_end) {
    const auto measure = [=, this](const Workspace& workspace, const Progress& progress) {
        for (const auto& series : plan_runs(workspace, grid, progress)) {
            const auto& config = series.configs.front();
            const auto label = place_in_grid(config, grid);
            progress.update(edgewise::tr("Dry run %1", label));
            const auto measured = edgewise::dry_run(workspace, config, series.dataset, progress);
            auto line = measured.failure ? "✕  " + message_text(*measured.failure)
                                         : qt(describe_dry_run(measured, config));
            if (!label.empty()) line.prepend(qt(label) + "\n");
            QMetaObject::invokeMethod(this, [=] { take(line); });
        }
        return nullptr;
    };
    backend_.start_task(measure, at_end);
}

void RunActions::export_csv(const std::vector<RunRecord>& runs, const std::filesystem::path& file) {
    backend_.start_export({{file}, {runs.front().config.dataset}},
                          [=, this](const Workspace& workspace, const Progress&) {
                              export_metrics_csv(workspace,
                                                 with_winners_for_searches(workspace, runs), file);
                              return backend_.announce_file(file);
                          });
}

void RunActions::export_tensorboard(const std::vector<RunRecord>& runs,
                                    const std::filesystem::path& folder) {
    backend_.start_export({tensorboard_files(runs, folder)},
                          [=, this](const Workspace& workspace, const Progress&) {
                              edgewise::export_tensorboard(workspace, runs, folder);
                              return backend_.announce_file(folder);
                          });
}

void RunActions::predict(const RunRecord& run, const PredictRequest& request) {
    const Outputs outputs{{request.table, request.embeddings},
                          {request.dataset, run.config.dataset}};
    backend_.start_export(outputs, [=, this](const Workspace& workspace, const Progress& progress) {
        const auto warnings = edgewise::predict(workspace, run, request, progress).warnings;
        const auto file = request.table.empty() ? request.embeddings : request.table;
        if (warnings.empty()) return backend_.announce_file(file);
        // Shown like an error, so that it stays until it is dismissed.
        return std::function([=, this] {
            emit backend_.failed(
                tr("Wrote %1, with warnings. %2").arg(qt(file), message_text(join(warnings, " "))));
        });
    });
}

void RunActions::export_weights(const RunRecord& run, const std::filesystem::path& file) {
    backend_.start_export({{file}, {run.config.dataset}},
                          [=, this](const Workspace& workspace, const Progress& progress) {
                              export_pyg_weights(trained_model(workspace, run), file, progress);
                              return backend_.announce_file(file);
                          });
}

void RunActions::export_module(const RunRecord& run, const std::filesystem::path& file) {
    backend_.start_export({{file}, {run.config.dataset}},
                          [=, this](const Workspace& workspace, const Progress&) {
                              write_file(file, pyg_module_source(trained_model(workspace, run)));
                              return backend_.announce_file(file);
                          });
}

}  // namespace edgewise::ui
