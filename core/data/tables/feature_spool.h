#pragma once

#include <memory>

#include "core/base/temporary_file.h"
#include "core/data/formats/array.h"
#include "core/data/formats/sparse_matrix.h"
#include "core/graph/node_data.h"

// Turns a file's features into a stream of rows, without holding them all in memory.
namespace edgewise {

/// Accepts entries in any order, spools them to disk, and streams them back row by row.
class FeatureSpool {
public:
    enum class Repeats : std::uint8_t {
        /// Duplicate entries are summed, as in SciPy.
        AddUp,
        /// Duplicate entries must have the same value.
        CountOnce,
    };

    /// `name` identifies the features in error messages.
    FeatureSpool(std::string name, const std::filesystem::path& scratch, NodeId rows,
                 std::int64_t width, Repeats repeats);

    void add(NodeId row, std::int32_t column, float value) {
        if (row != pending_row_) flush();
        pending_row_ = row;
        pending_.push_back({column, value});
    }

    /// `stream` passes sparse rows to the visitor. A Namer names a row or a column in error
    /// messages.
    using Namer = std::function<std::string(std::int32_t)>;
    void stream(const FeatureVisitor& visit, const Namer& row_name = {},
                const Namer& column_name = {});

private:
    struct Entry {
        std::int32_t column;
        float value;
    };
    /// Precedes each run of entries in the file. The runs of a row form a linked list.
    struct RunHeader {
        std::int64_t previous_run;
        std::int64_t entries;
    };

    void flush();
    void read(std::int64_t offset, void* buffer, std::size_t size);
    void load_row(NodeId row, std::vector<Entry>& entries);

    std::string name_;
    std::int64_t width_;
    Repeats repeats_;
    TemporaryFile file_;
    std::vector<std::int64_t> last_run_;
    NodeId pending_row_ = 0;
    std::vector<Entry> pending_;
    /// A read-ahead buffer, which helps when rows were added in order.
    std::string window_;
    std::int64_t window_start_ = 0;
    std::int64_t last_read_end_ = 0;
    std::int64_t reads_in_order_ = 0;
};

FeatureStream stream_of(const SparseMatrix& matrix, const std::filesystem::path& scratch);

/// `open` returns an array with a row for each node, and is called once for each pass.
FeatureStream stream_of(std::function<Array()> open, std::filesystem::path scratch);

}  // namespace edgewise
