#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

#include <QProcess>
#include <QTemporaryDir>

namespace lutin::gui {

/// How the user runs one machine's games.
struct EmulatorSettings {
    QString command; ///< a program and its arguments, in which %f stands for the game
    QString format;

    static EmulatorSettings load(Machine machine);
    void save(Machine machine) const;
};

/// Shows the settings in a dialog, under `reason` if there is one. True if they were accepted, and are saved.
bool editEmulatorSettings(QWidget* parent, Machine machine, const QString& reason = {});

/// Runs one emulator at a time, never through a shell, on a game in a temporary folder.
class Emulator : public QObject {
    Q_OBJECT

public:
    Emulator();
    ~Emulator() override { end(); }

    Result<> run(const EmulatorSettings& settings, ByteView game);

signals:
    /// The program could not be started, or ended with an error.
    void failed(const QString& cause);

private:
    void end();

    std::optional<QTemporaryDir> folder_;
    QProcess process_;
};

} // namespace lutin::gui
