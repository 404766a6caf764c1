#include "editor/ui/docks/ProblemsDock.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QAction>
#include <QListWidget>
#include <QToolBar>

namespace weaver {
namespace {

QIcon iconOfSeverity(Severity severity)
{
    return severity == Severity::Error     ? iconOf(Symbol::Cross, theme::kBad)
           : severity == Severity::Warning ? iconOf(Symbol::Warning, theme::kWarning)
                                           : iconOf(Symbol::Info, theme::kDim);
}

QString textForNoProblems(const Proving& proving)
{
    if (!proving.isFinished())
        return proving.isSolved() ? "None so far. Looking for tight spots, traps and cheese."
                                  : "None so far.";
    return proving.isSolved() ? "None found, and no trap or cheese." : "None found.";
}

} // namespace

ProblemsDock::ProblemsDock(Workspace& workspace)
    : ListDock("Problems", {}),
      m_workspace(workspace),
      m_fix(addCommand(
          m_buttons, "Fix", {}, [this] { fix(); }, iconOf(Symbol::Check, theme::kGood))),
      m_watch(addCommand(
          m_buttons, "Watch", {}, [this] { watch(); }, iconOf(Symbol::Play))),
      m_keep(addCommand(
          m_buttons, "Keep: must lose", {},
          [this] {
              // Once the level is mended, this replay keeps it so.
              Problem problem = *chosen();
              problem.replay->expect = Expectation::Lose;
              emit m_workspace.keepRequested(qtText(problem.finding.rule), *problem.replay);
          },
          iconOf(Symbol::Plus, theme::kBad)))
{
    connect(&workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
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
    connect(m_list, &QListWidget::itemActivated, this,
            [this] { (m_fix->isEnabled() ? m_fix : m_watch)->trigger(); });
}

void ProblemsDock::refresh()
{
    m_problems.clear();
    if (OpenLevel* open = m_workspace.current()) {
        m_problems =
            problemsOf(open->file().warnings(), open->analyst().analysis(), open->prover().proving());
        setEmptyText(textForNoProblems(open->prover().proving()));
    }
    std::vector<Line> lines;
    for (const Problem& problem : m_problems) {
        const Level& level = m_workspace.document()->level();
        const Finding& finding = problem.finding;
        const std::string offer = finding.fix      ? "  ·  Fix: " + finding.fix->label
                                  : problem.replay ? "  ·  has a replay"
                                                   : "";
        lines.push_back({iconOfSeverity(finding.severity),
                         withPlacesForIds(level, sentenceOf(finding.message)),
                         withPlacesForIds(level, finding.rule + offer)});
    }
    showLines(lines);
    setWindowTitle(lines.empty() ? "Problems" : QString{"Problems (%1)"}.arg(lines.size()));
    refreshButtons();
}

void ProblemsDock::refreshButtons()
{
    const auto problem = chosen();
    m_fix->setEnabled(problem && problem->finding.fix);
    m_watch->setEnabled(problem && problem->replay);
    m_keep->setEnabled(problem && problem->replay && problem->finding.rule == "cheese" &&
                       problem->without.empty());
}

std::optional<Problem> ProblemsDock::chosen() const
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

void ProblemsDock::watch()
{
    if (const auto problem = chosen(); problem && problem->replay)
        emit m_workspace.watchRequested(qtText(problem->finding.rule), *problem->replay, problem->without);
}

} // namespace weaver
