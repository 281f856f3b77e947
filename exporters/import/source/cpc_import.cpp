// The reverse of tables/cpc_tables.cpp.

#include "exporters/import/colours/screen_mode.hpp"
#include "exporters/import/source/source_tables.hpp"
#include "exporters/tables/tables.hpp"
#include "model/base/limits.hpp"
#include "model/engine/arena_tables.h"
#include "model/project/pictures.hpp"

namespace lutin {
namespace {

struct PictureEntry {
    int offset;
    int height;
    int width;
};

/// The entries that the header of a sprite table holds, or nothing if `bytes` ends within it.
std::optional<std::vector<PictureEntry>> pictureEntries(ByteView bytes, Intervals intervals) {
    const bool fixed = intervals == Intervals::Fixed;
    if (bytes.empty() || sizeOf(bytes) < (fixed ? 3 : 1 + 4 * bytes[0]))
        return std::nullopt;
    std::vector<PictureEntry> entries(bytes[0]);
    for (int index = 0; index < sizeOf(entries); ++index) {
        const int at = 1 + 4 * index;
        entries[index] = fixed ? PictureEntry{3 + index * bytes[1] * bytes[2], bytes[1], bytes[2]}
                               : PictureEntry{wordAt(bytes, at), bytes[at + 2], bytes[at + 3]};
    }
    return entries;
}

/// A variable table's first picture starts right after its index.
Intervals intervalsOf(ByteView bytes) {
    const bool variable = sizeOf(bytes) < 3 || bytes[0] == 0 || wordAt(bytes, 1) == 1 + 4 * bytes[0];
    return variable ? Intervals::Variable : Intervals::Fixed;
}

Grid importPicture(SourceTables& tables, const SourceTable& table, PictureEntry entry, int mode) {
    if (entry.width < 1 || entry.width > cpc::screenColumns || entry.height < 1 || entry.height > cpc::screenLines) {
        tables.refuse(table, phrase("has a picture of {} bytes by {} lines, and one must be 1 by 1 to {} by {}",
                                    entry.width, entry.height, cpc::screenColumns, cpc::screenLines));
        return {1, 1};
    }
    const ByteView bytes = table.bytes.subspan(entry.offset, entry.width * entry.height);
    return cpc::unpack(Grid(entry.width, entry.height, bytes), mode);
}

std::string spriteName(const SourceTable& table, int offset, int number) {
    const auto label = table.innerLabels.find(offset);
    if (label == table.innerLabels.end())
        return fmt::format("sprite {}", number);
    std::string name = label->second.substr(label->second.starts_with("spr_") ? 4 : 0);
    std::ranges::replace(name, '_', ' ');
    return name;
}

/// Spawn lists name pictures by number, so the table is taken whole or not at all.
bool importSpriteTable(SourceTables& tables, CpcContent& content, std::vector<std::string>& notes) {
    const auto stated = tables.number("SPRITE_INTERVALS", 0, 1);
    if (stated)
        content.intervals = *stated == 0 ? Intervals::Fixed : Intervals::Variable;
    std::vector<PictureEntry> entries;
    const auto table = tables.measured("SPRITE_TABLE", [&](ByteView bytes) {
        content.intervals = stated ? content.intervals : intervalsOf(bytes);
        const auto header = pictureEntries(bytes, content.intervals);
        if (!header)
            return sizeOf(bytes) + 1;
        entries = *header;
        int size = content.intervals == Intervals::Fixed ? 3 : 1 + 4 * sizeOf(entries);
        for (const PictureEntry& entry : entries)
            size = std::max(size, entry.offset + entry.width * entry.height);
        return size;
    });
    if (!table)
        return false;
    if (!content.sprites.empty())
        notes.push_back(
            phrase("{}: {} replaces the project's {} sprites", table->file, table->label, content.sprites.size()));
    content.sprites.clear();
    for (const PictureEntry& entry : entries)
        content.sprites.push_back({spriteName(*table, entry.offset, sizeOf(content.sprites) + 1),
                                   {{importPicture(tables, *table, entry, content.mode)}}});
    return true;
}

/// Regroups the table's pictures into animations.
void importAnimations(SourceTables& tables, CpcContent& content) {
    const auto table = tables.sized("ANIMATIONS", pictureCount(content) * AnimationEntrySize);
    if (!table)
        return;
    std::vector<Sprite> grouped;
    int number = 0;
    for (const Sprite& sprite : content.sprites) {
        for (const Frame& frame : sprite.frames) {
            const ByteView entry = table->bytes.subspan(number++ * AnimationEntrySize);
            const auto [first, last, pingPong, duration] = std::array{entry[0], entry[1], entry[2], entry[3]};
            if (first == number || grouped.empty())
                grouped.push_back({sprite.name, {}, pingPong != 0, sprite.source});
            Sprite& animation = grouped.back();
            animation.frames.push_back({frame.pens, duration});
            if (first + sizeOf(animation.frames) - 1 != number || last < number || duration == 0 ||
                frame.pens.width() != animation.width() || frame.pens.height() != animation.height())
                return tables.refuse(*table, phrase("has an entry for sprite {} that does not continue a run of "
                                                    "frames of one size, each lasting 1 or more",
                                                    number));
            if (sprite.frames.size() == 1 && number == first + 1 && animation.name.ends_with(" 1"))
                animation.name.resize(animation.name.size() - 2);
        }
    }
    content.sprites = std::move(grouped);
}

void importInks(SourceTables& tables, CpcContent& content) {
    if (const auto table = tables.list("GATE_INKS", 1, sizeOf(content.inks)))
        for (int pen = 0; pen < sizeOf(table->bytes); ++pen)
            for (int ink = 0; ink < cpc::inkCount; ++ink)
                if (cpc::ink(ink).hardwareNumber == (table->bytes[pen] & 0x1F))
                    content.inks[pen] = lowByte(ink);
    if (const auto table = tables.list("INKS", 1, sizeOf(content.inks));
        table && tables.holdsOnly(*table, 0, cpc::inkCount - 1))
        std::ranges::copy(table->bytes, content.inks.begin());
}

void importArt(SourceTables& tables, CpcContent& content, std::vector<std::string>& notes) {
    const auto mode = tables.sized("SCREEN_MODE", 1);
    const bool changesMode = mode && tables.holdsOnly(*mode, 0, 2) && mode->bytes[0] != content.mode;
    if (changesMode && !content.screens.empty())
        tables.refuse(*mode, phrase("is {}, and the project's screens are drawn in another", mode->bytes[0]));
    if (changesMode)
        startMode(content, mode->bytes[0]);
    if (!importSpriteTable(tables, content, notes) && changesMode && !content.sprites.empty())
        tables.refuse(*mode, phrase("is {}, and the project's sprites are drawn in another", content.mode));
    importAnimations(tables, content);
    importInks(tables, content);
}

void importSmallPicture(SourceTables& tables, const std::array<const char*, 3>& labels, int mode, Grid& pens) {
    const int height = tables.number(labels[1], 1, cpc::screenLines).value_or(pens.height());
    const int width = tables.number(labels[2], 1, cpc::screenColumns).value_or(cpc::byteWidth(pens.width(), mode));
    if (const auto table = tables.sized(labels[0], width * height))
        pens = importPicture(tables, *table, {0, height, width}, mode);
}

void importExplosion(SourceTables& tables, CpcContent& content) {
    const auto count = tables.number("NBEXPLO", 0, 255);
    for (const char* label : {"NUMEXPLO", "TABLEXP"})
        if (const auto table =
                count ? tables.measured(label, [&](ByteView) { return *count; }) : tables.list(label, 1, 255))
            content.explosion.assign(table->bytes.begin(), table->bytes.end());
}

void importKinds(SourceTables& tables, CpcContent& content) {
    const auto table = tables.list("INVADER_KINDS", KindEntrySize, limits::kinds);
    if (!table || table->bytes.empty())
        return;
    const ByteView explosions = tables.list("KIND_EXPLOSIONS").value_or(SourceTable()).bytes;
    content.kinds.resize(table->bytes.size() / KindEntrySize);
    for (int index = 0; index < sizeOf(content.kinds); ++index) {
        const ByteView entry = table->bytes.subspan(index * KindEntrySize);
        const auto has = [&](int trait) { return (entry[1] & trait) != 0; };
        if (entry[0] == 0 || wordAt(entry, 3) + entry[2] > sizeOf(explosions))
            return tables.refuse(
                *table, phrase("gives kind {} {}", index,
                               entry[0] == 0 ? phrase("no hits") : phrase("an explosion outside KIND_EXPLOSIONS")));
        const ByteView explosion = explosions.subspan(wordAt(entry, 3), entry[2]);
        InvaderKind& kind = content.kinds[index];
        kind = {.name = kind.name.empty() ? fmt::format("kind {}", index) : kind.name,
                .hits = entry[0],
                .indestructible = has(TraitIndestructible),
                .breeder = has(TraitBreeder),
                .cruiser = has(TraitCruiser),
                .harmless = has(TraitHarmless),
                .animated = has(TraitAnimated),
                .explosion = {explosion.begin(), explosion.end()}};
    }
    const auto keepInRange = [&](Spawn& spawn) { spawn.kind = spawn.kind < sizeOf(content.kinds) ? spawn.kind : 0; };
    for (ArenaLevel& level : content.levels) {
        std::ranges::for_each(level.invaders, keepInRange);
        if (level.ship)
            keepInRange(*level.ship);
    }
}

Spawn spawnAt(ByteView entry, int kind) {
    return {entry[0], entry[1] << 8 | entry[2], kind};
}

void importArenaLevel(SourceTables& tables, const std::string& suffix, int kinds, ArenaLevel& level) {
    if (const auto table = tables.list("TABLESP" + suffix, SpawnEntrySize, 255)) {
        if (level.invaders.size() != table->bytes.size() / SpawnEntrySize) {
            level.invaders.assign(table->bytes.size() / SpawnEntrySize, {});
            level.playingLimit.reset();
        }
        for (int entry = 0; entry < sizeOf(level.invaders); ++entry)
            level.invaders[entry] = spawnAt(table->bytes.subspan(entry * SpawnEntrySize), level.invaders[entry].kind);
    }
    if (const auto table = tables.list("TABLEJOY" + suffix, SpawnEntrySize, 1))
        level.ship = table->bytes.empty() ? std::nullopt : std::optional(spawnAt(table->bytes, 0));
    if (const auto count = tables.number("NBSPMAX" + suffix, 0, 255); count && *count != level.playingCount())
        level.playingLimit = count;
    if (const auto table = tables.sized("TABLEKIND" + suffix, sizeOf(level.invaders));
        table && tables.holdsOnly(*table, 0, kinds - 1))
        for (int entry = 0; entry < sizeOf(level.invaders); ++entry)
            level.invaders[entry].kind = table->bytes[entry];
    importRules(tables, "ARENA_RULES", suffix, level.rules);
}

} // namespace

void importCpcTables(SourceTables& tables, CpcContent& content, std::vector<std::string>& notes) {
    importArt(tables, content, notes);
    importSmallPicture(tables, {"TABLEMIS", "HAUTMISS", "LONGMISS"}, content.mode, content.missile);
    importSmallPicture(tables, {"TABLEMIN", "HAUTMINE", "LONGMINE"}, content.mode, content.mine);
    importExplosion(tables, content);
    importKinds(tables, content);
    importRules(tables, "GAME_RULES", {}, content.rules);
    for (int level = 0; level < tables.lastLevel(); ++level) {
        if (level == sizeOf(content.levels))
            content.levels.push_back({.name = fmt::format("wave {}", level + 1), .rules = content.levels[0].rules});
        importArenaLevel(tables, levelSuffix(level), sizeOf(content.kinds), content.levels[level]);
    }
}

} // namespace lutin
