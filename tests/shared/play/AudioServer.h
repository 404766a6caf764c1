#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace weaver::test {

/// A PulseAudio server of our own, on a socket in a temporary folder. Its only device is a null sink, `ear`.
class AudioServer {
public:
    ~AudioServer();

    [[nodiscard]] bool start();
    /// For PULSE_SERVER. Until it has started, nothing answers there.
    QString address() const { return "unix:" + socket(); }

private:
    QString socket() const { return m_folder.filePath("socket"); }

    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace weaver::test
