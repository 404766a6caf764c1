// What tests and benchmarks ask of the page, as the JSON that page/probe.ts describes. Neither changes the
// game.

#include "game/web/bridge/Host.h"
#include "game/web/bridge/Page.h"
#include "shared/core/Text.h"
#include "shared/format/ReplayJson.h"
#include "shared/scene/Labels.h"
#include "shared/sim/Names.h"
#include "shared/sim/Playback.h"
#include "shared/sim/StateHash.h"

namespace weaver {
namespace {

std::string circlesJson(const TouchControls& touch)
{
    JsonListWriter circles;
    const auto add = [&](std::string_view name, const Rect& circle) {
        if (circle.width > 0)
            circles.json(JsonWriter{}
                             .text("button", name)
                             .number("x", circle.centre().x)
                             .number("y", circle.centre().y)
                             .number("radius", circle.width / 2)
                             .finish());
    };
    for (const Control control : kAllControls)
        add(nameOf(control), touch.circleOf(control));
    add("pause", touch.pauseCircle());
    return circles.finish();
}

JsonWriter runJson(const World& world, const State& state, Tick ticks, Outcome outcome)
{
    return JsonWriter{}
        .text("level", labelOf(world.level()))
        .whole("ticks", ticks)
        .text("hash", formatHash(stateHash(world, state)))
        .text("outcome", nameOf(outcome));
}

} // namespace

WEAVER_EXPORT(status) const std::string_view* pageStatus()
{
    Page& page = *thePage();
    if (!page.hasRun())
        return host::answer("{}");
    JsonWriter status = runJson(page.world(), page.state(), page.ticks(), page.state().outcome);
    status.json("touch", page.controls().showsTouch() ? circlesJson(page.controls().touch()) : "[]");
    return host::answer(status.flag("paused", page.isPaused()).finish());
}

WEAVER_EXPORT(replay)
const std::string_view* playReplay(host::TextIn levelText, host::TextIn replayText, int repeats)
{
    const Result<LoadedLevel> loaded = parseLevel(*host::takeText(levelText), "level");
    const Result<Replay> replay = parseReplay(*host::takeText(replayText), "replay");
    if (!loaded || !replay)
        return host::answer(
            JsonWriter{}.text("error", (loaded ? replay.error() : loaded.error()).describe()).finish());

    const World world{loaded->level};
    std::optional<Playback> playback;
    const auto began = std::chrono::steady_clock::now();
    do {
        playback.emplace(world, *replay);
        for (Events events; !playback->finished();)
            playback->step(events);
    } while (--repeats > 0);
    const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;

    const ReplayResult result = playback->result();
    return host::answer(runJson(world, playback->state(), result.ticks, result.outcome)
                            .flag("drift", result.drift.has_value())
                            .number("milliseconds", spent.count())
                            .finish());
}

} // namespace weaver
