#include "core/experiment/settings/recipe_choice.h"
#include "core/experiment/settings/resolve.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

DatasetInfo sized_dataset(std::int64_t nodes, std::int64_t labelled, std::int64_t features = 10) {
    auto dataset = made_up_dataset(nodes);
    dataset.edges = 10 * nodes;
    dataset.features = features;
    dataset.profile.row_entries = dataset.profile.row_sum = double(features);
    dataset.splits[0] = {labelled, labelled / 2, labelled / 2};
    return dataset;
}

std::string recipe_for(const DatasetInfo& dataset, Settings settings = {}) {
    settings.emplace("epochs", "5");
    const auto config = made_up_config(settings, dataset);
    return recipe_title(config) + ", " + config.sampler;
}

}  // namespace

class RecipesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_data_suggests_the_recipe() {
        COMPARE_TEXT(recipe_for(sized_dataset(5000, 100)), "shallow GraphSAGE, full");
        COMPARE_TEXT(recipe_for(sized_dataset(60'000, 3000)), "residual GraphSAGE, full");
        COMPARE_TEXT(recipe_for(sized_dataset(2'000'000, 300)), "shallow GraphSAGE, neighbor");
        COMPARE_TEXT(recipe_for(sized_dataset(2'000'000, 200'000)),
                     "large-graph GraphSAGE, neighbor");
        COMPARE_TEXT(recipe_for(sized_dataset(5000, 3000, 0)),
                     "shallow GraphSAGE (spectral), full");
        auto citations = sized_dataset(3000, 140, 1000);
        citations.profile.labels[0].homophily = 0.8;
        COMPARE_TEXT(recipe_for(citations), "shallow GCN, full");
        COMPARE_TEXT(recipe_for(citations, {{"model", "gat"}, {"sampler", "labor"}}),
                     "shallow GAT, labor");
        citations.profile.labels[0].homophily = -0.2;
        COMPARE_TEXT(recipe_for(citations), "shallow GraphSAGE, full");
    }

    static void values_of_ones_own_go_on_top_of_the_plain_presets() {
        const Settings wide{{"hidden", "128"}};
        COMPARE_TEXT(recipe_for(sized_dataset(5000, 3000), wide), "small-graph GraphSAGE, full");
        COMPARE_TEXT(recipe_for(sized_dataset(2'000'000, 200'000), wide),
                     "argo GraphSAGE, neighbor");
        QCOMPARE(made_up_config(wide, sized_dataset(2'000'000, 200'000)).epochs, 20);
    }

    static void only_an_open_recipe_is_raced() {
        const auto dataset = sized_dataset(5000, 3000);
        const auto open = made_up_config({{"seed", "3"}, {"metric", "macro_f1"}}, dataset);
        QVERIFY(open.awaits_race());
        QCOMPARE(resolve_config(all_settings(open), dataset), open);
        for (const auto& chosen : {Settings{{"model", "gcn"}}, Settings{{"epochs", "9"}},
                                   Settings{{"preset", "residual"}}, Settings{{"split", "1"}}})
            QVERIFY(!made_up_config(chosen, dataset).awaits_race());
    }

    static void any_number_of_labels_gets_hundreds_of_steps_and_a_stopping_rule() {
        for (const std::int64_t nodes : {300, 51'000, 3'000'000}) {
            for (const std::int64_t labelled : {std::int64_t{20}, nodes / 15, nodes / 2}) {
                const auto dataset = sized_dataset(nodes, labelled);
                for (const char* sampler : {"", "neighbor", "shadow", "cluster", "saint"}) {
                    const auto config = made_up_config(
                        *sampler == 0 ? Settings() : Settings{{"sampler", sampler}}, dataset);
                    const auto steps = expected_steps_per_epoch(config, dataset);
                    QVERIFY(config.epochs * steps >= 300 && config.patience * steps >= 100);
                    QVERIFY(config.patience > config.eval_every && config.patience < config.epochs);
                }
            }
        }
        QVERIFY(made_up_config({{"hidden", "32"}}, sized_dataset(51'000, 3000)).epochs >= 300);
        QCOMPARE(made_up_config({{"preset", "argo"}}, sized_dataset(51'000, 3000)).epochs, 20);
        QCOMPARE(made_up_config({{"epochs", "700"}}, sized_dataset(5000, 3000)).patience, 0);
        QCOMPARE(made_up_config({{"eval_every", "0"}}, sized_dataset(5000, 3000)).patience, 0);
    }

    static void wide_dense_rows_get_a_lower_learning_rate() {
        QCOMPARE(made_up_config({}, sized_dataset(5000, 3000, 100)).lr, 0.01);
        QCOMPARE(made_up_config({}, sized_dataset(5000, 3000, 768)).lr, 0.0025);
    }
};

EDGEWISE_REGISTER_TEST(RecipesTest)
#include "recipes_test.moc"
