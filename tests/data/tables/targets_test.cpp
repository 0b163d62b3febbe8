#include <cmath>

#include "core/base/random.h"
#include "core/data/library/npz_export.h"
#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

using Cells = std::function<std::string(int, RandomStream&)>;

Dataset with_labels(const std::string& heading, const Cells& cells, ImportRequest request = {},
                    int rows = 3000) {
    RandomStream random(RandomKey().with(1));
    if (request.label_column.empty()) request.label_column = heading;
    const auto nodes = table_of("id," + heading, rows,
                                [&](int row) { return to_text(row) + "," + cells(row, random); });
    return imported_files({{"edges.csv", "source,target\n0,1\n"}, {"nodes.csv", nodes}}, request);
}

ImportRequest as(LabelKind kind) {
    ImportRequest request;
    request.label_kind = kind;
    return request;
}

std::string rounded(double value) {
    return to_text(std::llround(value));
}

std::string values_text(const Dataset& dataset) {
    return join(dataset.info().target_names()) + ": " + join(dataset.labels().quantities, " ");
}

}  // namespace

class TargetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void plain_quantities_become_targets() {
        const std::vector<std::pair<const char*, Cells>> columns = {
            {"label", [](int, auto& random) { return to_text(random.normal()); }},
            {"label", [](int, auto& random) { return rounded(50 + 14 * random.normal()); }},
            {"label", [](int, auto& random) { return rounded(50'000 + 9000 * random.normal()); }},
            {"label", [](int, auto& random) { return rounded(std::exp(3 + 2 * random.normal())); }},
            {"turnout_pct", [](int, auto& random) { return to_text(random.below(100)); }},
        };
        for (const auto& [heading, cells] : columns) {
            const auto dataset = with_labels(heading, cells);
            COMPARE_TEXT(join(dataset.info().target_names()), heading);
            QCOMPARE(dataset.info().classes, 0);
            QVERIFY(has_note(dataset, "regression"));
        }
    }

    static void class_numbers_and_codes_stay_classes() {
        const std::vector<std::tuple<const char*, int, Cells>> columns = {
            {"rating", 5, [](int row, auto&) { return to_text(1 + row % 5); }},
            {"label", 40, [](int row, auto&) { return to_text(row % 40) + ".0"; }},
            {"label", 1500, [](int row, auto&) { return to_text(row / 2); }},
            {"label", 30,
             [](int row, auto&) { return to_text(1000 + (row % 30) * (row % 30) * 7); }},
            {"zip_code", 89, [](int row, auto&) { return to_text(10'001 + row % 89); }},
        };
        for (const auto& [heading, classes, cells] : columns)
            QCOMPARE(with_labels(heading, cells).info().classes, classes);
    }

    static void whole_percentages_never_silently_become_classes() {
        const Cells flat = [](int row, auto&) { return to_text(6 + row % 89); };
        VERIFY_ERROR(InputError, "89 different whole numbers", with_labels("label", flat));
        QCOMPARE(with_labels("label", flat, as(LabelKind::Classes)).info().classes, 89);
        QCOMPARE(with_labels("label", flat, as(LabelKind::Quantities)).info().outputs(), 1);
        VERIFY_ERROR(InputError, "101 different",
                     with_labels("label", [](int row, auto&) { return to_text(row % 101); }));
        VERIFY_ERROR(
            InputError, "'6%' in column 'label' is not a plain number",
            with_labels("label", [&](int row, auto& random) { return flat(row, random) + "%"; }));
        QVERIFY(has_note(with_labels("label", [](int row, auto&) { return to_text(row % 89); }),
                         "--task node-regression"));
    }

    static void a_typing_error_among_quantities_is_named() {
        VERIFY_ERROR(InputError, "line 9: '1o4' in column 'income'",
                     with_labels("income", [](int row, auto&) {
                         return row == 7 ? "1o4" : to_text(100 + row);
                     }));
    }

    static void several_targets_have_gaps_of_their_own() {
        ImportRequest request;
        request.label_column = "a,b";
        const auto dataset =
            imported_files({{"edges.csv", "source;target\n0;1\n"},
                            {"nodes.csv", "id;a;b\n0;1,5;NA\n1;;-2\n2;n/a;\n3;4;7\n"}},
                           request);
        COMPARE_TEXT(values_text(dataset), "a, b: 1.5 nan nan -2 nan nan 4 7");
        QCOMPARE(dataset.split(0)[2], 0);

        const Scratch scratch;
        export_npz(dataset, scratch / "g.npz", 0, {});
        COMPARE_TEXT(values_text(imported_path(scratch / "g.npz")), values_text(dataset));
    }

    static void a_marker_for_gaps_is_asked_about() {
        const Cells cells = [](int row, auto&) {
            return row % 9 == 0 ? "-999" : to_text(row / 8.0);
        };
        VERIFY_ERROR(InputError, "-999 is the only negative number", with_labels("y", cells));
        ImportRequest request;
        request.unlabelled_values = "-999";
        QCOMPARE(with_labels("y", cells, request).info().targets.at(0).lowest, 0.125);
        request.unlabelled_values = "";
        QCOMPARE(with_labels("y", cells, request).info().targets.at(0).lowest, -999);
    }

    static void arrays_of_quantities_become_targets() {
        const auto with_array = [](const Shape& shape, const std::vector<double>& values,
                                   const ImportRequest& request) {
            return imported_files({{"g.npz", zipped({{"edge_index.npy", npy_of({2, 1}, {0, 1})},
                                                     {"y.npy", npy_of(shape, values)}})}},
                                  request);
        };
        COMPARE_TEXT(values_text(with_array({3}, {0.5, NAN, -3}, {})), "y: 0.5 nan -3");
        COMPARE_TEXT(values_text(with_array({2, 2}, {0.5, 1, 0, 1}, {})), "y[0], y[1]: 0.5 1 0 1");
        COMPARE_TEXT(values_text(with_array({3}, {0, 1, 2}, as(LabelKind::Quantities))),
                     "y: 0 1 2");
        VERIFY_ERROR(InputError, "the label 0.5",
                     with_array({2}, {0.5, 1}, as(LabelKind::Classes)));
    }

    static void only_training_nodes_set_the_scale() {
        ImportRequest request;
        request.label_column = "value";
        const auto dataset = imported_files(
            {{"edges.csv", "source,target\n0,1\n"},
             {"nodes.csv", "id,value,split\n0,1.5,train\n1,4.5,train\n2,900,valid\n3,-70,test\n"}},
            request);
        QVERIFY((dataset.info().profile.labels.at(0).target_scales.at(0) == TargetScale{3, 1.5}));
    }

    static void the_target_in_another_form_is_no_feature() {
        ImportRequest request;
        request.label_column = "price";
        const auto dataset = with_labels(
            "price,cents,log,band,cheapness,noisy,other",
            [](int, auto& random) {
                const double price = std::round(100 * std::exp(3 + random.normal())) / 100;
                return join(std::array{price, std::round(100 * price), std::log(price),
                                       std::floor(std::min(price, 99.0) / 25), 1 / price,
                                       price + random.normal(), random.normal()},
                            ",");
            },
            request);
        COMPARE_TEXT(join(dataset.feature_names()), "noisy, other");
    }
};

EDGEWISE_REGISTER_TEST(TargetsTest)
#include "targets_test.moc"
