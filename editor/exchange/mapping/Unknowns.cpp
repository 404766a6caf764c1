#include "editor/exchange/mapping/Coverage.h"
#include "editor/exchange/mapping/Doubts.h"
#include "editor/exchange/mapping/Leads.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

using enum EntityType;

bool bearsWeight(const Entity& piece)
{
    return piece.type == Platform || piece.type == Wall || piece.type == Ledge || piece.type == Crumble ||
           piece.type == MovingPlatform;
}

/// The tiles of every floor that is open above, and the tiles just over them.
Coverage walkwaysOf(std::span<const Entity> pieces)
{
    Coverage solid;
    for (const Entity& piece : pieces)
        if (piece.type == Platform || piece.type == Wall)
            solid.add(piece.rect);
    solid.close();
    Coverage walkways;
    int work = 2'000'000;
    for (const Entity& piece : pieces) {
        const auto& [x, y, w, h] = piece.rect;
        for (int column = 0; bearsWeight(piece) && column < w && work > 0; ++column, --work) {
            const double width = std::min(w - column, 1.0);
            if (solid.openAreaOf({x + column, y - 1, width, 1}) > 0)
                walkways.add({x + column, y - 1, width, 1.5});
        }
    }
    walkways.close();
    return walkways;
}

/// A point just inside the floor that the actor lands on.
std::optional<Pair> floorUnder(const TileRect& actor, std::span<const Entity> pieces)
{
    const double x = actor.x + actor.w / 2;
    std::optional<Pair> found;
    for (const Entity& piece : pieces) {
        const TileRect& rect = piece.rect;
        const double y = rect.y + std::min(rect.h, 1.0) / 2;
        if (bearsWeight(piece) && x >= rect.x && x <= rect.x + rect.w && y > actor.y &&
            (!found || y < found->second))
            found = Pair{x, y};
    }
    return found;
}

/// Water is a known word, but it kills in one game and is swum through in the next.
bool leavesHarmOpen(std::string_view name)
{
    return isUnknownName(name) || meaningOf(name).word == "water";
}

/// Which of the kind's own names leaves open whether it harms. Empty if one of them settles that, and none if
/// it has no name that says anything.
std::optional<std::string> openNameOf(const SourceKind& kind)
{
    const std::string file = kind.file.substr(0, kind.file.rfind('.'));
    std::vector<std::string> names{kind.name, kind.label};
    names.insert(names.end(), kind.tags.begin(), kind.tags.end());
    // A picture with no class is mostly decoration, whatever its file is called. A template is not.
    if (kind.outline != Outline::Cell && kind.outline != Outline::Picture)
        names.push_back(file);
    if (const auto open = std::ranges::find_if(names, leavesHarmOpen);
        open == names.begin() || (open != names.end() && meaningOf(kind.name).sense == Sense::Unknown))
        return *open;
    names.push_back(file);
    const auto isKnown = [](const std::string& name) { return meaningOf(name).sense != Sense::Unknown; };
    if (!kind.name.empty() || std::ranges::any_of(names, isKnown))
        return std::string{};
    return std::nullopt;
}

/// A kind that was skipped, or taken for ground, under a name that leaves open whether it harms.
struct UnknownKind {
    std::size_t kind = 0;
    std::string name;
    bool isLayer = false;
};

