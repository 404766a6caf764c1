#include "editor/tools/Selection.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QActionGroup>
#include <QSettings>

namespace weaver {
namespace {

QAction* addToggle(Workspace& workspace, QMenu* menu, const QString& text, const QKeySequence& key, bool& on,
                   const QIcon& icon = {})
{
    // Users' settings hold these names, so a reworded menu entry must keep its old one here.
    const QString setting = "view/" + QString{text}.remove('&');
    on = QSettings{}.value(setting, on).toBool();
    const auto toggle = [&workspace, &on, setting] {
        on = !on;
        QSettings{}.setValue(setting, on);
        emit workspace.optionsChanged();
    };
    QAction* action = addCommand(menu, text, key, toggle, icon);
    action->setIconVisibleInMenu(false);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(&workspace, &Workspace::optionsChanged, action,
                     [action, &on] { action->setChecked(on); });
    return action;
}

void addZooms(const Shell& shell, QMenu* menu)
{
    constexpr double kZoomStep = 1.4;
    LevelTabs& tabs = shell.tabs;
    shell.needLevel(addCommand(menu, "Zoom &In", Qt::Key_Plus, [&] { tabs.canvas()->zoomBy(kZoomStep); }))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    shell
        .needLevel(
            addCommand(menu, "Zoom &Out", Qt::Key_Minus, [&] { tabs.canvas()->zoomBy(1 / kZoomStep); }))
        ->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    shell.toolBar.addAction(shell.needLevel(addCommand(
        menu, "Zoom to &Fit", Qt::Key_0, [&] { tabs.canvas()->zoomToLevel(); }, iconOf(Symbol::Fit))));
    shell.needSelection(addCommand(menu, "Zoom to &Selection", Qt::Key_F, [&workspace = shell.workspace] {
        emit workspace.revealRequested(boundsOfSelection(*workspace.document()));
    }));
}

void addWorlds(const Shell& shell, QMenu* menu)
{
    auto* group = new QActionGroup{menu};
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key,
                         std::optional<Realm> realm) {
        QAction* action = addCommand(menu, text, key, [&workspace = shell.workspace, realm] {
            workspace.toolOptions.realm = realm;
            emit workspace.optionsChanged();
        });
        action->setIconText(name);
        action->setCheckable(true);
        action->setChecked(!realm);
        // The terrain bar sets the world too.
        QObject::connect(&shell.workspace, &Workspace::optionsChanged, action,
                         [&options = shell.workspace.toolOptions, action, realm] {
                             if (options.realm == realm)
                                 action->setChecked(true);
                         });
        shell.toolBar.addAction(group->addAction(action));
    };
    add("Both", "Show &Both Worlds", Qt::Key_B, std::nullopt);
    add("Normal", "Show the &Normal World", Qt::Key_N, Realm::Normal);
    add("Mirror", "Show the &Mirror World", Qt::Key_M, Realm::Mirror);
}

} // namespace

QMenu* addViewActions(const Shell& shell)
{
    Workspace& workspace = shell.workspace;
    ViewOptions& view = workspace.viewOptions;
    QMenu* menu = shell.addMenu("&View");
    addCommand(menu, "Command &Palette…", Qt::CTRL | Qt::Key_P, [&window = shell.window] {
        runCommandPalette(*window.menuBar());
    })->setShortcuts({Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    menu->addSeparator();
    shell.toolBar.addSeparator();
    addWorlds(shell, menu);
    menu->addSeparator();
    shell.toolBar.addSeparator();
    addZooms(shell, menu);
    menu->addSeparator();
    shell.toolBar.addActions({
        addToggle(workspace, menu, "&Grid", Qt::Key_G, view.grid, iconOf(Symbol::Grid)),
        addToggle(workspace, menu, "&Camera Frame", Qt::Key_C, view.camera, iconOf(Symbol::Camera)),
        addToggle(workspace, menu, "Lantern &Vision", {}, view.vision, iconOf(Symbol::Eye)),
        addToggle(workspace, menu, "&Jump Arcs", Qt::Key_J, view.arcs, iconOf(Symbol::Arc)),
        addToggle(workspace, menu, "&Reach", Qt::Key_R, view.reach, iconOf(Symbol::Reach)),
        addToggle(workspace, menu, "Slack &Windows", Qt::Key_S, view.slack, iconOf(Symbol::Clock)),
    });
    addToggle(workspace, menu, "&Drag Places", Qt::SHIFT | Qt::Key_S, view.dragPlaces);
    const auto followDragPlaces = [&workspace] {
        for (const auto& open : workspace.levels())
            open->dragSurvey().setWanted(workspace.viewOptions.dragPlaces &&
                                         open.get() == workspace.current());
    };
    QObject::connect(&workspace, &Workspace::optionsChanged, menu, followDragPlaces);
    QObject::connect(&workspace, &Workspace::currentChanged, menu, followDragPlaces);
    addToggle(workspace, menu, "&Links", {}, view.links);
    addToggle(workspace, menu, "&Trail", Qt::Key_T, view.trail);
    addToggle(workspace, menu, "Room &Areas", {}, workspace.toolOptions.areas);
    menu->addSeparator();
    return menu->addMenu("Pan&els");
}

} // namespace weaver
