#include "core/engine/sampling/pair_sampler.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace edgewise {

PairSampler::PairSampler(NodeId nodes, std::span<const NodePair> pairs,
                         std::span<const EdgeCopies> copies, std::vector<TypeId> groups,
                         NegativeSampling negatives)
    : pairs_(pairs),
      copies_(copies),
      negatives_(std::move(negatives)),
      hidden_(nodes, std::move(groups)),
      row_of_(nodes),
      is_answer_(nodes) {}

void PairSampler::begin_batch(std::span<const NodeId> batch, std::int64_t step,
                              std::vector<Timestamp> times) {
    batch_ = batch;
    step_ = step;
    times_ = std::move(times);
    if (times_.empty()) {
        hidden_.hide(pairs_, batch, copies_);
        return;
    }
    latest_time_ = std::ranges::max(times_);
    if (draws_negatives()) std::ranges::fill(times_, std::ranges::min(times_));
    for (auto& time : times_) --time;
}

LinkQuery PairSampler::query_at(std::int64_t place) const {
    const auto& pair = pairs_[batch_[place]];
    const auto& rules = negatives_.rules;
    const auto coin = RandomKey(negatives_.seed, Purpose::Negatives).with(step_).with(-1 - place);
    return draws_negatives() && rules.asks_for_sources && coin.bits() % 2 == 1
               ? rules.for_source(pair)
               : LinkRules::for_target(pair);
}

NodeId PairSampler::negative_at(std::int64_t place) const {
    constexpr int most_tries = 100;
    const auto own = query_at(place % std::ssize(batch_));
    const auto range = negatives_.rules.candidates(own.query);
    const auto& first_times = negatives_.first_times;
    RandomStream random(RandomKey(negatives_.seed, Purpose::Negatives).with(step_).with(place));
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto node = range.begin + NodeId(random.below(range.size()));
        if (first_times.empty() || first_times[node] <= latest_time_) return node;
    }
    return own.answer;
}

void PairSampler::sample(std::span<const NodeId> share, std::vector<NodeId>& nodes,
                         std::vector<Timestamp>& times, PairRows& rows) {
    const auto first = share.data() - batch_.data();
    const auto count = std::ssize(share);
    rows.indices.assign(share.begin(), share.end());
    rows.queries.clear();
    picked_.resize(2 * count);
    for (std::int64_t at = 0; at < count; ++at) {
        const auto [query, anchor, answer] = query_at(first + at);
        rows.queries.push_back(query);
        picked_[at] = anchor;
        picked_[count + at] = answer;
    }
    if (const auto size = rows.negatives = negatives_.count; size > 0) {
        rows.first_place = first % size;
        // Each pair brings one negative of its own answer's type to its group.
        for (auto place = first - rows.first_place; place < divide_up(first + count, size) * size;
             ++place)
            picked_.push_back(negative_at(place));
    }
    auto& picks = rows.picks.edges;
    picks.clear();
    times_.empty() ? pick_nodes(nodes, picks)
                   : pick_instances(std::span(times_).subspan(first, count), nodes, times, picks);
    transpose(picks, std::ssize(nodes), rows.picks.reversed);
}

void PairSampler::pick_nodes(std::vector<NodeId>& nodes, Adjacency& picks) {
    nodes = picked_;
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    for (std::int32_t row = 0; row < std::ssize(nodes); ++row) row_of_[nodes[row]] = row;
    for (const NodeId node : picked_) {
        picks.columns.push_back(row_of_[node]);
        picks.end_row();
    }
}

void PairSampler::pick_instances(std::span<const Timestamp> of_pairs, std::vector<NodeId>& nodes,
                                 std::vector<Timestamp>& times, Adjacency& picks) const {
    const auto instance_at = [&](std::size_t at) {
        return std::pair(picked_[at], of_pairs[at % of_pairs.size()]);
    };
    std::vector<std::pair<NodeId, Timestamp>> distinct(picked_.size());
    for (std::size_t at = 0; at < picked_.size(); ++at) distinct[at] = instance_at(at);
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    nodes.clear();
    times.clear();
    for (const auto& [node, time] : distinct) {
        nodes.push_back(node);
        times.push_back(time);
    }
    for (std::size_t at = 0; at < picked_.size(); ++at) {
        picks.columns.push_back(
            std::int32_t(std::ranges::lower_bound(distinct, instance_at(at)) - distinct.begin()));
        picks.end_row();
    }
}

void PairSampler::mark_negatives(const PairRows& rows, std::vector<std::byte>& counts) {
    const auto& known = *negatives_.known;
    const auto pairs = std::ssize(rows.queries);
    const auto size = rows.negatives;
    counts.clear();
    for (std::int64_t at = 0; at < pairs; ++at) {
        const auto query = std::int32_t(rows.queries[at]);
        const auto anchor = picked_[at];
        const auto range = negatives_.rules.candidates(query);
        const auto answers = known.answers(query, anchor);
        // Marking the answers is quicker than searching them, unless they are very many.
        const bool marks = std::ssize(answers) < 16 * size;
        const auto mark = [&](std::uint8_t value) {
            for (const auto& answer : answers.first(marks ? answers.size() : 0))
                is_answer_[answer.node] = value;
        };
        const auto is_answer = [&](NodeId node) {
            return marks ? is_answer_[node] != 0
                         : std::ranges::binary_search(answers, node, {}, &KnownLinks::Answer::node);
        };
        mark(1);
        const auto group = (rows.first_place + at) / size;
        for (const NodeId node : std::span(picked_).subspan(2 * pairs + group * size, size)) {
            const bool is_negative =
                range.contains(node) && (node != anchor || known.has_loops()) && !is_answer(node);
            counts.push_back(std::byte{is_negative});
        }
        mark(0);
    }
}

}  // namespace edgewise
