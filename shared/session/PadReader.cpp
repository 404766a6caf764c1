#include "shared/session/PadReader.h"

#include <array>

namespace weaver {
namespace {

constexpr std::chrono::milliseconds kFirstRepeat{400};
constexpr std::chrono::milliseconds kNextRepeat{130};
/// Long enough to think about a room without touching the pad.
constexpr std::chrono::minutes kInUseFor{5};
/// A stick counts from the first, and goes on counting down to the second, so that it does not flutter.
constexpr double kStickPushed = 0.46;
constexpr double kStickLetGo = 0.3;

/// By PadCommand.
constexpr std::array kCommandButtons{PadButton::Up,    PadButton::Down, PadButton::Left, PadButton::Right,
                                     PadButton::South, PadButton::East, PadButton::Start};

unsigned directionsOf(Vec2 stick, unsigned before)
{
    unsigned directions = 0;
    for (const auto& [button, amount] : {std::pair{PadButton::Up, -stick.y},
                                         {PadButton::Down, stick.y},
                                         {PadButton::Left, -stick.x},
                                         {PadButton::Right, stick.x}})
        if (amount > ((before & maskOf(button)) != 0 ? kStickLetGo : kStickPushed))
            directions |= maskOf(button);
    return directions;
}

} // namespace

PadReader::News PadReader::take(int id, const PadState& state, std::chrono::nanoseconds now)
{
    if (m_pads.empty())
        m_family = state.family;
    const auto known = std::ranges::find(m_pads, id, &Pad::id);
    Pad& pad = known != m_pads.end() ? *known : m_pads.emplace_back(Pad{id});
    const unsigned buttonsBefore = buttons();
    const unsigned before = buttonsBefore | stick();
    pad.buttons = state.buttons & ((1U << kPadButtonCount) - 1);
    pad.stick = directionsOf(state.stick, pad.stick);
    const unsigned down = buttons() | stick();

    News news{.pressed = buttons() & ~buttonsBefore};
    news.used = news.pressed != 0 || (down & ~before) != 0;
    if (news.used) {
        m_lastUsed = id;
        m_usedAt = now;
        m_family = state.family;
    }
    for (std::size_t index = 0; index < kCommandButtons.size(); ++index) {
        const auto command = static_cast<PadCommand>(index);
        const unsigned mask = maskOf(kCommandButtons[index]);
        const bool isNew = (down & ~before & mask) != 0;
        if (m_repeating == command && (down & mask) == 0)
            m_repeating.reset();
        if (!isNew && !(m_repeating == command && now >= m_repeatAt))
            continue;
        news.commands.push_back(command);
        if (command <= PadCommand::Right) {
            m_repeating = command;
            m_repeatAt = now + (isNew ? kFirstRepeat : kNextRepeat);
        }
    }
    return news;
}

bool PadReader::remove(int id)
{
    std::erase_if(m_pads, [&](const Pad& pad) { return pad.id == id; });
    if (m_lastUsed != id)
        return false;
    m_lastUsed.reset();
    return true;
}

unsigned PadReader::buttons() const
{
    unsigned all = 0;
    for (const Pad& pad : m_pads)
        all |= pad.buttons;
    return all;
}

unsigned PadReader::stick() const
{
    unsigned all = 0;
    for (const Pad& pad : m_pads)
        all |= pad.stick;
    return all;
}

bool PadReader::isInUse(std::chrono::nanoseconds now) const
{
    return m_lastUsed && now - m_usedAt < kInUseFor;
}

} // namespace weaver
