#pragma once

#include "app/gui/play/screen_view.hpp"

#include <QLabel>

namespace lutin::gui {

/// The game, under the side panel of the other workspaces while it is on.
class MiniPlayer : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button.
    MiniPlayer(const Document& document, PlayTest& play, Overlays& overlays, const QList<QAction*>& actions);

    void setSituation(const QString& text);

private:
    const PlayTest& play_;
    QLabel* title_;
    QLabel* cause_;
};

} // namespace lutin::gui
