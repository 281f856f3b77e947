#include "app/gui/widgets/msx_colours.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/hardware/tms9918.hpp"

namespace lutin::gui {

QString msxColourText(int colour) {
    return QString("%1, %2").arg(colour).arg(toQt(tms9918::colourName(colour)));
}

} // namespace lutin::gui
