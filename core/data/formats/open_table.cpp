#include "core/data/formats/open_table.h"

#include "core/data/formats/arrow_table.h"
#include "core/data/formats/json_table.h"
#include "core/data/formats/table_parts.h"

namespace edgewise {

bool is_json_file(const InputFile& file) {
    return is_one_of(file.extension(), {".json", ".jsonl", ".ndjson"}) && !file.is_folder();
}

std::shared_ptr<const Table> open_table(const InputFile& file, const Progress& progress,
                                        DelimitedTable::Rows rows) {
    if (file.is_folder()) {
        return std::make_shared<PartedTable>(
            file, [rows](const InputFile& part) { return open_table(part, {}, rows); });
    }
    // Warehouses write Parquet files without an ending. The fifth byte starts the first page.
    if (is_arrow_file(file) || file.peek(5) == "PAR1\x15")
        return std::make_shared<ArrowTable>(file, progress);
    if (is_json_file(file)) return std::make_shared<JsonTable>(file, "", progress);
    return std::make_shared<DelimitedTable>(file, rows);
}

}  // namespace edgewise
