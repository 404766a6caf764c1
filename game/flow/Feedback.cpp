// What a player can send to a level's designer: a bug report, or their recent runs.

#include "game/flow/Game.h"
#include "shared/format/BugReport.h"

namespace weaver {

Card::Offer Game::bugReportLink(void (Game::*back)())
{
    return {"Report a bug", [this, back] { showBugReport(action(back)); }};
}

Card::Offer Game::runsLink(void (Game::*back)())
{
    return {"Save my runs", [this, back] { writeRuns(action(back)); }};
}

void Game::showBugReport(const CardAction& back)
{
    const auto note = std::make_shared<std::string>();
    const CardAction write = [this, note, back] { writeBugReport(*note, back); };
    show(Card{
        .name = "bug-report",
        .width = kWideCard,
        .parts = {Card::Text{"Report a bug", Card::Style::Heading},
                  Card::Text{
                      "The report holds this level, the keys that you pressed in it, and your note. It is "
                      "not sent anywhere."},
                  Card::Entry{"What went wrong?", [note](const std::string& typed) { *note = typed; }, write},
                  Card::Offer{"Write Report", write}, Card::Offer{"Cancel", back}},
        .back = back});
}

void Game::writeBugReport(const std::string& note, const CardAction& back)
{
    BugReport bug{m_play.world().level(), m_play.recording()};
    if (!note.empty())
        bug.replay.notes.push_back({bug.replay.length(), note});
    const Result<std::string> place = writeFeedback("bug", kBugReportEnding, formatBugReport(bug));
    if (!place)
        return report(fail(place.error()));
    showMessage("Report written",
                fmt::format("Send this {} to whoever made the level:\n{}",
                            m_shell.isPage() ? "download" : "file", *place),
                back);
}

void Game::writeRuns(const CardAction& back)
{
    const auto [runs, damage] = m_runs.all();
    if (runs.empty()) {
        showMessage(
            "No runs yet",
            "The game keeps the keys that you press in each level, on this device only. Play a level, "
            "and then you can save them for its designer.",
            back);
    } else if (const Result<std::string> place = writeFeedback("runs", kRunsEnding, formatRuns(runs))) {
        showMessage("Runs saved",
                    fmt::format("This {} holds the keys that you pressed in your last {}, and nothing about "
                                "you. It is not sent anywhere. Give it to whoever made the levels:\n{}",
                                m_shell.isPage() ? "download" : "file",
                                runs.size() == 1 ? "run" : fmt::format("{} runs", runs.size()), *place),
                    back);
    } else {
        report(fail(place.error()));
    }
    for (const Error& error : damage)
        report(fail({"Some of your runs could not be read: " + error.describe()}));
}

Result<std::string> Game::writeFeedback(std::string_view kind, std::string_view ending,
                                        const std::string& text)
{
    const std::string stem = fmt::format("reports/{}-{}", kind, m_shell.timeStamp());
    std::string name = fmt::format("{}{}", stem, ending);
    const Result<> written = m_store.whileLocked(stem, [&] {
        for (int number = 2; m_store.has(name); ++number)
            name = fmt::format("{}-{}{}", stem, number, ending);
        return m_store.write(name, text);
    });
    if (!written)
        return fail(written.error());
    return m_store.placeOf(name);
}

void Game::keepRun(RunEnd unfinished)
{
    if (!m_play.hasRun())
        return;
    const Outcome outcome = m_play.state().outcome;
    const RunEnd end = outcome == Outcome::Win        ? RunEnd::Won
                       : outcome == Outcome::GameOver ? RunEnd::Lost
                                                      : unfinished;
    // The player did not ask for this, so its failure does not interrupt them.
    if (const Result<> kept = m_runs.keep(m_play.recording(), end, m_shell.timeStamp()); !kept)
        m_shell.log("This run could not be kept: " + kept.error().describe());
}

} // namespace weaver
