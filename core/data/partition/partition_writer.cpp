#include "core/data/partition/partition_writer.h"

#include <regex>

#include "core/base/json.h"
#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/data/formats/pt_writer.h"
#include "core/data/store/part.h"

namespace edgewise {
namespace {

namespace fs = std::filesystem;
using Entries = PtContent::Entries;

void add_entry(Entries& entries, const char* key, PtContent value) {
    entries.emplace_back(PtContent::text(key), std::move(value));
}

PtContent text_list(std::span<const std::string> texts) {
    PtContent::Items items;
    for (const auto& text : texts) items.push_back(PtContent::text(text));
    return PtContent::list(std::move(items));
}

/// A vector or matrix whose rows are made while it is written, a few at a time.
template <typename T>
PtContent tensor_of_rows(const Shape& shape, auto fill) {
    const auto rows = shape[0];
    const auto columns = shape.size() == 2 ? shape[1] : 1;
    const auto at_once = std::max<std::int64_t>((1 << 16) / std::max<std::int64_t>(columns, 1), 1);
    return PtContent::tensor(
        {numpy_type<T>(), shape},
        [=, fill = std::move(fill), next = std::int64_t{0}, values = std::vector<T>()]() mutable {
            const auto count = std::min(at_once, rows - next);
            values.resize(count * columns);
            for (std::int64_t row = 0; row < count; ++row)
                fill(next++, values.data() + row * columns);
            return bytes_of(std::span<const T>(values));
        });
}

PtContent integer_vector(std::int64_t count, auto value_at) {
    return tensor_of_rows<std::int64_t>({count},
                                        [=](auto row, auto* value) { *value = value_at(row); });
}

class PartitionWriter {
public:
    PartitionWriter(const Dataset& dataset, const Partitioning& partitioning, fs::path folder,
                    const Progress& progress)
        : dataset_(dataset),
          info_(dataset.info()),
          graph_(dataset.graph()),
          owners_(partitioning.owners),
          parts_(std::ssize(partitioning.quality.parts)),
          folder_(std::move(folder)),
          progress_(progress),
          node_ranges_(info_.node_types),
          edge_ranges_(info_.edge_types) {}

    void write() {
        write_meta();
        write_maps();
        write_names();
        for (std::int64_t part = 0; part < parts_; ++part) {
            progress_.update(tr("Writing the parts"), double(part) / double(parts_));
            write_part(part);
        }
        auto manifest = info_;
        manifest.parts = parts_;
        manifest.arrays.clear();
        write_manifest(folder_, manifest);
    }

private:
    struct PartEdge {
        EdgeId position;
        NodeId destination;
    };

    void save(const PtContent& content, const fs::path& file) const {
        fs::create_directories((folder_ / file).parent_path());
        content.write(folder_ / file, {{}, progress_.is_cancelled}, AtomicFile::Wait::WithFolder);
    }

    void write_meta() const {
        Json meta = {{"num_parts", parts_}, {"is_hetero", info_.is_heterogeneous()},
                     {"is_sorted", true},   {"node_types", {}},
                     {"edge_types", {}},    {"node_offset", {}}};
        if (info_.is_heterogeneous()) {
            meta["edge_types"] = Json::array();
            for (std::size_t type = 0; type < info_.node_types.size(); ++type) {
                meta["node_types"].push_back(info_.node_types[type].name);
                meta["node_offset"].push_back(node_ranges_.begin(type));
            }
            for (const auto& type : info_.edge_types)
                meta["edge_types"].push_back(
                    Json::array({type.source, type.name, type.destination}));
        }
        write_file(folder_ / partition_file::meta, json_text(meta) + "\n");
    }

    void write_maps() const {
        const auto save_map = [&](const std::string& kind, const std::string& type,
                                  std::span<const PartId> map) {
            save(integer_vector(std::ssize(map), [=](auto at) { return map[at]; }),
                 info_.is_heterogeneous() ? fs::path(kind) / (type + ".pt")
                                          : fs::path(kind + ".pt"));
        };
        for (std::size_t type = 0; type < info_.node_types.size(); ++type) {
            save_map("node_map", info_.node_types[type].name,
                     owners_.subspan(node_ranges_.begin(type), info_.node_types[type].count));
        }
        std::vector<PartId> edge_owners(info_.edges);
        for (NodeId node = 0; node < info_.nodes; ++node) {
            for (auto at = graph_.offsets[node]; at < graph_.offsets[node + 1]; ++at)
                edge_owners[graph_.edge_id(at)] = owners_[node];
        }
        for (std::size_t type = 0; type < info_.edge_types.size(); ++type) {
            save_map("edge_map", info_.edge_types[type].key(),
                     std::span(edge_owners)
                         .subspan(edge_ranges_.begin(type), info_.edge_types[type].count));
        }
    }

