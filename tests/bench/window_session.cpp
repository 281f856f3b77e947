#include "tests/bench/window_session.hpp"

#include "app/gui/build/output_files.hpp"
#include "app/gui/document/progress.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/shell/import_dialog.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QTest>
#include <QtWidgets>

namespace lutin::bench {
namespace {

constexpr int patienceMilliseconds = 8000;

} // namespace

WindowSession::WindowSession() {
    const QString folder = QString::fromStdString(scratch_.path(""));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false"); // that platform warns of each dialog
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder));
    application_ = std::make_unique<QApplication>(argumentCount_, nullptr);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    gui::applyTheme(gui::Theme::Dark);
    window_ = std::make_unique<gui::MainWindow>();
    window_->showNormal();
    window_->resize(1280, 720);
    REQUIRE(QTest::qWaitForWindowActive(window_.get()));
    answering_ = std::make_unique<QTimer>();
    QObject::connect(answering_.get(), &QTimer::timeout, [this] {
        // An answer may open a further dialog, and a timer does not fire within its own slot.
        QTimer::singleShot(0, window_.get(), [this] { answerDialog(); });
    });
    answering_->start(50);
}

void WindowSession::store(const Project& project) {
    const std::string path = scratch_.path("game.lutin");
    test::required(saveProject(path, project));
    QSettings().setValue(gui::settingsKeyOf(gui::Document(project, QString::fromStdString(path), {}), "built"),
                         QString::fromStdString(scratch_.path(project.machine == Machine::Cpc ? "a.dsk" : "a.rom")));
}

void WindowSession::open() {
    files().open(QString::fromStdString(scratch_.path("game.lutin")));
    REQUIRE(files().document() != nullptr);
    QApplication::processEvents();
}

void WindowSession::press(const QString& keys) {
    if (!window_->isActiveWindow()) {
        window_->activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(window_.get()));
    }
    QTest::keySequence(window_->windowHandle(), QKeySequence(keys));
    QApplication::processEvents();
}

void WindowSession::choose(const QString& menuEntry) {
    const auto actions = window_->findChildren<QAction*>();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(menuEntry); });
    REQUIRE(found != actions.end());
    (*found)->trigger();
}

double WindowSession::longestStall(const std::function<void()>& action, int linger) {
    qint64 longest = 0;
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    sinceBeat.start();
    sinceAction_.start();
    action();
    beat();
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(linger);
    while (application_->findChild<QThread*>({}, Qt::FindDirectChildrenOnly) != nullptr &&
           !sinceAction_.hasExpired(patienceMilliseconds))
        wait(20);
    return static_cast<double>(longest) / 1e6;
}

void WindowSession::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const auto* import = qobject_cast<gui::ImportDialog*>(dialog);
    if (dialog == nullptr)
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        for (const auto choice : {QMessageBox::Yes, QMessageBox::Discard, QMessageBox::Ok})
            if (QAbstractButton* button = box->button(choice))
                button->click();
    } else if (dialog->objectName() == "progress" || (import != nullptr && import->isBusy())) {
        if (sinceAction_.isValid() && sinceAction_.hasExpired(patienceMilliseconds))
            dialog->reject();
    } else if (!gui::isWaitingForJob()) {
        dialog->accept();
        if (dialog->isVisible())
            dialog->reject();
    }
}

} // namespace lutin::bench
