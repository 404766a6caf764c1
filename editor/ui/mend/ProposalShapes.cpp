#include "editor/ui/mend/ProposalShapes.h"

#include "editor/tools/Placement.h"
#include "editor/ui/look/Theme.h"

#include <QLineF>

namespace weaver {
namespace {

constexpr double kNumberRadius = 11;

} // namespace

QColor colourOfProposal(std::size_t index)
{
    // None is the green of slack, the red of a blocker or the cyan of the selection.
    constexpr std::array kColours{QColor{0xd0, 0xa8, 0xff}, QColor{0xff, 0xa9, 0x6b},
                                  QColor{0xff, 0x8f, 0xd0}};
    return kColours[index % kColours.size()];
}

QRectF boundsOf(const Proposal& proposal)
{
    QRectF bounds;
    for (const auto& [before, after] : proposal.outlines)
        bounds |= rectOf(before.value_or(Box{})) | rectOf(after.value_or(Box{}));
    return bounds;
}

std::vector<QPointF> numberPlacesOf(const Mending& mending, const QtViewport& viewport)
{
    std::vector<QPointF> places;
    for (const Proposal& proposal : mending.proposals) {
        QPointF place{40, 100};
        if (!proposal.outlines.empty()) {
            // Over the largest piece, and over its end that changes, if only one does.
            const auto [before, after] =
                std::ranges::max(proposal.outlines, {}, [](const Proposal::Outline& outline) {
                    const Box box = outline.after ? *outline.after : *outline.before;
                    return std::int64_t{box.width()} * box.height();
                });
            const Box now = after ? *after : *before;
            const Box was = before.value_or(now);
            const Unit x = now.left == was.left && now.right != was.right   ? (now.right + was.right) / 2
                           : now.right == was.right && now.left != was.left ? (now.left + was.left) / 2
                                                                            : now.centre().x;
            place = viewport.toPixels(QPointF{toTiles(x), toTiles(now.top)}) - QPointF{0, kNumberRadius + 2};
        }
        while (std::ranges::any_of(
            places, [&](QPointF other) { return QLineF{other, place}.length() < 2 * kNumberRadius; }))
            place.rx() += 2 * kNumberRadius + 2;
        places.push_back(place);
    }
    return places;
}

std::optional<std::size_t> proposalAt(const Mending& mending, const QtViewport& viewport, QPointF pixels)
{
    const std::vector<QPointF> numbers = numberPlacesOf(mending, viewport);
    const QPointF tiles = viewport.toTiles(pixels);
    const auto holds = [&](const std::optional<Box>& box) { return box && rectOf(*box).contains(tiles); };
    std::optional<std::pair<double, std::size_t>> best;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (QLineF{numbers[index], pixels}.length() <= kNumberRadius)
            return index;
        // What is there already still takes a click as it always does.
        for (const auto& [before, after] : mending.proposals[index].outlines)
            if (holds(after) && !holds(before))
                if (const std::pair rank{toTiles(after->width()) * toTiles(after->height()), index};
                    !best || rank < *best)
                    best = rank;
    }
    return best ? std::optional{best->second} : std::nullopt;
}

} // namespace weaver
