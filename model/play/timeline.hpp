#pragma once

#include "model/play/game.hpp"

#include <deque>

namespace lutin {

/// A game with its past, in which any tick can be visited again. It keeps every input and every edit, and a copy of
/// the game every so often; the oldest copies go when they would pass `memoryBudget`.
class Timeline {
public:
    static constexpr std::size_t memoryBudget = 48 << 20;

    explicit Timeline(std::shared_ptr<const GameImage> image);

    Game& game() { return game_; }
    const Game& game() const { return game_; }

    int first() const { return keyframes_.front().ticks(); }
    int now() const { return game_.ticks(); }
    int last() const { return sizeOf(inputs_); }

    /// Plays a tick with the latest tables. What had been played after `now` is forgotten.
    void advance(std::uint8_t input);
    /// Goes to a tick as it was played, or to the nearest one that is still kept.
    void seek(int tick);
    /// Goes on from `now` with edited tables. What had been played after it is forgotten.
    void edit(std::shared_ptr<const GameImage> image);

    /// One for each tick from 0 to `last`.
    const Bytes& inputs() const { return inputs_; }
    /// If so, the inputs alone may not give the same game again.
    bool wasEdited() const { return edited_; }
    std::size_t memoryUsed() const;

private:
    /// An image as a change to the one before it, since a brush stroke changes a few bytes many times a second.
    struct Edit {
        int tick = 0;
        Engine engine = Engine::Arena;
        int keptHead = 0;
        int keptTail = 0;
        Bytes middle;
    };

    void forgetFuture();
    void forgetOldest();
    void replayEditsOfThisTick();

    Game game_;
    std::shared_ptr<const GameImage> latest_;
    std::deque<Game> keyframes_; ///< each from before the edits of its tick
    std::deque<Edit> edits_;
    Bytes inputs_;
    bool edited_ = false;
};

} // namespace lutin
