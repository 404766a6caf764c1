#include "editor/audit/RuleBook.h"
#include "editor/proof/Needs.h"
#include "editor/proof/StartWords.h"
#include "editor/report/Sections.h"
#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/LevelJson.h"
#include "shared/level/PieceNames.h"
#include "shared/qt/QtGeometry.h"
#include "shared/scene/DrawList.h"
#include "shared/sim/Names.h"

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t kMostRoomPictures = 24;

std::string titleOf(const RoomStudy& study)
{
    return escaped(study.room.name).empty() ? "The whole level" : escaped(study.room.name);
}

/// For a line of what is missing.
std::string plainTitleOf(const RoomStudy& study)
{
    return study.room.name.empty() ? "the level" : fmt::format("the room `{}`", study.room.name);
}

std::string screensOf(const Box& extent)
{
    const double wide = toTiles(extent.width()) / kScreenTilesWide;
    const double high = toTiles(extent.height()) / kScreenTilesHigh;
    if (wide <= 1 && high <= 1)
        return "yes";
    return fmt::format("no: {:.1f} screens {}", std::max(wide, high), wide > high ? "wide" : "high");
}

std::string needsOf(const Level& level, const RoomNeeds& needs)
{
    std::vector<std::string> items;
    for (const auto& [name, count] : kCountedActions)
        if (needs.*count > 0)
            items.push_back(
                countOf(static_cast<std::size_t>(needs.*count), name == "mirror" ? "flip" : name));
    std::vector<std::string> ids;
    ids.reserve(needs.uses.size());
    for (const std::string& id : needs.uses)
        ids.push_back(inQuotes(mentionId(level, id)));
    if (items.empty() || ids.empty())
        return listed(items.empty() ? ids : items);
    return fmt::format("{}, and to depend on {}", listed(items), listed(ids));
}

std::string actionsOf(const Pacing& pacing)
{
    std::vector<std::string> items;
    items.reserve(pacing.actions.size());
    for (const auto& [noun, count] : pacing.actions)
        items.push_back(countOf(static_cast<std::size_t>(count), noun));
    return fmt::format(
        "The route takes {}. It collects {}, and {}.", items.empty() ? "only walking" : listed(items),
        pacing.shards == 0 ? "no shard" : countOf(static_cast<std::size_t>(pacing.shards), "shard"),
        pacing.hurts == 0 ? "is never hurt"
                          : "is hurt " + countOf(static_cast<std::size_t>(pacing.hurts), "time"));
}

Rows stretchesOf(const Pacing& pacing)
{
    constexpr std::array kWords{"Safe", "**Dangerous**: near a lantern", "**Dangerous**: near spikes",
                                "**Dangerous**: over a fall", "**Dangerous**: on crumble"};
    Rows rows{{"Begins", "Lasts", "From", "To", "Stretch"}};
    for (const auto& [danger, from, to] : pacing.stretches)
        rows.push_back({inSeconds(from), inSeconds(to - from), placeText(pacing.steps[from].centre),
                        placeText(pacing.steps[to - 1].centre), kWords[static_cast<std::size_t>(danger)]});
    return rows;
}

void addChokes(Draft& draft, const Pacing& pacing)
{
    std::vector<std::string> lines;
    for (const auto& [step, piece, height] : pacing.chokes) {
        const Entity& entity = draft.world.entity(piece);
        lines.push_back(fmt::format(
            "At {} ({}): {} {}.", inSeconds(step), placeText(pacing.steps[step].centre),
            height == 0 ? fmt::format("through the {}", lowercase(specOf(entity.type).label))
                        : fmt::format("a passage {} px high, under", height / kUnitsPerPixel),
            inQuotes(height == 0 ? nameOrPlaceOf(entity) : mentionId(draft.world.level(), entity.id))));
    }
    draft.page.paragraph(lines.empty() ? "The route passes no choke point." : "Choke points on the route:");
    if (!lines.empty())
        draft.page.bullets(lines);
}

