#include "shared/play/PlayWidget.h"

#include "shared/play/EchoGauges.h"
#include "shared/play/Gamepad.h"
#include "shared/play/Hud.h"
#include "shared/play/Overlay.h"
#include "shared/play/PlayControls.h"
#include "shared/play/Speaker.h"
#include "shared/play/Surface.h"
#include "shared/play/ToastText.h"
#include "shared/play/Toasts.h"
#include "shared/play/TouchControls.h"
#include "shared/session/Session.h"

#include <QKeyEvent>
#include <QScreen>

#include <bitset>

namespace weaver {

PlayWidget::PlayWidget(QWidget* parent, TimeSource time, Backend backend)
    : QWidget(parent),
      m_time(std::move(time)),
      m_surface(makeSurface(
          backend, [this](DrawList& list, QSize pixels) { return drawFrame(list, pixels); }, this)),
      m_hud(new Hud{this}),
      m_toasts(new Toasts{this}),
      m_controls(new PlayControls{*this})
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(360, 320);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        Gamepad::shared().poll();
        advance();
        m_surface->update();
    });
    connect(m_controls, &PlayControls::pauseRequested, this, &PlayWidget::pauseRequested);
    connect(m_controls, &PlayControls::changed, this, [this] {
        refreshHud();
        arrange();
    });
    // Opening the device takes a moment, which is better spent now than on the first jump.
    Speaker::shared();
    stop();
}

PlayWidget::~PlayWidget() = default;

void PlayWidget::play(std::shared_ptr<const World> world, const std::optional<Snapshot>& start)
{
    playOn(std::move(world), Replay{.start = start});
}

void PlayWidget::playOn(std::shared_ptr<const World> world, const Replay& soFar)
{
    Recorder recorder = Recorder::after(*world, soFar);
    playOn(std::move(world), std::move(recorder));
}

void PlayWidget::playOn(std::shared_ptr<const World> world, Recorder soFar)
{
    begin(std::make_unique<Session>(std::move(world), std::move(soFar)));
    toast(labelOf(this->world().level()));
    m_waitsForInput = ticks() > 0 && !m_session->finished();
    if (m_waitsForInput)
        toast(QStringLiteral("Move to go on"));
}

void PlayWidget::watch(std::shared_ptr<const World> world, Replay replay)
{
    begin(std::make_unique<Session>(std::move(world), std::move(replay)));
}

void PlayWidget::changeWorld(std::shared_ptr<const World> world)
{
    if (!m_session)
        return;
    const bool paused = m_paused;
    const bool waits = m_waitsForInput;
    if (isWatching())
        watch(std::move(world), recording());
    else if (m_session->finished())
        play(std::move(world));
    else
        begin(std::make_unique<Session>(world, Recorder{*world, takeSnapshot(this->world(), state())}));
    m_waitsForInput = waits;
    setPaused(paused);
}

void PlayWidget::stop()
{
    begin(nullptr);
}

void PlayWidget::begin(std::unique_ptr<Session> session)
{
    m_session = std::move(session);
    ++m_runCount;
    m_asked = {};
    m_waitsForInput = false;
    m_paused = false;
    m_clock = {};
    m_clock.resume(m_time());
    m_toasts->clear();
    m_hud->setVisible(hasRun());
    if (m_session)
        m_controls->beginLevel(world(), state().active);
    setOptions(m_options);
    followRunning();
}

void PlayWidget::setPaused(bool paused)
{
    m_paused = paused;
    followRunning();
}

void PlayWidget::setOptions(const PlayOptions& options)
{
    m_options = options;
    m_clock.setSpeed(options.speed);
    m_controls->setOptions(options);
    if (m_session)
        m_session->scene().setCalm(options.reducedMotion);
    m_surface->update();
}

void PlayWidget::setCarriedShards(int shards)
{
    m_carriedShards = shards;
    refreshHud();
}

void PlayWidget::setPauseWord(const QString& word)
{
    m_controls->setPauseWord(word);
}

void PlayWidget::toast(const QString& text)
{
    m_toasts->post(text);
}

const World& PlayWidget::world() const
{
    return *m_session->world();
}

const State& PlayWidget::state() const
{
    return m_session->state();
}

Tick PlayWidget::ticks() const
{
    return m_session->ticks();
}

bool PlayWidget::isWatching() const
{
    return m_session->isWatching();
}

Replay PlayWidget::recording() const
{
    return m_session->replay();
}

const TouchControls& PlayWidget::touchControls() const
{
    return m_controls->touchControls();
}

