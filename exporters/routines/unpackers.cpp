#include "exporters/routines/unpackers.hpp"

#include "exporters/routines/code.hpp"

namespace lutin {
namespace {

constexpr int jumpAlways = 0x18;
constexpr int jumpIfNotZero = 0x20;
constexpr int jumpIfNoCarry = 0x30;
constexpr int jumpIfCarry = 0x38;

void takeByte(Code& code) {
    code.put({0x7E}, "ld a,(hl)");
    code.put({0x23}, "inc hl");
}

/// Shifts a number's further bits into BC. A holds the bits in hand, with a 1 after the last. Blocks have an even
/// number of bits, so they only ever run out where a number's next "is this the end?" bit is due.
void readNumber(Code& code, const std::string& name, bool firstBitInCarry) {
    if (firstBitInCarry)
        code.jump(jumpAlways, "jr ", name + "_test");
    else
        code.jump(jumpAlways, "jr ", name + "_next");
    code.label(name + "_more");
    code.put({0x87}, "add a,a");
    code.put({0xCB, 0x11}, "rl c");
    code.put({0xCB, 0x10}, "rl b");
    if (!firstBitInCarry)
        code.label(name + "_next");
    code.put({0x87}, "add a,a");
    code.jump(jumpIfNotZero, "jr nz,", name + "_test");
    takeByte(code);
    code.put({0x17}, "rla");
    code.label(name + "_test");
    code.jump(jumpIfNoCarry, "jr nc,", name + "_more");
}

} // namespace

Table rleUnpacker() {
    Code code("UNPACK_RLE", "unpacks Lutin's RLE from HL to DE; changes AF, BC, DE and HL");
    takeByte(code);
    code.put({0xB7}, "or a");
    code.put({0xC8}, "ret z");
    code.put({0xFE, 0x80}, "cp %b");
    code.jump(jumpIfNoCarry, "jr nc,", "unrle_run");
    code.put({0x4F}, "ld c,a", "1 to 127 bytes as they are");
    code.put({0x06, 0}, "ld b,%b");
    code.put({0xED, 0xB0}, "ldir");
    code.jump(jumpAlways, "jr ", "UNPACK_RLE");
    code.label("unrle_run", "one byte, 2 to 129 times");
    code.put({0xD6, 126}, "sub %b");
    code.put({0x47}, "ld b,a");
    takeByte(code);
    code.label("unrle_fill");
    code.put({0x12}, "ld (de),a");
    code.put({0x13}, "inc de");
    code.jump(0x10, "djnz ", "unrle_fill");
    code.jump(jumpAlways, "jr ", "UNPACK_RLE");
    return code.finish();
}

Table zx0Unpacker() {
    Code code("UNPACK_ZX0", "unpacks Einar Saukas's ZX0, version 2, from HL to DE; changes AF, BC, DE, HL and IX");
    code.put({0xDD, 0x21, 0xFF, 0xFF}, "ld ix,%w", "minus the last offset");
    code.put({0x3E, 0x80}, "ld a,%b", "no bits in hand");
    code.put({0x01, 0, 0}, "ld bc,%w", "as every LDIR leaves it");

    code.label("unzx0_literals", "a count, then that many bytes");
    code.put({0x0C}, "inc c");
    readNumber(code, "unzx0_count", false);
    code.put({0xED, 0xB0}, "ldir");
    code.put({0x87}, "add a,a");
    code.jump(jumpIfCarry, "jr c,", "unzx0_offset");
    code.put({0x0C}, "inc c", "a length to copy from the last offset");
    readNumber(code, "unzx0_again", false);

    code.label("unzx0_copy");
    code.put({0xE5}, "push hl");
    code.put({0xDD, 0xE5}, "push ix");
    code.put({0xE1}, "pop hl");
    code.put({0x19}, "add hl,de");
    code.put({0xED, 0xB0}, "ldir");
    code.put({0xE1}, "pop hl");
    code.put({0x87}, "add a,a");
    code.jump(jumpIfNoCarry, "jr nc,", "unzx0_literals");

    code.label("unzx0_offset", "a new offset: its high part comes inverted, and 256 is the end");
    code.put({0x0E, 0xFE}, "ld c,%b");
    readNumber(code, "unzx0_high", false);
    code.put({0x0C}, "inc c");
    code.put({0xC8}, "ret z");
    code.put({0x41}, "ld b,c");
    code.put({0x4E}, "ld c,(hl)");
    code.put({0x23}, "inc hl");
    code.put({0xCB, 0x18}, "rr b", "the carry is still set, which makes it negative");
    code.put({0xCB, 0x19}, "rr c", "the lowest bit belongs to the length");
    code.put({0xC5}, "push bc");
    code.put({0xDD, 0xE1}, "pop ix");
    code.put({0x01, 1, 0}, "ld bc,%w");
    readNumber(code, "unzx0_length", true);
    code.put({0x03}, "inc bc");
    code.jump(jumpAlways, "jr ", "unzx0_copy");
    return code.finish();
}

} // namespace lutin
