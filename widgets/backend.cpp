#include "widgets/backend.h"

#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/base/stopwatch.h"
#include "core/bench/loader_report.h"
#include "core/bench/result_files.h"
#include "core/datasets/npz_export.h"
#include "core/experiment/parameter.h"
#include "core/launch/launchable.h"
#include "core/launch/submit.h"
#include "core/launch/supervisor.h"
#include "core/partition/partition_writer.h"
#include "core/results/pyg_module.h"
#include "core/results/pyg_weights.h"
#include "core/workspace/benchmarks.h"
#include "core/workspace/csv_export.h"
#include "core/workspace/runs.h"
#include "widgets/background.h"
#include "widgets/text.h"

namespace edgewise::ui {
namespace {

constexpr int refresh_milliseconds = 300;
/// A long history arrives in pieces, each small enough for the window to take in without a pause.
constexpr std::int64_t records_per_refresh = 10'000;
/// Stop must not have to wait behind long imports.
constexpr int task_threads = 16;

}  // namespace

struct Backend::Snapshot {
    DatasetStore::Listing listing;
    std::vector<RunRecord> runs;
    History news;
    HistoryCursor cursor;
    std::pair<std::int64_t, std::int64_t> results_stamp = {};
    /// Only read if that has changed.
    std::vector<BenchResult> results = {};
    /// Likewise.
    std::string tunings_stamp = {};
    std::vector<Tuning> tunings = {};
};

Backend::Backend(const std::filesystem::path& workspace_root, QObject* parent) : QObject(parent) {
    task_pool_.setMaxThreadCount(task_threads);
    refresh_pool_.setMaxThreadCount(1);
    refresh_timer_.setSingleShot(true);
    connect(&refresh_timer_, &QTimer::timeout, this, &Backend::refresh);
    run_in_background(
        refresh_pool_, this,
        [] { return Machine{Hardware::detect(), Topology::of_this_process(), survey_gpus()}; },
        [this](const Machine& machine) { machine_ = machine; },
        [this](const std::exception& error) { emit failed(qt(describe(error))); });
    open_workspace(workspace_root);
}

Backend::~Backend() {
    cancel_preview();
    cancel_tasks();
    task_pool_.waitForDone();
    refresh_pool_.waitForDone();
}

const DatasetInfo& Backend::chosen_dataset(const std::string& name) const {
    if (const auto* found = dataset(name)) return *found;
    throw SettingError("dataset", tr("Choose a dataset.").toStdString());
}

const DatasetInfo* Backend::dataset(const std::string& name) const {
    const auto found = std::ranges::find(datasets_, name, &DatasetInfo::name);
    return found == datasets_.end() ? nullptr : &*found;
}

const RunRecord* Backend::run(RunId id) const {
    const auto found = std::ranges::find(runs_, id, &RunRecord::id);
    return found == runs_.end() ? nullptr : &*found;
}

const Tuning* Backend::tuning(RunId id) const {
    const auto found = std::ranges::find(tunings_, id, &Tuning::run);
    return found == tunings_.end() ? nullptr : &*found;
}

std::vector<SettledTuning> Backend::settled_tunings(const std::string& dataset_checksum,
                                                    const std::string& model) const {
    const auto find_run = [this](RunId id) {
        const auto* found = run(id);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    };
    return edgewise::settled_tunings(tunings_, find_run, dataset_checksum, model);
}

void Backend::open_workspace(const std::filesystem::path& root) {
    root_ = std::filesystem::absolute(root);
    opened_ = false;
    datasets_.clear();
    runs_.clear();
    results_.clear();
    results_stamp_ = {};
    tunings_.clear();
    tunings_stamp_.clear();
    emit tunings_changed();
    emit results_changed();
    emit datasets_changed();
    emit runs_changed();
    select_run(0);
    ++generation_;
    refresh();
}

void Backend::select_run(RunId id) {
    if (id == selected_) return;
    selected_ = id;
    forget_history();
}

void Backend::forget_history() {
    history_ = {};
    cursor_ = {};
    ++generation_;
    emit selection_changed();
    refresh();
}

void Backend::refresh() {
    if (std::exchange(refreshing_, true)) return;
    const auto read = [root = root_, run = selected_, cursor = cursor_, known = results_stamp_,
                       known_tunings = tunings_stamp_] {
        const Workspace workspace(root);
        // The history is read last, so that a run that has ended comes with all of it.
        Snapshot snapshot{workspace.datasets().list(), list_runs(workspace), {}, cursor};
        snapshot.news = read_history(workspace, run, snapshot.cursor, records_per_refresh);
        snapshot.results_stamp = results_stamp(workspace);
        if (snapshot.results_stamp != known) snapshot.results = list_results(workspace);
        snapshot.tunings_stamp = tunings_stamp(workspace);
        if (snapshot.tunings_stamp != known_tunings) snapshot.tunings = list_tunings(workspace);
        return snapshot;
    };
    const auto take = [this, generation = generation_](const Snapshot& snapshot) {
        if (generation == generation_) take_snapshot(snapshot);
        const bool behind =
            generation != generation_ || std::ssize(snapshot.news.steps) == records_per_refresh;
        refreshing_ = false;
        refresh_timer_.start(behind ? 0 : refresh_milliseconds);
    };
    run_in_background(refresh_pool_, this, read, take, [this](const std::exception& error) {
        const auto problem = qt(describe(error));
        if (std::exchange(last_refresh_problem_, problem) != problem) emit failed(problem);
        refreshing_ = false;
        refresh_timer_.start(refresh_milliseconds);
    });
}

void Backend::take_snapshot(const Snapshot& snapshot) {
    const auto problems = qt(join(snapshot.listing.problems, " "));
    if (std::exchange(last_refresh_problem_, problems) != problems && !problems.isEmpty())
        emit failed(problems);
    // A resume may have taken back the end of the history, which is then read afresh.
    const bool resumed =
        std::ranges::count(snapshot.news.markers, "resume", &MarkerRecord::kind) > 0;
    if (resumed && !history_.empty()) {
        forget_history();
        return;
    }
    cursor_ = snapshot.cursor;
    if (datasets_ != snapshot.listing.datasets) {
        datasets_ = snapshot.listing.datasets;
        emit datasets_changed();
    }
    if (std::exchange(results_stamp_, snapshot.results_stamp) != snapshot.results_stamp) {
        results_ = snapshot.results;
        emit results_changed();
    }
    const int generation = generation_;
    if (runs_ != snapshot.runs) {
        runs_ = snapshot.runs;
        emit runs_changed();
    }
    if (std::exchange(tunings_stamp_, snapshot.tunings_stamp) != snapshot.tunings_stamp) {
        tunings_ = snapshot.tunings;
        emit tunings_changed();
    }
    // A page may have answered a signal by selecting another run.
    if (generation == generation_ && !snapshot.news.empty()) {
        history_.append(snapshot.news);
        emit history_grew(snapshot.news);
    }
    if (!std::exchange(opened_, true)) emit workspace_opened();
}

Progress Backend::task_progress() {
    return {[this, since = Stopwatch()](const std::string& stage, double fraction) mutable {
                if (fraction >= 0 && since.seconds() < 0.05) return;
                since.lap();
                // Safe from a worker thread: it is queued, and the destructor waits for all tasks.
                emit task_progressed(qt(stage), fraction);
            },
            [cancelled = cancelled_] { return cancelled->load(); }};
}

void Backend::start_task(const Task& task, const std::function<void()>& at_end) {
    ++tasks_;
    run_in_background(
        task_pool_, this,
        [task, root = root_, progress = task_progress()] {
            return task(Workspace(root), progress);
        },
        [this, at_end, root = root_](const std::function<void()>& afterwards) {
            if (afterwards && root == root_) afterwards();
            end_task(at_end);
        },
        [this, at_end](const std::exception& error) {
            if (dynamic_cast<const Cancelled*>(&error) == nullptr) emit failed(qt(describe(error)));
            end_task(at_end);
        });
}

void Backend::end_task(const std::function<void()>& at_end) {
    if (at_end) at_end();
    if (--tasks_ == 0) emit tasks_ended();
    ++generation_;
    refresh();
}

void Backend::cancel_tasks() {
    *std::exchange(cancelled_, std::make_shared<std::atomic<bool>>(false)) = true;
}

std::function<void()> Backend::announce_dataset(const DatasetInfo& info) {
    return [this, info] {
        emit dataset_added(qt(info.name));
        const bool shapes = info.is_point_cloud();
        const auto message = shapes ? tr("%1 is ready: %2 shapes of %3 points.")
                                    : tr("%1 is ready: %2 nodes and %3 edges.");
        emit succeeded(message.arg(qt(info.name), qt(grouped(info.nodes)),
                                   qt(grouped(shapes ? info.points : info.edges))));
    };
}

std::function<void()> Backend::announce_file(const std::filesystem::path& file) {
    return [this, file] { emit succeeded(tr("Wrote %1.").arg(qt(file))); };
}

void Backend::cancel_preview() {
    *std::exchange(preview_cancelled_, std::make_shared<std::atomic<bool>>(false)) = true;
}

void Backend::preview_import(const ImportRequest& request) {
    cancel_preview();
    const auto answer = [this, cancelled = preview_cancelled_](const ImportPreview& preview) {
        if (!*cancelled) emit import_previewed(preview);
    };
    const Progress progress{{}, [cancelled = preview_cancelled_] { return cancelled->load(); }};
    run_in_background(
        task_pool_, this, [=] { return edgewise::preview_import(request, progress); }, answer,
        [answer](const std::exception& error) { answer({{}, {}, {}, describe(error)}); });
}

void Backend::fetch_dataset(const StandardSet& set) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return announce_dataset(workspace.datasets().fetch(set, {}, progress));
    });
}

