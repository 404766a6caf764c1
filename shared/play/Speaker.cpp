#include "shared/play/Speaker.h"

#include "shared/session/Mixer.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>

#include <memory>

namespace weaver {
namespace {

using namespace std::chrono_literals;

constexpr int kSampleRate = 48'000;
constexpr std::chrono::microseconds kBuffer = 60ms;
constexpr auto kFeedInterval = 8ms;
/// Silence is fed for this long after the last cue, to push all of it out. Then the thread sleeps.
constexpr auto kLinger = 1500ms;

} // namespace

/// Lives on the audio thread.
class Speaker::Output : public QObject {
public:
    Output() : m_feeding(this)
    {
        m_feeding.setTimerType(Qt::PreciseTimer);
        connect(&m_feeding, &QTimer::timeout, this, &Output::feed);
    }

    /// Opens the default device, and again when there is none left or it has failed.
    bool open()
    {
        if (m_stream != nullptr && m_sink->state() != QAudio::StoppedState)
            return true;
        m_stream = nullptr;
        m_sink.reset();
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return false;

        m_format.setSampleFormat(QAudioFormat::Int16);
        m_format.setSampleRate(kSampleRate);
        m_format.setChannelCount(2);
        if (!device.isFormatSupported(m_format)) {
            m_format.setSampleRate(device.preferredFormat().sampleRate());
            m_format.setChannelCount(device.preferredFormat().channelCount());
        }
        m_mixer.emplace(m_format.sampleRate());
        m_sink = std::make_unique<QAudioSink>(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(kBuffer.count()));
        m_stream = m_sink->start();
        return m_stream != nullptr;
    }

    void play(SoundCue cue, float gain)
    {
        if (!open())
            return;
        m_mixer->start(cue, gain);
        if (!m_feeding.isActive()) {
            m_feeding.start(kFeedInterval);
            feed();
        }
    }

private:
    void feed()
    {
        if (m_stream != nullptr && !m_mixer->silent())
            m_rest.setRemainingTime(kLinger);
        if (m_stream == nullptr || m_rest.hasExpired() || m_sink->state() == QAudio::StoppedState) {
            m_feeding.stop();
            return;
        }
        // What the sink did not take last time goes first, so that no sample is lost.
        if (m_unsent.isEmpty()) {
            const int frames = m_format.framesForBytes(static_cast<qint32>(m_sink->bytesFree()));
            m_samples.resize(static_cast<std::size_t>(frames) *
                             static_cast<std::size_t>(m_format.channelCount()));
            m_mixer->mix(m_samples, m_format.channelCount());
            m_unsent = QByteArrayView{std::as_bytes(std::span{m_samples})};
        }
        if (!m_unsent.isEmpty())
            m_unsent =
                m_unsent.sliced(std::max<qint64>(m_stream->write(m_unsent.data(), m_unsent.size()), 0));
    }

    QAudioFormat m_format;
    std::optional<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    std::vector<std::int16_t> m_samples;
    QByteArrayView m_unsent;
    QTimer m_feeding;
    QDeadlineTimer m_rest;
};

Speaker& Speaker::shared()
{
    static QPointer<Speaker> instance;
    if (!instance) {
        instance = new Speaker{QCoreApplication::instance()};
        // The sink has to go while the application is still whole.
        qAddPostRoutine([] { delete instance.data(); });
    }
    return *instance;
}

Speaker::Speaker(QObject* parent) : QObject(parent), m_output(new Output)
{
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_output, &Output::open);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.start(QThread::HighPriority);
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(SoundCue cue, int volume)
{
    const float share = static_cast<float>(volume) / 100;
    if (volume > 0)
        QMetaObject::invokeMethod(m_output,
                                  [output = m_output, cue, share] { output->play(cue, share * share); });
}

} // namespace weaver
