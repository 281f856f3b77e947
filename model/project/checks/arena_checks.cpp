// What can be wrong with an arena level.

#include "model/project/checks/findings.hpp"
#include "model/project/pictures.hpp"

namespace lutin {
namespace {

constexpr int mostListEntries = 255;

/// The columns and rows left once the empty ones at the right and the bottom are trimmed.
Point tightSize(const Grid& bytes) {
    Point size;
    for (int y = 0; y < bytes.height(); ++y)
        for (int x = 0; x < bytes.width(); ++x)
            if (bytes.at(x, y) != 0)
                size = {std::max(size.x, x + 1), y + 1};
    return size;
}

/// Lays a level's objects on the screen one by one.
class SpawnChecker {
public:
    SpawnChecker(const std::vector<Grid>& pictures, int precision, Findings& findings)
        : pictures_(pictures), precision_(precision), findings_(findings) {}

    /// `entry` is an invader's, or nothing for the ship.
    void check(const Spawn& spawn, std::optional<int> entry, bool plays) {
        const int object = entry ? *entry + 1 : 0;
        const Place place{entry ? Part::Invaders : Part::Ship, entry, cpc::screenPlace(spawn.address),
                          Fix::MoveToFreePlace};
        const bool known = spawn.picture >= 1 && spawn.picture <= sizeOf(pictures_);
        if (!known)
            findings_.at(place.fixedBy(Fix::RemoveEntry))
                .error("{} has sprite number {}, and the table has {}", nameOf(object), spawn.picture,
                       pictures_.size());
        if (!place.cell)
            return findings_.at(place).error("{} is at #{:04X}, {}", nameOf(object), spawn.address,
                                             spawn.address < cpc::screenBase
                                                 ? phrase("below the screen's start at #C000")
                                                 : phrase("in a gap that the screen does not show"));
        if (!known)
            return;
        const Grid& picture = pictures_[spawn.picture - 1];
        if (place.cell->x + picture.width() > cpc::screenColumns || place.cell->y + picture.height() > cpc::screenLines)
            return findings_.at(place).error("{} at #{:04X} would leave the screen", nameOf(object), spawn.address);
        if (!plays)
            return;
        if (picture.allZero())
            findings_.at(place.fixedBy(Fix::None)).warn("{} has a blank picture", nameOf(object));
        if (const int other = occupy(picture, *place.cell, object); other != nobody)
            findings_.at(place).error("{} overlaps {}", nameOf(object), nameOf(other));
    }

private:
    static constexpr int nobody = -1;

    static std::string nameOf(int object) { return object == 0 ? phrase("the ship") : phrase("invader {}", object); }

    /// Returns an object that was already there.
    int occupy(const Grid& picture, Point corner, int object) {
        const Point size = precision_ == PrecisionBox ? Point{picture.width(), picture.height()} : tightSize(picture);
        int other = nobody;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (precision_ == PrecisionShape && picture.at(x, y) == 0)
                    continue;
                int& owner = owners_[(corner.y + y) * cpc::screenColumns + corner.x + x];
                if (owner == nobody)
                    owner = object;
                else if (other == nobody)
                    other = owner;
            }
        }
        return other;
    }

    const std::vector<Grid>& pictures_;
    int precision_;
    Findings& findings_;
    std::vector<int> owners_ = std::vector<int>(cpc::screenColumns * cpc::screenLines, nobody);
};

void checkSpawnLists(const ArenaLevel& level, const std::vector<Grid>& pictures, Findings& findings) {
    const int entries = sizeOf(level.invaders);
    if (entries > mostListEntries)
        findings.at({Part::Invaders, mostListEntries})
            .error("the list has {} invaders, and its count holds up to {}", entries, mostListEntries);
    if (level.playingCount() > entries)
        findings.at({.part = Part::Invaders, .fix = Fix::PlayAllInvaders})
            .error("{} invaders are to play (NBSPMAX), and the list has {}", level.playingCount(), entries);
    SpawnChecker checker(pictures, level.rules.precision, findings);
    if (level.ship)
        checker.check(*level.ship, std::nullopt, true);
    else
        findings.at({.part = Part::Ship, .fix = pictures.empty() ? Fix::None : Fix::AddShip}).warn("there is no ship");
    for (int entry = 0; entry < entries; ++entry)
        checker.check(level.invaders[entry], entry, entry < std::min(level.playingCount(), mostListEntries));
}

