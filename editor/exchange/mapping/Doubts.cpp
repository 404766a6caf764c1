#include "editor/exchange/mapping/Doubts.h"

#include "shared/core/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

using enum EntityType;

void addEndDoubt(std::span<const ChoiceUse> uses, std::span<const Entity> pieces, EntityType type,
                 std::vector<Doubt>& doubts)
{
    const Choice* doubted = nullptr;
    for (const ChoiceUse& use : uses) {
        if (use.count == 0 || use.choice->target != type)
            continue;
        // A start that the mapping sets goes before any guess, but every goal wins.
        if (type == Aria && use.choice->basis != Basis::Guessed)
            return;
        if (use.choice->basis == Basis::Guessed && (doubted == nullptr || use.choice->isWeak))
            doubted = use.choice;
    }
    const auto count = std::ranges::count(pieces, type, &Entity::type);
    if (doubted == nullptr || count == 0 || (!doubted->isWeak && count == 1))
        return;
    const std::string several =
        count == 1     ? ""
        : type == Aria ? fmt::format("; {} places may be the start, and the first is taken", count)
                       : fmt::format("; there are {} goals, and any of them wins", count);
    doubts.push_back({type == Aria ? "start" : "goal", doubted->name, type,
                      fmt::format("the {} rests on a weak guess, {}: {}{}", type == Aria ? "start" : "goal",
                                  mention(doubted->name), doubted->reason, several)});
}

void addGroundDoubt(std::span<const ChoiceUse> uses, std::vector<Doubt>& doubts)
{
    double all = 0;
    double weak = 0;
    const ChoiceUse* largest = nullptr;
    for (const ChoiceUse& use : uses) {
        const Target target = use.choice->target;
        if (target != Platform && target != Wall && target != Ledge && target != Crumble)
            continue;
        all += use.area;
        if (use.choice->isWeak) {
            weak += use.area;
            largest = largest == nullptr || use.area > largest->area ? &use : largest;
        }
    }
    // Ledges that are only decoration make a way up anywhere, however few they are.
    if (largest != nullptr && (2 * weak > all || largest->choice->target == Ledge))
        doubts.push_back(
            {"ground", largest->choice->name, largest->choice->target,
             fmt::format("{} of the ground rests on a weak guess, {}: {}", 2 * weak > all ? "most" : "some",
                         mention(largest->choice->name), largest->choice->reason)});
}

} // namespace

std::vector<Doubt> doubtsOf(std::span<const ChoiceUse> uses, std::span<const Entity> pieces)
{
    std::vector<Doubt> doubts;
    addEndDoubt(uses, pieces, Aria, doubts);
    addEndDoubt(uses, pieces, Goal, doubts);
    addGroundDoubt(uses, doubts);

    constexpr std::size_t kMostSkipped = 5;
    std::set<std::string_view> skipped;
    for (const ChoiceUse& use : uses) {
        const Choice& choice = *use.choice;
        if (use.count > 0 && choice.isWeak && !choice.target && skipped.size() < kMostSkipped &&
            skipped.insert(choice.name).second)
            doubts.push_back({"skipped",
                              choice.name,
                              {},
                              fmt::format("{} may bear on play, and is skipped on a weak guess: {}",
                                          mention(choice.name), choice.reason)});
    }
    return doubts;
}

} // namespace weaver::exchange
