#include "model/play/arena_pictures.hpp"

#include "model/play/running.hpp"

namespace lutin {

Picture arenaPicture(const GameImage& image, int number) {
    ArenaState state{};
    runningArena = &state;
    gameImage = image.bytes.data();
    if (number == 0)
        setMissilePicture(&state.spare);
    else
        setPicture(&state.spare, lowByte(number));
    runningArena = nullptr;
    return pictureOf(state.spare, image.bytes.data());
}

} // namespace lutin
