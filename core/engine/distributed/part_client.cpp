#include "core/engine/distributed/part_client.h"

#include <numeric>

namespace edgewise {
namespace {

class SamplerAcrossParts : public Sampler {
public:
    SamplerAcrossParts(PartClient& client, NeighborChoice choice)
        : client_(client), choice_(choice) {}

    void begin_batch(std::span<const NodeId> /*targets*/, std::int64_t step) override {
        step_ = step;
    }

    void choose(std::span<const NodeId> destinations, int hop, Adjacency& chosen) override {
        using enum PartRequest::About;
        client_.choose_neighbors({keeps_every_edge() ? AllNeighbors : DrawnNeighbors, hop, step_},
                                 destinations, chosen);
    }

    std::optional<EdgeInputs> received_inputs() const override { return client_.received_inputs(); }
    bool keeps_every_edge() const override { return choice_ == NeighborChoice::All; }

private:
    PartClient& client_;
    NeighborChoice choice_;
    std::int64_t step_ = 0;
};

}  // namespace

PartClient::PartClient(const PartServer& server)
    : server_(server),
      finder_(server),
      requests_(server.group().size()),
      replies_(requests_.size()) {}

std::unique_ptr<Sampler> PartClient::make_sampler(NeighborChoice choice) {
    return std::make_unique<SamplerAcrossParts>(*this, choice);
}

std::size_t PartClient::write_requests(const PartRequest& question, std::span<const NodeId> nodes,
                                       std::int64_t most_asked, const auto& is_here) {
    std::ranges::for_each(requests_, &std::string::clear);
    own_nodes_.clear();
    std::size_t covered = 0;
    for (; covered < nodes.size() && most_asked > 0; ++covered) {
        const NodeId node = nodes[covered];
        if (is_here(node)) continue;
        --most_asked;
        if (server_.owns(node)) {
            own_nodes_.push_back(node);
            continue;
        }
        auto& request = requests_[server_.part().owners[node]];
        if (request.empty()) MessageWriter(request).put(question);
        MessageWriter(request).put(node);
    }
    return covered;
}

void PartClient::ask_owners(const PartRequest& question, std::span<const NodeId> nodes,
                            std::int64_t bytes_each, const auto& is_here, const auto& take) {
    constexpr std::int64_t bytes_per_round = 4 << 20;
    const auto& owners = server_.part().owners;
    const int own_rank = server_.group().rank();
    const auto answer_own = [&] {
        if (!own_nodes_.empty()) finder_.answer(question, own_nodes_, replies_[own_rank]);
    };
    std::vector<MessageReader> readers(requests_.size());
    while (!nodes.empty()) {
        const auto round = nodes.first(write_requests(
            question, nodes, std::max<std::int64_t>(bytes_per_round / bytes_each, 64), is_here));
        nodes = nodes.subspan(round.size());
        std::ranges::for_each(replies_, &std::string::clear);
        server_.service().ask(requests_, answer_own, replies_);
        for (int rank = 0; rank < std::ssize(readers); ++rank) {
            readers[rank] = MessageReader(replies_[rank]);
            if (rank != own_rank)
                exchanged_bytes_ += std::ssize(requests_[rank]) + std::ssize(replies_[rank]);
        }
        for (const NodeId node : round)
            take(node, is_here(node) ? nullptr : &readers[owners[node]]);
    }
}

void PartClient::choose_neighbors(const PartRequest& question, std::span<const NodeId> nodes,
                                  Adjacency& chosen) {
    constexpr std::int64_t usual_list_bytes = 128;
    const bool has_types = server_.has_edge_types();
    const auto& form = server_.edge_inputs();
    received_.clear();
    ask_owners(
        question, nodes, usual_list_bytes, [](NodeId) { return false; },
        [&](NodeId, MessageReader* reply) {
            const auto count = reply->take<std::int32_t>();
            reply->append_to(chosen.columns, count);
            if (has_types) reply->append_to(chosen.types, count);
            received_.for_each_list(form, [&](auto& list, std::int64_t width) {
                reply->append_to(list, count * width);
            });
            chosen.end_row();
        });
    if (!form.exist()) return;
    chosen.places.resize(chosen.columns.size());
    std::iota(chosen.places.begin(), chosen.places.end(), 0);
}

void PartClient::gather_dense(PartRequest::About about, std::span<const NodeId> nodes, void* rows) {
    const auto bytes = server_.row_bytes(about);
    auto* next = static_cast<char*>(rows);
    const auto is_here = [&](NodeId node) {
        return about == PartRequest::About::Features ? server_.holds_features_of(node)
                                                     : server_.owns(node);
    };
    ask_owners({about}, nodes, bytes, is_here, [&](NodeId node, MessageReader* reply) {
        MessageReader own(reply == nullptr ? server_.dense_row(about, node) : "");
        (reply == nullptr ? own : *reply).take_all(std::span(next, bytes));
        next += bytes;
    });
}

void PartClient::gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) {
    rows.width = server_.part().features.width;
    if (!server_.part().features.view().is_sparse()) {
        // Reserve explicitly: doubling the capacity would waste as much memory as a batch takes.
        const auto size = nodes.size() * rows.width;
        if (size > rows.values.capacity())
            (rows.values = std::vector<float>()).reserve(size + size / 4);
        rows.values.resize(size);
        gather_dense(PartRequest::About::Features, nodes, rows.values.data());
        return;
    }
    rows.values.clear();
    rows.columns.clear();
    rows.offsets.assign(1, 0);
    constexpr std::int64_t usual_row_bytes = 512;
    const auto is_here = [&](NodeId node) { return server_.holds_features_of(node); };
    ask_owners({PartRequest::About::Features}, nodes, usual_row_bytes, is_here,
               [&](NodeId node, MessageReader* reply) {
                   if (reply == nullptr) {
                       const auto [matrix, row] = server_.features_of(node);
                       rows.append_row(matrix, row);
                       return;
                   }
                   const auto count = reply->take<std::int32_t>();
                   reply->append_to(rows.columns, count);
                   reply->append_to(rows.values, count);
                   rows.offsets.push_back(std::ssize(rows.values));
               });
}

}  // namespace edgewise
