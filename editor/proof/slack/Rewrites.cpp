#include "editor/proof/slack/Rewrites.h"

#include "editor/proof/problem/Scale.h"
#include "editor/proof/problem/Surroundings.h"

#include <algorithm>

namespace weaver::proof {
namespace {

/// A stand that is just long enough to come to rest.
constexpr Tick kHalt = 6;
/// Stands that change what a ghost will do.
constexpr std::array kLingers{40, 90};

/// The moving platform that the active actor stands on, or null.
const Path* platformUnder(const World& world, const State& state)
{
    const Box body = world.body(state, state.active);
    for (const Path* path : surroundingsOf(world, state).paths)
        if (path != nullptr && world.boxAt(world.piece(path->piece), state.tick).overlaps(body.moved({0, 1})))
            return path;
    return nullptr;
}

/// The moving platform that the actor next comes down on after that decision, if it is not on it already.
const Path* platformBoarded(const ScriptTester& tester, std::size_t at)
{
    ScriptRun now = tester.awaiting(at + 1);
    for (Events events; !now.actor().grounded && !tester.isOver(now);)
        now.play(tester.problem(), now.dueIn(tester.script()), events);
    const World& world = tester.problem().world();
    const Path* path = platformUnder(world, now.run.state);
    return path != platformUnder(world, tester.at(at).run.state) ? path : nullptr;
}

/// Lists the rewrites of one decision.
class Rewriter {
public:
    Rewriter(const ScriptTester& tester, std::size_t at)
        : m_tester(tester),
          m_world(tester.problem().world()),
          m_at(at),
          m_own(tester.script()[at]),
          m_then(tester.at(at)),
          m_isRemembered(m_then.run.state.active == Actor::Light &&
                         tester.at(tester.script().size()).run.taken[Action::Cast] >
                             m_then.run.taken[Action::Cast])
    {
    }

    std::vector<Rewrite> list() &&
    {
        addSteering();
        addOtherMoments();
        addStops();
        addArrivalsInOneGo();
        addRunUps();
        addSplitsOnTheWay();
        addSplitsFromAStand();
        if (m_isRemembered)
            addStandsOnPlates();
        return std::move(m_rewrites);
    }

private:
    void replace(std::vector<Decision> added) { m_rewrites.push_back({m_at, 1, std::move(added)}); }

    /// Lets go over the place where the jump comes down, so that one taken late does not overshoot.
    void addSteering()
    {
        if (!m_own.taps.has(Button::Jump) || m_own.direction == 0)
            return;
        const Tick longest = Scale{m_world, m_then.run.state.active}.flying(4 * kTicksPerSecond);
        ScriptRun flight = m_tester.awaiting(m_at + 1);
        for (Events events; !flight.actor().grounded && !m_tester.isOver(flight) && flight.since < longest;)
            m_tester.playTick(flight, nullptr, false, events);
        const Decision stop{Condition::Position, flight.actor().feet.x, m_own.direction};
        for (const int early : {4, 20})
            replace({m_own, stop.shifted(-early), {.onGround = true, .direction = m_own.direction}});
    }

    void addOtherMoments()
    {
        // Do it only after landing, or tap with the decision before.
        if (!m_own.onGround) {
            replace({{.onGround = true, .direction = m_own.direction, .taps = m_own.taps}});
            if (!m_own.taps.empty() && m_at > 0) {
                Decision before = m_tester.script()[m_at - 1];
                before.taps = before.taps.with(m_own.taps);
                m_rewrites.push_back(
                    {m_at - 1,
                     2,
                     {before, {m_own.condition, m_own.value, m_own.side, false, m_own.direction}}});
            }
        }
        // Jump on or off a moving platform, which is near for longer than it is in touch.
        if (m_own.onGround && m_own.direction != 0 && m_own.taps.empty() && !m_world.paths().empty()) {
            Decision jump = m_own;
            jump.taps.set(Button::Jump);
            replace({jump});
        }
        // A wider window may lie beyond the losses on either side.
        const int bar = m_tester.barOf(m_at);
        for (const int by : {bar, -bar, 2 * bar, -2 * bar, 4 * bar, -4 * bar})
            if (const Decision moved = m_own.shifted(by);
                moved.condition != Condition::Delay || moved.value >= 0)
                replace({moved});
    }

    /// Stops first, and goes on from a stand.
    void addStops()
    {
        const bool turns = m_own.direction == -m_then.direction;
        if (m_own.condition != Condition::Position || !m_then.actor().grounded ||
            (m_own.taps.empty() && !(turns && m_isRemembered)))
            return;
        const Decision stop =
            Decision{Condition::Position, m_own.value, m_own.side, true}.shifted(turns ? 0 : -3);
        const auto add = [&](Tick stand) {
            replace({stop, {Condition::Delay, stand, 0, true, m_own.direction, m_own.taps}});
        };
        add(kHalt);
        if (m_isRemembered)
            std::ranges::for_each(kLingers, add);
    }

