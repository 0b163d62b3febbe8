#pragma once

#include "app/cli/context.h"

namespace edgewise::cli {

void report_dataset(const Context& context, const DatasetInfo& info);

void add_import_command(CLI::App& data, Context& context);

}  // namespace edgewise::cli
