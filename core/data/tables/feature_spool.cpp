#include "core/data/tables/feature_spool.h"

#include <algorithm>

#include "core/base/atomic_file.h"

namespace edgewise {
namespace {

constexpr std::int64_t values_at_a_time = 1 << 19;

/// Transposes a column-major matrix through a temporary file.
void stream_transposed(Array& array, const std::filesystem::path& scratch,
                       const FeatureVisitor& visit) {
    const auto rows = array.shape()[0];
    const auto width = array.shape()[1];
    TemporaryFile copy(scratch);
    for (auto left = rows * width; left > 0; left -= Array::chunk_elements) {
        const auto values = array.read_next<float>(std::min(left, Array::chunk_elements));
        copy.append(bytes_of(std::span(values)));
    }
    const auto step = std::max<std::int64_t>(1, 16 * values_at_a_time / width);
    std::vector<float> column;
    std::vector<float> block;
    for (std::int64_t first = 0; first < rows; first += step) {
        column.resize(std::min(step, rows - first));
        block.resize(column.size() * width);
        for (std::int64_t at = 0; at < width; ++at) {
            copy.read_at(4 * (at * rows + first), column.data(), 4 * column.size());
            for (std::int64_t row = 0; row < std::ssize(column); ++row)
                block[row * width + at] = column[row];
        }
        visit({width, block, {}, {}});
    }
}

}  // namespace

FeatureSpool::FeatureSpool(std::string name, const std::filesystem::path& scratch, NodeId rows,
                           std::int64_t width, Repeats repeats)
    : name_(std::move(name)),
      width_(width),
      repeats_(repeats),
      file_(scratch),
      last_run_(rows, -1) {}

void FeatureSpool::flush() {
    if (pending_.empty()) return;
    const RunHeader header{std::exchange(last_run_[pending_row_], file_.size()),
                           std::ssize(pending_)};
    file_.append(bytes_of(std::span(&header, 1)));
    file_.append(bytes_of(std::span<const Entry>(pending_)));
    pending_.clear();
}

void FeatureSpool::read(std::int64_t offset, void* buffer, std::size_t size) {
    const auto end = offset + static_cast<std::int64_t>(size);
    reads_in_order_ = offset == last_read_end_ ? reads_in_order_ + 1 : 0;
    if (offset < window_start_ || end > window_start_ + std::ssize(window_)) {
        // A run takes two reads, so only a third shows that the runs follow each other.
        const std::int64_t ahead = reads_in_order_ > 2 ? 1 << 18 : 256;
        window_start_ = offset;
        window_.resize(std::min(end + ahead, file_.size()) - offset);
        file_.read_at(offset, window_.data(), window_.size());
    }
    window_.copy(static_cast<char*>(buffer), size, offset - window_start_);
    last_read_end_ = end;
}

void FeatureSpool::load_row(NodeId row, std::vector<Entry>& entries) {
    entries.clear();
    RunHeader header{last_run_[row], 0};
    while (header.previous_run >= 0) {
        const auto offset = header.previous_run;
        read(offset, &header, sizeof(header));
        entries.resize(entries.size() + header.entries);
        read(offset + std::int64_t{sizeof(header)}, &entries[entries.size() - header.entries],
             header.entries * sizeof(Entry));
    }
    if (!std::ranges::is_sorted(entries, {}, &Entry::column))
        std::ranges::stable_sort(entries, {}, &Entry::column);
}

void FeatureSpool::stream(const FeatureVisitor& visit, const Namer& row_name,
                          const Namer& column_name) {
    flush();
    FeatureArrays batch{width_, {}, {0}, {}};
    std::vector<Entry> entries;
    for (NodeId row = 0; row < std::ssize(last_run_); ++row) {
        load_row(row, entries);
        std::int32_t previous = -1;
        for (const auto& [column, value] : entries) {
            if (std::exchange(previous, column) != column) {
                batch.columns.push_back(column);
                batch.values.push_back(value);
            } else if (repeats_ == Repeats::AddUp) {
                batch.values.back() += value;
            } else if (value != batch.values.back()) {
                throw InputError(
                    tr("%1 gives node '%2' both %3 and %4 for the feature '%5'.", name_,
                       row_name(row), batch.values.back(), value, column_name(column)),
                    tr("Keep one of those rows, or add them up."));
            }
        }
        batch.offsets.push_back(std::ssize(batch.values));
        if (std::ssize(batch.values) + std::ssize(batch.offsets) < values_at_a_time &&
            row + 1 < std::ssize(last_run_)) {
            continue;
        }
        visit(batch.view());
        batch = {width_, {}, {0}, {}};
    }
}

FeatureStream stream_of(const SparseMatrix& matrix, const std::filesystem::path& scratch) {
    return [=](const FeatureVisitor& visit) {
        FeatureSpool spool(matrix.name(), scratch, static_cast<NodeId>(matrix.rows()),
                           matrix.columns(), FeatureSpool::Repeats::AddUp);
        matrix.for_each_entry(
            [&](NodeId row, std::int32_t column, float value) { spool.add(row, column, value); });
        spool.stream(visit);
    };
}

FeatureStream stream_of(std::function<Array()> open, std::filesystem::path scratch) {
    return [open = std::move(open), scratch = std::move(scratch)](const FeatureVisitor& visit) {
        auto array = open();
        const auto width = array.shape().size() == 2 ? array.shape()[1] : 1;
        if (array.layout().column_major && width > 1) {
            stream_transposed(array, scratch, visit);
            return;
        }
        const auto step = std::max<std::int64_t>(1, values_at_a_time / width);
        for (auto left = array.shape()[0]; left > 0; left -= step) {
            const auto values = array.read_next<float>(std::min(left, step) * width);
            visit({width, values, {}, {}});
        }
    };
}

}  // namespace edgewise