void Backend::import_dataset(const ImportRequest& request, const std::string& name) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return announce_dataset(workspace.datasets().import(request, name, progress));
    });
}

void Backend::generate_dataset(const GraphShape& shape) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return announce_dataset(workspace.datasets().generate(shape, 0, {}, progress));
    });
}

void Backend::generate_dataset(const ShapeSet& set) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return announce_dataset(workspace.datasets().generate(set, 0, {}, progress));
    });
}

void Backend::export_dataset(const std::string& name, const std::filesystem::path& file) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        export_npz(Dataset(workspace.datasets().folder(name)), file, 0, progress);
        return announce_file(file);
    });
}

void Backend::remove_dataset(const std::string& name) {
    start_task([=](const Workspace& workspace, const Progress&) {
        workspace.datasets().remove(name);
        return nullptr;
    });
}

void Backend::measure_partitionings(const std::string& dataset,
                                    const std::vector<PartitionRequest>& requests,
                                    const std::function<void(const PartitionQuality&)>& take,
                                    const std::function<void()>& at_end) {
    const auto measure = [=, this](const Workspace& workspace, const Progress& progress) {
        const Dataset opened(workspace.datasets().folder(dataset));
        for (const auto& request : requests) {
            try {
                QMetaObject::invokeMethod(
                    this, [take, quality = partition(opened, request, progress).quality] {
                        take(quality);
                    });
            } catch (const InputError& error) {
                // A graph that is too large for one may suit the next.
                emit failed(qt(describe(error)));
            }
        }
        return nullptr;
    };
    start_task(measure, at_end);
}

