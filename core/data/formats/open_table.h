#pragma once

#include <memory>

#include "core/data/formats/delimited_table.h"

namespace edgewise {

bool is_json_file(const InputFile& file);

/// Opens a file, or a folder of parts, with the reader for its format. `rows` is for text files.
std::shared_ptr<const Table> open_table(
    const InputFile& file, const Progress& progress,
    DelimitedTable::Rows rows = DelimitedTable::Rows::EqualInLength);

}  // namespace edgewise
