#include "exporters/project_file/schema.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/project_file/map_schema.hpp"
#include "exporters/project_file/rows.hpp"
#include "model/base/limits.hpp"
#include "model/project/pictures.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lutin {
namespace {

void transferByte(const Field& field, std::uint8_t& value) {
    field.number(value, 0, 255);
}

template <class Rules>
void transferRules(const Field& field, Rules& rules) {
    for (const auto& parameter : parametersOf<Rules>()) {
        const Field setting = field.tall()[parameter.key];
        std::uint8_t& value = rules.*parameter.field;
        if (parameter.kind == ParameterKind::Switch)
            setting.flag(value);
        else if (parameter.kind == ParameterKind::Choice)
            setting.choice(value, parameter.choices, parameter.minimum);
        else
            setting.number(value, parameter.minimum, parameter.maximum);
    }
}

void transferPictureNumbers(const Field& field, std::vector<int>& numbers) {
    field.list(numbers, 0, Field::unlimited, [](const Field& item, int& number) { item.number(number, 0, 255); });
}

void transferSprite(const Field& field, Sprite& sprite, int mode) {
    field["name"].text(sprite.name);
    field.onlyIf(sprite.pingPong, "pingPong").flag(sprite.pingPong);
    field.onlyIf(!sprite.source.empty(), "source").text(sprite.source);
    field.required("frames").list(sprite.frames, 1, limits::pictures, [&](const Field& item, Frame& frame) {
        item["duration"].number(frame.duration, 1, 255);
        transferPens(item.required("rows"), frame.pens, mode);
        if (frame.pens.width() != sprite.width() || frame.pens.height() != sprite.height())
            item.refuse(phrase("must all have the size of the first, {}x{}", sprite.width(), sprite.height()));
    });
}

void transferCpcScreen(const Field& field, CpcScreen& screen, int mode) {
    field["name"].text(screen.name);
    field.onlyIf(!screen.source.empty(), "source").text(screen.source);
    const Field rows = field.required("rows");
    transferPens(rows, screen.pens, mode);
    if (screen.pens.width() != cpc::screenWidth(mode) || screen.pens.height() != cpc::screenLines)
        rows.refuse(phrase("must be {}x{} for a screen", cpc::screenWidth(mode), cpc::screenLines));
}

void transferMsxScreen(const Field& field, MsxScreen& screen) {
    constexpr Point size{tms9918::screenColumns, tms9918::screenHeight};
    field["name"].text(screen.name);
    field.onlyIf(!screen.source.empty(), "source").text(screen.source);
    transferCells(field.required("patterns"), screen.patterns, size, size);
    transferCells(field.required("colours"), screen.colours, size, size);
    constexpr Point originSize{tms9918::screenColumns, msxOriginRows};
    if (const Field origin = field.onlyIf(screen.origin.height() > 0, "origin"); origin.isPresent())
        transferCells(origin, screen.origin, originSize, originSize);
}

void transferMsxSprite(const Field& field, Sprite& sprite) {
    constexpr int sixteenPenMode = 0;
    transferSprite(field, sprite, sixteenPenMode);
    if (!sprite.frames.empty() && std::max(sprite.width(), sprite.height()) > limits::msxSpriteSide)
        field.refuse(phrase("must be at most {0}x{0}", limits::msxSpriteSide));
}

void transferKind(const Field& field, InvaderKind& kind) {
    field["name"].text(kind.name);
    field["hits"].number(kind.hits, 1, 255);
    field.onlyIf(kind.indestructible, "indestructible").flag(kind.indestructible);
    field.onlyIf(kind.breeder, "breeder").flag(kind.breeder);
    field.onlyIf(kind.cruiser, "cruiser").flag(kind.cruiser);
    field.onlyIf(kind.harmless, "harmless").flag(kind.harmless);
    field.onlyIf(kind.animated, "animated").flag(kind.animated);
    transferPictureNumbers(field.onlyIf(!kind.explosion.empty(), "explosion"), kind.explosion);
}

void transferAddress(const Field& field, int& address) {
    std::string text = fmt::format("#{:04X}", address);
    field.text(text);
    std::uint16_t word = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 5 || text[0] != '#' || std::from_chars(text.data() + 1, end, word, 16).ptr != end)
        field.refuse(phrase("must be # and four hexadecimal digits, such as \"#C001\""));
    address = word;
}

