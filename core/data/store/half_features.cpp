#include "core/data/store/half_features.h"

#include <xxhash.h>

#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/data/encoding/encoder.h"

namespace edgewise {
namespace {

const char* name_of(HalfType type) {
    return type == HalfType::Float16 ? "float16" : "bfloat16";
}

std::uint16_t rounded_bits(float value, HalfType type, const DatasetInfo& info) {
    if (type == HalfType::Bfloat16) return Bfloat::rounded(value).bits;
    if (std::abs(value) > Half::largest) {
        throw InputError(tr("%1 has the feature value %2, but the largest float16 value is %3.",
                            info.name, value, Half::largest),
                         tr("Leave --feature-type unset."));
    }
    return Half::rounded(value).bits;
}

void write_halves(const std::filesystem::path& file, const Dataset& dataset,
                  const Encoding& encoding, HalfType type, const Progress& progress) {
    const auto& info = dataset.info();
    const Encoder encoder(encoding, info.features);
    const auto piece_rows = divide_up(1 << 20, encoder.width());
    NpyWriter writer(file);
    std::vector<NodeId> nodes;
    FeatureArrays rows;
    std::vector<std::uint16_t> halves;
    for (std::int64_t first = 0; first < info.nodes; first += piece_rows) {
        progress.update(tr("Rounding the features to %1", name_of(type)),
                        double(first) / double(info.nodes));
        nodes.resize(std::min(piece_rows, info.nodes - first));
        std::iota(nodes.begin(), nodes.end(), NodeId(first));
        encoder.encode(dataset.features(), Encoder::RawRows::ByNode, nodes, rows);
        halves.clear();
        for (const float value : rows.values) halves.push_back(rounded_bits(value, type, info));
        writer.append(bytes_of<std::uint16_t>(halves));
    }
    // NumPy has no bfloat16, so those are stored as their bits.
    writer.commit({type == HalfType::Float16 ? "<f2" : "<u2", {info.nodes, encoder.width()}});
}

MappedNpy cached_half_features(const std::filesystem::path& folder, const Dataset& dataset,
                               const Encoding& encoding, HalfType type, const Progress& progress) {
    const auto& info = dataset.info();
    std::string name = "features";
    if (encoding.changes_features(info.feature_gaps)) {
        const auto text = json_text(encoding);
        name += "-" + to_text(XXH3_64bits(text.data(), text.size()));
    }
    const auto file = folder / name_of(type) / (name + ".npy");
    make_once(
        file.parent_path(), [&] { return std::filesystem::exists(file); },
        [&] { write_halves(file, dataset, encoding, type, progress); }, progress);
    MappedNpy kept(file);
    if (std::ssize(kept.data()) != 2 * info.nodes * encoding.width(info.features))
        throw InputError(tr("%1 is damaged.", file), tr("Delete it, and it is made again."));
    return kept;
}

}  // namespace

HalfFeatures::HalfFeatures(const std::filesystem::path& folder, const Dataset& dataset,
                           const Encoding& encoding, HalfType type, const Progress& progress)
    : width_(encoding.width(dataset.info().features)),
      type_(type),
      file_(cached_half_features(folder, dataset, encoding, type, progress)) {}

Features HalfFeatures::view() const {
    const auto bytes = file_.data();
    const auto count = bytes.size() / sizeof(Half);
    Features features{width_, {}, {}, {}};
    if (type_ == HalfType::Float16) {
        features.halves = {reinterpret_cast<const Half*>(bytes.data()), count};
    } else {
        features.bfloats = {reinterpret_cast<const Bfloat*>(bytes.data()), count};
    }
    return features;
}

}  // namespace edgewise
