// Runs the command lines and the Makefile that the manual prints, with the real programs.

#include "exporters/assembler/source_reader.hpp"
#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/support/programs.hpp"

#include <QDir>
#include <QImage>
#include <QRegularExpression>

using namespace lutin;
using namespace lutin::test;

namespace {

struct CodeBlock {
    QString page;
    QString language;
    QString text;

    QStringList commands() const { return text.split('\n').filter(QRegularExpression("^lutin-cli ")); }
    /// The file that it says it is, in a comment on its first line.
    QString fileName() const { return QRegularExpression(R"(^; (\w+\.asm)\b)").match(text).captured(1); }
};

std::vector<CodeBlock> manualBlocks() {
    const QDir root(LUTIN_SOURCE_DIR);
    const QRegularExpression fenced(R"(^ *```(\w*)\n(.*?)^ *```)", QRegularExpression::MultilineOption |
                                                                       QRegularExpression::DotMatchesEverythingOption);
    QStringList pages{"README.md"};
    for (const QString& name : QDir(root.filePath("docs")).entryList({"*.md"}))
        pages << "docs/" + name;
    std::vector<CodeBlock> blocks;
    for (const QString& page : pages) {
        const Bytes text = required(readFile(root.filePath(page).toStdString()));
        for (const auto& match : fenced.globalMatch(QString::fromStdString(std::string(asText(text)))))
            blocks.push_back({page, match.captured(1), match.captured(2)});
    }
    return blocks;
}

/// A line with words in capitals for the reader to fill in, or with [options].
bool isSynopsis(const QString& line) {
    return line.contains(QRegularExpression(R"(\b(PROJECT|FILE)\b|\[)"));
}

/// The shortest command for each of a synopsis's alternatives.
QStringList instancesOf(QString synopsis) {
    synopsis.remove(QRegularExpression(R"( *\[[^\]]*\](\.\.\.)?)"));
    if (const auto choice = QRegularExpression(R"(\S+\|\S+)").match(synopsis); choice.hasMatch()) {
        QStringList lines;
        for (const QString& word : choice.captured().split('|'))
            lines << instancesOf(QString(synopsis).replace(choice.captured(), word));
        return lines;
    }
    const std::initializer_list<std::pair<QString, QString>> words{
        {"new PROJECT", "new new.lutin"}, {"PROJECT", "game.lutin"}, {"FILE...", "sheet.png"},
        {"FILE.asm", "data_map.asm"},     {"FILE.", "out."},         {"FILE", "out.asm"},
        {"--ticks N", "--ticks 50"}};
    for (const auto& [blank, word] : words)
        synopsis.replace(blank, word);
    return {synopsis};
}

/// A reader's folder, with the files that the manual speaks of.
class ManualReader : public Scratch {
public:
    ManualReader(const QString& commands, const QString& page) {
        const bool forMsx = commands.contains(QRegularExpression(R"(\.rom\b|MAPDATA|data_map|--banks)"));
        Project project = required(exampleProject(forMsx ? "dungeon" : "invaders"));
        project.exports = {{.file = "saved.asm"}};
        if (!commands.contains("new game.lutin"))
            required(saveProject(path("game.lutin"), project));
        QImage sheet(32, 16, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        for (int y = 0; y < sheet.height(); ++y)
            sheet.setPixel(y, y, qRgb(255, 0, 0));
        REQUIRE(sheet.save(QString::fromStdString(path("sheet.png"))));
        write("gfx.asm", "aliens: defs 128,#C3\n");
        write("data_map.asm", "; mine\nENEMY_SPAWN_POS: defb 1,1\n");
        for (const CodeBlock& block : manualBlocks())
            if (block.page == page && !block.fileName().isEmpty())
                write(block.fileName().toStdString(), block.text.toStdString());
    }

    std::string shell(const QString& line) const {
        const std::string programs = QFileInfo(LUTIN_CLI).path().toStdString();
        return runProgram(*this, "sh", {"-ec", "PATH=$0:$PATH; " + line.toStdString(), programs});
    }

    /// Checks that the command makes or changes each file that it names for its result.
    void type(const QString& line) const {
        INFO(line.toStdString());
        std::map<std::string, Bytes> results;
        const QRegularExpression named(R"((?:-cli new|-cli import| -o|--into|--trace|--screenshot) +(\S+))");
        for (const auto& match : named.globalMatch(line)) {
            const std::string name = match.captured(1).toStdString();
            results[name] = readFile(path(name)).value_or(Bytes());
        }
        if (line == "lutin-cli export game.lutin")
            results["saved.asm"] = {};
        shell(line);
        for (const auto& [name, before] : results) {
            CHECK((read(name) != before));
            checkFormat(name);
        }
    }

    void checkFormat(const std::string& name) const {
        INFO(name);
        const std::map<std::string, std::string_view> signatures{
            {"rom", "AB"}, {"dsk", " CPC"}, {"sna", "MV - SNA"}, {"png", "PNG"}, {"csv", "tick"}};
        const Bytes content = read(name);
        const std::string extension = extensionOf(name);
        CHECK(!content.empty());
        if (const auto found = signatures.find(extension); found != signatures.end())
            CHECK(mentions(asText(content).substr(0, 16), found->second));
        else if (extension == "lutin")
            required(loadProject(path(name)));
        else if (extension == "asm")
            CHECK(!required(readSource(path(name))).marks.empty());
    }
};

} // namespace

TEST_CASE("The manual's examples run as they are written, from the top of each block") {
    int count = 0;
    for (const CodeBlock& block : manualBlocks()) {
        QStringList lines = block.commands();
        lines.removeIf(isSynopsis);
        if (lines.isEmpty())
            continue;
        INFO(block.page.toStdString());
        const ManualReader reader(lines.join('\n'), block.page);
        for (const QString& line : lines)
            reader.type(line);
        count += sizeOf(lines);
    }
    CHECK(count >= 8);
}

TEST_CASE("The manual's synopses run once they are filled in, and name only options that exist") {
    int count = 0;
    for (const CodeBlock& block : manualBlocks()) {
        for (const QString& synopsis : block.commands()) {
            if (!isSynopsis(synopsis))
                continue;
            INFO((block.page + ": " + synopsis).toStdString());
            const std::string help = ManualReader({}, {}).shell(synopsis.section(' ', 0, 1) + " --help");
            for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(synopsis))
                CHECK(mentions(help, option.captured().toStdString()));
            for (const QString& line : instancesOf(synopsis)) {
                ManualReader(line, block.page).type(line);
                ++count;
            }
        }
    }
    CHECK(count >= 15);
}

TEST_CASE("The manual's Makefile makes each of its targets, and the program holds the sheet's pixels") {
    int count = 0;
    for (const CodeBlock& block : manualBlocks()) {
        if (block.language != "make")
            continue;
        INFO(block.page.toStdString());
        const ManualReader reader("new game.lutin", block.page);
        reader.type("lutin-cli new game.lutin --machine cpc");
        reader.write("Makefile", block.text.toStdString());
        reader.shell("make && make --question");
        const QRegularExpression target(R"(^(\w+\.\w+):)", QRegularExpression::MultilineOption);
        for (const auto& match : target.globalMatch(block.text))
            reader.checkFormat(match.captured(1).toStdString());

        // The sheet's first line in mode 0: a red pixel in pen 2, then 15 white ones in pen 1.
        const Bytes line{0x48, 0xC0, 0xC0, 0xC0, 0xC0, 0xC0, 0xC0, 0xC0};
        const Bytes program = reader.read(target.match(block.text).captured(1).toStdString());
        CHECK(asText(program).find(asText(line)) != std::string_view::npos);
        ++count;
    }
    CHECK(count >= 1);
}
