# The lint preset switches this off.
if(NOT DEFINED CMAKE_AUTOMOC)
    set(CMAKE_AUTOMOC ON)
endif()

# Everything but main.cpp, so that the tests drive the same window.
lutin_library(lutin_gui * lutin_exporters Qt6::Widgets Qt6::Svg)
# Only its headers: see play/sdl.hpp.
target_include_directories(lutin_gui SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
target_precompile_headers(lutin_gui PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <string> <vector> <fmt/core.h> <tl/expected.hpp> <QtWidgets>)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*)
qt_add_resources(lutin_gui look BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${look})

# `./dev translations` brings these up to date with the source.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_lrelease(lutin_gui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(lutin_gui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

add_executable(lutin WIN32 main.cpp)
set_target_properties(lutin PROPERTIES AUTOMOC OFF)
target_link_libraries(lutin PRIVATE lutin_gui)