void addRoom(Draft& draft, const RoomStudy& study, std::size_t index)
{
    draft.page.heading(3, titleOf(study));
    const std::string needs = needsOf(draft.world.level(), study.room.needs);
    std::string intent = needs.empty() ? "" : fmt::format("It is meant to need {}. ", needs);
    if (study.room.start)
        intent += "Its start: " + escaped(describeStart(draft.world, study.room)) + ". ";
    if (study.room.arrive == Arrive::All)
        intent += "Every actor must arrive at its end. ";
    if (study.pacing.steps.empty()) {
        if (!intent.empty())
            draft.page.paragraph(intent.substr(0, intent.size() - 1));
        draft.lack(fmt::format("{} has no pacing or slack, as it has no route: {}", plainTitleOf(study),
                               study.found.proof.reason));
        return;
    }
    draft.page.paragraph(intent + actionsOf(study.pacing) +
                         (study.found.stored ? " The solver found none, so this is a stored replay." : ""));
    if ((draft.study.rooms.size() > 1 || study.room.area) && index < kMostRoomPictures) {
        const Box route = study.pacing.extent.grown(2 * kUnitsPerTile);
        const QRectF way = toQt(inTiles(study.room.area ? route.united(study.room.area->box()) : route));
        QRectF screen{0, 0, kScreenTilesWide, kScreenTilesHigh};
        screen.moveCenter(way.center());
        draft.addPicture(fmt::format("room-{}", index + 1), "The room and its route", {{&study.pacing}},
                         way | screen);
    }
    draft.page.table(stretchesOf(study.pacing));
    addChokes(draft, study.pacing);
}

Rows tightestOf(const Slack& slack)
{
    constexpr std::size_t kMostShown = 5;
    std::vector<SlackWindow> decisions = slack.decisions;
    stableSort(decisions, {}, [](const SlackWindow& one) { return 1.0 * one.window / one.bar; });
    Rows rows{{"Decision", "By", "At", "Window", "Bar"}};
    for (const SlackWindow& one : decisions) {
        const std::string window = fmt::format("{}{} {}", one.window, one.open ? "+" : "", nameOf(one.unit));
        if (rows.size() <= kMostShown || !one.passes())
            rows.push_back({escaped(one.action), std::string{specOf(typeOf(one.actor)).label},
                            placeText(one.place), one.passes() ? window : "**" + window + "**",
                            fmt::format("{} {}", one.bar, nameOf(one.unit))});
    }
    return rows;
}

/// Says what the search for one rule's findings came to. Its name is the title in lower case.
void addSearch(Draft& draft, const std::string& title, std::string_view rule, const std::string& ifNone)
{
    const CheckReport& check = draft.study.check;
    const auto isOfRule = [&](const Finding& finding) { return finding.rule == rule; };
    const auto found = std::ranges::count_if(check.findings, isOfRule) +
                       std::ranges::count_if(check.waived, isOfRule, &WaivedFinding::finding);
    std::string text = check.proof->verdict == Verdict::Unsolvable
                           ? "Not searched for, as the level cannot be won."
                       : found > 0 ? fmt::format("{} found: see the findings and the waivers.", found)
                                   : ifNone;
    for (const CutShortSearch& cut : check.cutShort)
        if (cut.search == lowercase(title))
            text += ' ' + asSentence(cut.message);
    draft.page.heading(3, title);
    draft.page.paragraph(text);
}

void addWaivers(Draft& draft)
{
    Rows rows{{"Rule", "The designer's reason", "What it covers"}};
    for (const Waiver& waiver : draft.level.properties().intent.waivers) {
        std::string covered;
        for (const auto& [finding, reason] : draft.study.check.waived)
            if (covers(waiver, finding) && reason == waiver.reason)
                covered.append(covered.empty() ? "" : " ").append(asSentence(finding.message));
        rows.push_back({escaped(waiver.rule),
                        escaped(waiver.reason).empty() ? "*missing*" : escaped(waiver.reason),
                        covered.empty() ? "Nothing at present." : covered});
        if (escaped(waiver.reason).empty())
            draft.missing.push_back(fmt::format("the waiver of `{}` gives no reason", waiver.rule));
    }
    draft.page.heading(3, "Waivers");
    if (rows.size() > 1)
        draft.page.table(rows);
    else
        draft.page.paragraph("The level waives no rule.");
}

} // namespace

