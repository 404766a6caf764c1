#include "shared/play/Gamepad.h"

#include <QCoreApplication>
#include <QPointer>

#include <SDL2/SDL.h>

#include <bit>
#include <bitset>
#include <utility>

namespace weaver {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollWithPads = 16ms;
constexpr auto kPollWithNone = 400ms;
constexpr auto kFirstRepeat = 400ms;
constexpr auto kNextRepeat = 130ms;
/// A stick counts from the first, and goes on counting down to the second, so that it does not flutter.
constexpr int kStickPushed = 15'000;
constexpr int kStickLetGo = 10'000;

constexpr std::array kButtons{
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::Left},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::Right},
    std::pair{SDL_CONTROLLER_BUTTON_A, Button::Jump},
    std::pair{SDL_CONTROLLER_BUTTON_B, Button::Swap},
    std::pair{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::Swap},
    std::pair{SDL_CONTROLLER_BUTTON_X, Button::Act},
    std::pair{SDL_CONTROLLER_BUTTON_Y, Button::Mirror},
    std::pair{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::Mirror},
    std::pair{SDL_CONTROLLER_BUTTON_BACK, Button::Respawn},
};

/// By PadCommand.
constexpr std::array kCommandButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                     SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                     SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
                                     SDL_CONTROLLER_BUTTON_START};
constexpr unsigned kDirectionCommands = 0b1111;

bool startSdl()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so it would take the program to be in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // By place, so that the south button jumps on every make of pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

/// Kept from events rather than read from SDL, so that a tap between two polls is seen.
struct Gamepad::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID id;
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
    /// The d-pad's buttons that the left stick stands for.
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> stick;

    void moveStick(const SDL_ControllerAxisEvent& event)
    {
        if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY)
            return;
        const bool across = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
        const auto push = [&](SDL_GameControllerButton button, int amount) {
            stick[button] = amount > (stick[button] ? kStickLetGo : kStickPushed);
        };
        push(across ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_UP, -event.value);
        push(across ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_DOWN, event.value);
    }

    void take(const SDL_Event& event)
    {
        const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
        if (isButton && event.cbutton.which == id && event.cbutton.button < buttons.size())
            buttons[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
        else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id)
            moveStick(event.caxis);
    }
};

Gamepad& Gamepad::shared()
{
    static QPointer<Gamepad> instance;
    if (!instance)
        instance = new Gamepad{QCoreApplication::instance()};
    return *instance;
}

Gamepad::Gamepad(QObject* parent) : QObject(parent), m_started(startSdl())
{
    connect(&m_polling, &QTimer::timeout, this, &Gamepad::poll);
    connect(&m_repeating, &QTimer::timeout, this, &Gamepad::repeatDirection);
    if (m_started)
        m_polling.start(kPollWithNone);
}

Gamepad::~Gamepad()
{
    m_pads.clear();
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::poll()
{
    for (SDL_Event event; m_started && SDL_PollEvent(&event) != 0;) {
        for (const auto& pad : m_pads)
            pad->take(event);
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            open(event.cdevice.which);
        const bool removed =
            event.type == SDL_CONTROLLERDEVICEREMOVED &&
            std::erase_if(m_pads, [&](const auto& pad) { return pad->id == event.cdevice.which; }) > 0;
        publish();
        if (removed) {
            m_polling.start(m_pads.empty() ? kPollWithNone : kPollWithPads);
            emit unplugged();
        }
    }
}

void Gamepad::open(int deviceIndex)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (std::ranges::any_of(m_pads, [id](const auto& pad) { return pad->id == id; }))
        return;
    SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex);
    if (controller == nullptr)
        return;
    m_pads.push_back(std::make_unique<Pad>(Pad{{controller, SDL_GameControllerClose}, id}));
    m_polling.start(kPollWithPads);
}

void Gamepad::publish()
{
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> down;
    for (const auto& pad : m_pads)
        down |= pad->buttons | pad->stick;
    Input held;
    for (const auto& [padButton, button] : kButtons)
        if (down[padButton])
            held.set(button);
    unsigned commands = 0;
    for (unsigned command = 0; command < kCommandButtons.size(); ++command)
        commands |= static_cast<unsigned>(down[kCommandButtons[command]]) << command;

    const unsigned pressed = commands & ~std::exchange(m_commands, commands);
    if ((commands & kDirectionCommands) == 0)
        m_repeating.stop();
    else if ((pressed & kDirectionCommands) != 0)
        m_repeating.start(kFirstRepeat);
    if (std::exchange(m_held, held) != held)
        emit heldChanged(held);
    for (unsigned command = 0; command < kCommandButtons.size(); ++command)
        if ((pressed >> command & 1U) != 0)
            emit commanded(static_cast<PadCommand>(command));
}

void Gamepad::repeatDirection()
{
    m_repeating.start(kNextRepeat);
    emit commanded(static_cast<PadCommand>(std::countr_zero(m_commands)));
}

} // namespace weaver
