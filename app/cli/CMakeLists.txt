lutin_library(lutin_commands commands lutin_exporters)
target_precompile_headers(lutin_commands PRIVATE <map> <optional> <string> <vector> <fmt/format.h> <tl/expected.hpp>)

add_executable(lutin-cli main.cpp)
target_link_libraries(lutin-cli PRIVATE lutin_commands)
