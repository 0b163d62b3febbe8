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

void write_halves(const std::filesystem::path& file, const Dataset& dataset,
                  const Encoding& encoding, const Progress& progress) {
    const auto& info = dataset.info();
    const Encoder encoder(encoding, info.features);
    const auto piece_rows = divide_up(1 << 20, encoder.width());
    NpyWriter writer(file);
    std::vector<NodeId> nodes;
    FeatureArrays rows;
    std::vector<Half> halves;
    for (std::int64_t first = 0; first < info.nodes; first += piece_rows) {
        progress.update(tr("Rounding the features to float16"), double(first) / double(info.nodes));
        nodes.resize(std::min(piece_rows, info.nodes - first));
        std::iota(nodes.begin(), nodes.end(), NodeId(first));
        encoder.encode(dataset.features(), Encoder::RawRows::ByNode, nodes, rows);
        halves.clear();
        for (const float value : rows.values) {
            if (std::abs(value) > Half::largest) {
                throw InputError(
                    tr("%1 has the feature value %2, but the largest float16 value is %3.",
                       info.name, value, Half::largest),
                    tr("Leave --feature-type unset."));
            }
            halves.push_back(Half::rounded(value));
        }
        writer.append(bytes_of<Half>(halves));
    }
    writer.commit({"<f2", {info.nodes, encoder.width()}});
}

MappedNpy cached_half_features(const std::filesystem::path& folder, const Dataset& dataset,
                               const Encoding& encoding, const Progress& progress) {
    const auto& info = dataset.info();
    std::string name = "features";
    if (encoding.changes_features(info.feature_gaps)) {
        const auto text = json_text(encoding);
        name += "-" + to_text(XXH3_64bits(text.data(), text.size()));
    }
    const auto file = folder / "float16" / (name + ".npy");
    make_once(
        file.parent_path(), [&] { return std::filesystem::exists(file); },
        [&] { write_halves(file, dataset, encoding, progress); }, progress);
    MappedNpy kept(file);
    if (std::ssize(kept.data()) != 2 * info.nodes * encoding.width(info.features))
        throw InputError(tr("%1 is damaged.", file), tr("Delete it, and it is made again."));
    return kept;
}

}  // namespace

HalfFeatures::HalfFeatures(const std::filesystem::path& folder, const Dataset& dataset,
                           const Encoding& encoding, const Progress& progress)
    : width_(encoding.width(dataset.info().features)),
      file_(cached_half_features(folder, dataset, encoding, progress)) {}

Features HalfFeatures::view() const {
    const auto bytes = file_.data();
    return {width_,
            {},
            {},
            {},
            {reinterpret_cast<const Half*>(bytes.data()), bytes.size() / sizeof(Half)}};
}

}  // namespace edgewise
