#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/formats/npy.h"
#include "core/formats/zip_writer.h"

struct zip;

// NumPy's .npz format: a zip archive of .npy files.
namespace edgewise {

class NpzReader {
public:
    explicit NpzReader(const std::filesystem::path& path, Progress progress = {});

    const std::filesystem::path& path() const { return path_; }
    const std::vector<std::string>& keys() const { return keys_; }
    bool has(std::string_view key) const;

    Array array(const std::string& key, std::size_t most_dimensions = 2) const;

    /// Whether the member holds Python objects, which NumPy stores as a pickle.
    bool is_pickled(const std::string& key) const;
    std::string pickle_bytes(const std::string& key) const;

    /// How errors name a member.
    std::string name_of(const std::string& key) const;

private:
    struct Member;
    Member open(const std::string& key) const;

    std::filesystem::path path_;
    Progress progress_;
    std::shared_ptr<zip> archive_;
    std::vector<std::string> keys_;
};

/// Collects arrays, then writes them uncompressed. The file appears whole or not at all.
class NpzWriter {
public:
    using ChunkSource = ZipWriter::ChunkSource;

    void add_stream(const std::string& key, const ArrayLayout& layout, ChunkSource source);

    /// `data` must stay alive until `write`.
    void add_bytes(const std::string& key, const ArrayLayout& layout, std::string_view data) {
        add_stream(key, layout, [data] { return data; });
    }
    template <typename T>
    void add(const std::string& key, const Shape& shape, std::span<const T> values) {
        add_bytes(key, {numpy_type<T>(), shape}, bytes_of(values));
    }
    void add_texts(const std::string& key, std::span<const std::string> texts);

    void write(const std::filesystem::path& path, const Progress& progress = {}) const {
        archive_.write(path, progress);
    }

private:
    ZipWriter archive_;
};

}  // namespace edgewise
