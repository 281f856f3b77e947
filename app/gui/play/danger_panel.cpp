#include "app/gui/play/danger_panel.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QPainter>

#include <atomic>
#include <cmath>

namespace lutin::gui {
namespace {

constexpr int runSeconds = 60;

/// From a faint violet through red to yellow, growing lighter all the way so that it reads without its hues.
QColor heatColour(double share) {
    const auto mix = [&](double from, double to) { return static_cast<float>(std::lerp(from, to, share)); };
    return QColor::fromHsvF(std::fmod(mix(0.72, 1.15), 1.0F), mix(0.9, 0.8), mix(0.75, 1), mix(0.3, 0.7));
}

/// Enemies queue at a few places, which on a straight scale would leave all the rest cold.
QImage heatImage(const DangerMap& map, std::int64_t most) {
    QImage image(map.width, map.height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int y = 0; y < map.height; ++y)
        for (int x = 0; x < map.width; ++x)
            if (const auto visits = map.at({x, y}); visits > 0)
                image.setPixelColor(x, y,
                                    heatColour(std::sqrt(static_cast<double>(visits) / static_cast<double>(most))));
    return image.convertedTo(QImage::Format_ARGB32_Premultiplied);
}

QLabel* makeStrip(int height) {
    auto* strip = new QLabel;
    strip->setScaledContents(true);
    strip->setFixedHeight(height);
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return strip;
}

QLabel* makeLegend() {
    QImage ramp(256, 1, QImage::Format_RGB32);
    ramp.fill(Qt::black);
    QPainter painter(&ramp);
    for (int x = 0; x < ramp.width(); ++x)
        painter.fillRect(x, 0, 1, 1, heatColour(x / 255.0));
    painter.end();
    QLabel* legend = makeStrip(12);
    legend->setPixmap(QPixmap::fromImage(ramp));
    return legend;
}

QWidget* makeAxis(const QString& start, QLabel* end) {
    end->setAlignment(Qt::AlignRight);
    return packed(Qt::Horizontal, {makeNote(start), end}, end);
}

} // namespace

DangerPanel::DangerPanel(const Document& document, const PlayTest& play, Overlays& overlays)
    : document_(document), play_(play), overlays_(overlays),
      toggle_(makeAction(this, tr("Danger Map"), "danger", {Qt::Key_H}, [] {})), progress_(new QProgressBar),
      most_(makeNote()), survival_(makeNote()), chart_(makeStrip(72)), chartEnd_(makeNote()) {
    toggle_->setCheckable(true);
    auto* shown = new QCheckBox(tr("Show the danger map"));
    shown->setAccessibleName(shown->text());
    shown->setFocusPolicy(Qt::TabFocus);
    progress_->setAccessibleName(tr("Seeds played"));
    progress_->setRange(0, dangerSeeds);
    survival_->setAccessibleName(tr("Survival"));
    most_->setAccessibleName(tr("Most danger"));
    QAction* cancel =
        makeAction(this, tr("Cancel the Danger Map"), "close", {}, [this] { toggle_->setChecked(false); });
    running_ = packed(Qt::Horizontal, {progress_, makeButton(cancel)}, progress_);
    QList<QWidget*> results{makeHeading(tr("Where enemies spend their time")), makeLegend(),
                            makeAxis(tr("rarely"), most_)};
    QWidget* ship = packed(Qt::Vertical, {makeHeading(tr("How long an idle ship survives")), chart_,
                                          makeAxis(tr("0 s"), chartEnd_), survival_});
    ship->layout()->setSpacing(4);
    results_ = packed(Qt::Vertical, results << ship);
    results_->layout()->setSpacing(4);
    ship->setVisible(document.isCpc());
    QLabel* note = makeNote(
        tr("Plays a minute of the level with each of the %1 seeds, without touching the keys.").arg(dangerSeeds));
    packInto(this, Qt::Vertical, {shown, note, running_, results_})->setSpacing(6);

    constexpr int quietMilliseconds = 300;
    delay_.setSingleShot(true);
    delay_.setInterval(quietMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &DangerPanel::run);
    connect(shown, &QCheckBox::toggled, toggle_, &QAction::setChecked);
    connect(toggle_, &QAction::toggled, shown, &QCheckBox::setChecked);
    connect(toggle_, &QAction::toggled, this, &DangerPanel::restart);
    connect(&play, &PlayTest::changed, this, [this] {
        if (toggle_->isChecked())
            delay_.start();
    });
    connect(&play, &PlayTest::moved, this, [this] {
        if (std::exchange(level_, play_.level()) != play_.level())
            restart();
    });
    restart();
}

void DangerPanel::restart() {
    job_.cancel();
    mapped_ = {};
    running_->hide();
    results_->hide();
    overlays_.setDanger({});
    run();
}

void DangerPanel::run() {
    delay_.stop();
    if (!toggle_->isChecked() || play_.game() == nullptr)
        return;
    const bool sameLevel = play_.level() == play_.options().level;
    const auto image =
        makePlayImage(document_.project(), {play_.level(), 0, sameLevel ? play_.options().start : std::nullopt});
    if (!image || *image == mapped_)
        return;
    mapped_ = *image;
    progress_->setValue(0);
    running_->show();
    const double tickSeconds = play_.tickMicroseconds() / 1e6;
    job_.start(
        [this, image = *image, tickSeconds](const std::stop_token& stop) {
            std::atomic<int> seeds = 0;
            return mapDanger(image, qRound(runSeconds / tickSeconds), stop, [&] {
                if (const int done = ++seeds; done % 8 == 0)
                    Background::post(stop, [this, done] { progress_->setValue(done); });
            });
        },
        [this, tickSeconds](const std::optional<DangerMap>& map) { showMap(*map, tickSeconds); });
}

void DangerPanel::showMap(const DangerMap& map, double tickSeconds) {
    const std::int64_t most = std::ranges::max(map.visits);
    overlays_.setDanger(heatImage(map, most));
    const double seconds = static_cast<double>(most) / dangerSeeds * tickSeconds;
    most_->setText(tr("%L1 s of the minute").arg(seconds, 0, 'f', 1));
    if (!map.survival.empty())
        showSurvival(map, tickSeconds);
    running_->hide();
    results_->show();
}

void DangerPanel::showSurvival(const DangerMap& map, double tickSeconds) {
    std::vector<int> lives = map.survival;
    std::ranges::sort(lives);
    const auto seconds = [&](int ticks) { return locale().toString(ticks * tickSeconds, 'f', 1); };
    const auto lasting = std::ranges::count(lives, map.ticks);
    const int median = lives[dangerSeeds / 2];
    survival_->setText(lasting == dangerSeeds ? tr("It lasts the whole minute with every seed.")
                                              : tr("Half of the ships last %1 s or more, and the unluckiest %2 s. "
                                                   "%3 of %4 last the whole minute.")
                                                    .arg(seconds(median), seconds(lives.front()))
                                                    .arg(lasting)
                                                    .arg(dangerSeeds));

    // The share of ships still there, as time goes on.
    const int span = std::min(static_cast<int>(std::ceil(lives.back() * tickSeconds)), runSeconds);
    QImage curve(600, dangerSeeds, QImage::Format_ARGB32_Premultiplied);
    curve.fill(QColor(128, 128, 140, 50));
    QPainter painter(&curve);
    for (int rank = 0; rank < dangerSeeds; ++rank)
        painter.fillRect(0, rank, qRound(curve.width() * lives[rank] * tickSeconds / span), 1, palette().highlight());
    painter.end();
    chart_->setPixmap(QPixmap::fromImage(curve));
    chartEnd_->setText(tr("%1 s").arg(span));
}

} // namespace lutin::gui
