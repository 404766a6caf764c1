#include "editor/tools/TerrainTools.h"

#include "shared/level/Limits.h"

#include <cmath>

namespace weaver {
namespace {

/// A tool's round tip, on its grid.
class BrushTip {
public:
    BrushTip(TerrainTool tool, const ToolOptions& options, const Pointer& pointer)
    {
        using enum EntityType;
        const bool wholeTiles =
            !erasesWith(tool, pointer) &&
            (options.ground == Ledge || options.ground == Spikes || options.ground == Crumble);
        m_cell = wholeTiles ? kUnitsPerTile : toUnits(options.grid);
        if (tool == TerrainTool::Eraser)
            m_size = options.eraserSize;
        else if (tool == TerrainTool::Brush || tool == TerrainTool::Line)
            m_size = options.brushSize;
        for (int row = 0; row < m_size; ++row) {
            const double down = row + 0.5 - m_size / 2.0;
            const double across = std::sqrt(m_size * m_size / 4.0 - down * down);
            m_insets.push_back(static_cast<int>(std::ceil(m_size / 2.0 - 0.5 - across)));
        }
    }

    Region sweep(QPointF from, QPointF to) const
    {
        QPoint at = cornerAt(from);
        const QPoint end = cornerAt(to);
        const int top = std::min(at.y(), end.y());
        const std::int64_t across = std::abs(end.x() - at.x());
        const std::int64_t down = std::abs(end.y() - at.y());
        // The tip is convex, so it leaves one run of cells in each row.
        std::vector<Box> rows(static_cast<std::size_t>(down + m_size));
        // Bresenham's line, with steps along one axis at a time.
        for (std::int64_t error = across - down;;) {
            for (int row = 0; row < m_size; ++row) {
                const int inset = m_insets[static_cast<std::size_t>(row)];
                const Box run{(at.x() + inset) * m_cell, (at.y() + row) * m_cell,
                              (at.x() + m_size - inset) * m_cell, (at.y() + row + 1) * m_cell};
                const int index = at.y() + row - top;
                Box& swept = rows[static_cast<std::size_t>(index)];
                swept = swept == Box{} ? run : swept.united(run);
            }
            if (at == end)
                return Region{std::move(rows)};
            const bool sideways = at.y() == end.y() || (at.x() != end.x() && error > 0);
            at += sideways ? QPoint{sign(end.x() - at.x()), 0} : QPoint{0, sign(end.y() - at.y())};
            error += sideways ? -2 * down : 2 * across;
        }
    }

private:
    /// The top left cell of the tip when it is centred there.
    QPoint cornerAt(QPointF place) const
    {
        const auto along = [this](double tiles) {
            const double cells =
                std::clamp<double>(tiles, kLeastCoordinate, kMostCoordinate) / toTiles(m_cell);
            return static_cast<int>(std::floor(cells - (m_size - 1) / 2.0));
        };
        return {along(place.x()), along(place.y())};
    }

    Unit m_cell = kUnitsPerTile;
    int m_size = 1;
    /// For each row, the cells that are left out at either end.
    std::vector<int> m_insets;
};

} // namespace

QString hintOf(TerrainTool tool)
{
    constexpr std::array kHints{
        "Brush: drag to paint. Right-drag or Ctrl: erase. Shift: one axis. [ and ]: size. Q: next ground.",
        "Eraser: drag to carve ground, spikes and crumble. Shift: one axis. [ and ]: size.",
        "Line: drag from end to end. Right-drag or Ctrl: erase. Shift: one axis. [ and ]: size.",
        "Rectangle: drag from corner to corner. Right-drag or Ctrl: erase. Q: next ground.",
        "Fill: click a hollow or a body of ground. Right-click or Ctrl: erase it. Q: next ground."};
    return QString{kHints[static_cast<std::size_t>(tool)]} + " Esc: back to Select.";
}

bool erasesWith(TerrainTool tool, const Pointer& pointer)
{
    return tool == TerrainTool::Eraser || pointer.ctrl || pointer.right;
}

Region tipOf(TerrainTool tool, const ToolOptions& options, const Pointer& pointer)
{
    return sweepOf(tool, options, pointer, pointer.at);
}

Region sweepOf(TerrainTool tool, const ToolOptions& options, const Pointer& pointer, QPointF to)
{
    return BrushTip{tool, options, pointer}.sweep(pointer.at, to);
}

} // namespace weaver
