#include "tests/fuzz/targets/targets.hpp"

#include "exporters/aseprite/aseprite.hpp"
#include "exporters/disc/disc_files.hpp"
#include "exporters/examples.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/files/byte_reader.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/replay.hpp"
#include "exporters/nmsxtiles/nmsxtiles.hpp"
#include "exporters/packing/packing.hpp"
#include "exporters/project_file/project_file.hpp"
#include "exporters/rgas/rgas.hpp"
#include "exporters/routines/unpackers.hpp"
#include "exporters/tinysprite/tinysprite.hpp"
#include "model/project/arena_edits.hpp"
#include "tests/fuzz/targets/uses.hpp"

#include <z80ex/z80ex.h>

namespace lutin::fuzz {
namespace {

template <class T>
Result<> useIfParsed(const Result<T>& parsed, const Input& input, const std::string& extension) {
    return parsed && input.isUsed ? useFile(placedFile("input." + extension, input.bytes)) : Result<>();
}

const std::string& sourcePath() {
    static const std::string path = placedFile("input.asm", {});
    return path;
}

Result<> source(const Input& input) {
    auto data = parseSource(asText(input.bytes), sourcePath());
    return data && input.isUsed ? useInputs({.sources = {std::move(*data)}}) : Result<>();
}

/// A source that has been updated needs no second update.
Result<> inPlace(const Input& input) {
    static const std::array examples{*exampleProject("invaders"), *exampleProject("dungeon")};
    const Project& project = examples[asText(input.bytes).find("SP") == std::string_view::npos ? 1 : 0];
    const auto once = updateInPlace(project, {}, asText(input.bytes), sourcePath());
    if (!once || !input.isUsed)
        return {};
    if (const auto twice = updateInPlace(project, {}, once->text, sourcePath()); twice && twice->text != once->text)
        return broken("a second update changes the source again");
    return {};
}

Result<> pastedEntries(const Input& input) {
    const auto data = parseSource(asText(input.bytes), sourcePath());
    static const Project empty = newCpcProject(0);
    Project project = empty;
    return data && appendSpawnBytes(project.cpc.levels[0], data->bytes) && input.isUsed ? useProject(project)
                                                                                        : Result<>();
}

Result<> tiledFile(const Input& input, const std::string& name) {
    auto art = tiledArtwork(placedFile(name, input.bytes));
    return art && input.isUsed ? useInputs({.art = {std::move(*art)}}) : Result<>();
}

Result<> projectFile(const Input& input) {
    const auto project = parseProject(asText(input.bytes), "input");
    return project && input.isUsed ? useProject(*project) : Result<>();
}

Result<> replay(const Input& input) {
    const auto read = parseReplay(asText(input.bytes), "input");
    if (!read || !input.isUsed)
        return {};
    const auto again = parseReplay(replayText(*read), "saved");
    return again && *again == *read ? Result<>() : broken("a replay changes when it is saved");
}

/// Lutin's only unpackers are the Z80 ones that it exports.
Bytes unpackedOnZ80(const Table& unpacker, ByteView packed) {
    constexpr int code = 0x40;
    constexpr int from = 0x200;
    constexpr int to = 0x8000;
    Bytes memory(0x10000);
    std::ranges::copy(unpacker.bytes, memory.begin() + code);
    std::ranges::copy(packed, memory.begin() + from);
    Z80EX_CONTEXT* cpu = z80ex_create(
        [](Z80EX_CONTEXT*, Z80EX_WORD at, int, void* ram) { return static_cast<std::uint8_t*>(ram)[at]; },
        memory.data(),
        [](Z80EX_CONTEXT*, Z80EX_WORD at, Z80EX_BYTE value, void* ram) { static_cast<std::uint8_t*>(ram)[at] = value; },
        memory.data(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    for (const auto& [name, word] : {std::pair{regPC, code}, {regSP, code - 2}, {regHL, from}, {regDE, to}})
        z80ex_set_reg(cpu, name, static_cast<Z80EX_WORD>(word));
    for (int steps = 0; steps < 4'000'000 && z80ex_get_reg(cpu, regPC) != 0; ++steps)
        z80ex_step(cpu);
    const int end = std::max<int>(z80ex_get_reg(cpu, regDE), to);
    z80ex_destroy(cpu);
    return {memory.begin() + to, memory.begin() + end};
}

Result<> packing(const Input& input) {
    static const Table rle = rleUnpacker();
    static const Table zx0 = zx0Unpacker();
    const ByteView data = input.bytes.first(std::min(sizeOf(input.bytes), 0x4000));
    const bool restored = data.empty() || (std::ranges::equal(unpackedOnZ80(rle, packRle(data)), data) &&
                                           std::ranges::equal(unpackedOnZ80(zx0, packZx0(data)), data));
    return restored ? Result<>() : broken("packed data does not unpack to itself");
}

/// Eleven bytes choose the options. The rest are raw bytes, or the pixels of a picture.
Result<> anyOptions(const Input& input) {
    ByteReader reader(input.bytes);
    const int flags = reader.word();
    const auto has = [&](int bit) { return (flags >> bit & 1) != 0; };
    const auto ifHas = [&](int bit, auto value) { return has(bit) ? std::optional(value) : std::nullopt; };
    const ImportOptions options{
        .cell = ifHas(0, Point{1 + reader.byte(), 1 + reader.byte()}),
        .as = static_cast<ImportAs>(reader.byte() % 6),
        .doubleWidth = has(1),
        .dither = has(2),
        .opaque = has(3),
        .mergeTiles = has(4),
        .firstTile = ifHas(5, reader.byte()),
        .blank = ifHas(6, reader.byte()),
        .raw = {reader.byte(), reader.byte(), reader.byte() % 201, has(7) ? 1 << (flags >> 10 & 3) : 0, has(8)}};
    const int width = 1 + reader.byte();
    const ByteView rest = reader.rest();
    if (has(9) || sizeOf(rest) < width)
        return useInputs({.binaries = {{"input", "input", {rest.begin(), rest.end()}}}}, options);
    QImage image(width, sizeOf(rest) / width, QImage::Format_ARGB32);
    std::ranges::transform(rest.first(width * image.height()), reinterpret_cast<QRgb*>(image.bits()),
                           [](QRgb byte) { return byte * 0x9E3779B1; });
    return useInputs({.art = {{.path = "input", .name = "input", .image = image}}}, options);
}

} // namespace

std::span<const Target> targets() {
    static const std::vector<Target> all{
        {"asm", source},
        {"into", inPlace},
        {"paste", pastedEntries},
        {"aseprite", [](const Input& in) { return useIfParsed(readAseprite(in.bytes), in, "ase"); }},
        {"tmx", [](const Input& in) { return tiledFile(in, "input.tmx"); }},
        {"tmj", [](const Input& in) { return tiledFile(in, "input.tmj"); }},
        {"scr", [](const Input& in) { return useIfParsed(ocp::readScreen(in.bytes), in, "scr"); }},
        {"pal", [](const Input& in) { return useIfParsed(ocp::readPalette(in.bytes), in, "pal"); }},
        {"win",
         [](const Input& in) { return useIfParsed(ocp::readWindow(in.bytes, sizeOf(in.bytes) % 3), in, "win"); }},
        {"dsk", [](const Input& in) { return useIfParsed(readDisc(in.bytes), in, "dsk"); }},
        {"sc2", [](const Input& in) { return useIfParsed(readSc2(in.bytes), in, "sc2"); }},
        {"nmsxtiles",
         [](const Input& in) { return useIfParsed(nmsxtiles::read(placedFile("input.prj", in.bytes)), in, "prj"); }},
        {"tinysprite", [](const Input& in) { return useIfParsed(readTinySprite(in.bytes, "input"), in, "spr"); }},
        {"rgas", [](const Input& in) { return useIfParsed(rgas::read(in.bytes, "input"), in, "rgas"); }},
        {"lutin", projectFile},
        {"replay", replay},
        {"packing", packing},
        {"options", anyOptions},
    };
    return all;
}

} // namespace lutin::fuzz
