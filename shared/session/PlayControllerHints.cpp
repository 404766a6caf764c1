// The part of PlayController that shows a hint: its mark, and its guide.

#include "shared/session/PlayController.h"

namespace weaver {

void PlayController::showMark(const HintMark& mark, std::string_view text)
{
    m_session->scene().setMark(mark);
    // With room for its label.
    m_session->scene().showSpot(mark.place.adjusted(-1, -1.5, 1, 0));
    m_toasts.clear();
    toast(text);
    waitForInput("Move to go on");
}

void PlayController::showGuide(Walkthrough walkthrough, std::function<void()> takenOver,
                               std::function<void()> ended)
{
    m_guide = std::make_unique<Demonstration>(m_session->world(), std::move(walkthrough));
    m_onTakenOver = std::move(takenOver);
    m_onGuideEnded = std::move(ended);
    m_toasts.clear();
    m_controls.setActive(shownSession().state().active);
    setOptions(m_options);
}

bool PlayController::tickGuide(Input input)
{
    if (m_guide->isTakenBy(input)) {
        takeOver();
        return false;
    }
    for (const SoundCue cue : cuesFor(m_guide->step()))
        onSound(cue, m_options.volume);
    m_controls.setActive(shownSession().state().active);
    refreshHud();
    // A copy, since it may show the guide again.
    if (m_guide->session().settled())
        std::function{m_onGuideEnded}();
    return true;
}

void PlayController::leaveGuide()
{
    if (!std::exchange(m_guide, nullptr))
        return;
    m_session->scene().showSpot(std::nullopt);
    m_controls.setActive(state().active);
    setOptions(m_options);
    waitForInput("Back at your place. Move to go on");
}

void PlayController::takeOver()
{
    const std::unique_ptr<Demonstration> guide = std::move(m_guide);
    m_session = std::make_unique<Session>(m_session->world(), guide->handOver(state(), time()));
    m_session->scene().continueFrom(guide->session().scene());
    m_jumpAssist = guide->jumpAssist();
    m_timeBeforeTakeOver = timeBeforeTakeOver(recording());
    setOptions(m_options);
    waitForInput("Move to go on");
    m_onTakenOver();
}

} // namespace weaver
