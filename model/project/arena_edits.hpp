#pragma once

// Changes to the ship and the invaders of an arena level, which are numbered as in level_edits.hpp.

#include "model/project/arrange.hpp"
#include "model/project/level_edits.hpp"

namespace lutin {

/// In bytes and lines. An unknown picture is given a small box, and a hidden address the screen's corner.
Footprint spawnFootprint(const CpcContent& content, const Spawn& spawn);
/// The address nearest to a byte column and line at which the spawn's picture stays on the screen.
int addressOnScreen(const CpcContent& content, const Spawn& spawn, Point place);
/// The kind of the level's last invader that has this picture, or else the first kind.
int likelyKind(const ArenaLevel& level, int picture);

void moveSpawns(CpcContent& content, int level, const Objects& objects, Point step);
/// A formation of one object is made of `count` copies of it, which join `objects`.
Result<> arrangeSpawns(CpcContent& content, int level, Objects& objects, Arrangement arrangement, int count);
/// Adds copies as invaders at the end of the list, and gives their numbers.
Result<Objects> copySpawns(ArenaLevel& level, const Objects& objects);
/// To the nearest place where together they touch nothing else. False, with nothing moved, if there is none.
bool moveToFreePlace(CpcContent& content, int level, const Objects& objects);

/// Entries as TABLESP holds them.
Bytes spawnBytes(const ArenaLevel& level, const Objects& objects);
Result<Objects> appendSpawnBytes(ArenaLevel& level, ByteView entries);

} // namespace lutin
