#include "shared/scene/Scene.h"

#include "shared/scene/EchoLooks.h"
#include "shared/scene/GroundLook.h"
#include "shared/scene/Pointers.h"
#include "shared/sim/Damage.h"
#include "shared/sim/Echoes.h"

#include <cmath>

namespace weaver {
namespace {

constexpr Tick kLongAgo = -1000;
constexpr Tick kChangeTicks = 9;
constexpr Tick kSquashTicks = 9;
constexpr Tick kHurtFlashTicks = 22;
constexpr double kFlipTicks = 14;
/// Slow enough, at under three a second, to be safe for people who are sensitive to flashing.
constexpr Tick kBlinkPeriod = 22;
constexpr Tick kSignFadeTicks = 24;
/// How far a usual sign's board reaches to each side of its post, in tiles.
constexpr double kSignReach = 2.5;
/// In the window's pixels. A sign's letters are half as high.
constexpr double kLeastReadableTile = 18;

double mirrorOf(const State& state)
{
    return state.realm == Realm::Mirror ? 1 : 0;
}

Vec2 between(Point before, Point now, double blend)
{
    return inTiles(before) + inTiles(now - before) * blend;
}

/// From 1 just as something happens to 0 once `ticks` have passed.
double freshness(double age, Tick ticks)
{
    return std::clamp(1 - age / ticks, 0.0, 1.0);
}

Appearance appearanceOf(const Piece& piece, Appearance common)
{
    common.presence = std::lerp(piece.existsIn(Realm::Normal) ? 1.0 : 0.0,
                                piece.existsIn(Realm::Mirror) ? 1.0 : 0.0, common.mirror);
    return common;
}

} // namespace

Scene::Scene(const World& world, const State& state)
    : m_world(&world),
      m_rockExtent(rockExtentOf(world)),
      m_before(state),
      m_state(state),
      m_camera(inTiles(world.bounds()), focus()),
      m_mirror(mirrorOf(state)),
      m_mirrorBefore(m_mirror)
{
    m_landedAt.fill(kLongAgo);
    m_hurtAt = kLongAgo;
    followShrine(1);
    followRoom(true);
    m_area = m_areaBefore = areaInView();
    m_camera.jumpTo(focus());
}

void Scene::continueFrom(const Scene& earlier)
{
    if (earlier.m_world->bounds() == m_world->bounds() && earlier.m_state.actors == m_state.actors) {
        m_camera = earlier.m_camera;
        m_seenAreas = earlier.m_seenAreas;
        followRoom(true);
        m_before.actors = earlier.m_before.actors;
        m_before.tick = earlier.m_before.tick;
    }
    m_age = earlier.m_age;
    m_landedAt = earlier.m_landedAt;
    m_hurtAt = earlier.m_hurtAt;
}

void Scene::advance(const State& state, const Events& events)
{
    std::swap(m_before, m_state);
    m_state = state;
    ++m_age;
    m_mirrorBefore = m_mirror;
    m_mirror += std::clamp(mirrorOf(state) - m_mirror, -1 / kFlipTicks, 1 / kFlipTicks);
    followShrine(1.0 / kChangeTicks);
    for (Change& change : m_changes)
        ++change.age;
    std::erase_if(m_changes, [](const Change& change) { return change.age >= kChangeTicks; });

    for (const Event& event : events) {
        if (event.kind == EventKind::Landed)
            m_landedAt[indexOf(event.actor)] = m_age;
        if (event.kind == EventKind::DoorsOpened || event.kind == EventKind::DoorsClosed ||
            event.kind == EventKind::CheckpointSet)
            m_changes.push_back({event.piece, 0});
        if (event.kind == EventKind::Hurt) {
            // A respawn is a jump, not a motion to draw in between.
            m_before = state;
            if (!isAskedRespawn(*m_world, event))
                m_hurtAt = m_age;
        }
    }
    if (!m_calm)
        m_particles.advance(*m_world, state, events);

    const bool isElsewhere = events.has(EventKind::Swapped) || events.has(EventKind::Hurt);
    followRoom(isElsewhere);
    if (const std::optional<Rect> area = areaInView(); area != m_area) {
        m_areaBefore = std::exchange(m_area, area);
        m_areaChangedAt = m_age;
    }
    // A calm view cuts to the other actor, rather than sweep across the level.
    if (m_calm && isElsewhere)
        m_camera.jumpTo(focus());
    const ActorState& active = state.actor(state.active);
    m_camera.follow(focus(), m_before.tick == state.tick ? Vec2{} : inTiles(Point{active.vx, active.vy}));
}

void Scene::followRoom(bool afresh)
{
    m_rooms.follow(*m_world, m_state, afresh);
    std::optional<Rect> area;
    if (m_rooms.room() != nullptr)
        area = areaOf(*m_world, *m_rooms.room());
    const bool isNew = area && std::ranges::count(m_seenAreas, *area) == 0;
    if (isNew)
        m_seenAreas.push_back(*area);
    m_camera.frame(area, isNew);
}

std::optional<Rect> Scene::areaInView() const
{
    return framedRoom() != nullptr && !m_camera.isLooking() ? areaOf(*m_world, *framedRoom()) : std::nullopt;
}

double Scene::presenceOfSign(const Piece& sign, const Rect& view, double blend) const
{
    const Rect place = inTiles(sign.box);
    const auto shownIn = [&](const std::optional<Rect>& area) {
        const auto isAnothersToo = [&](const Room& room) {
            const std::optional<Rect> other = areaOf(*m_world, room);
            return other && other != area && other->intersects(place);
        };
        if (!area || std::ranges::none_of(m_world->level().properties().rooms, isAnothersToo))
            return 1.0;
        const double margin = view.width / 2 - std::abs(place.centre().x - view.centre().x);
        return area->intersects(place) && margin >= kSignReach ? 1.0 : 0.0;
    };
    const double shown = std::lerp(shownIn(m_area), shownIn(m_areaBefore),
                                   freshness(m_age - m_areaChangedAt + blend, kSignFadeTicks));
    return std::clamp(kSignReach + 1 - (place.centre() - focus()).length(), shown, 1.0);
}

void Scene::look(bool looking)
{
    m_camera.look(looking, signOf(m_state.actor(m_state.active).facing));
}

bool Scene::signsAreSmall() const
{
    return framedRoom() != nullptr && m_camera.restingScale() < kLeastReadableTile * m_camera.stage().ratio;
}

void Scene::setCalm(bool calm)
{
    m_calm = calm;
    m_camera.setCalm(calm);
    if (calm)
        m_particles = {};
}

Viewport Scene::draw(DrawList& list, double blend, std::span<const Rect> passing) const
{
    const Viewport viewport = m_camera.viewport(blend);
    const Appearance common{.mirror = std::lerp(m_mirrorBefore, m_mirror, blend),
                            .seconds = m_calm ? 0 : (m_age + blend) / kTicksPerSecond,
                            .waystone = m_world->pieceOf(Actor::Light) != kNoPiece,
                            .names = m_names ? &*m_names : nullptr,
                            .tick = m_state.tick,
                            .figures = &m_world->rules().actors};
    list.begin(viewport.visibleIn(m_camera.stage().pixels), m_world->level().properties().palette);
    drawBackdrop(list, inTiles(m_world->bounds()), common.mirror, !m_calm);
    drawPieces(list, common, blend, viewport.scale);
    drawLanterns(list, common, blend);
    drawMemory(list, *m_world, m_state);
    // Once the level has ended, the same state comes again and again.
    drawGhosts(list, *m_world, m_state, m_before.tick == m_state.tick ? 1 : blend);
    for (const bool active : {false, true})
        for (const Actor actor : m_world->actors())
            if ((actor == m_state.active) == active)
                drawActor(list, actor, common, blend);
    drawThrow(list, blend);
    m_particles.draw(list, blend);
    Pointers pointers{list, viewport, m_camera.stage(), passing};
    pointers.keepClear(bodyOf(m_state.active, blend));
    if (m_mark) {
        drawHintMark(list, *m_mark, common.seconds, pointers.size());
        drawHintPointer(list, pointers, *m_mark);
    }
    pointToActors(list, pointers, blend);
    drawGhostPointers(list, pointers, *m_world, m_state);
    if (!m_calm)
        list.add(Layer::Effect,
                 {ShapeKind::Block, grown(list.visible(), 1),
                  colour::faded(colour::kRed, 0.16 * freshness(m_age - m_hurtAt + blend, kHurtFlashTicks))});
    return viewport;
}

Vec2 Scene::focus() const
{
    return inTiles(m_world->body(m_state, m_state.active).centre());
}

void Scene::followShrine(double step)
{
    const PieceIndex touched =
        m_world->pieceOf(Actor::Light) != kNoPiece ? shrineTouched(*m_world, m_state) : kNoPiece;
    if (touched != kNoPiece)
        m_shrine = touched;
    m_shrineGlow = std::clamp(m_shrineGlow + (touched != kNoPiece ? step : -step), 0.0, 1.0);
}

double Scene::onOf(PieceIndex index, double blend) const
{
    const Piece& piece = m_world->piece(index);
    if (piece.type == EntityType::Switch || piece.type == EntityType::Plate)
        return m_state.flags.test(piece.flag) ? 1 : 0;
    if (piece.type == EntityType::Shrine)
        return index == m_shrine ? m_shrineGlow : 0;
    const bool isDoor = piece.type == EntityType::Door;
    if (!isDoor && piece.type != EntityType::Checkpoint)
        return 0;

    double left = 0;
    for (const Change& change : m_changes) {
        const Piece& changed = m_world->piece(change.piece);
        if (change.piece == index ||
            (isDoor && changed.type == EntityType::Door && changed.flag == piece.flag))
            left = std::pow(freshness(change.age + blend, kChangeTicks), 2);
    }
    return (isDoor ? m_state.flags.test(piece.flag) : m_state.checkpoint == index) ? 1 - left : left;
}

void Scene::drawPieces(DrawList& list, const Appearance& common, double blend, double scale) const
{
    GroundLook ground{list, m_world->bounds(), scale, common.mirror};
    ground.extendRockTo(m_rockExtent);
    for (const PieceIndex index :
         m_world->spatialIndex().itemsIn(inUnits(grown(list.visible(), kLookOverhang)))) {
        const Piece& piece = m_world->piece(index);
        const bool vanishes = piece.type == EntityType::Shard || piece.type == EntityType::Key ||
                              piece.type == EntityType::LockedDoor;
        const bool walks = piece.type == EntityType::Lantern || specOf(piece.type).isActor;
        if (walks || (vanishes && m_state.flags.test(piece.flag)))
            continue;
        Appearance appearance = appearanceOf(piece, common);
        if (piece.type == EntityType::Sign)
            appearance.presence *= presenceOfSign(piece, list.visible(), blend);
        appearance.on = onOf(index, blend);
        appearance.cracks = cracksOf(m_state, index);
        if (piece.type == EntityType::Door)
            appearance.triggers = triggersOf(m_state, m_world->wiring().channels[piece.row]);
        appearance.offset = between(m_world->boxAt(piece, m_before.tick).feet(),
                                    m_world->boxAt(piece, m_state.tick).feet(), blend) -
                            inTiles(piece.box.feet());
        ground.add(m_world->entity(index), appearance);
    }
    ground.finish();
}

void Scene::drawLanterns(DrawList& list, const Appearance& common, double blend) const
{
    const Box shown = inUnits(grown(list.visible(), kLookOverhang));
    for (std::size_t row = 0; row < m_state.lanterns.size(); ++row) {
        const LanternPost& post = m_world->lanterns()[row];
        const LanternState& lantern = m_state.lanterns[row];
        const Point feet{lantern.x, post.home.y};
        if (!Box::standingAt(feet, 2, 2).grown(post.vision).overlaps(shown))
            continue;
        Appearance appearance = appearanceOf(m_world->piece(post.piece), common);
        appearance.offset = between({m_before.lanterns[row].x, feet.y}, feet, blend) - inTiles(post.home);
        appearance.facing = lantern.facing;
        appearance.mode = lantern.mode;
        drawEntity(list, m_world->entity(post.piece), appearance);
    }
}

void Scene::drawActor(DrawList& list, Actor actor, Appearance appearance, double blend) const
{
    const ActorState& now = m_state.actor(actor);
    const PieceIndex piece = m_world->pieceOf(actor);
    appearance.offset =
        between(m_before.actor(actor).feet, now.feet, blend) - inTiles(m_world->piece(piece).box.feet());
    appearance.facing = now.facing;
    appearance.active = actor == m_state.active;
    // The light alone needs no ring to be told from anyone.
    appearance.ringed = appearance.active && (actor != Actor::Light || m_world->actors().size() > 1);
    appearance.grounded = now.grounded;
    appearance.speed = inTiles(Point{now.vx, now.vy}) * kTicksPerSecond;
    appearance.squash = m_calm ? 0 : freshness(m_age - m_landedAt[indexOf(actor)] + blend, kSquashTicks);
    if (m_state.blinkTicks > 0 && (m_calm || m_state.blinkTicks % kBlinkPeriod < kBlinkPeriod / 2))
        list.setOpacity(m_calm ? 0.6 : 0.3);
    (m_isGuide ? drawAsGuide : drawEntity)(list, m_world->entity(piece), appearance);
    list.setOpacity(1);
}

Rect Scene::bodyOf(Actor actor, double blend) const
{
    const Point feet = m_state.actor(actor).feet;
    return inTiles(m_world->body(m_state, actor))
        .translated(between(m_before.actor(actor).feet, feet, blend) - inTiles(feet));
}

void Scene::pointToActors(DrawList& list, Pointers& pointers, double blend) const
{
    constexpr std::array kTints{colour::kWhite, colour::kBlue, colour::kLight};
    for (const Actor actor : m_world->actors()) {
        const Rect body = bodyOf(actor, blend);
        const bool active = actor == m_state.active;
        // The most of it that is behind any one actor who is drawn over it.
        double behind = 0;
        for (const Actor other : m_world->actors())
            if (const Rect shared = body & bodyOf(other, blend);
                !active && (other == m_state.active || other > actor) && !shared.isEmpty())
                behind = std::max(behind, shared.width * shared.height / (body.width * body.height));
        const bool isLost = m_camera.isLooking() || (!active && pointers.hides(body.centre()));
        const double opacity = isLost ? 1 : std::clamp(4 * behind - 1.4, 0.0, 1.0);
        if (opacity == 0)
            continue;
        const PieceIndex piece = m_world->pieceOf(actor);
        DrawList picture{list.typesetter()};
        picture.begin(grown(body, 1));
        (m_isGuide ? drawAsGuide : drawEntity)(
            picture, m_world->entity(piece),
            {.offset = Vec2{body.centre().x, body.bottom()} - inTiles(m_world->piece(piece).box.feet()),
             .facing = m_state.actor(actor).facing,
             .figures = &m_world->rules().actors});
        list.setOpacity(opacity);
        pointers.add(body, picture, kTints[indexOf(actor)]);
    }
    list.setOpacity(1);
}

void Scene::drawThrow(DrawList& list, double blend) const
{
    const ThrowState& flying = m_state.shadowThrow;
    if (!flying.inFlight())
        return;
    const bool wasFlying = m_before.shadowThrow.ticksLeft > flying.ticksLeft;
    const Vec2 centre =
        between(wasFlying ? m_before.shadowThrow.centre : flying.centre, flying.centre, blend);
    const double size = toTiles(tuning::kThrowSize);
    const double tail =
        std::min((tuning::kThrowTicks - flying.ticksLeft) * toTiles(tuning::kThrowSpeed), 1.4);
    list.add(Layer::Effect, {ShapeKind::Glow, around(centre, 2.2, 2.2), colour::faded(colour::kPurple, 0.7)});
    list.add(Layer::Effect, {ShapeKind::Diamond,
                             around(centre - Vec2{signOf(flying.facing) * tail * 0.35, 0}, tail, size * 0.7),
                             colour::faded(colour::kPurple, 0.55)});
    list.add(Layer::Effect, {ShapeKind::Ellipse, around(centre, size, size), colour::kPurple});
    list.add(Layer::Effect, {ShapeKind::Ellipse, around(centre, size / 2, size / 2), colour::kWhite});
}

} // namespace weaver
