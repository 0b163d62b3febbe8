#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/base/atomic_file.h"
#include "core/base/mapped_file.h"
#include "core/data/formats/array_set.h"

// NumPy's .npy format, versions 1 to 3.
namespace edgewise {

/// Reads the header of a file that is `file_bytes` long.
OpenedArray open_npy(Array::ByteSource source, const std::string& name, std::int64_t file_bytes);

/// Adds a .npy file to the set.
void add_npy(ArraySet& arrays, const std::string& key, const InputFile& file,
             const Progress& progress = {});

/// The header's length is a multiple of 64, so mapped elements are aligned.
std::string npy_header(const ArrayLayout& layout);

/// Writes an array of at most two dimensions, whose shape need not be known until `commit`. The
/// file is written atomically.
class NpyWriter {
public:
    explicit NpyWriter(const std::filesystem::path& path);

    void append(std::string_view data);
    void commit(const ArrayLayout& layout);

private:
    AtomicFile file_;
    std::string pending_;
};

void write_npy(const std::filesystem::path& path, const ArrayLayout& layout, std::string_view data);

/// Texts as an array of fixed-width UTF-32, which NumPy loads without pickle.
struct TextArray {
    explicit TextArray(std::span<const std::string> texts);

    ArrayLayout layout;
    std::string data;
};

class MappedNpy {
public:
    explicit MappedNpy(const std::filesystem::path& path);

    const ArrayLayout& layout() const { return layout_; }
    std::string_view data() const { return data_; }
    Array array() const { return {name_, layout_, data_}; }

    /// The mapped elements, without a copy. Throws unless there are `count` row-major values of T.
    template <typename T>
    std::span<const T> view(std::int64_t count) const {
        expect(numpy_type<T>(), count);
        return {reinterpret_cast<const T*>(data_.data()), static_cast<std::size_t>(count)};
    }

private:
    void expect(const std::string& type, std::int64_t count) const;

    std::string name_;
    MappedFile file_;
    std::string_view data_;
    ArrayLayout layout_;
};

}  // namespace edgewise
