#include "arena_internal.h"
#include "pages.h"

/// A character is four bytes wide in every mode, so each byte shows two of the font's pixels.
static void drawGlyph(uint8_t x, uint8_t y, uint8_t code) {
    const uint8_t index = (uint8_t)(code - FontFirstCode);
    if (index == 0 || index >= FontGlyphs)
        return;
    const uint8_t* pairs = tableAt(SlotPenBytes) + PenBytesText;
    const uint8_t* rows = tableAt(SlotFont) + index * 8;
    for (uint8_t row = 0; row != 8; ++row) {
        uint8_t* byte = screenLine((uint8_t)(y + row)) + x;
        const uint8_t bits = rows[row];
        byte[0] = pairs[bits >> 6];
        byte[1] = pairs[bits >> 4 & 3];
        byte[2] = pairs[bits >> 2 & 3];
        byte[3] = pairs[bits & 3];
    }
}

static void writeArenaLine(uint8_t row, const char* text, uint8_t length) {
    for (uint8_t x = (uint8_t)((PageColumns - length) * 2); length != 0; --length, x += 4)
        drawGlyph(x, (uint8_t)(row * 8), (uint8_t)*text++);
}

static void writeOffer(void) {
    writeText(writeArenaLine, 2, "YOUR CHALLENGE");
    writeFigure(writeArenaLine, 5, "INVADERS ", arena.startingInvaders);
    writeFigure(writeArenaLine, 7, "THEIR SPEED ", arena.rules.invaderSpeed);
    writeFigure(writeArenaLine, 9, "YOUR SPEED ", arena.rules.shipSpeed);
    writeFigure(writeArenaLine, 11, "MISSILE SPEED ", arena.rules.missileSpeed);
    writeFigure(writeArenaLine, 13, "FIRE MODE ", arena.rules.fireMode);
    writeFigure(writeArenaLine, 16, "SCORE ", arena.progress.score);
    writeText(writeArenaLine, 19, "FIRE: ACCEPT");
    writeFigure(writeArenaLine, 21, "DOWN: REFUSE -", arena.gameRules.refusalCost);
}

void drawArenaPage(void) {
    clearScreen();
    if (arena.progress.phase == PhaseOffer)
        writeOffer();
    else
        writePage(writeArenaLine, &arena.progress, arena.roundWon);
    if (arena.progress.phase == PhaseScore)
        writeFigure(writeArenaLine, 15, "SHIPS ", arena.ships);
}
