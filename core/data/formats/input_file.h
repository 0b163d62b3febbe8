#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/data/formats/zip_archive.h"

namespace edgewise {

/// A file or folder to read, possibly compressed or inside an archive. A zip or tar archive acts as
/// a folder, as in `arxiv.zip/raw/edge.csv.gz`. Gzip is decompressed transparently.
class InputFile {
public:
    /// Temporary files go in `scratch`.
    InputFile(const std::filesystem::path& path, std::filesystem::path scratch = {});

    const std::filesystem::path& path() const { return path_; }
    const std::filesystem::path& scratch() const { return scratch_; }
    /// The file's name without any ".gz". `stem` and `extension` are its parts, in lower case.
    std::string name() const;
    std::string stem() const;
    std::string extension() const;

    bool is_file() const;
    bool is_folder() const;
    /// Going by its name, which may end in .tar, .tgz, .tar.gz, .tar.bz2, .tar.xz or .tar.zst.
    bool is_tar() const;
    /// In order of name, without hidden files and `__MACOSX`.
    std::vector<InputFile> children() const;
    /// Falls back to `name` plus ".gz" if only that file exists. The result need not exist.
    InputFile operator/(const std::string& name) const;

    std::unique_ptr<ByteStream> open() const;
    /// The first bytes, unpacked.
    std::string peek(std::size_t bytes) const;
    std::string read_all() const { return read_to_end(*open(), path_); }
    /// For gzip, this takes a pass over the file.
    std::int64_t unpacked_bytes(const Progress& progress = {}) const;
    /// Its size before any gzip is undone.
    std::int64_t stored_bytes() const;
    std::int64_t most_unpacked_bytes() const;
    /// For formats that need random access. Compressed data is first unpacked to a temporary file.
    FileDescriptor open_seekable(const Progress& progress = {}) const;
    /// For formats that are zip archives with another extension, such as .npz.
    ZipArchive open_archive(const Progress& progress = {}) const;

    /// The name, size and modification time of this file on disk, or of the archive that holds it.
    /// A folder has the total size and the latest time of all that it holds.
    std::string stamp() const;

private:
    bool is_archive() const;
    /// The root folder of the archive if this is one, and otherwise `*this`.
    const InputFile& as_folder() const;
    void pass_over(const std::function<void(std::string_view)>& visit,
                   const Progress& progress) const;
    InputFile child(const std::string& name) const;
    void check_archive_depth() const;

    std::filesystem::path path_;
    std::filesystem::path scratch_;
    std::filesystem::path on_disk_;
    /// The archive that holds this file, if any, and the file's path within it.
    std::shared_ptr<const Archive> archive_;
    std::string member_;
    int archive_depth_ = 0;
    mutable std::shared_ptr<const InputFile> opened_;
};

}  // namespace edgewise
