#pragma once

#include "app/gui/document/document.hpp"

#include <QTableView>

namespace lutin::gui {

/// A level's objects as an editable table whose current row follows the selection, and the selection it.
class ObjectTable : public QTableView {
    Q_OBJECT

public:
    enum class Format { Decimal, Address, Choice };

    struct Column {
        QString title;
        QString help;
        int width = 0;
        Format format = Format::Decimal;
        int maximum = 0;                                          ///< of a number; the least is 0
        std::function<std::optional<int>(int object)> get;        ///< nothing shows a dash
        std::function<void(Project&, int object, int value)> set; ///< empty for a column that is only shown
        std::function<QStringList()> choices;
        std::function<QPixmap(int value)> picture;
    };

    /// `playerTitle` names row 0. The rows for which `isUnused` holds are dimmed.
    ObjectTable(Document& document, const QString& playerTitle, std::vector<Column> columns,
                std::function<bool(int object)> isUnused);

    void refresh();

private:
    class Model;
    class Delegate;

    Document& document_;
    Model* model_;
    bool refreshing_ = false;
};

/// A screen address as assemblers spell it: #C001, &C001, $C001, 0xC001, C001h or plain C001.
std::optional<int> typedAddress(const QString& text);

} // namespace lutin::gui
