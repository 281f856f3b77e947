#include "app/gui/shell/notice.hpp"

#include "app/gui/look/theme.hpp"

namespace lutin::gui {

Notice::Notice(QWidget& parent) : QLabel(&parent) {
    setAccessibleName(tr("Notice"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    timeout_.setSingleShot(true);
    connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::inform(const QString& text) {
    present(text, markColour);
}

void Notice::refuse(const QString& cause) {
    present(cause.left(1).toUpper() + cause.mid(1) + '.', warningColour);
}

void Notice::mousePressEvent(QMouseEvent*) {
    hide();
}

void Notice::present(const QString& text, const QColor& edge) {
    constexpr int widest = 640;
    constexpr int padding = 48;
    constexpr int mostLines = 16;
    if (text.isEmpty())
        return;
    const QStringList lines = text.split('\n');
    setText(lines.size() > mostLines ? lines.first(mostLines).join('\n') + "\n…" : text);
    setStyleSheet("background: palette(base); border-radius: 6px; padding: 8px 12px; border: 1px solid " + edge.name());
    const int wanted = std::min(fontMetrics().size(0, text).width() + padding, widest);
    resize(wanted, heightForWidth(wanted));
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - 96);
    raise();
    show();
    timeout_.start(std::min(2000 + 40 * static_cast<int>(text.size()), 20000));
}

} // namespace lutin::gui
