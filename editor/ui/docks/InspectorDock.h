#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/docks/FieldEditor.h"

#include <QDockWidget>

class QFormLayout;
class QLabel;

namespace weaver {

class PatternPage;

/// The fields that the selected entities share, from the catalogue, or the options of one selected pattern.
/// With no selection, the level's properties.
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
    void showHeading(const QIcon& icon, const QString& text, std::string_view id, const QString& help);
    void refresh();
    void showEntities(const Document& document);

    Workspace& m_workspace;
    std::function<void()> m_onDone;
    QLabel* m_icon;
    QLabel* m_heading;
    QLabel* m_help;
    QWidget* m_entityPage;
    QWidget* m_levelPage;
    /// Null until a pattern is first selected.
    PatternPage* m_patternPage = nullptr;
    QFormLayout* m_form;
    FieldEditor m_place;
    FieldEditor m_size;
    /// By Field.
    std::vector<FieldEditor> m_fields;
};

} // namespace weaver
