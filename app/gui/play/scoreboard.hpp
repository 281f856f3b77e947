#pragma once

#include "app/gui/play/playtest.hpp"

#include <QLabel>

namespace lutin::gui {

/// What the game is doing, or what it waits for. `steered` is whether a view of it has the focus.
QString situationOf(const PlayTest& play, bool steered);

/// The score, with ships and invaders or life and keys.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    Scoreboard(const Document& document, const PlayTest& play);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QLabel* addFigure(const QString& name, int digits);
    void refresh();

    const PlayTest& play_;
    QLabel* score_ = nullptr;
    QLabel* lives_ = nullptr;
    QLabel* third_ = nullptr; ///< invaders left, or keys
};

} // namespace lutin::gui
