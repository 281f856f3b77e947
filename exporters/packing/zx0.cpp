#include "exporters/packing/packing.hpp"
#include "exporters/packing/zx0_search.hpp"

#include <algorithm>
#include <bit>

namespace lutin {
namespace {

/// Bits are gathered in bytes that stand among the plain ones, each where its first bit was needed.
class Zx0Stream {
public:
    void literals(ByteView bytes) {
        if (!out_.empty())
            bit(false);
        number(sizeOf(bytes));
        append(out_, bytes);
    }

    void copyAgain(int length) {
        bit(false);
        number(length);
    }

    void copy(int offset, int length) {
        bit(true);
        number((offset - 1) / 128 + 1, true);
        out_.push_back(lowByte((127 - (offset - 1) % 128) << 1));
        intoLastByte_ = true;
        number(length - 1);
    }

    Bytes finish() {
        bit(true);
        number(256, true);
        return std::move(out_);
    }

private:
    void bit(bool set) {
        if (std::exchange(intoLastByte_, false)) {
            out_.back() |= set ? 1 : 0;
            return;
        }
        if (mask_ == 0) {
            mask_ = 0x80;
            bitsAt_ = out_.size();
            out_.push_back(0);
        }
        out_[bitsAt_] |= lowByte(set ? mask_ : 0);
        mask_ >>= 1;
    }

    /// Interlaced Elias gamma: each bit below the highest follows a 0, and a 1 ends the number.
    void number(int value, bool inverted = false) {
        for (unsigned place = std::bit_floor(static_cast<unsigned>(value)) >> 1; place != 0; place >>= 1) {
            bit(false);
            bit(((value & place) != 0) != inverted);
        }
        bit(true);
    }

    Bytes out_;
    std::size_t bitsAt_ = 0;
    int mask_ = 0;
    bool intoLastByte_ = false;
};

} // namespace

Bytes packZx0(ByteView data) {
    if (data.empty())
        return {};
    const auto ways = zx0::shortestWays(data);
    std::vector<int> ends;
    for (int end = sizeOf(data); end > 0; end = ways[end].start)
        ends.push_back(end);
    std::ranges::reverse(ends);

    Zx0Stream stream;
    for (int end : ends) {
        const zx0::Stretch stretch = ways[end];
        const auto repeats = [&](int at) {
            return stretch.offset != 0 && at >= stretch.offset && data[at] == data[at - stretch.offset];
        };
        for (int from = stretch.start, to = from; from < end; from = to) {
            while (to < end && repeats(to) == repeats(from))
                ++to;
            if (!repeats(from))
                stream.literals(data.subspan(from, to - from));
            else if (from == stretch.start)
                stream.copy(stretch.offset, to - from);
            else
                stream.copyAgain(to - from);
        }
    }
    return stream.finish();
}

} // namespace lutin
