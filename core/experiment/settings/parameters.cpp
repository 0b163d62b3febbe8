#include "core/data/partition/partitioner.h"
#include "core/data/store/dataset_encoding.h"
#include "core/engine/features/cache_policy.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/presets.h"
#include "core/metrics/metric.h"

namespace edgewise {
namespace {

using Parameters = std::vector<Parameter>;

Parameter only_if(bool (*matters)(const Config&), Parameter parameter) {
    parameter.matters = matters;
    return parameter;
}

std::vector<std::string> preceded_by(const char* first, std::vector<std::string> names) {
    names.insert(names.begin(), first);
    return names;
}

bool has_batches(const Config& config) {
    return sampler_entry(config.sampler).uses_batches;
}

bool is_on_graph(const Config& config) {
    return !is_on_point_clouds(config);
}
bool is_given_targets(const Config& config) {
    return sampler_entry(config.sampler).uses_shuffled_batches();
}
bool draws_neighbors(const Config& config) {
    return is_one_of(config.sampler, {"neighbor", "labor", "shadow"});
}
bool is_labor(const Config& config) {
    return config.sampler == "labor";
}
bool is_cluster(const Config& config) {
    return config.sampler == "cluster";
}
bool is_saint(const Config& config) {
    return config.sampler == "saint";
}

Parameters data_parameters() {
    return {
        {"dataset", &Config::dataset, tr("Dataset"),
         tr("A dataset in the workspace, a partition directory, or a path, which is imported on "
            "first use.")},
        {"task",
         &Config::task,
         tr("Task"),
         tr("What is predicted. With auto, it follows from the dataset's labels. Without any, it "
            "is link prediction."),
         {},
         preceded_by("auto", names_in(task_catalogue()))},
        {"edge_type", &Config::edge_type, tr("Relation to predict"),
         tr("The relation whose links are predicted, by its name or as source__name__target. "
            "Unless set, all of them.")},
        {"preset",
         &Config::preset,
         tr("Preset"),
         tr("Supplies every value that you leave unset. With auto, it is chosen from the data. If "
            "you set nothing about the model or its training, a short race trains several "
            "candidates and compares their validation scores. If you set values such as the width, "
            "the graph's size decides."),
         {},
         preceded_by("auto", names_in(preset_catalogue()))},
    };
}

bool is_trained(const Config& config) {
    return model_entry(config.model).is_trained;
}
bool passes_messages(const Config& config) {
    return is_on_graph(config) && reads_edges(config);
}

Parameters edge_parameters() {
    return {
        only_if(is_on_graph,
                {"edge_weights", &Config::edge_weights, tr("Edge weights"),
                 tr("Use the edges' weights, if the dataset has any. They multiply the messages, "
                    "or become a feature in attention layers.")}),
        only_if(is_on_graph, {"edge_features", &Config::edge_features, tr("Edge features"),
                              tr("Use the edges' features, if the dataset has any. GIN and the "
                                 "attention layers read them, and so does the decoder of labelled "
                                 "edges.")}),
        only_if(passes_messages,
                {"edge_directions", &Config::edge_directions, tr("Edge directions"),
                 tr("Give each layer separate parameters for incoming and outgoing edges, as the "
                    "files list them.")}),
        only_if(passes_messages, {"edge_dropout",
                                  &Config::edge_dropout,
                                  tr("Edge dropout"),
                                  tr("The share of the edges that each training step leaves out."),
                                  {0, 0.99}}),
    };
}

Parameters label_spreading_parameters() {
    return {
        only_if(
            [](const Config& config) {
                return task_entry(config).targets == TargetKind::Nodes && is_trained(config);
            },
            {"correct_and_smooth", &Config::correct_and_smooth, tr("Correct and Smooth"),
             tr("Improve the model's predictions by spreading its errors on the training nodes "
                "over the edges, and then the predictions themselves.")}),
        only_if([](const Config& config) { return config.correct_and_smooth; },
                {"correction_alpha",
                 &Config::correction_alpha,
                 tr("Correction alpha"),
                 tr("The share of a node's error that each step takes from its neighbours."),
                 {0, 1}}),
        only_if(spreads_labels,
                {"smoothing_alpha",
                 &Config::smoothing_alpha,
                 tr("Smoothing alpha"),
                 tr("The share of a node's label or prediction that each step takes from its "
                    "neighbours."),
                 {0, 1}}),
        only_if(spreads_labels, {"propagation_steps",
                                 &Config::propagation_steps,
                                 tr("Propagation steps"),
                                 tr("How many times labels and errors are spread."),
                                 {1, 10000}}),
    };
}

Parameters model_parameters() {
    return {
        {.key = "model",
         .member = &Config::model,
         .label = tr("Model"),
         .help = tr("The kind of layer, or your own PyTorch class as FILE.py:CLASS. An MLP ignores "
                    "the edges, label propagation ignores the features, "
                    "only R-GCN uses edge types, and EdgeConv also classifies point clouds."),
         .choices = names_in(model_catalogue()),
         .is_further_choice = is_own_model},
        only_if(has_own_model, {"arg", &Config::arguments, tr("Model arguments"),
                                tr("Keywords for the constructor of your own model, as in "
                                   "alpha=0.1. It may be repeated.")}),
        {.key = "variant",
         .member = &Config::variant,
         .label = tr("Kernel variant"),
         .help = tr("How an attention layer, EdgeConv or MoNet is computed. All variants give the "
                    "same results. "
                    "With auto, the one that is usually fastest."),
         .choices = preceded_by("auto", names_in(variant_catalogue())),
         .may_change_on_resume = true,
         .matters = [](const Config& config) { return model_entry(config.model).has_variants(); }},
        {.key = "layers",
         .member = &Config::layers,
         .label = tr("Layers"),
         .help = tr("How many layers the network has."),
         .range = {1, 64},
         .aliases = {"layer"}},
        {"hidden",
         &Config::hidden,
         tr("Hidden width"),
         tr("The width of every layer but the last, with all attention heads together."),
         {1, 16384}},
        only_if(is_on_graph, {"node_input",
                              &Config::node_input,
                              tr("Node input"),
                              tr("What the first layer reads: the dataset's features, the degrees "
                                 "of each node and its neighbours, a learnt embedding, or spectral "
                                 "coordinates. With auto, the features if there are any."),
                              {},
                              {"auto", "features", "degree", "embedding", "spectral"}}),
        only_if(
            [](const Config& config) { return is_on_graph(config) && config.reads_features(); },
            {"encoding",
             &Config::encoding,
             tr("Encoding"),
             tr("Whether numeric columns are rescaled. With auto, only if some are out of scale. "
                "With none, they stay as they are, and a missing value becomes the column's mean."),
             {},
             {scaling_names.begin(), scaling_names.end()}}),
        only_if(is_on_graph, {"pre_layers",
                              &Config::pre_layers,
                              tr("Linear layers before"),
                              tr("How many linear layers come before the message passing."),
                              {0, 16}}),
        only_if(is_on_graph, {"post_layers",
                              &Config::post_layers,
                              tr("Linear layers after"),
                              tr("How many linear layers follow the message passing."),
                              {0, 16}}),
        {.key = "jumping_knowledge",
         .member = &Config::jumping_knowledge,
         .label = tr("Jumping knowledge"),
         .help = tr("Combine the outputs of all graph layers for the linear layers that follow: "
                    "side by side, by their maximum or by their sum."),
         .choices = {"none", "cat", "max", "sum"},
         .aliases = {"jk"},
         .matters = is_on_graph},
        only_if(is_on_graph, {"residual", &Config::residual, tr("Residual links"),
                              tr("Add each layer's input to its output, through a linear map in "
                                 "the first and last layers.")}),
        only_if(is_on_graph, {"residual_map", &Config::residual_map, tr("Learnt residual map"),
                              tr("Add each layer's input to its output, through a linear map in "
                                 "every layer.")}),
        only_if(is_on_graph,
                {"layer_norm", &Config::layer_norm, tr("Layer normalisation"),
                 tr("Apply layer normalisation in each hidden layer, before the activation.")}),
        only_if(is_on_graph,
                {"batch_norm", &Config::batch_norm, tr("Batch normalisation"),
                 tr("Apply batch normalisation in each hidden layer, before the activation. Each "
                    "micro-batch uses its own statistics.")}),
        {"pooling",
         &Config::pooling,
         tr("Pooling"),
         tr("How the rows of a graph's nodes become one row for the graph."),
         {},
         {"sum", "mean", "max"}},
        {"decoder",
         &Config::decoder,
         tr("Decoder"),
         tr("How two embeddings give a link's score. dot and cosine ignore the relation and the "
            "direction, and distmult ignores the direction."),
         {},
         {decoder_names.begin(), decoder_names.end()}},
        only_if(is_on_graph, {"activation",
                              &Config::activation,
                              tr("Activation"),
                              tr("The activation function after each hidden layer, except in the "
                                 "point-cloud classifier."),
                              {},
                              {"relu", "elu", "none"}}),
        {"dropout",
         &Config::dropout,
         tr("Dropout"),
         tr("The dropout rate after each hidden layer."),
         {0, 0.99}},
        only_if(is_on_graph, {"input_dropout",
                              &Config::input_dropout,
                              tr("Input dropout"),
                              tr("The dropout rate of the input features."),
                              {0, 0.99}}),
        {"embedding_dropout",
         &Config::embedding_dropout,
         tr("Embedding dropout"),
         tr("The dropout rate of the last layer's output, which the decoder reads."),
         {0, 0.99}},
        only_if(is_on_graph,
                {"normalize_features", &Config::normalize_features, tr("Normalise features"),
                 tr("Scale each node's features so that their absolute values sum to 1.")}),
        only_if(is_on_graph, {"self_loops", &Config::self_loops, tr("Self-loops"),
                              tr("Give each node that lacks one an edge to itself.")}),
        {"gcn_norm",
         &Config::gcn_norm,
         tr("GCN degrees"),
         tr("Where GCN counts degrees: in the whole graph, as PyG does, or in each sampled "
            "block, as DGL does."),
         {},
         {"graph", "block"}},
        {"aggregation",
         &Config::aggregation,
         tr("Aggregation"),
         tr("How GraphSAGE, GIN and MoNet combine a node's messages. With auto, GraphSAGE takes "
            "their mean and the others their sum. Only GraphSAGE has max."),
         {},
         {"auto", "sum", "mean", "max"}},
        {"heads",
         &Config::heads,
         tr("Heads"),
         tr("The attention heads in each hidden layer. The last layer has one."),
         {1, 1024}},
        {"attention_dropout",
         &Config::attention_dropout,
         tr("Attention dropout"),
         tr("The dropout rate of the attention weights."),
         {0, 0.99}},
        {"kernels",
         &Config::kernels,
         tr("Gaussian kernels"),
         tr("How many Gaussian kernels a MoNet layer has."),
         {1, 1024}},
        {"pseudo_dims",
         &Config::pseudo_dims,
         tr("Pseudo-coordinates"),
         tr("How many pseudo-coordinates MoNet gives each edge."),
         {1, 64}},
    };
}

Parameters sampling_parameters() {
    return {
        {"sampler",
         &Config::sampler,
         tr("Sampler"),
         tr("The full graph; neighbours drawn hop by hop (neighbor, labor); or one subgraph for "
            "each step (shadow, cluster, saint). A collection of graphs uses graphs, and point "
            "clouds use knn."),
         {},
         names_in(sampler_catalogue())},
        only_if(draws_neighbors, {"neighbors",
                                  &Config::neighbors,
                                  tr("Neighbours, targets first"),
                                  tr("How many neighbours each hop samples, starting at the "
                                     "targets, as PyG's num_neighbors: with 5,10 a target draws 5 "
                                     "and each node of the next hop 10. -1 keeps all."),
                                  {-1, 1e9}}),
        only_if(
            has_batches,
            {"batch_size",
             &Config::batch_size,
             tr("Batch size"),
             tr("Target nodes, edges or graphs in one step, over all ranks together. The cluster "
                "and saint samplers only approximate it."),
             {1, 1e9}}),
        {"negatives",
         &Config::negatives,
         tr("Negatives"),
         tr("How many random nodes each training link is contrasted with. As many links share "
            "them, so a batch has one negative node for each link."),
         {1, 4096}},
        only_if(is_given_targets, {"drop_last", &Config::drop_last, tr("Drop last batch"),
                                   tr("Leave out each epoch's last batch if it is short.")}),
        {.key = "micro_batches",
         .member = &Config::micro_batches,
         .label = tr("Micro-batches"),
         .help = tr("Cut each batch into this many micro-batches, whatever the number of ranks. "
                    "With auto, each rank has one."),
         .range = {1, 65536},
         .may_be_automatic = true},
        only_if(is_labor, {"labor_exact", &Config::labor_exact, tr("Exact counts"),
                           tr("LABOR draws exactly the given number of neighbours, as GraphBolt "
                              "does, instead of that many on average.")}),
        only_if(is_labor, {"layer_dependency", &Config::layer_dependency, tr("Layer dependency"),
                           tr("LABOR uses the same random numbers in every hop, so that a batch "
                              "touches still fewer nodes.")}),
        only_if(is_labor, {"batch_dependency",
                           &Config::batch_dependency,
                           tr("Batch dependency"),
                           tr("LABOR keeps each node's random number for this many steps, so that "
                              "consecutive batches share more nodes."),
                           {1, 1e6}}),
        {.key = "clusters",
         .member = &Config::clusters,
         .label = tr("Clusters"),
         .help = tr("How many clusters Cluster-GCN divides the graph into. With auto, about 16 "
                    "for each step of an epoch."),
         .range = {1, most_parts},
         .may_be_automatic = true,
         .matters = is_cluster},
        {.key = "clusters_per_batch",
         .member = &Config::clusters_per_batch,
         .label = tr("Clusters per batch"),
         .help = tr("How many clusters make up a batch. With auto, the batch size decides."),
         .range = {1, most_parts},
         .may_be_automatic = true,
         .matters = is_cluster},
        {.key = "roots",
         .member = &Config::roots,
         .label = tr("Walks per batch"),
         .help = tr("How many random walks make GraphSAINT's subgraph. With auto, the batch size "
                    "decides."),
         .range = {1, 1e9},
         .may_be_automatic = true,
         .matters = is_saint},
        only_if(is_saint, {"walk_length",
                           &Config::walk_length,
                           tr("Walk length"),
                           tr("The length of each of GraphSAINT's random walks."),
                           {0, 100}}),
        only_if(is_saint,
                {"coverage",
                 &Config::coverage,
                 tr("Coverage"),
                 tr("To estimate its bias correction, GraphSAINT first samples subgraphs until "
                    "each node has appeared this often on average. 0 turns the correction off."),
                 {0, 1e5}}),
        {"points",
         &Config::points,
         tr("Points"),
         tr("How many of each shape's points are used."),
         {1, 1e6}},
        {"knn",
         &Config::knn,
         tr("Nearest neighbours"),
         tr("How many nearest neighbours each point has, itself included."),
         {1, 1e6}},
        {"augment", &Config::augment, tr("Augment"),
         tr("Scale and shift each training shape at random.")},
    };
}

Parameters optimisation_parameters() {
    return {
        {.key = "epochs",
         .member = &Config::epochs,
         .label = tr("Epochs"),
         .help = tr("Passes over the training nodes, edges, graphs or shapes."),
         .range = {1, 1e9},
         .may_change_on_resume = true},
        {"optimizer",
         &Config::optimizer,
         tr("Optimiser"),
         tr("Adam, AdamW with its decoupled weight decay, or stochastic gradient descent with "
            "momentum."),
         {},
         {"adam", "adamw", "sgd"}},
        {"lr", &Config::lr, tr("Learning rate"), tr("The optimiser's step size."), {0, 1e30}},
        only_if([](const Config& config) { return config.optimizer == "sgd"; },
                {"momentum", &Config::momentum, tr("Momentum"), tr("SGD's momentum."), {0, 1}}),
        {"lr_schedule",
         &Config::lr_schedule,
         tr("Schedule"),
         tr("Keep the learning rate constant, or decay it to zero along a cosine."),
         {},
         {"constant", "cosine"}},
        {"lr_warmup", &Config::lr_warmup, tr("Warm-up steps"),
         tr("Raise the learning rate linearly over this many first steps.")},
        {"clip_grad_norm", &Config::clip_grad_norm, tr("Gradient clipping"),
         tr("Scale the gradient down if its norm is larger than this. 0 turns clipping off.")},
        {"weight_decay",
         &Config::weight_decay,
         tr("Weight decay"),
         tr("This multiple of each weight is added to its gradient. AdamW instead shrinks each "
            "weight by this times the learning rate."),
         {0, 1000}},
        {"label_smoothing",
         &Config::label_smoothing,
         tr("Label smoothing"),
         tr("The share of each label that the loss spreads evenly over all classes."),
         {0, 1}},
        {"multi_label_loss",
         &Config::multi_label_loss,
         tr("Multi-label loss"),
         tr("Optimise the mean or the sum over targets and labels. The mean is always what is "
            "reported."),
         {},
         {"mean", "sum"}},
        {"link_loss",
         &Config::link_loss,
         tr("Link loss"),
         tr("bce is binary cross-entropy. softmax is the cross-entropy of telling a link from its "
            "negatives, which suits ranking."),
         {},
         {"bce", "softmax"}},
        {"class_weights",
         &Config::class_weights,
         tr("Class weights"),
         tr("With balanced, every class weighs the same in the loss, however few training nodes "
            "it has."),
         {},
         {"none", "balanced"}},
    };
}

Parameters evaluation_parameters() {
    return {
        {.key = "metric",
         .member = &Config::metric,
         .label = tr("Metric"),
         .help = tr("With auto: R² for regression (RMSE for edges), micro-F1 if multi-label, ROC "
                    "AUC for two "
                    "classes of which one is at least twice as common, and otherwise accuracy. For "
                    "links: MRR with several relations, Hits@20 between two types of node, and "
                    "otherwise ROC AUC. hits@K takes any K."),
         .choices = preceded_by("auto", names_in(metric_catalogue())),
         .is_further_choice =
             [](std::string_view text) { return cutoff_of_hits(text).has_value(); }},
        {"thresholds",
         &Config::thresholds,
         tr("Thresholds"),
         tr("With validation, the decision thresholds are tuned on the validation nodes, unless "
            "the metric is accuracy. With fixed, the most likely class is always predicted."),
         {},
         {"validation", "fixed"}},
        {"tie_break",
         &Config::tie_break,
         tr("Tie break"),
         tr("Which of two epochs with the same validation score is better: the one with the lower "
            "validation loss, or the earlier one."),
         {},
         {"loss", "earlier"}},
        {.key = "eval_every",
         .member = &Config::eval_every,
         .label = tr("Evaluate every"),
         .help = tr("Epochs between evaluations. 0 turns evaluation off."),
         .may_change_on_resume = true,
         .is_in_recipe = true},
        {.key = "patience",
         .member = &Config::patience,
         .label = tr("Patience"),
         .help = tr(
             "Stop after this many epochs without a better validation score. 0 never stops early."),
         .may_change_on_resume = true,
         .is_in_recipe = true},
        {"seed",
         &Config::seed,
         tr("Seed"),
         tr("The random seed for the initial weights, batches, samples and dropout."),
         {0, 1e14}},
        {"seeds",
         &Config::seeds,
         tr("Number of seeds"),
         tr("Run this many seeds, counting up from the first, and summarise them."),
         {1, 1000}},
        {"split", &Config::split, tr("Split"), tr("Which of the dataset's splits to use, from 0.")},
        {"splits",
         &Config::splits,
         tr("Number of splits"),
         tr("Run this many splits, counting up from the first, each with every seed."),
         {1, 1000}},
        {.key = "split_seed",
         .member = &Config::split_seed,
         .label = tr("Split seed"),
         .help = tr("The random seed that chooses which links are held out. With auto, each run's "
                    "own seed does."),
         .range = {0, 1e14},
         .may_be_automatic = true},
    };
}

std::optional<std::string> unmet_cpu_list(std::string_view text) {
    if (parse_number_list(text)) return std::nullopt;
    return tr("numbers and ranges, such as 0-3,8");
}

std::optional<std::string> unmet_size(std::string_view text) {
    if (parse_bytes(text) > 0) return std::nullopt;
    return tr("a size with its unit, such as 512MiB or 8GB");
}

Parameters machine_parameters() {
    Parameters list = {
        {"ranks",
         &Config::ranks,
         tr("Ranks"),
         tr("The number of processes that share each batch. Unless set, one for each part or "
            "host."),
         {1, 1024}},
        {"hosts", &Config::hosts, tr("Hosts"),
         tr("The machines to run on, such as a,b. With a:2,b:4, each gets that many ranks.")},
        only_if(is_on_graph, {"partitioner",
                              &Config::partitioner,
                              tr("Partitioner"),
                              tr("Partitions the graph with this method, so that each rank holds "
                                 "one part instead of the whole graph."),
                              {},
                              preceded_by("none", names_in(partitioner_catalogue()))}),
        only_if(
            [](const Config& config) { return config.partitioner != "none"; },
            {"balance",
             &Config::balance,
             tr("Balance"),
             tr("What the partitioner balances besides the number of nodes. Each rank computes the "
                "targets in its own part, so a step is as slow as the rank with the most targets."),
             {},
             {"nothing", "training", "edges", "both"}}),
        only_if([](const Config& config) { return config.is_on_parts(); },
                {"remote_cache",
                 &Config::remote_cache,
                 tr("Remote cache (MiB)"),
                 tr("With a partitioned graph, each rank caches this many MiB of the most needed "
                    "features from other parts. 0 turns the cache off."),
                 {0, 1e7}}),
        only_if([](const Config& config) { return config.ranks > 1; },
                {"head",
                 &Config::head,
                 tr("Output layer"),
                 tr("How ranks divide the output layer: by targets (data), by classes (model), or "
                    "the layer by targets and the loss by classes (mixed)."),
                 {},
                 {"data", "model", "mixed"}}),
        {.key = "sampler_cores",
         .member = &Config::sampler_cores,
         .label = tr("Sampler cores"),
         .help = tr("Cores that each rank reserves for sampling. With 0, sampling shares the "
                    "trainer's cores."),
         .range = {0, 4096},
         .may_be_automatic = true},
        {.key = "trainer_cores",
         .member = &Config::trainer_cores,
         .label = tr("Trainer cores"),
         .help = tr("Cores that each rank computes on. With auto, all permitted cores are used."),
         .range = {1, 4096},
         .may_be_automatic = true},
        {"prefetch",
         &Config::prefetch,
         tr("Prefetch"),
         tr("Batches sampled ahead of the trainer. With 0, the trainer samples each itself. The "
            "full graph is fetched ahead only with a sampler core or a GPU."),
         {0, 64}},
        {"checkpoint_seconds", &Config::checkpoint_seconds, tr("Checkpoint seconds"),
         tr("The time between checkpoints. Stopping and finishing also write one.")},
    };
    for (auto& entry : list) entry.may_change_on_resume = true;
    return list;
}

std::optional<std::string> unmet_gpu_cache(std::string_view text) {
    if (is_one_of(text, {"auto", "0"}) || !unmet_size(text)) return std::nullopt;
    return tr("auto, 0, or a size with its unit, such as 4GiB");
}

Parameters placement_parameters() {
    std::vector<std::string> modes{"auto"};
    for (const auto& placement : all_placements()) modes.push_back(placement.name());
    Parameters list = {
        {"placement",
         &Config::placement,
         tr("Placement"),
         tr("Where the graph is stored, where the features are stored, and where the model runs. "
            "With auto, the model runs on a GPU if each rank has one and the run is large enough "
            "to gain from it, with as much of the data there as fits."),
         {},
         modes},
        only_if(may_use_gpu, {"overlap", &Config::overlap, tr("Overlap transfers"),
                              tr("On a GPU, load the next batch on a separate stream while the "
                                 "current batch is computed.")}),
        only_if(may_use_gpu,
                {"mapping",
                 &Config::mapping,
                 tr("GPU mapping"),
                 tr("How a GPU kernel divides its work: each warp takes one node, with high-degree "
                    "nodes split (vertex), or the same number of edges (edge)."),
                 {},
                 {"vertex", "edge"}}),
        {.key = "gpu_cache",
         .member = &Config::gpu_cache,
         .label = tr("GPU cache"),
         .help = tr("How much of each GPU's memory caches pinned features, such as 4GiB. With "
                    "auto, a quarter of the free memory."),
         .matters = may_pin_features,
         .format_error = unmet_gpu_cache},
        {"feature_type",
         &Config::feature_type,
         tr("Feature type"),
         tr("With float16, dense features are rounded to about three digits, and take half the "
            "memory. All arithmetic stays in float32."),
         {},
         {"float32", "float16"}},
        {"precision",
         &Config::precision,
         tr("Numeric precision"),
         tr("With bfloat16, matrix products and the rows that layers store and gather have about "
            "two digits, which is faster. Weights and sums stay in float32. It needs a GPU from "
            "Ampere on, or a processor with AVX-512 BF16. With tf32, a GPU's matrix products have "
            "about three digits, and a CPU computes in float32."),
         {},
         {"float32", "tf32", "bfloat16"}},
        {.key = "feature_cache",
         .member = &Config::feature_cache,
         .label = tr("Feature cache"),
         .help =
             tr("Leave the features on disk, behind a cache of this size, such as 4GiB. The ranks "
                "on a host divide it."),
         .format_error = unmet_size},
        only_if([](const Config& config) { return config.has_features_on_disk(); },
                {"cache_policy",
                 &Config::cache_policy,
                 tr("Cache policy"),
                 tr("Which rows the feature cache evicts when it is full."),
                 {},
                 names_in(cache_policy_catalogue())}),
    };
    for (auto& entry : list) entry.may_change_on_resume = true;
    return list;
}

bool is_tuning(const Config& config) {
    return config.trials > 0;
}

Parameters tuning_parameters() {
    Parameters list = {
        {.key = "trials",
         .member = &Config::trials,
         .label = tr("Trials"),
         .help =
             tr("How many configurations of ranks, cores and loading to try while training, before "
                "finishing with the fastest. Unless set, 10 for tune and none for train."),
         .range = {0, 500},
         .aliases = {"n_search"}},
        {.key = "trial_steps",
         .member = &Config::trial_steps,
         .label = tr("Steps per trial"),
         .help = tr("How many steps each trial trains. With auto, a trial runs until its speed is "
                    "known, and all trials together take at most half of the run."),
         .range = {1, 1e9},
         .may_be_automatic = true,
         .matters = is_tuning},
        only_if(
            is_tuning,
            {"search", &Config::search, tr("Search space"),
             tr("Values to try, as in 'ranks=2-8 prefetch=0,2'. A setting that is not named keeps "
                "the value that you gave it, or else is searched over its default range.")}),
        only_if([](const Config& config) { return !is_tuning(config); },
                {"use_tuned", &Config::use_tuned, tr("Use earlier tuning"),
                 tr("Start from what tuning has found for this dataset, model and machine, unless "
                    "you set any of that yourself.")}),
    };
    for (auto& entry : list) entry.may_change_on_resume = entry.key != "use_tuned";
    return list;
}

Parameters limit_parameters() {
    Parameters list = {
        {.key = "cpus",
         .member = &Config::cpus,
         .label = tr("CPUs"),
         .help = tr("Use only these logical CPUs, as in 0-15,32-47. Unless set, all that are "
                    "permitted."),
         .format_error = unmet_cpu_list},
        {.key = "memory_limit",
         .member = &Config::memory_limit,
         .label = tr("Memory limit"),
         .help = tr("The most memory that the run's processes may hold together, such as 8GiB. "
                    "An import or evaluation that needs more works from disk. A trial or run that "
                    "still exceeds it fails."),
         .format_error = unmet_size},
        {"stop_after", &Config::stop_after, tr("Stop after steps"),
         tr("Stop with a checkpoint after this many steps, to resume later. 0 runs to the end.")},
    };
    for (auto& entry : list) entry.may_change_on_resume = true;
    return list;
}

Parameters all_parameters() {
    Parameters all;
    const auto add_group = [&](const std::string& title, const Parameters& members) {
        for (const auto& member : members) all.emplace_back(member).group = title;
    };
    add_group(tr("Data"), data_parameters());
    add_group(tr("Model"), model_parameters());
    add_group(tr("Edges"), edge_parameters());
    add_group(tr("Sampling"), sampling_parameters());
    add_group(tr("Optimisation"), optimisation_parameters());
    for (auto& entry : all) {
        entry.is_in_recipe = !is_one_of(
            entry.key, {"dataset", "task", "edge_type", "preset", "variant", "encoding",
                        "micro_batches", "class_weights", "edge_weights", "edge_features"});
    }
    add_group(tr("Known labels"), label_spreading_parameters());
    add_group(tr("Evaluation"), evaluation_parameters());
    add_group(tr("Machine"), machine_parameters());
    add_group(tr("Placement"), placement_parameters());
    add_group(tr("Tuning"), tuning_parameters());
    add_group(tr("Limits"), limit_parameters());
    return all;
}

}  // namespace

std::span<const Parameter> parameters() {
    static const Parameters all = all_parameters();
    return all;
}

}  // namespace edgewise
