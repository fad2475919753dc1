#pragma once

#include <QStringList>

#include <cstdint>

namespace waza::editor {

enum class Language : std::uint8_t { English, Chinese };

/// The first of these locale names, such as `zh_CN` or `en-GB`, that the editor speaks, or English.
Language languageFor(const QStringList& locales);
/// `setting` is a locale name, or empty for the system's language.
Language languageOf(const QString& setting);

/// For the editor's text, the core's and Qt's own. Widgets that exist already keep theirs.
void applyLanguage(Language language);
Language currentLanguage();

} // namespace waza::editor
