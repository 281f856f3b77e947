#include "app/gui/look/language.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/shell/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>

#include <thread>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Lutin");
    QApplication::setApplicationName("Lutin");
    QApplication::setDesktopFileName("lutin");
    QApplication::setApplicationVersion(LUTIN_VERSION);
    lutin::gui::speak(lutin::gui::preferredLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "An editor for Amstrad CPC and MSX1 games"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", QApplication::translate("main", "The .lutin file to open"), "[PROJECT]");
    parser.process(application);

    // The system's fonts are listed while the window is made and its project is read.
    const std::jthread fonts([] { QFontDatabase::families(); });
    lutin::gui::applyTheme(lutin::gui::savedTheme());
    lutin::gui::MainWindow window(parser.positionalArguments().value(0));
    window.show();
    return QApplication::exec();
}
