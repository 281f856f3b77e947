#include "app/gui/export/export_workspace.hpp"

#include "app/gui/export/saved_exports.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>

namespace lutin::gui {

ExportWorkspace::ExportWorkspace(Document& document)
    : Workspace(document, View::Export, tr("Export"), "code"), writer_(document, *this) {
    // The first press shows the source, and the second writes it.
    QAction* run = makeAction(this, tr("Export"), "export", {Qt::CTRL | Qt::Key_E}, [this, &document] {
        if (document.selection().view == View::Export)
            writeAll();
        else
            document.select(&Selection::view, View::Export);
    });
    writeNow_ = makeAction(this, tr("Write Files"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { writeAll(); });
    add_ = makeAction(this, tr("New Export"), "add", {}, [this] { addExport(); });
    remove_ = makeAction(this, tr("Delete Export"), "delete", {}, [this, &document] {
        document.edit(remove_->text(), [&](Project& project) {
            if (!project.exports.empty())
                project.exports.erase(project.exports.begin() + document.selection().exportIndex);
        });
    });
    parts_.menu = new QMenu(tr("E&xport"), this);
    parts_.menu->addActions({run, writeNow_});
    parts_.tools = {add_, remove_};
    parts_.buttons = {run};
    parts_.sidePanel = new QWidget;
    connect(&document, &Document::saved, this, &ExportWorkspace::writeOnSave);
}

void ExportWorkspace::layOut() {
    source_ = new SourceView;
    picture_ = new PictureView;
    options_ =
        new ExportOptions(document(), makeAction(this, tr("Choose the File…"), "open", {}, [this] { chooseFile(); }));
    QScrollArea* column = makeColumn({options_});
    column->setFixedWidth(272);
    QWidget* preview = packed(Qt::Vertical, {source_, picture_});
    packInto(this, Qt::Horizontal, {column, makeRule(Qt::Vertical), preview}, preview);
    picture_->hide();
    setFocusProxy(source_);

    exports_ = new QListWidget;
    tables_ = new TableList(document());
    summary_ = makeNote();
    exports_->setAccessibleName(tr("Exports"));
    exports_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    exports_->setTextElideMode(Qt::ElideLeft);
    connect(exports_, &QListWidget::currentRowChanged, this,
            [this](int row) { document().select(&Selection::exportIndex, std::max(row, 0)); });
    auto* writeButton = new QPushButton(writeNow_->text());
    writeButton->setDefault(true);
    writeButton->setToolTip(writeNow_->toolTip());
    connect(writeButton, &QPushButton::clicked, writeNow_, &QAction::trigger);
    packInto(
        parts_.sidePanel, Qt::Vertical,
        {makeColumn({makeHeading(tr("Exports"), {add_, remove_}), exports_, tables_, summary_, writeButton}, tables_)});

    slowPreview_.setSingleShot(true);
    slowPreview_.setInterval(150);
    connect(&slowPreview_, &QTimer::timeout, this, [this] { summary_->setText(tr("Working…")); });
}

void ExportWorkspace::refresh() {
    if (layout() == nullptr)
        layOut();
    showExports();
    options_->refresh();
    remove_->setEnabled(!document().project().exports.empty());
    slowPreview_.start();
    previewing_.start(
        [project = document().project(), settings = currentExport(document()),
         folder = exportFolder(document()).toStdString()] { return previewExport(project, settings, folder); },
        [this](const ExportPreview& preview) { showPreview(preview); });
}

QString ExportWorkspace::hint() const {
    return tr("Double-click an entry of the list to export it alone. Exports are saved with the project, for lutin-cli "
              "export too.");
}

void ExportWorkspace::showExports() {
    constexpr int mostRows = 6;
    const QSignalBlocker blocker(exports_);
    const auto exports = exportsOf(document());
    while (exports_->count() > sizeOf(exports))
        delete exports_->takeItem(sizeOf(exports));
    for (int row = 0; row < sizeOf(exports); ++row) {
        QListWidgetItem* item = row < exports_->count() ? exports_->item(row) : new QListWidgetItem(exports_);
        item->setText(toQt(exports[row].file));
        item->setSizeHint({0, fontMetrics().height() + 8});
    }
    exports_->setCurrentRow(document().selection().exportIndex);
    exports_->setFixedHeight(std::min(exports_->count(), mostRows) * exports_->sizeHintForRow(0) +
                             2 * exports_->frameWidth());
}

void ExportWorkspace::showPreview(const ExportPreview& preview) {
    slowPreview_.stop();
    tables_->showRows(preview);
    summary_->setText(preview.summary);
    const bool isPicture = !preview.picture.empty();
    source_->setVisible(!isPicture);
    picture_->setVisible(isPicture);
    if (!preview.content) {
        source_->setPlainText({});
        source_->setPlaceholderText(tr("This cannot be exported yet: %1").arg(toQt(preview.content.error().text())));
    } else if (isPicture) {
        picture_->showFile(preview.picture);
    } else if (preview.kind == FormatKind::Binary || preview.kind == FormatKind::OtherBinary) {
        source_->showBinary(*preview.content);
    } else {
        source_->showSource(*preview.content);
    }
}

void ExportWorkspace::addExport() {
    document().tryEdit(tr("New Export"), [this](Project& project, Selection& selection) {
        project.exports = exportsOf(document());
        selection.exportIndex = sizeOf(project.exports);
        project.exports.push_back(
            {.file = fmt::format("{}-{}.asm", document().name().toStdString(), selection.exportIndex + 1)});
        return Result<>();
    });
}

QString ExportWorkspace::pathOf(const ExportSettings& settings) const {
    return QDir::cleanPath(QDir(exportFolder(document())).absoluteFilePath(toQt(settings.file)));
}

bool ExportWorkspace::chooseFile() {
    const ExportSettings settings = currentExport(document());
    QFileDialog dialog(this, settings.inPlace ? tr("Source to Update") : tr("Export To"), pathOf(settings));
    dialog.setAcceptMode(settings.inPlace ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog.setFileMode(settings.inPlace ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog.setDefaultSuffix(settings.inPlace ? QString() : toQt(extensionOf(settings.file)));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().constFirst();
    const QString folder = exportFolder(document());
    // Picking source to update is no leave to replace it, should the format change.
    writer_.allow(path, !settings.inPlace);
    document().edit(tr("Change File"), [&](Project& project) {
        currentExportIn(project, document()).file =
            (folder.isEmpty() ? path : QDir(folder).relativeFilePath(path)).toStdString();
    });
    return true;
}

void ExportWorkspace::writeAll() {
    // A project that has no folder yet must be told where each file goes.
    for (int index = 0; document().path().isEmpty() && index < sizeOf(exportsOf(document())); ++index) {
        if (QDir::isAbsolutePath(toQt(exportsOf(document())[index].file)))
            continue;
        document().select(&Selection::exportIndex, index);
        if (!chooseFile())
            return;
    }
    const auto all = exportsOf(document());
    const QStringList files = write(all);
    if (files.isEmpty())
        return;
    document().edit(tr("New Export"), [&](Project& project) { project.exports = all; });
    constexpr int mostNamed = 4;
    emit announced(files.size() > mostNamed ? tr("Exported %1 files").arg(files.size())
                                            : tr("Exported %1").arg(files.join(", ")));
}

void ExportWorkspace::writeOnSave() {
    std::vector<ExportSettings> exports;
    std::ranges::copy_if(document().project().exports, std::back_inserter(exports), &ExportSettings::onSave);
    if (!exports.empty())
        write(exports);
}

QStringList ExportWorkspace::write(const std::vector<ExportSettings>& exports) {
    QStringList written = writer_.write(exports);
    if (!written.isEmpty() && isVisible())
        refresh();
    return written;
}

} // namespace lutin::gui
