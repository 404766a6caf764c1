#include "editor/proof/reach/Zones.h"

#include "editor/proof/reach/LanternRange.h"
#include "editor/proof/reach/PlatformTiming.h"
#include "shared/sim/Cover.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Solids.h"

#include <algorithm>
#include <cstdlib>

namespace weaver::proof {
namespace {

class ZoneMaker {
public:
    ZoneMaker(const World& world, Actor actor, const ZoneOptions& options, Budget& budget)
        : m_world(world),
          m_actor(actor),
          m_realms(options.realms),
          m_capabilities(options.capabilities),
          m_isFine(options.precision == Precision::Fine),
          m_isDefenceless(options.isDefenceless),
          m_budget(budget),
          m_lanternRanges(world, options.realms)
    {
        addRespawn(kNoPiece);
        for (PieceIndex index = 0; index < world.pieces().size(); ++index)
            if (world.piece(index).type == EntityType::Checkpoint)
                addRespawn(index);
        std::ranges::sort(m_respawns, {}, &Box::left);
    }

    std::vector<Zone> run()
    {
        for (PieceIndex index = 0; index < m_world.pieces().size() && m_budget.spend(1); ++index)
            if ((m_world.piece(index).realms & m_realms) != 0) {
                addTraits(index);
                addCapability(index);
            }
        return std::move(m_zones);
    }

private:
    bool isAlwaysThere(const Piece& piece) const { return (piece.realms & m_realms) == m_realms; }

    void addRespawn(PieceIndex checkpoint)
    {
        const Point feet = respawnPoint(m_world, m_actor, checkpoint);
        const Box body = m_world.tuningOf(m_actor).bodyAt(feet);
        m_respawns.push_back(pointAt(feet));
        forEachInBothWorlds(m_world, body, solidityFor(m_actor), [&](const Piece& piece) {
            if (coverOf(piece, m_world.paths()).overlaps(body))
                m_respawns.back().top = std::numeric_limits<Unit>::min();
        });
    }

    void add(const Box& feet, PieceIndex index, ZoneKind kind, DoorPair doors = {})
    {
        if (!isEmpty(feet))
            m_zones.push_back({feet, index, kind, doors});
    }

    void addTraits(PieceIndex index)
    {
        const Piece& piece = m_world.piece(index);
        const Box feet = feetOverlapping(m_world, piece.box, m_actor);
        if (piece.has(trait::kMoves))
            addMovingPlatform(index);
        else if (piece.has(solidityFor(m_actor)) && !piece.has(trait::kCrumbles))
            add(feet, index, ZoneKind::Solid);
        else if (piece.has(trait::kLedge) && !piece.has(trait::kCrumbles))
            add({feet.left, feet.top, feet.right, feet.top + 1}, index, ZoneKind::Ledge);
        else if (piece.has(trait::kCrumbles))
            addCrumble(index);
        if (piece.has(trait::kReflects) && m_actor == Actor::Light)
            add(feetOverlapping(m_world, coverOf(piece, m_world.paths()), m_actor), index, ZoneKind::Touch);
    }

    /// Any row of its tiles may be a floor or a ceiling, once those around it have broken.
    void addCrumble(PieceIndex index)
    {
        const Piece& piece = m_world.piece(index);
        const Box firstColumn{piece.box.left, piece.box.top, piece.box.left + 1, piece.box.bottom};
        forEachTileIn(piece, index, firstColumn, [&](CrumbleTile tile) {
            Box row = tileBox(piece, tile);
            row.right = piece.box.right;
            if (m_budget.spend(1))
                add(feetOverlapping(m_world, row, m_actor), index, ZoneKind::Crumble);
        });
    }

    void addCapability(PieceIndex index)
    {
        const Piece& piece = m_world.piece(index);
        const Box feet = feetOverlapping(m_world, coverOf(piece, m_world.paths()), m_actor)
                             .grown(piece.has(trait::kSolid) ? 1 : 0);
        switch (m_capabilities(piece.type)) {
        case Capability::SetsFlag:
        case Capability::MarksProgress:
            add(feet, index, ZoneKind::Touch);
            break;
        case Capability::ShadowSetsFlag:
            if (m_actor == Actor::Shadow) {
                add(feet, index, ZoneKind::Touch);
                addFiringLines(index, -1);
                addFiringLines(index, 1);
            }
            break;
        case Capability::MayHurt:
            add(feet, index, ZoneKind::Danger);
            break;
        case Capability::Hurts:
            addSpikes(index, feet);
            break;
        case Capability::Hunts:
            addLantern(index);
            break;
        case Capability::None:
        case Capability::Unknown:
            break;
        }
    }

