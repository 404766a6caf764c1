#include "game/flow/CardPictures.h"
#include "game/flow/Game.h"
#include "shared/scene/Labels.h"

#include <algorithm>

namespace weaver {
namespace {

using Offer = Card::Offer;
using Style = Card::Style;
using Text = Card::Text;

} // namespace

void Game::show(std::optional<Card> card)
{
    m_card = std::move(card);
    if (m_card && !m_unreadTrouble.empty())
        m_card->notices.push_back(std::exchange(m_unreadTrouble, {}));
    m_shell.showCard(m_card ? &*m_card : nullptr);
    report();
}

void Game::showMainMenu()
{
    keepRun();
    m_journey.reset();
    m_play.stop();
    m_shell.setTitle("Weaver Shadow");
    const CardAction resume = m_profile.save.reload() ? action(&Game::resumeSavedGame) : CardAction{};
    show(Card{.name = "main-menu",
              .width = kWideCard,
              .parts = {castPicture(Cast::Pair), Text{"Weaver Shadow", Style::Title},
                        Text{"Aria can split from her Shadow. Swap between them, bend the Mirror World, and "
                             "thread both halves through layered platform puzzles."},
                        Offer{"New Game", action(&Game::askNewGame)}, Offer{"Continue", resume},
                        Offer{"Quit", [this] { m_shell.quit(); }}},
              .links = {{"More levels", action(&Game::showLevelSelect)},
                        {"Settings", [this] { showSettings(action(&Game::showMainMenu)); }},
                        runsLink(&Game::showMainMenu)}});
}

void Game::showPause()
{
    m_play.setPaused(true);
    Card card{.name = "paused",
              .width = kNarrowCard,
              .parts = {Text{"Paused", Style::Heading}, Offer{"Resume", action(&Game::unpause)}},
              .back = action(&Game::unpause),
              .links = {bugReportLink(&Game::showPause),
                        {"Settings", [this] { showSettings(action(&Game::showPause)); }},
                        runsLink(&Game::showPause)}};
    const auto respawn = [this] {
        m_play.press(Button::Respawn);
        unpause();
    };
    if (!m_play.world().rules().hearts)
        card.parts.emplace_back(Offer{respawnLabel(m_play.world()), respawn});
    card.parts.emplace_back(Offer{"Restart Level", action(&Game::restart)});
    card.parts.emplace_back(Offer{"Main Menu", action(&Game::showMainMenu)});
    show(std::move(card));
    report(save());
    keepRun();
}

void Game::showGameOver()
{
    show(Card{.name = "game-over",
              .width = kNarrowCard,
              .parts = {Text{"Game Over", Style::Heading}, Offer{"Retry Level", action(&Game::restart)},
                        Offer{"Main Menu", action(&Game::showMainMenu)}},
              .links = {bugReportLink(&Game::showGameOver), runsLink(&Game::showGameOver)}});
}

void Game::showVictory()
{
    const bool light = m_play.state().active == Actor::Light;
    const std::string words = m_inCampaign ? "Aria and her Shadow crossed the final weave."
                                           : "You cleared " + labelOf(m_play.world().level()) + '.';
    Card card{.name = "victory",
              .width = kWideCard,
              .parts = {castPicture(light ? Cast::Light : Cast::Pair, !light), Text{"Victory", Style::Title},
                        Text{words, Style::Words}},
              .links = {bugReportLink(&Game::showVictory), runsLink(&Game::showVictory)}};
    if (const Carried has = m_journey->carriedAt(m_play.state()); has.shardsOffered > 0)
        card.parts.emplace_back(
            Text{fmt::format("Shards collected: {} of {}", has.shards, has.shardsOffered), Style::Section});
    if (!m_timeLine.empty())
        card.parts.emplace_back(Text{m_timeLine});
    const auto openAgain = [this, source = m_journey->source()] { open(source); };
    card.parts.emplace_back(Offer{"Main Menu", action(&Game::showMainMenu)});
    card.parts.emplace_back(Offer{"Play Again", m_inCampaign ? action(&Game::askNewGame) : openAgain});
    show(std::move(card));
}

void Game::showQuestion(const std::string& title, const std::string& text, Offer yes, const CardAction& no)
{
    show(Card{"question",
              kWideCard,
              {Text{title, Style::Heading}, Text{text}, Offer{"Cancel", no}, std::move(yes)},
              no});
}

void Game::showMessage(const std::string& title, const std::string& text, const CardAction& dismiss)
{
    show(
        Card{"message", kWideCard, {Text{title, Style::Heading}, Text{text}, Offer{"OK", dismiss}}, dismiss});
}

void Game::showFailure(const std::string& title, const Error& error)
{
    m_shell.log(error.describe());
    showMessage(title, error.describe(), action(&Game::showMainMenu));
}

void Game::tell(const std::string& trouble)
{
    if (!m_card) {
        m_play.toast(trouble);
        m_unreadTrouble = trouble;
    } else if (std::ranges::count(m_card->notices, trouble) == 0) {
        m_card->notices.push_back(trouble);
        m_shell.refreshCard(*m_card);
    }
}

void Game::report(const Result<>& result)
{
    if (!result)
        m_profile.notices.push_back(result.error().describe());
    for (const std::string& trouble : std::exchange(m_profile.notices, {})) {
        m_shell.log(trouble);
        tell(trouble);
    }
}

} // namespace weaver
