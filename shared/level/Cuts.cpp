#include "shared/level/Cuts.h"

#include "shared/core/Text.h"
#include "shared/level/BreakUp.h"
#include "shared/level/CutPieces.h"
#include "shared/level/CutSeams.h"
#include "shared/level/Limits.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/PatternInstances.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/level/References.h"

#include <fmt/core.h>

#include <set>

namespace weaver {
namespace {

Result<> allowsCut(const LevelProperties& level, const Cut& cut)
{
    const std::int64_t size = sizeAlong(level, cut.axis);
    const char* line = cut.axis == CutAxis::Columns ? "column" : "row";
    if (cut.count == 0)
        return fail({fmt::format("the number of {}s must be at least 1", line)});
    if (cut.count > 0 && (cut.at < 0 || cut.at > size))
        return fail({fmt::format("the level has {0} {1}s, so {1}s can be inserted at 0 to {0}, not at {2}",
                                 size, line, cut.at)});
    const std::int64_t last = std::int64_t{cut.at} - cut.count - 1;
    if (cut.count < 0 && (cut.at < 0 || last >= size))
        return fail({fmt::format("the level has no {0} {1}; its {0}s are 0 to {2}", line,
                                 cut.at < 0 || cut.at >= size ? cut.at : last, size - 1)});
    if (size + cut.count < 1)
        return fail({fmt::format("that would delete every {}; at least one must stay", line)});
    if (size + cut.count > kMostTilesPerSide)
        return fail({fmt::format("the level would have {} {}s, and the limit is {}", size + cut.count, line,
                                 kMostTilesPerSide)});
    return {};
}

bool staysInRange(const FieldSpec& spec, const FieldValue& value)
{
    const auto* pair = std::get_if<Pair>(&value);
    return pair == nullptr || (std::min(pair->first, pair->second) >= spec.least &&
                               std::max(pair->first, pair->second) <= spec.most);
}

bool staysInRange(const TileRect& rect)
{
    return std::max(rect.x, rect.y) <= kMostCoordinate && std::max(rect.w, rect.h) <= kMostTilesPerSide;
}

bool staysInRange(const Entity& piece)
{
    return staysInRange(piece.rect) && std::ranges::all_of(piece.stated, [](const StatedField& one) {
               return staysInRange(specOf(one.field), one.value);
           });
}

bool staysInRange(const Pattern& pattern)
{
    using std::ranges::all_of;
    return all_of(specOf(pattern.kind).options,
                  [&](const PatternOption& one) { return staysInRange(one.spec, one.get(pattern)); }) &&
           all_of(pattern.items, [](const Entity& item) { return staysInRange(item); }) &&
           all_of(pattern.exclude, [](const Exclusion& circle) {
               return staysInRange(TileRect{circle.centre.first, circle.centre.second});
           });
}

Error pastLimits(const std::string& what)
{
    return {fmt::format("{} would be longer than {} tiles, or lie beyond {}; shorten or move it first", what,
                        kMostTilesPerSide, kMostCoordinate)};
}

/// Where a piece goes that must leave the deleted part: the nearest free place in its lane, on a floor if
/// there is one. `pieces` are those that are left, and `size` is the level's after the cut.
AxisSpan refugeFor(const Entity& piece, const Cut& cut, std::span<const Entity> pieces, int size)
{
    constexpr int kFarthest = 40;
    const AxisSpan lane = spanAlong(piece.rect, otherAxis(cut.axis));
    AxisSpans taken;
    AxisSpans floors;
    for (const Entity& other : pieces) {
        const AxisSpan across = spanAlong(other.rect, otherAxis(cut.axis));
        if (across.overlaps(lane))
            taken.add(spanAlong(other.rect, cut.axis));
        else if (cut.axis == CutAxis::Columns && across.from == lane.to && isGround(other.type))
            floors.add(spanAlong(other.rect, cut.axis));
    }
    const Micro length = spanAlong(piece.rect, cut.axis).length();
    const Micro line = cut.at * kMicroPerOne;
    for (const bool onFloor : {true, false})
        for (Micro away = 0; away <= kFarthest * kMicroPerOne; away += kMicroPerOne)
            for (const Micro from : {line - away - length, line + away})
                if (const AxisSpan place{from, from + length}; from >= 0 && place.to <= size * kMicroPerOne &&
                                                               !taken.meets(place) &&
                                                               (!onFloor || floors.meets(place)))
                    return place;
    const Micro from = std::max<Micro>(0, line - length);
    return {from, from + length};
}

/// One cut of one level.
class LevelCutter {
public:
    LevelCutter(const Level& before, const Cut& cut)
        : m_before(before),
          m_cut(cut),
          m_properties(before.properties()),
          m_instances(m_properties.patterns.empty() ? std::vector<std::vector<Entity>>{}
                                                    : instancesByPattern(m_properties, before.entities()))
    {
    }

