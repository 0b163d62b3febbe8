#include "core/graph/graph.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>
#include <utility>

#include "core/base/huge_pages.h"
#include "core/base/parallel.h"
#include "core/graph/edge_merging.h"
#include "core/machine/spilling.h"

// Writing each edge straight into its row would miss the cache every time. So edges are first
// distributed to buckets of consecutive destinations, and each bucket is radix-sorted in cache.
//
// In memory, each bucket's edges go to its place in the result, and are sorted there. On disk, so
// many places would each be written again and again. There each piece of the list is distributed
// within a run of its own, and a bucket is gathered from all runs.
namespace edgewise {
namespace {

/// An edge within its bucket.
struct BareEntry {
    /// The source, or its complement ~source (which is negative) for an added reverse edge.
    NodeId marked_source;
    std::uint32_t row;

    NodeId source() const { return marked_source < 0 ? ~marked_source : marked_source; }
};
struct NumberedEntry : BareEntry {
    EdgeId id;
};

/// One stable pass of a radix sort. Afterwards `starts` holds the end of each digit's range.
template <typename Entry, typename Digit>
void sort_by_digit(std::vector<Entry>& entries, std::vector<Entry>& spare,
                   std::vector<EdgeId>& starts, std::size_t digits, Digit digit) {
    starts.assign(digits, 0);
    for (const auto& entry : entries) ++starts[digit(entry)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), EdgeId{0});
    spare.resize(entries.size());
    for (const auto& entry : entries) spare[starts[digit(entry)]++] = entry;
    entries.swap(spare);
}

template <typename Entry>
class Compressor {
public:
    Compressor(NodeId node_count, const Progress& progress)
        : node_count_(node_count), progress_(progress) {}

    GraphArrays run(EdgeList edges) {
        const auto listed = std::ssize(edges.sources);
        deal(edges);
        listed_directions_ = std::move(edges.directions);
        listed_weights_ = std::move(edges.weights);
        edges = {};
        if (has_runs_) {
            runs_ = std::exchange(graph_, {});
            graph_.sources = std::vector<NodeId>(starts_.back());
            graph_.edge_ids = std::vector<EdgeId>(runs_.edge_ids.size());
        }
        resize_on_huge_pages(graph_.offsets, node_count_ + 1);
        if (!listed_weights_.empty()) graph_.weights.resize(graph_.sources.size());
        if (!numbered || !listed_directions_.empty())
            allocate(graph_.directions, std::ssize(graph_.sources));
        repeats_.resize(bucket_count());
        sort_buckets();
        runs_ = {};
        rows_ = std::vector<std::uint16_t>();
        close_gaps();
        if (!numbered && graph_.duplicates > 0 && 1000 * graph_.duplicates >= listed)
            weigh_repeats();
        if (std::ranges::is_sorted(graph_.edge_ids)) graph_.edge_ids = std::vector<EdgeId>();
        if (std::ranges::count(graph_.directions, both_directions) == graph_.offsets.back())
            graph_.directions = std::vector<DirectionBits>();
        return std::move(graph_);
    }

private:
    /// For each piece of the list, a number for each bucket.
    using Places = std::vector<std::vector<EdgeId>>;

    static constexpr unsigned most_row_bits = 16;
    static constexpr std::int64_t most_rows = 1U << most_row_bits;
    /// Numbered edges are stored as they are. Bare ones get their reverses, and are merged.
    static constexpr bool numbered = std::is_same_v<Entry, NumberedEntry>;

    std::int64_t bucket_count() const { return divide_up(node_count_, 1LL << row_bits_); }
    std::int64_t first_node(std::int64_t bucket) const {
        return std::min(bucket << row_bits_, node_count_);
    }

    /// Touching the pages of a file first would only write them to disk once more.
    void allocate(auto& values, std::int64_t count) const {
        has_runs_ ? values.resize(count) : resize_on_huge_pages(values, count);
    }