void Backend::write_partitions(const std::string& dataset, const PartitionRequest& request,
                               const std::filesystem::path& folder) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        check_partition_destination(folder);
        const Dataset opened(workspace.datasets().folder(dataset));
        edgewise::write_partitions(opened, partition(opened, request, progress), folder, progress);
        return announce_file(folder);
    });
}

std::function<void()> Backend::launch(const Workspace& workspace, const std::vector<RunId>& runs) {
    supervise_detached(workspace, runs);
    return [this, first = load_run(workspace, runs.front())] {
        select_run(first.id);
        emit run_launched(first.config.trials > 0);
    };
}

void Backend::train(const Settings& settings) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return launch(workspace, submit(workspace, settings, progress));
    });
}

void Backend::train_demo() {
    start_task([this](const Workspace& workspace, const Progress& progress) {
        return launch(workspace,
                      submit(workspace, demo_settings(workspace, {}, progress), progress));
    });
}

void Backend::stop(RunId id, StopRequest request) {
    start_task([=](const Workspace& workspace, const Progress&) {
        request_stop(workspace, id, request);
        return nullptr;
    });
}

void Backend::resume(const RunRecord& run) {
    start_task([=, this](const Workspace& workspace, const Progress&) {
        submit_resume(workspace, run);
        return launch(workspace, {run.id});
    });
}