    /// Adds to `done` what the designer must be told.
    Result<Level> run(Reshaping& done)
    {
        (m_cut.axis == CutAxis::Columns ? m_properties.width : m_properties.height) += m_cut.count;
        cutPatterns();
        std::vector<Entity> pieces = cutPieces();
        if (Result<> legal = checkLimits(pieces); !legal)
            return fail(legal.error());
        passReferences(m_properties, m_before, m_gone);
        Level after{m_properties, std::move(pieces)};

        if (const std::vector<std::size_t> mirrors = lopsidedMirrors(after); !mirrors.empty()) {
            for (const std::size_t index : mirrors)
                done.brokenUp.push_back(m_before.properties().patterns[index].id);
            const Level plain = withMirrorsBrokenUp(mirrors);
            return LevelCutter{plain, m_cut}.run(done);
        }
        for (Room& room : m_properties.rooms) {
            if (room.start)
                cutPlacesOf(*room.start, {&m_cut, 1}, m_before, after);
            if (Result<> cut = cutArea(room); !cut)
                return fail(cut.error());
        }
        applyEdit(after, {.properties = m_properties});
        done.displaced.insert(done.displaced.end(), m_displaced.begin(), m_displaced.end());
        return after;
    }

private:
    bool deletes(const Entity& piece) const { return isDeletedBy(m_cut, piece); }

    void cutPatterns()
    {
        for (std::size_t index = 0; index < m_instances.size(); ++index) {
            Pattern& pattern = m_properties.patterns[index];
            const std::vector<Entity>& own = m_instances[index];
            const bool hasGoal = std::ranges::count(own, EntityType::Goal, &Entity::type) > 0;
            // A round pattern goes with its centre, wherever its instances lie.
            const bool keepsCentre =
                (pattern.kind == PatternKind::Ring || specOf(pattern.kind).random) &&
                !m_cut.deletes(toMicro(pattern.origin.*halfAlong(m_cut.axis)), kMicroPerOne);
            if (!own.empty() && !keepsCentre &&
                std::ranges::all_of(own, [&](const Entity& one) { return deletes(one); })) {
                if (hasGoal || roomThatNeeds(m_before, pattern.id) != nullptr)
                    m_displaced.push_back(pattern.id);
                else
                    m_gone[pattern.id] = {};
            }
            pattern = afterCut(m_cut, std::move(pattern), own);
        }
    }

    std::vector<Entity> cutPieces()
    {
        std::vector<Entity> pieces;
        pieces.reserve(m_before.entities().size());
        std::vector<const Entity*> deleted;
        for (const Entity& piece : m_before.entities()) {
            if (deletes(piece))
                deleted.push_back(&piece);
            else
                pieces.push_back(afterCut(m_cut, piece));
        }
        if (m_cut.count > 0)
            closeSeam(pieces, m_cut, m_before, m_instances);

        const bool goalIsLeft = std::ranges::count(pieces, EntityType::Goal, &Entity::type) > 0;
        for (const Entity* piece : deleted) {
            if (!specOf(piece->type).isActor && (piece->type != EntityType::Goal || goalIsLeft) &&
                (piece->type != EntityType::Checkpoint || roomThatNeeds(m_before, piece->id) == nullptr)) {
                m_gone[piece->id] = {};
                continue;
            }
            const AxisSpan refuge = refugeFor(*piece, m_cut, pieces, sizeAlong(m_properties, m_cut.axis));
            setSpan(pieces.emplace_back(*piece).rect, m_cut.axis, refuge);
            m_displaced.push_back(piece->id);
        }
        return pieces;
    }

    Result<> cutArea(Room& room) const
    {
        if (!room.area)
            return {};
        const AxisSpan span = afterCut(m_cut, spanAlong(*room.area, m_cut.axis));
        setSpan(*room.area, m_cut.axis, span);
        if (!staysInRange(*room.area))
            return fail(pastLimits("the area of room " + mention(room.name)));
        if (span.length() < toMicro(kLeastSize))
            room.area.reset();
        return {};
    }

    Result<> checkLimits(std::span<const Entity> pieces) const
    {
        if (pieces.size() > kMostEntities)
            return fail({fmt::format("the level would have more than {} pieces", kMostEntities)});
        for (const Entity& piece : pieces)
            if (const Entity* old = staysInRange(piece) ? nullptr : m_before.find(piece.id))
                return fail(pastLimits(describeEntity(*old)));
        for (const Pattern& pattern : m_properties.patterns)
            if (!staysInRange(pattern))
                return fail(pastLimits(describePattern(*findPattern(m_before, pattern.id))));
        return {};
    }

