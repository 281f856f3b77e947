#include "app/gui/play/speed_panel.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QPainter>

namespace lutin::gui {

/// A bar as long as the mean, paler up to the worst, with a line at the budget.
class SpeedPanel::Gauge : public QWidget {
public:
    Gauge() { setFixedHeight(16); }

    void setCost(const TickCost& cost) {
        cost_ = cost;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto bar = [&](double share, const QColor& colour) {
            painter.setBrush(colour);
            painter.drawRoundedRect(QRectF(0, 4, width() * share, 8), 4, 4);
        };
        bar(1, palette().color(QPalette::Mid));
        if (cost_.ticks == 0)
            return;
        const double whole = std::max(cost_.budget * 1.25, cost_.worst);
        QColor colour = cost_.holdsRate() ? palette().color(QPalette::Link) : warningColour;
        bar(cost_.mean / whole, colour);
        colour.setAlpha(90);
        bar(cost_.worst / whole, colour);
        painter.fillRect(QRect(qRound(width() * cost_.budget / whole) - 1, 0, 2, height()), palette().text());
    }

private:
    TickCost cost_;
};

SpeedPanel::SpeedPanel(Document& document, const PlayTest& play)
    : document_(document), play_(play), gauge_(new Gauge), figures_(makeNote()) {
    constexpr int quietMilliseconds = 400;
    gauge_->setAccessibleName(tr("Speed gauge"));
    figures_->setAccessibleName(tr("Speed"));
    setToolTip(tr("The level's Z80 build, played at random in an emulated machine. The line is the time that a tick "
                  "may take."));
    QWidget* heading = makeHeading(document.isCpc() ? tr("A tick on a real CPC") : tr("A tick on a real MSX"));
    packInto(this, Qt::Vertical, {heading, gauge_, figures_})->setContentsMargins(10, 4, 10, 8);
    delay_.setSingleShot(true);
    delay_.setInterval(quietMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &SpeedPanel::measure);
    connect(&document, &Document::changed, this, &SpeedPanel::schedule);
    connect(&play, &PlayTest::moved, this, [this] {
        if (std::exchange(wantedLevel_, play_.level()) != play_.level())
            schedule();
    });
}

void SpeedPanel::schedule() {
    if (!isVisible() && play_.state() == PlayTest::State::Stopped && !hasProblem_ && !job_.isBusy())
        return;
    if (measured_ && measured_->second == play_.level() && measured_->first == document_.project())
        return;
    job_.cancel();
    measured_.reset();
    if (figures_->text().isEmpty())
        figures_->setText(tr("Measuring…"));
    figures_->setEnabled(false);
    delay_.start();
}

void SpeedPanel::measure() {
    const int level = play_.level();
    measured_.emplace(document_.project(), level);
    const auto work = [project = document_.project(), level](const std::stop_token& stop) {
        // The checker reports whatever stops the level from being played at all.
        const bool plays = makePlayImage(project, {.level = level}).has_value();
        return plays ? std::optional(measureTickCost(project, {{.level = level}}, stop)) : std::nullopt;
    };
    job_.start(work, [this, level](const std::optional<Result<TickCost>>& cost) {
        if (cost)
            showCost(*cost, level);
        else
            showNote(tr("Measured once the level can be played."), std::nullopt);
    });
}

void SpeedPanel::showCost(const Result<TickCost>& cost, int level) {
    if (!cost) {
        showNote(tr("The game cannot be built: see the problem below."),
                 Problem{.severity = Severity::Error, .message = cost.error().cause});
        return;
    }
    const auto figure = [this](double milliseconds) { return locale().toString(milliseconds, 'f', 1); };
    showNote(tr("mean %1 · worst %2 · budget %3 ms").arg(figure(cost->mean), figure(cost->worst), figure(cost->budget)),
             speedProblem(*cost, level));
    gauge_->setCost(*cost);
}

void SpeedPanel::showNote(const QString& text, const std::optional<Problem>& problem) {
    figures_->setText(text);
    figures_->setEnabled(true);
    gauge_->setCost({});
    hasProblem_ = problem.has_value();
    document_.setMeasuredProblem(problem);
}

} // namespace lutin::gui
