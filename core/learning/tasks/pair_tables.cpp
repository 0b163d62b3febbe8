#include "core/learning/tasks/pair_tables.h"

#include "core/base/parallel.h"
#include "core/data/store/link_targets.h"

namespace edgewise {
namespace {

struct ScoredPair {
    float score = 0;
    NodePair pair;
};

/// The best pairs that it has been offered. Of two with equal scores, the lower pair is better.
class BestPairs {
public:
    explicit BestPairs(std::int64_t count) : count_(count) {}

    void offer(const ScoredPair& next) {
        if (std::ssize(heap_) == count_) {
            if (!is_better(next, heap_.front())) return;
            std::ranges::pop_heap(heap_, is_better);
            heap_.pop_back();
        }
        heap_.push_back(next);
        std::ranges::push_heap(heap_, is_better);
    }

    std::vector<ScoredPair> take() {
        std::ranges::sort_heap(heap_, is_better);
        return std::move(heap_);
    }

private:
    static bool is_better(const ScoredPair& one, const ScoredPair& other) {
        return one.score != other.score ? one.score > other.score : one.pair < other.pair;
    }

    std::int64_t count_;
    std::vector<ScoredPair> heap_;
};

/// Offers each source its new links in one relation. `best` has an entry for each source.
void offer_new_links(std::span<const NodeId> sources, std::int32_t relation, NodeRange targets,
                     const KnownLinks& known, const PairScorer& scorer, std::span<BestPairs> best) {
    const auto matrix = scorer.scores(2 * relation, sources, targets);
    parallel_for(std::ssize(sources), 1, [&](std::int64_t row, std::int64_t /*end*/) {
        const auto scores = values_of(matrix).subspan(row * targets.size(), targets.size());
        for (const auto& link : known.answers(2 * relation, sources[row]))
            scores[link.node - targets.begin] = NAN;
        for (NodeId target = targets.begin; target < targets.end; ++target) {
            const float score = scores[target - targets.begin];
            if (!std::isnan(score) && target != sources[row])
                best[row].offer({score, {sources[row], target, relation}});
        }
    });
}

/// The listed pairs keep the direction of facts, which the graph does not.
KnownLinks all_links(const Dataset& dataset, const LinkRules& rules,
                     std::span<const TypeId> relations) {
    const auto listed = dataset.pairs();
    std::vector<TypeId> unlisted;
    std::ranges::copy_if(relations, std::back_inserter(unlisted), [&](TypeId relation) {
        return std::ranges::find(listed, relation, &NodePair::relation) == listed.end();
    });
    auto pairs = edges_as_pairs(dataset.graph(), rules, unlisted);
    pairs.insert(pairs.end(), listed.begin(), listed.end());
    return {dataset.graph().node_count(), rules, pairs};
}

}  // namespace

PairTableWriter::PairTableWriter(const Dataset& dataset, std::span<const TypeId> relations,
                                 const PredictionColumns& columns, RowNames labels,
                                 const TableOutput& output)
    : dataset_(dataset),
      relations_(relations),
      columns_(columns),
      labels_(std::move(labels)),
      nodes_(dataset) {
    const auto& types = dataset.info().edge_types;
    for (const auto& type : types) {
        const bool is_unique = std::ranges::count(types, type.name, &EdgeType::name) == 1;
        relation_names_.push_back(is_unique ? type.name : type.key());
    }
    std::vector<ColumnHeading> headings{{"source", nodes_.id_type()}, {"target", nodes_.id_type()}};
    if (relations.size() > 1) headings.insert(headings.begin() + 1, {"relation"});
    headings.insert(headings.end(), columns.headings.begin(), columns.headings.end());
    if (nodes_.has_display_names())
        headings.insert(headings.end(), {{"source_name"}, {"target_name"}});
    headings.insert(headings.end(), labels_.headings.begin(), labels_.headings.end());
    table_ = table_writer(output.format, headings, output.sink);
}

void PairTableWriter::add_line(const NodePair& pair, std::span<const float> outputs) {
    table_->add(nodes_.id(pair.source));
    if (relations_.size() > 1) table_->add(std::string_view(relation_names_[pair.relation]));
    table_->add(nodes_.id(pair.target));
    columns_.add_cells(outputs, *table_);
    if (nodes_.has_display_names()) {
        for (const auto node : {pair.source, pair.target}) table_->add(nodes_.display_name(node));
    }
    if (labels_.add_cells) labels_.add_cells(lines_, *table_);
    ++lines_;
}

std::int64_t PairTableWriter::finish() {
    table_->finish();
    return lines_;
}

std::int64_t PairTableWriter::write(std::span<const NodePair> pairs, const Tensor& outputs) {
    const auto width = std::size_t(outputs.size(1));
    for (std::size_t row = 0; row < pairs.size(); ++row)
        add_line(pairs[row], values_of(outputs).subspan(row * width, width));
    return finish();
}

std::int64_t PairTableWriter::write_best_new_links(std::int64_t count, const PairScorer& scorer) {
    const auto& info = dataset_.info();
    const auto rules = link_rules(info);
    const auto known = all_links(dataset_, rules, relations_);
    const TypeRanges types(info.node_types);
    const auto nodes = node_range(info.nodes);
    for (std::int64_t first = 0; first < info.nodes;) {
        const auto end = std::min(first + PairScorer::anchors_at_once(info.nodes),
                                  types.end(types.type_of(first)));
        const auto sources = std::span(nodes).subspan(first, end - first);
        std::vector best(sources.size(), BestPairs(count));
        for (const auto relation : relations_) {
            if (const auto& own = rules.relations[relation]; own.sources.contains(sources[0]))
                offer_new_links(sources, relation, own.targets, known, scorer, best);
        }
        for (auto& own : best) {
            for (const auto& [score, pair] : own.take()) add_line(pair, {&score, 1});
        }
        first = end;
    }
    return finish();
}

}  // namespace edgewise
