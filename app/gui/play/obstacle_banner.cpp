#include "app/gui/play/obstacle_banner.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

ObstacleBanner::ObstacleBanner(const Document& document, PlayTest& play)
    : document_(document), play_(play), cause_(makeNote()), button_(new QPushButton) {
    setObjectName("obstacle");
    cause_->setAccessibleName(tr("Why it cannot be played"));
    cause_->setForegroundRole(QPalette::WindowText);
    QBoxLayout* row = packInto(this, Qt::Horizontal, {cause_, button_}, cause_);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(10);
    connect(button_, &QPushButton::clicked, this, &ObstacleBanner::follow);
    connect(&play, &PlayTest::changed, this, &ObstacleBanner::refresh);
    hide();
}

void ObstacleBanner::refresh() {
    setVisible(play_.obstacle().has_value());
    if (!play_.obstacle())
        return;
    const bool start = !play_.unsoundLevel();
    cause_->setText((start ? tr("The game cannot start from there. %1.") : tr("This level cannot be played. %1."))
                        .arg(toQt(play_.obstacle()->cause)));
    button_->setText(start ? tr("Play from the Start") : tr("Show Me"));
    button_->setAccessibleName(button_->text());
}

void ObstacleBanner::follow() {
    const auto level = play_.unsoundLevel();
    if (!level || *level >= levelCount(document_.project())) {
        play_.start({play_.level(), play_.options().seed}, PlayTest::State::Running);
        return;
    }
    const auto problems = checkLevel(document_.project(), *level);
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    emit chosen(error != problems.end() ? *error : Problem{.part = Part::Map, .level = *level});
}

} // namespace lutin::gui
