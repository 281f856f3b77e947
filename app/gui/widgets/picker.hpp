#pragma once

#include <QWidget>

#include <functional>

namespace lutin::gui {

/// A grid of things to choose from by sight: pens, inks or characters.
///
/// The arrows choose or, while nothing is chosen, move a cursor. Return and Space click, with Shift as the right
/// button. Ctrl and an arrow drag onto the neighbour.
class Picker : public QWidget {
    Q_OBJECT

public:
    struct Items {
        int count = 0;
        std::function<void(QPainter&, QRect, int index)> paint;
        std::function<QString(int index)> describe;
    };

    Picker(const QString& name, int columns, int rowHeight);

    void setItems(Items items);
    /// Plain colours, which show their index if `numbered`. A transparent one is struck through.
    void setColours(const std::vector<QColor>& colours, bool numbered, std::function<QString(int)> describe);
    /// -1 for none. The second choice is the right mouse button's.
    void setChosen(int first, int second = -1);
    /// Lets one item be dragged onto another.
    void setDraggable() { draggable_ = true; }
    QRect itemRect(int index) const;

signals:
    void picked(int index, Qt::MouseButton button);
    void dropped(int from, int to, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int indexAt(QPoint position) const;

    int columns_;
    int rowHeight_;
    Items items_;
    int first_ = -1;
    int second_ = -1;
    int cursor_ = 0;
    bool draggable_ = false;
    int held_ = -1;
    int target_ = -1;
    QPoint grip_;
};

} // namespace lutin::gui
