lutin_library(lutin_base base fmt::fmt tl::expected)
lutin_library(lutin_hardware hardware lutin_base)
lutin_library(lutin_paint paint lutin_hardware)
lutin_library(lutin_project project lutin_paint)
target_precompile_headers(lutin_project PRIVATE <algorithm> <memory> <optional> <string> <vector> <fmt/format.h>)

# The rules call primitives that model/play supplies.
lutin_library(lutin_engine engine)
lutin_library(lutin_play play lutin_engine lutin_hardware Threads::Threads)
set_target_properties(lutin_engine PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lutin_engine PRIVATE lutin_play)
