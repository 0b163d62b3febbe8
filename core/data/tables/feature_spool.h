#pragma once

#include <memory>

#include "core/base/temporary_file.h"
#include "core/data/formats/array.h"
#include "core/data/formats/sparse_matrix.h"
#include "core/graph/node_data.h"

// Ways from a file's features to a stream of rows, without having them all in memory.
namespace edgewise {

/// Takes entries in any order, keeps them on disk, and gives them back by row.
class FeatureSpool {
public:
    enum class Repeats : std::uint8_t {
        /// As in SciPy.
        AddUp,
        /// They must agree.
        CountOnce,
    };

    /// `name` says in errors where the features are from.
    FeatureSpool(std::string name, const std::filesystem::path& scratch, NodeId rows,
                 std::int64_t width, Repeats repeats);

    void add(NodeId row, std::int32_t column, float value) {
        if (row != pending_row_) flush();
        pending_row_ = row;
        pending_.push_back({column, value});
    }

    /// Passes on sparse rows. The functions name a row and a column in errors.
    using Namer = std::function<std::string(std::int32_t)>;
    void stream(const FeatureVisitor& visit, const Namer& row_name = {},
                const Namer& column_name = {});

private:
    struct Entry {
        std::int32_t column;
        float value;
    };
    /// In the file, it comes before the entries of one run. The runs of a row make a chain.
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
    /// A stretch of the file, for when rows were added in order.
    std::string window_;
    std::int64_t window_start_ = 0;
    std::int64_t last_read_end_ = 0;
};

FeatureStream stream_of(const SparseMatrix& matrix, const std::filesystem::path& scratch);

/// The array has a row for each node, and is opened for each pass.
FeatureStream stream_of(std::function<Array()> open, std::filesystem::path scratch);

}  // namespace edgewise
