#include "game/flow/CardPictures.h"
#include "game/flow/Game.h"
#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/level/LevelHash.h"
#include "shared/scene/Labels.h"

#include <algorithm>

namespace weaver {

Shelf Game::shelf()
{
    return {m_levels, m_edition, m_scores, m_profile.records.value().packs};
}

Card::Offer Game::levelsLink()
{
    return {m_edition.isShipped() ? "More levels" : "Levels", [this] { showLevelSelect(); }};
}

std::optional<std::size_t> Game::levelInProgress(const Pack& pack)
{
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        const std::filesystem::path& path = pack.levels[index].path;
        if (!m_saves.waystoneOf(path))
            continue;
        if (!m_scores.isCleared(path))
            return index;
        found = found.value_or(index);
    }
    return found;
}

std::optional<std::size_t> Game::savedLevel()
{
    if (m_edition.isShipped() || m_edition.trial || !m_profile.save.reload())
        return std::nullopt;
    const Result<Journey> journey = Journey::begin(m_levels, m_edition.only);
    if (!journey)
        return std::nullopt;
    return journey->indexOf(m_profile.save.value()->level);
}

void Game::addTiles(Card& card, const Shelf::Entry& entry)
{
    using enum Card::Standing;
    const Pack& pack = entry.pack;
    std::vector<Card::Tile> tiles;
    // The focus goes to the first of the levels that call for it most.
    std::vector<int> calls;
    const std::optional<std::size_t> saved = savedLevel();
    for (const PackLevel& level : pack.levels) {
        Card::Tile& tile =
            tiles.emplace_back(Card::Tile{pathText(level.path.filename()), Broken, "Cannot be read"});
        tile.action = [this, path = entry.path, index = calls.size()] { open(path, index); };
        tile.number = static_cast<int>(tiles.size());
        int& call = calls.emplace_back(0);
        Result<LoadedLevel> loaded = m_levels.level(level.path);
        if (!loaded)
            continue;
        tile.name = labelOf(loaded->level);
        const std::optional<SavedGame>& waystone = m_saves.waystoneOf(level.path);
        const bool continues = !waystone && saved == tiles.size() - 1;
        if (continues)
            tile.action = action(&Game::resumeSavedGame);
        const std::optional<SavedGame>& left = continues ? m_profile.save.value() : waystone;
        const bool begun = left && left->levelHash == levelHash(loaded->level) &&
                           (!continues || (left->run && left->run->leadIn() < left->run->length()));
        if (!m_scores.isCleared(level.path)) {
            tile.standing = begun ? UpNext : Waiting;
            tile.status = begun ? "▸ In progress" : "Not cleared";
            call = begun ? 5 : 4;
            continue;
        }
        const LevelScore score = m_scores.scoreOf(level, World{std::move(loaded->level)});
        tile.standing = Cleared;
        tile.status = (begun ? "▸ Retry" : "Cleared") + (score.best ? " · " + formatTime(*score.best) : "");
        tile.medals = medalsPicture(score, false);
        const bool lacksMedal = (score.par && !score.withinPar()) || (score.shards > 0 && !score.allShards);
        call = begun ? 3 : lacksMedal ? 2 : 1;
    }
    Card::Tile& next = tiles[static_cast<std::size_t>(std::ranges::max_element(calls) - calls.begin())];
    next.focused = true;
    if (next.standing == Waiting) {
        next.standing = UpNext;
        next.status = "▸ Up next";
    }

    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (!pack.levels[index].act.empty())
            card.parts.emplace_back(Card::Text{actOf(pack, index), Card::Style::Body, true});
        if (index == 0 || !pack.levels[index].act.empty())
            card.parts.emplace_back(std::vector<Card::Tile>{});
        std::get<std::vector<Card::Tile>>(card.parts.back()).push_back(std::move(tiles[index]));
    }
}

void Game::showLevelSelect(const std::filesystem::path& pack)
{
    leaveLevel();
    const CardAction back = action(&Game::showMainMenu);
    const Shelf all = shelf();
    Card card{"more-levels", 1180, {Card::Header{levelsLink().label, {"Back", back, true}}}, back};
    card.notices = all.damage;
    if (m_edition.isShipped())
        card.links.push_back({"Open a level or pack…", [this] { m_shell.chooseFile(); }});
    if (all.packs.empty()) {
        card.parts.emplace_back(Card::Text{"No other packs were found."});
        return show(std::move(card));
    }

    Card::Tabs tabs{.current = all.upNext};
    for (const Shelf::Entry& entry : all.packs) {
        if (entry.path == pack)
            tabs.current = tabs.offers.size();
        tabs.offers.push_back(
            {fmt::format("{}  {}/{}", entry.shortName(), entry.cleared, entry.pack.levels.size()),
             [this, path = entry.path] { showLevelSelect(path); }, true});
    }
    const Shelf::Entry& shown = all.packs[tabs.current];
    if (all.packs.size() > 1)
        card.parts.emplace_back(std::move(tabs));
    if (all.packs.size() == 1 || shown.shortName() != shown.name)
        card.parts.emplace_back(Card::Text{shown.name, Card::Style::Section, true});
    addTiles(card, shown);
    if (shown.cleared > 0)
        card.parts.emplace_back(medalsLegend());
    show(std::move(card));
}

} // namespace weaver
