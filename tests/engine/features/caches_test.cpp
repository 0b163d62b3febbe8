#include <deque>
#include <numeric>
#include <thread>

#include "core/engine/features/feature_file.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

float value_of(NodeId node, std::int64_t column) {
    return float(node) + float(column) / 4096;
}

bool has_rows_of(std::span<const NodeId> nodes, const FeatureArrays& rows) {
    for (std::int64_t at = 0; at < std::ssize(rows.values); ++at) {
        if (rows.values[at] != value_of(nodes[at / rows.width], at % rows.width)) return false;
    }
    return rows.values.size() == nodes.size() * rows.width;
}

class MadeUpRows : public RowReader {
public:
    explicit MadeUpRows(std::int64_t width) : width_(width) {}

    void read(std::span<Request> requests) override {
        for (const auto& [node, row] : requests) {
            for (std::int64_t column = 0; column < width_; ++column)
                row[column] = value_of(node, column);
        }
    }

private:
    std::int64_t width_;
};

/// Low numbers are far more common.
std::vector<NodeId> skewed_nodes(RandomStream& random, std::int64_t count, NodeId limit) {
    std::vector<NodeId> nodes(count);
    for (auto& node : nodes) node = NodeId(std::pow(random.uniform(), 3) * limit);
    return nodes;
}

/// The four policies as their papers word them, on plain lists with the oldest entry first.
class TextbookCache {
public:
    TextbookCache(std::string policy, std::size_t capacity)
        : policy_(std::move(policy)), slots_(capacity) {}

    bool misses(NodeId node) {
        for (auto* queue : {&main_, &small_}) {
            const auto found = std::ranges::find(*queue, node, &Entry::node);
            if (found == queue->end()) continue;
            found->hits = std::min(found->hits + 1, policy_ == "s3-fifo" ? 3 : 1);
            if (policy_ == "lru") std::rotate(found, found + 1, queue->end());
            return false;
        }
        if (main_.size() + small_.size() == slots_)
            policy_ == "sieve" ? evict_at_hand() : evict_oldest();
        const auto ghost = std::ranges::find(ghosts_, node);
        (policy_ == "s3-fifo" && ghost == ghosts_.end() ? small_ : main_).push_back({node});
        if (ghost != ghosts_.end()) *ghost = -1;
        return true;
    }

private:
    struct Entry {
        NodeId node = 0;
        int hits = 0;
    };

    void evict_at_hand() {
        while (std::exchange(main_[hand_].hits, 0) > 0) hand_ = (hand_ + 1) % main_.size();
        main_.erase(main_.begin() + std::ptrdiff_t(hand_));
        if (hand_ == main_.size()) hand_ = 0;
    }

    void evict_oldest() {
        for (;;) {
            const bool from_small = small_.size() > slots_ / 10;
            auto& queue = from_small ? small_ : main_;
            const auto [node, hits] = queue.front();
            queue.pop_front();
            if (hits > 0 && policy_ != "lru") {
                main_.push_back({node, from_small ? 0 : hits - 1});
                continue;
            }
            if (from_small) ghosts_.push_back(node);
            if (ghosts_.size() > slots_ - slots_ / 10) ghosts_.pop_front();
            return;
        }
    }

    std::string policy_;
    std::size_t slots_;
    std::deque<Entry> main_;
    std::deque<Entry> small_;
    std::deque<NodeId> ghosts_;
    std::size_t hand_ = 0;
};

std::filesystem::path write_rows(const Scratch& scratch, NodeId rows, std::int64_t width) {
    std::vector<float> values(rows * width);
    for (std::int64_t at = 0; at < std::ssize(values); ++at)
        values[at] = value_of(NodeId(at / width), at % width);
    write_npy(scratch / "features.npy", {"<f4", {rows, width}}, bytes_of<float>(values));
    return scratch / "features.npy";
}

}  // namespace

class CachesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void each_policy_misses_where_its_textbook_form_does() {
        for (const auto& policy : cache_policy_catalogue()) {
            for (const std::int64_t capacity : {1, 2, 9, 10, 37, 200}) {
                RowCache cache({3, 1000, capacity * RowCache::bytes_per_row(3), policy.name});
                const auto source = cache.make_source(std::make_unique<MadeUpRows>(3));
                TextbookCache textbook(policy.name, capacity);
                RandomStream random(RandomKey().with(capacity));
                FeatureArrays rows;
                for (const auto node : skewed_nodes(random, 5000, NodeId(5 * capacity))) {
                    source->gather_features({&node, 1}, rows);
                    QVERIFY(has_rows_of({&node, 1}, rows));
                    QVERIFY2((source->take_cache_counts().misses == 1) == textbook.misses(node),
                             policy.name.c_str());
                }
            }
        }
    }

    static void threads_share_a_cache_that_is_smaller_than_a_batch() {
        for (const auto& policy : cache_policy_catalogue()) {
            RowCache cache({5, 3000, 100 * RowCache::bytes_per_row(5), policy.name, 3});
            std::atomic<int> right_batches = 0;
            const auto work = [&](int seed) {
                const auto source = cache.make_source(std::make_unique<MadeUpRows>(5));
                RandomStream random(RandomKey().with(seed));
                FeatureArrays rows;
                for (int batch = 0; batch < 100; ++batch) {
                    const auto nodes = skewed_nodes(random, random.below(400), 3000);
                    source->gather_features(nodes, rows);
                    right_batches += has_rows_of(nodes, rows) ? 1 : 0;
                }
            };
            std::array threads{std::jthread(work, 0), std::jthread(work, 1), std::jthread(work, 2)};
            for (auto& thread : threads) thread.join();
            QCOMPARE(right_batches.load(), 300);
        }
    }

    static void every_way_of_reading_gives_the_rows_data() {
        QTest::addColumn<bool>("io_uring");
        QTest::addColumn<bool>("direct");
        for (const int way : {0, 1, 2, 3})
            QTest::addRow("%s, %s", way < 2 ? "pread" : "io_uring",
                          way % 2 == 0 ? "buffered" : "direct")
                << (way >= 2) << (way % 2 == 1);
    }

    /// Rows that share a block, straddle blocks and outgrow a shared read; the last ends the file.
    static void every_way_of_reading_gives_the_rows() {
        QFETCH(const bool, io_uring);
        QFETCH(const bool, direct);
        const Scratch scratch;
        for (const std::int64_t width : {1, 37, 1024, 4095}) {
            const auto path = write_rows(scratch, 700, width);
            const FeatureFile file(path, 700, width, {io_uring, direct});
            if (file.methods().io_uring != io_uring || file.methods().direct != direct)
                QSKIP("This system refuses that way.");
            RowCache cache({width, 700, 0});
            const auto source = cache.make_source(file.make_reader());
            RandomStream random(RandomKey().with(width));
            std::vector<NodeId> all(700);
            std::iota(all.rbegin(), all.rend(), 0);
            FeatureArrays rows;
            for (const auto& nodes : {all, skewed_nodes(random, 400, 700), {699}, {}}) {
                source->gather_features(nodes, rows);
                QVERIFY(has_rows_of(nodes, rows));
            }
            std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
            VERIFY_ERROR(InputError, "features.npy is cut short",
                         source->gather_features(all, rows));
        }
    }
};

EDGEWISE_REGISTER_TEST(CachesTest)
#include "caches_test.moc"
