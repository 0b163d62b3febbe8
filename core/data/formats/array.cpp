#include "core/data/formats/array.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/base/error.h"
#include "core/base/half.h"
#include "core/base/huge_pages.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

static_assert(std::endian::native == std::endian::little, "Datasets are mapped as little-endian");

struct BrainFloat {
    std::uint16_t bits;
};

template <typename Stored>
Stored widened(Stored value) {
    return value;
}

float widened(BrainFloat number) {
    return std::bit_cast<float>(std::uint32_t{number.bits} << 16U);
}

float widened(Half half) {
    return float(half);
}

template <typename T, typename Value>
bool fits_exactly(Value value) {
    if constexpr (std::is_floating_point_v<T>) {
        return true;
    } else if constexpr (std::is_floating_point_v<Value>) {
        return value == std::floor(value) && std::abs(value) < 0x1p62 &&
               std::in_range<T>(static_cast<std::int64_t>(value));
    } else {
        return std::in_range<T>(value);
    }
}

template <typename T>
std::vector<T> to_row_major(const std::vector<T>& values, std::int64_t rows, std::int64_t columns) {
    std::vector<T> transposed(values.size());
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t column = 0; column < columns; ++column) {
            transposed[row * columns + column] = values[column * rows + row];
        }
    }
    return transposed;
}

void swap_byte_order(char* bytes, std::size_t size, std::size_t unit) {
    for (std::size_t at = 0; at < size; at += unit) std::reverse(bytes + at, bytes + at + unit);
}

}  // namespace

std::string shape_text(const Shape& shape) {
    return "(" + join(shape) + (shape.size() == 1 ? ",)" : ")");
}

std::int64_t ArrayLayout::item_bytes() const {
    if (type.size() < 3) return 0;
    const std::string_view code = std::string_view(type).substr(1);
    const auto size =
        std::clamp<std::int64_t>(parse_integer(code.substr(1)).value_or(0), 0, 1 << 24);
    if (kind() == 'U') return 4 * size;
    const bool known = kind() == 'S' || is_one_of(code, {"b1", "i1", "i2", "i4", "i8", "u1", "u2",
                                                         "u4", "u8", "f2", "f4", "f8", "E2"});
    return known ? size : 0;
}

std::int64_t ArrayLayout::count() const {
    std::int64_t product = 1;
    for (const auto size : shape) {
        if (size < 0 || __builtin_mul_overflow(product, size, &product)) return -1;
    }
    return product;
}

std::int64_t ArrayLayout::bytes() const {
    std::int64_t total = 0;
    return count() < 0 || __builtin_mul_overflow(count(), item_bytes(), &total) ? -1 : total;
}

Array::Array(std::string name, ArrayLayout layout, ByteSource source, std::int64_t stored_bytes,
             std::size_t most_dimensions)
    : name_(std::move(name)), layout_(std::move(layout)), source_(std::move(source)) {
    if (layout_.item_bytes() == 0) {
        throw InputError(tr("%1 has the unsupported element type '%2'.", name_, layout_.type),
                         tr("Save it as an array of plain numbers or strings."));
    }
    if (stored_bytes < 0 || layout_.bytes() != stored_bytes) {
        throw InputError(tr("%1 is damaged: it holds %2 bytes, which does not fit its shape %3.",
                            name_, stored_bytes, shape_text(shape())));
    }
    if (shape().size() > most_dimensions)
        reject_shape(tr("at most %1 dimensions", most_dimensions));
    if (shape().size() > 2 && layout_.column_major) {
        throw InputError(tr("%1 is stored in Fortran order.", name_),
                         tr("Pass it through numpy.ascontiguousarray before saving it."));
    }
}

Array::Array(std::string name, ArrayLayout layout, std::string_view bytes)
    : Array(
          std::move(name), std::move(layout),
          [rest = bytes](char* buffer, std::size_t size) mutable {
              rest.remove_prefix(rest.copy(buffer, size));
          },
          std::ssize(bytes)) {}

