#include "editor/ui/actions/Shell.h"

#include <QMenuBar>

namespace weaver {

QAction* Shell::needLevel(QAction* action, std::function<bool(OpenLevel&)> when) const
{
    const auto refresh = [action, &space = workspace, when = std::move(when)] {
        action->setEnabled(space.current() != nullptr && (!when || when(*space.current())));
    };
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::replaysChanged,
                              &Workspace::fileChanged, &Workspace::analysisChanged})
        QObject::connect(&workspace, signal, action, refresh);
    refresh();
    return action;
}

QAction* Shell::needSelection(QAction* action, std::size_t least) const
{
    return needLevel(action, [least](OpenLevel& open) { return open.document().selectionSize() >= least; });
}

QMenu* Shell::addMenu(const QString& title) const
{
    return window.menuBar()->addMenu(title);
}

} // namespace weaver
