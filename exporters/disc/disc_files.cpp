#include "exporters/disc/disc_files.hpp"

#include "exporters/files/file_io.hpp"

#include <QFileInfo>

#include <cstddef>
#include <numeric>

#include <libdsk.h>

namespace lutin {
namespace {

constexpr int cpmRecordBytes = 128;
constexpr int cpmBlockBytes = 1024;

/// The blocks of an open disc's file system.
class DiscBlocks {
public:
    explicit DiscBlocks(DSK_PDRIVER drive) : drive_(drive) {}
    DiscBlocks(const DiscBlocks&) = delete;
    DiscBlocks& operator=(const DiscBlocks&) = delete;
    ~DiscBlocks() { dsk_close(&drive_); }

    /// AMSDOS tells the formats apart by their sectors' numbers.
    Result<> findFormat() {
        DSK_FORMAT sector{};
        dg_stdformat(&geometry_, FMT_CPCDATA, nullptr, nullptr);
        if (dsk_psecid(drive_, &geometry_, 0, 0, &sector) != DSK_ERR_OK)
            return failure("its first track is not formatted");
        geometry_.dg_secbase = (sector.fmt_sector & 0xC0) + 1;
        if (geometry_.dg_secbase == 0x41) {
            reservedTracks_ = 2;
        } else if (geometry_.dg_secbase == 1) {
            reservedTracks_ = 1;
            geometry_.dg_sectors = 8;
        }
        return {};
    }

    Result<> appendBlock(Bytes& bytes, unsigned block) const {
        for (const unsigned logical : {2 * block, 2 * block + 1}) {
            std::array<std::uint8_t, cpmBlockBytes / 2> sector{};
            const unsigned track = reservedTracks_ + logical / geometry_.dg_sectors;
            const unsigned id = geometry_.dg_secbase + logical % geometry_.dg_sectors;
            if (const dsk_err_t error = dsk_pread(drive_, &geometry_, sector.data(), track, 0, id); error != DSK_ERR_OK)
                return failure("track {}, sector #{:02X} cannot be read: {}", track, id, dsk_strerror(error));
            append(bytes, sector);
        }
        return {};
    }

private:
    DSK_PDRIVER drive_;
    DSK_GEOMETRY geometry_{};
    unsigned reservedTracks_ = 0;
};

/// Empty for an entry that is free, or that only draws a catalogue picture.
std::string entryName(ByteView entry) {
    std::string name;
    for (int index = 1; index <= 11; ++index) {
        const char letter = static_cast<char>(entry[index] & 0x7F); // bit 7 holds the attributes
        if (entry[0] > 15 || letter < ' ')
            return {};
        name += index == 9 ? "." : "";
        name.append(letter == ' ' ? 0 : 1, letter);
    }
    return entry[0] == 0 ? name : fmt::format("{}:{}", entry[0], name);
}

Result<Bytes> joinExtents(const DiscBlocks& disc, const std::map<int, ByteView>& extents) {
    Bytes bytes;
    int next = 0;
    for (const auto& [number, entry] : extents) {
        if (number != next++)
            return failure("part {} of it is missing from the directory", next);
        const int end = sizeOf(bytes) + std::min<int>(entry[15], 128) * cpmRecordBytes;
        for (int slot = 16; sizeOf(bytes) < end; ++slot)
            if (const auto read = disc.appendBlock(bytes, entry[slot]); !read)
                return passOn(read);
        bytes.resize(end);
    }
    return bytes;
}

/// libdsk believes the sizes in an image, and reads past its buffers when they are wrong.
Result<> checkTrackSizes(ByteView image, bool extended) {
    constexpr int headerBytes = 256;
    constexpr int sizeTable = 0x34;
    constexpr int sectorTable = 0x18;
    if (sizeOf(image) < headerBytes || image[0x31] < 1 || image[0x31] > 2 ||
        image[0x30] * image[0x31] > headerBytes - sizeTable)
        return failure("its header gives no sensible number of tracks and sides");
    for (int track = 0, start = headerBytes; track < image[0x30] * image[0x31] && start < sizeOf(image); ++track) {
        const int size = extended ? image[sizeTable + track] * 256 : wordAt(image, 0x32);
        if (size == 0 && extended)
            continue;
        if (size < headerBytes || start + size > sizeOf(image))
            return failure("track {} is cut short", track);
        const ByteView header = image.subspan(start, headerBytes);
        const int sectors = header[0x15];
        int claimed = sectorTable + 8 * sectors > headerBytes ? size + 1 : headerBytes;
        for (int sector = 0; sector < sectors && claimed <= size; ++sector)
            claimed += extended ? wordAt(header, sectorTable + 8 * sector + 6) : 128 << std::min<int>(header[0x14], 9);
        if (claimed > size)
            return failure("the sectors of track {} do not fit in it", track);
        start += size;
    }
    return {};
}

} // namespace

Result<std::vector<DiscFile>> readDisc(const std::string& path) {
    const auto content = readFile(path);
    if (!content)
        return passOn(content);
    const bool extended = asText(*content).starts_with("EXTENDED");
    if (!extended && !asText(*content).starts_with("MV - CPC"))
        return failureAt(path, 0, "is not a CPC disc image");
    if (const auto sound = checkTrackSizes(*content, extended); !sound)
        return failureAt(path, 0, "is a damaged disc image: {}", sound.error().cause);
    DSK_PDRIVER drive = nullptr;
    const QByteArray name = QFile::encodeName(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    if (const dsk_err_t error = dsk_open(&drive, name.constData(), extended ? "edsk" : "dsk", nullptr);
        error != DSK_ERR_OK)
        return failureAt(path, 0, "is a damaged disc image: {}", dsk_strerror(error));
    DiscBlocks disc(drive);
    Bytes directory;
    const auto read = disc.findFormat().and_then([&] { return disc.appendBlock(directory, 0); }).and_then([&] {
        return disc.appendBlock(directory, 1);
    });
    if (!read)
        return failureAt(path, 0, "has no directory: {}", read.error().cause);

    std::map<std::string, std::map<int, ByteView>> extents;
    for (int offset = 0; offset < sizeOf(directory); offset += 32)
        if (const ByteView entry = ByteView(directory).subspan(offset, 32); !entryName(entry).empty())
            extents[entryName(entry)][entry[12]] = entry;
    std::vector<DiscFile> files;
    files.reserve(extents.size());
    for (const auto& [fileName, parts] : extents)
        files.push_back({fileName, joinExtents(disc, parts)});
    return files;
}

ByteView withoutAmsdosHeader(ByteView file) {
    constexpr int headerBytes = 128;
    if (sizeOf(file) < headerBytes)
        return file;
    // A blank start has a matching sum too, and pixels that match by chance seldom give a fitting length.
    const int sum = std::accumulate(file.begin(), file.begin() + 67, 0);
    const int size = wordAt(file, 64) | file[66] << 16;
    if (sum == 0 || sum != wordAt(file, 67) || size == 0 || size > sizeOf(file))
        return file;
    return file.subspan(headerBytes, std::min(size, sizeOf(file) - headerBytes));
}

} // namespace lutin
