#include "core/learning/models/directed_layer.h"

#include "core/engine/ops/activate.h"

namespace edgewise {
namespace {

class DirectedLayer : public Layer {
public:
    DirectedLayer(std::unique_ptr<Layer> of_incoming, std::unique_ptr<Layer> of_outgoing)
        : layers_{std::move(of_incoming), std::move(of_outgoing)} {}

    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        const auto one_way = [&](std::int64_t direction) {
            auto own = input;
            if (own.edge_dropout_key) own.edge_dropout_key = own.edge_dropout_key->with(direction);
            return layers_.at(direction)->forward(part_of(block, block->by_direction.at(direction)),
                                                  own, {});
        };
        // With a sharded output layer, all ranks must take the two in the same order.
        const auto from_incoming = one_way(0);
        return ops::activate(from_incoming.add(one_way(1)), {}, activation);
    }

private:
    std::array<std::unique_ptr<Layer>, 2> layers_;
};

}  // namespace

std::unique_ptr<Layer> make_directed_layer(std::unique_ptr<Layer> of_incoming,
                                           std::unique_ptr<Layer> of_outgoing) {
    return std::make_unique<DirectedLayer>(std::move(of_incoming), std::move(of_outgoing));
}

}  // namespace edgewise
