#include "shared/format/TrackJson.h"

#include "shared/core/Text.h"
#include "shared/level/Limits.h"
#include "shared/sim/Contacts.h"

#include <fmt/format.h>

#include <charconv>

namespace weaver {
namespace {

std::vector<TrackRun> readRuns(const JsonValue& value)
{
    const std::string_view text = value.text();
    const char* at = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    std::vector<TrackRun> runs;
    std::int64_t length = 0;
    while ((at = std::find_if(at, end, [](char letter) { return letter != ' '; })) != end) {
        TrackRun run{1, 0};
        std::from_chars_result read = std::from_chars(at, end, run.bend);
        if (read.ec == std::errc{} && read.ptr != end && *read.ptr == '*')
            read = std::from_chars(read.ptr + 1, end, run.ticks);
        if (read.ec != std::errc{} || (read.ptr != end && *read.ptr != ' ') || run.ticks < 1)
            value.refuse(fmt::format("{} has {}, which is neither a number nor number*ticks; a replay plays "
                                     "without its `tracks`, so remove them",
                                     value.name(), mention({at, std::find(at, end, ' ')})));
        length += run.ticks;
        // A track begins with the state before the first tick.
        if (length > kMostReplayTicks + 1)
            value.refuse(fmt::format("{} goes {}", value.name(), pastTheReplayLimit()));
        runs.push_back(run);
        at = read.ptr;
    }
    return runs;
}

} // namespace

std::vector<Track> readTracks(const JsonValue& value)
{
    std::vector<Track> tracks;
    for (const JsonValue& member : value.members()) {
        const auto piece = pieceOfContactField(member.key());
        tracks.push_back({piece ? contactFieldOf(piece->first, piece->second) : lowercase(member.key()),
                          readRuns(member)});
    }
    return tracks;
}

std::string tracksJson(std::span<const Track> tracks, JsonLayout layout)
{
    JsonWriter all{layout};
    for (const Track& track : tracks) {
        std::string runs;
        for (const auto& [ticks, bend] : track.runs) {
            fmt::format_to(std::back_inserter(runs), "{}{}", runs.empty() ? "" : " ", bend);
            if (ticks > 1)
                fmt::format_to(std::back_inserter(runs), "*{}", ticks);
        }
        all.text(track.field, runs);
    }
    return all.finish();
}

} // namespace weaver
