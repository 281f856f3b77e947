find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

lutin_library(lutin_test_runner runner Catch2::Catch2)
lutin_library(lutin_test_support support lutin_exporters Catch2::Catch2 rapidcheck)
target_compile_definitions(lutin_test_support PUBLIC LUTIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    # Catch2's own code takes a minute to optimise and gains nothing from it.
    target_compile_options(lutin_test_runner PRIVATE -O0)
endif()

# One test program for each folder; the remaining arguments are what it tests.
function(lutin_tests folder)
    add_executable(${folder}_tests)
    lutin_sources(${folder}_tests ${folder})
    target_link_libraries(${folder}_tests PRIVATE lutin_test_support lutin_test_runner ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/testing.hpp)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
    # The time limit ends a GUI test that waits on a dialog which nobody answers.
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1988" TIMEOUT 400)
endfunction()

lutin_library(lutin_fuzz_targets fuzz/targets lutin_exporters)

lutin_tests(model)
lutin_tests(engine)
lutin_tests(z80)
lutin_tests(exporters)
lutin_tests(formats lutin_fuzz_targets)
lutin_tests(cli lutin_commands)
# The manual's command lines are run with the real program.
add_dependencies(cli_tests lutin-cli)
target_compile_definitions(cli_tests PRIVATE LUTIN_CLI="$<TARGET_FILE:lutin-cli>")

find_package(Qt6 REQUIRED COMPONENTS Test)
lutin_tests(gui lutin_gui Qt6::Test)
target_precompile_headers(gui_tests PRIVATE <QtWidgets> <QTest>)

# Built with the tests so that it cannot rot, but run only by ./dev bench.
add_executable(lutin_bench)
lutin_sources(lutin_bench bench)
# The runner comes last, or the linker gives Lutin's code its unoptimised copies of the standard library's templates.
target_link_libraries(lutin_bench PRIVATE
    lutin_test_support lutin_gui lutin_exporters lutin_project lutin_play Qt6::Test lutin_test_runner)
target_precompile_headers(lutin_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/testing.hpp)
add_dependencies(lutin_bench lutin lutin-cli)

# Only the fuzz preset links it. Elsewhere it is compiled, so that it cannot rot.
if(LUTIN_FUZZ)
    add_executable(lutin_fuzz)
    target_link_options(lutin_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(lutin_fuzz OBJECT)
endif()
lutin_sources(lutin_fuzz fuzz/program)
target_link_libraries(lutin_fuzz PRIVATE lutin_fuzz_targets)
