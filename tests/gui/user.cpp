#include "tests/gui/user.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/shell/import_dialog.hpp"

#include <QtWidgets>

namespace lutin::test {

User::User() {
    QLocale::setDefault(QLocale::English);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.path()));
    application_ = std::make_unique<QApplication>(argumentCount_, nullptr);
    QApplication::setOrganizationName("Lutin");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    gui::applyTheme(gui::Theme::Dark);
    restart();
}

void User::restart() {
    window.reset();
    window = std::make_unique<gui::MainWindow>();
    window->showNormal();
    window->resize(1280, 720); // the offscreen platform's screen is smaller
    QApplication::processEvents();
    window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
}

void User::press(const QString& keys) {
    // With no window manager, nothing hands the focus back when a dialog closes.
    window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(window.get()));
    QTest::keySequence(window->windowHandle(), QKeySequence(keys));
}

void User::drag(const QString& canvas, Point from, Point to) {
    auto& found = find<gui::Canvas>(canvas);
    const auto place = [&](Point cell) { return found.mapTo(window.get(), found.centreOf(cell)); };
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, place(from));
    QTest::mouseMove(window->windowHandle(), place(to));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, place(to));
}

void User::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& file : paths)
        urls.append(QUrl::fromLocalFile(file));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &release);
    QApplication::processEvents();
}

void User::answer(const std::function<void(QWidget&)>& respond) {
    QTimer::singleShot(10, application_.get(), [this, respond] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->objectName() != "progress")
            respond(*dialog);
        else
            answer(respond);
    });
}

void User::answerWithFile(const QString& name) {
    answer([this, name](QWidget& dialog) {
        auto* line = dialog.findChild<QLineEdit*>("fileNameEdit");
        line->setText(path(name));
        QTest::keyClick(line, Qt::Key_Return);
    });
}

void User::answerWith(const QString& button, QString* text) {
    answer([=, this](QWidget& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box == nullptr) {
            answerWith(button, text);
            return;
        }
        if (text != nullptr)
            *text = box->text();
        for (QAbstractButton* candidate : box->buttons())
            if (candidate->text().remove('&') == button)
                QTest::mouseClick(candidate, Qt::LeftButton);
    });
}

void User::settle() {
    QApplication::processEvents();
    if (const auto* import = qobject_cast<gui::ImportDialog*>(QApplication::activeModalWidget()))
        REQUIRE(QTest::qWaitFor([&] { return !import->isBusy(); }, 60'000));
}

} // namespace lutin::test
