#pragma once

#include "editor/analysis/BackgroundMender.h"
#include "editor/analysis/DragSurvey.h"
#include "editor/analysis/Problems.h"
#include "editor/model/DocumentFile.h"
#include "editor/model/Recovery.h"
#include "editor/replay/ReplayBench.h"
#include "editor/ui/playtest/OpenPlaytest.h"

namespace weaver {

/// One tab: a level, and all that works on it in the background.
class OpenLevel {
public:
    explicit OpenLevel(std::unique_ptr<DocumentFile> file)
        : m_file(std::move(file)),
          m_analyst(m_file->document(), m_file->replays()),
          m_prover(m_file->document(), m_analyst, m_file->replays()),
          m_mender(m_file->document(), m_analyst, m_prover, m_file->replays()),
          m_dragSurvey(m_file->document(), m_analyst, m_file->replays()),
          m_bench(m_file->replays(), m_analyst),
          m_playtest(m_analyst),
          m_keeper(*m_file)
    {
        QObject::connect(&m_file->replays(), &ReplayShelf::followed, &m_analyst,
                         [this](StepCrossing& crossing) {
                             if (m_lastRun)
                                 m_lastRun = *crossing.carry({}, std::make_shared<const Replay>(*m_lastRun));
                         });
    }

    DocumentFile& file() { return *m_file; }
    Document& document() { return m_file->document(); }
    RecoveryKeeper& keeper() { return m_keeper; }
    ReplayBench& bench() { return m_bench; }
    OpenPlaytest& playtest() { return m_playtest; }
    Analyst& analyst() { return m_analyst; }
    BackgroundProver& prover() { return m_prover; }
    BackgroundMender& mender() { return m_mender; }
    DragSurvey& dragSurvey() { return m_dragSurvey; }

    /// From reading the level's file, and from listing its replays.
    std::vector<Warning> warnings() const
    {
        std::vector<Warning> all = m_prover.proving().warnings.value_or(m_file->warnings());
        std::ranges::copy(m_file->replays().skipped(), std::back_inserter(all));
        return all;
    }

    CheckReport report() const { return reportSoFar(warnings(), m_analyst.analysis(), m_prover.proving()); }
    /// Whether `report` is whole.
    bool isChecked() const { return m_analyst.analysis().audited && m_prover.proving().isFinished(); }

    /// What was last played in the test-play window.
    const std::optional<Replay>& lastRun() const { return m_lastRun; }

    void setLastRun(Replay run)
    {
        m_analyst.trace(run);
        m_lastRun = std::move(run);
    }

    void forgetLastRun() { m_lastRun.reset(); }

private:
    std::unique_ptr<DocumentFile> m_file;
    Analyst m_analyst;
    BackgroundProver m_prover;
    BackgroundMender m_mender;
    DragSurvey m_dragSurvey;
    ReplayBench m_bench;
    OpenPlaytest m_playtest;
    RecoveryKeeper m_keeper;
    std::optional<Replay> m_lastRun;
};

} // namespace weaver
