#pragma once

#include "shared/play/Keyboard.h"
#include "shared/session/InputLatch.h"
#include "shared/session/PlayOptions.h"
#include "shared/sim/Tuning.h"

#include <QObject>

#include <chrono>

class QPointerEvent;

namespace weaver {

class TouchControls;
class World;

/// Keyboard, gamepad and touch, as one player's input to one play area.
class PlayControls : public QObject {
    Q_OBJECT

public:
    /// Lays the touch controls over `area`.
    explicit PlayControls(QWidget& area);

    void setOptions(const PlayOptions& options);
    /// From the next level on.
    void setPauseWord(const QString& word) { m_pauseWord = word; }
    /// Offers the buttons that do something in this level, and drops the presses that wait.
    void beginLevel(const World& world, Actor active);
    /// Names the `act` button for what it does now.
    void setActive(Actor active);
    /// While it is not, nothing is held.
    void setListening(bool listening);

    /// Each returns whether the event was one of ours.
    bool takeKey(const QKeyEvent& event, std::chrono::nanoseconds now);
    bool takePointer(const QPointerEvent& event);

    /// The input of the next tick.
    Input nextInput(std::chrono::nanoseconds now);

    /// One line, for the device that was used last.
    const QString& hints() const { return m_hints; }
    TouchControls& touchControls() const { return *m_touch; }

signals:
    void pauseRequested();
    /// The hints have changed, and the touch controls may have come or gone.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void use(Device device);
    void refresh();
    bool casts() const;
    QString hintsFor(Device device) const;

    TouchControls* m_touch;
    Keyboard m_keyboard;
    InputLatch m_latch;
    TouchMode m_touchMode = TouchMode::Auto;
    Device m_device = Device::Keyboard;
    Input m_offered;
    Actor m_active = Actor::Aria;
    bool m_hasLight = false;
    bool m_hasShadow = false;
    QString m_pauseWord = QStringLiteral("pause");
    QString m_hints;
    bool m_listening = false;
};

} // namespace weaver
