#include "core/data/formats/text_reader.h"

#include <algorithm>

#include "core/data/formats/limits.h"

namespace edgewise {
namespace {

constexpr std::size_t largest_block_bytes = std::size_t{1} << 20U;

/// Python's csv module on Windows ends lines with CR CR LF, and old Macs with CR.
void unify_line_ends(std::string& text, std::size_t from) {
    auto kept = text.find('\r', from);
    if (kept == std::string::npos) return;
    for (auto at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n' && (text[at + 1] != '\r' || text[at + 2] != '\n')) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

void refuse_lfs_pointer_or_web_page(const InputFile& file, std::string_view start) {
    if (start.starts_with("version https://git-lfs")) {
        throw InputError(tr("%1 is only a Git LFS pointer.", file.path()),
                         tr("Fetch the file itself with 'git lfs pull'."));
    }
    const auto opening = lowercase(trimmed(start));
    if (opening.starts_with("<!doctype html") || opening.starts_with("<html")) {
        throw InputError(tr("%1 is a web page.", file.path()),
                         tr("Download the file itself, not the page that shows it."));
    }
}

}  // namespace

InputError error_in_line(const InputFile& file, std::int64_t line, const std::string& fault,
                         std::string remedy) {
    return InputError(tr("%1, line %2: %3", file.path(), line, fault), std::move(remedy));
}

TextReader::TextReader(InputFile file, Progress progress, Blocks blocks)
    : file_(std::move(file)),
      progress_(std::move(progress)),
      blocks_(blocks),
      stream_(file_.open()),
      undecoded_(64, '\0') {
    undecoded_.resize(stream_->read(undecoded_.data(), undecoded_.size()));
    if (!wide_decoder_.emplace(undecoded_).is_wide()) wide_decoder_.reset();
    refuse_lfs_pointer_or_web_page(file_, recode_to_utf8(undecoded_));
}

void TextReader::append_block() {
    progress_.update(tr("Reading %1", file_.name()), stream_->fraction_read());
    const bool wide = wide_decoder_.has_value();
    if (!wide) text_ += std::exchange(undecoded_, {});
    auto& bytes = wide ? undecoded_ : text_;
    const auto before = bytes.size();
    bytes.resize(before + block_bytes_);
    const auto got = stream_->read(&bytes[before], block_bytes_);
    bytes.resize(before + got);
    at_end_ = got < block_bytes_;
    // Blocks start small, since many readers want only the start of the file.
    block_bytes_ = std::min(2 * block_bytes_, largest_block_bytes);
    if (wide) text_ += wide_decoder_->decode(std::exchange(undecoded_, {}), at_end_);
    if (std::exchange(is_first_block_, false) && text_.starts_with(byte_order_mark))
        text_.erase(0, byte_order_mark.size());
}

/// The offset just after the last possible block boundary, or zero if there is none after `from`.
std::size_t TextReader::end_of_block(std::size_t from) const {
    auto added = std::string_view(text_).substr(from);
    // Hold back a trailing CR, since it may be the start of a CR LF.
    added = added.substr(0, added.find_last_not_of('\r') + 1);
    auto last = added.find_last_of("\r\n");
    if (last == std::string_view::npos && blocks_ == Blocks::EndAnywhere)
        last = added.find_last_of(",:[]{} ");
    return last == std::string_view::npos ? 0 : from + last + 1;
}

bool TextReader::read_more() {
    if (at_end_) return false;
    text_.erase(0, std::exchange(taken_, 0));
    const auto start = text_.size();
    text_ += unfinished_;
    for (std::size_t end = 0; end == 0;) {
        const auto before = text_.size();
        if (before - start > limits::line_bytes) {
            throw error_in_line(file_, line_at(start),
                                tr("this line is longer than the limit of %1.",
                                   readable_bytes(limits::line_bytes)));
        }
        append_block();
        if (const auto zero = text_.find('\0', before); zero != std::string::npos) {
            throw error_in_line(
                file_, line_at(zero), tr("this is not text."),
                tr("The file is damaged, or of another format. Save a table as CSV."));
        }
        end = at_end_ ? text_.size() + 1 : end_of_block(before);
        if (at_end_ || end == 0) continue;
        unfinished_.assign(text_, end);
        text_.resize(end);
    }
    clean(start);
    return text_.size() > start;
}

void TextReader::clean(std::size_t from) {
    if (at_end_ && text_.size() > from) {
        if (text_.back() == '\x1A') text_.pop_back();  // DOS's end-of-file mark
        if (text_.size() > from && text_.back() != '\n') text_ += '\n';
    }
    unify_line_ends(text_, from);
    if (!wide_decoder_) decode_narrow_text(from);
}

/// A file may be plain ASCII for millions of lines, so the encoding is detected block by block.
void TextReader::decode_narrow_text(std::size_t from) {
    constexpr std::size_t sample_bytes = 1 << 16;
    auto bytes = std::string_view(text_).substr(from);
    if (is_ascii(bytes)) return;
    bytes.remove_prefix(std::ranges::find_if(bytes, [](unsigned char byte) { return byte > 127; }) -
                        bytes.begin());
    const auto decoded =
        TextDecoder(bytes.substr(0, sample_bytes), TextDecoder::Width::Narrow).decode(bytes);
    const bool had_replacements = bytes.find(replacement_character) != std::string_view::npos;
    from = text_.size() - bytes.size();
    text_.erase(from).append(decoded);
    if (const auto at = text_.find(replacement_character, from);
        !had_replacements && at != std::string::npos) {
        throw error_in_line(file_, line_at(at),
                            tr("this line is not UTF-8, though the lines around it are."),
                            tr("Save the whole file in one encoding."));
    }
}

std::int64_t TextReader::line_at(std::size_t offset) const {
    const auto before = std::string_view(text_).substr(0, offset).substr(taken_);
    return lines_taken_ + std::ranges::count(before, '\n') + 1;
}

std::optional<std::string_view> TextReader::next_line() {
    if (unread().empty() && !read_more()) return std::nullopt;
    const auto line = unread().substr(0, unread().find('\n'));
    take(line.size() + 1, 1);
    return line;
}

std::string_view take_word(std::string_view& line) {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
    line.remove_prefix(std::ranges::find_if_not(line, is_blank) - line.begin());
    const auto word = line.substr(0, std::ranges::find_if(line, is_blank) - line.begin());
    line.remove_prefix(word.size());
    return word;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    const auto points = code_points(text.substr(0, 4 * longest + 4));
    std::string shown;
    for (const char32_t point : points.substr(0, longest))
        append_utf8(shown, point < ' ' ? ' ' : point);
    return points.size() > longest ? shown + "…" : shown;
}

std::string heading_list(std::vector<std::string> headings, std::size_t most) {
    const auto count = headings.size();
    headings.resize(std::min(count, most));
    for (auto& heading : headings) heading = excerpt(heading);
    return count <= most ? join(headings) : tr("%1 and %2 more", join(headings), count - most);
}

}  // namespace edgewise
