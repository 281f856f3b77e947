#include "maze_internal.h"

#include <stddef.h>

// The map window: tiles are drawn as characters into the view, enemies between two tiles are moved along, and the
// window's 20×20 characters are cut from that.

uint16_t windowOrigin(uint16_t position, uint8_t tiles) {
    const uint16_t last = (uint16_t)(tiles * 2 - MazeWindowSize);
    if (position < MazeWindowSize / 2)
        return 0;
    position -= MazeWindowSize / 2 - 1;
    return position > last ? last : position;
}

static void drawViewTile(uint8_t tile, uint8_t* corner) {
    corner[0] = maze.display.tileCharacters[0][tile];
    corner[1] = maze.display.tileCharacters[1][tile];
    corner += ViewCharacters;
    corner[0] = maze.display.tileCharacters[2][tile];
    corner[1] = maze.display.tileCharacters[3][tile];
}

static uint8_t* viewAt(uint8_t column, uint8_t row) {
    return maze.display.view + row * ViewCharacters + column;
}

/// Where a map column or row lies in the view. One far before it wraps round to beyond the map's edge.
static inline uint8_t inView(uint8_t place, uint8_t first) {
    return (uint8_t)(place + 1 - first);
}

static void drawHalfway(const Enemy* enemy, uint8_t column, uint8_t row) {
    const uint8_t nextColumn = (uint8_t)(column + stepAcross[enemy->direction]);
    const uint8_t nextRow = (uint8_t)(row + stepDown[enemy->direction]);
    // An enemy that leaves the view is out of the window anyway.
    if (nextColumn >= ViewCharacters - 1 || nextRow >= ViewCharacters - 1)
        return;
    drawViewTile(enemy->beneath, viewAt(column, row));
    drawViewTile(maze.map[enemy->cell], viewAt(nextColumn, nextRow));
}

static void drawIfHalfway(const Enemy* enemy) {
    if (isHalfway(enemy))
        drawHalfway(enemy, (uint8_t)(inView(enemy->x, maze.display.firstColumn) * 2),
                    (uint8_t)(inView(enemy->y, maze.display.firstRow) * 2));
}

/// Enemies reach the window from 12×12 tiles: its own and one more on each side.
static void drawHalfwayEnemies(void) {
    const uint8_t left = (uint8_t)(maze.display.firstColumn - 1);
    const uint8_t* x = &maze.enemies[0].x;
    // SDCC keeps this loop in registers only if it walks the fields themselves.
    for (uint8_t count = maze.enemyCount; count != 0; --count, x += sizeof(Enemy))
        if ((uint8_t)(*x - left) < ViewTiles - 1 && inView(x[1], maze.display.firstRow) < ViewTiles - 1)
            drawIfHalfway((const Enemy*)(x - offsetof(Enemy, x)));
}

void composeWindow(void) {
    const uint16_t originX = windowOrigin(maze.playerX, maze.width);
    const uint16_t originY = windowOrigin(maze.playerY, maze.height);
    const uint8_t halfRow = originY & 1;
    maze.display.firstColumn = (uint8_t)(originX >> 1);
    maze.display.firstRow = (uint8_t)(originY >> 1);
    maze.display.playerColumn = (uint8_t)(maze.playerX - originX);
    maze.display.playerRow = (uint8_t)(maze.playerY - originY);
    drawViewTiles((uint8_t)(MazeWindowSize / 2 + halfRow),
                  &maze.map[cellAt(maze.display.firstColumn, maze.display.firstRow)]);
    if (maze.rules.halfTiles)
        drawHalfwayEnemies();
}

void showWindow(void) {
    const uint8_t halfColumn = (uint8_t)((uint8_t)maze.playerX - maze.display.playerColumn) & 1;
    const uint8_t halfRow = (uint8_t)((uint8_t)maze.playerY - maze.display.playerRow) & 1;
    showView(viewAt((uint8_t)(2 + halfColumn), (uint8_t)(2 + halfRow)));
}
