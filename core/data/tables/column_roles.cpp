#include "core/data/tables/column_roles.h"

#include <algorithm>
#include <set>

#include "core/data/tables/column_choices.h"
#include "core/data/tables/database_tables.h"
#include "core/data/tables/date_column.h"
#include "core/data/tables/edge_roles.h"
#include "core/data/tables/label_rivals.h"
#include "core/data/tables/split_roles.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

/// Guesses the column roles of a node table.
class RoleGuesser : public ColumnClaims {
public:
    RoleGuesser(PlannedTable& plan, const std::set<std::string>& expected_features)
        : ColumnClaims(plan), expected_(expected_features) {}

    struct Others {
        /// The `column_key` of each label column in the other tables.
        std::vector<std::string> labels;
        bool have_features = false;
        bool have_types = false;
        bool label_edges = false;
    };

    void guess_node_columns(const Others& others) {
        using enum ColumnRole;
        if (plan_.kind >= TableKind::Train) {
            guess_member_columns();
            return;
        }
        take_by_heading(NodeKind);
        const auto type = std::ranges::find(keys_, "type");
        if (others.have_types && type != keys_.end()) take_if_free(type - keys_.begin(), NodeKind);
        guess_id();
        guess_split();
        if (plan_.kind == TableKind::Features || has(FeatureId)) guess_triplets();
        const bool have_label = !others.labels.empty();
        if (!have_label && !has_label() && !others.label_edges) guess_labels();
        const bool gives_features = plan_.kind != TableKind::Split && !has(FeatureId) &&
                                    !(plan_.has_labels() && others.have_features);
        for (std::size_t column = 0; column < keys_.size(); ++column) {
            if (taken_[column]) continue;
            if (plan_.grouping_column == column) take(column, Group);
            if (taken_[column]) continue;
            // A second copy of the labels would leak them into the features.
            // In a collection, a node's "label" is often its type, so only its values can tell.
            const bool is_other_label =
                have_label && !has(GraphId) && is_named_as_label(column, others);
            if (!gives_features || is_row_counter(column) ||
                (holds_other_ids(column) && !repeats_later(column)))
                continue;
            is_other_label ? take_as_label_copy(column) : take(column, Feature);
        }
        for (const auto column : plan_.columns({Label})) {
            if (sample(column).marked_lists > 0) take(column, LabelList);
        }
    }

    void take_usual_roles(bool may_take_label) {
        for (const auto& [column, role] : plan_.usual_roles) {
            const bool is_ruled_out = (is_for_one_column(role) && has(role)) ||
                                      (role == ColumnRole::Label && !may_take_label) ||
                                      (role != ColumnRole::Feature && is_expected(column));
            if (is_free(column) && !is_ruled_out) take(column, role);
        }
    }

    /// A column that a model was trained on must be read as it was then.
    void settle_feature_roles() {
        using enum ColumnRole;
        for (const auto column : plan_.columns({Feature})) {
            if (expected_.contains(keys_[column] + "=")) {
                take(column, sample(column).holds_lists(plan_.headings[column]) ? Tags : Category);
            } else if (DateColumn::suits(plan_, column)) {
                take(column, DateColumn::likely_order(plan_, column));
            } else if (expected_.contains(keys_[column])) {
                take(column, Number);
            } else if (is_declared_as_codes(column)) {
                take(column, Category);
            }
        }
    }

    void check() {
        using enum ColumnRole;
        for (const auto& role : choice_names<ColumnRole>()) {
            if (is_for_one_column(role.value) && plan_.columns({role.value}).size() > 1)
                fail(tr("several columns have the role '%1'.", role.key));
        }
        if (has(LabelList) && has(Label))
            fail(tr("there is a list of labels, and another label column."));
        if (has(FeatureValue) && !has(FeatureId))
            fail(tr("a feature's value needs a feature's ID."));
        const auto used = keys_.size() - plan_.columns({Ignored, FeatureValue}).size();
        if (has(FeatureId) && (!has(Id) || used != 2))
            fail(tr("rows of a node, a feature and a value can hold nothing else."));
    }

private:
    /// Whether the file's types say that what looks like numbers is not, as with the text "01234".
    bool is_declared_as_codes(std::size_t column) const {
        const auto type = plan_.table->type_of(column);
        if (type != ColumnType::Category && type != ColumnType::Text) return false;
        const auto cells = sample(column);
        const auto has_leading_zero = [&](const SampleRow& row) {
            const auto& cell = row.cells[column];
            return cell.size() > 1 && cell[0] == '0' && parse_integer(cell);
        };
        return 2 * cells.numbers > cells.filled &&
               (type == ColumnType::Category ||
                std::ranges::any_of(plan_.body(), has_leading_zero));
    }

