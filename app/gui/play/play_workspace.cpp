#include "app/gui/play/play_workspace.hpp"

#include "app/gui/level/parameter_fields.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/play/inspector.hpp"
#include "app/gui/play/obstacle_banner.hpp"
#include "app/gui/play/scoreboard.hpp"
#include "app/gui/play/speed_panel.hpp"
#include "app/gui/play/start_place.hpp"
#include "app/gui/play/whole_map_view.hpp"
#include "app/gui/widgets/switches.hpp"

#include <QApplication>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

namespace lutin::gui {

PlayWorkspace::PlayWorkspace(Document& document)
    : Workspace(document, View::Play, tr("Play"), "gamepad"), play_(document),
      screen_(new ScreenView(tr("Game screen"), play_, overlays_)), transport_(new Transport(play_)),
      recorder_(new Recorder(document, play_)), danger_(new DangerPanel(document, play_, overlays_)),
      showPage_(makeAction(this, tr("Show the Play Workspace"), "fit", {},
                           [&document] { document.select(&Selection::view, View::Play); })),
      sidePanel_(new QWidget), monitor_(new QWidget) {
    QAction* start = makeAction(this, tr("Play"), "play", {Qt::Key_F5}, [this, &document] {
        finishTyping();
        play({document.level(), play_.options().seed});
    });
    QAction* here =
        makeAction(this, tr("Play from Here"), "start", {Qt::CTRL | Qt::Key_F5}, [this] { playFromHere(); });
    parts_.menu = new QMenu(tr("&Play"), this);
    parts_.menu->addActions(QList{start, here, makeSeparator(this)} + transport_->menuActions() +
                            QList{makeSeparator(this)} + recorder_->fileActions());
    parts_.buttons = {start};
    QAction* marks =
        makeSwitch(this, tr("Overlays"), "overlay", {Qt::Key_O}, false, [this](bool on) { overlays_.setMarks(on); });
    parts_.tools = {marks, danger_->toggle(), makeMuteSwitch()};
    if (!document.isCpc())
        parts_.views << makeSwitch(this, tr("Whole Map"), "level", {Qt::Key_V}, true, [](bool) {});
    switches_ = parts_.tools.first(2) + parts_.views + parts_.tools.last(1);
    parts_.tools << makeSeparator(this) << makeAction(this, tr("Inspect the Next Object"), {}, {Qt::Key_I}, [this] {
        if (play_.game() != nullptr)
            overlays_.inspect(objectAfter(*play_.game(),
                                          overlays_.hasChosen() ? std::optional(overlays_.inspected()) : std::nullopt));
    });
    parts_.canvas = screen_;
    parts_.sidePanel = sidePanel_;
    parts_.monitor = monitor_;
    monitor_->hide();

    connect(screen_, &Canvas::described, this, &Workspace::described);
    connect(recorder_, &Recorder::gifStarted, showPage_, &QAction::trigger);
    connect(recorder_, &Recorder::announced, this, &Workspace::announced);
    connect(recorder_, &Recorder::replayOpened, this,
            [this](const Replay& replay) { play(replay.start, replay.inputs); });
}

/// The widgets go before the game that they show.
PlayWorkspace::~PlayWorkspace() {
    disconnect(qApp, nullptr, this, nullptr);
    delete monitor_;
    if (layout() == nullptr)
        qDeleteAll(QList<QWidget*>{screen_, transport_, recorder_, danger_});
    delete sidePanel_;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayWorkspace::refresh() {
    if (layout() == nullptr)
        layOut();
    const int level = document().level();
    const bool otherLevel = std::exchange(chosenLevel_, level) != level && level != play_.level();
    if (!starting_ && (play_.state() == PlayTest::State::Stopped || otherLevel))
        play_.start({level, play_.options().seed}, play_.state());
    showRules();
}

QString PlayWorkspace::hint() const {
    return tr(
        "Cursor keys or WASD steer and Space fires. Click an object to inspect it. Edits show in the running game.");
}

void PlayWorkspace::layOut() {
    auto* banner = new ObstacleBanner(document(), play_);
    auto* views = new QSplitter;
    views->setHandleWidth(1);
    views->setChildrenCollapsible(false);
    views->addWidget(screen_);
    screen_->setHint(tr("The game appears here once its level can be played."));
    if (!document().isCpc()) {
        auto* map = new WholeMapView(document(), play_, overlays_);
        views->addWidget(map);
        map->setVisible(parts_.views.front()->isChecked());
        connect(parts_.views.front(), &QAction::toggled, map, &QWidget::setVisible);
        views->setSizes({548, 215});
        connect(map, &Canvas::described, this, &Workspace::described);
    }
    auto* keep = makeButton(makeAction(this, tr("Replays and Pictures"), "film", {}, [] {}));
    keep->setMenu(new QMenu(keep));
    keep->menu()->addActions(recorder_->fileActions());
    keep->setPopupMode(QToolButton::InstantPopup);
    keep->setObjectName("menu");
    transport_->layout()->addWidget(keep);
    const QList<QWidget*> page{
        makeTopBar(), makeRule(Qt::Horizontal), banner, views, makeRule(Qt::Horizontal), recorder_, transport_};
    QTabWidget* tabs = makeSideTabs();
    packInto(this, Qt::Vertical, page, views);
    packInto(sidePanel_, Qt::Vertical, {new SpeedPanel(document(), play_), makeRule(Qt::Horizontal), tabs}, tabs);
    setFocusProxy(screen_);

    connect(banner, &ObstacleBanner::chosen, this, &Workspace::problemChosen);
    connect(&play_, &PlayTest::changed, this, &PlayWorkspace::showSituation);
    // A game that goes on after a rule was typed needs the keys back.
    for (const QAction* action : transport_->menuActions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (isVisible() && play_.state() == PlayTest::State::Running)
                screen_->setFocus();
        });
    }
    connect(&play_, &PlayTest::moved, this, [this] {
        if (formLevel_ != play_.level())
            showRules();
    });
    connect(&document(), &Document::selectionChanged, this, &PlayWorkspace::showSituation);
    connect(&document(), &Document::changed, this, &PlayWorkspace::showSituation);
    connect(qApp, &QApplication::focusChanged, this, &PlayWorkspace::showSituation);
}

