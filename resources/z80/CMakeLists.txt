# Compiles the engines for the Z80 and embeds them, so that building a game needs no toolchain.
find_program(SDCC sdcc REQUIRED)
find_program(SDAS sdasz80 REQUIRED)
find_program(MAKEBIN makebin REQUIRED)

set(engine_folder ${PROJECT_SOURCE_DIR}/model/engine)
file(GLOB shared_sources CONFIGURE_DEPENDS ${engine_folder}/game.* ${engine_folder}/pages.* ${engine_folder}/sound.*)
add_library(lutin_z80_engines STATIC)
target_link_libraries(lutin_z80_engines PUBLIC lutin_base)

function(lutin_z80_engine name origin)
    set(here ${CMAKE_CURRENT_SOURCE_DIR})
    file(GLOB own_sources CONFIGURE_DEPENDS ${engine_folder}/${name}*)
    file(GLOB assembly CONFIGURE_DEPENDS ${here}/${name}*.s ${here}/*.inc)
    add_custom_command(OUTPUT ${name}_rules.rel
        COMMAND ${SDCC} -mz80 --std-c11 --opt-code-speed --max-allocs-per-node 25000 --Werror
                -I${engine_folder} -c ${here}/${name}.c -o ${name}_rules.rel
        DEPENDS ${here}/${name}.c ${own_sources} ${shared_sources}
        COMMENT "Compiling the ${name} for the Z80" VERBATIM)
    add_custom_command(OUTPUT ${name}_engine.cpp
        COMMAND ${SDAS} -I${here} -o ${name}_start.rel ${here}/${name}_start.s
        COMMAND ${SDAS} -I${here} -o ${name}.rel ${here}/${name}.s
        COMMAND ${SDCC} -mz80 --no-std-crt0 --code-loc ${origin} --data-loc 0
                ${name}_start.rel ${name}.rel ${name}_rules.rel -o ${name}.ihx
        COMMAND ${MAKEBIN} -s 65536 ${name}.ihx ${name}.bin
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DORIGIN=${origin} -P ${PROJECT_SOURCE_DIR}/cmake/EmbedEngine.cmake
        DEPENDS ${assembly} ${CMAKE_CURRENT_BINARY_DIR}/${name}_rules.rel ${PROJECT_SOURCE_DIR}/cmake/EmbedEngine.cmake
        COMMENT "Linking the ${name} for the Z80" VERBATIM)
    target_sources(lutin_z80_engines PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_engine.cpp)
endfunction()

lutin_z80_engine(arena 0x0170)
lutin_z80_engine(maze 0x4000)
set_target_properties(lutin_z80_engines PROPERTIES UNITY_BUILD OFF)
