#include "app/gui/play/mini_player.hpp"

#include "app/gui/widgets/parts.hpp"

#include <QMouseEvent>

namespace lutin::gui {

MiniPlayer::MiniPlayer(QWidget& window, const Document& document, PlayTest& play, Overlays& overlays,
                       const QList<QAction*>& actions)
    : QFrame(&window), play_(play), title_(makeNote()), cause_(makeNote()) {
    setObjectName("mini");
    setAccessibleName(tr("Mini player"));
    auto* screen = new ScreenView(tr("Mini screen"), play, overlays);
    constexpr QSize bezel(24, 24);
    screen->setFixedSize(bezel + (document.isCpc() ? QSize(cpc::screenWidth(1), cpc::screenLines)
                                                   : QSize(tms9918::screenWidth, tms9918::screenHeight)));
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setCursor(Qt::SizeAllCursor);
    cause_->setForegroundRole(QPalette::WindowText);
    cause_->setFixedWidth(screen->width());
    cause_->setContentsMargins(8, 4, 8, 6);
    QWidget* bar = packed(Qt::Horizontal, {title_}, title_);
    bar->layout()->setContentsMargins(8, 2, 2, 2);
    for (QAction* action : actions)
        bar->layout()->addWidget(makeButton(action));
    packInto(this, Qt::Vertical, {bar, screen, cause_});
    window.installEventFilter(this);
}

void MiniPlayer::setSituation(const QString& text) {
    title_->setText(text);
    cause_->setText(play_.obstacle() ? toQt(play_.obstacle()->cause) : QString());
    cause_->setVisible(play_.obstacle().has_value());
    place();
}

bool MiniPlayer::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void MiniPlayer::mousePressEvent(QMouseEvent* event) {
    grip_ = event->pos();
}

void MiniPlayer::mouseMoveEvent(QMouseEvent* event) {
    fromCorner_ = mapToParent(rect().bottomRight() + event->pos() - grip_) - parentWidget()->rect().bottomRight();
    place();
}

void MiniPlayer::place() {
    layout()->activate();
    adjustSize();
    const QPoint corner = parentWidget()->rect().bottomRight() + fromCorner_ - rect().bottomRight();
    const QSize room = (parentWidget()->size() - size()).expandedTo({0, 0});
    move(std::clamp(corner.x(), 0, room.width()), std::clamp(corner.y(), 0, room.height()));
    raise();
}

} // namespace lutin::gui
