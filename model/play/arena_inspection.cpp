#include "model/play/arena_inspection.hpp"

#include "model/hardware/cpc.hpp"
#include "model/play/arena_pictures.hpp"

namespace lutin {

int topLeftAddress(const Block& block) {
    return cpc::screenAddress({block.x, block.y});
}

int oppositeCornerAddress(const Block& block) {
    return cpc::screenAddress({block.x + block.width - 1, block.y + block.height - 1});
}

std::vector<Point> testedBytes(const Game& game, const Block& block) {
    std::vector<Point> tested;
    if (block.direction == BlockDead || block.direction > UpLeft)
        return tested;
    const ArenaRules& rules = game.arenaState()->rules;
    const Picture picture = pictureOf(block, game.image().bytes.data());
    Point corner{block.x, block.y};
    const auto addLeg = [&](Point way, int steps) {
        for (const auto& ofStep : probesOfMove(picture, rules.precision, way, way == Point{} ? 0 : steps))
            for (Point probe : ofStep)
                tested.push_back({corner.x + probe.x, corner.y + probe.y});
        corner.y += way.y * steps;
    };
    addLeg({0, wayOf(block.direction).y}, rules.stepY);
    addLeg({wayOf(block.direction).x, 0}, rules.stepX);
    std::erase_if(tested, [](Point place) {
        return place.x < 0 || place.y < 0 || place.x >= ArenaColumns || place.y >= ArenaLines;
    });
    return tested;
}

} // namespace lutin
