#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/base/atomic_file.h"
#include "core/base/mapped_file.h"
#include "core/formats/array.h"

// NumPy's .npy format, versions 1 to 3.
namespace edgewise {

/// Reads the header, leaving `source` at the first element.
ArrayLayout read_npy_header(const Array::ByteSource& source, const std::string& name);

/// The header's length is a multiple of 64, so mapped elements are aligned.
std::string npy_header(const ArrayLayout& layout);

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

    /// The elements in place. Anything but `count` row-major elements of type T is an error.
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
