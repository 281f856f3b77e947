#include "exporters/game/build_game.hpp"

#include "exporters/game/cpc_media.hpp"
#include "exporters/game/make_image.hpp"
#include "exporters/z80/link.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

Bytes cartridge(Bytes program) {
    constexpr std::size_t page = 0x4000;
    program.resize(program.size() <= page ? page : 2 * page, 0xFF);
    return program;
}

Result<Bytes> mediumOf(const z80::LinkedGame& game, const std::string& format) {
    if (format == "rom")
        return cartridge(game.memory());
    const Bytes program = game.memory();
    if (format == "sna")
        return cpcSnapshot(program, game.origin());
    return cpcDisc("GAME.BIN", withAmsdosHeader("GAME.BIN", program, game.origin(), game.origin()));
}

} // namespace

std::vector<std::string> gameFormats(Machine machine) {
    if (machine == Machine::Cpc)
        return {"dsk", "sna"};
    return {"rom"};
}

Result<BuiltGame> buildGame(const Project& project, const std::string& format) {
    const auto formats = gameFormats(project.machine);
    if (std::ranges::find(formats, format) == formats.end())
        return failure("a game for the {} is built as .{}", project.machine == Machine::Cpc ? "CPC" : "MSX",
                       fmt::join(formats, phrase(" or .")));
    return makeGameImage(project).and_then(z80::link).and_then([&](const z80::LinkedGame& game) {
        return mediumOf(game, format).map([&](Bytes file) { return BuiltGame{std::move(file), game.spareBytes}; });
    });
}

} // namespace lutin
