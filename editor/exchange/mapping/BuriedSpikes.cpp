#include "editor/exchange/mapping/Pieces.h"
#include "editor/exchange/mapping/Slabs.h"
#include "editor/exchange/mapping/Vocabulary.h"
#include "shared/core/SpatialIndex.h"

#include <algorithm>

namespace weaver::exchange {
namespace {

using enum EntityType;

bool isStoodOn(Target type)
{
    return type == Platform || type == Wall || type == Crumble || type == Ledge;
}

/// Whether the picture of the ledges, or else of the other ground, is drawn over every hazard, as over lava
/// that runs on behind the banks.
bool spikesAreBehind(const SourceLevel& level, std::span<const Choice> choices, bool ofLedges)
{
    std::optional<int> spikes;
    std::optional<int> ground;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const SourceLayer& layer = level.layers[level.kinds[index].layer];
        if (choices[index].target == Spikes && layer.form != LayerForm::Tiles)
            return false;
        if (choices[index].target == Spikes)
            spikes = std::max(spikes.value_or(layer.depth), layer.depth);
        else if (isStoodOn(choices[index].target) && (choices[index].target == Ledge) == ofLedges &&
                 layer.form == LayerForm::Tiles && layer.visible &&
                 layer.depth > ground.value_or(layer.depth - 1) &&
                 meaningOf(layer.path()).sense != Sense::Collision)
            ground = layer.depth;
    }
    return spikes && ground && *spikes < *ground;
}

/// How much of the width of the spikes is harmless, because the solid holds the top of their lower half.
double buriedWidthOf(const TileRect& spikes, const TileRect& solid)
{
    constexpr double kSlip = 0.25;
    const double tips = tidy(spikes.y + spikes.h / 2);
    const double width = std::min(spikes.x + spikes.w, solid.x + solid.w) - std::max(spikes.x, solid.x);
    return solid.y <= tips && tips < solid.y + solid.h && width >= std::min(kSlip, spikes.w) ? width : 0;
}

} // namespace

std::size_t uncoverSpikes(const SourceLevel& level, std::span<const Choice> choices,
                          std::vector<Entity>& pieces)
{
    const auto isGuess = [](const Choice& choice) {
        return choice.basis == Basis::Guessed && (choice.target == Spikes || isStoodOn(choice.target));
    };
    const bool mayOverlap = level.grids.size() > 1 || !level.objects.empty() || !level.footprints.empty();
    if (!mayOverlap || std::ranges::none_of(choices, isGuess))
        return 0;
    std::vector<TileRect> spikes;
    SpatialIndex index;
    for (const Entity& piece : pieces) {
        if (piece.type == Spikes) {
            index.place(static_cast<SpatialIndex::Item>(spikes.size()), piece.rect.box());
            spikes.push_back(piece.rect);
        }
    }
    if (spikes.empty())
        return 0;

    // The lower rows of a tall hazard may be sunk in a floor that its upper rows make deadly.
    std::set<std::tuple<Fine, Fine, Fine>> bottoms;
    for (const TileRect& rect : spikes)
        bottoms.emplace(toFine(rect.y + rect.h), toFine(rect.x), toFine(rect.w));
    const auto isSunk = [&](const TileRect& rect, const TileRect& solid) {
        return rect.y <= solid.y && bottoms.contains({toFine(rect.y), toFine(rect.x), toFine(rect.w)});
    };

    // By piece: the spikes that it buries.
    std::map<std::size_t, std::vector<SpatialIndex::Item>> buried;
    std::vector<double> buriedWidths(spikes.size());
    for (std::size_t at = 0, meetings = 0; at < pieces.size(); ++at) {
        if (!isStoodOn(pieces[at].type))
            continue;
        for (const SpatialIndex::Item item : index.itemsIn(pieces[at].rect.box())) {
            refusePast(kMostUnmerged, ++meetings);
            if (const double width = buriedWidthOf(spikes[item], pieces[at].rect);
                width > 0 && !isSunk(spikes[item], pieces[at].rect)) {
                buried[at].push_back(item);
                buriedWidths[item] += width;
            }
        }
    }

    const bool behindBanks = spikesAreBehind(level, choices, false);
    const bool behindBridges = spikesAreBehind(level, choices, true);
    std::set<SpatialIndex::Item> freed;
    for (const auto& [at, items] : buried) {
        std::vector<Slab> holes;
        for (const SpatialIndex::Item item : items) {
            // A bank hides the end of the lava behind it, and a bridge may span all of it.
            if (pieces[at].type == Ledge ? behindBridges
                                         : behindBanks && buriedWidths[item] < spikes[item].w - kLeastSize)
                continue;
            holes.push_back(Slab::of(spikes[item]));
            freed.insert(item);
        }
        std::ranges::sort(holes);
        const Entity solid = pieces[at];
        pieces[at].rect.w = 0;
        for (const Slab& rest : unionOf({Slab::of(solid.rect)}, holes))
            pieces.emplace_back(solid).rect = rest.rect();
    }
    std::erase_if(pieces, [](const Entity& piece) {
        return isStoodOn(piece.type) && std::min(piece.rect.w, piece.rect.h) < kLeastSize;
    });
    return freed.size();
}

} // namespace weaver::exchange
