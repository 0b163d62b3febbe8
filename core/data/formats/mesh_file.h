#pragma once

#include <string>
#include <string_view>

#include "core/data/formats/input_file.h"

namespace edgewise {

/// The parts that the OFF and PLY readers share: reading lines of words, optionally followed by
/// binary data, and validating numbers. Errors give the file and the position.
class MeshFile {
public:
    explicit MeshFile(const InputFile& file);
    MeshFile(const MeshFile&) = delete;
    MeshFile& operator=(const MeshFile&) = delete;

    /// Moves to the next line that is neither blank nor a `#` comment. False at the end.
    bool next_line();
    /// Like `next_line`, but throws at the end of the file.
    void expect_line();
    bool line_has_more() const { return !line_.empty(); }
    /// Empty at the end of the line.
    std::string_view next_word();
    double next_number();
    /// Consumes `count` bytes of the binary data that follows the current line.
    std::string_view next_bytes(std::size_t count);
    /// Throws if data remains, since the counts in the header must then be wrong.
    void expect_end();

    /// Parses a count in the header. Throws if the file is too small to hold that many items.
    std::int32_t as_count(std::string_view word) const;
    std::int32_t as_list_length(double number) const;
    double as_coordinate(double number) const;
    std::int32_t as_corner(double number, std::int32_t vertices) const;

    InputError error(const std::string& fault, std::string remedy = {}) const;
    /// The error for finding `word` instead of what was `expected`.
    InputError unexpected(std::string_view word, const std::string& expected) const;

private:
    InputError ended_early() const;

    std::filesystem::path path_;
    std::string bytes_;
    /// What is left of the file, and of the current line.
    std::string_view rest_;
    std::string_view line_;
    std::int64_t line_number_ = 0;
    bool in_bytes_ = false;
};

}  // namespace edgewise
