#include "app/gui/play/mini_player.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

MiniPlayer::MiniPlayer(const Document& document, PlayTest& play, Overlays& overlays, const QList<QAction*>& actions)
    : play_(play), title_(makeNote()), cause_(makeNote()) {
    setAccessibleName(tr("Mini player"));
    auto* screen = new ScreenView(tr("Mini screen"), play, overlays);
    constexpr int bezel = 4;
    screen->setMargin(bezel);
    screen->setFixedHeight(2 * bezel + (document.isCpc() ? cpc::screenLines : tms9918::screenHeight));
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cause_->setForegroundRole(QPalette::WindowText);
    cause_->setContentsMargins(10, 4, 10, 6);
    QWidget* bar = packed(Qt::Horizontal, {title_}, title_);
    bar->layout()->setContentsMargins(10, 2, 6, 2);
    for (QAction* action : actions)
        bar->layout()->addWidget(makeButton(action));
    packInto(this, Qt::Vertical, {makeRule(Qt::Horizontal), bar, screen, cause_});
}

void MiniPlayer::setSituation(const QString& text) {
    title_->setText(text);
    cause_->setText(play_.obstacle() ? toQt(play_.obstacle()->cause) : QString());
    cause_->setVisible(play_.obstacle().has_value());
}

} // namespace lutin::gui
