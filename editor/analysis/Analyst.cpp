#include "editor/analysis/Analyst.h"

#include "editor/analysis/Deliver.h"
#include "editor/audit/Audit.h"

namespace weaver {
namespace {

std::optional<ReplayResult> playUnlessStopped(const World& world, const Replay& replay,
                                              const std::stop_token& stop)
{
    Playback playback{world, replay};
    for (Events events; !playback.finished(); playback.step(events))
        if (stop.stop_requested())
            return std::nullopt;
    return playback.result();
}

} // namespace

Analyst::Analyst(Document& document, const ReplayShelf& shelf)
    : m_document(document), m_shelf(shelf), m_firstLevel(document.level())
{
    connect(&document, &Document::changed, this, &Analyst::follow);
    connect(&shelf, &ReplayShelf::changed, this, [this] {
        m_analysis.replays.clear();
        schedule();
    });
    schedule();
}

std::shared_ptr<const World> Analyst::worldNow() const
{
    return m_analysis.world ? m_analysis.world : std::make_shared<const World>(m_document.level());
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
    m_worker.post([this, replays = m_shelf.all(), traced = m_traced](const std::stop_token& stop) {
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
        AuditSources sources{.written = m_threadWritten.get(), .stop = stop};
        std::vector<Finding> failures;
        for (const ShelvedReplay& one : replays) {
            const std::string name = one.name.toStdString();
            if (!one.replay) {
                failures.push_back({"unreadable", Severity::Error, one.error.describe()});
            } else if (const auto result = playUnlessStopped(*world, *one.replay, stop)) {
                tell([this, key = one.name, result] { m_analysis.replays[key] = *result; });
                sources.replays.push_back({name, one.replay});
                if (!result->passed())
                    failures.push_back({.rule = "failing-replay",
                                        .severity = Severity::Error,
                                        .message = "replay `" + name + "` " + result->describe(),
                                        .replay = one.replay});
            }
        }
        if (stop.stop_requested())
            return;
        AuditReport report = auditLevel(*world, sources);
        report.findings.insert(report.findings.end(), failures.begin(), failures.end());
        tell([this, report = std::move(report)] {
            m_analysis.findings = report.findings;
            m_analysis.waived = report.waived;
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
