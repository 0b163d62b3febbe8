#include "core/data/tables/edge_table.h"

#include <algorithm>

#include "core/data/formats/text_reader.h"
#include "core/data/tables/number_reader.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/used_numbers.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"

namespace edgewise {
namespace {

class EdgeTableReader {
public:
    EdgeTableReader(const PlannedTable& plan, NodeIds& ids, EdgeColumns* columns)
        : plan_(plan),
          ids_(ids),
          columns_(columns),
          source_(plan.column(ColumnRole::Source).value_or(0)),
          target_(plan.column(ColumnRole::Target).value_or(0)),
          weight_(plan.column(ColumnRole::Weight)),
          numbers_(plan),
          has_header_(starts_with_header()),
          known_before_(ids.count()) {
        if (plan.kind != TableKind::Edges) return;
        if (ids.count() == 0 && !ids.is_closed()) unindexed_below_ = INT32_MAX;
        if (ids.is_closed() && ids.are_row_numbers()) unindexed_below_ = ids.count();
    }

    EdgeList read(const Progress& progress) {
        Table::Visitors visit{[this](const TableRow& row) { add_row(row); }};
        if (!weight_ && columns_ == nullptr) {
            visit.pairs = [this](const IntegerPairs& pairs) { add_pairs(pairs); };
            visit.pair_columns = {std::min(source_, target_), std::max(source_, target_)};
        }
        if (columns_ != nullptr) columns_->set_header(has_header_);
        plan_.table->read(has_header_, visit, progress);
        start_using_index();
        numbers_.check();
        refuse_rows_of_ends();
        refuse_matrix();
        if (first_edge_is_a_header()) throw LateHeader(plan_);
        return std::move(edges_);
    }

    void add_notes(std::vector<std::string>& notes) const {
        const auto& first = plan_.table->sample().front().cells;
        const auto& headings = has_header_ && !plan_.has_header ? first : plan_.headings;
        const auto name = plan_.file.name();
        if (plan_.kind == TableKind::Adjacency) {
            notes.push_back(tr("%1 has a node and its neighbours in each row.", name));
        } else if (has_header_ || (!plan_.has_header && plan_.has_headings())) {
            notes.push_back(
                tr("%1 has edges from %2 to %3.", name, headings[source_], headings[target_]));
        } else {
            notes.push_back(tr("%1 has no header: its first edge is from %2 to %3.", name,
                               shown_cell(first[source_]), shown_cell(first[target_])));
        }
        std::vector<std::string> left_out;
        for (const auto column : plan_.columns({ColumnRole::Ignored})) {
            if (!headings[column].empty()) left_out.push_back(headings[column]);
        }
        if (!left_out.empty()) notes.back() += " " + tr("Left out: %1.", heading_list(left_out));
        for (const auto column : plan_.label_copies) {
            notes.push_back(tr("'%1' in %2 is a copy of the labels, so it is not a feature.",
                               headings[column], name));
        }
    }

private:
    /// If all nodes are known, checking the first row against them beats the earlier guess.
    bool starts_with_header() const {
        const auto& first = plan_.table->sample().front().cells;
        if (!ids_.is_closed() || plan_.header_was_chosen || plan_.table->traits().has_header ||
            names_edge_ends(first))
            return plan_.has_header;
        const auto is_word = [&](std::size_t column) { return !parse_real(first[column]); };
        const auto is_node = [&](std::size_t column) { return ids_.contains(first[column]); };
        if (plan_.may_have_numbered_header()) return !is_node(source_) || !is_node(target_);
        if (!is_word(source_) || !is_word(target_)) return plan_.has_header;
        return !is_node(source_) && !is_node(target_);
    }

    /// Looking up every endpoint would dominate the import's time. So edges keep the file's own
    /// node numbers for as long as possible.
    bool can_skip_index(std::int64_t largest) {
        if (largest < unindexed_below_) {
            largest_unindexed_ = std::max(largest_unindexed_, static_cast<NodeId>(largest));
            return true;
        }
        start_using_index();
        return false;
    }

    void start_using_index() {
        if (std::exchange(unindexed_below_, 0) == 0 || ids_.is_closed()) return;
        for (const std::int64_t number : replace_numbers_by_ranks(edges_, largest_unindexed_))
            ids_.node(plan_, number, 0);
    }

    void add_row(const TableRow& row) {
        const auto& first = plan_.table->sample().front().cells;
        if (has_header_ && row.repeats(first) && !counts_from_zero(first))
            throw plan_.error_at(row.line, tr("the header row is repeated."));
        if (source_ != 0 && target_ != 0 && row.typed.empty() && is_total_heading(row[0])) {
            throw plan_.error_at(row.line,
                                 tr("'%1' looks like a row of totals, not an edge.", row[0]),
                                 tr("Remove that row."));
        }
        if (plan_.kind == TableKind::Adjacency) {
            const NodeId source = ids_.node(plan_, row[source_], row.line);
            split_list(row[target_], neighbors_);
            for (const auto neighbor : neighbors_)
                edges_.add(source, ids_.node(plan_, neighbor, row.line));
            return;
        }
        auto source = plain_number_in(row, source_).value_or(INT64_MAX);
        auto target = plain_number_in(row, target_).value_or(INT64_MAX);
        if (!can_skip_index(std::max(source, target))) {
            source = ids_.node_in(plan_, row, source_);
            target = ids_.node_in(plan_, row, target_);
        }
        if (columns_ != nullptr) columns_->add(row, 0, std::ssize(edges_.sources));
        const bool weighted =
            weight_ && (row.typed_number(*weight_) || !is_missing_cell(row[*weight_]));
        edges_.add(NodeId(source), NodeId(target),
                   weighted ? static_cast<float>(numbers_.require(row, *weight_)) : 1);
    }

