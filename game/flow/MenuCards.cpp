// The main menu, and the About card.

#include "game/flow/CardPictures.h"
#include "game/flow/Game.h"
#include "shared/core/Text.h"

namespace weaver {

void Game::showMainMenu()
{
    leaveLevel();
    const bool hasSave = !m_edition.trial && m_profile.save.reload();
    // In a game of one pack, the player may have skipped to the last level.
    const bool won = m_scores.isWon(mainPack()) &&
                     (m_edition.isShipped() || std::ranges::all_of(shelf().packs, &Shelf::Entry::isDone));
    Cast cast = Cast::Pair;
    std::string subtitle =
        "Aria can split from her Shadow. Swap between them, bend the Mirror World, and thread "
        "both halves through layered platform puzzles.";
    if (!m_edition.isShipped()) {
        const Result<Journey> first = Journey::begin(m_levels, m_edition.only);
        cast = first ? castOf(first->world()->level()) : cast;
        const std::size_t count = first ? first->pack().levels.size() : 1;
        subtitle = (count == 1 ? "A level" : countOf(count, "level")) + " of Weaver Shadow.";
    }
    const auto quit = [this] {
        if (m_shell.isPage())
            showMessage("Quit", "Quit is unavailable in a browser. Close the tab to leave.",
                        action(&Game::showMainMenu));
        else
            m_shell.quit();
    };

    Card card{
        .name = "main-menu",
        .width = kWideCard,
        .parts = {castPicture(cast, won), Card::Text{m_title, Card::Style::Title}, Card::Text{subtitle}},
        .links = {levelsLink(),
                  {"Settings", [this] { showSettings(action(&Game::showMainMenu)); }},
                  runsLink(&Game::showMainMenu),
                  {"About", action(&Game::showAbout)}}};
    card.links.front().focused = won && !hasSave;
    if (won)
        card.parts.emplace_back(
            Card::Text{m_edition.isShipped() ? "✓ Campaign won" : "✓ Won", Card::Style::Section});
    card.parts.emplace_back(Card::Offer{"New Game", action(&Game::askNewGame)});
    card.parts.emplace_back(
        Card::Offer{"Continue", hasSave ? action(&Game::resumeSavedGame) : CardAction{}, false, hasSave});
    card.parts.emplace_back(Card::Offer{"Quit", quit});
    show(std::move(card));
}

void Game::showAbout()
{
    const CardAction back = action(&Game::showMainMenu);
    Card card{
        .name = "about",
        .width = kWideCard,
        .parts = {castPicture(Cast::All), Card::Text{"Weaver Shadow", Card::Style::Heading},
                  Card::Text{"Version " WEAVER_VERSION, Card::Style::Section},
                  Card::Text{"A puzzle-platformer for Aria, her Shadow and the light, with an editor that "
                             "proves its levels."},
                  Card::Text{"Your progress stays on this device.\nNothing is sent anywhere."},
                  Card::Offer{"Back", back}},
        .back = back};
    const auto showLicences = [this] {
        const CardAction about = action(&Game::showAbout);
        show(Card{"licences",
                  820,
                  {Card::Header{"Licences", {"Back", about, true}},
                   Card::Text{m_shell.licences(), Card::Style::Print, true}},
                  about});
    };
    if (!m_shell.licences().empty())
        card.links.push_back({"Licences", showLicences});
    show(std::move(card));
}

} // namespace weaver
