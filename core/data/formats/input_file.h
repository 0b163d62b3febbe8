#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/data/formats/zip_archive.h"

namespace edgewise {

/// A file or folder to read, wherever it is packed. A `.zip` archive is a folder, so a path may
/// lead through one, as `arxiv.zip/raw/edge.csv.gz` does. Gzip is undone on the way.
class InputFile {
public:
    /// Temporary files go in `scratch`.
    InputFile(const std::filesystem::path& path, std::filesystem::path scratch = {});

    const std::filesystem::path& path() const { return path_; }
    const std::filesystem::path& scratch() const { return scratch_; }
    /// The file's name less any ".gz". The other two are its parts, in lower case.
    std::string name() const;
    std::string stem() const;
    std::string extension() const;

    bool is_file() const;
    bool is_folder() const;
    /// In order of name, without hidden files and `__MACOSX`.
    std::vector<InputFile> children() const;
    /// Finds the file with ".gz" added, too. The result need not exist.
    InputFile operator/(const std::string& name) const;

    std::unique_ptr<ByteStream> open() const;
    /// The first bytes, unpacked.
    std::string peek(std::size_t bytes) const;
    std::string read_all() const { return read_to_end(*open(), path_); }
    /// For gzip, this takes a pass over the file.
    std::int64_t unpacked_bytes(const Progress& progress = {}) const;
    std::int64_t most_unpacked_bytes() const;
    /// For formats that are not read from start to end. What is packed goes to a temporary file.
    FileDescriptor open_seekable(const Progress& progress = {}) const;
    /// For the formats that are zip archives under another name.
    ZipArchive open_archive(const Progress& progress = {}) const;

    /// The name, size and time of the file on disk that is or holds this one.
    std::string stamp() const;

private:
    bool is_zip() const;
    /// What this names, as a folder: itself, or the top of the archive that it is.
    const InputFile& as_folder() const;
    void pass_over(const std::function<void(std::string_view)>& visit,
                   const Progress& progress) const;
    InputFile child(const std::string& name) const;

    std::filesystem::path path_;
    std::filesystem::path scratch_;
    std::filesystem::path on_disk_;
    /// The archive that holds this, if any, and this one's path in it.
    std::shared_ptr<const ZipArchive> archive_;
    std::string member_;
    int archive_depth_ = 0;
    mutable std::shared_ptr<const InputFile> opened_;
};

}  // namespace edgewise
