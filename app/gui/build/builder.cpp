#include "app/gui/build/builder.hpp"

#include "app/gui/build/output_files.hpp"
#include "app/gui/document/progress.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QDir>
#include <QSettings>

namespace lutin::gui {

Builder::Builder(const Document& document, QWidget& parent)
    : QObject(&parent), document_(document), parent_(parent), menu_(new QMenu(tr("B&uild"), &parent)),
      build_(makeAction(this, tr("Build"), "build", {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [this] { build(false); })) {
    const Machine machine = document.project().machine;
    menu_->addActions(
        {build_, makeAction(this, tr("Build As…"), {}, {Qt::CTRL | Qt::ALT | Qt::Key_B}, [this] { build(true); }),
         makeSeparator(this),
         makeAction(this, tr("Run in Emulator"), document.isCpc() ? "cpc" : "msx", {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                    [this] { runInEmulator(); }),
         makeAction(this, tr("Emulator…"), {}, {}, [=, this] { editEmulatorSettings(&parent_, machine); })});
    const auto offerSettings = [=, this](const QString& cause) {
        if (editEmulatorSettings(&parent_, machine, cause))
            runInEmulator();
    };
    connect(&emulator_, &Emulator::failed, this, offerSettings, Qt::QueuedConnection);
}

QString Builder::lastPath() const {
    return document_.path().isEmpty() ? chosen_ : QSettings().value(settingsKeyOf(document_, "built")).toString();
}

std::optional<BuiltGame> Builder::make(const std::string& format) {
    auto game = runWithProgress(parent_, tr("Building the game…"),
                                [project = document_.project(), format] { return buildGame(project, format); });
    if (game && !*game)
        refuse(game->error());
    return game && *game ? std::optional(std::move(**game)) : std::nullopt;
}

void Builder::build(bool asking) {
    finishTyping();
    const auto formats = gameFormats(document_.project().machine);
    const auto formatOf = [](const QString& path) { return extensionOf(path.toStdString()); };
    QString path = lastPath();
    const bool known = std::ranges::count(formats, formatOf(path)) != 0 && QFileInfo(path).dir().exists();
    if (asking || !known) {
        // Nobody should choose a file only to learn that there will be none.
        if (!make(formats.front()))
            return;
        if (!asking && !path.isEmpty() && !QFileInfo(path).dir().exists())
            showError(&parent_, tr("The folder of the last build has gone. Choose another place for the game."),
                      {.cause = QDir::toNativeSeparators(path).toStdString()});
        const QString usual = QDir(folderOf(document_)).filePath(document_.name() + '.' + toQt(formats.front()));
        path = chooseOutput(&parent_, tr("Build"), known ? path : usual,
                            document_.isCpc() ? QStringList{tr("CPC disc (*.dsk)"), tr("CPC snapshot (*.sna)")}
                                              : QStringList{tr("MSX cartridge (*.rom)")});
        if (path.isEmpty())
            return;
    }
    const auto game = make(formatOf(path));
    if (!game)
        return;
    const auto write = [&] { return writeOutput(document_, path, game->file); };
    if (const auto written = *runWithProgress(parent_, tr("Building the game…"), write, Cancelling::Refused);
        !written) {
        refuse(written.error());
        return;
    }
    chosen_ = path;
    if (!document_.path().isEmpty())
        QSettings().setValue(settingsKeyOf(document_, "built"), path);
    QString news = tr("Built %1. The machine has room for %L2 more bytes")
                       .arg(QDir::toNativeSeparators(path))
                       .arg(game->spareBytes);
    if (formatOf(path) == "dsk")
        news += '\n' + tr("Start it with RUN\"GAME");
    emit announced(news);
}

void Builder::runInEmulator() {
    finishTyping();
    const Machine machine = document_.project().machine;
    while (EmulatorSettings::load(machine).command.isEmpty())
        if (!editEmulatorSettings(&parent_, machine, tr("Which emulator should run the game?")))
            return;
    const EmulatorSettings settings = EmulatorSettings::load(machine);
    const auto game = make(settings.format.toStdString());
    if (const auto started = game ? emulator_.run(settings, game->file) : Result<>(); !started)
        refuse(started.error());
}

void Builder::refuse(const Error& error) {
    showError(&parent_, tr("The game was not built."), error);
}

} // namespace lutin::gui
