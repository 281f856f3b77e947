#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/play/overlays.hpp"
#include "app/gui/play/playtest.hpp"
#include "model/play/danger_map.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>

namespace lutin::gui {

/// Makes the danger map and explains it. While it is on, it follows the game's level and edits.
class DangerPanel : public QWidget {
    Q_OBJECT

public:
    DangerPanel(const Document& document, const PlayTest& play, Overlays& overlays);

    /// Checkable. Switching it off cancels a run.
    QAction* toggle() const { return toggle_; }

private:
    void restart();
    void run();
    void showMap(const DangerMap& map, double tickSeconds);
    void showSurvival(const DangerMap& map, double tickSeconds);

    const Document& document_;
    const PlayTest& play_;
    Overlays& overlays_;
    QAction* toggle_;
    QProgressBar* progress_;
    QWidget* running_;
    QLabel* most_;
    QLabel* survival_;
    QLabel* chart_;
    QLabel* chartEnd_;
    QWidget* results_;
    QTimer delay_;
    GameImage mapped_;
    int level_ = 0;
    Background job_;
};

} // namespace lutin::gui
