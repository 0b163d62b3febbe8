#include "core/data/tables/pair_table.h"

#include <deque>

#include "core/data/tables/node_ids.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

PlannedTable plan_for(const std::filesystem::path& file, const DatasetInfo& info,
                      std::vector<std::string> expected_features = {}) {
    ImportRequest request;
    request.expected_features = std::move(expected_features);
    request.format = GraphFormat::Unipartite;
    request.targets = TargetKind::Links;
    request.id_spelling = info.source.id_spelling;
    request.columns_may_be_absent = true;
    auto plan = plan_tables({{{InputFile(file), {file, TableKind::Edges}}}, {}}, request, {});
    if (plan.fault) throw InputError(*plan.fault);
    return std::move(plan.tables.back());
}

class PairReader {
public:
    PairReader(const std::filesystem::path& file, const Dataset& dataset,
               std::span<const TypeId> relations)
        : info_(dataset.info()),
          ranges_(info_.node_types),
          relations_(relations),
          plan_(plan_for(file, info_)) {
        const auto names = dataset.node_names();
        for (std::size_t type = 0; type < info_.node_types.size(); ++type) {
            RawGraph own;
            own.node_count = NodeId(info_.node_types[type].count);
            if (!names.empty())
                own.node_names.assign(names.begin() + ranges_.begin(type),
                                      names.begin() + ranges_.end(type));
            ids_.emplace_back(plan_.id_spelling).take_from(own, info_.name);
        }
        find_columns();
    }

    std::vector<NodePair> read() {
        std::vector<NodePair> pairs;
        const auto add = [&](const TableRow& row) {
            const auto relation = relation_of(row);
            const auto& type = info_.edge_types[relation];
            pairs.push_back({node_in(row, source_, type.source),
                             node_in(row, target_, type.destination), relation});
        };
        plan_.table->read(starts_with_header(), {add}, {});
        return pairs;
    }

private:
    void find_columns() {
        source_ = plan_.column(ColumnRole::Source).value_or(0);
        target_ = plan_.column(ColumnRole::Target).value_or(1);
        relation_ = plan_.column(ColumnRole::EdgeKind);
        const auto& first = plan_.table->sample().front().cells;
        if (relations_.size() > 1) {
            if (relation_) return;
            if (first.size() != 3 || plan_.has_header) {
                throw plan_.error_in_header(
                    tr("the model has several relations, and no column names them."),
                    tr("Use the headings source, relation and target."));
            }
            std::tie(source_, relation_, target_) = std::tuple(0, 1, 2);
            return;
        }
        // Headings such as "movieId,userId" may come in either order.
        const auto& type = info_.edge_types[relations_[0]];
        const auto source = column_for_type(first, type.source);
        const auto target = column_for_type(first, type.destination);
        if (source == target) return;
        if (source == target_ || target == source_) std::swap(source_, target_);
        source_ = source.value_or(source_);
        target_ = target.value_or(target_);
    }

    bool starts_with_header() const {
        const auto& first = plan_.table->sample().front().cells;
        const auto is_node = [&](std::size_t column) {
            return std::ranges::any_of(
                ids_, [&](const auto& ids) { return ids.contains(first[column]); });
        };
        const auto names_a_type = [&](const NodeType& type) {
            return column_for_type(first, type.name).has_value();
        };
        const bool looks_like_one =
            plan_.has_header || std::ranges::any_of(info_.node_types, names_a_type);
        return plan_.table->traits().has_header ||
               (looks_like_one && !is_node(source_) && !is_node(target_));
    }

    std::int32_t relation_of(const TableRow& row) const {
        if (!relation_ || !info_.is_heterogeneous()) return relations_[0];
        const auto name = row[*relation_];
        const auto fits = [&](TypeId relation) {
            const auto& type = info_.edge_types[relation];
            return type.name == name || type.key() == name;
        };
        if (const auto count = std::ranges::count_if(relations_, fits); count != 1) {
            throw plan_.error_at(
                row.line, tr("the model has %1 relations named '%2'.", count, shown_cell(name)),
                tr("Name one that it was trained on, as in %1.",
                   info_.edge_types[relations_[0]].key()));
        }
        return *std::ranges::find_if(relations_, fits);
    }

    NodeId node_in(const TableRow& row, std::size_t column, const std::string& type_name) const {
        const auto type = type_named(info_.node_types, type_name);
        const auto node = ids_[type].find(row[column]);
        if (node == IdIndex::absent) {
            const bool is_first = row.line == plan_.table->sample().front().line;
            throw plan_.error_at(
                row.line,
                tr("'%1' has no %2 with the ID '%3'.", info_.name, type_name,
                   shown_cell(row[column])),
                is_first ? tr("If this row is a header, use the headings source and target.") : "");
        }
        return NodeId(ranges_.begin(type) + node);
    }

    const DatasetInfo& info_;
    TypeRanges ranges_;
    std::span<const TypeId> relations_;
    PlannedTable plan_;
    std::deque<NodeIds> ids_;
    std::size_t source_ = 0;
    std::size_t target_ = 0;
    std::optional<std::size_t> relation_;
};

}  // namespace

std::vector<NodePair> read_pair_table(const std::filesystem::path& file, const Dataset& dataset,
                                      std::span<const TypeId> relations) {
    return PairReader(file, dataset, relations).read();
}

NamedFeatures read_pair_features(const std::filesystem::path& file, const DatasetInfo& dataset,
                                 std::vector<std::string> expected_features) {
    std::vector<std::string> notes;
    return read_edge_features(plan_for(file, dataset, std::move(expected_features)), notes, {});
}

}  // namespace edgewise
