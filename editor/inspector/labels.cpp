#include "editor/inspector/labels.h"

#include "core/model/tracks/custom.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QLabel>

#include <algorithm>
#include <map>

namespace waza::editor {
namespace {

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

QString choiceLabel(std::string_view choice) {
    if (choice == model::CustomClip::tag) {
        return tableText(translatable("Custom type"));
    }
    if (choice == "3d") {
        return QStringLiteral("3D");
    }
    // The cases of a shape are the keys of fields, which are translated by their labels.
    const QString label = capitalized(tableText(choice).replace(u'_', u' '));
    return tableText(label.toStdString());
}

QString typeLabel(const Type& type) {
    std::string words;
    for (const char letter : translated(type.name)) {
        if (!words.empty() && words.back() >= 'a' && words.back() <= 'z' && letter >= 'A' &&
            letter <= 'Z') {
            words += ' ';
        }
        words += letter;
    }
    return fromUtf8(words);
}

QString onTwoLines(const QString& label, const QFontMetrics& metrics, int width) {
    // An italic letter leans past its advance.
    const int room = width - 2;
    const auto fits = [&](const QString& line) { return metrics.horizontalAdvance(line) <= room; };
    if (fits(label)) {
        return label;
    }
    qsizetype most = 0;
    while (fits(label.left(most + 1))) {
        ++most;
    }
    most -= most > 0 && label[most].isLowSurrogate() ? 1 : 0;
    // Between words where the rest then fits. Chinese has no spaces, and a name may have none.
    const qsizetype word =
        std::max(label.left(most + 1).lastIndexOf(u' '), label.left(most).lastIndexOf(u'_')) + 1;
    const qsizetype split = fits(label.mid(word)) ? word : most;
    return label.left(split).trimmed() + u'\n' +
           metrics.elidedText(label.mid(split).trimmed(), Qt::ElideRight, room);
}

QString referentLabel(Referent referent) {
    static const std::map<Referent, const char*> words{
        {Referent::State, translatable("state")},
        {Referent::Skill, translatable("skill")},
        {Referent::Status, translatable("status")},
        {Referent::Character, translatable("character")},
        {Referent::Scenario, translatable("scenario")},
        {Referent::Unit, translatable("unit")},
        {Referent::Variable, translatable("variable")},
        {Referent::Sheet, translatable("sheet")},
        {Referent::Sprite, translatable("sprite")},
        {Referent::Sound, translatable("sound")},
        {Referent::HitPreset, translatable("hit preset")},
        {Referent::Layer, translatable("layer")},
        {Referent::TrackType, translatable("track type")},
        {Referent::Model, translatable("model")},
        {Referent::Effect, translatable("effect")}};
    const auto found = words.find(referent);
    return found == words.end() ? QString() : tableText(found->second);
}

QString fieldHelp(const Field& field) {
    QString label = tableText(field.label);
    if (!field.unit.empty()) {
        label += QStringLiteral(" (%1)").arg(tableText(field.unit));
    }
    QString help = QCoreApplication::translate("Fields", "%1: %2")
                       .arg(label, tableText(field.help).remove(u'`'));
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