    bool is_named_as_label(std::size_t column, const Others& others) const {
        const auto& key = keys_[column];
        // Placeholder headings, such as "0" or "value", match across tables without meaning
        // anything.
        const bool is_a_name =
            plan_.has_headings() && key.size() > 1 && !parse_integer(key) && key != "value";
        return is_one_of(key, {"label", "labels"}) ||
               (is_a_name && !is_expected(column) && std::ranges::count(others.labels, key) > 0);
    }

    void take_by_heading(ColumnRole role) {
        for (const auto key : headings_for(role)) {
            for (const auto column : free_columns()) {
                if (keys_[column] == key && !has(role) &&
                    (role != ColumnRole::Label || could_be_label(column)))
                    take(column, role);
            }
        }
    }

    bool could_be_label(std::size_t column) const {
        if (is_expected(column)) return false;
        const auto cells = sample(column);
        const auto x = std::ranges::find(keys_, "x");
        const bool is_coordinate = keys_[column] == "y" && x != keys_.end() &&
                                   sample(x - keys_.begin()).numbers > 0 &&
                                   (cells.fractions > 0 || cells.distinct > 10);
        if (is_coordinate) return false;
        if (cells.filled < 30 || cells.numbers + cells.marked_lists > 0 || cells.repeats())
            return true;
        // In Gephi's exports "Label" is the node's display name. Unlike classes, names rarely
        // repeat.
        return repeats_later(column);
    }

    bool is_expected(std::size_t column) const {
        return expected_.contains(keys_[column]) || expected_.contains(keys_[column] + "=");
    }

    /// pandas and R write their row numbers under an empty heading.
    bool is_row_counter(std::size_t column) const {
        return (column == 0 && keys_[0].empty()) || keys_[column] == "unnamed0";
    }

    bool holds_other_ids(std::size_t column) const {
        if (!ends_in_id(plan_.headings[column])) return false;
        const auto cells = sample(column);
        return !is_expected(column) && cells.filled > 2 && cells.distinct == cells.filled &&
               cells.fractions == 0;
    }

    /// A column with many categories, such as `store_id`, may only repeat beyond the short sample.
    bool repeats_later(std::size_t column) const {
        const ColumnSample more(plan_.longer_sample({column}), 0);
        return 10 * more.distinct < 9 * more.filled;
    }

    void guess_split() {
        using enum ColumnRole;
        for (const auto role : {Split, TrainMask, ValidMask, TestMask}) take_by_heading(role);
        const auto is_flag_for = [&](std::size_t column, Role role) {
            return role_named(keys_[column]) == role && !is_expected(column) &&
                   sample(column).holds_flags();
        };
        // A "valid" or "test" column counts as a mask only if there is a training mask too.
        for (const auto& [role, mask] : {std::pair{Role::Train, TrainMask},
                                         {Role::Valid, ValidMask},
                                         {Role::Test, TestMask}}) {
            for (const auto column : free_columns()) {
                if (!has(mask) && (mask == TrainMask || has(TrainMask)) &&
                    is_flag_for(column, role))
                    take(column, mask);
            }
        }
        if (!plan_.columns({Split, TrainMask, ValidMask, TestMask}).empty()) return;
        for (const auto column : free_columns()) {
            const auto names_a_part = [&](const SampleRow& row) {
                return is_missing_cell(row.cells[column]) || role_named(row.cells[column]);
            };
            if (!has(Split) && std::ranges::all_of(plan_.body(), names_a_part) &&
                sample(column).filled > 0 && !is_expected(column))
                take(column, Split);
        }
        if (plan_.kind == TableKind::Split) take_first_free(Split);
    }

    void guess_member_columns() {
        const auto mask = roles_in(plan_.kind)[1];
        const auto last = keys_.size() - 1;
        const auto cells = sample(last);
        take_by_heading(ColumnRole::Id);
        if (!taken_[last] && !has(mask) && cells.holds_flags() && cells.distinct < cells.filled)
            take(last, mask);
        if (keys_.size() > 1 && !taken_[0] && is_row_counter(0)) take(0, ColumnRole::Ignored);
        take_first_free(ColumnRole::Id);
        if (!free_columns().empty() || !(has(ColumnRole::Id) || has(mask))) {
            fail(tr("a list of nodes for a split has one column, of IDs."),
                 tr("Merge tables of features or labels into one, with a column 'split'. Or leave "
                    "the other columns out with --ignore, or the file with --table FILE=unused."));
        }
    }

    /// The only column like "user_id", unless the first column is just as likely to hold the IDs.
    std::optional<std::size_t> only_column_of_ids() const {
        if (!taken_[0] &&
            (keys_[0].ends_with("id") || (sample(0).numbers == 0 && sample(0).could_be_ids()) ||
             is_one_of(keys_[0], {"index", "idx"})))
            return std::nullopt;
        auto columns = free_columns();
        std::erase_if(columns, [&](auto column) { return !holds_other_ids(column); });
        return columns.size() == 1 ? std::optional(columns[0]) : std::nullopt;
    }

