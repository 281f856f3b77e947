#include "exporters/assembler/keywords.hpp"

#include "exporters/assembler/labels.hpp"

#include <unordered_map>

namespace lutin::assembler {
namespace {

std::unordered_map<std::string_view, Keyword> keywordsBySpelling() {
    using enum Keyword;
    const std::initializer_list<std::pair<Keyword, std::string_view>> spellings{
        {Bytes, "DB DEFB BYTE DM DEFM TEXT ASCII FCB"},
        {Words, "DW DEFW WORD SHORT"},
        {Longs, "DD DEFD DWORD DEFQ LONG"},
        {TextWithZero, "DZ ASCIZ ASCIIZ"},
        {TextWithHighBit, "DC STR ASCIS"},
        {Space, "DS DEFS BLOCK BLKB RMEM SPACE SKIP"},
        {Constant, "EQU"},
        {Variable, "DEFL"},
        {Macro, "MACRO"},
        {Assign, "DEFC LET"},
        {Origin, "ORG"},
        {Align, "ALIGN BALIGN BNDRY"},
        {End, "END"},
        {Include, "INCLUDE READ"},
        {IncludeBinary, "INCBIN BINARY"},
        {If, "IF"},
        {IfNot, "IFNOT IFN"},
        {IfDefined, "IFDEF"},
        {IfUndefined, "IFNDEF"},
        {ElseIf, "ELSEIF ELIF"},
        {Else, "ELSE"},
        {EndIf, "ENDIF"},
        {Repeat, "REPT REPEAT DUP"},
        {EndBlock, "ENDM MEND ENDR REND EDUP"},
        {SdasOnly, "AREA GLOBL OPTSDCC"},
        {Ignored,
         "ASEG ASSERT BANK BUILDSNA CPU CSEG DEVICE DISPLAY DSEG ENDMODULE ENDP ENT EXPORT EXTERN FNAME GLOBAL "
         "LIMIT LIST LOCAL MODULE NLIST NOLIST OUTPUT PAGE PRINT PROC PUBLIC RUN SAVE SAVEBIN SAVESNA SECTION "
         "TITLE WRITE XDEF XREF Z80"},
        {OneByte, "CCF CPL DAA DI EI EXX HALT NOP RET RLA RLCA RRA RRCA RST SCF"},
        {TwoBytes, "CPD CPDR CPI CPIR DJNZ IM IN IND INDR INI INIR JR LDD LDDR LDI LDIR NEG OTDR OTIR OUT OUTD OUTI "
                   "RETI RETN RLD RRD"},
        {Call, "CALL"},
        {Jump, "JP"},
        {Stack, "POP PUSH"},
        {Unary, "DEC EX INC"},
        {Arithmetic, "ADC ADD AND CP OR SBC SUB XOR"},
        {Bitwise, "BIT RES RL RLC RR RRC SET SL1 SLA SLI SLL SRA SRL"},
        {Load, "LD"},
    };
    std::unordered_map<std::string_view, Keyword> keywords;
    for (auto [keyword, words] : spellings) {
        for (std::size_t start = 0; start < words.size();) {
            const std::size_t end = std::min(words.find(' ', start), words.size());
            keywords[words.substr(start, end - start)] = keyword;
            start = end + 1;
        }
    }
    return keywords;
}

} // namespace

Keyword keywordOf(std::string_view word) {
    constexpr std::size_t longest = 10;
    static const auto keywords = keywordsBySpelling();
    if (word.empty() || word.size() > longest)
        return Keyword::None;
    const bool dotted = word[0] == '.';
    const auto found = keywords.find(upperCase(word.substr(dotted ? 1 : 0)));
    // ".end" and ".sub" are common labels.
    if (found == keywords.end() || (dotted && (isInstruction(found->second) || found->second == Keyword::End)))
        return Keyword::None;
    return found->second;
}

} // namespace lutin::assembler
