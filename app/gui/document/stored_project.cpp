#include "app/gui/document/stored_project.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QCryptographicHash>

namespace lutin::gui {

QByteArray stampOf(ByteView content) {
    return QCryptographicHash::hash(QByteArrayView(content.data(), sizeOf(content)), QCryptographicHash::Sha1);
}

QByteArray stampOfFile(const QString& path) {
    return readFile(path.toStdString()).map(stampOf).value_or(QByteArray());
}

StoredProject readStoredProject(const QString& path) {
    const auto content = readFile(path.toStdString());
    if (!content)
        return {passOn(content), {}};
    return {parseProject(asText(*content), path.toStdString()), stampOf(*content)};
}

} // namespace lutin::gui
