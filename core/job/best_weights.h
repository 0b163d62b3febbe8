#pragma once

#include "core/job/position.h"

namespace edgewise {

/// A checkpoint's weights from the best validation epoch or, if nothing has been evaluated, its
/// latest. They stay the same even if a run that is under way replaces the file.
class BestWeights {
public:
    explicit BestWeights(const std::filesystem::path& checkpoint_file);

    /// The epoch in or after which they were saved.
    std::int64_t epoch() const;
    /// Throws InputError unless they are for this many classes.
    const Thresholds& thresholds(std::size_t classes) const;
    /// Any other shape is an InputError, and so is a value that is not finite.
    std::vector<float> read(const std::string& name, const Shape& shape) const;

private:
    bool was_evaluated() const { return position_.last_evaluated_epoch > 0; }

    NpzReader archive_;
    Position position_;
};

}  // namespace edgewise
