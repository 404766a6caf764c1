#include "game/flow/Shelf.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/scene/Labels.h"

#include <algorithm>
#include <limits>

namespace weaver {
namespace {

constexpr std::size_t kLongestHeading = 200;

std::string romanOf(int number)
{
    constexpr std::array kOnes{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    return number >= 40 ? std::to_string(number)
                        : std::string(static_cast<std::size_t>(number / 10), 'X') +
                              kOnes[static_cast<std::size_t>(number % 10)];
}

} // namespace

std::string labelOf(const LevelSource& levels, const std::filesystem::path& path, const Pack& pack)
{
    if (std::string name = oneLine(pack.name, kLongestHeading); !name.empty())
        return name;
    if (pack.levels.size() == 1)
        if (const Result<LoadedLevel> only = levels.level(pack.levels.front().path))
            return labelOf(only->level);
    const std::filesystem::path full = levels.resolve(path);
    return pathText((levels.isFolder(full) ? full : full.parent_path()).filename());
}

std::string actOf(const Pack& pack, std::size_t index)
{
    int number = 0;
    std::string title;
    for (const PackLevel& level : std::span{pack.levels}.first(index + 1)) {
        if (!level.act.empty()) {
            ++number;
            title = oneLine(level.act, kLongestHeading);
        }
    }
    // A designer may have numbered it already.
    const bool stands = title.empty() || lowercase(title).starts_with("act ") ||
                        title.find_first_of("0123456789") != std::string::npos;
    return stands ? title : fmt::format("Act {}: {}", romanOf(number), title);
}

std::string Shelf::Entry::shortName() const
{
    constexpr std::size_t kLongest = 14;
    return oneLine(name, kLongest) == name ? name : oneLine(name, kLongest - 1) + "…";
}

Shelf::Shelf(const LevelSource& levels, const Edition& edition, const Scores& scores,
             const std::vector<std::string>& played)
{
    std::set<std::filesystem::path> seen;
    const auto add = [&](const std::filesystem::path& named) {
        const std::filesystem::path path = levels.resolve(named);
        if (!seen.insert(path).second || (edition.isShipped() && !levels.isPack(path)))
            return;
        Result<Pack> pack = packAt(levels, path);
        if (!pack) {
            damage.push_back(pack.error().describe());
        } else if (pack->listed || !edition.isShipped()) {
            const auto cleared = std::ranges::count_if(
                pack->levels, [&](const PackLevel& level) { return scores.isCleared(level.path); });
            std::string name = labelOf(levels, path, *pack);
            packs.push_back({path, std::move(*pack), std::move(name), static_cast<std::size_t>(cleared)});
        }
    };
    if (!edition.isShipped()) {
        add(edition.only);
        return;
    }

    const std::filesystem::path campaign = levels.resolve(levels.campaign());
    if (!scores.isWon(campaign))
        seen.insert(campaign);
    for (const std::filesystem::path& folder : levels.listShipped())
        add(folder);
    stableSort(packs, {}, [&](const Entry& entry) {
        return entry.path == campaign ? -1 : entry.pack.order.value_or(std::numeric_limits<int>::max());
    });
    // By name, so that a pack keeps its place when it is played.
    std::vector<std::string> folders = played;
    std::ranges::sort(folders);
    for (const std::string& folder : folders)
        add(pathFromText(folder));

    // The campaign is here only once it is won, but the first release kept no records of its levels.
    const auto urgency = [&](const Entry& entry) {
        return std::pair{entry.isDone() || entry.path == campaign,
                         std::ranges::find(played, pathText(entry.path)) - played.begin()};
    };
    upNext = static_cast<std::size_t>(std::ranges::min_element(packs, {}, urgency) - packs.begin());
}

} // namespace weaver
