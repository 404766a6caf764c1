#include "tests/shared/play/AudioServer.h"

#include "tests/support/Paths.h"

#include <QFileInfo>
#include <QThread>

namespace weaver::test {

AudioServer::~AudioServer()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool AudioServer::start()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(name, m_folder.path());
    environment.remove("DBUS_SESSION_BUS_ADDRESS");
    m_process.setProcessEnvironment(environment);
    // `./run` unpacks this one where the system has none.
    const QFileInfo unpacked{programPath("../pulseaudio/start")};
    m_process.start(unpacked.exists() ? unpacked.filePath() : "pulseaudio",
                    {"-n", "--daemonize=no", "--exit-idle-time=60", "--use-pid-file=no", "--disable-shm",
                     "-L", "module-null-sink sink_name=ear format=s16le rate=48000 channels=2 norewinds=1",
                     "-L", "module-native-protocol-unix auth-anonymous=1 socket=" + socket()});
    for (int waits = 0; waits < 400 && !QFileInfo::exists(socket()); ++waits)
        QThread::msleep(50);
    return QFileInfo::exists(socket());
}

} // namespace weaver::test
