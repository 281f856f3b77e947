#include "exporters/disc/disc_files.hpp"
#include "exporters/game/cpc_media.hpp"
#include "tests/support/scratch.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A disc whose sizes do not add up is refused") {
    constexpr int secondTrack = 0x100 + 0x1300;
    Bytes disc = required(cpcDisc("A.BIN", Bytes(300, 7)));
    const auto read = [&] { return readDisc(disc); };
    if (GENERATE(false, true)) {
        std::ranges::copy(asBytes("EXTENDED CPC DSK File\r\nDisk-Info\r\n"), disc.begin());
        std::fill_n(disc.begin() + 0x34, 40, 0x13);
        for (int sector = 0; sector < 40 * 9; ++sector)
            setWord(disc, 0x100 + sector / 9 * 0x1300 + 0x1E + sector % 9 * 8, 512);
    }
    CHECK(required(read()).size() == 1);

    disc[secondTrack + 0x14] = 7;
    setWord(disc, secondTrack + 0x1E, 0x4000);
    CHECK(mentions(refusal(read()), "is a damaged disc image: the sectors of track 1 do not fit in it"));
    disc.resize(secondTrack + 10);
    CHECK(mentions(refusal(read()), "track 1 is cut short"));
    disc[0x31] = 9;
    CHECK(mentions(refusal(read()), "no sensible number of tracks"));
}

TEST_CASE("A bad sector spoils only its own file, and a sector's stated size is not believed") {
    constexpr int sectorEntries = 0x118;
    Bytes disc = required(cpcDisc("A.BIN", Bytes(300, 7)));
    const Bytes whole = required(required(readDisc(disc)).at(0).bytes);
    for (int sector = 0; sector < 9; ++sector)
        disc[sectorEntries + 8 * sector + 3] = 0xE5;
    CHECK(required(required(readDisc(disc)).at(0).bytes) == whole);
    for (int sector = 0; sector < 9; ++sector)
        disc[sectorEntries + 8 * sector + 4] = disc[sectorEntries + 8 * sector + 2] == 0xC5 ? 0x20 : 0;
    CHECK(mentions(refusal(required(readDisc(disc)).at(0).bytes), "track 0, sector #C5 is missing or damaged"));
    for (int sector = 0; sector < 9; ++sector)
        disc[sectorEntries + 8 * sector] = 41;
    CHECK(mentions(refusal(readDisc(disc)), "has no directory"));
}
