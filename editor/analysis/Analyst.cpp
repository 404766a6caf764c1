#include "editor/analysis/Analyst.h"

#include "editor/analysis/Deliver.h"

namespace weaver {

std::vector<KeptReplay> keptReplaysOf(const ReplayShelf& shelf)
{
    std::vector<KeptReplay> replays;
    for (const ShelvedReplay& one : shelf.all())
        replays.push_back(
            {(one.path.isEmpty() ? one.name : one.path).toStdString(), one.replay, one.error, one.warnings});
    std::ranges::sort(replays, {}, &KeptReplay::path);
    return replays;
}

Analyst::Analyst(Document& document, const ReplayShelf& shelf)
    : m_document(document), m_shelf(shelf), m_firstLevel(document.level())
{
    connect(&document, &Document::changed, this, &Analyst::follow);
    connect(&shelf, &ReplayShelf::followed, this, [this](StepCrossing& crossing) {
        if (m_traced)
            m_traced = crossing.carry({}, m_traced);
    });
    connect(&shelf, &ReplayShelf::changed, this, [this] {
        m_analysis.replays.clear();
        m_analysis.audited = false;
        schedule();
    });
    schedule();
}

std::shared_ptr<const World> Analyst::worldNow() const
{
    return m_analysis.world ? m_analysis.world : std::make_shared<const World>(m_document.level());
}

std::shared_ptr<const Level> Analyst::writtenNow() const
{
    if (!m_analysis.world)
        return std::make_shared<const Level>(m_document.level());
    return m_analysis.written ? m_analysis.written
                              : std::shared_ptr<const Level>{m_analysis.world, &m_analysis.world->level()};
}

void Analyst::trace(Replay replay)
{
    m_traced = std::make_shared<const Replay>(std::move(replay));
    schedule();
}

void Analyst::follow(const Change& change)
{
    LevelEdit edit{.remove = change.removed};
    for (const Row row : change.touched)
        edit.put.push_back(m_document.entity(row));
    if (change.properties)
        edit.properties = m_document.level().properties();

    // The thread still holds this World, so it is the one that pays for freeing it.
    m_analysis.world.reset();
    m_analysis.written.reset();
    m_analysis.replays.clear();
    m_analysis.audited = false;
    ++m_revision;
    {
        const std::scoped_lock lock{m_mutex};
        m_pending.push_back(std::move(edit));
    }
    schedule();
    emit outdated();
    emit changed();
}

void Analyst::schedule()
{
    m_worker.post([this, shelved = m_shelf.all(), replays = keptReplaysOf(m_shelf),
                   traced = m_traced](const std::stop_token& stop) {
        const auto tell = [&](auto store) {
            deliver(*this, stop, [this, store = std::move(store)] {
                store();
                emit changed();
            });
        };
        const std::shared_ptr<const World> world = catchUp();
        tell([this, world, written = m_threadWritten] {
            m_analysis.written = written;
            if (std::exchange(m_analysis.world, world) != world)
                emit worldBuilt();
        });
        if (traced)
            tell([this, trail = trailOf(*world, *traced, stop)] { m_analysis.trail = trail; });
        if (stop.stop_requested())
            return;
        tell([this, shelved, replays,
              found = inspectLevel(*world, {m_threadWritten.get(), {}, replays, stop})] {
            for (const ShelvedReplay& one : shelved)
                if (const auto kept = std::ranges::find(replays, one.replay, &KeptReplay::replay); one.replay)
                    m_analysis.replays[one.name] =
                        *found.results[static_cast<std::size_t>(kept - replays.begin())];
            m_analysis.report = found.report;
            m_analysis.audited = true;
        });
    });
}

std::shared_ptr<const World> Analyst::catchUp()
{
    std::vector<LevelEdit> edits;
    {
        const std::scoped_lock lock{m_mutex};
        edits.swap(m_pending);
    }
    if (m_threadWorld && edits.empty())
        return m_threadWorld;
    Level level = m_threadWorld ? Level{m_threadWritten ? *m_threadWritten : m_threadWorld->level()}
                                : std::move(m_firstLevel);
    m_threadWorld.reset();
    for (LevelEdit& edit : edits)
        applyEdit(level, std::move(edit));
    m_threadWritten = level.properties().patterns.empty() ? nullptr : std::make_shared<const Level>(level);
    m_threadWorld = std::make_shared<const World>(std::move(level));
    return m_threadWorld;
}

} // namespace weaver
