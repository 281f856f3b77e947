#pragma once

#include "model/base/result.hpp"
#include "model/paint/clip.hpp"
#include "model/project/project.hpp"

#include <QImage>

namespace lutin::gui {

/// The grid of the project that a canvas shows, as tools and selections see it.
class PaintTarget {
public:
    virtual ~PaintTarget() = default;

    virtual Grid cells() const = 0;
    virtual Result<> paint(Project& project, const Patch& patch) const = 0;
    /// What the eraser leaves.
    virtual std::uint8_t blank() const { return 0; }
    /// The value that brushes and moved selections leave out, if any.
    virtual std::optional<std::uint8_t> seeThrough() const { return std::nullopt; }
    /// Pixels that are not square are resampled by a quarter turn. Tiles never are.
    virtual Point cellShape() const { return {1, 1}; }

    /// Cells are pasted as they are between targets of one kind, and otherwise go by way of a picture.
    virtual QByteArray clipKind() const { return "tiles"; }
    /// Cells hold values below this.
    virtual int valueCount() const { return 256; }
    virtual QImage toPicture(const Clip&) const { return {}; }
    virtual std::optional<Clip> fromPicture(const QImage&) const { return std::nullopt; }
};

} // namespace lutin::gui
