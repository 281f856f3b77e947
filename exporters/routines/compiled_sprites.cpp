#include "exporters/routines/compiled_sprites.hpp"

#include "exporters/routines/code.hpp"
#include "exporters/routines/sprite_route.hpp"
#include "exporters/tables/labels.hpp"

namespace lutin {
namespace {

/// Turns a route into instructions, and adds up the CPC's microseconds for the slowest place on the screen.
class SpriteCompiler {
public:
    SpriteCompiler(Code& code, const ScreenPicture& picture, const SpriteLayout& layout)
        : code_(code), picture_(picture), route_(spriteRoute(picture, layout)) {}

    int compile() {
        using enum RouteStep::Kind;
        for (next_ = 0; next_ < sizeOf(route_); ++next_) {
            const RouteStep& step = route_[next_];
            if (step.kind == Write)
                write(picture_.bytes.at(step.place), picture_.masks.at(step.place));
            else if (step.kind == Across)
                put({step.amount > 0 ? 0x23 : 0x2B}, step.amount > 0 ? "inc hl" : "dec hl", 2);
            else if (step.kind == AcrossInPage)
                put({step.amount > 0 ? 0x2C : 0x2D}, step.amount > 0 ? "inc l" : "dec l", 1);
            else if (step.kind == Add)
                add(step.amount);
            else if (step.kind == LineDown)
                lineDown();
            else
                put({0xCB, (step.kind == SetBit ? 0xC4 : 0x84) + 8 * step.amount},
                    fmt::format("{} {},h", step.kind == SetBit ? "set" : "res", step.amount), 2);
        }
        put({0xC9}, "ret", 3);
        return microseconds_ + rowEndMicroseconds_;
    }

private:
    struct Register {
        char name;
        int number; ///< as opcodes have it
        int value = -1;
    };

    void put(std::initializer_list<int> bytes, std::string instruction, int microseconds) {
        code_.put(bytes, std::move(instruction));
        microseconds_ += microseconds;
    }

    bool spoils(const RouteStep& step, const Register& spare) const {
        if (step.kind == RouteStep::Kind::Write)
            return spare.name == 'a' && picture_.masks.at(step.place) != 0;
        if (step.kind == RouteStep::Kind::Add)
            return spare.name == 'd' || spare.name == 'e';
        return step.kind == RouteStep::Kind::LineDown && spare.name == 'a';
    }

    /// How many more of the coming writes would find their byte in a register if it took `value`.
    int gainOfLoading(const Register& spare, int value) const {
        constexpr int lookAhead = 128;
        int gain = 0;
        for (int index = next_; index < std::min(next_ + lookAhead, sizeOf(route_)); ++index) {
            const RouteStep& step = route_[index];
            if (spoils(step, spare))
                break;
            if (step.kind == RouteStep::Kind::Write && picture_.masks.at(step.place) == 0) {
                const int written = picture_.bytes.at(step.place);
                gain += (written == value ? 1 : 0) - (written == spare.value ? 1 : 0);
            }
        }
        return gain;
    }

    /// A load costs two microseconds and saves one on each write.
    const Register* registerFor(int value) {
        if (const auto* held = std::ranges::find(spares_, value, &Register::value); held != spares_.end())
            return held;
        Register* best = nullptr;
        int bestGain = 2;
        for (Register& spare : spares_) {
            if (const int gain = gainOfLoading(spare, value); gain > bestGain) {
                best = &spare;
                bestGain = gain;
            }
        }
        if (best != nullptr) {
            best->value = value;
            put({0x06 + 8 * best->number, value}, fmt::format("ld {},%b", best->name), 2);
        }
        return best;
    }

    void write(int value, int mask) {
        if (mask != 0) {
            put({0x7E}, "ld a,(hl)", 2);
            if ((mask | value) != 0xFF)
                put({0xE6, mask}, "and %b", 2);
            if (value != 0)
                put({0xF6, value}, "or %b", 2);
            put({0x77}, "ld (hl),a", 2);
            spares_[a].value = -1;
        } else if (const Register* spare = registerFor(value)) {
            put({0x70 + spare->number}, fmt::format("ld (hl),{}", spare->name), 2);
        } else {
            put({0x36, value}, "ld (hl),%b", 3);
        }
    }

    void add(int distance) {
        if (spares_[d].value != highByte(distance))
            put({0x11, distance, distance >> 8}, "ld de,%w", 3);
        else if (spares_[e].value != lowByte(distance))
            put({0x1E, distance}, "ld e,%b", 2);
        spares_[d].value = highByte(distance);
        spares_[e].value = lowByte(distance);
        put({0x19}, "add hl,de", 3);
    }

    /// Works on a screen at any multiple of #4000. Of a sprite's seven such steps, at most one leaves its row.
    void lineDown() {
        constexpr int toNextRow = cpc::screenColumns - cpc::screenBytes;
        put({0x7C}, "ld a,h", 1);
        put({0xC6, 8}, "add a,%b", 2);
        put({0x67}, "ld h,a", 1);
        put({0xE6, 0x38}, "and %b", 2);
        put({0x20, 8}, "jr nz,%r", 3);
        code_.put({0x7D}, "ld a,l");
        code_.put({0xC6, toNextRow}, "add a,%b");
        code_.put({0x6F}, "ld l,a");
        code_.put({0x7C}, "ld a,h");
        code_.put({0xCE, toNextRow >> 8}, "adc a,%b");
        code_.put({0x67}, "ld h,a");
        rowEndMicroseconds_ = 7; // those six, less one for the jump that is not taken
        spares_[a].value = -1;
    }

    static constexpr int a = 0, d = 1, e = 2;

    Code& code_;
    const ScreenPicture& picture_;
    std::vector<RouteStep> route_;
    std::array<Register, 5> spares_{{{'a', 7}, {'d', 2}, {'e', 3}, {'b', 0}, {'c', 1}}};
    int next_ = 0;
    int microseconds_ = 0;
    int rowEndMicroseconds_ = 0;
};

} // namespace

Result<Table> compiledSprites(const CpcContent& content, const SpriteLayout& layout,
                              const std::function<bool(const std::string&)>& wanted) {
    constexpr int addressSpace = 0x10000;
    Code code("compiled", fmt::format("routines that draw a sprite at HL{}{}; they change AF, BC, DE and HL",
                                      layout.columnStep > 1 ? fmt::format(", a multiple of {}", layout.columnStep) : "",
                                      layout.fromCharacterRow ? ", on the first line of a character row" : ""));
    Table& table = code.table();
    LabelMaker labels;
    for (const PictureCopy& copy : pictureCopies(content, layout)) {
        std::string label = labels.make("draw_", copy.name);
        if (!wanted(label))
            continue;
        const ScreenPicture picture = screenPicture(content, layout, copy);
        const int first = sizeOf(table.sections);
        code.label(std::move(label));
        const int microseconds = SpriteCompiler(code, picture, layout).compile();
        if (sizeOf(table.bytes) > addressSpace)
            return failure("the compiled sprites pass 64 KB at {}; name the draw_ labels of those to compile",
                           copy.name);
        Section& entry = table.sections[first];
        entry.shape = {picture.bytes.width(), picture.bytes.height()};
        entry.microseconds = microseconds;
        entry.comment = fmt::format("at most {} microseconds, {} bytes of code: {}", microseconds,
                                    sizeOf(table.bytes) - entry.offset, copy.name);
    }
    return code.finish();
}

} // namespace lutin
