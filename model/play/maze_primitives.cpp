// The maze's primitives on the desktop. resources/z80/maze.s has the Z80's.

#include "model/play/running.hpp"

#include <algorithm>

void setVideoAddress(uint16_t address) {
    lutin::runningChips->videoAddress = address;
}

void writeVideo(const uint8_t* bytes, uint16_t count) {
    lutin::Chips& chips = *lutin::runningChips;
    std::copy_n(bytes, count, chips.videoMemory.begin() + chips.videoAddress);
    chips.videoAddress += count;
}

void fillVideo(uint8_t value, uint16_t count) {
    lutin::Chips& chips = *lutin::runningChips;
    std::fill_n(chips.videoMemory.begin() + chips.videoAddress, count, value);
    chips.videoAddress += count;
}

void drawViewTiles(uint8_t rows, const uint8_t* firstTile) {
    MazeDisplay& display = maze.display;
    for (int y = 0; y < rows * 2; ++y)
        for (int x = 0; x < TerrainTiles * 2; ++x)
            display.view[(y + 2) * ViewCharacters + x + 2] =
                display.tileCharacters[y % 2 * 2 + x % 2][firstTile[y / 2 * maze.width + x / 2]];
}

void showView(const uint8_t* firstCharacter) {
    for (int row = 0; row < MazeWindowSize; ++row) {
        lutin::runningChips->videoAddress = VideoNames + (MazeWindowTop + row) * ScreenColumns + MazeWindowLeft;
        writeVideo(firstCharacter + row * ViewCharacters, MazeWindowSize);
    }
}
