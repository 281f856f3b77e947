#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

#include <QString>

namespace lutin::gui {

/// A digest of a file's content, by which a change on disc is told.
QByteArray stampOf(ByteView content);
/// Empty if the file cannot be read.
QByteArray stampOfFile(const QString& path);

/// A project with the stamp of the very bytes that it was read from.
struct StoredProject {
    Result<Project> project;
    QByteArray stamp;
};

StoredProject readStoredProject(const QString& path);

} // namespace lutin::gui
