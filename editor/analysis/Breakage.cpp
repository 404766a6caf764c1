#include "editor/analysis/Breakage.h"

#include "editor/diff/LevelDiff.h"
#include "shared/level/LevelEdit.h"
#include "shared/sim/Playback.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Plays the route in both levels at once. None if it wins the second too.
std::optional<Breakage> partingOf(const World& before, const World& after, const Replay& route)
{
    const Replay inputs{.inputs = route.inputs};
    Playback old{before, inputs};
    Playback now{after, inputs};
    const auto here = [&] { return Breakage{{}, now.ticks(), now.state().actor(now.state().active).feet}; };
    std::optional<Breakage> parting;
    for (Events events; !after.actors().empty() && !old.finished() && !now.finished();) {
        old.step(events);
        now.step(events);
        if (old.state().active == now.state().active &&
            old.state().actor(old.state().active).feet == now.state().actor(now.state().active).feet)
            parting.reset();
        else if (!parting)
            parting = here();
    }
    return now.state().outcome == Outcome::Win ? std::nullopt : std::optional{parting.value_or(here())};
}

/// One edit for each entity, and one for the level's properties.
std::vector<LevelEdit> partsOf(const LevelEdit& whole)
{
    std::vector<LevelEdit> parts;
    parts.reserve(whole.put.size() + whole.remove.size() + 1);
    for (const Entity& entity : whole.put)
        parts.push_back({.put = {entity}});
    for (const std::string& id : whole.remove)
        parts.push_back({.remove = {id}});
    if (whole.properties)
        parts.push_back({.properties = whole.properties});
    return parts;
}

std::string describeEdit(const Level& before, const Level& after)
{
    const LevelDiff diff = diffLevels(&before, &after);
    return diff.differences.size() == 1 ? diff.differences.front().describe() : diff.summary();
}

} // namespace

std::string Breakage::describe() const
{
    return fmt::format("the last route fails at tick {} since an edit ({})", tick, edit);
}

Breakage findBreakage(const World& before, const World& after, const Replay& route,
                      const std::stop_token& stop)
{
    // Each part that is tried costs a World.
    constexpr std::size_t kMostPiecesBuilt = 40'000;
    Breakage breakage = partingOf(before, after, route).value_or(Breakage{});
    std::vector<LevelEdit> parts = partsOf(editBetween(before.level(), after.level()));
    if (parts.size() == 1 || parts.size() * after.pieces().size() > kMostPiecesBuilt)
        parts.clear();
    for (LevelEdit& part : parts) {
        if (stop.stop_requested())
            return breakage;
        Level level = before.level();
        applyEdit(level, std::move(part));
        const World alone{std::move(level)};
        if (const auto parting = partingOf(before, alone, route); parting && parting->tick == breakage.tick) {
            breakage.edit = describeEdit(before.level(), alone.level());
            return breakage;
        }
    }
    breakage.edit = describeEdit(before.level(), after.level());
    return breakage;
}

} // namespace weaver
