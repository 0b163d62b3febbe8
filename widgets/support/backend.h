#pragma once

#include <atomic>

#include "core/data/library/import_preview.h"
#include "core/data/partition/partitioning.h"
#include "core/lab/benchmarks/layer_bench.h"
#include "core/lab/benchmarks/loader_bench.h"
#include "core/runs/workspace/outputs.h"
#include "widgets/support/task_handle.h"
#include "widgets/support/workspace_mirror.h"

namespace edgewise::ui {

class RunActions;

/// The window changes a workspace through this class. Everything that touches the disk or starts a
/// process runs on a worker thread, and a failure emits `failed`.
class Backend : public WorkspaceMirror {
    Q_OBJECT

public:
    /// Runs on a worker thread, and returns a function to run afterwards on the GUI thread.
    using Task = std::function<std::function<void()>(const Workspace&, const Progress&)>;

    explicit Backend(const std::filesystem::path& workspace_root);
    ~Backend() override;

    RunActions& actions() const { return *actions_; }
    bool is_benchmarking() const { return benchmarks_ > 0; }

    /// `at_end` runs on the GUI thread, however the task has ended.
    TaskHandle* start_task(const Task& task, const std::function<void()>& at_end = {});
    /// For quick changes, which are made in the order of the calls.
    void start_edit(const std::function<void(const Workspace&)>& edit,
                    const std::function<void()>& afterwards = {});
    /// Use this for every task that writes to a path of the user's. It calls `check_outputs` first.
    void start_export(const Outputs& outputs, const Task& task);
    /// Returns a function that reports the file as written, for a Task to return.
    std::function<void()> announce_file(const std::filesystem::path& file);
    void cancel_tasks();

    /// Only the latest request is answered, by the signal `import_previewed`.
    void preview_import(const ImportRequest& request);
    void cancel_preview();
    void fetch_dataset(const StandardSet& set);
    TaskHandle* import_dataset(const ImportRequest& request, const std::string& name);
    void generate_dataset(const GraphShape& shape);
    void generate_dataset(const ShapeSet& set);
    void renumber_dataset(const std::string& name);
    void export_dataset(const std::string& name, const std::filesystem::path& file);
    void remove_dataset(const std::string& name);

    /// Runs the requests one after another, so that their times are comparable. `take` gets each
    /// result on the GUI thread, and `at_end` runs there however the task has ended.
    void measure_partitionings(const std::string& dataset,
                               const std::vector<PartitionRequest>& requests,
                               const std::function<void(const PartitionQuality&)>& take,
                               const std::function<void()>& at_end);
    void write_partitions(const std::string& dataset, const PartitionRequest& request,
                          const std::filesystem::path& folder);

    void save_file(const std::filesystem::path& file, const QByteArray& content);
    void save_experiment(const std::filesystem::path& file, const std::string& text);

    void run_bench(const LayerBench& bench);
    /// `take` gets each result on the GUI thread.
    void run_bench(const LoaderBench& bench, const std::function<void(const LoaderResult&)>& take);
    void export_loader_results(const std::vector<LoaderResult>& results,
                               const std::filesystem::path& file);
    void import_results(const std::filesystem::path& file);
    void delete_results(const std::vector<std::int64_t>& ids);

signals:
    void bench_state_changed();
    void import_previewed(const ImportPreview& preview);
    void dataset_added(const QString& name);
    void succeeded(const QString& message);
    /// `fraction` is negative when unknown.
    void task_progressed(const QString& stage, double fraction);
    void tasks_ended();

private:
    TaskHandle* start_on(QThreadPool& pool, const Task& task, const std::function<void()>& at_end);
    void start_benchmark(const Task& task);
    void end_task(TaskHandle* handle, const std::function<void()>& at_end);
    std::function<void()> announce_dataset(const DatasetInfo& info);

    std::unique_ptr<RunActions> actions_;
    int benchmarks_ = 0;
    int tasks_ = 0;
    std::shared_ptr<std::atomic<bool>> preview_cancelled_ =
        std::make_shared<std::atomic<bool>>(false);
    QThreadPool task_pool_;
    QThreadPool edit_pool_;
};

}  // namespace edgewise::ui
