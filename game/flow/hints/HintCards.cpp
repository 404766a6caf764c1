// The cards of the hints, of the guide, and of the trails and marks.

#include "game/flow/Game.h"
#include "game/flow/hints/Legend.h"
#include "shared/scene/Labels.h"

namespace weaver {
namespace {

constexpr std::size_t kLongestRoomName = 80;

/// Why the player cannot take over from the guide.
std::string whyOnlyToWatch(const World& world, const RoomRoute& route)
{
    if (!route.isAhead)
        return "The guide's way does not work with the level as you have it now, so you cannot take over.";
    return std::string{"You can take over once you have touched this room's "} +
           (world.pieceOf(Actor::Light) != kNoPiece ? "waystone." : "checkpoint.");
}

/// Whether the player makes the move in this tick. The mark of a pause, a cast or a jump stays for the next
/// try.
bool isBeingMade(const RouteMove& move, const World& world, const State& state, const Events& events)
{
    using enum RouteMove::Kind;
    if (move.kind == Wait || move.kind == Cast || move.kind == Jump)
        return false;
    const Box body = world.body(state, move.actor);
    if (move.kind == Throw || move.kind == Flip)
        return events.has(move.kind == Throw ? EventKind::Threw : EventKind::Flipped) &&
               body.overlaps(move.place.grown(kUnitsPerTile));
    if (move.kind == Touch && world.piece(move.piece).type != EntityType::Plate)
        return state.flags.test(world.piece(move.piece).flag);
    return body.overlaps(move.place) && (move.kind != Leave || state.active != move.actor);
}

} // namespace

void Game::hintRequested()
{
    if (!m_journey || m_card || m_play.state().outcome != Outcome::Running)
        return;
    if (m_play.guide() != nullptr)
        leaveGuide();
    else
        showHint(action(&Game::unpause));
}

void Game::showHint(const CardAction& back)
{
    m_play.setPaused(true);
    Result<Hint> found = m_hints.hintFor(m_play.state(), m_play.room());
    if (!found)
        return showMessage("No hint", found.error().message, back);
    m_hint = std::move(*found);
    const Room* room = m_hint->route.room;
    const int seen = m_hints.stepsSeen(room);
    m_hints.stepsSeen(room) = std::max(seen, 1);

    Card card{.name = "hint", .width = kWideCard, .back = back};
    const auto say = [&](const std::string& text, Card::Style style) {
        if (!text.empty())
            card.parts.emplace_back(Card::Text{text, style});
    };
    say(room != nullptr ? oneLine(room->name, kLongestRoomName) : "", Card::Style::Body);
    say("Hint", Card::Style::Heading);
    say(m_hint->needs, Card::Style::Words);
    say(m_hint->ideas, Card::Style::Words);
    // The next step has the focus only for one who asks again, so that no stray press gives more away.
    card.parts.emplace_back(Card::Offer{"Resume", action(&Game::unpause)});
    card.parts.emplace_back(Card::Offer{
        .label = "Show Where to Start", .action = action(&Game::showFirstMove), .focused = seen == 1});
    if (seen >= 2) {
        card.parts.emplace_back(
            Card::Offer{.label = "Watch the Guide", .action = action(&Game::startGuide), .focused = true});
        say(m_hint->route.walkthrough.mayBeTaken ? "Watching costs nothing. Any move takes over from the "
                                                   "guide, and that run sets no best time."
                                                 : whyOnlyToWatch(m_play.world(), m_hint->route),
            Card::Style::Body);
    }
    show(std::move(card));
    report(save());
    keepRun();
}

void Game::showFirstMove()
{
    int& seen = m_hints.stepsSeen(m_hint->route.room);
    seen = std::max(seen, 2);
    unpause();
    m_play.showMark(m_hint->mark, m_hint->firstMove);
}

void Game::followHint(const Events& events)
{
    if (!m_hint)
        return;
    const World& world = m_play.world();
    const Room* room = m_hint->route.room;
    if (isBeingMade(m_hint->move, world, m_play.state(), events) ||
        (room != nullptr && m_play.state().checkpoint != kNoPiece &&
         m_play.state().checkpoint == roomEndOf(world, *room).checkpoint)) {
        m_play.clearMark();
        m_hint.reset();
    }
}

void Game::startGuide()
{
    const auto takenOver = [this] {
        m_runs.begin(0);
        report(save());
    };
    unpause();
    m_play.showGuide(m_hint->route.walkthrough, takenOver, action(&Game::showGuideCard));
}

void Game::leaveGuide()
{
    unpause();
    m_play.leaveGuide();
}

void Game::showGuideCard()
{
    m_play.setPaused(true);
    const bool isOver = m_play.guide()->isOver();
    Card card{.name = "guide",
              .width = kNarrowCard,
              .parts = {Card::Text{isOver ? "That is one way" : "The guide waits", Card::Style::Heading}},
              .back = action(isOver ? &Game::leaveGuide : &Game::unpause)};
    if (!isOver)
        card.parts.emplace_back(Card::Offer{"Go On Watching", action(&Game::unpause)});
    card.parts.emplace_back(Card::Offer{"Back to My Place", action(&Game::leaveGuide)});
    card.parts.emplace_back(Card::Offer{"Watch Again", action(&Game::startGuide)});
    const auto takeOver = [this] {
        unpause();
        m_play.takeOver();
    };
    if (m_play.guide()->mayBeTaken())
        card.parts.emplace_back(Card::Offer{"Take Over Here", takeOver});
    show(std::move(card));
}

void Game::showLegend()
{
    constexpr int kLegendCard = 1100;
    const CardAction back = action(&Game::showPause);
    show(Card{.name = "legend",
              .width = kLegendCard,
              .parts = {Card::Header{"Trails and marks", {"Back", back, true}},
                        legendOf(m_play.world(), m_hints.isOffered())},
              .back = back});
}

} // namespace weaver
