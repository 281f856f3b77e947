#pragma once

#include "model/play/timeline.hpp"

#include <functional>
#include <optional>
#include <stop_token>

namespace lutin {

/// Every tick that a timeline keeps, edits included, at the machine's speed. `onProgress` is given each new
/// percentage. Gives nothing if it is stopped.
std::optional<Bytes> runGif(Timeline timeline, double frameMicroseconds, const std::stop_token& stop = {},
                            const std::function<void(int)>& onProgress = {});

} // namespace lutin
