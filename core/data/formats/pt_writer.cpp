#include "core/data/formats/pt_writer.h"

#include <algorithm>
#include <bit>
#include <map>

namespace edgewise {
namespace {

/// The opcodes of pickle's protocol 2 that are needed, by their names in Python's pickletools.
namespace pt_opcode {
constexpr const char* protocol_2 = "\x80\x02";
constexpr const char* stop = ".";
constexpr const char* none = "N";
constexpr const char* newtrue = "\x88";
constexpr const char* newfalse = "\x89";
constexpr const char* binint = "J";
constexpr const char* long1_of_8_bytes = "\x8a\x08";
constexpr const char* binfloat = "G";
constexpr const char* binunicode = "X";
constexpr const char* mark = "(";
constexpr const char* tuple = "t";
constexpr const char* empty_tuple = ")";
constexpr const char* empty_list = "]";
constexpr const char* appends = "e";
constexpr const char* empty_dict = "}";
constexpr const char* setitems = "u";
constexpr const char* global = "c";
constexpr const char* reduce = "R";
constexpr const char* binpersid = "Q";
}  // namespace pt_opcode

template <typename T>
std::string pickled_bytes(T value) {
    static_assert(std::endian::native == std::endian::little);
    return std::string(bytes_of(std::span<const T>(&value, 1)));
}

std::string pickled_integer(std::int64_t value) {
    if (!std::in_range<std::int32_t>(value))
        return pt_opcode::long1_of_8_bytes + pickled_bytes(value);
    return pt_opcode::binint + pickled_bytes(static_cast<std::int32_t>(value));
}

std::string pickled_text(std::string_view text) {
    const auto length = narrow<std::uint32_t>(text.size(), tr("A text's length"));
    return (pt_opcode::binunicode + pickled_bytes(length)).append(text);
}

std::string pickled_sizes(const Shape& sizes) {
    std::string pickle = pt_opcode::mark;
    for (const auto size : sizes) pickle += pickled_integer(size);
    return pickle + pt_opcode::tuple;
}

std::string pickled_name(const std::string& module, const std::string& name) {
    return pt_opcode::global + module + "\n" + name + "\n";
}

std::string storage_class_for(const ArrayLayout& layout) {
    static const std::map<std::string, std::string> classes = {
        {"|b1", "Bool"}, {"|u1", "Byte"}, {"|i1", "Char"},  {"<i2", "Short"}, {"<i4", "Int"},
        {"<i8", "Long"}, {"<f2", "Half"}, {"<f4", "Float"}, {"<f8", "Double"}};
    const auto found = classes.find(layout.type);
    if (found == classes.end() || layout.column_major || layout.count() < 0) {
        throw Error(tr("An array of type %1 and shape %2 cannot be saved as a tensor.", layout.type,
                       shape_text(layout.shape)));
    }
    return found->second + "Storage";
}

Shape row_major_strides(const Shape& shape) {
    Shape strides(shape.size(), 1);
    for (auto axis = std::ssize(shape) - 1; axis > 0; --axis)
        strides[axis - 1] = strides[axis] * std::max<std::int64_t>(shape[axis], 1);
    return strides;
}

}  // namespace

struct PtContent::Output {
    std::string pickle = pt_opcode::protocol_2;
    std::vector<const Storage*> storages;
};

PtContent::PtContent() : opening_(pt_opcode::none) {}

PtContent::PtContent(std::string opening, Items items, std::string closing)
    : opening_(std::move(opening)), items_(std::move(items)), closing_(std::move(closing)) {}

PtContent PtContent::boolean(bool value) {
    return PtContent(value ? pt_opcode::newtrue : pt_opcode::newfalse);
}

PtContent PtContent::integer(std::int64_t value) {
    return PtContent(pickled_integer(value));
}

PtContent PtContent::real(double value) {
    auto big_endian = pickled_bytes(value);
    std::ranges::reverse(big_endian);
    return PtContent(pt_opcode::binfloat + big_endian);
}

PtContent PtContent::text(std::string_view value) {
    return PtContent(pickled_text(value));
}

PtContent PtContent::list(Items items) {
    return PtContent(std::string(pt_opcode::empty_list) + pt_opcode::mark, std::move(items),
                     pt_opcode::appends);
}

PtContent PtContent::tuple(Items items) {
    return PtContent(pt_opcode::mark, std::move(items), pt_opcode::tuple);
}

PtContent PtContent::dictionary(Entries entries) {
    Items items;
    for (auto& [key, value] : entries) {
        items.push_back(std::move(key));
        items.push_back(std::move(value));
    }
    return PtContent(std::string(pt_opcode::empty_dict) + pt_opcode::mark, std::move(items),
                     pt_opcode::setitems);
}

PtContent PtContent::tensor(const ArrayLayout& layout, ZipWriter::ChunkSource source) {
    // _rebuild_tensor_v2(storage, offset, sizes, strides, requires_grad, hooks), where the storage
    // is the persistent ID ("storage", class, key, device, count).
    PtContent tensor(pickled_name("torch._utils", "_rebuild_tensor_v2") + pt_opcode::mark +
                     pt_opcode::mark + pickled_text("storage") +
                     pickled_name("torch", storage_class_for(layout)));
    tensor.storage_ = Storage{layout.bytes(), std::move(source)};
    tensor.closing_ = pickled_text("cpu") + pickled_integer(layout.count()) + pt_opcode::tuple +
                      pt_opcode::binpersid + pickled_integer(0) + pickled_sizes(layout.shape) +
                      pickled_sizes(row_major_strides(layout.shape)) + pt_opcode::newfalse +
                      pickled_name("collections", "OrderedDict") + pt_opcode::empty_tuple +
                      pt_opcode::reduce + pt_opcode::tuple + pt_opcode::reduce;
    return tensor;
}

void PtContent::check_count(const ArrayLayout& layout, std::int64_t count) {
    if (layout.count() == count) return;
    throw Error(tr("A tensor of shape %1 cannot hold %2 values.", shape_text(layout.shape), count));
}

void PtContent::append_to(Output& output) const {
    output.pickle += opening_;
    for (const auto& item : items_) item.append_to(output);
    if (storage_) {
        output.pickle += pickled_text(to_text(output.storages.size()));
        output.storages.push_back(&*storage_);
    }
    output.pickle += closing_;
}

void PtContent::write(const std::filesystem::path& path, const Progress& progress,
                      AtomicFile::Wait wait) const {
    Output output;
    append_to(output);
    ZipWriter archive;
    archive.add({"archive/data.pkl", output.pickle + pt_opcode::stop, 0, {}});
    archive.add({"archive/byteorder", "little", 0, {}});
    for (std::size_t key = 0; key < output.storages.size(); ++key) {
        const auto& [bytes, source] = *output.storages[key];
        archive.add({"archive/data/" + to_text(key), {}, bytes, source});
    }
    archive.add({"archive/version", "3\n", 0, {}});
    archive.write(path, progress, wait);
}

}  // namespace edgewise
