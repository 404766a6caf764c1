#pragma once

#include "shared/play/Backend.h"
#include "shared/session/PlayOptions.h"
#include "shared/session/TickClock.h"
#include "shared/sim/Events.h"
#include "shared/sim/Replay.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace weaver {

class DrawList;
class Hud;
class PlayControls;
class Recorder;
class Session;
class Toasts;
class TouchControls;
struct Viewport;

/// A level in play, with its picture, HUD, toasts, input and sound. The game and the editor's test play are
/// both this widget. Make it before its window is first shown: adding OpenGL later recreates the window.
///
/// It never pauses itself: it asks, with `pauseRequested`. It reads input only while it has the focus.
class PlayWidget : public QWidget {
    Q_OBJECT

public:
    explicit PlayWidget(QWidget* parent = nullptr, TimeSource time = steadyTime,
                        Backend backend = Backend::OpenGl);
    ~PlayWidget() override;

    /// Starts a run, unpaused, and records it. With no `start` it is a fresh load.
    void play(std::shared_ptr<const World> world, const std::optional<Snapshot>& start = std::nullopt);
    /// The same, from where those inputs end. The recording begins with them. That may be in mid-air, so it
    /// waits for the player's first button.
    void playOn(std::shared_ptr<const World> world, const Replay& soFar);
    /// The same, for a run that has been played to there already, in that World.
    void playOn(std::shared_ptr<const World> world, Recorder soFar);
    /// Plays a replay, unpaused. The player's input does nothing, but for pausing.
    void watch(std::shared_ptr<const World> world, Replay replay);
    /// Goes on in an edited level. The actors stay where they are, and a new recording starts from there.
    /// A replay, or a run that has finished, starts again.
    void changeWorld(std::shared_ptr<const World> world);
    /// Ends the run, and shows nothing.
    void stop();

    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }

    /// Presses the button once, in the next tick that can take a press. It is recorded like any other.
    void press(Button button) { m_asked.set(button); }

    void setOptions(const PlayOptions& options);
    /// Collectibles from earlier levels, which the HUD adds to this one's.
    void setCarriedShards(int shards);
    /// What the hints say that Esc does, if not "pause". Set it before a run.
    void setPauseWord(const QString& word);
    void toast(const QString& text);

    /// Whether there is a run. The five below need one.
    bool hasRun() const { return m_session != nullptr; }
    const World& world() const;
    const State& state() const;
    /// Played since the run began.
    Tick ticks() const;
    bool isWatching() const;
    /// The run so far, with its hashes; or the replay that is being watched.
    Replay recording() const;

    /// Plays the ticks that have come due. A timer calls it for each frame, and so does each input event,
    /// which is why the tick that a press falls in does not depend on the frame rate.
    void advance();

    const Hud& hud() const { return *m_hud; }
    const Toasts& toasts() const { return *m_toasts; }
    const TouchControls& touchControls() const;

signals:
    /// After each tick of the simulation.
    void ticked(const weaver::Events& events);
    /// The level is won or lost, or the replay is over (which may be with Outcome::Running).
    void finished(weaver::Outcome outcome);
    /// About a second later, when the last effects have been seen and the picture stops.
    void settled(weaver::Outcome outcome);
    /// Esc, Start or the pause circle was pressed, the gamepad in use was unplugged, or the window lost the
    /// focus during a run that is not a replay.
    void pauseRequested();

protected:
    bool event(QEvent* event) override;

private:
    void begin(std::unique_ptr<Session> session);
    void tick(std::chrono::nanoseconds now);
    bool isRunning() const;
    void followRunning();
    Viewport drawFrame(DrawList& list, QSize pixels);
    void refreshHud();
    void arrange();

    TimeSource m_time;
    std::unique_ptr<Session> m_session;
    /// Counts runs, so that `advance` can tell when a signal's receiver has started another.
    int m_runCount = 0;
    PlayOptions m_options;
    TickClock m_clock;
    QTimer m_frames;
    QWidget* m_surface;
    Hud* m_hud;
    Toasts* m_toasts;
    PlayControls* m_controls;
    /// By `press`, and not yet played.
    Input m_asked;
    int m_carriedShards = 0;
    bool m_paused = false;
    bool m_waitsForInput = false;
};

} // namespace weaver
