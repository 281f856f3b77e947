#pragma once

#include "model/base/bytes.hpp"
#include "model/engine/game.h"

namespace lutin {

enum class Engine { Arena, Maze };

/// The exported tables behind the directory that model/engine/game.h describes: all that an engine sees of a project.
struct GameImage {
    Engine engine = Engine::Arena;
    Bytes bytes;

    static constexpr int directoryEntry(int slot) { return ImageDirectory + slot * 4; }
    static constexpr int slotOfLevel(int level, int slot) { return GameSlots + level * LevelSlots + slot; }

    int levelCount() const { return bytes[ImageLevelCount]; }
    /// The number that the image's first level has in the project, from 0.
    int firstLevel() const { return bytes[ImageFirstLevel]; }
    int offsetOf(int slot) const { return wordAt(bytes, directoryEntry(slot)); }
    ByteView table(int slot) const {
        return ByteView(bytes).subspan(offsetOf(slot), wordAt(bytes, directoryEntry(slot) + 2));
    }
    ByteView levelTable(int level, int slot) const { return table(slotOfLevel(level, slot)); }
    /// A table that is one of the engine's structs of bytes.
    template <class Record>
    const Record& recordAt(int slot) const {
        return *reinterpret_cast<const Record*>(table(slot).data());
    }

    /// Puts a table at the image's end and points a slot at it.
    void addTable(int slot, ByteView table) {
        setWord(bytes, directoryEntry(slot), sizeOf(bytes));
        setWord(bytes, directoryEntry(slot) + 2, sizeOf(table));
        append(bytes, table);
    }

    bool operator==(const GameImage&) const = default;
};

} // namespace lutin
