// The results of a level, and the Victory card at the end of a pack.

#include "game/flow/CardPictures.h"
#include "game/flow/Game.h"
#include "shared/core/Text.h"
#include "shared/scene/Labels.h"

namespace weaver {
namespace {

std::vector<Card::Figure> figuresOf(const Win& win)
{
    const LevelScore& before = win.before;
    std::vector<Card::Figure> figures{{"Time", formatTime(win.time),
                                       !win.counts    ? "No record"
                                       : win.isBest() ? "New best"
                                                      : "Best " + formatTime(*before.best)}};
    if (before.par) {
        const double gap = static_cast<double>(*before.par - win.time) / kTicksPerSecond;
        figures.push_back({"Par", formatTime(*before.par),
                           !win.counts ? ""
                           : gap == 0
                               ? "Exactly"
                               : fmt::format("{:.2f} s {}", std::abs(gap), gap > 0 ? "to spare" : "over")});
    }
    if (before.shards > 0)
        figures.push_back(
            {"Shards", fmt::format("{} of {}", win.shards, before.shards),
             win.shards == before.shards ? "All found" : fmt::format("{} left", before.shards - win.shards)});
    return figures;
}

} // namespace

void Game::showResults()
{
    const Pack& pack = m_journey->pack();
    Card card{.name = "results",
              .width = kWideCard,
              .links = {levelsLink(), bugReportLink(&Game::showResults), runsLink(&Game::showResults)}};
    if (pack.levels.size() > 1) {
        const std::string act = actOf(pack, m_journey->index());
        card.parts.emplace_back(Card::Text{fmt::format("{}{}Level {} of {}", act, act.empty() ? "" : " · ",
                                                       m_journey->index() + 1, pack.levels.size())});
    }
    card.parts.emplace_back(Card::Text{labelOf(m_play.world().level()), Card::Style::Heading});
    card.parts.emplace_back(medalsPicture(m_win.after(), true));
    card.parts.emplace_back(figuresOf(m_win));
    if (!m_journey->isInLastLevel())
        card.parts.emplace_back(Card::Offer{"Next Level", action(&Game::goOn)});
    else if (pack.levels.size() > 1 || !pack.ending.empty())
        card.parts.emplace_back(Card::Offer{"Finish", action(&Game::showVictory)});
    card.parts.emplace_back(Card::Offer{"Retry", action(&Game::restart)});
    card.parts.emplace_back(Card::Offer{"Main Menu", action(&Game::showMainMenu)});
    show(std::move(card));
}

void Game::showVictory()
{
    const Pack& pack = m_journey->pack();
    const std::filesystem::path source = m_journey->source();
    const Carried has = m_journey->carriedAt(m_play.state());
    const std::string ending =
        oneLine(pack.ending, pack.ending.size()).empty()
            ? fmt::format("You have reached the end of {}.", labelOf(m_levels, source, pack))
            : pack.ending;
    Card card{.name = "victory",
              .width = kWideCard,
              .parts = {castPicture(castOf(m_play.world().level()), has.shardsOffered > 0),
                        Card::Text{"Victory", Card::Style::Title}, Card::Text{ending, Card::Style::Words}},
              .links = {bugReportLink(&Game::showVictory), runsLink(&Game::showVictory)}};
    if (has.shardsOffered > 0)
        card.parts.emplace_back(Card::Text{
            fmt::format("Shards collected: {} of {}", has.shards, has.shardsOffered), Card::Style::Section});
    const auto waiting = static_cast<std::size_t>(std::ranges::count_if(
        pack.levels, [&](const PackLevel& level) { return !m_scores.isCleared(level.path); }));
    if (waiting > 0 && !m_inCampaign && !m_edition.trial)
        card.parts.emplace_back(Card::Text{countOf(waiting, "level") + " still to clear."});
    // Once this pack is done, the way on to the next is the first choice.
    const Shelf all = shelf();
    if (!all.packs.empty() && !all.packs[all.upNext].isDone() && (waiting == 0 || m_inCampaign))
        card.parts.emplace_back(
            Card::Offer{"On to " + all.packs[all.upNext].shortName(), levelsLink().action});
    else
        card.links.insert(card.links.begin(), levelsLink());
    const auto openAgain = [this, source] { open(source, 0); };
    card.parts.emplace_back(Card::Offer{"Main Menu", action(&Game::showMainMenu)});
    card.parts.emplace_back(Card::Offer{"Play Again", m_inCampaign ? action(&Game::askNewGame) : openAgain});

    show(std::move(card));
}

} // namespace weaver
