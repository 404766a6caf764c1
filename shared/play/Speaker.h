#pragma once

#include "shared/session/Cues.h"

#include <QObject>
#include <QThread>

namespace weaver {

/// Plays cues on the default audio device, or does nothing if there is none. No call ever waits for it.
///
/// The cues are mixed into one push-mode QAudioSink, on a thread of its own. Qt's other ways lose sound:
/// QSoundEffect drops the end of a cue, and a pull-mode sink is silent with a short buffer.
class Speaker : public QObject {
public:
    /// The program's only instance, which is made on first use.
    static Speaker& shared();
    ~Speaker() override;

    /// `volume` is from 0 to 100, in steps that sound even.
    void play(SoundCue cue, int volume);

private:
    class Output;

    explicit Speaker(QObject* parent);

    QThread m_thread;
    Output* m_output;
};

} // namespace weaver
