#include "shared/session/PlayController.h"

#include "shared/scene/Labels.h"
#include "shared/scene/OverlayShapes.h"
#include "shared/sim/Solids.h"

#include <utility>

namespace weaver {
namespace {

/// The state, for the edited level. A body that has grown into a wall or a ceiling steps out of it, where
/// `restore` would lift it on top.
Snapshot carriedInto(const World& edited, const World& world, const State& state)
{
    Snapshot snapshot = takeSnapshot(world, state);
    for (const Actor actor : world.actors()) {
        const tuning::ActorTuning& now = edited.tuningOf(actor);
        const Unit aside = std::max(0, now.width - world.tuningOf(actor).width) / 2;
        const Unit down = std::max(0, now.height - world.tuningOf(actor).height);
        if (aside + down == 0)
            continue;
        const State solids = restore(edited, snapshot).state;
        Point& feet = snapshot.actors.at(world.entity(world.pieceOf(actor)).id).feet;
        for (const Point by : {Point{}, Point{-aside, 0}, Point{aside, 0}, Point{0, down},
                               Point{-aside, down}, Point{aside, down}}) {
            if (solidOverlapping(edited, solids, now.bodyAt(feet + by), solidityFor(actor)) == kNoPiece) {
                feet = feet + by;
                break;
            }
        }
    }
    return snapshot;
}

bool isAnyoneFarFrom(const World& world, const State& state, Point place)
{
    constexpr double kFarTiles = 4;
    return std::ranges::any_of(world.actors(), [&](Actor actor) {
        return inTiles(world.body(state, actor).centre() - place).length() > kFarTiles;
    });
}

} // namespace

PlayController::PlayController(const Typesetter& typesetter, TimeSource time)
    : m_time(std::move(time)), m_guidePanel(typesetter), m_hud(typesetter), m_toasts(typesetter)
{
}

void PlayController::play(std::shared_ptr<const World> world, const std::optional<Snapshot>& start)
{
    playOn(std::move(world), Replay{.start = start});
}

void PlayController::playOn(std::shared_ptr<const World> world, const Replay& soFar)
{
    Recorder recorder = Recorder::after(*world, soFar);
    playOn(std::move(world), std::move(recorder));
}

void PlayController::playOn(std::shared_ptr<const World> world, Recorder soFar)
{
    begin(std::make_unique<Session>(std::move(world), std::move(soFar)));
    toast(labelOf(this->world().level()));
    m_placeToasts.follow(this->world(), state(), m_session->scene(), m_toasts);
    if ((ticks() > 0 || isHelped()) && !m_session->finished())
        waitForInput("Move to go on");
}

void PlayController::waitForInput(std::string_view text)
{
    m_waitsForInput = true;
    toast(text);
}

void PlayController::watch(std::shared_ptr<const World> world, Replay replay)
{
    begin(std::make_unique<Session>(std::move(world), std::move(replay)));
}

void PlayController::changeWorld(std::shared_ptr<const World> world)
{
    if (!m_session)
        return;
    const bool paused = m_paused;
    if (isWatching())
        watch(std::move(world), recording());
    else if (m_session->finished())
        playOn(std::move(world), Replay{.room = recording().room});
    else
        carryOn(world);
    setPaused(paused);
}

void PlayController::carryOn(const std::shared_ptr<const World>& edited)
{
    auto session = std::make_unique<Session>(
        edited, Recorder{*edited, carriedInto(*edited, world(), state()), recording().room});
    session->scene().continueFrom(m_session->scene());
    const bool sameButtons = std::ranges::equal(edited->actors(), world().actors()) &&
                             edited->rules().mirrorWorld == world().rules().mirrorWorld &&
                             edited->rules().hearts == world().rules().hearts;
    m_session = std::move(session);
    ++m_runCount;
    if (!sameButtons)
        m_controls.beginLevel(world(), state().active);
    setOptions(m_options);
}

void PlayController::begin(std::unique_ptr<Session> session)
{
    m_session = std::move(session);
    ++m_runCount;
    m_guide.reset();
    m_jumpAssist = {};
    m_timeBeforeTakeOver.reset();
    if (m_session && !isWatching())
        m_timeBeforeTakeOver = timeBeforeTakeOver(recording());
    m_asked = {};
    m_waitsForInput = false;
    m_paused = false;
    m_clock = {};
    m_clock.resume(m_time());
    m_toasts.clear();
    m_placeToasts = {};
    if (m_session)
        m_controls.beginLevel(world(), state().active);
    setOptions(m_options);
    followRunning();
}

void PlayController::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) && !paused)
        m_clock.resume(m_time());
    followRunning();
}

