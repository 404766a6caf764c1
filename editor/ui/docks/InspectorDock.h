#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/docks/FieldEditor.h"

#include <QDockWidget>

class QFormLayout;
class QLabel;

namespace weaver {

/// The fields that the selected entities share, from the catalogue. With no selection, the level's
/// properties.
class InspectorDock : public QDockWidget {
public:
    /// `onDone` is called at Enter or Esc in a field.
    InspectorDock(Workspace& workspace, std::function<void()> onDone);

    /// Puts the cursor in the first field of the selection's own, or in the level's name.
    void focusFirstField();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    FieldEditor::OnEdit editNamed(const QString& label);
    void addRow(const QString& label, const QString& help, const FieldEditor& editor);
    void refresh();

    Workspace& m_workspace;
    std::function<void()> m_onDone;
    QLabel* m_icon;
    QLabel* m_heading;
    QLabel* m_help;
    QWidget* m_entityPage;
    QWidget* m_levelPage;
    QFormLayout* m_form;
    FieldEditor m_place;
    FieldEditor m_size;
    /// By Field.
    std::vector<FieldEditor> m_fields;
};

} // namespace weaver
