#include "maze_internal.h"
#include "pages.h"

enum { BelowScreen = 192, EndOfSprites = 208, WhiteOnBlack = 0xF1, CharacterRecord = 17 };

static void writeToBanks(uint16_t address, const uint8_t* bytes, uint16_t count) {
    for (uint8_t bank = 0; bank != 3; ++bank, address += VideoBankSize) {
        setVideoAddress(address);
        writeVideo(bytes, count);
    }
}

static void writeTable(uint16_t address, uint16_t slot) {
    setVideoAddress(address);
    writeVideo(tableAt(slot), tableSize(slot));
}

/// Leaves a blank screen, with only the font defined.
static void clearScene(void) {
    setVideoAddress(VideoSpriteAttributes);
    fillVideo(EndOfSprites, VideoColours - VideoSpriteAttributes);
    setVideoAddress(VideoNames);
    fillVideo(' ', ScreenCharacters);
    setVideoAddress(VideoPatterns);
    fillVideo(0, VideoBanksSize);
    setVideoAddress(VideoColours);
    fillVideo(WhiteOnBlack, VideoBanksSize);
    setVideoAddress(VideoSpritePatterns);
    fillVideo(0, VideoBankSize);
    writeToBanks(VideoPatterns + FontFirstCode * 8, tableAt(SlotFont), FontGlyphs * 8);
}

static void writeNames(uint8_t column, uint8_t row, const char* text, uint8_t length) {
    setVideoAddress((uint16_t)(VideoNames + row * ScreenColumns + column));
    writeVideo((const uint8_t*)text, length);
}

static void writeMazeLine(uint8_t row, const char* text, uint8_t length) {
    writeNames((uint8_t)((uint8_t)(ScreenColumns - length) >> 1), row, text, length);
}

static void loadTileCharacters(void) {
    static const uint8_t byRows[4] = {0, 2, 1, 3};
    const uint8_t* codes = tableAt(SlotTiles);
    const uint16_t count = tableSize(SlotTiles) >> 2;
    uint8_t tile = 0;
    do {
        for (uint8_t corner = 0; corner != 4; ++corner)
            maze.display.tileCharacters[byRows[corner]][tile] = tile < count ? *codes++ : 0;
    } while (++tile != 0);
}

static void loadPlayerSprites(void) {
    const uint8_t* colours = tableAt(SlotPlayerColours);
    uint8_t pattern = 0;
    maze.display.layers = (uint8_t)tableSize(SlotPlayerColours);
    for (uint8_t pose = 0; pose != 4; ++pose) {
        for (uint8_t layer = 0; layer != maze.display.layers; ++layer, pattern += 4) {
            maze.display.poses[pose][layer] = pattern;
            maze.display.sprites[layer * 4 + 3] = colours[layer];
        }
    }
    writeTable(VideoSpritePatterns, SlotSpritePatterns);
}

static void writePanelFigure(uint8_t row, uint8_t digits, uint32_t value) {
    char text[6];
    formatDigits(text, digits, value);
    writeNames((uint8_t)(MazePanelLeft + MazePanelWidth - digits), (uint8_t)(MazePanelTop + row), text, digits);
}

static void updatePanel(bool whole) {
    if (whole || maze.display.life != maze.life)
        writePanelFigure(0, 2, maze.life);
    if (whole || maze.display.keys != maze.keys)
        writePanelFigure(2, 2, maze.keys);
    if (whole || maze.display.score != maze.progress.score)
        writePanelFigure(7, 6, maze.progress.score);
    maze.display.life = maze.life;
    maze.display.keys = maze.keys;
    maze.display.score = maze.progress.score;
}

static void drawPanel(void) {
    static const char labels[] = "LIFE   "
                                 "       "
                                 "KEYS   "
                                 "       "
                                 "       "
                                 "SCORE  "
                                 "       "
                                 "       ";
    for (uint8_t row = 0; row != MazePanelHeight; ++row)
        writeNames(MazePanelLeft, (uint8_t)(MazePanelTop + row), labels + row * MazePanelWidth, MazePanelWidth);
    updatePanel(true);
}

static bool hasPanel(void) {
    return maze.rules.goal || maze.rules.contact;
}

static void defineCharacter(uint8_t code, const uint8_t* rows) {
    writeToBanks((uint16_t)(VideoPatterns + code * 8), rows, 8);
    writeToBanks((uint16_t)(VideoColours + code * 8), rows + 8, 8);
}

static void drawLevelScene(void) {
    for (const uint8_t* record = tableAt(SlotCharacters); record[0] != 0; record += CharacterRecord)
        defineCharacter(record[0], record + 1);
    if (tableSize(SlotCharacterZero) != 0)
        defineCharacter(0, tableAt(SlotCharacterZero));
    loadPlayerSprites();
    loadTileCharacters();
    writeTable(VideoNames, SlotScreen);
    if (hasPanel())
        drawPanel();
}

static void drawPlayer(void) {
    const bool blinking = (maze.immunity & 2) && maze.progress.phase == PhasePlaying;
    // The chip shows a sprite one line below its Y.
    const uint8_t y = blinking ? (uint8_t)BelowScreen : (uint8_t)((maze.display.playerRow + MazeWindowTop) * 8 - 1);
    const uint8_t x = (uint8_t)((maze.display.playerColumn + MazeWindowLeft) * 8);
    const uint8_t* pose = maze.display.poses[maze.facing >> 1];
    uint8_t* attribute = maze.display.sprites;
    for (uint8_t layer = 0; layer != maze.display.layers; ++layer) {
        *attribute++ = y;
        *attribute++ = x;
        *attribute++ = *pose++;
        ++attribute;
    }
    setVideoAddress(VideoSpriteAttributes);
    writeVideo(maze.display.sprites, (uint8_t)(maze.display.layers * 4));
}

void mazeCompose(void) {
    const bool inLevel = showsLevel(&maze.progress);
    if (maze.display.scene != maze.scene) {
        maze.display.scene = maze.scene;
        clearScene();
        if (inLevel)
            drawLevelScene();
        else
            writePage(writeMazeLine, &maze.progress, true);
    }
    if (inLevel)
        composeWindow();
}

void mazeShow(void) {
    if (!showsLevel(&maze.progress))
        return;
    drawPlayer();
    showWindow();
    if (hasPanel())
        updatePanel(false);
}
