#include "shared/core/Region.h"
#include "shared/scene/PieceLooks.h"
#include "shared/sim/Crumble.h"
#include "shared/sim/Shapes.h"

#include <cmath>
#include <utility>

namespace weaver::look {
namespace {

using enum ShapeKind;
using namespace colour;

constexpr double kSeam = 0.03;
/// With more in view, the rows that have no crack are drawn as bands.
constexpr int kMostStones = 90;

/// A line across a tile, in shares of its sides, and how far gone the tile is when the line shows.
struct Fissure {
    Vec2 from;
    Vec2 to;
    double shownFrom;
};

constexpr std::array<Fissure, 10> kFissures{{{{0.3, 0.06}, {0.38, 0.24}, 0},
                                             {{0.38, 0.24}, {0.33, 0.4}, 0},
                                             {{0.33, 0.4}, {0.5, 0.52}, 0},
                                             {{0.8, 0.95}, {0.72, 0.74}, 0},
                                             {{0.72, 0.74}, {0.86, 0.62}, 0.01},
                                             {{0.5, 0.52}, {0.72, 0.74}, 0.15},
                                             {{0.33, 0.4}, {0.06, 0.52}, 0.3},
                                             {{0.5, 0.52}, {0.7, 0.3}, 0.45},
                                             {{0.5, 0.52}, {0.34, 0.94}, 0.6},
                                             {{0.7, 0.3}, {0.94, 0.22}, 0.75}}};

Colour stoneColour(const LookInput& subject)
{
    return subject.mirrorOnly() ? mixed(kCrumble, kPurple, 0.5) : kCrumble;
}

/// `gone` goes from 0 for a whole tile to 1 as it breaks.
void addStone(const LookInput& subject, Rect tile, CrumbleTile which, double gone)
{
    const Box box = inUnits(tile);
    const bool covered = subject.now.ground != nullptr &&
                         subject.now.ground->contains({box.left, box.top - 1, box.right, box.top});
    const bool trembles = subject.now.seconds > 0;
    if (trembles)
        tile.x += 0.035 * gone * std::sin(subject.now.seconds * 55 + which.column * 2);
    const Rect stone = tile.adjusted(kSeam, 0, -kSeam, -kSeam);
    const Colour tint = stoneColour(subject);
    subject.list.add(Layer::Terrain, {Rounded, stone, mixed(tint, kOutside, 0.3 * gone), 0.1});
    if (which.row == 0 && !covered)
        subject.list.add(Layer::Terrain, {Rounded,
                                          {stone.left(), stone.top() - 0.05, stone.width, 0.09},
                                          mixed(tint, kCream, 0.5),
                                          0.035});

    const bool flipped = (which.row + which.column) % 2 == 1;
    const auto place = [&](Vec2 share) {
        return stone.topLeft() +
               Vec2{stone.width * (flipped ? 1 - share.x : share.x), stone.height * share.y};
    };
    const Colour line = gone > 0 ? kLight : mixed(tint, kOutside, 0.65);
    for (const Fissure& fissure : kFissures)
        if (fissure.shownFrom <= gone)
            subject.list.add(Layer::Terrain,
                             stroke(place(fissure.from), place(fissure.to), 0.04 + 0.025 * gone, line));
}

/// Four corners mark the gap, and a hollow square grows to meet them as `back` goes from 0 to 1.
void addGap(const LookInput& subject, const Rect& tile, double back)
{
    const Colour tint = mixed(stoneColour(subject), kCream, 0.4);
    const Rect frame = grown(tile, -0.08 * std::min(tile.width, tile.height));
    for (const Vec2 corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()})
        subject.list.add(Layer::Rim, {Rounded, around(corner, 0.08, 0.08), faded(tint, 0.7), 0.02});
    subject.list.add(Layer::Rim, {Rounded, around(tile.centre(), frame.width * back, frame.height * back),
                                  faded(tint, 0.3 + 0.45 * back), 0.08, 0.035});
}

void addTile(const LookInput& subject, const Rect& tile, CrumbleTile which, const Crack* crack)
{
    const double age = crack != nullptr ? crack->ageAt(subject.now.tick) : 0;
    if (crack == nullptr)
        addStone(subject, tile, which, 0);
    else if (!crack->isBrokenAt(subject.now.tick))
        addStone(subject, tile, which, (age + 1) / tuning::kCrumbleBreakTicks);
    else
        addGap(subject, tile, (age - tuning::kCrumbleBreakTicks) / tuning::kCrumbleRegrowTicks);
}

/// Whole tiles, as one block with its seams.
void addBand(const LookInput& subject, const Rect& band)
{
    DrawList& list = subject.list;
    const Rect& shown = list.visible();
    list.add(Layer::Terrain, {Block, band, stoneColour(subject)});
    forEachStep(band.left() + 1, band.right(), 1, shown.left(), shown.right(), [&](double x) {
        list.add(Layer::Terrain, {Block, {x - kSeam, band.top(), 2 * kSeam, band.height}, kNormalWorld});
    });
    forEachStep(band.top() + 1 - kSeam, band.bottom(), 1, shown.top(), shown.bottom(), [&](double y) {
        list.add(Layer::Terrain, {Block, {band.left(), y, band.width, kSeam}, kNormalWorld});
    });
}

} // namespace

void crumble(const LookInput& subject)
{
    const Piece piece{.box = shapeOf(subject.entity)};
    const Vec2 offset = subject.now.offset;
    const Rect shown = subject.list.visible().translated(-offset);
    const Rect near = inTiles(piece.box) & grown(shown, 1);
    if (near.isEmpty())
        return;
    const Box area = inUnits(near);
    const bool few = std::ceil(near.width) * std::ceil(near.height) <= kMostStones;
    const std::span<const Crack> cracks = subject.now.cracks;

    Rect band;
    const auto endBand = [&] {
        if (!band.isEmpty())
            addBand(subject, std::exchange(band, {}).translated(offset));
    };
    forEachTileIn(piece, 0, {area.left, area.top, area.left + 1, area.bottom}, [&](CrumbleTile first) {
        const Box firstBox = tileBox(piece, first);
        const Box row{firstBox.left, firstBox.top, area.right, firstBox.bottom};
        const auto inRow = std::ranges::equal_range(cracks, first.row, {},
                                                    [](const Crack& crack) { return crack.tile.row; });
        if (!few && inRow.empty()) {
            band = band | inTiles(row);
            return;
        }
        endBand();
        forEachTileIn(piece, 0, row, [&](CrumbleTile tile) {
            const auto crack =
                std::ranges::find(inRow, tile.column, [](const Crack& one) { return one.tile.column; });
            addTile(subject, inTiles(tileBox(piece, tile)).translated(offset), tile,
                    crack != inRow.end() ? &*crack : nullptr);
        });
    });
    endBand();
}

} // namespace weaver::look
