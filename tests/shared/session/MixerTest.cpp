#include "shared/session/Mixer.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace weaver;

namespace {

constexpr int kRate = 48'000;
using Sound = std::vector<float>;

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void eachCueIsLikeNoOther()
    {
        std::vector<Sound> sounds;
        const auto product = [](const Sound& one, const Sound& other) {
            return std::inner_product(one.begin(), one.begin() + std::min(std::ssize(one), std::ssize(other)),
                                      other.begin(), 0.0);
        };
        for (const SoundCue cue : kAllCues) {
            const Sound sound = synthesise(cue, kRate);
            for (const Sound& other : sounds)
                QVERIFY(std::abs(product(sound, other)) <
                        0.4 * std::max(product(sound, sound), product(other, other)));
            sounds.push_back(sound);
        }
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

QTEST_APPLESS_MAIN(MixerTest)
#include "MixerTest.moc"
