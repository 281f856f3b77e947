#pragma once

#include "model/hardware/tms9918.hpp"
#include "model/project/map_content.hpp"
#include "model/project/parameters.hpp"
#include "model/project/sprite.hpp"

#include <string>

namespace lutin {

/// A record of CHRPTN.
struct Character {
    std::uint8_t code = 1; ///< 0 ends the list, so that character is exported as CHARACTER_ZERO
    tms9918::Glyph glyph;
    std::string label;  ///< the label that stood before the record in the source that it came from, if any
    std::string source; ///< the file that it was imported from, if any

    bool operator==(const Character&) const = default;
};

struct Tile {
    std::string name;
    std::array<std::uint8_t, 4> characters{}; ///< top-left, bottom-left, top-right, bottom-right
    TileRole role = RoleFloor;
    std::string source; ///< the file and cell that it was imported from, if any

    bool operator==(const Tile&) const = default;
};

struct SpawnPoint {
    Point cell;   ///< 0 to limits::mapSide - 1 each way, even outside the map
    int type = 0; ///< 1 or 2, or 0 to leave it to chance

    bool operator==(const SpawnPoint&) const = default;
};

struct MazeLevel {
    std::string name;
    Grid map{45, 45};
    int bitsPerTile = 0; ///< 2, 4 or 8, or 0 for the fewest that hold the map's tiles
    Point start{1, 1};
    std::vector<SpawnPoint> spawnPoints;
    MazeRules rules = standardRules<MazeRules>();
    MapKind kind = MapKind::Maze; ///< never Pictures. Only a maze has a use for the start, spawn points and rules
    std::vector<MapObject> objects;

    bool operator==(const MazeLevel&) const = default;
};

/// A table that Lutin has no use for, but that the program it was imported from needs back.
struct KeptTable {
    std::string label;
    Bytes bytes;

    bool operator==(const KeptTable&) const = default;
};

/// Patterns, colours and names, at 32 bytes a row.
constexpr int msxOriginRows = 408;

/// A whole SCREEN 2 picture, which takes all three banks of characters. Each grid has a byte for each row of 8 pixels.
struct MsxScreen {
    std::string name;
    Grid patterns{tms9918::screenColumns, tms9918::screenHeight};
    Grid colours{tms9918::screenColumns, tms9918::screenHeight, 0x11};
    std::string source; ///< the file that it was imported from, if any
    /// The tables of a file whose names do not simply count; or empty. An SC2 export keeps to them wherever the picture
    /// still allows.
    Grid origin;

    bool operator==(const MsxScreen&) const = default;
};

/// The tile for each stick direction, 0 to 8.
using EnemyTiles = std::array<std::uint8_t, 9>;

/// Up, right, down and left.
constexpr int playerPoses = 4;

struct MsxContent {
    std::vector<Character> characters; ///< in CHRPTN's order
    std::string charactersEndLabel;    ///< the label that stood before CHRPTN's closing 0, if any
    std::vector<Tile> tiles;
    std::array<EnemyTiles, 2> enemyTiles{{{0, 11, 0, 12, 0, 13, 0, 14, 0}, {0, 15, 0, 16, 0, 17, 0, 18, 0}}};
    Grid screen{tms9918::screenColumns, tms9918::screenRows, ' '}; ///< the characters around the map window
    /// SPRPTN. It starts with the player's poses, each made of one pattern for each of `playerColours`.
    std::vector<tms9918::SpritePattern> spritePatterns;
    Bytes playerColours{13, 15}; ///< one to four layers, the front one first
    /// Multi-colour sprites for the user's own engine. Their pens are colours, and 0 is transparent.
    std::vector<Sprite> sprites;
    std::vector<MsxScreen> screens;
    std::vector<KeptTable> keptTables;
    std::vector<MazeLevel> levels; ///< never empty
    std::vector<Terrain> terrains;

    bool operator==(const MsxContent&) const = default;
};

} // namespace lutin