    /// Turns each piece's count of entries for each bucket into the place of the first.
    void lay_out(Places& counts) {
        starts_ = {0};
        for (std::int64_t bucket = 0; bucket < bucket_count(); ++bucket) {
            EdgeId at = starts_.back();
            for (auto& own : counts) at += has_runs_ ? own[bucket] : std::exchange(own[bucket], at);
            starts_.push_back(at);
        }
        if (!has_runs_) {
            run_starts_ = {starts_};
            return;
        }
        for (EdgeId at = 0; auto& own : counts) {
            for (auto& count : own) at += std::exchange(count, at);
            run_starts_.emplace_back(own).push_back(at);
        }
    }

    void deal(EdgeList& edges) {
        const auto listed = std::ssize(edges.destinations);
        const auto total = numbered ? listed : 2 * listed;
        const auto wanted_buckets = std::clamp<std::int64_t>(total >> 15U, 1, 1024);
        row_bits_ = std::min<unsigned>(most_row_bits,
                                       std::bit_width(std::uint64_t(node_count_ / wanted_buckets)));

        constexpr std::int64_t bytes_per_listed_edge = 14;
        has_runs_ = should_spill(bytes_per_listed_edge * listed);
        // Each piece of the list writes to its own range in each bucket, which keeps edge order.
        const auto pieces =
            has_runs_ ? std::clamp<std::int64_t>(256 * listed / bytes_before_spilling(), 128, 4096)
                      : 4 * thread_count();
        const auto piece = std::max<std::int64_t>(1 << 16, divide_up(listed, pieces));
        const auto place_each_entry = [&](Places next, auto visit) {
            progress_.update(tr("Grouping edges"));
            parallel_for(listed, piece, [&](std::int64_t begin, std::int64_t end) {
                EdgeId* places = next[begin / piece].data();
                const auto place = [=, bits = row_bits_](std::uint32_t to, EdgeId edge,
                                                         bool reversed) {
                    visit(places[to >> bits]++, to & ((1U << bits) - 1), edge, reversed);
                };
                for (auto edge = begin; edge < end; ++edge) {
                    place(edges.destinations[edge], edge, false);
                    if (!numbered) place(edges.sources[edge], edge, true);
                }
            });
            return next;
        };
        auto first_places = place_each_entry(
            Places(divide_up(listed, piece), std::vector<EdgeId>(bucket_count())), [](auto...) {});
        lay_out(first_places);

        allocate(graph_.sources, total);
        if (!numbered) allocate(rows_, total);
        place_each_entry(
            first_places, [&](EdgeId at, std::uint32_t row, EdgeId edge, bool reversed) {
                graph_.sources[at] = reversed ? ~edges.destinations[edge] : edges.sources[edge];
                if (!numbered) rows_[at] = static_cast<std::uint16_t>(row);
            });
        if (!numbered) return;
        // The edge IDs are the largest array, so free the sources before allocating them.
        edges.sources = std::vector<NodeId>();
        allocate(graph_.edge_ids, total);
        place_each_entry(first_places, [&](EdgeId at, std::uint32_t row, EdgeId edge, bool) {
            graph_.edge_ids[at] = edge * most_rows + row;
        });
    }

    void sort_buckets() {
        // Only this thread may report progress, so the work goes in rounds.
        constexpr std::int64_t grain = 4;
        const std::int64_t round = 16 * grain * thread_count();
        std::atomic<std::int64_t> duplicates = 0;
        for (std::int64_t first = 0; first < bucket_count(); first += round) {
            progress_.update(tr("Sorting edges"), double(first) / double(bucket_count()));
            const auto count = std::min(round, bucket_count() - first);
            parallel_for(count, grain, [&](std::int64_t begin, std::int64_t end) {
                std::vector<Entry> entries;
                std::vector<Entry> spare;
                std::vector<EdgeId> row_ends;
                for (auto bucket = first + begin; bucket < first + end; ++bucket) {
                    load(bucket, entries);
                    sort(entries, spare, row_ends);
                    duplicates += store(bucket, entries, row_ends);
                }
            });
        }
        graph_.duplicates = duplicates;
    }

