#include "core/formats/npy.h"

#include <algorithm>
#include <cstring>

#include "core/base/error.h"
#include "core/formats/unicode.h"

namespace edgewise {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";
constexpr std::uint32_t longest_npy_header = 1U << 20U;

/// What follows `key` and its colon in the header, which is a Python dictionary.
std::string_view header_value(std::string_view header, std::string_view key) {
    const auto colon = header.find(':', header.find(key));
    return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

}  // namespace

ArrayLayout read_npy_header(const Array::ByteSource& source, const std::string& name) {
    const auto malformed = [&] { return InputError(tr("%1 is not a NumPy array.", name)); };
    std::string start(8, '\0');
    source(start.data(), start.size());
    if (!start.starts_with(npy_magic)) throw malformed();
    std::uint32_t length = 0;
    source(reinterpret_cast<char*>(&length), start[6] == 1 ? 2 : 4);
    if (length > longest_npy_header) throw malformed();
    std::string header(length, '\0');
    source(header.data(), length);

    const auto type = header_value(header, "descr");
    const auto shape = header_value(header, "shape");
    if (type.empty() || !shape.starts_with('(')) throw malformed();
    ArrayLayout layout;
    layout.type = type[0] == '[' ? "record" : type.substr(1, type.find(type[0], 1) - 1);
    layout.column_major = header_value(header, "fortran_order").starts_with("True");
    for (auto size : split(shape.substr(1, shape.find(')') - 1), ',')) {
        if (size.ends_with('L')) size.remove_suffix(1);  // Python 2's long integers
        if (trimmed(size).empty()) continue;
        const auto number = parse_integer(trimmed(size));
        if (!number) throw malformed();
        layout.shape.push_back(*number);
    }
    return layout;
}

std::string npy_header(const ArrayLayout& layout) {
    auto text = substitute("{'descr': '%1', 'fortran_order': False, 'shape': %2, }",
                           {layout.type, shape_text(layout.shape)});
    constexpr std::size_t prefix_bytes = 10;
    text.append(63 - (prefix_bytes + text.size()) % 64, ' ').push_back('\n');
    const std::string version_and_length{1, 0, char(text.size() % 256), char(text.size() / 256)};
    return std::string(npy_magic) + version_and_length + text;
}

void write_npy(const std::filesystem::path& path, const ArrayLayout& layout,
               std::string_view data) {
    // Writes of whole, aligned huge pages let the page cache keep the file on huge pages.
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    auto first_page = npy_header(layout);
    const auto head = data.substr(0, huge_page - first_page.size());
    AtomicFile file(path);
    file.write(first_page.append(head));
    file.write(data.substr(head.size()));
    file.commit();
}

TextArray::TextArray(std::span<const std::string> texts) {
    std::size_t width = 1;
    for (const auto& text : texts) width = std::max(width, code_points(text).size());
    layout = {"<U" + to_text(width), {std::ssize(texts)}};
    data.resize(4 * width * texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const auto points = code_points(texts[i]);
        std::memcpy(&data[4 * width * i], points.data(), 4 * points.size());
    }
}

MappedNpy::MappedNpy(const std::filesystem::path& path)
    : name_(path.string()), file_(path), data_(file_.bytes()) {
    layout_ = read_npy_header(
        [this](char* buffer, std::size_t size) {
            if (size > data_.size()) throw InputError(tr("%1 is cut short.", name_));
            data_.remove_prefix(data_.copy(buffer, size));
        },
        name_);
}

void MappedNpy::expect(const std::string& type, std::int64_t count) const {
    if (layout_.type != type || layout_.column_major || layout_.count() != count ||
        layout_.bytes() != std::ssize(data_)) {
        throw InputError(tr("%1 is damaged: expected %2 elements of type %3.", name_, count, type),
                         tr("Import the dataset again."));
    }
}

}  // namespace edgewise
