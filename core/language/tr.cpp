#include "core/language/tr.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <mutex>

namespace huisu {

namespace {

Language installedLanguage = Language::English;

/// Lets the window and its workers take turns. In a recent Qt, a translator that is busy on one thread gives
/// another nothing, and that text would stay in English.
class SharedTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const std::lock_guard lock(mutex_);
        return QTranslator::translate(context, text, comment, count);
    }

private:
    mutable std::mutex mutex_;
};

/// Translators stay for the application's life, since a worker may be using one when the language changes.
QTranslator* translatorFor(const QString& name, const QString& folder) {
    auto* translator = QCoreApplication::instance()->findChild<QTranslator*>(name);
    if (translator == nullptr) {
        translator = new SharedTranslator(QCoreApplication::instance());
        translator->setObjectName(name);
        // Without Qt's own catalogue its dialogs stay in English, which is no reason to fail.
        std::ignore = translator->load(name, folder);
    }
    return translator;
}

} // namespace

std::optional<Language> languageNamed(const QString& code) {
    const QString language = code.left(2).toLower();
    if (code.size() > 2 && code[2].isLetter())
        return std::nullopt;
    if (language == "zh")
        return Language::Chinese;
    return language == "en" ? std::optional(Language::English) : std::nullopt;
}

QString codeOf(Language language) {
    return language == Language::Chinese ? "zh_CN" : "en";
}

Language systemLanguage() {
    for (const QString& code : QLocale::system().uiLanguages()) {
        if (const auto language = languageNamed(code))
            return *language;
    }
    return Language::English;
}

void setLanguage(Language language) {
    for (const Language each : {Language::English, Language::Chinese}) {
        if (each != language && each != installedLanguage)
            continue;
        const auto change =
            each == language ? QCoreApplication::installTranslator : QCoreApplication::removeTranslator;
        change(translatorFor("huisu_" + codeOf(each), ":/translations"));
        if (each != Language::English)
            change(
                translatorFor("qtbase_" + codeOf(each), QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
    }
    installedLanguage = language;
}

} // namespace huisu
