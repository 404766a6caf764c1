#pragma once

#include <QTimer>

#include <optional>

namespace weaver {

/// Keeps the screen from blanking or locking while it is held. SDL does that only with its video subsystem,
/// which would open a second connection to the display. So this asks the desktop's screen saver over D-Bus,
/// and on X11 also resets the server's own idle time. Where there is neither, it does nothing.
class WakeLock : public QObject {
public:
    explicit WakeLock(QObject* parent);
    ~WakeLock() override;

    void hold(bool held);

private:
    void inhibit();
    void release();

    QTimer m_resetting;
    /// The screen saver's receipt for the request, and whether that is still on its way.
    std::optional<uint> m_cookie;
    bool m_asking = false;
};

} // namespace weaver