void PlayController::setOptions(const PlayOptions& options)
{
    m_options = options;
    m_clock.setSpeed(options.speed);
    m_controls.setOptions(options);
    if (m_session)
        shownSession().scene().setCalm(options.reducedMotion);
    onChanged();
}

void PlayController::setCarriedShards(int shards)
{
    m_carriedShards = shards;
    refreshHud();
    onChanged();
}

void PlayController::toast(std::string_view text)
{
    m_toasts.post(text);
    onChanged();
}

const Room* PlayController::room() const
{
    if (!m_session)
        return nullptr;
    const Room* framed = m_session->scene().framedRoom();
    return framed != nullptr ? framed : roomOfPlayer(world(), state());
}

bool PlayController::takeKey(const KeyEvent& event)
{
    advance();
    return m_controls.takeKey(event, m_time());
}

bool PlayController::takeFingers(const std::vector<Vec2>& fingers, const std::vector<Vec2>& landed)
{
    advance();
    return m_controls.takeFingers(fingers, landed);
}

void PlayController::setFocused(bool focused)
{
    m_focused = focused;
    followRunning();
}

void PlayController::leaveWindow()
{
    if (isRunning() && !isWatching() && !m_session->finished())
        onPauseRequested();
}

void PlayController::setArea(Vec2 size)
{
    m_area = size;
    m_controls.resize(size);
    onControlsChanged();
}

void PlayController::advance()
{
    if (!isRunning())
        return;
    const int run = m_runCount;
    const std::chrono::nanoseconds now = m_time();
    for (int due = m_clock.takeDue(now); due > 0 && run == m_runCount && isRunning(); --due)
        tick(now);
}

void PlayController::tick(std::chrono::nanoseconds now)
{
    // A button that was held in the last tick has to be let go for one, or it would be no press.
    const Input asked = m_asked.without(state().held);
    Input input = m_controls.nextInput(now).without(m_asked).with(asked);
    m_asked = m_asked.without(asked);
    shownSession().scene().look(m_controls.holds(Control::Look));
    if (m_guide && tickGuide(input))
        return;
    if (m_waitsForInput && input.empty() && m_asked.empty()) {
        m_session->idle();
        return;
    }
    if (std::exchange(m_waitsForInput, false)) {
        m_toasts.clear();
        m_session->scene().showSpot(std::nullopt);
    }
    input = m_jumpAssist.complete(input, state());

    const bool wasFinished = m_session->finished();
    // A copy, because a callback may end the session that holds them.
    const Events events = m_session->step(input);
    m_toasts.advance();
    for (const SoundCue cue : cuesFor(events))
        onSound(cue, m_options.volume);
    postToasts(events);
    m_controls.setActive(state().active);
    refreshHud();

    const int run = m_runCount;
    if (!wasFinished)
        onTicked(events);
    if (run == m_runCount && !wasFinished && m_session->finished())
        onFinished(m_session->outcome());
    if (run == m_runCount && m_session->settled()) {
        m_toasts.clear();
        followRunning();
        onSettled(m_session->outcome());
    }
}

