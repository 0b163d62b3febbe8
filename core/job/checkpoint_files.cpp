#include "core/job/checkpoint_files.h"

#include <optional>

#include "core/job/position.h"

namespace edgewise {
namespace {

std::filesystem::path previous_of(std::filesystem::path file) {
    return file.replace_extension("previous.npz");
}

/// Makes a hard link, and does nothing on a file system that has none.
void try_hard_link(const std::filesystem::path& file, const std::filesystem::path& name) {
    std::error_code ignored;
    std::filesystem::remove(name, ignored);
    std::filesystem::create_hard_link(file, name, ignored);
}

std::optional<std::string> damage_found_by(const std::function<void()>& read) {
    try {
        read();
        return std::nullopt;
    } catch (const NewerCheckpoint&) {
        throw;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace

void keep_as_previous_checkpoint(const std::filesystem::path& file) {
    try_hard_link(file, previous_of(file));
}

void remove_previous_checkpoint(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::remove(previous_of(file), ignored);
}

Translatable repair_checkpoint(const std::filesystem::path& file,
                               const std::function<void(const std::filesystem::path&)>& check) {
    const auto damage = damage_found_by([&] { check(file); });
    if (!damage) return {};
    const auto previous = previous_of(file);
    if (!std::filesystem::exists(previous) || damage_found_by([&] { check(previous); }))
        throw InputError(*damage, tr("To train the run again from its start, delete %1.", file));
    try_hard_link(file, std::filesystem::path(file).replace_extension("damaged.npz"));
    std::filesystem::rename(previous, file);
    return tr("The last checkpoint is damaged, so the one before it is used. %1", *damage);
}

void refuse_newer_checkpoint(const std::filesystem::path& file) {
    if (std::filesystem::exists(file)) damage_found_by([&] { read_position(NpzReader(file)); });
}

}  // namespace edgewise
