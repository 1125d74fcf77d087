#pragma once

#include <QCoreApplication>
#include <QString>

namespace huisu {

/// The translation context of all texts that belong to no Qt class.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(huisu::Tr)
};

enum class Language { English, Chinese };

std::optional<Language> languageNamed(const QString& code);
QString codeOf(Language language);
Language systemLanguage();

/// Switches Huisu's and Qt's own texts. It needs the application object.
void setLanguage(Language language);

} // namespace huisu
