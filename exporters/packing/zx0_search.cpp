// A shortest-path search whose state is a position and the offset last used. For each offset the data falls into runs
// that match and gaps that do not, and only the edges of a run change anything. Those edges are found for 64 offsets
// at a time, so the work follows their number instead of the data's length times the window.

#include "exporters/packing/zx0_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace lutin::zx0 {
namespace {

constexpr int farthestOffset = 32640;
constexpr int never = 1 << 28;
/// An offset is given up once using it again would cost this many bits more than naming it anew.
constexpr int patienceBits = 8;
/// Offsets up to 128 cost the same, and so do those up to 384, 896 and so on.
constexpr int offsetClasses = 8;

constexpr int floorLog(int value) {
    return 31 - std::countl_zero(static_cast<std::uint32_t>(value));
}

constexpr int numberBits(int value) {
    return 2 * floorLog(value) + 1;
}

constexpr int literalBits(int count) {
    return 1 + numberBits(count) + 8 * count;
}

/// Bit 0 of word 0 stands for offset 1.
constexpr int firstWordOfClass(int offsetClass) {
    return 2 * ((1 << offsetClass) - 1);
}

constexpr int offsetBits(int offsetClass) {
    return 9 + 2 * offsetClass;
}

template <class Visit>
void forEachOffset(std::uint64_t bits, int word, Visit visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(64 * word + std::countr_zero(bits) + 1);
}

class Search {
public:
    explicit Search(ByteView data)
        : data_(data), size_(sizeOf(data)), stride_(size_ / 64 + 3), places_(256 * static_cast<std::size_t>(stride_)),
          matching_(stride_), tracks_(size_ + 1), bits_(size_ + 1, never), ways_(size_ + 1), repeats_(size_ + 1) {
        for (int back = 0; back < size_; ++back)
            places_[data[size_ - 1 - back] * stride_ + back / 64] |= std::uint64_t{1} << back % 64;
    }

    std::vector<Stretch> run() {
        // The first block has no bit for its kind, and the offset is 1 until another is named.
        bits_[0] = -1;
        tracks_[1].bits = -1;
        literalStarts_ = {0};
        for (int at = 1; at <= size_; ++at) {
            arriveByCopy(at);
            arriveByLiterals(at);
            if (at < size_)
                crossEdges(at);
        }
        return std::move(ways_);
    }

private:
    /// The cheapest way to be using one offset.
    struct Track {
        int edge = 0;     ///< where its present run or gap began
        int bits = never; ///< up to that edge
        int start = 0;    ///< where the offset was named
    };

    struct Way {
        int bits = never;
        Stretch stretch;
    };

    void offer(int at, Way way) {
        if (way.bits < bits_[at]) {
            bits_[at] = way.bits;
            ways_[at] = way.stretch;
        }
    }

    /// The best copy of up to `longest` bytes that ends here, less what its offset costs.
    Way newCopy(int at, int longest, int offset) const {
        const int whole = bits_[at - longest] + numberBits(longest - 1);
        const Way& shorter = roundCopies_[floorLog(longest)];
        return whole < shorter.bits ? Way{whole, {at - longest, offset}}
                                    : Way{shorter.bits, {shorter.stretch.start, offset}};
    }

    void arriveByCopy(int at) {
        // Costs never fall along the data, so of the lengths that cost the same only the longest matters.
        for (int power = 1; 1 << power < at; ++power) {
            const int start = at - (1 << power);
            const int bits = bits_[start] + 2 * power - 1;
            roundCopies_[power] = bits < roundCopies_[power - 1].bits ? Way{bits, {start}} : roundCopies_[power - 1];
        }
        for (int offsetClass = 0; offsetClass < offsetClasses; ++offsetClass) {
            const int offset = longestRuns_[offsetClass];
            if (offset == 0)
                continue;
            const int length = at - tracks_[offset].edge;
            if (length < 2)
                continue;
            const Way copy = newCopy(at, length, offset);
            offer(at, {copy.bits + offsetBits(offsetClass), copy.stretch});
        }
    }

