#include "core/data/tables/dates.h"

#include <date/date.h>

#include <algorithm>
#include <regex>
#include <span>
#include <sstream>

#include "core/base/text.h"
#include "core/data/formats/typed_column.h"

namespace edgewise {
namespace {

using Formats = std::initializer_list<const char*>;

/// Whether one of the formats parses the whole text, with a result that `fits` accepts.
template <typename Value>
bool read_with(std::string_view text, Formats formats, Value& value, const auto& fits) {
    thread_local auto stream = [] {
        std::istringstream plain;
        plain.imbue(std::locale::classic());
        return plain;
    }();
    return std::ranges::any_of(formats, [&](const char* format) {
        stream.clear();
        // The sentinel shows whether the whole text was consumed, even if the library looked ahead.
        stream.str(std::string(text) + '|');
        std::chrono::minutes zone{0};
        date::from_stream(stream, format, value, static_cast<std::string*>(nullptr), &zone);
        return !stream.fail() && stream.get() == '|' && fits(zone);
    });
}

std::optional<double> days_of(std::string_view text, Formats formats) {
    date::sys_days day;
    // Reject two-digit years here, so that "01/02/03" is not read as the year 1.
    const auto is_modern = [&](auto /*zone*/) {
        return date::year_month_day(day).year() >= date::year(1000);
    };
    if (!read_with(text, formats, day, is_modern)) return std::nullopt;
    return day.time_since_epoch().count();
}

CellDate parse_day(std::string_view text) {
    constexpr std::size_t year_and_month = 7;
    if (text.size() == year_and_month) {
        if (const auto month = days_of(std::string(text) + "-01", {"%Y-%m-%d"}))
            return {month, month};
    }
    const bool has_words = std::ranges::any_of(text, [](char letter) { return letter >= 'A'; });
    const auto certain = has_words
                             ? days_of(text, {"%d %b %Y", "%b %d, %Y", "%b %d %Y", "%d-%b-%Y",
                                              "%d-%b-%y", "%d %b %y", "%d/%b/%Y", "%d%b%Y",
                                              "%a, %d %b %Y", "%a %b %d %Y", "%a, %b %d, %Y"})
                             : days_of(text, {"%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y"});
    if (certain || has_words) return {certain, certain};
    // A shorter text with two dots is more likely a version, such as 1.2.10.
    constexpr std::size_t short_date = 8;
    if (const auto day = text.size() == short_date ? days_of(text, {"%d.%m.%y"}) : std::nullopt)
        return {day, day};
    return {days_of(text, {"%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"}),
            days_of(text, {"%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"})};
}

std::optional<double> parse_time(std::string_view text) {
    // The library overflows on long seconds, and on a minus sign without a zone's two digits.
    static const std::regex shape(
        R"(\d\d?:\d\d?(:\d\d?(\.\d*)?)? *([A-Za-z]*|[ +-]\d\d(:?\d\d)?))");
    if (!std::regex_match(text.begin(), text.end(), shape)) return std::nullopt;
    constexpr double minutes_a_day = 24 * 60;
    std::chrono::nanoseconds time{};
    double zone_minutes = 0;
    const auto keep_zone = [&](std::chrono::minutes zone) {
        zone_minutes = double(zone.count());
        // The library reads a duration, which may have any number of hours.
        return time <= std::chrono::days(1);
    };
    if (!read_with(text,
                   {"%H:%M:%S", "%H:%M", "%H:%M:%SZ", "%H:%MZ", "%H:%M:%S UTC", "%H:%M:%S GMT",
                    "%H:%M:%S %Ez", "%H:%M:%S %z", "%H:%M %Ez", "%I:%M:%S %p", "%I:%M %p"},
                   time, keep_zone))
        return std::nullopt;
    using Minutes = std::chrono::duration<double, std::ratio<60>>;
    return (Minutes(time).count() - zone_minutes) / minutes_a_day;
}

}  // namespace

CellDate parse_cell_date(std::string_view cell) {
    constexpr std::size_t longest_date = 64;
    constexpr std::string_view digits = "0123456789";
    if (cell.size() > longest_date || cell.find_first_of(digits) == std::string_view::npos)
        return {};
    const auto colon = cell.find(':');
    if (colon == std::string_view::npos) return parse_day(cell);
    if (colon == 0) return {};
    const auto time_start = cell.find_last_not_of(digits, colon - 1) + 1;
    const auto time = parse_time(cell.substr(time_start));
    if (!time || time_start == 0) return {time, time};
    auto date = parse_day(cell.substr(0, cell.find_last_not_of("T, ", time_start - 1) + 1));
    if (date.day_first) *date.day_first += *time;
    if (date.month_first) *date.month_first += *time;
    return date;
}

std::string date_text(std::int64_t milliseconds) {
    constexpr std::int64_t furthest = INT64_MAX / 2'000'000;
    const auto seconds =
        date::floor<std::chrono::seconds>(std::chrono::milliseconds(milliseconds)).count();
    return time_text(1'000'000 * std::clamp<std::int64_t>(seconds, -furthest, furthest));
}

}  // namespace edgewise
