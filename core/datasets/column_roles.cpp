#include "core/datasets/column_roles.h"

#include <algorithm>
#include <set>

#include "core/datasets/column_claims.h"
#include "core/datasets/edge_roles.h"
#include "core/datasets/table_cells.h"
#include "core/datasets/table_headings.h"

namespace edgewise {
namespace {

/// Guesses the roles in a table about nodes.
class RoleGuesser : public ColumnClaims {
public:
    RoleGuesser(PlannedTable& plan, const std::set<std::string>& expected_features)
        : ColumnClaims(plan), expected_(expected_features) {}

    bool has_label() const { return has(ColumnRole::Label) || has(ColumnRole::LabelList); }

    struct Others {
        bool have_label = false;
        bool have_features = false;
        bool have_types = false;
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
        if (!others.have_label && !has_label()) guess_labels();
        const bool gives_features = plan_.kind != TableKind::Split && !has(FeatureId) &&
                                    !(plan_.has_labels() && others.have_features);
        for (std::size_t column = 0; column < keys_.size(); ++column) {
            if (taken_[column]) continue;
            // A second copy of the labels would give the answer away.
            const bool is_other_label =
                others.have_label && is_one_of(keys_[column], {"label", "labels"});
            if (gives_features && !is_other_label && !is_row_counter(column) &&
                !holds_other_ids(column))
                take(column, Feature);
        }
        for (const auto column : plan_.columns({Label})) {
            if (sample(column).marked_lists > 0) take(column, LabelList);
        }
    }

    void make_expected_categories() {
        for (const auto column : plan_.columns({ColumnRole::Feature})) {
            if (!expected_.contains(keys_[column] + "=")) continue;
            const bool are_lists = sample(column).holds_lists(plan_.headings[column]);
            take(column, are_lists ? ColumnRole::Tags : ColumnRole::Category);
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
        // Gephi's "Label" is what a node is called.
        return cells.filled < 30 || cells.numbers + cells.marked_lists > 0 ||
               cells.distinct < cells.filled;
    }

    bool is_expected(std::size_t column) const {
        return expected_.contains(keys_[column]) || expected_.contains(keys_[column] + "=");
    }

    /// pandas and R write their row numbers under an empty heading.
    bool is_row_counter(std::size_t column) const {
        return (column == 0 && keys_[0].empty()) || keys_[column] == "unnamed0";
    }

    bool holds_other_ids(std::size_t column) const {
        const auto heading = lowercase(plan_.headings[column]);
        if (!heading.ends_with("_id") && !heading.ends_with(" id") &&
            !plan_.headings[column].ends_with("Id"))
            return false;
        const auto cells = sample(column);
        return !is_expected(column) && cells.filled > 2 && cells.distinct == cells.filled &&
               cells.fractions == 0;
    }

    void guess_split() {
        using enum ColumnRole;
        for (const auto role : {Split, TrainMask, ValidMask, TestMask}) take_by_heading(role);
        const auto is_flag_for = [&](std::size_t column, Role role) {
            return role_named(keys_[column]) == role && !is_expected(column) &&
                   sample(column).holds_flags();
        };
        // By itself, "valid" or "test" could be anything.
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

    /// Such as "user_id", unless the first column is as likely to hold the IDs.
    std::optional<std::size_t> only_column_of_ids() const {
        if (!taken_[0] &&
            (keys_[0].ends_with("id") || (sample(0).numbers == 0 && sample(0).could_be_ids()) ||
             is_one_of(keys_[0], {"index", "idx"})))
            return std::nullopt;
        auto columns = free_columns();
        std::erase_if(columns, [&](auto column) { return !holds_other_ids(column); });
        return columns.size() == 1 ? std::optional(columns[0]) : std::nullopt;
    }

    /// With no ID column, the rows are the nodes from 0.
    void guess_id() {
        using enum ColumnRole;
        take_by_heading(Id);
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
        // A row counter in front of the real IDs, whose heading is the user's own.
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
        // Under another heading, it shows in that a node has several rows.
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
            }))
            return;
        if (!plan_.has_labels()) return;
        std::erase_if(columns, [&](auto column) { return is_row_counter(column); });
        if (columns.size() > 1 && !std::ranges::all_of(columns, is_flag)) {
            std::erase_if(columns, [&](auto column) { return !sample(column).could_be_classes(); });
            if (columns.size() > 1) columns.clear();
        }
        if (!take_all_that([](auto) { return true; })) {
            fail(tr("it is not clear which column holds the labels."), tr("Name it with --label."));
        }
    }

