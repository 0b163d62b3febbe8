#pragma once

#include "core/learning/models/layer.h"

namespace edgewise {

struct DecoderSpec {
    std::int64_t width = 0;
    std::int64_t outputs = 1;
    std::int64_t relations = 1;
    /// Whether every pair must get the same outputs as its reverse.
    bool is_symmetric = false;
    /// How many features of its own each pair has. Only the perceptron reads them.
    std::int64_t pair_features = 0;
};

/// Gives outputs for pairs of nodes, from the nodes' embeddings. A pair is an anchor, a query and
/// an answer: see known_links.h. `queries` is an int64 tensor with an entry for each anchor.
class Decoder {
public:
    virtual ~Decoder() = default;

    /// The embeddings that the other methods take, from the rows of the last graph layer.
    virtual Tensor embeddings(const Tensor& rows) const { return rows; }

    /// For matrices of anchors and answers: the input of the decoder's last linear map, and that
    /// map. `features` has a row for each pair, or is undefined.
    virtual Tensor hidden(const Tensor& anchors, const Tensor& queries, const Tensor& answers,
                          const Tensor& features) const = 0;
    virtual Tensor output(const Tensor& hidden) const = 0;

    /// Scores every anchor of a group with each of the group's answers. The shapes are
    /// [groups, anchors, width] and [groups, answers, width], and [groups, anchors, answers] for
    /// the result. Only for one output.
    virtual Tensor all_scores(const Tensor& anchors, const Tensor& queries,
                              const Tensor& answers) const = 0;
    /// How many values `all_scores` holds for each score.
    virtual std::int64_t values_per_score() const { return 1; }
};

/// `name` is one of `decoder_names`.
std::unique_ptr<Decoder> make_decoder(const std::string& name, const DecoderSpec& spec,
                                      ParameterMaker& parameters);

}  // namespace edgewise