    /// By split and scaling. No rank sees enough of the nodes to fit one itself.
    Json all_encodings() const {
        auto all = Json::array();
        for (std::int64_t split = 0; split < std::ssize(info_.splits); ++split) {
            progress_.check_cancelled();
            for (const auto* scaling : scaling_names)
                all[split][scaling] = fit_encoding(dataset_, split, scaling_named(scaling));
        }
        return all;
    }

    void write_names() const {
        Entries names;
        add_entry(names, "node_names", text_list(dataset_.node_names()));
        add_entry(names, "feature_names", text_list(dataset_.feature_names()));
        add_entry(names, "class_names", text_list(info_.class_names));
        add_entry(names, "target_names", text_list(info_.target_names()));
        const auto encodings = json_text(all_encodings());
        add_entry(names, "encodings",
                  tensor_of_rows<std::uint8_t>({std::ssize(encodings)}, [&](auto at, auto* byte) {
                      *byte = std::uint8_t(encodings[at]);
                  }));
        add_entry(names, "symmetric",
                  PtContent::integer(info_.undirected || is_symmetric(graph_) ? 1 : 0));
        save(PtContent::dictionary(names), partition_file::extras);
    }

    void write_part(std::int64_t part) const {
        std::vector<std::vector<NodeId>> nodes(info_.node_types.size());
        std::vector<std::vector<PartEdge>> edges(info_.edge_types.size());
        for (NodeId node = 0; node < info_.nodes; ++node) {
            if (owners_[node] != part) continue;
            nodes[node_ranges_.type_of(node)].push_back(node);
            for (auto at = graph_.offsets[node]; at < graph_.offsets[node + 1]; ++at)
                edges[graph_.edge_type(at)].push_back({at, node});
        }
        Entries graph;
        Entries node_features;
        Entries edge_features;
        Entries extras;
        add_entry(extras, "checksum", text_list(std::span(&info_.checksum, 1)));
        add_entry(extras, "classes", PtContent::integer(info_.classes));
        for (std::size_t type = 0; type < nodes.size(); ++type) {
            const auto key = PtContent::text(info_.node_types[type].name);
            add_type(node_features, key, node_entries(type, nodes[type]));
            if (info_.has_labels() && type == info_.labelled_type())
                add_type(extras, key, label_entries(nodes[type]));
        }
        for (std::size_t type = 0; type < edges.size(); ++type) {
            const auto& [name, source, destination, count, features, has_times] =
                info_.edge_types[type];
            const auto key = PtContent::tuple(
                {PtContent::text(source), PtContent::text(name), PtContent::text(destination)});
            order_by_time(type, edges[type]);
            add_type(graph, key, graph_entries(type, edges[type]));
            add_type(edge_features, key, edge_entries(type, edges[type]));
            if (!graph_.weights.empty()) add_type(extras, key, weight_entries(edges[type]));
        }
        const fs::path folder = "part_" + to_text(part);
        const std::array<std::pair<const Entries*, const char*>, 3> files{
            {{&graph, partition_file::graph},
             {&node_features, partition_file::node_features},
             {&edge_features, partition_file::edge_features}}};
        fs::create_directory(folder_ / folder);
        parallel_for(std::ssize(files), 1, [&](std::int64_t at, std::int64_t) {
            save(PtContent::dictionary(*files.at(at).first), folder / files.at(at).second);
        });
        add_entry(extras, "fingerprint", PtContent::integer(part_fingerprint(folder_ / folder)));
        save(PtContent::dictionary(extras), folder / partition_file::extras);
    }

