#include "shared/format/ReplayJson.h"

#include "shared/core/Text.h"
#include "shared/format/JsonComments.h"
#include "shared/format/JsonOutline.h"
#include "shared/format/RequirementsJson.h"
#include "shared/format/SnapshotJson.h"
#include "shared/format/TrackJson.h"
#include "shared/level/Limits.h"
#include "shared/sim/ReplayEdits.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace weaver {
namespace {

constexpr JsonFormat kReplayFormat{"weaver-replay", "replay", kReplayFormatVersion};
constexpr std::array<std::string_view, 2> kExpectations{"win", "lose"};

/// Splits "30 right" into its count and the rest. `form` shows what an entry looks like.
std::pair<Tick, std::string_view> readCounted(const JsonValue& entry, std::string_view form)
{
    const auto [digits, rest] = splitFirstWord(entry.text());
    if (digits.empty() || !std::ranges::all_of(digits, [](char one) { return one >= '0' && one <= '9'; }))
        entry.refuse(fmt::format("{} does not begin with a whole count of ticks; write it like \"{}\"",
                                 mention(entry.text()), form));
    Tick count = 0;
    const auto parsed =
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), count);
    if (parsed.ec != std::errc{} || count > kMostReplayTicks)
        entry.refuse(fmt::format("{} is {}", mention(entry.text()), pastTheReplayLimit()));
    return {count, rest};
}

InputRun readRun(const JsonValue& entry)
{
    const auto [ticks, words] = readCounted(entry, "30 right jump");
    if (ticks == 0)
        entry.refuse(fmt::format("{} holds its keys for no ticks; count from 1", mention(entry.text())));
    return {ticks, readButtonWords(words, entry)};
}

std::vector<HashMark> readMarks(const JsonValue& list, Tick length)
{
    std::vector<HashMark> marks;
    for (const JsonValue& entry : list.items()) {
        const auto [tick, digits] = readCounted(entry, "60 0123456789abcdef");
        if (!marks.empty() && tick <= marks.back().tick)
            entry.refuse(fmt::format("the hash for tick {} comes after that for tick {}; put them in order",
                                     tick, marks.back().tick));
        if (tick > length && (marks.empty() || marks.back().tick <= length))
            entry.warn("stale-hashes",
                       fmt::format("there is a hash for tick {}, but the inputs end at tick {}; were "
                                   "they cut?",
                                   tick, length));
        marks.push_back({tick, readHash(digits, entry)});
    }
    return marks;
}

void readRecording(JsonObject& root, Replay& replay)
{
    if (const auto rules = root.find("rulesVersion")) {
        replay.rulesVersion = rules->whole(1, std::numeric_limits<int>::max());
        if (replay.rulesVersion > kRulesVersion)
            rules->warn("other-rules",
                        fmt::format("it was recorded under version {} of the rules, and is played under "
                                    "version {}",
                                    *replay.rulesVersion, kRulesVersion));
    }
    if (const auto hash = root.find("levelHash"))
        replay.levelHash = readHash(hash->text(), *hash);
    if (const auto name = root.find("levelName"))
        replay.levelName = name->text();
    if (const auto tracks = root.find("tracks"))
        replay.tracks = readTracks(*tracks);
    if (const auto hashes = root.find("hashes"))
        replay.hashes = readMarks(*hashes, replay.length());
    if (const auto notes = root.find("notes")) {
        for (const JsonValue& value : notes->items()) {
            JsonObject note = value.object();
            replay.notes.push_back(
                {note.get("tick").whole(0, kMostReplayTicks), std::string{note.get("text").text()}});
            note.refuseRest();
        }
    }
}

std::string inputsPastTheLimit()
{
    return "the inputs go " + pastTheReplayLimit();
}

/// Adds up the counts as far as they are plainly written, which is several times faster than parsing.
void foreseeLength(std::string_view text, const JsonOutline& outline)
{
    const JsonOutline::Member* list = outline.find("inputs");
    if (list == nullptr || list->value != "[")
        return;
    Tick length = 0;
    for (std::size_t at = list->offset; at < list->end && (at == list->offset || text[at] == ',');
         at = skipJsonSpace(text, endOfJsonToken(text, at))) {
        at = skipJsonSpace(text, at + 1);
        if (at >= list->end || text[at] != '"')
            return;
        Tick count = 0;
        // The list's closing bracket is still to come, so there is a character after the count.
        const char after = *std::from_chars(&text[at + 1], &text[list->end - 1], count).ptr;
        if (count < 1 || count > kMostReplayTicks || (after != ' ' && after != '"'))
            return;
        length += count;
        if (length > kMostReplayTicks)
            throw JsonRefusal{at, inputsPastTheLimit()};
    }
}

/// The tick at which each entry of `inputs` begins, if the replay has comments to place by it.
std::vector<Tick> startsOfInputs(const Replay& replay)
{
    std::vector<Tick> starts;
    for (Tick tick = 0; const InputRun& run : replay.inputs)
        if (run.ticks > 0 && !replay.comments.empty())
            starts.push_back(std::exchange(tick, tick + run.ticks));
    return starts;
}

struct ReplayReader {
    void readInput(const JsonValue& entry)
    {
        length += replay.inputs.emplace_back(readRun(entry)).ticks;
        if (length > kMostReplayTicks)
            entry.refuse(inputsPastTheLimit());
    }

