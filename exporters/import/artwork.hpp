#pragma once

// What every format's pictures become before they are fitted to a machine: one sheet, and how it is cut.

#include "exporters/import/import.hpp"
#include "exporters/ocp/ocp.hpp"
#include "exporters/sc2/sc2.hpp"
#include "exporters/tiled/tiled_map.hpp"

namespace lutin {

struct SpriteCut {
    std::string name;
    Point size;
    std::vector<Point> corners; ///< one for each frame
    std::vector<int> durations; ///< one for each frame, or none if the file does not animate
    bool pingPong = false;
};

struct SheetTile {
    Point corner;
    std::string file; ///< that it is remembered by
    int cell = 0;     ///< within that file, from 0
    int number = -1;  ///< that it should keep, if any
    int uses = 1;     ///< in the map. One with none may be left out for lack of room
    std::string role;
    std::optional<tms9918::Glyph> glyph; ///< its very bytes, if the file has them
};

struct TilePlan {
    static constexpr int empty = -1;

    Point size;
    std::vector<SheetTile> tiles;
    Point mapSize;
    std::vector<int> cells; ///< indices into `tiles`; none without a map
    std::vector<tiled::Object> objects;
    tiled::Properties properties;
};

struct Artwork {
    static constexpr std::uint8_t clear = 255;

    std::string path; ///< for messages
    std::string name; ///< the file's own
    ImportAs usual = ImportAs::Usual;
    std::optional<Machine> machine; ///< if the format is one machine's; `numbers` are then its pens or colours
    QImage image;                   ///< ARGB32
    Grid numbers;                   ///< each pixel's colour number or `clear`, if the file has them
    std::optional<ocp::Colours> colours;
    std::vector<SpriteCut> sprites;
    std::optional<TilePlan> plan;
    VideoTables video; ///< stands in for all of the above, until it is known what it is wanted as
    std::vector<MsxScreen> screens;
    std::vector<std::string> notes;
    Point usualCell{8, 8}; ///< for tiles
};

std::string stemOf(const std::string& fileName);

/// Where `count` pieces go on a sheet of about a screen's proportions.
struct SheetLayout {
    SheetLayout(int count, Point pieceSize);

    Point corner(int index) const { return {index % columns * piece.x, index / columns * piece.y}; }

    Point piece;
    int columns;
    Point size;
};

/// Gives the artwork `pieces` as its sheet, in `palette`. Returns their corners.
std::vector<Point> layOut(Artwork& art, const std::vector<Grid>& pieces, const Palette& palette);
std::vector<Point> layOut(Artwork& art, const std::vector<QImage>& pieces);
/// The same, and makes each piece a sprite.
void layOutSprites(Artwork& art, const std::vector<Grid>& pieces, const Palette& palette);

/// Lays the map's layers over each other. Each stack, flip or part of a tile that arises is a tile of its own.
Result<Artwork> tiledArtwork(const std::string& path);
/// Turns `video` into screens, or into tiles and a map.
Result<> unfoldVideo(Artwork& art, ImportAs as);

} // namespace lutin
