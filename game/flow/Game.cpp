#include "game/flow/Game.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/level/LevelHash.h"
#include "shared/scene/Labels.h"

namespace weaver {

void Game::start(Edition edition)
{
    m_edition = std::move(edition);
    m_play.setOptions(m_profile.settings.value().play);
    m_shell.fillScreen(m_profile.settings.value().fullScreen);
    showMainMenu();
    if (!m_edition.only.empty())
        open(m_edition.only);
}

void Game::open(const std::filesystem::path& path, std::size_t index)
{
    Result<Journey> journey = Journey::begin(m_levels, path, index);
    if (!journey)
        return showFailure("This cannot be played", journey.error());
    if (m_levels.isPack(path)) {
        // Opening a file writes nothing, so the pack is listed when the next time is written.
        const std::filesystem::path full = m_levels.resolve(path);
        const std::string folder = pathText(m_levels.isFolder(full) ? full : full.parent_path());
        m_profile.records.changeLater([folder](Records& records) { records.notePack(folder); });
    }
    m_journey = std::move(*journey);
    m_inCampaign = false;
    startLevel();
}

void Game::askNewGame()
{
    m_journey.reset();
    m_ownSave = m_profile.save.reload();
    if (!m_ownSave)
        return newGame();
    showQuestion("Start a new game?", "It will replace your saved game.",
                 {"New Game", action(&Game::newGame)}, action(&Game::showMainMenu));
}

void Game::newGame()
{
    if (m_profile.save.reload() != m_ownSave)
        return askNewGame(); // Another game saved while the question was up.
    Result<Journey> journey = Journey::begin(m_levels, m_levels.campaign());
    if (!journey)
        return showFailure("The campaign cannot be opened", journey.error());
    m_journey = std::move(*journey);
    m_inCampaign = true;
    startLevel();
}

void Game::resumeSavedGame()
{
    m_ownSave = m_profile.save.reload();
    if (!m_ownSave)
        return showMainMenu();
    Result<Journey::Resumed> resumed = Journey::resume(m_levels, m_levels.campaign(), *m_ownSave);
    if (!resumed)
        return showFailure("The saved game cannot go on", resumed.error());
    m_journey = std::move(resumed->journey);
    m_inCampaign = true;
    startLevel(std::move(resumed->soFar));
    if (!resumed->notice.empty())
        m_play.toast(resumed->notice);
}

void Game::startLevel(std::optional<Recorder> soFar)
{
    keepRun();
    m_runs.begin(soFar ? soFar->ticks() : 0);
    const std::shared_ptr<const World>& world = m_journey->world();
    m_play.setCarriedShards(m_journey->onEntering().shards);
    m_play.playOn(world, soFar ? std::move(*soFar) : Recorder{*world, m_journey->start()});
    show(std::nullopt);
    m_shell.setTitle(labelOf(world->level()) + " - Weaver Shadow");
    for (const Warning& warning : m_journey->takeWarnings())
        m_shell.log(warning.describe());
    report(save());
}

void Game::pauseRequested()
{
    if (m_journey && !m_card)
        showPause();
}

void Game::unpause()
{
    m_play.setPaused(false);
    show(std::nullopt);
}

void Game::restart()
{
    keepRun(RunEnd::Restarted);
    if (m_play.state().outcome == Outcome::GameOver)
        m_journey->refillHearts();
    startLevel();
}

void Game::ticked(const Events& events)
{
    if (events.has(EventKind::CheckpointSet))
        report(save());
}

void Game::finished()
{
    m_timeLine.clear();
    report(save());
    if (m_play.state().outcome != Outcome::Win || m_inCampaign)
        return;
    const std::string key = recordKeyOf(m_levels, m_journey->levelPath());
    const BestTime time{m_play.time(), m_play.world().hash()};
    // A time on a level that was edited during the run must not replace one on the level as it is now.
    const Result<LoadedLevel> now = m_levels.level(m_journey->levelPath());
    const auto note = [key, time, edited = now && levelHash(now->level) != time.levelHash](Records& records) {
        return !(edited && records.cleared.contains(key)) && records.note(key, time);
    };
    Records before = m_profile.records.reload();
    m_timeLine = (note(before) ? "New best time: " : "Time: ") + formatTime(time.ticks);
    m_play.toast(m_timeLine);
    report(change(m_profile.records, note));
}

void Game::settled()
{
    keepRun();
    if (m_play.state().outcome == Outcome::GameOver)
        return showGameOver();
    if (m_journey->isInLastLevel())
        return showVictory();
    const std::string name = labelOf(m_play.world().level());
    if (const Result<> entered = m_journey->goOn(m_play.state()); !entered)
        return showFailure("The next level cannot be opened", entered.error());
    startLevel();
    // The next level comes within a second of the win, which is too soon to have read the time.
    if (!m_timeLine.empty())
        m_play.toast(fmt::format("You cleared {}. {}", name, m_timeLine));
}

Result<> Game::save()
{
    if (!m_journey || !m_inCampaign)
        return {};
    const std::optional<SavedGame> next = m_journey->saveAt(m_play.state(), m_play.recording());
    // Another game's save gives way only if this game has been played since its own last save, and is ahead.
    const Journey::Progress reached = m_journey->progressOf(next);
    Result<> saved =
        change(m_profile.save,
               [journey = *m_journey, own = formatSavedGame(m_ownSave), next, reached,
                played = reached != m_journey->progressOf(m_ownSave)](std::optional<SavedGame>& stored) {
                   if (formatSavedGame(stored) == own || (played && reached > journey.progressOf(stored)))
                       stored = next;
               });
    m_ownSave = next;
    if (saved)
        m_unreadTrouble.clear();
    if (const auto& kept = m_profile.save.value();
        next && kept && formatSavedGame(kept) != formatSavedGame(next))
        m_profile.notices.emplace_back(
            "Another window has saved. This game is saved again once it is ahead.");
    return saved;
}

void Game::suspend()
{
    report(save());
    keepRun();
}

bool Game::mayQuit()
{
    const Result<> saved = save();
    keepRun();
    if (saved)
        return true;
    m_shell.log(saved.error().describe());
    m_play.setPaused(true);
    m_unreadTrouble.clear();
    const auto quit = [this] {
        m_journey.reset();
        m_shell.quit();
    };
    showQuestion("Quit without saving?", saved.error().describe(), {"Quit", quit},
                 action(m_play.state().outcome == Outcome::Running ? &Game::showPause : &Game::showMainMenu));
    return false;
}

void Game::changeSettings(const Kept<Settings>::Edit& edit)
{
    report(change(m_profile.settings, edit));
    m_play.setOptions(m_profile.settings.value().play);
    if (m_card)
        m_shell.refreshCard(*m_card);
}

void Game::setFullScreen(bool fullScreen)
{
    m_shell.fillScreen(fullScreen);
    changeSettings([fullScreen](Settings& settings) { settings.fullScreen = fullScreen; });
}

} // namespace weaver
