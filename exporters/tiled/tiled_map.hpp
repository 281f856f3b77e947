#pragma once

// Tiled's maps, in XML (.tmx) or JSON.

#include "model/base/grid.hpp"
#include "model/base/result.hpp"

#include <QImage>

#include <map>

namespace lutin::tiled {

/// A cell's "global tile ID": 0 for none, or a tile set's `firstId` plus a tile's number, with flips in the top bits.
using Gid = std::uint32_t;
constexpr Gid flippedAcross = 0x80000000;
constexpr Gid flippedDown = 0x40000000;
constexpr Gid flippedDiagonally = 0x20000000;
constexpr Gid idBits = 0x0FFFFFFF;

/// In all the tile sets that a map uses.
constexpr int mostTiles = 65536;
constexpr int longestName = 255;

using Properties = std::map<std::string, std::string>;

struct TileSet {
    Gid firstId = 1;
    std::string name;            ///< its picture's file name, or else its own name
    std::map<int, QImage> tiles; ///< ARGB32, by number; none if the map does not use the set
    std::map<int, std::string> classes;
    QPoint offset;
    Point anchor{0, 2}; ///< of its tile objects, in halves of their width and height
};

struct Layer {
    std::string name;
    int line = 0;
    std::vector<Gid> cells;
    QPoint offset;
    double opacity = 1;
};

struct Object {
    std::string name;
    std::string type;
    Point corner;                                     ///< its top-left pixel, however Tiled anchors it
    std::vector<std::pair<std::string, int>> numbers; ///< its properties that are numbers or flags
};

struct Map {
    Point size;
    Point tileSize;
    Properties properties;
    std::vector<TileSet> tileSets; ///< in the order of their `firstId`
    std::vector<Layer> layers;     ///< the visible ones, from the bottom up
    std::vector<Object> objects;
    std::vector<std::string> leftOut;       ///< the names of hidden layers and image layers
    std::string orientation = "orthogonal"; ///< in the file. Once read, the cells of any map stand side by side

    bool isOrthogonal() const { return orientation == "orthogonal"; }
    /// Null if no tile set starts at or below the ID.
    const TileSet* tileSetOf(Gid gid) const;
};

/// A tile set's own file (.tsx, .tsj) gives a map with no layers.
Result<Map> readMap(const std::string& path);

/// A map whose only tile set is the picture `tileSets[0].name`, as `sheetOf` draws it.
std::string writeMap(const Map& map);
QImage sheetOf(const Map& map);

} // namespace lutin::tiled
