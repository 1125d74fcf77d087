#pragma once

#include <QString>

namespace huisu {

enum class Language { English, Chinese };

std::optional<Language> languageNamed(const QString& code);
QString codeOf(Language language);
Language systemLanguage();

/// Switches Huisu's and Qt's own texts. It needs the application object.
void setLanguage(Language language);

} // namespace huisu
