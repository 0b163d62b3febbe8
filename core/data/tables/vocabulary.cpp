#include "core/data/tables/vocabulary.h"

#include "core/data/formats/limits.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

std::int32_t Vocabulary::add(std::string_view value, std::int64_t line) {
    if (const auto found = values_.find(value); found != IdIndex::absent) return found;
    const auto& heading = plan_.headings[column_];
    if (value.size() > limits::name_bytes) {
        throw plan_.error_at(line, tr("'%1' in column '%2' is longer than the limit of %3 bytes.",
                                      shown_cell(value), heading, grouped(limits::name_bytes)));
    }
    if (size() == limits::features) {
        throw plan_.error_at(line, tr("column '%1' has more than the limit of %2 different values.",
                                      heading, grouped(limits::features)));
    }
    return values_.add(value);
}

void Vocabulary::settle(Numbers numbers) {
    const auto largest = values_.largest_number().value_or(INT64_MAX);
    as_written_ = largest < limits::features &&
                  ((numbers == Numbers::AreIndices && largest < 2 * std::int64_t{size()}) ||
                   (numbers == Numbers::AreClasses && largest < 2 * std::int64_t{size()} &&
                    values_.find(std::int64_t{0}) != IdIndex::absent));
    code_count_ = as_written_ ? static_cast<std::int32_t>(largest + 1) : size();
    if (!as_written_) {
        codes_ = values_.sort();
        return;
    }
    for (std::int32_t entry = 0; entry < size(); ++entry)
        codes_.push_back(static_cast<std::int32_t>(parse_integer(values_.name(entry)).value_or(0)));
}

std::int32_t Vocabulary::code_of(std::string_view value, std::int64_t line) const {
    const auto found = values_.find(value);
    if (found == IdIndex::absent)
        throw plan_.error_at(line, tr("the file changed while it was being read."));
    return as_written_ ? codes_[found] : found;
}

std::vector<std::string> Vocabulary::names() const {
    std::vector<std::string> names;
    for (std::int32_t code = 0; has_names() && code < code_count_; ++code)
        names.push_back(name(code));
    return names;
}

}  // namespace edgewise
