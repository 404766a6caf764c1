#include "game/flow/Game.h"
#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/level/LevelHash.h"
#include "shared/scene/Labels.h"

#include <set>

namespace weaver {
namespace {

constexpr std::size_t kLongestHeading = 300;

std::vector<std::filesystem::path> otherPacks(const LevelSource& levels, const Records& records)
{
    std::vector<std::filesystem::path> packs = levels.listShipped();
    for (const std::string& folder : records.packs)
        packs.push_back(pathFromText(folder));
    std::set<std::filesystem::path> seen{levels.resolve(levels.campaign())};
    std::erase_if(packs, [&](const std::filesystem::path& folder) {
        return !levels.isPack(folder) || !seen.insert(levels.resolve(folder)).second;
    });
    return packs;
}

/// `upNextGiven` says whether an earlier level of the pack is the one to play next.
Card::Tile tileOf(const LevelSource& levels, const Records& records, const std::filesystem::path& path,
                  bool& upNextGiven)
{
    using enum Card::Standing;
    const Result<LoadedLevel> loaded = levels.level(path);
    if (!loaded)
        return {pathText(path.filename()), Broken, "Cannot be read"};
    const std::string name = labelOf(loaded->level);
    const auto best = records.cleared.find(recordKeyOf(levels, path));
    if (best == records.cleared.end())
        return std::exchange(upNextGiven, true) ? Card::Tile{name, Waiting, "Not cleared"}
                                                : Card::Tile{name, UpNext, "▸ Up next"};
    const bool stillCounts = best->second.levelHash == levelHash(loaded->level);
    return {name, Cleared, stillCounts ? "✓ Cleared · " + formatTime(best->second.ticks) : "✓ Cleared"};
}

} // namespace

void Game::showLevelSelect()
{
    const Records& records = m_profile.records.reload();
    const CardAction back = action(&Game::showMainMenu);
    Card card{"more-levels", 1120, {Card::Header{"More levels", {"Back", back, true}}}, back};
    const auto addHeading = [&](const std::string& text, Card::Style style) {
        card.parts.emplace_back(Card::Text{oneLine(text, kLongestHeading), style, true});
    };
    bool focusGiven = false;
    const std::vector<std::filesystem::path> folders = otherPacks(m_levels, records);
    for (const std::filesystem::path& folder : folders) {
        const Result<Pack> pack = m_levels.pack(folder);
        if (!pack) {
            card.notices.push_back(pack.error().describe());
            continue;
        }
        addHeading(pack->name.empty() ? pathText(folder.filename()) : pack->name, Card::Style::Section);
        bool upNextGiven = false;
        for (std::size_t index = 0; index < pack->levels.size(); ++index) {
            const PackLevel& level = pack->levels[index];
            if (!level.act.empty())
                addHeading(level.act, Card::Style::Body);
            if (index == 0 || !level.act.empty())
                card.parts.emplace_back(std::vector<Card::Tile>{});
            Card::Tile tile = tileOf(m_levels, records, level.path, upNextGiven);
            tile.action = std::bind_front(&Game::open, this, folder, index);
            tile.focused = upNextGiven && !std::exchange(focusGiven, true);
            std::get<std::vector<Card::Tile>>(card.parts.back()).push_back(std::move(tile));
        }
    }
    if (folders.empty())
        card.parts.emplace_back(Card::Text{"No other packs were found."});
    card.parts.emplace_back(Card::Offer{"Open a level or pack…", [this] { m_shell.chooseFile(); }, true});
    show(std::move(card));
}

} // namespace weaver
