#include "widgets/support/backend.h"

#include "core/base/atomic_file.h"
#include "core/data/library/dataset_export.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/partition/renumbering.h"
#include "core/lab/benchmarks/loader_report.h"
#include "core/lab/benchmarks/result_files.h"
#include "core/machine/spilling.h"
#include "core/runs/workspace/benchmarks.h"
#include "widgets/support/background.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

Backend::Backend(const std::filesystem::path& workspace_root)
    : WorkspaceMirror(workspace_root), actions_(std::make_unique<RunActions>(*this)) {
    // A benchmark must not have to wait behind long imports.
    constexpr int task_threads = 16;
    task_pool_.setMaxThreadCount(task_threads);
    edit_pool_.setMaxThreadCount(1);
}

Backend::~Backend() {
    cancel_preview();
    cancel_tasks();
    task_pool_.waitForDone();
    edit_pool_.waitForDone();
}

TaskHandle* Backend::start_task(const Task& task, const std::function<void()>& at_end) {
    return start_on(task_pool_, task, at_end);
}

void Backend::start_export(const Outputs& outputs, const Task& task) {
    start_task([=](const Workspace& workspace, const Progress& progress) {
        check_outputs(workspace, outputs);
        return task(workspace, progress);
    });
}

void Backend::start_edit(const std::function<void(const Workspace&)>& edit,
                         const std::function<void()>& afterwards) {
    start_on(edit_pool_,
             [=](const Workspace& workspace, const Progress&) {
                 edit(workspace);
                 return afterwards;
             },
             {});
}

TaskHandle* Backend::start_on(QThreadPool& pool, const Task& task,
                              const std::function<void()>& at_end) {
    ++tasks_;
    // The handle outlives the task's thread, since the destructor waits for that thread.
    auto* handle = new TaskHandle(this);
    connect(handle, &TaskHandle::progressed, this, &Backend::task_progressed);
    connect(handle, &TaskHandle::failed, this, &Backend::failed);
    run_in_background(
        pool, this,
        [task, root = workspace_root(), progress = handle->progress()] {
            const Workspace workspace(root);
            spill_into(workspace.root());
            return task(workspace, progress);
        },
        [=, this, root = workspace_root()](const std::function<void()>& afterwards) {
            if (afterwards && root == workspace_root()) afterwards();
            emit handle->succeeded();
            end_task(handle, at_end);
        },
        [=, this](const std::exception& error) {
            if (dynamic_cast<const Cancelled*>(&error) != nullptr) {
                emit handle->cancelled();
            } else {
                emit handle->failed(message_text(describe(error)));
            }
            end_task(handle, at_end);
        });
    return handle;
}

void Backend::end_task(TaskHandle* handle, const std::function<void()>& at_end) {
    handle->deleteLater();
    if (at_end) at_end();
    if (--tasks_ == 0) emit tasks_ended();
    refresh();
}

void Backend::cancel_tasks() {
    for (auto* handle : findChildren<TaskHandle*>()) handle->cancel();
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

TaskHandle* Backend::import_dataset(const ImportRequest& request, const std::string& name) {
    return start_task([=, this](const Workspace& workspace, const Progress& progress) {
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

void Backend::renumber_dataset(const std::string& name) {
    start_task([=, this](const Workspace& workspace, const Progress& progress) {
        return announce_dataset(
            edgewise::renumber_dataset(workspace.datasets(), name, "auto", {}, progress));
    });
}

void Backend::export_dataset(const std::string& name, const std::filesystem::path& file) {
    start_export(
        {exported_files(file)}, [=, this](const Workspace& workspace, const Progress& progress) {
            edgewise::export_dataset(Dataset(workspace.datasets().folder(name)), file, 0, progress);
            return announce_file(exported_files(file).front());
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
                // A graph that is too large for one partitioner may suit the next.
                emit failed(message_text(describe(error)));
            }
        }
        return nullptr;
    };
    start_task(measure, at_end);
}

void Backend::write_partitions(const std::string& dataset, const PartitionRequest& request,
                               const std::filesystem::path& folder) {
    start_export({{folder}}, [=, this](const Workspace& workspace, const Progress& progress) {
        check_partition_destination(folder);
        const Dataset opened(workspace.datasets().folder(dataset));
        edgewise::write_partitions(opened, partition(opened, request, progress), folder, progress);
        return announce_file(folder);
    });
}

void Backend::save_file(const std::filesystem::path& file, const QByteArray& content) {
    start_export({{file}}, [=, this](const Workspace&, const Progress&) {
        write_file(file, {content.constData(), static_cast<std::size_t>(content.size())});
        return announce_file(file);
    });
}

void Backend::save_experiment(const std::filesystem::path& file, const std::string& text) {
    start_export({.paths = {file}, .is_experiment = true},
                 [=, this](const Workspace&, const Progress&) {
                     write_file(file, text);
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
    start_export({{file}}, [=, this](const Workspace&, const Progress&) {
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
