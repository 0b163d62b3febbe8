#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/record_batch.h>
#include <arrow/util/key_value_metadata.h>
#include <fcntl.h>
#include <parquet/arrow/reader.h>
#include <parquet/metadata.h>

#include <future>

#include "app/arrow_library/calls.h"
#include "app/arrow_library/typed_columns.h"

namespace edgewise {
namespace {

using File = std::shared_ptr<arrow::io::RandomAccessFile>;
using Batch = std::shared_ptr<arrow::RecordBatch>;

class BatchReader final : public ArrowReader {
public:
    BatchReader(const File& file, std::int64_t most_rows) : most_rows_(most_rows) {
        const auto start = checked(file->ReadAt(0, 6))->ToString();
        std::shared_ptr<arrow::Schema> schema;
        if (start == "ARROW1") {
            schema = open_ipc_file(file);
        } else if (start.starts_with("\xFF\xFF\xFF\xFF")) {
            schema = open_ipc_stream(file);
        } else {
            schema = open_parquet(file);
        }
        columns = headings_of(*schema);
        if (schema->metadata()) pandas_metadata = schema->metadata()->Get("pandas").ValueOr("");
    }

    std::int64_t next(std::vector<TypedColumn>& batch) override {
        while (!whole_ || taken_ == whole_->num_rows()) {
            whole_ = ahead_.valid() ? ahead_.get() : checked_batch();
            taken_ = 0;
            if (!whole_) return 0;
            // A caller that takes a second batch is likely to take them all.
            if (++batches_ > 1)
                ahead_ = std::async(std::launch::async, [this] { return checked_batch(); });
        }
        const auto piece = whole_->Slice(taken_, most_rows_);
        taken_ += piece->num_rows();
        view_batch(*piece, batch, arrays_);
        return piece->num_rows();
    }

private:
    /// Arrow trusts the offsets and indices in a file unless it is told to check them.
    Batch checked_batch() {
        auto batch = next_batch_();
        if (batch) check(batch->ValidateFull());
        return batch;
    }

    static arrow::ipc::IpcReadOptions ipc_options() {
        auto options = arrow::ipc::IpcReadOptions::Defaults();
        options.memory_pool = arrow::system_memory_pool();
        options.use_threads = false;
        return options;
    }

    std::shared_ptr<arrow::Schema> open_ipc_file(const File& file) {
        const auto reader = checked(arrow::ipc::RecordBatchFileReader::Open(file, ipc_options()));
        rows = checked(reader->CountRows());
        next_batch_ = [reader, at = 0]() mutable {
            return at < reader->num_record_batches() ? checked(reader->ReadRecordBatch(at++))
                                                     : nullptr;
        };
        return reader->schema();
    }

    std::shared_ptr<arrow::Schema> open_ipc_stream(const File& file) {
        const auto stream =
            checked(arrow::io::RandomAccessFile::GetStream(file, 0, checked(file->GetSize())));
        const auto reader =
            checked(arrow::ipc::RecordBatchStreamReader::Open(stream, ipc_options()));
        next_batch_ = [reader] { return checked(reader->Next()); };
        return reader->schema();
    }

    /// A row with long lists has many values, so fewer such rows make a batch.
    std::int64_t rows_per_batch(const parquet::FileMetaData& metadata) const {
        constexpr double values_per_batch = 1 << 21;
        if (metadata.num_row_groups() == 0) return 1;
        const auto group = metadata.RowGroup(0);
        double values = 1;
        for (int column = 0; column < group->num_columns(); ++column)
            values += std::max(double(group->ColumnChunk(column)->num_values()), 0.0);
        const double fitting = values_per_batch * double(group->num_rows()) / values;
        return std::int64_t(std::clamp(fitting, 1.0, double(most_rows_)));
    }

    /// It reads a few pages at a time, however large the row groups are.
    std::shared_ptr<arrow::Schema> open_parquet(const File& file) {
        parquet::ReaderProperties pages(arrow::system_memory_pool());
        pages.enable_buffered_stream();
        pages.set_page_checksum_verification(true);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.Open(file, pages));
        const auto metadata = builder.raw_reader()->metadata();
        rows = metadata->num_rows();
        parquet::ArrowReaderProperties options;
        options.set_pre_buffer(false);
        options.set_use_threads(true);
        options.set_batch_size(rows_per_batch(*metadata));
        // Spark's timestamps may lie beyond the years that nanoseconds can count.
        options.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
        parquet_ =
            checked(builder.memory_pool(arrow::system_memory_pool())->properties(options)->Build());
        std::shared_ptr<arrow::RecordBatchReader> reader =
            checked(parquet_->GetRecordBatchReader());
        next_batch_ = [reader] { return checked(reader->Next()); };
        std::shared_ptr<arrow::Schema> schema;
        check(parquet_->GetSchema(&schema));
        return schema;
    }

    std::int64_t most_rows_;
    std::unique_ptr<parquet::arrow::FileReader> parquet_;
    /// Null at the end.
    std::function<Batch()> next_batch_;
    Batch whole_;
    std::int64_t taken_ = 0;
    arrow::ArrayVector arrays_;
    std::int64_t batches_ = 0;
    /// The next batch is decoded while the caller works on this one.
    std::future<Batch> ahead_;
};

}  // namespace

std::unique_ptr<ArrowReader> read_with_arrow(int file, std::int64_t most_batch_rows) {
    // Arrow closes the descriptor that it is given.
    const int own = ::fcntl(file, F_DUPFD_CLOEXEC, 0);
    return std::make_unique<BatchReader>(
        checked(arrow::io::ReadableFile::Open(own, arrow::system_memory_pool())), most_batch_rows);
}

}  // namespace edgewise

extern "C" [[gnu::visibility("default")]] const edgewise::ArrowLibrary edgewise_arrow{
    edgewise::read_with_arrow, edgewise::write_with_arrow, edgewise::convert_csv_with_arrow};
