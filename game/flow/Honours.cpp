#include "game/flow/Honours.h"

#include "shared/core/Text.h"
#include "shared/format/JsonWriter.h"
#include "shared/format/ReplayJson.h"

namespace weaver {
namespace {

constexpr JsonFormat kHonoursFormat{"weaver-medals", "list of medals"};

} // namespace

std::string formatHonours(const Honours& honours)
{
    JsonListWriter won;
    for (const std::string& pack : honours.won)
        won.text(pack);
    JsonListWriter allShards{JsonLayout::Lines};
    for (const auto& [level, hash] : honours.allShards)
        allShards.json(JsonWriter{}.text("level", level).text("levelHash", formatHash(hash)).finish());
    JsonWriter root{JsonLayout::Lines};
    root.header(kHonoursFormat.name, kHonoursFormat.version);
    return root.json("won", won.finish()).json("allShards", allShards.finish()).finish() + '\n';
}

Result<Honours> parseHonours(std::string_view text, std::string_view fileName)
{
    Honours honours;
    const Result<> read = readJson(text, fileName, kHonoursFormat, [&](JsonObject& root) {
        for (const JsonValue& pack : root.get("won").items())
            honours.won.emplace(pack.text());
        for (const JsonValue& item : root.get("allShards").items()) {
            JsonObject entry = item.object();
            const JsonValue hash = entry.get("levelHash");
            honours.allShards.emplace(entry.get("level").text(), readHash(hash.text(), hash));
            entry.refuseRest();
        }
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return honours;
}

} // namespace weaver
