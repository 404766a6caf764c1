#pragma once

#include "shared/level/Input.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

namespace weaver {

/// What a gamepad asks of a menu.
enum class PadCommand : std::uint8_t { Up, Down, Left, Right, Accept, Back, Start };

/// Reads all gamepads through SDL, as if they were one. They may be plugged in at any time.
class Gamepad : public QObject {
    Q_OBJECT

public:
    /// The program's only instance, which is made on first use.
    static Gamepad& shared();
    ~Gamepad() override;

    Input held() const { return m_held; }

    /// Reads what has happened. A timer calls it; call it too just before a tick.
    void poll();

signals:
    void heldChanged(weaver::Input held);
    /// Sent on the press, after `heldChanged`. A direction repeats while it is held.
    void commanded(weaver::PadCommand command);
    void unplugged();

private:
    struct Pad;

    explicit Gamepad(QObject* parent);
    void open(int deviceIndex);
    void publish();
    void repeatDirection();

    bool m_started;
    std::vector<std::unique_ptr<Pad>> m_pads;
    Input m_held;
    /// One bit for each PadCommand.
    unsigned m_commands = 0;
    QTimer m_polling;
    QTimer m_repeating;
};

} // namespace weaver
