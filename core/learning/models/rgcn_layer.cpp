#include <ATen/ops/cat.h>

#include <cmath>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/engine/ops/linear.h"
#include "core/learning/models/layer.h"

namespace edgewise {
namespace {

/// Schlichtkrull and others' R-GCN: a linear map of a node's own row, and one of the mean of its
/// neighbours in each relation. Only relations that reach a node cost it anything.
class RgcnLayer : public Layer {
public:
    RgcnLayer(const LayerSpec& spec, ParameterMaker& parameters)
        : self_(parameters.xavier("self", spec.inputs, spec.outputs)),
          relations_(parameters.uniform("relations", {spec.relations, spec.inputs, spec.outputs},
                                        std::sqrt(6.0 / double(spec.inputs + spec.outputs)))),
          bias_(parameters.constant("bias", {spec.outputs}, 0)) {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        const auto& rows = block->relations;
        const auto own = input.project_own(block, self_);
        if (rows.counts.empty()) return ops::activate(own, bias_, activation);
        const auto means =
            ops::aggregate(rows.means, part_of(block, rows.means_reversed), input.dense)
                .split_with_sizes(rows.counts);
        const auto weights = relations_.unbind();
        std::vector<Tensor> messages;
        for (std::size_t type = 0; type < means.size(); ++type) {
            if (rows.counts[type] > 0)
                messages.push_back(ops::linear(means[type], weights[type], input.precision));
        }
        return ops::aggregate(rows.sums, part_of(block, rows.sums_reversed), at::cat(messages),
                              {own, bias_, activation});
    }

private:
    Tensor self_;
    Tensor relations_;
    Tensor bias_;
};

}  // namespace

std::unique_ptr<Layer> make_rgcn_layer(const LayerSpec& spec, ParameterMaker& parameters) {
    return std::make_unique<RgcnLayer>(spec, parameters);
}

}  // namespace edgewise
