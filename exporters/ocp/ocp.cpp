#include "exporters/ocp/ocp.hpp"

#include "exporters/disc/disc_files.hpp"
#include "exporters/files/byte_reader.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/ocp/overscan.hpp"
#include "model/project/screens.hpp"

namespace lutin::ocp {
namespace {

constexpr std::string_view blockSignature = "MJH";
constexpr std::uint8_t runMarker = 1;
constexpr int paletteBytes = 239;
constexpr int firstInkOffset = 3;
constexpr int cycleSteps = 12;
constexpr int trailerBytes = 5;

/// Whatever follows the last block is the padding of a disc record.
Result<Bytes> contentOf(ByteView file) {
    constexpr int mostBytes = 0x10000;
    const ByteView data = withoutAmsdosHeader(file);
    if (!asText(data).starts_with(blockSignature))
        return Bytes(data.begin(), data.end());
    Bytes bytes;
    for (ByteReader reader(data); asText(reader.take(blockSignature.size())) == blockSignature;) {
        const int end = sizeOf(bytes) + reader.word();
        if (end > mostBytes)
            return failure("unpacks to more than the CPC's {} bytes", mostBytes);
        while (sizeOf(bytes) < end && !reader.overran()) {
            const int first = reader.byte();
            const int count = first == runMarker ? lowByte(reader.byte() - 1) + 1 : 1;
            bytes.insert(bytes.end(), count, lowByte(first == runMarker ? reader.byte() : first));
        }
        if (reader.overran())
            return failure("is cut short: its packed data ends after {} of {} bytes", bytes.size() - 1, end);
        bytes.resize(end);
    }
    return bytes;
}

/// The viewer that PC converters put in the first gap starts by loading the mode from the third.
std::optional<Colours> hiddenColours(ByteView screen) {
    constexpr int modeOffset = 0x17D0;
    const ByteView inks = screen.subspan(modeOffset + 1, cpc::Inks().size());
    if (!asText(screen.subspan(0x7D0)).starts_with("\x3A\xD0\xD7") || screen[modeOffset] > 2)
        return std::nullopt;
    Colours colours{screen[modeOffset]};
    std::ranges::transform(inks, colours.inks.begin(), [](int ink) { return lowByte(ink < cpc::inkCount ? ink : 0); });
    return colours;
}

} // namespace

std::uint8_t inkOfGateArrayByte(int byte) {
    // Five of the 32 hardware numbers repeat another's colour.
    static const std::map<int, int> twins{{1, 0}, {8, 5}, {9, 3}, {16, 4}, {17, 2}};
    const auto twin = twins.find(byte & 0x1F);
    int ink = 0;
    while (cpc::ink(ink).hardwareNumber != (twin == twins.end() ? byte & 0x1F : twin->second))
        ++ink;
    return lowByte(ink);
}

Result<Colours> readPalette(ByteView file) {
    const ByteView data = withoutAmsdosHeader(file);
    Colours colours;
    if (sizeOf(data) < firstInkOffset + cycleSteps * sizeOf(colours.inks) || data[0] > 2)
        return failure("is not an Art Studio palette, which has {} bytes and starts with the mode", paletteBytes);
    colours.mode = data[0];
    for (int pen = 0; pen < sizeOf(colours.inks); ++pen)
        colours.inks[pen] = inkOfGateArrayByte(data[firstInkOffset + cycleSteps * pen]);
    return colours;
}

Bytes writePalette(const Colours& colours) {
    Bytes file{lowByte(colours.mode), 0, 0};
    for (int pen = 0; pen <= sizeOf(colours.inks); ++pen) // the border comes last, and follows pen 0
        file.insert(file.end(), cycleSteps, cpc::ink(colours.inks[pen % colours.inks.size()]).gateArrayByte());
    file.resize(paletteBytes);
    return file;
}

Result<Screen> readScreen(ByteView file) {
    constexpr int lastShown = cpc::screenAddress({cpc::screenColumns - 1, cpc::screenLines - 1}) - cpc::screenBase;
    const auto data = contentOf(file);
    if (!data)
        return passOn(data);
    if (auto overscan = readOverscan(*data))
        return std::move(*overscan);
    if (sizeOf(*data) <= lastShown || sizeOf(*data) > cpc::screenBytes + 256)
        return failure(
            "holds {} bytes, and is neither a standard screen of {} nor an overscan one from iMPdraw or ConvImgCpc",
            data->size(), cpc::screenBytes);
    return Screen{cpcScreenBytes(*data), hiddenColours(*data)};
}

Result<Grid> readWindow(ByteView file, int mode) {
    const auto data = contentOf(file);
    if (!data)
        return passOn(data);
    const int size = sizeOf(*data) - trailerBytes;
    const int bits = size > 0 ? wordAt(*data, size + 1) : 0;
    const int height = size > 0 ? (*data)[size + 3] : 0;
    // Rows may be a byte longer than their width needs.
    const int rowBytes = height > 0 ? size / height : 0;
    const int width = bits * cpc::pixelsPerByte(mode) / 8;
    if (width == 0 || rowBytes < (bits + 7) / 8 || rowBytes > bits / 8 + 2)
        return failure("is not an Art Studio window: it ends by stating {} lines of {} bits, and holds {} bytes",
                       height, bits, std::max(size, 0));
    return cpc::unpack(Grid(rowBytes, height, ByteView(*data).first(rowBytes * height)), mode).cut({}, width, height);
}

Bytes writeWindow(const Grid& pens, int mode) {
    Bytes file = cpc::pack(pens, mode).cells();
    file.push_back(0);
    appendWord(file, pens.width() * 8 / cpc::pixelsPerByte(mode));
    appendWord(file, pens.height());
    return file;
}

Bytes packed(ByteView data) {
    constexpr int blockBytes = 4096;
    Bytes file;
    for (int start = 0; start < sizeOf(data); start += blockBytes) {
        const int end = std::min(start + blockBytes, sizeOf(data));
        append(file, asBytes(blockSignature));
        appendWord(file, end - start);
        for (int at = start, run = 0; at < end; at += run) {
            run = 1;
            while (at + run < end && run < 256 && data[at + run] == data[at])
                ++run;
            append(file,
                   run > 3 || data[at] == runMarker ? Bytes{runMarker, lowByte(run), data[at]} : Bytes(run, data[at]));
        }
    }
    return file;
}

} // namespace lutin::ocp
