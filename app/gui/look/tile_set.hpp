#pragma once

#include "model/project/msx_queries.hpp"
#include "model/project/project.hpp"

#include <QImage>

namespace lutin::gui {

/// The colour that stands for a role in the overlay. Floor has none.
QColor roleColour(TileRole role);

/// What the numbers in a map's cells look like. It draws maps from tile pictures that it scales once for each size.
class TileSet {
public:
    /// Keeps the scaled pictures unless the art has changed.
    void update(const Project& project, MapKind kind, const Palette& palette, bool showsRoles = false);

    /// How many numbers have a meaning.
    int count() const;
    /// In square pixels. On the CPC it is the size that most sprites have, and others are cut or padded to it.
    QSize tileSize() const { return tileSize_; }
    QString name(int number) const;
    /// A tile that the project does not define is a grey of its own, so that a map shows before its tiles arrive.
    QImage tile(int number) const;
    /// `cell` pixels for each of `cells`, which must lie within the map. Cells that are 0 in `lit` are darkened, but
    /// for walls.
    QImage render(const Grid& map, QRect cells, QSize cell, const Grid* lit = nullptr);
    /// The whole map within a square, in a time that does not grow with the map.
    QImage overview(const Grid& map, int side);

private:
    struct Art {
        MapKind kind = MapKind::Maze;
        bool showsRoles = false;
        CharacterSet characters{};
        std::vector<Tile> tiles;
        CpcContent cpc; ///< only the mode and the sprites
        Palette palette{};

        bool operator==(const Art&) const = default;
    };

    QImage plainTile(int number) const;
    const QRgb* scaledPixels(int slot);

    Art art_;
    QSize tileSize_{16, 16};
    QSize cell_;
    std::array<QImage, 512> scaled_; ///< each tile, then each tile darkened
};

/// A whole level, at a size for thumbnails.
QImage levelThumbnail(const Project& project, int level, const Palette& palette);

} // namespace lutin::gui
