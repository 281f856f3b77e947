#include "app/gui/export/export_workspace.hpp"

#include "app/gui/widgets/parts.hpp"
#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/tables/tables.hpp"

#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>

namespace lutin::gui {
namespace {

bool isBinary(const ExportSettings& settings) {
    return extensionOf(settings.file) == "bin";
}

bool names(const ExportSettings& settings, const Table& table) {
    if (settings.tables.empty())
        return !table.onlyWhenNamed;
    return std::ranges::any_of(settings.tables, [&](const std::string& label) {
        return toQt(label).compare(toQt(table.label), Qt::CaseInsensitive) == 0;
    });
}

} // namespace

ExportWorkspace::ExportWorkspace(Document& document)
    : Workspace(document, View::Export, tr("Export"), "code"), preview_(new SourceView), summary_(makeNote()),
      form_(new Form(document)), tables_(new QTreeWidget) {
    packInto(this, Qt::Vertical, {preview_});
    setFocusProxy(preview_);

    // The first press shows the source, and the second writes it.
    QAction* run = makeAction(this, tr("Export"), "export", {Qt::CTRL | Qt::Key_E}, [this, &document] {
        if (document.selection().view == View::Export)
            write();
        else
            document.select(&Selection::view, View::Export);
    });
    QAction* writeNow =
        makeAction(this, tr("Write Files"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { write(); });
    QAction* add = makeAction(this, tr("New Export"), "add", {}, [this] { addExport(); });
    remove_ = makeAction(this, tr("Delete Export"), "delete", {}, [this, &document] {
        document.edit(remove_->text(), [&](Project& project) {
            if (!project.exports.empty())
                project.exports.erase(project.exports.begin() + document.selection().exportIndex);
        });
    });
    parts_.menu = new QMenu(tr("E&xport"), this);
    parts_.menu->addActions({run, writeNow});
    parts_.tools = {add, remove_};
    parts_.buttons = {run};

    tables_->setAccessibleName(tr("Tables"));
    tables_->setHeaderLabels({tr("Table"), tr("Bytes")});
    tables_->setRootIsDecorated(false);
    tables_->setUniformRowHeights(true);
    tables_->setSelectionMode(QTreeWidget::NoSelection);
    tables_->header()->setStretchLastSection(false);
    tables_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tables_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // Queued, because taking the choice rewrites the item that is being clicked.
    connect(tables_, &QTreeWidget::itemChanged, this, &ExportWorkspace::takeTables, Qt::QueuedConnection);

    auto* writeButton = new QPushButton(writeNow->text());
    writeButton->setDefault(true);
    writeButton->setToolTip(writeNow->toolTip());
    connect(writeButton, &QPushButton::clicked, writeNow, &QAction::trigger);
    addFields();
    parts_.sidePanel =
        makeColumn({makeHeading(tr("Exports"), {add, remove_}), form_, tables_, summary_, writeButton}, tables_);
}

void ExportWorkspace::refresh() {
    form_->refresh();
    showTables();
    remove_->setEnabled(!document().project().exports.empty());
    const auto content = renderExport(document().project(), current());
    if (!content) {
        preview_->setPlainText({});
        preview_->setPlaceholderText(tr("This cannot be exported yet: %1").arg(toQt(content.error().text())));
    } else if (isBinary(current())) {
        preview_->showBinary(*content);
    } else {
        preview_->showSource(*content);
    }
}

QString ExportWorkspace::hint() const {
    return tr("This is what will be written. The exports are saved with the project, for lutin-cli export too.");
}

std::vector<ExportSettings> ExportWorkspace::exports() const {
    const auto& stored = document().project().exports;
    return stored.empty() ? std::vector<ExportSettings>{{.file = document().name().toStdString() + ".asm"}} : stored;
}

ExportSettings& ExportWorkspace::currentIn(Project& project) const {
    project.exports = exports();
    return project.exports[document().selection().exportIndex];
}

QString ExportWorkspace::folder() const {
    return document().path().isEmpty() ? QString() : QFileInfo(document().path()).absolutePath();
}

void ExportWorkspace::addFields() {
    auto* list = new QComboBox;
    list->setAccessibleName(tr("Exports"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(list, &QComboBox::activated, this,
            [this](int index) { document().select(&Selection::exportIndex, index); });
    form_->addRow(tr("Showing"), list);

    QLineEdit* file =
        form_->addText({tr("File"), tr("Relative to the project's folder"), [this] { return current().file; },
                        [this](Project& project, const std::string& name) { currentIn(project).file = name; }});
    file->addAction(makeAction(this, tr("Choose the File…"), "open", {}, [this] { chooseFile(); }),
                    QLineEdit::TrailingPosition);
    form_->addChoice({tr("Format"), tr("The file's extension follows"), [this] { return isBinary(current()) ? 1 : 0; },
                      [this](Project& project, int binary) {
                          if (isBinary(current()) == (binary != 0))
                              return;
                          QString name = toQt(current().file);
                          if (const QString suffix = QFileInfo(name).suffix(); !suffix.isEmpty())
                              name.chop(suffix.size() + 1);
                          currentIn(project).file = name.toStdString() + (binary != 0 ? ".bin" : ".asm");
                      }},
                     {tr("assembler source"), tr("binary")});
    QStringList dialects;
    std::ranges::transform(dialectNames(), std::back_inserter(dialects), toQt);
    QComboBox* dialect = form_->addChoice(
        {tr("Dialect"), tr("The assembler that will read the source"),
         [this, dialects] { return static_cast<int>(dialects.indexOf(toQt(current().dialect))); },
         [this, dialects](Project& project, int index) { currentIn(project).dialect = dialects[index].toStdString(); }},
        dialects);
    form_->onRefresh([this, list, dialect] {
        list->clear();
        for (const ExportSettings& settings : exports())
            list->addItem(QFileInfo(toQt(settings.file)).fileName());
        list->setCurrentIndex(document().selection().exportIndex);
        dialect->setEnabled(!isBinary(current()));
    });
}

void ExportWorkspace::showTables() {
    const QSignalBlocker blocker(tables_);
    const Tables tables = makeTables(document().project());
    const ExportSettings settings = current();
    while (tables_->topLevelItemCount() > sizeOf(tables))
        delete tables_->takeTopLevelItem(sizeOf(tables));
    int total = 0;
    for (int row = 0; row < sizeOf(tables); ++row) {
        const Table& table = tables[row];
        auto* item = row < tables_->topLevelItemCount() ? tables_->topLevelItem(row) : new QTreeWidgetItem(tables_);
        item->setText(0, toQt(table.label));
        item->setToolTip(0, toQt(table.description));
        item->setData(0, Qt::UserRole, !table.onlyWhenNamed);
        item->setCheckState(0, names(settings, table) ? Qt::Checked : Qt::Unchecked);
        item->setText(1, locale().toString(sizeOf(table.bytes)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        total += names(settings, table) ? sizeOf(table.bytes) : 0;
    }
    summary_->setText(tr("Bytes in the chosen tables: %L1").arg(total));
}

void ExportWorkspace::takeTables() {
    std::vector<std::string> labels;
    bool usual = true;
    for (int row = 0; row < tables_->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = tables_->topLevelItem(row);
        const bool chosen = item->checkState(0) == Qt::Checked;
        usual = usual && chosen == item->data(0, Qt::UserRole).toBool();
        if (chosen)
            labels.push_back(item->text(0).toStdString());
    }
    const auto change = [&](Project& project, Selection&) -> Result<> {
        if (labels.empty())
            return failure("{}", tr("an export needs at least one table").toStdString());
        // An empty list also takes in the tables that the project gains later.
        currentIn(project).tables = usual ? std::vector<std::string>() : labels;
        return {};
    };
    if (!document().tryEdit(tr("Choose Tables"), change))
        showTables();
}

void ExportWorkspace::addExport() {
    document().tryEdit(tr("New Export"), [this](Project& project, Selection& selection) {
        project.exports = exports();
        selection.exportIndex = sizeOf(project.exports);
        project.exports.push_back(
            {.file = fmt::format("{}-{}.asm", document().name().toStdString(), selection.exportIndex + 1)});
        return Result<>();
    });
}

bool ExportWorkspace::chooseFile() {
    QFileDialog dialog(this, tr("Export To"), QDir(folder()).filePath(toQt(current().file)),
                       tr("Assembler source or binary (*.asm *.s *.z80 *.inc *.bin)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(isBinary(current()) ? "bin" : "asm");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().constFirst();
    confirmed_.insert(path);
    document().edit(tr("Change File"), [&](Project& project) {
        currentIn(project).file = (folder().isEmpty() ? path : QDir(folder()).relativeFilePath(path)).toStdString();
    });
    return true;
}

void ExportWorkspace::write() {
    // A project that has no folder yet must be told where each file goes.
    for (int index = 0; folder().isEmpty() && index < sizeOf(exports()); ++index) {
        if (QDir::isAbsolutePath(toQt(exports()[index].file)))
            continue;
        document().select(&Selection::exportIndex, index);
        if (!chooseFile())
            return;
    }
    const auto all = exports();
    if (!std::ranges::all_of(all, [this](const ExportSettings& settings) { return mayReplace(settings); }))
        return;
    const auto written =
        writeExports(document().project(), all, folder().toStdString(), document().path().toStdString());
    if (!written) {
        showError(this, tr("Nothing was exported."), written.error());
        return;
    }
    document().edit(tr("New Export"), [&](Project& project) { project.exports = all; });
    QStringList files;
    for (const ExportSettings& settings : all)
        files.append(toQt(settings.file));
    emit announced(tr("Exported %1").arg(files.join(", ")));
}

/// Asks once about a file that is there already, unless it starts with the line that this export starts with.
bool ExportWorkspace::mayReplace(const ExportSettings& settings) {
    const QString path = QDir(folder()).absoluteFilePath(toQt(settings.file));
    if (!confirmed_.contains(path)) {
        const auto present = readFile(path.toStdString());
        const auto wanted = renderExport(document().project(), settings);
        const auto opening = [&](const Bytes& bytes) {
            return isBinary(settings) ? asText(bytes) : asText(bytes).substr(0, asText(bytes).find('\n'));
        };
        if (present && wanted && opening(*present) != opening(*wanted) &&
            QMessageBox::question(this, tr("Export"), tr("%1 exists already. Replace it?").arg(path)) !=
                QMessageBox::Yes)
            return false;
    }
    confirmed_.insert(path);
    return true;
}

} // namespace lutin::gui