    /// If no ID column is found, row i describes node i.
    void guess_id() {
        using enum ColumnRole;
        for (const auto column : free_columns()) {
            if (parse_database_heading(plan_.headings[column]).role == "id")
                take_if_free(column, Id);
        }
        take_by_heading(Id);
        if (const auto column = column_for_type(plan_.headings, plan_.node_type);
            column && !plan_.node_type.empty() && ends_in_id(plan_.headings[*column]))
            take_if_free(*column, Id);
        plan_.ids_are_a_guess = !has(Id);
        if (has(Id) || keys_.size() == 1) return;
        if (const auto column = only_column_of_ids()) take(*column, Id);
        if (plan_.roles[0] == NodeKind && sample(1).could_be_ids()) take_if_free(1, Id);
        if (has(Id) || taken_[0]) return;
        if (plan_.kind == TableKind::Nodes && !plan_.has_headings() && !plan_.header_was_chosen &&
            plan_.file.extension() != ".content" && free_columns().size() == keys_.size()) {
            fail(tr("no column is named 'id'."),
                 tr("Add a header row, or give the roles by number, as in --column %1:1=id.",
                    plan_.file.path().filename()));
        }
        // Skip a row counter if the next column looks like the real IDs.
        const bool counter_first = is_row_counter(0) && keys_.size() > 2 && !taken_[1] &&
                                   (holds_other_ids(1) || is_one_of(keys_[1], {"name", "key"}));
        const std::size_t first = counter_first ? 1 : 0;
        const bool is_feature_number = plan_.has_header && keys_[0] == "0";
        const auto cells = sample(first);
        if (!is_feature_number &&
            (cells.could_be_ids() || (cells.numbers == 0 && plan_.kind == TableKind::Nodes) ||
             keys_[first].ends_with("id") || plan_.kind == TableKind::LabelLists)) {
            take(first, Id);
        }
    }

    void guess_triplets() {
        using enum ColumnRole;
        const auto id = plan_.column(Id);
        if (!id) return;
        // Whatever the headings, repeated node IDs suggest rows of (node, feature, value).
        const auto columns = free_columns();
        if (!columns.empty() && columns.size() <= 2 && sample(*id).repeats() &&
            sample(columns[0]).fractions == 0) {
            take_first_free(FeatureId);
        }
        if (columns.size() <= 2) take_by_heading(FeatureId);
        if (has(FeatureId)) {
            take_by_heading(FeatureValue);
            take_first_free(FeatureValue);
        }
    }

    /// The columns that could hold classes. Many classes may only repeat beyond the short sample.
    std::vector<std::size_t> columns_of_classes(const std::vector<std::size_t>& columns) const {
        auto found = columns;
        std::erase_if(found, [&](auto column) { return !sample(column).could_be_classes(); });
        constexpr std::size_t most_columns = 32;
        if (!found.empty() || columns.size() > most_columns) return found;
        const auto rows = plan_.longer_sample(columns);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            if (ColumnSample(rows, at).could_be_classes()) found.push_back(columns[at]);
        }
        return found;
    }

    /// "label_id" and "label_name" are one label, not two.
    void keep_one_coding_of_labels() {
        const auto columns = plan_.columns({ColumnRole::Label});
        if (columns.size() != 2 || !have_same_classes(plan_, columns[0], columns[1]) ||
            (sample(columns[0]).holds_flags() && sample(columns[1]).holds_flags()))
            return;
        take_as_label_copy(columns[sample(columns[0]).numbers > 0 ? 0 : 1]);
    }

    void guess_labels() {
        using enum ColumnRole;
        if (plan_.file.extension() == ".content" && !taken_.back()) take(keys_.size() - 1, Label);
        take_by_heading(Label);
        if (has(Label)) return;
        auto columns = free_columns();
        const auto take_all_that = [&](auto fits) {
            for (const auto column : columns) {
                if (fits(column)) take(column, Label);
            }
            return has(Label);
        };
        const auto is_flag = [&](std::size_t column) { return sample(column).holds_flags(); };
        if (take_all_that([&](auto column) {
                return keys_[column].starts_with("label") && could_be_label(column);
            })) {
            keep_one_coding_of_labels();
            return;
        }
        if (take_all_that([&](auto column) {
                return keys_[column] == ":label" && sample(column).distinct > 1 &&
                       could_be_label(column);
            }) ||
            !plan_.has_labels())
            return;
        std::erase_if(columns, [&](auto column) { return is_row_counter(column); });
        if (columns.size() > 1 && !std::ranges::all_of(columns, is_flag)) {
            columns = columns_of_classes(columns);
            if (columns.size() > 1) columns.clear();
        }
        if (!take_all_that([](auto) { return true; })) {
            fail(tr("it is not clear which column holds the labels."), tr("Name it with --label."));
        }
    }

    const std::set<std::string>& expected_;
};

