#include "core/data/tables/table_headings.h"

#include <algorithm>
#include <map>

#include "core/data/tables/column_sample.h"
#include "core/data/tables/database_tables.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

bool is_heading_for(ColumnRole role, std::string_view heading) {
    return std::ranges::count(headings_for(role), column_key(heading)) > 0;
}

bool is_word(std::string_view cell) {
    return !is_missing_cell(cell) && cell[0] != list_mark && !parse_cell_number(cell);
}

/// Headings such as "gene_a" and "gene_b", or "user1" and "user2", above cells unlike them.
bool are_twin_headings(const std::vector<SampleRow>& sample) {
    const auto first = heading_key(sample[0].cells[0]);
    const auto second = heading_key(sample[0].cells[1]);
    if (first.size() < 2 || first.size() != second.size()) return false;
    const auto stem = first.substr(0, first.size() - 1);
    const std::string endings{first.back(), second.back()};
    return second.starts_with(stem) && is_one_of(endings, {"12", "ab", "01", "ij", "uv", "xy"}) &&
           std::none_of(sample.begin() + 1, sample.end(), [&](const SampleRow& row) {
               return heading_key(row.cells[0]).starts_with(stem) ||
                      heading_key(row.cells[1]).starts_with(stem);
           });
}

bool has_word_above_numbers(const std::vector<SampleRow>& sample) {
    const auto& first = sample[0].cells;
    // In a row that also has a decimal number, a word is more likely damaged data than a heading.
    const auto is_fraction = [](const std::string& cell) {
        const auto number = parse_cell_number(cell);
        return number && number->decimal_mark != 0;
    };
    if (std::ranges::any_of(first, is_fraction)) return false;
    for (std::size_t column = 0; column < first.size(); ++column) {
        if (!is_word(first[column])) continue;
        const auto below = ColumnSample(std::span(sample).subspan(1), column);
        const bool lists_too = ColumnSample({sample.data(), 1}, column).longest_number_list > 1;
        if (2 * below.numbers > below.filled && !lists_too) return true;
    }
    return false;
}

bool is_numbered_header_above_words(const std::vector<SampleRow>& sample) {
    return sample.size() > 2 && counts_from_zero(sample[0].cells) &&
           std::all_of(sample.begin() + 1, sample.end(),
                       [](const SampleRow& row) { return is_word(row.cells[0]); });
}

/// The rest of a heading whose first word suggests the role: "account" in "from_account".
std::optional<std::string> subject_of(std::string_view heading, ColumnRole role) {
    const auto words = words_in(heading);
    if (words.size() < 2 || words[0].size() < 2 || !is_heading_for(role, words[0]) ||
        is_one_of(words.back(),
                  {"date", "time", "year", "type", "label", "class", "port", "degree"}))
        return std::nullopt;
    return join(std::span(words).subspan(1));
}

bool are_ends_of_an_edge(std::string_view source, std::string_view target) {
    const auto subject = subject_of(source, ColumnRole::Source);
    if (subject && subject == subject_of(target, ColumnRole::Target)) return true;
    // As in "account_from" and "account_to", or "payer_id" and "payee_id".
    auto from = words_in(source);
    auto to = words_in(target);
    const auto differing = std::ranges::mismatch(from, to);
    if (from.size() == to.size() && differing.in1 != from.end() &&
        std::equal(differing.in1 + 1, from.end(), differing.in2 + 1) &&
        std::ranges::none_of(from, describes_an_edge) &&
        is_one_of(*differing.in1 + " " + *differing.in2,
                  {"from to", "src dst", "source target", "orig dest", "origin dest",
                   "origin destination", "sender receiver", "sender recipient", "payer payee",
                   "caller callee"}))
        return true;
    const auto keys = heading_key(source) + " " + heading_key(target);
    return is_one_of(keys,
                     {"head tail", "subject object", "node1 node2", "user1 user2", "id1 id2"});
}

