#include "editor/ui/movement/PackMovementDialog.h"

#include "editor/analysis/PackMovement.h"
#include "editor/model/Paths.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/core/Text.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace weaver {
namespace {

/// "Aria: jump height 3.114 → 4.2"
QString lineOfSetting(const FigureSetting& setting, const Figures& before)
{
    const double after = setting.value.value_or(defaultFigure(setting.actor, setting.figure));
    return qtText(specOf(typeOf(setting.actor)).label) + ": " +
           qtText(lowercase(specOf(setting.figure).label)) + ' ' +
           numberPair(before.value(setting.actor, setting.figure), after, " → ");
}

class PackMovementDialog : public QDialog {
public:
    PackMovementDialog(QWidget* parent, Workspace& workspace, std::vector<MovementChange> changes)
        : QDialog(parent), m_workspace(workspace), m_changes(std::move(changes))
    {
        setWindowTitle("Apply Movement to Pack");
        setAttribute(Qt::WA_DeleteOnClose);
        m_summary->setObjectName("summary");
        m_summary->setWordWrap(true);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setItemsExpandable(false);
        m_list->setIndentation(24);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setStyleSheet("QTreeView { background: " + theme::kNavy.name() + "; padding: 4px; }");
        m_list->setFocusPolicy(Qt::TabFocus);
        m_apply->setObjectName("apply");
        m_close->setDefault(true);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(m_close);
        buttons->addWidget(m_apply);
        makeColumn({{m_summary}, {m_list, 1}, {buttons}}, this);
        resize(560, 460);

        showPlan();
        m_close->setFocus();
        connect(m_list, &QTreeWidget::itemChanged, this, [this] { summarisePlan(); });
        connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_apply, &QPushButton::clicked, this, [this] { apply(); });
    }

private:
    QTreeWidgetItem* addLevel(const MovementChange& change)
    {
        auto* item = new QTreeWidgetItem{m_list, {qtText(change.title).simplified()}};
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        item->setToolTip(0, plainTip(fromPath(change.path)));
        item->setExpanded(true);
        return item;
    }

    static void addLine(QTreeWidgetItem* level, const QString& text, const QColor& colour = theme::kDim)
    {
        auto* line = new QTreeWidgetItem{level, {text}};
        line->setForeground(0, colour);
        line->setToolTip(0, plainTip(text));
    }

    QString unchangedWords(const MovementChange& change) const
    {
        const bool isUnsaved = std::ranges::any_of(m_workspace.levels(), [&](const auto& tab) {
            return tab->file().isAt(fromPath(change.path)) && tab->file().isModified();
        });
        return isUnsaved ? "Needs no change, but its tab is not yet saved." : "Needs no change.";
    }

    void showPlan()
    {
        for (const MovementChange& change : m_changes) {
            QTreeWidgetItem* item = addLevel(change);
            if (change.settings.empty()) {
                addLine(item, unchangedWords(change));
            } else if (change.isDiagram) {
                addLine(item, "Stays as it is: a diagram cannot hold figures.", theme::kWarning);
                addLine(item, "Open it, save it as level JSON, and put that in the pack.");
            } else {
                item->setCheckState(0, Qt::Checked);
                for (const FigureSetting& setting : change.settings)
                    addLine(item, lineOfSetting(setting, change.before), theme::kText);
                if (!change.failingReplays.empty())
                    addLine(item,
                            counted(change.failingReplays.size(), "stored replay") + " would no longer pass.",
                            theme::kWarning);
            }
        }
        summarisePlan();
    }

    bool isChosen(std::size_t index) const
    {
        return m_list->topLevelItem(static_cast<int>(index))->checkState(0) == Qt::Checked;
    }

    std::vector<MovementChange> chosen() const
    {
        std::vector<MovementChange> changes;
        for (std::size_t index = 0; index < m_changes.size(); ++index)
            if (isChosen(index))
                changes.push_back(m_changes[index]);
        return changes;
    }

