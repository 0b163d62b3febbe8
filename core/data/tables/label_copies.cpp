#include "core/data/tables/label_copies.h"

#include <algorithm>
#include <cmath>

#include "core/data/tables/copy_finder.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/target_copies.h"

namespace edgewise {
namespace {

using CopyCells = std::vector<CopyFinder::Cell>;

/// Runs one CopyFinder for each label, or a TargetCopyFinder for regression.
class CopySearch {
public:
    /// Thrown to end the pass early, once no candidate is left.
    struct NothingLeft : std::exception {};

    CopySearch(const Labels& labels, std::span<const NodeId> nodes, std::int64_t columns)
        : labels_(labels), columns_(columns) {
        stride_ +=
            std::ranges::count_if(nodes, [&](NodeId node) { return labels.has_label(node); }) /
            TargetCopyFinder::most_rows;
        if (labels.targets > 0) return;
        std::vector<std::vector<std::int64_t>> sizes(
            labels.row_width(), std::vector<std::int64_t>(labels.multi_label ? 2 : labels.classes));
        for (const NodeId node : nodes) {
            if (!labels.has_label(node)) continue;
            for (std::size_t at = 0; at < sizes.size(); ++at) {
                if (const auto label = labels.of(node)[at]; label != unlabelled) ++sizes[at][label];
            }
        }
        for (std::size_t at = 0; at < sizes.size(); ++at)
            finders_.emplace_back(at, CopyFinder(columns, std::move(sizes[at])));
    }

    /// The node must have a label.
    void add(NodeId node, const CopyCells& row) {
        if (labels_.targets > 0) {
            // Rows may be sorted, so the sample is spread over all of them.
            if (rows_++ % stride_ == 0 && !target_finder_.has_enough_rows())
                target_finder_.add(labels_.quantities_of(node), row);
            return;
        }
        for (auto& [at, finder] : finders_) {
            if (const auto label = labels_.of(node)[at]; label != unlabelled)
                finder.add(label, row);
        }
        if (++rows_ < next_check_) return;
        next_check_ *= 2;
        std::erase_if(finders_, [](const auto& entry) { return !entry.second.has_candidates(); });
        if (finders_.empty()) throw NothingLeft();
    }

    /// `pass` must add all the rows. A column for which `is_suspect` is true only has to match;
    /// other columns must also match better than chance.
    std::vector<std::int32_t> run(const std::function<void()>& pass,
                                  const std::function<bool(std::int32_t)>& is_suspect) {
        try {
            pass();
        } catch (const NothingLeft&) {
            return {};
        }
        constexpr double odds = 1000;
        const double needed = std::log(odds * double(columns_) * double(labels_.row_width()));
        std::set<std::int32_t> found;
        auto copies = target_finder_.copies();
        for (const auto& [at, finder] : finders_)
            std::ranges::move(finder.copies(), std::back_inserter(copies));
        for (const auto& [columns, evidence] : copies) {
            if (evidence > needed || std::ranges::all_of(columns, is_suspect))
                found.insert(columns.begin(), columns.end());
        }
        return {found.begin(), found.end()};
    }

private:
    Labels labels_;
    std::int64_t columns_;
    std::vector<std::pair<std::size_t, CopyFinder>> finders_;
    TargetCopyFinder target_finder_;
    std::int64_t stride_ = 1;
    std::int64_t rows_ = 0;
    std::int64_t next_check_ = 16;
};

/// Text is hashed, since its values only need to be told apart.
double code_of_cell(std::string_view cell) {
    if (is_missing_cell(cell) && cell != "-" && lowercase(cell) != "none") return std::nan("");
    if (const auto number = parse_cell_number(cell)) return number->value;
    return double(std::hash<std::string>()(lowercase(cell)) | 1U);
}

constexpr std::int32_t removed_column = -1;

/// `places` gives each column's new index, or `removed_column`.
void visit_kept_columns(const Features& rows, const std::vector<std::int32_t>& places,
                        std::int32_t width, const FeatureVisitor& visit) {
    FeatureArrays kept{width, {}, {0}, {}};
    for (NodeId row = 0; row < rows.rows(); ++row) {
        const auto values = rows.stored_row(row);
        for (std::int32_t at = 0; at < std::ssize(values); ++at) {
            const auto place = places[rows.is_sparse() ? rows.stored_columns(row)[at] : at];
            if (place == removed_column) continue;
            kept.values.push_back(values[at]);
            kept.columns.push_back(place);
        }
        kept.offsets.push_back(std::ssize(kept.values));
    }
    visit(rows.is_sparse() ? kept.view() : Features{width, kept.values, {}, {}});
}

}  // namespace

std::vector<std::size_t> label_copies_in(const PlannedTable& table, std::span<const NodeId> nodes,
                                         const Labels& labels, const std::string& label_heading,
                                         const Progress& progress) {
    const auto columns = table.columns({ColumnRole::Feature});
    if (columns.empty() || nodes.empty()) return {};
    CopySearch search(labels, nodes, std::ssize(columns));
    std::size_t count = 0;
    CopyCells cells;
    const auto visit = [&](const TableRow& row) {
        if (count == nodes.size())
            throw table.error_at(row.line, tr("the file changed while it was being read."));
        const NodeId node = nodes[count++];
        if (!labels.has_label(node)) return;
        cells.clear();
        for (std::int32_t at = 0; at < std::ssize(columns); ++at) {
            if (const auto code = code_of_cell(row[columns[at]]); code != 0)
                cells.push_back({at, code});
        }
        search.add(node, cells);
    };
    // Such as "label_name" next to "label".
    const auto is_named_after_label = [&](std::int32_t at) {
        const auto label = column_key(label_heading);
        return label.size() > 2 && column_key(table.headings[columns[at]]).starts_with(label);
    };
    std::vector<std::size_t> copies;
    for (const auto at : search.run([&] { table.read({visit}, progress); }, is_named_after_label))
        copies.push_back(columns[at]);
    return copies;
}

std::vector<std::int32_t> label_copies_in_features(const RawGraph& graph,
                                                   const Progress& progress) {
    const auto labels = graph.labels();
    CopySearch search(labels, node_range(graph.node_count), graph.features.width);
    NodeId node = 0;
    CopyCells cells;
    const auto visit = [&](const Features& rows) {
        progress.check_cancelled();
        for (NodeId row = 0; row < rows.rows(); ++row, ++node) {
            if (!labels.has_label(node)) continue;
            const auto values = rows.stored_row(row);
            cells.clear();
            for (std::int32_t at = 0; at < std::ssize(values); ++at) {
                if (values[at] != 0)
                    cells.push_back(
                        {rows.is_sparse() ? rows.stored_columns(row)[at] : at, values[at]});
            }
            search.add(node, cells);
        }
    };
    return search.run([&] { graph.streamed_features(visit); }, [](std::int32_t) { return false; });
}

void remove_features(RawGraph& graph, const std::vector<std::int32_t>& columns) {
    std::vector<std::int32_t> places(graph.features.width);
    const auto names = std::exchange(graph.feature_names, {});
    std::int32_t width = 0;
    for (std::int32_t column = 0; column < std::ssize(places); ++column) {
        places[column] = std::ranges::binary_search(columns, column) ? removed_column : width++;
        if (places[column] != removed_column && !names.empty())
            graph.feature_names.push_back(names[column]);
    }
    graph.features.width = width;
    graph.streamed_features = [places, width,
                               all = graph.streamed_features](const FeatureVisitor& visit) {
        all([&](const Features& rows) { visit_kept_columns(rows, places, width, visit); });
    };
    if (width == 0) graph.streamed_features = {};
}

}  // namespace edgewise
