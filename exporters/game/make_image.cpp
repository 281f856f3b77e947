#include "exporters/game/make_image.hpp"

#include "exporters/tables/tables.hpp"
#include "model/engine/arena_tables.h"
#include "model/engine/maze.h"
#include "model/project/font.hpp"
#include "model/project/maps.hpp"

#include <numeric>

namespace lutin {
namespace {

constexpr int addressableBytes = 0x10000 - 1;

using SlotLabels = std::vector<std::pair<int, std::string_view>>;

const SlotLabels& sharedLabels(Engine engine) {
    static const SlotLabels arenaLabels{{SlotTitle, "TITLE_TEXT"},       {SlotScreenMode, "SCREEN_MODE"},
                                        {SlotGateInks, "GATE_INKS"},     {SlotIntervals, "SPRITE_INTERVALS"},
                                        {SlotSprites, "SPRITE_TABLE"},   {SlotAnimations, "ANIMATIONS"},
                                        {SlotExplosion, "TABLEXP"},      {SlotMissile, "TABLEMIS"},
                                        {SlotMissileHeight, "HAUTMISS"}, {SlotMissileWidth, "LONGMISS"},
                                        {SlotMine, "TABLEMIN"},          {SlotMineHeight, "HAUTMINE"},
                                        {SlotMineWidth, "LONGMINE"},     {SlotKinds, "INVADER_KINDS"},
                                        {SlotGameRules, "GAME_RULES"},   {SlotKindExplosions, "KIND_EXPLOSIONS"}};
    static const SlotLabels mazeLabels{{SlotTitle, "TITLE_TEXT"},
                                       {SlotCharacters, "CHRPTN"},
                                       {SlotCharacterZero, "CHARACTER_ZERO"},
                                       {SlotTiles, "CHAR_TILES"},
                                       {SlotTileRoles, "TILE_ROLES"},
                                       {SlotEnemyTiles1, "ENEMY_TILE_NUMBER_TYPE1"},
                                       {SlotEnemyTiles2, "ENEMY_TILE_NUMBER_TYPE2"},
                                       {SlotScreen, "MAPDATA_DEFAULT"},
                                       {SlotSpritePatterns, "SPRPTN"},
                                       {SlotPlayerColours, "PLAYER_COLOURS"}};
    return engine == Engine::Arena ? arenaLabels : mazeLabels;
}

/// These are the starts of labels, which go on with a depth or a level's number.
const SlotLabels& levelLabels(Engine engine) {
    static const SlotLabels arenaLabels{{SlotInvaders, "TABLESP"},
                                        {SlotShip, "TABLEJOY"},
                                        {SlotInvaderCount, "NBSPMAX"},
                                        {SlotInvaderKinds, "TABLEKIND"},
                                        {SlotArenaRules, "ARENA_RULES"}};
    static const SlotLabels mazeLabels{{SlotMapSize, "MAP_SIZE"},
                                       {SlotMap, "MAPDATA"},
                                       {SlotStart, "PLAYER_START"},
                                       {SlotSpawnPoints, "ENEMY_SPAWN_POS"},
                                       {SlotSpawnTypes, "ENEMY_SPAWN_TYPE"},
                                       {SlotMazeRules, "MAZE_RULES"}};
    return engine == Engine::Arena ? arenaLabels : mazeLabels;
}

void addTables(GameImage& image, const Tables& tables, const SlotLabels& labels, int firstSlot) {
    for (const auto& [slot, label] : labels) {
        const auto table =
            std::ranges::find_if(tables, [start = label](const Table& t) { return t.label.starts_with(start); });
        if (table != tables.end())
            image.addTable(firstSlot + slot, table->bytes);
    }
}

Bytes fontBytes() {
    static_assert(font::firstCode == FontFirstCode && font::glyphCount == FontGlyphs);
    Bytes bytes;
    for (int code = font::firstCode; font::reserves(code); ++code)
        append(bytes, font::glyphRows(code));
    return bytes;
}

/// Text is written in the pen that stands out most from the background.
int textPen(const CpcContent& content) {
    const auto brightness = [&](int pen) {
        const Rgb colour = cpc::ink(content.inks[pen]).ideal;
        return static_cast<int>(3 * (colour >> 16) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF));
    };
    std::vector<int> pens(cpc::penCount(content.mode) - 1);
    std::iota(pens.begin(), pens.end(), 1);
    return std::ranges::max(pens, {}, [&](int pen) { return std::abs(brightness(pen) - brightness(0)); });
}

Bytes penBytes(const CpcContent& content) {
    const int mode = content.mode;
    const int half = cpc::pixelsPerByte(mode) / 2;
    const int pen = textPen(content);
    int left = 0;
    for (int pixel = 0; pixel < half; ++pixel)
        left |= cpc::pixelBits(pen, pixel, mode);
    const int right = left >> half;
    return {cpc::solidByte(content.rules.minePen, mode),
            cpc::pixelBits(15, 0, mode),
            0,
            lowByte(right),
            lowByte(left),
            lowByte(left | right)};
}

Result<> firstError(const Project& project, int level) {
    if (holdsOnlyArt(project) && !isOwnMap(project, level))
        return failure("{} is empty: {}", levelName(project, level),
                       project.machine == Machine::Cpc ? phrase("place a ship and some invaders")
                                                       : phrase("paint a map"));
    for (const Problem& problem : checkLevel(project, level))
        if (problem.severity == Severity::Error)
            return failure("{}", describe(project, problem));
    return {};
}

int totalBytes(const Tables& tables) {
    int total = 0;
    for (const Table& table : tables)
        total += sizeOf(table.bytes) + 4;
    return total;
}

/// Screens and the like are for the user's own program, and take none of the game's memory.
Tables sharedEngineTables(Project project, Engine engine) {
    project.cpc.screens.clear();
    project.msx.screens.clear();
    project.msx.sprites.clear();
    Tables tables = makeSharedTables(project, true);
    std::erase_if(tables, [&](const Table& table) {
        return std::ranges::count(sharedLabels(engine), table.label, &SlotLabels::value_type::second) == 0;
    });
    return tables;
}

/// With `whole`, a level that is unsound or does not fit is a failure; otherwise only the first is.
Result<GameImage> linkLevels(const Project& project, int firstLevel, bool whole) {
    GameImage image{project.machine == Machine::Cpc ? Engine::Arena : Engine::Maze};
    const Tables shared = sharedEngineTables(project, image.engine);
    const Bytes font = fontBytes();
    std::vector<Tables> levels;
    int size = GameImage::directoryEntry(GameSlots) + totalBytes(shared) + sizeOf(font);
    for (int level = firstLevel; level < levelCount(project); ++level) {
        if (isOwnMap(project, level) && !holdsOnlyArt(project) && (whole || level != firstLevel))
            continue;
        auto sound = firstError(project, level);
        if (sound) {
            levels.push_back(makeLevelTables(project, level));
            size += totalBytes(levels.back()) + 4;
            if (size <= addressableBytes)
                continue;
            levels.pop_back();
            sound = failure("up to {}, the tables take {} bytes more than the 64 KB that a Z80 can address",
                            levelName(project, level), size - addressableBytes);
        }
        if (whole || levels.empty())
            return passOn(sound);
        break;
    }

    image.bytes.resize(GameImage::directoryEntry(GameImage::slotOfLevel(sizeOf(levels), 0)));
    image.bytes[ImageLevelCount] = lowByte(sizeOf(levels));
    image.bytes[ImageFirstLevel] = lowByte(firstLevel);
    addTables(image, shared, sharedLabels(image.engine), 0);
    image.addTable(SlotFont, font);
    if (image.engine == Engine::Arena)
        image.addTable(SlotPenBytes, penBytes(project.cpc));
    for (int level = 0; level < sizeOf(levels); ++level)
        addTables(image, levels[level], levelLabels(image.engine), GameImage::slotOfLevel(level, 0));
    return image;
}

Project withStartAt(Project project, int level, Point start) {
    if (project.machine == Machine::Msx)
        project.msx.levels[level].start = start;
    else if (auto& ship = project.cpc.levels[level].ship)
        ship->address = cpc::screenAddress(start);
    return project;
}

} // namespace

