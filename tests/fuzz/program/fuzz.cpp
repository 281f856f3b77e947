// The libFuzzer program. LUTIN_FUZZ names the target; docs/architecture.md has the commands.

#include "exporters/files/file_io.hpp"
#include "tests/fuzz/targets/targets.hpp"

#include <QString>

using namespace lutin;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto target =
        std::ranges::find(fuzz::targets(), qEnvironmentVariable("LUTIN_FUZZ").toStdString(), &fuzz::Target::name);
    if (target == fuzz::targets().end())
        qFatal("LUTIN_FUZZ must name a target in tests/fuzz/targets/targets.cpp");
    // Using an input costs a hundred times more than parsing it. The choice follows the content, so that a fault
    // recurs.
    const ByteView content(data, size);
    const bool isUsed = std::hash<std::string_view>()(asText(content)) % 32 == 0;
    if (const auto sound = target->run({content, isUsed}); !sound)
        qFatal("%s", sound.error().text().c_str());
    return 0;
}
