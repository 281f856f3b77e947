// Whole programs on an X server of their own, watched from outside.

#ifdef __linux__
#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/hardware/tms9918.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/programs.hpp"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QSettings>
#include <QThread>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Xvfb, with its screen in a file, and a home for the programs that it shows.
class Desktop {
public:
    Desktop() {
        for (int display = 130; display < 200 && server_.state() != QProcess::Running; ++display) {
            display_ = QString(":%1").arg(display);
            server_.start("Xvfb", {display_, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                                   "1280x720x24", "-fbdir", path("")});
            if (!server_.waitForReadyRead())
                server_.waitForFinished();
        }
        file_.setFileName(path("Xvfb_screen0"));
        REQUIRE(file_.open(QIODevice::ReadOnly));
        // The pixels end the XWD file.
        pixels_ = reinterpret_cast<const std::uint32_t*>(file_.map(0, file_.size()) + file_.size()) - width * height;
    }

    ~Desktop() {
        server_.terminate();
        server_.waitForFinished();
    }

    QString path(const std::string& name) const { return QString::fromStdString(home.path(name)); }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const {
        QProcessEnvironment environment;
        for (const char* name : {"HOME", "TMPDIR", "XDG_RUNTIME_DIR"})
            environment.insert(name, path(""));
        environment.insert("XDG_CONFIG_HOME", path("config"));
        environment.insert("DISPLAY", display_);
        environment.insert("LANG", "C.UTF-8");
        environment.insert("SDL_AUDIODRIVER", "dummy");
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        REQUIRE(process.waitForStarted());
    }

