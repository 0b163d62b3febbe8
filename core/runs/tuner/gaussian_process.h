#pragma once

#include <memory>
#include <span>
#include <vector>

namespace edgewise {

/// Gaussian process regression with a Matérn-5/2 kernel, a length scale for each input, and a
/// linear trend. The scales, the amplitude and the noise are MAP estimates under weak priors.
class GaussianProcess {
public:
    struct Observation {
        /// Each input should lie roughly in [0, 1].
        std::span<const double> inputs;
        double value = 0;
        /// The known standard deviation of the value. The fitted noise is added to it.
        double error = 0;
    };
    struct Belief {
        double mean = 0;
        /// The standard deviation of the true value, without noise.
        double deviation = 0;
    };
    /// Prior guesses, in the units of the values.
    struct Priors {
        double amplitude = 1;
        double noise = 0.1;
        /// The standard deviation of a point's own offset, which is independent of its neighbours.
        double nugget = 0;
        /// How often a value comes out too high, and by how much on average.
        double outlier_chance = 0;
        double outlier_excess = 0;
        /// How far an input moves before the value has changed by about the amplitude.
        double length_scale = 1;
        /// The standard deviation of each slope of the trend, as a share of the amplitude.
        double slope = 1;
    };

    /// There must be an observation.
    GaussianProcess(std::span<const Observation> observations, const Priors& priors);
    GaussianProcess(GaussianProcess&&) noexcept;
    GaussianProcess& operator=(GaussianProcess&&) noexcept;
    ~GaussianProcess();

    Belief at(std::span<const double> inputs) const;
    /// The mean alone, which is much quicker to find.
    double mean_at(std::span<const double> inputs) const;
    double noise() const;

private:
    struct Fit;
    std::unique_ptr<Fit> fit_;
};

double normal_cdf(double z);

/// The mean and deviation of a belief, given that the value is above `least`.
GaussianProcess::Belief given_above(GaussianProcess::Belief belief, double least);

/// The mean of max(0, best − value).
double expected_improvement(GaussianProcess::Belief belief, double best);

}  // namespace edgewise
