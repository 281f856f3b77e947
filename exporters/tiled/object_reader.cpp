#include "exporters/tiled/object_reader.hpp"

#include "exporters/files/named_file.hpp"

#include <cmath>

namespace lutin::tiled {

ObjectReader::ObjectReader(const Map& map, const Json& mapTree, const std::string& path, Allowance& allowance)
    : map_(map), path_(path), allowance_(allowance), staggersColumns_(member(mapTree, "staggeraxis").text == "x"),
      staggersEven_(member(mapTree, "staggerindex").text == "even"),
      hexagonSide_(map.orientation == "hexagonal" ? std::max(0, pixels(mapTree, "hexsidelength")) : 0) {}

Result<ObjectReader::Traits> ObjectReader::overlaid(Traits traits, const Json& tree) {
    Object& object = traits.object;
    if (const Json& name = member(tree, "name"); !name.key.empty())
        object.name = name.text;
    if (!classOf(tree).empty())
        object.type = classOf(tree);
    traits.size = {pixels(tree, "width", traits.size.width()), pixels(tree, "height", traits.size.height())};
    traits.gid =
        static_cast<Gid>(std::clamp(numberIn(member(tree, "gid")).value_or(traits.gid), 0.0, 1.0 * UINT32_MAX));
    for (const auto& [name, value] : propertiesOf(tree)) {
        if (!numberIn(*value))
            continue;
        const auto known = std::ranges::find(object.numbers, name, &std::pair<std::string, int>::first);
        (known == object.numbers.end() ? object.numbers.emplace_back() : *known) = {name, wholeNumberIn(*value)};
        if (sizeOf(object.numbers) > limits::objectFields)
            return failure("an object has more than the limit of {} properties", limits::objectFields);
    }
    return traits;
}

Result<ObjectReader::Traits> ObjectReader::templateOf(const Json& tree) {
    const std::string& name = member(tree, "template").text;
    if (name.empty())
        return Traits();
    if (const auto known = templates_.find(name); known != templates_.end())
        return known->second;
    const auto file = readTree(findNamedFile(path_, name), allowance_);
    if (!file)
        return failure("the object's template {}", file.error().text());
    const auto& listed = member(*file, "objects").children;
    return overlaid({}, listed.empty() ? member(*file, "object") : listed.front()).map([&](const Traits& traits) {
        return templates_[name] = traits;
    });
}

Result<Object> ObjectReader::read(const Json& tree, QPoint offset) {
    auto traits = templateOf(tree).and_then([&](Traits base) { return overlaid(std::move(base), tree); });
    if (!traits)
        return passOn(traits);
    Object& object = traits->object;
    const auto [tileWidth, tileHeight] = map_.tileSize;
    const bool isTile = traits->gid != 0;
    const QSize size =
        traits->size.isValid() || !isTile ? traits->size.expandedTo({0, 0}) : QSize(tileWidth, tileHeight);
    const TileSet* set = isTile ? map_.tileSetOf(traits->gid) : nullptr;
    // A tile object has its tile's class unless it has its own.
    if (set != nullptr && object.type.empty())
        if (const auto found = set->classes.find(static_cast<int>((traits->gid & idBits) - set->firstId));
            found != set->classes.end())
            object.type = found->second;

    const QPoint place(pixels(tree, "x"), pixels(tree, "y"));
    const Point anchor = set != nullptr ? set->anchor : Point{0, isTile ? 2 : 0};
    const QRect box(place + offset - QPoint(size.width() * anchor.x / 2, size.height() * anchor.y / 2), size);
    if (map_.isOrthogonal()) {
        object.corner = {box.x(), box.y()};
    } else if (map_.orientation == "isometric") {
        // Both axes count in tile heights, and a tile stands on its cell's lowest corner.
        const QPoint middle =
            place + (isTile ? QPoint(-tileHeight, -tileHeight) : QPoint(size.width(), size.height())) / 2;
        object.corner = {middle.x() / tileHeight, middle.y() / tileHeight};
    } else {
        object.corner = staggeredCell(
            {box.x() + size.width() / 2, box.y() + size.height() - (isTile ? tileHeight : size.height()) / 2});
    }

    std::size_t bytes = sizeof(Object) + object.name.size() + object.type.size();
    for (const auto& number : object.numbers)
        bytes += sizeof(number) + number.first.size();
    return allowance_.spend(static_cast<std::int64_t>(bytes)).map([&] { return std::move(object); });
}

Point ObjectReader::staggeredCell(QPoint pixel) const {
    // From here on it is the rows that are staggered.
    const QSizeF given(map_.tileSize.x, map_.tileSize.y);
    const QSizeF tile = staggersColumns_ ? given.transposed() : given;
    const QPoint place = staggersColumns_ ? pixel.transposed() : pixel;
    const double pitch = (tile.height() + hexagonSide_) / 2;
    const int lower = static_cast<int>(std::floor(place.y() / pitch));
    Point best;
    double least = HUGE_VAL;
    for (const int row : {lower - 1, lower}) {
        const double across = place.x() / tile.width() - (((row & 1) != 0) != staggersEven_ ? 0.5 : 0);
        const double column = std::floor(across);
        if (const double distance = std::hypot(across - column - 0.5, (place.y() - row * pitch) / tile.height() - 0.5);
            distance < least)
            std::tie(best, least) = std::pair(Point{static_cast<int>(column), row}, distance);
    }
    return staggersColumns_ ? Point{best.y, best.x} : best;
}

} // namespace lutin::tiled
