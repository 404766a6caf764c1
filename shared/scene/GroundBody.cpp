#include "shared/scene/GroundBody.h"

#include "shared/core/Hash.h"
#include "shared/core/Partition.h"
#include "shared/scene/PieceLooks.h"

#include <cmath>
#include <numeric>

namespace weaver::look {
namespace {

/// With more corners in view, rock has only its lit tops.
constexpr std::size_t kMostOutlinedCorners = 2400;
/// With more tiles in view, rock has no grain.
constexpr double kMostGrainedTiles = 6000;

/// A side of a body, between two of its corners. It runs right or down.
struct BodyEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    bool upright = false;
};

/// The level edges, and then the upright ones if they are wanted.
std::vector<BodyEdge> edgesOf(std::span<const Corner> corners, bool uprightToo)
{
    std::vector<BodyEdge> edges;
    for (std::size_t index = 0; index < corners.size(); index += 2)
        edges.push_back({index, index + 1, false});
    std::vector<std::size_t> order(uprightToo ? corners.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        return std::array{corners[index].at.x, corners[index].at.y, corners[index].dy};
    });
    for (std::size_t index = 0; index < order.size(); index += 2)
        edges.push_back({order[index], order[index + 1], true});
    return edges;
}

/// The way, -1 or 1, from an edge that meets the corner out into the air.
int outwardOf(const Corner& corner, bool upright)
{
    return (upright ? corner.dx : corner.dy) * (corner.inner ? 1 : -1);
}

Box boxBetween(Point one, Point other)
{
    return Box{one.x, one.y, one.x, one.y}.swept(other - one);
}

/// A strip along an edge, `depth` to its right or below it, or the other way if that is negative. Its ends
/// reach `before` and `after` past the edge's.
Rect stripAlong(Point from, Point to, double depth, double before, double after)
{
    const Rect line = inTiles(boxBetween(from, to));
    const double near = std::min(depth, 0.0);
    const double far = std::max(depth, 0.0);
    return from.x == to.x ? line.adjusted(near, -before, far, after)
                          : line.adjusted(-before, near, after, far);
}

/// The nearest thickness that is a whole number of pixels, so that every side of a body gets the same.
double crisp(double tiles, double scale)
{
    return std::max(1.0, std::round(tiles * scale)) / scale;
}

class RockDrawing {
public:
    RockDrawing(DrawList& list, const GroundBody& body)
        : m_list(list),
          m_body(body),
          m_line(crisp(0.06, body.scale)),
          m_corners(body.whole.corners()),
          m_edges(edgesOf(m_corners, m_corners.size() <= kMostOutlinedCorners)),
          m_bevels(m_corners.size())
    {
    }

    void draw()
    {
        if (m_corners.size() <= kMostOutlinedCorners) {
            if (m_body.scale >= kLeastBevelledScale)
                chooseBevels();
            addOutline(false);
        }
        addOutline(true);
        addFill();
        addGrain();
        addStuds();
    }

private:
    bool liesOnBounds(Point at, bool upright) const
    {
        const Box& bounds = m_body.bounds;
        return upright ? at.x == bounds.left || at.x == bounds.right
                       : at.y == bounds.top || at.y == bounds.bottom;
    }

    bool isMirrorOnlyAt(Point at) const { return m_body.mirrorOnly.overlaps(boxBetween(at, at).grown(1)); }

    Colour lineColour(bool lit, bool mirrorOnly) const
    {
        const Colour rim = rimColour(m_list, mirrorOnly, m_body.mirror);
        return lit ? rim : colour::mixed(rockColour(m_list, mirrorOnly, m_body.mirror), rim, 0.42);
    }

    /// Bevels both ends of each step of a tile or less. A corner that can be stood on loses least.
    void chooseBevels()
    {
        for (const BodyEdge& edge : m_edges) {
            const Unit length = lengthOf(edge);
            if (m_corners[edge.from].inner == m_corners[edge.to].inner || length > kUnitsPerTile)
                continue;
            for (const std::size_t end : {edge.from, edge.to}) {
                const bool floor = outwardOf(m_corners[end], false) < 0;
                const int percent = m_corners[end].inner ? (floor ? 45 : 65) : (floor ? 20 : 35);
                m_bevels[end] = length * percent / 100;
            }
        }
        for (const BodyEdge& edge : m_edges)
            if (const Unit both = m_bevels[edge.from] + m_bevels[edge.to]; both > lengthOf(edge))
                for (const std::size_t end : {edge.from, edge.to})
                    m_bevels[end] = m_bevels[end] * lengthOf(edge) / both;
        for (std::size_t index = 0; index < m_corners.size(); ++index)
            if (m_bevels[index] > 0 && !hasRoomForBevel(m_corners[index], m_bevels[index]))
                m_bevels[index] = 0;
    }

