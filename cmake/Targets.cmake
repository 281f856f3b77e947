# Settings shared by all of Lutin's targets.
add_library(lutin_options INTERFACE)
target_include_directories(lutin_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(lutin_options INTERFACE LUTIN_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(lutin_options INTERFACE /W4 /utf-8)
else()
    # Clang's -Wconversion includes sign conversions and GCC's does not: both get GCC's meaning.
    # Designated initialisers leave members to their defaults on purpose.
    target_compile_options(lutin_options INTERFACE
        -Wall -Wextra -Wconversion -Werror -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

# Gives `target` every source file in and below `folder`.
function(lutin_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC lutin_options)
endfunction()

# A static library made of one folder; the remaining arguments are what it may use.
function(lutin_library target folder)
    add_library(${target} STATIC)
    lutin_sources(${target} ${folder})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()
