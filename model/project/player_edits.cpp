#include "model/project/player_edits.hpp"

#include "model/base/limits.hpp"
#include "model/paint/inks.hpp"

#include <algorithm>

namespace lutin {
namespace {

void defineEveryPose(MsxContent& content) {
    content.spritePatterns.resize(std::max(content.spritePatterns.size(), playerPoses * content.playerColours.size()));
}

bool isEmptyLayer(const MsxContent& content, int layer) {
    for (int pose = 0; pose < playerPoses; ++pose)
        if (poseLayers(content, pose)[layer].pattern != tms9918::SpritePattern())
            return false;
    return true;
}

Result<int> layerFor(MsxContent& content, std::uint8_t colour, const Grid& wanted) {
    Bytes& colours = content.playerColours;
    if (const auto found = std::ranges::find(colours, colour); found != colours.end())
        return static_cast<int>(found - colours.begin());
    for (int layer = 0; layer < sizeOf(colours); ++layer) {
        if (isEmptyLayer(content, layer) && (colours[layer] == 0 || valueShape(wanted, colours[layer]).empty())) {
            colours[layer] = colour;
            return layer;
        }
    }
    return addPlayerLayer(content, colour).map([&] { return sizeOf(colours) - 1; });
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

Grid poseColours(const MsxContent& content, int pose) {
    const Grid pens = posePens(content, pose);
    Grid colours = pens;
    for (int layer = 0; layer < sizeOf(content.playerColours); ++layer)
        paintCells(colours, valueShape(pens, lowByte(layer + 1)), content.playerColours[layer]);
    return colours;
}

Result<> paintPoseColours(MsxContent& content, int pose, const Patch& patch) {
    const Grid before = poseColours(content, pose);
    Grid wanted = before;
    paintCells(wanted, patch);
    const Shape changed = differences(before, wanted);
    if (changed.empty())
        return {};
    paintPose(content, pose, changed, 0);
    for (std::uint8_t colour = 1; colour < 16; ++colour) {
        const Shape shape = intersected(changed, valueShape(wanted, colour));
        if (shape.empty())
            continue;
        const auto layer = layerFor(content, colour, wanted);
        if (!layer)
            return passOn(layer);
        paintPose(content, pose, shape, lowByte(*layer + 1));
    }
    return {};
}

std::vector<HardwareSprite> poseLayers(const MsxContent& content, int pose) {
    std::vector<HardwareSprite> layers;
    std::size_t index = pose * content.playerColours.size();
    for (std::uint8_t colour : content.playerColours) {
        layers.push_back({.colour = colour});
        if (index < content.spritePatterns.size())
            layers.back().pattern = content.spritePatterns[index++];
    }
    return layers;
}

void dropEmptyLayers(MsxContent& content) {
    for (int layer = sizeOf(content.playerColours) - 1; layer >= 0; --layer)
        if (isEmptyLayer(content, layer) && !removePlayerLayer(content, layer))
            return;
}

Result<> addPlayerLayer(MsxContent& content, std::uint8_t colour) {
    const int layers = sizeOf(content.playerColours);
    if (layers >= limits::playerLayers)
        return failure("a line shows at most {} sprites, so the player cannot have another colour",
                       limits::playerLayers);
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
