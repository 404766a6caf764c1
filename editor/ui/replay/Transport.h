#pragma once

#include "editor/replay/ReplayBench.h"
#include "shared/session/TickClock.h"

#include <QTimer>

namespace weaver {

/// Moves a bench's playhead in real time.
class Transport : public QObject {
    Q_OBJECT

public:
    explicit Transport(QObject* parent);

    /// From the playhead, or from the start if that is at the end.
    void play(ReplayBench& bench);
    void pause();
    bool isPlaying() const { return m_frames.isActive(); }
    void setSpeed(int percent) { m_clock.setSpeed(percent); }

signals:
    void playingChanged();

private:
    Tick end() const;
    void advance();

    ReplayBench* m_bench = nullptr;
    TickClock m_clock;
    QTimer m_frames;
};

} // namespace weaver