/// The tables in the order in which they are searched for labels: a labels file first, then by how
/// clearly a heading names labels.
std::vector<PlannedTable*> by_claim_to_labels(std::vector<PlannedTable>& tables) {
    std::vector<PlannedTable*> used;
    for (auto& plan : tables) {
        if (plan.table && plan.kind != TableKind::Unused) used.push_back(&plan);
    }
    std::ranges::stable_sort(used, {}, [](const PlannedTable* plan) {
        const auto keys = headings_for(ColumnRole::Label);
        const auto surest = std::ranges::find_first_of(keys, plan->headings, {}, {}, column_key);
        return std::pair(!plan->has_labels(), surest - keys.begin());
    });
    return used;
}

std::vector<std::string> label_keys_beside(const RoleGuesser& table,
                                           const std::vector<RoleGuesser>& tables) {
    std::vector<std::string> keys;
    for (const auto& other : tables) {
        if (&other == &table || other.plan().has_edges()) continue;
        for (const auto column : other.plan().columns({ColumnRole::Label, ColumnRole::LabelList}))
            keys.push_back(other.keys()[column]);
    }
    return keys;
}

void guess_features_of_edges(std::vector<RoleGuesser>& guessers) {
    for (auto& guesser : guessers) {
        if (guesser.plan().kind != TableKind::Edges) continue;
        guess_edge_features(guesser, label_keys_beside(guesser, guessers));
        guesser.settle_feature_roles();
    }
}

std::set<std::string> keys_of_expected_features(const ImportRequest& request) {
    std::set<std::string> expected;
    for (const std::string_view heading : request.expected_features) {
        const auto name = heading.substr(0, heading.size() - (heading.ends_with('=') ? 1 : 0));
        expected.insert(column_key(name).append(heading.substr(name.size())));
    }
    return expected;
}

}  // namespace

void assign_column_roles(std::vector<PlannedTable>& tables, const ImportRequest& request) {
    const auto expected = keys_of_expected_features(request);
    std::vector<RoleGuesser> guessers;
    for (auto* plan : by_claim_to_labels(tables)) guessers.emplace_back(*plan, expected);
    std::vector<ColumnClaims*> claims;
    claims.reserve(guessers.size());
    for (auto& guesser : guessers) claims.push_back(&guesser);
    const auto missing = apply_column_choices(claims, request);
    recall_findings(claims, request);
    const bool label_is_a_guess = std::ranges::none_of(guessers, &RoleGuesser::has_label);
    for (auto& guesser : guessers)
        guesser.take_usual_roles(label_is_a_guess && guessers.size() == 2 &&
                                 !is_pair_of_nodes(request.targets.value_or(TargetKind::Nodes)));
    const auto nodes = std::ranges::find_if(tables, [](const PlannedTable& plan) {
        return plan.table && plan.kind == TableKind::Nodes;
    });
    const bool have_features = std::ranges::any_of(tables, [](const PlannedTable& plan) {
        return plan.kind == TableKind::Nodes || plan.kind == TableKind::Features;
    });
    const bool label_edges = request.targets == TargetKind::Edges ||
                             std::ranges::any_of(guessers, [](const RoleGuesser& guesser) {
                                 return guesser.plan().has_edges() && guesser.has_label();
                             });
    bool have_types = false;
    for (auto& guesser : guessers) {
        if (guesser.plan().has_edges())
            guess_edge_columns(guesser, nodes == tables.end() ? nullptr : &*nodes,
                               guessers.size() == 1);
        have_types = have_types || guesser.has(ColumnRole::SourceType);
    }
    for (auto& guesser : guessers) {
        if (!guesser.plan().has_edges()) {
            guesser.guess_node_columns(
                {label_keys_beside(guesser, guessers), have_features, have_types, label_edges});
        }
        guesser.settle_feature_roles();
        guesser.check();
    }
    const bool have_labels = std::ranges::any_of(guessers, &RoleGuesser::has_label);
    for (auto& guesser : guessers) guess_edge_labels(guesser, have_labels);
    settle_times(claims);
    guess_features_of_edges(guessers);
    if (missing && !request.columns_may_be_absent) throw no_such_column(claims, *missing);
    if (std::ranges::count_if(guessers, &RoleGuesser::has_label) > 1)
        throw InputError(tr("Columns of several tables were chosen as labels."),
                         tr("Choose the label columns from one table."));
    if (label_is_a_guess && !request.columns_may_be_absent) refuse_rival_labels(tables);
}

}  // namespace edgewise
