#include <algorithm>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/data/encoding/encoder.h"
#include "core/data/encoding/fitting.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

using Draw = std::function<double(RandomStream&)>;
constexpr NodeId drawn_rows = 2000;

double bell(RandomStream& random) {
    return random.normal();
}
Draw flag_with(double chance) {
    return [=](RandomStream& random) { return random.uniform() < chance ? 1 : 0; };
}

FeatureArrays drawn_matrix(const std::vector<Draw>& columns, int seed = 0) {
    FeatureArrays matrix{std::ssize(columns), {}, {}, {}};
    RandomStream random(RandomKey().with(seed));
    for (NodeId row = 0; row < drawn_rows; ++row) {
        for (const auto& draw : columns) matrix.values.push_back(float(draw(random)));
    }
    return matrix;
}

FeatureArrays without_zeros(const FeatureArrays& dense) {
    FeatureArrays sparse{dense.width, {}, {0}, {}};
    for (std::int64_t at = 0; at < std::ssize(dense.values); ++at) {
        if (dense.values[at] != 0) {
            sparse.values.push_back(dense.values[at]);
            sparse.columns.push_back(std::int32_t(at % dense.width));
        }
        if ((at + 1) % dense.width == 0) sparse.offsets.push_back(std::ssize(sparse.values));
    }
    return sparse;
}

RowSample whole_sample(const FeatureArrays& matrix) {
    return {matrix.view(), matrix.width, node_range(drawn_rows)};
}

Encoding fitted_on(const FeatureArrays& matrix, Scaling scaling = Scaling::IfNeeded) {
    return {{{0, matrix.width, fit_numbers(whole_sample(matrix), {scaling})}}};
}

FeatureArrays encoded_with(const Encoding& encoding, const FeatureArrays& raw) {
    FeatureArrays inputs;
    Encoder(encoding, raw.width)
        .encode(raw.view(), Encoder::RawRows::ByNode, node_range(raw.view().rows()), inputs);
    return inputs;
}

std::vector<float> column_in(const FeatureArrays& matrix, std::int64_t column) {
    std::vector<float> row(matrix.width);
    std::vector<float> values;
    for (NodeId node = 0; node < matrix.view().rows(); ++node) {
        matrix.view().copy_row(node, row.data());
        values.push_back(row[column]);
    }
    return values;
}

}  // namespace

class EncodingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void features_in_scale_are_left_alone() {
        const Draw unit = [](auto& random) { return random.uniform(); };
        const Draw embedded = [](auto& random) { return random.normal() / 20; };
        for (const auto& columns : {std::vector<Draw>{bell, unit, flag_with(0.3)},
                                    std::vector<Draw>(100, bell), std::vector(100, embedded)})
            QVERIFY(!fitted_on(drawn_matrix(columns)).changes_features(false));
        const auto words = without_zeros(drawn_matrix(std::vector(200, flag_with(0.05))));
        QVERIFY(fitted_on(words).types[0].numbers.empty());
    }

    static void any_awkward_column_comes_out_centred_with_unit_scale_and_in_order() {
        const std::vector<Draw> awkward{
            [](auto& random) { return 1990 + double(random.below(31)); },
            [](auto& random) { return 1.6e9 + 1e8 * random.uniform(); },
            [](auto& random) { return std::exp(9 + 2 * random.normal()); },
            [](auto& random) { return 1e-7 * random.normal(); },
            [](auto& random) { return random.below(500) == 0 ? 1e30 : random.normal(); },
            [](auto& random) { return random.below(5) == 0 ? -999 : random.uniform(); },
            [](auto& random) { return 3e38 * (2 * random.uniform() - 1); }};
        for (const auto& draw : awkward) {
            const auto raw = drawn_matrix({bell, draw});
            const auto inputs = encoded_with(fitted_on(raw), raw);
            const auto sample = whole_sample(inputs);
            for (const auto& column : sample.columns()) {
                VERIFY_NEAR(column.mean, 0, 0.1);
                VERIFY_NEAR(column.deviation, 1, 0.1);
                QVERIFY(column.spread > 0.7 && column.highest < 4 && column.lowest > -4);
            }
            std::vector<std::pair<float, float>> pairs;
            pairs.reserve(drawn_rows);
            for (NodeId row = 0; row < drawn_rows; ++row)
                pairs.emplace_back(raw.values[2 * row + 1], inputs.values[2 * row + 1]);
            std::ranges::sort(pairs);
            QVERIFY(std::ranges::is_sorted(pairs, {}, &std::pair<float, float>::second));
        }
    }

    static void a_log_normal_column_becomes_its_logarithm() {
        const auto raw =
            drawn_matrix({[](auto& random) { return std::exp(9 + 2 * random.normal()); }});
        const auto number = fitted_on(raw).types[0].numbers.at(0);
        // Three standard errors of the outermost of these quantiles, among 2,000 rows.
        constexpr double tolerance = 0.19;
        for (const double score : {-2.0, -0.6, 0.0, 1.1, 2.0})
            VERIFY_NEAR(number.apply(float(std::exp(9 + 2 * score))), score, tolerance);
        QCOMPARE(number.apply(1e38F), number.scaled.back());
        VERIFY_NEAR(number.apply(NAN), 0, 0.01);
    }

    static void a_wide_matrix_that_leans_one_way_is_centred() {
        const Draw leaning = [](auto& random) { return 0.1 + random.normal() / 20; };
        for (const auto& draw : {flag_with(0.35), leaning}) {
            const auto raw = drawn_matrix(std::vector(100, draw));
            const auto inputs = encoded_with(fitted_on(raw), raw);
            const auto sample = whole_sample(inputs);
            for (const auto& column : sample.columns()) VERIFY_NEAR(column.mean, 0, 1e-4);
        }
    }

    static void a_gap_gets_the_centre_and_a_flag() {
        auto raw =
            drawn_matrix({[](auto& random) { return 2 + random.normal(); }, bell, bell, bell});
        // The second and third columns are missing together.
        raw.values[0] = raw.values[5] = raw.values[6] = NAN;
        const auto encoding = fitted_on(raw);
        const auto inputs = encoded_with(encoding, raw);
        QCOMPARE(inputs.width, 6);
        VERIFY_NEAR(inputs.values[0], 2, 0.1);
        COMPARE_TEXT(join(std::span(inputs.values).subspan(4, 2)), "1, 0");
        COMPARE_TEXT(join(std::span(inputs.values).subspan(10, 2)), "0, 1");
        // A column that had no gap in training still has its centre.
        const FeatureArrays later{4, {1, 1, 1, NAN}, {}, {}};
        QCOMPARE(encoded_with(encoding, later).values[3], encoding.types[0].numbers[3].centre);
        QCOMPARE(encoded_with(fitted_on(raw, Scaling::Never), raw).width, 4);
    }

    static void sparse_rows_get_the_dense_rows_values_and_stay_sparse() {
        for (int seed = 0; seed < 10; ++seed) {
            std::vector columns(60, flag_with(0.02));
            columns[seed] = [](auto& random) {
                return random.below(9) == 0 ? NAN : 100.0 * double(random.below(4));
            };
            columns[30] = [](auto& random) {
                return random.below(20) == 0 ? 1e5 * random.normal() : 0;
            };
            columns[59 - seed] = [](auto& random) { return double(random.below(50)); };
            const auto dense = drawn_matrix(columns, seed);
            const auto sparse = without_zeros(dense);
            const auto encoding = fitted_on(sparse);
            const auto inputs = encoded_with(encoding, sparse);
            QVERIFY(inputs.values.size() < 5UL * drawn_rows);
            for (NodeId row = 0; row < drawn_rows; ++row)
                QVERIFY(std::ranges::is_sorted(inputs.view().stored_columns(row)));
            const auto expected = encoded_with(encoding, dense);
            for (std::int64_t column = 0; column < inputs.width; ++column) {
                const auto own = column_in(inputs, column);
                QVERIFY(std::ranges::equal(own, column_in(expected, column), [](float a, float b) {
                    return std::abs(a - b) < 1e-5 && std::abs(a) < 4;
                }));
            }
            QCOMPARE(Json::parse(json_text(encoding)).get<Encoding>(), encoding);
        }
    }

    static void each_type_of_node_has_its_own_encoding() {
        const Encoding encoding{
            {{0, 2, {{1, 7, false, {0, 10}, {-1, 1}}}}, {1, 1, {{0, 3, true}}}}};
        const FeatureArrays raw{2, {4, 20, NAN, 0, 5, 0}, {}, {}};
        COMPARE_TEXT(join(encoded_with(encoding, raw).values), "4, 1, 3, 1, 5, 0");
        auto damaged = Json(encoding);
        damaged[0]["numbers"][0]["column"] = 2;
        VERIFY_ERROR(InputError, "damaged", damaged.get<Encoding>());
    }

    static void only_words_make_a_bag() {
        const auto is_bag = [](const std::vector<Draw>& columns,
                               const std::vector<std::string>& names = {}) {
            const auto matrix = without_zeros(drawn_matrix(columns));
            return whole_sample(matrix).is_bag_of_words(names);
        };
        const std::vector words(200, flag_with(0.04));
        const Draw count = [](auto& random) {
            return random.below(20) == 0 ? 1 + double(random.below(3)) : 0;
        };
        const Draw amount = [](auto& random) {
            return random.below(20) == 0 ? 1e4 * random.uniform() : 0;
        };
        QVERIFY(is_bag(words) && is_bag(std::vector(200, count)));
        QVERIFY(!is_bag(std::vector(200, amount)));
        auto with_score = words;
        with_score[0] = [](auto& random) { return random.uniform(); };
        QVERIFY(!is_bag(with_score));

        std::vector<std::string> names;
        std::vector<Draw> one_hot;
        const auto chosen = std::make_shared<std::int64_t>();
        for (int column = 0; column < 200; ++column) {
            names.push_back((column < 100 ? "skills=" : "city=") + to_text(column));
            one_hot.emplace_back([=](RandomStream& random) {
                if (column % 100 == 0) *chosen = random.below(100);
                return *chosen == column % 100 ? 1 : 0;
            });
        }
        QVERIFY(!is_bag(words, names) && !is_bag(one_hot));
    }
};

EDGEWISE_REGISTER_TEST(EncodingTest)
#include "encoding_test.moc"
