#include <QCoreApplication>
#include <QRegularExpression>

#include "core/experiment/settings/parameter.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// Empty for a flag that the window has no control for.
QString control_for(const std::string& flag) {
    constexpr const char* context = "Flags";
    constexpr const char* role = QT_TRANSLATE_NOOP("Flags", "the column's role");
    constexpr const char* kind = QT_TRANSLATE_NOOP("Flags", "This table holds");
    constexpr const char* header = QT_TRANSLATE_NOOP("Flags", "The first row is a header");
    static const std::map<std::string, const char*> others{
        {"column", role},
        {"label", QT_TRANSLATE_NOOP("Flags", "Predict")},
        {"labels", kind},
        {"id", QT_TRANSLATE_NOOP("Flags", "the role ID")},
        {"ignore", QT_TRANSLATE_NOOP("Flags", "the role Ignored")},
        {"split-by", role},
        {"table", kind},
        {"edges", kind},
        {"nodes", kind},
        {"header", header},
        {"no-header", header},
        {"directed", QT_TRANSLATE_NOOP("Flags", "Edges: directed")},
        {"undirected", QT_TRANSLATE_NOOP("Flags", "Edges: undirected")},
        {"unlabelled", QT_TRANSLATE_NOOP("Flags", "Unlabelled")},
        {"decimal", QT_TRANSLATE_NOOP("Flags", "Decimal mark")},
        {"format", QT_TRANSLATE_NOOP("Flags", "Format")},
        {"ids", QT_TRANSLATE_NOOP("Flags", "IDs")},
        {"folds", QT_TRANSLATE_NOOP("Flags", "Folds")},
        {"where", QT_TRANSLATE_NOOP("Flags", "Rows")},
        {"split-shares", QT_TRANSLATE_NOOP("Flags", "Split")},
        {"name", QT_TRANSLATE_NOOP("Flags", "Name")},
        {"budget", QT_TRANSLATE_NOOP("Flags", "Budget")},
        {"vary", QT_TRANSLATE_NOOP("Flags", "Ranges")},
        {"workspace", QT_TRANSLATE_NOOP("Flags", "File › Open a workspace")}};
    if (const auto found = others.find(flag); found != others.end())
        return QCoreApplication::translate(context, found->second);
    const auto* entry = find_parameter(flag);
    if (entry == nullptr && flag.starts_with("no-")) entry = find_parameter(flag.substr(3));
    return entry != nullptr ? qt(entry->label) : QString();
}

/// Whether a word after a flag is its value, rather than the rest of the sentence.
bool is_value_of(const std::string& flag, const QString& word) {
    const auto* entry = find_parameter(flag);
    return word.front().isDigit() || word.contains('=') ||
           (entry != nullptr && std::ranges::count(entry->choices, word.toStdString()) > 0);
}

}  // namespace

QString message_text(const std::string& message) {
    // Text in quotes is the user's own, or a whole command, and stays as it is.
    static const QRegularExpression flag_or_quote(
        R"((?<!\w)'[^']*'|(?<![\w/-])([Aa]dd )?--([a-z][a-z-]*)(?: (\S*[^\s.,;]))?)");
    const auto text = qt(message);
    QString result;
    qsizetype done = 0;
    for (auto match = flag_or_quote.match(text); match.hasMatch();
         match = flag_or_quote.match(text, done)) {
        const auto flag = match.captured(2).toStdString();
        const auto control = flag.empty() ? QString() : control_for(flag);
        const bool has_value =
            !control.isEmpty() && match.hasCaptured(3) && is_value_of(flag, match.captured(3));
        const auto end = flag.empty() || has_value ? match.capturedEnd() : match.capturedEnd(2);
        result += text.mid(done, (control.isEmpty() ? end : match.capturedStart()) - done);
        done = end;
        if (control.isEmpty()) continue;
        if (match.hasCaptured(1)) result += match.captured(1).front().isUpper() ? "Set " : "set ";
        result += "“" + control + "”";
        if (has_value) result += " = " + match.captured(3);
        if (!has_value && flag.starts_with("no-"))
            result += " = " + QCoreApplication::translate("Flags", "off");
    }
    return result + text.mid(done);
}

}  // namespace edgewise::ui
