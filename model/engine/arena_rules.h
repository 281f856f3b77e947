#pragma once

// The arena's settings, byte for byte as they are exported. model/project/parameters.cpp names and bounds them.

#include <stdint.h>

enum { ArenaMaxInvaders = 64, ArenaMaxMissiles = 8, ArenaMaxMines = 32 };

/// The explosion's counter starts at 128 and must end above the eight directions.
enum { ArenaMaxExplosionPasses = 119 };

enum ArenaPrecision { PrecisionBox, PrecisionTightBox, PrecisionShape };
enum ArenaFireMode { FireUp = 1, FireAlongStick, FireAlongLastStick };

/// One level's settings.
struct ArenaRules {
    uint8_t shipSpeed;
    uint8_t invaderSpeed;
    uint8_t missileSpeed;
    uint8_t stepX;
    uint8_t stepY;
    uint8_t framesPerTick;
    uint8_t precision;
    uint8_t fireMode;
    uint8_t maxMissiles;
    uint8_t reloadTicks;
    uint8_t explosionPasses;
    uint8_t resurrectionDelay;
    uint8_t resurrectWhereKilled;
    uint8_t minePeriod;
};

/// The settings that hold for a whole game.
struct ArenaGameRules {
    uint8_t ships;
    uint8_t invaderPoints;
    uint8_t minePoints;
    uint8_t winMultiplier;
    uint8_t extraShipHundreds;
    uint8_t randomChallenge;
    uint8_t refusalCost;
    uint8_t minePen;
    uint8_t seed;
    uint8_t seedFromClock;
};
