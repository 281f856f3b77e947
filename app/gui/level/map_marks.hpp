#pragma once

// How what stands on a map is named and drawn.

#include "model/project/project.hpp"

#include <QPainter>

namespace lutin::gui {

/// "Start", or its number among the spawn points or among the user's objects.
QString mapObjectNumber(const Project& project, int level, int object);
/// A spawn point's enemies, or an object's values.
QString mapObjectDetails(const Project& project, int level, int object);
/// A spawn point past those that the rules use.
bool isUnusedSpawnPoint(const Project& project, int level, int object);
/// For the status bar.
QString describeMapObject(const Project& project, int level, int object);

/// A disc for the start and spawn points, and a square for the user's objects.
void paintMapObject(QPainter& painter, QRect badge, const Project& project, int level, int object);
/// Light text on a dark plate, whose top-left corner is given.
void paintCaption(QPainter& painter, QPoint corner, const QString& text, const QColor& swatch = Qt::transparent);

} // namespace lutin::gui