    /// A plain graph's files have no level for types.
    void add_type(Entries& file, const PtContent& key, Entries entries) const {
        if (info_.is_heterogeneous()) {
            file.emplace_back(key, PtContent::dictionary(std::move(entries)));
        } else {
            std::ranges::move(entries, std::back_inserter(file));
        }
    }

    Entries node_entries(std::size_t type, std::span<const NodeId> nodes) const {
        const auto first = node_ranges_.begin(type);
        const auto width = info_.node_types[type].features;
        const auto copy_features = [=, this, row = std::vector<float>(info_.features)](
                                       std::int64_t at, float* values) mutable {
            dataset_.features().copy_row(nodes[at], row.data());
            std::copy_n(row.begin(), width, values);
        };
        Entries features;
        add_entry(features, "x",
                  width == 0 ? PtContent()
                             : tensor_of_rows<float>({std::ssize(nodes), width}, copy_features));
        Entries entries;
        add_entry(entries, "global_id",
                  integer_vector(std::ssize(nodes), [=](auto at) { return nodes[at]; }));
        if (info_.is_heterogeneous())
            add_entry(entries, "id", integer_vector(std::ssize(nodes), [=](auto at) {
                          return nodes[at] - first;
                      }));
        add_entry(entries, "feats", PtContent::dictionary(features));
        if (const auto& all = info_.node_types[type]; all.has_times)
            add_entry(
                entries, "time",
                PtContent::tensor({all.count}, dataset_.node_times().subspan(first, all.count)));
        return entries;
    }

    Entries label_entries(std::span<const NodeId> nodes) const {
        Entries entries;
        Shape shape{std::ssize(nodes)};
        const auto& labels = dataset_.labels();
        if (labels.multi_label || labels.targets > 1) shape.push_back(labels.row_width());
        const auto copy_classes = [=](auto at, auto* values) {
            std::ranges::copy(labels.of(nodes[at]), values);
        };
        const auto copy_quantities = [=](auto at, auto* values) {
            std::ranges::copy(labels.quantities_of(nodes[at]), values);
        };
        add_entry(entries, "y",
                  labels.targets > 0 ? tensor_of_rows<float>(shape, copy_quantities)
                                     : tensor_of_rows<std::int64_t>(shape, copy_classes));
        const auto splits = std::ssize(info_.splits);
        add_entry(
            entries, "splits",
            tensor_of_rows<RoleBits>({std::ssize(nodes), splits}, [=, this](auto at, auto* values) {
                for (std::int64_t split = 0; split < splits; ++split)
                    values[split] = dataset_.split(split)[nodes[at]];
            }));
        return entries;
    }

    /// PyG's temporal sampler searches each node's edges by time.
    void order_by_time(std::size_t type, std::vector<PartEdge>& edges) const {
        const auto& edge_type = info_.edge_types[type];
        const auto edge_times = dataset_.edge_times();
        const auto node_times = dataset_.node_times();
        if (!edge_type.has_times &&
            !info_.node_types[type_named(info_.node_types, edge_type.source)].has_times)
            return;
        std::ranges::stable_sort(edges, {}, [&](const PartEdge& edge) {
            return std::pair(edge.destination, edge_type.has_times
                                                   ? edge_times[graph_.edge_id(edge.position)]
                                                   : node_times[graph_.sources[edge.position]]);
        });
    }

    Entries graph_entries(std::size_t type, std::span<const PartEdge> edges) const {
        const auto from = type_named(info_.node_types, info_.edge_types[type].source);
        const auto to = type_named(info_.node_types, info_.edge_types[type].destination);
        const auto count = std::ssize(edges);
        Entries entries;
        add_entry(entries, "edge_id", integer_vector(count, [=, this](auto at) {
                      return graph_.edge_id(edges[at].position);
                  }));
        add_entry(entries, "row", integer_vector(count, [=, this](auto at) {
                      return graph_.sources[edges[at].position] - node_ranges_.begin(from);
                  }));
        add_entry(entries, "col", integer_vector(count, [=, this](auto at) {
                      return edges[at].destination - node_ranges_.begin(to);
                  }));
        add_entry(entries, "size",
                  PtContent::tuple({PtContent::integer(info_.node_types[from].count),
                                    PtContent::integer(info_.node_types[to].count)}));
        return entries;
    }

