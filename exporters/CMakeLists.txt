lutin_library(lutin_exporters . lutin_project lutin_play lutin_z80_engines Qt6::Core Qt6::Gui)
target_link_libraries(lutin_exporters PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB GIF::GIF ${Z80EX_LIBRARY} ${LIBDSK_LIBRARY})
target_precompile_headers(lutin_exporters PRIVATE
    <algorithm> <map> <memory> <optional> <string> <vector> <fmt/format.h> <tl/expected.hpp> <QImage> <QString>)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.lutin)
if(examples)
    qt_add_resources(lutin_exporters examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})
endif()
