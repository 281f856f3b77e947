#include "tests/bench/bench.hpp"

#include <fmt/format.h>

#include <chrono>

namespace lutin::bench {
namespace {

void printRow(const std::string& work, double figure, const std::string& unit, const std::string& verdict) {
    fmt::print("{:<72} {:>9.{}f} {:<4} {}\n", work, figure, figure < 100 ? 2 : 0, unit, verdict);
    std::fflush(stdout);
}

} // namespace

std::vector<double> timeRuns(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times;
}

double medianMilliseconds(int runs, const std::function<void()>& work) {
    return timeRuns(runs, work)[runs / 2];
}

double percentile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(fraction * (sizeOf(values) - 1)))];
}

void report(const std::string& work, double figure, const std::string& unit) {
    printRow(work, figure, unit, {});
}

void reportAtMost(const std::string& work, double figure, const std::string& unit, double target) {
    printRow(work, figure, unit, fmt::format("target {:.4g}: {}", target, figure <= target ? "met" : "MISSED"));
}

void reportAgainst(const std::string& work, double ours, const std::string& peer, double theirs,
                   const std::string& unit, double targetRatio) {
    printRow(work, ours, unit,
             fmt::format("{} {:.4g}, ratio {:.1f}, target {:g}: {}", peer, theirs, theirs / ours, targetRatio,
                         theirs / ours >= targetRatio ? "met" : "MISSED"));
}

} // namespace lutin::bench