void PlayWidget::advance()
{
    if (!isRunning())
        return;
    const int run = m_runCount;
    const std::chrono::nanoseconds now = m_time();
    for (int due = m_clock.takeDue(now); due > 0 && run == m_runCount && isRunning(); --due)
        tick(now);
}

void PlayWidget::tick(std::chrono::nanoseconds now)
{
    // A button that was held in the last tick has to be let go for one, or it would be no press.
    const Input asked = m_asked.without(state().held);
    const Input input = m_controls->nextInput(now).without(m_asked).with(asked);
    m_asked = m_asked.without(asked);
    if (m_waitsForInput && input.empty() && m_asked.empty())
        return;
    if (std::exchange(m_waitsForInput, false))
        m_toasts->clear();

    const bool wasFinished = m_session->finished();
    // A copy, because a receiver may end the session that holds them.
    const Events events = m_session->step(input);
    m_toasts->advance();
    std::bitset<kAllCues.size()> sounded;
    for (const Event& event : events) {
        // Several tiles can break in one tick, which is no louder than one.
        if (const auto cue = cueFor(event.kind); cue && !sounded[static_cast<std::size_t>(*cue)]) {
            sounded.set(static_cast<std::size_t>(*cue));
            Speaker::shared().play(*cue, m_options.volume);
        }
        if (const QString text = toastFor(world(), state(), event); !text.isEmpty())
            m_toasts->post(text, event.kind);
    }
    m_controls->setActive(state().active);
    if (!events.empty())
        refreshHud();
    else if (m_hud->facts().parts.echoes)
        m_hud->echoes().follow(world(), state(), ticks());

    const int run = m_runCount;
    if (!wasFinished)
        emit ticked(events);
    if (run == m_runCount && !wasFinished && m_session->finished())
        emit finished(m_session->outcome());
    if (run == m_runCount && m_session->settled()) {
        m_toasts->clear();
        followRunning();
        emit settled(m_session->outcome());
    }
}

bool PlayWidget::isRunning() const
{
    return m_session && !m_paused && !m_session->settled();
}

void PlayWidget::followRunning()
{
    // It goes on listening once a level is won, so that a direction stays held into the next.
    m_controls->setListening(m_session && !m_paused && hasFocus());
    m_toasts->setVisible(!m_paused);
    if (!isRunning()) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        // A little faster than the screen, so that where there is vsync it sets the pace.
        m_frames.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 30.0, 240.0)));
        m_clock.resume(m_time());
    }
    m_surface->update();
}

Viewport PlayWidget::drawFrame(DrawList& list, QSize pixels)
{
    if (!m_session) {
        const Viewport viewport{{}, playScale(pixels)};
        list.begin(viewport.visibleIn(pixels));
        drawBackdrop(list, grown(list.visible(), 1), 0, true);
        return viewport;
    }
    const double footroom = touchControls().isHidden() ? 0 : touchControls().circleOf(Button::Left).height();
    m_session->scene().resize(pixels, qRound(footroom * devicePixelRatioF()));
    return m_session->scene().draw(list, m_clock.blend());
}

void PlayWidget::refreshHud()
{
    if (!m_session)
        return;
    m_hud->setFacts(hudFactsOf(world(), state(), m_carriedShards,
                               isWatching() ? QStringLiteral("Watching a replay") : m_controls->hints()));
    m_hud->echoes().follow(world(), state(), ticks());
}

void PlayWidget::arrange()
{
    TouchControls& touch = m_controls->touchControls();
    const double scale = overlayScale(size());
    const int margin = qRound(12 * scale);
    m_surface->setGeometry(rect());
    // With no run it is out of the way, whether or not it is in use.
    touch.setGeometry(m_session ? rect() : QRect{});
    m_hud->move(margin, margin);
    const bool circles = m_session && !touch.isHidden();
    m_hud->fit(scale, (circles ? qRound(touch.pauseCircle().left()) : width()) - 2 * margin);
    m_toasts->fit(scale, (circles ? touch.clearArea() : rect()).adjusted(margin, 0, -margin, -margin));
}

bool PlayWidget::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        advance();
        if (m_controls->takeKey(*static_cast<QKeyEvent*>(event), m_time()))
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
        advance();
        if (m_controls->takePointer(*static_cast<QPointerEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        followRunning();
        break;
    case QEvent::WindowDeactivate:
        if (isRunning() && !isWatching() && !m_session->finished())
            emit pauseRequested();
        break;
    case QEvent::Resize:
        arrange();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace weaver
