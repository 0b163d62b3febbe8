#include "core/data/formats/sparse_matrix.h"

#include <algorithm>

namespace edgewise {

std::optional<std::string> SparseMatrix::prefix_of(const ArraySet& arrays, const std::string& key) {
    for (const auto& prefix : {key + "_", key + "."}) {
        if (arrays.has(prefix + "indptr") || arrays.has(prefix + "row")) return prefix;
    }
    return std::nullopt;
}

std::optional<SparseMatrix> SparseMatrix::find(const ArraySet& arrays, const std::string& key) {
    if (const auto found = prefix_of(arrays, key)) {
        const auto& prefix = *found;
        std::string format = arrays.has(prefix + "indptr") ? "csr" : "coo";
        if (arrays.has(prefix + "format"))
            format = join(arrays.array(prefix + "format").read_texts());
        return SparseMatrix(tr("the matrix '%1' in %2", key, arrays.path()), format,
                            arrays.array(prefix + "shape").read<std::int64_t>(),
                            [=](const std::string& part) { return arrays.array(prefix + part); });
    }
    if (!arrays.has(key) || !arrays.is_pickled(key)) return std::nullopt;
    const auto pickle = std::make_shared<Pickle>(arrays.pickle_bytes(key), arrays.name_of(key));
    return SparseMatrix(pickle, *pickle->elements_of_object_array(pickle->root()).front());
}

bool SparseMatrix::is_saved_in(const ArraySet& arrays) {
    return arrays.has("shape") && arrays.has("data") && (arrays.has("indptr") || arrays.has("row"));
}

SparseMatrix::SparseMatrix(const std::shared_ptr<const Pickle>& pickle, const PickleValue& matrix)
    : SparseMatrix(pickle->name(), matrix.text.substr(0, 3),
                   pickle->integers(pickle->attribute(matrix, "_shape")),
                   [pickle, &matrix](const std::string& part) {
                       return pickle->array(pickle->attribute(matrix, part));
                   }) {}

SparseMatrix::SparseMatrix(std::string name, std::string format, const Shape& shape,
                           PartOpener part)
    : name_(std::move(name)), format_(std::move(format)), part_(std::move(part)) {
    if (!is_one_of(format_, {"csr", "csc", "coo"})) {
        throw InputError(tr("%1 is not a CSR, CSC or COO matrix.", name_),
                         tr("Convert it with tocsr() before saving it."));
    }
    if (shape.size() != 2 || shape[0] < 0 || shape[1] < 0) reject(tr("its shape is not two sizes"));
    rows_ = narrow<std::int32_t>(shape[0], tr("The size of %1", name_));
    columns_ = narrow<std::int32_t>(shape[1], tr("The size of %1", name_));
}

void SparseMatrix::reject(const std::string& fault) const {
    throw InputError(tr("%1 is not a valid sparse matrix: %2.", name_, fault));
}

std::vector<std::int64_t> SparseMatrix::read_offsets(std::int64_t lines) const {
    auto offsets = part_("indptr").read<std::int64_t>();
    if (std::ssize(offsets) != lines + 1) reject(tr("indptr does not fit its shape"));
    if (offsets.front() != 0 || !std::ranges::is_sorted(offsets) || offsets.back() != entries())
        reject(tr("indptr does not rise from 0 to the number of entries"));
    return offsets;
}

void SparseMatrix::check_entry(std::int32_t row, std::int32_t column) const {
    if (row >= 0 && row < rows_ && column >= 0 && column < columns_) return;
    reject(tr("the entry (%1, %2) lies outside its shape %3", row, column,
              shape_text({rows_, columns_})));
}

void SparseMatrix::for_each_entry(const EntryVisitor& visit) const {
    const bool listed = format_ == "coo";
    const bool by_column = format_ == "csc";
    const auto offsets = listed ? Shape{} : read_offsets(by_column ? columns_ : rows_);
    auto data = part_("data");
    auto inner = part_(listed ? "col" : "indices");
    auto outer = listed ? std::optional(part_("row")) : std::nullopt;
    const auto count = data.layout().count();
    if (inner.layout().count() != count || (outer && outer->layout().count() != count))
        reject(tr("its values and indices differ in length"));

    std::int32_t line = 0;
    for (std::int64_t done = 0; done < count; done += Array::chunk_elements) {
        const auto size = std::min(Array::chunk_elements, count - done);
        const auto values = data.read_next<float>(size);
        const auto inners = inner.read_next<std::int32_t>(size);
        const auto outers =
            outer ? outer->read_next<std::int32_t>(size) : std::vector<std::int32_t>();
        for (std::int64_t i = 0; i < size; ++i) {
            while (!listed && offsets[line + 1] <= done + i) ++line;
            auto row = listed ? outers[i] : line;
            auto column = inners[i];
            if (by_column) std::swap(row, column);
            check_entry(row, column);
            visit(row, column, values[i]);
        }
    }
}

}  // namespace edgewise
