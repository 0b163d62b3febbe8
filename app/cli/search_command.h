#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

enum class Trials : std::uint8_t { Counted, Listed };

/// Prints a search's result: its finalists, what mattered, and the winner's scores and settings.
void report_search(Context& context, const RunRecord& run, Trials trials);

/// Carries out a queued search, and reports it. Returns it as it has ended.
RunRecord search_and_report(Context& context, RunId id);

}  // namespace edgewise::cli
