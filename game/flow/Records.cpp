#include "game/flow/Records.h"

#include "shared/core/Text.h"
#include "shared/format/PathText.h"
#include "shared/format/ReplayJson.h"
#include "shared/level/Limits.h"

namespace weaver {
namespace {

constexpr JsonFormat kRecordsFormat{"weaver-records", "list of best times"};
constexpr std::size_t kMostPacks = 12;

} // namespace

bool Records::note(const std::string& level, BestTime time)
{
    const auto [old, isFirst] = cleared.try_emplace(level, time);
    if (!isFirst && old->second.levelHash == time.levelHash && old->second.ticks <= time.ticks)
        return false;
    old->second = time;
    return true;
}

void Records::notePack(const std::string& folder)
{
    std::erase(packs, folder);
    packs.insert(packs.begin(), folder);
    packs.resize(std::min(packs.size(), kMostPacks));
}

std::string recordKeyOf(const LevelSource& levels, const std::filesystem::path& level)
{
    const std::filesystem::path full = levels.resolve(level);
    const std::filesystem::path shipped = full.lexically_relative(levels.resolve(levels.shippedFolder()));
    return pathText(shipped.empty() || *shipped.begin() == ".." ? full : shipped);
}

std::string formatRecords(const Records& records)
{
    JsonListWriter cleared{JsonLayout::Lines};
    for (const auto& [level, best] : records.cleared)
        cleared.json(JsonWriter{}
                         .text("level", level)
                         .whole("ticks", best.ticks)
                         .text("levelHash", formatHash(best.levelHash))
                         .finish());
    JsonWriter root{JsonLayout::Lines};
    root.header(kRecordsFormat.name, kRecordsFormat.version);
    return root.json("cleared", cleared.finish()).json("packs", jsonTexts(records.packs)).finish() + '\n';
}

Result<Records> parseRecords(std::string_view text, std::string_view fileName)
{
    Records records;
    const Result<> read = readJson(text, fileName, kRecordsFormat, [&](JsonObject& root) {
        for (const JsonValue& item : root.get("cleared").items()) {
            JsonObject entry = item.object();
            const JsonValue hash = entry.get("levelHash");
            records.note(std::string{entry.get("level").text()},
                         {entry.get("ticks").whole(0, kMostReplayTicks), readHash(hash.text(), hash)});
            entry.refuseRest();
        }
        records.packs = root.get("packs").texts();
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return records;
}

} // namespace weaver
