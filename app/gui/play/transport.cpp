#include "app/gui/play/transport.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace lutin::gui {
namespace {

/// Goes straight to where it is pressed, and leaves the keys with the game.
class TimelineSlider : public QSlider {
public:
    TimelineSlider() : QSlider(Qt::Horizontal) {
        setFocusPolicy(Qt::TabFocus);
        setPageStep(25);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        if (!hasFocus())
            return;
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Link));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        if (event->buttons().testFlag(Qt::LeftButton))
            setValue(
                QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle));
    }
};

} // namespace

Transport::Transport(PlayTest& play) : play_(play), slider_(new TimelineSlider), time_(makeNote()) {
    using State = PlayTest::State;
    QAction* restart = makeAction(this, tr("Restart"), "restart", {Qt::CTRL | Qt::Key_R},
                                  [&play] { play.start(PlayOptions(play.options()), State::Running); });
    QAction* back = makeAction(this, tr("Step Back"), "step-back", {Qt::Key_F7}, [&play] {
        if (play.game() != nullptr)
            play.seek(play.game()->ticks() - 1);
    });
    pause_ = makeAction(this, tr("Pause or Continue"), {}, {Qt::Key_F6, Qt::Key_Pause},
                        [&play] { play.setPaused(play.state() == State::Running); });
    QAction* forward =
        makeAction(this, tr("Step Forward"), "step-forward", {Qt::Key_F8}, [&play] { play.stepForward(); });
    stop_ = makeAction(this, tr("Stop"), "stop", {Qt::SHIFT | Qt::Key_F5}, [&play] {
        play.start({play.options().level, play.options().seed}, State::Stopped);
    });
    QAction* again = makeAction(this, tr("Watch the Run Again"), {}, {}, [&play] { play.watchAgain(); });
    actions_ = {pause_, back, forward, restart, stop_, again};

    slider_->setAccessibleName(tr("Timeline"));
    slider_->setToolTip(tr("Drag to any moment of the run. Playing on from there replaces what followed."));
    time_->setAccessibleName(tr("Time"));
    time_->setWordWrap(false);
    time_->setFixedWidth(time_->fontMetrics().horizontalAdvance(tr("%1 · tick %2").arg("00:00.0", "00000")));
    QBoxLayout* row = packInto(this, Qt::Horizontal,
                               {makeButton(restart), makeButton(back), makeButton(pause_), makeButton(forward),
                                makeButton(stop_), slider_, time_, makeSpeedChoice()},
                               slider_);
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(6);

    connect(slider_, &QSlider::valueChanged, &play, &PlayTest::seek);
    connect(&play, &PlayTest::moved, this, &Transport::showTime);
    connect(&play, &PlayTest::changed, this, &Transport::showState);
    showState();
}

QWidget* Transport::makeSpeedChoice() {
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Slow motion"));
    choice->setFocusPolicy(Qt::TabFocus);
    choice->addItems({tr("Full speed"), tr("1/2 speed"), tr("1/4 speed"), tr("1/8 speed")});
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) { play_.setSpeed(1.0 / (1 << index)); });
    QAction* next = makeAction(this, tr("Slow Motion"), {}, {Qt::Key_F9},
                               [choice] { choice->setCurrentIndex((choice->currentIndex() + 1) % choice->count()); });
    choice->setToolTip(next->toolTip());
    actions_.insert(3, next);
    return choice;
}

void Transport::showState() {
    const bool running = play_.state() == PlayTest::State::Running;
    const bool stopped = play_.state() == PlayTest::State::Stopped;
    if (const QString text = running ? tr("Pause") : tr("Continue"); text != pause_->text()) {
        pause_->setText(text);
        pause_->setIcon(icon(running ? "pause" : "play"));
        pause_->setToolTip(tr("%1 (%2)").arg(text, pause_->shortcut().toString(QKeySequence::NativeText)));
    }
    // Out of sight, a stopped game is not kept up with the project.
    for (QAction* action : actions_)
        action->setEnabled(!stopped || (isVisible() && play_.game() != nullptr && action != stop_));
}

void Transport::showTime() {
    if (!isVisible())
        return;
    const Timeline* timeline = play_.timeline();
    const int now = timeline != nullptr ? timeline->now() : 0;
    const QSignalBlocker blocker(slider_);
    slider_->setRange(timeline != nullptr ? timeline->first() : 0, play_.lastTick());
    slider_->setValue(now);
    slider_->setEnabled(play_.lastTick() > 0);
    const auto tenths = static_cast<int>(now * play_.tickMicroseconds() / 1e5);
    time_->setText(
        tr("%1 · tick %2").arg(QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10)).arg(now));
}

} // namespace lutin::gui
