#pragma once

#include "app/gui/document/document.hpp"

#include <QTableView>

namespace lutin::gui {

/// A level's objects as an editable table whose selection follows the canvas's, and the canvas's it.
/// What is typed in one row goes to every selected row of its sort.
class ObjectTable : public QTableView {
    Q_OBJECT

public:
    enum class Format { Decimal, Address, Choice, Text };

    struct Column {
        QString title;
        QString help;
        int width = 0; ///< that its values need
        Format format = Format::Decimal;
        int maximum = 0;                                          ///< of a number; the least is 0
        std::function<std::optional<int>(int object)> get;        ///< nothing shows a dash
        std::function<void(Project&, int object, int value)> set; ///< empty for a column that is only shown
        std::function<QStringList(int object)> choices;
        std::function<QPixmap(int value)> picture;
        std::function<QString(int object)> text; ///< all that a column of text has
    };

    struct Rows {
        std::function<bool()> applies; ///< whether the selected level is of the kind that the table is for
        std::function<QString(int object)> title;
        std::function<bool(int object)> isUnused; ///< such rows are dimmed
    };

    ObjectTable(Document& document, Rows rows, std::vector<Column> columns);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Model;
    class Delegate;

    Document& document_;
    Model* model_;
    bool refreshing_ = false;
    bool editsOnRelease_ = false;
};

/// A screen address as assemblers spell it: #C001, &C001, $C001, 0xC001, C001h or plain C001.
std::optional<int> typedAddress(const QString& text);

} // namespace lutin::gui
