#include "editor/proof/Shares.h"

#include "editor/proof/Parallel.h"

#include <vector>

namespace weaver::proof {

std::size_t spendInParallel(Budget& whole, std::span<const std::int64_t> limits,
                            const std::function<bool(std::size_t, Budget&)>& work)
{
    struct Call {
        std::stop_source stop;
        std::int64_t spent = 0;
        bool isLast = false;
    };
    std::vector<Call> calls(limits.size());
    const auto stopFrom = [&](std::size_t first) {
        for (Call& call : std::span{calls}.subspan(first))
            call.stop.request_stop();
    };
    const std::stop_callback relay{whole.stopToken(), [&] { stopFrom(0); }};
    forEachInParallel(calls.size(), whole.stopToken(), [&](std::size_t index) {
        Call& call = calls[index];
        if (call.stop.stop_requested())
            return;
        Budget share{limits[index], call.stop.get_token()};
        call.isLast = work(index, share);
        call.spent = share.spent();
        if (call.isLast)
            stopFrom(index + 1);
    });

    std::size_t counted = 0;
    for (bool ended = whole.cancelled(); counted < calls.size() && !ended; ended = calls[counted++].isLast)
        whole.spend(calls[counted].spent);
    return counted;
}

} // namespace weaver::proof
