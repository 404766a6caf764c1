#include "editor/proof/Traps.h"

#include "editor/proof/Impossibility.h"
#include "editor/proof/Search.h"
#include "shared/core/Text.h"
#include "shared/sim/Names.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace weaver {
namespace {

using namespace proof;

constexpr std::size_t kMostTraps = 10;

/// What was done between two states that is most likely to blame, as "after ...". None if actors only moved.
std::optional<Explanation> describeDeed(const World& world, const Run& before, const Run& after)
{
    const auto about = [&](PieceIndex piece, std::string_view deed) {
        return Explanation{fmt::format("{} {}", deed, describePiece(world, piece)), {world.entity(piece).id}};
    };
    PieceIndex unlocked = kNoPiece;
    after.state.flags.forEachSet(world.wiring().lockedDoors, [&](std::uint32_t flag) {
        if (!before.state.flags.test(flag))
            unlocked = world.wiring().owners[flag];
    });
    if (unlocked != kNoPiece)
        return about(unlocked, "a key is spent on");
    if (after.hurts != before.hurts && after.state.checkpoint != kNoPiece)
        return about(after.state.checkpoint, "damage carries everyone to");
    if (after.state.checkpoint != before.state.checkpoint)
        return about(after.state.checkpoint, "touching");
    return std::nullopt;
}

Explanation describeMove(Actor mover, const Run& before, const Run& after)
{
    const Point feet = after.state.actor(mover).feet;
    const bool drops = feet.y > before.state.actor(mover).feet.y;
    return {fmt::format("{} {} to {}, {}", specOf(typeOf(mover)).label, drops ? "drops" : "goes",
                        formatNumber(std::floor(toTiles(feet.x))),
                        formatNumber(std::round(toTiles(feet.y))))};
}

class TrapHunt {
public:
    TrapHunt(const Terrain& terrain, const Atlas& atlas, Budget& budget, std::vector<Trap>& traps)
        : m_terrain(terrain), m_atlas(atlas), m_world(terrain.world()), m_budget(budget), m_traps(traps)
    {
    }

    void run()
    {
        const auto visit = [this](const Run& before, const Run& run, const auto& inputs) {
            return m_traps.size() < kMostTraps && !isTrap(before, run, inputs);
        };
        Search{m_terrain.quest(), &m_atlas, {.damage = true, .visit = visit}}.run(m_budget);
    }

private:
    bool isTrap(const Run& before, const Run& run, const std::function<std::vector<InputRun>()>& inputs)
    {
        // States that differ only in where the actors stand within their districts can do the same things.
        Hasher kind;
        kind.add(progressOf(m_terrain.quest(), run, true));
        for (const Actor actor : m_world.actors()) {
            if (!run.state.actor(actor).grounded)
                return false;
            kind.add(m_atlas.districtOf(run.state, actor));
        }
        const auto [known, isNew] = m_hopeless.try_emplace(kind.value());
        if (isNew) {
            known->second = isHopeless(m_terrain, run.state, m_budget);
            if (known->second)
                report(before, run, inputs);
        }
        return known->second;
    }

    /// The one who could win if it were back at its start. That need not be the one who moved most: an actor
    /// goes on falling after a swap.
    Actor whoIsStuck(const Run& before, const Run& run)
    {
        std::vector<Actor> actors{m_world.actors().begin(), m_world.actors().end()};
        std::ranges::stable_sort(actors, std::ranges::greater{}, [&](Actor actor) {
            return lengthSquared(run.state.actor(actor).feet - before.state.actor(actor).feet);
        });
        const auto stuck = std::ranges::find_if(actors, [&](Actor actor) {
            State freed = run.state;
            freed.actor(actor) = m_terrain.quest().start().actor(actor);
            return actors.size() == 1 || !isHopeless(m_terrain, freed, m_budget);
        });
        return stuck != actors.end() ? *stuck : actors.front();
    }

    void report(const Run& before, const Run& run, const std::function<std::vector<InputRun>()>& inputs)
    {
        const std::optional<Explanation> deed = describeDeed(m_world, before, run);
        const Actor actor = deed ? run.state.active : whoIsStuck(before, run);
        Explanation step = deed ? *deed : describeMove(actor, before, run);
        const Point place = run.state.actor(actor).feet;
        // One pit is one trap, whoever falls into it and whatever has been taken by then.
        const PlaceIndex floor = m_atlas.of(m_world.actors().front()).placeUnder(place);
        const std::string cause =
            !step.entities.empty()
                ? step.entities.front()
                : std::to_string(
                      floor == kNoPlace ? 0 : m_atlas.of(m_world.actors().front()).place(floor).district);
        if (!m_causes.emplace(step.entities.empty(), cause).second)
            return;

        Replay replay = m_terrain.quest().record(inputs());
        Playback playback{m_world, replay};
        for (Events events; !playback.finished();)
            playback.step(events);
        if (playback.state() != run.state)
            return;
        replay.expect = Expectation::Lose;

        const Explanation why = explainHopeless(m_terrain, run.state, m_budget);
        for (const std::string& id : why.entities)
            if (std::ranges::find(step.entities, id) == step.entities.end())
                step.entities.push_back(id);
        m_traps.push_back({fmt::format("stuck after {}: {}", step.text, why.text), place,
                           std::move(step.entities), std::move(replay)});
    }

    const Terrain& m_terrain;
    const Atlas& m_atlas;
    const World& m_world;
    Budget& m_budget;
    std::vector<Trap>& m_traps;
    std::unordered_map<Hash, bool> m_hopeless;
    std::set<std::pair<bool, std::string>> m_causes;
};

} // namespace

TrapReport findTraps(const World& world, std::int64_t budget, const std::stop_token& stop)
{
    TrapReport report;
    Budget work{budget, stop};
    const Quest quest = *Quest::make(world, {});
    const auto terrain = world.actors().empty() ? std::nullopt : Terrain::make(quest, work);
    if (terrain && isHopeless(*terrain, quest.start(), work)) {
        Explanation why = explainHopeless(*terrain, quest.start(), work);
        Replay replay = quest.record({});
        replay.expect = Expectation::Lose;
        report.traps.push_back({"stuck from the start: " + why.text,
                                quest.start().actor(quest.start().active).feet, std::move(why.entities),
                                std::move(replay)});
    } else if (const auto atlas = terrain ? Atlas::make(*terrain, work) : std::nullopt) {
        TrapHunt{*terrain, *atlas, work, report.traps}.run();
    }
    report.simulated = work.spent();
    return report;
}

} // namespace weaver
