#pragma once

#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace weaver::test {

struct WeaverRun {
    /// -1 if it crashed or did not end.
    int status = -1;
    std::string out;
    std::string err;

    /// Empty unless the whole output is one JSON object.
    QJsonObject json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object(); }
};

/// Runs the built `weaver` in a folder that holds a copy of the main samples. It has no display, and the C
/// locale.
class WeaverFolder : public Scratch {
public:
    WeaverFolder()
    {
        const std::filesystem::path samples = sourcePath("tests/samples/v1");
        std::filesystem::copy(samples, path());
        for (const char* replays : {"every-piece.replays", "relay.replays"})
            std::filesystem::copy(samples / replays, path(replays));
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments,
               const QStringList& environment = {}) const
    {
        process.setWorkingDirectory(QString::fromStdString(path().string()));
        process.setEnvironment(QStringList{"LANG=C"} + environment);
        process.start(program, arguments);
    }

    static WeaverRun finish(QProcess& process)
    {
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    static QString program() { return QString::fromStdString(programPath("weaver").string()); }

    WeaverRun run(const QString& words, const QStringList& environment = {}) const
    {
        QProcess process;
        start(process, program(), QProcess::splitCommand(words), environment);
        return finish(process);
    }
};

} // namespace weaver::test
