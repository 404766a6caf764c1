#pragma once

#include "shared/level/Entity.h"

#include <QString>

#include <functional>

class QFormLayout;
class QToolButton;
class QWidget;

namespace weaver {

enum class Symbol : std::uint8_t;

/// The inspector's widget for one value of each of several things.
struct ValueEditor {
    /// Gives the new value for an old one.
    using Change = std::function<FieldValue(FieldValue)>;
    using OnEdit = std::function<void(const Change&)>;

    /// There is at least one.
    struct Values {
        std::size_t count = 0;
        std::function<FieldValue(std::size_t)> at;
    };

    QWidget* widget = nullptr;
    /// Shows what the values have in common.
    std::function<void(const Values&)> show;
};

/// Chosen by the kind alone, so a new field or option needs nothing here.
ValueEditor valueEditorFor(const FieldSpec& spec, const ValueEditor::OnEdit& onEdit);

/// The inspector's widget for one field of the catalogue.
struct FieldEditor {
    /// Is given the change to make to each selected entity.
    using OnEdit = std::function<void(const std::function<void(Entity&)>&)>;

    QWidget* widget = nullptr;
    /// Shows what these entities have in common. There must be at least one.
    std::function<void(std::span<const Entity* const>)> show;
};

FieldEditor editorFor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit);

/// For x and y, or w and h.
FieldEditor editorFor(double TileRect::* first, double TileRect::* second, double least, double most,
                      const FieldEditor::OnEdit& onEdit);

/// Adds the widget under a label, with the help as the tooltip of both.
void addFieldRow(QFormLayout& form, const QString& label, const QString& help, QWidget* widget);
/// A widget that holds these, side by side.
QWidget* inOneRow(std::initializer_list<QWidget*> widgets);
/// A small button for the end of a row.
QToolButton* rowButton(Symbol symbol, const QString& tip);

} // namespace weaver
