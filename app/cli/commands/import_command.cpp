#include "app/cli/commands/command.hpp"
#include "exporters/import/import.hpp"
#include "exporters/project_file/project_file.hpp"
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

Status runImport(const Invocation& call) {
    ImportOptions options;
    if (const auto text = call.value("cell")) {
        const auto size = numberList(*text, "[xX]", 1, limits::imageSide);
        if (size.size() != 2)
            return call.wrongUsage("--cell must be a width and a height, such as 16x16, not " + *text);
        options.cell = {size[0], size[1]};
    }
    if (const auto text = call.value("inks")) {
        options.inks = numberList(*text, ", *| +", 0, cpc::inkCount - 1);
        if (options.inks.empty())
            return call.wrongUsage("--inks must be firmware inks from 0 to 26, such as 0,26,6, not " + *text);
    }
    const std::string& path = call.operands[0];
    const auto project = loadProject(path);
    if (!project)
        return call.fail(project.error());
    const auto imported = importFiles(*project, {call.operands.begin() + 1, call.operands.end()}, options);
    if (!imported)
        return call.fail(imported.error());
    if (imported->project != *project)
        if (const auto saved = saveProject(path, imported->project); !saved)
            return call.fail(saved.error());
    for (const std::string& note : imported->notes)
        call.err << note << '\n';
    return Status::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            {"PROJECT", "FILE..."},
            "Add the tables of assembler sources, or the sprites of PNG sheets, to a project",
            {
                {"cell", "WxH", "A sprite's size in machine pixels; without it a picture is one sprite"},
                {"inks", "0,26,6,...", "The firmware inks from pen 0 on; without it they are chosen from the pictures"},
            },
            runImport};
}

} // namespace lutin::cli
