#include "app/gui/build/output_files.hpp"

#include "exporters/files/file_io.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QUrl>

namespace lutin::gui {
namespace {

QString suffixOfFilter(const QString& filter) {
    return filter.section('.', -1).chopped(1);
}

} // namespace

QString folderOf(const Document& document) {
    return document.path().isEmpty() ? QDir::currentPath() : QFileInfo(document.path()).absolutePath();
}

QString settingsKeyOf(const Document& document, const QString& subject) {
    return subject + '/' + QUrl::toPercentEncoding(document.path());
}

QString chooseOutput(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters) {
    const auto filterOf = [&](const QString& path) {
        return std::ranges::find(filters, QFileInfo(path).suffix().toLower(), suffixOfFilter);
    };
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    if (const auto filter = filterOf(suggestion); filter != filters.end())
        dialog.selectNameFilter(*filter);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    if (filterOf(path) != filters.end())
        return path;
    // The dialog has asked only about the name as it was typed.
    path += '.' + suffixOfFilter(dialog.selectedNameFilter());
    const QString question = QFileDialog::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName());
    return !QFileInfo::exists(path) || QMessageBox::question(parent, title, question) == QMessageBox::Yes ? path
                                                                                                          : QString();
}

Result<> writeOutput(const Document& document, const QString& path, ByteView content) {
    if (isSameFile(path.toStdString(), document.path().toStdString()))
        return failureAt(path.toStdString(), 0, "this is the project's own file");
    return writeFile(path.toStdString(), content);
}

} // namespace lutin::gui
