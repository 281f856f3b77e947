#include "model/paint/rotation.hpp"
#include "tests/support/testing.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A quarter turn keeps a picture's size on the screen, and its thin lines") {
    // In mode 0, a line 4 across and 1 down on the screen, with a dot under its left end.
    const Clip wide = wholeClip(Grid(2, 2, Bytes{1, 1, 2, 0}));
    CHECK((turnedOnScreen(wide, Turn::Clockwise, {2, 1}, 0).values == Grid(1, 4, Bytes{2, 2, 1, 1})));
    const Clip tall = wholeClip(Grid(2, 2, Bytes{1, 0, 0, 2}));
    CHECK((turnedOnScreen(tall, Turn::Clockwise, {1, 2}, 0).values == Grid(4, 1, Bytes{2, 2, 1, 1})));
    CHECK((turnedOnScreen(wide, Turn::Clockwise, {1, 1}, 0) == turned(wide, Turn::Clockwise)));
}

TEST_CASE("Turns that add up to a whole or a half lose nothing, whatever the pixels' shape") {
    checkProperty([](const std::vector<bool>& ways) {
        const int width = *rc::gen::inRange(1, 12);
        const int height = *rc::gen::inRange(1, 12);
        const Point shape = *rc::gen::element(Point{1, 1}, Point{2, 1}, Point{1, 2});
        const auto pens = rc::gen::container<Bytes>(width * height, rc::gen::inRange<std::uint8_t>(0, 4));
        const Clip clip = wholeClip(Grid(width, height, *pens));
        FloatingClip floating{clip.values, clip};
        Turntable table;
        int quarters = 0;
        for (const bool clockwise : ways) {
            table.turn(floating, clockwise ? Turn::Clockwise : Turn::Anticlockwise, shape, 0);
            quarters = (quarters + (clockwise ? 1 : 3)) % 4;
            if (quarters == 0)
                RC_ASSERT(floating.clip == clip && floating.corner == Point());
            if (quarters == 2)
                RC_ASSERT(floating.clip == turned(turned(clip, Turn::Clockwise), Turn::Clockwise));
        }
    });
}
