#pragma once

#include "app/gui/play/danger_panel.hpp"
#include "app/gui/play/mini_player.hpp"
#include "app/gui/play/recorder.hpp"
#include "app/gui/play/transport.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"

#include <QPointer>

namespace lutin::gui {

/// Lays out the play-test, and decides which level it plays.
class PlayWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PlayWorkspace(Document& document);
    ~PlayWorkspace() override;

    void refresh() override;
    QString hint() const override;

    const PlayTest& playTest() const { return play_; }

private:
    /// Left until the workspace is first shown, so that the editor starts sooner.
    void layOut();
    QWidget* makeTopBar();
    QWidget* makeSeedBox();
    QWidget* makeHertzChoice();
    QAction* makeMuteSwitch();
    QTabWidget* makeSideTabs();
    void play(const PlayOptions& options, Bytes script = {});
    void playFromHere();
    void showSituation();
    void showRules();

    PlayTest play_;
    Overlays overlays_;
    ScreenView* screen_;
    Transport* transport_;
    Recorder* recorder_;
    DangerPanel* danger_;
    QLabel* situation_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::vector<Form*> forms_;
    QList<QAction*> switches_;
    QAction* showPage_;
    QPointer<QWidget> sidePanel_;
    QPointer<QWidget> monitor_;
    MiniPlayer* mini_ = nullptr;
    int chosenLevel_ = 0; ///< the document's, when it was last shown here
    int formLevel_ = 0;
    bool starting_ = false; ///< a game is about to start, so none need be made just to be looked at
};

} // namespace lutin::gui
