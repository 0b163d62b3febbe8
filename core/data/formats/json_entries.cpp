#include "core/data/formats/json_entries.h"

#include <algorithm>
#include <istream>

#include "core/base/json.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/table.h"
#include "core/data/formats/text_encoding.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

/// Python writes a missing number as NaN, which is not valid JSON. This replaces it with "".
class NanBlanker {
public:
    void blank(std::span<char> text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (std::exchange(escaped_, false)) continue;
            escaped_ = in_string_ && text[at] == '\\';
            if (text[at] == '"') in_string_ = !in_string_;
            if (in_string_ || text[at] != 'N' ||
                !std::string_view(&text[at], text.size() - at).starts_with("NaN"))
                continue;
            std::ranges::copy(std::string_view("\"\" "), &text[at]);
            at += 2;
        }
    }

private:
    bool in_string_ = false;
    bool escaped_ = false;
};

std::string without_nans(std::string_view text) {
    std::string blanked(text);
    NanBlanker().blank(blanked);
    return blanked;
}

/// Feeds the parser and limits an entry's size, since the parser buffers strings of any length.
class JsonSource final : public std::streambuf {
public:
    JsonSource(const InputFile& file, const Progress& progress)
        : path_(file.path()), text_(file, progress, TextReader::Blocks::EndAnywhere) {}

    void finish_entry() { entry_bytes_ = 0; }

protected:
    int_type underflow() override {
        if (entry_bytes_ > limits::line_bytes) {
            throw InputError(tr("%1 has an entry that is longer than the limit of %2.", path_,
                                readable_bytes(limits::line_bytes)));
        }
        text_.take(text_.unread().size(), 0);
        if (!text_.read_more()) return traits_type::eof();
        block_ = text_.unread();
        nans_.blank(block_);
        setg(block_.data(), block_.data(), block_.data() + block_.size());
        entry_bytes_ += block_.size();
        return traits_type::to_int_type(block_[0]);
    }

private:
    std::filesystem::path path_;
    TextReader text_;
    std::string block_;
    NanBlanker nans_;
    std::size_t entry_bytes_ = 0;
};

/// Receives the parser's events, and flattens the values at one depth into entries.
class EntryCollector {
public:
    struct Options {
        std::filesystem::path path;
        /// How many containers enclose an entry.
        std::size_t depth = 1;
        /// If set, only the values under this top-level key are collected.
        std::optional<std::string> section;
        std::function<void(const JsonEntry&)> visit;
        /// Called between entries. Returning false stops the parser.
        std::function<bool()> between_entries;
    };
    explicit EntryCollector(Options options) : options_(std::move(options)) {}

    std::vector<std::string> outer_keys;
    JsonEntry entry;

    bool null() { return add(""); }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(to_text(value)); }
    bool number_unsigned(std::uint64_t value) { return add(to_text(value)); }
    bool number_float(double /*value*/, const std::string& text) {
        // The parser has put in the decimal mark of the C locale, whichever that is.
        auto spelling = text;
        std::ranges::replace(spelling, ',', '.');
        return add(spelling);
    }
    bool string(std::string& text) {
        std::erase(text, list_mark);
        compose(text);
        return add(trimmed(text));
    }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(false); }
    bool start_array(std::size_t /*size*/) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        compose(name);
        levels_.back().key = trimmed(name);
        if (levels_.size() == 1 && options_.section) outer_keys.push_back(levels_.back().key);
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const Json::exception& error) {
        std::string reason = error.what();
        reason.erase(0, reason.find("] ") + 2);
        if (const auto at = reason.find(token); !token.empty() && at != std::string::npos)
            reason.replace(at, token.size(), excerpt(token));
        if (options_.depth > 0)
            throw InputError(tr("%1 is not valid JSON: %2.", options_.path, reason));
        throw fault(tr("this is not valid JSON: %1.", reason));
    }

