#include "editor/ui/intent/CheckStatusView.h"

#include "editor/analysis/Problems.h"
#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace weaver {

CheckStatusView::CheckStatusView(Workspace& workspace)
    : m_workspace(workspace), m_check(new QAction{"Check Thoroughly", this}), m_mend(new QToolButton)
{
    setObjectName("checked");
    setStyleSheet(QString{"#checked { border-top: 1px solid %1; }"
                          "QToolButton { color: %2; border-color: %1; padding: 0px 2px; }"
                          "QToolButton:disabled { color: #55658a; border-color: transparent; }"}
                      .arg(theme::kLine.name(), theme::kCyan.name()));
    m_check->setToolTip(plainTip("Search for traps, tight spots and cheese with the full budgets. It keeps a "
                                 "core busy for up to a minute, and the next edit ends it."));
    connect(m_check, &QAction::triggered, this, &CheckStatusView::toggle);
    auto* button = new QToolButton;
    button->setDefaultAction(m_check);

    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(9, 4, 6, 4);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(button, 0, 2);
    for (int line = 0; auto& [name, state] : m_lines) {
        name = plainLabel({}, "dim");
        state = plainLabel();
        state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(name, line, 0);
        grid->addWidget(state, line, 1, 1, line == 0 ? 1 : 2);
        ++line;
    }
    // Slack is no finding of the standard check, so its line has the button.
    m_mend->setObjectName("mend slack");
    m_mend->setText("Mend");
    m_mend->setToolTip("Search for small edits that make the route kinder");
    connect(m_mend, &QToolButton::clicked, this,
            [this] { m_workspace.current()->mender().start({.flaw = Flaw::Slack}); });
    grid->addWidget(m_mend, 2, 2, Qt::AlignRight);
    refresh();
}

void CheckStatusView::toggle()
{
    if (OpenLevel* open = m_workspace.current()) {
        BackgroundProver& prover = open->prover();
        prover.proving().underWay == Depth::Thorough ? prover.stopChecking() : prover.checkThoroughly();
    }
}

void CheckStatusView::refresh()
{
    OpenLevel* open = m_workspace.current();
    const bool running = open != nullptr && open->prover().proving().underWay == Depth::Thorough;
    m_check->setText(running ? "Stop Checking" : "Check Thoroughly");
    m_check->setEnabled(running || (open != nullptr && open->prover().proving().canGoDeeper()));
    m_mend->setVisible(open != nullptr && open->prover().proving().isTooTight());
    if (open == nullptr)
        return;
    for (std::size_t line = 0;
         const CheckStatus& status : checkStatusesOf(open->analyst().analysis(), open->prover().proving())) {
        const auto [name, state] = m_lines.at(line++);
        name->setText(qtText(status.name));
        state->setObjectName("checked " + name->text());
        state->setText(qtText(status.state));
        state->setToolTip(plainTip(qtText(status.detail.empty() ? status.state : sentenceOf(status.detail))));
        // What is still open is dim.
        state->setForegroundRole(status.settled ? QPalette::WindowText : QPalette::PlaceholderText);
    }
}

} // namespace weaver