    /// The indices of the mirrors that would put a copy of a stretching piece elsewhere than the cut does.
    std::vector<std::size_t> lopsidedMirrors(const Level& after) const
    {
        std::vector<std::size_t> mirrors;
        std::optional<Level> played;
        for (std::size_t index = 0; index < m_instances.size(); ++index) {
            const Pattern& pattern = m_before.properties().patterns[index];
            if (pattern.kind != PatternKind::Mirror)
                continue;
            const std::size_t prefix = instancePrefixOf(pattern, m_before.entities()).size();
            const auto strays = [&](const Entity& copy) {
                if (!specOf(copy.type).stretches || m_before.find(copy.id.substr(prefix)) == nullptr)
                    return false;
                if (!played)
                    played = expandPatterns(after);
                const Entity* now = played->find(copy.id);
                return deletes(copy) ? now != nullptr : now == nullptr || *now != afterCut(m_cut, copy);
            };
            if (std::ranges::any_of(m_instances[index], strays))
                mirrors.push_back(index);
        }
        return mirrors;
    }

    Level withMirrorsBrokenUp(std::span<const std::size_t> mirrors) const
    {
        LevelEdit edit{.properties = m_before.properties()};
        for (const std::size_t index : mirrors)
            breakUp(edit, m_before.properties().patterns[index], m_instances[index]);
        Level plain = m_before;
        applyEdit(plain, std::move(edit));
        return plain;
    }

    const Level& m_before;
    Cut m_cut;
    LevelProperties m_properties;
    /// Before the cut, by the index of their pattern.
    std::vector<std::vector<Entity>> m_instances;
    Heirs m_gone;
    std::vector<std::string> m_displaced;
};

/// How many columns or rows at the edge stay when the level shrinks there.
int linesKeptAt(const Level& played, LevelEdge edge, int deleted)
{
    constexpr int kThickestKept = 3;
    const int left = sizeAlong(played.properties(), edge.axis) - deleted;
    if (const int wall = wallThickness(played, edge); wall > 0 && wall <= kThickestKept && wall < left)
        return wall;
    const AxisSpans newEdge = solidAtDepth(played, edge, deleted);
    const bool staysClosed = std::ranges::all_of(solidAtDepth(played, edge, 0).all(),
                                                 [&](AxisSpan part) { return newEdge.covers(part); });
    return staysClosed || left < 2 ? 0 : 1;
}

} // namespace

Result<Reshaping> cutLevel(const Level& level, const Cut& cut)
{
    Reshaper reshaper{level};
    if (Result<> made = reshaper.cut(cut); !made)
        return fail(made.error());
    return reshaper.finish();
}

std::vector<std::string> notesOn(const Level& before, const Reshaping& reshaping)
{
    constexpr std::size_t kMostNamed = 6;
    std::vector<std::string> notes;
    const auto add = [&](std::string note, std::span<const std::string> ids) {
        if (ids.empty())
            return;
        for (const std::string& id : ids.first(std::min(ids.size(), kMostNamed)))
            note += (&id == ids.data() ? ": " : "; ") + describeId(before, id);
        notes.push_back(
            ids.size() > kMostNamed ? fmt::format("{}; and {} more", note, ids.size() - kMostNamed) : note);
    };
    add("deleted", reshaping.lost);
    add("moved out of the way", reshaping.displaced);
    add("broken up into plain pieces, as its two sides now differ", reshaping.brokenUp);
    return notes;
}

Result<> Reshaper::cut(const Cut& cut)
{
    if (Result<> allowed = allowsCut(m_level.properties(), cut); !allowed)
        return allowed;
    Reshaping done = m_done;
    Result<Level> after = LevelCutter{m_level, cut}.run(done);
    if (!after)
        return fail(after.error());
    m_level = std::move(*after);
    m_done = std::move(done);
    m_done.cuts.push_back(cut);
    return {};
}

Result<> Reshaper::moveEdge(LevelEdge edge, int by)
{
    const int size = sizeAlong(m_level.properties(), edge.axis);
    if (by == 0)
        return {};
    if (by <= -size)
        return cut({edge.axis, 0, -size});
    const Level played = expandPatterns(m_level);
    const int kept = by > 0 ? wallThickness(played, edge) : linesKeptAt(played, edge, -by);
    return cut({edge.axis, edge.isFar ? size - kept + std::min(by, 0) : kept, by});
}

Reshaping Reshaper::finish() const
{
    Reshaping done = m_done;
    done.edit = editBetween(m_first, m_level);
    for (const Pattern& pattern : m_first.properties().patterns)
        if (findPattern(m_level, pattern.id) == nullptr && std::ranges::count(done.brokenUp, pattern.id) == 0)
            done.lost.push_back(pattern.id);
    done.lost.insert(done.lost.end(), done.edit.remove.begin(), done.edit.remove.end());
    std::set<std::string> seen;
    std::erase_if(done.displaced, [&](const std::string& id) { return !seen.insert(id).second; });
    return done;
}

} // namespace weaver
