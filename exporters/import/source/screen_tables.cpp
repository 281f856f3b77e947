// The tables of whole screens and of the MSX's multi-colour sprites, whose labels come from their names.

#include "exporters/assembler/labels.hpp"
#include "exporters/import/source/source_tables.hpp"
#include "model/base/limits.hpp"
#include "model/project/screens.hpp"

namespace lutin {
namespace {

std::string nameInLabel(std::string label) {
    std::ranges::replace(label, '_', ' ');
    return label.substr(std::min<std::size_t>(label.size(), std::string_view("scr_").size()));
}

template <class Screen>
void putScreenOfTable(SourceTables& tables, const SourceTable& table, std::vector<Screen>& screens, Screen screen) {
    const auto old = std::ranges::find(screens, screen.name, &Screen::name);
    if (old == screens.end() && sizeOf(screens) == limits::screens)
        return tables.refuse(table, phrase("is past the limit of {} screens", limits::screens));
    (old == screens.end() ? screens.emplace_back() : *old) = std::move(screen);
}

/// Each entry of `attributes` is y, x, pattern and colour. The first is in front.
Grid joinedHardwareSprites(ByteView attributes, ByteView patterns) {
    constexpr int side = 16;
    Point size{side, side};
    Grid colours(limits::msxSpriteSide, limits::msxSpriteSide);
    for (int index = sizeOf(attributes) / 4 - 1; index >= 0; --index) {
        const ByteView entry = attributes.subspan(4 * index);
        tms9918::SpritePattern pattern;
        std::ranges::copy(patterns.subspan(32 * index, 32), pattern.bytes.begin());
        size = {std::max(size.x, entry[1] + side), std::max(size.y, entry[0] + side)};
        for (int pixel = 0; pixel < side * side; ++pixel)
            if (const Point place{entry[1] + pixel % side, entry[0] + pixel / side};
                pattern.at(pixel % side, pixel / side) && colours.contains(place))
                colours.set(place, entry[3] & 15);
    }
    return colours.cut({}, std::min(size.x, colours.width()), std::min(size.y, colours.height()));
}

/// The tables do not say which frames belong together, so each becomes a sprite.
void importLayeredSprites(SourceTables& tables, MsxContent& content) {
    std::vector<int> offsets;
    int parts = 0;
    const auto layers = tables.measured("SPRITE_LAYERS", [&](ByteView bytes) {
        int end = 0;
        for (; end < sizeOf(bytes) && sizeOf(offsets) <= limits::pictures; end += 2 + 4 * bytes[end]) {
            offsets.push_back(end);
            parts += bytes[end];
        }
        return end;
    });
    const auto patterns = layers ? tables.measured("SPRITE_PATTERNS", [&](ByteView) { return 32 * parts; }) : layers;
    if (!patterns)
        return;
    if (sizeOf(offsets) > limits::pictures)
        return tables.refuse(*layers, phrase("has more than the limit of {} frames", limits::pictures));
    std::erase_if(content.sprites, [&](const Sprite& old) { return old.source == "SPRITE_LAYERS"; });
    if (content.sprites.size() + offsets.size() > limits::pictures)
        return tables.refuse(*layers, phrase("would pass the limit of {} sprites", limits::pictures));
    ByteView rest = patterns->bytes;
    for (const int offset : offsets) {
        const int count = layers->bytes[offset];
        const auto label = layers->innerLabels.find(offset);
        const Frame frame{joinedHardwareSprites(layers->bytes.subspan(offset + 2, 4 * count), rest),
                          std::max<int>(1, layers->bytes[offset + 1])};
        content.sprites.push_back({label == layers->innerLabels.end() ? "sprite" : nameInLabel(label->second),
                                   {frame},
                                   false,
                                   "SPRITE_LAYERS"});
        rest = rest.subspan(32 * count);
    }
}

} // namespace

void importScreenTables(SourceTables& tables, const SourceData& source, Project& project) {
    constexpr std::string_view patternsEnd = "_PATTERNS";
    for (int index = 0; index < sizeOf(source.marks); ++index) {
        const SourceMark& mark = source.marks[index];
        const std::string label = upperCase(mark.name);
        // Other programs have labels that start like this too, so the size must be a screen's.
        const int size =
            (index + 1 < sizeOf(source.marks) ? source.marks[index + 1].offset : sizeOf(source.bytes)) - mark.offset;
        if (label != "SCR" && !label.starts_with("SCR_"))
            continue;
        if (project.machine == Machine::Cpc && size == cpc::screenBytes) {
            if (const auto table = tables.sized(label, size))
                putScreenOfTable(tables, *table, project.cpc.screens,
                                 {nameInLabel(mark.name), cpc::unpack(cpcScreenBytes(table->bytes), project.cpc.mode)});
        } else if (project.machine == Machine::Msx && size == msxScreenTableBytes && label.ends_with(patternsEnd)) {
            const std::string stem = mark.name.substr(0, label.size() - patternsEnd.size());
            const auto colours = tables.sized(upperCase(stem) + "_COLOURS", size);
            if (const auto table = colours ? tables.sized(label, size) : colours)
                putScreenOfTable(tables, *table, project.msx.screens,
                                 {nameInLabel(stem), msxScreenRows(table->bytes), msxScreenRows(colours->bytes)});
        }
    }
    if (project.machine == Machine::Msx)
        importLayeredSprites(tables, project.msx);
}

} // namespace lutin
