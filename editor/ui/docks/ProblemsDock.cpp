#include "editor/ui/docks/ProblemsDock.h"

#include "editor/audit/RuleBook.h"
#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/intent/CheckStatusView.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/WaiveDialog.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/movement/JumpOffer.h"

#include <QAction>
#include <QLayout>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>

namespace weaver {
namespace {

/// A list is of no use past this, and a generated level may have a finding for each piece.
constexpr std::size_t kMostProblems = 200;

QIcon iconOfSeverity(Severity severity)
{
    return severity == Severity::Error     ? iconOf(Symbol::Cross, theme::kBad)
           : severity == Severity::Warning ? iconOf(Symbol::Warning, theme::kWarning)
                                           : iconOf(Symbol::Info, theme::kDim);
}

} // namespace

ProblemsDock::ProblemsDock(Workspace& workspace, QMenu* menu)
    : ListDock("Problems", {}),
      m_workspace(workspace),
      m_fix(addCommand(
          m_buttons, "Fix", {}, [this] { fix(); }, iconOf(Symbol::Check, theme::kGood))),
      m_mend(addCommand(
          m_buttons, "Mend", {}, [this] { mend(); }, iconOf(Symbol::Mend, theme::kCyan))),
      m_watch(addCommand(
          m_buttons, "Watch", {}, [this] { watch(); }, iconOf(Symbol::Play))),
      m_waive(addCommand(
          m_buttons, "Waive…", {}, [this] { waive(); }, iconOf(Symbol::Flag))),
      m_keep(addCommand(
          m_buttons, "Keep: must lose", {}, [this] { keep(); }, iconOf(Symbol::Plus, theme::kBad))),
      m_status(new CheckStatusView{workspace})
{
    static_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, new JumpOffer{workspace, *this});
    widget()->layout()->addWidget(m_status);
    menu->addSeparator();
    menu->addAction(m_status->action());

    const auto followView = [this] {
        for (const auto& open : m_workspace.levels())
            open->prover().setSlackWanted(m_workspace.viewOptions.slack &&
                                          open.get() == m_workspace.current());
    };
    connect(&workspace, &Workspace::optionsChanged, this, followView);
    connect(&workspace, &Workspace::currentChanged, this, followView);
    connect(&workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
    connect(&workspace, &Workspace::fileChanged, this, [this] { refreshSoon(); });
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        // A fix suits only the level that it was made for.
        for (Problem& problem : m_problems)
            problem.finding.fix.reset();
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] { refresh(); });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsDock::refreshButtons);
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (const auto problem = chosen())
            m_workspace.pointOut(problem->finding.entities, problem->finding.place);
    });
    connect(m_list, &QListWidget::itemActivated, this, [this] {
        (m_fix->isEnabled() ? m_fix : m_watch->isEnabled() ? m_watch : m_mend)->trigger();
    });
}

void ProblemsDock::refresh()
{
    m_problems.clear();
    std::size_t count = 0;
    if (const OpenLevel* open = m_workspace.current()) {
        CheckReport report = open->report();
        count = report.findings.size();
        for (Finding& finding : std::span{report.findings}.first(std::min(count, kMostProblems)))
            m_problems.push_back({std::move(finding)});
        for (WaivedFinding& one :
             std::span{report.waived}.first(std::min(report.waived.size(), kMostProblems)))
            m_problems.push_back({std::move(one.finding), std::move(one.reason)});
        if (const std::size_t more = count + report.waived.size() - m_problems.size(); more > 0)
            m_problems.push_back(
                {{"more", Severity::Note, "`weaver check` lists " + std::to_string(more) + " more"}});
        setEmptyText(open->isChecked() ? "None found." : "None so far.");
    }
    std::vector<Line> lines;
    for (const Problem& problem : m_problems) {
        const Finding& finding = problem.finding;
        const std::string offer = problem.reason   ? "  ·  Waived: " + *problem.reason
                                  : finding.fix    ? "  ·  Fix: " + finding.fix->label
                                  : finding.replay ? "  ·  has a replay"
                                                   : "";
        lines.push_back(
            {problem.reason ? iconOf(Symbol::Flag, theme::kDim) : iconOfSeverity(finding.severity),
             qtText(sentenceOf(messageWithSource(finding))), qtText(finding.rule + offer)});
    }
    showLines(lines);
    setWindowTitle(count == 0 ? "Problems" : QString{"Problems (%1)"}.arg(count));
    refreshButtons();
    m_status->refresh();
}

void ProblemsDock::refreshButtons()
{
    const auto problem = chosen();
    const bool keeps = problem && problem->finding.rule == "cheese" && problem->finding.without.empty();
    const bool mends = problem && !problem->reason && flawOf(problem->finding);
    // There is little room, and what is mended by a search has no fix.
    m_mend->setVisible(mends);
    m_mend->setEnabled(mends);
    m_keep->setVisible(keeps);
    m_fix->setVisible(!keeps && (!mends || problem->finding.fix));
    m_fix->setEnabled(problem && problem->finding.fix);
    m_watch->setEnabled(problem && problem->finding.replay);
    m_waive->setEnabled(problem && canBeWaived(problem->finding));
    m_waive->setText(problem && problem->reason ? "Unwaive" : "Waive…");
    m_waive->setIconText(m_waive->text());
    m_buttons->setVisible(problem.has_value());
}

std::optional<ProblemsDock::Problem> ProblemsDock::chosen() const
{
    const std::size_t line = currentLine().value_or(0);
    return line < m_problems.size() ? std::optional{m_problems[line]} : std::nullopt;
}

void ProblemsDock::fix()
{
    if (const auto problem = chosen(); problem && problem->finding.fix)
        m_workspace.document()->applyAndSelect(qtText(problem->finding.fix->label),
                                               problem->finding.fix->edit);
}

void ProblemsDock::mend()
{
    // The list may lag an edit behind, and its finding must be of the level as it stands.
    refresh();
    if (const auto problem = chosen(); problem && flawOf(problem->finding))
        m_workspace.current()->mender().start({.finding = problem->finding});
}

void ProblemsDock::watch()
{
    if (const auto problem = chosen(); problem && problem->finding.replay)
        emit m_workspace.watchRequested(qtText(problem->finding.rule), *problem->finding.replay,
                                        problem->finding.without);
}

void ProblemsDock::waive()
{
    const auto problem = chosen();
    if (!problem)
        return;
    if (problem->reason) {
        editProperties(m_workspace, "Unwaive",
                       [&](LevelProperties& level) { unwaive(level.intent.waivers, problem->finding); });
    } else if (WaiveDialog dialog{m_workspace.document()->level(), problem->finding, this};
               dialog.exec() == QDialog::Accepted) {
        editProperties(m_workspace, "Waive",
                       [&](LevelProperties& level) { level.intent.waivers.push_back(dialog.waiver()); });
    }
}

void ProblemsDock::keep()
{
    const auto problem = chosen();
    if (!problem || !problem->finding.replay)
        return;
    // Once the level is mended, this replay keeps it so.
    Replay replay = *problem->finding.replay;
    replay.expect = Expectation::Lose;
    emit m_workspace.keepRequested(qtText(problem->finding.rule), replay);
}

} // namespace weaver
