#include "app/gui/level/title_editor.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/project/font.hpp"

#include <QKeyEvent>

namespace lutin::gui {
namespace {

/// In capitals, without accents or anything else that the font lacks.
QString inTitleFont(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).toUpper().removeIf([](QChar letter) {
        return letter != '\n' && !font::reserves(letter.unicode());
    });
}

bool fitsTitleScreen(const QString& text) {
    const QStringList lines = text.split('\n');
    return lines.size() <= font::titleLines &&
           std::ranges::all_of(lines, [](const QString& line) { return line.size() <= font::titleColumns; });
}

} // namespace

TitleEditor::TitleEditor(Document& document) : document_(document) {
    setAccessibleName(tr("Title"));
    setToolTip(tr("Up to %1 lines of %2 capitals, digits and signs").arg(font::titleLines).arg(font::titleColumns));
    setFont(fixedFont());
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().lineSpacing() * font::titleLines + 14);
    connect(this, &QPlainTextEdit::textChanged, this, &TitleEditor::takeText);
}

void TitleEditor::refresh() {
    const QString title = toQt(document_.project().title);
    if (title == toPlainText())
        return;
    const QSignalBlocker blocker(this);
    const qsizetype fromEnd = toPlainText().size() - textCursor().position();
    setPlainText(title);
    QTextCursor cursor = textCursor();
    cursor.setPosition(static_cast<int>(std::max<qsizetype>(title.size() - fromEnd, 0)));
    setTextCursor(cursor);
}

/// Undo belongs to the project's one history.
bool TitleEditor::event(QEvent* event) {
    return !isUndoOverride(*event) && QPlainTextEdit::event(event);
}

void TitleEditor::takeText() {
    const QString title = inTitleFont(toPlainText());
    const auto change = [&](Project& project, Selection&) -> Result<> {
        // A title that came too long from a file can still be shortened.
        if (!fitsTitleScreen(title) && title.size() >= toQt(project.title).size())
            return failure("{}", tr("a title has at most %1 lines of %2 characters")
                                     .arg(font::titleLines)
                                     .arg(font::titleColumns)
                                     .toStdString());
        project.title = title.toStdString();
        return {};
    };
    document_.tryEdit(tr("Change Title"), change, this);
    refresh();
}

} // namespace lutin::gui
