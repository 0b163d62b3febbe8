#pragma once

#include <memory>
#include <span>
#include <vector>

namespace edgewise {

/// Regression under a Matérn-5/2 kernel with a length scale for each input, on top of a linear
/// trend. The scales, the amplitude and the noise are the likeliest ones under weak priors.
class GaussianProcess {
public:
    struct Observation {
        /// Each of about the range [0, 1].
        std::span<const double> inputs;
        double value = 0;
        /// The standard deviation that is known to be in it. The fitted noise comes on top.
        double error = 0;
    };
    struct Belief {
        double mean = 0;
        /// Of the true value, so without noise.
        double deviation = 0;
    };
    /// Guesses that stand until the observations say otherwise, in the units of the values.
    struct Priors {
        double amplitude = 1;
        double noise = 0.1;
        /// The deviation of what is peculiar to each point, and so says nothing of its neighbours.
        double quirk = 0;
        /// How often a value comes out too high, and by how much on average.
        double outlier_chance = 0;
        double outlier_excess = 0;
    };

    /// There must be an observation.
    GaussianProcess(std::span<const Observation> observations, const Priors& priors);
    GaussianProcess(GaussianProcess&&) noexcept;
    GaussianProcess& operator=(GaussianProcess&&) noexcept;
    ~GaussianProcess();

    Belief at(std::span<const double> inputs) const;
    double noise() const;

private:
    struct Fit;
    std::unique_ptr<Fit> fit_;
};

double normal_cdf(double z);

/// What remains of a belief once the value is known to be above `least`.
GaussianProcess::Belief given_above(GaussianProcess::Belief belief, double least);

/// The mean of max(0, best − value).
double expected_improvement(GaussianProcess::Belief belief, double best);

}  // namespace edgewise
