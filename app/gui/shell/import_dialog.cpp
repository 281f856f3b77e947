#include "app/gui/shell/import_dialog.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace lutin::gui {
namespace {

/// The user has just chosen the files, so their names are enough, and a single one needs none.
QString withoutFolders(const std::string& text, const std::vector<std::string>& paths) {
    QString shorter = toQt(text);
    for (const std::string& path : paths)
        if (paths.size() == 1 && shorter.startsWith(toQt(path)))
            shorter = shorter.mid(toQt(path).size()).trimmed().mid(1).trimmed();
        else
            shorter.replace(toQt(path), toQt(fileNameOf(path)));
    return paths.size() > 1 ? shorter : shorter.left(1).toUpper() + shorter.mid(1);
}

} // namespace

ImportDialog::ImportDialog(Project project, bool startsProject, std::vector<std::string> paths, ImportInputs inputs,
                           QWidget* parent)
    : QDialog(parent), startsProject_(startsProject), paths_(std::move(paths)),
      form_(new ImportForm(inputs, project, startsProject)), notes_(makeNote()), obstacle_(new QLabel),
      merge_(new QPushButton(tr("Merge the Most Alike"))) {
    trial_ = std::make_shared<Trial>(Trial{std::move(project), std::make_shared<ImportInputs>(std::move(inputs))});
    setWindowTitle(paths_.size() == 1 ? tr("Import %1").arg(toQt(fileNameOf(paths_[0])))
                                      : tr("Import %1 Files").arg(paths_.size()));
    notes_->setAccessibleName(tr("Import notes"));
    notes_->setAlignment(Qt::AlignTop);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(form_);
    column->addWidget(makeRule(Qt::Horizontal));
    column->addWidget(new QLabel(tr("As previewed:")));
    column->addWidget(notes_, 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(side);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(20 * fontMetrics().height());

    obstacle_->setAccessibleName(tr("Import obstacle"));
    obstacle_->setTextFormat(Qt::PlainText);
    obstacle_->setWordWrap(true);
    obstacle_->setStyleSheet(QString("color: %1").arg(errorColour.name()));
    merge_->setAccessibleName(merge_->text());
    merge_->setAutoDefault(false);
    connect(merge_, &QPushButton::clicked, form_, &ImportForm::mergeTiles);
    merge_->hide();
    progress_->setAccessibleName(tr("Trying the import"));
    progress_->setRange(0, 0);
    progress_->setFixedWidth(160);
    progress_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setAccessibleName(tr("Accept the import"));
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* body = new QHBoxLayout;
    body->addWidget(scroller);
    body->addWidget(makePreview(), 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(obstacle_, 1);
    foot->addWidget(progress_);
    foot->addWidget(merge_);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(body, 1);
    layout->addLayout(foot);
    resize(QSize(1080, 620).boundedTo(screen()->availableSize() - QSize(40, 60)));

    // One change to the form may bring others.
    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &ImportDialog::tryImport);
    connect(form_, &ImportForm::changed, &pending_, qOverload<>(&QTimer::start));
    slow_.setSingleShot(true);
    slow_.setInterval(150);
    connect(&slow_, &QTimer::timeout, this, [this] { progress_->setVisible(isBusy()); });
    connect(&drawing_, &Background::ended, this, [this] { progress_->setVisible(progress_->isVisible() && isBusy()); });
    // The form has its rows only after a first try.
    tryImport();
    if (!waitForJob(trying_, *parent, tr("Trying the import…")))
        QTimer::singleShot(0, this, &QDialog::reject);
}

QWidget* ImportDialog::makePreview() {
    page_->setAccessibleName(tr("Shown"));
    page_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    flaws_->setAccessibleName(tr("Flaws"));
    flaws_->setFixedHeight(7 * fontMetrics().height());
    flaws_->setUniformItemSizes(true);
    flaws_->setIconSize(QSize(1, 1) * fontMetrics().height());
    auto* place = new QLabel;
    connect(page_, &QComboBox::activated, this, &ImportDialog::showPage);
    connect(original_, &QCheckBox::toggled, this, &ImportDialog::drawShownPage);
    connect(flaws_, &QListWidget::currentRowChanged, canvas_, &ImportCanvas::pointAt);
    connect(canvas_, &ImportCanvas::flawClicked, flaws_, qOverload<int>(&QListWidget::setCurrentRow));
    connect(canvas_, &Canvas::described, place, &QLabel::setText);

    auto* bar = new QHBoxLayout;
    bar->addWidget(page_);
    bar->addWidget(original_);
    bar->addStretch();
    bar->addWidget(place);
    bar->addWidget(makeButton(makeAction(this, tr("Zoom Out"), "zoom-out", {}, [this] { canvas_->zoomBy(-1); })));
    bar->addWidget(makeButton(makeAction(this, tr("Zoom In"), "zoom-in", {}, [this] { canvas_->zoomBy(1); })));
    bar->addWidget(makeButton(makeAction(this, tr("Fit"), "fit", {}, [this] { canvas_->zoomToFit(); })));
    auto* preview = new QWidget;
    auto* column = new QVBoxLayout(preview);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(canvas_, 1);
    column->addWidget(flaws_);
    return preview;
}

void ImportDialog::accept() {
    if (pending_.isActive())
        tryImport();
    if (!waitForJob(trying_, *this, tr("Importing…")))
        tryImport();
    else if (accept_->isEnabled())
        QDialog::accept();
}

void ImportDialog::tryImport() {
    pending_.stop();
    slow_.start();
    auto trial = std::make_shared<Trial>(
        Trial{startsProject_ ? form_->chosenProject() : trial_->project, trial_->inputs, form_->options()});
    const auto work = [trial, paths = paths_, isOtherProject = trial->project != trial_->project] {
        const Project& project = trial->project;
        if (isOtherProject)
            if (auto inputs = readImportInputs(paths, {project.cpc.mode, project.cpc.inks}))
                trial->inputs = std::make_shared<ImportInputs>(std::move(*inputs));
        const ImportInputs& inputs = *trial->inputs;
        trial->imported = {project};
        trial->done = trial->options.and_then(
            [&](const ImportOptions& chosen) { return applyImport(trial->imported, inputs, chosen); });
        trial->pages = importPages(project, trial->imported,
                                   trial->done && !inputs.sources.empty() && trial->options->as == ImportAs::Usual);
        trial->uncut.original = inputs.art.empty() ? QImage() : inputs.art[0].image;
        return trial;
    };
    trying_.start(work, [this](std::shared_ptr<const Trial> tried) {
        trial_ = std::move(tried);
        showTrial();
    });
}

void ImportDialog::showTrial() {
    const auto& [project, inputs, options, imported, done, uncut, pages] = *trial_;
    if (options)
        form_->reflect(*inputs, imported, *options);
    const bool changes = imported.project != project;
    accept_->setEnabled(done && changes);
    Error fault = done ? Error() : done.error();
    fault.file = fileNameOf(fault.file);
    obstacle_->setText(toQt(fault.text()));
    QStringList notes;
    for (const std::string& note : imported.notes)
        notes.append(withoutFolders(note, paths_) + '.');
    if (done && !changes)
        notes = QStringList{tr("This would change nothing in the project.")} + notes;
    notes_->setText(notes.join("\n\n"));

    // What needs a look comes up first.
    const auto flawed = std::ranges::find_if(
        pages, [](const ImportPage& page) { return page.picture != nullptr && !page.picture->flaws.empty(); });
    const bool hasExcess = std::ranges::any_of(imported.pictures, [](const ImportedPicture& picture) {
        return !picture.flaws.empty() && picture.flaws.front().kind == Flaw::ExcessTile;
    });
    merge_->setVisible(!done && hasExcess);
    const int shown = page_->count() == sizeOf(pages)
                          ? page_->currentIndex()
                          : static_cast<int>(flawed == pages.end() ? 0 : flawed - pages.begin());
    page_->clear();
    for (const ImportPage& page : pages)
        page_->addItem(page.title);
    page_->setCurrentIndex(shown);
    page_->setVisible(pages.size() > 1);
    showPage();
}

/// A picture that cannot be cut yet is shown as it is, to help with the cell's size.
ImportPage ImportDialog::shownPage() const {
    return trial_->pages.empty() ? ImportPage{.picture = &trial_->uncut} : trial_->pages[page_->currentIndex()];
}

void ImportDialog::showPage() {
    const ImportedPicture nothing;
    const ImportedPicture* shown = trial_->pages.empty() ? nullptr : shownPage().picture;
    const ImportedPicture& picture = shown != nullptr ? *shown : nothing;
    flaws_->clear();
    for (const Flaw& flaw : picture.flaws)
        flaws_->addItem(new QListWidgetItem(
            flaw.kind == Flaw::StrayColour ? icon("warning", warningColour) : icon("error", errorColour),
            tr("x %1, y %2: %3").arg(flaw.corner.x).arg(flaw.corner.y).arg(toQt(flaw.text))));
    if (picture.unlistedFlaws > 0)
        flaws_->addItem(tr("and %1 more").arg(picture.unlistedFlaws));
    flaws_->setVisible(!picture.flaws.empty());
    original_->setVisible(!picture.original.isNull());
    canvas_->setHint(accept_->isEnabled() ? tr("These tables have no picture.") : QString());
    drawShownPage();
}

void ImportDialog::drawShownPage() {
    const ImportPage page = shownPage();
    const bool original = original_->isChecked() || trial_->pages.empty();
    drawing_.start([keptAlive = trial_, page, original] { return drawPage(page, original); },
                   [this, page](const DrawnPage& drawn) {
                       canvas_->showPage(page, drawn);
                       canvas_->pointAt(flaws_->currentRow());
                   });
}

} // namespace lutin::gui