    /// Leaves out a halt on the way to a stop. An actor that lets go as it lands slides less the later that
    /// is, which widens the window.
    void addArrivalsInOneGo()
    {
        const Script& script = m_tester.script();
        if (m_at < 2 || m_own.condition != Condition::Position || !m_own.taps.empty())
            return;
        const Decision& halt = script[m_at - 2];
        const Decision& start = script[m_at - 1];
        if (halt.condition != Condition::Position || halt.direction != 0 || start.direction != halt.side)
            return;
        const bool turnsToStop =
            m_own.direction != 0 && m_at + 1 < script.size() && script[m_at + 1].direction == 0;
        const Decision tap{Condition::Position,       halt.value, halt.side, false, halt.side,
                           halt.taps.with(start.taps)};
        const Decision stop{Condition::Position, m_own.value, m_own.side};
        Rewrite rewrite{m_at - 2, turnsToStop ? 4U : 3U, {tap, stop}};
        // A ghost keeps to its time whenever it is cast, so a wait that follows ends when it did.
        if (const std::size_t next = rewrite.first + rewrite.count;
            next < script.size() && script[next].condition == Condition::Delay) {
            const Tick way = std::abs(stop.value - tap.value) / m_world.tuningOf(m_then.run.state.active).run;
            Decision wait = script[next];
            wait.onGround = false;
            wait.value = m_tester.at(next).ticks - m_tester.at(rewrite.first).ticks - way;
            rewrite.added.push_back(wait);
            ++rewrite.count;
        }
        for (const int later : {14, 4}) {
            for (const int by : {-2, -10, 6, -18}) {
                rewrite.added[0] = tap.shifted(later);
                rewrite.added[1] = stop.shifted(by);
                m_rewrites.push_back(rewrite);
            }
        }
    }

    /// Runs into the wall, or takes the jump on the run.
    void addRunUps()
    {
        if (m_own.condition == Condition::Position || !m_own.taps.has(Button::Jump) || m_own.direction == 0 ||
            m_then.direction != 0)
            return;
        Decision run = m_own;
        run.taps.set(Button::Jump, false);
        const Decision jump{Condition::Position, m_then.actor().feet.x, m_own.direction, true,
                            m_own.direction,     {Button::Jump}};
        for (const int pixels : {2, 12, 24})
            replace({run, jump.shifted(pixels)});
    }

    /// A tap and a change of direction each have a best place of their own.
    void addSplitsOnTheWay()
    {
        if (m_own.condition != Condition::Position || m_own.taps.empty() ||
            m_own.direction == m_then.direction)
            return;
        Decision tap = m_own;
        tap.direction = m_then.direction;
        Decision steer = m_own;
        steer.taps = {};
        steer.onGround = false;
        for (const int apart : {2, 10, 20})
            replace({tap.shifted(-apart), steer});
        Decision tapLater{Condition::Delay, 1, 0, false, m_own.direction, m_own.taps};
        for (const Tick ticks : {1, 12})
            replace({steer, tapLater.shifted(ticks)});
    }

    /// So do a cast and a start from a stand.
    void addSplitsFromAStand()
    {
        if (!m_isRemembered || m_own.taps != Input{Button::Act} || m_own.direction == m_then.direction ||
            m_then.direction != 0)
            return;
        Decision cast = m_own;
        cast.direction = 0;
        for (const Tick stand : {kHalt, kLingers[0], kLingers[1]})
            replace({cast, {Condition::Delay, stand, 0, true, m_own.direction}});
        Decision start = m_own;
        start.taps = {};
        const Decision later{
            Condition::Position, m_then.actor().feet.x, m_own.direction, false, m_own.direction, m_own.taps};
        for (const int pixels : {16, 48})
            replace({start, later.shifted(pixels)});
    }

    /// Stands on each plate that is crossed on the way to the decision, so that a ghost will press it longer.
    void addStandsOnPlates()
    {
        const int side = m_then.direction;
        const tuning::ActorTuning& figures = m_world.tuningOf(Actor::Light);
        const Point from = m_tester.awaiting(m_at).actor().feet;
        const Box way = figures.bodyAt(from).swept(m_then.actor().feet - from);
        std::vector<Unit> stops;
        m_world.forEachNear(way, trait::kWired, m_then.run.state.realm, [&](const Piece& piece, PieceIndex) {
            if (side != 0 && piece.type == EntityType::Plate && piece.box.overlaps(way))
                stops.push_back(piece.box.centre().x - side * figures.wayToChangeSpeed(figures.slowing));
        });
        for (const Unit x : stops)
            for (const Tick stand : kLingers)
                if (side * (x - from.x) > 0 && side * (m_then.actor().feet.x - x) > 0)
                    replace(
                        {{Condition::Position, x, side}, {Condition::Delay, stand, 0, true, side}, m_own});
    }