    Entries edge_entries(std::size_t type, std::span<const PartEdge> edges) const {
        const auto count = std::ssize(edges);
        const auto id_of = [=, this](std::int64_t at) {
            return graph_.edge_id(edges[at].position);
        };
        Entries entries;
        if (const auto width = info_.edge_types[type].features; width > 0) {
            const auto copy_features = [=, all = dataset_.edge_features(),
                                        stride = info_.edge_features()](std::int64_t at,
                                                                        float* values) {
                std::ranges::copy(all.subspan(id_of(at) * stride, width), values);
            };
            Entries features;
            add_entry(features, "edge_attr", tensor_of_rows<float>({count, width}, copy_features));
            add_entry(entries, "global_id",
                      integer_vector(count, [=, first = edge_ranges_.begin(type)](auto at) {
                          return id_of(at) - first;
                      }));
            add_entry(entries, "feats", PtContent::dictionary(features));
        }
        if (info_.edge_types[type].has_times)
            add_entry(entries, "edge_time",
                      integer_vector(count, [=, times = dataset_.edge_times()](auto at) {
                          return times[id_of(at)];
                      }));
        return entries;
    }

    Entries weight_entries(std::span<const PartEdge> edges) const {
        Entries entries;
        add_entry(entries, "edge_weight",
                  tensor_of_rows<float>({std::ssize(edges)}, [=, this](auto at, auto* value) {
                      *value = graph_.weights[edges[at].position];
                  }));
        return entries;
    }

    const Dataset& dataset_;
    const DatasetInfo& info_;
    const Graph& graph_;
    std::span<const PartId> owners_;
    std::int64_t parts_;
    fs::path folder_;
    const Progress& progress_;
    TypeRanges node_ranges_;
    TypeRanges edge_ranges_;
};

bool belongs_in_partition_folder(const fs::path& path) {
    static const std::regex own_files(
        R"(META\.json|manifest\.json|edgewise\.pt|(node|edge)_map(\.pt|/[^/]+\.pt)?|)"
        R"(part_?\d+(/(graph|node_feats|edge_feats|edgewise)\.pt)?)");
    return std::regex_match(path.string(), own_files);
}

}  // namespace

void check_partition_destination(const fs::path& folder) {
    if (!fs::exists(folder)) return;
    const auto belongs = [&](const fs::directory_entry& entry) {
        return belongs_in_partition_folder(entry.path().lexically_relative(folder));
    };
    if (fs::is_directory(folder) &&
        (fs::is_empty(folder) ||
         (is_partition_folder(folder) &&
          std::ranges::all_of(fs::recursive_directory_iterator(folder), belongs))))
        return;
    throw InputError(tr("%1 exists, and holds something other than partitions.", folder),
                     tr("Name a new folder."));
}

void write_partitions(const Dataset& dataset, const Partitioning& partitioning,
                      const fs::path& folder, const Progress& progress) {
    auto destination = fs::weakly_canonical(fs::absolute(folder));
    if (!destination.has_filename()) destination = destination.parent_path();
    check_partition_destination(destination);
    if (partitioning.quality.parts.size() < 2)
        throw InputError(tr("A partition directory has two parts or more."));
    AtomicFolder partial(destination);
    PartitionWriter(dataset, partitioning, partial.path(), progress).write();
    partial.commit();
}

fs::path dataset_of_kept_partitions(const fs::path& folder) {
    return folder.parent_path().parent_path();
}

fs::path kept_partitions(const fs::path& dataset_folder, const PartitionRequest& request,
                         const Progress& progress) {
    const auto all = dataset_folder / "partitions";
    auto folder = all / substitute("%1-%2-split-%3%4%5",
                                   {request.method, to_text(request.parts), to_text(request.split),
                                    request.balance_training ? "-training" : "",
                                    request.balance_edges ? "-edges" : ""});
    const auto make = [&] {
        const Dataset dataset(dataset_folder);
        const auto partitioning = partition(dataset, request, progress);
        write_partitions(dataset, partitioning, folder, progress);
        progress.notify(tr("Partitioned %1 into %2 parts, cutting %3% of its edges.",
                           dataset.info().name, request.parts,
                           fixed(100 * partitioning.quality.cut_share(), 1)));
    };
    make_once(all, [&] { return has_manifest(folder); }, make, progress);
    return folder;
}

}  // namespace edgewise