    void run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        start(process, program, arguments);
        REQUIRE((process.waitForFinished() && process.exitCode() == 0));
    }

    /// Until the line across the screen's middle has the colour, or has lost it.
    void waitFor(Rgb colour, bool shown) const {
        const std::span line(pixels_ + width * height / 2, width);
        const auto hasColour = [&](std::uint32_t pixel) { return (pixel & 0xFFFFFF) == colour; };
        QElapsedTimer waited;
        for (waited.start(); std::ranges::any_of(line, hasColour) != shown; QThread::usleep(300))
            if (waited.hasExpired(20'000))
                FAIL("the screen did not change");
    }

    Scratch home;

private:
    static constexpr int width = 1280;
    static constexpr int height = 720;

    QProcess server_;
    QString display_;
    QFile file_;
    const std::uint32_t* pixels_ = nullptr;
};

QByteArray procFile(const QString& path) {
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double peakMebibytes(const QProcess& process) {
    const QString status = procFile(QString("%1/status").arg(process.processId()));
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

struct Activity {
    double seconds = 0;
    double wakeUps = 0;
};

/// Of all the process's threads, over the next two seconds, for each second.
Activity activityOf(const QProcess& process) {
    const auto soFar = [tasks = QString("%1/task/").arg(process.processId())] {
        Activity sum;
        for (const QString& task : QDir("/proc/" + tasks).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            // The nanoseconds on a core, those spent waiting for one, and the times that it was given one.
            const QByteArrayList figures = procFile(tasks + task + "/schedstat").split(' ');
            REQUIRE(figures.size() == 3);
            sum = {sum.seconds + figures[0].toDouble() / 1e9, sum.wakeUps + figures[2].toDouble()};
        }
        return sum;
    };
    const Activity before = soFar();
    QThread::sleep(2);
    const Activity after = soFar();
    return {(after.seconds - before.seconds) / 2, (after.wakeUps - before.wakeUps) / 2};
}

void endProgram(QProcess& process) {
    process.kill();
    process.waitForFinished();
}

/// Tiled's window asks its web site for news and updates, unless its settings say not to.
void keepTiledOffline(const Desktop& desktop) {
    QSettings settings(desktop.path("config/mapeditor.org/tiled.conf"), QSettings::IniFormat);
    settings.setValue("Install/CheckForUpdates", false);
    settings.setValue("Install/DisplayNews", false);
    settings.sync();
    // A run without the window proves that this is the file that it reads.
    desktop.run("tiled", {"--export-map", "csv", desktop.path("game.tmx"), desktop.path("game.csv")});
    settings.sync();
    REQUIRE(settings.contains("Install/RunCount"));
}

} // namespace

TEST_CASE("Window: start, beside Tiled") {
    const Desktop desktop;
    // A band of one colour down the map shows when it has been painted.
    constexpr std::uint8_t magenta = 13;
    constexpr std::uint8_t code = 255;
    Project project = required(exampleProject("dungeon"));
    Character plain{code};
    plain.glyph.colours.fill(magenta * 0x11);
    std::erase_if(project.msx.characters, [](const Character& character) { return character.code == code; });
    project.msx.characters.push_back(plain);
    project.msx.tiles.push_back({"band", {code, code, code, code}});
    Grid& map = project.msx.levels[0].map;
    map = map.cut({}, 45, 45);
    for (int y = 0; y < map.height(); ++y)
        std::ranges::fill(map.writableRow(y).subspan(21, 3), lowByte(sizeOf(project.msx.tiles) - 1));
    required(saveProject(desktop.home.path("game.lutin"), project));
    for (const ExportedFile& file : required(renderExportFiles(project, {.file = "game.tmx"})))
        desktop.home.write(file.path, asText(file.content));
    keepTiledOffline(desktop);

    const Rgb colour = tms9918::defaultPalette()[magenta];
    std::map<QString, std::vector<double>> times;
    std::map<QString, double> memory;
    for (int run = 0; run < 15; ++run) {
        for (const QString program : {"lutin", "tiled"}) {
            QProcess process;
            times[program].push_back(bench::timeRuns(1, [&] {
                desktop.start(process, program, {desktop.path(program == "lutin" ? "game.lutin" : "game.tmx")});
                desktop.waitFor(colour, true);
            })[0]);
            QThread::msleep(run == 1 ? 1000 : 0);
            memory[program] = std::max(memory[program], peakMebibytes(process));
            endProgram(process);
            desktop.waitFor(colour, false);
        }
    }
    bench::reportAgainst("start to a painted 45x45 map", bench::percentile(times["lutin"], 0.5), "Tiled",
                         bench::percentile(times["tiled"], 0.5), "ms", 2);
    bench::reportAgainst("its peak resident memory", memory["lutin"], "Tiled", memory["tiled"], "MiB", 2);
}

TEST_CASE("Window: idle, and playing") {
    const Desktop desktop;
    for (const std::string& name : exampleNames()) {
        const Project project = required(exampleProject(name));
        required(saveProject(desktop.home.path(name + ".lutin"), project));
        QProcess editor;
        desktop.start(editor, "lutin", {desktop.path(name + ".lutin")});
        desktop.run("xdotool", {"search", "--sync", "--onlyvisible", "--name", name.c_str(), "windowfocus", "--sync"});
        const auto after = [&](const QString& keys) {
            desktop.run("xdotool", {"key", keys});
            QThread::msleep(1500);
            return activityOf(editor);
        };
        const auto reportIdle = [&](const std::string& state, const QString& keys) {
            bench::reportAtMost(fmt::format("{}: wake-ups {}", name, state), after(keys).wakeUps, "/s", 0);
        };
        std::vector<std::string> workspaces{"Sprites", "Level", "Play", "Export"};
        if (project.machine == Machine::Msx)
            workspaces.insert(workspaces.begin() + 1, "Tiles");
        reportIdle("in Screens", "ctrl+9");
        for (int index = 0; index < sizeOf(workspaces); ++index)
            reportIdle("in " + workspaces[index], QString("ctrl+%1").arg(index + 1));
        const Activity playing = after("F5");
        REQUIRE(playing.wakeUps > 10);
        bench::reportAtMost(name + ": a running play-test, of one core", playing.seconds * 100, "%", 10);
        reportIdle("with the game paused", "F6");
        reportIdle("with the game stopped", "shift+F5");
        endProgram(editor);
    }
}
#endif
