#include "game/flow/RunLog.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <tuple>

namespace weaver {
namespace {

constexpr Tick kTicksBetweenKeptHashes = 10 * kTicksPerSecond;

bool fitsAPage(std::span<const PlayedRun> runs)
{
    return formatRuns(runs).size() <= RunLog::kMostPageBytes;
}

/// Leaves what it takes to play the run and to tell that it plays as it did, within the size of a page.
void trimForKeeping(PlayedRun& run)
{
    Replay& replay = run.replay;
    replay.tracks = {};
    std::erase_if(replay.hashes, [end = replay.length()](const HashMark& mark) {
        return mark.tick % kTicksBetweenKeptHashes != 0 && mark.tick != end;
    });
    // No entry takes fewer bytes than `"1", `.
    const std::size_t mostEntries = RunLog::kMostPageBytes / 5;
    while (!replay.inputs.empty() && (replay.inputs.size() > mostEntries || !fitsAPage({&run, 1}))) {
        replay.inputs.resize(std::min(replay.inputs.size(), mostEntries) * 3 / 4);
        std::erase_if(replay.hashes,
                      [end = replay.length()](const HashMark& mark) { return mark.tick > end; });
        replay.expect = Expectation::None;
        run.end = RunEnd::Cut;
    }
}

/// Adds the run at the end, unless the list tells all of it already.
void addLatest(std::vector<PlayedRun>& runs, const PlayedRun& run)
{
    std::erase_if(runs, [&](const PlayedRun& known) { return supersedes(run, known); });
    if (std::ranges::none_of(runs, [&](const PlayedRun& known) { return supersedes(known, run); }))
        runs.push_back(run);
}

} // namespace

std::string RunLog::pageName(int number)
{
    return fmt::format("recent/{}{}", number, kRunsEnding);
}

void RunLog::begin(Tick resumedAt)
{
    m_current.reset();
    m_resumedAt = resumedAt;
    ++m_begun;
}

Result<> RunLog::keep(Replay replay, RunEnd end, std::string_view salt)
{
    if (std::ranges::all_of(replay.inputs, &Input::empty, &InputRun::input))
        return {};
    std::optional<Hash> id = m_current ? m_current->id : idOfResumed(replay);
    if (!id) {
        Hasher hasher;
        hasher.add(salt).add(m_begun);
        for (const auto& [ticks, input] : replay.inputs)
            hasher.add(ticks).add(input.bits());
        id = hasher.value();
    }
    PlayedRun run{id, end, std::move(replay)};
    trimForKeeping(run);
    if (run.end == RunEnd::Cut && m_current && m_current->replay.length() > run.replay.length())
        run.replay = m_current->replay;
    if (!run.replay.inputs.empty() && !(m_current && supersedes(*m_current, run)))
        addLatest(m_unwritten, m_current.emplace(std::move(run)));
    if (m_unwritten.empty())
        return {};
    while (m_unwritten.size() > 1 && !fitsAPage(m_unwritten))
        m_unwritten.erase(m_unwritten.begin());

    return m_store.whileLocked(pageName(1), [this]() -> Result<> {
        for (; !m_unwritten.empty(); m_unwritten.erase(m_unwritten.begin()))
            if (Result<> written = write(m_unwritten.front()); !written)
                return written;
        return {};
    });
}

std::optional<Hash> RunLog::idOfResumed(const Replay& replay) const
{
    if (m_resumedAt == 0)
        return std::nullopt;
    // After a crash the save is ahead of what was kept.
    const auto leadsHere = [&](const PlayedRun& run) {
        return (run.end == RunEnd::Left || run.end == RunEnd::Cut) && run.replay.length() <= m_resumedAt &&
               beginsWith(replay, run.replay);
    };
    for (int number = 0; number <= kPages; ++number) {
        const auto runs = number == 0 ? m_unwritten : readPage(number).value_or(std::vector<PlayedRun>{});
        for (const PlayedRun& run : std::views::reverse(runs))
            if (leadsHere(run))
                return run.id;
    }
    return std::nullopt;
}

Result<std::vector<PlayedRun>> RunLog::readPage(int number) const
{
    const std::string name = pageName(number);
    if (!m_store.has(name))
        return std::vector<PlayedRun>{};
    const Result<std::string> text = m_store.read(name);
    return text ? parseRuns(*text, m_store.placeOf(name)) : fail(text.error());
}

Result<> RunLog::write(const PlayedRun& run)
{
    // A page that cannot be read is treated as a full one: it is not written over, and drops out in its turn.
    if (Result<std::vector<PlayedRun>> page = readPage(1)) {
        addLatest(*page, run);
        if (const std::string text = formatRuns(*page); text.size() <= kMostPageBytes)
            return m_store.write(pageName(1), text);
    }
    const Result<> rotated = rotate();
    return rotated ? m_store.write(pageName(1), formatRuns({&run, 1})) : rotated;
}

Result<> RunLog::rotate()
{
    int free = 2;
    while (free < kPages && m_store.has(pageName(free)))
        ++free;
    Result<> done = m_store.remove(pageName(free));
    for (; done && free > 1; --free)
        done = m_store.rename(pageName(free - 1), pageName(free));
    return done;
}

RunLog::Runs RunLog::all() const
{
    Runs kept;
    for (int number = kPages; number >= 0; --number) {
        const Result<std::vector<PlayedRun>> page = number == 0 ? m_unwritten : readPage(number);
        if (!page) {
            kept.damage.push_back(page.error());
            continue;
        }
        for (const PlayedRun& run : *page)
            addLatest(kept.runs, run);
    }
    return kept;
}

Result<> RunLog::giveWay(Result<> written, const std::function<Result<>()>& retry)
{
    m_gaveWayInVain = m_gaveWayInVain && !written;
    if (written || m_gaveWayInVain)
        return written;
    int oldest = kPages;
    while (oldest > 0 && !m_store.has(pageName(oldest)))
        --oldest;
    if (oldest == 0)
        return written;

    // A full disk has no room for a lock, so the page is taken away without one.
    const std::string name = pageName(oldest);
    const Result<std::string> text = m_store.read(name);
    if (!m_store.remove(name))
        return written;
    written = retry();
    m_gaveWayInVain = !written;
    if (!written && text)
        std::ignore = m_store.whileLocked(
            pageName(1), [&] { return m_store.has(name) ? Result<>{} : m_store.write(name, *text); });
    return written;
}

} // namespace weaver
