#include "editor/tools/Words.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QComboBox>

namespace weaver {
namespace {

void addTool(const Shell& shell, QMenu* menu, const QString& text, Qt::Key key, Symbol symbol, ToolKind kind)
{
    Workspace& workspace = shell.workspace;
    QAction* action =
        addCommand(menu, text, key, [&workspace, kind] { workspace.setTool({kind}); }, iconOf(symbol));
    action->setCheckable(true);
    const auto refresh = [&workspace, action, kind] { action->setChecked(workspace.tool().kind == kind); };
    QObject::connect(&workspace, &Workspace::toolChanged, action, refresh);
    refresh();
    shell.toolBar.addAction(shell.needLevel(action));
}

void addSnapping(const Shell& shell, QMenu* menu)
{
    auto* steps = new QComboBox;
    steps->setToolTip("What pieces snap to. Hold Ctrl to suspend it.");
    steps->setFocusPolicy(Qt::NoFocus);
    QMenu* snap = menu->addMenu("&Snap");
    for (const auto& [name, step] : {std::pair{"1 tile", 1.0}, {"½ tile", 0.5}, {"¼ tile", 0.25}}) {
        addCommand(snap, name, {}, [steps, index = steps->count()] { steps->setCurrentIndex(index); });
        steps->addItem(QString{"Snap: "} + name, step);
    }
    QObject::connect(steps, &QComboBox::currentIndexChanged, steps, [steps, &workspace = shell.workspace] {
        workspace.toolOptions.grid = steps->currentData().toDouble();
        emit workspace.optionsChanged();
    });
    shell.toolBar.addWidget(steps);
}

} // namespace

void addToolActions(const Shell& shell)
{
    QMenu* menu = shell.addMenu("&Tools");
    shell.toolBar.addSeparator();
    addTool(shell, menu, "Se&lect", Qt::Key_V, Symbol::Select, ToolKind::Select);
    addTool(shell, menu, "Lin&k", Qt::Key_L, Symbol::Link, ToolKind::Link);
    addTool(shell, menu, "&Insert or Delete Columns and Rows", Qt::Key_I, Symbol::Columns, ToolKind::Cut);
    addTerrainActions(shell, menu);

    QMenu* place = menu->addMenu("&Place");
    int digit = 1;
    for (const TypeSpec& spec : allTypes()) {
        const QKeySequence key =
            spec.isActor || digit > 9 ? QKeySequence{} : QKeySequence{Qt::Key_0 + digit++};
        const auto pick = [&workspace = shell.workspace, &spec] {
            workspace.setTool({ToolKind::Place, stampOf(spec.type)});
        };
        shell.needLevel(addCommand(place, qtText(spec.label), key, pick, iconOf(spec.type)));
    }
    addSnapping(shell, menu);
}

} // namespace weaver
