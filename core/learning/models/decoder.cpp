#include "core/learning/models/decoder.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/where.h>

#include "core/engine/ops/activate.h"
#include "core/engine/ops/linear.h"

namespace edgewise {
namespace {

/// A score is the dot product of the answer with a row made from the anchor and the query. Many
/// answers are therefore scored by one matrix product.
class DotDecoder : public Decoder {
public:
    Tensor hidden(const Tensor& anchors, const Tensor& queries, const Tensor& answers,
                  const Tensor& /*features*/) const final {
        return asked(anchors, queries).mul(answers);
    }
    Tensor output(const Tensor& hidden) const final { return shifted(hidden.sum(1, true)); }

    Tensor all_scores(const Tensor& anchors, const Tensor& queries,
                      const Tensor& answers) const final {
        const auto rows = asked(anchors.flatten(0, 1), queries).view(anchors.sizes());
        // A batched product of single rows is slow.
        return shifted(answers.size(1) == 1 ? rows.mul(answers).sum(2, true)
                                            : rows.bmm(answers.transpose(1, 2)));
    }

private:
    virtual Tensor asked(const Tensor& anchors, const Tensor& /*queries*/) const { return anchors; }
    virtual Tensor shifted(const Tensor& products) const { return products; }
};

/// The cosine, with a learnt scale and offset that make it a logit.
class CosineDecoder : public DotDecoder {
public:
    explicit CosineDecoder(ParameterMaker& parameters)
        : scale_(parameters.constant("scale", {1}, first_cosine_scale)),
          bias_(parameters.constant("bias", {1}, 0)) {}

    Tensor embeddings(const Tensor& rows) const override {
        return rows.mul(rows.square().sum(1, true).add(cosine_epsilon).rsqrt());
    }

private:
    static constexpr double first_cosine_scale = 5;

    Tensor shifted(const Tensor& products) const override {
        return bias_.addcmul(products, scale_);
    }

    Tensor scale_;
    Tensor bias_;
};

/// Yang and others' DistMult: the sum of source · relation · target.
class DistMultDecoder : public DotDecoder {
public:
    DistMultDecoder(const DecoderSpec& spec, ParameterMaker& parameters)
        : relations_(parameters.uniform("relations", {spec.relations, spec.width}, 1)) {}

private:
    Tensor asked(const Tensor& anchors, const Tensor& queries) const override {
        return anchors.mul(relations_.repeat_interleave(2, 0).index_select(0, queries));
    }

    Tensor relations_;
};

/// Trouillon and others' ComplEx: the real part of the sum of source · relation · conjugate target.
/// The first half of a row is real, and the second imaginary.
class ComplExDecoder : public DotDecoder {
public:
    ComplExDecoder(const DecoderSpec& spec, ParameterMaker& parameters)
        : relations_(parameters.uniform("relations", {spec.relations, spec.width}, 1)) {}

private:
    /// Asking for sources multiplies by the relation's conjugate.
    Tensor asked(const Tensor& anchors, const Tensor& queries) const override {
        const auto halves = relations_.chunk(2, 1);
        const auto by_query =
            at::cat({relations_, halves[0], halves[1].neg()}, 1).view({-1, relations_.size(1)});
        const auto relation = by_query.index_select(0, queries).chunk(2, 1);
        const auto anchor = anchors.chunk(2, 1);
        return at::cat({anchor[0].mul(relation[0]).addcmul(anchor[1], relation[1], -1),
                        anchor[0].mul(relation[1]).addcmul(anchor[1], relation[0])},
                       1);
    }

    Tensor relations_;
};

/// One hidden layer, on the two embeddings and their product. A symmetric one reads their sum and
/// their product. Each relation has its own bias.
class MlpDecoder : public Decoder {
public:
    MlpDecoder(const DecoderSpec& spec, ParameterMaker& parameters)
        : is_symmetric_(spec.is_symmetric),
          inner_(parameters.xavier("inner", (is_symmetric_ ? 2 : 3) * spec.width, spec.width)),
          relations_(parameters.constant("relations", {spec.relations, spec.width}, 0)),
          output_(parameters, spec.width, spec.outputs) {
        if (spec.pair_features > 0)
            edge_ = parameters.xavier("edge", spec.pair_features, spec.width);
    }

    Tensor hidden(const Tensor& anchors, const Tensor& queries, const Tensor& answers,
                  const Tensor& features) const override {
        const auto products = anchors.mul(answers);
        const auto is_backward = queries.remainder(2).to(at::kBool).unsqueeze(1);
        const auto inputs = is_symmetric_
                                ? at::cat({anchors.add(answers), products}, 1)
                                : at::cat({at::where(is_backward, answers, anchors),
                                           at::where(is_backward, anchors, answers), products},
                                          1);
        auto biases = relations_.repeat_interleave(2, 0).index_select(0, queries);
        if (edge_.defined()) biases = biases.addmm(features, edge_);
        return ops::activate(ops::linear(inputs, inner_).add(biases), {}, {.relu = true});
    }
    Tensor output(const Tensor& hidden) const override { return output_.of(hidden); }

    Tensor all_scores(const Tensor& anchors, const Tensor& queries,
                      const Tensor& answers) const override {
        const std::array shape{anchors.size(0), anchors.size(1), answers.size(1), anchors.size(2)};
        const auto for_each_pair = [&](const Tensor& rows) {
            return rows.expand(shape).flatten(0, 2);
        };
        return output(hidden(for_each_pair(anchors.unsqueeze(2)),
                             queries.repeat_interleave(answers.size(1)),
                             for_each_pair(answers.unsqueeze(1)), {}))
            .view({shape[0], shape[1], shape[2]});
    }
    std::int64_t values_per_score() const override { return 3 * inner_.size(0); }

private:
    bool is_symmetric_;
    Tensor inner_;
    Tensor relations_;
    Linear output_;
    Tensor edge_;
};

}  // namespace

std::unique_ptr<Decoder> make_decoder(const std::string& name, const DecoderSpec& spec,
                                      ParameterMaker& parameters) {
    if (name == "cosine") return std::make_unique<CosineDecoder>(parameters);
    if (name == "distmult") return std::make_unique<DistMultDecoder>(spec, parameters);
    if (name == "complex") return std::make_unique<ComplExDecoder>(spec, parameters);
    if (name == "mlp") return std::make_unique<MlpDecoder>(spec, parameters);
    return std::make_unique<DotDecoder>();
}

}  // namespace edgewise
