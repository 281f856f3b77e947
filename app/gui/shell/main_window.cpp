#include "app/gui/shell/main_window.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/look/language.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/shell/command_list.hpp"
#include "app/gui/shell/editor.hpp"
#include "app/gui/shell/welcome_page.hpp"
#include "app/gui/widgets/parts.hpp"
#include "app/gui/widgets/tab_order.hpp"
#include "exporters/examples.hpp"
#include "model/project/starter.hpp"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace lutin::gui {
namespace {

QStringList droppedPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

/// Its menus and dialogs get the sheet too, in the theme's present colours. With a sheet on the application, Qt would
/// style a whole tree of widgets again each time that it gets a parent.
void styleWindow(QWidget& window) {
    if (QFile sheet(":/icons/style.qss"); sheet.open(QIODevice::ReadOnly))
        window.setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

} // namespace

MainWindow::MainWindow(const QString& path)
    : notice_(new Notice(*this)), status_(makeNote()), summary_(makeNote()), fileMenu_(new QMenu(tr("&File"), this)),
      welcomeViewMenu_(new QMenu(tr("&View"), this)), helpMenu_(new QMenu(tr("&Help"), this)),
      theme_(makeThemeAction()),
      language_(makeLanguageMenu(this, [this](const QString& text) { notice_->inform(text); })) {
    setWindowIcon(icon("lutin"));
    styleWindow(*this);
    setAcceptDrops(true);
    restoreLayout();
    makeFileMenu();
    makeHelpMenu();
    welcomeViewMenu_->addActions({theme_, language_->menuAction()});
    for (QLabel* label : {status_, summary_}) {
        label->setWordWrap(false);
        label->setContentsMargins(8, 0, 8, 0);
    }
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(&files_, &ProjectFiles::documentChanged, this, &MainWindow::showDocument);
    connect(&files_, &ProjectFiles::announced, notice_, &Notice::inform);
    connect(&guard_, &WorkGuard::announced, notice_, &Notice::inform);
    if (!path.isEmpty())
        files_.open(path);
    if (files_.document() == nullptr)
        showDocument();
    // Last, since it needs the fonts.
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(status_, 1);
    statusBar()->addPermanentWidget(summary_);
    QTimer::singleShot(0, &guard_, &WorkGuard::offerRecovery);
}

/// The editor goes before the document that it shows.
MainWindow::~MainWindow() {
    delete centralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(files_.mayLeave());
}

void MainWindow::restoreLayout() {
    constexpr QSize usual(1280, 720);
    constexpr QSize roomForFrame(16, 48);
    if (restoreGeometry(QSettings().value("geometry").toByteArray()))
        return;
    resize(usual.boundedTo(screen()->availableSize()));
    if ((usual + roomForFrame).boundedTo(screen()->availableSize()) != usual + roomForFrame)
        setWindowState(Qt::WindowMaximized);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusInLayoutOrder(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!isWaitingForJob() && !droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, paths = droppedPaths(*event->mimeData())] { files_.take(paths); });
}

void MainWindow::makeFileMenu() {
    const auto cpc = [this](int mode) { return [this, mode] { files_.start(starterCpcProject(mode)); }; };
    startActions_ = {
        makeAction(this, tr("New CPC Project, 16 Colours"), "cpc", {QKeySequence::New}, cpc(0)),
        makeAction(this, tr("New CPC Project, 4 Colours"), "cpc", {}, cpc(1)),
        makeAction(this, tr("New CPC Project, 2 Colours"), "cpc", {}, cpc(2)),
        makeAction(this, tr("New MSX Project"), "msx", {Qt::CTRL | Qt::ALT | Qt::Key_N},
                   [this] { files_.start(starterMsxProject()); }),
        makeAction(this, tr("&Open…"), "open", {QKeySequence::Open}, [this] { files_.chooseAndOpen(); }),
        makeAction(this, tr("&Import…"), "import", {Qt::CTRL | Qt::Key_I}, [this] { files_.chooseAndImport(); })};
    documentActions_ = {
        makeAction(this, tr("&Save"), "save", {QKeySequence::Save}, [this] { files_.save(); }),
        makeAction(this, tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { files_.saveAs(); }),
        makeAction(this, tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}, [this] { files_.close(); })};

    fileMenu_->addActions(startActions_.first(4));
    fileMenu_->addSeparator();
    fileMenu_->addAction(startActions_[4]);
    QMenu* recent = fileMenu_->addMenu(tr("Open &Recent"));
    connect(fileMenu_, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : ProjectFiles::recent())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { files_.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = fileMenu_->addMenu(tr("Open &Example"));
    for (const std::string& name : exampleNames())
        examples->addAction(toQt(name), this, [this, name] { files_.openExample(name); });
    fileMenu_->addAction(startActions_[5]);
    fileMenu_->addSeparator();
    fileMenu_->addActions(documentActions_);
    fileMenu_->addSeparator();
    fileMenu_->addAction(makeAction(this, tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
}

void MainWindow::makeHelpMenu() {
    helpMenu_->addAction(makeAction(this, tr("Find a &Command…"), "search", {Qt::CTRL | Qt::Key_K},
                                    [this] { CommandList::run(*menuBar()); }));
    helpMenu_->addAction(tr("&About Lutin"), this, [this] {
        QMessageBox::about(this, tr("About Lutin"),
                           tr("<h3>Lutin %1</h3><p>An editor for Amstrad CPC and MSX1 games.</p>"
                              "<p>Its source is under the MIT licence. The games that you make are your own.</p>")
                               .arg(LUTIN_VERSION));
    });
}

QAction* MainWindow::makeThemeAction() {
    QAction* action = makeAction(this, tr("Light Theme"), {}, {}, [this] {
        saveTheme(theme_->isChecked() ? Theme::Light : Theme::Dark);
        applyTheme(savedTheme());
        styleWindow(*this);
    });
    action->setCheckable(true);
    action->setChecked(savedTheme() == Theme::Light);
    return action;
}

void MainWindow::showDocument() {
    // The editor must go now, before its document does. The welcome page goes later, since its button may have led
    // here.
    delete qobject_cast<Editor*>(centralWidget());
    status_->clear();
    summary_->clear();
    notice_->hide();
    QList<QMenu*> menus{welcomeViewMenu_};
    Document* document = files_.document();
    if (document != nullptr) {
        auto* editor = new Editor(*document);
        editor->viewMenu()->addActions({theme_, language_->menuAction()});
        menus = editor->menus();
        connect(editor, &Editor::described, status_, &QLabel::setText);
        connect(editor, &Editor::summarised, summary_, &QLabel::setText);
        connect(editor, &Editor::announced, notice_, &Notice::inform);
        connect(document, &Document::refused, notice_, &Notice::refuse);
        connect(document, &Document::saved, editor, [this] { showTitle(); });
        connect(&document->history(), &QUndoStack::cleanChanged, editor, [this] { showTitle(); });
        setCentralWidget(editor);
    } else {
        setCentralWidget(new WelcomePage(files_, startActions_));
        centralWidget()->setFocus();
    }
    menuBar()->clear();
    for (QMenu* menu : QList{fileMenu_} + menus + QList{helpMenu_})
        menuBar()->addMenu(menu);
    for (QAction* action : documentActions_)
        action->setEnabled(document != nullptr);
    showTitle();
}

void MainWindow::showTitle() {
    const Document* document = files_.document();
    setWindowTitle(document != nullptr ? tr("%1[*] – Lutin").arg(document->name()) : "Lutin");
    setWindowModified(document != nullptr && document->isModified());
}

} // namespace lutin::gui
