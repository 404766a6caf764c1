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

void Game::showPause()
{
    if (m_play.guide() != nullptr)
        return showGuideCard();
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
    if (m_inCampaign && m_retrying && !m_journey->isInLastLevel())
        card.parts.emplace_back(Offer{"Next Level", action(&Game::resumeSavedGame)});
    card.parts.emplace_back(Offer{"Main Menu", action(&Game::showMainMenu)});
    if (m_hints.isOffered() && m_play.state().outcome == Outcome::Running)
        card.parts.emplace_back(Offer{"Hint", [this] { showHint(action(&Game::showPause)); }, true});
    card.parts.emplace_back(Offer{"Trails and marks", action(&Game::showLegend), true});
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
