#include "shared/sim/ReplayEdits.h"

#include "shared/level/Limits.h"

namespace weaver {
namespace {

Replay withNoInputs(const Replay& replay)
{
    return {.expect = replay.expect,
            .start = replay.start,
            .room = replay.room,
            .notes = replay.notes,
            .unknown = replay.unknown,
            .comments = replay.comments,
            .requirements = replay.requirements};
}

/// Appends that range of `source`, with `change` made to each input.
template <class Change = std::identity>
void appendRange(Replay& target, const Replay& source, Tick from, Tick to, Change change = {})
{
    Tick start = 0;
    for (const InputRun& run : source.inputs) {
        target.append(change(run.input), std::min(start + run.ticks, to) - std::max(start, from));
        start += run.ticks;
    }
}

} // namespace

Replay cutAt(const Replay& replay, Tick ticks)
{
    Replay cut = withNoInputs(replay);
    appendRange(cut, replay, 0, ticks);
    std::erase_if(cut.notes, [ticks](const ReplayNote& note) { return note.tick > ticks; });
    return cut;
}

Replay withButton(const Replay& replay, Button button, Tick from, Tick to, bool held)
{
    to = std::min(to, kMostReplayTicks);
    Replay padded{.inputs = replay.inputs};
    if (held)
        padded.append({}, to - replay.length());
    Replay edited = withNoInputs(replay);
    appendRange(edited, padded, 0, from);
    appendRange(edited, padded, from, to, [&](Input input) { return input.set(button, held); });
    appendRange(edited, padded, std::max(from, to), kMostReplayTicks);
    return edited;
}

Replay withTicksInserted(const Replay& replay, Tick at, Tick count)
{
    count = std::clamp(count, 0, kMostReplayTicks - replay.length());
    Replay edited = withNoInputs(replay);
    appendRange(edited, replay, 0, at);
    edited.append(inputAt(replay, at - 1), count);
    appendRange(edited, replay, at, kMostReplayTicks);
    for (ReplayNote& note : edited.notes)
        if (note.tick > at)
            note.tick = std::min(note.tick + count, kMostReplayTicks);
    moveInputComments(edited.comments,
                      [&](Tick tick) { return tick >= at && tick > 0 ? tick + count : tick; });
    return edited;
}

Replay withTicksRemoved(const Replay& replay, Tick from, Tick to)
{
    Replay edited = withNoInputs(replay);
    appendRange(edited, replay, 0, from);
    appendRange(edited, replay, std::max(from, to), kMostReplayTicks);
    for (ReplayNote& note : edited.notes)
        note.tick -= std::max(std::min(note.tick, to) - from, 0);
    moveInputComments(edited.comments,
                      [&](Tick tick) { return tick - std::max(std::min(tick, to) - from, 0); });
    return edited;
}

Input inputAt(const Replay& replay, Tick tick)
{
    for (const InputRun& run : replay.inputs) {
        if (tick >= 0 && tick < run.ticks)
            return run.input;
        tick -= run.ticks;
    }
    return {};
}

void moveInputComments(std::vector<Comment>& comments, const std::function<Tick(Tick)>& move)
{
    for (Comment& comment : comments)
        if (comment.path.size() == 2 && comment.path[0] == "inputs")
            comment.path[1] = std::to_string(move(std::stoi(comment.path[1])));
}

} // namespace weaver
