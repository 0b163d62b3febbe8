#pragma once

#include <unordered_map>
#include <utility>

#include "core/data/tables/id_index.h"
#include "core/data/tables/id_spellings.h"
#include "core/data/tables/table_plan.h"
#include "core/graph/raw_graph.h"

namespace edgewise {

inline std::optional<std::int64_t> plain_number_in(const TableRow& row, std::size_t column) {
    const auto typed = row.typed_integer(column, ColumnType::Integer);
    if (!typed) return IdIndex::as_number(row[column]);
    return *typed >= 0 && *typed <= largest_plain_number ? typed : std::nullopt;
}

/// The node IDs that the tables use. Any table may add nodes until one has listed them all, which
/// closes the set.
class NodeIds {
public:
    explicit NodeIds(std::optional<IdSpelling> spelling = {})
        : ids_(spelling == IdSpelling::Text), spelling_(spelling) {}

    NodeId count() const { return ids_.size(); }
    bool is_closed() const { return !listed_in_.empty(); }
    bool contains(std::string_view cell) const { return ids_.find(cell) != IdIndex::absent; }
    /// `IdIndex::absent` if there is no such node.
    NodeId find(std::string_view cell) const { return ids_.find(cell); }
    std::string name(NodeId node) const { return ids_.name(node); }
    bool has_words() const { return ids_.text_count() > 0; }
    bool are_row_numbers() const { return ids_.is_identity(); }
    /// Whether they are the numbers from 0, but in another order.
    bool are_shuffled_row_numbers() const {
        return ids_.largest_number() == count() - 1 && !are_row_numbers();
    }
    const std::filesystem::path& listed_in() const { return listed_in_; }

    /// Finds or adds a node. Throws for a new ID once the set is closed, or for a clearly damaged
    /// ID.
    NodeId node(const PlannedTable& plan, std::string_view cell, std::int64_t line) {
        if (!spelling_ && spellings_checked_in_ != &plan && has_zero_fraction(cell)) {
            spellings_checked_in_ = &plan;
            refuse_mixed_spellings(plan);
        }
        const auto found = ids_.find(cell);
        return found == IdIndex::absent ? add(plan, cell, line) : found;
    }
    NodeId node(const PlannedTable& plan, std::int64_t number, std::int64_t line) {
        const auto found = ids_.find(number);
        if (found != IdIndex::absent) return found;
        if (is_closed() || !padded_.empty()) return add(plan, to_text(number), line);
        start_adding(plan);
        return ids_.add(number);
    }

    NodeId node_in(const PlannedTable& plan, const TableRow& row, std::size_t column) {
        const auto number = plain_number_in(row, column);
        return number ? node(plan, *number, row.line) : node(plan, row[column], row.line);
    }

    /// Takes the nodes of a graph that was read from another format.
    void take_from(const RawGraph& graph, const std::filesystem::path& source);
    void close(const std::filesystem::path& listed_in) { listed_in_ = listed_in; }

    /// Sorts integer IDs into ascending order, unless a node table listed them and they are not 0
    /// to n - 1. Returns each node's new index, or nothing if no node has moved.
    std::vector<NodeId> settle_order(std::vector<std::string>& notes);

private:
    NodeId add(const PlannedTable& plan, std::string_view cell, std::int64_t line);
    void start_adding(const PlannedTable& plan) {
        if (std::exchange(adding_table_, &plan) != &plan) first_added_ = count();
    }
    /// Throws if an ID is "01001" in one table and "1001" in another, as a spreadsheet may leave
    /// it.
    void refuse_lost_zeros(const PlannedTable& plan, std::string_view cell, std::int64_t line);

    IdIndex ids_;
    std::optional<IdSpelling> spelling_;
    const PlannedTable* spellings_checked_in_ = nullptr;
    /// The nodes whose IDs are numbers with leading zeros, by numeric value.
    std::unordered_map<std::int64_t, NodeId> padded_;
    /// The table that is adding nodes, and the first node that it added.
    const PlannedTable* adding_table_ = nullptr;
    NodeId first_added_ = 0;
    std::filesystem::path listed_in_;
    bool order_is_fixed_ = false;
    /// The error to throw if it turns out that most IDs are numbers and a few are words.
    std::optional<InputError> suspect_word_;
    std::string first_word_;
};

}  // namespace edgewise
