#include "exporters/assembler/source_reader.hpp"
#include "tests/exporters/assemblers.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

Bytes bytesOfSource(std::string_view text) {
    const SourceData data = required(parseSource(text, "t.asm"));
    CHECK(data.unresolved.empty());
    return data.bytes;
}

} // namespace

TEST_CASE("Source is read in every dialect's spelling") {
    const auto [text, bytes] = GENERATE(table<std::string, Bytes>({
        {"spr: DEFB &84,#C0,$0C,10 ; eye", {0x84, 0xC0, 0x0C, 10}},
        {" db 0B1h,&B1,0x1B,&hFF,010,-1", {0xB1, 0xB1, 0x1B, 0xFF, 10, 0xFF}},
        {" db %101,101b,0b101,&X101,&B00000101,@101,0b,17q", {5, 5, 5, 5, 5, 5, 0, 15}},
        {".area _X\n.org #0x10\nx:: .db #12,#<x\n.dw .\n.ds 1", {12, 0x10, 0x12, 0, 0}},
        {" .db #12", {0x12}},
        {"\uFEFFa1\tDefb 1\r\n\r\n\u3000db 2,\r db 3\x1A junk", {1, 2, 3}},
        {" org 5\n.tab db 1:db 2\n.end\n dw TAB,.tab,.end-tab", {1, 2, 5, 0, 5, 0, 2, 0}},
        {"f:\n.x db .x\ng:\n.x db .x,f.x", {0, 1, 0}},
        {"text db 1\n dw text\nend: one: two: db 2", {1, 0, 0, 2}},
        {"A1 equ B1+1\nB1: equ C1*2\nC1 = 3\n defc D1 = 9\n ds 2,A1\n db D1", {7, 7, 9}},
        {" db \"a;b\",'''',\"\\\",1\n db \"AB\"+128 // x\n /* db 1\n */ dz \"c\"",
         {'a', ';', 'b', '\'', '\\', 1, 'A', 0xC2, 'c', 0}},
        {" nop:nop\n ex af,af' ; it's\n ld a,';'\n db $", {5}},
        {" db 1\n align 4\n db 2\n end\n db 3", {1, 0, 0, 0, 2}},
        {" macro pair x,y\n db {x},y\n mend\n pair 1,2\n repeat 2,n\n pair n,(3)\n rend", {1, 2, 1, 3, 2, 3}},
        {" ifdef NO\n if 1\n db 1\n endif\n elseif 2>1\n db 2\n else\n db 3\n endif", {2}},
    }));
    INFO(text);
    CHECK(bytesOfSource(text) == bytes);
}

TEST_CASE("Expressions, macros and conditions give pasmo's bytes") {
    constexpr std::string_view text = R"(
 org 0x4000
N equ last-first
first: defb 1+2*3,(1+2)*3,7/2,7 mod 4,1 shl 3,0xF0 >> 4,6 and 3,6 | 1,5 xor 1,low last,high last,'A'+1,"x\n\x41\101"
 defw N,$,first,-2
last defs N/8,0xE5
row macro a1,b1
 defb a1,b1+1
 endm
v defl 1
 rept 3
 row v,v*2
v defl v+1
 endm
 if v = 4
 defb 44
 else
 defb 55
 endif
)";
    CHECK(bytesOfSource(text) == assembleWith("pasmo", text));
}

TEST_CASE("Code between tables moves labels as it does in pasmo") {
    std::istringstream instructions(
        "nop|ret nz|rst 8|neg|im 1|ldir|in a,(c)|out (1),a|jr $|call z,0|jp 0|jp c,0|jp (hl)|jp (ix)|push af|pop iy|"
        "ex de,hl|ex (sp),ix|inc a|dec (ix+1)|inc iy|add a,b|add a,1|sub (hl)|cp (iy-1)|xor ixl|and (1+2)*3|add hl,de|"
        "add ix,sp|sbc hl,bc|adc a,c|bit 1,a|set 2,(ix+0)|rl (hl)|srl (iy+1)|ld a,b|ld a,1|ld (hl),1|ld (ix+1),2|"
        "ld b,(iy+2)|ld ixh,1|ld a,(de)|ld a,(1)|ld (1),a|ld hl,1|ld hl,(1)|ld (1),de|ld ix,1|ld (1),iy|ld sp,hl|"
        "ld sp,ix|ld sp,(1)|ld a,i|ld r,a|ld a,(1)+2");
    for (std::string instruction; std::getline(instructions, instruction, '|');) {
        INFO(instruction);
        // pasmo takes any operand that starts with a bracket for an address.
        std::string forPasmo = instruction;
        if (instruction.ends_with("*3") || instruction.ends_with(")+2"))
            forPasmo.insert(forPasmo.find('('), "0+");
        CHECK(bytesOfSource(" " + instruction + "\n db $")[0] == assembleWith("pasmo", " " + forPasmo + "\n").size());
    }
}

TEST_CASE("Damaged source is named with its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {" db 256", "256 does not fit a byte"},
        {" db -129", "-129 does not fit a byte"},
        {" db 1,,2", "expected a value"},
        {" db 1 2", "expected a comma"},
        {" db $1G", "$1G is not a number"},
        {" db 99999999999999999999999", "99999999999999999999999 does not fit 32 bits"},
        {" db \"ab", "this string is never closed"},
        {" db 1/0", "this divides by zero"},
        {" db missing", "missing is not defined"},
        {"x: db 1 : x: dw x", "x is defined more than once"},
        {"defv 1,2", "defv is not a directive"},
        {"x: defv 1,2", "defv is not a directive"},
        {"x: 1,2", "expected a label"},
        {" ds 67108865", "67108865 is past the limits"},
        {" rept 60000000\n db 1\n endm", "files, macros and repeats add more text than the limit"},
        {" if 0\n db 1", "this IF has no ENDIF"},
        {" include \"t.asm\"", "files, macros and repeats are nested deeper"},
        {" db " + std::string(999, '('), "this expression is nested deeper"},
    }));
    const Scratch scratch;
    CHECK(mentions(refusal(sourceBytes(scratch.write("t.asm", "; first\r\n" + text))), "t.asm:2: " + message));
}

TEST_CASE("Included files are found beside the source") {
    const Scratch scratch;
    scratch.write("raw.bin", "abcd");
    scratch.write("more.inc", "K equ 7\n db 1\n");
    CHECK(required(sourceBytes(scratch.write("t.asm", " include \"more.inc\"\n incbin \"raw.bin\",1,2\n db K"))) ==
          Bytes{1, 'b', 'c', 7});
}

TEST_CASE("Other people's sources give their assemblers' bytes") {
    const auto folder = corpusPath("cpc/asm/");
    if (!folder)
        return;
    for (const std::string name : {"amp-alien.asm", "amp-cpcrslib-sprites.asm", "amp-masked-sprites.asm",
                                   "bin0b-font-color.asm", "sjasmplus-font.asm", "sdas-font.s"})
        CHECK(required(sourceBytes(*folder + name)) ==
              required(readFile(*folder + name.substr(0, name.find('.')) + ".expected.bin")));
}
