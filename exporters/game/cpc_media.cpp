#include "exporters/game/cpc_media.hpp"

#include "exporters/files/file_io.hpp"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstddef>
#include <numeric>

#include <libdsk.h>

namespace lutin {
namespace {

constexpr int discTracks = 40;
constexpr int discSectorBytes = 512;
constexpr int firstSectorId = 0xC1;
constexpr std::array<int, 9> sectorOrder{0, 5, 1, 6, 2, 7, 3, 8, 4};
constexpr std::uint8_t discFiller = 0xE5;

void copyTo(Bytes& bytes, int offset, ByteView part) {
    std::ranges::copy(part, bytes.begin() + offset);
}

std::string paddedName(std::string_view path) {
    static const QRegularExpression notOnDisc("[^A-Z0-9_-]");
    const QFileInfo file(QString::fromUtf8(path.data(), sizeOf(path)));
    const auto part = [](const QString& text) { return text.toUpper().remove(notOnDisc).toStdString(); };
    return fmt::format("{:8.8}{:3.3}", part(file.completeBaseName()), part(file.suffix()));
}

/// The disc's sectors in logical order: two blocks of directory, then the file.
Bytes cpmFileSystem(std::string_view name, ByteView file) {
    constexpr int blockBytes = 1024;
    constexpr int extentBytes = 16 * blockBytes;
    constexpr int recordBytes = 128;
    constexpr int firstBlock = 2;
    Bytes disc(discTracks * sectorOrder.size() * discSectorBytes, discFiller);
    copyTo(disc, firstBlock * blockBytes, file);
    for (int extent = 0; extent * extentBytes < sizeOf(file); ++extent) {
        const int size = std::min(sizeOf(file) - extent * extentBytes, extentBytes);
        Bytes entry(32);
        copyTo(entry, 1, asBytes(paddedName(name)));
        entry[12] = lowByte(extent);
        entry[15] = lowByte((size + recordBytes - 1) / recordBytes);
        for (int block = 0; block * blockBytes < size; ++block)
            entry[16 + block] = lowByte(firstBlock + 16 * extent + block);
        copyTo(disc, extent * sizeOf(entry), entry);
    }
    return disc;
}

dsk_err_t writeTracks(DSK_PDRIVER drive, ByteView sectors) {
    DSK_GEOMETRY geometry;
    dsk_err_t error = dg_stdformat(&geometry, FMT_CPCDATA, nullptr, nullptr);
    for (dsk_pcyl_t track = 0; track < discTracks && error == DSK_ERR_OK; ++track) {
        std::array<DSK_FORMAT, sectorOrder.size()> layout{};
        for (std::size_t place = 0; place < layout.size(); ++place)
            layout[place] = {track, 0, static_cast<dsk_psect_t>(firstSectorId + sectorOrder[place]), discSectorBytes};
        error = dsk_pformat(drive, &geometry, track, 0, layout.data(), discFiller);
        for (dsk_psect_t sector = 0; sector < layout.size() && error == DSK_ERR_OK; ++sector)
            error = dsk_pwrite(drive, &geometry, &sectors[(track * layout.size() + sector) * discSectorBytes], track, 0,
                               firstSectorId + sector);
    }
    return error;
}

} // namespace

Bytes withAmsdosHeader(std::string_view name, ByteView data, int loadAddress, int entryAddress) {
    constexpr std::uint8_t binaryType = 2;
    Bytes file(128);
    copyTo(file, 1, asBytes(paddedName(name)));
    file[18] = binaryType;
    setWord(file, 21, loadAddress);
    setWord(file, 24, sizeOf(data));
    setWord(file, 26, entryAddress);
    setWord(file, 64, sizeOf(data));
    setWord(file, 67, std::accumulate(file.begin(), file.begin() + 67, 0));
    append(file, data);
    return file;
}

Result<Bytes> cpcDisc(std::string_view name, ByteView file) {
    // libdsk writes only to files.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure("no temporary folder for the disc: {}", folder.errorString().toStdString());
    const QString path = folder.filePath("disc.dsk");
    DSK_PDRIVER drive = nullptr;
    dsk_err_t error = dsk_creat(&drive, QFile::encodeName(path).constData(), "dsk", nullptr);
    if (error == DSK_ERR_OK) {
        error = writeTracks(drive, cpmFileSystem(name, file));
        const dsk_err_t closed = dsk_close(&drive);
        error = error != DSK_ERR_OK ? error : closed;
    }
    if (error != DSK_ERR_OK)
        return failure("the disc could not be made: {}", dsk_strerror(error));
    return readFile(path.toStdString());
}

Bytes cpcSnapshot(ByteView program, int origin) {
    constexpr int headerBytes = 0x100;
    constexpr std::uint8_t black = 20;
    Bytes snapshot(headerBytes + 0x10000);
    copyTo(snapshot, 0, asBytes("MV - SNA"));
    snapshot[0x10] = 2;
    setWord(snapshot, 0x21, 0xC000); // SP
    setWord(snapshot, 0x23, origin); // PC
    snapshot[0x25] = 1;              // interrupt mode
    copyTo(snapshot, 0x2F, Bytes(17, black));
    snapshot[0x40] = 0x8C;                                                               // both ROMs off
    copyTo(snapshot, 0x43, Bytes{63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0}); // the CRTC
    snapshot[0x59] = 0x82;                                                               // the PPI's control
    snapshot[0x5B + 7] = 0x3F;                                                           // silence
    setWord(snapshot, 0x6B, 64);
    copyTo(snapshot, headerBytes + origin, program);
    return snapshot;
}

} // namespace lutin
