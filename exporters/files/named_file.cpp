#include "exporters/files/named_file.hpp"

#include "exporters/files/file_io.hpp"

#include <QDir>

namespace lutin {

namespace {

/// macOS spells an accented letter as two characters, and other systems as one.
QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// An accented letter of a text in an 8-bit encoding has lost its identity, and stands for any.
bool meansLetter(QChar written, QChar letter) {
    return written == letter || (written == QChar::ReplacementCharacter && letter.unicode() > 127);
}

} // namespace

std::optional<std::string> findFile(const std::string& path) {
    if (QFileInfo(QString::fromStdString(path)).isFile())
        return path;
    const QString name = foldedName(QString::fromStdString(fileNameOf(path)));
    for (const QString& entry : QDir(QString::fromStdString(folderOf(path))).entryList(QDir::Files))
        if (std::ranges::equal(name, foldedName(entry), meansLetter))
            return pathWithin(folderOf(path), entry.toStdString());
    return std::nullopt;
}

std::string statedPath(const std::string& owner, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return pathWithin(folderOf(owner), name);
}

std::string findNamedFile(const std::string& owner, const std::string& name) {
    const std::string stated = statedPath(owner, name);
    if (const auto found = findFile(stated))
        return *found;
    return findFile(statedPath(owner, fileNameOf(stated))).value_or(stated);
}

} // namespace lutin
