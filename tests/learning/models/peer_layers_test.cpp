#include <ATen/ops/tensor.h>

#include "core/data/formats/npz.h"
#include "core/lab/measuring/layer_trial.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/training/checkpoint.h"
#include "core/learning/training/optimiser.h"
#include "tests/learning/training/local_run.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Tensor stored_tensor(const NpzReader& file, const std::string& name) {
    auto array = file.array(name, 3);
    return at::tensor(array.read<double>()).view(array.shape());
}

Shared<Block> stored_block(const NpzReader& file, NodeId nodes) {
    const auto ends = file.array("edge_index").read<NodeId>();
    const auto middle = ends.begin() + std::ssize(ends) / 2;
    const auto graph =
        compress(nodes, {{ends.begin(), middle}, {middle, ends.end()}, {}}, Direction::AsStored);
    return unsampled_block(graph.view());
}

}  // namespace

/// The answers are from tests/fixtures/make_layer_answers.py.
class PeerLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void outputs_match_data() {
        QTest::addColumn<QString>("peer");
        QTest::newRow("DGL") << "dgl";
        QTest::newRow("PyG") << "pyg";
    }
    static void outputs_match() {
        QFETCH(const QString, peer);
        const NpzReader answers(fixture(peer.toStdString() + "_layers.npz"));
        const LayerInput input{
            .dense = stored_tensor(answers, "x").to(at::kFloat),
            .pseudo_coordinates = stored_tensor(answers, "pseudo").to(at::kFloat)};
        const auto block = stored_block(answers, static_cast<NodeId>(input.dense.size(0)));
        for (const std::string model : {"gat", "edgeconv", "monet", "gin"}) {
            for (const auto& variant : variant_catalogue()) {
                std::vector<NamedTensor> parameters;
                ParameterMaker maker(model + "/", {}, parameters);
                const auto layer =
                    layer_factory(model)({.inputs = 7,
                                          .outputs = 15,
                                          .hidden = 9,
                                          .variant = model_entry(model).kernel_for(variant.name).id,
                                          .heads = 3,
                                          .kernels = 2,
                                          .pseudo_dims = 3,
                                          .is_given_coordinates = true},
                                         maker);
                for (const auto& [name, value, is_sharded] : parameters)
                    value.detach().copy_(stored_tensor(answers, name));
                const double error = relative_error(layer->forward(block, input, {}),
                                                    stored_tensor(answers, model + "/out"));
                QVERIFY2(error < 2e-6,
                         edgewise::tr("%1 %2: %3", model, variant.name, error).c_str());
            }
        }
    }

    /// This covers the neighbour search, batch norm, label smoothing and SGD.
    static void the_shape_classifier_trains_as_dgls_does() {
        const NpzReader answers(fixture("dgl_layers.npz"));
        RawGraph clouds;
        clouds.node_count = 6;
        clouds.points = 20;
        clouds.features = {60, answers.array("shapes/points", 3).read<float>(), {}, {}};
        clouds.classes = 3;
        clouds.label_values = {0, 1, 2, 0, 1, 2};
        clouds.splits.assign(6, bit_of(Role::Train));
        for (const char* variant : {"naive", "reorganized", "fused"}) {
            LocalRun run(clouds, {{"variant", variant},
                                  {"hidden", "2"},
                                  {"knn", "5"},
                                  {"augment", "false"},
                                  {"dropout", "0"},
                                  {"epochs", "5"},
                                  {"lr", "0.002"},
                                  {"lr_schedule", "constant"},
                                  {"weight_decay", "0.5"}});
            const Dataset dataset(run.job.dataset_folder);
            const ProcessGroup alone;
            const auto predictor =
                make_shape_predictor({dataset.graph(), dataset.features(), dataset.info().classes},
                                     run.job.config, alone);
            for (const auto& [name, value, is_sharded] : predictor->parameters()) {
                if (!name.ends_with("scale") && !name.ends_with("shift"))
                    value.detach().copy_(stored_tensor(answers, "shapes/" + name));
            }
            auto tensors = Optimiser(predictor->parameters(), run.job.config).state();
            for (const char* prefix : {"last/", "best/"})
                std::ranges::copy(with_prefix(prefix, predictor->state()),
                                  std::back_inserter(tensors));
            save_checkpoint(run.job.checkpoint_file, {}, tensors, {1, alone});
            run.train();

            VERIFY_NEAR(
                relative_error(at::tensor(run.losses), stored_tensor(answers, "shapes/losses")), 0,
                1e-4);
            load_checkpoint(run.job.checkpoint_file, with_prefix("last/", predictor->state()),
                            {1, alone});
            VERIFY_NEAR(relative_error(predictor->all_outputs().values,
                                       stored_tensor(answers, "shapes/logits")),
                        0, 1e-4);
        }
    }
};

EDGEWISE_REGISTER_TEST(PeerLayersTest)
#include "peer_layers_test.moc"
