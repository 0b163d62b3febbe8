#include "core/engine/distributed/part_server.h"

#include "core/base/atomic_file.h"

namespace edgewise {
namespace {

std::vector<std::int32_t> rows_by_node(const Part& part) {
    std::vector<std::int32_t> rows(part.owners.size(), -1);
    for (std::int32_t row = 0; row < std::ssize(part.nodes); ++row) rows[part.nodes[row]] = row;
    return rows;
}

}  // namespace

PartServer::NeighborFinder::NeighborFinder(const PartServer& server)
    : drawing_((server.sampling_.labor ? make_labor_sampler : make_neighbor_sampler)(
          server.graph_, server.sampling_)),
      listing_(make_full_sampler(server.graph_)),
      inputs_(server.graph_.inputs) {}

void PartServer::NeighborFinder::answer(const PartRequest& question, std::span<const NodeId> nodes,
                                        std::string& reply) {
    auto& sampler = question.about == PartRequest::About::DrawnNeighbors ? *drawing_ : *listing_;
    chosen_.clear();
    sampler.begin_batch({}, question.step);
    sampler.choose(nodes, question.hop, chosen_);
    MessageWriter writer(reply);
    for (std::int64_t row = 0; row < chosen_.rows(); ++row) {
        const auto neighbors = chosen_.row(row);
        writer.put(static_cast<std::int32_t>(neighbors.size()));
        writer.put_all(neighbors);
        if (!chosen_.types.empty())
            writer.put_all(
                std::span(chosen_.types).subspan(chosen_.offsets[row], neighbors.size()));
        if (!inputs_.exist()) continue;
        rows_.clear();
        for (auto at = chosen_.offsets[row]; at < chosen_.offsets[row + 1]; ++at)
            rows_.append(inputs_, chosen_.places[at]);
        rows_.for_each_list(
            inputs_, [&](const auto& list, std::int64_t) { writer.put_all(std::span(list)); });
    }
}

PartServer::PartServer(const Part& part, const Graph& graph, SamplerOptions sampling, bool by_type,
                       const ProcessGroup& group)
    : part_(part),
      has_edge_types_(by_type && part.info.edge_types.size() > 1),
      graph_(graph),
      sampling_(std::move(sampling)),
      group_(group),
      row_of_(rows_by_node(part)),
      finder_(*this),
      service_(group,
               [this](std::string_view request, std::string& reply) { answer(request, reply); }) {}

std::pair<Features, NodeId> PartServer::features_of(NodeId node) const {
    const auto own = static_cast<NodeId>(part_.nodes.size());
    const auto row = row_of_[node];
    return row < own ? std::pair(part_.features.view(), row) : std::pair(cache_.view(), row - own);
}

std::int64_t PartServer::row_bytes(PartRequest::About about) const {
    if (about == PartRequest::About::Hidden) return 4 * hidden_width_;
    if (about == PartRequest::About::Labels) return part_.labels().row_bytes();
    return 4 * part_.features.width;
}

std::string_view PartServer::dense_row(PartRequest::About about, NodeId node) const {
    if (about == PartRequest::About::Features) {
        const auto [matrix, row] = features_of(node);
        return bytes_of(matrix.stored_row(row));
    }
    const void* rows = about == PartRequest::About::Hidden ? static_cast<const void*>(hidden_)
                                                           : part_.labels().bytes().data();
    return {static_cast<const char*>(rows) + row_of_[node] * row_bytes(about),
            std::size_t(row_bytes(about))};
}

void PartServer::answer(std::string_view request, std::string& reply) {
    using enum PartRequest::About;
    MessageReader reader(request);
    const auto question = reader.take<PartRequest>();
    std::vector<NodeId> nodes;
    reader.append_to(nodes, std::ssize(reader.rest()) / std::int64_t{sizeof(NodeId)});
    if (question.about == DrawnNeighbors || question.about == AllNeighbors) {
        finder_.answer(question, nodes, reply);
    } else if (question.about == Features && part_.features.view().is_sparse()) {
        MessageWriter writer(reply);
        for (const NodeId node : nodes) {
            const auto [matrix, row] = features_of(node);
            writer.put(static_cast<std::int32_t>(matrix.stored_row(row).size()));
            writer.put_all(matrix.stored_columns(row));
            writer.put_all(matrix.stored_row(row));
        }
    } else {
        reply.reserve(nodes.size() * row_bytes(question.about));
        for (const NodeId node : nodes) reply += dense_row(question.about, node);
    }
}

std::vector<NodeId> PartServer::hot_nodes(std::int64_t bytes) const {
    // A node is likely to be sampled often if it is a neighbour of many low-degree nodes.
    std::vector<float> heat(part_.owners.size());
    for (const NodeId node : part_.nodes) {
        for (const NodeId source : graph_.in_neighbors(node))
            heat[source] += 1 / float(graph_.in_degree(node));
    }
    std::vector<NodeId> halo;
    for (NodeId node = 0; node < std::ssize(heat); ++node) {
        if (heat[node] > 0 && !owns(node)) halo.push_back(node);
    }
    const auto& own = part_.features;
    const double row_size =
        4 * double(own.values.size() + own.columns.size() + 2 * own.offsets.size()) /
        double(part_.nodes.size());
    const auto count =
        std::min(std::ssize(halo), std::int64_t(double(bytes) / std::max(row_size, 4.0)));
    std::ranges::nth_element(halo, halo.begin() + count, {},
                             [&](NodeId node) { return std::pair(-heat[node], node); });
    halo.resize(count);
    return halo;
}

void PartServer::cache(std::span<const NodeId> nodes, FeatureArrays rows) {
    cache_ = std::move(rows);
    auto row = static_cast<std::int32_t>(part_.nodes.size());
    for (const NodeId node : nodes) row_of_[node] = row++;
}

void PartServer::with_hidden_rows(std::span<const float> rows, std::int64_t width,
                                  const std::function<void()>& work) {
    hidden_ = rows.data();
    hidden_width_ = width;
    group_.wait_for_all();
    work();
    group_.wait_for_all();
}

}  // namespace edgewise
