#include "core/experiment/settings/grid.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/experiment/settings/config_json.h"
#include "core/experiment/settings/grid_toml.h"
#include "tests/support/helpers.h"
#include "tests/support/made_up_runs.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::vector<Settings> all_of(const Grid& grid) {
    return combinations(grid, [](const Settings&) { return made_up_dataset(); });
}

Grid random_grid(RandomStream& random) {
    const Grid offered{{"dataset", {"a, b", R"(say "x"\)", "图 #1", "it's"}},
                       {"neighbors", {"5", "5,10", "-1,-1"}},
                       {"cpus", {"0", "0-3,8"}},
                       {"lr", {"1", "0.003", "1e-9"}},
                       {"self_loops", {"true", "false"}},
                       {"sampler", {"full", "labor"}},
                       {"trainer_cores", {"auto", "2"}}};
    Grid grid;
    for (const auto& [key, values] : offered) {
        for (auto count = random.below(4); count > 0; --count)
            add_value(grid, key, values[random.below(std::ssize(values))]);
    }
    return grid;
}

}  // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void toml_beyond_the_limits_is_refused() {
        const auto repeated = [](const std::string& part, const char* separator) {
            return join(std::vector(40'000, part), separator);
        };
        for (const auto& line : {repeated("a", ".") + " = 1", "[" + repeated("'a,'", " . ") + "]",
                                 "t = {" + repeated({'"', '\\', '"', '=', '"'}, ".") + " = 1}",
                                 "t = {dataset = '''a'''', " + repeated("a", ".") + " = 1}"}) {
            VERIFY_ERROR(TomlError, "line 2: A key has more than 32 dotted parts",
                         parse_grid("lr = 0.1 # it's\n" + line, "x"));
        }
        VERIFY_ERROR(TomlError, "line 1", parse_grid("lr = " + repeated("[", ""), "x"));
        const auto dotted = repeated("a", ".");
        QCOMPARE(parse_grid("# " + dotted + "\nformat = 2\nx.y.dataset = '" + dotted + "'\nlr = [" +
                                repeated("0.5", ",") + "]",
                            "x"),
                 (Grid{{"dataset", {dotted}}, {"lr", {"0.5"}}}));

        std::string seeds = "seed = [";
        for (int seed = 0; seed < 100'000; ++seed) seeds += to_text(seed) + ",";
        VERIFY_ERROR(TomlError, "more than 10,000 runs", parse_grid(seeds + "]", "x"));
        const Scratch scratch;
        const auto file = scratch.write("huge.toml", "dataset = '");
        std::filesystem::resize_file(file, gibibyte);
        VERIFY_ERROR(TomlError, "at most 1.0 MiB", read_grid_file(file));
    }

    static void lists_make_a_grid_whose_last_setting_changes_fastest() {
        const auto grid = parse_grid(
            "lr = [0.01, 0.003]\nsampler = ['neighbor', 'labor']\n"
            "neighbors = [5, 10]\nlayers = 2",
            "text");
        std::vector<std::string> places;
        for (const auto& settings : all_of(grid)) {
            COMPARE_TEXT(settings.at("neighbors"), "5,10");
            places.push_back(place_in_grid(made_up_config(settings), grid));
        }
        COMPARE_TEXT(join(places),
                     "sampler=neighbor lr=0.01, sampler=neighbor lr=0.003, "
                     "sampler=labor lr=0.01, sampler=labor lr=0.003");
        VERIFY_ERROR(SettingError, "edgewise queue add", only_settings(grid));
    }

    static void a_setting_without_effect_makes_no_more_runs() {
        QCOMPARE(all_of({{"model", {"gcn", "gat"}}, {"heads", {"1", "2", "4"}}}).size(), 4U);
        QCOMPARE(all_of({{"sampler", {"full", "labor"}}, {"batch_size", {"8", "16"}}}).size(), 3U);
        QCOMPARE(all_of({{"batch_size", {"8", "16"}}}).size(), 2U);
    }

    static void commas_separate_values_unless_they_belong_to_one() {
        Grid grid;
        add_values(grid, "lr", "0.01, 1e-2,0.003");
        add_values(grid, "fan_out", "10,5");
        QVERIFY(grid == (Grid{{"lr", {"0.01", "0.003"}}, {"neighbors", {"5,10"}}}));
        VERIFY_ERROR(SettingError, "'0,01'", add_values(grid, "dropout", "0,01"));
        VERIFY_ERROR(SettingError, "'1,024'", add_values(grid, "batch_size", "1,024"));
    }

    static void too_large_a_grid_is_refused_before_it_is_spelled_out() {
        Grid grid;
        for (const char* key : {"hidden", "epochs", "batch_size", "seed"}) {
            for (int value = 1; value <= 500; ++value) grid[key].push_back(to_text(value));
        }
        VERIFY_ERROR(SettingError, "more than 10,000 runs", all_of(grid));
    }

    static void a_fault_names_its_line() {
        VERIFY_ERROR(TomlError, "text, line 2: --epochs must be",
                     parse_grid("lr = 0.1\nepochs = [3, -1]", "text"));
        VERIFY_ERROR(TomlError, "line 3", parse_grid("lr = 0.1\n\nepochs = [3", "text"));
        VERIFY_ERROR(TomlError, "set twice", parse_grid("lr = 0.1\n[other]\nlr = 0.2", "text"));
    }

    static void a_newer_format_is_refused_before_its_keys_are() {
        QVERIFY(parse_grid("format = 1\nlr = 0.1", "text") == parse_grid("lr = 0.1", "text"));
        VERIFY_ERROR(TomlError, "line 2: This format needs a newer",
                     parse_grid("a_new_key = 1\nformat = 3", "text"));
        VERIFY_ERROR(TomlError, "whole number", parse_grid("format = 'csv'", "text"));
        COMPARE_TEXT(grid_text({{"lr", {"0.2"}}}, "format = 1\nlr = 0.1\n"),
                     "format = 2\nlr = 0.2\n");
    }

    static void the_first_format_keeps_its_meaning() {
        const Grid expected{{"aggregation", {"auto", "mean"}},
                            {"edge_weights", {"false"}},
                            {"edge_features", {"true"}}};
        const std::string text = "aggregation = ['sum', 'mean']\nedge_features = true\n";
        QVERIFY(parse_grid(text, {}) == expected);
        QVERIFY(parse_grid(grid_text(expected, text), {}) == expected);
        COMPARE_TEXT(join(parse_grid("layers = [2, 16]", {})["jumping_knowledge"]), "none");
        QVERIFY(parse_grid("format = 2\naggregation = 'sum'", {}) ==
                (Grid{{"aggregation", {"sum"}}}));
    }

    static void editing_keeps_comments_and_order() {
        const std::string text = "# Größe\nlr = 0.1  # too high\nhidden = 8\n[data]\ndataset = 'ü'";
        auto grid = parse_grid(text, {});
        grid["lr"] = {"0.01", "0.003"};
        grid["dataset"] = {"图"};
        grid["epochs"] = {"3"};
        grid.erase("hidden");
        COMPARE_TEXT(
            grid_text(grid, text),
            "# Größe\nformat = 2\nlr = [0.01, 0.003]  # too high\n[data]\ndataset = \"图\"\n"
            "edge_weights = false\nedge_features = false\nepochs = 3\n");
    }

    static void any_grid_survives_being_written_over_any_other() {
        RandomStream random(RandomKey(1, Purpose::Search));
        std::string text = "# kept\n";
        for (int round = 0; round < 200; ++round) {
            const auto grid = random_grid(random);
            text = grid_text(grid, text);
            QVERIFY2(parse_grid(text, {}) == grid && text.starts_with("# kept\n"), text.c_str());
        }
    }

    static void the_quick_reader_of_configurations_agrees_with_the_general_one() {
        RandomStream random(RandomKey(2, Purpose::Search));
        for (int round = 0; round < 50; ++round) {
            Config config;
            for (const auto& [key, values] : random_grid(random))
                parameter(key).set(config, values.front());
            Json json = config;
            json["of_a_later_version"] = {{"lr", 7}, {"list", {1, 2}}};
            QVERIFY(json.get<Config>() == config);
            QVERIFY(Json::parse(json.dump()).get<Config>() == config);
        }
    }
};

EDGEWISE_REGISTER_TEST(GridTest)
#include "grid_test.moc"