    void summarisePlan()
    {
        const std::vector<MovementChange> changes = chosen();
        const auto open =
            static_cast<std::size_t>(std::ranges::count(changes, true, &MovementChange::isOpen));
        QStringList words;
        if (changes.size() > open)
            words << counted(changes.size() - open, "level") +
                         " will be saved at once, which Undo cannot take back.";
        if (open > 0)
            words << counted(open, "open level") + " will change as an undo step, and stay unsaved.";
        m_summary->setText(changes.empty() ? "No level will change." : words.join(' '));
        m_apply->setText("&Apply to " + counted(changes.size(), "Level"));
        m_apply->setEnabled(!changes.empty());
    }

    void apply()
    {
        std::vector<DocumentFile*> files;
        for (const auto& open : m_workspace.levels())
            files.push_back(&open->file());
        if (const Result<> applied = applyMovement(chosen(), files); !applied)
            showError(this, "Not applied", applied.error());
        else
            showOutcome();
    }

    void showOutcome()
    {
        std::vector<bool> changed;
        changed.reserve(m_changes.size());
        for (std::size_t index = 0; index < m_changes.size(); ++index)
            changed.push_back(isChosen(index));
        const QSignalBlocker quiet{m_list};
        m_list->clear();
        std::size_t failing = 0;
        for (std::size_t index = 0; const MovementChange& change : m_changes) {
            QTreeWidgetItem* item = addLevel(change);
            if (!changed[index++] && !change.settings.empty()) {
                addLine(item, change.isDiagram ? "Not changed: it is a diagram." : "Not changed.",
                        theme::kWarning);
                continue;
            }
            addLine(item, change.settings.empty() ? unchangedWords(change)
                          : change.isOpen         ? "Changed in its tab, and not yet saved."
                                                  : "Saved.");
            for (const std::string& name : change.failingReplays)
                addLine(item, qtText(name) + " no longer passes.", theme::kBad);
            failing += change.failingReplays.size();
        }
        m_summary->setText(
            "Changed " + counted(static_cast<std::size_t>(std::ranges::count(changed, true)), "level") +
            ". " +
            (failing == 0 ? QString{"Every stored replay that passed still does."}
                          : counted(failing, "stored replay") +
                                (failing == 1 ? " no longer passes" : " no longer pass") +
                                ". The Pack panel shows whether each level can still be won."));
        m_apply->hide();
        m_close->setText("Close");
        m_close->setFocus();
    }

    Workspace& m_workspace;
    std::vector<MovementChange> m_changes;
    QLabel* m_summary = plainLabel();
    QTreeWidget* m_list = new QTreeWidget;
    QPushButton* m_close = new QPushButton{"Cancel"};
    QPushButton* m_apply = new QPushButton;
};

} // namespace

void askToApplyMovement(QWidget* parent, Workspace& workspace, OpenLevel& source)
{
    if (QWidget* typing = parent->focusWidget()) {
        // This enters what is half typed.
        typing->clearFocus();
        typing->setFocus();
    }
    const Result<Pack> pack =
        source.file().source().isEmpty()
            ? fail({"this level has no file yet; save it, and add it to a pack in the Pack panel"})
            : packAround(toPath(source.file().source()));
    if (!pack) {
        showError(parent, "Not applied", pack.error());
        return;
    }
    std::vector<LevelInTab> tabs;
    for (const auto& open : workspace.levels())
        tabs.push_back({toPath(open->file().source()), open->document().committedLevel(),
                        keptReplaysOf(open->file().replays())});

    const auto plan = std::make_shared<std::vector<MovementChange>>();
    auto work = [plan, pack = *pack, tabs = std::move(tabs),
                 level = source.document().committedLevel()](const std::stop_token& stop) -> Result<> {
        Result<std::vector<MovementChange>> changes = planMovement(pack, level, tabs, stop);
        if (!changes)
            return fail(changes.error());
        *plan = std::move(*changes);
        return {};
    };
    runInBackground(parent, "Reading the pack", "Not applied", std::move(work), [parent, &workspace, plan] {
        (new PackMovementDialog{parent, workspace, std::move(*plan)})->open();
    });
}

} // namespace weaver