void checkArenaLimits(const CpcContent& content, const ArenaLevel& level, Findings& findings) {
    constexpr int comfortableInvaders = 30;
    const int playing = std::min(level.playingCount(), sizeOf(level.invaders));
    if (content.mode == 2)
        findings.at({Part::Engine}).error("the engine plays in modes 0 and 1, and the project is in mode 2");
    if (playing > ArenaMaxInvaders)
        findings.at({Part::Engine})
            .error("{} invaders play, and the engine has room for {}", playing, int{ArenaMaxInvaders});
    else if (playing > comfortableInvaders)
        findings.at({Part::Invaders})
            .warn("{} invaders play; more than {} slow the game down", playing, comfortableInvaders);

    int longest = sizeOf(content.explosion);
    for (int entry = 0; entry < playing; ++entry)
        longest = std::max(longest, sizeOf(content.kinds[level.invaders[entry].kind].explosion));
    const int passes = (2 * longest - 1) * level.rules.explosionPasses;
    if (passes > ArenaMaxExplosionPasses)
        findings.at({Part::Engine})
            .error("an explosion lasts {} passes, and the engine counts up to {}", passes,
                   int{ArenaMaxExplosionPasses});
}

void checkTargets(const CpcContent& content, const ArenaLevel& level, Findings& findings) {
    const auto playing = std::span(level.invaders).first(std::min(level.playingCount(), sizeOf(level.invaders)));
    const auto canBeDestroyed = [&](const Spawn& spawn) { return !content.kinds[spawn.kind].indestructible; };
    const auto lacksExplosion = [&](const Spawn& spawn) {
        return canBeDestroyed(spawn) && content.explosion.empty() && content.kinds[spawn.kind].explosion.empty();
    };
    // A wave that has only its ship is still being made.
    if (!level.invaders.empty() && std::ranges::none_of(playing, canBeDestroyed))
        findings.at({Part::Invaders}).warn("no invader that plays can be destroyed, so the round is won at once");
    if (std::ranges::any_of(playing, lacksExplosion))
        findings.at({.part = Part::Explosions, .fix = Fix::AddExplosion})
            .warn("the explosion has no pictures, so invaders just vanish");
}

void checkSpeeds(const ArenaRules& rules, Findings& findings) {
    const Place place{.part = Part::Rules, .fix = Fix::CalmSpeeds};
    const auto advise = [&](std::string_view name, int value, int most, std::string_view effect) {
        if (value > most)
            findings.at(place).warn("{} is {}; above {} the game is {}", localised(name), value, most,
                                    localised(effect));
    };
    advise(later("the ship's speed (VJOY)"), rules.shipSpeed, advised::speed, later("jerky"));
    advise(later("the invaders' speed (VAUTO)"), rules.invaderSpeed, advised::speed, later("jerky"));
    advise(later("the missiles' speed (VMISS)"), rules.missileSpeed, advised::speed, later("jerky"));
    advise(later("the step across (STEPX)"), rules.stepX, advised::stepX, later("unplayable"));
    advise(later("the step up or down (STEPY)"), rules.stepY, advised::stepY, later("unplayable"));
    if (rules.invaderSpeed > rules.shipSpeed)
        findings.at(place).warn("invaders are faster than the ship (VAUTO above VJOY), so it cannot escape");
    if (rules.missileSpeed <= rules.shipSpeed)
        findings.at(place).warn(
            "missiles are no faster than the ship (VMISS not above VJOY), so it can run into its own");
}

} // namespace

void checkArenaLevel(const CpcContent& content, const std::vector<Grid>& pictures, const ArenaLevel& level,
                     Findings& findings) {
    checkSpawnLists(level, pictures, findings);
    checkArenaLimits(content, level, findings);
    checkTargets(content, level, findings);
    checkSpeeds(level.rules, findings);
}

} // namespace lutin
