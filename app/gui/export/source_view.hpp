#pragma once

#include "model/base/bytes.hpp"

#include <QPlainTextEdit>

namespace lutin::gui {

/// What an export would write, read-only: coloured assembler source, or a dump of a binary.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    void showSource(ByteView source);
    void showBinary(ByteView bytes);

protected:
    void changeEvent(QEvent* event) override;

private:
    class Highlighter;

    void showText(QString text, bool cutShort);

    Highlighter* highlighter_;
};

} // namespace lutin::gui
