#include "core/data/library/dataset_store.h"

#include <algorithm>
#include <set>

#include "core/base/atomic_file.h"
#include "core/base/lock_file.h"
#include "core/data/library/recognize.h"
#include "core/data/store/dataset.h"
#include "core/data/store/partition_folder.h"
#include "core/data/tables/file_kinds.h"

namespace edgewise {
namespace {

constexpr std::size_t longest_name = 200;

bool is_valid_name(std::string_view name) {
    return !name.empty() && name.size() <= longest_name && !name.starts_with('.') &&
           std::ranges::none_of(name,
                                [](unsigned char letter) { return letter == '/' || letter < ' '; });
}

/// Only one process may write at a time. On taking the lock, it removes what killed writers left.
LockFile lock_for_writing(const std::filesystem::path& root, const Progress& progress) {
    std::filesystem::create_directories(root);
    LockFile lock(root / ".lock");
    lock.acquire(0, tr("Waiting for another import"), progress);
    remove_partial_files(root);
    return lock;
}

/// The files that identify an import. Choices about tables inside the imported folder do not count.
std::set<std::filesystem::path> files_named_in(const ImportRequest& request) {
    std::set<std::filesystem::path> files{{}, request.path, request.edges, request.nodes};
    for (const auto& table : request.tables) {
        if (!table.file.string().starts_with((request.path / "").string()))
            files.insert(table.file);
    }
    return files;
}

/// Whether the dataset was imported from `path`, or from a file under it.
bool comes_from(const DatasetInfo& dataset, const std::filesystem::path& path) {
    return (dataset.source.path / "").string().starts_with((path / "").string());
}

/// A folder of results or partitions may have the same name as a dataset, without being a graph.
bool looks_like_a_graph(const ImportRequest& request) {
    try {
        const auto source = recognize(request);
        if (source.graph) return !is_partition_folder(InputFile(request.path));
        return std::ranges::any_of(plan_tables(source.tables, source.request, {}).tables,
                                   &PlannedTable::has_edges);
    } catch (const InputError&) {
        return false;
    }
}

/// Whether importing the dataset's files for the chosen task would read them in another way.
bool was_read_for_other_task(const DatasetInfo& dataset, const ImportRequest& choices) {
    using enum TargetKind;
    const auto own = dataset.target_kind();
    const auto wanted = choices.targets.value_or(own);
    const bool was_for_links = dataset.source.targets == Links;
    if (choices.targets && dataset.source.findings.differs_for_links &&
        (wanted == Links) != was_for_links)
        return true;
    // The other table may have a column of labels that was not needed.
    if (wanted == Edges && own == Nodes) return true;
    if (wanted == Nodes && own == Edges)
        return dataset.source.targets == Edges && dataset.source.label_column.empty();
    return wanted == own &&
           choices.label_kind.value_or(dataset.label_kind()) != dataset.label_kind();
}

InputError no_such_dataset(const DatasetStore& store, const std::string& message) {
    std::vector<std::string> names;
    for (const auto& dataset : store.list().datasets) names.push_back(dataset.name);
    return InputError(message, names.empty() ? tr("The workspace has no datasets yet.")
                                             : tr("The workspace has: %1.", join(names)));
}

void take_split_choices(const ImportRequest& choices, ImportRequest& request) {
    if (choices.folds > 0 || choices.shares)
        std::tie(request.folds, request.shares) = std::tie(choices.folds, choices.shares);
    if (choices.split_by.empty() || choices.split_by == request.split_by) return;
    request.split_by = choices.split_by;
    request.findings = {};
    if (choices.targets) request.targets = choices.targets;
}

}  // namespace

bool DatasetStore::contains(const std::string& name) const {
    return is_valid_name(name) && std::filesystem::is_directory(folder(name));
}

DatasetInfo DatasetStore::info(const std::string& name) const {
    if (!contains(name)) throw no_such_dataset(*this, tr("There is no dataset '%1'.", name));
    return read_manifest(folder(name));
}

DatasetStore::Listing DatasetStore::list() const {
    Listing listing;
    std::error_code no_folder_yet;
    for (const auto& entry : std::filesystem::directory_iterator(root_, no_folder_yet)) {
        if (!contains(entry.path().filename())) continue;
        try {
            listing.datasets.push_back(read_manifest(entry.path()));
        } catch (const InputError& error) {
            listing.problems.push_back(describe(error));
        }
    }
    std::ranges::sort(listing.datasets, {}, &DatasetInfo::name);
    return listing;
}

DatasetInfo DatasetStore::resolve(const std::string& name_or_path, const Progress& progress,
                                  const std::optional<ImportRequest>& earlier) const {
    try {
        return find_or_import(name_or_path, progress, earlier);
    } catch (const InputError& error) {
        std::error_code unreadable;
        if (error.remedy().find(" --") == std::string::npos ||
            !std::filesystem::exists(name_or_path, unreadable))
            throw;
        throw InputError(error.what(), error.remedy() + " " +
                                           tr("Run '%1' with those flags first. Later commands on "
                                              "this path reuse its choices.",
                                              shell_command(std::vector<std::string>{
                                                  "edgewise", "data", "import", name_or_path})));
    }
}

DatasetInfo DatasetStore::resolve_with(const ImportRequest& choices,
                                       const Progress& progress) const {
    ImportRequest plain;
    plain.path = choices.path;
    if (choices == plain) return find_or_import(choices.path, progress, {});
    plain.label_kind = choices.label_kind;
    plain.targets = choices.targets;
    plain.folds = choices.folds;
    plain.split_by = choices.split_by;
    plain.shares = choices.shares;
    if (choices == plain && is_known(choices.path)) {
        // The other choices of the earlier import, such as the label column, still hold.
        auto known = find_or_import(choices.path, progress, {});
        const bool has_split =
            (choices.folds == 0 || choices.folds == known.source.folds) &&
            (!choices.shares || choices.shares == known.source.shares) &&
            (choices.split_by.empty() || choices.split_by == known.source.split_by);
        const bool has_kind = !was_read_for_other_task(known, choices);
        if (has_split && (has_kind || known.source.path.empty())) return known;
        if (std::error_code error;
            !has_split && !std::filesystem::exists(known.source.path, error)) {
            throw InputError(
                tr("Splits are made on import, and '%1' has no files to import.", known.name),
                tr("Write it to a file with 'edgewise data export', and train on that."));
        }
        take_split_choices(choices, known.source);
        if (!has_kind) {
            known.source.label_kind = choices.label_kind;
            if (choices.targets == TargetKind::Edges && !known.pairs.are_labelled)
                known.source.label_column.clear();
            known.source.targets = choices.targets;
            known.source.findings = {};
        }
        return import_unless_imported(known.source, progress);
    }
    if (std::error_code error;
        contains(choices.path) && !std::filesystem::exists(choices.path, error)) {
        throw InputError(
            tr("'%1' is a dataset that has been imported already.", choices.path),
            tr("To use import flags, give the path to its files instead of its name."));
    }
    return import_unless_imported(choices, progress);
}

bool DatasetStore::is_known(const std::string& name_or_path) const {
    std::error_code error;
    const auto path = std::filesystem::canonical(name_or_path, error);
    return error || std::ranges::any_of(list().datasets, [&](const DatasetInfo& dataset) {
               return dataset.source.path == path;
           });
}

DatasetInfo DatasetStore::import_unless_imported(const ImportRequest& choices,
                                                 const Progress& progress) const {
    auto source = recognize(choices, root_);
    for (const auto& dataset : list().datasets) {
        // A task that the user named matches the same task when it was inferred.
        auto wanted = source.request;
        const bool has_those_targets =
            wanted.targets == TargetKind::Links ||
            wanted.targets.value_or(dataset.target_kind()) == dataset.target_kind();
        if (has_those_targets && !was_read_for_other_task(dataset, wanted)) {
            wanted.label_kind = dataset.source.label_kind;
            wanted.targets = dataset.source.targets;
        }
        if (dataset.source.has_choices_of(wanted)) return refreshed(dataset, progress);
    }
    const auto name = name_for({}, source.suggested_name, [](const DatasetInfo&) { return false; });
    return import_source(std::move(source), name, progress);
}

DatasetInfo DatasetStore::find_or_import(const std::string& name_or_path, const Progress& progress,
                                         const std::optional<ImportRequest>& earlier) const {
    std::error_code error;
    ImportRequest request;
    request.path = std::filesystem::canonical(name_or_path, error);
    if (contains(name_or_path)) {
        // The folder "cora" is imported as the dataset "cora", so the name may be a path that
        // changed.
        auto named = info(name_or_path);
        if (!error && comes_from(named, request.path)) return refreshed(named, progress);
        if (error || !looks_like_a_graph(request)) return named;
        progress.notify(tr("Using %1, not the workspace's dataset '%2', which came from elsewhere.",
                           request.path, name_or_path));
    }
    if (error) {
        if (const auto* set = find_standard_set(name_or_path))
            return fetched_on_first_use(*set, progress);
        throw no_such_dataset(*this, tr("There is no dataset, file or folder '%1'.", name_or_path));
    }
    // An earlier import's choices, such as the label column, still hold.
    auto known = list().datasets;
    std::erase_if(known, [&](const auto& dataset) { return dataset.source.path != request.path; });
    if (known.empty())
        return import(earlier ? with_choices_of(*earlier, request.path) : request, {}, progress);
    const auto lacks_pairs = [](const DatasetInfo& dataset) { return dataset.pairs.count == 0; };
    if (earlier && earlier->targets == TargetKind::Edges && std::erase_if(known, lacks_pairs) > 0 &&
        known.empty())
        return import_unless_imported(with_choices_of(*earlier, request.path), progress);
    // Without its times, a target would see the future.
    if (earlier && !earlier->split_by.empty() &&
        std::erase_if(known, [](const auto& each) { return each.source.split_by.empty(); }) > 0 &&
        known.empty())
        return import_unless_imported(with_choices_of(*earlier, request.path), progress);
    if (earlier && earlier->path == request.path) {
        request = *earlier;
        request.expected_features.clear();
    }
    const auto same = std::ranges::find_if(
        known, [&](const DatasetInfo& dataset) { return dataset.source.has_choices_of(request); });
    const auto& chosen = same != known.end() ? *same : known.front();
    if (known.size() > 1) {
        progress.notify(tr("%1 has been imported in several ways. Using the dataset '%2'.",
                           request.path, chosen.name));
    }
    return refreshed(chosen, progress);
}

DatasetInfo DatasetStore::refreshed(const DatasetInfo& dataset, const Progress& progress) const {
    auto source = recognize_again(dataset.source, dataset.source_stamp, root_);
    // An unlabelled dataset picks up new files, such as labels, but not a table of predicted links.
    if (!dataset.has_labels() && !std::ranges::all_of(source.added, holds_scored_links))
        source = recognize(dataset.source, root_);
    for (const auto& file : source.added) {
        if (!kind_by_name(file) || holds_scored_links(file)) continue;
        progress.notify(tr("%1 is not part of the dataset '%2'. To include it, run '%3'.",
                           file.name(), dataset.name,
                           shell_command(import_command(dataset.source, dataset.name))));
    }
    if (source.is_unchanged_since(dataset.source_stamp)) return dataset;
    return import_source(std::move(source), dataset.name, progress);
}

std::string DatasetStore::name_for(
    const std::string& requested, const std::string& suggested,
    const std::function<bool(const DatasetInfo&)>& has_same_origin) const {
    const auto is_usable = [&](const std::string& name) {
        return !contains(name) || has_same_origin(info(name));
    };
    if (requested.empty()) {
        const std::string stem = is_valid_name(suggested) ? suggested : "graph";
        auto name = stem;
        for (int copy = 2; !is_usable(name); ++copy) name = stem + "-" + to_text(copy);
        return name;
    }
    if (!is_valid_name(requested)) {
        throw InputError(
            tr("'%1' cannot be a dataset's name.", requested),
            tr("A name has no slash, does not start with a dot, and is at most %1 bytes long.",
               longest_name));
    }
    if (!is_usable(requested)) {
        throw InputError(tr("Another dataset is already named '%1'.", requested),
                         tr("Choose another name, or remove that dataset first."));
    }
    return requested;
}

DatasetInfo DatasetStore::import(const ImportRequest& request, const std::string& name,
                                 const Progress& progress, const DatasetCheck& check) const {
    return import_source(recognize(request, root_), name, progress, check);
}

DatasetInfo DatasetStore::import_source(GraphSource source, const std::string& name,
                                        const Progress& progress, const DatasetCheck& check) const {
    // Taken before reading, so that a file that changes during the import is noticed next time.
    const auto stamp = source.stamp();
    const auto lock = lock_for_writing(root_, progress);
    const auto chosen = name_for(name, source.suggested_name, [&](const DatasetInfo& present) {
        return files_named_in(present.source) == files_named_in(source.request);
    });
    auto graph = source.read(progress);
    return write_dataset(folder(chosen), std::move(graph), source.request, stamp, progress, check);
}

DatasetInfo DatasetStore::generate(const GraphShape& shape, std::int64_t seed,
                                   const std::string& name, const Progress& progress) const {
    const auto recipe =
        join(std::vector<std::int64_t>{shape.nodes, shape.edges, shape.features, shape.classes,
                                       shape.multi_label ? 1 : 0, seed}) +
        ", " + shape.name;
    const auto make = [&] {
        auto graph = generate_graph(shape, seed, progress);
        graph.notes.push_back(tr("Generated in the shape '%1', with seed %2.", shape.name, seed));
        return graph;
    };
    return generated(recipe, name, "generated-" + shape.name, make, progress);
}

DatasetInfo DatasetStore::generate(const ShapeSet& set, std::int64_t seed, const std::string& name,
                                   const Progress& progress) const {
    const auto recipe = join(std::vector{set.shapes, set.points, seed}) + ", shapes";
    const auto make = [&] {
        auto graph = generate_shapes(set, seed, progress);
        graph.notes.push_back(tr("Generated with seed %1.", seed));
        return graph;
    };
    return generated(recipe, name, "generated-shapes", make, progress);
}

DatasetInfo DatasetStore::generated(const std::string& recipe, const std::string& requested,
                                    const std::string& suggested,
                                    const std::function<RawGraph()>& make,
                                    const Progress& progress) const {
    const auto lock = lock_for_writing(root_, progress);
    const auto chosen = name_for(requested, suggested, [&](const DatasetInfo& present) {
        return present.source_stamp == recipe;
    });
    if (contains(chosen)) return info(chosen);
    return write_dataset(folder(chosen), make(), {}, recipe, progress);
}

void DatasetStore::remove(const std::string& name) const {
    if (!contains(name)) throw no_such_dataset(*this, tr("There is no dataset '%1'.", name));
    const auto lock = lock_for_writing(root_, {});
    remove_folder(folder(name));
}

}  // namespace edgewise