    void add_pairs(const IntegerPairs& pairs) {
        const auto count = std::ssize(pairs.values) / 2;
        if (count == 0) return;
        const bool unindexed = can_skip_index(pairs.largest);
        const auto start = std::ssize(edges_.sources);
        make_room(start + count, pairs.fraction_read);
        edges_.sources.resize(start + count);
        edges_.destinations.resize(start + count);
        NodeId* first = (source_ < target_ ? edges_.sources : edges_.destinations).data() + start;
        NodeId* second = (source_ < target_ ? edges_.destinations : edges_.sources).data() + start;
        const auto fill = [&](auto node_of) {
            for (std::int64_t row = 0; row < count; ++row) {
                first[row] = node_of(pairs.values[2 * row], row);
                second[row] = node_of(pairs.values[2 * row + 1], row);
            }
        };
        if (unindexed) {
            fill([](std::int64_t number, std::int64_t) { return NodeId(number); });
            return;
        }
        fill([&](std::int64_t number, std::int64_t row) {
            return ids_.node(plan_, number, pairs.first_line + row);
        });
    }

    /// Reserve for the whole file: untouched memory costs nothing, but growing copies every edge.
    void make_room(std::int64_t needed, double fraction_read) {
        if (needed <= static_cast<std::int64_t>(edges_.sources.capacity())) return;
        const double expected =
            std::min(double(needed) / std::max(fraction_read, 1e-4),
                     double(std::max(total_memory_bytes(), room_to_spill())) / 32);
        edges_.reserve(static_cast<std::int64_t>(1.25 * std::max(expected, double(needed))));
    }

    /// Detects a header such as "Regulator,Gene": two words that never occur again, in a graph
    /// where nearly every other edge touches another edge.
    bool first_edge_is_a_header() const {
        const auto& first = plan_.table->sample().front().cells;
        const auto count = std::ssize(edges_.sources);
        const auto has_digit = [&](std::size_t column) {
            return first[column].find_first_of("0123456789") != std::string::npos;
        };
        if (has_header_ || plan_.header_was_chosen || plan_.has_headings() || ids_.is_closed() ||
            plan_.kind != TableKind::Edges || count < 10 || has_digit(source_) ||
            has_digit(target_))
            return false;
        // A node that another table has already named is not a heading.
        if (edges_.sources[0] < known_before_ || edges_.destinations[0] < known_before_)
            return false;
        std::vector<std::int64_t> degrees(ids_.count());
        for (const auto* ends : {&edges_.sources, &edges_.destinations}) {
            for (const NodeId node : *ends) ++degrees[node];
        }
        const auto is_alone = [&](std::int64_t edge) {
            return degrees[edges_.sources[edge]] == 1 && degrees[edges_.destinations[edge]] == 1;
        };
        std::int64_t others = 0;
        for (std::int64_t edge = 1; edge < count; ++edge) others += is_alone(edge) ? 1 : 0;
        return is_alone(0) && 100 * others < count;
    }

    /// PyG's edge_index, saved without transposing, would be misread as two edges.
    void refuse_rows_of_ends() const {
        const auto& last = plan_.table->sample().back().cells;
        if (plan_.kind != TableKind::Edges || edges_.sources.size() > 3 || last.size() < 6 ||
            (plan_.has_header && !plan_.headings[0].empty()) || plan_.header_was_chosen ||
            !std::ranges::all_of(last,
                                 [](const auto& cell) { return parse_real(cell).has_value(); }))
            return;
        throw plan_.error_in_header(tr("this looks like a row of sources above a row of targets."),
                                    tr("Save a row for each edge: edge_index.T."));
    }

    /// The first two columns of an adjacency matrix would be misread as an edge list.
    void refuse_matrix() const {
        const auto width = std::ssize(plan_.headings);
        const auto rows = std::ssize(edges_.sources);
        if (plan_.kind != TableKind::Edges || plan_.header_was_chosen || !plan_.section.empty() ||
            width < 4 || (rows != width && rows != width - 1) ||
            plan_.columns({ColumnRole::Ignored, ColumnRole::Feature}).size() + 2 !=
                plan_.headings.size()) {
            return;
        }
        const auto is_number = [](const std::string& cell) {
            return cell.empty() || parse_cell_number(cell);
        };
        const auto& last = plan_.table->sample().back().cells;
        const auto zeros = std::ranges::count_if(
            last, [](const auto& cell) { return cell.empty() || parse_real(cell) == 0; });
        if (zeros == 0 || !std::all_of(last.begin() + 1, last.end(), is_number)) return;
        throw plan_.error_in_header(
            tr("this looks like an adjacency matrix, not an edge list."),
            tr("Save a row for each edge, or the matrix as adj.npy. If it is an edge list, add "
               "--%1 %2.",
               has_header_ ? "header" : "no-header", plan_.file.path().filename()));
    }

    const PlannedTable& plan_;
    NodeIds& ids_;
    EdgeColumns* columns_;
    std::size_t source_;
    std::size_t target_;
    std::optional<std::size_t> weight_;
    NumberReader numbers_;
    bool has_header_;
    NodeId known_before_;
    std::int64_t unindexed_below_ = 0;
    NodeId largest_unindexed_ = 0;
    EdgeList edges_;
    std::vector<std::string_view> neighbors_;
};

}  // namespace

EdgeList read_edge_table(const PlannedTable& plan, NodeIds& ids, EdgeColumns* columns,
                         std::vector<std::string>& notes, const Progress& progress) {
    EdgeTableReader reader(plan, ids, columns);
    reader.add_notes(notes);
    return reader.read(progress);
}

}  // namespace edgewise
