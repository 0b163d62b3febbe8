#pragma once

#include <string>
#include <string_view>

#include "core/data/formats/input_file.h"

namespace edgewise {

/// What the OFF and PLY readers share: a file as lines of words, which may go on as bytes, and the
/// checks on its numbers. Errors name the file and the place.
class MeshFile {
public:
    explicit MeshFile(const InputFile& file);
    MeshFile(const MeshFile&) = delete;
    MeshFile& operator=(const MeshFile&) = delete;

    /// Moves to the next line that is neither blank nor a `#` comment. False at the end.
    bool next_line();
    /// The same, but the end is an error.
    void expect_line();
    bool line_has_more() const { return !line_.empty(); }
    /// Empty at the end of the line.
    std::string_view next_word();
    double next_number();
    /// The bytes that follow the current line, or those last taken.
    std::string_view next_bytes(std::size_t count);
    /// More data than the header announced means that its counts are wrong.
    void expect_end();

    /// A count in the header, which a file of this size must be able to hold.
    std::int32_t as_count(std::string_view word) const;
    std::int32_t as_list_length(double number) const;
    double as_coordinate(double number) const;
    std::int32_t as_corner(double number, std::int32_t vertices) const;

    InputError error(const std::string& fault, std::string remedy = {}) const;
    /// For a word that is not the `expected` thing.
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
