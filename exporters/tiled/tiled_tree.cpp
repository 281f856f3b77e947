#include "exporters/tiled/tiled_tree.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/files/text_lines.hpp"

#include <QXmlStreamReader>
#include <QtEndian>

namespace lutin::tiled {
namespace {

constexpr int mostAttributes = 255;

/// Qt compares each attribute of an element with every other, so that a long list would take minutes.
bool hasTooManyAttributes(std::string_view xml) {
    for (auto at = xml.find('<'); at < xml.size(); at = xml.find('<', at)) {
        const bool isElement = !xml.substr(++at).starts_with('!');
        for (int count = 0; isElement && at < xml.size() && xml[at] != '>'; ++at) {
            if (xml[at] != '"' && xml[at] != '\'')
                continue;
            if (++count > mostAttributes)
                return true;
            at = std::min(xml.find(xml[at], at + 1), xml.size());
        }
    }
    return false;
}

class XmlTree {
public:
    explicit XmlTree(ByteView file) : xml_(QByteArray::fromRawData(asText(file).data(), sizeOf(file))) {}

    Result<Json> read(const std::string& path) {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement)
            if (!xml_.entityDeclarations().empty())
                refuse(phrase("declares XML entities, which Tiled never does and which can expand without limit"));
        Json root;
        if (!xml_.hasError())
            readElement(root, 1);
        if (xml_.error() == QXmlStreamReader::CustomError)
            return failureAt(path, line(), "{}", xml_.errorString().toStdString());
        if (xml_.hasError())
            return failureAt(path, line(), "damaged XML: {}", xml_.errorString().toStdString());
        return root;
    }

private:
    int line() const { return static_cast<int>(xml_.lineNumber()); }
    void refuse(const std::string& cause) { xml_.raiseError(QString::fromStdString(cause)); }

    bool mayEnter(int depth) {
        if (depth > limits::nesting)
            refuse(phrase("is nested deeper than the limit of {}", limits::nesting));
        return !xml_.hasError();
    }

    void skipElement(int depth) {
        while (mayEnter(depth) && xml_.readNextStartElement())
            skipElement(depth + 1);
    }

    void setText(Json& object, std::string_view key, QStringView text) const {
        Json& value = addMember(object, key);
        value.kind = Json::Kind::Text;
        value.line = line();
        value.text = text.toUtf8().toStdString();
    }

    void readElement(Json& object, int depth) {
        constexpr int mostValues = 1'000'000;
        const QXmlStreamAttributes attributes = xml_.attributes();
        values_ += 1 + sizeOf(attributes);
        if (values_ > mostValues)
            refuse(phrase("holds more than the limit of {} values", mostValues));
        if (!mayEnter(depth))
            return;
        object.kind = Json::Kind::Object;
        object.line = line();
        object.children.reserve(attributes.size());
        if (depth == 1 || isLayer())
            setText(object, "type", xml_.name() == u"layer" ? u"tilelayer" : xml_.name());
        for (const QXmlStreamAttribute& attribute : attributes)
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
        if (parent.key == "properties")
            return name == "property" ? readElement(parent.children.emplace_back(), depth) : skipElement(depth);
        if (name == "data")
            return readData(parent, depth);
        if (name == "layer" || name == "tileset" || name == "tile" || name == "object")
            return readElement(addMember(parent, name + 's').children.emplace_back(), depth);
        if (name == "properties" || name == "tileoffset")
            return readElement(addMember(parent, name), depth);
        if (name == "image") {
            const QXmlStreamAttributes attributes = xml_.attributes();
            setText(parent, "image", attributes.value("source"));
            setText(parent, "transparentcolor", attributes.value("trans"));
        }
        skipElement(depth);
    }

