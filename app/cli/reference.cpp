#include "app/cli/reference.h"

#include <algorithm>

#include "app/cli/parameter_flags.h"
#include "core/base/build_info.h"

namespace edgewise::cli {
namespace {

struct Section {
    std::string title;
    std::string text;
    /// A flag or an argument, and what it means.
    std::vector<std::pair<std::string, std::string>> terms = {};
};

struct Chapter {
    std::string title;
    std::string text;
    std::vector<Section> sections = {};
};

std::string term_of(const CLI::Option& option) {
    if (option.get_positional())
        return option.get_name() + (option.get_items_expected_max() > 1 ? "..." : "");
    std::vector<std::string> names;
    for (const auto& name : option.get_lnames()) names.push_back("--" + name);
    return option.get_items_expected_max() == 0 ? join(names)
                                                : join(names) + " " + option.get_type_name();
}

const Parameter* setting_of(const CLI::Option& option) {
    if (option.get_lnames().empty()) return nullptr;
    const auto* entry = find_parameter(option.get_lnames().front());
    return entry != nullptr && entry->group == option.get_group() ? entry : nullptr;
}

bool is_shared(const CLI::Option& option) {
    return is_one_of(option.get_name(), {"--help", "--workspace", "--json"});
}

void add_sections(const CLI::App& command, const std::string& words,
                  std::vector<Section>& sections) {
    const auto children = visible_commands(command);
    for (const auto* child : children)
        add_sections(*child, words + " " + child->get_name(), sections);
    if (!children.empty()) return;

    Section section{words, command.get_description()};
    std::vector<std::string> settings;
    for (const auto* option : command.get_options()) {
        if (setting_of(*option) != nullptr) {
            settings.push_back("--" + option->get_lnames().front());
        } else if (!is_shared(*option) && !option->get_group().empty()) {
            const auto usual = option->get_default_str();
            section.terms.emplace_back(
                term_of(*option),
                option->get_description() + (usual.empty() ? "" : " Default: " + usual + "."));
        }
    }
    if (settings.size() >= parameters().size()) {
        section.text += " It takes every setting.";
    } else if (!settings.empty()) {
        section.text += " It takes the settings " + join(settings) + ".";
    }
    sections.push_back(std::move(section));
}

std::string meaning_of(const Parameter& entry) {
    auto text = entry.help;
    if (entry.is_numeric()) {
        const auto [lowest, highest] = entry.range;
        text += highest >= Parameter::Range().highest
                    ? " At least " + to_text(lowest) + "."
                    : " From " + to_text(lowest) + " to " + to_text(highest) + ".";
    }
    if (const auto usual = entry.text(Config()); !usual.empty()) text += " Default: " + usual + ".";
    return entry.may_change_on_resume ? text + " A resume may change it." : text;
}

std::vector<Chapter> chapters_of(const CLI::App& app) {
    Chapter commands{"Commands",
                     "Each takes --help, and all but reference take --workspace DIR and --json."};
    add_sections(app, app.get_name(), commands.sections);

    Chapter settings{
        "Settings",
        "A setting's key in a TOML file is its flag without the leading dashes. A switch is turned "
        "off with --no- in front of its name. The defaults are those of the preset "
        "small-graph, before it suits them to the model and the data."};
    for (const auto& entry : parameters()) {
        if (settings.sections.empty() || settings.sections.back().title != entry.group)
            settings.sections.push_back({entry.group, {}});
        std::vector<std::string> names{entry.flag()};
        for (const auto& alias : entry.aliases) names.push_back("--" + alias);
        settings.sections.back().terms.emplace_back(
            entry.is_switch() ? join(names) : join(names) + " " + value_name(entry),
            meaning_of(entry));
    }
    return {commands, settings};
}

std::string with_backslash_before(std::string_view letters, std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letters.find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string uppercase(std::string text) {
    for (char& letter : text) letter = char(std::toupper(static_cast<unsigned char>(letter)));
    return text;
}

/// Escapes a line, since roff reads one that starts with a dot or a quote as a command.
std::string roff_line(std::string_view text) {
    return "\\&" + with_backslash_before("\\-", text) + "\n";
}

}  // namespace

std::vector<const CLI::App*> visible_commands(const CLI::App& parent) {
    return parent.get_subcommands(
        [](const CLI::App* command) { return !command->get_group().empty(); });
}

std::string settings_as_python() {
    // In the order of Parameter::Member.
    constexpr std::array types{"bool", "int", "float", "str", "Sequence[int]"};
    std::string source = R"("""Written by `edgewise reference --python`."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class Settings(TypedDict, total=False):
    """The keywords of `train` and `search`. `edgewise train --help` describes each."""

)";
    for (const auto& entry : parameters()) {
        if (is_one_of(entry.key, {"dataset", "model", "arg"})) continue;
        source += "    " + entry.key + ": " + types.at(entry.member.index()) +
                  (entry.may_be_automatic ? " | Literal[\"auto\"]\n" : "\n");
    }
    return source;
}

std::string reference_as_markdown(const CLI::App& app) {
    const auto prose = [](std::string_view text) { return with_backslash_before("\\|<*", text); };
    std::string page =
        "# Reference\n\n`edgewise reference` prints this page. [Command line](cli.md) has the JSON "
        "keys and exit statuses.\n";
    for (const auto& chapter : chapters_of(app)) {
        page += "\n## " + chapter.title + "\n\n" + prose(chapter.text) + "\n";
        for (const auto& [title, text, terms] : chapter.sections) {
            page += "\n### " + title + "\n";
            if (!text.empty()) page += "\n" + prose(text) + "\n";
            if (!terms.empty()) page += "\n| | |\n|---|---|\n";
            for (const auto& [term, meaning] : terms)
                page += "| `" + with_backslash_before("|", term) + "` | " +
                        join(split(prose(meaning), '\n'), "<br>") + " |\n";
        }
    }
    return page;
}

std::string reference_as_man_page(const CLI::App& app) {
    auto page = R"(.TH EDGEWISE 1 "" "Edgewise )" + build_info().version + R"("
.ad l
.SH NAME
edgewise \- train graph neural networks, and find the fastest way to do it
.SH SYNOPSIS
.B edgewise
[\fICOMMAND\fR] [\fIOPTION\fR]...
.SH DESCRIPTION
With no command, it opens the workbench. Results go to standard output, and all else to standard
error. The manual is installed in share/doc/edgewise.
)";
    for (const auto& chapter : chapters_of(app)) {
        page += ".SH " + uppercase(chapter.title) + "\n" + roff_line(chapter.text);
        for (const auto& [title, text, terms] : chapter.sections) {
            page += ".SS " + title + "\n" + (text.empty() ? "" : roff_line(text));
            for (const auto& [term, meaning] : terms)
                page += ".TP\n.B " + roff_line(term) + roff_line(meaning);
        }
    }
    return page + R"(.SH EXIT STATUS
0 on success, 1 if the work failed, 2 for bad usage or input, and 130 if it was interrupted.
)";
}

}  // namespace edgewise::cli
