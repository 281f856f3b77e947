#pragma once

#include "app/gui/document/document.hpp"

#include <QPlainTextEdit>

namespace lutin::gui {

/// The text of the built game's title screen. It takes only what the font and the screen can show.
class TitleEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TitleEditor(Document& document);

    void refresh();

protected:
    bool event(QEvent* event) override;

private:
    void takeText();

    Document& document_;
};

} // namespace lutin::gui
