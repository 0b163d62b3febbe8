#pragma once

#include "core/data/formats/table_writer.h"

// Apache Arrow is large, so the code that calls it is a library of its own, in app/arrow_library/,
// which is loaded when a file needs it. Its functions throw std::runtime_error with Arrow's
// message.
namespace edgewise {

/// Reads a Parquet, Arrow IPC or Feather file once, from start to end. The fields of a struct
/// become columns such as "home.town".
class ArrowReader {
public:
    ArrowReader() = default;
    ArrowReader(const ArrowReader&) = delete;
    ArrowReader& operator=(const ArrowReader&) = delete;
    virtual ~ArrowReader() = default;

    /// Fills `batch` with the next rows, and returns their number, which is 0 at the end.
    virtual std::int64_t next(std::vector<TypedColumn>& batch) = 0;

    std::vector<ColumnHeading> columns;
    /// An IPC stream does not say.
    std::optional<std::int64_t> rows;
    /// The JSON in which pandas describes a data frame, if it wrote the file.
    std::string pandas_metadata;
};

struct ArrowLibrary {
    /// The file must stay open for as long as the reader lives.
    std::unique_ptr<ArrowReader> (*read)(int file, std::int64_t most_batch_rows);
    std::unique_ptr<TableWriter> (*write)(TableFormat, std::span<const ColumnHeading>,
                                          const ByteSink&);
    /// Infers the columns' types from the text.
    std::string (*convert_csv)(TableFormat, std::string_view csv);
};

const ArrowLibrary& arrow_library();

}  // namespace edgewise
