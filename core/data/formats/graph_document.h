#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "core/data/formats/table.h"

// GraphML, GEXF and GML hold a whole graph in one file. They are read as a table of nodes and a
// table of edges, with a column for each attribute.
namespace edgewise {

/// A table in memory whose rows give only some of their cells.
class AttributeTable final : public Table {
public:
    /// The first columns are these, which no attribute can take.
    AttributeTable(InputFile file, std::vector<std::string> own_headings);

    /// Finds or adds an attribute's column.
    std::size_t column(std::string_view name, ColumnType type = ColumnType::Untyped);
    std::optional<std::size_t> find(std::string_view name) const;
    void set_default(std::size_t column, std::string text);

    void add_row(std::int64_t line);
    /// These two are about the last row. A later value replaces an earlier one.
    void set(std::size_t column, std::string_view text);
    std::optional<std::string_view> value(std::size_t column) const;
    /// Adds a copy of the last row, with its first two cells swapped.
    void add_reverse();
    void for_each_value(std::size_t column, const std::function<void(std::string& text)>& visit);
    std::int64_t rows() const { return std::ssize(rows_); }
    /// Call this after the last change.
    void finish();

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override;
    std::int64_t estimated_rows() const override { return rows(); }

private:
    struct Entry {
        std::size_t column;
        std::string text;
    };
    struct Row {
        std::size_t first_entry;
        std::int64_t line;
    };

    std::size_t own_columns_;
    std::vector<std::string> headings_;
    std::vector<std::string> defaults_;
    std::map<std::string, std::size_t, std::less<>> columns_;
    std::vector<Entry> entries_;
    std::vector<Row> rows_;
    /// For each column, its latest entry, which may be that of an earlier row.
    std::vector<std::optional<std::size_t>> latest_;
};

struct GraphDocument {
    explicit GraphDocument(const InputFile& file);

    /// An edge's attributes follow this call, and then `end_edge`.
    void add_edge(std::string_view source, std::string_view target, std::int64_t line);
    /// In a directed graph, an undirected edge becomes one edge each way.
    void end_edge(bool is_directed_edge);
    /// Adds the nodes that only edges mention, as NetworkX does.
    void finish();

    /// Its first column is "id".
    std::shared_ptr<AttributeTable> nodes;
    /// Its first columns are "source" and "target".
    std::shared_ptr<AttributeTable> edges;
    bool is_directed = false;
    std::vector<std::string> notes;
};

/// "GraphML", "GEXF" or "GML", going by the file's name. Empty for other files.
std::string document_format(const InputFile& file);

GraphDocument read_graph_document(const InputFile& file, const Progress& progress);

/// These take the file's text, in UTF-8.
void read_gml(std::string_view text, GraphDocument& document, const Progress& progress);
void read_graphml_or_gexf(const std::string& text, GraphDocument& document,
                          const Progress& progress);

}  // namespace edgewise
