#include "core/data/store/partition_folder.h"

#include "core/base/json.h"
#include "core/data/formats/pt_reader.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

InputError mismatched_part(const std::string& what, std::int64_t part) {
    return InputError(tr("%1 does not hold the nodes that the map gives part %2.", what, part),
                      tr("It may be from another partitioning. Copy the directory again."));
}

}  // namespace

bool is_partition_folder(const InputFile& folder) {
    return folder.is_folder() && (folder / partition_file::meta).is_file() &&
           std::ranges::any_of(folder.children(), [](const InputFile& child) {
               const std::string name = child.path().filename();
               return name.starts_with("node_map") ||
                      (name.starts_with("part") && child.is_folder());
           });
}

PartitionFolder::PartitionFolder(InputFile folder, Progress progress)
    : folder_(std::move(folder)), progress_(std::move(progress)) {
    read_meta();
    for (auto& type : node_types_) {
        auto map = open_map("node_map", type.name);
        type.count = map.layout().count();
        narrow<NodeId>(std::ssize(owners_) + type.count, tr("The number of nodes"));
        for (auto left = type.count; left > 0; left -= Array::chunk_elements) {
            for (const auto part :
                 map.read_next<std::int32_t>(std::min(left, Array::chunk_elements))) {
                if (part < 0 || part >= parts_)
                    throw InputError(
                        tr("%1 names part %2, but there are %3.", map.name(), part, parts_));
                owners_.push_back(static_cast<PartId>(part));
            }
        }
    }
}

void PartitionFolder::read_meta() {
    const auto file = folder_ / partition_file::meta;
    const auto text = file.peek(std::size_t{1} << 22U);
    try {
        const auto meta = Json::parse(text, [](int depth, auto, const auto&) { return depth < 8; });
        if (!meta.contains("is_sorted")) {
            throw InputError(tr("%1 is in the format of PyG 2.4 or older, which gave edges to "
                                "their sources' parts.",
                                folder_.path()),
                             tr("Partition the graph again."));
        }
        parts_ = meta.at("num_parts").get<std::int64_t>();
        is_typed_ = meta.at("is_hetero").get<bool>();
        node_types_ = {{"node"}};
        edge_types_ = {{"edge", "node", "node"}};
        if (is_typed_) {
            node_types_.clear();
            edge_types_.clear();
            for (const auto& name : meta.at("node_types"))
                node_types_.push_back({name.get<std::string>()});
            for (const auto& triple : meta.at("edge_types")) {
                const auto [source, name, destination] = triple.get<std::array<std::string, 3>>();
                edge_types_.push_back({name, source, destination});
            }
        }
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", file.path(), error.what()));
    }
    const auto joins_known_types = [&](const EdgeType& type) {
        return std::max(type_named(node_types_, type.source),
                        type_named(node_types_, type.destination)) < node_types_.size();
    };
    if (parts_ < 1 || parts_ > most_parts || node_types_.empty() ||
        std::max(node_types_.size(), edge_types_.size()) > most_types ||
        !std::ranges::all_of(edge_types_, joins_known_types))
        throw InputError(
            tr("%1 is damaged: its number of parts or its types cannot be right.", file.path()));
    for (const auto& type : node_types_) check_type_name(type.name);
    for (const auto& type : edge_types_) check_type_name(type.name);
}

std::span<const PartId> PartitionFolder::owners_of(std::size_t type) const {
    return std::span(owners_).subspan(TypeRanges(node_types_).begin(type), node_types_[type].count);
}

Array PartitionFolder::open_map(const std::string& kind, const std::string& type) const {
    const auto file = is_typed_ ? folder_ / kind / (type + ".pt") : folder_ / (kind + ".pt");
    if (!file.is_file()) throw InputError(tr("%1 is missing.", file.path()));
    return read_pt(file, progress_).array(file.stem(), 1);
}

std::int64_t PartitionFolder::edge_count(std::size_t type) const {
    return open_map("edge_map", edge_types_[type].key()).layout().count();
}

InputFile PartitionFolder::part_folder(std::int64_t part) const {
    // PyG's documentation shows "part0", without the underscore.
    for (const std::string stem : {"part_", "part"}) {
        if (auto found = folder_ / (stem + to_text(part)); found.is_folder()) return found;
    }
    throw InputError(tr("%1 is missing.", folder_.path() / ("part_" + to_text(part))),
                     tr("Copy it there, or partition the graph again."));
}

InputFile PartitionFolder::part_file(std::int64_t part, const char* file) const {
    auto found = part_folder(part) / file;
    if (!found.is_file())
        throw InputError(tr("%1 is missing.", found.path()),
                         tr("Copy it there, or partition the graph again."));
    return found;
}

ArraySet PartitionFolder::open(std::int64_t part, const char* file) const {
    return read_pt(part_file(part, file), progress_);
}

std::string PartitionFolder::node_prefix(std::size_t type) const {
    return is_typed_ ? node_types_[type].name + "/" : "";
}

std::string PartitionFolder::edge_prefix(std::size_t type) const {
    return is_typed_ ? edge_types_[type].key() + "/" : "";
}

std::vector<NodeId> PartitionFolder::read_nodes(const ArraySet& node_features, std::int64_t part,
                                                std::size_t type) const {
    const auto owners = owners_of(type);
    // In a heterogeneous graph PyG's "global_id" counts across all types, and "id" within one.
    auto array = node_features.array(node_prefix(type) + (is_typed_ ? "id" : "global_id"), 1);
    auto nodes = array.read<NodeId>();
    std::vector<bool> seen(owners.size());
    for (const NodeId node : nodes) {
        if (node < 0 || node >= std::ssize(owners) || owners[node] != part || seen[node])
            throw mismatched_part(array.name(), part);
        seen[node] = true;
    }
    if (std::ssize(nodes) != std::ranges::count(owners, part))
        throw mismatched_part(array.name(), part);
    return nodes;
}

void PartitionFolder::read_edges(const ArraySet& graph, std::int64_t part, std::size_t type,
                                 const EdgeVisitor& visit) const {
    auto rows = graph.array(edge_prefix(type) + "row", 1);
    auto columns = graph.array(edge_prefix(type) + "col", 1);
    if (columns.shape() != rows.shape()) columns.reject_shape(shape_text(rows.shape()));
    const auto senders = node_types_[type_named(node_types_, edge_types_[type].source)].count;
    const auto owners = owners_of(type_named(node_types_, edge_types_[type].destination));
    for (auto left = rows.layout().count(); left > 0; left -= Array::chunk_elements) {
        const auto sources = rows.read_next<NodeId>(std::min(left, Array::chunk_elements));
        const auto destinations = columns.read_next<NodeId>(std::ssize(sources));
        for (const NodeId node : sources) {
            if (node < 0 || node >= senders)
                throw InputError(tr("%1 names node %2, but the nodes run from 0 to %3.",
                                    rows.name(), node, senders - 1));
        }
        for (const NodeId node : destinations) {
            if (node < 0 || node >= std::ssize(owners) || owners[node] != part)
                throw mismatched_part(columns.name(), part);
        }
        visit(sources, destinations);
    }
}

}  // namespace edgewise