void Backend::export_csv(const RunRecord& run, const std::filesystem::path& file) {
    start_task([=, this](const Workspace& workspace, const Progress&) {
        export_metrics_csv(workspace, std::span(&run, 1), file);
        return announce_file(file);
    });
}

void Backend::predict(const RunRecord& run, const PredictRequest& request) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        const auto warnings = edgewise::predict(workspace, run, request, progress).warnings;
        const auto file = request.table.empty() ? request.embeddings : request.table;
        if (warnings.empty()) return announce_file(file);
        // Shown as an error is, so that it stays until it has been read.
        return std::function([=, this] {
            emit failed(tr("Wrote %1, with warnings. %2").arg(qt(file), qt(join(warnings, " "))));
        });
    });
}

void Backend::export_weights(const RunRecord& run, const std::filesystem::path& file) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        export_pyg_weights(trained_model(workspace, run), file, progress);
        return announce_file(file);
    });
}

void Backend::export_module(const RunRecord& run, const std::filesystem::path& file) {
    start_task([=, this](const Workspace& workspace, const Progress&) {
        write_file(file, pyg_module_source(trained_model(workspace, run)));
        return announce_file(file);
    });
}

void Backend::save_file(const std::filesystem::path& file, const QByteArray& content) {
    start_task([=, this](const Workspace&, const Progress&) {
        write_file(file, {content.constData(), static_cast<std::size_t>(content.size())});
        return announce_file(file);
    });
}

void Backend::start_benchmark(const Task& task) {
    const auto count = [this](int change) {
        benchmarks_ += change;
        emit bench_state_changed();
    };
    count(1);
    start_task(task, [=] { count(-1); });
}

void Backend::run_bench(const LayerBench& bench) {
    start_benchmark([=](const Workspace& workspace, const Progress& progress) {
        run_layer_bench(workspace, bench, progress);
        return nullptr;
    });
}

void Backend::run_bench(const LoaderBench& bench,
                        const std::function<void(const LoaderResult&)>& take) {
    start_benchmark([=, this](const Workspace& workspace, const Progress& progress) {
        run_loader_bench(workspace, bench, progress, [&](const LoaderResult& result) {
            QMetaObject::invokeMethod(this, [take, result] { take(result); });
        });
        return nullptr;
    });
}

void Backend::export_loader_results(const std::vector<LoaderResult>& results,
                                    const std::filesystem::path& file) {
    start_task([=, this](const Workspace&, const Progress&) {
        write_loader_file(file, results);
        return announce_file(file);
    });
}

void Backend::import_results(const std::filesystem::path& file) {
    start_task([=, this](const Workspace& workspace, const Progress&) {
        auto results = read_results_file(file);
        return [this, added = store_results(workspace, results)] {
            emit succeeded(tr("New results imported: %1.").arg(added));
        };
    });
}

void Backend::delete_results(const std::vector<std::int64_t>& ids) {
    start_task([=](const Workspace& workspace, const Progress&) {
        edgewise::delete_results(workspace, ids);
        return nullptr;
    });
}

}  // namespace edgewise::ui
