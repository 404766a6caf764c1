#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/docks/FieldEditor.h"

#include <QComboBox>

class QToolButton;

namespace weaver {

/// The inspector's rows for what a pattern repeats: its type, size and fields. Where there is a choice of
/// items, they are for one at a time.
class ItemRows {
public:
    /// The rows go at the end of the form, which owns their widgets.
    ItemRows(Workspace& workspace, QFormLayout& form);
    ItemRows(const ItemRows&) = delete;
    ItemRows& operator=(const ItemRows&) = delete;

    void show(const Pattern& pattern);

private:
    FieldEditor::OnEdit editNamed(const QString& label);
    void choose(std::size_t index);

    Workspace& m_workspace;
    QFormLayout& m_form;
    QComboBox* m_choice = new QComboBox;
    QComboBox* m_type = new QComboBox;
    QToolButton* m_add;
    QToolButton* m_remove;
    FieldEditor m_size;
    /// By Field.
    std::vector<FieldEditor> m_fields;
    std::size_t m_index = 0;
};

} // namespace weaver
