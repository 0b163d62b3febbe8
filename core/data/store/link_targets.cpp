#include "core/data/store/link_targets.h"

#include <set>

#include "core/base/random.h"
#include "core/data/formats/text_reader.h"
#include "core/graph/ordered_split.h"

namespace edgewise {
namespace {

bool is_reverse_of(const EdgeType& type, const EdgeType& other) {
    return type.name == "rev_" + other.name && type.source == other.destination &&
           type.destination == other.source;
}

std::vector<TypeId> relations_named(const DatasetInfo& info, const std::string& name) {
    std::vector<TypeId> found;
    std::vector<std::string> keys;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < info.edge_types.size(); ++at) {
        const auto& type = info.edge_types[at];
        names.push_back(type.name);
        if (name.empty() ? is_added_reverse(info, type) : name != type.name && name != type.key())
            continue;
        found.push_back(TypeId(at));
        keys.push_back(type.key());
    }
    if (name.empty() || found.size() == 1) return found;
    throw InputError(found.empty() ? tr("'%1' has no relation '%2'.", info.name, name)
                                   : tr("'%1' has several relations '%2'.", info.name, name),
                     tr("Choose one of: %1.", heading_list(found.empty() ? names : keys, 30)));
}

bool is_listed(std::span<const TypeId> relations, std::int32_t relation) {
    return std::ranges::binary_search(relations, relation);
}

NodePair lower_node_first_if_symmetric(NodePair pair, const LinkRules& rules) {
    if (rules.relations[pair.relation].is_symmetric && pair.source > pair.target)
        std::swap(pair.source, pair.target);
    return pair;
}

/// Takes the dataset's listed pairs of the predicted relations. A pair that is listed twice gets
/// the later of its roles: test, then validation, then training. In a split by time, it gets the
/// earlier one, since it is a new link only once.
void take_listed_pairs(const Dataset& dataset, const LinkRules& rules, LinkTargets& targets) {
    const auto given = dataset.pair_roles();
    std::vector<std::pair<NodePair, RoleBits>> listed;
    const auto& types = dataset.info().edge_types;
    const auto first = targets.relations.front();
    for (std::size_t at = 0; auto pair : dataset.pairs()) {
        if (is_reverse_of(types[first], types[pair.relation]))
            pair = {pair.target, pair.source, first};
        const auto role = std::max(given.empty() ? RoleBits{0} : given[at++], bit_of(Role::Train));
        const bool is_plain_loop =
            pair.source == pair.target && rules.relations[pair.relation].is_symmetric;
        if (is_listed(targets.relations, pair.relation) && !is_plain_loop)
            listed.emplace_back(lower_node_first_if_symmetric(pair, rules), role);
    }
    std::ranges::sort(listed);
    for (std::size_t at = 0; at < listed.size(); ++at) {
        const auto other = dataset.info().edge_facts.follows_time ? at - 1 : at + 1;
        if (other < listed.size() && listed[other].first == listed[at].first) continue;
        targets.pairs.push_back(listed[at].first);
        targets.roles.push_back(listed[at].second);
    }
}

/// Finds when each link first appears, and splits the links by that unless the import did.
void follow_time(const Dataset& dataset, const LinkRules& rules, LinkTargets& targets) {
    const auto& graph = dataset.graph();
    const auto times = dataset.times();
    targets.times.assign(targets.pairs.size(), end_of_time);
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const auto pair = lower_node_first_if_symmetric(
                {graph.sources[at], node, graph.edge_type(at)}, rules);
            const auto found = std::ranges::lower_bound(targets.pairs, pair);
            if (found == targets.pairs.end() || *found != pair) continue;
            auto& time = targets.times[found - targets.pairs.begin()];
            time = std::min(time, times.of_edge(graph, at, node));
        }
    }
    auto keys = targets.times;
    std::ranges::replace(keys, end_of_time, no_time);
    if (std::ranges::count(targets.roles, bit_of(Role::Valid)) == 0)
        targets.roles = split_by_time(keys, shares_of_links(dataset.info()));
    if (targets.roles.empty())
        throw InputError(
            tr("The links of '%1' appear at under three different times.", dataset.info().name));
    for (std::size_t at = 0; at < keys.size(); ++at) {
        if (keys[at] == no_time) targets.roles[at] = 0;
    }
}

