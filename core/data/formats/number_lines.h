#pragma once

#include <cmath>
#include <limits>

#include "core/data/formats/text_reader.h"

namespace edgewise {

/// Lines of space-separated numbers with `%` comments, as in Matrix Market and METIS files.
class NumberLines {
public:
    NumberLines(const InputFile& file, const Progress& progress) : text_(file, progress) {}

    /// Moves to the next line, even if it is blank or a comment. False at the end.
    bool next_any_line() {
        const auto line = text_.next_line();
        line_ = trimmed(line.value_or(""));
        return line.has_value();
    }
    bool next_line_or_blank() {
        while (next_any_line()) {
            if (!line_.starts_with('%')) return true;
        }
        return false;
    }
    bool next_line() {
        while (next_line_or_blank()) {
            if (has_more()) return true;
        }
        return false;
    }

    bool has_more() const { return !line_.empty(); }
    /// What is left of the line.
    std::string_view rest() const { return line_; }
    std::int64_t line_number() const { return text_.lines_taken(); }
    std::string_view word() { return take_word(line_); }

    /// `what` names the number in the error message, and is called only on failure.
    std::int64_t integer(std::int64_t least, std::int64_t most, Translatable (*what)()) {
        const auto text = word();
        const auto number = parse_integer(text);
        if (number && *number >= least && *number <= most) return *number;
        throw unexpected(text, tr("%1 from %2 to %3", what(), least, most));
    }

    float weight() {
        const auto text = word();
        const auto number = parse_real(text);
        if (number && std::abs(*number) <= std::numeric_limits<float>::max()) return float(*number);
        throw unexpected(text, tr("a finite number"));
    }

    void expect_line_end() {
        if (has_more()) throw unexpected(word(), tr("the end of the line"));
    }

    InputError error(const std::string& fault, std::string remedy = {}) const {
        return text_.error(fault, std::move(remedy));
    }
    InputError unexpected(std::string_view found, const std::string& expected) const {
        return error(found.empty() ? tr("expected %1, but the line ends.", expected)
                                   : tr("expected %1, not '%2'.", expected, excerpt(found)));
    }

private:
    TextReader text_;
    std::string_view line_;
};

}  // namespace edgewise
