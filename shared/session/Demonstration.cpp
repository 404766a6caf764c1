#include "shared/session/Demonstration.h"

#include "shared/scene/HintLooks.h"
#include "shared/session/Controls.h"
#include "shared/sim/Step.h"

#include <charconv>

namespace weaver {
namespace {

constexpr Tick kGuideWaitTicks = 45;
constexpr Tick kShortestLitTicks = 14;
/// A note of the recording, so saves and bug reports keep it.
constexpr std::string_view kTakeOverNote = "Taken over from the guide of a hint. Ticks before that: ";

std::vector<Input> eachInputOf(const Replay& replay)
{
    std::vector<Input> inputs;
    for (const InputRun& run : replay.inputs)
        inputs.insert(inputs.end(), static_cast<std::size_t>(run.ticks), run.input);
    return inputs;
}

} // namespace

std::optional<Tick> timeBeforeTakeOver(const Replay& run)
{
    for (const ReplayNote& note : run.notes) {
        if (!note.text.starts_with(kTakeOverNote))
            continue;
        Tick time = 0;
        std::from_chars(&note.text[kTakeOverNote.size()], &note.text[note.text.size()], time);
        return std::clamp(time, 0, std::numeric_limits<Tick>::max() / 2);
    }
    return std::nullopt;
}

Input JumpAssist::complete(Input own, const State& state)
{
    if (state.actor(state.active).grounded || own.has(Button::Swap) || own.has(Button::Respawn))
        m_inputs.clear();
    if (m_next >= m_inputs.size())
        return own;
    m_steers = m_steers && !own.has(Button::Left) && !own.has(Button::Right);
    const Input lent = m_inputs[m_next++];
    return own.with(m_steers ? lent : lent.without({Button::Left, Button::Right}));
}

Demonstration::Demonstration(std::shared_ptr<const World> world, Walkthrough walkthrough)
    : m_inputs(eachInputOf(walkthrough.route)),
      m_mayBeTaken(walkthrough.mayBeTaken),
      m_session(std::move(world), std::move(walkthrough.route))
{
    m_session.scene().showAsGuide();
}

std::span<const Input> Demonstration::inputsLeft() const
{
    return std::span{m_inputs}.subspan(static_cast<std::size_t>(m_session.ticks()));
}

Events Demonstration::step()
{
    if (m_waited < kGuideWaitTicks) {
        ++m_waited;
        m_session.idle();
        return {};
    }
    const Input before = m_session.state().held;
    const Input input = m_session.finished() ? Input{} : inputsLeft().front();
    for (const Button button : kAllButtons) {
        Tick& lit = m_lit[static_cast<std::size_t>(button)];
        const bool isTap = button != Button::Left && button != Button::Right && !before.has(button);
        lit = input.has(button) && isTap ? kShortestLitTicks : std::max(lit - 1, input.has(button) ? 1 : 0);
    }
    return m_session.step({});
}

bool Demonstration::isTakenBy(Input input)
{
    m_listens = m_listens || input.empty();
    return m_listens && !input.empty() && mayBeTaken();
}

Recorder Demonstration::handOver(const State& own, Tick time) const
{
    const World& world = *m_session.world();
    State state = m_session.state();

    // A guide who has gone back for something may have touched an earlier checkpoint on the way.
    State later = state;
    Events events;
    for (const Input input : inputsLeft()) {
        if (own.checkpoint == kNoPiece || state.checkpoint == own.checkpoint)
            break;
        weaver::step(world, later, input, events);
        if (later.checkpoint == own.checkpoint) {
            state.checkpoint = own.checkpoint;
            state.checkpointRealm = own.checkpointRealm;
        }
    }
    // The player's press must count as one, even of a button that the guide was holding.
    const bool isJumping = state.held.has(Button::Jump) && !state.actor(state.active).grounded;
    state.held = Input{}.set(Button::Jump, isJumping);
    return Recorder::after(
        world, {.start = takeSnapshot(world, state),
                .notes = {{0, std::string{kTakeOverNote} + std::to_string(time + m_session.ticks())}}});
}

JumpAssist Demonstration::jumpAssist() const
{
    State state = m_session.state();
    Input lent = Input{Button::Left, Button::Right}.set(Button::Jump, state.held.has(Button::Jump));
    std::vector<Input> inputs;
    Events events;
    for (const Input input : inputsLeft()) {
        if (state.actor(state.active).grounded || input.has(Button::Swap))
            break;
        lent.set(Button::Jump, lent.has(Button::Jump) && input.has(Button::Jump));
        inputs.push_back(input.without(input.without(lent)));
        weaver::step(*m_session.world(), state, input, events);
    }
    return JumpAssist{std::move(inputs)};
}

Rect Demonstration::drawPanel(DrawList& list, const Controls& controls, const Rect& area, double scale) const
{
    std::vector<GuideButton> buttons;
    for (const Button button : kAllButtons) {
        const Control control = controlOf(button);
        const bool isUsed = std::ranges::any_of(m_inputs, [&](Input input) { return input.has(button); });
        if (isUsed || button == Button::Left || button == Button::Right || button == Button::Jump)
            buttons.push_back({controls.showsTouch() ? "" : controls.names().each[indexOf(control)],
                               controls.verbOf(control), m_lit[static_cast<std::size_t>(button)] > 0});
    }
    const std::string note = std::string{m_mayBeTaken ? "Make any move to take over" : "Just watch"} +
                             ", or press " + controls.names().each[indexOf(Control::Hint)] + " to go back";
    return drawGuidePanel(list, buttons, note, area, scale);
}

} // namespace weaver
