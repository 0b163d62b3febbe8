#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <optional>

#include "core/engine/device/gpu_survey.h"
#include "core/machine/hardware.h"
#include "core/runs/queue/queue_plan.h"
#include "core/runs/workspace/bench_records.h"
#include "core/runs/workspace/history.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/searches.h"

namespace edgewise::ui {

struct Machine {
    Hardware hardware;
    Topology topology;
    GpuSurvey gpus;
};

/// A copy of the workspace that a worker thread keeps up to date, and the pages' shared selection.
/// Pages read it freely, and hear of changes through its signals.
class WorkspaceMirror : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceMirror(const std::filesystem::path& workspace_root);
    ~WorkspaceMirror() override;

    const std::filesystem::path& workspace_root() const { return root_; }
    const std::optional<Machine>& machine() const { return machine_; }
    const std::vector<DatasetInfo>& datasets() const { return datasets_; }
    /// Oldest first. A large workspace arrives in pieces, from the newest backwards.
    const std::vector<RunRecord>& runs() const { return runs_; }
    const std::vector<BenchResult>& results() const { return results_; }
    const QueueStatus& queue() const { return queue_; }
    /// Empty unless the run waits, and is not about to start.
    std::string reason_to_wait(RunId id) const;

    /// Throws SettingError if there is no such dataset.
    const DatasetInfo& chosen_dataset(const std::string& name) const;
    /// These five return null if there is no match.
    const DatasetInfo* dataset(const std::string& name) const;
    const RunRecord* run(RunId id) const;
    const RunRecord* selected_run() const { return run(selected_); }
    const Tuning* tuning(RunId id) const;
    const SearchRecord* search(RunId id) const;
    std::vector<SettledTuning> settled_tunings(const std::string& dataset_checksum,
                                               const std::string& model) const;
    /// In ascending order. `selected_run` is the one among them whose history is followed.
    const std::vector<RunId>& selection() const { return selection_; }
    std::vector<RunRecord> selected_runs() const;
    /// What `selected_run` has recorded so far.
    const History& history() const { return history_; }

    void open_workspace(const std::filesystem::path& root);
    /// Follows the history of `followed` if it is among `ids`, and otherwise that of the first.
    void select_runs(std::vector<RunId> ids, RunId followed = 0);
    void select_run(RunId id) { select_runs(id > 0 ? std::vector{id} : std::vector<RunId>()); }
    /// The history starts again from nothing, and arrives in pieces.
    void reread_history();

signals:
    /// A workspace has been read for the first time.
    void workspace_opened();
    void datasets_changed();
    /// The runs or the state of the queue have changed.
    void runs_changed();
    /// A run has failed, been lost or stalled while the workspace was open.
    void run_troubled(const RunRecord& run);
    void results_changed();
    void tunings_changed();
    void searches_changed();
    void selection_changed();
    void history_cleared();
    void history_grew(const History& news);
    void failed(const QString& message);

protected:
    /// Reads the workspace again at once.
    void refresh();

private:
    struct Snapshot;
    struct Reader;

    void take_snapshot(Snapshot& snapshot);
    void take_runs(Snapshot& snapshot);
    void take_history(const Snapshot& snapshot);

    std::filesystem::path root_;
    std::optional<Machine> machine_;
    std::vector<DatasetInfo> datasets_;
    std::vector<RunRecord> runs_;
    QueueStatus queue_;
    std::map<RunId, std::string> reasons_to_wait_;
    std::vector<BenchResult> results_;
    std::vector<Tuning> tunings_;
    std::map<RunId, SearchRecord> searches_;
    bool opened_ = false;

    std::vector<RunId> selection_;
    RunId selected_ = 0;
    History history_;
    HistoryCursor cursor_;
    /// Incremented whenever a read of the history in progress becomes obsolete.
    int history_generation_ = 0;

    /// Only the pool's one thread uses it.
    std::shared_ptr<Reader> reader_;
    QTimer refresh_timer_;
    bool refreshing_ = false;
    bool is_outdated_ = false;
    QString last_refresh_problem_;
    QThreadPool refresh_pool_;
};

}  // namespace edgewise::ui
