#include "core/runs/tuner/gaussian_process.h"

#include <Eigen/Cholesky>
#include <cmath>
#include <numbers>

namespace edgewise {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The prior's standard deviation for the logarithm of each hyperparameter.
constexpr double prior_deviation = 0.7;
constexpr int fitting_steps = 30;
constexpr int outlier_rounds = 3;

/// `distances` are √5 times the length-scaled ones.
auto matern(const auto& distances) {
    return (1 + distances + distances.square() / 3) * (-distances).exp();
}

double normal_density(double deviation, double variance) {
    return std::exp(-deviation * deviation / (2 * variance)) /
           std::sqrt(2 * std::numbers::pi * variance);
}

}  // namespace

struct GaussianProcess::Fit {
    Fit(std::span<const Observation> observations, const Priors& priors)
        : inputs(std::ssize(observations), std::ssize(observations[0].inputs)),
          values(inputs.rows()),
          known_variances(inputs.rows()),
          trend(std::pow(priors.slope * priors.amplitude, 2)),
          quirk_variance(priors.nugget * priors.nugget),
          prior(inputs.cols() + 2) {
        for (Eigen::Index row = 0; row < inputs.rows(); ++row) {
            inputs.row(row) = centred(observations[row].inputs);
            values[row] = observations[row].value;
            known_variances[row] = observations[row].error * observations[row].error;
        }
        offset = values.mean();
        values.array() -= offset;
        prior << ArrayXd::Constant(inputs.cols(), priors.length_scale), priors.amplitude,
            priors.noise;
        logarithms = prior = prior.log();
        climb();
        if (priors.outlier_chance > 0)
            discount_outliers(priors.outlier_chance, priors.outlier_excess);
    }

    static VectorXd centred(std::span<const double> given) {
        return Eigen::Map<const ArrayXd>(given.data(), std::ssize(given)) - 0.5;
    }

    double variance() const { return std::exp(2 * logarithms[inputs.cols()]); }
    double noise_variance() const { return std::exp(2 * logarithms[inputs.cols() + 1]); }

    /// For each pair of observations: 5 times their squared, scaled difference in one input.
    ArrayXXd gaps_along(Eigen::Index input) const {
        const ArrayXXd each = inputs.col(input).replicate(1, inputs.rows());
        return ((each - each.transpose()) * inverse_length_scales[input]).square();
    }

    /// Returns the distances.
    ArrayXXd factorise() {
        inverse_length_scales = std::sqrt(5.0) * (-logarithms.head(inputs.cols())).exp();
        ArrayXXd distances = ArrayXXd::Zero(inputs.rows(), inputs.rows());
        for (Eigen::Index input = 0; input < inputs.cols(); ++input) distances += gaps_along(input);
        distances = distances.sqrt();
        MatrixXd covariance = variance() * matern(distances) +
                              quirk_variance * (distances == 0).cast<double>() +
                              trend * (1 + (inputs * inputs.transpose()).array());
        covariance.diagonal().array() += known_variances + noise_variance();
        factor.compute(covariance);
        weights = factor.solve(values);
        return distances;
    }

    /// The gradient of the log posterior with respect to `logarithms` (Rasmussen and Williams,
    /// equation 5.9).
    ArrayXd gradient() {
        const auto distances = factorise();
        const ArrayXXd surplus = weights * weights.transpose() - inverse();
        const ArrayXXd slopes = surplus * variance() * (1 + distances) * (-distances).exp() / 3;
        ArrayXd result(logarithms.size());
        for (Eigen::Index input = 0; input < inputs.cols(); ++input)
            result[input] = (slopes * gaps_along(input)).sum() / 2;
        result[inputs.cols()] = variance() * (surplus * matern(distances)).sum();
        result[inputs.cols() + 1] = noise_variance() * surplus.matrix().trace();
        return result - (logarithms - prior) / (prior_deviation * prior_deviation);
    }

    /// Rprop: it reads only the gradient's signs, so it needs no step size and cannot overshoot
    /// far.
    void climb() {
        ArrayXd steps = ArrayXd::Constant(logarithms.size(), 0.2);
        ArrayXd last = ArrayXd::Zero(logarithms.size());
        for (int round = 0; round < fitting_steps; ++round) {
            const ArrayXd signs = gradient().sign();
            steps = (signs * last < 0).select(steps / 2, (steps * 1.2).min(0.5));
            logarithms += signs * steps;
            last = signs;
        }
        factorise();
    }

