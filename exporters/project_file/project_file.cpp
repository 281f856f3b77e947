#include "exporters/project_file/project_file.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/project_file/schema.hpp"
#include "model/base/limits.hpp"

#include <QRegularExpression>

namespace lutin {
namespace {

/// The rest of such a file may follow rules that this version does not know, so only its first key is looked at.
bool isOfNewerFormat(ByteView content) {
    constexpr std::size_t headBytes = 256;
    const auto head = asText(content).substr(0, headBytes);
    const auto format =
        QRegularExpression(R"("format"\s*:\s*(\d+))").match(QString::fromUtf8(head.data(), sizeOf(head)));
    return format.captured(1).toDouble() > projectFormat;
}

} // namespace

Result<Project> loadProject(const std::string& path) {
    return readFile(path).and_then([&](const Bytes& content) { return parseProject(asText(content), path); });
}

Result<> saveProject(const std::string& path, const Project& project) {
    return textToSave(path, project).and_then([&](const std::string& text) { return writeFile(path, asBytes(text)); });
}

Result<std::string> textToSave(const std::string& path, const Project& project) {
    std::string text = projectText(project);
    if (text.size() > limits::fileBytes)
        return failureAt(path, 0, "would be larger than the limit of {} MiB", limits::fileBytes >> 20);
    if (const auto readBack = parseProject(text, path); !readBack)
        return failureAt(path, 0, "was not saved, because it could not be opened again: {}", readBack.error().cause);
    if (const auto existing = readFile(path); existing && isOfNewerFormat(*existing))
        return failureAt(path, 0, "was written by a newer version of Lutin, and is not saved over");
    return text;
}

std::string projectText(const Project& project) {
    Json root;
    Project copy = project; // cheap, since grids share their cells
    transferProject(Field::writing(root), copy);
    return jsonText(root);
}

Result<Project> parseProject(std::string_view text, const std::string& fileName) {
    auto json = parseJson(text, fileName);
    if (!json)
        return passOn(json);
    std::optional<Error> fault;
    const Field root = Field::reading(*json, fault);
    Project project{.title = newCpcProject(0).title};
    transferProject(root, project);
    root.refuseUnknownKeys();
    if (fault)
        return failureAt(fileName, fault->line, "{}", fault->cause);
    return project;
}

} // namespace lutin
