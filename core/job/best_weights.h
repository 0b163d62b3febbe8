#pragma once

#include "core/job/position.h"

namespace edgewise {

/// A checkpoint's weights from the best validation epoch, or the latest weights if nothing has been
/// evaluated. They stay the same even if an active run replaces the file.
class BestWeights {
public:
    explicit BestWeights(const std::filesystem::path& checkpoint_file);

    /// The epoch in or after which the weights were saved.
    std::int64_t epoch() const;
    /// Throws InputError unless the thresholds are for this many classes.
    const Thresholds& thresholds(std::size_t classes) const;
    /// Throws InputError if the array has another shape, or a value that is not finite.
    std::vector<float> read(const std::string& name, const Shape& shape) const;
    /// The arrays whose names start with `prefix`, by the rest of their names.
    std::map<std::string, Shape> shapes_under(const std::string& prefix) const;

private:
    std::string key_of(const std::string& name) const {
        return (was_evaluated() ? "best/" : "last/") + name;
    }
    bool was_evaluated() const { return position_.last_evaluated_epoch > 0; }

    NpzReader archive_;
    Position position_;
};

}  // namespace edgewise
