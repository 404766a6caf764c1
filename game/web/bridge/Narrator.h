#pragma once

#include "shared/session/PlayController.h"

namespace weaver {

/// Gives a screen reader the words of the HUD and of the toasts, which are otherwise only drawn.
class Narrator {
public:
    /// Tells the page what has changed since the last call.
    void follow(const PlayController& play);

private:
    std::string m_hud;
    std::vector<std::string> m_toasts;
};

} // namespace weaver
