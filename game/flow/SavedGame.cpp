#include "game/flow/SavedGame.h"

#include "shared/core/Text.h"
#include "shared/format/ReplayJson.h"
#include "shared/format/SnapshotJson.h"
#include "shared/level/Limits.h"

namespace weaver {
namespace {

constexpr JsonFormat kSaveFormat{"weaver-save", "saved game"};
constexpr int kMostShards = 1'000'000'000;

} // namespace

std::string formatSavedGame(const std::optional<SavedGame>& save)
{
    if (!save)
        return {};
    JsonWriter entering;
    if (save->onEntering.hearts)
        entering.whole("hearts", *save->onEntering.hearts);
    entering.whole("shards", save->onEntering.shards).whole("shardsOffered", save->onEntering.shardsOffered);

    JsonWriter root{JsonLayout::Lines};
    root.header(kSaveFormat.name, kSaveFormat.version)
        .text("level", save->level)
        .json("onEntering", entering.finish());
    if (save->state)
        root.text("levelHash", formatHash(save->levelHash)).json("state", snapshotJson(*save->state));
    if (save->run)
        root.json("run", replayJson(*save->run));
    return root.finish() + '\n';
}

Result<SavedGame> parseSavedGame(std::string_view text, std::string_view fileName)
{
    SavedGame save;
    const Result<> read = readJson(text, fileName, kSaveFormat, [&](JsonObject& root) {
        save.level = root.get("level").text();
        JsonObject entering = root.get("onEntering").object();
        if (const auto hearts = entering.find("hearts"))
            save.onEntering.hearts = hearts->whole(1, kMostHearts);
        save.onEntering.shards = entering.get("shards").whole(0, kMostShards);
        save.onEntering.shardsOffered =
            entering.get("shardsOffered").whole(save.onEntering.shards, kMostShards);
        entering.refuseRest();
        if (const auto state = root.find("state")) {
            save.state = readSnapshot(*state);
            const JsonValue hash = root.get("levelHash");
            save.levelHash = readHash(hash.text(), hash);
        }
        if (const auto run = root.find("run"))
            save.run = readReplay(*run);
        root.refuseRest();
    });
    if (!read)
        return fail(read.error());
    return save;
}

} // namespace weaver
