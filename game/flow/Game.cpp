#include "game/flow/Game.h"

#include "shared/scene/Labels.h"
#include "shared/sim/Pickups.h"

#include <algorithm>
#include <tuple>

namespace weaver {

void Game::start(Edition edition)
{
    m_edition = std::move(edition);
    m_title = "Weaver Shadow";
    if (!m_edition.isShipped())
        if (const Result<Pack> pack = packAt(m_levels, m_edition.only))
            m_title = labelOf(m_levels, m_edition.only, *pack);
    if (m_shell.prefersReducedMotion() && !m_store.has("settings.json"))
        m_profile.settings.changeLater([](Settings& settings) { settings.play.reducedMotion = true; });
    m_play.setOptions(m_profile.settings.value().play);
    m_shell.fillScreen(m_profile.settings.value().fullScreen);
    if (m_edition.trial)
        open(m_edition.only, 0);
    else
        showMainMenu();
}

std::filesystem::path Game::mainPack() const
{
    return m_edition.isShipped() ? m_levels.campaign() : m_edition.only;
}

void Game::open(const std::filesystem::path& path, std::optional<std::size_t> index)
{
    if (!index) {
        const Pack pack = packAt(m_levels, path).value_or(Pack{});
        index = levelInProgress(pack);
        for (std::size_t next = 0; !index && next < pack.levels.size(); ++next)
            if (!m_scores.isCleared(pack.levels[next].path))
                index = next;
    }
    Result<Journey> journey = Journey::begin(m_levels, path, index.value_or(0));
    if (!journey)
        return showFailure("This cannot be played", journey.error());
    if (m_levels.isPack(path) && !m_edition.trial)
        m_scores.notePack(path);
    m_journey = std::move(*journey);
    m_inCampaign = false;
    enterLevel(true);
}

void Game::leaveLevel()
{
    keepRun();
    m_journey.reset();
    m_play.stop();
    m_shell.setTitle(m_title);
    m_scores.reload();
}

void Game::askNewGame()
{
    if (m_edition.trial)
        return open(m_edition.only, 0);
    m_journey.reset();
    if (!m_saves.claimGame())
        return newGame();
    showQuestion("Start a new game?", "It will replace your saved game.",
                 {"New Game", action(&Game::newGame)}, action(&Game::showMainMenu));
}

void Game::newGame()
{
    if (!m_saves.gameIsAsClaimed())
        return askNewGame(); // Another game saved while the question was up.
    Result<Journey> journey = Journey::begin(m_levels, mainPack());
    if (!journey)
        return showFailure("The game cannot begin", journey.error());
    m_journey = std::move(*journey);
    m_inCampaign = true;
    enterLevel(true);
}

void Game::resumeSavedGame()
{
    const std::optional<SavedGame>& saved = m_saves.claimGame();
    if (!saved)
        return showMainMenu();
    Result<Journey::Resumed> resumed = Journey::resume(m_levels, mainPack(), *saved);
    if (!resumed)
        return showFailure("The saved game cannot go on", resumed.error());
    m_journey = std::move(resumed->journey);
    m_inCampaign = true;
    m_retrying = false;
    startLevel(std::move(resumed->soFar));
    if (!resumed->notice.empty())
        m_play.toast(resumed->notice);
}

void Game::goOn()
{
    if (const Result<> entered = m_journey->goOn(m_play.state()); !entered)
        return showFailure("The next level cannot be opened", entered.error());
    enterLevel(false);
}

void Game::enterLevel(bool alone)
{
    m_retrying = false;
    if (m_inCampaign || m_edition.trial)
        return startLevel();
    const std::optional<SavedGame>& left = m_saves.claimWaystone(m_journey->levelPath());
    if (!left)
        return startLevel();
    std::optional<Recorder> soFar = m_journey->runUpTo(*left);
    if (!soFar) {
        startLevel();
        return m_play.toast("This level has changed since you left it, so it starts again.");
    }
    if (alone && m_journey->index() > 0)
        m_journey->bringIn(left->onEntering);
    // Going back is recorded as any press is, so the run stays one that can be played, and its time is true.
    if (Events events; !m_journey->world()->rules().hearts && !soFar->state().held.has(Button::Respawn))
        soFar->step({Button::Respawn}, events);
    startLevel(std::move(soFar));
    m_play.toast("Your place was kept. Restart Level begins afresh.");
}

void Game::startLevel(std::optional<Recorder> soFar)
{
    keepRun();
    m_runs.begin(soFar ? soFar->ticks() : 0);
    m_hints.open(m_levels, *m_journey);
    m_hint.reset();
    m_play.offerHints(m_hints.isOffered());
    const std::shared_ptr<const World>& world = m_journey->world();
    m_play.setCarriedShards(m_journey->onEntering().shards);
    m_play.playOn(world, soFar ? std::move(*soFar) : Recorder{*world, m_journey->start()});
    show(std::nullopt);
    const std::string name = labelOf(world->level());
    m_shell.setTitle(name == m_title ? name : name + " - " + m_title);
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
    if (m_play.state().outcome == Outcome::Win && !m_edition.trial) {
        m_retrying = true;
        m_saves.claimWaystone(m_journey->levelPath());
    }
    startLevel();
}

void Game::ticked(const Events& events)
{
    followHint(events);
    if (events.has(EventKind::CheckpointSet))
        report(save());
}

void Game::finished()
{
    Result<> noted;
    if (m_play.state().outcome == Outcome::Win) {
        m_scores.reload();
        // A run that begins in mid-level has lost its first part, and with it the time that that took.
        const std::optional<Snapshot> start = m_play.recording().start;
        m_win = {.time = m_play.time(),
                 .shards = shardsTaken(m_play.world(), m_play.state()),
                 .counts = !m_play.isHelped() && (!start || (start->tick == 0 && start->checkpoint.empty())),
                 .before = m_scores.scoreOf(m_journey->pack().levels[m_journey->index()], m_play.world())};
        // Before the save goes, so that a crash between the two does not lose the win.
        if (!m_edition.trial)
            noted = m_scores.noteWin(*m_journey, m_win);
    }
    report(save());
    report(noted);
}

void Game::settled()
{
    keepRun();
    if (m_play.state().outcome == Outcome::GameOver)
        showGameOver();
    else
        showResults();
}

Result<> Game::save()
{
    if (!m_journey || m_edition.trial)
        return {};
    const State& state = m_play.state();
    const Replay run = m_play.recording();

    Result<> saved;
    if (!m_inCampaign || m_retrying) {
        saved = m_saves.keepWaystone(*m_journey, state, run);
        // Level select offers a pack from when it is played. A failure here loses no progress.
        if (saved && m_play.time() > 0)
            std::ignore = m_scores.flush();
    }
    if (m_inCampaign && (!m_retrying || state.outcome == Outcome::Win))
        saved = m_saves.keepGame(*m_journey, state, run);
    if (saved)
        m_unreadTrouble.clear();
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
    const CardAction stay =
        m_play.state().outcome == Outcome::Running ? action(&Game::showPause) : action(&Game::settled);
    showQuestion("Quit without saving?", saved.error().describe(), {"Quit", quit}, stay);
    return false;
}

void Game::changeSettings(const Kept<Settings>::Edit& edit)
{
    report(m_runs.changeWithRoom(m_profile.settings, edit));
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
