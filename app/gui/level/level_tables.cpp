#include "app/gui/level/level_tables.hpp"

#include "app/gui/level/map_marks.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/base/limits.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/pictures.hpp"

#include <QApplication>

namespace lutin::gui {
namespace {

const ArenaLevel& shownWave(const Document& document) {
    return document.cpc().levels[document.level()];
}

ObjectTable::Column typeColumn(const Document& document) {
    const auto own = [&document](int object) { return object - firstOwnObject(document.project(), document.level()); };
    const auto get = [=, &document](int object) -> std::optional<int> {
        if (own(object) >= 0)
            return levelObjects(document.project(), document.level())[own(object)].type;
        if (object == playerObject)
            return std::nullopt;
        return document.project().msx.levels[document.level()].spawnPoints[object - 1].type;
    };
    const auto set = [=, &document](Project& edited, int object, int type) {
        if (own(object) < 0)
            edited.msx.levels[document.level()].spawnPoints[object - 1].type = type;
        else if (MapObject& changed = levelObjects(edited, document.level())[own(object)]; changed.type != type)
            changed = newObject(edited, type, changed.cell);
    };
    QStringList enemyTypes{ObjectTable::tr("either"), ObjectTable::tr("type 1"), ObjectTable::tr("type 2")};
    const auto choices = [=, &document](int object) -> QStringList {
        if (own(object) < 0)
            return enemyTypes;
        QStringList names;
        for (const ObjectType& type : document.project().objectTypes)
            names << toQt(type.name);
        return names;
    };
    return {.title = ObjectTable::tr("Type"),
            .help = ObjectTable::tr("The type of a spawn point's enemies, or of an object"),
            .width = QFontMetrics(QApplication::font()).size(0, enemyTypes.join('\n')).width() + 10,
            .format = ObjectTable::Format::Choice,
            .get = get,
            .set = set,
            .choices = choices};
}

} // namespace

QStringList kindNames(const Document& document) {
    QStringList names;
    for (const InvaderKind& kind : document.cpc().kinds)
        names.append(toQt(kind.name));
    return names;
}

ObjectTable* makeSpawnTable(Document& document) {
    using enum ObjectTable::Format;
    const auto getter = [&document](auto read) {
        return [&document, read](int object) -> std::optional<int> {
            const Spawn* spawn = findSpawn(shownWave(document), object);
            return spawn != nullptr ? std::optional<int>(read(*spawn, object)) : std::nullopt;
        };
    };
    // Typing in the ship's empty row makes a ship.
    const auto setter = [&document](auto write) {
        return [&document, write](Project& project, int object, int value) {
            const Spawn* found = findSpawn(shownWave(document), object);
            Spawn spawn = found != nullptr ? *found : Spawn{.picture = 1};
            write(spawn, value);
            setSpawn(project.cpc.levels[document.level()], object, spawn);
        };
    };
    const auto member = [&](int Spawn::*field, ObjectTable::Column column) {
        column.get = getter([field](const Spawn& spawn, int object) {
            return field == &Spawn::kind && object == playerObject ? std::nullopt : std::optional(spawn.*field);
        });
        column.set = setter([field](Spawn& spawn, int value) { spawn.*field = value; });
        return column;
    };
    const auto axis = [&](int Point::*field, ObjectTable::Column column) {
        column.get = getter([field](const Spawn& spawn, int) {
            const auto place = cpc::screenPlace(spawn.address);
            return place ? std::optional((*place).*field) : std::nullopt;
        });
        column.set = setter([field](Spawn& spawn, int value) {
            Point place = cpc::screenPlace(spawn.address).value_or(Point());
            place.*field = value;
            spawn.address = cpc::screenAddress(place);
        });
        return column;
    };
    const auto picture = [&document](int number) {
        const CpcContent& content = document.cpc();
        const auto index = findPicture(content, number);
        const Grid pens = index ? content.sprites[index->sprite].frames[index->frame].pens : Grid();
        return thumbnail(toTrueShape(document.display(pens)), {20, 20}, qApp->devicePixelRatio());
    };
    return new ObjectTable(
        document,
        {[&document] { return !shownWave(document).isMap(); },
         [](int object) { return object == playerObject ? ObjectTable::tr("Ship") : QString::number(object); },
         [&document](int object) { return object > shownWave(document).playingCount(); }},
        {member(&Spawn::picture, {ObjectTable::tr("Sprite"),
                                  ObjectTable::tr("Its number in the sprite table"),
                                  56,
                                  Decimal,
                                  255,
                                  {},
                                  {},
                                  {},
                                  picture}),
         member(&Spawn::address,
                {ObjectTable::tr("Address"), ObjectTable::tr("The screen address of its top-left byte"), 60, Address}),
         axis(&Point::x, {ObjectTable::tr("X"), ObjectTable::tr("In bytes"), 28, Decimal, cpc::screenColumns - 1}),
         axis(&Point::y, {ObjectTable::tr("Y"), ObjectTable::tr("In lines"), 34, Decimal, cpc::screenLines - 1}),
         member(&Spawn::kind, {ObjectTable::tr("Kind"),
                               ObjectTable::tr("Set up on the Kinds tab"),
                               40,
                               Choice,
                               0,
                               {},
                               {},
                               [&document](int) { return kindNames(document); }})});
}

ObjectTable* makeMapTable(Document& document) {
    using enum ObjectTable::Format;
    const auto axis = [&document](const QString& title, int Point::*field) {
        const auto get = [&document, field](int object) {
            return objectCell(document.project(), document.level(), object).*field;
        };
        const auto set = [&document, field](Project& edited, int object, int value) {
            Point cell = objectCell(edited, document.level(), object);
            cell.*field = value;
            setObjectCell(edited, document.level(), object, cell);
        };
        return ObjectTable::Column{title, ObjectTable::tr("In tiles, from 0"), 37, Decimal, limits::mapSide - 1, get,
                                   set};
    };
    const ObjectTable::Column details{
        .title = ObjectTable::tr("Details"),
        .help = ObjectTable::tr(
            "How many enemies a spawn point gives, and their places in the enemy table; or an object's values"),
        .width = 40,
        .format = Text,
        .text = [&document](int object) { return mapObjectDetails(document.project(), document.level(), object); }};
    return new ObjectTable(
        document,
        {[&document] { return mapKind(document.project(), document.level()).has_value(); },
         [&document](int object) { return mapObjectNumber(document.project(), document.level(), object); },
         [&document](int object) { return isUnusedSpawnPoint(document.project(), document.level(), object); }},
        {axis(ObjectTable::tr("X"), &Point::x), axis(ObjectTable::tr("Y"), &Point::y), typeColumn(document), details});
}

} // namespace lutin::gui