private:
    struct Level {
        bool is_array = false;
        std::string key;
    };

    bool is_wanted() const {
        return levels_.size() >= options_.depth &&
               (!options_.section || levels_.front().key == *options_.section);
    }
    bool is_in_list() const { return levels_.size() > options_.depth && levels_.back().is_array; }

    InputError fault(const std::string& what) const {
        return InputError(options_.depth == 0
                              ? tr("%1, line %2: %3", options_.path, entry.number + 1, what)
                              : tr("%1, entry %2: %3", options_.path, entry.number + 1, what));
    }

    void add_field(std::string_view cell) {
        std::string name;
        for (auto level = options_.depth; level < levels_.size(); ++level)
            name.append(name.empty() ? "" : ".").append(levels_[level].key);
        if (name.size() > limits::name_bytes || entry.fields.size() == limits::columns)
            throw fault(tr("it has too many keys, or one that is too long."));
        entry.fields.push_back({std::move(name), std::string(cell)});
    }

    bool add(std::string_view cell) {
        if (is_wanted() && is_in_list()) {
            auto& list = entry.fields.back().cell;
            if (list.size() > 1) list += list_mark;
            list += cell.empty() ? "NaN" : cell;
        } else if (is_wanted()) {
            add_field(cell);
        }
        return end_value();
    }

    bool open(bool is_array) {
        if (std::ssize(levels_) == limits::nesting)
            throw fault(tr("it is nested deeper than the limit of %1.", limits::nesting));
        if (is_wanted() && is_in_list())
            throw fault(tr("a list holds more than numbers or names."));
        if (is_wanted() && is_array) add_field({&list_mark, 1});
        levels_.push_back({is_array, {}});
        return true;
    }

    bool close() {
        levels_.pop_back();
        return end_value();
    }

    bool end_value() {
        if (is_wanted() && levels_.size() > options_.depth) return true;
        if (is_wanted()) {
            const bool keyed = !levels_.empty() && !levels_.back().is_array;
            entry.key = keyed ? std::optional(levels_.back().key) : std::nullopt;
            ++entry.number;
            options_.visit(entry);
            entry.fields.clear();
        }
        return options_.between_entries();
    }

    Options options_;
    std::vector<Level> levels_;
};

}  // namespace

bool is_json_lines(const InputFile& file) {
    if (is_one_of(file.extension(), {".jsonl", ".ndjson"})) return true;
    const auto start = recode_to_utf8(file.peek(std::size_t{1} << 18U));
    const auto text = trimmed(start);
    const auto end = text.find('\n');
    return end != std::string_view::npos && Json::accept(without_nans(text.substr(0, end)));
}

std::vector<std::string> first_json_keys(const InputFile& file, const Progress& progress) {
    if (is_json_lines(file)) return {};
    JsonSource source(file, progress);
    std::istream stream(&source);
    if (source.sgetc() == '[') return {};
    constexpr std::size_t enough = 16;
    const std::vector<std::string>* keys = nullptr;
    // No key equals `list_mark`, so this section name skips all the content.
    EntryCollector collector({file.path(), 2, std::string(1, list_mark), [](const JsonEntry&) {},
                              [&] {
                                  source.finish_entry();
                                  return keys->size() < enough;
                              }});
    keys = &collector.outer_keys;
    Json::sax_parse(stream, &collector);
    return *keys;
}

void for_each_json_entry(const InputFile& file, const std::string& section,
                         const std::function<void(const JsonEntry&)>& visit,
                         const Progress& progress) {
    if (is_json_lines(file)) {
        EntryCollector collector({file.path(), 0, {}, visit, [] { return true; }});
        TextReader text(file, progress);
        while (const auto line = text.next_line()) {
            collector.entry.number = text.lines_taken() - 1;
            if (!trimmed(*line).empty()) Json::sax_parse(without_nans(*line), &collector);
        }
        return;
    }
    JsonSource source(file, progress);
    std::istream stream(&source);
    EntryCollector collector({file.path(), section.empty() ? 1U : 2U,
                              section.empty() ? std::nullopt : std::optional(section), visit, [&] {
                                  source.finish_entry();
                                  return true;
                              }});
    Json::sax_parse(stream, &collector);
}

}  // namespace edgewise
