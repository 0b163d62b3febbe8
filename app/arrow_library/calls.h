#pragma once

#include <arrow/result.h>

#include <stdexcept>

#include "core/data/formats/arrow_library.h"

namespace edgewise {

inline void check(const arrow::Status& status) {
    if (!status.ok()) throw std::runtime_error(status.message());
}

template <typename T>
T checked(arrow::Result<T> result) {
    check(result.status());
    return std::move(result).ValueUnsafe();
}

std::unique_ptr<ArrowReader> read_with_arrow(int file, std::int64_t most_batch_rows);
std::unique_ptr<TableWriter> write_with_arrow(TableFormat format,
                                              std::span<const ColumnHeading> columns,
                                              const ByteSink& sink);
std::string convert_csv_with_arrow(TableFormat format, std::string_view csv);

}  // namespace edgewise
