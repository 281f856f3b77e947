#pragma once

#include "exporters/tiled/tiled_map.hpp"
#include "exporters/tiled/tiled_tree.hpp"

#include <optional>

namespace lutin::tiled {

/// Reads a map's tile sets in two steps, so that only those in use have their pictures decoded.
class TileSetReader {
public:
    TileSetReader(Map& map, Allowance& allowance) : map_(map), allowance_(allowance) {}

    /// Adds a tile set without its pictures. A fault in it only counts if the map turns out to use it.
    void add(const Json& tree, const std::string& path);
    /// Of the tile sets that the map's layers use, or of the first if they use none.
    Result<> readPictures();

private:
    struct Picture {
        std::string name;
        std::string clearColour;
        int line = 0;
        int number = 0; ///< of its one tile, unless it is the sheet
        QRect part;
    };

    struct Source {
        std::string path;
        std::vector<Picture> singles;
        std::optional<Picture> sheet;
        QSize tileSize;
        int margin = 0;
        int spacing = 0;
        std::optional<Error> fault;

        /// The picture decides, as in Tiled: old files do not state their columns.
        QSize columnsAndRows(QSize picture) const;
    };

    static void describe(TileSet& set, Source& source, const Json& tree);
    std::vector<bool> setsInUse() const;
    Result<> count(const Source& source, const Picture& picture, bool isSheet);
    /// Counts a tile set's pixels and tiles from its pictures' headers.
    Result<> measure(const Source& source);
    static Result<QImage> decode(const Source& source, const Picture& picture);
    static Result<> readTiles(TileSet& set, const Source& source);

    Map& map_;
    Allowance& allowance_;
    std::vector<Source> sources_; ///< one for each of the map's tile sets
    std::int64_t pixels_ = 0;
    std::int64_t tiles_ = 0;
};

} // namespace lutin::tiled
