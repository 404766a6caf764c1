#include "game/flow/StorageKey.h"

#include "game/flow/Kept.h"
#include "shared/core/Text.h"
#include "shared/format/Json.h"
#include "shared/format/JsonWriter.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace weaver {
namespace {

constexpr JsonFormat kSeenPacksFormat{"weaver-seen-packs", "list of packs"};

/// A pack as it was when its page was last opened at that address.
struct SeenPack {
    std::string key;
    std::string address;
    std::string name;
    std::vector<std::string> marks;
};
using SeenPacks = std::vector<SeenPack>;

std::string formatSeenPacks(const SeenPacks& packs)
{
    JsonListWriter list{JsonLayout::Lines};
    for (const SeenPack& pack : packs)
        list.json(JsonWriter{}
                      .text("key", pack.key)
                      .text("address", pack.address)
                      .text("name", pack.name)
                      .json("marks", jsonTexts(pack.marks))
                      .finish());
    JsonWriter root{JsonLayout::Lines};
    return root.header(kSeenPacksFormat.name, kSeenPacksFormat.version).json("packs", list.finish()).finish();
}

Result<SeenPacks> parseSeenPacks(std::string_view text, std::string_view fileName)
{
    SeenPacks packs;
    const Result<> read = readJson(text, fileName, kSeenPacksFormat, [&](JsonObject& root) {
        for (const JsonValue& item : root.get("packs").items()) {
            JsonObject pack = item.object();
            packs.push_back({std::string{pack.get("key").text()}, std::string{pack.get("address").text()},
                             std::string{pack.get("name").text()}, pack.get("marks").texts()});
        }
    });
    if (!read)
        return fail(read.error());
    return packs;
}

/// One spelling for a page's URL. It is empty for a page with no place of its own, such as "about:srcdoc".
std::string plainAddressOf(std::string_view url)
{
    constexpr std::string_view kIndex = "/index.html";
    url = url.substr(0, url.find('#'));
    // A query cannot choose another file, and is usually added by whatever passed the link on.
    if (const std::string_view file = url.substr(0, url.find('?'));
        file.ends_with('/') || file.ends_with(".html") || file.ends_with(".htm"))
        url = file;
    if (url.ends_with(kIndex))
        url.remove_suffix(kIndex.size() - 1);
    return url.substr(std::min(url.find(':'), url.size())).starts_with("://") ? std::string{url} : "";
}

/// Whether more than half of the levels of the shorter pack are in the other.
bool shareMostLevels(const SeenPack& one, const SeenPack& other)
{
    const std::set<std::string> marks{one.marks.begin(), one.marks.end()};
    const auto shared =
        std::ranges::count_if(other.marks, [&](const auto& mark) { return marks.contains(mark); });
    return 2 * shared > std::min(std::ssize(one.marks), std::ssize(other.marks));
}

/// Zero unless two of the three agree. Otherwise it is greater for the better match.
int likenessOf(const SeenPack& one, const SeenPack& other)
{
    const int address = !one.address.empty() && one.address == other.address ? 1 : 0;
    const int levels = shareMostLevels(one, other) ? 1 : 0;
    const int name = one.name == other.name ? 1 : 0;
    return address + levels + name < 2 ? 0 : 4 * address + 2 * levels + name;
}

/// Adds the pack to the list, or brings its entry up to date. Returns its key.
std::string noteSeen(SeenPacks& packs, SeenPack pack)
{
    const auto likeness = [&](const SeenPack& seen) { return likenessOf(pack, seen); };
    if (const auto best = std::ranges::max_element(packs, {}, likeness);
        best != packs.end() && likeness(*best) > 0) {
        pack.key = best->key;
        std::erase_if(packs, [&](const SeenPack& seen) {
            return seen.key == pack.key && seen.address == pack.address;
        });
        return packs.emplace_back(std::move(pack)).key;
    }
    // If the list is ever lost, a page that has kept its address and name comes to the same key again.
    Hasher hasher = Hasher{}.add(pack.address).add(pack.name);
    while (pack.key.empty() || std::ranges::count(packs, pack.key, &SeenPack::key) > 0)
        pack.key = formatHash(hasher.add(0).value());
    return packs.emplace_back(std::move(pack)).key;
}

} // namespace

std::string storageKeyOf(const PageBundle& bundle, std::string_view address, Store& site)
{
    if (bundle.kind == PageKind::Game)
        return "game";
    std::vector<std::string> notices;
    Kept<SeenPacks> seen{site, {"packs", "list of packs", parseSeenPacks, formatSeenPacks}, notices};
    const SeenPack pack{"", plainAddressOf(address), bundle.name, bundle.marks};
    std::string key;
    // If the store cannot be written, the game says so when it saves.
    std::ignore = seen.change([&](SeenPacks& packs) { key = noteSeen(packs, pack); });
    return key;
}

} // namespace weaver
