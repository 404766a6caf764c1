#include "editor/audit/StoredWins.h"

#include "shared/sim/Playback.h"

#include <set>

namespace weaver {
namespace {

std::vector<Finding> faultsOf(Survey& survey, const StoredReplay& win, const WinWatcher& watch)
{
    std::vector<Finding> faults;
    Playback playback{survey.world(), *win.replay};
    for (Events events; !playback.finished() && survey.spend(4);) {
        const State before = playback.state();
        playback.step(events);
        watch(before, playback.state(), events, faults);
    }
    for (Finding& fault : faults)
        fault.replay = win.replay;
    return faults;
}

} // namespace

void reportFaultsOfEveryWin(Survey& survey, const std::function<WinWatcher()>& makeWatcher)
{
    const auto& wins = survey.wins();
    std::set<std::string> said;
    for (const auto& [room, ofRoom] : wins) {
        if (room.empty() && wins.size() > 1)
            continue;
        std::vector<Finding> faults;
        for (const StoredReplay* win : ofRoom) {
            faults = faultsOf(survey, *win, makeWatcher());
            if (faults.empty())
                break;
        }
        for (Finding& fault : faults)
            if (said.insert(fault.message).second)
                survey.report(std::move(fault));
    }
}

} // namespace weaver
