#include "editor/mend/candidates/Candidates.h"
#include "shared/sim/Shapes.h"

#include <cmath>

namespace weaver::mend {
namespace {

constexpr Unit kLongestFloor = 8 * kScreenTilesWide * kTile;

bool isFree(const Subject& subject, const Box& box)
{
    bool isTaken = subject.world().bounds().united(box) != subject.world().bounds();
    subject.forEachNear(box, [&](const Entity& other) {
        isTaken = isTaken || (other.type != EntityType::Sign && extentOf(other).overlaps(box));
    });
    return !isTaken;
}

class FootingMaker {
public:
    explicit FootingMaker(Candidates& candidates)
        : m_candidates(candidates), m_subject(candidates.subject()), m_site(candidates.site())
    {
        const World& world = m_subject.world();
        for (const Actor actor : world.actors()) {
            const tuning::ActorTuning& figures = world.tuningOf(actor);
            m_rise = std::min(m_rise, figures.rise());
            m_leap = std::min(m_leap, figures.jumpLength());
            m_headroom = std::max(m_headroom, figures.height + kTile);
            m_width = std::max(m_width, gridLineBefore(2 * figures.width));
        }
        m_rise = std::max(kTile / 2, gridLineBefore(m_rise - kTile / 4));
        // A new step looks like the nearest one that the level has.
        const auto isStep = [](const Entity& piece) {
            return (piece.type == EntityType::Platform || piece.type == EntityType::Ledge) &&
                   piece.rect.h <= 1 && piece.rect.w >= 2 && piece.rect.w <= 5;
        };
        for (const Entity* step : m_subject.nearest(m_site.foci.front().place, 1, isStep)) {
            m_stepType = step->type;
            m_thickness = step->rect.box().height();
        }
        // Where ghosts are the way up and across, new ground is seldom what was meant.
        m_demerit = m_subject.holds(Actor::Light) && candidates.flaw() == Flaw::NoWin ? 100 : 0;
    }

    void offerAll()
    {
        const Box chief = m_site.foci.front().place;
        offerSteps(m_site.miss.value_or(Site::Miss{chief.feet(), chief.centre()}));
        if (m_site.miss) {
            offerStairs(*m_site.miss);
            offerStones(*m_site.miss);
        }
        std::ranges::for_each(m_site.otherMisses, [&](const Site::Miss& miss) { offerSteps(miss); });
        for (const Box& lost : m_site.lostFloors)
            offerFloorUnder(lost, -100);
        const auto floats = [&](const Entity& piece) {
            const bool shouldStand = !isFixedGround(piece.type) && piece.type != EntityType::MovingPlatform &&
                                     piece.type != EntityType::Shard && piece.type != EntityType::Veil;
            return shouldStand && m_site.doubtOf(piece.rect.box()) < 500 && !m_subject.stands(piece);
        };
        for (const Entity* piece : m_subject.nearest(chief, 8, floats)) {
            const Box box = piece->rect.box();
            offerFloorUnder({box.left, box.bottom, box.right, box.bottom}, 0);
        }
        for (const Surface& floor : m_subject.reach().surfaces)
            for (const Box& end : {Box{floor.left - 2, floor.y, floor.left, floor.y},
                                   Box{floor.right, floor.y, floor.right + 2, floor.y}})
                if (m_site.doubtOf(end) < 200)
                    offerBridgeAt(end, 0);
    }

private:
    Entity stepAt(EntityType type, Unit left, Unit top, Unit width) const
    {
        return m_candidates.newPiece(type, {left, top, left + width, top + m_thickness});
    }

    bool hasRoom(const Entity& step) const
    {
        const Box box = step.rect.box();
        return isFree(m_subject, box) &&
               m_subject.roomToMove(box, {0, -1}, m_headroom) >= m_headroom - kTile / 2;
    }

