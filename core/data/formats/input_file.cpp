#include "core/data/formats/input_file.h"

#include <algorithm>
#include <set>

#include "core/base/mapped_file.h"
#include "core/base/temporary_file.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/tar_archive.h"

namespace edgewise {
namespace {

std::filesystem::file_type type_on_disk(const std::filesystem::path& path) {
    std::error_code counts_as_missing;
    return std::filesystem::status(path, counts_as_missing).type();
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path, std::filesystem::path scratch)
    : path_(path), scratch_(std::move(scratch)), on_disk_(path) {
    if (type_on_disk(path) != std::filesystem::file_type::not_found) return;
    if (!path.has_filename() || !path.has_parent_path()) return;
    const InputFile parent(path.parent_path(), scratch_);
    if (parent.archive_ || parent.is_archive()) *this = parent.child(path.filename());
}

std::string InputFile::name() const {
    const bool gzipped = lowercase(path_.extension().string()) == ".gz";
    return gzipped ? path_.stem() : path_.filename();
}

std::string InputFile::stem() const {
    return lowercase(std::filesystem::path(name()).stem().string());
}

std::string InputFile::extension() const {
    return lowercase(std::filesystem::path(name()).extension().string());
}

bool InputFile::is_file() const {
    if (archive_) return archive_->members().contains(member_);
    return type_on_disk(path_) == std::filesystem::file_type::regular;
}

bool InputFile::is_tar() const {
    return is_one_of(extension(), {".tar", ".tgz"}) ||
           (stem().ends_with(".tar") && is_one_of(extension(), {".bz2", ".xz", ".zst"}));
}

bool InputFile::is_archive() const {
    return (extension() == ".zip" || is_tar()) && is_file();
}

bool InputFile::is_folder() const {
    if (is_archive()) return true;
    if (!archive_) return type_on_disk(path_) == std::filesystem::file_type::directory;
    const auto first = archive_->members().lower_bound(member_ + "/");
    return member_.empty() ||
           (first != archive_->members().end() && first->first.starts_with(member_ + "/"));
}

const InputFile& InputFile::as_folder() const {
    if (!is_archive()) return *this;
    if (!opened_) {
        auto top = std::make_shared<InputFile>(*this);
        if (is_tar()) {
            check_archive_depth();
            top->archive_ =
                std::make_shared<TarArchive>(archive_ ? open_seekable() : open_ordinary_file(path_),
                                             path_, most_unpacked_bytes(), scratch_);
        } else {
            top->archive_ = std::make_shared<ZipArchive>(open_archive());
        }
        top->member_.clear();
        ++top->archive_depth_;
        opened_ = std::move(top);
    }
    return *opened_;
}

InputFile InputFile::child(const std::string& name) const {
    auto child = as_folder();
    child.path_ /= name;
    if (child.archive_) {
        child.member_ += child.member_.empty() ? name : "/" + name;
    } else {
        child.on_disk_ = child.path_;
    }
    return child;
}

InputFile InputFile::operator/(const std::string& name) const {
    auto plain = child(name);
    if (plain.is_file() || plain.is_folder()) return plain;
    auto gzipped = child(name + ".gz");
    return gzipped.is_file() ? gzipped : plain;
}

std::vector<InputFile> InputFile::children() const {
    std::set<std::string> names;
    if (const auto& folder = as_folder(); folder.archive_) {
        const auto prefix = folder.member_.empty() ? "" : folder.member_ + "/";
        const auto& members = folder.archive_->members();
        for (auto at = members.lower_bound(prefix);
             at != members.end() && at->first.starts_with(prefix); ++at) {
            const auto rest = std::string_view(at->first).substr(prefix.size());
            names.emplace(rest.substr(0, rest.find('/')));
        }
    } else {
        std::error_code error;
        const std::filesystem::directory_iterator entries(path_, error);
        if (error) throw InputError(tr("Cannot open %1: %2.", path_, error.message()));
        for (const auto& entry : entries) names.insert(entry.path().filename());
    }
    std::vector<InputFile> found;
    for (const auto& name : names) {
        // Office keeps "~$name" beside a file that it has open.
        if (!name.starts_with('.') && !name.starts_with("~$") && name != "__MACOSX")
            found.push_back(child(name));
    }
    return found;
}

std::int64_t InputFile::most_unpacked_bytes() const {
    std::error_code error;
    const auto size = std::filesystem::file_size(on_disk_, error);
    return limits::unpacked_bytes_for(error ? 0 : static_cast<std::int64_t>(size));
}

std::unique_ptr<ByteStream> InputFile::open() const {
    if (archive_ && !is_file()) throw InputError(tr("Cannot open %1: no such file.", path_));
    auto stored =
        archive_ ? archive_->open(archive_->members().at(member_), path_) : open_file_stream(path_);
    return without_gzip(std::move(stored), path_, most_unpacked_bytes());
}

std::string InputFile::peek(std::size_t bytes) const {
    std::string start(bytes, '\0');
    start.resize(open()->read(start.data(), bytes));
    return start;
}

std::int64_t InputFile::stored_bytes() const {
    return archive_ ? archive_->members().at(member_).bytes
                    : static_cast<std::int64_t>(std::filesystem::file_size(path_));
}

std::int64_t InputFile::unpacked_bytes(const Progress& progress) const {
    if (name() == path_.filename() && is_file()) return stored_bytes();
    std::int64_t bytes = 0;
    pass_over([&](std::string_view block) { bytes += std::ssize(block); }, progress);
    return bytes;
}

void InputFile::check_archive_depth() const {
    if (archive_depth_ > limits::archives_in_archives) {
        throw InputError(
            tr("%1 lies inside more than %2 archives.", path_, limits::archives_in_archives),
            tr("Unpack the outer ones first."));
    }
}

ZipArchive InputFile::open_archive(const Progress& progress) const {
    check_archive_depth();
    return {open_seekable(progress), path_, most_unpacked_bytes()};
}

FileDescriptor InputFile::open_seekable(const Progress& progress) const {
    if (!archive_ && name() == path_.filename()) return open_ordinary_file(path_);
    TemporaryFile copy(scratch_);
    pass_over([&](std::string_view block) { copy.append(block); }, progress);
    return std::move(copy).release();
}

void InputFile::pass_over(const std::function<void(std::string_view)>& visit,
                          const Progress& progress) const {
    const auto stream = open();
    std::string block(std::size_t{1} << 18U, '\0');
    while (const auto size = stream->read(block.data(), block.size())) {
        progress.update(tr("Unpacking %1", name()), stream->fraction_read());
        visit(std::string_view(block).substr(0, size));
    }
}

std::string InputFile::stamp() const {
    std::error_code missing;
    auto time = std::filesystem::last_write_time(on_disk_, missing);
    if (missing) return {};
    const bool is_directory = type_on_disk(on_disk_) == std::filesystem::file_type::directory;
    auto size = is_directory ? 0 : std::filesystem::file_size(on_disk_, missing);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(on_disk_, missing)) {
        size += entry.is_regular_file(missing) ? entry.file_size(missing) : 0;
        time = std::max(time, entry.last_write_time(missing));
    }
    return substitute("%1 %2 %3;", {on_disk_.filename(), to_text(size),
                                    to_text(time.time_since_epoch().count())});
}

}  // namespace edgewise
