#include "core/runs/analysis/run_filter.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/settings/parameter.h"

namespace edgewise {
namespace {

using RunTest = std::function<bool(const RunRecord&)>;
using ValueTest = std::function<bool(const std::string& value, const RunRecord& run)>;
using Texts = std::vector<std::string>;

constexpr std::string_view relation_letters = "=!<>";

/// Blanks separate terms, except within double quotes or around a relation.
Texts split_terms(std::string_view text) {
    Texts terms{""};
    const auto is_relation = [](char letter) {
        return relation_letters.find(letter) != std::string::npos;
    };
    bool is_quoted = false;
    bool follows_blank = false;
    for (const char letter : text) {
        if (!is_quoted && (letter == ' ' || letter == '\t')) {
            follows_blank = true;
            continue;
        }
        const auto& term = terms.back();
        if (std::exchange(follows_blank, false) && !term.empty() && !is_relation(letter) &&
            !is_relation(term.back()) && term.back() != ',')
            terms.emplace_back();
        if (letter == '"') {
            is_quoted = !is_quoted;
        } else {
            terms.back() += letter;
        }
    }
    std::erase(terms, "");
    return terms;
}

RunTest word_test(const std::string& word) {
    return [wanted = lowercase(word)](const RunRecord& run) {
        const auto all =
            join(Texts{run.name, run.config.dataset, run.config.sampler, state_name(run.state),
                       join(run.annotations.tags, "\n"), run.annotations.notes},
                 "\n");
        return lowercase(all).find(wanted) != std::string::npos;
    };
}

/// Rounded as the table of runs shows it.
std::optional<double> as_shown(std::optional<double> score, const MetricEntry& metric) {
    if (!score) return std::nullopt;
    const double factor = metric.scale() * std::pow(10, metric.decimals(*score));
    return std::round(*score * factor) / factor;
}

/// Returns a function that reads a key's values from a run: none for a missing score, or several
/// for tags.
std::function<Texts(const RunRecord&)> field_named(const std::string& key) {
    const auto number = [](auto read) {
        return [read](const RunRecord& run) {
            const std::optional<double> value = read(run);
            return value ? Texts{to_text(*value)} : Texts();
        };
    };
    if (is_one_of(key, {"val", "valid"}))
        return number([](auto& run) { return as_shown(run.best.valid, run.metric()); });
    if (key == "test")
        return number([](auto& run) { return as_shown(run.best.test, run.metric()); });
    if (key == "loss") return number([](auto& run) { return run.loss; });
    if (key == "time") return number([](auto& run) { return run.seconds; });
    if (key == "memory") return number([](auto& run) { return double(run.peak_memory_bytes); });
    if (key == "id") return number([](auto& run) { return double(run.id); });
    if (is_one_of(key, {"name", "run"})) return [](auto& run) { return Texts{run.name}; };
    if (key == "state") return [](auto& run) { return Texts{state_name(run.state)}; };
    if (is_one_of(key, {"tag", "tags"})) return [](auto& run) { return run.annotations.tags; };
    if (const auto* entry = find_parameter(key))
        return [entry](auto& run) {
            return entry->matters_in(run.config) ? Texts{entry->text(run.config)} : Texts();
        };
    throw InputError(
        tr("Runs have no '%1' to filter by.", key),
        tr("Use a setting's key, or val, test, loss, time, memory, state, tag, name or id."));
}

/// Such as "0.7", "70%" or "2GiB".
std::optional<double> parse_amount(std::string_view text) {
    if (const auto percent =
            text.ends_with('%') ? parse_real(text.substr(0, text.size() - 1)) : std::nullopt)
        return *percent / 100;
    const auto bytes = parse_bytes(text);
    return bytes ? std::optional(double(*bytes)) : parse_real(text);
}

std::optional<double> parse_quantity(const std::string& key, std::string_view text,
                                     const RunRecord& run) {
    const auto amount = parse_amount(text);
    if (!amount || !is_one_of(key, {"val", "valid", "test"})) return amount;
    // The table shows fractions in per cent, so a number above 1 must be a percentage.
    const auto& metric = run.metric();
    return as_shown(*amount > 1 ? *amount / metric.scale() : *amount, metric);
}

/// Returns the word in its canonical spelling. A value that the key cannot have is an error.
std::string checked_word(const std::string& key, const std::string& word) {
    const auto* entry = find_parameter(key);
    if (entry != nullptr && (entry->is_switch() || !entry->choices.empty())) {
        Settings checked;
        add_setting(checked, key, word);
        return checked.at(entry->key);
    }
    std::vector<std::string> states;
    for (int state = 0; state <= int(RunState::Stalled); ++state)
        states.push_back(state_name(RunState(state)));
    if (key != "state" || std::ranges::count(states, word) > 0) return word;
    throw InputError(tr("%1 must be %2, not '%3'.", key, tr("one of %1", join(states)), word));
}

ValueTest equality_test(const std::string& key, const std::string& value) {
    const auto* entry = find_parameter(key);
    Texts wanted;
    if (entry != nullptr && entry->key == "neighbors") {
        Settings checked;
        add_setting(checked, key, value);
        wanted = {checked.at(entry->key)};
    } else {
        wanted = {lowercase(value)};
        for (const auto item : split(value, ','))
            wanted.push_back(checked_word(key, lowercase(item)));
    }
    return [wanted, key](const std::string& text, const RunRecord& run) {
        return std::ranges::any_of(wanted, [&, number = parse_real(text)](const auto& item) {
            return item == lowercase(text) || (number && number == parse_quantity(key, item, run));
        });
    };
}

ValueTest order_test(const std::string& key, std::string_view relation, const std::string& value) {
    if (!parse_amount(value))
        throw InputError(tr("'%1' compares numbers, and '%2' is not a number.", relation, value));
    return [key, value, below = relation[0] == '<', or_equal = relation.size() == 2](
               const std::string& text, const RunRecord& run) {
        const auto number = parse_real(text);
        const auto bound = parse_quantity(key, value, run);
        return number && (number == bound ? or_equal : (number < bound) == below);
    };
}

RunTest term_test(const std::string& term) {
    const auto begin = term.find_first_of(relation_letters);
    if (begin == std::string::npos) return word_test(term);
    const auto end = std::min(term.find_first_not_of(relation_letters, begin), term.size());
    const auto key = lowercase(term.substr(0, begin));
    const auto relation = term.substr(begin, end - begin);
    const auto value = term.substr(end);
    if (key.empty() || value.empty() ||
        !is_one_of(relation, {"=", "==", "!=", "<", "<=", ">", ">="})) {
        throw InputError(tr("The filter does not understand '%1'.", term),
                         tr("Write terms such as sampler=neighbor or val>0.7."));
    }
    const auto field = field_named(key);
    const bool is_order = relation[0] == '<' || relation[0] == '>';
    const auto holds = is_order ? order_test(key, relation, value) : equality_test(key, value);
    return [=, negated = relation == "!="](const RunRecord& run) {
        return std::ranges::any_of(field(run),
                                   [&](const auto& text) { return holds(text, run); }) != negated;
    };
}

}  // namespace

RunFilter::RunFilter(std::string_view text) {
    for (const auto& term : split_terms(text)) terms_.push_back(term_test(term));
}

bool RunFilter::matches(const RunRecord& run) const {
    return std::ranges::all_of(terms_, [&](const auto& test) { return test(run); });
}

}  // namespace edgewise
