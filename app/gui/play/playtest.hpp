#pragma once

#include "app/gui/document/document.hpp"
#include "app/gui/play/devices.hpp"
#include "app/gui/play/keys.hpp"
#include "app/gui/play/pacer.hpp"
#include "exporters/game/replay.hpp"
#include "model/play/timeline.hpp"

#include <QImage>

namespace lutin::gui {

/// The game that is being tried: it runs in real time and follows the document's edits, but never makes one.
class PlayTest : public QObject {
    Q_OBJECT

public:
    enum class State {
        Stopped, ///< there may be a game at tick 0, to look at
        Paused,
        Running, ///< or waiting for `obstacle` to be mended
    };

    struct Hit {
        Collision collision;
        int tick = 0;
    };
    static constexpr int hitLingerTicks = 15;

    explicit PlayTest(const Document& document);

    /// Goes to tick 0. `script` holds the inputs of a replay to watch.
    void start(const PlayOptions& options, State state, Bytes script = {});
    void setPaused(bool paused);
    /// Pauses at a tick.
    void seek(int tick);
    /// At the timeline's end, plays a new tick with the keys that are held.
    void stepForward();
    /// Shows the timeline from its start, as a replay.
    void watchAgain();

    /// 1 is the machine's own.
    void setSpeed(double speed) { speed_ = speed; }
    /// Only the MSX has a choice.
    void setHertz(int hertz);
    void setMuted(bool muted) { devices_.setMuted(muted); }
    Keys& keys() { return keys_; }

    State state() const { return state_; }
    bool isTicking() const { return state_ == State::Running && !obstacle_; }
    bool isWatching() const { return timeline_ && timeline_->now() < sizeOf(script_); }
    const PlayOptions& options() const { return options_; }
    /// Why the project cannot be played as it is now.
    const std::optional<Error>& obstacle() const { return obstacle_; }
    /// The level that `obstacle` is about. Nothing if it is only that the player cannot start where the user pointed.
    std::optional<int> unsoundLevel() const { return unsoundLevel_; }
    /// Null until the level has been playable.
    const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
    const Game* game() const { return timeline_ ? &timeline_->game() : nullptr; }
    /// The timeline's end, or the replay's.
    int lastTick() const { return timeline_ ? std::max(timeline_->last(), sizeOf(script_)) : 0; }
    /// One for each tick up to `lastTick`. Needs a game.
    const Bytes& inputs() const { return sizeOf(script_) > timeline_->last() ? script_ : timeline_->inputs(); }
    /// The project's level that the game has reached.
    int level() const;
    double frameMicroseconds() const;
    double tickMicroseconds() const;
    /// The collisions of the last `hitLingerTicks`, the oldest first.
    const std::vector<Hit>& recentHits() const { return hits_; }
    /// Both need a game. The picture is in the colours that the View menu has chosen.
    Display render() { return timeline_->game().render(); }
    const QImage& picture();

signals:
    /// The game is at another tick, or has taken an edit.
    void moved();
    /// Anything else has changed; `moved` follows.
    void changed();

private:
    void setState(State state);
    void noteEdit();
    void takeEdits();
    void tick();
    void advance();
    void noteHits();
    void announceMove();

    const Document& document_;
    PlayOptions options_;
    State state_ = State::Stopped;
    std::optional<Timeline> timeline_;
    std::shared_ptr<const GameImage> image_;
    std::optional<Error> obstacle_;
    std::optional<int> unsoundLevel_;
    Bytes script_;
    std::vector<Hit> hits_;
    QImage picture_;
    double speed_ = 1;
    int hertz_ = 60;
    bool ticking_ = false;
    Keys keys_;
    QTimer editDelay_;
    Pacer pacer_;
    Devices devices_;
};

} // namespace lutin::gui
