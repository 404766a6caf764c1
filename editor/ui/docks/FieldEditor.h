#pragma once

#include "shared/level/Entity.h"

#include <functional>

class QWidget;

namespace weaver {

/// The inspector's widget for one field of the catalogue.
struct FieldEditor {
    /// Is given the change to make to each selected entity.
    using OnEdit = std::function<void(const std::function<void(Entity&)>&)>;

    QWidget* widget = nullptr;
    /// Shows what these entities have in common. There must be at least one.
    std::function<void(std::span<const Entity* const>)> show;
};

/// Chosen by the field's kind alone, so a new field needs nothing here.
FieldEditor editorFor(const FieldSpec& spec, const FieldEditor::OnEdit& onEdit);

/// For x and y, or w and h.
FieldEditor editorFor(double TileRect::* first, double TileRect::* second, double least, double most,
                      const FieldEditor::OnEdit& onEdit);

} // namespace weaver
