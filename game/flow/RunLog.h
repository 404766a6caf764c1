#pragma once

#include "game/flow/Store.h"
#include "shared/format/Runs.h"

namespace weaver {

/// The player's recent runs, for a playtest. They are kept in a few pages that rotate as log files do. So
/// their size is bounded, keeping a run rewrites one small text, and damage costs one page.
class RunLog {
public:
    static constexpr int kPages = 4;
    static constexpr std::size_t kMostPageBytes = std::size_t{256} * 1024;

    explicit RunLog(Store& store) : m_store(store) {}

    /// The name of a page in the store. Page 1 is the newest.
    static std::string pageName(int number);

    /// Says that another run is being played. `resumedAt` is how many of its ticks a saved game brought.
    void begin(Tick resumedAt);
    /// Keeps that run as it stands, in place of what was kept of it before. One in which nothing was pressed
    /// is not kept. If it cannot be written it waits in memory, and is tried again with the next.
    /// `salt` should differ from one game to the next; it goes into the run's id.
    Result<> keep(Replay replay, RunEnd end, std::string_view salt);

    struct Runs {
        /// Oldest first, each once.
        std::vector<PlayedRun> runs;
        /// Why each page that is left out could not be read.
        std::vector<Error> damage;
    };
    Runs all() const;

    /// For a write that failed and matters more: takes the oldest page away and calls `retry`, whose result
    /// it returns. If that does not help the page is put back, and it is not tried again until a write works.
    Result<> giveWay(Result<> written, const std::function<Result<>()>& retry);

    /// Kept::change, for which the runs give way if they must.
    template <class Text>
    Result<> changeWithRoom(Text& kept, const typename Text::Edit& edit)
    {
        return giveWay(kept.change(edit), [&] { return kept.change([](auto&) {}); });
    }

private:
    /// Empty if there is no such page.
    Result<std::vector<PlayedRun>> readPage(int number) const;
    std::optional<Hash> idOfResumed(const Replay& replay) const;
    Result<> write(const PlayedRun& run);
    Result<> rotate();

    Store& m_store;
    /// The run in play, as it was last kept.
    std::optional<PlayedRun> m_current;
    Tick m_resumedAt = 0;
    int m_begun = 0;
    std::vector<PlayedRun> m_unwritten;
    bool m_gaveWayInVain = false;
};

} // namespace weaver
