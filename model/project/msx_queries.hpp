#pragma once

// Facts that follow from an MSX project, for everything that shows, checks or exports one.

#include "model/project/msx_content.hpp"

namespace lutin {

using CharacterSet = std::array<tms9918::Glyph, 256>;

/// What each code shows in the game: the project's own character, or else the font's, or else a blank.
CharacterSet characterSet(const MsxContent& content);

/// The record that defines a code, if any. Of two, the later one wins, as it does when CHRPTN is loaded.
const Character* findCharacter(const MsxContent& content, int code);
Character* findCharacter(MsxContent& content, int code);

/// A tile that the project does not define is floor.
TileRole roleOf(const MsxContent& content, int tile);

/// The depth at which a level's map is exported.
int packedBits(const MazeLevel& level);

/// How many of a level's spawn points give enemies under its rules.
int usedSpawnPoints(const MazeLevel& level);

} // namespace lutin
