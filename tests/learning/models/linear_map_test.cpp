#include "core/learning/models/linear_map.h"

#include "tests/engine/ops/against_float64.h"

using namespace edgewise;
using namespace edgewise::test;

class LinearMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void each_order_matches_float64() {
        std::array<int, 2> times_chosen{};
        for (int seed = 0; seed < 48; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto inputs = std::array{9, 47, 209}[seed % 3];
            const auto outputs = std::array{3, 16, 47, 100}[seed % 4];
            const auto block = random_block(150, std::int64_t(150 * (1 + random.below(30))),
                                            {1, Aggregation::SymmetricInGraph, true, true}, seed);
            const auto activation = activation_number(seed / 4, block);
            const bool has_self = random.below(2) == 0;
            const bool is_constant = random.below(2) == 0;
            Tensors tensors{
                random_tensor({block->source_count(), inputs}, random).requires_grad_(!is_constant),
                random_tensor({outputs}, random).requires_grad_()};
            for (int map = 0; map < (has_self ? 2 : 1); ++map) {
                tensors.push_back(random_tensor({inputs, outputs}, random, 1 / std::sqrt(inputs))
                                      .requires_grad_());
            }
            const auto weights = [&](const Tensors& t) {
                return ops::LinearWeights{has_self ? t[3] : OptionalTensor(), t[2], t[1]};
            };
            KnownTerms known;
            if (is_constant && seed % 5 == 0)
                known.aggregate = reference::aggregate(block->edges, tensors[0]);
            const auto problem = disagreement(
                [&](const Tensors& t) {
                    return linear_map(block, {.dense = t[0], .known = known}, weights(t),
                                      activation);
                },
                [&](const Tensors& t) {
                    return reference::graph_linear(*block, t[0], weights(t), activation);
                },
                tensors, random);
            QVERIFY2(problem.empty(), edgewise::tr("case %1: %2", seed, problem).c_str());
            ++times_chosen.at(projects_first(*block, {tensors[0]}, weights(tensors)) ? 1 : 0);
        }
        QVERIFY(times_chosen[0] >= 10 && times_chosen[1] >= 10);
    }

    static void narrowing_layers_project_first_unless_each_source_is_read_once() {
        const auto projects = [](const LinearMapCost& cost) {
            return cost.projecting_first() < cost.aggregating_first();
        };
        QVERIFY(projects({8000, 8000, 240'000, 750, 64, true}));
        QVERIFY(projects({600'000, 600'000, 30'000'000, 128, 47}));
        QVERIFY(!projects({600'000, 600'000, 30'000'000, 128, 128}));
        QVERIFY(!projects({8000, 8000, 240'000, 64, 750, true, true}));
        QVERIFY(!projects({4096, 24'000, 20'000, 128, 47, true, true}));
    }
};

EDGEWISE_REGISTER_TEST(LinearMapTest)
#include "linear_map_test.moc"
