#pragma once

#include <filesystem>
#include <memory>

#include "core/datasets/dataset_store.h"
#include "core/workspace/records.h"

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

    const std::filesystem::path& root() const { return root_; }
    /// Such a workspace can still be looked at and exported from.
    bool is_read_only() const { return is_read_only_; }
    void check_writable() const;
    DatasetStore datasets() const { return DatasetStore(root_ / "datasets"); }
    SQLite::Database& database() const { return *database_; }

    std::filesystem::path run_folder(RunId run) const { return root_ / "runs" / to_text(run); }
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
