#pragma once

// Changes to the order of the sprite table. Each keeps spawn lists and explosions pointing at the same pictures.

#include "model/base/result.hpp"
#include "model/project/pictures.hpp"

namespace lutin {

/// `newNumbers[n - 1]` is what picture n becomes. Entries that use a picture which becomes 0 are removed.
void renumberPictures(CpcContent& content, const std::vector<int>& newNumbers);

/// Fails, and changes nothing, when the table would pass its limit.
Result<> insertSprite(CpcContent& content, int index, Sprite sprite);
void removeSprite(CpcContent& content, int index);
/// The sprite ends up at index `to`.
void moveSprite(CpcContent& content, int from, int to);

Result<> insertFrame(CpcContent& content, FrameIndex index, Frame frame);
/// The sprite must have another frame. Spawns that used this one take its neighbour.
void removeFrame(CpcContent& content, FrameIndex index);
void moveFrame(CpcContent& content, FrameIndex from, int to);

} // namespace lutin
