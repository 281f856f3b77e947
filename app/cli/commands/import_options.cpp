#include "app/cli/commands/import_options.hpp"

#include "model/base/limits.hpp"

#include <QRegularExpression>

namespace lutin::cli {
namespace {

/// Empty unless every part is a number in the range.
std::vector<int> numberList(const std::string& text, const char* separator, int minimum, int maximum) {
    std::vector<int> numbers;
    for (const QString& part : QString::fromStdString(text).trimmed().split(QRegularExpression(separator))) {
        const auto number = parseNumber(part.toStdString(), minimum, maximum);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// In the order of ImportAs, after its first.
std::vector<std::string> importKinds() {
    return {"sprites", "tiles", "map", "screen", "spawns"};
}

/// Returns what is wrong, if anything.
std::string readImportNumbers(const Invocation& call, ImportOptions& options) {
    std::string fault;
    const auto number = [&](const std::string& name, int minimum, int maximum) {
        const auto value = parseNumber(call.value(name).value_or(""), minimum, maximum);
        if (call.has(name) && !value)
            fault =
                fmt::format("--{} must be a number from {} to {}, not {}", name, minimum, maximum, *call.value(name));
        return value;
    };
    options.firstTile = number("at", 0, limits::tiles - 1);
    options.blank = number("blank", 0, limits::tiles - 1);
    options.level = number("level", 1, limits::levels).value_or(1) - 1;
    options.raw = {number("skip", 0, limits::fileBytes).value_or(0), number("width", 1, limits::mapSide).value_or(0),
                   number("height", 1, cpc::screenLines).value_or(0), number("bits", 1, 8).value_or(0),
                   call.has("masked") || call.has("with-colours")};
    return fault;
}

void listFlaws(const Invocation& call, const ImportedPicture& picture) {
    const int listed = std::min(sizeOf(picture.flaws), call.has("list") ? sizeOf(picture.flaws) : 10);
    for (const Flaw& flaw : std::span(picture.flaws).first(listed))
        call.err << fmt::format("{}: at {},{}: {}\n", picture.name, flaw.corner.x, flaw.corner.y, flaw.text);
    if (const int more = sizeOf(picture.flaws) - listed + picture.unlistedFlaws; more > 0)
        call.err << fmt::format("{}: and {} more such places\n", picture.name, more);
}

} // namespace

std::vector<Option> importOptions() {
    return {
        {"as", "KIND", "What pictures and unlabelled bytes become", importKinds()},
        {"cell", "WxH", "A sprite's or a tile's size in machine pixels"},
        {"inks", "0,26,6,...", "The firmware inks from pen 0 on; without it they are chosen from the pictures"},
        {"double-width", "", "Two pixels of the picture make one of the machine"},
        {"dither", "", "Mix two pens for a colour that none has"},
        {"keep-pens", "", "Take a picture's colour numbers as they are"},
        {"opaque", "", "Keep the background of an MSX sprite sheet"},
        {"merge-tiles", "", "Merge the most alike tiles until they fit"},
        {"strict", "", "Refuse a stray colour or a colour clash instead of fixing it"},
        {"list", "", "Name every place that was fixed, not just the first ten"},
        {"at", "N", "The MSX character or tile from which on tiles replace what is there"},
        {"blank", "N", "The tile for a map's empty cells"},
        {"table", "NAME", "A label, or a file on a disc, to take alone; may be repeated"},
        {"skip", "N", "Raw bytes: how many to pass over"},
        {"width", "N", "Raw bytes: a row's bytes, a map's cells or a spawn's bytes"},
        {"height", "N", "Raw bytes: the lines of each picture"},
        {"bits", "N", "Raw bytes: the bits of a map's cell, or 1 for a CPC font", {"1", "2", "4", "8"}},
        {"masked", "", "Raw bytes: a mask comes before each of a CPC picture's"},
        {"with-colours", "", "Raw bytes: the second half holds MSX characters' colours"},
        {"level", "N", "The level that a spawn list goes to"},
    };
}

Result<ImportOptions> importOptionsOf(const Invocation& call) {
    ImportOptions options{.doubleWidth = call.has("double-width"),
                          .dither = call.has("dither"),
                          .keepPens = call.has("keep-pens"),
                          .opaque = call.has("opaque"),
                          .mergeTiles = call.has("merge-tiles"),
                          .strict = call.has("strict"),
                          .tables = call.values("table")};
    if (const auto kinds = importKinds(); call.has("as"))
        options.as = static_cast<ImportAs>(std::ranges::find(kinds, *call.value("as")) - kinds.begin() + 1);
    if (const std::string fault = readImportNumbers(call, options); !fault.empty())
        return failure("{}", fault);
    if (const auto text = call.value("cell")) {
        const auto size = numberList(*text, "[xX]", 1, limits::imageSide);
        if (size.size() != 2)
            return failure("--cell must be a width and a height, such as 16x16, not {}", *text);
        options.cell = {size[0], size[1]};
    }
    if (const auto text = call.value("inks")) {
        options.inks = numberList(*text, ", *| +", 0, cpc::inkCount - 1);
        if (options.inks.empty())
            return failure("--inks must be firmware inks from 0 to 26, such as 0,26,6, not {}", *text);
    }
    return options;
}

void reportImport(const Invocation& call, const Imported& imported) {
    for (const std::string& note : imported.notes)
        call.err << note << '\n';
    for (const ImportedPicture& picture : imported.pictures)
        listFlaws(call, picture);
}

} // namespace lutin::cli
