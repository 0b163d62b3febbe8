#include "tests/support/python.h"

#include "core/data/formats/pt_writer.h"

using namespace edgewise;
using namespace edgewise::test;

class PythonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void torch_loads_our_pt_files_with_weights_only() {
        using Pt = PtContent;
        const std::vector<float> floats{0, 1, 2, 3, 4, 5};
        const std::vector doubles{0.1};
        const std::vector<std::int64_t> longs{-1, std::int64_t{1} << 40U};
        const auto repeating = [](const ArrayLayout& layout, std::string_view bytes) {
            return Pt::tensor(layout, [bytes] { return bytes; });
        };
        using namespace std::string_view_literals;
        const auto tensors = Pt::list(
            {Pt::tensor<float>({1, 2, 3}, floats), Pt::tensor<double>({}, doubles),
             Pt::tensor<std::int64_t>({2}, longs), Pt::tensor<std::int64_t>({2, 0}, {}),
             repeating({"<i4", {1}}, "\xfd\xff\xff\xff"), repeating({"<i2", {1}}, "\xfd\xff"),
             repeating({"|i1", {1}}, "\xfd"), repeating({"|u1", {1}}, "\xc8"),
             repeating({"<f2", {1}}, "\x00\x3c"sv), repeating({"|b1", {3, 2}}, "\x01\x00"sv)});
        const auto plain = Pt::list({Pt(), Pt::boolean(true), Pt::boolean(false), Pt::integer(-1),
                                     Pt::integer(longs[1]), Pt::integer(INT64_MIN), Pt::real(0.1),
                                     Pt::text("naïve\n")});
        const auto nested = Pt::dictionary({{Pt::integer(7), Pt::tuple({})},
                                            {Pt::text("empty"), Pt::list({})},
                                            {Pt::text("nothing"), Pt::dictionary({})}});
        const Scratch scratch;
        Pt::dictionary(
            {{Pt::text("plain"), plain},
             {Pt::text("tensors"), tensors},
             {Pt::tuple({Pt::text("paper"), Pt::text("cites"), Pt::text("paper")}), nested}})
            .write(scratch / "all.pt");
        VERIFY_ERROR(Error, "cannot hold 6 values", Pt::tensor<float>({5}, floats));
        VERIFY_ERROR(Error, "type <U3", repeating({"<U3", {1}}, ""));
        VERIFY_PYTHON("pt_files.py", scratch / "all.pt");
    }

    static void pyg_predicts_and_trains_alike_with_exported_weights() {
        const Scratch scratch;
        VERIFY_PYTHON("weights.py", scratch.path());
    }

    static void the_exported_module_encodes_raw_tables_and_decides_as_predict_does() {
        const Scratch scratch;
        VERIFY_PYTHON("raw_tables.py", scratch.path());
    }

    static void regression_scores_and_trains_as_scikit_learn_and_pyg_do() {
        const Scratch scratch;
        VERIFY_PYTHON("regression.py", scratch.path());
    }

    static void whole_graphs_import_train_and_score_as_pyg_and_scikit_learn_do() {
        const Scratch scratch;
        VERIFY_PYTHON("whole_graphs.py", scratch.path());
    }

    static void links_are_held_out_learnt_and_ranked_as_pyg_and_scikit_learn_do() {
        const Scratch scratch;
        VERIFY_PYTHON("links.py", scratch.path());
    }

    static void edge_labels_are_learnt_and_scored_as_pyg_and_scikit_learn_do() {
        const Scratch scratch;
        VERIFY_PYTHON("edge_labels.py", scratch.path());
    }

    static void edge_values_and_the_stack_train_as_in_pyg() {
        const Scratch scratch;
        VERIFY_PYTHON("edge_inputs.py", scratch.path());
    }

    static void known_labels_spread_as_in_pyg() {
        const Scratch scratch;
        VERIFY_PYTHON("known_labels.py", scratch.path());
    }

    static void a_split_by_time_hides_the_future() {
        const Scratch scratch;
        VERIFY_PYTHON("time_splits.py", scratch.path());
    }

    static void a_search_serves_every_task_and_never_sees_test_labels() {
        const Scratch scratch;
        VERIFY_PYTHON("searches.py", scratch.path());
    }

    static void pyg_loads_our_partitions_and_agrees_with_our_rgcn() {
        const Scratch scratch;
        VERIFY_PYTHON("partitions.py", scratch.path());
    }

    static void the_operators_match_pygs_layers() {
        const Scratch scratch;
        VERIFY_PYTHON("operators.py", scratch.path());
    }
};

EDGEWISE_REGISTER_TEST(PythonTest)
#include "python_test.moc"
