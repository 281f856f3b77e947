#include "app/gui/level/map_marks.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/msx_queries.hpp"

namespace lutin::gui {

QString mapObjectNumber(const Project& project, int level, int object) {
    if (const int own = object - firstOwnObject(project, level); own >= 0)
        return QObject::tr("Obj %1").arg(own + 1);
    return object == playerObject ? QObject::tr("Start") : QString::number(object);
}

bool isUnusedSpawnPoint(const Project& project, int level, int object) {
    return object != playerObject && object < firstOwnObject(project, level) &&
           object > usedSpawnPoints(project.msx.levels[level]);
}

QString mapObjectDetails(const Project& project, int level, int object) {
    if (const int own = object - firstOwnObject(project, level); own >= 0) {
        const MapObject& shown = levelObjects(project, level)[own];
        const auto& fields = project.objectTypes[shown.type].fields;
        QStringList values;
        for (int field = 0; field < sizeOf(fields); ++field)
            if (fields[field].source == FieldSource::Value)
                values << toQt(fields[field].name) + ' ' + QString::number(shown.values[field]);
        return values.join(", ");
    }
    if (object == playerObject)
        return {};
    const int count = project.msx.levels[level].rules.enemiesPerSpawn;
    if (count == 0 || isUnusedSpawnPoint(project, level, object))
        return QObject::tr("no enemies");
    if (count == 1)
        return QObject::tr("1 enemy: %1").arg(object - 1);
    return QObject::tr("%1 enemies: %2–%3").arg(count).arg((object - 1) * count).arg(object * count - 1);
}

QString describeMapObject(const Project& project, int level, int object) {
    const QString details = mapObjectDetails(project, level, object);
    if (const int own = object - firstOwnObject(project, level); own >= 0) {
        const QString type = toQt(project.objectTypes[levelObjects(project, level)[own].type].name);
        return details.isEmpty() ? type : type + ": " + details;
    }
    if (object == playerObject)
        return QObject::tr("the start");
    if (isUnusedSpawnPoint(project, level, object))
        return QObject::tr("not used by the rules");
    const int type = project.msx.levels[level].spawnPoints[object - 1].type;
    return (type == 0 ? QObject::tr("either type") : QObject::tr("type %1").arg(type)) + ", " + details;
}

void paintMapObject(QPainter& painter, QRect badge, const Project& project, int level, int object) {
    static const std::array enemyColours{QColor(0xFF, 0xFF, 0xFF), QColor(0xFF, 0xD8, 0x4A), QColor(0xFF, 0x8A, 0xD8)};
    QString text = object == playerObject ? QObject::tr("S", "start") : QString::number(object);
    painter.save();
    painter.setPen(Qt::black);
    if (const int own = object - firstOwnObject(project, level); own >= 0) {
        const int type = levelObjects(project, level)[own].type;
        text = toQt(project.objectTypes[type].name).left(1).toUpper();
        painter.setBrush(QColor::fromHsv((195 + type * 137) % 360, 130, 255));
        painter.drawRect(badge.adjusted(1, 1, -2, -2));
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isUnusedSpawnPoint(project, level, object) ? 0.45 : 1);
        painter.setBrush(object == playerObject ? markColour
                                                : enemyColours[project.msx.levels[level].spawnPoints[object - 1].type]);
        painter.drawEllipse(badge);
    }
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(badge.height() * (text.size() == 1 ? 0.67 : 0.55)));
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

void paintCaption(QPainter& painter, QPoint corner, const QString& text, const QColor& swatch) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int height = metrics.height() + 2;
    const int indent = swatch.alpha() == 0 ? height / 4 : height;
    const int width = indent + metrics.horizontalAdvance(text) + height / 4;
    if (const int room = painter.window().width(); corner.x() < room)
        corner.setX(std::min(corner.x(), room - width));
    const QRect plate(corner, QSize(width, height));
    painter.fillRect(plate, QColor(16, 17, 22, 220));
    painter.fillRect(QRect(corner, QSize(height, height)).adjusted(3, 3, -3, -3), swatch);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
}

} // namespace lutin::gui