    Unit lengthOf(const BodyEdge& edge) const
    {
        const Point way = m_corners[edge.to].at - m_corners[edge.from].at;
        return way.x + way.y;
    }

    /// A bevel is a diamond, three quarters of which must be hidden in the rock.
    bool hasRoomForBevel(const Corner& corner, Unit size) const
    {
        if (liesOnBounds(corner.at, true) || liesOnBounds(corner.at, false))
            return false;
        const Point at = corner.at;
        if (m_body.fittings != nullptr && m_body.fittings->overlaps(boxBetween(at, at).grown(size)))
            return false;
        const Point in{corner.dx * size, corner.dy * size};
        if (!corner.inner)
            return m_body.whole.contains(boxBetween(at, at + in + in));
        return m_body.whole.contains(boxBetween(at - in, at + Point{in.x, 0})) &&
               m_body.whole.contains(boxBetween(at - in, at + Point{0, in.y}));
    }

    /// The outline lies outside the rock, on a layer behind it. The lit part faces up.
    void addOutline(bool lit)
    {
        for (const BodyEdge& edge : m_edges) {
            const Corner& from = m_corners[edge.from];
            const int outward = outwardOf(from, edge.upright);
            if (lit != (!edge.upright && outward < 0) || liesOnBounds(from.at, edge.upright))
                continue;
            const auto reachPast = [&](std::size_t end) {
                const Corner& corner = m_corners[end];
                const bool turns = edge.upright && !corner.inner && !liesOnBounds(corner.at, false);
                return m_bevels[end] > 0 ? -toTiles(m_bevels[end]) : turns ? m_line : 0;
            };
            const Point to = m_corners[edge.to].at;
            const Rect strip =
                stripAlong(from.at, to, outward * m_line, reachPast(edge.from), reachPast(edge.to));
            m_list.add(Layer::Rim, {ShapeKind::Block, strip, m_lines[lit ? 1 : 0]});
            const Region purple = m_body.mirrorOnly & boxBetween(from.at, to - inwardStep(edge, outward));
            for (const Box& part : purple.boxes())
                m_list.add(Layer::Rim,
                           {ShapeKind::Block, strip & grown(inTiles(part), m_line), lineColour(lit, true)});
        }
        for (std::size_t index = 0; index < m_corners.size(); ++index) {
            const Corner& corner = m_corners[index];
            if (m_bevels[index] > 0 && lit == (outwardOf(corner, false) < 0))
                m_list.add(Layer::Rim, stroke(inTiles(corner.at + Point{corner.dx * m_bevels[index], 0}),
                                              inTiles(corner.at + Point{0, corner.dy * m_bevels[index]}),
                                              2 * m_line, lineColour(lit, isMirrorOnlyAt(corner.at))));
        }
    }

    static Point inwardStep(const BodyEdge& edge, int outward)
    {
        return edge.upright ? Point{outward, 0} : Point{0, outward};
    }

    void addFill()
    {
        std::vector<Box> notches;
        for (std::size_t index = 0; index < m_corners.size(); ++index) {
            const Corner& corner = m_corners[index];
            const Unit size = m_bevels[index];
            if (size == 0)
                continue;
            const Point centre =
                corner.inner ? corner.at : corner.at + Point{corner.dx * size, corner.dy * size};
            if (!corner.inner)
                notches.push_back(boxBetween(corner.at, centre));
            m_list.add(Layer::Rock, {ShapeKind::Diamond, inTiles(boxBetween(centre, centre).grown(size)),
                                     rockColour(m_list, isMirrorOnlyAt(corner.at), m_body.mirror)});
        }
        const Region cutAway{std::move(notches)};
        const auto fill = [&](const Region& area, Colour tint) {
            for (const Box& box : stackedBoxes(area - cutAway))
                m_list.add(Layer::Rock, {ShapeKind::Block, inTiles(box), tint});
        };
        fill(m_body.whole - m_body.mirrorOnly, rockColour(m_list, false, m_body.mirror));
        fill(m_body.mirrorOnly, rockColour(m_list, true, m_body.mirror));
    }

