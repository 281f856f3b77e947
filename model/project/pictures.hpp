#pragma once

// The CPC sprite table as the engine and the spawn lists see it: every frame of every sprite, numbered from 1.

#include "model/project/cpc_content.hpp"

namespace lutin {

struct FrameIndex {
    int sprite = 0;
    int frame = 0;

    bool operator==(const FrameIndex&) const = default;
};

/// NBSPT
int pictureCount(const CpcContent& content);
int pictureNumber(const CpcContent& content, FrameIndex index);
/// Nothing for a number that is not in the table.
std::optional<FrameIndex> findPicture(const CpcContent& content, int number);

/// The screen bytes of each picture at its exported size. Picture 1 is at index 0.
std::vector<Grid> packedPictures(const CpcContent& content);

/// The size of the exported sprite table, header included.
int spriteTableBytes(const CpcContent& content);

/// The frames of one cycle of a sprite's animation.
std::vector<int> animationOrder(const Sprite& sprite);

} // namespace lutin
