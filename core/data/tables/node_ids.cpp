#include "core/data/tables/node_ids.h"

#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

namespace {

/// The ID's numeric value, if it is a number with leading zeros.
std::optional<std::int64_t> padded_number(std::string_view id) {
    if (id.size() < 2 || id[0] != '0') return std::nullopt;
    return IdIndex::as_number(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)));
}

}  // namespace

void NodeIds::refuse_lost_zeros(const PlannedTable& plan, std::string_view cell,
                                std::int64_t line) {
    const auto key = id_key(cell);
    const auto padded = padded_number(key);
    const auto number = padded ? padded : IdIndex::as_number(key);
    if (!number) return;
    auto twin = ids_.find(*number);
    if (const auto found = padded_.find(*number); found != padded_.end()) twin = found->second;
    // If both spellings are in the same table, they are two different nodes.
    if (twin == IdIndex::absent ||
        (!is_closed() && (twin >= first_added_ || spelling_ == IdSpelling::Text)))
        return;
    throw plan.error_at(
        line,
        tr("the ID '%1' is '%2' in another table, so a leading zero has probably been lost.", key,
           ids_.name(twin)),
        tr("Spreadsheets and pandas drop leading zeros. Export that column as text, so that the "
           "tables spell their IDs alike."));
}

NodeId NodeIds::add(const PlannedTable& plan, std::string_view cell, std::int64_t line) {
    if (cell.empty()) {
        throw plan.error_at(line, plan.has_edges() ? tr("this edge lacks one of its nodes.")
                                                   : tr("this node has no ID."));
    }
    if (cell.starts_with(list_mark))
        throw plan.error_at(line, tr("%1 is a list, not an ID.", shown_cell(cell)));
    if (cell == "{}" || cell.starts_with("{'")) {
        throw plan.error_at(line, tr("%1 is a dictionary, not an ID.", shown_cell(cell)),
                            tr("In NetworkX, save the graph with write_edgelist."));
    }
    if (cell.size() > limits::name_bytes) {
        throw plan.error_at(line, tr("the ID '%1' is longer than the limit of %2 bytes.",
                                     shown_cell(cell), grouped(limits::name_bytes)));
    }
    if (is_rounded_id(cell)) {
        throw plan.error_at(
            line, tr("the ID '%1' has lost digits, as long numbers do in a spreadsheet.", cell),
            tr("Format the column as text, and export it again from its origin."));
    }
    start_adding(plan);
    refuse_lost_zeros(plan, cell, line);
    if (is_closed()) {
        throw plan.error_at(
            line, tr("node '%1' is not listed in %2.", shown_cell(id_key(cell)), listed_in_),
            are_row_numbers() && id_key(cell) == to_text(count())
                ? tr("That file's nodes run from 0 to %1. If yours are numbered from 1, give that "
                     "file a column 'id'.",
                     count() - 1)
                : tr("Add it there, or remove this row. If the IDs there are in another column, "
                     "name that with --id."));
    }
    const auto words_before = ids_.text_count();
    const auto node = ids_.add(cell);
    if (const auto number = padded_number(cell)) padded_.try_emplace(*number, node);
    if (ids_.text_count() == words_before || parse_integer(cell)) return node;
    if (first_word_.empty())
        first_word_ = tr("'%1' on line %2 of %3", shown_cell(cell), line, plan.file.name());
    const bool is_code =
        spelling_ == IdSpelling::Text && parse_real(cell) && !is_missing_cell(cell);
    if (!suspect_word_ && !is_code &&
        (is_missing_cell(cell) || is_total_heading(cell) || is_decorated_number(cell) ||
         std::ranges::count(plan.headings, cell) > 0)) {
        suspect_word_ = plan.error_at(
            line,
            tr("'%1' is not an ID like the others, which are whole numbers.", shown_cell(cell)),
            tr("Correct or remove this row."));
    }
    return node;
}

void NodeIds::take_from(const RawGraph& graph, const std::filesystem::path& source) {
    for (NodeId node = 0; node < graph.node_count; ++node) {
        const auto entry =
            graph.node_names.empty() ? ids_.add(node) : ids_.find_or_add(graph.node_names[node]);
        if (entry != node)
            throw InputError(tr("%1 has two nodes named '%2'.", source, graph.node_names[node]));
        if (graph.node_names.empty()) continue;
        if (const auto number = padded_number(graph.node_names[node]))
            padded_.try_emplace(*number, node);
    }
    close(source);
    order_is_fixed_ = true;
}

std::vector<NodeId> NodeIds::settle_order(std::vector<std::string>& notes) {
    if (!first_word_.empty() && 2 * ids_.text_count() < count()) {
        if (suspect_word_) throw InputError(*suspect_word_);
        notes.push_back(tr("Most IDs are whole numbers, but %1 are not. The first is %2.",
                           grouped(ids_.text_count()), first_word_));
    }
    const auto largest = ids_.largest_number();
    if (order_is_fixed_ || !largest || (is_closed() && *largest != count() - 1) ||
        are_row_numbers())
        return {};
    return ids_.sort();
}

}  // namespace edgewise
