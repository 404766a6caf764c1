#include "shared/level/CutSeams.h"

#include "shared/core/StableSort.h"
#include "shared/level/Limits.h"
#include "shared/level/Patterns.h"

#include <array>
#include <iterator>
#include <set>
#include <tuple>

namespace weaver {
namespace {

constexpr int kSolidSeamRank = 4;

/// Of two pieces that meet at a seam, the one of higher rank fills it. Rank 0 takes no part.
int seamRankOf(EntityType type, CutAxis axis)
{
    using enum EntityType;
    switch (type) {
    case Platform:
    case Wall:
        return kSolidSeamRank;
    case ShadowWall:
    case Crumble:
        return 3;
    case Ledge:
    case Spikes:
        // They run sideways. Drawn out downwards, they would be another thing.
        return axis == CutAxis::Columns ? 2 : 0;
    case Door:
    case LockedDoor:
    case Veil:
        return 1;
    default:
        return 0;
    }
}

/// Places along the cut, in the Normal World and in the Mirror World.
class SpansByWorld {
public:
    void add(std::string_view world, AxisSpan span)
    {
        for (const std::size_t index : indicesOf(world))
            m_spans[index].add(span);
    }

    void remove(std::string_view world, AxisSpan span)
    {
        for (const std::size_t index : indicesOf(world))
            m_spans[index].remove(span);
    }

    /// What it has of the span, in both worlds at once if `world` is "both".
    std::vector<AxisSpan> within(std::string_view world, AxisSpan span) const
    {
        const auto [first, last] = indicesOf(world);
        std::vector<AxisSpan> parts;
        for (const AxisSpan part : m_spans[first].within(span))
            std::ranges::copy(m_spans[last].within(part), std::back_inserter(parts));
        return parts;
    }

    bool covers(std::string_view world, AxisSpan span) const
    {
        return within(world, span) == std::vector{span};
    }

    bool meets(std::string_view world, AxisSpan span) const
    {
        const auto [first, last] = indicesOf(world);
        return m_spans[first].meets(span) || m_spans[last].meets(span);
    }

private:
    static std::array<std::size_t, 2> indicesOf(std::string_view world)
    {
        return {world == "mirror" ? 1U : 0U, world == "normal" ? 0U : 1U};
    }

    std::array<AxisSpans, 2> m_spans;
};

enum class SeamSide : std::uint8_t { Before, After, Across };

/// Ground that touches or crosses the cut.
struct SeamPiece {
    const Entity* old = nullptr;
    /// What the cut has made of it. Null if it must keep its size: a pattern makes it, or copies it.
    Entity* now = nullptr;
    SeamSide side = SeamSide::Before;
    int rank = 0;
    /// Its place along the cut.
    AxisSpan span;

    const std::string& world() const { return old->text(Field::World); }
};

class SeamCloser {
public:
    SeamCloser(const Cut& cut, const Level& before) : m_cut(cut), m_before(before) {}

    void consider(const Entity& old, Entity* now)
    {
        const AxisSpan span = spanAlong(old.rect, m_cut.axis);
        const int rank = seamRankOf(old.type, m_cut.axis);
        if (rank == 0 || span.to < line() || span.from > line())
            return;
        const SeamSide side = span.to == line()     ? SeamSide::Before
                              : span.from == line() ? SeamSide::After
                                                    : SeamSide::Across;
        m_pieces.push_back({&old, now, side, rank, spanAlong(old.rect, otherAxis(m_cut.axis))});
    }

    /// Returns the pieces to add.
    std::vector<Entity> close()
    {
        stableSort(m_pieces, std::greater{}, [](const SeamPiece& piece) {
            return std::tuple{piece.rank, piece.world() == "both", piece.side == SeamSide::Before};
        });
        const LevelEdge edge{m_cut.axis, m_cut.at != 0};
        if (m_cut.at == 0 || m_cut.at == sizeAlong(m_before.properties(), m_cut.axis)) {
            m_inside = edge.isFar ? SeamSide::Before : SeamSide::After;
            m_walled = wallThickness(expandPatterns(m_before), edge) > 0;
        }
        // Solid ground first, so that no ledge or door is taken to fill a gap between two solids.
        fillAmong(kSolidSeamRank);
        fillAmong(1);
        return std::move(m_added);
    }

private:
    Micro line() const { return m_cut.at * kMicroPerOne; }

    bool goesOnOutwards(const SeamPiece& piece) const
    {
        return piece.side == m_inside &&
               (!m_walled || spanAlong(piece.old->rect, m_cut.axis).length() >= piece.span.length());
    }

    /// Where pieces of at least that rank lie on both sides.
    SpansByWorld seamAmong(int leastRank) const
    {
        SpansByWorld after;
        for (const SeamPiece& piece : m_pieces)
            if (piece.rank >= leastRank && piece.side != SeamSide::Before)
                after.add(piece.world(), piece.span);
        SpansByWorld seam;
        for (const SeamPiece& piece : m_pieces) {
            if (piece.rank >= leastRank && goesOnOutwards(piece))
                seam.add(piece.world(), piece.span);
            if (piece.rank < leastRank || piece.side == SeamSide::After)
                continue;
            for (const std::string_view world : {"normal", "mirror"})
                if (piece.world() == "both" || piece.world() == world)
                    for (const AxisSpan part : after.within(world, piece.span))
                        seam.add(world, part);
        }
        return seam;
    }

