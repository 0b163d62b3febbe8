#include "core/data/store/dataset.h"

#include <sys/mman.h>
#include <unistd.h>

namespace edgewise {

template <typename T>
std::span<const T> Dataset::view(const std::string& array, std::int64_t count) const {
    const auto found = arrays_.find(array);
    return found == arrays_.end() ? std::span<const T>() : found->second.view<T>(count);
}

template <typename Row>
std::span<const Row> Dataset::rows(const std::string& array, std::int64_t count) const {
    constexpr std::int64_t width = sizeof(Row) / sizeof(std::int32_t);
    const auto values = view<std::int32_t>(array, count * width);
    return {reinterpret_cast<const Row*>(values.data()), values.size() / width};
}

Dataset::Dataset(const std::filesystem::path& folder, DatasetInfo info) : info_(std::move(info)) {
    for (const auto& name : info_.arrays) {
        const auto file = folder / (name + ".npy");
        arrays_.try_emplace(file.stem(), file);
        if (file.stem() == "features") feature_file_ = file;
    }

    graph_ = {view<EdgeId>("offsets", info_.nodes + 1),
              view<NodeId>("sources", info_.edges),
              view<EdgeId>("edge_ids", info_.edges),
              view<float>("edge_weights", info_.edges),
              view<TypeId>("edge_types", info_.edges),
              view<DirectionBits>("edge_directions", info_.edges)};

    features_.width = info_.features;
    features_.offsets = view<std::int64_t>("feature_offsets", info_.nodes + 1);
    const auto stored =
        features_.is_sparse() ? features_.offsets.back() : info_.nodes * info_.features;
    features_.columns = view<std::int32_t>("feature_columns", stored);
    features_.values = view<float>("features", stored);

    labels_ = info_.label_form();
    const auto targets = info_.target_count();
    labels_.quantities = view<float>("targets", targets * labels_.targets);
    labels_.values = view<std::int32_t>("labels", targets * labels_.row_width());
    splits_ = view<RoleBits>("splits", std::ssize(info_.splits) * targets);
}

void Dataset::release_features() const {
    const auto bytes = bytes_of(features_.values);
    const auto into_page = reinterpret_cast<std::uintptr_t>(bytes.data()) % ::getpagesize();
    ::madvise(const_cast<char*>(bytes.data()) - into_page, bytes.size() + into_page, MADV_DONTNEED);
}

std::span<const float> Dataset::edge_features() const {
    return view<float>("edge_features", info_.edges * info_.edge_features());
}

std::span<const std::int64_t> Dataset::edge_times() const {
    return view<std::int64_t>("edge_times", info_.edges);
}

std::span<const std::int64_t> Dataset::node_times() const {
    return view<std::int64_t>("node_times", info_.nodes);
}

std::span<const std::int32_t> Dataset::graph_of_node() const {
    return view<std::int32_t>("graph_of_node", info_.nodes);
}

std::span<const NodePair> Dataset::pairs() const {
    return rows<NodePair>("pairs", info_.pairs.count);
}

std::span<const RoleBits> Dataset::pair_roles() const {
    return view<RoleBits>("pair_roles", info_.pairs.count);
}

std::span<const NegativePair> Dataset::negatives() const {
    return rows<NegativePair>("negatives", info_.pairs.negatives);
}

std::span<const float> Dataset::pair_features() const {
    return view<float>("pair_features", info_.pairs.count * info_.edge_features());
}

std::span<const Timestamp> Dataset::pair_times() const {
    return view<Timestamp>("pair_times", info_.pairs.count);
}

std::span<const EdgeCopies> Dataset::edge_copies() const {
    return rows<EdgeCopies>("edge_copies", info_.pairs.count);
}

std::span<const RoleBits> Dataset::split(std::int64_t index) const {
    if (index < 0 || index >= std::ssize(info_.splits)) {
        throw InputError(tr("There is no split %1: '%2' has %3, numbered from 0.", index,
                            info_.name, info_.splits.size()));
    }
    return splits_.subspan(index * info_.target_count(), info_.target_count());
}

std::vector<std::string> Dataset::texts(const std::string& array) const {
    const auto found = arrays_.find(array);
    if (found == arrays_.end()) return {};
    return found->second.array().read_texts();
}

}  // namespace edgewise
