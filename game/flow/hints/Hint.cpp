#include "game/flow/hints/Hint.h"

#include "shared/core/Text.h"
#include "shared/scene/Labels.h"

#include <fmt/format.h>

namespace weaver {
namespace {

using MoveKind = RouteMove::Kind;

/// By RouteIdea.
constexpr std::array kIdeaSentences{
    "Sometimes you want a ghost gone.",
    "A door cannot close on someone who stands in it.",
    "A ghost stays where a veil stops it.",
    "Ghosts and the memory are the same in both worlds.",
    "A moving ghost can carry you.",
    "Crumble gives way under a ghost too.",
    "A ghost repeats your pauses as well as your steps.",
    "A ghost presses the plates on its way, too.",
    "A ghost can be stood on, and needs no floor.",
    "A ghost can be stood on.",
    "A reflection can go where you cannot.",
    "A shut door is also a floor.",
    "A Shadow Wall is solid ground to all but Shadow.",
    "Someone may have to stay behind.",
    "A stunned lantern is harmless.",
    "A throw reaches further than Shadow can.",
    "A ghost can hold a plate down for you.",
};
static_assert(kIdeaSentences.size() == static_cast<std::size_t>(RouteIdea::GhostPlate) + 1);

/// "a plate", "two plates"
std::string numberOf(int count, std::string_view noun)
{
    constexpr std::array kNumbers{"no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    const std::string_view plural = count == 1 ? "" : noun.ends_with("ch") ? "es" : "s";
    return std::cmp_less(count, kNumbers.size())
               ? fmt::format("{} {}{}", kNumbers[static_cast<std::size_t>(count)], noun, plural)
               : fmt::format("{} {}{}", count, noun, plural);
}

std::string inLines(const std::vector<std::string>& sentences)
{
    return fmt::format("{}", fmt::join(sentences, "\n"));
}

/// "a, b and c"
std::string inASeries(const std::vector<std::string>& items)
{
    std::string series;
    for (std::size_t index = 0; index < items.size(); ++index)
        series += (index == 0 ? "" : index + 1 == items.size() ? " and " : ", ") + items[index];
    return series;
}

std::string actorInASentence(Actor actor)
{
    return actor == Actor::Light ? "the light" : labelOf(actor);
}

/// Empty for a type that it would not help to name.
std::string_view playersNounOf(EntityType type)
{
    using enum EntityType;
    constexpr std::array<std::pair<EntityType, std::string_view>, 7> kNouns{
        {{MovingPlatform, "moving platform"},
         {Switch, "switch"},
         {Plate, "plate"},
         {Key, "key"},
         {Shrine, "shrine"},
         {Veil, "veil"},
         {Ledge, "ledge"}}};
    const auto found = std::ranges::find_if(kNouns, [&](const auto& noun) { return noun.first == type; });
    return found != kNouns.end() ? found->second : "";
}

/// A room's `needs` are true of every win from its start, so they say what is needed. What only the route
/// shows may be one way of several.
std::string needsOf(const World& world, const RoomRoute& route, const RouteFacts& facts)
{
    const RoomNeeds needs = route.room != nullptr && !route.goesBack ? route.room->needs : RoomNeeds{};
    const State start = restore(world, *route.walkthrough.route.start).state;
    std::set<Actor> actors = facts.actors;
    std::set<PieceIndex> pieces = facts.pieces;
    for (const std::string& id : needs.uses) {
        const PieceIndex index = world.pieceWithId(id);
        if (index == kNoPiece)
            continue;
        const Piece& piece = world.piece(index);
        const bool lasts = piece.type == EntityType::Key || piece.type == EntityType::Switch;
        if (!actorOf(piece.type) && !(lasts && start.flags.test(piece.flag)))
            pieces.insert(index);
    }

    std::vector<std::string> sentences;
    if (route.goesBack)
        sentences.emplace_back("Something earlier in the level is still to be done.");
    if (world.actors().size() > 1 && !actors.empty()) {
        std::vector<std::string> names;
        names.reserve(actors.size());
        for (const Actor actor : actors)
            names.push_back(actorInASentence(actor));
        sentences.push_back(fmt::format("There is work here for {}.", inASeries(names)));
    }

    // What the player has done already is no longer in the route.
    std::vector<std::string> needed;
    std::vector<std::string> used;
    for (const auto& [kind, stated, noun] : {std::tuple{MoveKind::Cast, needs.casts, "cast"},
                                             {MoveKind::Throw, needs.throws, "throw"},
                                             {MoveKind::Flip, needs.mirrors, ""}}) {
        const int count = facts.count(kind);
        if (count == 0)
            continue;
        const bool isStated = kind == MoveKind::Flip ? stated > 0 : stated == count;
        (isStated ? needed : used)
            .push_back(kind == MoveKind::Flip ? "the Mirror World" : numberOf(count, noun));
    }
    if (!needed.empty())
        sentences.push_back(fmt::format("You will need {}.", inASeries(needed)));
    if (!used.empty())
        sentences.push_back(fmt::format(
            "{} {}.", needed.empty() ? "It can be done with" : "One way also takes", inASeries(used)));

    std::vector<std::string> things;
    for (const TypeSpec& spec : allTypes()) {
        const auto count =
            std::ranges::count(pieces, spec.type, [&](PieceIndex index) { return world.piece(index).type; });
        if (count > 0 && !playersNounOf(spec.type).empty())
            things.push_back(numberOf(static_cast<int>(count), playersNounOf(spec.type)));
    }
    if (!things.empty())
        sentences.push_back(fmt::format("Make use of {}.", inASeries(things)));
    const bool isPlain = needed.empty() && used.empty() && things.empty();
    if (isPlain && facts.count(MoveKind::Pass) > 0)
        sentences.emplace_back("Not every wall stops everyone.");
    else if (isPlain)
        sentences.emplace_back(facts.count(MoveKind::Jump) > 0 ? "Running and jumping are all that it takes."
                                                               : "You can walk there.");
    return inLines(sentences);
}

/// The two least obvious. More would be the answer.
std::string ideasOf(std::set<RouteIdea> ideas)
{
    // Each of these says the next, and more.
    if (ideas.contains(RouteIdea::GhostRide))
        ideas.erase(RouteIdea::GhostHangs);
    if (ideas.contains(RouteIdea::GhostRide) || ideas.contains(RouteIdea::GhostHangs))
        ideas.erase(RouteIdea::GhostStep);
    if (ideas.contains(RouteIdea::Pause))
        ideas.erase(RouteIdea::GhostPasses);
    if (ideas.size() > 1)
        ideas.erase(RouteIdea::GhostPlate);
    std::vector<std::string> sentences;
    for (const RouteIdea idea : ideas)
        if (sentences.size() < 2)
            sentences.emplace_back(kIdeaSentences[static_cast<std::size_t>(idea)]);
    return inLines(sentences);
}

/// Whether the route's one ghost does its work before it comes to the place of the cast.
bool worksOnItsWay(const RouteFacts& facts)
{
    using enum RouteIdea;
    return facts.count(MoveKind::Cast) == 1 &&
           std::ranges::any_of(std::array{Veil, GhostRide, GhostBreaks, GhostPasses},
                               [&](RouteIdea idea) { return facts.ideas.contains(idea); });
}

/// The mark's label, and a sentence with no full stop.
std::pair<std::string, std::string> wordsOfMove(const World& world, const RouteMove& move,
                                                const RouteFacts& facts)
{
    switch (move.kind) {
    case MoveKind::Wait:
        return {"Wait", "Stand at the mark for a while before you cast"};
    case MoveKind::Cast:
        return {"Cast",
                facts.count(MoveKind::Cast) > 1 ? "Make your first cast at the mark" : "Cast at the mark"};
    case MoveKind::Throw:
        return {"Throw", "Throw from the mark"};
    case MoveKind::Flip:
        return {"Mirror", "Flip to the " + labelOf(move.realm) + " World at the mark"};
    case MoveKind::Leave:
        return {"Stay", "Stay on the marked plate and swap"};
    case MoveKind::Pass:
        return {"Through", "Go through the wall at the mark"};
    case MoveKind::Board:
        return {"Ride", "Get on the moving platform at the mark"};
    case MoveKind::Jump:
        return {"Jump", "Make your first jump from the mark"};
    case MoveKind::Walk:
        return {"Go", "Go to the mark"};
    case MoveKind::Touch:
        break;
    }
    const EntityType type = world.piece(move.piece).type;
    if (type == EntityType::Key)
        return {"Key", "Fetch the marked key"};
    if (type == EntityType::LockedDoor)
        return {"Unlock", "Unlock the marked door"};
    return {"Press", fmt::format("Press the marked {}", playersNounOf(type))};
}

} // namespace

Hint hintOf(const World& world, RoomRoute route)
{
    const RouteFacts facts = factsOfRoute(world, route.walkthrough.route, route.room);
    // A route that goes back does again much that the player has done. What it goes back for comes first.
    const auto missed = std::ranges::find(facts.moves, MoveKind::Touch, &RouteMove::kind);
    const RouteMove& move = route.goesBack && missed != facts.moves.end() ? *missed : facts.moves.front();
    auto [label, sentence] = wordsOfMove(world, move, facts);
    if (move.kind != MoveKind::Flip && move.realm == Realm::Mirror)
        sentence += ", in the Mirror World";
    if (world.actors().size() > 1) {
        sentence = fmt::format("As {}, {}{}", actorInASentence(move.actor), lowercase(sentence.substr(0, 1)),
                               sentence.substr(1));
        label = labelOf(move.actor) + ": " + label;
    }
    if (move.kind == MoveKind::Cast && worksOnItsWay(facts))
        sentence += ". The way that you come to it matters";
    return {.needs = needsOf(world, route, facts),
            .ideas = ideasOf(facts.ideas),
            .move = move,
            .firstMove = sentence + '.',
            .mark = {inTiles(move.place), label},
            .route = std::move(route)};
}

} // namespace weaver
