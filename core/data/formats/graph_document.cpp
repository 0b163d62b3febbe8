#include "core/data/formats/graph_document.h"

#include <algorithm>
#include <unordered_set>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_encoding.h"

namespace edgewise {

AttributeTable::AttributeTable(InputFile file, std::vector<std::string> own_headings)
    : Table(std::move(file)),
      own_columns_(own_headings.size()),
      headings_(std::move(own_headings)),
      defaults_(own_columns_),
      latest_(own_columns_) {
    traits_.has_header = true;
    traits_.types.resize(own_columns_);
}

std::optional<std::size_t> AttributeTable::find(std::string_view name) const {
    const auto found = columns_.find(name);
    return found == columns_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t AttributeTable::column(std::string_view name, ColumnType type) {
    if (const auto found = find(name)) return *found;
    if (columns_.size() == limits::attributes) {
        throw InputError(tr("%1 has more than the limit of %2 different attributes.", file_.path(),
                            grouped(limits::attributes)));
    }
    const bool is_taken = std::ranges::count(std::span(headings_).first(own_columns_), name) > 0;
    headings_.push_back(to_text(name) + (is_taken ? " attribute" : ""));
    traits_.types.push_back(type);
    defaults_.emplace_back();
    latest_.emplace_back();
    return columns_[to_text(name)] = headings_.size() - 1;
}

void AttributeTable::set_default(std::size_t column, std::string text) {
    defaults_[column] = std::move(text);
}

void AttributeTable::add_row(std::int64_t line) {
    rows_.push_back({entries_.size(), line});
}

void AttributeTable::set(std::size_t column, std::string_view text) {
    Entry entry{column, to_text(trimmed(text))};
    if (const auto latest = latest_[column]; latest && *latest >= rows_.back().first_entry) {
        entries_[*latest] = std::move(entry);
        return;
    }
    latest_[column] = entries_.size();
    entries_.push_back(std::move(entry));
}

std::optional<std::string_view> AttributeTable::value(std::size_t column) const {
    const auto latest = latest_[column];
    if (!latest || *latest < rows_.back().first_entry) return std::nullopt;
    return entries_[*latest].text;
}

void AttributeTable::add_reverse() {
    const auto [first, line] = rows_.back();
    const auto end = entries_.size();
    add_row(line);
    for (auto at = first; at < end; ++at) {
        const auto [column, text] = entries_[at];
        set(column < 2 ? 1 - column : column, text);
    }
}

void AttributeTable::for_each_value(std::size_t column,
                                    const std::function<void(std::string&)>& visit) {
    for (auto& entry : entries_) {
        if (entry.column == column) visit(entry.text);
    }
}

void AttributeTable::finish() {
    if (double(rows()) * double(headings_.size()) > double(file_.most_unpacked_bytes()))
        throw unpacks_too_far(file_.path(), file_.most_unpacked_bytes());
    sample_ = {{headings_, rows_.empty() ? 1 : rows_[0].line}};
    sample_from([&](const auto& take) { read(true, {take}, {}); });
}

void AttributeTable::read(bool skip_first_row, const Visitors& visit,
                          const Progress& progress) const {
    if (!skip_first_row) visit.row(TableRow::viewing(sample_.front()));
    constexpr std::size_t rows_per_update = 4096;
    TableRow row;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        if (at % rows_per_update == 0)
            progress.update(tr("Reading %1", file_.name()), double(at) / double(rows_.size()));
        row.texts.assign(defaults_.begin(), defaults_.end());
        row.line = rows_[at].line;
        const auto end = at + 1 < rows_.size() ? rows_[at + 1].first_entry : entries_.size();
        for (auto entry = rows_[at].first_entry; entry < end; ++entry)
            row.texts[entries_[entry].column] = entries_[entry].text;
        visit.row(row);
    }
}

GraphDocument::GraphDocument(const InputFile& file)
    : nodes(std::make_shared<AttributeTable>(file, std::vector<std::string>{"id"})),
      edges(std::make_shared<AttributeTable>(file, std::vector<std::string>{"source", "target"})) {}

// NOLINTBEGIN(readability-make-member-function-const): they change the tables
void GraphDocument::add_edge(std::string_view source, std::string_view target, std::int64_t line) {
    if (trimmed(source).empty() || trimmed(target).empty())
        throw edges->error_at(line, tr("this edge lacks one of its nodes."), {});
    edges->add_row(line);
    edges->set(0, source);
    edges->set(1, target);
}

void GraphDocument::end_edge(bool is_directed_edge) {
    if (is_directed && !is_directed_edge && edges->value(0) != edges->value(1))
        edges->add_reverse();
}
// NOLINTEND(readability-make-member-function-const)

void GraphDocument::finish() {
    std::unordered_set<std::string> known;
    nodes->for_each_value(0, [&](const std::string& id) { known.insert(id); });
    const auto listed = nodes->rows();
    edges->finish();
    const auto add_ends = [&](const TableRow& edge) {
        for (const auto id : {edge[0], edge[1]}) {
            if (!known.emplace(id).second) continue;
            nodes->add_row(edge.line);
            nodes->set(0, id);
        }
    };
    edges->read(true, {add_ends}, {});
    if (nodes->rows() > listed)
        notes.push_back(tr("Nodes that only edges mention: %1.", grouped(nodes->rows() - listed)));
    nodes->finish();
}

std::string document_format(const InputFile& file) {
    const auto ending = file.extension();
    if (ending == ".gml") return "GML";
    if (ending == ".gexf") return "GEXF";
    return is_one_of(ending, {".graphml", ".graphmlz"}) ||
                   (ending == ".xml" && file.is_file() &&
                    file.peek(1U << 16U).find("<graphml") != std::string::npos)
               ? "GraphML"
               : "";
}

GraphDocument read_graph_document(const InputFile& file, const Progress& progress) {
    // The text, the parser's tree and the tables exist at the same time.
    constexpr double bytes_per_byte = 8;
    limits::require_memory(bytes_per_byte * double(file.unpacked_bytes(progress)), file.path());
    progress.update(tr("Reading %1", file.name()));
    const auto text = recode_to_utf8(file.read_all());
    GraphDocument document(file);
    if (document_format(file) == "GML") {
        read_gml(text, document, progress);
    } else {
        read_graphml_or_gexf(text, document, progress);
    }
    document.finish();
    return document;
}

}  // namespace edgewise