    /// Raises each observation's variance by the chance that it is an outlier, judged by its
    /// leave-one-out prediction (Rasmussen and Williams, equation 5.12).
    void discount_outliers(double chance, double excess) {
        // The variance of a uniform distribution from 0 to twice the mean excess.
        const double excess_variance = excess * excess / 3;
        const ArrayXd given = known_variances;
        for (int round = 0; round < outlier_rounds; ++round) {
            const ArrayXd precisions = inverse().diagonal();
            for (Eigen::Index row = 0; row < inputs.rows(); ++row) {
                const double residual = weights[row] / precisions[row];
                const double spread = 1 / precisions[row] - (known_variances[row] - given[row]);
                const double usual = (1 - chance) * normal_density(residual, spread);
                const double outlying =
                    chance * normal_density(residual - excess, spread + excess_variance);
                const double share = outlying > 0 ? outlying / (usual + outlying) : 1;
                known_variances[row] = given[row] + share * (excess * excess + excess_variance);
            }
            factorise();
        }
    }

    /// Between a centred point and each observation.
    VectorXd covariances_with(const VectorXd& here) const {
        const ArrayXd distances =
            ((inputs.rowwise() - here.transpose()) * inverse_length_scales.matrix().asDiagonal())
                .rowwise()
                .norm();
        return variance() * matern(distances) + quirk_variance * (distances == 0).cast<double>() +
               trend * (1 + (inputs * here).array());
    }

    MatrixXd inverse() const {
        return factor.solve(MatrixXd::Identity(inputs.rows(), inputs.rows()));
    }

    MatrixXd inputs;
    VectorXd values;
    ArrayXd known_variances;
    double offset = 0;
    /// The variance of the trend's offset, and of each slope.
    double trend;
    double quirk_variance;
    /// The logarithms of the length scales, the amplitude and the noise: prior and fitted.
    ArrayXd prior;
    ArrayXd logarithms;
    ArrayXd inverse_length_scales;
    Eigen::LLT<MatrixXd> factor;
    VectorXd weights;
};

GaussianProcess::GaussianProcess(std::span<const Observation> observations, const Priors& priors)
    : fit_(std::make_unique<Fit>(observations, priors)) {}
GaussianProcess::GaussianProcess(GaussianProcess&&) noexcept = default;
GaussianProcess& GaussianProcess::operator=(GaussianProcess&&) noexcept = default;
GaussianProcess::~GaussianProcess() = default;

GaussianProcess::Belief GaussianProcess::at(std::span<const double> inputs) const {
    const auto& fit = *fit_;
    const VectorXd here = Fit::centred(inputs);
    const VectorXd covariances = fit.covariances_with(here);
    const double own = fit.variance() + fit.quirk_variance + fit.trend * (1 + here.squaredNorm());
    const double explained = fit.factor.matrixL().solve(covariances).squaredNorm();
    return {fit.offset + covariances.dot(fit.weights), std::sqrt(std::max(own - explained, 1e-12))};
}

double GaussianProcess::mean_at(std::span<const double> inputs) const {
    return fit_->offset + fit_->covariances_with(Fit::centred(inputs)).dot(fit_->weights);
}

double GaussianProcess::noise() const {
    return std::sqrt(fit_->noise_variance());
}

double normal_cdf(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

GaussianProcess::Belief given_above(GaussianProcess::Belief belief, double least) {
    // For a larger z, both terms of the ratio below would vanish.
    const double z = std::min((least - belief.mean) / belief.deviation, 8.0);
    const double hazard = normal_density(z, 1) / normal_cdf(-z);
    return {least + belief.deviation * (hazard - z),
            belief.deviation * std::sqrt(1 - hazard * (hazard - z))};
}

double expected_improvement(GaussianProcess::Belief belief, double best) {
    const double gain = best - belief.mean;
    const double z = gain / belief.deviation;
    return gain * normal_cdf(z) + belief.deviation * normal_density(z, 1);
}

}  // namespace edgewise
