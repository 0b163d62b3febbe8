#pragma once

#include <optional>

#include "core/machine/topology.h"
#include "core/runs/tuner/search_axes.h"

namespace edgewise {

/// The combinations of the axes' values that fit on a machine, numbered from 0.
class SearchSpace {
public:
    using Point = std::int64_t;

    /// A topology without cores stands for hosts that are not known. Throws SettingError, with the
    /// reason, if no combination fits.
    SearchSpace(std::vector<SearchAxis> axes, Topology topology);

    const std::vector<SearchAxis>& axes() const { return axes_; }
    const Topology& topology() const { return topology_; }
    std::int64_t size() const { return std::ssize(points_); }
    Settings choice_at(Point point) const;
    std::optional<Point> find(const Settings& choice) const;
    /// For each axis, the index of the point's value.
    const std::vector<int>& indices_of(Point point) const { return points_[point].indices; }

    /// The point's inputs to the cost model, each scaled to [0, 1].
    const std::vector<double>& features_of(Point point) const { return points_[point].features; }
    /// Only the features that represent the axes themselves.
    std::span<const double> coordinates_of(Point point) const {
        return std::span(features_of(point)).first(axes_.size());
    }
    /// The fraction of the machine's cores that the point uses.
    double load_of(Point point) const { return points_[point].load; }
    /// For ordering points only: one with a lower score probably needs less memory.
    double memory_score(Point point) const;

    /// The point most like what would run without tuning.
    Point nearest_to(const Config& config) const;

private:
    struct Entry {
        std::vector<int> indices;
        std::vector<double> features;
        double load = 1;
    };

    void add_if_feasible(const std::vector<int>& indices, const Config& config);
    void scale_features();
    [[noreturn]] void refuse() const;

    std::vector<SearchAxis> axes_;
    Topology topology_;
    std::vector<Entry> points_;
};

}  // namespace edgewise
