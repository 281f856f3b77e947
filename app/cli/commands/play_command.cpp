#include "app/cli/commands/command.hpp"
#include "exporters/export/png_file.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/replay.hpp"
#include "exporters/game/trace.hpp"
#include "exporters/project_file/project_file.hpp"
#include "exporters/z80/speed_meter.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

namespace lutin::cli {
namespace {

struct NumberOption {
    const char* name;
    int least;
    int most;

    std::optional<int> in(const Invocation& call) const {
        return parseNumber(call.value(name).value_or(""), least, most);
    }
};

constexpr NumberOption ticksOption{"ticks", 0, 1'000'000'000};
constexpr NumberOption levelOption{"level", 1, limits::levels};
constexpr NumberOption seedOption{"seed", 0, 255};

/// The replay, if there is one, under what the options say.
Result<Replay> wantedRun(const Invocation& call) {
    auto run = call.has("replay") ? loadReplay(*call.value("replay")) : Replay();
    if (run && call.has("level"))
        run->start.level = *levelOption.in(call)-1;
    if (run && call.has("seed"))
        run->start.seed = seedOption.in(call);
    return run;
}

std::string outcomeOf(const Project& project, const Game& game) {
    static constexpr std::array phases{"title", "challenge offered", "playing",   "won",
                                       "lost",  "between rounds",    "game over", "all levels won"};
    const Progress& progress = game.progress();
    const int pending = game.arenaState() != nullptr ? game.arenaState()->roundPoints : 0;
    return fmt::format("tick {}: level {}, {}, score {}\n", game.ticks(),
                       playedLevel(project, game.image().firstLevel(), progress.level) + 1, phases[progress.phase],
                       progress.score + pending);
}

Result<> reportCost(const Invocation& call, const Project& project, const MeterOptions& options) {
    return measureTickCost(project, options).map([&](const TickCost& cost) {
        call.out << fmt::format(
            "cost of {} ticks: mean {:.1f} ms, 99% within {:.1f} ms, worst {:.1f} ms, budget {:.1f} ms, {} late\n",
            cost.ticks, cost.mean, cost.percentile99, cost.worst, cost.budget, cost.lateTicks);
        if (const auto problem = speedProblem(cost, options.play.level))
            call.err << fmt::format("{}: warning: {}\n", call.operands[0], describe(project, *problem));
    });
}

Result<> playAndWrite(const Invocation& call, const Project& project, const Replay& run) {
    auto image = makePlayImage(project, run.start);
    if (!image)
        return passOn(image);
    const int ticks = ticksOption.in(call).value_or(sizeOf(run.inputs));
    const bool tracing = call.has("trace");
    Game game(std::make_shared<GameImage>(std::move(*image)));
    std::string trace = traceHeader(game.image().engine);
    for (int tick = 0;; game.tick(tick < sizeOf(run.inputs) ? run.inputs[tick] : 0), ++tick) {
        if (tracing)
            trace += traceLine(game);
        if (tick == ticks)
            break;
    }
    call.out << outcomeOf(project, game);
    if (auto cost = call.has("cost") ? reportCost(call, project, {run.start, ticks, run.inputs}) : Result<>(); !cost)
        return cost;

    const auto screenshot = call.has("screenshot") ? indexedPng(game.render()) : Bytes();
    if (!screenshot)
        return passOn(screenshot);
    std::vector<OutputFile> files;
    if (tracing)
        files.push_back({*call.value("trace"), asBytes(trace)});
    if (call.has("screenshot"))
        files.push_back({*call.value("screenshot"), *screenshot});
    return updateFiles(files);
}

Status runPlay(const Invocation& call) {
    for (const NumberOption& option : {ticksOption, levelOption, seedOption})
        if (call.has(option.name) && !option.in(call))
            return call.wrongUsage(
                fmt::format("--{} must be a number from {} to {}", option.name, option.least, option.most));
    if (!call.has("ticks") && !call.has("replay"))
        return call.wrongUsage("--ticks N is missing");
    if (call.has("trace") && ticksOption.in(call).value_or(0) > longestReplay)
        return call.wrongUsage(fmt::format("a trace has at most {} ticks", longestReplay));
    for (const char* option : {"trace", "screenshot"})
        for (const std::string& input : {call.operands[0], call.value("replay").value_or("")})
            if (call.has(option) && isSameFile(*call.value(option), input))
                return call.wrongUsage(fmt::format("--{} would overwrite {}", option, input));
    return call.finish(loadProject(call.operands[0]).and_then([&](const Project& project) {
        return wantedRun(call).and_then([&](const Replay& run) { return playAndWrite(call, project, run); });
    }));
}

} // namespace

Command playCommand() {
    return {"play",
            {"PROJECT"},
            "Play a level without a window, from its tick 0",
            {
                {"ticks", "N", "How many ticks to play; with --replay, its length by default"},
                {"level", "N", "The level, from 1"},
                {"seed", "S", "The seed, from 0 to 255, instead of the project's"},
                {"replay", "FILE", "The keys to hold, as the Play workspace records them; none by default"},
                {"trace", "FILE.csv", "Write checksums of every tick"},
                {"screenshot", "FILE.png", "Write the last tick's screen"},
                {"cost", "", "Measure a tick on the real machine, under the replay or else under random play"},
            },
            runPlay};
}

} // namespace lutin::cli