    void arriveByLiterals(int at) {
        for (int start : literalStarts_)
            offer(at, {bits_[start] + literalBits(at - start), {start}});
        if (ways_[at].offset == 0)
            return;
        // An earlier start has the longer count to write, so it only stays while it is ahead.
        while (!literalStarts_.empty() && bits_[literalStarts_.back()] + 8 * (at - literalStarts_.back()) >= bits_[at])
            literalStarts_.pop_back();
        literalStarts_.push_back(at);
    }

    void endRun(int at, int offset, int offsetCost) {
        Track& track = tracks_[offset];
        const int length = at - track.edge;
        track.edge = at;
        track.bits += 1 + numberBits(length);
        if (length < 2)
            return;
        if (const Way copy = newCopy(at, length, offset); copy.bits + offsetCost < track.bits)
            track = {at, copy.bits + offsetCost, copy.stretch.start};
    }

    void startRun(int at, int offset, int offsetCost) {
        Track& track = tracks_[offset];
        const int bits = track.bits + literalBits(at - track.edge);
        const int excess = bits + 1 - bits_[at] - offsetCost;
        track.edge = at;
        track.bits = excess < patienceBits ? bits : never;
        if (excess >= 0)
            return;
        const ByteView rest = data_.subspan(at);
        const auto length = std::mismatch(rest.begin(), rest.end(), rest.begin() - offset).first - rest.begin();
        longestRepeat_ = std::max(longestRepeat_, static_cast<int>(length));
        if (bits < repeats_[length].bits)
            repeats_[length] = {bits, {track.start, offset}};
    }

    void crossEdges(int at) {
        const std::uint64_t* places = &places_[data_[at] * stride_ + (size_ - at) / 64];
        const int shift = (size_ - at) % 64;
        const int words = (std::min(at, farthestOffset) + 63) / 64;
        for (int offsetClass = 0; offsetClass < offsetClasses; ++offsetClass) {
            const int first = firstWordOfClass(offsetClass);
            const int end = std::min(words, firstWordOfClass(offsetClass + 1));
            const int cost = offsetBits(offsetClass);
            for (int word = first; word < end; ++word) {
                const std::uint64_t now = places[word] >> shift | places[word + 1] << 1 << (63 - shift);
                const std::uint64_t before = std::exchange(matching_[word], now);
                forEachOffset(before & ~now, word, [&](int offset) { endRun(at, offset, cost); });
                forEachOffset(now & ~before, word, [&](int offset) { startRun(at, offset, cost); });
            }
            int& longest = longestRuns_[offsetClass];
            if (longest == 0 || data_[at] != data_[at - longest])
                longest = longestRun(first, end);
        }
        Way best;
        for (; longestRepeat_ > 0; --longestRepeat_) {
            const Way repeat = std::exchange(repeats_[longestRepeat_], {});
            best = repeat.bits < best.bits ? repeat : best;
            offer(at + longestRepeat_, {best.bits + 1 + numberBits(longestRepeat_), best.stretch});
        }
    }

    int longestRun(int firstWord, int endWord) const {
        int longest = 0;
        int earliest = never;
        for (int word = firstWord; word < endWord; ++word) {
            forEachOffset(matching_[word], word, [&](int offset) {
                if (tracks_[offset].edge < earliest) {
                    earliest = tracks_[offset].edge;
                    longest = offset;
                }
            });
        }
        return longest;
    }

    ByteView data_;
    int size_;
    int stride_;
    std::vector<std::uint64_t> places_;   ///< for each byte value, a bit for each place that has it, from the end
    std::vector<std::uint64_t> matching_; ///< a bit for each offset that is in a run
    std::vector<Track> tracks_;
    std::vector<int> bits_;
    std::vector<Stretch> ways_;
    std::vector<int> literalStarts_;
    std::array<Way, 32> roundCopies_{};            ///< the best copy of 2, 4, 8... bytes or a shorter one of those
    std::array<int, offsetClasses> longestRuns_{}; ///< the offset in each class whose run began first, or 0
    std::vector<Way> repeats_;                     ///< by length, the copies that start here with a kept offset
    int longestRepeat_ = 0;
};

} // namespace

std::vector<Stretch> shortestWays(ByteView data) {
    return Search(data).run();
}

} // namespace lutin::zx0
