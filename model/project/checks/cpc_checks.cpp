// What can be wrong with a CPC project apart from its levels.

#include "model/project/checks/findings.hpp"
#include "model/project/pictures.hpp"

namespace lutin {
namespace {

template <class Test>
bool anyPen(const Grid& pens, Test test) {
    for (int y = 0; y < pens.height(); ++y)
        if (std::ranges::any_of(pens.row(y), test))
            return true;
    return false;
}

void checkSpriteTable(const CpcContent& content, bool hasLevels, Findings& findings) {
    const int bytes = spriteTableBytes(content);
    if (hasLevels && bytes > content.spriteBudget)
        findings.at({Part::Sprites})
            .warn("the sprite table takes {} bytes, and its budget is {}", bytes, content.spriteBudget);
    if (content.intervals == Intervals::Fixed)
        return;
    int next = 1 + 4 * pictureCount(content);
    for (int index = 0; index < sizeOf(content.sprites); ++index) {
        const Sprite& sprite = content.sprites[index];
        const int frameBytes = cpc::byteWidth(sprite.width(), content.mode) * sprite.height();
        next += frameBytes * sizeOf(sprite.frames);
        if (next - frameBytes > 0xFFFF)
            return findings.at({Part::Sprites, index})
                .error("sprite \"{}\" starts {} bytes into the table, and an offset holds up to 65535", sprite.name,
                       next - frameBytes);
    }
}

void checkExplosion(const std::vector<int>& explosion, int pictures, const Place& place, const std::string& name,
                    Findings& findings) {
    if (explosion.size() > 255)
        findings.at(place).error("{} has {} pictures, and its count holds up to 255", name, explosion.size());
    for (int picture : explosion)
        if (picture < 1 || picture > pictures)
            findings.at(place).error("{} uses sprite number {}, and the table has {}", name, picture, pictures);
}

void checkMinePen(const CpcContent& content, Findings& findings) {
    const int minePen = content.rules.minePen;
    const auto isMinePen = [&](int pen) { return pen == minePen; };
    if (minePen >= cpc::penCount(content.mode) && content.mode < 2)
        return findings.at({Part::Mine})
            .warn("the mine pen is {}, and the last pen of mode {} is {}", minePen, content.mode,
                  cpc::penCount(content.mode) - 1);
    if (content.mine.allZero())
        findings.at({Part::Mine}).warn("the mine is blank, so nothing can hit it");
    if (anyPen(content.mine, [&](int pen) { return pen != 0 && pen != minePen; }))
        findings.at({Part::Mine}).warn("the mine has pixels that are not in the mine pen, {}", minePen);
    if (anyPen(content.missile, isMinePen))
        findings.at({Part::Missile}).warn("the missile uses pen {}, which is kept for mines", minePen);
    for (int index = 0; index < sizeOf(content.sprites); ++index) {
        const Sprite& sprite = content.sprites[index];
        if (std::ranges::any_of(sprite.frames, [&](const Frame& frame) { return anyPen(frame.pens, isMinePen); }))
            findings.at({Part::Sprites, index})
                .warn("sprite \"{}\" uses pen {}, which is kept for mines", sprite.name, minePen);
    }
}

} // namespace

void checkCpcProject(const CpcContent& content, bool hasLevels, Findings& findings) {
    checkSpriteTable(content, hasLevels, findings);
    const int pictures = pictureCount(content);
    checkExplosion(content.explosion, pictures, {Part::Explosions}, phrase("the explosion"), findings);
    for (int index = 0; index < sizeOf(content.kinds); ++index)
        checkExplosion(content.kinds[index].explosion, pictures, {Part::Kinds, index},
                       phrase("the explosion of kind \"{}\"", content.kinds[index].name), findings);
    if (!hasLevels)
        return;
    if (content.missile.allZero())
        findings.at({Part::Missile}).warn("the missile is blank");
    if (std::ranges::any_of(content.levels,
                            [](const ArenaLevel& level) { return !level.isMap() && level.rules.minePeriod != 0; }))
        checkMinePen(content, findings);
}

} // namespace lutin
