#include "core/data/formats/npy.h"

#include <algorithm>
#include <cstring>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";
constexpr std::uint32_t longest_npy_header = 1U << 20U;

/// What follows `key` and its colon in the header, which is a Python dictionary.
std::string_view header_value(std::string_view header, std::string_view key) {
    const auto colon = header.find(':', header.find(key));
    return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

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

}  // namespace

OpenedArray open_npy(Array::ByteSource source, const std::string& name, std::int64_t file_bytes) {
    auto layout = read_npy_header(
        [&](char* buffer, std::size_t size) {
            source(buffer, size);
            file_bytes -= static_cast<std::int64_t>(size);
        },
        name);
    return {std::move(layout), std::move(source), file_bytes};
}

void add_npy(ArraySet& arrays, const std::string& key, const InputFile& file,
             const Progress& progress) {
    arrays.add(key, file.path(), [=] {
        return open_npy(byte_source(file.open(), file.path(), file.name(), progress), file.path(),
                        file.unpacked_bytes(progress));
    });
}

std::string npy_header(const ArrayLayout& layout) {
    auto text = substitute("{'descr': '%1', 'fortran_order': False, 'shape': %2, }",
                           {layout.type, shape_text(layout.shape)});
    constexpr std::size_t prefix_bytes = 10;
    text.append(63 - (prefix_bytes + text.size()) % 64, ' ').push_back('\n');
    const std::string version_and_length{1, 0, char(text.size() % 256), char(text.size() / 256)};
    return std::string(npy_magic) + version_and_length + text;
}

// All headers of up to two dimensions have the same length, so `commit` can overwrite this one.
NpyWriter::NpyWriter(const std::filesystem::path& path)
    : file_(path), pending_(npy_header({"<f4", {0}})) {}

void NpyWriter::append(std::string_view data) {
    // Writes of whole, aligned huge pages let the page cache keep the file on huge pages.
    while (pending_.size() + data.size() >= huge_page_bytes) {
        const auto part = data.substr(0, huge_page_bytes - pending_.size());
        file_.write(pending_.empty() ? part : pending_.append(part));
        pending_.clear();
        data.remove_prefix(part.size());
    }
    pending_ += data;
}

void NpyWriter::commit(const ArrayLayout& layout) {
    if (layout.shape.size() > 2)
        throw Error(tr("Cannot write %1 dimensions.", layout.shape.size()));
    file_.write(pending_);
    file_.overwrite_start(npy_header(layout));
    file_.commit();
}

void write_npy(const std::filesystem::path& path, const ArrayLayout& layout,
               std::string_view data) {
    NpyWriter file(path);
    file.append(data);
    file.commit(layout);
}

TextArray::TextArray(std::span<const std::string> texts) {
    std::size_t width = 1;
    for (const auto& text : texts) width = std::max(width, code_points(text).size());
    limits::require_memory(4 * double(width) * double(texts.size()), tr("A list of names"));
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
