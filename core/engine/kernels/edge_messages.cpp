#include "core/engine/kernels/edge_messages.h"

#include "core/engine/kernels/message_vectors.h"
#include "core/engine/kernels/row_vectors.h"

namespace edgewise::kernels {
namespace {

TileMessages into_destinations(const EdgeTile& tile, const EdgeMessages& messages) {
    return {tile,
            tile.rows_of(messages.destinations),
            messages.sources,
            tile.edges_of(messages.features),
            messages.feature_weights,
            messages.slope};
}

/// The values of a reversed tile's edges. Absent values stay absent.
class GatheredValues : public ConstMatrix {
public:
    GatheredValues(const Block& block, const EdgeTile& tile, ConstMatrix by_edge)
        : memory_(by_edge ? tile.edges : 0, by_edge.columns) {
        if (!by_edge || tile.edges == 0) return;
        gather_rows(positions_of(block, tile), by_edge, memory_);
        ConstMatrix::operator=(memory_);
    }

private:
    ScratchMatrix memory_;
};

}  // namespace

void score_messages(const Adjacency& edges, const EdgeMessages& messages, ConstMatrix vector,
                    Matrix scores) {
    EdgeTiles(edges).for_each([&](const EdgeTile& tile) {
        score_tile_messages(into_destinations(tile, messages), vector.data, tile.edges_of(scores));
    });
}

void sum_messages(const Adjacency& edges, const EdgeMessages& messages, ConstMatrix factors,
                  Matrix out) {
    const EdgeTiles tiles(edges);
    const RowSums sums(tiles, out);
    tiles.for_each([&](const EdgeTile& tile) {
        sum_tile_messages(into_destinations(tile, messages), tile.edges_of(factors), sums.of(tile));
    });
    sums.add_up_hubs();
}

void message_gradients(const Block& block, const EdgeMessages& messages,
                       const MessageGradient& gradient, const MessageInputGradients& result) {
    const EdgeTiles tiles(block.edges);
    const RowSums of_destinations(tiles, result.destinations);
    const auto totals = result.totals;
    ScratchMatrix of_tiles(tiles.count(), totals.rows * totals.columns);
    of_tiles.set_to_zero();
    tiles.for_each([&](const EdgeTile& tile) {
        sum_gradients_at_destinations(into_destinations(tile, messages),
                                      tile.edges_of(gradient.factors), tile.rows_of(gradient.rows),
                                      of_destinations.of(tile),
                                      {of_tiles.row(tile.index), totals.rows, totals.columns});
    });
    of_destinations.add_up_hubs();
    std::fill_n(totals.data, of_tiles.columns, 0.0F);
    add_rows(of_tiles, {totals.data, of_tiles.rows, of_tiles.columns, 0});

    const EdgeTiles reversed(block.reversed);
    const RowSums of_sources(reversed, result.sources);
    reversed.for_each([&](const EdgeTile& tile) {
        const GatheredValues features(block, tile, messages.features);
        const GatheredValues factors(block, tile, gradient.factors);
        sum_gradients_at_sources({tile, tile.rows_of(messages.sources), messages.destinations,
                                  features, messages.feature_weights, messages.slope},
                                 factors, gradient.rows, of_sources.of(tile));
    });
    of_sources.add_up_hubs();
}

}  // namespace edgewise::kernels