    void fillAmong(int leastRank)
    {
        const SpansByWorld seam = seamAmong(leastRank);
        SpansByWorld open = seam;
        for (const SeamPiece& piece : m_pieces)
            if (piece.rank >= leastRank && piece.side == SeamSide::Across)
                open.remove(piece.world(), piece.span);
        for (const Entity& added : m_added)
            open.remove(added.text(Field::World), spanAlong(added.rect, otherAxis(m_cut.axis)));

        for (SeamPiece& piece : m_pieces) {
            if (piece.rank < leastRank || piece.now == nullptr || !seam.covers(piece.world(), piece.span) ||
                !open.meets(piece.world(), piece.span))
                continue;
            const AxisSpan old = spanAlong(piece.old->rect, m_cut.axis);
            setSpan(piece.now->rect, m_cut.axis, {old.from, old.to + m_cut.count * kMicroPerOne});
            piece.side = SeamSide::Across;
            open.remove(piece.world(), piece.span);
        }
        for (const std::string_view world : {"both", "normal", "mirror"})
            for (const SeamPiece& piece : m_pieces)
                if (piece.rank >= leastRank && (piece.world() == "both" || piece.world() == world))
                    for (const AxisSpan part : open.within(world, piece.span)) {
                        addFiller(*piece.old, world, part);
                        open.remove(world, part);
                    }
    }

    void addFiller(const Entity& like, std::string_view world, AxisSpan part)
    {
        if (part.length() < toMicro(kLeastSize))
            return;
        Entity& filler = m_added.emplace_back(Entity{m_before.newId(like.type), like.type, {}, like.stated});
        filler.unset(Field::Note).change(Field::World, std::string{world});
        setSpan(filler.rect, m_cut.axis, {line(), line() + m_cut.count * kMicroPerOne});
        setSpan(filler.rect, otherAxis(m_cut.axis), part);
    }

    Cut m_cut;
    const Level& m_before;
    std::vector<SeamPiece> m_pieces;
    /// The side on which the level lies, if the cut is at its edge.
    std::optional<SeamSide> m_inside;
    bool m_walled = false;
    std::vector<Entity> m_added;
};

AxisSpan lineAtDepth(const Level& level, LevelEdge edge, int depth)
{
    const Micro first = edge.isFar ? sizeAlong(level.properties(), edge.axis) - 1 - depth : depth;
    return {first * kMicroPerOne, (first + 1) * kMicroPerOne};
}

} // namespace

void closeSeam(std::vector<Entity>& pieces, const Cut& cut, const Level& before,
               std::span<const std::vector<Entity>> instances)
{
    SeamCloser closer{cut, before};
    std::set<std::string_view> mirrored;
    const Micro line = cut.at * kMicroPerOne;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const Pattern& pattern = before.properties().patterns[index];
        mirrored.insert(pattern.of.begin(), pattern.of.end());
        // A pattern that crosses the cut looks after its own instances.
        const auto anyOn = [&](auto side) {
            return std::ranges::any_of(
                instances[index], [&](const Entity& one) { return side(spanAlong(one.rect, cut.axis)); });
        };
        if (pattern.kind == PatternKind::Mirror || !anyOn([&](AxisSpan span) { return span.from < line; }) ||
            !anyOn([&](AxisSpan span) { return span.to > line; }))
            for (const Entity& instance : instances[index])
                closer.consider(instance, nullptr);
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Entity& old = before.entities()[index];
        closer.consider(old, mirrored.contains(old.id) ? nullptr : &pieces[index]);
    }
    std::ranges::move(closer.close(), std::back_inserter(pieces));
}

int sizeAlong(const LevelProperties& level, CutAxis axis)
{
    return axis == CutAxis::Columns ? level.width : level.height;
}

AxisSpans solidAtDepth(const Level& level, LevelEdge edge, int depth)
{
    const AxisSpan line = lineAtDepth(level, edge, depth);
    AxisSpans solid;
    for (const Entity& piece : level.entities())
        if (seamRankOf(piece.type, edge.axis) == kSolidSeamRank &&
            spanAlong(piece.rect, edge.axis).overlaps(line))
            solid.add(spanAlong(piece.rect, otherAxis(edge.axis)));
    return solid;
}

int wallThickness(const Level& level, LevelEdge edge)
{
    constexpr int kThickestWall = 8;
    if (edge == LevelEdge{CutAxis::Rows, true})
        return 0;
    // The wall is the lines at the edge that are all alike, and in which nothing stands.
    const AxisSpans wall = solidAtDepth(level, edge, 0);
    const auto isWall = [&](int depth) {
        const AxisSpan line = lineAtDepth(level, edge, depth);
        const auto standsIn = [&](const Entity& piece) {
            return seamRankOf(piece.type, edge.axis) != kSolidSeamRank &&
                   (depth > 0 || !specOf(piece.type).stretches) &&
                   spanAlong(piece.rect, edge.axis).overlaps(line);
        };
        return solidAtDepth(level, edge, depth) == wall && std::ranges::none_of(level.entities(), standsIn);
    };
    int thickness = 0;
    while (thickness <= kThickestWall && isWall(thickness))
        ++thickness;
    const bool standsUp = std::ranges::any_of(
        wall.all(), [&](AxisSpan part) { return part.length() > thickness * kMicroPerOne; });
    return standsUp && thickness <= kThickestWall && thickness < sizeAlong(level.properties(), edge.axis)
               ? thickness
               : 0;
}

} // namespace weaver
