#pragma once

#include "editor/ui/Workspace.h"

#include <QWidget>

#include <array>
#include <functional>

class QToolButton;

namespace weaver {

class NumberEdit;

/// A room's area: its four numbers, a button to draw it on the canvas, and one to remove it.
class AreaRow : public QWidget {
public:
    using OnEdit = std::function<void(const std::optional<TileRect>& area)>;

    AreaRow(Workspace& workspace, OnEdit onEdit);

    /// By its place in the current level's list.
    void showRoom(std::size_t index);

private:
    void draw();
    void enter(double TileRect::* part, double value);

    Workspace& m_workspace;
    OnEdit m_onEdit;
    std::size_t m_index = 0;
    std::optional<TileRect> m_area;
    std::array<NumberEdit*, 4> m_numbers{};
    QToolButton* m_draw;
    QToolButton* m_remove;
};

} // namespace weaver
