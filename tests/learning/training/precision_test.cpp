#include <QScopeGuard>

#include "core/experiment/catalogue/catalogue.h"
#include "core/graph/generator.h"
#include "tests/learning/training/local_run.h"
#include "tests/support/vector_targets.h"

using namespace edgewise;
using namespace edgewise::test;

class PrecisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void bfloat16_trains_every_model_almost_as_float32_does() {
        if (!has_bfloat16()) QSKIP("This processor lacks AVX-512 BF16.");
        const auto graph = generate_graph({"planted", 1500, 30'000, 25, 4, 0.2, 0.2}, 0);
        for (const auto& model : model_catalogue()) {
            if (!model.is_trained) continue;
            for (const auto* preset : {"small-graph", "argo"}) {
                Settings settings{{"preset", preset},   {"model", model.name},
                                  {"hidden", "32"},     {"epochs", "3"},
                                  {"batch_size", "50"}, {"input_dropout", "0"}};
                // Sums of twenty neighbours make training so unstable that any rounding grows.
                if (model.name == "gin") settings["aggregation"] = "mean";
                LocalRun exact(graph, settings);
                settings["precision"] = "bfloat16";
                LocalRun rounded(graph, settings);
                exact.train();
                rounded.train();
                QVERIFY2(rounded.losses != exact.losses, model.name.c_str());
                VERIFY_NEAR(rounded.losses.at(0), exact.losses.at(0), 0.01);
                for (std::size_t step = 1; step < exact.losses.size(); ++step)
                    VERIFY_NEAR(rounded.losses.at(step), exact.losses[step], 0.05);
                VERIFY_NEAR(rounded.epochs.back().valid_loss.value_or(0),
                            exact.epochs.back().valid_loss.value_or(1), 0.02);
            }
        }
    }

    static void a_processor_without_bfloat16_says_so() {
        hwy::SetSupportedTargetsForTest(hwy::SupportedAndGeneratedTargets().back());
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        VERIFY_ERROR(InputError, "This processor lacks the instructions for bfloat16",
                     LocalRun(generate_graph({"planted", 100, 400, 8, 4, 0.2, 0.2}, 0),
                              {{"precision", "bfloat16"}})
                         .train());
    }
};

EDGEWISE_REGISTER_TEST(PrecisionTest)
#include "precision_test.moc"
