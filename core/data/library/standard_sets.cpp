#include "core/data/library/standard_sets.h"

#include "core/base/error.h"

namespace edgewise {
namespace {

constexpr std::int64_t megabytes = 1'000'000;

SetSource from_ogb(const char* archive) {
    return {"https://snap.stanford.edu/ogb/data/nodeproppred", {archive}};
}

SetSource from_dgl(const char* archive) {
    return {"https://data.dgl.ai/dataset", {archive}};
}

SetSource from_planetoid(const std::string& name) {
    SetSource source{"https://github.com/kimiyoung/planetoid/raw/master/data", {}};
    for (const char* part : {"graph", "x", "y", "allx", "ally", "tx", "ty", "test.index"})
        source.files.push_back("ind." + name + "." + part);
    return source;
}

std::vector<StandardSet> declare_standard_sets() {
    // clang-format off
    return {
        {.name = "cora",
         .summary = tr("Citations among machine-learning papers"),
         .sources = {from_planetoid("cora"), from_dgl("cora_v2.zip")},
         .download_bytes = 600'000, .dataset_bytes = 600'000,
         .counts = {.nodes = 2708, .stored_edges = 10'858, .features = 1433, .classes = 7,
                    .train = 140, .valid = 500, .test = 1000}},
        {.name = "citeseer",
         .summary = tr("Citations among computer-science papers"),
         .sources = {from_planetoid("citeseer"), from_dgl("citeseer.zip")},
         .download_bytes = 1 * megabytes, .dataset_bytes = 1 * megabytes,
         .counts = {.nodes = 3327, .stored_edges = 9464, .features = 3703, .classes = 6,
                    .train = 120, .valid = 500, .test = 1000}},
        {.name = "pubmed",
         .summary = tr("Citations among papers on diabetes"),
         .sources = {from_planetoid("pubmed"), from_dgl("pubmed.zip")},
         .download_bytes = 9 * megabytes, .dataset_bytes = 9 * megabytes,
         .counts = {.nodes = 19'717, .edges_between_nodes = 88'648, .features = 500, .classes = 3,
                    .train = 60, .valid = 500, .test = 1000}},
        {.name = "flickr",
         .summary = tr("Images with properties in common"),
         .sources = {from_dgl("flickr.zip")},
         .download_bytes = 380 * megabytes, .dataset_bytes = 200 * megabytes,
         .counts = {.nodes = 89'250, .stored_edges = 899'756, .features = 500, .classes = 7}},
        {.name = "reddit",
         .summary = tr("Posts with commenters in common"),
         .sources = {from_dgl("reddit.zip")},
         .download_bytes = 1400 * megabytes, .dataset_bytes = 2000 * megabytes,
         .unpacking_bytes = 1400 * megabytes,
         .counts = {.nodes = 232'965, .stored_edges = 114'615'892, .features = 602, .classes = 41,
                    .train = 153'431, .valid = 23'831, .test = 55'703}},
        {.name = "yelp",
         .summary = tr("Friendships among reviewers; multi-label"),
         .sources = {from_dgl("yelp.zip")},
         .download_bytes = 2200 * megabytes, .dataset_bytes = 1400 * megabytes,
         .counts = {.nodes = 716'847, .stored_edges = 13'954'819, .features = 300, .classes = 100,
                    .multi_label = true}},
        {.name = "ogbn-arxiv",
         .summary = tr("Citations among arXiv's computer-science papers"),
         .sources = {from_ogb("arxiv.zip")},
         .download_bytes = 80 * megabytes, .dataset_bytes = 100 * megabytes,
         .counts = {.nodes = 169'343, .stored_edges = 1'166'243, .features = 128, .classes = 40,
                    .train = 90'941, .valid = 29'799, .test = 48'603}},
        {.name = "ogbn-products",
         .summary = tr("Amazon products that are bought together"),
         .sources = {from_ogb("products.zip")},
         .download_bytes = 1500 * megabytes, .dataset_bytes = 1600 * megabytes,
         .counts = {.nodes = 2'449'029, .stored_edges = 61'859'140, .features = 100, .classes = 47,
                    .train = 196'615, .valid = 39'323, .test = 2'213'091}},
        {.name = "ogbn-papers100M",
         .summary = tr("Citations in the Microsoft Academic Graph"),
         .sources = {from_ogb("papers100M-bin.zip")},
         .download_bytes = 57'000 * megabytes, .dataset_bytes = 72'000 * megabytes,
         .unpacking_bytes = 57'000 * megabytes,
         .counts = {.nodes = 111'059'956, .stored_edges = 1'615'685'872, .features = 128,
                    .classes = 172, .train = 1'207'179, .valid = 125'265, .test = 214'338}},
        {.name = "ogbn-mag",
         .summary = tr("Papers, authors, institutions and fields"),
         .sources = {from_ogb("mag.zip")},
         .download_bytes = 433 * megabytes, .dataset_bytes = 1630 * megabytes,
         .counts = {.nodes = 1'939'743, .stored_edges = 21'111'007, .features = 128, .classes = 349,
                    .train = 629'571, .valid = 64'879, .test = 41'939}},
        // Edgewise draws the validation shapes from the 9,843 training shapes.
        {.name = "modelnet40",
         .summary = tr("Meshes of everyday objects, as point clouds"),
         .sources = {{"https://modelnet.cs.princeton.edu", {"ModelNet40.zip"}}},
         .download_bytes = 2040 * megabytes, .dataset_bytes = 310 * megabytes,
         .counts = {.nodes = 12'311, .classes = 40, .test = 2468}},
        // The usual point clouds lack three of the training meshes. DGL does not say whether its
        // file has them.
        {.name = "modelnet40-points",
         .summary = tr("The same objects, as DGL has sampled them"),
         .sources = {from_dgl("modelnet40-sampled-2048.h5")},
         .download_bytes = 610 * megabytes, .dataset_bytes = 310 * megabytes,
         .counts = {.nodes = 12'308, .classes = 40, .test = 2468, .other_nodes = 12'311}},
    };
    // clang-format on
}

}  // namespace

std::span<const StandardSet> standard_sets() {
    static const auto sets = declare_standard_sets();
    return sets;
}

const StandardSet* find_standard_set(std::string_view name) {
    for (const auto& set : standard_sets()) {
        if (lowercase(set.name) == lowercase(name)) return &set;
    }
    return nullptr;
}

const StandardSet& standard_set(std::string_view name) {
    if (const auto* set = find_standard_set(name)) return *set;
    std::vector<std::string> names;
    for (const auto& set : standard_sets()) {
        names.push_back(set.name);
    }
    throw InputError(tr("There is no standard set '%1'.", name), tr("There are: %1.", join(names)));
}

std::vector<std::string> count_differences(const DatasetInfo& info,
                                           const ExpectedCounts& expected) {
    std::vector<std::string> differences;
    const auto compare = [&](const std::string& what, std::int64_t found,
                             std::optional<std::int64_t> wanted) {
        if (!wanted || found == *wanted) return;
        differences.push_back(tr("%1 %2 instead of %3", grouped(found), what, grouped(*wanted)));
    };
    if (info.nodes != expected.other_nodes)
        compare(info.is_point_cloud() ? tr("shapes") : tr("nodes"), info.nodes, expected.nodes);
    compare(tr("stored edges"), info.stored_edges, expected.stored_edges);
    compare(tr("edges that are not loops"), info.edges - info.statistics.self_loops,
            expected.edges_between_nodes);
    compare(tr("features"), info.features, expected.features);
    compare(tr("classes"), info.classes, expected.classes);
    if (info.multi_label != expected.multi_label) {
        differences.push_back(info.multi_label ? tr("several labels to a node instead of one")
                                               : tr("one label to a node instead of several"));
    }
    const auto sizes = info.first_split();
    compare(tr("for training"), sizes.train, expected.train);
    compare(tr("for validation"), sizes.valid, expected.valid);
    compare(tr("for test"), sizes.test, expected.test);
    return differences;
}

}  // namespace edgewise
