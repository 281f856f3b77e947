#include "tests/gui/player.hpp"

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/level/tile_palette.hpp"
#include "model/paint/inks.hpp"
#include "model/project/starter.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

/// A user who has no mouse.
class Typist : public Player {
public:
    explicit Typist(Project project) {
        window->files().start(std::move(project));
        QApplication::processEvents();
    }

    void keys(const QString& sequences) {
        for (const QString& sequence : sequences.split(' '))
            press(sequence);
    }
    void tabTo(const QString& name) {
        const QWidget* wanted = &find(name);
        for (int tabs = 0; tabs < 200 && (tabs == 0 || !wanted->hasFocus()); ++tabs)
            press("Tab");
        REQUIRE(wanted->hasFocus());
    }
    void dragBy(const QString& sequences) {
        hold(Qt::Key_Return);
        keys(sequences);
        release(Qt::Key_Return);
    }
};

} // namespace

TEST_CASE("A sprite is drawn with the arrows and Return, and a stray Return draws nothing") {
    Typist user(starterCpcProject(1));
    const auto drawn = [&](int pen) { return valueShape(user.project().cpc.sprites[0].frames[0].pens, lowByte(pen)); };
    user.keys("Return");
    CHECK(drawn(1).empty());
    user.keys("Ctrl+Up Ctrl+Left Right Return");
    CHECK((drawn(1) == Shape{{0, 1, 1}}));

    user.tabTo("Pens");
    user.keys("Right");
    user.tabTo("Sprite canvas");
    user.keys("P Down Down");
    user.dragBy("Right Right Down");
    CHECK((drawn(2) == Shape{{1, 1, 3}, {2, 1, 3}}));
    CHECK(user.document().history().count() == 2);

    user.keys("M");
    user.dragBy("Left Left");
    user.keys("Down Return");
    CHECK((drawn(2) == Shape{{1, 1, 3}, {3, 1, 3}}));
}

TEST_CASE("A wave is laid out, played, rewound and inspected with keys alone") {
    Project project = starterCpcProject(0);
    project.cpc.sprites[0].frames[0].pens = Grid(8, 16, 1);
    Typist user(project);
    user.keys("Ctrl+2 T Down Return Escape B Ctrl+Up Ctrl+Up Ctrl+Up Ctrl+Up Return Left");
    const ArenaLevel& level = user.project().cpc.levels[0];
    REQUIRE((level.ship && level.invaders.size() == 1));
    CHECK(level.ship->address == cpc::screenAddress({38, 92}));
    CHECK(level.invaders[0].address == cpc::screenAddress({37, 60}));
    user.tabTo("Form a Row");
    user.keys("Space");
    CHECK(user.project().cpc.levels[0].invaders.size() == 6);

    user.stepTo(2);
    user.tabTo("Timeline");
    user.keys("Left");
    CHECK(user.game().ticks() == 1);
    user.keys("I I");
    CHECK(user.find<QTreeWidget>("Inspector").topLevelItem(0)->text(0) == "Invader 1");
}

TEST_CASE("A stamp is picked and given to a terrain with keys alone") {
    Typist user(starterMsxProject());
    user.tabTo("Tile set");
    user.keys("Down Shift+Right");
    user.tabTo("New Terrain");
    user.keys("Space");
    user.tabTo("Terrain slots");
    user.keys("Down");
    const auto tiles = [&] { return user.project().msx.terrains[0].tiles; };
    CHECK(std::ranges::count(tiles(), Terrain::unset) == sizeOf(tiles()));
    user.keys("Return");
    CHECK((tiles()[7] == 9 && tiles()[15] == 10));
}
