#pragma once

#include <QLabel>
#include <QTimer>

namespace lutin::gui {

/// A message that floats over its parent for a few seconds, and that a click dismisses.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget& parent);

    void inform(const QString& text);
    /// Says why an edit was not made.
    void refuse(const QString& cause);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void present(const QString& text, const QColor& edge);

    QTimer timeout_;
};

} // namespace lutin::gui
