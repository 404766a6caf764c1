#include "editor/tools/Words.h"
#include "editor/ui/intent/CardList.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/ProseEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace weaver {
namespace {

/// An aesthetic goal: what the player should feel, and how the level does it.
class GoalCard : public IntentCard {
public:
    GoalCard(Workspace& workspace, std::size_t index)
        : m_workspace(workspace),
          m_index(index),
          m_how(new ProseEdit{"How the level does it", [this](const std::string& text, const QString& key) {
                                  edit(&AestheticGoal::how, text, key);
                              }})
    {
        m_name->setObjectName("goal name");
        m_name->setPlaceholderText("A feeling, such as discovery");
        m_name->setStyleSheet("font-weight: bold");
        auto* completer = new QCompleter{
            QStringList{"challenge", "cooperation", "discovery", "mastery", "safety", "surprise", "tension"},
            this};
        completer->setCompletionMode(QCompleter::InlineCompletion);
        m_name->setCompleter(completer);
        m_how->setObjectName("goal how");
        m_how->fitToText();
        setFocusProxy(m_name);

        auto* grid = new QGridLayout{this};
        grid->setContentsMargins({});
        grid->setSpacing(3);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove Goal", [this] { remove(); }),
                        0, 1);
        grid->addWidget(m_how, 1, 0, 1, 2);
        connect(m_name, &QLineEdit::textChanged, this,
                [this](const QString& name) { edit(&AestheticGoal::name, name.toStdString(), m_mergeKey); });
        connect(m_name, &QLineEdit::editingFinished, this, [this] { m_mergeKey = newMergeKey(); });
    }

    void refresh(const Level& level) override
    {
        const AestheticGoal& goal = level.properties().intent.goals[m_index];
        if (const QSignalBlocker quiet{m_name}; m_name->text() != qtText(goal.name))
            m_name->setText(qtText(goal.name));
        m_how->showText(goal.how);
    }

private:
    void edit(std::string AestheticGoal::* part, const std::string& text, const QString& mergeKey)
    {
        editProperties(
            m_workspace, "Edit Goal",
            [&](LevelProperties& level) { level.intent.goals.at(m_index).*part = text; }, mergeKey);
    }

    void remove()
    {
        editProperties(m_workspace, "Remove Goal", [&](LevelProperties& level) {
            level.intent.goals.erase(level.intent.goals.begin() + static_cast<std::ptrdiff_t>(m_index));
        });
    }

    Workspace& m_workspace;
    std::size_t m_index;
    QLineEdit* m_name = new QLineEdit;
    ProseEdit* m_how;
    QString m_mergeKey = newMergeKey();
};

} // namespace

std::unique_ptr<IntentCard> makeGoalCard(Workspace& workspace, std::size_t index)
{
    return std::make_unique<GoalCard>(workspace, index);
}

} // namespace weaver
