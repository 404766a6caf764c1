#pragma once

#include "shared/scene/Hud.h"
#include "shared/scene/PlaceToasts.h"
#include "shared/scene/Toasts.h"
#include "shared/session/Controls.h"
#include "shared/session/Cues.h"
#include "shared/session/Session.h"
#include "shared/session/TickClock.h"

namespace weaver {

/// A level in play, with its clock, input, HUD, toasts and sounds, but no window. A platform derives from it,
/// passes on its devices' events, calls `advance` for each frame, and shows the two draw lists.
///
/// It never pauses itself: it asks, with `onPauseRequested`. It reads input only while it has the focus.
class PlayController : private ControlsHost {
public:
    PlayController(const Typesetter& typesetter, TimeSource time);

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
    void stop() { begin(nullptr); }

    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    /// Whether time passes: there is a run, which is neither paused nor settled.
    bool isRunning() const { return m_session && !m_paused && !m_session->settled(); }

    /// Presses the button once, in the next tick that can take a press. It is recorded like any other.
    void press(Button button) { m_asked.set(button); }

    void setOptions(const PlayOptions& options);
    /// Collectibles from earlier levels, which the HUD adds to this one's.
    void setCarriedShards(int shards);
    /// What the hints say that Esc does, if not "pause". Set it before a run.
    void setPauseWord(std::string word) { m_controls.setPauseWord(std::move(word)); }
    /// What the HUD says in place of the controls while a replay is watched. If empty, it shows them.
    void setWatchNote(std::string note) { m_watchNote = std::move(note); }
    /// Whether the Hint control is shown, and calls `onHintRequested`.
    void offerHints(bool offered) { m_controls.offerHints(offered); }
    void toast(std::string_view text);
    /// Keeps that part of the level in view, in tiles, until it is called with none or another run begins.
    void showSpot(const std::optional<Rect>& spot);
    /// The room that the player is in, or null: the one that the camera frames, or else `roomOfPlayer`.
    const Room* room() const;

    /// Whether there is a run. The six below need one, and are those of `Session`.
    bool hasRun() const { return m_session != nullptr; }
    const World& world() const { return *m_session->world(); }
    const State& state() const { return m_session->state(); }
    Tick ticks() const { return m_session->ticks(); }
    Tick time() const { return m_session->time(); }
    bool isWatching() const { return m_session->isWatching(); }
    Replay recording() const { return m_session->replay(); }

    /// Plays the ticks that have come due. Each input event calls it too, so the tick that a press falls in
    /// does not depend on the frame rate.
    void advance();

    const Hud& hud() const { return m_hud; }
    const Toasts& toasts() const { return m_toasts; }
    Controls& controls() { return m_controls; }

protected:
    /// See `Controls`.
    bool takeKey(const KeyEvent& event);
    bool takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed);
    /// Call the first for each pad at every poll, also under a menu.
    void takePad(int id, const PadState& pad) { m_controls.takePad(id, pad, m_time()); }
    void removePad(int id) { m_controls.removePad(id, m_time()); }
    void setFocused(bool focused);
    /// The player has turned to another window. It asks for a pause, unless a replay is being watched.
    void leaveWindow();
    /// The size of the play area, in the pixels of the overlay and of the fingers. The overlay keeps to its
    /// `safe` part, if the screen has a notch or round corners.
    void setArea(Vec2 size, const std::optional<Rect>& safe = std::nullopt);

    /// Fills the list with the level, for a surface with `ratio` device pixels to each of the area's.
    Viewport drawLevel(DrawList& list, double ratio);
    /// Fills the list with the HUD, the toasts and the touch controls, in the area's pixels.
    void drawOverlay(DrawList& list) const;

    /// `volume` is from 0 to 100.
    virtual void onSound(SoundCue cue, int volume) = 0;
    /// A tick of the simulation was played. This and the next two may start another run.
    virtual void onTicked(const Events& events) = 0;
    /// The level is won or lost, or the replay is over (which may be with Outcome::Running).
    virtual void onFinished(Outcome outcome) = 0;
    /// About a second later, when the last particles have been seen and the picture stops.
    virtual void onSettled(Outcome outcome) = 0;
    /// The picture or `isRunning` has changed, other than by the passing of time.
    virtual void onChanged() = 0;

private:
    void onControlsChanged() override;
    void begin(std::unique_ptr<Session> session);
    /// Swaps the World under a run that goes on. The clock and the buttons that are held are left alone.
    void carryOn(const std::shared_ptr<const World>& edited);
    void tick(std::chrono::nanoseconds now);
    void followRunning();
    void refreshHud();
    /// Tells the scene the size of the surface, and what the overlay covers.
    void refreshStage();

    TimeSource m_time;
    std::unique_ptr<Session> m_session;
    /// Counts runs, so that `advance` can tell when a callback has started another.
    int m_runCount = 0;
    PlayOptions m_options;
    TickClock m_clock;
    Hud m_hud;
    Toasts m_toasts;
    PlaceToasts m_placeToasts;
    Controls m_controls{*this};
    Vec2 m_area{1280, 720};
    Rect m_safeArea = Rect::at({}, m_area);
    /// That of the last frame.
    double m_ratio = 1;
    std::string m_watchNote = "Watching a replay";
    /// The buttons that `press` asked for, and that are not yet played.
    Input m_asked;
    int m_carriedShards = 0;
    bool m_paused = false;
    bool m_focused = false;
    bool m_waitsForInput = false;
};

} // namespace weaver
