#include "editor/model/Paths.h"
#include "editor/model/Prefabs.h"
#include "editor/model/Templates.h"
#include "editor/tools/Copies.h"
#include "editor/tools/Links.h"
#include "editor/tools/PatternEdits.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "editor/ui/ResizeDialog.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/actions/StructureActions.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/patterns/PatternActions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace weaver {
namespace {

class EditActions : public QObject {
public:
    explicit EditActions(const Shell& shell)
        : QObject(&shell.window), m_shell(shell), m_context(*new QMenu{&shell.window})
    {
        QMenu* edit = shell.addMenu("&Edit");
        addHistory(edit);
        edit->addSeparator();
        addClipboard(edit);
        inContext(shell.needLevel(
            addCommand(edit, "Re&name", Qt::Key_F2, [this] { emit m_shell.workspace.renameRequested(); }),
            [](OpenLevel& open) {
                const Document& now = open.document();
                return now.selectionSize() == 1 ||
                       (now.selectionSize() == 0 && !now.level().properties().rooms.empty());
            }));
        edit->addSeparator();
        shell.needLevel(addCommand(edit, "Select &All", Qt::CTRL | Qt::Key_A, [this] {
            const ToolOptions& options = m_shell.workspace.toolOptions;
            document().select(pickAll(document(), options), pickPatternsIn(document(), options, {}));
        }));
        shell.needSelection(addCommand(edit, "Select &None", Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                       [this] { document().select({}); }));
        edit->addSeparator();
        shell.needLevel(addCommand(edit, "Resize &Level…", Qt::CTRL | Qt::Key_R,
                                   [this] { askToResize(document(), &m_shell.window); }));
        QMenu* rooms = edit->addMenu("&Insert Room");
        for (const LevelTemplate& one : levelTemplates().subspan(1))
            shell.needLevel(addCommand(rooms, qtText(one.name) + " room", {}, [this, &one] {
                m_shell.workspace.setTool({ToolKind::Place, stampOf(one)});
            }));
        addArranging(shell.addMenu("&Arrange"));
        addPatternActions(shell, m_context);
        connect(&shell.tabs, &LevelTabs::menuRequested, this, [this](QPoint at) { m_context.popup(at); });
    }

private:
    /// With no gesture under way, so that what is read from it is what an edit will meet.
    Document& document() const
    {
        m_shell.workspace.document()->interrupt();
        return *m_shell.workspace.document();
    }

    QAction* inContext(QAction* action)
    {
        m_context.addAction(action);
        return action;
    }

    void change(const QString& verb, const std::function<LevelEdit(const Document&)>& make) const
    {
        Document& target = document();
        target.apply(verb + ' ' + nameOfSelection(target), make(target));
    }

    void addHistory(QMenu* menu)
    {
        // In the middle of a drag, either of these only cancels it.
        const auto step = [this](void (QUndoStack::*go)()) {
            return [this, go] {
                const bool dragging = m_shell.workspace.document()->inTransaction();
                QUndoStack& history = document().history();
                if (!dragging)
                    (history.*go)();
            };
        };
        QAction* undo =
            addCommand(menu, "&Undo", Qt::CTRL | Qt::Key_Z, step(&QUndoStack::undo), iconOf(Symbol::Undo));
        QAction* redo = addCommand(menu, "&Redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z, step(&QUndoStack::redo),
                                   iconOf(Symbol::Redo));
        redo->setShortcuts({redo->shortcut(), QKeySequence{Qt::CTRL | Qt::Key_Y}});
        m_shell.needLevel(undo, [](OpenLevel& open) { return open.document().history().canUndo(); });
        m_shell.needLevel(redo, [](OpenLevel& open) { return open.document().history().canRedo(); });
        connect(&m_shell.workspace, &Workspace::fileChanged, this, [=, this] {
            const Document* now = m_shell.workspace.document();
            undo->setText("&Undo " + (now != nullptr ? plainCaption(now->history().undoText()) : ""));
            redo->setText("&Redo " + (now != nullptr ? plainCaption(now->history().redoText()) : ""));
        });
        m_shell.toolBar.addSeparator();
        m_shell.toolBar.addActions({undo, redo});
    }

    void addClipboard(QMenu* menu)
    {
        const auto copy = [this] {
            QGuiApplication::clipboard()->setText(qtText(formatClipping(document().selected())));
        };
        m_shell.needSelection(inContext(addCommand(menu, "Cu&t", Qt::CTRL | Qt::Key_X, [=, this] {
            copy();
            change("Cut", removedSelection);
        })));
        m_shell.needSelection(inContext(addCommand(menu, "&Copy", Qt::CTRL | Qt::Key_C, copy)));
        m_shell.needLevel(inContext(addCommand(menu, "&Paste", Qt::CTRL | Qt::Key_V, [this] { paste(); })));
        m_shell.needSelection(inContext(addCommand(menu, "Dup&licate", Qt::CTRL | Qt::Key_D, [this] {
            // Beside the original if the level has room, and otherwise just off it.
            const QRectF bounds = boundsOfSelection(document());
            const double width = std::ceil(bounds.width());
            const bool fits = bounds.right() + width <= document().level().properties().width;
            addCopies("Duplicate", document().selected(), fits ? QPointF{width, 0} : QPointF{-1, -1});
        })));
        QAction* remove = addCommand(
            menu, "&Delete", Qt::Key_Delete, [this] { change("Delete", removedSelection); },
            iconOf(Symbol::Trash));
        remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
        m_shell.needSelection(inContext(remove));
    }

