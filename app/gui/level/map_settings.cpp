#include "app/gui/level/map_settings.hpp"

#include "app/gui/widgets/parts.hpp"
#include "app/gui/widgets/picker.hpp"
#include "model/base/limits.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/maze_generator.hpp"
#include "model/project/msx_queries.hpp"

#include <QPainter>

#include <bit>

namespace lutin::gui {
namespace {

QSpinBox* makeLooseNumber(const QString& name, int minimum, int maximum, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(minimum, maximum);
    box->setValue(value);
    return box;
}

} // namespace

MapSettings::MapSettings(Document& document, const MapBrush& brush)
    : Form(document), document_(document), brush_(brush) {
    addChoice({tr("Depth"), tr("The bits that each tile takes in the exported map"),
               [this] { return std::countr_zero(lowByte(levelBits(document_.project(), document_.level()))) % 8; },
               [this](Project& project, int choice) {
                   setLevelBits(project, document_.level(), choice == 0 ? 0 : 1 << choice);
               }},
              {tr("the fewest bits that fit"), tr("2 bits: tiles 0 to 3"), tr("4 bits: tiles 0 to 15"),
               tr("8 bits: any tile")});
    addResizing();
    addGenerator();
}

void MapSettings::addResizing() {
    QSpinBox* width = makeLooseNumber(tr("Width"), 1, limits::mapSide, 1);
    QSpinBox* height = makeLooseNumber(tr("Height"), 1, limits::mapSide, 1);
    auto* anchor = new Picker(tr("Anchor"), 3, 22);
    anchor->setFixedWidth(66);
    anchor->setItems({9,
                      [this](QPainter& painter, QRect rect, int index) {
                          const bool chosen = index == anchor_.y * 3 + anchor_.x;
                          painter.fillRect(rect.adjusted(3, 3, -3, -3), chosen ? palette().link() : palette().mid());
                      },
                      [](int) { return tr("The part of the map that stays where it is"); }});
    anchor->setChosen(0);
    connect(anchor, &Picker::picked, this, [=, this](int index) {
        anchor_ = {index % 3, index / 3};
        anchor->setChosen(index);
    });
    QAction* resize = makeAction(this, tr("Resize"), "fit", {}, [=, this] {
        document_.edit(tr("Resize Map"), [&](Project& project) {
            resizeMap(project, document_.level(), {width->value(), height->value()}, anchor_);
        });
    });
    const auto offer = [=, this] { resize->setEnabled(Point{width->value(), height->value()} != shownSize_.second); };
    for (QSpinBox* box : {width, height}) {
        connect(box, &QSpinBox::valueChanged, this, offer);
        connect(box->findChild<QLineEdit*>(), &QLineEdit::returnPressed, resize, &QAction::trigger);
    }
    onRefresh([=, this] {
        const Grid& map = levelMap(document_.project(), document_.level());
        if (const std::pair now{document_.level(), Point{map.width(), map.height()}};
            std::exchange(shownSize_, now) != now) {
            width->setValue(map.width());
            height->setValue(map.height());
        }
        offer();
    });
    width->setSuffix(tr(" wide"));
    height->setSuffix(tr(" tall"));
    addHeading(tr("Size"));
    addPair(tr("Tiles"), width, height);
    QWidget* space = new QWidget;
    addRow(tr("Anchor"), packed(Qt::Horizontal, {anchor, space, makeTextButton(resize)}, space));
}

std::uint8_t MapSettings::wallTile() const {
    const std::uint8_t chosen = brush_.stamp().at(0, 0);
    if (mapKind(document_.project(), document_.level()) != MapKind::Maze || roleOf(document_.msx(), chosen) == RoleWall)
        return chosen;
    const auto& tiles = document_.msx().tiles;
    const auto wall = std::ranges::find(tiles, RoleWall, &Tile::role);
    return wall == tiles.end() ? chosen : static_cast<std::uint8_t>(wall - tiles.begin());
}

void MapSettings::addGenerator() {
    QSpinBox* seed = makeLooseNumber(tr("Seed"), 1, 999'999, 1);
    QSpinBox* corridor = makeLooseNumber(tr("Corridors"), 1, 16, 2);
    QSpinBox* loops = makeLooseNumber(tr("Loops"), 0, 100, 10);
    seed->setToolTip(tr("The same seed always gives the same maze"));
    corridor->setSuffix(tr(" wide"));
    loops->setSuffix("%");
    loops->setToolTip(tr("How many more walls are opened. With none, there is one way between any two places."));
    QAction* generate = makeAction(this, tr("Generate"), "level", {}, [=, this] {
        document_.tryEdit(tr("Generate Maze"), [&](Project& project, Selection& selection) {
            selection.aroundMap = false;
            const std::uint8_t floor = blankTile(mapKind(project, selection.level).value_or(MapKind::Maze));
            return generateLevel(
                project, selection.level,
                {static_cast<unsigned>(seed->value()), corridor->value(), loops->value(), wallTile(), floor});
        });
    });
    generate->setToolTip(tr("Replaces the map with a maze, whose walls are the chosen tile"));
    QAction* another = makeAction(this, tr("Another"), "restart", {}, [=] {
        seed->stepUp();
        generate->trigger();
    });
    another->setToolTip(tr("Generates the maze of the next seed"));
    addHeading(tr("Maze generator"));
    addRow(tr("Seed"), seed);
    addRow(tr("Corridors"), corridor);
    addRow(tr("Loops"), loops);
    addPair({}, makeTextButton(generate), makeTextButton(another));
}

} // namespace lutin::gui
