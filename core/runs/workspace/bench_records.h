#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/machine/hardware.h"

// What a workspace records of kernel benchmarks. The members' names are their JSON keys.
namespace edgewise {

/// The work that variants, systems and devices are compared on.
struct Workload {
    std::string model;
    std::string dataset;
    /// "layer": one layer. "training": a whole step of the model's published set-up.
    std::string scope = "layer";
    /// For a layer: "both" passes, or "forward" alone, keeping what a backward pass would need.
    std::string direction = "both";
    std::string dtype = "float32";
    /// "cpu" or "cuda".
    std::string device = "cpu";

    /// A layer's input width.
    std::int64_t inputs = 64;
    /// The layer's output width or, in training, the hidden width. GAT's heads divide it among
    /// them.
    std::int64_t width = 64;
    std::int64_t heads = 4;
    std::int64_t kernels = 3;
    std::int64_t pseudo_dims = 2;

    /// The graph of a point-cloud dataset joins each point of `batch` shapes to its `knn` nearest.
    /// `batch` is 0 for any other dataset.
    std::int64_t batch = 32;
    std::int64_t points = 1024;
    std::int64_t knn = 20;
    /// If not 0, a graph is generated with the dataset's number of nodes and this mean degree.
    std::int64_t degree = 0;

    bool operator==(const Workload&) const = default;
};

enum class BenchStatus : std::uint8_t {
    Failed,
    Timed,
    /// The variant disagrees with the reference, and so was not timed.
    Wrong,
    /// The variant has the same kernel as another, which is not timed twice.
    Coincides,
    Unsupported,
    OutOfMemory,
};

struct Measurement {
    BenchStatus status = BenchStatus::Failed;
    /// Why the variant was not timed.
    std::string note = {};
    /// The largest difference from float64 autograd of the naive form, relative to the largest
    /// value.
    std::optional<double> error = {};

    std::int64_t nodes = 0;
    std::int64_t edges = 0;
    std::int64_t threads = 0;
    std::int64_t warmup = 0;
    std::vector<double> times_ms = {};
    /// The growth in the process's resident size or, on a GPU, in the memory allocated there.
    std::optional<std::int64_t> peak_bytes = {};
    /// For one repetition. `io_source` is "measured" or "calculated".
    std::optional<std::int64_t> io_bytes = {};
    std::string io_source = {};
    /// Empty on the CPU.
    std::string gpu = {};
    /// For a float32 layer on the CPU: the machine's limits, measured just after the layer. The
    /// bandwidth is for rows as wide as the layer's output, read in the order of the graph's edges.
    std::optional<double> peak_flops = {};
    std::optional<double> row_bandwidth = {};

    bool is_timed() const { return status == BenchStatus::Timed; }
    /// Interpolates between the times. There must be at least one.
    double quantile_ms(double share) const;
    double median_ms() const { return quantile_ms(0.5); }
    double iqr_ms() const { return quantile_ms(0.75) - quantile_ms(0.25); }

    bool operator==(const Measurement&) const = default;
};

struct BenchResult {
    /// The result's number in this workspace.
    std::int64_t id = 0;
    /// An ID that stays the same in every workspace that the result is exported to.
    std::string uid;
    /// Shared by the results of one command.
    std::string group;
    /// The figure number of the study that the result belongs to, or 0.
    int figure = 0;
    /// "width" or "degree", if that is what differs within its group.
    std::string sweep;

    /// "edgewise", or another system such as "dgl".
    std::string system = "edgewise";
    std::string version;
    /// Empty for another system.
    std::string variant;
    /// On a GPU, "vertex" or "edge".
    std::string mapping;
    Workload workload;
    Measurement measured;

    Hardware hardware;
    /// How many of the workspace's runs were training meanwhile.
    std::int64_t concurrent_runs = 0;
    /// Seconds since 1970.
    double created = 0;

    /// The variant, with "/edge" for the edge mapping, or else the other system's name.
    std::string name() const {
        if (variant.empty()) return system;
        return mapping == "edge" ? variant + "/edge" : variant;
    }
    bool operator==(const BenchResult&) const = default;
};

/// Such as "out_of_memory".
std::string status_name(BenchStatus status);

void to_json(nlohmann::json& json, const Workload& object);
void from_json(const nlohmann::json& json, Workload& object);
void to_json(nlohmann::json& json, const Measurement& object);
void from_json(const nlohmann::json& json, Measurement& object);
void to_json(nlohmann::json& json, const BenchResult& object);
void from_json(const nlohmann::json& json, BenchResult& object);

}  // namespace edgewise