    void paste()
    {
        auto pieces = parseClipping(QGuiApplication::clipboard()->text().toStdString(), "the clipboard");
        if (!pieces) {
            emit m_shell.workspace.announced("Nothing to paste: " + qtText(pieces.error().describe()));
            return;
        }
        // Under the pointer if it is on the canvas, and otherwise where they were.
        const auto& pointer = m_shell.tabs.canvas()->pointer();
        const QPointF shift = pointer ? shiftToPointer(gripBoundsOf(pieces->entities, pieces->patterns),
                                                       m_shell.workspace.toolOptions, {.at = pointer->at})
                                      : QPointF{};
        addCopies("Paste", std::move(*pieces), shift);
    }

    void addCopies(const QString& verb, Clipping pieces, QPointF shift)
    {
        Document& target = document();
        const std::size_t entities = pieces.entities.size();
        const std::size_t patterns = pieces.patterns.size();
        Clipping copies = copiesOf(target, std::move(pieces), SecondActor::LeaveOut);
        if (copies.entities.size() < entities)
            emit m_shell.workspace.announced("A level holds only one of each actor.");
        else if (copies.patterns.size() < patterns)
            emit m_shell.workspace.announced("A mirror was left out: what it mirrors is not in this level.");
        if (copies.size() == 0)
            return;
        const QString name =
            verb + ' ' + counted(copies.size(), copies.entities.empty() ? "pattern" : "piece");
        LevelEdit edit = withRulesToSuit(target, moved(target.level(), std::move(copies), shift));
        if (const std::string obstacle = obstacleTo(target.level(), edit); !obstacle.empty())
            emit m_shell.workspace.announced("Nothing was added: " + qtText(obstacle) + '.');
        else
            target.applyAndSelect(name, std::move(edit));
    }

    void addArranging(QMenu* menu)
    {
        m_context.addSeparator();
        const auto addFlip = [&](const QString& text, Qt::Key key, Qt::Orientation way) {
            m_shell.needSelection(inContext(addCommand(menu, text, key, [this, way] {
                change("Flip", [way](const Document& target) { return flippedSelection(target, way); });
            })));
        };
        addFlip("Flip &Sideways", Qt::Key_X, Qt::Horizontal);
        addFlip("Flip &Upside Down", Qt::Key_Y, Qt::Vertical);

        QMenu* align = menu->addMenu("&Align");
        m_context.addMenu(align);
        const auto addAlign = [&](const QString& text, const QKeySequence& keys, Qt::AlignmentFlag edge) {
            QAction* action = addCommand(align, text, keys, [this, edge] {
                change("Align", [edge](const Document& target) { return alignedSelection(target, edge); });
            });
            m_shell.needSelection(action, 2);
        };
        addAlign("&Left", Qt::ALT | Qt::Key_Left, Qt::AlignLeft);
        addAlign("&Centre", {}, Qt::AlignHCenter);
        addAlign("&Right", Qt::ALT | Qt::Key_Right, Qt::AlignRight);
        addAlign("&Top", Qt::ALT | Qt::Key_Up, Qt::AlignTop);
        addAlign("&Middle", {}, Qt::AlignVCenter);
        addAlign("&Bottom", Qt::ALT | Qt::Key_Down, Qt::AlignBottom);
        m_shell.needSelection(inContext(addCommand(menu, "U&nlink", Qt::SHIFT | Qt::Key_L, [this] {
            change("Unlink", [](const Document& target) { return unlinked(target.selectedEntities()); });
        })));

        addStructureActions(m_shell, *menu, m_context);

        menu->addSeparator();
        m_context.addSeparator();
        const auto addMark = [&](const QString& text, const QKeySequence& keys, Mark mark, Symbol symbol) {
            const auto run = [this, mark] {
                document().setMark(mark, document().selection(), true, document().selectedPatterns());
            };
            m_shell.needSelection(inContext(addCommand(menu, text, keys, run, iconOf(symbol))));
        };
        addMark("&Hide", Qt::Key_H, Mark::Hidden, Symbol::Eye);
        addMark("&Lock", Qt::CTRL | Qt::Key_L, Mark::Locked, Symbol::Lock);
        m_shell.needLevel(addCommand(menu, "Show and Unlock &Everything", Qt::SHIFT | Qt::Key_H,
                                     [this] { document().clearMarks(); }));
        menu->addSeparator();
        m_shell.needSelection(inContext(addCommand(
            menu, "Save as &Prefab…", Qt::CTRL | Qt::Key_G, [this] { saveAsPrefab(); },
            iconOf(Symbol::Prefab))));
    }

    void saveAsPrefab()
    {
        const QString typed = QInputDialog::getText(&m_shell.window, "Save as Prefab", "Name");
        const QString name = fileNameFor(typed);
        if (typed.isEmpty() || (prefabNames().contains(name) &&
                                !confirmReplace(&m_shell.window, "There is a prefab named " + name + '.')))
            return;
        if (const Result<> saved = savePrefab(name, document().selected()); !saved)
            showError(&m_shell.window, "Not saved", saved.error());
        emit m_shell.workspace.prefabsChanged();
    }

    Shell m_shell;
    QMenu& m_context;
};

} // namespace

void addEditActions(const Shell& shell)
{
    new EditActions{shell};
}

} // namespace weaver
