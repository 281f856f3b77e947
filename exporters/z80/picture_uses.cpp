#include "exporters/z80/picture_uses.hpp"

#include "model/engine/arena_rules.h"
#include "model/engine/arena_tables.h"

namespace lutin::z80 {
namespace {

using Uses = std::map<int, PictureUse>;

void addMover(PictureUse& use, double movesPerTick) {
    // Three of the eight directions have a part along each of the four ways.
    for (double& moves : use.moves)
        moves += movesPerTick * 3 / 8;
    use.appearances += 0.02;
    use.canMove = true;
}

void addInvader(Uses& uses, const GameImage& image, int picture, ByteView kind, double movesPerTick) {
    const auto animationOf = [&](int number) {
        return image.table(SlotAnimations).subspan((number - 1) * AnimationEntrySize);
    };
    const bool animated = (kind[KindTraits] & TraitAnimated) != 0;
    const int first = animated ? animationOf(picture)[AnimationFirst] : picture;
    const int last = animated ? animationOf(picture)[AnimationLast] : picture;
    const double share = movesPerTick * ((kind[KindTraits] & TraitBreeder) != 0 ? 2 : 1) / (last - first + 1);
    for (int frame = first; frame <= last; ++frame) {
        PictureUse& use = uses[frame];
        addMover(use, share);
        const bool pingPong = animationOf(frame)[AnimationPingPong] != 0;
        const double swaps = share / animationOf(frame)[AnimationPasses];
        if (frame < last)
            use.swaps[frame + 1] += swaps;
        if (frame > first && (pingPong || frame == last))
            use.swaps[pingPong ? frame - 1 : first] += swaps;
    }

    const ByteView own =
        image.table(SlotKindExplosions).subspan(wordAt(kind, KindExplosionOffset), kind[KindExplosionCount]);
    // Explosions are rare, but they make the worst ticks, so they count for more than their average.
    for (int explosion : own.empty() ? image.table(SlotExplosion) : own)
        uses[explosion].appearances += 0.05;
}

} // namespace

std::map<int, PictureUse> pictureUses(const GameImage& image, int level) {
    const auto& rules = image.recordAt<ArenaRules>(GameImage::slotOfLevel(level, SlotArenaRules));
    Uses uses;
    if (const ByteView ship = image.levelTable(level, SlotShip); !ship.empty()) {
        addMover(uses[ship[SpawnPicture]], rules.shipSpeed);
        PictureUse& missile = uses[0];
        addMover(missile, rules.maxMissiles * rules.missileSpeed);
        missile.appearances = 1;
        if (rules.fireMode == FireUp && image.recordAt<ArenaGameRules>(SlotGameRules).randomChallenge == 0)
            missile.moves = {1.0 * rules.maxMissiles * rules.missileSpeed, 0, 0, 0};
    }
    for (int spawn = 0; spawn < image.levelTable(level, SlotInvaderCount)[0]; ++spawn) {
        const ByteView kind =
            image.table(SlotKinds).subspan(image.levelTable(level, SlotInvaderKinds)[spawn] * KindEntrySize);
        addInvader(uses, image, image.levelTable(level, SlotInvaders)[spawn * SpawnEntrySize], kind,
                   std::max<int>(rules.invaderSpeed, 1));
    }
    return uses;
}

} // namespace lutin::z80
