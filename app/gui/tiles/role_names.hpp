#pragma once

#include <QObject>

namespace lutin::gui {

/// The names of TileRole's values.
inline QStringList roleNames() {
    return {QObject::tr("floor"), QObject::tr("wall"), QObject::tr("door"),
            QObject::tr("key"),   QObject::tr("exit"), QObject::tr("flame")};
}

} // namespace lutin::gui
