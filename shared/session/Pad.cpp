#include "shared/session/Pad.h"

#include "shared/core/Text.h"

#include <array>

namespace weaver {

PadFamily padFamilyOf(std::string_view id)
{
    const std::string text = lowercase(id);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(
            words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
    };
    // Chromium writes "Name (Vendor: 054c Product: 09cc)", and Firefox "054c-09cc-Name" or "54c-9cc-Name".
    const auto madeBy = [&](const std::string& vendor) {
        return mentions({"vendor: 0" + vendor}) || text.starts_with(vendor + '-') ||
               text.starts_with('0' + vendor + '-');
    };
    if (madeBy("54c") || mentions({"playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"}))
        return PadFamily::PlayStation;
    if (madeBy("57e") || mentions({"nintendo", "joy-con", "switch"}) || text.starts_with("pro controller"))
        return PadFamily::Nintendo;
    if ((madeBy("45e") || mentions({"xbox", "x-box"})) && !mentions({"box 360", "028e"}))
        return PadFamily::Xbox;
    return PadFamily::Generic;
}

std::string_view labelOf(PadButton button, PadFamily family)
{
    // clang-format off
    static constexpr std::array<std::array<std::string_view, 12>, 4> kByFamily{{
        {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"},
        {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS"},
        {"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"},
        {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus", "L Stick", "R Stick"},
    }};
    // clang-format on
    static constexpr std::array<std::string_view, 4> kCross{"D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"};
    const auto index = static_cast<std::size_t>(button);
    return button < PadButton::Up ? kByFamily[static_cast<std::size_t>(family)][index]
                                  : kCross[index - static_cast<std::size_t>(PadButton::Up)];
}

} // namespace weaver
