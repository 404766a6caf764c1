#pragma once

#include "shared/session/Pad.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

namespace weaver {

/// Reads all gamepads through SDL. They may be plugged in at any time.
class Gamepad : public QObject {
    Q_OBJECT

public:
    /// The program's only instance, which is made on first use.
    static Gamepad& shared();
    ~Gamepad() override;

    /// Reads what has happened. A timer calls it; call it too just before a tick.
    void poll();

signals:
    /// Sent for each change, so that a tap between two polls is seen, and for each pad at the end of a poll.
    void read(int id, const weaver::PadState& state);
    void unplugged(int id);

private:
    struct Pad;

    explicit Gamepad(QObject* parent);
    void open(int deviceIndex);

    bool m_started;
    std::vector<std::unique_ptr<Pad>> m_pads;
    QTimer m_polling;
};

} // namespace weaver
