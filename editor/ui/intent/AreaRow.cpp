#include "editor/ui/intent/AreaRow.h"

#include "editor/tools/Placement.h"
#include "editor/ui/docks/NumberEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "shared/level/Limits.h"

#include <QToolButton>

namespace weaver {
namespace {

constexpr std::array<std::pair<const char*, double TileRect::*>, 4> kPartsOfAnArea{
    {{"x", &TileRect::x}, {"y", &TileRect::y}, {"w", &TileRect::w}, {"h", &TileRect::h}}};

} // namespace

AreaRow::AreaRow(Workspace& workspace, OnEdit onEdit)
    : m_workspace(workspace),
      m_onEdit(std::move(onEdit)),
      m_draw(iconButton(iconOf(Symbol::Fit, theme::kCyan), "Draw Area", [this] { draw(); })),
      m_remove(
          iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove Area", [this] { m_onEdit(std::nullopt); }))
{
    QBoxLayout* row = makeRow({}, this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (std::size_t index = 0; index < kPartsOfAnArea.size(); ++index) {
        const bool isSize = index >= 2;
        const QString name = kPartsOfAnArea[index].first;
        NumberEdit* field = m_numbers[index] =
            new NumberEdit{isSize ? kLeastSize : kLeastCoordinate,
                           static_cast<double>(isSize ? kMostTilesPerSide : kMostCoordinate),
                           [this, index](double value) { enter(kPartsOfAnArea[index].second, value); }};
        field->setObjectName("area " + name);
        field->setPlaceholderText(name);
        field->setToolTip("The area's " + name + ", in tiles");
        field->setMinimumWidth(30);
        row->addWidget(field, 1);
    }
    m_draw->setCheckable(true);
    m_draw->setToolTip("Draw the area on the canvas");
    row->addWidget(m_draw);
    row->addWidget(m_remove);
    connect(&workspace, &Workspace::toolChanged, this,
            [this] { m_draw->setChecked(m_workspace.tool().kind == ToolKind::Area); });
    // The tool draws for the selected room, so it ends with that selection.
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        const Document* document = m_workspace.document();
        if (m_workspace.tool().kind == ToolKind::Area && (document == nullptr || !document->selectedRoom()))
            m_workspace.setTool({});
    });
}

void AreaRow::showRoom(std::size_t index)
{
    m_index = index;
    m_area = m_workspace.document()->level().properties().rooms[index].area;
    for (std::size_t part = 0; part < kPartsOfAnArea.size(); ++part)
        m_numbers[part]->showValue(m_area ? std::optional{*m_area.*kPartsOfAnArea[part].second}
                                          : std::nullopt);
    m_remove->setEnabled(m_area.has_value());
}

void AreaRow::draw()
{
    if (m_workspace.tool().kind == ToolKind::Area) {
        m_workspace.setTool({});
        return;
    }
    m_workspace.document()->select({});
    m_workspace.document()->selectRoom(m_index);
    m_workspace.toolOptions.areas = true;
    emit m_workspace.optionsChanged();
    m_workspace.setTool({ToolKind::Area});
}

void AreaRow::enter(double TileRect::* part, double value)
{
    const Document* document = m_workspace.document();
    if (document == nullptr)
        return;
    TileRect area = m_area.value_or(legalRect(rectOf(document->level().properties().bounds())));
    area.*part = tidy(value);
    m_onEdit(area);
}

} // namespace weaver