    void readData(Json& layer, int depth) {
        const QXmlStreamAttributes attributes = xml_.attributes();
        const QStringView encoding = attributes.value("encoding");
        setText(layer, "encoding", encoding);
        setText(layer, "compression", attributes.value("compression"));
        QString text;
        while (mayEnter(depth) && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters() && !encoding.isEmpty())
                text += xml_.text();
            if (!xml_.isStartElement())
                continue;
            if (const QXmlStreamAttributes tile = xml_.attributes(); encoding.isEmpty())
                text.append(tile.isEmpty() ? u"0" : tile.value(QLatin1String("gid"))).append(',');
            skipElement(depth + 1);
        }
        if (encoding.isEmpty() || encoding == u"csv")
            packCells(addMember(layer, "data"), text);
        else
            setText(layer, "data", text);
    }

    /// It stops soon after the largest map's last cell, since any more are refused.
    void packCells(Json& data, QStringView text) {
        constexpr std::size_t mostCells = limits::mapSide * limits::mapSide + 1;
        std::vector<std::uint32_t> cells;
        cells.reserve(std::min<std::size_t>(text.size() / 2 + 1, mostCells));
        for (const QChar *at = text.begin(), *end = text.end(); at != end && !xml_.hasError();) {
            if (*at == u',' || at->isSpace()) {
                ++at;
                continue;
            }
            const QChar* start = at;
            std::uint64_t number = 0;
            for (; at != end && *at >= u'0' && *at <= u'9' && number <= UINT32_MAX; ++at)
                number = 10 * number + (at->unicode() - u'0');
            cells.push_back(static_cast<std::uint32_t>(number));
            if (number > UINT32_MAX || (at != end && *at != u',' && !at->isSpace()))
                refuse(phrase(
                    "cell {} of the layer is \"{}\", which is not a tile's number", cells.size(),
                    QStringView(start, std::find(at, end, u',')).left(20).toString().simplified().toStdString()));
            else if (cells.size() == mostCells)
                refuse(phrase("a layer has more cells than the limit of {0}x{0}", limits::mapSide));
        }
        data.kind = Json::Kind::List;
        data.text.resize(sizeof(std::uint32_t) * cells.size());
        if (!cells.empty())
            qToLittleEndian<std::uint32_t>(cells.data(), std::ssize(cells), data.text.data());
    }

    QXmlStreamReader xml_;
    int values_ = 0;
};

} // namespace

Result<> Allowance::spend(std::int64_t bytes) {
    constexpr int leastCharge = 256;
    left_ -= std::max<std::int64_t>(bytes, leastCharge);
    if (left_ < 0)
        return failure("the map's files and objects pass the limit of {} MiB in all", 2 * limits::fileBytes >> 20);
    return {};
}

Result<Json> readTree(const std::string& path, Allowance& allowance) {
    const auto file = allowance.spend(0).and_then([&] { return readFile(path); });
    if (!file)
        return passOn(file);
    if (const auto spent = allowance.spend(sizeOf(*file)); !spent)
        return passOn(spent);
    const std::string_view text = asText(*file);
    if (const auto first = text.find_first_of("<{"); first == std::string_view::npos || text[first] == '{')
        return parseJson(decodedText(*file), path, "data");
    if (hasTooManyAttributes(text))
        return failureAt(path, 0, "has an element with more than the limit of {} attributes", mostAttributes);
    return XmlTree(*file).read(path);
}

int whole(const Json& object, std::string_view key, int fallback) {
    return wholeNumberIn(member(object, key), fallback);
}

int pixels(const Json& object, std::string_view key, int fallback) {
    constexpr int farthest = 1 << 23;
    return std::clamp(whole(object, key, fallback), -farthest, farthest);
}

// Tiled 1.9 wrote "class" where the versions before and after write "type".
const std::string& classOf(const Json& object) {
    return member(object, member(object, "type").text.empty() ? "class" : "type").text;
}

// Before Tiled 1.2, JSON had them as the members of an object.
std::vector<std::pair<std::string, const Json*>> propertiesOf(const Json& object) {
    std::vector<std::pair<std::string, const Json*>> properties;
    for (const Json& item : member(object, "properties").children)
        properties.emplace_back(item.key.empty() ? member(item, "name").text : item.key,
                                item.key.empty() ? &member(item, "value") : &item);
    return properties;
}

} // namespace lutin::tiled
