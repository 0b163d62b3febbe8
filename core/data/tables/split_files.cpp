#include "core/data/tables/split_files.h"

#include <algorithm>

#include "core/data/formats/stacked_table.h"
#include "core/data/tables/edge_roles.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {
namespace {

/// A table under the given headings, with the same further cells at the end of every row.
class ExtendedTable final : public Table {
public:
    ExtendedTable(const PlannedTable& plan, std::vector<std::string> headings,
                  std::vector<std::string> added)
        : Table(plan.file),
          table_(plan.table),
          has_header_(plan.has_header),
          added_(std::move(added)) {
        traits_ = table_->traits();
        traits_.has_header = true;
        sample_.push_back({std::move(headings), table_->sample().front().line});
        for (const auto& row : plan.body())
            std::ranges::copy(added_, std::back_inserter(sample_.emplace_back(row).cells));
    }

    void read(bool skip_first_row, const Visitors& visit, const Progress& progress) const override {
        auto extended = TableRow::viewing(sample_.front());
        if (!skip_first_row) visit.row(extended);
        const auto extend = [&](const TableRow& row) {
            extended = row;
            for (const auto& cell : added_) extended.append(cell);
            visit.row(extended);
        };
        table_->read(has_header_, {extend}, progress);
    }

    InputError error_at(std::int64_t line, const std::string& fault,
                        const std::string& remedy) const override {
        return table_->error_at(line, fault, remedy);
    }

private:
    std::shared_ptr<const Table> table_;
    bool has_header_;
    std::vector<std::string> added_;
};

std::string word_for(std::optional<Role> role) {
    if (role == Role::Valid) return "valid";
    return role == Role::Test ? "test" : "train";
}

}  // namespace

std::optional<PartOfEdges> part_of_edges_named(const InputFile& file) {
    PartOfEdges part;
    for (const auto& word : words_in(file.stem())) {
        if (const auto role = role_named(word); role && !part.role) {
            part.role = role;
        } else if (is_one_of(word, {"neg", "negative", "negatives"})) {
            part.holds_negatives = part.names_edges = true;
        } else if (is_one_of(word,
                             {"edge", "edges", "edgelist", "link", "links", "pairs", "triples",
                              "triplets", "ratings", "pos", "positive", "positives"})) {
            part.names_edges = true;
        } else if (!is_one_of(word, {"list", "set"})) {
            return std::nullopt;
        }
    }
    return part.role ? std::optional(part) : std::nullopt;
}

std::shared_ptr<const Table> stack_parts_of_edges(std::vector<EdgeFile> files) {
    std::ranges::stable_sort(files, {}, [](const EdgeFile& file) {
        return std::pair(file.part.holds_negatives, file.part.role);
    });
    for (auto& [plan, part, has_header] : files) {
        plan.kind = TableKind::Edges;
        // A first row that all the files share is a header, whatever it says.
        const auto starts_alike = [&first = plan.table->sample().front()](const EdgeFile& other) {
            return other.plan.table->sample().front().cells == first.cells;
        };
        const bool is_shared = std::ranges::count_if(files, starts_alike) > 1 &&
                               !parse_real(plan.table->sample().front().cells[0]);
        find_headings(plan, has_header || !is_shared ? has_header : true);
    }
    const auto headed =
        std::ranges::find_if(files, [](const EdgeFile& file) { return file.plan.has_headings(); });
    const auto& first = (headed != files.end() ? *headed : files.front()).plan;
    auto usual = first.headings;
    if (has_relation_in_middle(first)) usual[1] = "relation";
    const bool has_negatives = files.back().part.holds_negatives;
    std::vector<std::shared_ptr<const Table>> tables;
    for (const auto& [plan, part, has_header] : files) {
        if (!plan.has_headings() && plan.headings.size() != usual.size()) {
            throw plan.error_in_header(tr("there are %1 columns, but %2 has %3.",
                                          plan.headings.size(), first.file.name(), usual.size()),
                                       tr("Give all the parts of the split the same columns."));
        }
        auto headings = plan.has_headings() ? plan.headings : usual;
        headings.emplace_back("split");
        std::vector added{word_for(part.role)};
        if (has_negatives) {
            headings.emplace_back("is_link");
            added.emplace_back(part.holds_negatives ? "0" : "1");
        }
        tables.push_back(std::make_shared<ExtendedTable>(plan, headings, added));
    }
    return std::make_shared<StackedTable>(tables, column_key);
}

}  // namespace edgewise
