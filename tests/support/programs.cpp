#include "tests/support/programs.hpp"

#include <QProcess>
#include <QStandardPaths>

namespace lutin::test {
namespace {

QString findProgram(const std::string& program) {
    const QString name = QString::fromStdString(program);
    const QString onPath = QStandardPaths::findExecutable(name);
    // Debian puts MAME in a folder that root's PATH leaves out.
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/games"}) : onPath;
}

} // namespace

bool isInstalled(const std::string& program) {
    return !findProgram(program).isEmpty();
}

std::string runProgram(const Scratch& scratch, const std::string& program, const std::vector<std::string>& arguments) {
    if (!isInstalled(program))
        FAIL(program + " is not installed; ./dev test installs it");
    const QString folder = QString::fromStdString(scratch.path(""));
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", folder);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.remove(name);
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("SDL_AUDIODRIVER", "dummy");
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(findProgram(program), words);
    const bool finished = process.waitForFinished(120'000);
    std::string output = process.readAll().toStdString();
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        FAIL(program + " failed: " + output);
    return output;
}

} // namespace lutin::test
