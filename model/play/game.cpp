#include "model/play/game.hpp"

#include "model/hardware/cpc.hpp"
#include "model/hardware/tms9918.hpp"
#include "model/play/running.hpp"

#include <utility>

constinit thread_local const uint8_t* gameImage = nullptr;
constinit thread_local ArenaState* runningArena = nullptr;
constinit thread_local MazeState* runningMaze = nullptr;

void writeSoundRegister(uint8_t number, uint8_t value) {
    lutin::runningChips->sound[number] = value;
}

namespace lutin {

constinit thread_local Chips* runningChips = nullptr;

// SDCC never pads a struct, so the two builds share a layout only if this compiler has no need to.
static_assert(std::has_unique_object_representations_v<ArenaState>);
static_assert(std::has_unique_object_representations_v<MazeState>);

namespace {

cpc::Inks inksOf(const GameImage& image) {
    cpc::Inks inks{};
    const ByteView gateBytes = image.table(SlotGateInks);
    for (int pen = 0; pen < sizeOf(gateBytes); ++pen)
        while (cpc::ink(inks[pen]).gateArrayByte() != gateBytes[pen])
            ++inks[pen];
    return inks;
}

} // namespace

Game::Game(std::shared_ptr<const GameImage> image) : image_(std::move(image)) {
    if (image_->engine == Engine::Maze)
        state_.emplace<MazeState>();
    makeCurrent();
    if (runningArena != nullptr)
        arenaStart();
    else
        mazeStart();
}

void Game::makeCurrent() {
    gameImage = image_->bytes.data();
    runningArena = std::get_if<ArenaState>(&state_);
    runningMaze = std::get_if<MazeState>(&state_);
    runningChips = &chips_;
}

void Game::tick(std::uint8_t input) {
    chips_.collisions.clear();
    makeCurrent();
    if (runningArena != nullptr)
        arenaTick(input);
    else
        mazeTick(input);
    ++ticks_;
}

void Game::replaceImage(std::shared_ptr<const GameImage> image) {
    // Another machine, or a level that is gone, leaves nothing to go on with.
    if (image->engine != image_->engine || progress().level >= image->levelCount()) {
        const int ticks = ticks_;
        *this = Game(std::move(image));
        ticks_ = ticks;
        return;
    }
    const auto before = std::exchange(image_, std::move(image));
    makeCurrent();
    if (runningArena != nullptr)
        adoptArenaImage(*before, *image_);
    else
        adoptMazeImage(*before, *image_);
}

ByteView Game::videoMemory() {
    makeCurrent();
    if (runningMaze != nullptr) {
        mazeCompose();
        mazeShow();
    }
    return chips_.videoMemory;
}

Display Game::render() {
    if (image_->engine == Engine::Maze)
        return tms9918::renderScreen(videoMemory(), tms9918::screen2Registers);
    return cpc::renderScreen(videoMemory(), image_->table(SlotScreenMode)[0], inksOf(*image_));
}

int Game::framesPerTick() const {
    return std::visit([](const auto& state) { return state.rules.framesPerTick; }, state_);
}

const Progress& Game::progress() const {
    return std::visit([](const auto& state) -> const Progress& { return state.progress; }, state_);
}

ByteView Game::stateBytes() const {
    return std::visit(
        [](const auto& state) { return ByteView(reinterpret_cast<const std::uint8_t*>(&state), sizeof state); },
        state_);
}

} // namespace lutin