void addPacing(Draft& draft)
{
    const Study& study = draft.study;
    draft.page.heading(2, "Pacing");
    Overlays overlays;
    Rows rows{{"Room", "Runs", "Time", "In danger", "Choke points", "Fits one screen"}};
    for (const RoomStudy& room : study.rooms) {
        const Pacing& pacing = room.pacing;
        const std::string runs =
            fmt::format("{} to {}", escaped(nameOfId(draft.world.level(), room.room.from)),
                        escaped(nameOfId(draft.world.level(), room.room.to)));
        if (pacing.steps.empty()) {
            rows.push_back({titleOf(room), runs, "*missing*", "", "", ""});
            continue;
        }
        overlays.routes.push_back(&pacing);
        rows.push_back({titleOf(room), runs, inSeconds(pacing.steps.size()),
                        fmt::format("{}%", 100 * pacing.dangerousTicks() / pacing.ticks()),
                        std::to_string(pacing.chokes.size()),
                        screensOf(room.room.area ? room.room.area->box() : pacing.extent)});
    }
    if (!overlays.routes.empty()) {
        draft.page.paragraph(
            "These figures come from playing the solver's route, which knows the way and never "
            "hesitates. A first-time player takes longer.");
        if (study.rooms.size() > 1)
            draft.page.paragraph(
                "Each room is solved from its own start, so their times need not add up to the whole.");
        draft.addPicture("route", "The route, with its dangerous stretches in red", overlays);
    }
    draft.page.table(rows);
    for (std::size_t index = 0; index < study.rooms.size(); ++index)
        addRoom(draft, study.rooms[index], index);
}

void addSlack(Draft& draft)
{
    draft.page.heading(2, "Slack");
    draft.page.paragraph(fmt::format(
        "A decision's window is how far it can be off and still win. The bar is {} px for one that is taken "
        "by sight, and {} ticks for one that is taken by the clock. A + means that measuring stopped there.",
        kSlackBarPixels, kSlackBarTicks));
    for (const RoomStudy& room : draft.study.rooms) {
        const Slack& slack = room.slack;
        if (!room.found.proof.route) {
            draft.page.paragraph(
                fmt::format("**{}**: *missing*, as there is no route to measure.", titleOf(room)));
        } else if (!slack.isMeasured()) {
            draft.lack(fmt::format("the slack of {} was not measured: {}", plainTitleOf(room), slack.reason));
        } else {
            draft.page.paragraph(fmt::format(
                "**{}**{} the kindest route that was found, which has {}.{}{}", titleOf(room),
                slack.passes() ? " meets the bar, by"
                : slack.verdict == SlackVerdict::TooTight
                    ? " is under the bar, by"
                    : ": no kind route was found within the budget, though one may exist. Below is",
                countOf(slack.decisions.size(), "decision"),
                slack.jitterRuns > 0 ? fmt::format(" With all of them jittered at once, {} of {} runs win.",
                                                   slack.jitterWins, slack.jitterRuns)
                                     : "",
                slack.decisions.empty() ? "" : " The tightest:"));
            if (!slack.decisions.empty())
                draft.page.table(tightestOf(slack));
        }
    }
}

void addRisks(Draft& draft)
{
    const Study& study = draft.study;
    draft.page.heading(2, "Risks");
    draft.page.heading(3, "Findings");
    Rows rows{{"Severity", "Rule", "At", "Finding"}};
    for (const Finding& finding : study.check.findings)
        rows.push_back({std::string{nameOf(finding.severity)}, escaped(finding.rule),
                        finding.place ? placeText(finding.place->centre()) : "",
                        asSentence(messageWithSource(finding))});
    if (rows.size() > 1)
        draft.page.table(rows);
    else
        draft.page.paragraph(study.check.waived.empty()
                                 ? "The check finds nothing."
                                 : "The check finds nothing but what is waived below.");

    const bool statesNeeds = std::ranges::any_of(draft.level.properties().rooms, [&](const Room& room) {
        return !breachesOf(draft.level, room).empty();
    });
    addSearch(draft, "Cheese", "cheese",
              statesNeeds ? "None found." : "No room states what it needs, so no win is cheese.");
    addSearch(draft, "Traps", "trap", "None found. The search does not prove that there is none.");
    addWaivers(draft);

    draft.page.heading(3, "Reach");
    if (!study.reach.complete) {
        draft.lack("the reach could not be worked out");
        return;
    }
    draft.page.paragraph(
        "Each surface is marked by who may come to stand on it, and the air that can be reached is shaded.");
    draft.addPicture("reach", "What each actor can reach", {.reach = &study.reach});
}

} // namespace weaver::exchange
