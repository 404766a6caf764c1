#include "editor/replay/ReplayBench.h"

#include "editor/analysis/Deliver.h"
#include "editor/model/Paths.h"
#include "editor/replay/RecordedTrail.h"
#include "shared/core/StableSort.h"
#include "shared/sim/Playback.h"
#include "shared/sim/Recorder.h"

#include <QScopedValueRollback>

namespace weaver {

class ReplayBench::Step : public QUndoCommand {
public:
    Step(ReplayBench& bench, const QString& text, Draft other)
        : QUndoCommand(text), m_bench(bench), m_other(std::move(other))
    {
    }

    void redo() override { m_bench.exchange(m_other); }
    void undo() override { m_bench.exchange(m_other); }

private:
    ReplayBench& m_bench;
    Draft m_other;
};

ReplayBench::ReplayBench(ReplayShelf& shelf, Analyst& analyst) : m_shelf(shelf), m_analyst(analyst)
{
    connect(&shelf, &ReplayShelf::changed, this, &ReplayBench::followShelf);
    connect(&shelf, &ReplayShelf::followed, this, &ReplayBench::followLevel);
    connect(&analyst, &Analyst::worldBuilt, this, &ReplayBench::rebuild);
    connect(&analyst, &Analyst::changed, this, [this] {
        if (!m_analyst.analysis().world) {
            m_current = false;
            m_worker.cancel();
        }
    });
}

void ReplayBench::open(const QString& name)
{
    const auto found = std::ranges::find(m_shelf.all(), name, &ShelvedReplay::name);
    if (found == m_shelf.all().end() || !found->replay)
        return;
    close();
    m_openedName = name;
    adopt({name, found->replay});
}

void ReplayBench::visit(const QString& name, Replay replay)
{
    close();
    m_openedName = name;
    m_visiting = true;
    adopt({name, std::make_shared<const Replay>(std::move(replay))});
}

void ReplayBench::close()
{
    m_visiting = false;
    m_worker.cancel();
    m_history.clear();
    m_draft = {};
    m_oldTrail = {};
    m_atPlayhead.reset();
    m_timeline.reset();
    m_playhead = 0;
    emit changed();
}

void ReplayBench::seek(Tick tick)
{
    m_playhead = std::clamp(tick, 0, replay().length());
    if (m_timeline)
        m_atPlayhead = m_timeline->at(m_playhead);
    emit playheadMoved();
}

void ReplayBench::editInputs(const QString& text, Replay edited)
{
    if (edited.inputs != replay().inputs)
        change(text, name() == m_openedName ? m_shelf.freeName(name() + "-edited") : name(),
               std::move(edited));
}

void ReplayBench::pinNote(const std::string& text)
{
    Replay noted = replay();
    std::erase_if(noted.notes, [this](const ReplayNote& note) { return note.tick == m_playhead; });
    if (!text.empty())
        noted.notes.push_back({m_playhead, text});
    stableSort(noted.notes, {}, &ReplayNote::tick);
    change(text.empty() ? "Remove note" : "Pin note", name(), std::move(noted));
}

void ReplayBench::setExpectation(Expectation expect)
{
    Replay expecting = replay();
    expecting.expect = expect;
    if (expect == Expectation::Win)
        expecting.requirements.ends.reset();
    change("Change what it must do", name(), std::move(expecting));
}

void ReplayBench::recordAgain()
{
    // A failing recording is evidence, so it stays as it is.
    const auto world = m_analyst.worldNow();
    const bool isEvidence = name() == m_openedName && !playToEnd(*world, replay()).passed();
    change("Record again", isEvidence ? m_shelf.freeName(name() + "-edited") : name(),
           rerecord(*world, replay()));
}

void ReplayBench::change(const QString& text, QString name, Replay replay)
{
    if (showsVisitor())
        name = m_shelf.freeName(fileNameFor(m_openedName) + "-edited");
    if (replay != *m_draft.replay)
        m_history.push(
            new Step{*this, text, {std::move(name), std::make_shared<const Replay>(std::move(replay))}});
}

void ReplayBench::exchange(Draft& other)
{
    const QScopedValueRollback writing{m_writing, true};
    // Going back to the recording takes the copy away. Going on to the copy again must replace nothing.
    const bool leavesCopy = other.name != name() && other.name == m_openedName;
    if (other.name != name() && !leavesCopy)
        other.name = m_shelf.freeName(other.name);
    const Result<> written = leavesCopy ? m_shelf.remove(name()) : m_shelf.put(other.name, other.replay);
    adopt(std::exchange(other, m_draft));
    if (written)
        return;
    emit failed(written.error());
    // The shelf may now hold another program's version. Following it clears the history, which is in use
    // here.
    QMetaObject::invokeMethod(this, &ReplayBench::followShelf, Qt::QueuedConnection);
}

void ReplayBench::adopt(Draft draft)
{
    m_draft = std::move(draft);
    if (const auto& world = m_analyst.analysis().world; !replay().tracks.empty())
        m_oldTrail = recordedTrail(replay(), world ? world->rules().actors : Figures{});
    m_playhead = std::min(m_playhead, replay().length());
    m_analyst.trace(replay());
    rebuild();
    emit changed();
}

void ReplayBench::followShelf()
{
    if (!isOpen() || m_writing || showsVisitor())
        return;
    const auto found = std::ranges::find(m_shelf.all(), name(), &ShelvedReplay::name);
    if (found == m_shelf.all().end() || !found->replay)
        close();
    else if (found->replay != m_draft.replay && *found->replay != replay())
        open(QString{name()});
}

void ReplayBench::followLevel()
{
    const auto found = std::ranges::find(m_shelf.all(), name(), &ShelvedReplay::name);
    if (!isOpen() || showsVisitor() || found == m_shelf.all().end() || !found->replay)
        return;
    // The drafts in the history belong to the level as it was.
    m_history.clear();
    adopt({found->name, found->replay});
}

void ReplayBench::rebuild()
{
    m_current = false;
    m_worker.cancel();
    if (!isOpen() || !m_analyst.analysis().world)
        return;
    m_worker.post(
        [this, world = m_analyst.analysis().world, played = m_draft.replay](const std::stop_token& stop) {
            deliver(*this, stop, [this, timeline = Timeline::build(world, played, stop)] {
                m_atPlayhead = timeline->at(m_playhead);
                m_timeline = timeline;
                m_current = true;
                emit changed();
            });
        });
}

} // namespace weaver
