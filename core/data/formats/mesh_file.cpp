#include "core/data/formats/mesh_file.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/data/formats/text_encoding.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

bool is_whole_below(double number, double limit) {
    return number >= 0 && number < limit && number == std::floor(number);
}

std::string_view without_comment(std::string_view line) {
    const auto mark = line.find('#');
    // Older Windows programs print NaN as "1.#QNAN", which must not pass for 1.
    if (mark != std::string_view::npos && line.substr(0, mark).ends_with('.')) return line;
    return line.substr(0, mark);
}

}  // namespace

MeshFile::MeshFile(const InputFile& file) : path_(file.path()), bytes_(file.read_all()) {
    // A PLY file may contain binary data, which must not be recoded.
    if (!bytes_.starts_with("ply")) bytes_ = recode_to_utf8(bytes_);
    rest_ = bytes_;
    if (trimmed(rest_).empty()) throw InputError(tr("%1 is empty.", path_));
}

bool MeshFile::next_line() {
    for (line_ = {}; line_.empty() && !rest_.empty(); ++line_number_) {
        const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
        const std::size_t length = std::ranges::find_if(rest_, ends_line) - rest_.begin();
        line_ = trimmed(without_comment(rest_.substr(0, length)));
        rest_.remove_prefix(length);
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    }
    return line_has_more();
}

void MeshFile::expect_line() {
    if (!next_line()) throw ended_early();
}

std::string_view MeshFile::next_word() {
    const auto word = take_word(line_);
    line_ = trimmed(line_);
    return word;
}

double MeshFile::next_number() {
    const auto word = next_word();
    if (const auto number = parse_real(word)) return *number;
    throw unexpected(word, tr("a number"));
}

std::string_view MeshFile::next_bytes(std::size_t count) {
    in_bytes_ = true;
    if (count > rest_.size()) throw ended_early();
    const auto bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
}

void MeshFile::expect_end() {
    if (in_bytes_ ? trimmed(rest_).empty() : !next_line()) return;
    throw error(tr("there is more data than the header announces."),
                tr("Check the counts in the header."));
}

std::int32_t MeshFile::as_count(std::string_view word) const {
    const auto count = parse_integer(word);
    if (!count || *count < 0) throw unexpected(word, tr("a count"));
    if (*count > std::ssize(rest_) || !std::in_range<std::int32_t>(*count)) {
        throw error(tr("the count %1 is more than the file can hold.", grouped(*count)),
                    tr("It may have been cut short; copy or export it again."));
    }
    return static_cast<std::int32_t>(*count);
}

std::int32_t MeshFile::as_list_length(double number) const {
    if (!is_whole_below(number, std::numeric_limits<std::int32_t>::max())) {
        throw error(tr("a face or list cannot have %1 entries.", number),
                    tr("Check the counts in the header."));
    }
    return static_cast<std::int32_t>(number);
}

double MeshFile::as_coordinate(double number) const {
    // The bound also keeps areas from overflowing.
    if (std::abs(number) <= std::numeric_limits<float>::max()) return number;
    throw error(tr("a vertex has the coordinate %1.", number),
                tr("Coordinates must be finite 32-bit numbers."));
}

std::int32_t MeshFile::as_corner(double number, std::int32_t vertices) const {
    if (!is_whole_below(number, vertices)) {
        throw error(
            tr("a face names vertex %1, but there are %2, numbered from 0.", number, vertices));
    }
    return static_cast<std::int32_t>(number);
}

InputError MeshFile::error(const std::string& fault, std::string remedy) const {
    return InputError(in_bytes_
                          ? tr("%1, near byte %2: %3", path_, bytes_.size() - rest_.size(), fault)
                          : tr("%1, line %2: %3", path_, line_number_, fault),
                      std::move(remedy));
}

InputError MeshFile::unexpected(std::string_view word, const std::string& expected) const {
    if (word.empty()) return error(tr("expected %1, but the line ends.", expected));
    constexpr std::size_t longest_quote = 40;
    std::string quote(word.substr(0, longest_quote));
    std::ranges::replace_if(
        quote, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
    return error(tr("expected %1, not '%2'.", expected, quote),
                 word.find(',') == std::string_view::npos
                     ? ""
                     : tr("Numbers have a decimal point, and blanks between them."));
}

InputError MeshFile::ended_early() const {
    return error(tr("the file ends too soon."),
                 tr("It may have been cut short; copy or export it again."));
}

}  // namespace edgewise
