#include "exporters/disc/disc_files.hpp"

#include "exporters/disc/disc_image.hpp"

#include <map>
#include <numeric>

namespace lutin {
namespace {

constexpr int cpmRecordBytes = 128;
constexpr int cpmBlockBytes = 1024;

/// The blocks of a disc's file system. AMSDOS tells the formats apart by their sectors' numbers.
class DiscBlocks {
public:
    explicit DiscBlocks(const DiscSectors& sectors)
        : sectors_(sectors), firstId_((sectors.begin()->first.second & 0xC0) + 1) {
        if (firstId_ == 0x41) {
            reservedTracks_ = 2;
        } else if (firstId_ == 1) {
            reservedTracks_ = 1;
            sectorsPerTrack_ = 8;
        }
    }

    Result<> appendBlock(Bytes& bytes, int block) const {
        for (const int logical : {2 * block, 2 * block + 1}) {
            const std::pair place(reservedTracks_ + logical / sectorsPerTrack_, firstId_ + logical % sectorsPerTrack_);
            const auto sector = sectors_.find(place);
            if (sector == sectors_.end() || sizeOf(sector->second) < cpmBlockBytes / 2)
                return failure("track {}, sector #{:02X} is missing or damaged", place.first, place.second);
            append(bytes, sector->second.first(cpmBlockBytes / 2));
        }
        return {};
    }

private:
    const DiscSectors& sectors_;
    int firstId_;
    int reservedTracks_ = 0;
    int sectorsPerTrack_ = 9;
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

} // namespace

Result<std::vector<DiscFile>> readDisc(ByteView image) {
    const auto sectors = readDiscSectors(image);
    if (!sectors)
        return passOn(sectors);
    if (sectors->empty() || sectors->begin()->first.first != 0)
        return failure("has no directory: its first track is not formatted");
    const DiscBlocks disc(*sectors);
    Bytes directory;
    for (const int block : {0, 1})
        if (const auto read = disc.appendBlock(directory, block); !read)
            return failure("has no directory: {}", read.error().cause);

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
