#pragma once

#include "app/gui/document/document.hpp"
#include "app/gui/export/export_preview.hpp"

#include <QTreeWidget>

namespace lutin::gui {

/// Ticks what the current export holds.
class TableList : public QTreeWidget {
    Q_OBJECT

public:
    explicit TableList(Document& document);

    void showRows(const ExportPreview& preview);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void chooseOnly(const QTreeWidgetItem* item);
    void choose(const std::vector<std::string>& labels);
    void tick();
    void takeTicks();

    Document& document_;
    QTimer taking_;
};

} // namespace lutin::gui
