#include "core/experiment/settings/setting_range.h"

#include <set>

#include "core/base/random.h"
#include "core/experiment/settings/grid_toml.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Grid ranges_in(std::string_view text) {
    Grid grid;
    add_ranges(grid, text);
    return grid;
}

SettingRange range_in(std::string_view text) {
    const auto [key, values] = *ranges_in(text).begin();
    return {key, values};
}

}  // namespace

class SettingRangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void ranges_are_read_however_they_are_typed() {
        const auto clean = ranges_in("weight_decay=1e-4..1e-1:log jumping_knowledge=none,cat");
        for (const char* typed : {"Weight-Decay = 0.0001 .. 0.1 : LOG   jk = none, Cat",
                                  "--weight-decay=1e-4..0.1:log\tjk=none,cat,none"})
            QVERIFY2(ranges_in(typed) == clean, typed);
        COMPARE_TEXT(range_in("hidden=128,16,64").text(), "16,64,128");
        COMPARE_TEXT(range_in("neighbors=5,10|10,10").text(), "5,10|10,10");
        COMPARE_TEXT(range_in("layers=2..5:linear").text(), "2..5");
        // It may be a keyword of the user's model. Without such a model, the search refuses it.
        COMPARE_TEXT(range_in("colour=1,2").key(), "arg.colour");
    }

    static void a_bad_range_is_refused_with_its_cause() {
        for (const auto& [typed, cause] : {std::pair("lr=0.1..0.01", "must be the smaller"),
                                           {"lr=0..1:log", "must start above 0"},
                                           {"lr=0..1:ln", "only :log or :linear"},
                                           {"dropout=0..2", "from 0 to 0.99, not '2'"},
                                           {"layers=1.5..3", "whole number"},
                                           {"lr=..3", "must be a number"},
                                           {"model=gcn..gat", "must be one of"},
                                           {"lr", "does not name a setting"},

                                           {"lr=0.1..1 lr=2", "one range or a list"}})
            VERIFY_ERROR(InputError, cause, range_in(typed));
    }

    static void values_stay_inside_and_keep_their_order() {
        RandomStream random(RandomKey(1, Purpose::Search));
        for (int round = 0; round < 300; ++round) {
            const double low = std::exp(-12 * random.uniform());
            const double high = low * (1 + std::exp(10 * random.uniform() - 5));
            const SettingRange range(
                "lr", {to_text(low) + ".." + to_text(high) + (round % 2 == 0 ? ":log" : "")});
            const double position = random.uniform();
            const auto text = range.value_at(position);
            const double value = parse_real(text).value_or(NAN);
            QVERIFY2(value >= low && value <= high, (range.text() + " " + text).c_str());
            VERIFY_NEAR(range.position_of(text), position, 0.15);
            COMPARE_TEXT(range.nearest_to(text), text);
        }
    }

    static void whole_numbers_are_drawn_evenly_and_logarithms_by_decade() {
        std::map<std::string, int> counts;
        int below = 0;
        for (int at = 0; at < 400; ++at) {
            ++counts[range_in("layers=1..4").value_at((at + 0.5) / 400)];
            below +=
                std::stod(range_in("lr=1e-4..1:log").value_at((at + 0.5) / 400)) < 1e-3 ? 1 : 0;
        }
        QVERIFY(
            (counts == std::map<std::string, int>{{"1", 100}, {"2", 100}, {"3", 100}, {"4", 100}}));
        VERIFY_NEAR(below, 100, 4);
    }

    static void a_setting_without_effect_is_equally_far_from_each_value() {
        const std::vector ranges{range_in("aggregation=mean,sum,max"), range_in("heads=1,2,4")};
        const auto absent = features_of({}, ranges);
        std::set<std::string> distances;
        for (const auto& value : ranges[0].values()) {
            const auto own = features_of({{"aggregation", value}}, ranges);
            double squares = 0;
            for (std::size_t at = 0; at < own.size(); ++at)
                squares += std::pow(own[at] - absent[at], 2);
            distances.insert(fixed(squares, 9));
        }
        QCOMPARE(distances.size(), 1U);
        QCOMPARE(features_of({{"heads", "4"}}, ranges).back(), 1.0);
    }

    static void only_a_search_reads_ranges_from_toml() {
        const Scratch scratch;
        const auto file = scratch.write(
            "search.toml",
            "budget = '2m'\nmodel = 'gcn'\n[vary]\nlr = '1e-4..1e-1:log'\nhidden = [16, 32]\n");
        const auto [settings, budget] = read_search_file(file);
        QVERIFY(settings == ranges_in("model=gcn lr=1e-4..1e-1:log hidden=16,32"));
        COMPARE_TEXT(budget, "2m");
        VERIFY_ERROR(TomlError, "budget", read_grid_file(file));
        VERIFY_ERROR(TomlError, "line 2",
                     read_search_file(scratch.write("bad.toml", "[vary]\nlr = '1..0'\n")));
    }
};

EDGEWISE_REGISTER_TEST(SettingRangeTest)
#include "setting_range_test.moc"