void PlayController::postToasts(const Events& events)
{
    for (const Event& event : events) {
        std::string text = toastFor(world(), state(), event);
        if (event.kind == EventKind::CheckpointSet && !m_session->finished()) {
            // One that the run begins at is no news.
            if (time() <= 1)
                continue;
            if (state().checkpoint == m_session->roomEnd().checkpoint)
                text = "Bring everyone here";
            else if (!world().rules().hearts && isAnyoneFarFrom(world(), state(), event.place))
                text += ". " + startingASentence(m_controls.names().each[indexOf(Control::Respawn)]) +
                        " brings everyone here";
        }
        if (!text.empty())
            m_toasts.post(text, event.kind);
    }
    m_placeToasts.follow(world(), state(), m_session->scene(), m_toasts);
}

void PlayController::followRunning()
{
    // It goes on listening once a level is won, so that a direction stays held into the next.
    m_controls.setListening(m_session && !m_paused && m_focused);
    onChanged();
}

void PlayController::refreshHud()
{
    if (!m_session)
        return;
    const std::string& note = isWatching() && !m_watchNote.empty() ? m_watchNote : m_controls.hints();
    m_hud.setFacts(hudFactsOf(world(), shownSession().state(), time(), m_carriedShards,
                              m_guide ? "Watching the guide" : note));
    if (m_guide) {
        m_guidePanel.begin(Rect::at({}, m_area));
        m_guideBounds = m_guide->drawPanel(m_guidePanel, m_controls, m_toasts.area(), overlayScale(m_area));
    }
    refreshStage();
}

void PlayController::refreshStage()
{
    ViewStage stage{{std::round(m_area.x * m_ratio), std::round(m_area.y * m_ratio)}, m_ratio};
    if (m_controls.showsTouch()) {
        stage.covers = m_controls.touch().circles();
        stage.footroom =
            static_cast<int>(std::lround(m_controls.touch().circleOf(Control::Left).height * m_ratio));
    }
    stage.covers.push_back(m_hud.bounds());
    if (m_guide)
        stage.covers.push_back(m_guideBounds);
    for (Rect& cover : stage.covers)
        cover = Viewport{{}, m_ratio}.toPixels(cover);
    shownSession().scene().setStage(stage);
}

void PlayController::onControlsChanged()
{
    const TouchControls& touch = m_controls.touch();
    const bool circles = m_session && m_controls.showsTouch();
    const double scale = overlayScale(m_area);
    const double margin = std::round(12 * scale);
    const double right = circles ? std::round(touch.leftOfTopRow()) : m_area.x;
    m_hud.fit(scale, grown({0, 0, right, m_area.y}, -margin));
    m_toasts.fit(scale,
                 (circles ? touch.clearArea() : Rect::at({}, m_area)).adjusted(margin, 0, -margin, -margin));
    if (m_session)
        shownSession().scene().nameControls(m_controls.names());
    refreshHud();
    onChanged();
}

Viewport PlayController::drawLevel(DrawList& list, double ratio)
{
    const Vec2 pixels{std::round(m_area.x * ratio), std::round(m_area.y * ratio)};
    if (!m_session) {
        const Viewport viewport{{}, playScale(pixels)};
        list.begin(viewport.visibleIn(pixels));
        drawBackdrop(list, grown(list.visible(), 1), 0, true);
        return viewport;
    }
    if (std::exchange(m_ratio, ratio) != ratio)
        refreshStage();
    std::vector<Rect> toasts;
    for (const Toasts::Toast& shown : m_toasts.all())
        toasts.push_back(Viewport{{}, ratio}.toPixels(shown.panel));
    return shownSession().scene().draw(list, m_clock.blend(), toasts);
}

void PlayController::drawOverlay(DrawList& list) const
{
    list.begin(Rect::at({}, m_area));
    if (m_session && m_controls.showsTouch())
        m_controls.touch().draw(list);
    if (m_session)
        m_hud.draw(list);
    if (!m_paused && m_guide)
        m_guidePanel.forEach([&](const Shape& shape) { list.add(Layer::Effect, shape); });
    else if (!m_paused && m_session && !m_waitsForInput)
        m_toasts.draw(list, Viewport{{}, 1 / m_ratio}.toPixels(m_session->scene().pixelsOfPlayer()));
    else if (!m_paused)
        m_toasts.draw(list);
}

} // namespace weaver