std::vector<UnknownKind> unknownKinds(const SourceLevel& level, std::span<const ChoiceUse> uses)
{
    // A layer that gives pieces is named for them, and not for what is skipped in it.
    std::vector<bool> givesPieces(level.layers.size());
    for (std::size_t index = 0; index < level.kinds.size(); ++index)
        if (uses[index].choice->target)
            givesPieces[level.kinds[index].layer] = true;

    const KindWeigher weigher{level};
    std::vector<UnknownKind> found;
    for (std::size_t index = 0; index < level.kinds.size(); ++index) {
        const SourceKind& kind = level.kinds[index];
        const SourceLayer& layer = level.layers[kind.layer];
        const LayerFacts& facts = weigher.factsOf(kind.layer);
        const Choice& choice = *uses[index].choice;
        const bool isWater = facts.meaning.word == "water";
        if (uses[index].count == 0 || choice.basis != Basis::Guessed || layer.parallax ||
            (choice.target && choice.target != Platform) || (facts.isScenery && !isWater))
            continue;
        if (const std::optional<std::string> name = openNameOf(kind)) {
            if (!name->empty())
                found.push_back({index, *name});
        } else if (choice.target ? kind.mark == SourceMark::None : !givesPieces[kind.layer]) {
            const std::string own = layer.path().substr(layer.path().rfind('/') + 1);
            if (isWater ||
                ((facts.meaning.sense == Sense::Unknown || facts.meaning.isGround()) && isUnknownName(own)))
                found.push_back({index, layer.path(), true});
        }
    }
    return found;
}

} // namespace

std::vector<Doubt> unknownsOf(const SourceLevel& level, std::span<const ChoiceUse> uses,
                              std::span<const Entity> pieces)
{
    const auto actor =
        std::ranges::find_if(pieces, [](const Entity& piece) { return specOf(piece.type).isActor; });
    if (actor == pieces.end() ||
        std::ranges::count(level.layers, LayerForm::Characters, &SourceLayer::form) > 0)
        return {};
    const std::vector<UnknownKind> unknowns = unknownKinds(level, uses);
    if (unknowns.empty())
        return {};
    const auto placedAs = [&](const UnknownKind& unknown) -> std::size_t {
        const std::uint32_t whole = level.kinds[unknown.kind].partOf;
        return whole != kNoKind ? whole : unknown.kind;
    };
    std::vector<bool> isUnseen(level.kinds.size());
    for (const UnknownKind& unknown : unknowns)
        isUnseen[placedAs(unknown)] = true;

    Coverage walkways = walkwaysOf(pieces);
    const std::optional<Pair> floor = floorUnder(actor->rect, pieces);
    std::vector<bool> kindHoldsStart(level.kinds.size());
    std::vector<bool> layerHoldsStart(level.layers.size());
    forEachBox(
        level, [](std::uint32_t) { return true; },
        [&](std::uint32_t kind, const TileRect& drawn) {
            // A point or a line has no area of its own.
            const TileRect box{drawn.x, drawn.y, std::max(drawn.w, 0.25), std::max(drawn.h, 0.25)};
            if (floor && floor->first >= drawn.x && floor->first < drawn.x + drawn.w &&
                floor->second >= drawn.y && floor->second < drawn.y + drawn.h) {
                kindHoldsStart[kind] = true;
                layerHoldsStart[level.kinds[kind].layer] = true;
            }
            if (isUnseen[kind] && walkways.openAreaOf(box) < (1 - 1e-9) * box.w * box.h)
                isUnseen[kind] = false;
        });

    // What the start stands on does no harm: it is the ground, a picture of the ground, or a region.
    std::set<std::string_view> harmless;
    for (const UnknownKind& unknown : unknowns)
        if (unknown.isLayer ? layerHoldsStart[level.kinds[unknown.kind].layer]
                            : kindHoldsStart[placedAs(unknown)])
            harmless.insert(unknown.name);

    constexpr std::size_t kMostUnknowns = 8;
    std::vector<Doubt> doubts;
    for (const UnknownKind& unknown : unknowns) {
        const Choice& choice = *uses[unknown.kind].choice;
        if (doubts.size() < kMostUnknowns && !isUnseen[placedAs(unknown)] &&
            !harmless.contains(unknown.name) && std::ranges::count(doubts, choice.name, &Doubt::name) == 0)
            doubts.push_back(
                {"unknown", choice.name, choice.target,
                 fmt::format("{} lies where the player walks, and nothing says whether it harms; it is {}",
                             mention(unknown.name), choice.target ? "taken for safe ground" : "skipped")});
    }
    return doubts;
}

} // namespace weaver::exchange
