#include "exporters/files/file_io.hpp"
#include "exporters/import/placing/character_placing.hpp"
#include "exporters/import/placing/level_placing.hpp"
#include "exporters/import/placing/placing.hpp"
#include "exporters/import/placing/tile_fit.hpp"
#include "exporters/tiled/tile_roles.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"
#include "model/project/sprite_edits.hpp"
#include "model/project/tile_edits.hpp"

namespace lutin {
namespace {

/// A CPC picture or an MSX tile that the project has.
struct Slot {
    std::string source;
    Grid pens;
};

struct SlotChoice {
    std::vector<int> places;   ///< for each tile; -1 if it is left out
    std::map<int, int> writes; ///< from a slot to the tile that goes into it
};

/// A tile goes where it went before, or stays where the project has it already, or else is added at the end.
Result<SlotChoice> chooseSlots(Fitting& fitting, const TilePlan& plan, const std::vector<Slot>& present, int limit,
                               const ImportOptions& options) {
    SlotChoice choice{std::vector<int>(plan.tiles.size(), -1)};
    const auto lookOf = [&](int index) {
        return fitting.picture.pens.cut(plan.tiles[index].corner, plan.size.x, plan.size.y);
    };
    std::map<std::string, int> bySource;
    for (int slot = sizeOf(present) - 1; slot >= 0; --slot)
        bySource[present[slot].source] = slot;
    std::vector<int> fresh;
    for (int index = 0; index < sizeOf(plan.tiles); ++index) {
        const SheetTile& tile = plan.tiles[index];
        const auto earlier = bySource.find(cellSource(tile.file, tile.cell));
        if (options.firstTile && *options.firstTile + index >= limit)
            return failure("its tiles would run from {} past {}", *options.firstTile, limit - 1);
        if (options.firstTile || earlier != bySource.end())
            choice.writes[choice.places[index] = options.firstTile ? *options.firstTile + index : earlier->second] =
                index;
        else if (tile.number >= 0 && tile.number < sizeOf(present) && present[tile.number].pens == lookOf(index))
            choice.places[index] = tile.number;
        else if (tile.number >= 0 || tile.uses > 0)
            fresh.push_back(index);
    }
    const int room = limit - sizeOf(present);
    const bool allFit = sizeOf(fresh) <= room;
    if (!allFit && std::erase_if(fresh, [&](int index) { return plan.tiles[index].uses == 0; }) > 0)
        fitting.note(
            phrase("for lack of room, left out the tiles that the map does not use, which renumbers the rest"));
    std::vector<SheetTile> wanted(fresh.size());
    std::ranges::transform(fresh, wanted.begin(), [&](int index) { return plan.tiles[index]; });
    const auto standIns = fitTiles(fitting, wanted, plan.size, room, options.mergeTiles, MapKind::Tiles);
    if (!standIns)
        return passOn(standIns);
    for (int at = 0, next = sizeOf(present); at < sizeOf(fresh); ++at)
        if ((*standIns)[at] == at || (allFit && wanted[at].number >= 0))
            choice.writes[choice.places[fresh[at]] = next++] = fresh[at];
    for (int at = 0; at < sizeOf(fresh); ++at)
        if (choice.places[fresh[at]] < 0)
            choice.places[fresh[at]] = choice.places[fresh[(*standIns)[at]]];
    return choice;
}

std::string tileName(const SheetTile& tile) {
    return fmt::format("{} {}", stemOf(tile.file), tile.cell + 1);
}

/// Returns each tile's picture number.
Result<std::vector<int>> placePictureTiles(CpcContent& content, Fitting& fitting, const TilePlan& plan,
                                           const ImportOptions& options) {
    if (plan.size.x > cpc::screenWidth(content.mode) || plan.size.y > cpc::screenLines)
        return failure("a tile of {}x{} does not fit the screen", plan.size.x, plan.size.y);
    std::vector<Slot> present;
    for (const Sprite& sprite : content.sprites)
        for (const Frame& frame : sprite.frames)
            present.push_back({sprite.source, frame.pens});
    auto choice = chooseSlots(fitting, plan, present, limits::pictures, {.mergeTiles = options.mergeTiles});
    if (!choice)
        return passOn(choice);
    for (const auto& [slot, index] : choice->writes) {
        const SheetTile& tile = plan.tiles[index];
        const Grid pens = fitting.picture.pens.cut(tile.corner, plan.size.x, plan.size.y);
        if (slot < sizeOf(present)) {
            Sprite& old = content.sprites[findPicture(content, slot + 1)->sprite];
            for (Frame& frame : old.frames)
                frame.pens = frame.pens.cut({}, plan.size.x, plan.size.y);
            old.frames[0].pens = pens;
        } else if (const auto added = insertSprite(content, sizeOf(content.sprites),
                                                   {tileName(tile), {{pens}}, false, cellSource(tile.file, tile.cell)});
                   !added) {
            return passOn(added);
        }
    }
    for (int& slot : choice->places)
        ++slot;
    return choice->places;
}

/// The MSX's tiles of four characters.
Result<std::vector<int>> placeLargeTiles(Project& project, Fitting& fitting, const TilePlan& plan,
                                         const ImportOptions& options, bool forMaze) {
    std::vector<Tile>& tiles = project.msx.tiles;
    const CharacterSet characters = characterSet(project.msx);
    std::vector<Slot> present(tiles.size());
    std::ranges::transform(tiles, present.begin(), [&](const Tile& tile) {
        return Slot{tile.source, tileColours(characters, tile)};
    });
    const auto choice = chooseSlots(fitting, plan, present, limits::tiles, options);
    if (!choice)
        return passOn(choice);
    std::vector<SheetTile> quarters;
    for (const auto& [slot, index] : choice->writes) {
        const SheetTile& tile = plan.tiles[index];
        tiles.resize(std::max(sizeOf(tiles), slot + 1));
        tiles[slot] = {slot < sizeOf(present) ? tiles[slot].name : tileName(tile),
                       {},
                       tiled::roleNamed(tile.role).value_or(tiles[slot].role),
                       cellSource(tile.file, tile.cell)};
        for (int quarter = 0; quarter < 4; ++quarter)
            quarters.push_back({{tile.corner.x + quarterCorner(quarter).x, tile.corner.y + quarterCorner(quarter).y},
                                tile.file,
                                0,
                                -1,
                                std::max(tile.uses, 1)});
    }
    return placeCharacters(project, fitting, quarters, {.mergeTiles = options.mergeTiles}, forMaze)
        .map([&](const std::vector<int>& codes) {
            auto code = codes.begin();
            for (const auto& write : choice->writes)
                for (std::uint8_t& character : tiles[write.first].characters)
                    character = lowByte(*code++);
            return choice->places;
        });
}

/// Tiles of a size that the MSX does not have become characters, of those that the map uses.
TilePlan splitIntoCharacters(const TilePlan& plan) {
    const Point parts{plan.size.x / characterSide, plan.size.y / characterSide};
    TilePlan split{{characterSide, characterSide},
                   {},
                   {plan.mapSize.x * parts.x, plan.mapSize.y * parts.y},
                   {},
                   plan.objects,
                   plan.properties};
    for (const SheetTile& tile : plan.tiles)
        for (int part = 0; part < parts.x * parts.y; ++part)
            split.tiles.push_back(
                {{tile.corner.x + part % parts.x * characterSide, tile.corner.y + part / parts.x * characterSide},
                 tile.file});
    for (int y = 0; !plan.cells.empty() && y < split.mapSize.y; ++y) {
        for (int x = 0; x < split.mapSize.x; ++x) {
            const int whole = plan.cells[y / parts.y * plan.mapSize.x + x / parts.x];
            split.cells.push_back(whole == TilePlan::empty ? whole
                                                           : (whole * parts.y + y % parts.y) * parts.x + x % parts.x);
        }
    }
    return split;
}

/// The MSX has no empty cell, so one shows the first tile that is all black, or else a new one.
void fillEmptyCells(TilePlan& plan, const Fitting& fitting) {
    if (std::ranges::count(plan.cells, TilePlan::empty) == 0)
        return;
    const Grid& pens = fitting.picture.pens;
    const auto black = std::ranges::find_if(plan.tiles, [&](const SheetTile& tile) {
        return std::ranges::max(tileLook(pens, tile.corner, plan.size)) <= 1;
    });
    const int index = static_cast<int>(black - plan.tiles.begin());
    if (black == plan.tiles.end())
        plan.tiles.push_back({{pens.width(), 0}, fitting.art.name, index});
    std::ranges::replace(plan.cells, TilePlan::empty, index);
}

MapKind kindOf(const Project& project, const TilePlan& plan, const std::string& name) {
    if (project.machine == Machine::Cpc)
        return MapKind::Pictures;
    if (plan.size != Point{tileSide, tileSide})
        return MapKind::Characters;
    if (const auto stated = plan.properties.find("engine"); stated != plan.properties.end())
        return stated->second == "maze" ? MapKind::Maze : MapKind::Tiles;
    return std::ranges::any_of(plan.objects, isStart) || levelNamed(project, name, MapKind::Maze) ? MapKind::Maze
                                                                                                  : MapKind::Tiles;
}

/// Makes the plan one that the machine can hold, and counts each tile's uses.
Result<> suitMachine(TilePlan& plan, const Fitting& fitting, MapKind kind, const ImportOptions& options) {
    const Point parts =
        kind == MapKind::Characters ? Point{plan.size.x / characterSide, plan.size.y / characterSide} : Point{1, 1};
    if (kind == MapKind::Characters && (plan.size.x % characterSide != 0 || plan.size.y % characterSide != 0))
        return failure("has tiles of {}x{}, and the MSX's are made of 8x8 characters", plan.size.x, plan.size.y);
    if (!plan.cells.empty() && std::max(plan.mapSize.x * parts.x, plan.mapSize.y * parts.y) > limits::mapSide)
        return failure("makes a map of {}x{}, and the limit is {} cells a side", plan.mapSize.x * parts.x,
                       plan.mapSize.y * parts.y, limits::mapSide);
    if (parts != Point{1, 1})
        plan = splitIntoCharacters(plan);
    if (kind != MapKind::Pictures && !options.blank)
        fillEmptyCells(plan, fitting);
    for (SheetTile& tile : plan.tiles)
        tile.uses = plan.cells.empty() ? 1 : 0;
    for (const int index : plan.cells)
        if (index != TilePlan::empty)
            ++plan.tiles[index].uses;
    return {};
}

Result<> placeMap(Project& project, Fitting& fitting, const TilePlan& plan, const std::vector<int>& numbers,
                  const std::string& name, MapKind kind, int blank) {
    Bytes cells(plan.cells.size());
    std::ranges::transform(plan.cells, cells.begin(),
                           [&](int index) { return lowByte(index == TilePlan::empty ? blank : numbers[index]); });
    const bool replaces = levelNamed(project, name, kind).has_value();
    return putMap(project, name, kind, Grid(plan.mapSize.x, plan.mapSize.y, cells)).and_then([&](int level) {
        fitting.picture.level = level;
        const std::string map = plan.objects.empty() ? phrase("a map of {}x{}", plan.mapSize.x, plan.mapSize.y)
                                                     : phrase("a map of {}x{} with {}", plan.mapSize.x, plan.mapSize.y,
                                                              counted(sizeOf(plan.objects), "{} object", "{} objects"));
        fitting.note(replaces ? phrase("imported {} in place of level {}", map, level + 1)
                              : phrase("imported {} as level {}", map, level + 1));
        // Only Tiled has objects, so a picture's map leaves those that were placed since.
        return plan.objects.empty() ? Result<>() : putObjects(project, level, plan);
    });
}

} // namespace

Result<> placeTiles(Project& project, Fitting& fitting, const ImportOptions& options) {
    auto plan = fitting.art.plan ? Result<TilePlan>(*fitting.art.plan) : distinctTiles(fitting, fitting.picture.cell);
    if (!plan)
        return passOn(plan);
    if (fitting.as != ImportAs::Map)
        plan->cells.clear();
    const std::string name = plan->properties.contains("name") ? plan->properties["name"] : stemOf(fitting.art.name);
    const MapKind kind = kindOf(project, *plan, name);
    if (auto suited = suitMachine(*plan, fitting, kind, options); !suited)
        return suited;
    // What only the map that is being replaced shows is free to change.
    if (const auto level = levelNamed(project, name, kind);
        level && !plan->cells.empty() && kind == MapKind::Characters)
        levelMap(project, *level) = Grid();

    const auto numbers = [&] {
        if (kind == MapKind::Pictures)
            return placePictureTiles(project.cpc, fitting, *plan, options);
        return kind == MapKind::Characters ? placeCharacters(project, fitting, plan->tiles, options, false)
                                           : placeLargeTiles(project, fitting, *plan, options, kind == MapKind::Maze);
    }();
    if (!numbers)
        return passOn(numbers);
    std::vector<int> taken = *numbers;
    std::erase_if(taken, [&](int number) { return number < (kind == MapKind::Pictures ? 1 : 0); });
    std::ranges::sort(taken);
    taken.erase(std::unique(taken.begin(), taken.end()), taken.end());
    if (!taken.empty())
        fitting.note(phrase("imported {} of {}x{}, numbered {} to {}",
                            kind == MapKind::Characters ? counted(sizeOf(taken), "{} character", "{} characters")
                                                        : counted(sizeOf(taken), "{} tile", "{} tiles"),
                            plan->size.x, plan->size.y, taken.front(), taken.back()));
    return plan->cells.empty() ? Result<>()
                               : placeMap(project, fitting, *plan, *numbers, name, kind, options.blank.value_or(0));
}

} // namespace lutin
