#include "exporters/tiled/tiled_map.hpp"

#include <QPainter>
#include <QXmlStreamWriter>

namespace lutin::tiled {
namespace {

/// A last row that is not full would come back as more tiles, so the columns divide their number.
int columnsOf(const TileSet& set) {
    const int count = std::max(1, sizeOf(set.tiles));
    int columns = std::min(count, 16);
    while (count % columns != 0)
        --columns;
    return columns;
}

QSize sheetSizeOf(const Map& map) {
    const TileSet& set = map.tileSets.front();
    return {columnsOf(set) * map.tileSize.x, std::max(1, sizeOf(set.tiles)) / columnsOf(set) * map.tileSize.y};
}

class MapWriter {
public:
    explicit MapWriter(QByteArray* text) : xml_(text) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    void write(const Map& map) {
        xml_.writeStartDocument();
        start("map", {{"version", "1.8"},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"width", map.size.x},
                      {"height", map.size.y},
                      {"tilewidth", map.tileSize.x},
                      {"tileheight", map.tileSize.y},
                      {"infinite", 0}});
        start("properties", {});
        for (const auto& [name, value] : map.properties)
            leaf("property", {{"name", name}, {"value", value}});
        xml_.writeEndElement();
        writeTileSet(map);
        for (const Layer& layer : map.layers)
            writeLayer(map, layer);
        start("objectgroup", {{"name", "objects"}});
        for (int index = 0; index < sizeOf(map.objects); ++index)
            writeObject(map, index);
        xml_.writeEndDocument();
    }

private:
    struct Attribute {
        Attribute(const char* key, const std::string& text) : name(key), value(QString::fromStdString(text)) {
            value.removeIf(
                [](QChar letter) { return letter < ' ' || letter.isNonCharacter(); }); // XML has no way to spell them
        }
        Attribute(const char* key, int number) : name(key), value(QString::number(number)) {}

        const char* name;
        QString value;
    };

    void start(const char* element, std::initializer_list<Attribute> attributes) {
        xml_.writeStartElement(element);
        for (const Attribute& attribute : attributes)
            xml_.writeAttribute(attribute.name, attribute.value);
    }

    void leaf(const char* element, std::initializer_list<Attribute> attributes) {
        start(element, attributes);
        xml_.writeEndElement();
    }

    void writeTileSet(const Map& map) {
        const TileSet& set = map.tileSets.front();
        start("tileset", {{"firstgid", 1},
                          {"name", "tiles"},
                          {"tilewidth", map.tileSize.x},
                          {"tileheight", map.tileSize.y},
                          {"tilecount", sizeOf(set.tiles)},
                          {"columns", columnsOf(set)}});
        leaf("image",
             {{"source", set.name}, {"width", sheetSizeOf(map).width()}, {"height", sheetSizeOf(map).height()}});
        for (const auto& [number, type] : set.classes)
            leaf("tile", {{"id", number}, {"type", type}});
        xml_.writeEndElement();
    }

    void writeLayer(const Map& map, const Layer& layer) {
        start("layer", {{"name", layer.name}, {"width", map.size.x}, {"height", map.size.y}});
        start("data", {{"encoding", "csv"}});
        std::string text;
        for (int index = 0; index < sizeOf(layer.cells); ++index)
            text.append(index % map.size.x == 0 ? "\n" : "").append(std::to_string(layer.cells[index])).append(",");
        text.back() = '\n';
        xml_.writeCharacters(QString::fromStdString(text));
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    void writeObject(const Map& map, int index) {
        const Object& object = map.objects[index];
        start("object", {{"id", index + 1},
                         {"type", object.type},
                         {"x", object.corner.x},
                         {"y", object.corner.y},
                         {"width", map.tileSize.x},
                         {"height", map.tileSize.y}});
        if (!object.numbers.empty()) {
            start("properties", {});
            for (const auto& [name, value] : object.numbers)
                leaf("property", {{"name", name}, {"type", "int"}, {"value", value}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
};

} // namespace

std::string writeMap(const Map& map) {
    QByteArray text;
    MapWriter(&text).write(map);
    return text.toStdString();
}

QImage sheetOf(const Map& map) {
    QImage sheet(sheetSizeOf(map), QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    const int columns = columnsOf(map.tileSets.front());
    for (const auto& [number, tile] : map.tileSets.front().tiles)
        painter.drawImage(number % columns * map.tileSize.x, number / columns * map.tileSize.y, tile);
    return sheet;
}

} // namespace lutin::tiled
