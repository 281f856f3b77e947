#include "app/gui/play/scoreboard.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

QString situationOf(const PlayTest& play, bool steered) {
    if (play.obstacle())
        return play.state() == PlayTest::State::Running ? Scoreboard::tr("Held by an error") : QString();
    if (play.state() == PlayTest::State::Stopped)
        return Scoreboard::tr("Press F5 or Space to play");
    if (play.state() == PlayTest::State::Paused)
        return Scoreboard::tr("Paused: F6 continues");
    if (play.isWatching())
        return Scoreboard::tr("Replay: steer to take over");
    return steered ? QString() : Scoreboard::tr("Click the screen to steer");
}

Scoreboard::Scoreboard(const Document& document, const PlayTest& play) : play_(play) {
    packInto(this, Qt::Horizontal, {})->setSpacing(5);
    score_ = addFigure(tr("Score"), 6);
    lives_ = addFigure(document.isCpc() ? tr("Ships") : tr("Life"), 3);
    third_ = addFigure(document.isCpc() ? tr("Invaders") : tr("Keys"), 3);
    connect(&play, &PlayTest::moved, this, &Scoreboard::refresh);
}

QLabel* Scoreboard::addFigure(const QString& name, int digits) {
    auto* figure = new QLabel;
    figure->setAccessibleName(name);
    QFont bold = font();
    bold.setBold(true);
    figure->setFont(bold);
    figure->setFixedWidth(figure->fontMetrics().horizontalAdvance(QString(digits, '0')) + 4);
    QLabel* caption = makeNote(name);
    caption->setWordWrap(false);
    layout()->addWidget(caption);
    layout()->addWidget(figure);
    return figure;
}

void Scoreboard::refresh() {
    if (!isVisible())
        return;
    const Game* game = play_.game();
    if (game == nullptr) {
        for (QLabel* figure : {score_, lives_, third_})
            figure->setText("–");
    } else if (const ArenaState* state = game->arenaState()) {
        score_->setNum(static_cast<int>(state->progress.score) + state->roundPoints);
        lives_->setNum(state->ships);
        third_->setNum(state->liveInvaders);
    } else {
        score_->setNum(static_cast<int>(game->progress().score));
        lives_->setNum(game->mazeState()->life);
        third_->setNum(game->mazeState()->keys);
    }
}

} // namespace lutin::gui
