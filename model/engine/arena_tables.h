#pragma once

// Where the arena finds its tables in a game image, and the records in them. docs/tables.md gives the layouts.

#include "game.h"

enum ArenaSlot {
    SlotScreenMode = FirstEngineSlot,
    SlotGateInks,
    SlotIntervals,
    SlotSprites,
    SlotAnimations,
    SlotExplosion,
    SlotMissile,
    SlotMissileHeight,
    SlotMissileWidth,
    SlotMine,
    SlotMineHeight,
    SlotMineWidth,
    SlotKinds,
    SlotKindExplosions,
    SlotGameRules,
    SlotPenBytes,
};

enum ArenaLevelSlot { SlotInvaders, SlotShip, SlotInvaderCount, SlotInvaderKinds, SlotArenaRules, SlotRoutines };

enum SpawnEntry { SpawnPicture, SpawnAddressHigh, SpawnAddressLow, SpawnEntrySize };
enum KindEntry { KindHits, KindTraits, KindExplosionCount, KindExplosionOffset, KindEntrySize = 5 };
enum AnimationEntry { AnimationFirst, AnimationLast, AnimationPingPong, AnimationPasses, AnimationEntrySize };

/// A byte in the mine's pen, the bits of a byte's leftmost pixel, and the four bytes that text is made of.
enum PenBytes { PenByteMine, PenByteFirstPixel, PenBytesText };

enum Trait { TraitIndestructible = 1, TraitBreeder = 2, TraitCruiser = 4, TraitHarmless = 8, TraitAnimated = 16 };
