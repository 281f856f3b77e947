#include "tests/exporters/random_project.hpp"

#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"

#include <algorithm>
#include <random>

namespace lutin::test {
namespace {

class ProjectMaker {
public:
    explicit ProjectMaker(unsigned seed) : random_(seed) {}

    Project make() {
        Project project = flip() ? newCpcProject(from(0, 2)) : newMsxProject(MazeRuleSet::Standard);
        project.title = name();
        project.exports = {{"out/" + name() + ".asm", "rasm", {"A", "B"}}, exportSettings()};
        if (project.machine == Machine::Cpc)
            fill(project.cpc);
        else
            fill(project.msx);
        if (flip())
            addOwnMap(project);
        return project;
    }

private:
    int from(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
    bool flip() { return from(0, 1) == 1; }
    std::string name() {
        constexpr std::array names{
            "bat", "a-b", "A_B", "2nd boss", "araña", "hl", "ffh", "x\n\tdefb 1", "\"a\" : nop \\", "敵", ""};
        return names[from(0, sizeOf(names) - 1)];
    }
    ExportSettings exportSettings() {
        ExportSettings settings{"all.bin", "sdas", {},    flip(), flip(), static_cast<Digits>(from(0, 2)),
                                flip(),    flip(), flip()};
        if (flip())
            settings.origin = from(0, 0xFFFF);
        settings.header = flip();
        settings.packing = static_cast<Packing>(from(0, 2));
        settings.layout = {
            static_cast<ByteOrder>(from(0, 2)), flip(), static_cast<Masks>(from(0, 2)), flip(), flip(), flip(), flip()};
        settings.layout.columnStep = 1 << from(0, 2);
        settings.threeBanks = flip();
        return settings;
    }
    template <class Cells>
    void scramble(Cells&& cells, int highest = 255) {
        std::ranges::generate(cells, [&] { return lowByte(from(0, highest)); });
    }
    Grid grid(int width, int height, int highest) {
        Bytes cells(width * height);
        scramble(cells, highest);
        return {width, height, cells};
    }
    template <class Rules>
    void scrambleRules(Rules& rules) {
        for (const auto& parameter : parametersOf<Rules>())
            rules.*parameter.field = lowByte(from(parameter.minimum, parameter.maximum));
    }

    void fill(CpcContent& content) {
        const int lastPen = cpc::penCount(content.mode) - 1;
        scramble(content.inks, cpc::inkCount - 1);
        content.intervals = flip() ? Intervals::Fixed : Intervals::Variable;
        content.sprites.resize(from(1, 5));
        for (Sprite& sprite : content.sprites) {
            const Point size{from(1, 12), from(1, 8)};
            sprite = {name(), std::vector<Frame>(from(1, 3)), flip(), name()};
            for (Frame& frame : sprite.frames)
                frame = {grid(size.x, size.y, lastPen), from(1, 255)};
        }
        if (flip())
            content.transparentPen = from(0, lastPen);
        if (from(0, 7) == 0)
            content.screens = {{name(), grid(cpc::screenWidth(content.mode), cpc::screenLines, lastPen), name()}};
        const auto picture = [&] { return from(1, pictureCount(content)); };
        content.missile = grid(from(1, 5), from(1, 5), lastPen);
        content.explosion.assign(from(0, 3), picture());
        content.kinds.resize(from(1, 3));
        for (InvaderKind& kind : content.kinds)
            kind = {name(), from(1, 255), flip(), flip(),
                    flip(), flip(),       flip(), std::vector<int>(from(0, 2), picture())};
        scrambleRules(content.rules);
        content.levels.resize(from(1, 3));
        for (ArenaLevel& level : content.levels) {
            level.name = name();
            if (flip())
                level.ship = Spawn{picture(), cpc::screenAddress({from(0, 70), 190})};
            for (int row = from(0, 6); row > 0; --row)
                level.invaders.push_back(
                    {picture(), cpc::screenAddress({from(0, 70), 9 * row}), from(0, sizeOf(content.kinds) - 1)});
            if (flip())
                level.playingLimit = from(0, sizeOf(level.invaders));
            scrambleRules(level.rules);
        }
    }

    void fill(MsxContent& content) {
        for (int count = from(0, 4); count > 0; --count) {
            Character& character = content.characters.emplace_back(Character{lowByte(from(1, 255))});
            scramble(character.glyph.pattern);
            scramble(character.glyph.colours);
            character.label = flip() ? "CHRPTN_" + std::to_string(count) : "";
        }
        content.tiles.resize(from(0, 6));
        for (Tile& tile : content.tiles) {
            tile = {name(), {}, static_cast<TileRole>(from(RoleFloor, RoleFlame))};
            scramble(tile.characters);
        }
        scramble(content.enemyTiles[1]);
        content.screen = grid(tms9918::screenColumns, tms9918::screenRows, 255);
        content.spritePatterns.resize(from(0, 3));
        for (auto& pattern : content.spritePatterns)
            scramble(pattern.bytes);
        content.playerColours.assign(from(1, 4), lowByte(from(0, 15)));
        if (flip())
            content.sprites = {{name(), {{grid(from(1, 20), from(1, 20), 3), from(1, 255)}}, flip()}};
        if (from(0, 7) == 0)
            content.screens = {{name(), grid(32, 192, 255), grid(32, 192, 255), name()}};
        content.keptTables = {{"PLAYERMOVE_TBL", Bytes(from(0, 9), 7)}};
        content.levels.resize(from(1, 3));
        for (MazeLevel& level : content.levels) {
            const int bits = 2 << from(0, 2);
            const Point size{from(1, 70), from(1, 9)};
            const auto cell = [&] { return Point{from(0, size.x - 1), from(0, size.y - 1)}; };
            level = {name(), grid(size.x, size.y, (1 << bits) - 1), flip() ? bits : 0, cell()};
            for (int count = from(0, 4); count > 0; --count)
                level.spawnPoints.push_back({cell(), from(0, 2)});
            scrambleRules(level.rules);
        }
    }

    void addOwnMap(Project& project) {
        project.budget = from(0, 99999);
        const MapKind onMsx = flip() ? MapKind::Tiles : MapKind::Characters;
        const MapKind kind = project.machine == Machine::Cpc ? MapKind::Pictures : onMsx;
        const int bits = 2 << from(0, 2);
        const int level = *addMapLevel(project, name(), kind, grid(from(1, 40), from(1, 9), (1 << bits) - 1));
        setLevelBits(project, level, flip() ? bits : 0);
        terrainsOf(project).push_back({name(), kind == MapKind::Characters});
        terrainsOf(project)[0].tiles[from(0, Terrain::slotCount - 1)] = from(0, 255);
        project.objectTypes.resize(from(0, 3));
        for (int index = 0; index < sizeOf(project.objectTypes); ++index) {
            ObjectType& type = project.objectTypes[index];
            type.name = name();
            const bool word = flip();
            type.fields.insert(type.fields.begin() + from(0, 2),
                               {name(), FieldSource::Value, word, -100, word ? 999 : 99, from(0, 9)});
            for (int count = from(0, 3); count > 0; --count) {
                MapObject& object =
                    levelObjects(project, level).emplace_back(MapObject{index, {from(0, 40), from(0, 9)}});
                for (const ObjectField& field : type.fields)
                    object.values.push_back(from(field.minimum, field.maximum));
            }
        }
    }

    std::mt19937 random_;
};

} // namespace

Project randomProject(unsigned seed) {
    return ProjectMaker(seed).make();
}

} // namespace lutin::test
