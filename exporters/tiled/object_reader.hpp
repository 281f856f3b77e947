#pragma once

#include "exporters/tiled/tiled_map.hpp"
#include "exporters/tiled/tiled_tree.hpp"

namespace lutin::tiled {

/// Reads a map's objects. What one does not say itself, its template does.
class ObjectReader {
public:
    ObjectReader(const Map& map, const Json& mapTree, const std::string& path, Allowance& allowance);

    /// In a map that is not orthogonal, the object's `corner` is its cell.
    Result<Object> read(const Json& tree, QPoint offset);

private:
    /// An object apart from its place.
    struct Traits {
        Object object;
        QSize size{-1, -1};
        Gid gid = 0;
    };

    static Result<Traits> overlaid(Traits traits, const Json& tree);
    Result<Traits> templateOf(const Json& tree);
    /// The cell of a staggered or hexagonal map whose middle is nearest.
    Point staggeredCell(QPoint pixel) const;

    const Map& map_;
    const std::string& path_;
    Allowance& allowance_;
    bool staggersColumns_;
    bool staggersEven_;
    int hexagonSide_;
    std::map<std::string, Traits> templates_;
};

} // namespace lutin::tiled
