#include "editor/ui/replay/Transport.h"

namespace weaver {

Transport::Transport(QObject* parent) : QObject(parent)
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(1000 / kTicksPerSecond);
    connect(&m_frames, &QTimer::timeout, this, &Transport::advance);
}

void Transport::play(ReplayBench& bench)
{
    m_bench = &bench;
    if (bench.playhead() >= end())
        bench.seek(0);
    m_clock.resume(steadyTime());
    m_frames.start();
    emit playingChanged();
}

void Transport::pause()
{
    if (!isPlaying())
        return;
    m_frames.stop();
    m_bench = nullptr;
    emit playingChanged();
}

Tick Transport::end() const
{
    const Tick length = m_bench->replay().length();
    return m_bench->timeline() != nullptr ? std::min(m_bench->timeline()->end(), length) : length;
}

void Transport::advance()
{
    if (const int due = m_clock.takeDue(steadyTime()); due > 0)
        m_bench->seek(std::min(m_bench->playhead() + due, end()));
    if (m_bench->playhead() >= end())
        pause();
}

} // namespace weaver
