#include "exporters/routines/sprite_route.hpp"

namespace lutin {
namespace {

using StepKind = RouteStep::Kind;

class RoutePlanner {
public:
    RoutePlanner(const ScreenPicture& picture, const SpriteLayout& layout)
        : picture_(picture), fromCharacterRow_(layout.fromCharacterRow), columnStep_(layout.columnStep),
          rows_((picture.bytes.height() + 7) / 8) {}

    std::vector<RouteStep> plan() {
        if (fromCharacterRow_) {
            // In this order each line differs from the last by one bit of H. Every second row runs it backwards.
            for (int row = 0; row < rows_; ++row)
                for (int index = 0; index < 8; ++index)
                    visitLine(8 * row + grayLines[row % 2 == 0 ? index : 7 - index]);
        } else {
            // Lines that are eight apart are always 80 bytes apart, so only seven steps need test for a row's end.
            for (int line = 0; line < 8; ++line)
                for (int index = 0; index < rows_; ++index)
                    visitLine(8 * (line % 2 == 0 ? index : rows_ - 1 - index) + line);
        }
        return std::move(route_);
    }

private:
    void visitLine(int y) {
        std::vector<int> columns;
        for (int x = 0; y < picture_.bytes.height() && x < picture_.bytes.width(); ++x)
            if (picture_.masks.at(x, y) != 0xFF)
                columns.push_back(x);
        if (columns.empty())
            return;
        if (std::abs(columns.back() - at_.x) < std::abs(columns.front() - at_.x))
            std::ranges::reverse(columns);
        for (int x : columns) {
            moveTo({x, y});
            route_.push_back({StepKind::Write, 0, at_});
        }
    }

    void moveTo(Point place) {
        const int rows = place.y / 8 - at_.y / 8;
        const int distance = rows * cpc::screenColumns + place.x - at_.x;
        // Going up first keeps HL on the screen, where the test for a row's end is sound.
        if (rows < 0)
            add(distance);
        changeLine(at_.y % 8, place.y % 8);
        if (rows >= 0)
            add(distance);
        at_ = place;
    }

    void add(int distance) {
        constexpr int additionMicroseconds = 6;
        const auto first = route_.size();
        const int direction = distance < 0 ? -1 : 1;
        int microseconds = 0;
        for (int x = at_.x; x != at_.x + distance && microseconds <= additionMicroseconds; x += direction) {
            // The step divides both 80 and 256, so a page can only begin at a multiple of it.
            const bool inPage = std::max(x, x + direction) % columnStep_ != 0;
            route_.push_back({inPage ? StepKind::AcrossInPage : StepKind::Across, direction});
            microseconds += inPage ? 1 : 2;
        }
        if (microseconds > additionMicroseconds) {
            route_.resize(first);
            route_.push_back({StepKind::Add, distance});
        }
    }

    void changeLine(int from, int to) {
        if (!fromCharacterRow_) {
            route_.insert(route_.end(), to - from, {StepKind::LineDown});
            return;
        }
        for (int bit = 0; bit < 3; ++bit)
            if (((from ^ to) >> bit & 1) != 0)
                route_.push_back({(to >> bit & 1) != 0 ? StepKind::SetBit : StepKind::ClearBit, 3 + bit});
    }

    const ScreenPicture& picture_;
    bool fromCharacterRow_;
    int columnStep_;
    int rows_;
    Point at_;
    std::vector<RouteStep> route_;
};

} // namespace

std::vector<RouteStep> spriteRoute(const ScreenPicture& picture, const SpriteLayout& layout) {
    return RoutePlanner(picture, layout).plan();
}

} // namespace lutin
