#include "exporters/aseprite/blend.hpp"
#include "tests/support/testing.hpp"

using namespace lutin::aseprite;

TEST_CASE("A blend mode counts in full on a solid backdrop, and as in Aseprite on a see-through one") {
    const auto multiplied = [](int backdropAlpha) {
        return blend(qRgba(0, 0, 0, backdropAlpha), qRgb(200, 200, 200), 255, BlendMode::Multiply);
    };
    CHECK(multiplied(255) == qRgb(0, 0, 0));
    CHECK(multiplied(128) == qRgb(50, 50, 50));
    CHECK(multiplied(0) == qRgb(200, 200, 200));
}
