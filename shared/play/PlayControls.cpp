#include "shared/play/PlayControls.h"

#include "shared/play/Gamepad.h"
#include "shared/play/QtKeys.h"
#include "shared/play/TouchControls.h"
#include "shared/qt/QtText.h"
#include "shared/sim/World.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace weaver {
namespace {

struct Hint {
    Button button;
    const char* onGamepad;
    const char* verb;
};

} // namespace

PlayControls::PlayControls(QWidget& area) : QObject(&area), m_touch(new TouchControls{&area})
{
    // A touch on a menu counts too, so that the circles are there when play begins.
    QCoreApplication::instance()->installEventFilter(this);

    const Gamepad& gamepad = Gamepad::shared();
    connect(&gamepad, &Gamepad::heldChanged, this, [this](Input held) {
        use(Device::Gamepad);
        if (m_listening)
            m_latch.hold(Device::Gamepad, held);
    });
    connect(&gamepad, &Gamepad::commanded, this, [this](PadCommand command) {
        if (m_listening && command == PadCommand::Start)
            emit pauseRequested();
    });
    connect(&gamepad, &Gamepad::unplugged, this, [this] {
        if (m_listening && m_device == Device::Gamepad)
            emit pauseRequested();
    });
    refresh();
}

void PlayControls::setOptions(const PlayOptions& options)
{
    m_keyboard.setBindings(options.keys);
    m_touchMode = options.touch;
    refresh();
}

void PlayControls::beginLevel(const World& world, Actor active)
{
    m_active = active;
    m_hasLight = world.pieceOf(Actor::Light) != kNoPiece;
    m_hasShadow = world.pieceOf(Actor::Shadow) != kNoPiece;
    m_offered = Input{Button::Jump}
                    .set(Button::Swap, world.actors().size() > 1)
                    .set(Button::Act, m_hasShadow || m_hasLight)
                    .set(Button::Mirror, world.rules().mirrorWorld)
                    .set(Button::Respawn, !world.rules().hearts);
    m_latch.restart();
    refresh();
}

void PlayControls::setActive(Actor active)
{
    if (std::exchange(m_active, active) != active)
        refresh();
}

void PlayControls::setListening(bool listening)
{
    if (listening == m_listening)
        return;
    m_listening = listening;
    m_keyboard.releaseAll();
    m_latch.hold(Device::Keyboard, {});
    m_latch.hold(Device::Touch, m_touch->press({}));
    // The button that chose Resume may still be down, and must not jump.
    m_latch.hold(Device::Gamepad, listening ? Gamepad::shared().held() : Input{});
    m_latch.restart();
}

bool PlayControls::takeKey(const QKeyEvent& event, std::chrono::nanoseconds now)
{
    if (!m_listening)
        return false;
    if (event.key() == Qt::Key_Escape) {
        if (event.type() == QEvent::KeyPress && !event.isAutoRepeat())
            emit pauseRequested();
        return true;
    }
    m_keyboard.settle(now, &event);
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    if (!m_keyboard.take(event, now))
        return false;
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    use(Device::Keyboard);
    return true;
}

bool PlayControls::takePointer(const QPointerEvent& event)
{
    if (!m_listening || m_touch->isHidden())
        return false;
    std::vector<QPointF> fingers;
    bool pauses = false;
    for (const QEventPoint& point : event.points()) {
        if (point.state() != QEventPoint::Released && event.type() != QEvent::TouchCancel)
            fingers.push_back(point.position());
        pauses = pauses ||
                 (point.state() == QEventPoint::Pressed && m_touch->pauseCircle().contains(point.position()));
    }
    m_latch.hold(Device::Touch, m_touch->press(fingers));
    if (pauses)
        emit pauseRequested();
    return true;
}

Input PlayControls::nextInput(std::chrono::nanoseconds now)
{
    m_keyboard.settle(now);
    m_latch.hold(Device::Keyboard, m_keyboard.held());
    return m_latch.take();
}

bool PlayControls::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::TouchBegin &&
        static_cast<QTouchEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
        use(Device::Touch);
    return false;
}

void PlayControls::use(Device device)
{
    if (std::exchange(m_device, device) != device)
        refresh();
}

void PlayControls::refresh()
{
    const bool circles =
        m_touchMode == TouchMode::On || (m_touchMode == TouchMode::Auto && m_device == Device::Touch);
    m_touch->offer(m_offered, casts() ? QStringLiteral("Cast") : QStringLiteral("Throw"));
    m_touch->setVisible(circles);
    if (!circles)
        m_latch.hold(Device::Touch, m_touch->press({}));
    m_hints = hintsFor(m_device == Device::Touch && !circles ? Device::Keyboard : m_device);
    emit changed();
}

bool PlayControls::casts() const
{
    return m_hasLight && (m_active == Actor::Light || !m_hasShadow);
}

QString PlayControls::hintsFor(Device device) const
{
    if (device == Device::Touch)
        return QStringLiteral("Hold the circles to move and jump");
    const std::array hints{Hint{Button::Jump, "A", "jump"}, Hint{Button::Swap, "B", "swap"},
                           Hint{Button::Act, "X", casts() ? "cast" : "throw"},
                           Hint{Button::Mirror, "Y", "mirror"},
                           Hint{Button::Respawn, "Back", m_hasLight ? "waystone" : "respawn"}};
    const KeyBindings& keys = m_keyboard.bindings();
    const bool pad = device == Device::Gamepad;
    QStringList parts{pad ? QStringLiteral("Stick move")
                          : QStringLiteral("%1 %2 move")
                                .arg(qtText(keyLabel(keys.mainKey(Button::Left))),
                                     qtText(keyLabel(keys.mainKey(Button::Right))))};
    for (const Hint& hint : hints)
        if (m_offered.has(hint.button))
            parts.append((pad ? QString{hint.onGamepad} : qtText(keyLabel(keys.mainKey(hint.button)))) +
                         u' ' + hint.verb);
    parts.append((pad ? "Start " : "Esc ") + m_pauseWord);
    return parts.join(QStringLiteral(" · "));
}

} // namespace weaver