    const ScriptTester& m_tester;
    const World& m_world;
    std::size_t m_at;
    const Decision& m_own;
    const ScriptRun& m_then;
    /// The light does it, and casts then or later.
    bool m_isRemembered;
    std::vector<Rewrite> m_rewrites;
};

} // namespace

Script Rewrite::appliedTo(Script script) const
{
    const auto at = script.begin() + static_cast<std::ptrdiff_t>(first);
    script.insert(script.erase(at, at + static_cast<std::ptrdiff_t>(count)), added.begin(), added.end());
    return script;
}

std::vector<Rewrite> simplerRewrites(const ScriptTester& tester, std::size_t at)
{
    const Script& script = tester.script();
    const Decision& own = script[at];
    const ScriptRun& then = tester.at(at);
    std::vector<Rewrite> simpler;
    for (const std::size_t count : {16U, 8U, 6U, 4U, 3U, 2U, 1U})
        if (at + count <= script.size())
            simpler.push_back({at, count});

    // Several as one, at the condition of the first or of the last.
    Input taps = own.taps;
    for (std::size_t count = 2; count <= 3 && at + count <= script.size(); ++count) {
        const Decision& last = script[at + count - 1];
        taps = taps.with(last.taps);
        for (Decision joined : {own, last}) {
            joined.direction = last.direction;
            joined.taps = taps;
            simpler.push_back({at, count, {joined}});
        }
    }
    for (const Button button : kAllButtons) {
        if (own.taps.has(button) && (own.taps != Input{button} || own.direction != then.direction)) {
            simpler.push_back({at, 1, {own}});
            simpler.back().added[0].taps.set(button, false);
        }
    }
    if (own.condition == Condition::Delay && then.direction != 0)
        simpler.push_back({at,
                           1,
                           {{Condition::Position, then.actor().feet.x, then.direction, own.onGround,
                             own.direction, own.taps}}});
    return simpler;
}

std::vector<Rewrite> easierRewrites(const ScriptTester& tester, std::size_t at)
{
    return Rewriter{tester, at}.list();
}

std::vector<Rewrite> waitsForPlatform(const ScriptTester& tester, std::size_t at)
{
    const Decision& own = tester.script()[at];
    const Path* path = own.onGround && own.platform == nullptr ? platformBoarded(tester, at) : nullptr;
    if (path == nullptr)
        return {};
    const Decision go{Condition::Clock, tester.at(at).run.state.tick, 0, true, own.direction, own.taps, path};
    if (own.condition != Condition::Position)
        return {{at, 1, {go}}};
    std::vector<Rewrite> waits;
    const Decision stop{Condition::Position, own.value, own.side, true};
    for (const int early : {4, 12, 24})
        waits.push_back({at, 1, {stop.shifted(-early), go.shifted(-early / 2)}});
    return waits;
}

std::vector<std::vector<Rewrite>> waitsForLanterns(const ScriptTester& tester)
{
    // After a stop it needs this long to come to a full run again.
    constexpr Tick kRunUp = 10;
    const World& world = tester.problem().world();
    const Script& script = tester.script();
    std::vector<std::vector<Rewrite>> waits;
    std::vector<bool> wasNear(world.lanterns().size(), true);
    std::optional<ScriptRun> lastRun;
    Events events;
    for (ScriptRun now = tester.awaiting(0);
         !wasNear.empty() && now.ticks < tester.at(script.size()).ticks;) {
        const Decision* awaited = now.next < script.size() ? &script[now.next] : nullptr;
        tester.playTick(now, awaited, awaited != nullptr && now.isDue(*awaited), events);
        const Box body = world.body(now.run.state, now.run.state.active);
        bool isNear = false;
        for (std::uint32_t row = 0; row < wasNear.size(); ++row) {
            const LanternPost& post = world.lanterns()[row];
            const bool near = Box{post.from, post.home.y, post.to, post.home.y}
                                  .grown(post.vision + kUnitsPerTile)
                                  .overlaps(body);
            const auto phase =
                lastRun ? patrolPhaseOf(lastRun->run.state.lanterns[row], post.from, post.to) : std::nullopt;
            if (near && !wasNear[row] && phase) {
                const Decision stop{Condition::Position, lastRun->actor().feet.x, lastRun->direction, true};
                const Decision go{.condition = Condition::Patrol,
                                  .value = *phase / tuning::kLanternPatrolSpeed,
                                  .onGround = true,
                                  .direction = lastRun->direction,
                                  .lantern = row,
                                  .patrolFrom = post.from,
                                  .patrolTo = post.to};
                waits.emplace_back();
                for (const int by : {-1, -6, 4, -16, 14})
                    waits.back().push_back({lastRun->next, 0, {stop, go.shifted(by)}});
                lastRun.reset();
            }
            wasNear[row] = near;
            isNear = isNear || near;
        }
        const bool runsOn = now.next == script.size() || (script[now.next].condition == Condition::Position &&
                                                          now.ticks + kRunUp <= tester.at(now.next).ticks);
        if (events.has(EventKind::Swapped))
            lastRun.reset();
        else if (!isNear && runsOn && now.actor().grounded && now.direction * now.actor().vx > 0)
            lastRun = now;
    }
    return waits;
}

} // namespace weaver::proof
