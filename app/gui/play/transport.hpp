#pragma once

#include "app/gui/play/playtest.hpp"

#include <QLabel>
#include <QSlider>

namespace lutin::gui {

/// The strip under the screen: restart, step, pause, stop, the timeline and slow motion.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(PlayTest& play);

    const QList<QAction*>& menuActions() const { return actions_; }
    QAction* pauseAction() const { return pause_; }
    QAction* stopAction() const { return stop_; }

protected:
    void showEvent(QShowEvent*) override {
        showState();
        showTime();
    }
    void hideEvent(QHideEvent*) override { showState(); }

private:
    QWidget* makeSpeedChoice();
    void showState();
    void showTime();

    PlayTest& play_;
    QList<QAction*> actions_;
    QAction* pause_;
    QAction* stop_;
    QSlider* slider_;
    QLabel* time_;
};

} // namespace lutin::gui
