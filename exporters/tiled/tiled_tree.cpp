#include "exporters/tiled/tiled_tree.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/files/text_lines.hpp"
#include "model/base/limits.hpp"

#include <QXmlStreamReader>

namespace lutin::tiled {
namespace {

class XmlTree {
public:
    explicit XmlTree(ByteView file) : xml_(QByteArray::fromRawData(asText(file).data(), sizeOf(file))) {}

    Result<Json> read(const std::string& path) {
        Json root;
        if (xml_.readNextStartElement())
            readElement(root, 1);
        if (xml_.hasError())
            return failureAt(path, line(), "{}{}",
                             xml_.error() == QXmlStreamReader::CustomError ? "" : phrase("damaged XML: "),
                             xml_.errorString().toStdString());
        return root;
    }

private:
    int line() const { return static_cast<int>(xml_.lineNumber()); }

    void setText(Json& object, std::string_view key, QStringView text) const {
        Json& value = addMember(object, key);
        value.kind = Json::Kind::Text;
        value.line = line();
        value.text = text.toUtf8().toStdString();
    }

    void readElement(Json& object, int depth) {
        constexpr int mostElements = 200'000;
        if (depth > limits::nesting)
            return xml_.raiseError(
                QString::fromStdString(phrase("is nested deeper than the limit of {}", limits::nesting)));
        if (++elements_ > mostElements)
            return xml_.raiseError(
                QString::fromStdString(phrase("has more than the limit of {} elements", mostElements)));
        object.kind = Json::Kind::Object;
        object.line = line();
        if (depth == 1 || isLayer())
            setText(object, "type", xml_.name() == u"layer" ? u"tilelayer" : xml_.name());
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            setText(object, attribute.name().toUtf8().toStdString(), attribute.value());
        while (xml_.readNextStartElement())
            readChild(object, depth + 1);
    }

    bool isLayer() const {
        return xml_.name() == u"layer" || xml_.name() == u"objectgroup" || xml_.name() == u"imagelayer" ||
               xml_.name() == u"group";
    }

    void readChild(Json& parent, int depth) {
        const std::string name = isLayer() ? "layer" : xml_.name().toUtf8().toStdString();
        if (name == "data")
            return readData(parent);
        if (name == "layer" || name == "tileset" || name == "tile" || name == "object")
            return readElement(addMember(parent, name + 's').children.emplace_back(), depth);
        if (name == "property")
            return readElement(parent.children.emplace_back(), depth);
        if (name == "properties" || name == "tileoffset")
            return readElement(addMember(parent, name), depth);
        if (name == "image") {
            const QXmlStreamAttributes attributes = xml_.attributes();
            setText(parent, "image", attributes.value("source"));
            setText(parent, "transparentcolor", attributes.value("trans"));
        }
        xml_.skipCurrentElement();
    }

    void readData(Json& layer) {
        const QXmlStreamAttributes attributes = xml_.attributes();
        const QStringView encoding = attributes.value("encoding");
        setText(layer, "encoding", encoding);
        setText(layer, "compression", attributes.value("compression"));
        Json& data = addMember(layer, "data");
        data.kind = Json::Kind::List;
        if (encoding.isEmpty()) {
            for (; xml_.readNextStartElement(); xml_.skipCurrentElement())
                addCell(data, xml_.attributes().hasAttribute("gid") ? xml_.attributes().value("gid") : u"0");
            return;
        }
        const QString text = xml_.readElementText(QXmlStreamReader::SkipChildElements);
        if (encoding != u"csv")
            return setText(layer, "data", text);
        for (const QStringView cell : text.tokenize(u','))
            if (!cell.trimmed().isEmpty() && !xml_.hasError())
                addCell(data, cell);
    }

    void addCell(Json& data, QStringView text) {
        bool valid = false;
        appendPacked(data, text.toUInt(&valid));
        if (!valid)
            xml_.raiseError(QString::fromStdString(
                phrase("cell {} of the layer is \"{}\", which is not a tile's number", data.text.size() / 4,
                       text.trimmed().left(20).toString().simplified().toStdString())));
    }

    QXmlStreamReader xml_;
    int elements_ = 0;
};

} // namespace

Result<Json> readTree(const std::string& path) {
    const auto file = readFile(path);
    if (!file)
        return passOn(file);
    const std::string_view text = asText(*file);
    if (text.find('<') < text.find('{'))
        return XmlTree(*file).read(path);
    return parseJson(decodedText(*file), path, "data");
}

} // namespace lutin::tiled
