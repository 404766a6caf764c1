#include "shared/scene/Colours.h"

#include <array>
#include <cmath>

namespace weaver::colour {

QRgb mixed(QRgb from, QRgb to, double amount)
{
    const auto mix = [&](int (*part)(QRgb)) {
        return static_cast<int>(std::lround(part(from) + (part(to) - part(from)) * amount));
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha));
}

QRgb ofChannel(std::string_view channel)
{
    // None of these is the colour of another kind of piece.
    constexpr std::array<QRgb, 5> kChoices{0xffff9f5a, 0xffff85c2, 0xffc9e265, 0xff6fd8c8, 0xffd9c3a5};
    if (channel.empty())
        return kMuted;
    std::size_t sum = kChoices.size() - 'a' % kChoices.size();
    for (const char letter : channel)
        sum += static_cast<unsigned char>(letter);
    return kChoices[sum % kChoices.size()];
}

QRgb ofLock(std::string_view lock)
{
    return lock == "gold" ? kGold : mixed(kGold, ofChannel(lock), 0.75);
}

} // namespace weaver::colour
