#pragma once

#include "editor/ui/Workspace.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace weaver {

/// The inspector's page for the level's own properties.
class LevelPage : public QWidget {
public:
    explicit LevelPage(Workspace& workspace);

private:
    void edit(const QString& label, const std::function<void(LevelProperties&)>& change);
    void refresh();

    Workspace& m_workspace;
    QLineEdit* m_name;
    QPushButton* m_size;
    QSpinBox* m_hearts;
    QCheckBox* m_mirror;
};

} // namespace weaver
