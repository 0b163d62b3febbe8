#pragma once

#include <filesystem>
#include <string>

#include "core/base/progress.h"
#include "core/data/formats/npy.h"
#include "core/data/formats/zip_writer.h"

// NumPy's .npz format: a zip archive of .npy files.
namespace edgewise {

class NpzReader : public ArraySet {
public:
    explicit NpzReader(const InputFile& file, const Progress& progress = {});
    explicit NpzReader(const std::filesystem::path& path) : NpzReader(InputFile(path)) {}
};

/// Collects arrays, then writes them uncompressed. The file is written atomically.
class NpzWriter {
public:
    using ChunkSource = ZipWriter::ChunkSource;

    void add_stream(const std::string& key, const ArrayLayout& layout, ChunkSource source);

    /// `values` must stay alive until `write`.
    template <typename T>
    void add(const std::string& key, const Shape& shape, std::span<const T> values) {
        add_stream(key, {numpy_type<T>(), shape}, [values] { return bytes_of(values); });
    }
    void add_texts(const std::string& key, std::span<const std::string> texts);

    void write(const std::filesystem::path& path, const Progress& progress = {}) const {
        archive_.write(path, progress);
    }

private:
    ZipWriter archive_;
};

}  // namespace edgewise
