#include "exporters/files/named_file.hpp"

#include "exporters/files/file_io.hpp"

#include <QDir>

namespace lutin {

std::string findNamedFile(const std::string& owner, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::string stated = pathWithin(folderOf(owner), name);
    if (QFileInfo(QString::fromStdString(stated)).isFile())
        return stated;
    // macOS spells an accented letter as two characters, and other systems as one.
    const auto folded = [](const QString& text) { return text.normalized(QString::NormalizationForm_C).toCaseFolded(); };
    const QString bare = folded(QString::fromStdString(fileNameOf(name)));
    for (const QString& entry : QDir(QString::fromStdString(folderOf(owner))).entryList(QDir::Files))
        if (folded(entry) == bare)
            return pathWithin(folderOf(owner), entry.toStdString());
    return stated;
}

} // namespace lutin
