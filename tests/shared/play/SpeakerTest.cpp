#include "shared/play/Speaker.h"

#include "shared/session/Mixer.h"
#include "tests/shared/play/AudioServer.h"

#include <QProcess>
#include <QTest>
#include <QtEndian>

using namespace weaver;

namespace {

constexpr int kRate = 48'000;
constexpr qsizetype kFrameBytes = 4;

/// Samples, without those that are 0. The server plays by the real clock, so whenever the system holds up the
/// speaker for longer than its buffer lasts, the server puts in silence. It drops and changes nothing.
using Sound = std::vector<std::int16_t>;

Sound soundOf(SoundCue cue, float gain)
{
    Mixer mixer{kRate};
    mixer.start(cue, gain);
    Sound sound(synthesise(cue, kRate).size());
    mixer.mix(sound, 1);
    std::erase(sound, 0);
    return sound;
}

} // namespace

/// Listens to the real output, through a PulseAudio server of its own whose only device is a null sink.
class SpeakerTest : public QObject {
    Q_OBJECT

    /// Plays the cue, and checks that exactly its samples are heard next, at this gain.
    void expectToHear(SoundCue cue, int volume, float gain)
    {
        const Sound wanted = soundOf(cue, gain);
        Speaker::shared().play(cue, volume);
        Sound heard;
        const auto isOver = [&] {
            // Whole frames only. Both channels are the same, so the left one will do.
            const QByteArray bytes = m_recorder.read(m_recorder.bytesAvailable() / kFrameBytes * kFrameBytes);
            for (qsizetype at = 0; at < bytes.size(); at += kFrameBytes)
                if (const auto sample = qFromUnaligned<std::int16_t>(bytes.constData() + at); sample != 0)
                    heard.push_back(sample);
            return heard.size() >= wanted.size();
        };
        const bool whole = QTest::qWaitFor(isOver, 30'000) && heard == wanted;
        QVERIFY2(whole, qPrintable(QString{"cue %1: %2 of %3 samples, alike up to %4"}
                                       .arg(static_cast<int>(cue))
                                       .arg(heard.size())
                                       .arg(wanted.size())
                                       .arg(std::ranges::mismatch(heard, wanted).in1 - heard.begin())));
    }

    test::AudioServer m_server;
    QProcess m_recorder;

private slots:
    void initTestCase()
    {
        QVERIFY(m_server.start());
        qputenv("PULSE_SERVER", m_server.address().toUtf8());
        m_recorder.start("parec", {"--device=ear.monitor", "--format=s16ne", "--rate=48000", "--channels=2",
                                   "--latency-msec=20"});
        QTRY_VERIFY_WITH_TIMEOUT(m_recorder.bytesAvailable() > 0, 20'000);
    }

    void cleanupTestCase()
    {
        delete &Speaker::shared();
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    void eachCueIsHeardWhole()
    {
        for (const SoundCue cue : kAllCues)
            expectToHear(cue, 100, 1);
    }

    void aShortCueIsWholeAfterTheOutputHasRested()
    {
        QTest::qWait(2000);
        expectToHear(SoundCue::Jump, 100, 1);
    }

    void theVolumeScalesIt()
    {
        Speaker::shared().play(SoundCue::Door, 0);
        expectToHear(SoundCue::Swap, 50, 0.25F);
    }
};

QTEST_GUILESS_MAIN(SpeakerTest)
#include "SpeakerTest.moc"
