#include "shared/play/WakeLock.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>
#include <QLibrary>

#include <utility>

namespace weaver {
namespace {

/// Well under a minute, which is the shortest wait that desktops offer.
constexpr std::chrono::seconds kResetEvery{20};

QDBusMessage screenSaverCall(const char* method)
{
    return QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                          "org.freedesktop.ScreenSaver", method);
}

void resetX11IdleTime()
{
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform has this interface too, with no connection.
    if (x11 == nullptr || x11->connection() == nullptr)
        return;
    // Qt has loaded this library, so the build needs nothing more for two calls.
    const auto reset = reinterpret_cast<unsigned (*)(xcb_connection_t*, std::uint8_t)>(
        QLibrary::resolve("xcb", 1, "xcb_force_screen_saver"));
    const auto flush = reinterpret_cast<int (*)(xcb_connection_t*)>(QLibrary::resolve("xcb", 1, "xcb_flush"));
    if (reset != nullptr && flush != nullptr) {
        reset(x11->connection(), 0);
        flush(x11->connection());
    }
#endif
}

} // namespace

WakeLock::WakeLock(QObject* parent) : QObject(parent)
{
    connect(&m_resetting, &QTimer::timeout, this, resetX11IdleTime);
}

WakeLock::~WakeLock()
{
    release();
}

void WakeLock::hold(bool held)
{
    if (!held) {
        m_resetting.stop();
        release();
        return;
    }
    m_resetting.start(kResetEvery);
    resetX11IdleTime();
    if (!m_cookie && !m_asking)
        inhibit();
}

void WakeLock::inhibit()
{
    m_asking = true;
    const QDBusMessage call = screenSaverCall("Inhibit") << QCoreApplication::applicationName()
                                                         << QStringLiteral("Playing with a gamepad");
    auto* watcher = new QDBusPendingCallWatcher{QDBusConnection::sessionBus().asyncCall(call), this};
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        m_asking = false;
        if (!watcher->isError())
            m_cookie = watcher->reply().arguments().value(0).toUInt();
        if (!m_resetting.isActive())
            release();
        watcher->deleteLater();
    });
}

void WakeLock::release()
{
    if (const std::optional<uint> cookie = std::exchange(m_cookie, std::nullopt))
        QDBusConnection::sessionBus().send(screenSaverCall("UnInhibit") << *cookie);
}

} // namespace weaver
