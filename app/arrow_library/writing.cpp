#include <arrow/builder.h>
#include <arrow/csv/reader.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/writer.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

#include "app/arrow_library/calls.h"

namespace edgewise {
namespace {

/// Collects what Arrow writes, so that the caller's errors need not pass through Arrow.
// NOLINTNEXTLINE(misc-multiple-inheritance): that of Arrow's own class
class PendingBytes final : public arrow::io::OutputStream {
public:
    using OutputStream::Write;
    arrow::Status Write(const void* data, std::int64_t size) override {
        bytes_.append(static_cast<const char*>(data), size);
        position_ += size;
        return {};
    }
    arrow::Result<std::int64_t> Tell() const override { return position_; }
    arrow::Status Close() override { return {}; }
    bool closed() const override { return false; }

    std::string take() { return std::exchange(bytes_, {}); }

private:
    std::string bytes_;
    std::int64_t position_ = 0;
};

/// Each table becomes a row group of Parquet, or the next batches of an IPC file.
class FileEncoder {
public:
    FileEncoder(TableFormat format, const std::shared_ptr<arrow::Schema>& schema) {
        if (format == TableFormat::Arrow) {
            ipc_ = checked(arrow::ipc::MakeFileWriter(output_, schema));
            return;
        }
        const auto options =
            parquet::WriterProperties::Builder().compression(parquet::Compression::SNAPPY)->build();
        parquet_ = checked(parquet::arrow::FileWriter::Open(*schema, arrow::system_memory_pool(),
                                                            output_, options));
    }

    /// These two return the file's next bytes.
    std::string add(const arrow::Table& table) {
        check(ipc_ ? ipc_->WriteTable(table) : parquet_->WriteTable(table));
        return output_->take();
    }
    std::string finish() {
        check(ipc_ ? ipc_->Close() : parquet_->Close());
        return output_->take();
    }

private:
    std::shared_ptr<PendingBytes> output_ = std::make_shared<PendingBytes>();
    std::shared_ptr<arrow::ipc::RecordBatchWriter> ipc_;
    std::unique_ptr<parquet::arrow::FileWriter> parquet_;
};

std::shared_ptr<arrow::DataType> arrow_type(ColumnType type) {
    if (type == ColumnType::Integer) return arrow::int64();
    if (type == ColumnType::Float) return arrow::float32();
    return type == ColumnType::Double ? arrow::float64() : arrow::utf8();
}

std::shared_ptr<arrow::Schema> schema_of(std::span<const ColumnHeading> columns) {
    arrow::FieldVector fields;
    for (const auto& [name, type] : columns) fields.push_back(arrow::field(name, arrow_type(type)));
    return arrow::schema(fields);
}

class ColumnarWriter final : public TableWriter {
public:
    ColumnarWriter(TableFormat format, std::span<const ColumnHeading> columns, const ByteSink& sink)
        : schema_(schema_of(columns)), encoder_(format, schema_), sink_(sink) {
        for (const auto& field : schema_->fields())
            builders_.push_back(
                checked(arrow::MakeBuilder(field->type(), arrow::system_memory_pool())));
    }

    void add(const CellValue& value) override {
        constexpr std::size_t cells_per_group = 1U << 22U;
        auto& builder = *builders_[cells_++ % builders_.size()];
        check(std::visit([&](const auto& held) { return append(builder, held); }, value));
        if (cells_ >= cells_per_group && cells_ % builders_.size() == 0) flush();
    }

    void finish() override {
        if (cells_ > 0) flush();
        sink_(encoder_.finish());
    }

private:
    static arrow::Status append(arrow::ArrayBuilder& builder, std::monostate /*missing*/) {
        return builder.AppendNull();
    }
    static arrow::Status append(arrow::ArrayBuilder& builder, std::string_view text) {
        return dynamic_cast<arrow::StringBuilder&>(builder).Append(text);
    }
    template <typename Number>
    static arrow::Status append(arrow::ArrayBuilder& builder, Number number) {
        using Builder = arrow::CTypeTraits<Number>::BuilderType;
        return dynamic_cast<Builder&>(builder).Append(number);
    }

    void flush() {
        arrow::ArrayVector arrays;
        for (const auto& builder : builders_) arrays.push_back(checked(builder->Finish()));
        cells_ = 0;
        sink_(encoder_.add(*arrow::Table::Make(schema_, arrays)));
    }

    std::shared_ptr<arrow::Schema> schema_;
    FileEncoder encoder_;
    const ByteSink& sink_;
    std::vector<std::unique_ptr<arrow::ArrayBuilder>> builders_;
    std::size_t cells_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> write_with_arrow(TableFormat format,
                                              std::span<const ColumnHeading> columns,
                                              const ByteSink& sink) {
    return std::make_unique<ColumnarWriter>(format, columns, sink);
}

std::string convert_csv_with_arrow(TableFormat format, std::string_view csv) {
    auto parsing = arrow::csv::ParseOptions::Defaults();
    parsing.newlines_in_values = true;
    auto converting = arrow::csv::ConvertOptions::Defaults();
    converting.null_values = {""};
    converting.strings_can_be_null = true;
    const auto reader = checked(arrow::csv::TableReader::Make(
        arrow::io::default_io_context(),
        std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(csv)),
        arrow::csv::ReadOptions::Defaults(), parsing, converting));
    const auto table = checked(reader->Read());
    FileEncoder encoder(format, table->schema());
    const auto start = encoder.add(*table);
    return start + encoder.finish();
}

}  // namespace edgewise
