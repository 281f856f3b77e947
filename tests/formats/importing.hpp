#pragma once

#include "exporters/export/export.hpp"
#include "exporters/import/import.hpp"
#include "tests/support/scratch.hpp"

namespace lutin::test {

Project emptyMsx();

/// The project after an import that must succeed, and whose result must survive saving and a second import.
Project afterImport(const Project& project, const std::string& path, const ImportOptions& options = {});
Bytes exportedBytes(const Project& project, const std::string& table);
/// Writes all the files of an export, and returns the first one's path.
std::string exportedFile(const Scratch& scratch, const Project& project, const ExportSettings& settings);

QImage pictureOf(int width, int height, const std::function<QRgb(int x, int y)>& pixel);
std::string savedPicture(const Scratch& scratch, const std::string& name, const QImage& image);
QImage loadedPicture(const std::string& path);

/// The pens that a level's map shows. Its tiles must be of one size.
Grid levelPens(const Project& project, int level);
/// The pixels whose pen does not have the CPC ink that is nearest to the picture's colour.
int wrongInks(const Project& project, const Grid& pens, const QImage& expected);
/// Whether two places share a pen exactly when they share a colour. See-through counts as black.
bool hasSameShapes(const Grid& pens, const QImage& expected);

Grid randomGrid(int width, int height, int values);

} // namespace lutin::test