    /// Flecks deep in the rock. Each belongs to its tile, so they stay put as the view moves or the rock is
    /// cut.
    void addGrain()
    {
        constexpr Hash kTilesToAFleck = 8;
        const Rect& shown = m_list.visible();
        if (shown.width * shown.height > kMostGrainedTiles)
            return;
        for (auto y = static_cast<int>(std::floor(shown.top())); y < shown.bottom(); ++y) {
            for (auto x = static_cast<int>(std::floor(shown.left())); x < shown.right(); ++x) {
                const Hash hash = Hasher{}.add(x).add(y).value();
                const Box tile =
                    Box{0, 0, kUnitsPerTile, kUnitsPerTile}.moved({x * kUnitsPerTile, y * kUnitsPerTile});
                if (hash % kTilesToAFleck != 0 || !m_body.whole.contains(tile.grown(1)))
                    continue;
                const auto share = [hash](unsigned byte) {
                    return static_cast<double>(hash >> 8 * byte & 0xffU) / 255;
                };
                const Rect fleck{x + 0.4 * share(1), y + 0.7 * share(2), 0.25 + 0.35 * share(3),
                                 crisp(0.12 + 0.1 * share(4), m_body.scale)};
                const Colour rock = rockColour(m_list, m_body.mirrorOnly.overlaps(tile), m_body.mirror);
                m_list.add(Layer::Rock, {ShapeKind::Block, fleck,
                                         share(5) < 0.7 ? colour::mixed(rock, colour::kOutside, 0.22)
                                                        : colour::mixed(rock, m_list.colours().rim, 0.14)});
            }
        }
    }

    /// One to a tile along the top of the mirror-only part.
    void addStuds()
    {
        const std::vector<Corner> corners = m_body.mirrorOnly.corners();
        const Rect& shown = m_list.visible();
        for (std::size_t index = 0; index < corners.size(); index += 2) {
            if (outwardOf(corners[index], false) > 0)
                continue;
            const Box top = boxBetween(corners[index].at, corners[index + 1].at + Point{0, kUnitsPerTile});
            const Rect under = inTiles(top);
            forEachStep(std::floor(under.left()), under.right(), 1, shown.left(), shown.right(),
                        [&](double x) {
                            const Rect cell = Rect{x, under.y, 1, 1} & under;
                            if (cell.width >= std::min(0.5, under.width / 2))
                                addMirrorStud(m_list, Layer::Rock, cell.centre().x,
                                              inTiles((m_body.mirrorOnly & inUnits(cell)).bounds()));
                        });
        }
    }

    DrawList& m_list;
    const GroundBody& m_body;
    /// The outline's thickness, and its colour in shade and in light.
    double m_line;
    std::array<Colour, 2> m_lines{lineColour(false, false), lineColour(true, false)};
    std::vector<Corner> m_corners;
    std::vector<BodyEdge> m_edges;
    /// For each corner, how far along its edges it is bevelled.
    std::vector<Unit> m_bevels;
};

} // namespace

void rockBody(DrawList& list, const GroundBody& body)
{
    RockDrawing{list, body}.draw();
}

void shadowWallBody(DrawList& list, const GroundBody& body)
{
    for (const bool mirrorOnly : {false, true}) {
        const std::vector<Box> boxes =
            stackedBoxes(mirrorOnly ? body.mirrorOnly : body.whole - body.mirrorOnly);
        for (const auto& [kind, opacity] : {std::pair{ShapeKind::Block, 0.2}, {ShapeKind::Stripes, 0.6}})
            for (const Box& box : boxes)
                list.add(Layer::Mechanism,
                         {kind, inTiles(box), colour::faded(shadowWallColour(mirrorOnly), opacity)});
    }
    const double line = crisp(0.05, body.scale);
    const std::vector<Corner> corners = body.whole.corners();
    for (const BodyEdge& edge : edgesOf(corners, true)) {
        const Corner& from = corners[edge.from];
        const Corner& to = corners[edge.to];
        const Rect strip = stripAlong(from.at, to.at, -outwardOf(from, edge.upright) * line,
                                      from.inner ? line : 0, to.inner ? line : 0);
        list.add(Layer::Mechanism,
                 {ShapeKind::Block, strip, shadowWallColour(body.mirrorOnly.contains(inUnits(strip)))});
    }
}

void absentBody(DrawList& list, const GroundBody& body)
{
    const Colour tint = absenceColour(!body.mirrorOnly.empty());
    for (const Box& box : stackedBoxes(body.whole))
        addAbsentArea(list, inTiles(box), tint);
    const std::vector<Corner> corners = body.whole.corners();
    for (const BodyEdge& edge : edgesOf(corners, true)) {
        const Corner& from = corners[edge.from];
        const double depth = -outwardOf(from, edge.upright) * kDashWidth;
        addDashes(list, stripAlong(from.at, corners[edge.to].at, depth, 0, 0), edge.upright, tint);
    }
}

} // namespace weaver::look
