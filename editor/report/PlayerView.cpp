#include "editor/report/PlayerView.h"

#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/session/PlayController.h"

#include <QPainter>

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

/// A game with no window, whose clock moves only when it is told to.
class Viewer : public PlayController {
public:
    explicit Viewer(const ViewRequest& request)
        : PlayController(qtTypesetter(), [this] { return m_now; }), m_window(request.window)
    {
        setWatchNote({});
        setOptions({.touch = request.touch ? TouchMode::On : TouchMode::Off});
        controls().use(request.touch ? Device::Touch : Device::Keyboard);
        setArea(fromQt(m_window));
    }

    /// Plays one tick, and leaves the clock just short of the next, where the picture is that of this tick.
    void playTick()
    {
        m_now = std::chrono::nanoseconds{std::chrono::seconds{ticks() + 2}} / kTicksPerSecond -
                std::chrono::microseconds{1};
        advance();
    }

    QImage picture()
    {
        QImage image{m_window, QImage::Format_RGB32};
        QPainter painter{&image};
        DrawList list{qtTypesetter()};
        const Viewport viewport = drawLevel(list, 1);
        paint(painter, list, viewport);
        drawOverlay(list);
        paint(painter, list, {{}, 1});
        return image;
    }

private:
    /// The default keys that are named are letters and Space.
    std::string nameOfKey(Key key) const override
    {
        return key.symbol == ' ' ? "Space" : std::string(1, static_cast<char>(key.symbol));
    }
    void onPauseRequested() override {}
    void onSound(SoundCue /*cue*/, int /*volume*/) override {}
    void onTicked(const Events& /*events*/) override {}
    void onFinished(Outcome /*outcome*/) override {}
    void onSettled(Outcome /*outcome*/) override {}
    void onChanged() override {}

    std::chrono::nanoseconds m_now{};
    QSize m_window;
};

} // namespace

Result<QImage> playerView(std::shared_ptr<const World> world, const Replay& replay,
                          const ViewRequest& request, const std::stop_token& stop)
{
    if (world->actors().empty())
        return fail({"the level has no actor for the camera to follow; add Aria, Shadow or the light"});
    Playback playback{*world, replay};
    for (Events events; playback.ticks() < request.tick && !playback.finished() && !stop.stop_requested();)
        playback.step(events);
    if (const ReplayResult result = playback.result(); !result.misfits.empty())
        return fail({"the replay " + result.describe()});
    if (playback.ticks() < request.tick && !stop.stop_requested())
        return fail(
            {fmt::format("there is no tick {}: the replay ends at tick {}", request.tick, playback.ticks())});

    Viewer viewer{request};
    viewer.watch(std::move(world), replay);
    for (Tick tick = 0; tick < request.tick && !stop.stop_requested(); ++tick)
        viewer.playTick();
    if (stop.stop_requested())
        return fail({"stopped; nothing was written"});
    return viewer.picture();
}

} // namespace weaver::exchange
