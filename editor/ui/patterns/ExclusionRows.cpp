#include "editor/ui/patterns/ExclusionRows.h"

#include "editor/ui/docks/FieldEditor.h"
#include "editor/ui/docks/NumberEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/patterns/PatternActions.h"
#include "shared/level/Limits.h"

#include <QFormLayout>
#include <QToolButton>

namespace weaver {

void ExclusionRows::show(const Pattern& pattern)
{
    while (m_lines.size() < pattern.exclude.size())
        addLine();
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const Line& line = m_lines[index];
        m_form.setRowVisible(line.widget, index < pattern.exclude.size());
        if (index < pattern.exclude.size()) {
            line.x->showValue(pattern.exclude[index].centre.first);
            line.y->showValue(pattern.exclude[index].centre.second);
            line.radius->showValue(pattern.exclude[index].radius);
        }
    }
}

void ExclusionRows::addLine()
{
    const std::size_t index = m_lines.size();
    const auto number = [&](double least, double most, void (*set)(Exclusion&, double)) {
        return new NumberEdit{least, most, [this, index, set](double value) {
                                  changeSelectedPatterns(m_workspace, "Set Exclusion", [&](Pattern& pattern) {
                                      if (index < pattern.exclude.size())
                                          set(pattern.exclude[index], value);
                                  });
                              }};
    };
    Line line{.x = number(kLeastCoordinate, kMostCoordinate,
                          [](Exclusion& circle, double x) { circle.centre.first = x; }),
              .y = number(kLeastCoordinate, kMostCoordinate,
                          [](Exclusion& circle, double y) { circle.centre.second = y; }),
              .radius = number(0, kMostTilesPerSide,
                               [](Exclusion& circle, double radius) { circle.radius = radius; })};
    QToolButton* remove = rowButton(Symbol::Cross, "Remove this circle");
    QObject::connect(remove, &QToolButton::clicked, remove, [this, index] {
        changeSelectedPatterns(m_workspace, "Remove Exclusion", [&](Pattern& pattern) {
            if (index < pattern.exclude.size())
                pattern.exclude.erase(pattern.exclude.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
    line.widget = inOneRow({line.x, line.y, line.radius, remove});
    addFieldRow(m_form, "Keep out", "A circle with no instance in it: x, y and radius, in tiles.",
                line.widget);
    m_lines.push_back(line);
}

} // namespace weaver
