#include "model/project/sprite_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/reorder.hpp"
#include "model/project/level_edits.hpp"
#include "model/project/maps.hpp"

#include <numeric>

namespace lutin {
namespace {

/// The pictures' present numbers, to be rearranged as the pictures themselves are.
std::vector<int> presentNumbers(const CpcContent& content) {
    std::vector<int> numbers(pictureCount(content));
    std::iota(numbers.begin(), numbers.end(), 1);
    return numbers;
}

/// `order` lists the table's new contents by their old numbers, with 0 for a new picture.
std::vector<int> newNumbersFor(const CpcContent& content, const std::vector<int>& order) {
    std::vector<int> newNumbers(pictureCount(content));
    for (int place = 0; place < sizeOf(order); ++place)
        if (order[place] != 0)
            newNumbers[order[place] - 1] = place + 1;
    return newNumbers;
}

Result<> makeRoomForPictures(CpcContent& content, int firstNumber, int count) {
    auto order = presentNumbers(content);
    if (sizeOf(order) + count > limits::pictures)
        return failure("a sprite table holds at most {} pictures", limits::pictures);
    order.insert(order.begin() + (firstNumber - 1), count, 0);
    renumberPictures(content, newNumbersFor(content, order));
    return {};
}

} // namespace

void renumberPictures(CpcContent& content, const std::vector<int>& newNumbers) {
    // A number that is not in the table is left for the checker to report.
    const auto known = [&](int picture) { return picture >= 1 && picture <= sizeOf(newNumbers); };
    const auto gone = [&](int picture) { return known(picture) && newNumbers[picture - 1] == 0; };
    const auto follow = [&](int& picture) { picture = known(picture) ? newNumbers[picture - 1] : picture; };
    const auto followAll = [&](std::vector<int>& pictures) {
        std::erase_if(pictures, gone);
        std::ranges::for_each(pictures, follow);
    };

    followAll(content.explosion);
    for (InvaderKind& kind : content.kinds)
        followAll(kind.explosion);
    TileNumbers cells{};
    std::vector<int> removed;
    for (int picture = 0; picture < sizeOf(cells); ++picture) {
        follow(cells[picture] = picture);
        if (gone(picture))
            removed.push_back(picture);
    }
    for (Terrain& terrain : content.terrains)
        renumberTerrain(terrain, cells, removed);
    for (ArenaLevel& level : content.levels) {
        renumberCells(level.map, cells);
        if (level.ship && gone(level.ship->picture))
            level.ship.reset();
        if (level.ship)
            follow(level.ship->picture);
        for (int entry = sizeOf(level.invaders) - 1; entry >= 0; --entry) {
            if (gone(level.invaders[entry].picture))
                removeSpawn(level, entry + 1);
            else
                follow(level.invaders[entry].picture);
        }
    }
}

Result<> insertSprite(CpcContent& content, int index, Sprite sprite) {
    return makeRoomForPictures(content, pictureNumber(content, {index, 0}), sizeOf(sprite.frames)).map([&] {
        content.sprites.insert(content.sprites.begin() + index, std::move(sprite));
    });
}

void removeSprite(CpcContent& content, int index) {
    auto order = presentNumbers(content);
    const auto first = order.begin() + (pictureNumber(content, {index, 0}) - 1);
    order.erase(first, first + sizeOf(content.sprites[index].frames));
    renumberPictures(content, newNumbersFor(content, order));
    content.sprites.erase(content.sprites.begin() + index);
}

void moveSprite(CpcContent& content, int from, int to) {
    std::vector<int> sprites(content.sprites.size());
    std::iota(sprites.begin(), sprites.end(), 0);
    moveElement(sprites, from, to);
    std::vector<int> order;
    for (int sprite : sprites)
        for (int frame = 0; frame < sizeOf(content.sprites[sprite].frames); ++frame)
            order.push_back(pictureNumber(content, {sprite, frame}));
    renumberPictures(content, newNumbersFor(content, order));
    moveElement(content.sprites, from, to);
}

Result<> insertFrame(CpcContent& content, FrameIndex index, Frame frame) {
    return makeRoomForPictures(content, pictureNumber(content, index), 1).map([&] {
        auto& frames = content.sprites[index.sprite].frames;
        frames.insert(frames.begin() + index.frame, std::move(frame));
    });
}

void removeFrame(CpcContent& content, FrameIndex index) {
    const int number = pictureNumber(content, index);
    auto order = presentNumbers(content);
    order.erase(order.begin() + (number - 1));
    auto newNumbers = newNumbersFor(content, order);
    newNumbers[number - 1] = index.frame == 0 ? number : number - 1;
    renumberPictures(content, newNumbers);
    auto& frames = content.sprites[index.sprite].frames;
    frames.erase(frames.begin() + index.frame);
}

void moveFrame(CpcContent& content, FrameIndex from, int to) {
    auto order = presentNumbers(content);
    moveElement(order, pictureNumber(content, from) - 1, pictureNumber(content, {from.sprite, to}) - 1);
    renumberPictures(content, newNumbersFor(content, order));
    moveElement(content.sprites[from.sprite].frames, from.frame, to);
}

} // namespace lutin