/// Whether only a column's first cell ends in "id", as with "txn_id" above "t1" and "t2".
bool has_heading_of_ids(const std::vector<SampleRow>& sample) {
    for (std::size_t column = 0; column < sample[0].cells.size(); ++column) {
        const auto ends_so = [&](const SampleRow& row) { return ends_in_id(row.cells[column]); };
        if (ends_so(sample[0]) && std::ranges::count_if(sample, ends_so) == 1) return true;
    }
    return false;
}

bool edges_have_header(const std::vector<SampleRow>& sample) {
    const auto& first = sample[0].cells;
    if (first.size() < 2) return false;
    if (names_edge_ends(first) || (first[0].empty() && first.size() > 2)) return true;
    if (is_numbered_header_above_words(sample) || has_heading_of_ids(sample)) return true;
    if (!is_word(first[0]) || (!is_word(first[1]) && first[1][0] != list_mark)) return false;
    return sample.size() == 1 ? are_twin_headings(sample)
                              : has_word_above_numbers(sample) || are_twin_headings(sample);
}

bool nodes_have_header(const PlannedTable& plan) {
    const auto& sample = plan.table->sample();
    const auto& first = sample[0].cells;
    const auto rest = std::span(sample).subspan(1);
    const auto heads_its_column = [&](std::size_t column) {
        return is_known_heading(first[column]) && std::ranges::none_of(rest, [&](const auto& row) {
                   return row.cells[column] == first[column];
               });
    };
    if (plan.file.extension() == ".content") return false;
    // pandas and R leave the heading of their index empty.
    if (first[0].empty() && first.size() > 1 && !rest.empty() && !rest[0].cells[0].empty() &&
        (counts_from_zero(std::span(first).subspan(1)) || is_word(first[1]))) {
        return true;
    }
    if ((first.size() > 2 && counts_from_zero(first)) || is_numbered_header_above_words(sample))
        return true;
    for (std::size_t column = 0; column < first.size(); ++column) {
        if (heads_its_column(column)) return true;
    }
    if (has_word_above_numbers(sample)) return true;
    if (!std::ranges::all_of(first, is_word)) return false;
    if (plan.kind == TableKind::Nodes || plan.kind == TableKind::Features) return true;
    // The last column's first cell is a heading if it never recurs, while the other values do.
    const auto last = first.size() - 1;
    return !rest.empty() && ColumnSample(rest, last).repeats() &&
           std::ranges::none_of(rest,
                                [&](const auto& row) { return row.cells[last] == first[last]; });
}

}  // namespace

std::string column_key(std::string_view heading) {
    const auto parts = parse_database_heading(heading);
    // A graph database's "label" is a node type, which is seldom what the user wants to predict.
    if (parts.role == "label") return ":label";
    return heading_key(parts.role.empty() ? parts.name : parts.role);
}

bool ends_in_id(std::string_view heading) {
    const auto lower = lowercase(heading);
    const bool is_camel_case =
        heading.size() > 2 && heading[heading.size() - 3] >= 'a' && heading.ends_with("ID");
    return lower.ends_with("_id") || lower.ends_with(" id") || heading.ends_with("Id") ||
           is_camel_case;
}

bool describes_an_edge(std::string_view word) {
    return is_one_of(
        word, {"date",     "time",   "timestamp", "datetime", "ts",     "year",   "years", "month",
               "day",      "hour",   "step",      "since",    "valid",  "age",    "type",  "label",
               "class",    "port",   "degree",    "depth",    "level",  "amount", "value", "price",
               "cost",     "count",  "quantity",  "qty",      "rating", "score",  "rank",  "dist",
               "distance", "length", "duration",  "currency", "status", "balance"});
}

bool counts_from_zero(std::span<const std::string> cells) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (cells[at] != to_text(at)) return false;
    }
    return true;
}

