#include "shared/play/PlayWidget.h"

#include "shared/play/Gamepad.h"
#include "shared/play/OverlayWidget.h"
#include "shared/play/QtKeys.h"
#include "shared/play/Speaker.h"
#include "shared/play/WakeLock.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScreen>

namespace weaver {

PlayWidget::PlayWidget(QWidget* parent, TimeSource time, Backend backend)
    : QWidget(parent),
      PlayController(qtTypesetter(), std::move(time)),
      m_surface(makeSurface(
          backend, [this](DrawList& list) { return drawLevel(list, devicePixelRatioF()); }, this)),
      m_overlay(new OverlayWidget{this}),
      m_wakeLock(new WakeLock{this}),
      m_overlayList(qtTypesetter())
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(360, 320);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        Gamepad::shared().poll();
        advance();
        onChanged();
    });
    // A touch on a menu counts too, so that the circles are there when play begins.
    QCoreApplication::instance()->installEventFilter(this);

    const Gamepad& gamepad = Gamepad::shared();
    connect(&gamepad, &Gamepad::read, this, [this](int id, const PadState& pad) { takePad(id, pad); });
    connect(&gamepad, &Gamepad::unplugged, this, [this](int id) { removePad(id); });
    // Opening the device takes a moment, which is better spent now than on the first jump.
    Speaker::shared();
    stop();
}

std::string PlayWidget::nameOfKey(Key key) const
{
    return keyLabel(key);
}

void PlayWidget::onSound(SoundCue cue, int volume)
{
    Speaker::shared().play(cue, volume);
}

void PlayWidget::onKeepAwake(bool awake)
{
    m_wakeLock->hold(awake);
}

void PlayWidget::onChanged()
{
    // A little faster than the screen, so that where there is vsync it sets the pace.
    if (!isRunning())
        m_frames.stop();
    else if (!m_frames.isActive())
        m_frames.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 30.0, 240.0)));
    drawOverlay(m_overlayList);
    m_overlay->display(m_overlayList);
    m_surface->update();
}

bool PlayWidget::takePointer(const QPointerEvent& event)
{
    std::vector<Vec2> fingers;
    std::vector<Vec2> landed;
    for (const QEventPoint& point : event.points()) {
        if (point.state() != QEventPoint::Released && event.type() != QEvent::TouchCancel)
            fingers.push_back(fromQt(point.position()));
        if (point.state() == QEventPoint::Pressed)
            landed.push_back(fromQt(point.position()));
    }
    return takeFingers(fingers, landed);
}

bool PlayWidget::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(keyEventOf(*static_cast<QKeyEvent*>(event))))
            return true;
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (takePointer(*static_cast<QPointerEvent*>(event))) {
            onChanged();
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        setFocused(hasFocus());
        break;
    case QEvent::WindowDeactivate:
        leaveWindow();
        break;
    case QEvent::Resize:
        m_surface->setGeometry(rect());
        m_overlay->setGeometry(rect());
        setArea(fromQt(size()));
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool PlayWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::TouchBegin &&
        static_cast<QTouchEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
        controls().use(Device::Touch);
    return false;
}

} // namespace weaver