QWidget* PlayWorkspace::makeTopBar() {
    situation_ = makeNote();
    situation_->setAccessibleName(tr("Situation"));
    situation_->setForegroundRole(QPalette::Link);
    situation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QList<QWidget*> widgets{new Scoreboard(document(), play_), situation_, makeSeedBox()};
    if (!document().isCpc())
        widgets << makeHertzChoice();
    for (QAction* action : switches_)
        widgets << makeButton(action);
    QWidget* bar = packed(Qt::Horizontal, widgets, situation_);
    bar->layout()->setContentsMargins(12, 5, 8, 5);
    bar->layout()->setSpacing(4);
    return bar;
}

QWidget* PlayWorkspace::makeSeedBox() {
    seed_ = new QSpinBox;
    seed_->setAccessibleName(tr("Play-test seed"));
    seed_->setToolTip(tr("Starts this play-test again with another seed. The project keeps its own."));
    seed_->setRange(-1, 255);
    seed_->setValue(-1);
    seed_->setPrefix(tr("Seed "));
    seed_->setSpecialValueText(tr("Project seed"));
    seed_->setKeyboardTracking(false);
    connect(seed_, &QSpinBox::valueChanged, this, [this](int seed) {
        PlayOptions options = play_.options();
        options.seed = seed >= 0 ? std::optional(seed) : std::nullopt;
        if (options != play_.options())
            play_.start(options, play_.state());
    });
    connect(seed_, &QSpinBox::editingFinished, this, [this] {
        if (seed_->hasFocus())
            screen_->setFocus();
    });
    return seed_;
}

