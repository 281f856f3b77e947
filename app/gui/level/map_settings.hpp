#pragma once

#include "app/gui/level/map_brush.hpp"
#include "app/gui/widgets/form.hpp"

namespace lutin::gui {

/// A map's depth, its size with the anchor that a new size keeps, and the maze generator.
class MapSettings : public Form {
    Q_OBJECT

public:
    /// The brush's tile makes the generated walls, unless it is floor.
    MapSettings(Document& document, const MapBrush& brush);

private:
    void addResizing();
    void addGenerator();
    std::uint8_t wallTile() const;

    Document& document_;
    const MapBrush& brush_;
    Point anchor_;
    std::pair<int, Point> shownSize_{-1, {}}; ///< and its level
};

} // namespace lutin::gui
