#include "editor/exchange/mapping/Guesses.h"
#include "editor/exchange/mapping/Leads.h"

#include <algorithm>
#include <set>

namespace weaver::exchange {
namespace {

using enum EntityType;

bool leadsTo(std::span<const Lead> leads, EntityType type)
{
    return std::ranges::any_of(leads, [&](const Lead& lead) { return lead.guess.target == type; });
}

/// Drops the leads to that type which others outrank. Those of rank `enough` or better all stay.
void keepBest(std::span<Lead> leads, EntityType type, Rank enough, const std::string& reason)
{
    Rank best = Rank::Stray;
    for (const Lead& lead : leads)
        if (lead.guess.target == type)
            best = std::max(best, lead.rank);
    for (Lead& lead : leads) {
        if (lead.guess.target != type)
            continue;
        if (lead.rank < std::min(best, enough))
            lead.drop(reason);
        else
            lead.guess.isWeak = lead.rank <= Rank::Loose;
    }
}

/// By kind: whether one of its objects refers to another, is referred to, or states a channel.
std::vector<bool> wiredKinds(const SourceLevel& level)
{
    std::set<std::string_view> linkedIds;
    for (const SourceObject& object : level.objects)
        linkedIds.insert(object.links.begin(), object.links.end());
    std::vector<bool> wired(level.kinds.size());
    for (const SourceObject& object : level.objects)
        if (!object.links.empty() || linkedIds.contains(object.id) || object.property("channel") != nullptr)
            wired[object.kind] = true;
    return wired;
}

void settleGoals(const std::vector<bool>& wired, std::span<Lead> leads)
{
    for (std::size_t index = 0; index < leads.size(); ++index)
        if (wired[index] && leads[index].guess.target == Goal && leads[index].rank == Rank::Loose)
            leads[index].drop("it is linked to another object, so it is a place to go to and no exit");
    keepBest(leads, Goal, Rank::Layer, "something else in the map is the goal");
}

void settleDoors(const std::vector<bool>& wired, std::span<Lead> leads)
{
    const bool hasTriggers = leadsTo(leads, Plate) || leadsTo(leads, Switch);
    const bool hasKey = leadsTo(leads, Key);
    const bool hasGoal = leadsTo(leads, Goal);

    for (std::size_t index = 0; index < leads.size(); ++index) {
        Guess& guess = leads[index].guess;
        if (!leads[index].isDoor || (wired[index] && hasTriggers))
            continue;
        if (!hasGoal && !(wired[index] && hasKey))
            guess = {.target = Goal,
                     .reason = "a door, in a map with no other exit",
                     .name = guess.name,
                     .isWeak = true};
        else if (hasKey)
            guess = {LockedDoor, "a door, in a map with a key", guess.name};
        else
            leads[index].drop("a door that nothing opens would only be a wall");
    }
}

} // namespace

std::vector<Guess> guessMap(const SourceLevel& level)
{
    const KindWeigher weigher{level};
    std::vector<Lead> leads;
    leads.reserve(level.kinds.size());
    for (std::size_t kind = 0; kind < level.kinds.size(); ++kind)
        leads.push_back(weigher.weigh(kind));
    const std::string otherStart = "something else in the map is the start";
    keepBest(leads, Aria, Rank::Ours, otherStart);
    settleGround(weigher, leads);
    // A layer that turned out to be the ground may hold a start.
    keepBest(leads, Aria, Rank::Ours, otherStart);
    const std::vector<bool> wired = wiredKinds(level);
    settleGoals(wired, leads);
    settleDoors(wired, leads);

    std::vector<Guess> guesses;
    guesses.reserve(leads.size());
    for (Lead& lead : leads)
        guesses.push_back(std::move(lead.guess));
    return guesses;
}

} // namespace weaver::exchange
