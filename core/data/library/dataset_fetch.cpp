#include <algorithm>

#include "core/base/atomic_file.h"
#include "core/base/lock_file.h"
#include "core/base/system.h"
#include "core/data/formats/limits.h"
#include "core/data/library/dataset_store.h"

namespace edgewise {
namespace {

/// The folder that holds a standard dataset's downloads until they are imported. It is locked, so
/// only one process uses it at a time.
class DownloadFolder {
public:
    DownloadFolder(std::filesystem::path path, const Progress& progress)
        : path_(std::move(path)), lock_(lock_beside(path_)) {
        lock_.acquire(0, tr("Waiting for another download of %1", path_.filename()), progress);
        std::filesystem::create_directories(path_);
        remove_partial_files(path_);
    }
    DownloadFolder(const DownloadFolder&) = delete;
    DownloadFolder& operator=(const DownloadFolder&) = delete;
    ~DownloadFolder() {
        std::error_code not_empty;
        std::filesystem::remove(path_, not_empty);
    }

    const std::filesystem::path& path() const { return path_; }
    bool has(const std::string& file) const { return std::filesystem::exists(path_ / file); }
    bool has_all_of(const SetSource& source) const {
        return std::ranges::all_of(source.files, [&](const auto& file) { return has(file); });
    }

    /// The size of all complete and partial downloads.
    std::int64_t bytes() const {
        std::uintmax_t sum = 0;
        for (const auto& entry : std::filesystem::directory_iterator(path_))
            sum += entry.is_regular_file() ? entry.file_size() : 0;
        return static_cast<std::int64_t>(sum);
    }

    /// Moves bad files aside instead of deleting them, since the user may want to inspect a long
    /// download.
    std::filesystem::path reject(const SetSource& source) const {
        std::filesystem::create_directories(rejects());
        for (const auto& file : source.files)
            std::filesystem::rename(path_ / file, rejects() / file);
        return source.files.size() == 1 ? rejects() / source.files.front() : rejects();
    }
    void remove_rejects() const { std::filesystem::remove_all(rejects()); }

private:
    static LockFile lock_beside(const std::filesystem::path& folder) {
        std::filesystem::create_directories(folder.parent_path());
        return LockFile(folder.string() + ".lock");
    }
    std::filesystem::path rejects() const { return path_ / "rejected"; }

