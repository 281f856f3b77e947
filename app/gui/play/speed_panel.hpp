#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/play/playtest.hpp"
#include "exporters/z80/speed_meter.hpp"

#include <QLabel>

namespace lutin::gui {

/// What a tick of the level costs on the real machine. It measures while it is shown, while a game is on, and while
/// it has a problem in the document's list that an edit may mend.
class SpeedPanel : public QWidget {
    Q_OBJECT

public:
    SpeedPanel(Document& document, const PlayTest& play);

protected:
    void showEvent(QShowEvent*) override { schedule(); }

private:
    class Gauge;

    void schedule();
    void measure();
    void showCost(const Result<TickCost>& cost, int level);
    void showNote(const QString& text, const std::optional<Problem>& problem);

    Document& document_;
    const PlayTest& play_;
    Gauge* gauge_;
    QLabel* figures_;
    QTimer delay_;
    std::optional<std::pair<Project, int>> measured_;
    int wantedLevel_ = 0;
    bool hasProblem_ = false;
    Background job_;
};

} // namespace lutin::gui