void transferArenaLevel(const Field& field, ArenaLevel& level, int kinds, const ObjectTypes& types) {
    const auto transferSpawn = [&](const Field& item, Spawn& spawn) {
        item.required("picture").number(spawn.picture, 0, 255);
        transferAddress(item.required("address"), spawn.address);
        item.onlyIf(spawn.kind != 0, "kind").number(spawn.kind, 0, kinds - 1);
    };
    field["name"].text(level.name);
    if (level.isMap() || field.isReading())
        transferMap(field, level.map, level.bitsPerTile);
    transferObjects(field, level.objects, types);
    if (const Field ship = field.onlyIf(level.ship.has_value(), "ship"); ship.isPresent())
        transferSpawn(ship, level.ship ? *level.ship : level.ship.emplace());
    field["invaders"].list(level.invaders, 0, Field::unlimited, transferSpawn);
    if (const Field limit = field.onlyIf(level.playingLimit.has_value(), "playingLimit"); limit.isPresent())
        limit.number(level.playingLimit ? *level.playingLimit : level.playingLimit.emplace(), 0, 255);
    transferRules(field["rules"], level.rules);
}

void transferCpc(const Field& root, CpcContent& content, const ObjectTypes& types) {
    root["mode"].number(content.mode, 0, 2);
    if (root.isReading())
        content = newCpcProject(content.mode).cpc;

    Bytes inks(content.inks.begin(), content.inks.end());
    root["inks"].list(inks, 0, sizeOf(content.inks),
                      [](const Field& item, std::uint8_t& ink) { item.number(ink, 0, cpc::inkCount - 1); });
    std::ranges::copy(inks, content.inks.begin());

    if (const Field pen = root.onlyIf(content.transparentPen.has_value(), "transparentPen"); pen.isPresent())
        pen.number(content.transparentPen ? *content.transparentPen : content.transparentPen.emplace(), 0,
                   cpc::penCount(content.mode) - 1);
    root["intervals"].choice(content.intervals, {"fixed", "variable"});
    root["spriteBudget"].number(content.spriteBudget, 0, limits::assembledBytes);
    int pictures = 0;
    root["sprites"].list(content.sprites, 0, limits::pictures, [&](const Field& item, Sprite& sprite) {
        transferSprite(item, sprite, content.mode);
        pictures += sizeOf(sprite.frames);
        if (pictures > limits::pictures)
            item.refuse(phrase("have more frames in all than the limit of {}", limits::pictures));
    });
    root.onlyIf(!content.screens.empty(), "screens")
        .list(content.screens, 0, limits::screens,
              [&](const Field& item, CpcScreen& screen) { transferCpcScreen(item, screen, content.mode); });
    transferPens(root["missile"], content.missile, content.mode);
    transferPens(root["mine"], content.mine, content.mode);
    transferPictureNumbers(root["explosion"], content.explosion);
    root["kinds"].list(content.kinds, 1, limits::kinds, transferKind);
    transferRules(root["rules"], content.rules);
    root["levels"].list(content.levels, 1, limits::levels, [&](const Field& item, ArenaLevel& level) {
        transferArenaLevel(item, level, sizeOf(content.kinds), types);
    });
    transferTerrains(root, content.terrains);
}

void transferLabel(const Field& field, std::string& label) {
    field.text(label);
    if (!isPlainLabel(label))
        field.refuse(phrase("must be up to 64 letters, digits and underscores, and must not start with a digit"));
}

void transferCharacter(const Field& field, Character& character) {
    field.required("code").number(character.code, 0, 255);
    field.onlyIf(!character.source.empty(), "source").text(character.source);
    transferLabel(field.onlyIf(!character.label.empty(), "label"), character.label);
    transferGlyph(field.required("rows"), character.glyph);
}

void transferTile(const Field& field, Tile& tile) {
    field["name"].text(tile.name);
    field.onlyIf(!tile.source.empty(), "source").text(tile.source);
    field.required("characters").list(tile.characters, transferByte);
    field["role"].choice(tile.role, {"floor", "wall", "door", "key", "exit", "flame"});
}

void transferMazeLevel(const Field& field, MazeLevel& level, const ObjectTypes& types) {
    field["name"].text(level.name);
    field.onlyIf(level.kind != MapKind::Maze, "kind").choice(level.kind, {"maze", "tiles", "characters"});
    transferMap(field, level.map, level.bitsPerTile);
    transferObjects(field, level.objects, types);
    transferMapCell(field["start"], level.start);
    field["spawnPoints"].list(level.spawnPoints, 0, Field::unlimited, [](const Field& item, SpawnPoint& point) {
        transferMapCell(item.required("cell"), point.cell);
        item["type"].number(point.type, 0, 2);
    });
    transferRules(field["rules"], level.rules);
}

