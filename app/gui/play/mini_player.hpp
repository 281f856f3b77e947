#pragma once

#include "app/gui/play/screen_view.hpp"

#include <QFrame>
#include <QLabel>

namespace lutin::gui {

/// The game, floating over the other workspaces while it is on. Its title bar drags it.
class MiniPlayer : public QFrame {
    Q_OBJECT

public:
    /// Each action becomes a button.
    MiniPlayer(QWidget& window, const Document& document, PlayTest& play, Overlays& overlays,
               const QList<QAction*>& actions);

    void setSituation(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { place(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();

    const PlayTest& play_;
    QLabel* title_;
    QLabel* cause_;
    QPoint fromCorner_{-6, -26}; ///< from the window's bottom right to its own; at first, clear of the canvas
    QPoint grip_;
};

} // namespace lutin::gui
