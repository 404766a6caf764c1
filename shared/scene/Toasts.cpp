#include "shared/scene/Toasts.h"

#include "shared/scene/Lettering.h"
#include "shared/scene/OverlayShapes.h"

#include <ranges>

namespace weaver {
namespace {

constexpr std::size_t kMostToasts = 3;
constexpr std::size_t kLongestToast = 300;
/// A toast stays for a fixed time and a little more for each letter, so that a long one can be read.
constexpr Tick kLeastTicks = 70;
constexpr Tick kTicksPerLetter = 3;
constexpr Tick kToastFadeTicks = 12;
constexpr double kFaintToast = 0.35;

} // namespace

void Toasts::post(std::string_view text, std::optional<Topic> topic)
{
    std::erase_if(m_toasts, [&](const Toast& toast) { return topic && toast.topic == topic; });
    if (m_toasts.size() == kMostToasts)
        m_toasts.erase(m_toasts.begin());
    text = firstCharacters(text, kLongestToast);
    const Tick ticks = kLeastTicks + kTicksPerLetter * static_cast<Tick>(characterCount(text));
    m_toasts.push_back({std::string{text}, topic, ticks, {}, DrawList{*m_typesetter}});
    arrange();
}

void Toasts::advance()
{
    for (Toast& toast : m_toasts)
        --toast.ticksLeft;
    if (std::erase_if(m_toasts, [](const Toast& toast) { return toast.ticksLeft <= 0; }) > 0)
        arrange();
}

void Toasts::fit(double scale, const Rect& area)
{
    m_scale = scale;
    m_area = area;
    arrange();
}

void Toasts::arrange()
{
    const Vec2 padding{std::round(20 * m_scale), std::round(8 * m_scale)};
    const double room = std::min(m_area.width - 2 * padding.x, std::round(760 * m_scale));
    double top = m_area.bottom() - 1;
    for (auto& toast : std::views::reverse(m_toasts)) {
        const bool isTitle = toast.topic == Topic{ToastTopic::Room};
        const Font font{Face::Bold, (isTitle ? 22 : 17) * m_scale};
        const WrappedText wrapped = m_typesetter->wrap(toast.text, font, room);
        const TextSize line = m_typesetter->measure({}, font);
        const double step = std::ceil(line.ascent + line.descent);
        const Vec2 size =
            Vec2{std::ceil(wrapped.width), step * static_cast<double>(wrapped.lines.size())} + padding * 2;
        top -= size.y + std::round(6 * m_scale);
        toast.panel = Rect::at({std::floor(m_area.centre().x - size.x / 2), top}, size);
        toast.lines.begin(toast.panel);
        Vec2 place{toast.panel.centre().x, top + padding.y + step / 2};
        for (const std::string& words : wrapped.lines) {
            addLabel(toast.lines, place, words, font, isTitle ? colour::kCream : colour::kWhite, 0.5);
            place.y += step;
        }
    }
}

void Toasts::draw(DrawList& list, const Rect& behind) const
{
    for (const Toast& toast : m_toasts) {
        const double most = toast.panel.intersects(behind) ? kFaintToast : 1;
        list.setOpacity(std::min(most, static_cast<double>(toast.ticksLeft) / kToastFadeTicks));
        addPanel(list, toast.panel, 16 * m_scale);
        toast.lines.forEach([&](const Shape& shape) { list.add(Layer::Effect, shape); });
    }
    list.setOpacity(1);
}

} // namespace weaver