    const std::set<std::string>& expected_;
};

/// A file of labels has the first claim, and then the table with the surest heading.
std::vector<PlannedTable*> by_claim_to_labels(std::vector<PlannedTable>& tables) {
    std::vector<PlannedTable*> used;
    for (auto& plan : tables) {
        if (plan.table && plan.kind != TableKind::Unused) used.push_back(&plan);
    }
    std::ranges::stable_sort(used, {}, [](const PlannedTable* plan) {
        const auto keys = headings_for(ColumnRole::Label);
        const auto surest = std::ranges::find_first_of(keys, plan->headings, {}, {}, heading_key);
        return std::pair(!plan->has_labels(), surest - keys.begin());
    });
    return used;
}

/// Returns the first column that no table has.
std::optional<std::string> apply_column_choices(std::vector<RoleGuesser>& tables,
                                                const ImportRequest& request) {
    const auto choose = [&](std::string_view column, ColumnRole role) {
        bool found = false;
        for (auto& table : tables) {
            // Labels come from one table, though another may have a column of that name.
            if (!found || role != ColumnRole::Label) found = table.choose(column, role) || found;
        }
        return found;
    };
    std::optional<std::string> missing;
    // One heading, or several separated by commas.
    const auto choose_all = [&](const std::string& names, ColumnRole role) {
        if (names.empty() || choose(names, role)) return;
        for (const auto name : split(names, ',')) {
            if (!choose(trimmed(name), role) && !missing) missing = trimmed(name);
        }
    };
    choose_all(request.ignored_columns, ColumnRole::Ignored);
    choose_all(request.label_column, ColumnRole::Label);
    choose_all(request.id_column, ColumnRole::Id);
    for (const auto& [column, role] : request.columns) {
        // Other files may go by other names.
        const auto heading = column.substr(column.find(':') + 1);
        const bool found =
            choose(column, role) ||
            (request.columns_may_be_absent && !parse_integer(heading) && choose(heading, role));
        if (!found && !missing) missing = column;
    }
    return missing;
}

InputError no_such_column(const std::vector<RoleGuesser>& tables, const std::string& column) {
    std::vector<std::string> lists;
    lists.reserve(tables.size());
    for (const auto& table : tables) {
        lists.push_back(tr("The columns of %1 are: %2.", table.plan().file.path().filename(),
                           heading_list(table.plan().headings, 30)));
    }
    std::ranges::sort(lists);
    return InputError(tr("There is no column '%1' that can have the chosen role.", column),
                      join(lists, " "));
}

}  // namespace

void assign_column_roles(std::vector<PlannedTable>& tables, const ImportRequest& request) {
    std::set<std::string> expected;
    for (const auto& heading : request.expected_features) expected.insert(heading_key(heading));
    std::vector<RoleGuesser> guessers;
    for (auto* plan : by_claim_to_labels(tables)) guessers.emplace_back(*plan, expected);
    const auto missing = apply_column_choices(guessers, request);
    const bool have_features = std::ranges::any_of(tables, [](const PlannedTable& plan) {
        return plan.kind == TableKind::Nodes || plan.kind == TableKind::Features;
    });
    bool have_types = false;
    for (auto& guesser : guessers) {
        if (guesser.plan().has_edges()) guess_edge_columns(guesser);
        have_types = have_types || guesser.has(ColumnRole::SourceType);
    }
    for (auto& guesser : guessers) {
        if (!guesser.plan().has_edges()) {
            const bool have_label = std::ranges::any_of(guessers, [&](const auto& other) {
                return &other != &guesser && other.has_label();
            });
            guesser.guess_node_columns({have_label, have_features, have_types});
        }
        guesser.make_expected_categories();
        guesser.check();
    }
    if (missing && !request.columns_may_be_absent) throw no_such_column(guessers, *missing);
    if (std::ranges::count_if(guessers, &RoleGuesser::has_label) > 1)
        throw InputError(tr("Columns of several tables were chosen as labels."),
                         tr("Choose from one."));
}

}  // namespace edgewise
