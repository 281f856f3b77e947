#pragma once

#include <QWidget>

#include <functional>

namespace lutin::gui {

/// A grid of things to choose from by sight: pens, inks or characters.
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
    /// Plain colours, which show their index if `numbered`.
    void setColours(const std::vector<QColor>& colours, bool numbered, std::function<QString(int)> describe);
    /// -1 for none. The second choice is the right mouse button's.
    void setChosen(int first, int second = -1);
    QRect itemRect(int index) const;

signals:
    void picked(int index, Qt::MouseButton button);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int indexAt(QPoint position) const;

    int columns_;
    int rowHeight_;
    Items items_;
    int first_ = -1;
    int second_ = -1;
};

} // namespace lutin::gui
