#pragma once

#include "editor/ui/Workspace.h"

class QFormLayout;

namespace weaver {

class NumberEdit;

/// The inspector's rows for the circles that a random pattern keeps out of.
class ExclusionRows {
public:
    /// The rows go at the end of the form as they are needed. The form owns their widgets.
    ExclusionRows(Workspace& workspace, QFormLayout& form) : m_workspace(workspace), m_form(form) {}
    ExclusionRows(const ExclusionRows&) = delete;
    ExclusionRows& operator=(const ExclusionRows&) = delete;

    void show(const Pattern& pattern);

private:
    struct Line {
        QWidget* widget = nullptr;
        NumberEdit* x = nullptr;
        NumberEdit* y = nullptr;
        NumberEdit* radius = nullptr;
    };

    void addLine();

    Workspace& m_workspace;
    QFormLayout& m_form;
    std::vector<Line> m_lines;
};

} // namespace weaver
