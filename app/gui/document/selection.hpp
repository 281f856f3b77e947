#pragma once

#include "model/project/checker.hpp"

namespace lutin::gui {

/// The workspaces, in the order of their tabs.
enum class View { Sprites, Tiles, Screens, Level, Play, Export };

constexpr int noObject = -1;

/// What the user is looking at. It is stored with each edit, so that undo shows what it changed.
struct Selection {
    View view = View::Sprites;
    int level = 0;
    int object = noObject;        ///< as model/project/level_edits.hpp numbers them
    Part picture = Part::Sprites; ///< or Missile or Mine, or on the MSX Player
    int sprite = 0;               ///< 0 in a project that has none
    int frame = 0;                ///< or the player's pose
    int screen = 0;               ///< 0 in a project that has none
    int tile = 0;                 ///< 0 in a project that has none
    std::optional<int> character; ///< drawn on its own, in place of the tile
    int kind = 0;
    int exportIndex = 0;
    std::vector<int> otherObjects; ///< selected together with `object`
    int objectType = 0;            ///< 0 in a project that has none
    bool aroundMap = false;        ///< the Level workspace shows the MSX's screen in place of the map

    bool operator==(const Selection&) const = default;
};

/// The nearest selection whose indices all exist in the project.
Selection validSelection(Selection selection, const Project& project);

/// Where a problem can be seen and mended.
Selection selectionFor(const Problem& problem, Selection selection);
/// The level object that a problem is about, or `noObject`.
int objectOf(const Problem& problem);

} // namespace lutin::gui