    void addSpikes(PieceIndex index, const Box& feet)
    {
        // A tick begins outside the spikes, and so gets only a tick's move into them. That does not hold for
        // an actor that is put there by a respawn, a platform or a flip.
        const bool respawnsHere =
            std::any_of(std::ranges::lower_bound(m_respawns, feet.left, {}, &Box::left),
                        std::ranges::lower_bound(m_respawns, feet.right, {}, &Box::left),
                        [&](const Box& respawn) { return respawn.sharesRows(feet); });
        const Piece& piece = m_world.piece(index);
        if (respawnsHere || !isAlwaysThere(piece) || piece.has(kChanges | trait::kSolid) ||
            isSwept(m_world, feet, m_actor)) {
            add(feet, index, ZoneKind::Danger);
            return;
        }
        const tuning::ActorTuning& figures = m_world.tuningOf(m_actor);
        add(feet, index, ZoneKind::Deadly);
        if (m_isFine)
            add(widened(feet, {-figures.run, 0}), index, ZoneKind::Fatal);
        add({feet.left + figures.run, feet.top + figures.fastestFall, feet.right - figures.run,
             feet.bottom - figures.jump},
            index, ZoneKind::DeepSpikes);
    }

    void addLantern(PieceIndex index)
    {
        // Each has zones along its whole floor, so any more than these are taken to be harmless.
        constexpr int kMostOnAFloor = 8;
        const Piece& piece = m_world.piece(index);
        const auto [range, mayBeEnclosed, sharers] = m_lanternRanges.of(piece, m_budget);
        if (sharers == 0)
            add(feetOverlapping(m_world, range, m_actor), index, ZoneKind::Danger);
        if (!m_isFine || !m_isDefenceless || !isAlwaysThere(piece) || sharers >= kMostOnAFloor)
            return;
        const Box band = feetOverlapping(m_world, range, m_actor);
        if (isSwept(m_world, band, m_actor))
            return;
        add(band, index, ZoneKind::Guarded);

        // Within a tick, the actor may be a move further than it could stay.
        const tuning::ActorTuning& figures = m_world.tuningOf(m_actor);
        const Unit apart = figures.width + piece.box.width() - figures.run - 1;
        const auto addSides = [&](const Box& walk, ZoneKind left, ZoneKind right) {
            const Box near = feetOverlapping(m_world, walk, m_actor);
            add({band.left, band.top, near.right - apart, band.bottom}, index, left);
            add({near.left + apart, band.top, band.right, band.bottom}, index, right);
        };
        const LanternPost& post = m_world.lanterns()[piece.row];
        const Box patrol = intersection(range, piece.box.swept({post.from - post.home.x, 0})
                                                   .united(piece.box.swept({post.to - post.home.x, 0})));
        addSides(range, ZoneKind::LeftOfRange, ZoneKind::RightOfRange);
        const bool mayStray = mayBeEnclosed && m_lanternRanges.mayBeEnclosedIn(patrol, piece.box);
        addSides(mayStray ? range : patrol, ZoneKind::LeftOfPatrol, ZoneKind::RightOfPatrol);

        // It sees from centre to centre. Solids in between are left out.
        const Box eyes = widened(patrol, {-piece.box.width() / 2, 0});
        const Unit row = piece.box.centre().y + figures.height / 2;
        const auto addLure = [&](Unit left, ZoneKind kind) {
            add({left, row - post.vision - 1, left + post.vision, row + post.vision + 2}, index, kind);
        };
        addLure(eyes.right + 1, ZoneKind::LuresRight);
        addLure(eyes.left - post.vision, ZoneKind::LuresLeft);
    }

    /// The fine model cuts a slanted path into stretches, each a step longer than its share at both ends.
    void addMovingPlatform(PieceIndex index)
    {
        constexpr Unit kMostStretches = 48;
        const Piece& piece = m_world.piece(index);
        const Path& path = m_world.paths()[piece.row];
        const Unit slant = std::min(std::abs(path.travel.x), std::abs(path.travel.y));
        const std::int64_t stretches =
            m_isFine ? std::clamp(2 * slant / kUnitsPerTile, 1, kMostStretches) : 1;
        const auto boxAfter = [&](std::int64_t count) {
            return piece.box.moved({static_cast<Unit>(path.travel.x * count / stretches),
                                    static_cast<Unit>(path.travel.y * count / stretches)});
        };
        for (std::int64_t stretch = 0; stretch < stretches; ++stretch) {
            const Box share = boxAfter(stretch).united(boxAfter(stretch + 1));
            const Box cover =
                intersection(widened(share.grown(2), longestStepOf(path)), coverOf(piece, m_world.paths()));
            const Box feet = feetOverlapping(m_world, cover.grown(1), m_actor);
            add(feet, index, ZoneKind::Sweep);
            if (m_isFine)
                add({feet.left, feet.top, feet.right, cover.bottom - piece.box.height() + 1}, index,
                    ZoneKind::Ride);
        }
    }

