#include "app/arrow_library/typed_columns.h"

#include <arrow/array.h>
#include <arrow/builder.h>
#include <arrow/compute/cast.h>
#include <arrow/compute/exec.h>
#include <arrow/extension_type.h>
#include <arrow/record_batch.h>
#include <arrow/util/string.h>

#include "app/arrow_library/calls.h"

namespace edgewise {
namespace {

using ArrayPointer = std::shared_ptr<arrow::Array>;
using TypePointer = std::shared_ptr<arrow::DataType>;

TypePointer stored_type(const TypePointer& type) {
    return type->id() == arrow::Type::EXTENSION
               ? dynamic_cast<const arrow::ExtensionType&>(*type).storage_type()
               : type;
}

bool is_any_list(const arrow::DataType& type) {
    return type.id() != arrow::Type::MAP &&
           (arrow::is_list(type.id()) || arrow::is_list_view(type.id()));
}

ColumnType column_type(const TypePointer& declared) {
    const auto type = stored_type(declared);
    const auto id = type->id();
    if (is_any_list(*type)) return column_type(type->field(0)->type());
    if (id == arrow::Type::DICTIONARY) return ColumnType::Category;
    if (id == arrow::Type::BOOL) return ColumnType::Truth;
    if (id == arrow::Type::FLOAT || id == arrow::Type::HALF_FLOAT) return ColumnType::Float;
    if (id == arrow::Type::DOUBLE || id == arrow::Type::DURATION) return ColumnType::Double;
    if (arrow::is_integer(id)) return ColumnType::Integer;
    // Warehouses give whole numbers, and so IDs, the type NUMBER(38, 0).
    if (const auto* decimal = dynamic_cast<const arrow::DecimalType*>(type.get()))
        return decimal->scale() == 0 ? ColumnType::Integer : ColumnType::Double;
    if (arrow::is_temporal(id)) return ColumnType::Time;
    const bool is_text = arrow::is_base_binary_like(id) || arrow::is_binary_view_like(id) ||
                         id == arrow::Type::FIXED_SIZE_BINARY;
    return is_text ? ColumnType::Text : ColumnType::Untyped;
}

void add_headings(const std::string& prefix, const arrow::FieldVector& fields,
                  std::vector<ColumnHeading>& headings) {
    for (const auto& field : fields) {
        auto type = stored_type(field->type());
        if (const auto* coded = dynamic_cast<const arrow::DictionaryType*>(type.get()))
            type = stored_type(coded->value_type());
        if (type->id() == arrow::Type::STRUCT) {
            add_headings(prefix + field->name() + ".", type->fields(), headings);
        } else {
            headings.push_back({prefix + field->name(), column_type(field->type())});
        }
    }
}

arrow::Result<ArrayPointer> cast(const arrow::Array& array, const TypePointer& type) {
    auto options = arrow::compute::CastOptions::Safe();
    options.allow_time_truncate = options.allow_float_truncate = true;
    arrow::compute::ExecContext context(arrow::system_memory_pool());
    return arrow::compute::Cast(array, type, options, &context);
}

/// Bytes that are not text, such as UUIDs, are written in hexadecimal.
ArrayPointer as_text(const arrow::Array& array) {
    if (auto text = cast(array, arrow::large_utf8());
        text.ok() && array.type_id() != arrow::Type::FIXED_SIZE_BINARY)
        return *text;
    const auto bytes = checked(cast(array, arrow::large_binary()));
    arrow::LargeStringBuilder texts(arrow::system_memory_pool());
    for (const auto value : dynamic_cast<const arrow::LargeBinaryArray&>(*bytes))
        check(value ? texts.Append(arrow::HexEncode(*value)) : texts.AppendNull());
    return checked(texts.Finish());
}

ArrayPointer as_microseconds(const arrow::Array& array) {
    const auto type = arrow::is_time(array.type_id()) ? arrow::time64(arrow::TimeUnit::MICRO)
                                                      : arrow::timestamp(arrow::TimeUnit::MICRO);
    return checked(cast(array, type));
}

ArrayPointer as_seconds(const arrow::DurationArray& durations) {
    const auto unit = dynamic_cast<const arrow::DurationType&>(*durations.type()).unit();
    arrow::DoubleBuilder seconds(arrow::system_memory_pool());
    for (const auto value : durations)
        check(value ? seconds.Append(double(*value) / std::pow(1000, int{unit}))
                    : seconds.AppendNull());
    return checked(seconds.Finish());
}

Validity validity_of(const arrow::Array& array) {
    return {array.null_count() > 0 ? array.null_bitmap_data() : nullptr, array.offset()};
}

class BatchViewer {
public:
    BatchViewer(std::vector<TypedColumn>& columns, arrow::ArrayVector& arrays)
        : columns_(columns), arrays_(arrays) {}

