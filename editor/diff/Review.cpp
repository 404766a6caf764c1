#include "editor/diff/Review.h"

#include "editor/proof/Parallel.h"

namespace weaver {

void LevelVersion::setLevel(Level written)
{
    level = std::make_shared<const Level>(std::move(written));
    world = std::make_shared<const World>(*level);
}

Review::Review(LevelVersion old, LevelVersion fresh) : before(std::move(old)), after(std::move(fresh))
{
    if (!before.error && !after.error)
        diff = diffLevels(before.level.get(), after.level.get());
}

bool Review::playsAlike() const
{
    return before.world && after.world && before.world->hash() == after.world->hash() &&
           std::ranges::count(diff.differences, Difference::Part::Room, &Difference::part) == 0;
}

void Review::assessEach(std::optional<std::int64_t> budget, const std::stop_token& stop)
{
    const auto isSame = [](const KeptReplay& one, const KeptReplay& other) {
        return one.replay && other.replay && *one.replay == *other.replay;
    };
    const bool once = playsAlike() && std::ranges::equal(before.replays, after.replays, isSame);
    forEachInParallel(once ? 1 : 2, stop, [&](std::size_t side) {
        LevelVersion& version = side == 0 ? before : after;
        if (version.world && !version.assessment)
            version.assessment = assess(*version.world, {.replays = version.replays, .stop = stop}, budget);
    });
    if (once)
        after.assessment = before.assessment;
}

void Review::crossCheck(std::optional<std::int64_t> budget, const std::stop_token& stop)
{
    if (!before.assessment || !after.assessment)
        return;
    const std::array others{*after.assessment, *before.assessment};
    forEachInParallel(2, stop, [&](std::size_t side) {
        LevelVersion& version = side == 0 ? before : after;
        learnFrom(*version.assessment, *version.world, others[side], budget, stop);
    });
}

std::string Review::summary() const
{
    if (before.error || after.error)
        return before.error && after.error ? "neither version can be read"
               : before.error              ? "the old version cannot be read"
                                           : "the new version cannot be read";
    if (!before.level || !after.level)
        return (after.level ? "a new level: " : "the level is deleted: ") + diff.summary();
    return diff.summary() + (playsAlike() && !diff.differences.empty() ? "; it plays as before" : "");
}

} // namespace weaver