/// A pair and its reverse get the same random number, and so the same part.
void draw_missing_parts(std::span<const TypeId> groups, std::int64_t seed, SplitShares shares,
                        LinkTargets& targets) {
    const auto has = [&](Role role) { return std::ranges::count(targets.roles, bit_of(role)) > 0; };
    if (has(Role::Valid)) return;
    const bool has_test = has(Role::Test);
    std::vector<std::uint64_t> numbers;
    numbers.reserve(targets.pairs.size());
    for (const auto& [source, target, relation] : targets.pairs) {
        const auto [low, high] = std::minmax(source, target);
        numbers.push_back(
            RandomKey(seed, Purpose::Split).with(groups[relation]).with(low).with(high).bits());
    }
    const auto drawn = split_of_edges(numbers, shares);
    for (std::size_t at = 0; at < drawn.size(); ++at) {
        if (targets.roles[at] == bit_of(Role::Train) &&
            (!has_test || drawn[at] != bit_of(Role::Test)))
            targets.roles[at] = drawn[at];
    }
}

void take_given_negatives(const Dataset& dataset, const LinkRules& rules, std::int64_t seed,
                          LinkTargets& targets) {
    // Negatives that the files do not split are split as the links are.
    const bool are_split = !dataset.pair_roles().empty();
    std::vector<std::uint64_t> numbers(are_split ? 0 : dataset.negatives().size());
    std::ranges::generate(numbers,
                          [random = RandomStream(RandomKey(seed, Purpose::Split))]() mutable {
                              return random.next();
                          });
    const auto drawn = split_of_edges(numbers, shares_of_links(dataset.info()));
    for (std::size_t at = 0; auto negative : dataset.negatives()) {
        if (!are_split) negative.role = drawn[at++];
        if (negative.role <= bit_of(Role::Train) ||
            !is_listed(targets.relations, negative.pair.relation))
            continue;
        if (negative.rival != NegativePair::every_link) {
            const auto rival =
                lower_node_first_if_symmetric(dataset.pairs()[negative.rival], rules);
            const auto found = std::ranges::lower_bound(targets.pairs, rival);
            if (found == targets.pairs.end() || *found != rival) continue;
            negative.rival = std::int32_t(found - targets.pairs.begin());
            if (targets.roles[negative.rival] != negative.role) continue;
        }
        targets.negatives.push_back(negative);
    }
}

/// Each held-out link gets a uniform pair of its relation that is not a link, unless the files gave
/// negatives for its part.
void draw_missing_negatives(NodeId nodes, const LinkRules& rules, std::int64_t seed,
                            LinkTargets& targets) {
    constexpr int most_tries = 100;
    std::set<std::int32_t> needs_none{0, bit_of(Role::Train)};
    for (const auto& negative : targets.negatives) needs_none.insert(negative.role);
    const KnownLinks known(nodes, rules, targets.pairs);
    targets.has_given_negatives = !targets.negatives.empty();
    for (std::int64_t at = 0; at < std::ssize(targets.pairs); ++at) {
        if (needs_none.contains(targets.roles[at])) continue;
        targets.has_given_negatives = false;
        const auto relation = targets.pairs[at].relation;
        RandomStream random(RandomKey(seed, Purpose::HeldOutNegatives).with(at));
        const auto draw = [&](NodeRange range) {
            return range.begin + NodeId(random.below(range.size()));
        };
        for (int tries = 0; tries < most_tries; ++tries) {
            const NodePair pair{draw(rules.relations[relation].sources),
                                draw(rules.relations[relation].targets), relation};
            if (pair.source == pair.target || known.contains(pair)) continue;
            targets.negatives.push_back({pair, targets.roles[at]});
            break;
        }
    }
}

}  // namespace

bool is_added_reverse(const DatasetInfo& info, const EdgeType& type) {
    return std::ranges::any_of(info.edge_types,
                               [&](const EdgeType& other) { return is_reverse_of(type, other); });
}

SplitShares shares_of_links(const DatasetInfo& info) {
    return info.source.shares.value_or(shares_of_edges);
}