    void add(const ArrayPointer& declared) {
        const auto array = plain(declared);
        if (const auto* fields = dynamic_cast<const arrow::StructArray*>(array.get())) {
            for (const auto& field : checked(fields->Flatten(arrow::system_memory_pool())))
                add(field);
            return;
        }
        auto& column = columns_.emplace_back();
        if (column_type(array->type()) != ColumnType::Untyped) view(array, column);
    }

private:
    /// Without a dictionary or an extension's meaning.
    static ArrayPointer plain(const ArrayPointer& array) {
        if (const auto* extended = dynamic_cast<const arrow::ExtensionArray*>(array.get()))
            return plain(extended->storage());
        const auto* coded = dynamic_cast<const arrow::DictionaryArray*>(array.get());
        return coded == nullptr ? array : plain(checked(cast(*array, coded->dictionary()->type())));
    }

    const arrow::Array& keep(ArrayPointer array) { return *arrays_.emplace_back(std::move(array)); }

    /// A list of lists, such as a matrix, becomes one list.
    void view_lists(const arrow::Array& array, TypedColumn& column) {
        const auto& lists = dynamic_cast<const arrow::LargeListArray&>(
            keep(checked(cast(array, arrow::large_list(array.type()->field(0)->type())))));
        view(plain(lists.values()), column);
        arrow::Int64Builder starts(arrow::system_memory_pool());
        for (std::int64_t row = 0; row <= lists.length(); ++row) {
            const auto start = lists.value_offset(row);
            check(starts.Append(column.holds_lists() ? column.list_starts[start] : start));
        }
        column.list_starts = keep(checked(starts.Finish())).data()->GetValues<std::int64_t>(1);
        column.list_validity = validity_of(lists);
    }

    /// Sets `type` to that of the result.
    static ArrayPointer converted(const arrow::Array& array, ColumnType& type) {
        using enum ColumnType;
        if (const auto* durations = dynamic_cast<const arrow::DurationArray*>(&array))
            return as_seconds(*durations);
        if (type == Float) return checked(cast(array, arrow::float32()));
        if (type == Double) return checked(cast(array, arrow::float64()));
        if (type == Time) return as_microseconds(array);
        // An ID that does not fit in 63 bits keeps all its digits, as text.
        if (type == Integer || type == Truth) {
            if (auto integers = cast(array, arrow::int64()); integers.ok()) return *integers;
        }
        type = Text;
        return as_text(array);
    }

    void view(const ArrayPointer& array, TypedColumn& column) {
        if (is_any_list(*array->type())) {
            view_lists(*array, column);
            return;
        }
        column.type = column_type(array->type());
        if (column.type == ColumnType::Untyped) return;
        const auto& values = keep(converted(*array, column.type));
        column.validity = validity_of(values);
        if (column.type == ColumnType::Float) {
            column.floats = values.data()->GetValues<float>(1);
        } else if (column.type == ColumnType::Double) {
            column.doubles = values.data()->GetValues<double>(1);
        } else {
            column.integers = values.data()->GetValues<std::int64_t>(1);
        }
        if (column.type != ColumnType::Text) return;
        const auto* bytes = values.data()->GetValues<char>(2, 0);
        column.bytes = bytes != nullptr ? bytes : "";
    }

    std::vector<TypedColumn>& columns_;
    arrow::ArrayVector& arrays_;
};

}  // namespace

std::vector<ColumnHeading> headings_of(const arrow::Schema& schema) {
    std::vector<ColumnHeading> headings;
    add_headings("", schema.fields(), headings);
    return headings;
}

void view_batch(const arrow::RecordBatch& batch, std::vector<TypedColumn>& columns,
                arrow::ArrayVector& arrays) {
    columns.clear();
    arrays.clear();
    BatchViewer viewer(columns, arrays);
    for (const auto& array : batch.columns()) viewer.add(array);
}

}  // namespace edgewise
