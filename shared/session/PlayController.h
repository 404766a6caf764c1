#pragma once

#include "shared/scene/Hud.h"
#include "shared/scene/PlaceToasts.h"
#include "shared/scene/Toasts.h"
#include "shared/session/Controls.h"
#include "shared/session/Cues.h"
#include "shared/session/Demonstration.h"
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
    /// The room that the player is in, or null: the one that the camera frames, or else `roomOfPlayer`.
    const Room* room() const;

    /// Marks a place until `clearMark` or another run. The run waits for the player's next button, and
    /// meanwhile shows the place and the text.
    void showMark(const HintMark& mark, std::string_view text);
    void clearMark() { m_session->scene().setMark(std::nullopt); }
    /// Shows the guide in place of the run, which waits unchanged. `takenOver` is called once a button has
    /// made the guide's state that of a new run, and `ended` when the guide has no more to show.
    void showGuide(Walkthrough walkthrough, std::function<void()> takenOver, std::function<void()> ended);
    /// Null unless it is being shown.
    const Demonstration* guide() const { return m_guide.get(); }
    /// These two wait for the player's next button. The first goes back to the run, if the guide is shown.
    void leaveGuide();
    void takeOver();
    /// Whether the guide has played a part of this run.
    bool isHelped() const { return m_timeBeforeTakeOver.has_value(); }

    /// Whether there is a run. The six below need one, and are those of `Session`.
    bool hasRun() const { return m_session != nullptr; }
    const World& world() const { return *m_session->world(); }
    const State& state() const { return m_session->state(); }
    Tick ticks() const { return m_session->ticks(); }
    Tick time() const { return m_timeBeforeTakeOver.value_or(0) + m_session->time(); }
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
    /// The size of the play area, in the pixels of the overlay and of the fingers.
    void setArea(Vec2 size);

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
    void postToasts(const Events& events);
    /// Returns whether the guide has used up the tick. Otherwise the input has taken over.
    bool tickGuide(Input input);
    void waitForInput(std::string_view text);
    /// The guide's, or else the player's own.
    Session& shownSession() const { return m_guide ? m_guide->session() : *m_session; }
    void followRunning();
    void refreshHud();
    /// Tells the scene the size of the surface, and what the overlay covers.
    void refreshStage();

    TimeSource m_time;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Demonstration> m_guide;
    std::function<void()> m_onTakenOver;
    std::function<void()> m_onGuideEnded;
    /// The guide's buttons, and its bounds.
    DrawList m_guidePanel;
    Rect m_guideBounds;
    JumpAssist m_jumpAssist;
    std::optional<Tick> m_timeBeforeTakeOver;
    /// Counts runs, so that `advance` can tell when a callback has started another.
    int m_runCount = 0;
    PlayOptions m_options;
    TickClock m_clock;
    Hud m_hud;
    Toasts m_toasts;
    PlaceToasts m_placeToasts;
    Controls m_controls{*this};
    Vec2 m_area{1280, 720};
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
