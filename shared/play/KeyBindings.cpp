#include "shared/play/KeyBindings.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <utility>

namespace weaver {
namespace {

/// From the scan code of a PC keyboard. X11 and Wayland add 8 to it; macOS reports none.
constexpr quint32 placeOf([[maybe_unused]] quint32 pcCode)
{
#if defined(Q_OS_MACOS)
    return 0;
#elif defined(Q_OS_WIN)
    return pcCode;
#else
    return pcCode + 8;
#endif
}

} // namespace

Key Key::of(const QKeyEvent& event)
{
    return {event.nativeScanCode(), event.key()};
}

QString Key::label() const
{
    if (symbol >= Qt::Key_Left && symbol <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").mid(symbol - Qt::Key_Left, 1);
    if (symbol == 0 || symbol == Qt::Key_unknown)
        return place == 0 ? QString{} : QStringLiteral("Key %1").arg(place);
    return QKeySequence{symbol}.toString(QKeySequence::NativeText);
}

KeyBindings::KeyBindings()
    : m_keys{{
          {{{placeOf(30), Qt::Key_A}, {0, Qt::Key_Left}}},
          {{{placeOf(32), Qt::Key_D}, {0, Qt::Key_Right}}},
          {{{placeOf(17), Qt::Key_W}, {0, Qt::Key_Up}}},
          {{{0, Qt::Key_Space}}},
          {{{placeOf(33), Qt::Key_F}}},
          {{{placeOf(50), Qt::Key_M}}},
          {{{placeOf(19), Qt::Key_R}}},
      }}
{
}

Key KeyBindings::mainKey(Button button) const
{
    return key(button, key(button, 0).isNone() ? 1 : 0);
}

void KeyBindings::bind(Button button, std::size_t slot, Key key)
{
    Key& target = m_keys[static_cast<std::size_t>(button)][slot];
    // A key may match one binding by its place and another by its symbol. The old key goes to only one.
    Key displaced = target.isSameAs(key) ? Key{} : target;
    for (auto& keys : m_keys)
        for (Key& other : keys)
            if (!key.isNone() && !other.isNone() && other.isSameAs(key))
                other = std::exchange(displaced, {});
    target = key;
}

std::optional<Button> KeyBindings::buttonFor(Key key) const
{
    std::optional<Button> bySymbol;
    for (const Button button : kAllButtons) {
        for (const Key bound : m_keys[static_cast<std::size_t>(button)]) {
            if (bound.place != 0 && bound.place == key.place)
                return button;
            if (bound.symbol != 0 && bound.symbol != Qt::Key_unknown && bound.symbol == key.symbol)
                bySymbol = button;
        }
    }
    return bySymbol;
}

} // namespace weaver