    void offerSteps(const Site::Miss& miss)
    {
        const Box area = boxAt(miss.from).united(boxAt(miss.to));
        const Unit reach = std::min(area.width() + 7 * kTile, kScreenTilesWide * kTile);
        const Unit leftmost = gridLineBefore(std::max(area.left - 7 * kTile, miss.from.x - reach));
        const Unit highest = std::max(area.top - kTile, miss.from.y - 2 * m_rise - kTile);
        for (Unit top = miss.from.y + kTile; top >= highest; top -= kTile) {
            for (Unit left = leftmost; left < std::min(area.right + 6 * kTile, miss.from.x + reach);
                 left += kTile) {
                if (const Entity step = stepAt(m_stepType, left, top, m_width); hasRoom(step)) {
                    offerBlock(step.rect.box());
                    // One that hovers just above a floor is better as that block.
                    if (const Unit drop = m_subject.roomToMove(step.rect.box(), {0, 1}, kTile);
                        drop > 0 && drop < kTile)
                        continue;
                    m_candidates.offer({step}, m_demerit);
                    m_candidates.offer({stepAt(m_stepType, left, top, m_width + kTile)}, m_demerit, 40);
                    // One can jump up through a ledge, so it also suits a narrow shaft.
                    m_candidates.offer({stepAt(EntityType::Ledge, left, top, m_width)}, m_demerit + 40, 30);
                }
            }
        }
    }

    /// The step, filled down to a floor that is near.
    void offerBlock(Box box)
    {
        if (const Unit drop = m_subject.roomToMove(box, {0, 1}, 3 * kTile); drop > 0 && drop <= m_rise) {
            box.bottom += drop;
            if (isFree(m_subject, box))
                m_candidates.offer({m_candidates.newPiece(EntityType::Platform, box)}, m_demerit);
        }
    }

    void offerRow(std::vector<Entity> steps)
    {
        if (steps.size() > 1 && steps.size() <= 8 && steps[0].id != steps[1].id &&
            std::ranges::all_of(steps, [&](const Entity& step) { return hasRoom(step); }))
            m_candidates.offer(std::move(steps), m_demerit);
    }

    /// Ledges above one another or in a zigzag, or a lift, for a height that one step does not cure.
    void offerStairs(const Site::Miss& miss)
    {
        const Unit height = miss.from.y - miss.to.y;
        if (height <= 2 * m_rise)
            return;
        const Unit wall = gridLineBefore(miss.to.x + kTile / 2);
        for (const Unit left :
             {wall - m_width, wall, wall - m_width - kTile, wall + kTile, gridLineBefore(miss.from.x)}) {
            for (const Unit aside : {-m_width, m_width, 0}) {
                std::vector<Entity> steps;
                for (Unit top = miss.from.y - m_rise; top > miss.to.y; top -= m_rise)
                    steps.push_back(stepAt(EntityType::Ledge,
                                           left + ((top - miss.to.y - 1) / m_rise % 2) * aside, top,
                                           m_width));
                offerRow(std::move(steps));
            }
            offerRide({left, miss.from.y - kTile, left + m_width, miss.from.y}, {0, kTile - height});
        }
    }

    /// Evenly spaced stones, for a gap that one does not cure.
    void offerStones(const Site::Miss& miss)
    {
        const Point way = miss.to - miss.from;
        const int fewest = std::abs(way.x) / (m_leap + m_width);
        for (int count = std::max(2, fewest); count <= std::min(8, fewest + 2); ++count) {
            std::vector<Entity> stones;
            for (int at = 1; at <= count; ++at)
                stones.push_back(
                    stepAt(m_stepType,
                           gridLineBefore(miss.from.x + way.x / (count + 1) * at - m_width / 2 + kTile / 2),
                           miss.from.y + gridLineBefore(way.y / (count + 1) * at + kTile / 2), m_width));
            if (std::abs(way.x) > (count + 1) * (m_width + kTile))
                offerRow(std::move(stones));
        }
    }