    std::filesystem::path path_;
    LockFile lock_;
};

/// The dataset, if the workspace already has it: fetched, or imported under the same name in any
/// case.
std::optional<DatasetInfo> present_copy(const DatasetStore& store, const StandardSet& set) {
    auto counts = set.counts;
    // An import may have used another edge direction, so edge counts are not compared.
    counts.stored_edges = counts.edges_between_nodes = std::nullopt;
    for (const auto& dataset : store.list().datasets) {
        if (lowercase(dataset.name) == lowercase(set.name) && !dataset.source.path.empty() &&
            count_differences(dataset, counts).empty()) {
            return dataset;
        }
    }
    return std::nullopt;
}

std::string address_of(const SetSource& source) {
    return without_credentials(source.url(source.files.front()));
}

std::vector<SetSource> sources_of(const StandardSet& set, const FetchOptions& options) {
    auto mirror = options.mirror.empty() ? environment("EDGEWISE_MIRROR") : options.mirror;
    if (mirror.empty()) return set.sources;
    if (!mirror.starts_with("http://") && !mirror.starts_with("https://")) {
        throw InputError(tr("The mirror '%1' is not an http:// or https:// address.",
                            without_credentials(mirror)),
                         tr("For a file on this machine, run 'edgewise data import FILE'."));
    }
    while (mirror.ends_with('/')) mirror.pop_back();
    auto sources = set.sources;
    for (auto& source : sources) source.folder_url = mirror;
    return sources;
}

/// Tries each source in turn, and returns the first whose files all arrive.
SetSource download_set(const StandardSet& set, const FetchOptions& options,
                       const DownloadFolder& folder, const Progress& progress) {
    const auto sources = sources_of(set, options);
    const auto import_bytes = set.dataset_bytes + set.unpacking_bytes;
    folder.remove_rejects();
    for (const auto& source : sources) {
        if (!folder.has_all_of(source)) continue;
        require_free_space(folder.path(), 0, import_bytes);
        return source;
    }
    const auto remaining = std::max<std::int64_t>(set.download_bytes - folder.bytes(), 0);
    require_free_space(folder.path(), remaining, import_bytes);

    auto transfer = options.download;
    transfer.spare_bytes = import_bytes;
    std::vector<std::string> failures;
    for (const auto& source : sources) {
        progress.notify(failures.empty()
                            ? tr("Fetching %1 (about %2) from %3.", set.name,
                                 readable_bytes(set.download_bytes),
                                 without_credentials(source.folder_url))
                            : tr("That failed. Trying %1 instead.", address_of(source)));
        try {
            for (const auto& file : source.files) {
                if (!folder.has(file))
                    download(source.url(file), folder.path() / file, transfer, progress);
            }
            return source;
        } catch (const NetworkError& error) {
            failures.emplace_back(error.what());
        }
    }
    const auto& archive = set.sources.back();
    throw Error(join(failures, " "),
                tr("Check the connection, --proxy and --mirror. Or download %1 elsewhere, then run "
                   "'edgewise data import %2 --name %3'.",
                   address_of(archive), archive.files.front(), set.name));
}

}  // namespace

DatasetInfo DatasetStore::fetch(const StandardSet& set, const FetchOptions& options,
                                const Progress& progress) const {
    if (auto present = present_copy(*this, set)) return *present;

    const DownloadFolder downloads(download_folder(set), progress);
    if (auto fetched_meanwhile = present_copy(*this, set)) return *fetched_meanwhile;
    if (contains(set.name)) {
        throw InputError(tr("Another dataset is already named '%1'.", set.name),
                         tr("Remove that dataset first, or use another workspace."));
    }
    const auto source = download_set(set, options, downloads, progress);

    ImportRequest request;
    request.path = downloads.path() / source.files.front();
    const auto verify = [&](DatasetInfo& imported) {
        const auto differences = count_differences(imported, set.counts);
        if (!differences.empty()) throw InputError(tr("It has %1.", join(differences, "; ")));
        // Record the URL, since the downloaded files are about to be deleted.
        imported.source.path = address_of(source);
    };
    DatasetInfo dataset;
    try {
        dataset = import(request, set.name, progress, verify);
    } catch (const limits::MemoryRefusal& error) {
        throw InputError(error.what(),
                         tr("The download is kept in %1. Fetch the set again with more memory, or "
                            "import those files on a larger machine.",
                            downloads.path()));
    } catch (const InputError& error) {
        // Only bad input is rejected. After other failures, such as a full disk, the files stay.
        throw Error(tr("The download of %1 is damaged, or is not the published set. %2", set.name,
                       error.what()),
                    tr("It has been moved to %1. Fetching again deletes it and starts afresh.",
                       downloads.reject(source)));
    }
    if (options.keep_archive) {
        progress.notify(tr("The download is kept in %1.", downloads.path()));
    } else {
        std::filesystem::remove_all(downloads.path());
    }
    return dataset;
}

DatasetInfo DatasetStore::fetched_on_first_use(const StandardSet& set,
                                               const Progress& progress) const {
    if (set.is_fetched_on_first_use() || present_copy(*this, set)) return fetch(set, {}, progress);
    throw InputError(
        tr("%1 is not in the workspace. It is a download of about %2, and the dataset "
           "takes another %3.",
           set.name, readable_bytes(set.download_bytes), readable_bytes(set.dataset_bytes)),
        tr("To go ahead, run 'edgewise data fetch %1'.", set.name));
}

}  // namespace edgewise
