#pragma once

// The pages of text around a game. Each engine supplies the way to show a line.

#include "game.h"

enum { PageColumns = 20, PageRows = 24 };

/// Shows a line of at most PageColumns characters, centred on a row of the screen.
typedef void (*LineWriter)(uint8_t row, const char* text, uint8_t length);

/// Writes `count` decimal digits, with leading zeros. The value must not need more, nor more than six.
void formatDigits(char* text, uint8_t count, uint32_t value);

void writeText(LineWriter writeLine, uint8_t row, const char* text);
/// The label, then the value in as many digits as it needs.
void writeFigure(LineWriter writeLine, uint8_t row, const char* label, uint32_t value);

/// The title, or what both engines say after a level or a game. It leaves the rows from 15 on to the engine.
void writePage(LineWriter writeLine, const Progress* progress, bool won);