    void offerRide(const Box& box, Point travel)
    {
        if (!isFree(m_subject, box.swept(travel)))
            return;
        Entity ride = m_candidates.restoredPiece(EntityType::MovingPlatform, box);
        ride.set(Field::Travel, Pair{tidy(toTiles(travel.x)), tidy(toTiles(travel.y))})
            .set(Field::Speed, 3.0);
        m_candidates.offer({ride}, m_demerit + (m_subject.world().paths().empty() ? 250 : 150));
    }

    /// That ground as a platform, and as whatever else the level uses for a bridge.
    void offerGround(const Box& box, Score doubt)
    {
        const Score demerit = box.width() < m_width ? 130 : 0;
        m_candidates.offer({m_candidates.restoredPiece(EntityType::Platform, box)}, demerit, doubt);
        if (box.height() > kTile)
            return;
        const World& world = m_subject.world();
        if (world.has(trait::kCrumbles) || m_subject.holds(Actor::Light))
            m_candidates.offer({m_candidates.restoredPiece(EntityType::Crumble, box)}, demerit + 60, doubt);
        const bool needsAFlip = m_site.isLostInTheMirror ||
                                std::ranges::any_of(world.level().properties().rooms, [&](const Room& room) {
                                    return room.needs.mirrors > 0 && spanOf(world, room).overlaps(box);
                                });
        if (world.rules().mirrorWorld)
            m_candidates.offer({m_candidates.restoredPiece(EntityType::Platform, box)
                                    .set(Field::World, std::string{"mirror"})},
                               demerit + (needsAFlip ? -60 : 120), doubt);
    }

    /// A floor through that place, as far as the solids on both sides.
    void offerBridgeAt(const Box& place, Score doubt)
    {
        const Box probe{place.left, place.top, place.right, place.top + kTile / 2};
        if (!isFree(m_subject, probe))
            return;
        Box box{probe.left - m_subject.roomToMove(probe, {-1, 0}, kLongestFloor), place.top,
                probe.right + m_subject.roomToMove(probe, {1, 0}, kLongestFloor), place.top + kTile};
        if (box.width() < kTile || box.width() > kLongestFloor)
            return;
        offerGround(box, doubt);
        if (box.width() > 2 * m_leap)
            offerRide({box.left + kTile, box.top, box.left + 4 * kTile, box.bottom},
                      {box.width() - 5 * kTile, 0});
        box.bottom += m_subject.roomToMove(box, {0, 1}, kLongestFloor);
        if (isFree(m_subject, box))
            offerGround(box, doubt);
    }

    void offerFloorUnder(const Box& place, Score doubt)
    {
        offerBridgeAt({place.centre().x - 1, place.top, place.centre().x + 1, place.top}, doubt - 200);
        const Box least{gridLineBefore(place.left), place.top, gridLineBefore(place.right + kTile - 1),
                        place.top + m_thickness};
        const Unit roomLeft = m_subject.roomToMove(least, {-1, 0}, kLongestFloor);
        const Unit roomRight = m_subject.roomToMove(least, {1, 0}, kLongestFloor);
        for (const Unit left : {0, kTile, 2 * kTile, 4 * kTile, roomLeft}) {
            for (const Unit right : {0, kTile, 2 * kTile, 4 * kTile, roomRight}) {
                const Box box{least.left - left, least.top, least.right + right, least.bottom};
                if (left > roomLeft || right > roomRight || box.width() < kTile)
                    continue;
                offerGround(box, doubt);
                offerBlock(box);
            }
        }
    }

    Candidates& m_candidates;
    const Subject& m_subject;
    const Site& m_site;
    /// What every actor climbs with ease, clears on the flat, and needs above a floor.
    Unit m_rise = std::numeric_limits<Unit>::max();
    Unit m_leap = std::numeric_limits<Unit>::max();
    Unit m_headroom = 0;
    /// Of a new step.
    EntityType m_stepType = EntityType::Platform;
    Unit m_width = 2 * kTile;
    Unit m_thickness = kTile;
    Score m_demerit = 0;
};

} // namespace

void offerFooting(Candidates& candidates)
{
    if (!candidates.subject().world().actors().empty())
        FootingMaker{candidates}.offerAll();
}

} // namespace weaver::mend
