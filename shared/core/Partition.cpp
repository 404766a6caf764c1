// Every inner corner of a region needs a cut. A chord, which joins two of them, serves both. So the fewest
// boxes come from the most chords that do not meet: a maximum independent set in the bipartite graph of level
// and upright chords, which a maximum matching gives by König's theorem.

#include "shared/core/Partition.h"

#include "shared/core/StableSort.h"

#include <utility>

namespace weaver {
namespace {

constexpr std::size_t kMostBandBoxes = 40'000;
constexpr std::size_t kMostChordSteps = 2'000'000;
constexpr std::size_t kNoChord = static_cast<std::size_t>(-1);

/// For each upright chord, the level ones that it meets.
using Crossings = std::vector<std::vector<std::size_t>>;

/// The chords between neighbours in a sorted list of inner corners, as boxes of no area.
std::vector<Box> chordsBetween(const Region& region, std::span<const Point> corners, bool upright)
{
    std::vector<Box> chords;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Box line{corners[index - 1].x, corners[index - 1].y, corners[index].x, corners[index].y};
        const Point across = upright ? Point{1, 0} : Point{0, 1};
        if ((upright ? line.width() : line.height()) == 0 &&
            region.contains(line.moved(across).united(line.moved(Point{} - across))))
            chords.push_back(line);
    }
    return chords;
}

/// The level chords are sorted by y and then x. None if there are too many.
std::optional<Crossings> crossingsOf(std::span<const Box> upright, std::span<const Box> level)
{
    Crossings crossings;
    std::size_t steps = 0;
    for (const Box& chord : upright) {
        std::vector<std::size_t>& met = crossings.emplace_back();
        auto next = level.begin();
        for (Unit y = chord.top;;) {
            next = std::ranges::lower_bound(next, level.end(), std::pair{y, chord.left}, {},
                                            [](const Box& one) { return std::pair{one.top, one.right}; });
            if (next == level.end() || next->top > chord.bottom)
                break;
            if (next->top == y && next->left <= chord.left)
                met.push_back(static_cast<std::size_t>(next - level.begin()));
            y = std::max(y + 1, next->top);
            ++steps;
        }
        if (steps > kMostChordSteps / 10)
            return std::nullopt;
    }
    return crossings;
}

/// The upright chords of a maximum independent set, with as few of them as can be.
std::vector<Box> independentOf(std::span<const Box> upright, const Crossings& crossings,
                               std::size_t levelCount)
{
    std::vector<std::size_t> partnerOfUpright(upright.size(), kNoChord);
    std::vector<std::size_t> partnerOfLevel(levelCount, kNoChord);
    std::vector<std::size_t> queue;
    std::size_t steps = 0;
    // Each round searches from all unmatched chords at once. The last finds nothing, and visits the answer.
    for (bool grew = true; std::exchange(grew, false);) {
        if (steps > kMostChordSteps)
            return {};
        std::vector<std::size_t> root(upright.size(), kNoChord);
        std::vector<std::size_t> parent(upright.size(), kNoChord);
        queue.clear();
        for (std::size_t chord = 0; chord < upright.size(); ++chord)
            if (partnerOfUpright[chord] == kNoChord)
                queue.push_back(root[chord] = chord);
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const std::size_t chord = queue[head];
            for (std::size_t met : crossings[chord]) {
                if (partnerOfUpright[root[chord]] != kNoChord)
                    break;
                ++steps;
                if (const std::size_t rival = partnerOfLevel[met]; rival == kNoChord) {
                    for (std::size_t along = chord; along != kNoChord; along = parent[along]) {
                        partnerOfLevel[met] = along;
                        std::swap(partnerOfUpright[along], met);
                    }
                    grew = true;
                } else if (root[rival] == kNoChord) {
                    root[rival] = root[chord];
                    parent[rival] = chord;
                    queue.push_back(rival);
                }
            }
        }
    }
    std::vector<Box> chosen;
    chosen.reserve(queue.size());
    for (const std::size_t chord : queue)
        chosen.push_back(upright[chord]);
    return chosen;
}

/// Cuts along the upright chords, and then level from each inner corner that is left.
std::vector<Box> cutAlong(const Region& region, std::vector<Box> chords)
{
    std::ranges::sort(chords, std::ranges::greater{}, &Box::top);
    std::vector<Box> boxes;
    std::vector<Box> crossing;
    // The boxes that reach into the band above, and into this one, from the left.
    std::vector<std::size_t> above;
    std::vector<std::size_t> current;
    std::size_t nextAbove = 0;
    std::size_t nextChord = 0;
    const auto add = [&](const Box& part) {
        while (nextAbove < above.size() && boxes[above[nextAbove]].left < part.left)
            ++nextAbove;
        Box* upper = nextAbove < above.size() ? &boxes[above[nextAbove]] : nullptr;
        if (upper != nullptr && upper->bottom == part.top && upper->left == part.left &&
            upper->right == part.right) {
            upper->bottom = part.bottom;
            current.push_back(above[nextAbove]);
        } else {
            current.push_back(boxes.size());
            boxes.push_back(part);
        }
    };
    std::optional<Unit> top;
    for (Box part : region.boxes()) {
        if (std::exchange(top, part.top) != part.top) {
            above = std::exchange(current, {});
            nextAbove = nextChord = 0;
            std::erase_if(crossing, [&](const Box& chord) { return chord.bottom <= part.top; });
            for (; !chords.empty() && chords.back().top <= part.top; chords.pop_back())
                crossing.insert(std::ranges::lower_bound(crossing, chords.back().left, {}, &Box::left),
                                chords.back());
        }
        for (; nextChord < crossing.size() && crossing[nextChord].left < part.right; ++nextChord) {
            add({part.left, part.top, crossing[nextChord].left, part.bottom});
            part.left = crossing[nextChord].left;
        }
        add(part);
    }
    return boxes;
}

} // namespace

std::vector<Box> stackedBoxes(const Region& region)
{
    return cutAlong(region, {});
}

std::vector<Box> fewestBoxes(const Region& region)
{
    if (region.boxes().size() < 3 || region.boxes().size() > kMostBandBoxes)
        return stackedBoxes(region);
    std::vector<Point> inner;
    for (const Corner& corner : region.corners())
        if (corner.inner)
            inner.push_back(corner.at);
    const std::vector<Box> level = chordsBetween(region, inner, false);
    stableSort(inner, {}, &Point::x);
    const std::vector<Box> upright = chordsBetween(region, inner, true);
    const std::optional<Crossings> crossings = crossingsOf(upright, level);
    return cutAlong(region,
                    crossings ? independentOf(upright, *crossings, level.size()) : std::vector<Box>{});
}

} // namespace weaver
