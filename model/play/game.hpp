#pragma once

#include "model/engine/arena.h"
#include "model/engine/maze.h"
#include "model/hardware/colour.hpp"
#include "model/play/game_image.hpp"

#include <variant>

namespace lutin {

using SoundRegisters = std::array<std::uint8_t, 14>;

/// How the arena knows an object (SPAFFICH). Invaders count from 1.
enum ObjectNumber { ShipObject = 0, ExplosionObject = 253, MineObject = 254, MissileObject = 255 };

/// A move of the arena that was blocked by something other than the screen's edge.
struct Collision {
    int mover = ShipObject;
    int owner = ShipObject;
    Point place; ///< POSCOL, as a byte column and a line
};

/// What the primitives write to.
struct Chips {
    std::array<std::uint8_t, 0x4000> videoMemory{};
    SoundRegisters sound{};
    int videoAddress = 0;
    std::vector<Collision> collisions;
};

/// A game of either engine, as a value: a copy plays on by itself, in any thread.
class Game {
public:
    /// The game at tick 0.
    explicit Game(std::shared_ptr<const GameImage> image);

    /// `input` is made of Input bits.
    void tick(std::uint8_t input);

    /// Goes on with edited tables. What cannot be changed in mid-play, such as a spawn list, restarts the level.
    void replaceImage(std::shared_ptr<const GameImage> image);

    /// Draws first, where the engine has not done so yet.
    ByteView videoMemory();
    Display render();

    const GameImage& image() const { return *image_; }
    int ticks() const { return ticks_; }
    int framesPerTick() const;
    const Progress& progress() const;
    const SoundRegisters& soundRegisters() const { return chips_.sound; }
    /// Those of the last tick.
    const std::vector<Collision>& collisions() const { return chips_.collisions; }
    /// Laid out as in the Z80's memory.
    ByteView stateBytes() const;

    /// Null in a game of the other engine.
    const ArenaState* arenaState() const { return std::get_if<ArenaState>(&state_); }
    const MazeState* mazeState() const { return std::get_if<MazeState>(&state_); }

private:
    /// Makes this the game that the rules and the primitives see in this thread.
    void makeCurrent();

    std::shared_ptr<const GameImage> image_;
    std::variant<ArenaState, MazeState> state_;
    Chips chips_;
    int ticks_ = 0;
};

} // namespace lutin
