#include "editor/inspector/labels.h"

#include "editor/common/theme.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QLabel>

#include <map>

namespace waza::editor {
namespace {

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

QString tableText(std::string_view text) {
    return QCoreApplication::translate("Fields", std::string(text).c_str());
}

QString choiceLabel(std::string_view choice) {
    return capitalized(tableText(choice).replace(u'_', u' '));
}

QString typeLabel(const Type& type) {
    std::string words;
    for (const char letter : type.name) {
        if (!words.empty() && letter >= 'A' && letter <= 'Z') {
            words += ' ';
        }
        words += letter;
    }
    return tableText(words);
}

QString referentLabel(Referent referent) {
    static const std::map<Referent, const char*> words{
        {Referent::State, QT_TRANSLATE_NOOP("Fields", "state")},
        {Referent::Skill, QT_TRANSLATE_NOOP("Fields", "skill")},
        {Referent::Status, QT_TRANSLATE_NOOP("Fields", "status")},
        {Referent::Character, QT_TRANSLATE_NOOP("Fields", "character")},
        {Referent::Scenario, QT_TRANSLATE_NOOP("Fields", "scenario")},
        {Referent::Unit, QT_TRANSLATE_NOOP("Fields", "unit")},
        {Referent::Variable, QT_TRANSLATE_NOOP("Fields", "variable")},
        {Referent::Sheet, QT_TRANSLATE_NOOP("Fields", "sheet")},
        {Referent::Sprite, QT_TRANSLATE_NOOP("Fields", "sprite")},
        {Referent::Sound, QT_TRANSLATE_NOOP("Fields", "sound")},
        {Referent::HitPreset, QT_TRANSLATE_NOOP("Fields", "hit preset")},
        {Referent::Effect, QT_TRANSLATE_NOOP("Fields", "effect")}};
    const auto found = words.find(referent);
    return found == words.end() ? QString() : tableText(found->second);
}

QString fieldHelp(const Field& field) {
    QString label = tableText(field.label);
    if (!field.unit.empty()) {
        label += QStringLiteral(" (%1)").arg(tableText(field.unit));
    }
    QString help = QStringLiteral("%1: %2").arg(label, tableText(field.help).remove(u'`'));
    // The limits that only keep a number sane are not worth reading.
    constexpr int largestWorthShowing = 1000;
    if (field.least && field.most && *field.most <= largestWorthShowing) {
        help +=
            u' ' + QCoreApplication::translate("Fields", "From %1 to %2.")
                       .arg(fromUtf8(field.least->toString()), fromUtf8(field.most->toString()));
    }
    return help;
}

QColor severityColor(Severity severity) {
    return severity == Severity::Error ? colors().error : colors().warning;
}

void showNote(QLabel& note, const std::optional<Diagnostic>& problem) {
    note.setVisible(problem.has_value());
    if (problem) {
        QPalette tinted;
        tinted.setColor(QPalette::WindowText, severityColor(problem->severity));
        note.setPalette(tinted);
        const QString text = fromUtf8(problem->message());
        // A name from the data keeps its case.
        note.setText(problem->pattern.starts_with('{') ? text : capitalized(text));
    }
}

} // namespace waza::editor