    /// With whatever inputs were not streamed.
    void readRest(JsonObject& root)
    {
        root.get("inputs").forEachItem([&](const JsonValue& entry) { readInput(entry); });
        if (const auto expect = root.find("expect"); expect && !expect->isNull())
            replay.expect = expect->choice(kExpectations) == 0 ? Expectation::Win : Expectation::Lose;
        if (const auto room = root.find("room"))
            replay.room = room->text();
        if (const auto start = root.find("start"))
            replay.start = readSnapshot(*start);
        readRecording(root, replay);
        readRequires(root);
        replay.unknown = root.keepRest();
    }

    void readRequires(JsonObject& root)
    {
        // A copy is asked first, so that a field of version 1 that only has this name stays unknown.
        if (const auto found = JsonObject{root}.find("requires");
            found && !looksLikeRequirements(*found) &&
            root.get("version").whole(1, kReplayFormatVersion) == 1)
            return;
        if (const auto value = root.find("requires"); value && !value->isNull())
            replay.requirements = readRequirements(*value);
    }

    Replay replay;
    Tick length = 0;
};

} // namespace

int formatVersionOf(const Replay& replay)
{
    return replay.requirements.empty() ? 1 : 2;
}

Hash readHash(std::string_view digits, const JsonValue& place)
{
    const auto hash = parseHash(digits);
    if (!hash)
        place.refuse(fmt::format("{} is not a hash, which has 16 hexadecimal digits", mention(digits)));
    return *hash;
}

Result<Replay> parseReplay(std::string_view text, std::string_view fileName, std::vector<Warning>* warnings)
{
    ReplayReader reader;
    // The count of ticks reaches its limit first, and has the better message.
    const JsonStream inputs{"inputs", "input", std::numeric_limits<std::size_t>::max(),
                            [&](JsonValue entry) { reader.readInput(entry); }, foreseeLength};
    const auto readRoot = [&](JsonObject& root) {
        reader.readRest(root);
        reader.replay.comments = commentsOf(text);
        const std::vector<Tick> starts = startsOfInputs(reader.replay);
        moveInputComments(reader.replay.comments,
                          [&](Tick index) { return starts[static_cast<std::size_t>(index)]; });
    };
    if (const Result<> read = readJson(text, fileName, kReplayFormat, readRoot, warnings, inputs); !read)
        return fail(read.error());
    return std::move(reader.replay);
}

Replay readReplay(const JsonValue& value)
{
    JsonObject fields = value.object();
    fields.get("format").choice({&kReplayFormat.name, 1});
    if (const JsonValue version = fields.get("version");
        version.whole(1, std::numeric_limits<int>::max()) > kReplayFormat.version)
        version.refuse(fromANewerVersion(kReplayFormat, version.json()));
    ReplayReader reader;
    reader.readRest(fields);
    return std::move(reader.replay);
}

std::string formatReplay(const Replay& replay)
{
    std::vector<Comment> comments = replay.comments;
    const std::vector<Tick> starts = startsOfInputs(replay);
    moveInputComments(comments, [&](Tick tick) {
        return static_cast<Tick>(std::ranges::upper_bound(starts, tick) - starts.begin()) - 1;
    });
    return withComments(replayJson(replay, JsonLayout::Lines) + '\n', comments);
}

std::string replayJson(const Replay& replay, JsonLayout layout)
{
    JsonWriter root{layout};
    root.header(kReplayFormat.name, formatVersionOf(replay));
    if (replay.expect != Expectation::None)
        root.text("expect", kExpectations[replay.expect == Expectation::Win ? 0 : 1]);
    if (!replay.room.empty())
        root.text("room", replay.room);
    if (!replay.requirements.empty())
        root.json("requires", requirementsJson(replay.requirements));
    if (replay.rulesVersion)
        root.whole("rulesVersion", *replay.rulesVersion);
    if (!replay.levelName.empty())
        root.text("levelName", replay.levelName);
    if (replay.levelHash)
        root.text("levelHash", formatHash(*replay.levelHash));
    if (replay.start)
        root.json("start", snapshotJson(*replay.start, layout));

    JsonListWriter notes{layout};
    for (const auto& [tick, text] : replay.notes)
        notes.json(JsonWriter{}.whole("tick", tick).text("text", text).finish());
    if (!replay.notes.empty())
        root.json("notes", notes.finish());

    JsonListWriter inputs{layout};
    for (const auto& [ticks, input] : replay.inputs)
        if (ticks > 0)
            inputs.text(fmt::format("{}{}{}", ticks, input.empty() ? "" : " ", buttonWords(input)));
    std::vector<UnknownField> unknown = replay.unknown;
    for (UnknownField& field : unknown)
        if (!replay.requirements.empty() && equalsIgnoringCase(field.name, "requires"))
            field.name += " (unknown)";
    root.unknown(unknown).json("inputs", inputs.finish());

    JsonListWriter hashes{layout};
    for (std::size_t index = 0; const auto& [tick, hash] : replay.hashes) {
        if (index++ % 4 != 0)
            hashes.sameLine();
        hashes.text(fmt::format("{} {}", tick, formatHash(hash)));
    }
    if (!replay.hashes.empty())
        root.json("hashes", hashes.finish());
    if (!replay.tracks.empty())
        root.json("tracks", tracksJson(replay.tracks, layout));
    return root.finish();
}

} // namespace weaver
