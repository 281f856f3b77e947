#pragma once

#include "app/gui/assets/asset_model.hpp"

#include <QLabel>
#include <QListView>

namespace lutin::gui {

/// A titled list of thumbnails that follows the selection. Entries are reordered by dragging.
class AssetList : public QWidget {
    Q_OBJECT

public:
    enum class Style {
        Rows,  ///< with names
        Sheet, ///< thumbnails that wrap
        Strip, ///< one line of larger thumbnails, whose pictures depend on the selection
    };

    AssetList(Document& document, const AssetKind& kind, Style style);

    /// For a menu.
    QList<QAction*> commands() const { return view_->actions(); }
    /// Makes the list just this many entries high.
    void setVisibleRows(int rows);

private:
    QAction* addCommand(const AssetKind::Command& command, const QString& iconName);
    void addOrderCommands();
    void choose(int row, bool openIt);
    void refresh(bool picturesChanged);

    Document& document_;
    QListView* view_;
    AssetModel* model_;
    QLabel* emptyHint_;
    QList<QAction*> needEntry_;
    bool refreshing_ = false;
};

} // namespace lutin::gui
