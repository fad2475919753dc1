#include "editor/shell/language/language.h"

#include "core/base/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>

namespace waza::editor {
namespace {

constexpr QLatin1StringView translatorName("wazaTranslator");

QList<QTranslator*> installedTranslators() {
    return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName,
                                                                    Qt::FindDirectChildrenOnly);
}

/// Qt 6.11's file dialog has these, and its catalogue lacks them. Ours has them for it.
[[maybe_unused]] constexpr std::array wordsThatQtLacks{
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")};

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

std::string translateForCore(std::string_view english) {
    std::string source(english);
    // Qt's catalogue has the system's usual reasons for a failed read or write.
    for (const char* context : {"Core", "QIODevice"}) {
        std::string text = QCoreApplication::translate(context, source.c_str()).toStdString();
        if (text != source) {
            return text;
        }
    }
    return source;
}

} // namespace

Language languageFor(const QStringList& locales) {
    for (const QString& name : locales) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese || language == QLocale::English) {
            return language == QLocale::Chinese ? Language::Chinese : Language::English;
        }
    }
    return Language::English;
}

Language languageOf(const QString& setting) {
    return languageFor(setting.isEmpty() ? QLocale::system().uiLanguages() : QStringList(setting));
}

void applyLanguage(Language language) {
    const bool isChinese = language == Language::Chinese;
    qDeleteAll(installedTranslators());
    if (isChinese) {
        installCatalogue(QStringLiteral("qtbase_zh_CN"),
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(QStringLiteral("waza_zh_CN"), QStringLiteral(":/translations"));
    }
    setTranslator(isChinese ? translateForCore : nullptr);
    // The locale words the dates, and picks a font's Chinese forms over its Japanese ones.
    const bool suitsSystem = (QLocale::system().language() == QLocale::Chinese) == isChinese;
    QLocale::setDefault(suitsSystem ? QLocale::system()
                                    : QLocale(isChinese ? QLocale::Chinese : QLocale::English));
}

Language currentLanguage() {
    return installedTranslators().isEmpty() ? Language::English : Language::Chinese;
}

} // namespace waza::editor
