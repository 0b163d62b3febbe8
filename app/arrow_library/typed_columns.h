#pragma once

#include <arrow/type_fwd.h>

#include "core/data/formats/table_writer.h"

// Reduces Arrow's many types to the few of a TypedColumn.
namespace edgewise {

std::vector<ColumnHeading> headings_of(const arrow::Schema& schema);

/// Fills `columns` with views of the batch, and `arrays` with what they point into.
void view_batch(const arrow::RecordBatch& batch, std::vector<TypedColumn>& columns,
                arrow::ArrayVector& arrays);

}  // namespace edgewise
