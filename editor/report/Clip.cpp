#include "editor/report/Clip.h"

#include "editor/report/Gif.h"
#include "shared/disk/Files.h"
#include "shared/format/SnapshotJson.h"
#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtGeometry.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Hud.h"
#include "shared/scene/Labels.h"
#include "shared/scene/OverlayShapes.h"
#include "shared/scene/Scene.h"
#include "shared/sim/Playback.h"

#include <QPainter>

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

/// A GIF counts in hundredths of a second, and three ticks are exactly five of those.
constexpr Tick kTicksPerFrame = 3;
/// How long the camera and the effects run before the first frame, so that they are as the player saw them.
constexpr Tick kLeadInTicks = 2 * kTicksPerSecond;
/// A note shows for this long before its tick, and after.
constexpr Tick kNoteTicks = 2 * kTicksPerSecond;
constexpr std::size_t kPaletteSamples = 60;
/// Blocks with less opacity, such as the backdrop's drifting threads, cost many bytes and show next to
/// nothing.
constexpr int kFaintest = 20;
constexpr int kCaptionHeight = 22;

/// Plays a replay forwards, and draws the game's view of it over a line with the tick and the buttons.
class Film {
public:
    Film(const World& world, const Replay& replay, const Playback& start, int pixelsPerTile)
        : m_world(world),
          m_replay(replay),
          m_playback(start),
          m_scene(world, start.state()),
          m_view(Vec2{kScreenTilesWide, kScreenTilesHigh} * pixelsPerTile),
          m_image(kScreenTilesWide * pixelsPerTile, kScreenTilesHigh * pixelsPerTile + kCaptionHeight,
                  QImage::Format_RGB32)
    {
        // The camera shows less of a level on a tiny surface, and a clip always shows a whole screen.
        m_zoom = std::min(1.0, 1.0 * pixelsPerTile / kClipPixelsPerTile);
        fitHud();
        m_scene.setStage(
            {.pixels = Vec2{kScreenTilesWide, kScreenTilesHigh} * std::max(pixelsPerTile, kClipPixelsPerTile),
             .covers = {Viewport{{}, 1 / m_zoom}.toPixels(m_hud.bounds())}});
    }

    const QImage& frameAt(Tick tick)
    {
        Input pressed = m_playback.ticks() == tick ? m_playback.state().held : Input{};
        for (Events events; m_playback.ticks() < tick;) {
            const Input input = m_playback.step(events);
            pressed = tick - m_playback.ticks() < kTicksPerFrame ? pressed.with(input) : pressed;
            m_scene.advance(m_playback.state(), events);
        }
        const Viewport viewport = m_scene.draw(m_seen, 1);
        const double scale = viewport.scale * m_zoom;
        const Vec2 corner = viewport.origin * scale;
        m_list.begin(m_seen.visible());
        m_seen.forEach([this](const Shape& shape) {
            if (shape.kind != ShapeKind::Block || colour::alphaOf(shape.colour) >= kFaintest)
                m_list.add(Layer::Backdrop, shape);
        });
        m_image.fill(colour::kOutside);
        QPainter painter{&m_image};
        paint(painter, m_list, {Vec2{std::round(corner.x), std::round(corner.y)} / scale, scale});
        drawOverlay(tick, pressed);
        paint(painter, m_list, {{}, 1});
        return m_image;
    }

private:
    void drawOverlay(Tick tick, Input pressed)
    {
        const Rect caption{0, m_view.y, m_view.x, kCaptionHeight};
        m_list.begin(fromQt(QRectF{m_image.rect()}));
        m_list.add(Layer::Backdrop, {ShapeKind::Block, caption, colour::kCard});
        const Font font{Face::Plain, 12};
        const double middle = caption.centre().y;
        const double left =
            8 + addLabel(m_list, {8, middle}, fmt::format("{}  tick {}", formatTime(tick), tick), font,
                         colour::kMuted);
        const double right = addLabel(m_list, {m_view.x - 8, middle}, buttonWords(pressed), {Face::Bold, 12},
                                      colour::kCyan, 1);

        const auto note = std::ranges::find_if(m_replay.notes, [tick](const ReplayNote& one) {
            return std::abs(one.tick - tick) <= kNoteTicks;
        });
        if (const double from = std::max(left + 12, 140.0); note != m_replay.notes.end())
            addLabel(m_list, {from, middle},
                     qtTypesetter().elided(oneLine(note->text, 200), font,
                                           std::max(m_view.x - from - std::max(right, 80.0) - 20, 0.0)),
                     font, colour::kGold);

        fitHud();
        m_hud.draw(m_list);
    }

    void fitHud()
    {
        m_hud.setFacts(hudFactsOf(m_world, m_playback.state(), m_playback.ticks(), 0, {}));
        m_hud.fit(m_view.x / 900, grown(Rect::at({}, m_view), -6));
    }