    void load(std::int64_t bucket, std::vector<Entry>& entries) const {
        entries.resize(starts_[bucket + 1] - starts_[bucket]);
        const auto& dealt = has_runs_ ? runs_ : graph_;
        auto entry = entries.begin();
        for (const auto& starts : run_starts_) {
            for (auto at = starts[bucket], end = starts[bucket + 1]; at < end; ++at, ++entry) {
                entry->marked_source = dealt.sources[at];
                if constexpr (numbered) {
                    entry->row = static_cast<std::uint32_t>(dealt.edge_ids[at] % most_rows);
                    entry->id = dealt.edge_ids[at] / most_rows;
                } else {
                    entry->row = rows_[at];
                }
            }
        }
    }

    void sort(std::vector<Entry>& entries, std::vector<Entry>& spare,
              std::vector<EdgeId>& row_ends) const {
        const auto bits = std::max<unsigned>(1, std::bit_width(std::uint64_t(node_count_)));
        const auto digit_bits = static_cast<unsigned>(divide_up(bits, divide_up(bits, 11)));
        const auto mask = (1U << digit_bits) - 1;
        for (unsigned shift = 0; shift < bits; shift += digit_bits) {
            sort_by_digit(entries, spare, row_ends, mask + 1, [=](const Entry& entry) {
                return (std::uint32_t(entry.source()) >> shift) & mask;
            });
        }
        sort_by_digit(entries, spare, row_ends, std::size_t{1} << row_bits_,
                      [](const Entry& entry) { return entry.row; });
    }

    /// Writes the sorted bucket back, and each row's size into the offsets. Returns how many input
    /// edges repeat an earlier edge.
    std::int64_t store(std::int64_t bucket, const std::vector<Entry>& entries,
                       const std::vector<EdgeId>& row_ends) {
        std::int64_t duplicates = 0;
        EdgeId kept = starts_[bucket];
        EdgeId at = 0;
        for (auto node = first_node(bucket); node < first_node(bucket + 1); ++node) {
            const EdgeId row_start = kept;
            NodeId previous = -1;
            std::int64_t forward = 0;
            std::int64_t backward = 0;
            for (const auto end = row_ends[node - first_node(bucket)]; at < end; ++at) {
                const Entry& entry = entries[at];
                const NodeId source = entry.source();
                const int is_listed = int{entry.marked_source >= 0};
                const int repeats = int{std::exchange(previous, source) == source};
                forward = forward * repeats + is_listed;
                backward = backward * repeats + 1 - is_listed;
                duplicates += is_listed * int{forward > 1};
                kept += numbered ? 1 : 1 - repeats;
                graph_.sources[kept - 1] = source;
                if constexpr (numbered) {
                    store_number(kept - 1, entry.id);
                } else {
                    store_counts(bucket, kept - 1, forward, backward);
                }
            }
            graph_.offsets[node + 1] = kept - row_start;
        }
        return duplicates;
    }

    void store_number(EdgeId at, EdgeId id) {
        graph_.edge_ids[at] = id;
        if (!listed_weights_.empty()) graph_.weights[at] = listed_weights_[id];
        if (!listed_directions_.empty()) graph_.directions[at] = listed_directions_[id];
    }

    void store_counts(std::int64_t bucket, EdgeId at, std::int64_t forward, std::int64_t backward) {
        graph_.directions[at] =
            DirectionBits(int{forward > 0} * incoming_edge + int{backward > 0} * outgoing_edge);
        if (std::max(forward, backward) > 1) [[unlikely]]
            repeats_[bucket].emplace_back(at - starts_[bucket],
                                          forward == backward ? forward : forward + backward);
    }

