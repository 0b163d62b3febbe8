#include "core/experiment/settings/model_arguments.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/config_json.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/experiment/settings/setting_range.h"
#include "tests/support/helpers.h"

using namespace edgewise;

class ModelArgumentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_stored_name_keeps_what_the_class_takes() {
        // Stored runs have such names, so their meaning must never change.
        const auto name =
            OwnModelName::parse("My Net.py:Net@3f9a1c2b07d425").value_or(OwnModelName());
        QCOMPARE(name.file, "My Net.py");
        QCOMPARE(name.digest, "3f9a1c2b07d4");
        QCOMPARE(name.takes, (std::set<std::string>{"dropout", "edge_attr", "hidden"}));
        QCOMPARE(name.text(), "My Net.py:Net@3f9a1c2b07d425");
        for (const auto* text : {"gcn", "net:Net", "net.py:Net@12", "net.py:Net@../../../../ab"})
            QVERIFY(!is_own_model(text));
    }

    static void typed_arguments_make_a_grid() {
        Grid grid;
        add_values(grid, "arg", "Alpha = 0.1, 0.3, widths=[8, 4],(2,) mode='a=b, c'");
        QCOMPARE(grid, (Grid{{"arg.Alpha", {"0.1", "0.3"}},
                             {"arg.mode", {"'a=b, c'"}},
                             {"arg.widths", {"[8, 4]", "(2,)"}}}));
        for (const auto* text : {"alpha", "alpha=", "=1", "2x=1", "a=b=c"})
            VERIFY_ERROR(SettingError, "alpha=0.1", add_values(grid, "arg", text));
    }

    static void arguments_survive_toml_commands_and_json() {
        constexpr std::array values{"1",    "0.25", "1e-3",   "true",
                                    "None", "relu", "[1, 2]", "'a \"b'"};
        RandomStream random(RandomKey(1, Purpose::Search));
        std::string text;
        for (int round = 0; round < 200; ++round) {
            Grid grid{{"model", {"net.py:Net"}}};
            for (auto count = random.below(5); count > 0; --count) {
                add_value(grid, random.below(2) == 0 ? "arg.alpha" : "arg.K",
                          values.at(random.below(values.size())));
            }
            text = grid_text(grid, text);
            QCOMPARE(parse_grid(text, "TOML"), grid);
            Grid again;
            const auto words = grid_command(grid);
            for (std::size_t at = 0; at < words.size(); ++at) {
                if (is_one_of(words[at], {"--arg", "--model"}))
                    add_values(again, words[at].substr(2), words[at + 1]);
            }
            QCOMPARE(again, grid);
            Config config;
            for (const auto& [key, value] : first_settings(grid)) parameter(key).set(config, value);
            QVERIFY(Json(config).get<Config>() == config);
        }
        QCOMPARE(parse_grid("format = 2\n[arg]\nwidths = [[8, 4], [2]]", "TOML"),
                 (Grid{{"arg.widths", {"[8,4]", "[2]"}}}));
    }

    static void a_range_is_whole_if_its_ends_are_written_so() {
        for (const auto& [text, middle] :
             {std::pair{"2..9", "6"}, {"2.0..9", "5.5"}, {"0..1", "0.5"}}) {
            Grid grid;
            add_ranges(grid, std::string("depth=") + text);
            QCOMPARE(SettingRange("arg.depth", grid.at("arg.depth")).value_at(0.5), middle);
        }
    }
};

EDGEWISE_REGISTER_TEST(ModelArgumentsTest)
#include "model_arguments_test.moc"
