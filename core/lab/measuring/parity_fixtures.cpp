#include "core/lab/measuring/parity_fixtures.h"

#include <ATen/ops/empty.h>

#include "core/base/parallel.h"
#include "core/engine/ops/linear.h"
#include "core/learning/tasks/classification_loss.h"
#include "core/learning/training/head.h"
#include "core/learning/training/optimiser.h"
#include "core/learning/training/tensor_exchange.h"

namespace edgewise {
namespace {

constexpr std::int64_t parity_rows = 64;
constexpr std::int64_t parity_inputs = 128;
constexpr std::int64_t parity_classes = 32;

/// The known answers were computed with NumPy, in float64.
struct Fixture {
    std::string name;
    std::function<double(int row, int input)> x;
    std::function<double(int input, int label)> weight;
    std::function<int(int row)> label;
    std::vector<double> losses;
    /// The Frobenius norms of the first gradient, and of the last weights minus `centre`.
    std::optional<std::array<double, 2>> norms = {};
    double centre = 0;
};

std::vector<Fixture> fixtures() {
    const auto mixed_x = [](int i, int j) { return ((37 * i + 11 * j + i * j) % 101 - 50) / 64.0; };
    const auto mixed_weight = [](int j, int c) {
        return ((29 * c + 17 * j + 3 * c * j) % 67 - 33) / 128.0;
    };
    const auto mixed_label = [](int i) { return (7 * i + 3 + 5 * (i / 32)) % 32; };
    return {
        // From MindSpore's test. Most of its labels are out of range, so it misses several faults.
        {"A",
         [](int i, int j) { return double(float(0.1 * ((128 * i + j) % 1000 / 1000.0))); },
         [](int, int) { return 1.0; },
         [](int i) { return 127 * i / 64; },
         {0.9205860992, 0.9204846606, 0.9202920319, 0.9200175230, 0.9196695826, 0.9192558706},
         {{0.0318516189, 0.0567382199}},
         1},
        {"B",
         mixed_x,
         mixed_weight,
         mixed_label,
         {3.8361933613, 3.7927975695, 3.7108515950, 3.5951504460, 3.4503951142, 3.2811787497},
         {{0.6592627390, 9.5869682885}}},
        {"overflow",
         mixed_x,
         [=](int j, int c) { return 64 * mixed_weight(j, c); },
         mixed_label,
         {124.8799643748}},
    };
}

Tensor filled_matrix(std::int64_t rows, std::int64_t columns,
                     const std::function<double(int, int)>& value, at::ScalarType type) {
    const auto matrix = at::empty({rows, columns}, at::kDouble);
    auto* next = matrix.data_ptr<double>();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) *next++ = value(row, column);
    }
    return matrix.to(type);
}

struct Trained {
    std::vector<double> losses;
    /// The first step's gradients. The gradient of x has only this rank's rows.
    Tensor weight_gradient;
    Tensor x_gradient;
    Tensor last_weight;
};

Trained train_fixture(const Fixture& fixture, at::ScalarType type, const std::string& strategy,
                      const ProcessGroup& group) {
    const ClassShards shards(parity_classes, group);
    const bool is_sharded = strategy == "model";
    auto weight = filled_matrix(parity_inputs, parity_classes, fixture.weight, type);
    if (is_sharded) weight = shards.share_of_rank(weight, group.rank());
    weight.requires_grad_();
    const auto whole = [&](const Tensor& own) {
        return is_sharded ? shards.gather(own.detach(), ClassShards::Receiver::All)
                          : own.detach().clone();
    };
    const auto first = int(share_start(parity_rows, group.rank(), group.size()));
    std::vector<std::int32_t> labels;
    for (int row = first; row < share_start(parity_rows, group.rank() + 1, group.size()); ++row)
        labels.push_back(fixture.label(row));
    const auto x = filled_matrix(
                       std::ssize(labels), parity_inputs,
                       [&](int i, int j) { return fixture.x(first + i, j); }, type)
                       .requires_grad_();

    Config config;
    config.optimizer = "sgd";
    config.momentum = 0.9;
    config.weight_decay = 0;
    Optimiser optimiser({{"weight", weight, is_sharded}}, config);
    const auto layer = [&](const Shared<Block>& /*block*/, const Tensor& rows) {
        return ops::linear(rows, weight);
    };
    const Head head(strategy, shards, classification_loss(LossOptions()), layer, type);
    const auto no_edges = share(Block());
    Trained trained;
    for (std::int64_t step = 0; step < std::ssize(fixture.losses); ++step) {
        optimiser.gradients().zero_();
        const auto own = head.backpropagate({head.runs_output_layer() ? x : layer(no_edges, x),
                                             std::as_bytes(std::span(labels)), no_edges.get()},
                                            1.0 / parity_rows);
        double loss = own.defined() ? own.item<double>() : 0;
        group.sum(std::span(&loss, 1));
        sum_over_ranks(group, optimiser.shared_gradients());
        trained.losses.push_back(loss / parity_rows);
        if (step == 0) {
            trained.weight_gradient = whole(weight.grad());
            trained.x_gradient = x.grad().clone();
        }
        optimiser.step(0.1, step);
    }
    trained.last_weight = whole(weight);
    return trained;
}