QWidget* PlayWorkspace::makeHertzChoice() {
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Frame rate"));
    choice->setToolTip(tr("A European MSX shows 50 frames a second, and a Japanese one 60"));
    choice->setFocusPolicy(Qt::TabFocus);
    for (int hertz : {60, 50})
        choice->addItem(tr("%1 Hz").arg(hertz), hertz);
    connect(choice, &QComboBox::currentIndexChanged, this,
            [=, this] { play_.setHertz(choice->currentData().toInt()); });
    connect(choice, &QComboBox::activated, this, [=] { QSettings().setValue("play/hertz", choice->currentData()); });
    choice->setCurrentIndex(QSettings().value("play/hertz").toInt() == 50 ? 1 : 0);
    return choice;
}

QAction* PlayWorkspace::makeMuteSwitch() {
    QAction* mute = makeSwitch(this, tr("Mute"), "sound", {Qt::Key_M}, false,
                               [](bool on) { QSettings().setValue("play/muted", on); });
    connect(mute, &QAction::toggled, this, [this, mute](bool on) {
        play_.setMuted(on);
        mute->setIcon(icon(on ? "mute" : "sound"));
    });
    mute->setChecked(QSettings().value("play/muted").toBool());
    return mute;
}

QTabWidget* PlayWorkspace::makeSideTabs() {
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Play panels"));
    tabs->setElideMode(Qt::ElideRight);
    tabs->setUsesScrollButtons(false);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    const auto addForm = [&](const QString& title) -> Form& {
        forms_.push_back(new Form(document()));
        tabs->addTab(makeColumn({forms_.back()}), title);
        return *forms_.back();
    };
    if (document().isCpc()) {
        addParameterFields<ArenaRules>(
            addForm(tr("Rules")),
            document(), [this](auto& project) -> auto& { return project.cpc.levels[play_.level()].rules; });
        addParameterFields<ArenaGameRules>(
            addForm(tr("Game")), document(), [](auto& project) -> auto& { return project.cpc.rules; });
    } else {
        addParameterFields<MazeRules>(
            addForm(tr("Rules")),
            document(), [this](auto& project) -> auto& { return project.msx.levels[play_.level()].rules; });
    }
    auto* inspector = new Inspector(play_, overlays_);
    const int inspect = tabs->addTab(makeColumn({inspector}, inspector), tr("Inspect"));
    const int danger = tabs->addTab(makeColumn({danger_}), tr("Danger"));
    connect(danger_->toggle(), &QAction::triggered, tabs, [=](bool on) {
        if (on)
            tabs->setCurrentIndex(danger);
    });
    connect(&overlays_, &Overlays::picked, tabs, [=, this] {
        if (overlays_.hasChosen())
            tabs->setCurrentIndex(inspect);
    });
    return tabs;
}

void PlayWorkspace::play(const PlayOptions& options, Bytes script) {
    chosenLevel_ = options.level;
    Selection selection = document().selection();
    selection.view = View::Play;
    selection.level = options.level;
    starting_ = true;
    document().select(selection);
    starting_ = false;
    play_.start(options, PlayTest::State::Running, std::move(script));
    seed_->setValue(options.seed.value_or(-1));
    screen_->setFocus();
}

void PlayWorkspace::playFromHere() {
    const int level = document().level();
    if (const auto cell = document().cursorCell())
        play({level, play_.options().seed, startNear(document().project(), level, *cell)});
    else
        emit announced(tr("Point at a place in the Level workspace, then press Ctrl+F5"));
}

void PlayWorkspace::showSituation() {
    const bool steered = qobject_cast<PlayCanvas*>(QApplication::focusWidget()) != nullptr;
    const QString text = situationOf(play_, steered);
    const QString level = toQt(levelName(document().project(), play_.level()));
    situation_->setText(text.isEmpty() ? level : text);

    const bool inMiniature = play_.state() != PlayTest::State::Stopped && document().selection().view != View::Play;
    if (inMiniature && mini_ == nullptr) {
        mini_ = new MiniPlayer(document(), play_, overlays_,
                               {transport_->pauseAction(), showPage_, transport_->stopAction()});
        packInto(monitor_, Qt::Vertical, {mini_});
    }
    if (inMiniature)
        mini_->setSituation(situation_->text());
    monitor_->setVisible(inMiniature);
}

void PlayWorkspace::showRules() {
    formLevel_ = play_.level();
    for (Form* form : forms_)
        form->refresh();
    showSituation();
}

} // namespace lutin::gui
