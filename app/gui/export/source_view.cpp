#include "app/gui/export/source_view.hpp"

#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QApplication>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace lutin::gui {
namespace {

/// Laying out megabytes of text would freeze the window.
constexpr std::size_t longestPreview = 64 << 10;

} // namespace

class SourceView::Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const QPalette palette = QApplication::palette();
        const int length = static_cast<int>(line.size());
        static const QRegularExpression label(R"(^[\w.]+:+|^#\w+|^\d+ )");
        static const QRegularExpression comment(R"(;(?!$)|//|(?<=\d )REM )");
        setFormat(0, static_cast<int>(label.match(line).capturedLength()), palette.color(QPalette::Link));
        if (const int start = static_cast<int>(line.indexOf(comment)); start >= 0)
            setFormat(start, length - start, palette.color(QPalette::PlaceholderText));
    }
};

SourceView::SourceView() : highlighter_(new Highlighter(document())) {
    setAccessibleName(tr("Export preview"));
    setReadOnly(true);
    setFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    document()->setDocumentMargin(10);
}

void SourceView::showSource(ByteView source) {
    showText(toQt(asText(source).substr(0, longestPreview)).remove('\x1A'), source.size() > longestPreview);
}

void SourceView::showBinary(ByteView bytes) {
    constexpr int perLine = 16;
    const QByteArray shown(asText(bytes).data(), std::min<qsizetype>(sizeOf(bytes), longestPreview / 4));
    QString text;
    for (int offset = 0; offset < shown.size(); offset += perLine)
        text += hexText(offset, 4) + ":  " + shown.mid(offset, perLine).toHex(' ').toUpper() + '\n';
    showText(text, shown.size() < sizeOf(bytes));
}

void SourceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        highlighter_->rehighlight();
    QPlainTextEdit::changeEvent(event);
}

void SourceView::showText(QString text, bool cutShort) {
    if (cutShort)
        text =
            text.left(text.lastIndexOf('\n') + 1) + "\n; " + tr("The preview ends here. The file holds the rest too.");
    if (text == toPlainText())
        return;
    const int scrolled = verticalScrollBar()->value();
    setPlainText(text);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace lutin::gui
