#include "exporters/z80/picture_code.hpp"

#include "exporters/z80/routine_writer.hpp"
#include "model/engine/arena_rules.h"
#include "resources/z80/engines.hpp"

namespace lutin::z80 {
namespace {

/// The Gate Array loses count of an interrupt that waits for 32 lines.
constexpr int longestRoutineMicroseconds = 1900;
/// No routine for a larger picture could stay within that.
constexpr int largestPictureBytes = 1000;

bool tooLarge(const Picture& picture) {
    return picture.width * picture.height > largestPictureBytes;
}

Writes bytesOf(const Picture& picture, Point corner = {}) {
    Writes bytes;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            if (picture.at(x, y) != 0)
                bytes[{corner.x + x, corner.y + y}] = picture.at(x, y);
    return bytes;
}

std::vector<Point> placesOnlyIn(const Writes& bytes, const Writes& others) {
    std::vector<Point> places;
    for (const auto& [place, value] : bytes)
        if (!others.contains(place))
            places.push_back(place);
    return places;
}

/// Under the shape test nothing ever damages a picture, so a byte that is right already needs no write.
Writes changes(const Writes& before, Writes after, int precision) {
    for (const auto& [place, value] : before) {
        const auto [written, erased] = after.emplace(place, 0);
        if (!erased && written->second == value && precision == PrecisionShape)
            after.erase(written);
    }
    return after;
}

Bytes routine(const std::vector<Point>& mustBeClear, const Writes& writes) {
    RoutineWriter writer;
    writer.sweep(mustBeClear, arenaProgram().addressOf("routineEnd"));
    writer.write(writes);
    writer.jump(arenaProgram().addressOf("routineDone"));
    return writer.microseconds() <= longestRoutineMicroseconds ? writer.code() : Bytes();
}

} // namespace

Bytes drawRoutine(const Picture& picture) {
    return tooLarge(picture) ? Bytes() : routine({}, bytesOf(picture));
}

Bytes eraseRoutine(const Picture& picture) {
    return tooLarge(picture) ? Bytes() : routine({}, changes(bytesOf(picture), {}, PrecisionShape));
}

Bytes sweepRoutine(const Picture& picture) {
    return tooLarge(picture) ? Bytes() : routine(placesOnlyIn(bytesOf(picture), {}), {});
}

Bytes moveRoutine(const Picture& picture, int precision, Point way, int steps) {
    if (tooLarge(picture))
        return {};
    std::vector<Point> probes;
    for (const auto& ofStep : probesOfMove(picture, precision, way, steps))
        probes.insert(probes.end(), ofStep.begin(), ofStep.end());
    return routine(probes, changes(bytesOf(picture), bytesOf(picture, {way.x * steps, way.y * steps}), precision));
}

Bytes swapRoutine(const Picture& from, const Picture& to, int precision) {
    if (tooLarge(from))
        return {};
    const Writes before = bytesOf(from);
    const Writes after = bytesOf(to);
    return routine(placesOnlyIn(after, before), changes(before, after, precision));
}

Bytes probeList(const Picture& picture, int precision, Point way, int steps) {
    constexpr std::uint8_t endOfStep = 0x80;
    Bytes list;
    for (const auto& ofStep : probesOfMove(picture, precision, way, steps)) {
        for (Point probe : ofStep)
            append(list, Bytes{lowByte(probe.x), lowByte(probe.y)});
        list.push_back(endOfStep);
    }
    return list;
}

} // namespace lutin::z80