DatasetInfo info_for_links(DatasetInfo info, const std::string& edge_type) {
    if (info.target_kind() == TargetKind::Links) return info;
    info.classes = 0;
    info.multi_label = info.pairs.are_labelled = false;
    info.class_names.clear();
    info.class_sizes.clear();
    info.targets.clear();
    for (auto& type : info.node_types) type.has_labels = false;
    info.profile.labels = {{}};

    auto& pairs = info.pairs;
    pairs.predicted = relations_named(info, edge_type);
    const auto rules = link_rules(info);
    std::int64_t links = info.edge_types.size() == 1 ? -info.statistics.self_loops : 0;
    for (const auto relation : pairs.predicted) links += info.edge_types[relation].count;
    const auto is_stored_twice = [&](TypeId relation) {
        return rules.relations[relation].sources.begin == rules.relations[relation].targets.begin;
    };
    if (info.undirected && std::ranges::any_of(pairs.predicted, is_stored_twice)) links /= 2;
    const auto valid = share_of_count(links, shares_of_links(info).valid);
    const auto test = share_of_count(links, shares_of_links(info).test());
    const SplitSizes drawn{links - valid - test, valid, test};
    const bool is_given = edge_type.empty() && pairs.has_given_split();
    info.splits = {is_given ? pairs.given_split : drawn};
    if (is_given && info.splits[0].valid == 0) info.splits[0].valid = drawn.valid;
    pairs.count = links;
    return info;
}

LinkRules link_rules(const DatasetInfo& info) {
    const TypeRanges ranges(info.node_types);
    const auto nodes_of = [&](const std::string& name) {
        const auto type = type_named(info.node_types, name);
        return NodeRange{NodeId(ranges.begin(type)), NodeId(ranges.end(type))};
    };
    LinkRules rules;
    for (const auto& type : info.edge_types) {
        rules.relations.push_back(
            {nodes_of(type.source), nodes_of(type.destination), info.pairs.is_symmetric(type)});
    }
    rules.asks_for_sources = !is_recommendation(info);
    return rules;
}

bool has_symmetric_links(const DatasetInfo& info) {
    return info.target_kind() == TargetKind::Links &&
           std::ranges::all_of(info.pairs.predicted, [&](TypeId relation) {
               return info.pairs.is_symmetric(info.edge_types[relation]);
           });
}

bool is_recommendation(const DatasetInfo& info) {
    if (info.pairs.predicted.size() != 1) return false;
    const auto& type = info.edge_types[info.pairs.predicted[0]];
    return type.source != type.destination;
}

std::vector<NodePair> edges_as_pairs(const Graph& graph, const LinkRules& rules,
                                     std::span<const TypeId> relations) {
    std::vector<NodePair> pairs;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const NodePair pair{graph.sources[at], node, graph.edge_type(at)};
            if (pair.source != node && is_listed(relations, pair.relation))
                pairs.push_back(lower_node_first_if_symmetric(pair, rules));
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

LinkTargets link_targets(const Dataset& dataset, const std::string& edge_type,
                         std::span<const TypeId> groups, std::int64_t seed) {
    const auto info = info_for_links(dataset.info(), edge_type);
    const auto rules = link_rules(info);
    LinkTargets targets;
    targets.relations = info.pairs.predicted;
    take_listed_pairs(dataset, rules, targets);
    if (targets.pairs.empty()) {
        targets.pairs = edges_as_pairs(dataset.graph(), rules, targets.relations);
        targets.roles.assign(targets.pairs.size(), bit_of(Role::Train));
    }
    narrow<NodeId>(std::ssize(targets.pairs), tr("The number of links"));
    std::vector<bool> occurs(info.edge_types.size());
    for (const auto& pair : targets.pairs) occurs[pair.relation] = true;
    std::erase_if(targets.relations, [&](TypeId type) { return !occurs[type]; });
    if (info.edge_facts.follows_time) follow_time(dataset, rules, targets);
    draw_missing_parts(groups, seed, shares_of_links(info), targets);
    if (std::ranges::count(targets.roles, bit_of(Role::Train)) == 0)
        throw InputError(tr("'%1' has no links to train on.", info.name));
    take_given_negatives(dataset, rules, seed, targets);
    draw_missing_negatives(NodeId(info.nodes), rules, seed, targets);
    return targets;
}

}  // namespace edgewise
