#pragma once

#include "app/gui/document/document.hpp"

#include <QMenu>
#include <QSplitter>

namespace lutin::gui {

/// The project's art and levels, at the left of the window.
class AssetsPanel : public QSplitter {
    Q_OBJECT

public:
    explicit AssetsPanel(Document& document);

    /// Sprite or Tile, and Level.
    const QList<QMenu*>& menus() const { return menus_; }

private:
    QList<QMenu*> menus_;
};

} // namespace lutin::gui
