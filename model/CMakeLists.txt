lutin_library(lutin_base base fmt::fmt tl::expected)
lutin_library(lutin_hardware hardware lutin_base)
lutin_library(lutin_project project lutin_hardware)
target_precompile_headers(lutin_project PRIVATE <algorithm> <memory> <optional> <string> <vector> <fmt/format.h>)
