#include "core/runs/export/pyg_decoder.h"

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

PygDecoder with_relation_table(const TrainedModel& model) {
    const auto& schema = model.schema;
    return {
        .members = {python("self.relations = nn.Embedding(%1, %2)", schema.relations,
                           model.config.hidden)},
        .weights = {{"relations.weight", {"relations"}, {schema.relations, model.config.hidden}}},
        .preparation = {"if edge_label_type is None:",
                        python("    edge_label_type = torch.full_like(edge_label_index[0], %1)",
                               schema.pair_relations.at(0)),
                        "relation = self.relations(edge_label_type)"}};
}

PygDecoder mlp_decoder(const TrainedModel& model) {
    const auto width = model.config.hidden;
    const bool is_symmetric = model.schema.has_symmetric_links;
    const auto inputs = (is_symmetric ? 2 : 3) * width;
    const auto outputs = model.schema.outputs();
    auto decoder = with_relation_table(model);
    decoder.members.push_back(python("self.head = nn.Linear(%1, %2, bias=False)", inputs, width));
    decoder.members.push_back(python("self.output = nn.Linear(%1, %2)", width, outputs));
    decoder.weights.insert(decoder.weights.end(),
                           {pyg_matrix("head.weight", "inner", inputs, width),
                            pyg_matrix("output.weight", "weight", width, outputs),
                            pyg_vector("output.bias", "bias", outputs)});
    decoder.preparation.push_back(python("both = torch.cat([%1, source * target], dim=1)",
                                         is_symmetric ? "source + target" : "source, target"));
    if (const auto features = model.schema.pair_feature_width(); features > 0) {
        decoder.members.push_back(
            python("self.edge_head = nn.Linear(%1, %2, bias=False)", features, width));
        decoder.weights.push_back(pyg_matrix("edge_head.weight", "edge", features, width));
        decoder.preparation.emplace_back(
            "relation = relation + self.edge_head(encode_edges(edge_label_attr))");
    }
    decoder.outputs = "self.output(F.relu(self.head(both) + relation))";
    return decoder;
}

}  // namespace

PygDecoder decoder_in_pyg(const TrainedModel& model) {
    const std::string dot = "(source * target).sum(dim=1, keepdim=True)";
    const auto name = model.config.decoder;
    if (name == "mlp") return mlp_decoder(model);
    if (name == "dot") return {{}, {}, "%1", dot};
    if (name == "cosine") {
        return {
            {"self.scale = nn.Parameter(torch.ones(1))",
             "self.bias = nn.Parameter(torch.zeros(1))"},
            {pyg_vector("scale", "scale", 1), pyg_vector("bias", "bias", 1)},
            "%1 * (%1.square().sum(dim=1, keepdim=True) + " + to_text(cosine_epsilon) + ").rsqrt()",
            "(self.scale * " + dot + " + self.bias)"};
    }
    auto decoder = with_relation_table(model);
    decoder.outputs = "(source * relation * target).sum(dim=1, keepdim=True)";
    if (name == "distmult") return decoder;
    decoder.preparation.emplace_back(
        "source, relation, target = (torch.complex(*rows.chunk(2, dim=1)) for rows in (source, "
        "relation, target))");
    decoder.outputs = "(source * relation * target.conj()).real.sum(dim=1, keepdim=True)";
    return decoder;
}

}  // namespace edgewise
