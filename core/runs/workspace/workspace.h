#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/data/library/dataset_store.h"
#include "core/runs/workspace/records.h"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's
class Database;
}

namespace edgewise {

/// A folder of datasets and runs, created on first use. Any number of processes may have it open;
/// each thread needs a Workspace object of its own.
class Workspace {
public:
    explicit Workspace(const std::filesystem::path& root);

    /// $EDGEWISE_WORKSPACE, else "edgewise" in the XDG data folder.
    static std::filesystem::path default_root();

    /// These two inspect a folder without creating a workspace in it.
    static bool exists_in(const std::filesystem::path& root);
    static DatasetStore datasets_in(const std::filesystem::path& root) {
        return DatasetStore(root / "datasets");
    }

    const std::filesystem::path& root() const { return root_; }
    /// A read-only workspace can still be viewed and exported from.
    bool is_read_only() const { return is_read_only_; }
    void check_writable() const;
    /// Runs `change` in one transaction, so that other processes see all of its changes or none.
    void in_transaction(const std::function<void()>& change) const;
    DatasetStore datasets() const { return datasets_in(root_); }
    SQLite::Database& database() const { return *database_; }

    /// It has a folder for each version of each user's model, named by its digest.
    std::filesystem::path models_folder() const { return root_ / "model-sources"; }
    std::filesystem::path runs_folder() const { return root_ / "runs"; }
    std::filesystem::path run_folder(RunId run) const { return runs_folder() / to_text(run); }
    std::filesystem::path checkpoint_file(RunId run) const {
        return run_folder(run) / "checkpoint.npz";
    }
    std::filesystem::path schema_file(RunId run) const { return run_folder(run) / "schema.json"; }
    /// A run's supervisor holds the lock with the run's number for as long as it lives, and
    /// the process that runs the queue holds number 0.
    std::filesystem::path lock_file() const { return root_ / "runs.lock"; }

private:
    std::filesystem::path root_;
    bool is_read_only_ = false;
    std::shared_ptr<SQLite::Database> database_;
};

}  // namespace edgewise
