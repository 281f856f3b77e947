#include "exporters/z80/arena_routines.hpp"

#include "exporters/z80/picture_code.hpp"
#include "exporters/z80/picture_uses.hpp"
#include "model/engine/arena_rules.h"
#include "model/engine/arena_tables.h"
#include "model/play/arena_pictures.hpp"
#include "resources/z80/engines.hpp"

#include <algorithm>
#include <set>

namespace lutin::z80 {
namespace {

/// A picture's record, as resources/z80/arena.s reads it.
enum RecordLayout { DrawAt = 0, EraseAt = 2, SweepAt = 4, MovesAt = 6, SwapsAt = 22, RecordSize = 28 };
constexpr std::array<Point, 4> axisWays{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

class RoutineLinker {
public:
    explicit RoutineLinker(GameImage& image) : tables_(image), image_(image) {}

    void addLevel(int level) {
        const auto& rules = tables_.recordAt<ArenaRules>(GameImage::slotOfLevel(level, SlotArenaRules));
        Bytes records(2 * (1 + tables_.table(SlotSprites)[0]));
        for (const auto& [picture, use] : pictureUses(tables_, level)) {
            Record& record = recordFor(picture, use, rules);
            weigh(record, use);
            setWord(records, 2 * picture, addressOf(record.offset));
        }
        const int entry = GameImage::directoryEntry(GameImage::slotOfLevel(level, SlotRoutines));
        const int offset = place(records);
        setWord(image_.bytes, entry, offset);
        setWord(image_.bytes, entry + 2, sizeOf(records));
    }

    void addBestRoutines(int room) {
        std::vector<const Candidates::value_type*> ranked;
        for (const auto& candidate : candidates_)
            if (!candidate.first.empty() && candidate.second.saving > 0)
                ranked.push_back(&candidate);
        std::ranges::stable_sort(ranked, std::greater(),
                                 [](const auto* one) { return one->second.saving / sizeOf(one->first); });
        for (const auto* candidate : ranked) {
            if (sizeOf(image_.bytes) + sizeOf(candidate->first) > room)
                continue;
            const int address = addressOf(place(candidate->first));
            for (int pointer : candidate->second.pointers)
                setWord(image_.bytes, pointer, address);
        }
    }

private:
    struct Candidate {
        double saving = 0;
        std::vector<int> pointers; ///< the words of the image that would point to it
    };
    using Candidates = std::map<Bytes, Candidate>;

    struct Record {
        int offset = 0;
        int area = 0;
        std::map<int, Candidate*> routines; ///< by their place in the record
    };

    static int addressOf(int offset) { return arenaProgram().imageAddress() + offset; }

    /// Equal bytes are stored once.
    int place(const Bytes& bytes) {
        const auto [placed, isNew] = placed_.emplace(bytes, sizeOf(image_.bytes));
        if (isNew)
            append(image_.bytes, bytes);
        return placed->second;
    }

    void offer(Record& record, int at, const Bytes& routine) {
        Candidate& candidate = candidates_[routine];
        candidate.pointers.push_back(record.offset + at);
        record.routines[at] = &candidate;
    }

    Record& recordFor(int number, const PictureUse& use, const ArenaRules& rules) {
        std::vector<int> key{number};
        if (use.canMove)
            key.insert(key.end(), {rules.precision, rules.stepX, rules.stepY});
        for (const auto& [next, swaps] : use.swaps)
            key.push_back(next);
        const auto [found, isNew] = records_.try_emplace(key);
        if (isNew)
            fill(found->second, arenaPicture(tables_, number), use, rules);
        return found->second;
    }

    void fill(Record& record, const Picture& picture, const PictureUse& use, const ArenaRules& rules) {
        record = {sizeOf(image_.bytes), picture.width * picture.height};
        image_.bytes.resize(record.offset + RecordSize);
        offer(record, DrawAt, drawRoutine(picture));
        offer(record, EraseAt, eraseRoutine(picture));
        offer(record, SweepAt, sweepRoutine(picture));
        for (int index = 0; use.canMove && index < sizeOf(axisWays); ++index) {
            const Point way = axisWays[index];
            const int steps = way.x != 0 ? rules.stepX : rules.stepY;
            offer(record, MovesAt + 4 * index, moveRoutine(picture, rules.precision, way, steps));
            const int list = place(probeList(picture, rules.precision, way, steps));
            setWord(image_.bytes, record.offset + MovesAt + 4 * index + 2, addressOf(list));
        }
        int at = SwapsAt;
        for (const auto& [next, swaps] : use.swaps) {
            image_.bytes[record.offset + at] = lowByte(next);
            offer(record, at + 1, swapRoutine(picture, arenaPicture(tables_, next), rules.precision));
            at += 3;
        }
        for (const auto& [pointer, candidate] : record.routines)
            setWord(image_.bytes, record.offset + pointer, arenaProgram().addressOf("noRoutine"));
    }

    /// The general version of a job takes a time in proportion to the picture's area.
    static void weigh(Record& record, const PictureUse& use) {
        double redraws = use.appearances;
        for (int index = 0; use.canMove && index < sizeOf(axisWays); ++index) {
            record.routines.at(MovesAt + 4 * index)->saving += use.moves[index] * record.area;
            redraws += use.moves[index];
        }
        int at = SwapsAt + 1;
        for (const auto& [next, swaps] : use.swaps) {
            record.routines.at(at)->saving += 2 * swaps * record.area;
            at += 3;
        }
        record.routines.at(DrawAt)->saving += redraws * record.area;
        record.routines.at(EraseAt)->saving += redraws * record.area;
        record.routines.at(SweepAt)->saving += use.appearances * record.area;
    }

    const GameImage tables_; ///< a copy, because views of `image_` end when it grows
    GameImage& image_;
    std::map<Bytes, int> placed_;
    std::map<std::vector<int>, Record> records_;
    Candidates candidates_;
};

} // namespace

int addArenaRoutines(GameImage& image, int room) {
    RoutineLinker linker(image);
    for (int level = 0; level < image.levelCount(); ++level)
        linker.addLevel(level);
    const int needed = sizeOf(image.bytes);
    linker.addBestRoutines(room);
    return needed;
}

} // namespace lutin::z80
