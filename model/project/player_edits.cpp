#include "model/project/player_edits.hpp"

#include "model/base/limits.hpp"
#include "model/paint/inks.hpp"

#include <algorithm>

namespace lutin {
namespace {

void defineEveryPose(MsxContent& content) {
    content.spritePatterns.resize(std::max(content.spritePatterns.size(), playerPoses * content.playerColours.size()));
}

} // namespace

Grid posePens(const MsxContent& content, int pose) {
    const int layers = sizeOf(content.playerColours);
    const int first = std::min(pose * layers, sizeOf(content.spritePatterns));
    const int defined = std::min(layers, sizeOf(content.spritePatterns) - first);
    return layerPens(std::span(content.spritePatterns).subspan(first, defined));
}

void paintPose(MsxContent& content, int pose, const Shape& shape, std::uint8_t pen) {
    defineEveryPose(content);
    const int layers = sizeOf(content.playerColours);
    paintLayers(std::span(content.spritePatterns).subspan(pose * layers, layers), shape, pen);
}

Result<> addPlayerLayer(MsxContent& content, std::uint8_t colour) {
    const int layers = sizeOf(content.playerColours);
    if (layers >= limits::playerLayers)
        return failure("a line shows at most {} sprites, so the player has no more layers", limits::playerLayers);
    if (sizeOf(content.spritePatterns) + playerPoses > limits::spritePatterns)
        return failure("video memory holds at most {} sprite patterns", limits::spritePatterns);
    defineEveryPose(content);
    for (int pose = playerPoses; pose > 0; --pose)
        content.spritePatterns.emplace(content.spritePatterns.begin() + pose * layers);
    content.playerColours.push_back(colour);
    return {};
}

Result<> removePlayerLayer(MsxContent& content, int layer) {
    const int layers = sizeOf(content.playerColours);
    if (layers == 1)
        return failure("the player needs at least one layer");
    defineEveryPose(content);
    for (int pose = playerPoses - 1; pose >= 0; --pose)
        content.spritePatterns.erase(content.spritePatterns.begin() + pose * layers + layer);
    content.playerColours.erase(content.playerColours.begin() + layer);
    return {};
}

} // namespace lutin