    void close_gaps() {
        auto& offsets = graph_.offsets;
        std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
        const auto close = [&](auto& values) {
            if (values.empty()) return;
            for (std::int64_t bucket = 0; bucket < bucket_count(); ++bucket) {
                const auto to = offsets[first_node(bucket)];
                if (to == starts_[bucket]) continue;
                const auto from = values.begin() + starts_[bucket];
                std::copy(from, from + offsets[first_node(bucket + 1)] - to, values.begin() + to);
            }
            values.resize(offsets.back());
        };
        close(graph_.sources);
        close(graph_.directions);
    }

    void weigh_repeats() {
        graph_.weights.assign(graph_.sources.size(), 1);
        for (std::int64_t bucket = 0; bucket < bucket_count(); ++bucket) {
            for (const auto& [place, count] : repeats_[bucket])
                graph_.weights[graph_.offsets[first_node(bucket)] + place] = float(count);
        }
        // A list that has every edge twice says no more than one that has it once.
        if (std::ranges::count(graph_.weights, graph_.weights[0]) == std::ssize(graph_.weights))
            graph_.weights = std::vector<float>();
    }

    std::int64_t node_count_;
    const Progress& progress_;
    /// A bucket holds the destinations that differ only in this many low bits.
    unsigned row_bits_ = 0;
    std::vector<EdgeId> starts_;
    bool has_runs_ = false;
    /// Where the buckets start in each run. Without runs, the result itself is the only one.
    Places run_starts_;
    GraphArrays runs_;
    /// Each entry's row within its bucket. NumberedEntry keeps it in the low bits of the edge ID.
    std::vector<std::uint16_t> rows_;
    std::vector<float> listed_weights_;
    std::vector<DirectionBits> listed_directions_;
    /// For each bucket: the places in it of merged edges, with their counts. The last entry holds.
    std::vector<std::vector<std::pair<EdgeId, std::int64_t>>> repeats_;
    GraphArrays graph_;
};

}  // namespace

std::vector<NodeId> node_range(std::int64_t count) {
    std::vector<NodeId> nodes(count);
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

void EdgeList::reserve(std::int64_t count) {
    reserve_on_huge_pages(sources, count);
    reserve_on_huge_pages(destinations, count);
}

EdgeId Graph::end_of_type(NodeId node, EdgeId position) const {
    if (edge_types.empty()) return offsets[node + 1];
    return std::upper_bound(edge_types.begin() + position, edge_types.begin() + offsets[node + 1],
                            edge_types[position]) -
           edge_types.begin();
}

std::int64_t Graph::self_loops(NodeId node) const {
    if (!whole_loops.empty()) return whole_loops[node];
    return lists_are_by_source ? std::ssize(std::ranges::equal_range(in_neighbors(node), node))
                               : std::ranges::count(in_neighbors(node), node);
}

GraphArrays compress(NodeId node_count, EdgeList edges, Direction direction,
                     const Progress& progress) {
    if (std::ranges::all_of(edges.weights, [](float weight) { return weight == 1; }))
        edges.weights = std::vector<float>();
    if (direction == Direction::AsStored)
        return Compressor<NumberedEntry>(node_count, progress).run(std::move(edges));
    edges.directions.clear();
    if (edges.weights.empty())
        return Compressor<BareEntry>(node_count, progress).run(std::move(edges));
    auto merged = with_reverses(node_count, {std::move(edges)}, progress);
    auto graph =
        Compressor<NumberedEntry>(node_count, progress).run(std::move(merged.listed.edges));
    graph.duplicates = merged.duplicates;
    return graph;
}

EdgeList edges_by_id(const Graph& graph) {
    EdgeList edges{std::vector<NodeId>(graph.edge_count()), std::vector<NodeId>(graph.edge_count()),
                   std::vector<float>(graph.weights.size()),
                   std::vector<DirectionBits>(graph.directions.size())};
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
            const auto id = graph.edge_id(at);
            edges.sources[id] = graph.sources[at];
            edges.destinations[id] = node;
            if (!graph.weights.empty()) edges.weights[id] = graph.weights[at];
            if (!graph.directions.empty()) edges.directions[id] = graph.directions[at];
        }
    }
    return edges;
}

}  // namespace edgewise
