#include "core/data/formats/xml_graph_writer.h"

#include <pugixml.hpp>

#include "core/base/text.h"
#include "core/data/formats/text_encoding.h"

namespace edgewise {
namespace {

using Element = pugi::xml_node;

/// XML 1.0 has no way to write most control characters.
std::string xml_text(std::string_view text) {
    std::string kept;
    for (const char letter : text) {
        const bool is_control =
            letter >= 0 && letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
        kept += is_control ? replacement_character : std::string_view(&letter, 1);
    }
    return kept;
}

Element add(Element parent, const char* name,
            std::initializer_list<std::pair<const char*, std::string_view>> attributes = {}) {
    auto child = parent.append_child(name);
    for (const auto& [key, value] : attributes)
        child.append_attribute(key) = xml_text(value).c_str();
    return child;
}

const char* type_name(ColumnType type) {
    if (type == ColumnType::Integer) return "long";
    return is_numeric(type) ? "double" : "string";
}

bool has_zero_default(const TableSource& table, std::size_t column) {
    return column >= table.mostly_zero.first && column < table.mostly_zero.second;
}

/// Prints one element at a time, so that the document never exists whole.
class XmlOutput final : public pugi::xml_writer {
public:
    explicit XmlOutput(const ByteSink& sink) : sink_(sink) {}

    void write(const void* data, std::size_t size) override {
        text_.append(static_cast<const char*>(data), size);
    }
    void add_line(std::string_view markup) { text_.append(markup).append("\n"); }
    Element start() { return scratch_; }
    /// Prints what was added to `start()`.
    void print(unsigned depth) {
        constexpr std::size_t piece_bytes = 1U << 16U;
        for (const auto& element : scratch_.children())
            element.print(*this, "  ", pugi::format_indent, pugi::encoding_utf8, depth);
        scratch_.reset();
        if (text_.size() >= piece_bytes) finish();
    }
    void finish() { sink_(std::exchange(text_, {})); }

private:
    const ByteSink& sink_;
    std::string text_;
    pugi::xml_document scratch_;
};

/// Makes each row a node or an edge.
class ElementWriter final : public TableWriter {
public:
    using AddValue =
        std::function<void(Element owner, std::size_t column, const std::string& text)>;

    ElementWriter(const TableSource& table, bool has_edges, XmlOutput& output, AddValue add_value)
        : table_(table), has_edges_(has_edges), output_(output), add_value_(std::move(add_value)) {}

    void add(const CellValue& value) override {
        if (column_ == 0) element_ = output_.start().append_child(has_edges_ ? "edge" : "node");
        const auto text = xml_text(cell_text(value));
        if (column_ < own_columns(has_edges_)) {
            element_.append_attribute(table_.columns[column_].name.c_str()) = text.c_str();
        } else if (!text.empty() && (text != "0" || !has_zero_default(table_, column_))) {
            add_value_(element_, column_, text);
        }
        if (++column_ < table_.columns.size()) return;
        column_ = 0;
        if (has_edges_) element_.prepend_attribute("id") = ("e" + to_text(edges_++)).c_str();
        output_.print(2);
    }
    void finish() override {}

    static std::size_t own_columns(bool has_edges) { return has_edges ? 2 : 1; }

private:
    const TableSource& table_;
    bool has_edges_;
    XmlOutput& output_;
    AddValue add_value_;
    Element element_;
    std::size_t column_ = 0;
    std::int64_t edges_ = 0;
};

constexpr std::string_view xml_declaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";

const char* direction_name(const GraphTables& graph) {
    return graph.is_directed ? "directed" : "undirected";
}

/// GEXF has its own places for these two.
bool is_built_in(const ColumnHeading& column, bool has_edges) {
    return column.name == (has_edges ? "weight" : "label");
}

void declare_gexf_attributes(const GraphTables& graph, XmlOutput& output) {
    for (const bool has_edges : {false, true}) {
        const auto& table = has_edges ? graph.edges : graph.nodes;
        const auto group = add(output.start(), "attributes",
                               {{"class", has_edges ? "edge" : "node"}, {"mode", "static"}});
        for (auto at = ElementWriter::own_columns(has_edges); at < table.columns.size(); ++at) {
            const auto& column = table.columns[at];
            if (is_built_in(column, has_edges)) continue;
            auto key = add(
                group, "attribute",
                {{"id", to_text(at)}, {"title", column.name}, {"type", type_name(column.type)}});
            if (has_zero_default(table, at)) key.append_child("default").text() = "0";
        }
        output.print(1);
    }
}

}  // namespace

void write_graphml(const GraphTables& graph, const ByteSink& sink) {
    const auto key_of = [&](bool has_edges, std::size_t column) {
        const auto& heading = (has_edges ? graph.edges : graph.nodes).columns[column];
        return is_built_in(heading, has_edges) ? heading.name
                                               : (has_edges ? "e" : "n") + to_text(column);
    };
    XmlOutput output(sink);
    output.add_line(xml_declaration);
    output.add_line(R"(<graphml xmlns="http://graphml.graphdrawing.org/xmlns">)");
    for (const bool has_edges : {false, true}) {
        const auto& table = has_edges ? graph.edges : graph.nodes;
        for (auto at = ElementWriter::own_columns(has_edges); at < table.columns.size(); ++at) {
            auto key = add(output.start(), "key",
                           {{"id", key_of(has_edges, at)},
                            {"for", has_edges ? "edge" : "node"},
                            {"attr.name", table.columns[at].name},
                            {"attr.type", type_name(table.columns[at].type)}});
            if (has_zero_default(table, at)) key.append_child("default").text() = "0";
            output.print(1);
        }
    }
    output.add_line(substitute(R"(  <graph edgedefault="%1">)", {direction_name(graph)}));
    for (const bool has_edges : {false, true}) {
        const auto& table = has_edges ? graph.edges : graph.nodes;
        ElementWriter writer(table, has_edges, output,
                             [&](Element owner, std::size_t column, const std::string& text) {
                                 add(owner, "data", {{"key", key_of(has_edges, column)}}).text() =
                                     text.c_str();
                             });
        table.add_rows(writer);
    }
    output.add_line("  </graph>\n</graphml>");
    output.finish();
}

void write_gexf(const GraphTables& graph, const ByteSink& sink) {
    XmlOutput output(sink);
    output.add_line(xml_declaration);
    output.add_line(R"(<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">)");
    output.add_line(
        substitute(R"(<graph defaultedgetype="%1" mode="static">)", {direction_name(graph)}));
    declare_gexf_attributes(graph, output);
    for (const bool has_edges : {false, true}) {
        const auto& table = has_edges ? graph.edges : graph.nodes;
        ElementWriter writer(
            table, has_edges, output,
            [&](Element owner, std::size_t column, const std::string& text) {
                if (const auto& heading = table.columns[column]; is_built_in(heading, has_edges)) {
                    owner.append_attribute(heading.name.c_str()) = text.c_str();
                    return;
                }
                add(owner.first_child().empty() ? add(owner, "attvalues") : owner.first_child(),
                    "attvalue", {{"for", to_text(column)}, {"value", text}});
            });
        output.add_line(has_edges ? "  <edges>" : "  <nodes>");
        table.add_rows(writer);
        output.add_line(has_edges ? "  </edges>" : "  </nodes>");
    }
    output.add_line("</graph>\n</gexf>");
    output.finish();
}

}  // namespace edgewise
