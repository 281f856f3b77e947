#include "exporters/import/placing/level_placing.hpp"

#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

namespace lutin {
namespace {

std::string typeNameOf(const tiled::Object& object) {
    const QString name = QString::fromStdString(object.type.empty() ? object.name : object.type);
    return name.simplified().normalized(QString::NormalizationForm_KC).toStdString();
}

bool mentionsEither(const tiled::Object& object, const char* word, const char* other) {
    const QString name = QString::fromStdString(typeNameOf(object)).toLower();
    return name.contains(word) || name.contains(other);
}

Result<int> typeCalled(Project& project, const std::string& name) {
    auto& types = project.objectTypes;
    const auto folded = [](const std::string& text) { return QString::fromStdString(text).toCaseFolded(); };
    const auto found =
        std::ranges::find(types, folded(name), [&](const ObjectType& type) { return folded(type.name); });
    const int index = static_cast<int>(found - types.begin());
    if (index == limits::objectTypes)
        return failure("its objects have more than the limit of {} types", limits::objectTypes);
    if (index == sizeOf(types))
        types.push_back({name});
    return index;
}

/// Makes room for a value.
void widen(ObjectField& field, int value) {
    field.minimum = std::min(field.minimum, value);
    field.maximum = std::max(field.maximum, value);
    field.word = field.word || value < -128 || value > 255;
}

Result<int> fieldCalled(Project& project, int type, const std::string& name) {
    auto& fields = project.objectTypes[type].fields;
    const int index = static_cast<int>(std::ranges::find(fields, name, &ObjectField::name) - fields.begin());
    if (index == limits::objectFields)
        return failure("an object has more than the limit of {} properties", limits::objectFields);
    if (index == sizeOf(fields))
        fields.push_back({name});
    return index;
}

/// `types` remembers those that have been looked up.
Result<> addUserObject(Project& project, int level, const tiled::Object& object, Point cell,
                       std::map<std::string, int>& types) {
    const std::string name = typeNameOf(object).empty() ? "object" : typeNameOf(object);
    const auto type = types.contains(name) ? types[name] : typeCalled(project, name);
    if (!type)
        return passOn(type);
    types[name] = *type;
    levelObjects(project, level).push_back(newObject(project, *type, cell));
    for (const auto& [property, value] : object.numbers) {
        if (value < ObjectField::lowest || value > ObjectField::highest)
            return failure("the {} at {},{} has {} as its {}, which does not fit a word", name, object.corner.x,
                           object.corner.y, value, property);
        const auto field = fieldCalled(project, *type, property);
        if (!field)
            return passOn(field);
        std::vector<int>& values = levelObjects(project, level).back().values;
        values.resize(project.objectTypes[*type].fields.size());
        values[*field] = value;
    }
    ObjectType& own = project.objectTypes[*type];
    for (int field = 0; field < sizeOf(own.fields); ++field)
        widen(own.fields[field], fieldValue(own, levelObjects(project, level).back(), field));
    return {};
}

} // namespace

std::optional<int> levelNamed(const Project& project, const std::string& name, MapKind kind) {
    for (int level = 0; level < levelCount(project); ++level)
        if (levelName(project, level) == name && mapKind(project, level) == kind)
            return level;
    return std::nullopt;
}

Result<int> putMap(Project& project, const std::string& name, MapKind kind, Grid map) {
    const auto level = levelNamed(project, name, kind);
    if (!level)
        return addMapLevel(project, name, kind, std::move(map));
    if (levelBits(project, *level) < fewestBits(map))
        setLevelBits(project, *level, 0);
    levelMap(project, *level) = std::move(map);
    return *level;
}

bool isStart(const tiled::Object& object) {
    return mentionsEither(object, "player", "start");
}

Result<> putObjects(Project& project, int level, const TilePlan& plan) {
    MazeLevel* maze = mapKind(project, level) == MapKind::Maze ? &project.msx.levels[level] : nullptr;
    levelObjects(project, level).clear();
    if (maze != nullptr)
        maze->spawnPoints.clear();
    std::map<std::string, int> types;
    for (const tiled::Object& object : plan.objects) {
        const Point cell{std::clamp(object.corner.x / plan.size.x, 0, limits::mapSide - 1),
                         std::clamp(object.corner.y / plan.size.y, 0, limits::mapSide - 1)};
        if (maze != nullptr && isStart(object)) {
            maze->start = cell;
        } else if (maze != nullptr && (typeNameOf(object).empty() || mentionsEither(object, "spawn", "enem"))) {
            SpawnPoint& point = maze->spawnPoints.emplace_back(SpawnPoint{cell});
            for (const auto& [property, value] : object.numbers)
                point.type = property == "type" && value >= 0 && value <= 2 ? value : point.type;
        } else if (auto added = addUserObject(project, level, object, cell, types); !added) {
            return added;
        }
    }
    // Types may have gained fields.
    for (int other = 0; other < levelCount(project); ++other)
        for (MapObject& object : levelObjects(project, other))
            object.values.resize(project.objectTypes[object.type].fields.size());
    return {};
}

} // namespace lutin
