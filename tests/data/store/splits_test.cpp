#include "tests/support/importing.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Each labelled node's part, by its ID.
std::map<std::string, RoleBits> parts_by_id(const std::string& nodes) {
    const auto dataset = imported_files({{"edges.csv", "from,to\nn1,n2\n"}, {"nodes.csv", nodes}});
    std::map<std::string, RoleBits> parts;
    const auto names = dataset.node_names();
    for (NodeId node = 0; node < dataset.info().nodes; ++node) {
        if (dataset.labels().has_label(node)) parts[names[node]] = dataset.split(0)[node];
    }
    return parts;
}

std::uint64_t bits_that_count_up(NodeId node) {
    return node;
}

}  // namespace

class SplitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void nodes_keep_their_parts_when_a_table_grows_or_is_reordered() {
        const auto row = [](int node) {
            return edgewise::tr("n%1,%2", node, node % 7 == 0 ? "bad" : "good");
        };
        const auto before = parts_by_id(
            table_of("id,label", 300, [&](int node) { return node == 0 ? "n0," : row(node); }));
        const auto after =
            parts_by_id(table_of("id,label", 2000, [&](int at) { return row(1999 - at); }));
        QCOMPARE(before.size(), 299U);
        for (const auto& [id, part] : before) QCOMPARE(after.at(id), part);

        std::map<RoleBits, int> sizes;
        for (const auto& [id, part] : after) ++sizes[part];
        VERIFY_NEAR(sizes[bit_of(Role::Train)], 1200, 66);
        VERIFY_NEAR(sizes[bit_of(Role::Valid)], 400, 54);
        VERIFY_NEAR(sizes[bit_of(Role::Test)], 400, 54);
    }

    static void every_class_is_trained_on_and_one_of_five_is_in_every_part() {
        std::vector<std::int32_t> values;
        constexpr std::int32_t classes = 200;
        for (std::int32_t label = 0; label < classes; ++label)
            values.insert(values.end(), 1 + label % 8, label);
        const Labels labels{classes, false, values};
        const auto split = split_by_ids(labels, NodeId(values.size()),
                                        [](NodeId node) { return std::uint64_t(node) * node / 7; });
        std::vector<RoleBits> parts(classes);
        for (std::size_t node = 0; node < values.size(); ++node) parts[values[node]] |= split[node];
        for (std::int32_t label = 0; label < classes; ++label) {
            QVERIFY((parts[label] & bit_of(Role::Train)) != 0);
            QVERIFY(1 + label % 8 < 5 || parts[label] == 7);
        }
    }

    static void every_one_of_several_labels_is_trained_on() {
        // The last two labels are only on the fourth and fifth nodes, which would be held out.
        const std::vector<std::int32_t> values{1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1};
        const Labels labels{3, true, values};
        QVERIFY(classes_without_training_nodes(labels, split_by_ids(labels, 5, bits_that_count_up))
                    .empty());
        COMPARE_TEXT(
            join(classes_without_training_nodes(labels, std::vector<RoleBits>{1, 1, 1, 2, 4})),
            "1, 2");
    }

    static void one_labelled_node_of_each_class_is_for_training() {
        const auto dataset = imported_files({{"edges.csv", "1,2\n2,3\n1,3\n4,5\n5,6\n4,6\n"},
                                             {"labels.csv", "id,label\n1,p\n4,m\n"}});
        COMPARE_TEXT(join(dataset.split(0)), "1, 0, 0, 1, 0, 0");
    }

    static void a_given_split_that_misses_a_class_says_so() {
        const auto dataset = imported_files(
            {{"edges.csv", "0,1\n"}, {"nodes.csv", "id,label,split\n0,p,train\n1,m,test\n"}});
        QVERIFY(has_note(dataset, "nothing to train these classes on: m."));
    }

    static void held_out_nodes_are_left_out_of_training() {
        const std::string header = "id,label,train_mask,val_mask,test_mask\n";
        const auto dataset = imported_files(
            {{"edges.csv", "0,1\n"},
             {"nodes.csv", header + "0,a,1,0,0\n1,b,1,0,0\n2,a,1,1,0\n3,b,1,0,1\n4,a,0,1,1\n"}});
        COMPARE_TEXT(join(dataset.split(0)), "1, 1, 2, 4, 4");
        QVERIFY(has_note(dataset, "several parts of the split: 3."));

        const auto arrays = imported_files({{"edges.csv", "0,1\n1,2\n"},
                                            {"y.npy", npy_of({3}, {0, 1, 0})},
                                            {"train_idx.npy", npy_of({3}, {0, 1, 2})},
                                            {"test_idx.npy", npy_of({1}, {2})}});
        COMPARE_TEXT(join(arrays.split(0)), "1, 1, 4");
        VERIFY_ERROR(InputError, "every training node is also",
                     imported_files({{"edges.csv", "0,1\n"},
                                     {"nodes.csv", header + "0,a,1,0,1\n1,b,1,1,0\n"}}));
    }
};

EDGEWISE_REGISTER_TEST(SplitsTest)
#include "splits_test.moc"
