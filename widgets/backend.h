#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <memory>
#include <optional>

#include "core/bench/layer_bench.h"
#include "core/bench/loader_bench.h"
#include "core/datasets/import_preview.h"
#include "core/device/gpu_survey.h"
#include "core/partition/partitioning.h"
#include "core/results/predict.h"
#include "core/tuner/hardware.h"
#include "core/tuner/topology.h"
#include "core/workspace/history.h"
#include "core/workspace/tunings.h"

namespace edgewise::ui {

struct Machine {
    Hardware hardware;
    Topology topology;
    GpuSurvey gpus;
};

/// The window's one way into the core. All that touches the disk or starts a process runs on
/// worker threads; pages read the copies kept here, and hear of changes through signals.
class Backend : public QObject {
    Q_OBJECT

public:
    explicit Backend(const std::filesystem::path& workspace_root, QObject* parent = nullptr);
    ~Backend() override;

    const std::filesystem::path& workspace_root() const { return root_; }
    const std::optional<Machine>& machine() const { return machine_; }
    const std::vector<DatasetInfo>& datasets() const { return datasets_; }
    const std::vector<RunRecord>& runs() const { return runs_; }
    const std::vector<BenchResult>& results() const { return results_; }
    bool is_benchmarking() const { return benchmarks_ > 0; }
    /// Throws SettingError if there is none.
    const DatasetInfo& chosen_dataset(const std::string& name) const;
    /// These four are null if there is none.
    const DatasetInfo* dataset(const std::string& name) const;
    const RunRecord* run(RunId id) const;
    const RunRecord* selected_run() const { return run(selected_); }
    const Tuning* tuning(RunId id) const;
    std::vector<SettledTuning> settled_tunings(const std::string& dataset_checksum,
                                               const std::string& model) const;
    /// What the selected run has recorded so far.
    const History& history() const { return history_; }

    void open_workspace(const std::filesystem::path& root);
    void select_run(RunId id);

    /// Only the latest is answered, by `import_previewed`.
    void preview_import(const ImportRequest& request);
    void cancel_preview();
    void fetch_dataset(const StandardSet& set);
    void import_dataset(const ImportRequest& request, const std::string& name);
    void generate_dataset(const GraphShape& shape);
    void generate_dataset(const ShapeSet& set);
    void export_dataset(const std::string& name, const std::filesystem::path& file);
    void remove_dataset(const std::string& name);

    /// One after another, so that their times compare. `take` gets each result on the window's
    /// thread, and `at_end` runs there however it has ended.
    void measure_partitionings(const std::string& dataset,
                               const std::vector<PartitionRequest>& requests,
                               const std::function<void(const PartitionQuality&)>& take,
                               const std::function<void()>& at_end);
    void write_partitions(const std::string& dataset, const PartitionRequest& request,
                          const std::filesystem::path& folder);

    void train(const Settings& settings);
    void train_demo();
    void stop(RunId id, StopRequest request);
    void resume(const RunRecord& run);
    void export_csv(const RunRecord& run, const std::filesystem::path& file);
    void predict(const RunRecord& run, const PredictRequest& request);
    void export_weights(const RunRecord& run, const std::filesystem::path& file);
    void export_module(const RunRecord& run, const std::filesystem::path& file);
    void save_file(const std::filesystem::path& file, const QByteArray& content);

    void run_bench(const LayerBench& bench);
    /// `take` gets each result on the window's thread.
    void run_bench(const LoaderBench& bench, const std::function<void(const LoaderResult&)>& take);
    void export_loader_results(const std::vector<LoaderResult>& results,
                               const std::filesystem::path& file);
    void import_results(const std::filesystem::path& file);
    void delete_results(const std::vector<std::int64_t>& ids);

    void cancel_tasks();

signals:
    /// A workspace has been read for the first time.
    void workspace_opened();
    void datasets_changed();
    void runs_changed();
    void results_changed();
    void tunings_changed();
    void bench_state_changed();
    /// Another run is selected, or the history starts again from nothing.
    void selection_changed();
    void history_grew(const History& news);

    void import_previewed(const ImportPreview& preview);
    void dataset_added(const QString& name);
    void run_launched(bool is_tuning);
    void succeeded(const QString& message);
    void failed(const QString& message);
    /// `fraction` is negative when unknown.
    void task_progressed(const QString& stage, double fraction);
    void tasks_ended();

private:
    struct Snapshot;
    /// Runs on a worker thread, and returns what to do afterwards on the window's.
    using Task = std::function<std::function<void()>(const Workspace&, const Progress&)>;

    /// `at_end` runs on the window's thread, however the task has ended.
    void start_task(const Task& task, const std::function<void()>& at_end = {});
    void start_benchmark(const Task& task);
    Progress task_progress();
    void end_task(const std::function<void()>& at_end);
    std::function<void()> launch(const Workspace& workspace, const std::vector<RunId>& runs);
    std::function<void()> announce_dataset(const DatasetInfo& info);
    std::function<void()> announce_file(const std::filesystem::path& file);

    void forget_history();
    void refresh();
    void take_snapshot(const Snapshot& snapshot);

    std::filesystem::path root_;
    std::optional<Machine> machine_;
    std::vector<DatasetInfo> datasets_;
    std::vector<RunRecord> runs_;
    std::vector<BenchResult> results_;
    std::pair<std::int64_t, std::int64_t> results_stamp_;
    std::vector<Tuning> tunings_;
    std::string tunings_stamp_;
    int benchmarks_ = 0;
    bool opened_ = false;

    RunId selected_ = 0;
    History history_;
    HistoryCursor cursor_;

    QTimer refresh_timer_;
    bool refreshing_ = false;
    /// Rises whenever a snapshot that is under way becomes out of date.
    int generation_ = 0;
    QString last_refresh_problem_;

    int tasks_ = 0;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
    std::shared_ptr<std::atomic<bool>> preview_cancelled_ =
        std::make_shared<std::atomic<bool>>(false);
    QThreadPool task_pool_;
    QThreadPool refresh_pool_;
};

}  // namespace edgewise::ui
