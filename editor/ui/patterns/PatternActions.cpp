#include "editor/ui/patterns/PatternActions.h"

#include "editor/tools/PatternEdits.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/level/PatternCatalogue.h"

namespace weaver {
namespace {

bool selectsAny(OpenLevel& open, bool (*holds)(const Pattern&))
{
    const Document& document = open.document();
    return std::ranges::any_of(document.level().properties().patterns, [&](const Pattern& pattern) {
        return document.isSelected(pattern) && holds(pattern);
    });
}

bool selectsRandom(OpenLevel& open)
{
    return selectsAny(open, [](const Pattern& pattern) { return specOf(pattern.kind).random; });
}

bool selectsMirrorAndMore(OpenLevel& open)
{
    return open.document().selectionSize() > 1 &&
           selectsAny(open, [](const Pattern& pattern) { return pattern.kind == PatternKind::Mirror; });
}

void repeatSelection(Workspace& workspace, PatternKind kind)
{
    Document& document = *workspace.document();
    document.interrupt();
    std::vector<Entity> entities = document.selectedEntities();
    std::erase_if(entities, [](const Entity& entity) { return specOf(entity.type).isActor; });
    if (entities.empty())
        emit workspace.announced("A level holds only one of each actor.");
    else
        document.applyAndSelect("Repeat as " + labelOf(kind),
                                repeatedAs(document.level(), std::move(entities), kind));
}

/// Puts the selected pieces, and the selected patterns that are not mirrors, in or out of the selected
/// mirrors.
void setMirrored(Workspace& workspace, bool mirrored)
{
    const Clipping pieces = workspace.document()->selected();
    std::unordered_set<std::string> ids;
    for (const Entity& entity : pieces.entities)
        if (!specOf(entity.type).isActor)
            ids.insert(entity.id);
    for (const Pattern& pattern : pieces.patterns)
        if (pattern.kind != PatternKind::Mirror)
            ids.insert(pattern.id);
    changeSelectedPatterns(
        workspace, mirrored ? "Add to Mirror" : "Remove from Mirror", [&](Pattern& mirror) {
            if (mirror.kind != PatternKind::Mirror)
                return;
            std::erase_if(mirror.of, [&](const std::string& id) { return ids.contains(id); });
            if (mirrored)
                mirror.of.insert(mirror.of.end(), ids.begin(), ids.end());
            std::ranges::sort(mirror.of);
        });
}

} // namespace

void changeSelectedPatterns(Workspace& workspace, const QString& text, const PatternChange& change,
                            bool merges)
{
    Document* document = workspace.document();
    if (document == nullptr)
        return;
    document->interrupt();
    std::vector<Pattern> patterns = document->selected().patterns;
    for (Pattern& pattern : patterns) {
        change(pattern);
        pattern = legalPattern(std::move(pattern));
    }
    LevelEdit edit = withPatterns({}, document->level(), std::move(patterns));
    if (const std::string obstacle = obstacleTo(document->level(), edit); !obstacle.empty())
        emit workspace.announced("Not changed: " + qtText(obstacle) + '.');
    else
        document->apply(text, std::move(edit), merges ? mergeKeyFor(*document, text) : QString{});
}

void rerollSelectedPatterns(Workspace& workspace)
{
    changeSelectedPatterns(workspace, "Re-roll", [](Pattern& pattern) { pattern = rerolled(pattern); });
}

void addExclusionToSelected(Workspace& workspace)
{
    changeSelectedPatterns(workspace, "Add Exclusion",
                           [](Pattern& pattern) { pattern = withExclusion(pattern); });
}

void breakSelectedPatterns(Workspace& workspace)
{
    Document& document = *workspace.document();
    document.interrupt();
    const std::vector<Pattern> patterns = document.selected().patterns;
    document.applyAndSelect("Break " + (patterns.size() == 1 ? labelOf(patterns.front().kind) : "Patterns"),
                            brokenUp(document, patterns));
}

void addPatternActions(const Shell& shell, QMenu& context)
{
    Workspace& workspace = shell.workspace;
    QMenu* menu = shell.addMenu("Patter&n");
    for (const PatternSpec& spec : allPatternKinds()) {
        const auto pick = [&workspace, kind = spec.kind] {
            workspace.setTool({ToolKind::Place, stampOf(kind)});
        };
        shell.needLevel(addCommand(menu, qtText(spec.label), {}, pick, iconOf(spec.kind)));
    }
    menu->addSeparator();
    QMenu* repeat = menu->addMenu("Re&peat Selection");
    for (const PatternSpec& spec : allPatternKinds()) {
        if (spec.kind == PatternKind::Mirror)
            continue;
        const auto run = [&workspace, kind = spec.kind] { repeatSelection(workspace, kind); };
        shell.needLevel(addCommand(repeat, "As a " + qtText(spec.label), {}, run, iconOf(spec.kind)),
                        [](OpenLevel& open) { return !open.document().selection().empty(); });
    }

    context.addSeparator();
    context.addMenu(repeat);
    const auto add = [&](const QString& text, const QKeySequence& keys, bool (*when)(OpenLevel&),
                         std::function<void()> run) {
        QAction* action = shell.needLevel(addCommand(menu, text, keys, std::move(run)), when);
        // The canvas's menu leaves out what does not apply, so it has actions of its own.
        QAction* twin = context.addAction(text, action, &QAction::trigger);
        QObject::connect(&context, &QMenu::aboutToShow, twin, [=] { twin->setVisible(action->isEnabled()); });
    };
    add("R&e-roll", Qt::SHIFT | Qt::Key_R, selectsRandom,
        [&workspace] { rerollSelectedPatterns(workspace); });
    add("Add E&xclusion Circle", {}, selectsRandom, [&workspace] { addExclusionToSelected(workspace); });
    add("&Add to Mirror", {}, selectsMirrorAndMore, [&workspace] { setMirrored(workspace, true); });
    add("Remove &from Mirror", {}, selectsMirrorAndMore, [&workspace] { setMirrored(workspace, false); });
    add(
        "&Break into Pieces", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [](OpenLevel& open) { return !open.document().selectedPatterns().empty(); },
        [&workspace] { breakSelectedPatterns(workspace); });
}

} // namespace weaver
