#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Each node's class by name, or "_" if it has none.
std::string classes_text(const Dataset& dataset) {
    std::vector<std::string> names;
    for (const auto label : dataset.labels().values)
        names.push_back(label == unlabelled ? "_" : dataset.info().class_name(label));
    return edgewise::tr("%1: %2", dataset.info().classes, join(names, " "));
}

Dataset with_node_table(const std::string& nodes, const ImportRequest& request = {}) {
    return imported_files({{"edges.csv", "source,target\n0,1\n"}, {"nodes.csv", nodes}}, request);
}

Dataset with_arrays(FileContents arrays, const ImportRequest& request = {}) {
    arrays["edge_index.npy"] = npy_of({2, 1}, {0, 1});
    return imported_files({{"g.npz", zipped(arrays)}}, request);
}

/// The same labels as a column, as an array of texts and, if they are numbers, as one of those.
std::vector<std::function<Dataset()>> forms_of_labels(const std::string& text,
                                                      const ImportRequest& request) {
    const auto labels = split(text, ' ');
    constexpr std::size_t width = 12;
    auto texts = npy_header({"|S12", {std::ssize(labels)}});
    std::vector<double> numbers;
    for (const auto label : labels) {
        texts.append(label).append(width - label.size(), '\0');
        if (const auto number = parse_real(label)) numbers.push_back(*number);
    }
    const auto table = table_of("id,label", int(labels.size()), [&](int node) {
        return edgewise::tr("%1,%2", node, labels[node]);
    });
    std::vector<std::function<Dataset()>> forms{
        [=] { return with_node_table(table, request); },
        [=] { return with_arrays({{"y.npy", texts}}, request); }};
    if (numbers.size() == labels.size()) {
        forms.emplace_back([=] {
            return with_arrays({{"y.npy", npy_of({std::ssize(numbers)}, numbers)}}, request);
        });
    }
    return forms;
}

/// A column that says nothing about the classes.
double noise_of(int node) {
    return (node * 37 % 101) / 4.0;
}

}  // namespace

