#include "exporters/rgas/rgas.hpp"

#include "exporters/files/image_file.hpp"
#include "exporters/files/json_fields.hpp"
#include "exporters/files/text_lines.hpp"
#include "model/base/limits.hpp"

namespace lutin::rgas {
namespace {

/// .NET wraps a value in an object that names its type, or leaves it bare.
const Json& unwrapped(const Json& value, std::string_view key) {
    return value.kind == Json::Kind::Object ? member(value, key) : value;
}

Bytes bytesIn(const Json& value) {
    return base64In(unwrapped(value, "$value"));
}

} // namespace

Result<Content> read(ByteView file, const std::string& fileName) {
    const auto root = parseJson(decodedText(file), fileName);
    if (!root)
        return passOn(root);
    const Json& images = unwrapped(member(*root, "_ImageList"), "$values");
    if (images.children.empty())
        return failureAt(fileName, root->line,
                         "is not an RGAS project with sprites: its _ImageList is missing or empty");
    if (sizeOf(images.children) > limits::pictures)
        return failureAt(fileName, images.line, "has {} sprites, and the limit is {}", images.children.size(),
                         limits::pictures);
    Content content{.levels = sizeOf(unwrapped(member(*root, "_levelList"), "$values").children)};
    const int mode = content.colours.mode = wholeNumberIn(member(*root, "Mode"), -1);
    const Bytes inks = bytesIn(member(*root, "Inks"));
    if (mode < 0 || mode > 2 || inks.empty() || std::ranges::max(inks) >= cpc::inkCount)
        return failureAt(fileName, member(*root, "Mode").line,
                         "is not for the CPC: it needs a Mode from 0 to 2, and Inks from 0 to 26");
    std::copy_n(inks.begin(), std::min(inks.size(), content.colours.inks.size()), content.colours.inks.begin());

    Point largest;
    for (const Json& image : images.children) {
        const std::string& name = member(image, "_name").text;
        const int width = wholeNumberIn(member(image, "Width"));
        const int height = wholeNumberIn(member(image, "Height"));
        Bytes pixels = bytesIn(member(image, "pixels"));
        if (std::min(width, height) < 1 || width > cpc::screenWidth(mode) || height > limits::imageSide)
            return failureAt(fileName, image.line, "sprite \"{}\" is {}x{}, which does not fit the screen", name, width,
                             height);
        largest = {std::max(largest.x, width), std::max(largest.y, height)};
        if (const auto fits = checkImageSize(largest.x, largest.y, sizeOf(images.children)); !fits)
            return failureAt(fileName, image.line, "{}", fits.error().cause);
        if (sizeOf(pixels) < width * height)
            return failureAt(fileName, image.line, "sprite \"{}\" is {}x{}, and has {} pixels", name, width, height,
                             pixels.size());
        pixels.resize(width * height);
        // A pen beyond the mode's is left from an earlier mode, and the hardware would keep its low bits.
        for (std::uint8_t& pen : pixels)
            pen = pen == maskedPixel ? pen : lowByte(pen % cpc::penCount(mode));
        content.pictures.push_back({name, Grid(width, height, pixels)});
    }
    return content;
}

} // namespace lutin::rgas