std::vector<std::string> faults_of(const Trained& trained, const Trained& single,
                                   const Fixture& fixture, const ProcessGroup& group) {
    const bool is_exact = single.last_weight.scalar_type() == at::kDouble;
    std::vector<std::string> faults;
    const auto check = [&](const std::string& what, double error, double tolerance) {
        double worst = std::isnan(error) ? INFINITY : error;
        group.maximum(std::span(&worst, 1));
        if (worst > tolerance)
            faults.push_back(tr("%1 is off by %2, where %3 is allowed.", what, worst, tolerance));
    };
    const auto check_number = [&](const std::string& what, double actual, double expected) {
        // The known answers have ten decimals.
        check(what, std::abs(actual - expected),
              is_exact ? std::max(1e-9 * expected, 1e-10) : 1e-5 * expected);
    };
    const auto check_matrix = [&](const std::string& what, const Tensor& actual,
                                  const Tensor& expected) {
        const double size = std::max(1.0, expected.abs().max().item<double>());
        check(what, actual.sub(expected).abs().max().item<double>(),
              (is_exact ? 1e-12 : 1e-6) * (size > 2 ? size : 1));
    };
    for (std::size_t step = 0; step < fixture.losses.size(); ++step) {
        check_number(tr("Loss %1", step + 1), trained.losses[step], fixture.losses[step]);
        check_number(tr("Against the single process, loss %1", step + 1), trained.losses[step],
                     single.losses[step]);
    }
    if (fixture.norms) {
        const auto norm = [](const Tensor& matrix) {
            return matrix.to(at::kDouble).norm().item<double>();
        };
        check_number(tr("The norm of the first gradient"), norm(trained.weight_gradient),
                     (*fixture.norms)[0]);
        check_number(tr("The norm of the last weights"),
                     norm(trained.last_weight.sub(fixture.centre)), (*fixture.norms)[1]);
    }
    check_matrix(tr("The weights' gradient"), trained.weight_gradient, single.weight_gradient);
    check_matrix(tr("The input's gradient"), trained.x_gradient,
                 single.x_gradient.narrow(0, share_start(parity_rows, group.rank(), group.size()),
                                          trained.x_gradient.size(0)));
    check_matrix(tr("The last weights"), trained.last_weight, single.last_weight);
    const auto largest = trained.last_weight.clone();
    maximum_over_ranks(group, largest);
    check(tr("One rank's copy of the weights"),
          largest.sub(trained.last_weight).max().item<double>(), 0);
    return faults;
}

}  // namespace

std::vector<ParityCase> check_parity(const ProcessGroup& group) {
    const ProcessGroup alone;
    std::vector<ParityCase> cases;
    for (const auto& fixture : fixtures()) {
        for (const auto type : {at::kFloat, at::kDouble}) {
            const auto single = train_fixture(fixture, type, "data", alone);
            for (const std::string strategy : parity_strategies) {
                const bool is_single = strategy == "single";
                const auto trained =
                    is_single ? single : train_fixture(fixture, type, strategy, group);
                cases.push_back({fixture.name,
                                 type == at::kFloat ? "float32" : "float64",
                                 strategy,
                                 {trained.losses.begin(), trained.losses.end()},
                                 fixture.losses,
                                 faults_of(trained, single, fixture, is_single ? alone : group)});
            }
        }
    }
    return cases;
}

}  // namespace edgewise