void skipTitle(GameImage& image, const Project& project, const PlayOptions& options) {
    const int ownSeed =
        project.machine == Machine::Cpc ? project.cpc.rules.seed : project.msx.levels[options.level].rules.seed;
    image.bytes[ImageSkipsTitle] = 1;
    image.bytes[ImageStartLevel] = lowByte(levelsPlayedBefore(project, image.firstLevel(), options.level));
    image.bytes[ImageSeed] = lowByte(options.seed.value_or(ownSeed));
}

Result<GameImage> makePlayImage(const Project& project, const PlayOptions& options) {
    if (options.level < 0 || options.level >= levelCount(project))
        return failure("there is no level {}; the project has {}", options.level + 1, levelCount(project));
    auto image =
        linkLevels(options.start ? withStartAt(project, options.level, *options.start) : project, options.level, false);
    if (image)
        skipTitle(*image, project, options);
    return image;
}

Result<GameImage> makeGameImage(const Project& project) {
    return linkLevels(project, 0, true);
}

std::string slotName(Engine engine, int slot) {
    const bool shared = slot < GameSlots;
    for (const auto& [labelled, label] : shared ? sharedLabels(engine) : levelLabels(engine))
        if (labelled == (shared ? slot : (slot - GameSlots) % LevelSlots))
            return std::string(label);
    return phrase("the font");
}

} // namespace lutin
