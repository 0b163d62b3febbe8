#include "core/learning/training/head.h"

#include <ATen/ops/cat.h>

#include "core/engine/distributed/message.h"
#include "core/learning/training/tensor_exchange.h"

namespace edgewise {
namespace {

void for_each_list_in(auto& block, const auto& visit) {
    const auto visit_edges = [&](auto& edges) {
        visit(edges.offsets);
        visit(edges.columns);
        visit(edges.weights);
        visit(edges.row_scales);
    };
    visit(block.destinations);
    visit(block.sources);
    visit(block.reversed_positions);
    visit(block.source_degrees);
    visit(block.edge_features);
    visit(block.relations.counts);
    for (auto* edges :
         {&block.edges, &block.reversed, &block.relations.means, &block.relations.means_reversed,
          &block.relations.sums, &block.relations.sums_reversed})
        visit_edges(*edges);
    for (auto& one_way : block.by_direction) for_each_list_in(one_way, visit);
}

std::string packed_truth(const Head::Input& input) {
    std::string message;
    if (!input.rows.defined()) return message;
    MessageWriter writer(message);
    writer.put_list(input.labels);
    writer.put_list(input.weights);
    return message;
}

struct ReceivedTruth {
    void read(MessageReader& reader) {
        reader.append_list_to(labels);
        reader.append_list_to(weights);
    }

    std::vector<std::byte> labels;
    std::vector<float> weights;
};

std::string packed(const Head::Input& input) {
    auto message = packed_truth(input);
    if (message.empty()) return message;
    MessageWriter writer(message);
    writer.put(input.block->by_direction.size());
    for_each_list_in(*input.block, [&](const auto& list) { writer.put_list(std::span(list)); });
    writer.put(input.rows.size(1));
    return message.append(bytes_in(input.rows.detach().cpu().contiguous()));
}

struct ReceivedTargets {
    ReceivedTargets(std::string_view message, at::ScalarType type) {
        MessageReader reader(message);
        truth.read(reader);
        block->by_direction.resize(reader.take<std::size_t>());
        for (auto& one_way : block->by_direction) one_way.is_compact = true;
        for_each_list_in(*block, [&](auto& list) {
            list.clear();
            reader.append_list_to(list);
        });
        block->is_compact = true;
        const auto width = reader.take<std::int64_t>();
        hidden = matrix_from(reader.rest(), width, type).requires_grad_();
    }

    ReceivedTruth truth;
    std::shared_ptr<Block> block = std::make_shared<Block>();
    Tensor hidden;
};

std::vector<std::string> exchange_tensors(const ProcessGroup& group,
                                          const std::vector<Tensor>& outgoing) {
    std::vector<std::string_view> bytes(outgoing.size());
    std::ranges::transform(outgoing, bytes.begin(), bytes_in);
    return group.all_to_all(bytes);
}

}  // namespace

void add_loss(Tensor& sum, const Tensor& term) {
    if (term.defined()) sum = sum.defined() ? sum.add(term) : term;
}

Head::Head(std::string strategy, const ClassShards& shards, LossFunction loss, OutputLayer layer,
           at::ScalarType type, Device device)
    : strategy_(std::move(strategy)),
      shards_(shards),
      loss_(std::move(loss)),
      layer_(std::move(layer)),
      type_(type),
      device_(std::move(device)) {}

Tensor Head::backpropagate(const Input& input, double scale) const {
    if (strategy_ == "data") return by_targets(input, scale);
    return runs_output_layer() ? by_classes(input, scale) : by_both(input, scale);
}

Tensor Head::by_targets(const Input& input, double scale) const {
    if (!input.rows.defined()) return {};
    const ProcessGroup alone;
    const ClassShards all_columns(shards_.classes(), alone);
    const auto loss = loss_({input.rows, input.labels, all_columns, scale, input.weights});
    input.rows.backward(loss.gradient);
    return loss.sum;
}

Tensor Head::by_classes(const Input& input, double scale) const {
    const auto& group = shards_.group();
    auto messages = group.all_gather(packed(input));
    Tensor sum;
    // Handle one rank's targets at a time, so that all outputs never exist together.
    std::vector<Tensor> gradients(group.size());
    for (int rank = 0; rank < group.size(); ++rank) {
        if (messages[rank].empty()) continue;
        const ReceivedTargets targets(std::exchange(messages[rank], {}), type_);
        const auto block = device_.place<Block>(targets.block);
        const auto outputs = layer_(block, targets.hidden.to(device_.torch()));
        const auto loss =
            loss_({outputs, targets.truth.labels, shards_, scale, targets.truth.weights});
        outputs.backward(loss.gradient);
        gradients[rank] = targets.hidden.grad().contiguous();
        add_loss(sum, loss.sum);
    }
    const auto pieces = exchange_tensors(group, gradients);
    if (!input.rows.defined() || !input.rows.requires_grad()) return sum;
    const auto gradient = matrix_from(pieces[0], input.rows.size(1), type_);
    for (const auto& piece : std::span(pieces).subspan(1))
        gradient.add_(matrix_from(piece, input.rows.size(1), type_));
    input.rows.backward(gradient.to(device_.torch()));
    return sum;
}

Tensor Head::by_both(const Input& input, double scale) const {
    const auto& group = shards_.group();
    const auto truths = group.all_gather(packed_truth(input));
    std::vector<Tensor> outgoing(group.size());
    for (int rank = 0; input.rows.defined() && rank < group.size(); ++rank)
        outgoing[rank] = shards_.share_of_rank(input.rows, rank).cpu();
    auto incoming = exchange_tensors(group, outgoing);
    Tensor sum;
    for (int rank = 0; rank < group.size(); ++rank) {
        outgoing[rank] = Tensor();
        if (truths[rank].empty()) continue;
        MessageReader reader(truths[rank]);
        ReceivedTruth truth;
        truth.read(reader);
        const auto outputs =
            matrix_from(std::exchange(incoming[rank], {}), shards_.own_count(), type_)
                .to(device_.torch());
        const auto loss = loss_({outputs, truth.labels, shards_, scale, truth.weights});
        outgoing[rank] = loss.gradient.cpu();
        add_loss(sum, loss.sum);
    }
    incoming = exchange_tensors(group, outgoing);
    if (!input.rows.defined()) return sum;
    for (int rank = 0; rank < group.size(); ++rank)
        outgoing[rank] =
            matrix_from(std::exchange(incoming[rank], {}), shards_.count_of(rank), type_);
    input.rows.backward(at::cat(outgoing, 1).to(device_.torch()));
    return sum;
}

}  // namespace edgewise
