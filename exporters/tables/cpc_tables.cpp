#include "exporters/tables/labels.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "model/engine/arena_tables.h"
#include "model/project/pictures.hpp"
#include "model/project/screens.hpp"

namespace lutin {
namespace {

Table byteTable(std::string label, std::string description, Part part, int value) {
    return plainTable(std::move(label), std::move(description), part, Bytes{lowByte(value)});
}

Bytes asByteList(const std::vector<int>& numbers) {
    Bytes bytes(numbers.size());
    std::ranges::transform(numbers, bytes.begin(), lowByte);
    return bytes;
}

void addPictures(Table& table, const CpcContent& content, const std::vector<Grid>& pictures, std::string_view prefix) {
    LabelMaker labels;
    int number = 0;
    for (const Sprite& sprite : content.sprites) {
        for (int frame = 0; frame < sizeOf(sprite.frames); ++frame) {
            const Grid& picture = pictures[number++];
            const auto name = frameName(sprite, frame);
            table.add(picture.cells(), picture.width(),
                      fmt::format("{}: {}, {} bytes by {} lines", number, name, picture.width(), picture.height()),
                      labels.make(prefix, name));
            table.sections.back().shape = {picture.width(), picture.height()};
        }
    }
}

Table spriteTable(const CpcContent& content, const std::vector<Grid>& pictures) {
    const bool fixed = content.intervals == Intervals::Fixed;
    Table table{"SPRITE_TABLE", fixed ? "sprites at fixed intervals" : "sprites at variable intervals", Part::Sprites};
    table.add(Bytes{lowByte(sizeOf(pictures))}, 1, "number of sprites", "NBSPT");
    if (fixed) {
        const Grid first = pictures.empty() ? Grid() : pictures.front();
        table.add(Bytes{lowByte(first.height()), lowByte(first.width())}, 2, "height, width in bytes");
    } else {
        Bytes index;
        int offset = 1 + 4 * sizeOf(pictures);
        for (const Grid& picture : pictures) {
            appendWord(index, offset);
            append(index, Bytes{lowByte(picture.height()), lowByte(picture.width())});
            offset += picture.width() * picture.height();
        }
        table.add(index, 4, "offset (low, high), height, width in bytes");
    }
    addPictures(table, content, pictures, "spr_");
    return table;
}

Table animationTable(const CpcContent& content) {
    Bytes entries;
    int first = 1;
    for (const Sprite& sprite : content.sprites) {
        const int last = first + sizeOf(sprite.frames) - 1;
        for (const Frame& frame : sprite.frames)
            append(entries, Bytes{lowByte(first), lowByte(last), lowByte(sprite.pingPong), lowByte(frame.duration)});
        first = last + 1;
    }
    return plainTable("ANIMATIONS", "for each sprite: first and last frame, ping-pong, passes", Part::Sprites, entries,
                      AnimationEntrySize);
}

void addSmallPicture(Tables& tables, const std::array<const char*, 3>& labels, std::string_view name, Part part,
                     const Grid& picture) {
    tables.push_back(plainTable(labels[0], fmt::format("the {}", name), part, picture.cells(), picture.width()));
    tables.push_back(byteTable(labels[1], fmt::format("the {}'s height", name), part, picture.height()));
    tables.push_back(byteTable(labels[2], fmt::format("the {}'s width in bytes", name), part, picture.width()));
}

int traitBits(const InvaderKind& kind) {
    return (kind.indestructible ? TraitIndestructible : 0) | (kind.breeder ? TraitBreeder : 0) |
           (kind.cruiser ? TraitCruiser : 0) | (kind.harmless ? TraitHarmless : 0) |
           (kind.animated ? TraitAnimated : 0);
}

void addKinds(Tables& tables, const CpcContent& content) {
    Table kinds{"INVADER_KINDS", "hits, traits, explosion pictures, their offset (low, high)", Part::Kinds};
    Bytes explosions;
    for (const InvaderKind& kind : content.kinds) {
        Bytes entry{lowByte(kind.hits), lowByte(traitBits(kind)), lowByte(sizeOf(kind.explosion))};
        appendWord(entry, sizeOf(explosions));
        kinds.add(entry, KindEntrySize, kind.name);
        append(explosions, asByteList(kind.explosion));
    }
    tables.push_back(std::move(kinds));
    tables.push_back(
        plainTable("KIND_EXPLOSIONS", "the sprites of the kinds' own explosions", Part::Kinds, explosions));
}

void appendSpawn(Bytes& bytes, const Spawn& spawn) {
    append(bytes, Bytes{lowByte(spawn.picture), highByte(spawn.address), lowByte(spawn.address)});
}

} // namespace

Tables cpcArtTables(const CpcContent& content) {
    const auto pictures = packedPictures(content);
    const ByteView inks = ByteView(content.inks).first(cpc::penCount(content.mode));
    Bytes gateInks;
    for (int number : inks)
        gateInks.push_back(cpc::ink(number).gateArrayByte());
    Table pixels{"pixels", "every sprite's bytes, with no header", Part::Sprites, noLevel, true};
    addPictures(pixels, content, pictures, "pix_");

    Tables tables;
    tables.push_back(byteTable("SCREEN_MODE", "the screen mode", Part::Screen, content.mode));
    tables.push_back(plainTable("INKS", "each pen's ink, as the firmware numbers it", Part::Screen, inks));
    tables.push_back(plainTable("GATE_INKS", "each pen's ink, as the Gate Array takes it", Part::Screen, gateInks));
    tables.push_back(byteTable("SPRITE_INTERVALS", "0 fixed, 1 variable", Part::Screen,
                               content.intervals == Intervals::Fixed ? 0 : 1));
    tables.push_back(spriteTable(content, pictures));
    tables.push_back(animationTable(content));
    LabelMaker labels;
    for (const CpcScreen& screen : content.screens)
        tables.push_back(plainTable(labels.make("scr_", screen.name), "a whole screen, to load at #C000", Part::Screen,
                                    cpcScreenMemory(screen.pens, content.mode)));
    tables.push_back(std::move(pixels));
    return tables;
}

Tables arenaGameTables(const CpcContent& content) {
    Tables tables;
    tables.push_back(byteTable("NBEXPLO", "pictures in the explosion", Part::Explosions, sizeOf(content.explosion)));
    tables.push_back(Table{"TABLEXP", "the explosion's sprites", Part::Explosions}.add(asByteList(content.explosion),
                                                                                       16, {}, "NUMEXPLO"));
    addSmallPicture(tables, {"TABLEMIS", "HAUTMISS", "LONGMISS"}, "missile", Part::Missile,
                    cpc::pack(content.missile, content.mode));
    addSmallPicture(tables, {"TABLEMIN", "HAUTMINE", "LONGMINE"}, "mine", Part::Mine,
                    cpc::pack(content.mine, content.mode));
    addKinds(tables, content);
    tables.push_back(rulesTable("GAME_RULES", "the settings of the whole game", content.rules));
    return tables;
}

Tables arenaLevelTables(const ArenaLevel& level) {
    Bytes invaders;
    Bytes kinds;
    Bytes ship;
    for (const Spawn& spawn : level.invaders) {
        appendSpawn(invaders, spawn);
        kinds.push_back(lowByte(spawn.kind));
    }
    if (level.ship)
        appendSpawn(ship, *level.ship);
    return {
        plainTable("TABLESP", "invaders: sprite, screen address (high, low)", Part::Invaders, invaders, SpawnEntrySize),
        plainTable("TABLEJOY", "the ship: sprite, screen address (high, low)", Part::Ship, ship, SpawnEntrySize),
        byteTable("NBSPMAX", "how many invaders play", Part::Invaders, level.playingCount()),
        plainTable("TABLEKIND", "each invader's kind", Part::Invaders, kinds),
        rulesTable("ARENA_RULES", "the level's settings", level.rules),
    };
}

} // namespace lutin
