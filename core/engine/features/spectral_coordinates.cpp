#include "core/engine/features/spectral_coordinates.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace edgewise {
namespace {

using Vectors = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Zhou and Saad's Chebyshev-filtered subspace iteration. Its sums have a fixed order, so the
/// result does not depend on the number of threads.
class LeadingEigenvectors {
public:
    LeadingEigenvectors(const Graph& graph, std::int64_t count)
        : graph_(graph), scales_(graph.node_count()), vectors_(graph.node_count(), count) {
        const double mean_degree = double(graph.edge_count()) / graph.node_count();
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            const auto degree = double(graph.in_degree(node));
            scales_[node] = float(1 / std::sqrt(degree + mean_degree));
            RandomStream random(RandomKey().with(node));
            for (auto& value : vectors_.row(node))
                value = degree == 0 ? 0 : float(random.uniform() - 0.5);
        }
    }

    /// In descending order of their eigenvalues.
    const Vectors& vectors() const { return vectors_; }
    const Eigen::VectorXd& values() const { return values_; }

    void refine() {
        filter(values_.size() == 0 ? 0 : float(std::max(values_.minCoeff(), 0.0)));
        rotate();
    }

private:
    /// target = factor * (matrix - shift) * source - keep * target
    void multiply(const Vectors& source, float factor, float shift, float keep,
                  Vectors& target) const {
        parallel_for(source.rows(), 256, [&](std::int64_t begin, std::int64_t end) {
            Eigen::RowVectorXf sum(source.cols());
            for (auto node = NodeId(begin); node < end; ++node) {
                sum.setZero();
                for (const NodeId other : graph_.in_neighbors(node))
                    sum += scales_[other] * source.row(other);
                target.row(node) = factor * (scales_[node] * sum - shift * source.row(node)) -
                                   keep * target.row(node);
            }
        });
    }

    /// Damps the components whose eigenvalues lie between -1 and `cut`.
    void filter(float cut) {
        constexpr int degree = 5;
        const float middle = (cut - 1) / 2;
        const float radius = (cut + 1) / 2;
        spare_.setZero(vectors_.rows(), vectors_.cols());
        for (int order = 1; order <= degree; ++order) {
            multiply(vectors_, (order == 1 ? 1.0F : 2.0F) / radius, middle, order == 1 ? 0 : 1,
                     spare_);
            vectors_.swap(spare_);
        }
    }

    /// The transpose of the vectors, times `other`.
    Eigen::MatrixXd products_with(const Vectors& other) const {
        constexpr std::int64_t pieces = 16;
        constexpr std::int64_t rows_at_once = 512;
        const auto rows = divide_up(other.rows(), pieces);
        std::vector<Eigen::MatrixXd> sums(pieces,
                                          Eigen::MatrixXd::Zero(other.cols(), other.cols()));
        parallel_for(other.rows(), rows, [&](std::int64_t begin, std::int64_t end) {
            for (auto first = begin; first < end; first += rows_at_once) {
                const auto count = std::min(rows_at_once, end - first);
                const Eigen::MatrixXd left = vectors_.middleRows(first, count).cast<double>();
                const Eigen::MatrixXd right = other.middleRows(first, count).cast<double>();
                sums[begin / rows].noalias() += left.transpose() * right;
            }
        });
        for (std::int64_t piece = 1; piece < pieces; ++piece) sums[0] += sums[piece];
        return sums[0];
    }

    /// The Rayleigh-Ritz step. Directions that are lost to rounding become zero.
    void rotate() {
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> gram(products_with(vectors_));
        Eigen::MatrixXd whitening = gram.eigenvectors();
        const double smallest = 1e-11 * gram.eigenvalues().maxCoeff();
        for (Eigen::Index at = 0; at < whitening.cols(); ++at) {
            const double size = gram.eigenvalues()[at];
            whitening.col(at) *= size > smallest ? 1 / std::sqrt(size) : 0;
        }
        multiply(vectors_, 1, 0, 0, spare_);
        const Eigen::MatrixXd projected = products_with(spare_) * whitening;
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> ritz(
            Eigen::MatrixXd(whitening.transpose() * projected));
        values_ = ritz.eigenvalues().reverse();
        const Eigen::MatrixXd ascending = whitening * ritz.eigenvectors();
        const Vectors turn = ascending.rowwise().reverse().cast<float>();
        parallel_for(vectors_.rows(), 512, [&](std::int64_t begin, std::int64_t end) {
            spare_.middleRows(begin, end - begin).noalias() =
                vectors_.middleRows(begin, end - begin) * turn;
        });
        vectors_.swap(spare_);
    }

    Graph graph_;
    std::vector<float> scales_;
    Vectors vectors_;
    Vectors spare_;
    Eigen::VectorXd values_;
};

}  // namespace

std::vector<float> spectral_coordinates(const Graph& graph, std::int64_t width,
                                        const Progress& progress) {
    // The last few vectors of the subspace converge slowly, so compute some extra ones.
    constexpr std::int64_t spare_vectors = 16;
    constexpr int rounds = 6;
    const std::int64_t nodes = graph.node_count();
    std::vector<float> coordinates(nodes * width);
    if (graph.edge_count() == 0) return coordinates;
    LeadingEigenvectors leading(graph, std::min(width + spare_vectors, nodes));
    for (int round = 0; round < rounds; ++round) {
        progress.update(tr("Finding spectral coordinates"), double(round) / rounds);
        leading.refine();
    }
    const auto used = std::min(width, nodes);
    const Eigen::RowVectorXf weights = leading.values().head(used).cwiseMax(0).cast<float>();
    Eigen::Map<Vectors> rows(coordinates.data(), nodes, width);
    for (std::int64_t node = 0; node < nodes; ++node) {
        rows.row(node).head(used) =
            spectral_row_length *
            leading.vectors().row(node).head(used).cwiseProduct(weights).normalized();
    }
    return coordinates;
}

}  // namespace edgewise
