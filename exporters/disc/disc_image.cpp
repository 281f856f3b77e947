#include "exporters/disc/disc_image.hpp"

#include "exporters/files/byte_reader.hpp"
#include "exporters/files/file_io.hpp"

namespace lutin {
namespace {

constexpr int discHeaderBytes = 256;

/// Returns whether they fit.
bool addSectors(DiscSectors& sectors, int track, ByteView content, bool extended) {
    constexpr int controllerErrors = 0x25; // a bad checksum, no data, or no address mark
    const int count = content[0x15];
    ByteReader entries(content.subspan(0x18));
    // An extended image lengthens the header of a track with more than 29 sectors.
    ByteReader data(content);
    data.take((0x18 + 8 * count + discHeaderBytes - 1) / discHeaderBytes * discHeaderBytes);
    for (int index = 0; index < count && !data.overran(); ++index) {
        const ByteView entry = entries.take(8);
        const ByteView bytes = data.take(extended ? wordAt(entry, 6) : 128 << std::min<int>(content[0x14], 9));
        // The controller does not find a sector that is labelled with another track.
        if (entry[0] == track)
            sectors.try_emplace({track, entry[2]}, (entry[4] & controllerErrors) != 0 ? ByteView() : bytes);
    }
    return !data.overran();
}

Result<DiscSectors> readTracks(ByteView image, bool extended) {
    constexpr int sizeTable = 0x34;
    const int sides = sizeOf(image) < discHeaderBytes ? 0 : image[0x31];
    if (sides < 1 || sides > 2 || image[0x30] * sides > discHeaderBytes - sizeTable)
        return failure("its header gives no sensible number of tracks and sides");
    DiscSectors sectors;
    ByteReader rest(image.subspan(discHeaderBytes));
    for (int index = 0; index < image[0x30] * sides && !rest.atEnd(); ++index) {
        const ByteView content = rest.take(extended ? image[sizeTable + index] * 256 : wordAt(image, 0x32));
        if (content.empty() && extended)
            continue;
        if (sizeOf(content) < discHeaderBytes || rest.overran())
            return failure("track {} is cut short", index);
        if (!asText(content).starts_with("Track-Info"))
            return failure("track {} has no header", index);
        if (index % sides == 0 && !addSectors(sectors, index / sides, content, extended))
            return failure("the sectors of track {} do not fit in it", index);
    }
    return sectors;
}

} // namespace

Result<DiscSectors> readDiscSectors(ByteView image) {
    const bool extended = asText(image).starts_with("EXTENDED");
    if (!extended && !asText(image).starts_with("MV - CPC"))
        return failure("is not a CPC disc image");
    auto sectors = readTracks(image, extended);
    if (!sectors)
        return failure("is a damaged disc image: {}", sectors.error().cause);
    return sectors;
}

} // namespace lutin
