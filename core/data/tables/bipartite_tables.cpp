#include "core/data/tables/bipartite_tables.h"

#include <algorithm>
#include <map>

#include "core/data/tables/file_kinds.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

/// What kind of node a heading names.
enum class Noun : std::uint8_t {
    Person,
    Thing,
    /// A node's relation to another node, such as "friend" or "parent".
    Relative,
    Unknown,
};

/// "movie" for "movieId".
std::vector<std::string> subject_words(const std::string& heading) {
    auto words = words_in(heading);
    if (words.size() > 1 && is_one_of(words.back(), {"id", "idx", "index", "no", "key"})) {
        words.pop_back();
    } else if (words.size() == 1 && words[0].size() > 5 && words[0].ends_with("id")) {
        words[0].resize(words[0].size() - 2);
    }
    return words;
}

Noun noun_of(const std::vector<std::string>& words) {
    const auto is_relative = [](const std::string& word) {
        return std::ranges::count(headings_for(ColumnRole::Source), word) > 0 ||
               std::ranges::count(headings_for(ColumnRole::Target), word) > 0 ||
               is_one_of(word, {"friend",    "contact",   "neighbor", "neighbour",    "parent",
                                "child",     "manager",   "boss",     "supervisor",   "mentor",
                                "partner",   "peer",      "other",    "related",      "similar",
                                "linked",    "following", "referrer", "referred",     "reference",
                                "next",      "previous",  "start",    "end",          "head",
                                "tail",      "left",      "right",    "origin",       "node",
                                "vertex",    "id",        "payer",    "payee",        "caller",
                                "callee",    "lender",    "borrower", "counterparty", "coauthor",
                                "colleague", "link",      "reply",    "trusted"});
    };
    if (words.empty() || std::ranges::any_of(words, is_relative)) return Noun::Relative;
    if (is_one_of(words.back(),
                  {"user", "customer", "client", "member", "person", "author", "actor", "student",
                   "patient", "reviewer", "reader", "viewer", "listener", "player", "visitor",
                   "voter", "employee", "buyer", "shopper"}))
        return Noun::Person;
    if (is_one_of(words.back(),
                  {"item",   "movie",    "film",       "product", "book",  "isbn",  "asin",
                   "sku",    "song",     "track",      "artist",  "album", "game",  "video",
                   "anime",  "business", "restaurant", "hotel",   "shop",  "store", "merchant",
                   "course", "paper",    "article",    "post",    "page",  "tag",   "group",
                   "team",   "venue",    "event",      "project", "order", "drug",  "disease"}))
        return Noun::Thing;
    return Noun::Unknown;
}

/// How the IDs in the source and destination columns overlap.
struct SharedIds {
    SharedIds(const PlannedTable& edges, std::size_t source, std::size_t target) {
        const auto rows = edges.longer_sample({source, target});
        std::map<std::string, std::pair<double, double>> uses;
        for (const auto& row : rows) {
            const auto from = id_key(row.cells[0]);
            const auto to = id_key(row.cells[1]);
            ++uses[from].first;
            ++uses[to].second;
            loops += from == to ? 1 : 0;
        }
        for (const auto& [id, count] : uses) {
            are_numbers = are_numbers && parse_integer(id);
            loops_by_chance += count.first * count.second / double(rows.size());
        }
        // If the sample of numeric IDs was cut off, the remaining rows probably overlap.
        overlap = loops_by_chance > 0 || (are_numbers && rows.size() >= 100'000);
    }

    bool overlap = false;
    bool are_numbers = true;
    std::int64_t loops = 0;
    /// How many rows would have equal IDs by chance, if the two columns were numbered
    /// independently.
    double loops_by_chance = 0;
};

bool is_named_after(const PlannedTable& table, const std::string& type) {
    return std::ranges::any_of(words_in(table.file.stem()), [&](const std::string& word) {
        return column_for_type({word}, type).has_value();
    });
}

bool has_table_for(const std::vector<PlannedTable>& tables, const std::string& type) {
    return std::ranges::any_of(tables, [&](const PlannedTable& table) {
        return table.table && !table.has_edges() && is_named_after(table, type);
    });
}

/// Whether one table, such as nodes.csv, lists both kinds of node in a single ID space.
bool has_table_of_all_nodes(const std::vector<PlannedTable>& tables, const EdgeType& relation) {
    return std::ranges::any_of(tables, [&](PlannedTable table) {
        if (!table.table || (table.kind != TableKind::Nodes && table.kind != TableKind::Features))
            return false;
        give_node_type(table, relation);
        return table.node_type.empty();
    });
}

}  // namespace

