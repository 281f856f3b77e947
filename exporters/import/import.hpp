#pragma once

// Other people's files into a project. docs/import.md says what is recognised.

#include "model/base/limits.hpp"
#include "model/base/result.hpp"
#include "model/project/project.hpp"

#include <QImage>

namespace lutin {

enum class ImportAs { Usual, Sprites, Tiles, Map, Screen, Spawns };

/// How bytes that do not say what they are get read. A 0 leaves the choice to the import.
struct RawView {
    int skip = 0;
    int width = 0;       ///< the bytes in a row of a picture or in a spawn's entry, or the cells in a row of a map
    int height = 0;      ///< the lines of each picture
    int bits = 0;        ///< for each cell of a map; 1 reads a CPC picture as a font's
    bool paired = false; ///< on the CPC a mask comes before each byte; on the MSX colours follow the patterns
};

struct ImportOptions {
    std::optional<Point> cell; ///< a sprite's or a tile's size in machine pixels
    std::vector<int> inks;     ///< firmware inks from pen 0 on; empty to have them chosen
    ImportAs as = ImportAs::Usual;
    bool doubleWidth = false; ///< two pixels of the picture make one of the machine
    bool dither = false;
    bool keepPens = false;           ///< a picture's own colour numbers are taken as they are
    bool opaque = false;             ///< an MSX sheet with no see-through pixels keeps its background
    bool mergeTiles = false;         ///< the most alike become one until the rest fit
    bool strict = false;             ///< a stray colour or a clash is an error
    std::optional<int> firstTile;    ///< the MSX character or tile from which on tiles replace what is there
    std::optional<int> blank;        ///< for a map's empty cells
    int level = 0;                   ///< the one that a spawn list goes to
    std::vector<std::string> tables; ///< the labels, or a disc's files, to take; empty for all
    RawView raw;
    int mostSprites = limits::pictures; ///< more only for a project that is exported and never saved
};

/// Something in a picture that the machine cannot show.
struct Flaw {
    enum Kind { StrayColour, Clash, ExcessTile };

    Kind kind = StrayColour;
    Point corner;
    Point size{1, 1};
    std::string text;          ///< what is wrong, and the fix
    std::optional<Point> twin; ///< the tile that an excess one is most like
    Rgb colour = 0;            ///< a stray one, of which `corner` is the first pixel
};

/// A picture as it is taken in, for a preview.
struct ImportedPicture {
    std::string name;
    QImage original; ///< ARGB32, and of the size of `pens`; null if the file has only numbers
    Grid pens;
    Point cell;              ///< 0 if it is not cut evenly
    std::vector<Flaw> flaws; ///< the gravest kind first
    int unlistedFlaws = 0;
    std::optional<int> level; ///< that its map went to
    ImportAs as = ImportAs::Usual;
};

struct Imported {
    Project project;
    std::vector<std::string> notes; ///< what was taken, changed or left out, each starting with its file's name
    std::vector<ImportedPicture> pictures;
};

/// All or nothing. The order of assembler sources does not matter.
Result<Imported> importFiles(const Project& project, const std::vector<std::string>& paths,
                             const ImportOptions& options = {});

/// The extensions that can be imported, in lower case and without the dot.
std::vector<std::string> importExtensions();

} // namespace lutin
