#pragma once

#include <QUndoStack>

#include "core/experiment/settings/grid.h"
#include "core/runs/analysis/advice.h"
#include "core/runs/export/predict.h"
#include "core/runs/results/baselines.h"
#include "widgets/support/backend.h"

namespace edgewise::ui {

/// What the window can do to runs and their queue. All training goes through the queue.
class RunActions : public QObject {
    Q_OBJECT

public:
    explicit RunActions(Backend& backend);

    /// Deletions, changes of tags or styles, and replacing the experiment's draft.
    QUndoStack& undo_stack() { return undo_stack_; }

    /// The settings that repeat a run.
    Settings settings_of(const RunRecord& run) const;

    void queue(const Grid& grid);
    void search(const SearchRequest& request);
    void search_further(const RunRecord& run, double seconds);
    void train_demo();
    /// Queues those that need training, and leaves the selection as it is.
    void train_baselines(const std::vector<Baseline>& baselines,
                         const std::function<void()>& at_end);
    void stop(const std::vector<RunRecord>& runs, StopRequest request);
    void resume(const std::vector<RunRecord>& runs);
    void retry(const std::vector<RunRecord>& runs);
    void retry_with(const RunRecord& run, Settings change);

    void pause_queue(bool paused);
    void set_side_by_side(std::int64_t runs);
    void move_in_queue(const std::vector<RunRecord>& runs, std::int64_t position);
    void clear_ended();

    void delete_runs(const std::vector<RunRecord>& runs);
    void change_tags(const std::vector<RunRecord>& runs, const std::vector<std::string>& removed,
                     const std::vector<std::string>& added);
    void set_style(const std::vector<RunRecord>& runs, std::int64_t style);
    void set_notes(RunId id, const std::string& notes);

    /// `take` gets a sentence for each configuration, on the GUI thread.
    void dry_run(const Grid& grid, const std::function<void(const QString&)>& take,
                 const std::function<void()>& at_end);

    void export_csv(const std::vector<RunRecord>& runs, const std::filesystem::path& file);
    void export_tensorboard(const std::vector<RunRecord>& runs,
                            const std::filesystem::path& folder);
    void predict(const RunRecord& run, const PredictRequest& request);
    void export_weights(const RunRecord& run, const std::filesystem::path& file);
    void export_module(const RunRecord& run, const std::filesystem::path& file);

signals:
    /// The new runs are now selected. `is_grid` says whether they differ by more than their seeds.
    void queued(const RunRecord& first, bool is_grid);
    void deleted(const QString& message);

private:
    /// `title` names the change on the undo stack.
    void annotate(const QString& title, const std::vector<RunRecord>& runs,
                  const std::function<void(Annotations&)>& change);
    void launch(const std::function<std::vector<RunId>(const Workspace&, const Progress&)>& submit);

    Backend& backend_;
    QUndoStack undo_stack_;
};

}  // namespace edgewise::ui