void transferMsx(const Field& root, MsxContent& content, const ObjectTypes& types) {
    constexpr Point screenSize{tms9918::screenColumns, tms9918::screenRows};
    if (root.isReading())
        content = newMsxProject(MazeRuleSet::Standard).msx;
    root["characters"].list(content.characters, 0, Field::unlimited, transferCharacter);
    transferLabel(root.onlyIf(!content.charactersEndLabel.empty(), "charactersEndLabel"), content.charactersEndLabel);
    root["tiles"].list(content.tiles, 0, limits::tiles, transferTile);
    root["enemyTiles"].list(content.enemyTiles,
                            [](const Field& item, EnemyTiles& tiles) { item.list(tiles, transferByte); });
    transferCells(root["screen"], content.screen, screenSize, screenSize);
    root["spritePatterns"].list(content.spritePatterns, 0, limits::spritePatterns, transferSpritePattern);
    root["playerColours"].list(content.playerColours, 1, limits::playerLayers,
                               [](const Field& item, std::uint8_t& colour) { item.number(colour, 0, 15); });
    root.onlyIf(!content.sprites.empty(), "sprites").list(content.sprites, 0, limits::pictures, transferMsxSprite);
    root.onlyIf(!content.screens.empty(), "screens").list(content.screens, 0, limits::screens, transferMsxScreen);
    root["keptTables"].list(content.keptTables, 0, Field::unlimited, [](const Field& item, KeptTable& table) {
        transferLabel(item.required("label"), table.label);
        item.required("bytes").list(table.bytes, 0, Field::unlimited, transferByte);
    });
    root["levels"].list(content.levels, 1, limits::levels,
                        [&](const Field& item, MazeLevel& level) { transferMazeLevel(item, level, types); });
    transferTerrains(root, content.terrains);
}

void transferSwitch(const Field& parent, std::string_view key, bool& value) {
    parent.onlyIf(value, key).flag(value);
}

void transferLayout(const Field& field, SpriteLayout& layout) {
    field.onlyIf(layout.order != ByteOrder::Rows, "order").choice(layout.order, {"rows", "columns", "zigzag"});
    transferSwitch(field, "grayCode", layout.grayCode);
    field.onlyIf(layout.masks != Masks::None, "masks").choice(layout.masks, {"none", "interleaved", "apart"});
    transferSwitch(field, "mirrored", layout.mirrored);
    transferSwitch(field, "upsideDown", layout.upsideDown);
    transferSwitch(field, "shifted", layout.shifted);
    transferSwitch(field, "fromCharacterRow", layout.fromCharacterRow);
    const Field step = field.onlyIf(layout.columnStep != 1, "columnStep");
    step.number(layout.columnStep, 1, 4);
    if (layout.columnStep == 3)
        step.refuse(phrase("must be 1, 2 or 4"));
}

void transferExport(const Field& field, ExportSettings& settings) {
    field.required("file").text(settings.file);
    field["dialect"].text(settings.dialect);
    field["tables"].list(settings.tables, 0, Field::unlimited,
                         [](const Field& item, std::string& label) { item.text(label); });
    transferSwitch(field, "inPlace", settings.inPlace);
    transferSwitch(field, "onSave", settings.onSave);
    field.onlyIf(settings.digits != Digits::Hex, "digits").choice(settings.digits, {"hex", "decimal", "binary"});
    transferSwitch(field, "sizes", settings.sizes);
    transferSwitch(field, "pointers", settings.pointers);
    transferSwitch(field, "aligned", settings.aligned);
    if (const Field origin = field.onlyIf(settings.origin.has_value(), "origin"); origin.isPresent())
        transferAddress(origin, settings.origin ? *settings.origin : settings.origin.emplace());
    transferSwitch(field, "header", settings.header);
    field.onlyIf(settings.packing != Packing::None, "packing").choice(settings.packing, {"none", "rle", "zx0"});
    transferLayout(field, settings.layout);
    transferSwitch(field, "threeBanks", settings.threeBanks);
}

} // namespace

void transferProject(const Field& root, Project& project) {
    int format = projectFormat;
    const Field formatField = root.tall().required("format");
    formatField.number(format, 1, INT_MAX);
    if (format > projectFormat)
        formatField.refuse(phrase("{} is from a newer Lutin; this one reads up to format {}", format, projectFormat));

    root.required("machine").choice(project.machine, {"cpc", "msx"});
    root["title"].text(project.title);
    root.onlyIf(project.budget != Project().budget, "budget").number(project.budget, 0, limits::assembledBytes);
    transferObjectTypes(root, project.objectTypes);
    if (project.machine == Machine::Cpc)
        transferCpc(root, project.cpc, project.objectTypes);
    else
        transferMsx(root, project.msx, project.objectTypes);
    root["exports"].list(project.exports, 0, Field::unlimited, transferExport);
}

} // namespace lutin
