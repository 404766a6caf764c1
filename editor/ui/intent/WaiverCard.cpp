#include "editor/audit/RuleBook.h"
#include "editor/tools/Selection.h"
#include "editor/tools/Words.h"
#include "editor/ui/intent/CardList.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/ProseEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace weaver {
namespace {

/// A waiver: its rule, what it covers, and its reason.
class WaiverCard : public IntentCard {
public:
    WaiverCard(Workspace& workspace, std::size_t index)
        : m_workspace(workspace),
          m_index(index),
          m_reason(new ProseEdit{"Why. With no reason, it does not count",
                                 [this](const std::string& text, const QString& key) {
                                     edit([&](Waiver& waiver) { waiver.reason = text; }, key);
                                 }})
    {
        listRules();
        m_scope->setObjectName("waiver scope");
        m_scope->setPopupMode(QToolButton::InstantPopup);
        m_scope->setMenu(makeScopeMenu());
        m_reason->setObjectName("waiver reason");
        m_reason->fitToText();
        setFocusProxy(m_rule);

        auto* grid = new QGridLayout{this};
        grid->setContentsMargins({});
        grid->setSpacing(3);
        grid->setColumnStretch(0, 1);
        grid->addWidget(m_rule, 0, 0);
        grid->addWidget(m_scope, 0, 1);
        grid->addWidget(iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove Waiver", [this] { remove(); }),
                        0, 2);
        grid->addWidget(m_reason, 1, 0, 1, 3);
    }

    void refresh(const Level& level) override
    {
        constexpr int kWidestScope = 95;
        constexpr std::size_t kMostNamed = 12;
        const Waiver& waiver = level.properties().intent.waivers[m_index];
        if (m_rule->findText(qtText(waiver.rule)) < 0)
            m_rule->addItem(qtText(waiver.rule));
        m_rule->setCurrentText(qtText(waiver.rule));
        m_reason->showText(waiver.reason);

        QStringList names;
        for (const std::string& id :
             std::span{waiver.entities}.first(std::min(waiver.entities.size(), kMostNamed)))
            names << captionOfId(level, id);
        const QString scope = names.isEmpty()     ? "whole level"
                              : names.size() == 1 ? names.first()
                                                  : counted(waiver.entities.size(), "piece");
        m_scope->setText(plainCaption(fontMetrics().elidedText(scope, Qt::ElideRight, kWidestScope)) + " ▾");
        m_scope->setToolTip(
            plainTip("It covers: " + (names.isEmpty() ? "the whole level" : names.join("; "))));
    }

private:
    void listRules()
    {
        const auto add = [this](std::string_view name, const QString& help) {
            m_rule->addItem(qtText(name));
            m_rule->setItemData(m_rule->count() - 1, plainTip(help), Qt::ToolTipRole);
        };
        for (const AuditRule& rule : allAuditRules())
            if (rule.waivable)
                add(rule.name, qtText(rule.help));
        for (const AuditRule& rule : allAuditRules())
            if (!rule.family.empty() && m_rule->findText(qtText(rule.family)) < 0)
                add(rule.family, "every rule of this family");
        connect(m_rule, &QComboBox::textActivated, this, [this](const QString& rule) {
            edit([&](Waiver& waiver) { waiver.rule = rule.toStdString(); });
        });
    }

    QMenu* makeScopeMenu()
    {
        const auto named = [this] {
            return m_workspace.document()->level().properties().intent.waivers.at(m_index).entities;
        };
        auto* menu = new QMenu{this};
        addCommand(menu, "Cover the Whole Level", {},
                   [this] { edit([](Waiver& waiver) { waiver.entities.clear(); }); });
        QAction* selection = addCommand(menu, "Cover the Selection", {}, [this] {
            edit([this](Waiver& waiver) { waiver.entities = selectedIds(*m_workspace.document()); });
        });
        QAction* reveal = addCommand(menu, "Show What It Covers", {},
                                     [=, this] { m_workspace.pointOut(named(), std::nullopt); });
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            selection->setEnabled(!m_workspace.document()->selection().empty());
            reveal->setEnabled(!named().empty());
        });
        return menu;
    }

    void edit(const std::function<void(Waiver&)>& change, const QString& mergeKey = {})
    {
        editProperties(
            m_workspace, "Edit Waiver",
            [&](LevelProperties& level) { change(level.intent.waivers.at(m_index)); }, mergeKey);
    }

    void remove()
    {
        editProperties(m_workspace, "Remove Waiver", [&](LevelProperties& level) {
            level.intent.waivers.erase(level.intent.waivers.begin() + static_cast<std::ptrdiff_t>(m_index));
        });
    }

    Workspace& m_workspace;
    std::size_t m_index;
    QComboBox* m_rule = makeNarrowCombo("waiver rule");
    QToolButton* m_scope = new QToolButton;
    ProseEdit* m_reason;
};

} // namespace

std::unique_ptr<IntentCard> makeWaiverCard(Workspace& workspace, std::size_t index)
{
    return std::make_unique<WaiverCard>(workspace, index);
}

} // namespace weaver