    /// Rows of the throw's centre that are clear from the switch out to some distance.
    struct Band {
        Unit top = 0;
        Unit bottom = 0;
        Unit from = 0;
        DoorPair doors;
    };

    /// Follows the throw backwards from the switch, to that side of it. Each solid takes its rows away.
    void addFiringLines(PieceIndex index, int side)
    {
        constexpr Unit kHalf = tuning::kThrowSize / 2;
        constexpr Unit kRange = tuning::kThrowSpeed * tuning::kThrowTicks;
        const Box target = m_world.piece(index).box.grown(kHalf);
        const Unit edge = side > 0 ? target.right : target.left;
        const auto finish = [&](const Band& band, Unit to) {
            const Unit down = m_world.tuningOf(m_actor).height - m_world.tuningOf(m_actor).height / 2;
            const Unit left = side > 0 ? edge + band.from : edge - to + 1;
            add({left, band.top + down, left + to - band.from, band.bottom + down}, index, ZoneKind::Firing,
                band.doors);
        };

        std::vector<std::pair<Unit, const Piece*>> solids;
        forEachInBothWorlds(m_world, target.swept({side * kRange, 0}).grown(kHalf), trait::kSolidToShadow,
                            [&](const Piece& piece) {
                                const Box box = piece.box.grown(kHalf);
                                const Unit far = side > 0 ? box.right - edge : edge - box.left;
                                if (far >= 0 && far < kRange && isAlwaysThere(piece) &&
                                    !piece.has(trait::kMoves | trait::kCrumbles))
                                    solids.emplace_back(far, &piece);
                            });
        std::ranges::sort(solids);

        std::vector<Band> bands{{target.top + 1, target.bottom}};
        for (const auto& [far, piece] : solids) {
            if (!m_budget.spend(std::ssize(bands) + 1))
                return;
            const Unit top = piece->box.top - kHalf + 1;
            const Unit bottom = piece->box.bottom + kHalf;
            std::vector<Band> rest;
            for (const Band& band : bands) {
                if (band.bottom <= top || bottom <= band.top) {
                    rest.push_back(band);
                    continue;
                }
                Band hit{std::max(band.top, top), std::min(band.bottom, bottom), band.from, band.doors};
                finish(hit, far);
                if (band.top < top)
                    rest.push_back({band.top, top, band.from, band.doors});
                if (bottom < band.bottom)
                    rest.push_back({bottom, band.bottom, band.from, band.doors});
                if (piece->has(trait::kOpens)) {
                    hit.from = far;
                    hit.doors.add(piece->flag);
                    rest.push_back(hit);
                }
            }
            bands = std::move(rest);
        }
        for (const Band& band : bands)
            finish(band, kRange);
    }

    const World& m_world;
    Actor m_actor;
    Realms m_realms;
    CapabilityTable m_capabilities;
    bool m_isFine;
    bool m_isDefenceless;
    Budget& m_budget;
    LanternRanges m_lanternRanges;
    /// Where a respawn may put the feet, from left to right. From a solid they may be lifted to any height.
    std::vector<Box> m_respawns;
    std::vector<Zone> m_zones;
};

} // namespace

Box feetOverlapping(const World& world, const Box& box, Actor actor)
{
    const Box body = world.tuningOf(actor).bodyAt({});
    return {box.left - body.right + 1, box.top + 1, box.right - body.left, box.bottom - body.top};
}

bool isSwept(const World& world, const Box& feet, Actor actor)
{
    const Unit bodySize =
        std::max({kUnitsPerTile, world.tuningOf(actor).width, world.tuningOf(actor).height + 2});
    bool swept = false;
    if (!world.paths().empty())
        forEachInBothWorlds(world, feet.grown(bodySize), trait::kMoves, [&](const Piece& piece) {
            swept =
                swept || feetOverlapping(world, coverOf(piece, world.paths()).grown(1), actor).overlaps(feet);
        });
    return swept;
}

std::vector<Zone> zonesOf(const World& world, Actor actor, const ZoneOptions& options, Budget& budget)
{
    return ZoneMaker{world, actor, options, budget}.run();
}

} // namespace weaver::proof
