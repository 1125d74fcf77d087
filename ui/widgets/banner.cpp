#include "ui/widgets/banner.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

namespace huisu {

namespace {

struct ToneLook {
    const char* icon;
    QColor Theme::* colour;
};
constexpr std::array kToneLooks{ToneLook{"info", &Theme::muted}, ToneLook{"success", &Theme::solved},
                                ToneLook{"warning", &Theme::backtrack}, ToneLook{"error", &Theme::cut}};
constexpr int kBannerInset = 8;
constexpr int kLongestNotice = 2000;

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), label_(plainLabel(this)), open_(new QPushButton(this)) {
    setObjectName("banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    open_->setObjectName("openExported");
    open_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(label_, 1);
    layout->addWidget(open_);
    connect(open_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(notice_.file)); });
    keepTranslated(this, [this] { open_->setText(tr("Open")); });
    setScale(1);
}

void Banner::setNotice(const Notice& notice) {
    if (notice == notice_)
        return;
    notice_ = notice;
    label_->setText(shortened(notice.text, kLongestNotice));
    setAccessibleName(label_->text());
    open_->setVisible(!notice.file.isEmpty());
    if (notice.tone != Notice::Plain) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    update();
}

void Banner::setScale(double factor) {
    scaleFont(label_, factor);
    const int line = label_->fontMetrics().lineSpacing();
    label_->setFixedHeight(2 * line + 6);
    layout()->setContentsMargins(3 * kBannerInset + line * 3 / 2, kBannerInset, 2 * kBannerInset, 0);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const ToneLook& look = kToneLooks[static_cast<std::size_t>(notice_.tone)];
    const QRect strip = rect().adjusted(kBannerInset, kBannerInset, -kBannerInset, 0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.surface);
    drawRounded(painter, strip, kBannerInset,
                mixed(theme.surface, theme.*look.colour, notice_.tone == Notice::Plain ? 0.08 : 0.17));
    const int side = label_->fontMetrics().lineSpacing() * 3 / 2;
    iconNamed(look.icon, look.colour)
        .paint(&painter, QRect(strip.left() + kBannerInset, strip.center().y() + 1 - side / 2, side, side));
}

} // namespace huisu

#include "moc_banner.cpp"