std::span<const std::string_view> headings_for(ColumnRole role) {
    using enum ColumnRole;
    static const std::map<ColumnRole, std::vector<std::string_view>> keys = {
        {Source,
         {"source", "src", "from", "sourceid", "srcid", "fromid", "sourcenode", "fromnode",
          "fromnodeid", "startid", "sender", "follower", "citing", "u"}},
        {Target,
         {"target", "dst", "to", "dest", "destination", "tgt", "targetid", "dstid", "toid",
          "targetnode", "tonode", "tonodeid", "endid", "receiver", "recipient", "followee",
          "followed", "cited", "v"}},
        {Weight, {"weight", "edgeweight"}},
        {Id, {"id", "nodeid", "node", "vertexid", "vertex"}},
        {Label, {"label", "class", "target", "y", "labels", "category"}},
        {Split, {"split"}},
        {TrainMask, {"trainmask", "istrain"}},
        {ValidMask, {"valmask", "validmask", "isval", "isvalid", "isvalidation"}},
        {TestMask, {"testmask", "istest"}},
        {NodeKind, {"nodetype", "ntype"}},
        {SourceType, {"sourcetype", "srctype", "fromtype"}},
        {TargetType, {"targettype", "dsttype", "totype", "destinationtype"}},
        {EdgeKind, {"relation", "edgetype", "etype", "relationtype"}},
        {IsLink, {"islink"}},
        {FeatureId, {"featureid", "featid", "featureindex"}},
        {FeatureValue, {"value", "featurevalue", "count"}}};
    const auto found = keys.find(role);
    return found == keys.end() ? std::span<const std::string_view>() : found->second;
}

bool is_known_heading(std::string_view heading) {
    // A single letter, such as "y" or "u", is just as likely to be a node's name.
    return heading.size() > 1 &&
           std::ranges::any_of(
               std::array{ColumnRole::Id, ColumnRole::Label, ColumnRole::Split, ColumnRole::Source},
               [&](auto role) { return is_heading_for(role, heading); });
}

std::optional<EdgeEnds> find_edge_ends(const std::vector<std::string>& headings) {
    const auto find = [&](ColumnRole role) {
        for (const auto key : headings_for(role)) {
            const auto found = std::ranges::find(headings, key, column_key);
            if (found != headings.end()) return static_cast<std::size_t>(found - headings.begin());
        }
        return headings.size();
    };
    const EdgeEnds plain{find(ColumnRole::Source), find(ColumnRole::Target)};
    if (std::max(plain.source, plain.target) < headings.size()) return plain;
    constexpr std::size_t most_columns = 32;
    const auto columns = std::min(headings.size(), most_columns);
    for (std::size_t source = 0; source < columns; ++source) {
        for (std::size_t target = 0; target < columns; ++target) {
            if (are_ends_of_an_edge(headings[source], headings[target]))
                return EdgeEnds{source, target};
        }
    }
    return std::nullopt;
}

bool names_edge_ends(const std::vector<std::string>& cells) {
    return find_edge_ends(cells).has_value();
}

void find_headings(PlannedTable& plan, std::optional<bool> chosen) {
    const auto& traits = plan.table->traits();
    const auto& sample = plan.table->sample();
    plan.header_was_chosen = chosen.has_value();
    if (traits.has_header || chosen) {
        plan.has_header = traits.has_header || chosen.value_or(false);
    } else if (plan.relation && column_for_type(sample[0].cells, plan.relation->source) &&
               column_for_type(sample[0].cells, plan.relation->destination)) {
        plan.has_header = true;
    } else {
        plan.has_header = plan.has_edges() ? edges_have_header(sample) : nodes_have_header(plan);
    }
    if (plan.has_header) {
        plan.headings = sample[0].cells;
        // In a table of lists, the heading was itself parsed as a list.
        for (auto& heading : plan.headings) std::erase(heading, list_mark);
    } else if (std::ranges::any_of(traits.commented_header, is_known_heading)) {
        plan.headings = traits.commented_header;  // as numpy.savetxt and SNAP write it
    } else {
        for (std::size_t column = 1; column <= plan.table->width(); ++column)
            plan.headings.push_back("column " + to_text(column));
    }
    plan.roles.assign(plan.headings.size(), ColumnRole::Ignored);
}

}  // namespace edgewise
