#include "shared/sim/Replay.h"

namespace weaver {

Tick Replay::length() const
{
    Tick total = 0;
    for (const InputRun& run : inputs)
        total += run.ticks;
    return total;
}

Tick Replay::leadIn() const
{
    Tick idle = 0;
    for (auto run = inputs.begin(); run != inputs.end() && run->input.empty(); ++run)
        idle += run->ticks;
    return idle;
}

void Replay::append(Input input, Tick ticks)
{
    if (ticks <= 0)
        return;
    if (!inputs.empty() && inputs.back().input == input)
        inputs.back().ticks += ticks;
    else
        inputs.push_back({ticks, input});
}

} // namespace weaver
