#pragma once

#include "editor/ui/actions/FileActions.h"

#include <QScrollArea>

namespace weaver {

/// What the window shows while no level is open: templates, the shipped levels and recent files.
class FirstScreen : public QScrollArea {
public:
    explicit FirstScreen(FileActions& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePage();

    FileActions& m_files;
};

} // namespace weaver
