#include "editor/analysis/BackgroundReview.h"

#include "editor/analysis/Deliver.h"
#include "shared/disk/LevelFile.h"

namespace weaver {
namespace {

/// Returns whether no stop came meanwhile.
bool waitForQuiet(const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_for(lock, stop, std::chrono::milliseconds{300}, [] { return false; });
    return !stop.stop_requested();
}

/// The replays as their files hold them, which belong to the saved level.
std::vector<KeptReplay> savedReplaysOf(const ReplayShelf& shelf)
{
    std::vector<KeptReplay> replays;
    for (const ShelvedReplay& one : shelf.all())
        if (!one.path.isEmpty())
            replays.push_back({one.path.toStdString(), one.stored ? one.stored : one.replay});
    std::ranges::sort(replays, {}, &KeptReplay::path);
    return replays;
}

} // namespace

const LevelVersion& BackgroundReview::readSaved(const std::string& path,
                                                const std::vector<KeptReplay>& replays)
{
    LevelVersion read{.label = pathText(pathFromText(path).filename()), .replays = replays};
    if (path.empty())
        return m_saved = read;
    Result<LoadedLevel> loaded = loadLevel(pathFromText(path));
    if (loaded && m_saved.level && *m_saved.level == loaded->level && m_saved.label == read.label &&
        std::ranges::equal(m_saved.replays, replays, {}, &KeptReplay::replay, &KeptReplay::replay))
        return m_saved;
    if (loaded)
        read.setLevel(std::move(loaded->level));
    else
        read.error = loaded.error();
    return m_saved = std::move(read);
}

void BackgroundReview::compare(const QString& savedPath, const Analysis& analysis, const ReplayShelf& shelf)
{
    m_isFinished = false;
    const std::shared_ptr<const World>& world = analysis.world;
    const LevelVersion current{
        .level = analysis.written ? analysis.written : std::shared_ptr<const Level>{world, &world->level()},
        .world = world,
        .replays = keptReplaysOf(shelf)};
    m_worker.post([this, current, path = savedPath.toStdString(),
                   replays = savedReplaysOf(shelf)](const std::stop_token& stop) {
        Review review{readSaved(path, replays), current};
        review.after.label = path.empty() ? "not saved yet" : review.before.label;
        const auto tell = [&](bool isFinished) {
            deliver(*this, stop, [this, isFinished, copy = std::make_shared<const Review>(review)] {
                m_review = copy;
                m_isFinished = isFinished;
                emit changed();
            });
        };
        tell(false);
        if (!waitForQuiet(stop))
            return;
        review.assessEach(std::nullopt, stop);
        if (stop.stop_requested())
            return;
        m_saved.assessment = review.before.assessment;
        review.crossCheck(std::nullopt, stop);
        tell(true);
    });
}

void BackgroundReview::stop(bool forgets)
{
    m_worker.cancel();
    m_isFinished = false;
    if (forgets)
        m_review.reset();
    emit changed();
}

} // namespace weaver
