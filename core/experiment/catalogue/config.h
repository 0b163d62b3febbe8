#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace edgewise {

/// For a count that Edgewise chooses. Written as "auto".
inline constexpr std::int64_t automatic = -1;

/// The default budget of `edgewise tune`, as in ARGO's example.
inline constexpr std::int64_t usual_trials = 10;

/// All that defines a run. Each member is described once, in parameters.cpp.
struct Config {
    std::string dataset;
    std::string task = "auto";
    std::string edge_type;
    std::string preset = "auto";

    std::string model = "sage";
    /// The keywords of a user's model, by name. Each value is a Python literal or a word.
    std::map<std::string, std::string> arguments;
    std::string variant = "auto";
    std::int64_t layers = 2;
    std::int64_t hidden = 64;
    std::string node_input = "auto";
    std::string encoding = "auto";
    bool edge_weights = true;
    bool edge_features = true;
    bool edge_directions = false;
    std::int64_t pre_layers = 0;
    std::int64_t post_layers = 0;
    std::string jumping_knowledge = "none";
    bool residual = false;
    bool residual_map = false;
    bool layer_norm = false;
    bool batch_norm = false;
    std::string pooling = "sum";
    std::string decoder = "mlp";
    std::string activation = "relu";
    double dropout = 0.5;
    double input_dropout = 0;
    double edge_dropout = 0;
    double embedding_dropout = 0;
    bool normalize_features = false;
    std::string feature_type = "float32";
    std::string precision = "float32";
    bool self_loops = false;
    std::string gcn_norm = "graph";
    std::string aggregation = "auto";
    std::int64_t heads = 8;
    double attention_dropout = 0;
    std::int64_t kernels = 3;
    std::int64_t pseudo_dims = 2;
    bool correct_and_smooth = false;
    double correction_alpha = 0.8;
    double smoothing_alpha = 0.8;
    std::int64_t propagation_steps = 50;

    std::string sampler = "full";
    std::vector<std::int64_t> neighbors{10, 10};
    std::int64_t batch_size = 1024;
    std::int64_t negatives = 1;
    bool drop_last = false;
    std::int64_t micro_batches = automatic;
    bool labor_exact = false;
    bool layer_dependency = false;
    std::int64_t batch_dependency = 1;
    std::int64_t clusters = automatic;
    std::int64_t clusters_per_batch = automatic;
    std::int64_t roots = automatic;
    std::int64_t walk_length = 2;
    std::int64_t coverage = 100;
    std::int64_t points = 1024;
    std::int64_t knn = 20;
    bool augment = true;

    std::int64_t epochs = 200;
    std::string optimizer = "adam";
    double lr = 0.01;
    double momentum = 0.9;
    std::string lr_schedule = "constant";
    std::int64_t lr_warmup = 0;
    double clip_grad_norm = 0;
    double weight_decay = 5e-4;
    double label_smoothing = 0;
    std::string multi_label_loss = "mean";
    std::string link_loss = "bce";
    std::string class_weights = "none";

    std::string metric = "auto";
    std::string thresholds = "validation";
    std::string tie_break = "loss";
    std::int64_t eval_every = 1;
    std::int64_t patience = 0;
    std::int64_t seed = 0;
    std::int64_t seeds = 1;
    std::int64_t split = 0;
    std::int64_t splits = 1;
    std::int64_t split_seed = automatic;

    std::int64_t ranks = 1;
    std::string hosts;
    std::string partitioner = "none";
    std::string balance = "training";
    std::int64_t remote_cache = 256;
    std::string head = "data";
    std::string cpus;
    std::int64_t sampler_cores = automatic;
    std::int64_t trainer_cores = automatic;
    std::int64_t prefetch = 1;
    std::string memory_limit;
    double checkpoint_seconds = 30;
    std::int64_t stop_after = 0;

    std::string placement = "auto";
    bool overlap = true;
    std::string mapping = "vertex";
    std::string gpu_cache = "auto";
    std::string feature_cache;
    std::string cache_policy = "sieve";

    std::int64_t trials = 0;
    std::int64_t trial_steps = automatic;
    std::string search;
    bool use_tuned = true;

    /// The seed that chooses which links are held out.
    std::int64_t seed_of_split() const { return split_seed == automatic ? seed : split_seed; }
    /// For a resolved configuration: whether a recipe race has yet to choose the preset.
    bool awaits_race() const { return preset == "auto"; }
    bool learns_embeddings() const { return node_input == "embedding"; }
    bool reads_spectral() const { return node_input == "spectral"; }
    /// Whether the model holds a vector for each node, learnt or not.
    bool has_embeddings() const { return learns_embeddings() || reads_spectral(); }
    bool reads_degrees() const { return node_input == "degree"; }
    bool reads_features() const { return !has_embeddings() && !reads_degrees(); }
    bool has_residuals() const { return residual || residual_map; }
    bool jumps_knowledge() const { return jumping_knowledge != "none"; }

    /// A partition directory is given as an absolute path, whereas a dataset is given by name.
    bool names_partition_folder() const { return dataset.starts_with('/'); }
    bool is_on_parts() const {
        return names_partition_folder() || (partitioner != "none" && ranks > 1);
    }
    bool has_half_features() const { return feature_type == "float16"; }
    bool computes_in_bfloat16() const { return precision == "bfloat16"; }
    bool has_features_on_disk() const { return !feature_cache.empty(); }
    /// Whether each rank holds the output layer's weights for its own classes alone.
    bool shards_output_layer() const { return head == "model" && ranks > 1; }
    bool operator==(const Config&) const = default;
};

/// The user's choices, as text by parameter key. A preset supplies the rest.
using Settings = std::map<std::string, std::string>;

}  // namespace edgewise
