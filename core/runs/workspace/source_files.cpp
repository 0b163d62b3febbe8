#include "core/runs/workspace/source_files.h"

#include <algorithm>
#include <set>

#include "core/data/library/recognize.h"

namespace edgewise {
namespace {

using Paths = std::set<std::filesystem::path>;

/// The file itself, or the archive that holds it. Empty for a folder, or if it has gone.
std::filesystem::path file_on_disk(std::filesystem::path path) {
    std::error_code error;
    while (path.has_relative_path() && !std::filesystem::exists(path, error))
        path = path.parent_path();
    return std::filesystem::is_regular_file(path, error) ? path : "";
}

Paths named_files(const ImportRequest& request) {
    Paths files{file_on_disk(request.path), file_on_disk(request.edges),
                file_on_disk(request.nodes)};
    for (const auto& table : request.tables) {
        if (table.kind != TableKind::Unused) files.insert(file_on_disk(table.file));
    }
    files.erase("");
    return files;
}

/// A stamp is "NAME SIZE TIME;" for each file or, if there are very many, a hash.
bool lists_names(const std::string& stamp) {
    return stamp.ends_with(';');
}

bool is_listed(const std::filesystem::path& file, const std::string& stamp) {
    return (";" + stamp).find(";" + file.filename().string() + " ") != std::string::npos;
}

std::optional<GraphSource> recognized(const ImportRequest& request) {
    // Skip archives: looking inside may unpack gigabytes, and the archive itself is already listed.
    if (request.path.empty() ||
        lowercase(file_on_disk(request.path).extension().string()) == ".zip")
        return std::nullopt;
    try {
        return recognize(request);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Tables that the import does not read, such as predictions saved beside its input.
Paths unused_tables(const GraphSource& source) {
    Paths unused;
    if (source.tables.empty()) return unused;
    const auto plan = plan_tables(source.tables, source.request, {});
    for (const auto& table : plan.tables) unused.insert(table.file.path());
    for (const auto& table : plan.tables) {
        if (table.kind != TableKind::Unused) unused.erase(table.file.path());
    }
    return unused;
}

}  // namespace

bool reads_file(const ImportRequest& request, const std::string& stamp,
                const std::function<bool(const std::filesystem::path&)>& matches) {
    if (std::ranges::any_of(named_files(request), matches)) return true;
    Paths files;
    const auto source = recognized(request);
    if (source) {
        for (const auto& file : source->files()) files.insert(file_on_disk(file.path()));
    }
    if (lists_names(stamp)) {
        // A file added since the import may have changed the format that the folder is recognised
        // as.
        std::error_code no_folder;
        for (const auto& entry : std::filesystem::directory_iterator(request.path, no_folder))
            files.insert(entry.path());
        std::erase_if(files, [&](const auto& file) { return !is_listed(file, stamp); });
    }
    std::erase_if(files, [&](const auto& file) { return file.empty() || !matches(file); });
    if (files.empty() || !source) return !files.empty();
    return !std::ranges::includes(unused_tables(*source), files);
}

}  // namespace edgewise
