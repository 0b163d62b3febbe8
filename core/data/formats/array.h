#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace edgewise {

using Shape = std::vector<std::int64_t>;

/// As NumPy prints it: "(2, 3)" or "(5,)".
std::string shape_text(const Shape& shape);

/// NumPy has no bfloat16, so this type string is Edgewise's own.
inline constexpr const char* bfloat16_type = "<E2";

/// The element type and layout of a NumPy array.
struct ArrayLayout {
    /// NumPy's type string, such as "<f4", "|b1" or "<U12".
    std::string type;
    Shape shape;
    bool column_major = false;

    char kind() const { return type.size() > 1 ? type[1] : '?'; }
    /// Zero for a type that Edgewise cannot read.
    std::int64_t item_bytes() const;
    /// Both return -1 if the shape has a negative size or overflows.
    std::int64_t count() const;
    std::int64_t bytes() const;
};

template <typename T>
std::string numpy_type() {
    const char* integer_kind = std::is_signed_v<T> ? "i" : "u";
    const char* kind = std::is_floating_point_v<T> ? "f" : integer_kind;
    return (sizeof(T) == 1 ? "|" : "<") + (kind + std::to_string(sizeof(T)));
}

/// An array that is decoded as it is read, so its stored form is never whole in memory.
/// It can be read once.
class Array {
public:
    /// Fills the whole buffer with the next bytes, or throws.
    using ByteSource = std::function<void(char* buffer, std::size_t size)>;

    /// A good number to read at a time.
    static constexpr std::int64_t chunk_elements = 1 << 16;

    /// `name` identifies the array in error messages.
    Array(std::string name, ArrayLayout layout, ByteSource source, std::int64_t stored_bytes,
          std::size_t most_dimensions = 2);
    /// `bytes` must outlive the array.
    Array(std::string name, ArrayLayout layout, std::string_view bytes);

    const std::string& name() const { return name_; }
    const ArrayLayout& layout() const { return layout_; }
    const Shape& shape() const { return layout_.shape; }

    /// The elements in row-major order. Throws if T is an integer that cannot hold one exactly.
    template <typename T>
    std::vector<T> read();

    /// The next `count` elements, in the order in which they are stored.
    template <typename T>
    std::vector<T> read_next(std::int64_t count);

    /// The next bytes, undecoded.
    void read_stored(char* buffer, std::size_t size) { source_(buffer, size); }

    /// Text or integer elements, as UTF-8.
    std::vector<std::string> read_texts();

    /// Throws an error saying that the array should have the `expected` shape.
    [[noreturn]] void reject_shape(const std::string& expected) const;

private:
    template <typename Stored, typename T>
    void decode_into(std::vector<T>& values, std::size_t count);

    std::string name_;
    ArrayLayout layout_;
    ByteSource source_;
    std::int64_t position_ = 0;
};

}  // namespace edgewise
