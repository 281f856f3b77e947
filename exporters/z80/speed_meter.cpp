#include "exporters/z80/speed_meter.hpp"

#include "exporters/z80/computer.hpp"
#include "model/hardware/tms9918.hpp"
#include "model/play/random_player.hpp"
#include "model/project/maps.hpp"

#include <numeric>

namespace lutin {
namespace {

/// The whole game if it is sound, because its levels share the memory for generated code.
Result<z80::LinkedGame> linkForMeter(const Project& project, const PlayOptions& options) {
    const bool isInGame =
        options.level >= 0 && options.level < levelCount(project) && !isOwnMap(project, options.level);
    if (isInGame && !options.start) {
        if (auto whole = makeGameImage(project)) {
            skipTitle(*whole, project, options);
            return z80::link(*whole);
        }
    }
    return makePlayImage(project, options).and_then(z80::link);
}

/// Adds the cost of each tick until the level is left, or until there are enough.
Result<> playOnce(const z80::LinkedGame& game, const MeterOptions& options, const std::stop_token& stop,
                  std::vector<double>& costs) {
    const auto computer = z80::makeComputer(game);
    if (auto booted = computer->boot(); !booted)
        return booted;
    RandomPlayer player(game.image.bytes[ImageSeed]);
    for (int tick = 0; sizeOf(costs) < options.ticks; ++tick) {
        const int phase = computer->progress().phase;
        if (phase != PhasePlaying && phase != PhaseOffer)
            break;
        if (stop.stop_requested())
            return failure("the measurement was stopped");
        const std::uint8_t recorded = tick < sizeOf(options.inputs) ? options.inputs[tick] : 0;
        const auto cost = computer->tick(options.inputs.empty() ? player.next() : recorded);
        if (!cost)
            return passOn(cost);
        if (phase == PhasePlaying)
            costs.push_back(*cost / 1000);
    }
    return {};
}

double budgetOf(const Project& project, int level) {
    if (project.machine == Machine::Cpc)
        return project.cpc.levels[level].rules.framesPerTick * cpc::frameMicroseconds / 1000.0;
    return project.msx.levels[level].rules.framesPerTick * tms9918::frameMicroseconds(60) / 1000;
}

} // namespace

Result<TickCost> measureTickCost(const Project& project, const MeterOptions& options, const std::stop_token& stop) {
    auto game = linkForMeter(project, options.play);
    if (!game)
        return passOn(game);
    // A level that ends at once would otherwise be started as many times as there are ticks.
    const int mostRuns = options.inputs.empty() ? 1 + options.ticks / 20 : 1;
    std::vector<double> costs;
    for (int run = 0; run < mostRuns && sizeOf(costs) < options.ticks; ++run, ++game->image.bytes[ImageSeed])
        if (auto played = playOnce(*game, options, stop, costs); !played)
            return passOn(played);

    TickCost cost{.ticks = sizeOf(costs), .budget = budgetOf(project, options.play.level)};
    if (costs.empty())
        return cost;
    std::ranges::sort(costs);
    cost.mean = std::reduce(costs.begin(), costs.end()) / cost.ticks;
    cost.percentile99 = costs[cost.ticks - 1 - cost.ticks / 100];
    cost.worst = costs.back();
    cost.lateTicks = static_cast<int>(costs.end() - std::ranges::upper_bound(costs, cost.budget));
    return cost;
}

std::optional<Problem> speedProblem(const TickCost& cost, int level) {
    if (cost.holdsRate())
        return std::nullopt;
    return Problem{.part = Part::Rules,
                   .level = level,
                   .message = phrase(
                       "the real machine cannot hold this level's rate: {} of {} ticks take more than their {:.1f} ms, "
                       "up to {:.1f} ms. Give a tick more frames, or have less move",
                       cost.lateTicks, cost.ticks, cost.budget, cost.worst)};
}

} // namespace lutin
