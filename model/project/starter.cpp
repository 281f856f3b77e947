#include "model/project/starter.hpp"

#include "model/project/level_edits.hpp"
#include "model/project/pictures.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/sprite_edits.hpp"
#include "model/project/tile_edits.hpp"

namespace lutin {
namespace {

/// Sixteen rows of a one-colour picture, with the leftmost pixel in bit 15.
using Stencil = std::array<std::uint16_t, 16>;

// clang-format off
constexpr Stencil specks{0, 0, 0x2000, 0, 0, 0x0010, 0, 0, 0, 0, 0x0400, 0, 0, 0x0002, 0, 0};
constexpr Stencil bricks{0xFEFE, 0xFEFE, 0xFEFE, 0, 0xEFEF, 0xEFEF, 0xEFEF, 0,
                         0xFEFE, 0xFEFE, 0xFEFE, 0, 0xEFEF, 0xEFEF, 0xEFEF, 0};
constexpr Stencil planks{0x07E0, 0x1DB8, 0x3DBC, 0x3DBC, 0x7DBE, 0x7DBE, 0x7FFE, 0x7E7E,
                         0x7C3E, 0x7E7E, 0x7E7E, 0x7FFE, 0x7DBE, 0x7DBE, 0x7DBE, 0};
constexpr Stencil smallKey{0, 0, 0, 0, 0x3800, 0x7C00, 0x6C00, 0x47FE, 0x6FFE, 0x7C36, 0x3836, 0, 0, 0, 0, 0};
constexpr Stencil stairs{0, 0x001E, 0x001E, 0, 0x00FE, 0x00FE, 0, 0x07FE, 0x07FE, 0, 0x3FFE, 0x3FFE, 0, 0x7FFE, 0x7FFE, 0};
constexpr Stencil blaze{0x0100, 0x0180, 0x0380, 0x03C8, 0x17C8, 0x17D8, 0x1FFC, 0x3FFC,
                        0x3EFC, 0x7E7E, 0x7C7E, 0x7C3E, 0x3C3C, 0x1E78, 0x07E0, 0};
constexpr Stencil tufts{0, 0, 0x2800, 0x1000, 0x1000, 0, 0x0014, 0x0008, 0x0008, 0, 0, 0x0A00, 0x0400, 0x0400, 0, 0};
constexpr Stencil grains{0x8888, 0, 0x2222, 0, 0x8888, 0, 0x2222, 0, 0x8888, 0, 0x2222, 0, 0x8888, 0, 0x2222, 0};
constexpr Stencil slabs{0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0,
                        0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0xFEFE, 0};
constexpr Stencil ripples{0, 0x6060, 0x9090, 0, 0, 0x0606, 0x0909, 0, 0, 0x6060, 0x9090, 0, 0, 0x0606, 0x0909, 0};
constexpr Stencil leaves{0x7E7E, 0xDBDB, 0xFFFF, 0xB7B7, 0xFDFD, 0xEFEF, 0xBBBB, 0x7E7E,
                         0x7E7E, 0xDBDB, 0xFFFF, 0xB7B7, 0xFDFD, 0xEFEF, 0xBBBB, 0x7E7E};
constexpr Stencil slime{0, 0, 0x03C0, 0x0FF0, 0x1FF8, 0x3FFC, 0x3FFC, 0x7FFE,
                        0x7FFE, 0x7FFE, 0x7FFE, 0xFFFF, 0xFFFF, 0x7FFE, 0x1FF8, 0};
constexpr Stencil spectre{0, 0x07E0, 0x1FF8, 0x3FFC, 0x3FFC, 0x7FFE, 0x7FFE, 0x7FFE,
                          0x7FFE, 0x7FFE, 0x7FFE, 0x7FFE, 0x7FFE, 0x6E76, 0x4422, 0};
constexpr Stencil cloak{0x0180, 0x03C0, 0x07E0, 0x0FF0, 0x3FFC, 0, 0, 0,
                        0, 0x0FF0, 0x1FF8, 0x0FF0, 0x0FF0, 0x1FF8, 0, 0};
constexpr Stencil skin{0, 0, 0, 0, 0, 0x1FF8, 0x1FF8, 0x0FF0, 0x07E0, 0, 0x2004, 0x300C, 0, 0, 0x0660, 0x0E70};
constexpr std::array<Stencil, 3> bursts{{
    {0, 0, 0, 0, 0, 0x0300, 0x03C0, 0x0FF0, 0x0FF0, 0x03C0, 0x00C0, 0, 0, 0, 0, 0},
    {0, 0, 0x0300, 0x330C, 0x0C30, 0x03C0, 0x0FF0, 0x3C3C, 0x3C3C, 0x0FF0, 0x03C0, 0x0C30, 0x30CC, 0x00C0, 0, 0},
    {0x0300, 0xC303, 0x300C, 0x300C, 0x0C30, 0, 0x00C0, 0xF00F, 0x0300, 0, 0, 0x0C30, 0x300C, 0x300C, 0xC0C3, 0x00C0}}};
// clang-format on

constexpr std::array<std::string_view, playerPoses> facingNames{"up", "right", "down", "left"};
constexpr std::uint8_t blackColour = 1;

Shape stencilShape(const Stencil& rows) {
    Shape shape;
    for (int y = 0; y < tileSide; ++y)
        for (int x = 0; x < tileSide; ++x)
            if ((rows[y] & (0x8000 >> x)) != 0)
                shape.push_back({y, x, x});
    return shape;
}

/// Cuts two eyes out of a face, looking up, right, down or left.
Stencil withEyes(Stencil face, int facing) {
    constexpr std::array<int, playerPoses> eyes{0x0660, 0x0198, 0x0660, 0x1980};
    constexpr std::array<int, playerPoses> tops{4, 6, 8, 6};
    for (int y : {tops[facing], tops[facing] + 1})
        face[y] &= static_cast<std::uint16_t>(~eyes[facing]);
    return face;
}

void addStarterTile(MsxContent& content, std::string name, TileRole role, const Stencil& stencil, std::uint8_t colour,
                    std::uint8_t ground = blackColour) {
    content.tiles.push_back({.name = std::move(name), .role = role});
    const int tile = sizeOf(content.tiles) - 1;
    paintTile(content, tile, {rectangleShape({}, {tileSide - 1, tileSide - 1}, true), ground});
    paintTile(content, tile, {stencilShape(stencil), colour});
}

void addStarterPlayer(MsxContent& content) {
    constexpr std::array<int, playerPoses> eyes{0, 0x0090, 0x0240, 0x0900};
    content.playerColours = {8, 15};
    for (int pose = 0; pose < playerPoses; ++pose) {
        Stencil face = skin;
        face[6] &= static_cast<std::uint16_t>(~eyes[pose]);
        paintPose(content, pose, stencilShape(cloak), 1);
        paintPose(content, pose, stencilShape(face), 2);
    }
}

} // namespace

Sprite blankSprite(std::string name, int mode) {
    return {.name = std::move(name), .frames = {{.pens = Grid(4 * cpc::pixelsPerByte(mode), 16)}}};
}

Result<> addStarterExplosion(CpcContent& content) {
    Sprite sprite = blankSprite("explosion", content.mode);
    // With fixed intervals, a larger sprite would change the size of every other.
    Point size{sprite.width(), sprite.height()};
    if (content.intervals == Intervals::Fixed && !content.sprites.empty())
        size = {content.sprites.front().width(), content.sprites.front().height()};
    const std::uint8_t pen = content.rules.minePen == 1 && content.mode < 2 ? 2 : 1;
    sprite.frames.resize(bursts.size());
    for (int frame = 0; frame < sizeOf(bursts); ++frame) {
        Grid& pens = sprite.frames[frame].pens = Grid(size.x, size.y);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                if ((bursts[frame][y * tileSide / size.y] & (0x8000 >> (x * tileSide / size.x))) != 0)
                    pens.set(x, y, pen);
    }
    const int first = pictureCount(content) + 1;
    return insertSprite(content, sizeOf(content.sprites), std::move(sprite)).map([&] {
        content.explosion = {first, first + 1, first + 2};
    });
}

Project starterCpcProject(int mode) {
    Project project = newCpcProject(mode);
    project.cpc.sprites.push_back(blankSprite("sprite 1", mode));
    project.cpc.kinds[0].animated = true; // so that a second frame shows in play
    return project;
}

Project starterMsxProject() {
    Project project = newMsxProject(MazeRuleSet::Standard);
    MsxContent& content = project.msx;
    addStarterTile(content, "floor", RoleFloor, specks, 4);
    addStarterTile(content, "wall", RoleWall, bricks, 6);
    addStarterTile(content, "door", RoleDoor, planks, 10);
    addStarterTile(content, "key", RoleKey, smallKey, 11);
    addStarterTile(content, "exit", RoleExit, stairs, 7);
    addStarterTile(content, "flame", RoleFlame, blaze, 9);
    addStarterTile(content, "grass", RoleFloor, tufts, 2);
    addStarterTile(content, "sand", RoleFloor, grains, 10);
    addStarterTile(content, "stone", RoleWall, slabs, 14);
    addStarterTile(content, "water", RoleWall, ripples, 7, 4);
    addStarterTile(content, "hedge", RoleWall, leaves, 12);
    for (int facing = 0; facing < playerPoses; ++facing)
        addStarterTile(content, fmt::format("slime {}", facingNames[facing]), RoleFloor, withEyes(slime, facing), 3);
    for (int facing = 0; facing < playerPoses; ++facing)
        addStarterTile(content, fmt::format("ghost {}", facingNames[facing]), RoleFloor, withEyes(spectre, facing), 13);
    addStarterPlayer(content);
    MazeLevel& level = content.levels.front();
    level.map = walledMap(content, level.map.width(), level.map.height());
    // At full speed and with no sliding, a door one tile wide is hard to enter.
    level.rules.walkPeriod = 2;
    level.rules.slideRoundCorners = 1;
    return project;
}

bool isStarter(const Project& project) {
    return project == (project.machine == Machine::Cpc ? starterCpcProject(project.cpc.mode) : starterMsxProject());
}

} // namespace lutin
