#include "shared/play/Speaker.h"

#include "shared/session/Mixer.h"
#include "tests/shared/play/AudioServer.h"

#include <QProcess>
#include <QTest>
#include <QtEndian>

#include <cmath>
#include <numeric>

using namespace weaver;

namespace {

constexpr int kRate = 48'000;
using Sound = std::vector<float>;

/// From 1, where `cue` is in `heard` whole from `at` on, down to 0 or less where nothing like it is.
double likeness(const Sound& cue, const Sound& heard, std::size_t at)
{
    const std::span<const float> part =
        std::span{heard}.subspan(at).first(std::min(cue.size(), heard.size() - at));
    const double both = std::inner_product(part.begin(), part.end(), cue.begin(), 0.0);
    const double ofCue = std::inner_product(cue.begin(), cue.end(), cue.begin(), 0.0);
    const double ofPart = std::inner_product(part.begin(), part.end(), part.begin(), 0.0);
    return both / std::max({ofCue, ofPart, 1e-9});
}

std::size_t onsetOf(const Sound& sound)
{
    return static_cast<std::size_t>(
        std::ranges::find_if(sound, [](float sample) { return std::abs(sample) > 0.01F; }) - sound.begin());
}

/// The best likeness with the two onsets about in line.
double likenessAtOnset(const Sound& cue, Sound heard)
{
    constexpr std::size_t kSlack = 8;
    heard.insert(heard.begin(), 2 * kRate / 100, 0);
    const std::size_t start = onsetOf(heard) - onsetOf(cue);
    double best = 0;
    for (std::size_t at = start - kSlack; at <= std::min(start + kSlack, heard.size()); ++at)
        best = std::max(best, likeness(cue, heard, at));
    return best;
}

} // namespace

/// Listens to the real output, through a PulseAudio server of its own whose only device is a null sink.
class SpeakerTest : public QObject {
    Q_OBJECT

    /// Plays the cue, and returns all that is heard until it should be well over.
    Sound hear(SoundCue cue, int volume)
    {
        m_recorder.read(m_recorder.bytesAvailable() / 8 * 8);
        Speaker::shared().play(cue, volume);
        const std::size_t length = synthesise(cue, kRate).size() + kRate / 5;

        Sound heard;
        const auto isOver = [&] {
            // Whole frames only. Both channels are the same, so the left one will do.
            const QByteArray bytes = m_recorder.read(m_recorder.bytesAvailable() / 8 * 8);
            for (qsizetype at = 0; at < bytes.size(); at += 8)
                heard.push_back(qFromUnaligned<float>(bytes.constData() + at));
            return heard.size() >= onsetOf(heard) + length || heard.size() > length + std::size_t{2} * kRate;
        };
        return QTest::qWaitFor(isOver, 20'000) ? heard : Sound{};
    }

    test::AudioServer m_server;
    QProcess m_recorder;

private slots:
    void initTestCase()
    {
        QVERIFY(m_server.start());
        qputenv("PULSE_SERVER", m_server.address().toUtf8());
        m_recorder.start("parec", {"--device=ear.monitor", "--format=float32ne", "--rate=48000",
                                   "--channels=2", "--latency-msec=20"});
        QTRY_VERIFY_WITH_TIMEOUT(m_recorder.bytesAvailable() > 0, 20'000);
    }

    void cleanupTestCase()
    {
        delete &Speaker::shared();
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    void eachCueIsHeardWholeAndIsLikeNoOther()
    {
        for (const SoundCue cue : kAllCues) {
            // A busy machine can starve any audio thread, which tears a gap in one try, but not in every one.
            const Sound wanted = synthesise(cue, kRate);
            Sound heard;
            for (int tries = 0; tries < 4 && (heard.empty() || likenessAtOnset(wanted, heard) < 0.999);
                 ++tries)
                heard = hear(cue, 100);
            QVERIFY2(likenessAtOnset(wanted, heard) >= 0.999,
                     qPrintable(QString{"cue %1: %2"}.arg(int(cue)).arg(likenessAtOnset(wanted, heard))));
            for (const SoundCue other : kAllCues)
                QVERIFY(other == cue || likenessAtOnset(synthesise(other, kRate), heard) < 0.4);
        }
    }

    void aShortCueIsWholeAfterTheOutputHasRested()
    {
        double best = 0;
        for (int tries = 0; tries < 4 && best < 0.999; ++tries) {
            QTest::qWait(2000);
            best = likenessAtOnset(synthesise(SoundCue::Jump, kRate), hear(SoundCue::Jump, 100));
        }
        QVERIFY2(best >= 0.999, qPrintable(QString::number(best)));
    }

    void theVolumeScalesIt()
    {
        const auto peakOf = [](const Sound& sound) { return sound.empty() ? -1 : std::ranges::max(sound); };
        const float full = peakOf(synthesise(SoundCue::Swap, kRate));
        QVERIFY(std::abs(peakOf(hear(SoundCue::Swap, 50)) - full / 4) < 0.005);
        QCOMPARE(peakOf(hear(SoundCue::Swap, 0)), 0);
    }

    void cuesOverlapAndNeverClip()
    {
        Mixer mixer{kRate};
        mixer.start(SoundCue::Door, 1);
        mixer.start(SoundCue::Collect, 1);
        std::vector<std::int16_t> samples(2000);
        mixer.mix(samples, 1);
        const Sound door = synthesise(SoundCue::Door, kRate);
        const Sound collect = synthesise(SoundCue::Collect, kRate);
        for (std::size_t at = 0; at < samples.size(); ++at)
            QVERIFY(std::abs(samples[at] / 32767.0 - (door[at] + collect[at])) < 0.001);

        for (const SoundCue cue : kAllCues)
            mixer.start(cue, 1);
        samples.resize(std::size_t{2} * kRate);
        mixer.mix(samples, 1);
        QVERIFY(mixer.silent());
        QVERIFY(std::ranges::max(samples) > 24'000);
        // A sum that overflowed would leap from one end of the range to the other.
        QVERIFY(std::ranges::adjacent_find(samples, [](int one, int next) {
                    return std::abs(one - next) > 30'000;
                }) == samples.end());
    }
};

QTEST_GUILESS_MAIN(SpeakerTest)
#include "SpeakerTest.moc"
