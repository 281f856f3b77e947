#pragma once

#include "app/gui/play/screen_view.hpp"

#include <QFrame>
#include <QLabel>

namespace lutin::gui {

/// The game, floating over the other workspaces while it is on. Its title bar drags it.
class MiniPlayer : public QFrame {
    Q_OBJECT

public:
    /// `pages` is what holds the workspaces. Each action becomes a button.
    MiniPlayer(QWidget& pages, const Document& document, PlayTest& play, Overlays& overlays,
               const QList<QAction*>& actions);

    void setSituation(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { place(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();

    QWidget& pages_;
    const PlayTest& play_;
    QLabel* title_;
    QLabel* cause_;
    QPoint fromCorner_{-12, -12}; ///< from the bottom right of the pages to its own
    QPoint grip_;
};

} // namespace lutin::gui
