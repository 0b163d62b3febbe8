#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/formats/input_file.h"
#include "core/data/formats/text_encoding.h"
#include "core/data/formats/unicode.h"

namespace edgewise {

/// An error that names a file and a line.
InputError error_in_line(const InputFile& file, std::int64_t line, const std::string& fault,
                         std::string remedy = {});

/// Streams a text file in blocks, converted to UTF-8 with "\n" after every line.
class TextReader {
public:
    enum class Blocks : std::uint8_t { EndAtLines, EndAnywhere };

    explicit TextReader(InputFile file, Progress progress = {}, Blocks blocks = Blocks::EndAtLines);

    /// The text that has been read but not yet consumed by `take`. It is valid until `read_more`.
    std::string_view unread() const { return std::string_view(text_).substr(taken_); }
    /// Appends a block to the unread text. False at the end of the file.
    bool read_more();
    void take(std::size_t bytes, std::int64_t lines) {
        taken_ += bytes;
        lines_taken_ += lines;
    }
    /// Consumes a line and returns it without the "\n". It is valid until the next call.
    std::optional<std::string_view> next_line();

    std::int64_t lines_taken() const { return lines_taken_; }
    double fraction_read() const { return stream_->fraction_read(); }

    /// An error in the line that was taken last.
    InputError error(const std::string& fault, std::string remedy = {}) const {
        return error_in_line(file_, lines_taken_ == 0 ? 1 : lines_taken_, fault, std::move(remedy));
    }

private:
    void append_block();
    std::size_t end_of_block(std::size_t from) const;
    void clean(std::size_t from);
    void decode_narrow_text(std::size_t from);
    std::int64_t line_at(std::size_t offset) const;

    InputFile file_;
    Progress progress_;
    Blocks blocks_;
    std::unique_ptr<ByteStream> stream_;
    /// The file's first bytes, until they are decoded.
    std::string undecoded_;
    /// Only for UTF-16 and UTF-32, which must be decoded before they can be split into lines.
    std::optional<TextDecoder> wide_decoder_;
    bool is_first_block_ = true;
    /// An incomplete last line, held back until the next block.
    std::string unfinished_;
    std::string text_;
    std::size_t taken_ = 0;
    std::int64_t lines_taken_ = 0;
    std::size_t block_bytes_ = std::size_t{1} << 16U;
    bool at_end_ = false;
};

/// Removes the first word from `line` and returns it. Empty if only blanks are left.
std::string_view take_word(std::string_view& line);

/// Shortens text from a file, for use in a message.
std::string excerpt(std::string_view text);
/// Lists the first `most` headings, shortened, and says how many more there are.
std::string heading_list(std::vector<std::string> headings, std::size_t most = 8);

}  // namespace edgewise
