#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/data/formats/array_set.h"
#include "core/data/formats/pickle.h"

namespace edgewise {

/// A SciPy sparse matrix in CSR, CSC or COO format. Its entries are streamed.
class SparseMatrix {
public:
    /// Looks for the arrays `<key>_data`, `<key>_indptr` and so on (or `<key>.data` and so on), or
    /// for one pickled matrix under `key`. Empty if there is neither.
    static std::optional<SparseMatrix> find(const ArraySet& arrays, const std::string& key);
    /// The prefix, `<key>_` or `<key>.`, of the matrix's arrays. Empty if there are none.
    static std::optional<std::string> prefix_of(const ArraySet& arrays, const std::string& key);
    /// Whether the arrays are what `scipy.sparse.save_npz` writes.
    static bool is_saved_in(const ArraySet& arrays);

    SparseMatrix(const std::shared_ptr<const Pickle>& pickle, const PickleValue& matrix);

    const std::string& name() const { return name_; }
    std::int64_t rows() const { return rows_; }
    std::int64_t columns() const { return columns_; }
    std::int64_t entries() const { return part_("data").layout().count(); }

    /// Entries are visited in stored order, including duplicates. One that is out of range throws.
    using EntryVisitor = std::function<void(std::int32_t row, std::int32_t column, float value)>;
    void for_each_entry(const EntryVisitor& visit) const;

private:
    using PartOpener = std::function<Array(const std::string&)>;
    SparseMatrix(std::string name, std::string format, const Shape& shape, PartOpener part);

    [[noreturn]] void reject(const std::string& fault) const;
    void check_entry(std::int32_t row, std::int32_t column) const;
    std::vector<std::int64_t> read_offsets(std::int64_t lines) const;

    std::string name_;
    std::string format_;
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    PartOpener part_;
};

}  // namespace edgewise
