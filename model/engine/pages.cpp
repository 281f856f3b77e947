#include "pages.h"

enum { MostDigits = 6 };

void formatDigits(char* text, uint8_t count, uint32_t value) {
    // The Z80 has no division, and at most nine subtractions a digit beat a library routine.
    static const uint32_t powers[MostDigits] = {1, 10, 100, 1000, 10000, 100000};
    while (count != 0) {
        --count;
        const uint32_t power = powers[count];
        char digit = '0';
        for (; value >= power; value -= power)
            ++digit;
        *text++ = digit;
    }
}

void writeText(LineWriter writeLine, uint8_t row, const char* text) {
    for (; *text != 0 && row < PageRows; row += 2) {
        const char* line = text;
        uint8_t length = 0;
        for (; *text != 0 && *text != '\n'; ++text)
            if (length != PageColumns)
                ++length;
        writeLine(row, line, length);
        if (*text != 0)
            ++text;
    }
}

void writeFigure(LineWriter writeLine, uint8_t row, const char* label, uint32_t value) {
    char digits[MostDigits];
    char line[PageColumns];
    uint8_t length = 0;
    uint8_t digit = 0;
    formatDigits(digits, MostDigits, value);
    while (digit != MostDigits - 1 && digits[digit] == '0')
        ++digit;
    while (*label != 0)
        line[length++] = *label++;
    while (digit != MostDigits)
        line[length++] = digits[digit++];
    writeLine(row, line, length);
}

void writePage(LineWriter writeLine, const Progress* progress, bool won) {
    if (progress->phase == PhaseTitle) {
        writeText(writeLine, 5, (const char*)tableAt(SlotTitle));
        writeText(writeLine, 20, "PRESS FIRE OR SPACE");
        return;
    }
    if (progress->phase == PhaseGameOver) {
        writeText(writeLine, 9, "GAME OVER");
    } else if (progress->phase == PhaseCompleted) {
        writeText(writeLine, 7, "WELL DONE!\nALL LEVELS CLEARED");
    } else {
        writeFigure(writeLine, 7, "LEVEL ", (uint16_t)(gameImage[ImageFirstLevel] + progress->level + 1));
        writeText(writeLine, 9, won ? "CLEARED" : "TRY AGAIN");
    }
    writeFigure(writeLine, 13, "SCORE ", progress->score);
}
