#include "editor/model/ReplayEdit.h"
#include "editor/model/ReplayShelf.h"
#include "editor/model/Transaction.h"
#include "editor/tools/Placement.h"
#include "editor/tools/TerrainTools.h"
#include "editor/tools/Words.h"
#include "shared/core/Partition.h"
#include "shared/level/Painting.h"
#include "shared/sim/ReplayPainting.h"
#include "shared/sim/RequiredPieces.h"

namespace weaver {
namespace {

/// A stroke over more pieces shows only its cells, and changes the level on release.
constexpr std::size_t kMostPaintedLive = 2000;

/// The entities in or beside the area, in rising order.
std::vector<Row> rowsAlong(const Document& document, const Region& area)
{
    if (area.boxes().size() > kMostPaintedLive)
        return document.places().rowsIn(area.bounds().grown(1));
    std::vector<Row> rows;
    for (const Box& box : stackedBoxes(area))
        document.places().forEachIn(box.grown(1), [&](Row row) { rows.push_back(row); });
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

/// The level as it was before `inverse` became the way back, with only the entities that `rowsIn` gives.
TerrainView viewBefore(const Document& document, const LevelEdit& inverse,
                       std::function<std::vector<Row>(const Box&)> rowsIn)
{
    const Level& level = document.level();
    std::size_t count = level.entities().size() + document.instances().wanted() - inverse.remove.size();
    // For each id that has changed, whether the level had it.
    const auto had = std::make_shared<std::unordered_map<std::string_view, bool>>();
    for (const std::string& id : inverse.remove)
        (*had)[id] = false;
    for (const Entity& old : inverse.put) {
        (*had)[old.id] = true;
        count += level.find(old.id) == nullptr ? 1 : 0;
    }
    const auto hasEntity = [&level, had](std::string_view id) {
        const auto found = had->find(id);
        return found != had->end() ? found->second : level.find(id) != nullptr;
    };
    auto forEachIn = [&document, &inverse, had,
                      rowsIn = std::move(rowsIn)](const Box& area, const TerrainView::Visitor& visit) {
        for (const Row row : rowsIn(area)) {
            const Entity& entity = document.entity(row);
            const bool marked = document.has(Mark::Locked, entity) || document.has(Mark::Hidden, entity);
            if (had->empty() || !had->contains(entity.id))
                visit(entity, marked ? Protection::LockedOrHidden : Protection::None);
        }
        for (const Entity& old : inverse.put)
            visit(old, Protection::None);
        for (const Pattern& pattern : document.level().properties().patterns)
            document.instances().forEachIn(
                pattern.id, area, [&](const Entity& instance) { visit(instance, protectionOf(pattern)); });
    };
    return {inverse.properties ? *inverse.properties : level.properties(), count, hasEntity,
            std::move(forEachIn)};
}

bool anyReplayStartsCracked(const Document& document)
{
    return document.replays() != nullptr &&
           std::ranges::any_of(document.replays()->all(), [](const ShelvedReplay& one) {
               return one.replay && one.replay->start && !one.replay->start->cracks.empty();
           });
}

bool anyReplayRequires(const Document& document, std::span<const Entity> pieces)
{
    const auto isAmong = [&](const std::string& id) {
        return std::ranges::count(pieces, id, &Entity::id) > 0;
    };
    return document.replays() != nullptr &&
           std::ranges::any_of(document.replays()->all(), [&](const ShelvedReplay& one) {
               return one.replay && std::ranges::any_of(piecesNamedBy(one.replay->requirements), isAmong);
           });
}

/// At each move the whole stroke is painted anew on the level as it was at the press. So the pieces do not
/// depend on how the mouse got there, and a line or a rectangle can shrink again.
class TerrainGesture : public Gesture {
public:
    TerrainGesture(Document& document, const ToolOptions& options, const Pointer& start, TerrainTool tool)
        : Gesture(document, options, start), m_tool(tool), m_last(start), m_edit(document, stepName())
    {
        m_feedback.erases = erasesWith(tool, start);
        m_feedback.cells.emplace();
        if (!m_feedback.erases)
            m_stroke.ground = options.ground;
        if (options.realm)
            m_stroke.worlds = options.realm == Realm::Mirror ? Worlds::Mirror : Worlds::Normal;
        document.select({});
        if (tool == TerrainTool::Fill)
            flood();
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (m_waiting)
            paintOver(rowsAlong(m_document, m_stroke.area));
        if ((m_painted.crumbleBefore.empty() || !anyReplayStartsCracked(m_document)) &&
            !anyReplayRequires(m_document, m_edit.inverse().put))
            m_edit.commit();
        else
            m_edit.commit({followPainting(m_painted.crumbleBefore, m_painted.crumbleAfter),
                           followPainting(m_painted.crumbleAfter, m_painted.crumbleBefore)});
    }

private:
    QString stepName() const
    {
        if (erasesWith(m_tool, m_start))
            return "Erase";
        return (m_tool == TerrainTool::Fill ? "Fill with " : "Paint ") +
               qtText(specOf(m_options.ground).label);
    }

    void flood()
    {
        const auto rowsIn = [this](const Box& area) { return m_document.places().rowsIn(area); };
        const TerrainView view = viewBefore(m_document, m_edit.inverse(), rowsIn);
        const Box spot = boxOf({m_start.at, m_start.at});
        // A click on the ground that is in hand, such as a second click, must not retype the rest of its
        // body.
        if (const auto dab =
                paintTerrain(view, {tipOf(m_tool, m_options, m_start), m_stroke.ground, m_stroke.worlds});
            m_stroke.ground && dab && dab->edit.empty() && dab->notes.empty())
            return;
        Result<Region> area = floodArea(view, {spot.left, spot.top}, m_stroke.worlds);
        if (!area) {
            refuse(area.error());
            return;
        }
        m_stroke.area = std::move(*area);
        paintOver(rowsAlong(m_document, m_stroke.area));
    }

    void follow(const Pointer& pointer) override
    {
        if (m_tool == TerrainTool::Fill)
            return;
        const QPointF to = m_start.at + travelOf(pointer);
        const bool freehand = m_tool == TerrainTool::Brush || m_tool == TerrainTool::Eraser;
        Region area = sweepOf(m_tool, m_options, freehand ? m_last : m_start, to);
        m_last.at = to;
        if (freehand) {
            area = area | m_stroke.area;
        } else if (m_tool == TerrainTool::Rectangle) {
            const Box box = area.bounds();
            area = Region{box};
            m_feedback.label = numberPair(toTiles(box.width()), toTiles(box.height()), " × ");
        }
        if (m_stroke.ground)
            area = area & m_document.level().properties().bounds();

        if (area != m_stroke.area) {
            m_stroke.area = std::move(area);
            const std::vector<Row> rows =
                m_waiting ? std::vector<Row>{} : rowsAlong(m_document, m_stroke.area);
            m_waiting = m_waiting || rows.size() + m_edit.inverse().put.size() > kMostPaintedLive;
            if (m_waiting)
                m_edit.replace({});
            else
                paintOver(rows);
        }
        m_feedback.cells = freehand && !m_waiting ? tipOf(m_tool, m_options, m_last) : m_stroke.area;
        if (m_stroke.area.empty())
            m_feedback.notice = "Paint stays inside the level. Ctrl+R resizes it.";
    }

    void paintOver(const std::vector<Row>& rows)
    {
        Result<Painted> painted = paintTerrain(
            viewBefore(m_document, m_edit.inverse(), [&](const Box&) { return rows; }), m_stroke);
        if (!painted) {
            refuse(painted.error());
            return;
        }
        m_painted = std::move(*painted);
        m_edit.replace(std::exchange(m_painted.edit, {}));
        QStringList notes;
        for (const std::string& note : m_painted.notes)
            notes << qtText(note);
        m_feedback.notice = notes.join(' ');
    }

    void refuse(const Error& error)
    {
        m_painted = {};
        m_edit.replace({});
        m_feedback.notice = "Nothing was changed: " + qtText(error.message) + '.';
    }

    TerrainTool m_tool;
    /// The press, moved to where the stroke has come.
    Pointer m_last;
    Transaction m_edit;
    TerrainStroke m_stroke;
    Painted m_painted;
    /// The stroke has been too large to follow live.
    bool m_waiting = false;
};

} // namespace

std::unique_ptr<Gesture> beginTerrain(Document& document, const ToolOptions& options, const Pointer& pointer,
                                      TerrainTool tool)
{
    return std::make_unique<TerrainGesture>(document, options, pointer, tool);
}

} // namespace weaver
