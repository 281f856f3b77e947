# Writes NAME_engine.cpp from the linker's NAME.bin and NAME.noi. The code runs from ORIGIN up to the game's image.
file(STRINGS ${NAME}.noi definitions REGEX "^DEF ")
foreach(definition IN LISTS definitions)
    string(REGEX MATCH "^DEF ([^ ]+) (0x[0-9A-Fa-f]+)" matched ${definition})
    set(address_of_${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
    string(APPEND symbols "        {\"${CMAKE_MATCH_1}\", ${CMAKE_MATCH_2}},\n")
endforeach()

# The start-up code neither places nor fills variables: everything belongs in the game's state.
math(EXPR variables "${address_of_l__DATA} + ${address_of_l__INITIALIZER}")
if(NOT variables EQUAL 0)
    message(FATAL_ERROR "The ${NAME} has ${variables} bytes of variables outside its state")
endif()

math(EXPR offset "${ORIGIN}")
math(EXPR size "${address_of__gameImage} - ${ORIGIN}")
file(READ ${NAME}.bin code OFFSET ${offset} LIMIT ${size} HEX)
string(REGEX REPLACE "(..)" "0x\\1," code ${code})
file(WRITE ${NAME}_engine.cpp "#include \"resources/z80/engines.hpp\"

const lutin::z80::Program& lutin::z80::${NAME}Program() {
    static constexpr std::uint8_t code[] = {${code}};
    static const Program program{${ORIGIN}, code, {
${symbols}    }};
    return program;
}
")
