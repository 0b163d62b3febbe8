#include "core/data/formats/ply.h"

#include <algorithm>
#include <bit>

#include "core/data/formats/mesh_file.h"

namespace edgewise {
namespace {

struct PlyType {
    std::string_view name;
    std::string_view alias;
    std::size_t bytes;
    double (*decode)(std::string_view stored, bool big_endian);
};

template <typename T>
constexpr PlyType ply_type(std::string_view name, std::string_view alias) {
    return {name, alias, sizeof(T), [](std::string_view stored, bool big_endian) {
                std::array<char, sizeof(T)> bytes{};
                stored.copy(bytes.data(), bytes.size());
                if (big_endian) std::ranges::reverse(bytes);
                return static_cast<double>(std::bit_cast<T>(bytes));
            }};
}

constexpr PlyType ply_types[] = {
    ply_type<std::int8_t>("char", "int8"),    ply_type<std::uint8_t>("uchar", "uint8"),
    ply_type<std::int16_t>("short", "int16"), ply_type<std::uint16_t>("ushort", "uint16"),
    ply_type<std::int32_t>("int", "int32"),   ply_type<std::uint32_t>("uint", "uint32"),
    ply_type<std::int64_t>("int64", "int64"), ply_type<std::uint64_t>("uint64", "uint64"),
    ply_type<float>("float", "float32"),      ply_type<double>("double", "float64")};

enum class PlyEncoding : std::uint8_t { Text, LittleEndian, BigEndian };

struct PlyProperty {
    /// X, Y and Z double as axis indices.
    enum class Use : std::uint8_t { X, Y, Z, Corners, None };

    const PlyType* type = nullptr;
    /// Null unless the property is a list.
    const PlyType* length_type = nullptr;
    Use use = Use::None;
};

struct PlyElement {
    std::string name;
    std::int32_t count = 0;
    std::vector<PlyProperty> properties;

    bool has_one(PlyProperty::Use use) const {
        return std::ranges::count(properties, use, &PlyProperty::use) == 1;
    }
};

class PlyReader {
public:
    explicit PlyReader(const InputFile& file) : file_(file) {}

    Mesh read() {
        read_header();
        check_header();
        for (const auto& element : elements_) {
            if (element.properties.empty()) continue;
            for (std::int32_t row = 0; row < element.count; ++row) read_row(element);
        }
        file_.expect_end();
        return std::move(mesh_);
    }

private:
    using Use = PlyProperty::Use;

    std::string next_keyword() { return lowercase(file_.next_word()); }

    void read_header() {
        file_.expect_line();
        if (const auto magic = file_.next_word(); lowercase(magic) != "ply")
            throw file_.unexpected(magic, tr("the keyword ply"));
        for (std::string keyword; keyword != "end_header";) {
            file_.expect_line();
            keyword = next_keyword();
            if (keyword == "format") {
                read_format();
            } else if (keyword == "element") {
                elements_.push_back({next_keyword(), file_.as_count(file_.next_word()), {}});
            } else if (keyword == "property" && !elements_.empty()) {
                read_property(elements_.back());
            } else if (!is_one_of(keyword, {"comment", "obj_info", "end_header"})) {
                throw file_.unexpected(keyword, tr("an element or end_header"));
            }
        }
    }

    void read_format() {
        const auto name = next_keyword();
        if (name == "ascii") {
            encoding_ = PlyEncoding::Text;
        } else if (name == "binary_little_endian") {
            encoding_ = PlyEncoding::LittleEndian;
        } else if (name == "binary_big_endian") {
            encoding_ = PlyEncoding::BigEndian;
        } else {
            throw file_.unexpected(name, tr("ascii, binary_little_endian or binary_big_endian"));
        }
    }

    const PlyType* type_named(std::string_view name) const {
        for (const auto& type : ply_types) {
            if (name == type.name || name == type.alias) return &type;
        }
        throw file_.unexpected(name, tr("a type such as float or int"));
    }

    void read_property(PlyElement& element) {
        auto& property = element.properties.emplace_back();
        auto type = next_keyword();
        const bool is_list = type == "list";
        if (is_list) {
            property.length_type = type_named(next_keyword());
            type = next_keyword();
        }
        property.type = type_named(type);
        const auto name = next_keyword();
        if (element.name == "vertex" && !is_list && is_one_of(name, {"x", "y", "z"}))
            property.use = static_cast<Use>(name[0] - 'x');
        if (element.name == "face" && is_list &&
            is_one_of(name, {"vertex_indices", "vertex_index"}))
            property.use = Use::Corners;
    }

    void check_header() {
        if (!encoding_) throw file_.error(tr("the header names no format."));
        if (std::ranges::count(elements_, "vertex", &PlyElement::name) != 1)
            throw file_.error(tr("the header must have one element 'vertex'."));
        for (const auto& element : elements_) {
            if (element.name == "face" && element.count > 0 && !element.has_one(Use::Corners))
                throw file_.error(tr("faces must have one list 'vertex_indices'."));
            if (element.name != "vertex") continue;
            if (!element.has_one(Use::X) || !element.has_one(Use::Y) || !element.has_one(Use::Z))
                throw file_.error(tr("vertices must have the properties x, y and z."));
            vertices_ = element.count;
        }
    }

    double next_value(const PlyType& type) {
        if (encoding_ == PlyEncoding::Text) return file_.next_number();
        return type.decode(file_.next_bytes(type.bytes), encoding_ == PlyEncoding::BigEndian);
    }

    /// Unused values are not parsed, since 3D scanners write NaN in normals in many spellings.
    void skip_value(const PlyType& type) {
        if (encoding_ != PlyEncoding::Text) {
            file_.next_bytes(type.bytes);
        } else if (file_.next_word().empty()) {
            throw file_.unexpected({}, tr("a number"));
        }
    }

    void read_list(const PlyProperty& property) {
        corners_.clear();
        for (auto left = file_.as_list_length(next_value(*property.length_type)); left > 0;
             --left) {
            if (property.use == Use::Corners) {
                corners_.push_back(file_.as_corner(next_value(*property.type), vertices_));
            } else {
                skip_value(*property.type);
            }
        }
        mesh_.add_polygon(corners_);
    }

    void read_row(const PlyElement& element) {
        if (encoding_ == PlyEncoding::Text) file_.expect_line();
        if (element.name == "vertex") mesh_.vertices.emplace_back();
        for (const auto& property : element.properties) {
            if (property.length_type != nullptr) {
                read_list(property);
            } else if (property.use == Use::None) {
                skip_value(*property.type);
            } else {
                mesh_.vertices.back()[static_cast<std::size_t>(property.use)] =
                    file_.as_coordinate(next_value(*property.type));
            }
        }
        // MeshLab adds undeclared values to faces, so those are allowed. In a vertex, extra values
        // could mean that x, y and z were misread.
        if (element.name == "vertex" && file_.line_has_more())
            throw file_.unexpected(file_.next_word(), tr("the end of the line"));
    }

    MeshFile file_;
    std::optional<PlyEncoding> encoding_;
    std::vector<PlyElement> elements_;
    /// The count from the header, since faces may come before vertices.
    std::int32_t vertices_ = 0;
    std::vector<std::int32_t> corners_;
    Mesh mesh_;
};

}  // namespace

Mesh read_ply(const InputFile& file) {
    return PlyReader(file).read();
}

}  // namespace edgewise
