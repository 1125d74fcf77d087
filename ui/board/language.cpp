#include "ui/board/language.h"

#include <QEvent>
#include <QWidget>

namespace huisu {

namespace {

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), setTexts_(std::move(setTexts)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            setTexts_();
        return false;
    }

private:
    std::function<void()> setTexts_;
};

} // namespace

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    setTexts();
    new LanguageWatcher(widget, std::move(setTexts));
}

} // namespace huisu
