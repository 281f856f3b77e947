#pragma once

// Benchmarks are Catch2 test cases that print rows. CTest does not run them, and a missed target fails nothing.

#include "tests/support/testing.hpp"

// It names the X window system's Display, so it comes before any `using namespace lutin`.
#include <QGuiApplication>

#include <functional>

namespace lutin::bench {

/// The wall time of each run in milliseconds, shortest first.
std::vector<double> timeRuns(int runs, const std::function<void()>& work);
double medianMilliseconds(int runs, const std::function<void()>& work);
/// `fraction` is 0.99 for the 99th percentile.
double percentile(std::vector<double> values, double fraction);

void report(const std::string& work, double figure, const std::string& unit);
void reportAtMost(const std::string& work, double figure, const std::string& unit, double target);
/// Both figures are costs, so the ratio is how many times better Lutin does.
void reportAgainst(const std::string& work, double ours, const std::string& peer, double theirs,
                   const std::string& unit, double targetRatio);

} // namespace lutin::bench