std::optional<EdgeType> bipartite_relation(const std::vector<PlannedTable>& tables,
                                           const ImportRequest& request) {
    const auto edges = std::ranges::find_if(tables, &PlannedTable::has_edges);
    if (request.format == GraphFormat::Unipartite || edges == tables.end() || edges->fault ||
        TablePlan{tables, {}}.is_heterogeneous())
        return std::nullopt;
    const auto source = edges->column(ColumnRole::Source).value_or(0);
    const auto target = edges->column(ColumnRole::Target).value_or(0);
    const auto from = subject_words(edges->headings[source]);
    const auto to = subject_words(edges->headings[target]);
    const bool have_names = !from.empty() && !to.empty() && from != to;
    EdgeType relation{"to", have_names ? join(from, "_") : "source",
                      have_names ? join(to, "_") : "target"};
    if (request.format == GraphFormat::Bipartite || konect_form(edges->file) == "bip")
        return relation;

    const std::array nouns{noun_of(from), noun_of(to)};
    if (!have_names || edges->kind != TableKind::Edges ||
        std::ranges::count(nouns, Noun::Relative) > 0 ||
        std::ranges::find_first_of(from, to) != from.end())
        return std::nullopt;
    if (has_table_for(tables, relation.source) && has_table_for(tables, relation.destination))
        return relation;
    const bool surely_differ =
        std::ranges::count(nouns, Noun::Unknown) == 0 && std::ranges::count(nouns, Noun::Thing) > 0;
    const bool may_differ =
        std::ranges::count(nouns, Noun::Unknown) < 2 ||
        (ends_in_id(edges->headings[source]) && ends_in_id(edges->headings[target]));
    if (!may_differ) return std::nullopt;
    const bool has_one_list = has_table_of_all_nodes(tables, relation);
    const SharedIds shared(*edges, source, target);
    if (!shared.overlap || (has_one_list && (!surely_differ || shared.loops_by_chance == 0)))
        return std::nullopt;
    if (surely_differ) return relation;
    // The columns are one node type if they share names, or if their numbers never form a self-loop
    // although chance predicts many.
    constexpr double telling_loops = 7;
    if (!shared.are_numbers || (shared.loops == 0 && shared.loops_by_chance > telling_loops) ||
        request.columns_may_be_absent)
        return std::nullopt;
    throw edges->error_in_header(
        tr("'%1' and '%2' have numbers in common, which may be the same nodes or different things.",
           edges->headings[source], edges->headings[target]),
        tr("If they are two types of node, add --format bipartite; if they are one, add --format "
           "unipartite."));
}

void give_node_type(PlannedTable& table, const EdgeType& relation) {
    std::vector<std::string> named;
    std::vector<std::string> headed;
    for (const auto& type : {relation.source, relation.destination}) {
        if (is_named_after(table, type)) named.push_back(type);
        if (column_for_type(table.headings, type)) headed.push_back(type);
    }
    if (named.size() == 1) {
        table.node_type = named[0];
        if (table.kind == TableKind::Unused && words_in(table.file.stem()).size() == 1)
            table.kind = TableKind::Nodes;
    } else if (headed.size() == 1) {
        table.node_type = headed[0];
    }
}

void refuse_tables_without_a_type(const std::vector<PlannedTable>& tables,
                                  const EdgeType& relation) {
    const PlannedTable* untyped = nullptr;
    for (const auto& table : tables) {
        if (table.has_edges() || table.kind == TableKind::Unused) continue;
        if (!table.node_type.empty()) return;
        untyped = &table;
    }
    if (untyped == nullptr) return;
    throw InputError(
        tr("The edges join two types of node, %1 and %2, and it is not clear which of them %3 is "
           "about.",
           relation.source, relation.destination, untyped->file.path()),
        tr("Start the file's name with its type, as in %1_%2. If there is only one type, add "
           "--format unipartite.",
           relation.source, untyped->file.name()));
}

}  // namespace edgewise
