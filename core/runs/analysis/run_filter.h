#pragma once

#include <functional>

#include "core/runs/workspace/records.h"

namespace edgewise {

/// Terms such as `sampler=neighbor,labor val>0.7 tag=paper cora`, all of which a run must meet.
/// A bare word is looked for in its name, dataset, sampler, state, tags and notes.
class RunFilter {
public:
    /// Throws InputError, which names the term at fault.
    explicit RunFilter(std::string_view text = {});

    bool matches(const RunRecord& run) const;

private:
    std::vector<std::function<bool(const RunRecord&)>> terms_;
};

}  // namespace edgewise
