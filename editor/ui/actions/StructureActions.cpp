#include "editor/ui/actions/StructureActions.h"

#include "editor/tools/Selection.h"
#include "editor/tools/Structure.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/level/OutlineGroups.h"

#include <QComboBox>
#include <QInputDialog>

namespace weaver {
namespace {

void announceRefusal(Workspace& workspace, const QString& what, const Result<>& result)
{
    if (!result)
        emit workspace.announced(what + ": " + qtText(result.error().message) + '.');
}

/// The groups that have a selected member.
GroupSizes selectedGroupsOf(const Document& document)
{
    const Clipping pieces = document.selected();
    return groupSizesOf(pieces.entities, pieces.patterns);
}

bool selectsGroupMember(OpenLevel& open)
{
    const Document& document = open.document();
    return std::ranges::any_of(
               document.selection(),
               [&](Row row) { return !document.entity(row).text(Field::OutlineGroup).empty(); }) ||
           std::ranges::any_of(document.level().properties().patterns, [&](const Pattern& pattern) {
               return !pattern.outlineGroup.empty() && document.isSelected(pattern);
           });
}

std::vector<std::string> membersOfSelectedGroups(const Document& document)
{
    const GroupSizes groups = selectedGroupsOf(document);
    std::vector<std::string> ids;
    for (const Entity& entity : document.level().entities())
        if (groups.contains(entity.text(Field::OutlineGroup)))
            ids.push_back(entity.id);
    for (const Pattern& pattern : document.level().properties().patterns)
        if (groups.contains(pattern.outlineGroup))
            ids.push_back(pattern.id);
    return ids;
}

void groupSelection(const Shell& shell)
{
    Document& document = *shell.workspace.document();
    document.interrupt();
    const GroupSizes groups = groupSizesOf(document.level());
    QStringList names{qtText(freeGroupName(groups, "Group 1"))};
    for (const auto& [name, size] : groups)
        names << qtText(name);
    QInputDialog dialog{&shell.window};
    dialog.setWindowTitle("Group");
    dialog.setLabelText("Name a new group, or choose one to add to");
    dialog.setComboBoxItems(names);
    dialog.setComboBoxEditable(true);
    // Completion would turn a new "Gate" into the old "Gate 2".
    dialog.findChild<QComboBox*>()->setCompleter(nullptr);
    const QString name = dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString{};
    if (name.isEmpty() || shell.workspace.document() != &document)
        return;
    document.apply("Group " + nameOfSelection(document),
                   putInGroup(document.level(), selectedIdsWithPatterns(document), name.toStdString()));
    emit shell.workspace.announced(nameOfSelection(document) + " put in " + name + ". The Outline lists it.");
}

void askToRenameGroup(const Shell& shell)
{
    const std::string name = selectedGroupsOf(*shell.workspace.document()).begin()->first;
    bool accepted = false;
    const QString typed = QInputDialog::getText(&shell.window, "Rename Group", "Name", QLineEdit::Normal,
                                                qtText(name), &accepted);
    if (accepted)
        renameGroup(shell.workspace, name, typed);
}

void addPieceCommands(const Shell& shell, QMenu& menu)
{
    Workspace& workspace = shell.workspace;
    QMenu* types = menu.addMenu("Change &Type");
    for (const TypeSpec& spec : allTypes())
        shell.needSelection(addCommand(
            types, "To " + qtText(spec.label), {},
            [&workspace, &spec] { changeTypeOfSelection(workspace, spec.type); }, iconOf(spec.type)));
    const auto addSplit = [&](const QString& text, const QKeySequence& keys, Splitting way) {
        shell.needLevel(addCommand(&menu, text, keys, [shell, way] {
            announceRefusal(shell.workspace, "Not split",
                            splitSelection(*shell.workspace.document(), shell.workspace.toolOptions,
                                           shell.tabs.canvas()->pointer(), way));
        }));
    };
    addSplit("Spl&it", Qt::Key_K, Splitting::Across);
    addSplit("Split Length&wise", Qt::SHIFT | Qt::Key_K, Splitting::Lengthwise);
    shell.needSelection(addCommand(&menu, "&Merge", Qt::CTRL | Qt::Key_J, [&workspace] {
        announceRefusal(workspace, "Not merged", mergeSelection(*workspace.document()));
    }));
}

void addGroupCommands(const Shell& shell, QMenu& menu)
{
    Workspace& workspace = shell.workspace;
    const auto addForMembers = [&](const QString& text, const QKeySequence& keys,
                                   const std::function<void(Document&)>& run) {
        shell.needLevel(addCommand(&menu, text, keys,
                                   [&workspace, run] {
                                       workspace.document()->interrupt();
                                       if (selectsGroupMember(*workspace.current()))
                                           run(*workspace.document());
                                   }),
                        selectsGroupMember);
    };
    shell.needSelection(addCommand(
        &menu, "&Group…", Qt::SHIFT | Qt::Key_G, [shell] { groupSelection(shell); }, iconOf(Symbol::Open)));
    addForMembers("Select W&hole Group", Qt::SHIFT | Qt::Key_A, [](Document& document) {
        std::vector<std::string> ids = membersOfSelectedGroups(document);
        std::ranges::move(selectedIdsWithPatterns(document), std::back_inserter(ids));
        document.selectIds(ids);
    });
    addForMembers("&Rename Group…", {}, [shell](Document&) { askToRenameGroup(shell); });
    addForMembers("Take &out of Group", {}, [](Document& document) {
        document.apply("Take out of Group",
                       putInGroup(document.level(), selectedIdsWithPatterns(document), {}));
    });
    addForMembers("&Dissolve Group", Qt::SHIFT | Qt::Key_U, [](Document& document) {
        document.apply("Dissolve Group", putInGroup(document.level(), membersOfSelectedGroups(document), {}));
    });
}

} // namespace

void addStructureActions(const Shell& shell, QMenu& menu, QMenu& context)
{
    const qsizetype first = menu.actions().size();
    menu.addSeparator();
    addPieceCommands(shell, menu);
    QMenu* groups = menu.addMenu("&Group");
    addGroupCommands(shell, *groups);
    context.addActions(menu.actions().mid(first));
}

void changeTypeOfSelection(Workspace& workspace, EntityType type)
{
    if (Document* document = workspace.document())
        announceRefusal(workspace, "Not changed", retypeSelection(*document, type));
}

void renameGroup(Workspace& workspace, const std::string& from, const QString& to)
{
    Document* document = workspace.document();
    const std::string name = to.trimmed().toStdString();
    if (document == nullptr || name == from)
        return;
    document->interrupt();
    const Level& level = document->level();
    if (name.empty())
        emit workspace.announced("Not renamed: a group needs a name.");
    else if (groupSizesOf(level).contains(name))
        emit workspace.announced("Not renamed: another group is named " + qtText(name) + '.');
    else
        document->apply("Rename Group", putInGroup(level, membersOfGroup(level, from), name));
}

} // namespace weaver
