#pragma once

#include "core/training/classifier.h"

namespace edgewise {

/// The validation and test scores. The ranks share the nodes, and all get the same result.
std::pair<std::optional<double>, std::optional<double>> held_out_scores(Classifier& classifier,
                                                                        const RankData& data,
                                                                        const Config& config,
                                                                        const ProcessGroup& group);

}  // namespace edgewise
