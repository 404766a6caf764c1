#include "shared/play/WakeLock.h"

#include <QDBusConnection>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace weaver;

/// Stands for the desktop's screen saver.
class ScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QList<uint> inhibitions;
    uint asked = 0;

    // NOLINTBEGIN(readability-identifier-naming): the interface's names
public slots:
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        return inhibitions.emplace_back(++asked);
    }
    void UnInhibit(uint cookie) { inhibitions.removeOne(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

class WakeLockTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenSaverIsInhibitedForJustAsLongAsItIsHeld()
    {
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        const auto stop = qScopeGuard([&] {
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());

        ScreenSaver saver;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(
            desktop.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots) &&
            desktop.registerService("org.freedesktop.ScreenSaver"));

        WakeLock lock{nullptr};
        lock.hold(true);
        lock.hold(true);
        QTRY_COMPARE(saver.inhibitions, QList<uint>{1});
        lock.hold(false);
        QTRY_VERIFY(saver.inhibitions.empty());

        // It is let go before the answer has come.
        lock.hold(true);
        lock.hold(false);
        QTRY_VERIFY(saver.asked == 2 && saver.inhibitions.empty());
    }
};

QTEST_MAIN(WakeLockTest)
#include "WakeLockTest.moc"
