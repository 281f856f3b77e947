#include "app/gui/build/emulator.hpp"

#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/build_game.hpp"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace lutin::gui {
namespace {

QString emulatorKey(Machine machine, const char* name) {
    return QString(machine == Machine::Cpc ? "emulator/cpc/" : "emulator/msx/") + name;
}

} // namespace

EmulatorSettings EmulatorSettings::load(Machine machine) {
    const QSettings settings;
    const QString command = settings.value(emulatorKey(machine, "command")).toString().trimmed();
    // A snapshot starts by itself, and a disc waits for RUN"GAME.
    return {command.isEmpty() && machine == Machine::Msx ? "openmsx -cart %f" : command,
            settings.value(emulatorKey(machine, "format"), toQt(gameFormats(machine).back())).toString()};
}

void EmulatorSettings::save(Machine machine) const {
    QSettings settings;
    settings.setValue(emulatorKey(machine, "command"), command);
    settings.setValue(emulatorKey(machine, "format"), format);
}

bool editEmulatorSettings(QWidget* parent, Machine machine, const QString& reason) {
    const EmulatorSettings settings = EmulatorSettings::load(machine);
    QDialog dialog(parent);
    dialog.setWindowTitle(machine == Machine::Cpc ? Emulator::tr("CPC Emulator") : Emulator::tr("MSX Emulator"));
    dialog.setMinimumWidth(520);
    auto* command = new QLineEdit(settings.command);
    command->setAccessibleName(Emulator::tr("Command"));
    command->setPlaceholderText(machine == Machine::Cpc ? "mame cpc6128 -snapshot %f" : "openmsx -cart %f");
    const auto browse = [&] {
        if (const QString path = QFileDialog::getOpenFileName(&dialog, dialog.windowTitle()); !path.isEmpty())
            command->setText('"' + path + "\" %f");
    };
    command->addAction(makeAction(command, Emulator::tr("Choose the Program…"), "open", {}, browse),
                       QLineEdit::TrailingPosition);
    auto* format = new QComboBox;
    for (const std::string& name : gameFormats(machine))
        format->addItem('.' + toQt(name), toQt(name));
    format->setCurrentIndex(std::max(format->findData(settings.format), 0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const auto allowOk = [=] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!command->text().trimmed().isEmpty());
    };
    QObject::connect(command, &QLineEdit::textChanged, &dialog, allowOk);
    allowOk();

    auto* rows = new QFormLayout(&dialog);
    if (!reason.isEmpty()) {
        QLabel* label = makeNote(reason);
        label->setForegroundRole(QPalette::WindowText);
        rows->addRow(label);
    }
    rows->addRow(Emulator::tr("Command"), command);
    rows->addRow(QString(), makeNote(Emulator::tr("%f stands for the game's file, which otherwise goes last. Put a "
                                                  "path that has spaces in double quotes.")));
    rows->addRow(Emulator::tr("Game format"), format);
    rows->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    EmulatorSettings{command->text(), format->currentData().toString()}.save(machine);
    return true;
}

Emulator::Emulator() {
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setStandardOutputFile(QProcess::nullDevice());
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(tr("“%1” could not be started. Install it, or give its whole path.").arg(process_.program()));
    });
    connect(&process_, &QProcess::finished, this, [this](int status) {
        constexpr int lastBytes = 400;
        if (status != 0)
            emit failed(tr("“%1” ended with an error.\n%2")
                            .arg(process_.program(),
                                 QString::fromLocal8Bit(process_.readAllStandardError().right(lastBytes)).trimmed()));
    });
}

Result<> Emulator::run(const EmulatorSettings& settings, ByteView game) {
    end();
    folder_.emplace();
    if (!folder_->isValid())
        return failure("no temporary folder could be made: {}", folder_->errorString().toStdString());
    const QString path = QDir::toNativeSeparators(folder_->filePath("game." + settings.format));
    QStringList words = QProcess::splitCommand(settings.command);
    if (words.isEmpty())
        return failure("the emulator's command names no program");
    if (!settings.command.contains("%f"))
        words << "%f";
    words.replaceInStrings("%f", path);
    return writeFile(path.toStdString(), game).map([&] { process_.start(words.front(), words.mid(1)); });
}

void Emulator::end() {
    constexpr int graceMilliseconds = 500;
    const QSignalBlocker blocker(process_);
    process_.terminate();
    if (!process_.waitForFinished(graceMilliseconds)) {
        process_.kill();
        process_.waitForFinished();
    }
}

} // namespace lutin::gui