template <typename Stored, typename T>
void Array::decode_into(std::vector<T>& values, std::size_t count) {
    std::vector<Stored> chunk;
    for (std::size_t done = 0; done < count; done += chunk.size()) {
        chunk.resize(std::min<std::size_t>(count - done, chunk_elements));
        char* bytes = reinterpret_cast<char*>(chunk.data());
        const auto size = chunk.size() * sizeof(Stored);
        source_(bytes, size);
        if (layout_.type[0] == '>') swap_byte_order(bytes, size, sizeof(Stored));
        // Grow only as data arrives, since a damaged file may claim far too many elements.
        values.resize(done + chunk.size());
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            const auto value = +widened(chunk[i]);
            if (!fits_exactly<T>(value)) {
                throw InputError(
                    tr("%1 holds %2 at position %3, where a whole number of at most "
                       "%4 bits belongs.",
                       name_, value, position_ + done + i, 8 * sizeof(T)));
            }
            values[done + i] = static_cast<T>(value);
        }
    }
    position_ += std::ssize(values);
}

template <typename T>
std::vector<T> Array::read_next(std::int64_t count) {
    limits::require_room(double(count) * sizeof(T), name_);
    std::vector<T> values;
    reserve_on_huge_pages(values, count);
    const auto code = layout_.type.substr(1);
    const auto decode_if = [&]<typename Stored>(std::string_view wanted, Stored) {
        if (code == wanted) decode_into<Stored>(values, count);
        return code == wanted;
    };
    const bool numeric = decode_if("f4", float{}) || decode_if("f8", double{}) ||
                         decode_if("f2", Half{}) || decode_if("E2", BrainFloat{}) ||
                         decode_if("b1", std::uint8_t{}) || decode_if("i1", std::int8_t{}) ||
                         decode_if("u1", std::uint8_t{}) || decode_if("i2", std::int16_t{}) ||
                         decode_if("u2", std::uint16_t{}) || decode_if("i4", std::int32_t{}) ||
                         decode_if("u4", std::uint32_t{}) || decode_if("i8", std::int64_t{}) ||
                         decode_if("u8", std::uint64_t{});
    if (!numeric) throw InputError(tr("%1 holds text, but numbers are expected.", name_));
    return values;
}

template <typename T>
std::vector<T> Array::read() {
    auto values = read_next<T>(layout_.count());
    if (layout_.column_major && shape().size() == 2 && !values.empty()) {
        return to_row_major(values, shape()[0], shape()[1]);
    }
    return values;
}

template std::vector<std::int32_t> Array::read_next(std::int64_t);
template std::vector<float> Array::read_next(std::int64_t);
template std::vector<double> Array::read_next(std::int64_t);
template std::vector<float> Array::read();
template std::vector<double> Array::read();
template std::vector<std::int32_t> Array::read();
template std::vector<std::int64_t> Array::read();

std::vector<std::string> Array::read_texts() {
    limits::require_room(double(layout_.count()) * sizeof(std::string), name_);
    std::vector<std::string> texts;
    if (layout_.kind() != 'U' && layout_.kind() != 'S') {
        for (const auto number : read<std::int64_t>()) texts.push_back(to_text(number));
        return texts;
    }
    std::string item(layout_.item_bytes(), '\0');
    for (std::int64_t i = 0; i < layout_.count(); ++i) {
        source_(item.data(), item.size());
        if (layout_.kind() == 'S') {
            texts.push_back(item.substr(0, item.find('\0')));
            continue;
        }
        if (layout_.type[0] == '>') swap_byte_order(item.data(), item.size(), 4);
        auto& text = texts.emplace_back();
        for (std::size_t at = 0; at < item.size(); at += 4) {
            char32_t point = 0;
            std::memcpy(&point, &item[at], 4);
            if (point != 0) append_utf8(text, point);
        }
    }
    return texts;
}

void Array::reject_shape(const std::string& expected) const {
    throw InputError(tr("%1 has shape %2; expected %3.", name_, shape_text(shape()), expected));
}

}  // namespace edgewise
