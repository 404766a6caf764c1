// Gathers what one frame of the canvas shows, for its overlays.

#include "editor/tools/Picking.h"
#include "editor/tools/Placement.h"
#include "editor/ui/canvas/Canvas.h"
#include "shared/scene/Looks.h"

#include <QPainter>

namespace weaver {
namespace {

constexpr std::size_t kMostLooks = 2500;

std::vector<ShownInstance> instancesIn(const Document& document, const Box& area, std::string_view hovered)
{
    std::vector<ShownInstance> shown;
    for (const Pattern& pattern : document.level().properties().patterns) {
        if (document.has(Mark::Hidden, pattern.id))
            continue;
        const bool selected = document.isSelected(pattern);
        const bool isHovered = pattern.id == hovered;
        document.instances().forEachIn(
            pattern.id, area, [&](const Entity& entity) { shown.push_back({&entity, selected, isHovered}); });
    }
    return shown;
}

} // namespace

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    Pick hovered;
    if (m_pointer && m_hand.feedback() == nullptr && m_workspace.tool().kind != ToolKind::Place &&
        m_workspace.tool().kind != ToolKind::Terrain)
        if (auto under = picksAt(m_document, m_workspace.toolOptions, *m_pointer); !under.empty())
            hovered = std::move(under.front());

    const QRectF visible = m_viewport.visibleIn(size());
    const Box drawn = boxOf(grown(visible, kLookOverhang));
    std::vector<Row> rows = m_document.places().rowsIn(drawn);
    if (m_document.anyHas(Mark::Hidden))
        std::erase_if(rows, [&](Row row) { return m_document.has(Mark::Hidden, m_document.entity(row)); });
    const std::vector<ShownInstance> instances = instancesIn(m_document, drawn, hovered.pattern);
    const CanvasFrame frame{.workspace = m_workspace,
                            .document = m_document,
                            .analysis = m_open.analyst().analysis(),
                            .proving = m_open.prover().proving(),
                            .mending = m_open.mender().mending(),
                            .dragSurvey = m_open.dragSurvey(),
                            .viewport = m_viewport,
                            .screen = rect(),
                            .visible = visible,
                            .rows = rows,
                            .instances = instances,
                            .crowded = rows.size() + instances.size() > kMostLooks,
                            .pointer = m_pointer,
                            .hovered = hovered.row,
                            .hoveredPattern = hovered.pattern,
                            .feedback = m_hand.feedback()};

    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& overlay : m_overlays) {
        painter.save();
        overlay(painter, frame);
        painter.restore();
    }
}

} // namespace weaver
