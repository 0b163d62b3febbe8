#include "core/datasets/half_features.h"

#include <cmath>

#include "core/base/error.h"
#include "core/base/made_once.h"

namespace edgewise {
namespace {

void write_halves(const std::filesystem::path& file, const DatasetInfo& info,
                  std::span<const float> values, const Progress& progress) {
    constexpr std::size_t piece_values = 1U << 20U;
    NpyWriter writer(file);
    std::vector<Half> halves;
    for (std::size_t first = 0; first < values.size(); first += piece_values) {
        progress.update(tr("Rounding the features to float16"),
                        double(first) / double(values.size()));
        halves.clear();
        for (const float value :
             values.subspan(first, std::min(piece_values, values.size() - first))) {
            if (std::abs(value) > Half::largest) {
                throw InputError(tr("%1 has the feature value %2, and float16 ends at %3.",
                                    info.name, value, Half::largest),
                                 tr("Leave --feature-type unset."));
            }
            halves.push_back(Half::rounded(value));
        }
        writer.append(bytes_of<Half>(halves));
    }
    writer.commit({"<f2", {info.nodes, info.features}});
}

MappedNpy kept_halves(const std::filesystem::path& folder, const Dataset& dataset,
                      const Progress& progress) {
    const auto file = folder / "float16" / "features.npy";
    make_once(
        file.parent_path(), [&] { return std::filesystem::exists(file); },
        [&] { write_halves(file, dataset.info(), dataset.features().values, progress); }, progress);
    MappedNpy kept(file);
    if (std::ssize(kept.data()) != 2 * std::ssize(dataset.features().values))
        throw InputError(tr("%1 is damaged.", file), tr("Delete it, and it is made again."));
    return kept;
}

}  // namespace

HalfFeatures::HalfFeatures(const std::filesystem::path& folder, const Dataset& dataset,
                           const Progress& progress)
    : width_(dataset.info().features), file_(kept_halves(folder, dataset, progress)) {}

Features HalfFeatures::view() const {
    const auto bytes = file_.data();
    return {width_,
            {},
            {},
            {},
            {reinterpret_cast<const Half*>(bytes.data()), bytes.size() / sizeof(Half)}};
}

}  // namespace edgewise