    const World& m_world;
    const Replay& m_replay;
    Playback m_playback;
    Scene m_scene;
    /// The clip's pixels to one of the camera's.
    double m_zoom = 1;
    Vec2 m_view;
    QImage m_image;
    DrawList m_seen{qtTypesetter()};
    DrawList m_list{qtTypesetter()};
    Hud m_hud{qtTypesetter()};
};

/// Fills in `from`, `to` and `missing`, for a replay that ends at that tick.
Result<WrittenClip> stretchOf(const ClipRequest& request, Tick end)
{
    WrittenClip clip;
    clip.to = std::min(request.to.value_or(request.from ? *request.from + kMostClipTicks : end), end);
    clip.from = request.from.value_or(std::max(clip.to - kMostClipTicks, 0));
    if (clip.from > end)
        return fail(
            {fmt::format("the clip would begin at tick {}, but the replay ends at tick {}", clip.from, end)});
    if (clip.from > clip.to)
        return fail(
            {fmt::format("the clip would begin at tick {}, after it ends at tick {}", clip.from, clip.to)});
    const std::string limit =
        fmt::format("a clip lasts at most {} s ({} ticks)", kMostClipTicks / kTicksPerSecond, kMostClipTicks);
    if (clip.to - clip.from > kMostClipTicks)
        return fail({fmt::format("{}, and ticks {} to {} are {}; choose a shorter stretch", limit, clip.from,
                                 clip.to, clip.to - clip.from)});
    if (!request.from && clip.from > 0)
        clip.missing.push_back(fmt::format("the ticks before {}, as {}", clip.from, limit));
    if (!request.to && clip.to < end)
        clip.missing.push_back(fmt::format("the ticks after {}, as {}", clip.to, limit));
    return clip;
}

void playUpTo(Playback& playback, Tick tick, const std::stop_token& stop)
{
    for (Events events; playback.ticks() < tick && !playback.finished() && !stop.stop_requested();)
        playback.step(events);
}

} // namespace

Result<WrittenClip> writeClip(const World& world, const Replay& replay, const std::filesystem::path& path,
                              const ClipRequest& request, const std::stop_token& stop)
{
    const Error stopped{"stopped; nothing was written"};
    if (request.pixelsPerTile < kLeastClipPixelsPerTile || request.pixelsPerTile > kMostClipPixelsPerTile)
        return fail({fmt::format("a clip has from {} to {} pixels to a tile, not {}", kLeastClipPixelsPerTile,
                                 kMostClipPixelsPerTile, request.pixelsPerTile)});
    if (world.actors().empty())
        return fail({"the level has no actor to play the replay; add Aria, Shadow or the light"});
    Playback start{world, replay};
    Playback whole = start;
    playUpTo(whole, replay.length(), stop);
    const ReplayResult result = whole.result();
    if (!result.misfits.empty())
        return fail({"the replay " + result.describe()});
    Result<WrittenClip> clip = stretchOf(request, result.ticks);
    if (clip)
        playUpTo(start, clip->from - kLeadInTicks, stop);
    if (!clip || stop.stop_requested())
        return stop.stop_requested() ? fail(stopped) : clip;
    if (result.drift || result.levelChanged)
        clip->difference =
            result.drift ? result.describe() : "it was recorded on another level, or before an edit";

    // Counted back from the end, so that the last frame is the very tick that the stretch ends on.
    std::vector<Tick> ticks{clip->to};
    while (ticks.back() - kTicksPerFrame >= clip->from)
        ticks.push_back(ticks.back() - kTicksPerFrame);
    std::ranges::reverse(ticks);

    PaletteMaker colours;
    Film rehearsal{world, replay, start, request.pixelsPerTile};
    for (std::size_t index = 0; index < ticks.size() && !stop.stop_requested();
         index += 1 + ticks.size() / kPaletteSamples) {
        const QImage& sample = rehearsal.frameAt(ticks[index]);
        colours.add(sample);
        clip->size = sample.size();
    }
    if (stop.stop_requested())
        return fail(stopped);
    Film film{world, replay, start, request.pixelsPerTile};
    GifWriter gif{clip->size, colours.palette()};
    for (const Tick tick : ticks) {
        gif.add(film.frameAt(tick), kTicksPerFrame * 100 / kTicksPerSecond);
        if (stop.stop_requested())
            return fail(stopped);
    }
    const std::string bytes = gif.finish();
    if (bytes.empty())
        return fail({"cannot be written: there is not enough memory for the clip", pathText(path)});
    if (const Result<> saved = writeFileAtomically(path, bytes); !saved)
        return fail(saved.error());
    clip->frames = static_cast<int>(ticks.size());
    clip->bytes = bytes.size();
    return clip;
}

} // namespace weaver::exchange
