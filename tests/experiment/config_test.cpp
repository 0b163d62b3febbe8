#include "core/base/json.h"
#include "core/experiment/settings/config_json.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

class ConfigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_preset_argo_is_argos_workload() {
        const auto config = made_up_config({{"preset", "argo"}}, made_up_dataset(1'000'000));
        COMPARE_TEXT(edgewise::tr("%1 %2 %3 %4 %5", config.preset, config.model, config.sampler,
                                  join(config.neighbors, ","), config.gcn_norm),
                     "argo sage neighbor 5,10,15 block");
        COMPARE_TEXT(
            edgewise::tr("%1 %2 %3 %4 %5 %6", config.layers, config.hidden, config.batch_size,
                         config.dropout, config.lr, config.weight_decay),
            "3 128 4096 0.5 0.001 0.0005");
        QVERIFY(!config.self_loops && !config.normalize_features && config.input_dropout == 0);
    }

    static void only_word_counts_are_normalised() {
        auto dataset = made_up_dataset(100);
        QVERIFY(!made_up_config({}, dataset).normalize_features);
        dataset.sparse_features = true;
        QVERIFY(!made_up_config({{"preset", "small-graph"}}, dataset).normalize_features);
        dataset.profile.bag_of_words = true;
        const auto config = made_up_config({{"model", "gcn"}}, dataset);
        QVERIFY(config.normalize_features && config.self_loops && config.sampler == "full");
        QVERIFY(!made_up_config({{"normalize-features", "off"}}, dataset).normalize_features);
        QCOMPARE(made_up_config({{"dropout", "0"}}, dataset).input_dropout, 0.0);
    }

    static void weight_decay_suits_the_labels_and_the_input() {
        auto dataset = made_up_dataset(40'000);
        dataset.sparse_features = dataset.profile.bag_of_words = true;
        QCOMPARE(made_up_config({}, dataset).weight_decay, 5e-4);
        dataset.splits[0].train = 20'000;
        QCOMPARE(made_up_config({}, dataset).weight_decay, 5e-5);
        const auto embedded = made_up_config({{"node_input", "embedding"}}, dataset);
        QVERIFY(embedded.weight_decay == 0 && embedded.input_dropout == 0.5);
        QVERIFY(!made_up_config({{"node_input", "degree"}}, dataset).normalize_features);
    }

    static void hops_and_layers_follow_each_other() {
        COMPARE_TEXT(join(made_up_config({{"fan_out", "2,3"}}).neighbors), "3, 2");
        QCOMPARE(made_up_config({{"neighbors", "[4, -1, 6]"}}).layers, 3);
        COMPARE_TEXT(join(made_up_config({{"preset", "argo"}, {"layer", "2"}}).neighbors), "5, 10");
        const auto shadow = made_up_config({{"preset", "argo"}, {"sampler", "shadow"}});
        QVERIFY(shadow.layers == 3 && join(shadow.neighbors) == "5, 10");
    }

    static void the_metric_suits_the_labels() {
        auto dataset = made_up_dataset(100);
        COMPARE_TEXT(made_up_config({}, dataset).metric, "accuracy");
        dataset.profile.labels[0].commonest_share = 0.78;
        COMPARE_TEXT(made_up_config({}, dataset).metric, "roc_auc");
        dataset.multi_label = true;
        COMPARE_TEXT(made_up_config({}, dataset).metric, "micro_f1");
    }

    static void impossible_settings_are_named() {
        const std::pair<Settings, const char*> cases[] = {
            {{{"hidden", "0"}}, "--hidden must be a whole number from 1"},
            {{{"epochs", "2.5"}}, "not '2.5'"},
            {{{"lr", "nan"}}, "--lr must be a number"},
            {{{"dropout", "1"}}, "from 0 to 0.99"},
            {{{"model", "cnn"}}, "one of sage, gcn, gat"},
            {{{"fan_out", "5,,2"}}, "--fan-out must be"},
            {{{"colour", "red"}}, "no setting 'colour'"},
            {{{"fan_out", "1,2"}, {"neighbors", "1,2"}}, "set twice"},
            {{{"layers", "3"}, {"neighbors", "1,2"}}, "3 layers, but neighbours for 2 hops"},
            {{{"split", "1"}, {"splits", "2"}}, "no split 2"},
            {{{"split", "1"}, {"patience", "5"}}, "needs validation"},
            {{{"batch_size", "61"}, {"drop_last", "true"}}, "leaves nothing"},
        };
        for (const auto& example : cases)
            VERIFY_ERROR(SettingError, example.second, made_up_config(example.first));
    }

    static void a_configuration_survives_json_and_repeating() {
        const auto dataset = made_up_dataset(100);
        const auto config = made_up_config({{"preset", "argo"},
                                            {"layers", "2"},
                                            {"lr", "3e-7"},
                                            {"self_loops", "true"},
                                            {"seed", "99999999999"}});
        QCOMPARE(Json::parse(json_text(config)).get<Config>(), config);
        const auto settings = settings_to_repeat(config, &dataset);
        QCOMPARE(resolve_config(settings, dataset), config);
        QVERIFY(!settings.contains("hidden"));
        QCOMPARE(resolve_config(settings_to_repeat(config, nullptr), dataset), config);
    }

    static void seeds_and_splits_multiply() {
        std::vector<std::string> runs;
        for (const auto& run :
             single_runs(made_up_config({{"seed", "5"}, {"seeds", "2"}, {"splits", "2"}}))) {
            runs.push_back(edgewise::tr("%1/%2", run.split, run.seed));
        }
        COMPARE_TEXT(join(runs), "0/5, 0/6, 1/5, 1/6");
    }

    static void toml_files() {
        const Scratch scratch;
        const auto graph = scratch.write("sub/g.npz", "");
        const auto file = scratch.write("sub/a.toml",
                                        "\xEF\xBB\xBF"
                                        "dataset = 'g.npz'\r\n[tuning]\nbatch-size = 1_000\nlr = "
                                        "1e-3\nfan_out = [2, 3]\ndrop_last = true\n");
        QCOMPARE(read_settings_file(file), (Settings{{"dataset", graph},
                                                     {"batch_size", "1000"},
                                                     {"lr", "0.001"},
                                                     {"neighbors", "3,2"},
                                                     {"edge_weights", "false"},
                                                     {"edge_features", "false"},
                                                     {"drop_last", "true"}}));
        VERIFY_ERROR(InputError, "b.toml, line 2: --lr must be",
                     read_settings_file(scratch.write("b.toml", "seed = 1\nlr = -1\n")));
        VERIFY_ERROR(InputError, "c.toml, line 1",
                     read_settings_file(scratch.write("c.toml", "model = gcn\n")));
    }
};

EDGEWISE_REGISTER_TEST(ConfigTest)
#include "config_test.moc"