/// Which column holds the labels, which of its values are classes, and what must not give them
/// away.
class LabelChoiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_other_labels_show_what_one_means_data() {
        QTest::addColumn<QString>("classes");
        QTest::newRow("AS EU NA") << "3: AS EU NA";
        QTest::newRow("cat dog NA") << "2: cat dog _";
        QTest::newRow("0 1 NA None") << "2: 0 1 _ _";
        QTest::newRow("mild None N/A") << "2: mild None _";
        QTest::newRow("Fe K Na") << "3: Fe K Na";
        QTest::newRow("+ -") << "2: + -";
        QTest::newRow("1 2 unknown") << "2: 1 2 _";
        QTest::newRow("licit illicit Unlabeled ?") << "2: licit illicit _ _";
        QTest::newRow("-1 1") << "2: -1 1";
        QTest::newRow("-2 -1 0 1 2") << "5: -2 -1 0 1 2";
        QTest::newRow("-1 0 1 2") << "3: _ 0 1 2";
        QTest::newRow("1 2 3") << "3: 1 2 3";
        QTest::newRow("0 10 20") << "3: 0 10 20";
        QTest::newRow("101 20005 3000001 123456789") << "4: 101 20005 3000001 123456789";
    }
    static void the_other_labels_show_what_one_means() {
        QFETCH(const QString, classes);
        for (const auto& imported : forms_of_labels(QTest::currentDataTag(), {}))
            COMPARE_TEXT(classes_text(imported()), classes.toStdString());
    }

    static void a_doubtful_label_is_asked_about_data() {
        QTest::addColumn<QString>("doubtful");
        QTest::addColumn<QString>("without_it");
        QTest::newRow("-1 0 1") << "-1" << "2: _ 0 1";
        QTest::newRow("-100 0 1") << "-100" << "2: _ 0 1";
        QTest::newRow("NA EMEA APAC") << "NA" << "2: _ EMEA APAC";
    }
    static void a_doubtful_label_is_asked_about() {
        QFETCH(const QString, doubtful);
        QFETCH(const QString, without_it);
        const std::string labels = QTest::currentDataTag();
        ImportRequest request;
        for (const auto& imported : forms_of_labels(labels, request))
            VERIFY_ERROR(InputError, "--unlabelled=" + doubtful.toStdString(), imported());
        request.unlabelled_values = doubtful.toStdString();
        for (const auto& imported : forms_of_labels(labels, request))
            COMPARE_TEXT(classes_text(imported()), without_it.toStdString());
        request.unlabelled_values = "";
        for (const auto& imported : forms_of_labels(labels, request))
            COMPARE_TEXT(classes_text(imported()), "3: " + labels);
    }

    static void any_values_may_be_named_as_unlabelled() {
        ImportRequest request;
        request.unlabelled_values = "3, 99";
        for (const auto& imported : forms_of_labels("1 2 3 99", request))
            COMPARE_TEXT(classes_text(imported()), "2: 1 2 _ _");
    }

    static void a_split_that_leaves_minus_one_out_settles_it() {
        COMPARE_TEXT(classes_text(with_node_table("id,label,split\n0,0,train\n1,1,train\n2,-1,\n")),
                     "2: 0 1 _");
    }

    static void many_classes_in_a_cycle_are_labels_but_names_are_not() {
        const auto cycling = [](int classes) {
            return with_node_table(table_of("id,label", 600, [&](int node) {
                return edgewise::tr("%1,c%2", node, node % classes);
            }));
        };
        QCOMPARE(cycling(200).info().classes, 200);
        QCOMPARE(cycling(600).info().classes, 0);
    }

    static void two_columns_that_could_be_the_labels_are_asked_about() {
        const auto table = [](const std::string& headings) {
            return table_of("id," + headings, 12, [](int node) {
                return edgewise::tr("%1,%2,k%3", node, node % 2, node % 3);
            });
        };
        for (const auto* headings : {"is_fraud,category", "churned,class", "target,class"})
            VERIFY_ERROR(InputError, "Add --label", with_node_table(table(headings)));
        for (const auto* headings : {"is_active,label", "category,label", "member,category"})
            QCOMPARE(with_node_table(table(headings)).info().classes, 3);
        ImportRequest request;
        request.label_column = "is_fraud";
        QCOMPARE(with_node_table(table("is_fraud,category"), request).info().classes, 2);
    }

    static void a_copy_of_the_labels_is_no_feature_data() {
        QTest::addColumn<QStringList>("cells");
        QTest::newRow("label_name") << QStringList{"cat", "dog", "fox"};
        QTest::newRow("code") << QStringList{"7", "0", "2.5"};
        QTest::newRow("a,b,c") << QStringList{"1,0,0", "0,1,0", "0,0,1"};
        QTest::newRow("b,c") << QStringList{"no,no", "yes,no", "no,yes"};
        QTest::newRow("flagged") << QStringList{"x", ""};
        QTest::newRow("is_fine") << QStringList{"True", "False"};
    }
    static void a_copy_of_the_labels_is_no_feature() {
        QFETCH(const QStringList, cells);
        const auto dataset = with_node_table(
            table_of(edgewise::tr("id,%1,score,label", QTest::currentDataTag()), 90, [&](int node) {
                const auto label = node % cells.size();
                return edgewise::tr("%1,%2,%3,%4", node, cells[label].toStdString(), noise_of(node),
                                    label);
            }));
        COMPARE_TEXT(join(dataset.feature_names()), "score");
        QVERIFY(has_note(dataset, "is a copy of the labels"));
    }

    static void a_mistyped_label_does_not_hide_a_copy() {
        const auto nodes = table_of("id,code,score,label", 90, [](int node) {
            const auto* label = node % 2 == 0 ? "cat" : "dog";
            return edgewise::tr("%1,%2,%3,%4", node, node % 2, noise_of(node),
                                node == 0 ? "Cat" : label);
        });
        COMPARE_TEXT(join(with_node_table(nodes).feature_names()), "score");
    }

    static void a_copy_in_another_table_is_no_feature() {
        const auto labels = table_of("id,is_fraud", 40, [](int node) {
            return edgewise::tr("%1,%2", 39 - node, (39 - node) % 3 == 0 ? 1 : 0);
        });
        // The first is out of date for one node, and the second has gaps.
        const auto nodes = table_of("id,is_fraud,verdict,score", 40, [](int node) {
            const auto* verdict = node % 3 == 0 ? "bad" : "good";
            return edgewise::tr("%1,%2,%3,%4", node, node % 3 == 0 || node == 1 ? 1 : 0,
                                node % 10 == 0 ? "" : verdict, noise_of(node));
        });
        const auto dataset =
            imported_files({{"edges.csv", "0,1\n"}, {"nodes.csv", nodes}, {"labels.csv", labels}});
        COMPARE_TEXT(join(dataset.feature_names()), "score");
    }

    static void a_copy_of_one_of_several_labels_is_no_feature() {
        ImportRequest request;
        request.label_column = "a,b";
        const auto nodes = table_of("id,a,b,not_b,score", 60, [](int node) {
            return edgewise::tr("%1,%2,%3,%4,%5", node, node % 2, node / 2 % 2, 1 - node / 2 % 2,
                                noise_of(node));
        });
        COMPARE_TEXT(join(with_node_table(nodes, request).feature_names()), "score");
    }

    static void a_copy_in_an_array_is_no_feature() {
        std::vector<double> labels;
        std::vector<double> features;
        for (int node = 0; node < 60; ++node) {
            labels.push_back(node % 3);
            features.insert(features.end(), {noise_of(node), 5.0 - node % 3, double(node)});
        }
        const auto dataset =
            with_arrays({{"x.npy", npy_of({60, 3}, features)}, {"y.npy", npy_of({60}, labels)}});
        QCOMPARE(dataset.info().features, 2);
        QVERIFY(features_text(dataset).starts_with("0 0; 9.25 1; 18.5 2; "));

        const auto names = table_of("id,name,label", 60, [](int node) {
            return edgewise::tr("%1,Person %1,%2", node, node % 3);
        });
        QVERIFY(has_note(imported_files({{"edges.csv", "0,1\n"},
                                         {"nodes.csv", names},
                                         {"x.npy", npy_of({60, 3}, features)}}),
                         "copies of the labels, and were left out: 1."));

        // A graph to predict on has no labels that would show the copy.
        auto later = with_choices_of(dataset.info().source, {});
        QCOMPARE(with_arrays({{"x.npy", npy_of({60, 3}, features)}}, later).info().features, 2);
    }

    static void informative_columns_and_chosen_ones_stay() {
        const auto nodes = table_of("id,risk,has_wings,rank,label", 90, [](int node) {
            const int label = node % 3;
            return edgewise::tr("%1,%2,%3,%4,%5", node, 100 * label + noise_of(node),
                                label == 2 ? 1 : 0, 2 * label, label);
        });
        ImportRequest request;
        request.columns = {{"rank", ColumnRole::Number}};
        COMPARE_TEXT(join(with_node_table(nodes, request).feature_names()),
                     "risk, has_wings, rank");
    }
};

EDGEWISE_REGISTER_TEST(LabelChoiceTest)
#include "label_choice_test.moc"
