#include "editor/ui/playtest/OpenPlaytest.h"

#include "editor/analysis/Deliver.h"
#include "editor/model/Paths.h"
#include "editor/playtest/Playtest.h"
#include "editor/report/RunFiles.h"
#include "shared/qt/QtText.h"

namespace weaver {
namespace {

bool hasRunsOf(const playtest::RunSet& set, const World& world)
{
    return std::ranges::any_of(
        set.runs, [&](const playtest::FiledRun& run) { return run.replay.levelHash == world.hash(); });
}

bool givesTheSamePlaytest(const World& one, const World& other)
{
    return one.hash() == other.hash() && one.level().properties().name == other.level().properties().name &&
           one.level().properties().rooms == other.level().properties().rooms;
}

} // namespace

OpenPlaytest::OpenPlaytest(const Analyst& analyst) : m_analyst(analyst)
{
    connect(&analyst, &Analyst::worldBuilt, this, &OpenPlaytest::follow);
}

void OpenPlaytest::add(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_paths += paths;
    m_paths.removeDuplicates();
    m_set.reset();
    std::vector<std::filesystem::path> all;
    std::ranges::transform(m_paths, std::back_inserter(all), toPath);
    post([this, all](const std::stop_token& stop) {
        const auto set = std::make_shared<const playtest::RunSet>(playtest::loadRuns(
            all, [&](const playtest::Progress& progress) { report(progress, stop); }, stop));
        deliver(*this, stop, [this, set] {
            m_set = set;
            follow();
        });
    });
}

void OpenPlaytest::shareRunsOf(const OpenPlaytest& other)
{
    m_paths = other.m_paths;
    m_set = other.m_result->set;
    m_progress = "waiting for the level";
    follow();
    emit changed();
}

void OpenPlaytest::close()
{
    if (m_worker)
        m_worker->cancel();
    m_paths.clear();
    m_progress.clear();
    m_set = m_studiedSet = nullptr;
    m_written = m_studiedWritten = nullptr;
    m_studiedWorld.reset();
    m_result.reset();
    chooseSpot(std::nullopt);
}

bool OpenPlaytest::isOfEarlierVersion() const
{
    return m_result->world->hash() != m_hashNow && !m_result->runs.empty();
}

const Level& OpenPlaytest::levelAsPlayed() const
{
    return m_written ? *m_written : m_result->world->level();
}

void OpenPlaytest::chooseSpot(std::optional<std::size_t> spot)
{
    m_chosenSpot = spot;
    emit changed();
}

void OpenPlaytest::follow()
{
    const Analysis& now = m_analyst.analysis();
    if (!now.world)
        return;
    if (std::exchange(m_hashNow, now.world->hash()) != m_hashNow && m_result)
        emit changed();
    if (!m_set)
        return;
    const bool stays =
        m_studiedWorld && (givesTheSamePlaytest(*m_studiedWorld, *now.world) ||
                           (hasRunsOf(*m_set, *m_studiedWorld) && !hasRunsOf(*m_set, *now.world)));
    if (stays && m_studiedSet == m_set)
        return;
    m_studiedSet = m_set;
    if (!stays) {
        m_studiedWorld = now.world;
        m_studiedWritten = now.written;
    }
    post(
        [this, set = m_set, world = m_studiedWorld, written = m_studiedWritten](const std::stop_token& stop) {
            const auto result = std::make_shared<const playtest::Playtest>(playtest::studyRuns(
                world, set, [&](const playtest::Progress& progress) { report(progress, stop); }, stop));
            deliver(*this, stop, [this, result, written] {
                m_result = result;
                m_written = written;
                m_progress.clear();
                chooseSpot(std::nullopt);
            });
        });
}

void OpenPlaytest::post(const Worker::Job& job)
{
    m_progress = m_set ? "playing the runs" : "reading the files";
    (m_worker ? *m_worker : m_worker.emplace()).post(job);
    emit changed();
}

void OpenPlaytest::report(const playtest::Progress& progress, const std::stop_token& stop)
{
    constexpr std::size_t kSteps = 100;
    if (progress.done * kSteps / progress.total == (progress.done - 1) * kSteps / progress.total)
        return;
    deliver(*this, stop, [this, progress] {
        m_progress = qtText(progress.describe());
        emit progressed();
    });
}

} // namespace weaver
