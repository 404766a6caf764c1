#pragma once

#include "shared/scene/Camera.h"
#include "shared/scene/HintLooks.h"
#include "shared/scene/Particles.h"
#include "shared/scene/RoomTracker.h"
#include "shared/scene/SignText.h"
#include "shared/sim/Events.h"

#include <vector>

namespace weaver {

class Pointers;

/// What a player sees of a level in play: the state, the camera and the animations. It moves only by ticks
/// and is drawn between them, so the same run gives the same pictures at any frame rate and on every launch.
class Scene {
public:
    /// The World must outlive it.
    Scene(const World& world, const State& state);

    /// Call it after each tick, also with the same state again to let effects die down.
    void advance(const State& state, const Events& events);

    /// Takes over the camera and the animations of the scene that this one replaces after an edit of the
    /// level, so that the picture does not jump. That scene's World must still exist.
    void continueFrom(const Scene& earlier);

    /// For these three, see Camera.
    void setStage(const ViewStage& stage) { m_camera.setStage(stage); }
    void showSpot(const std::optional<Rect>& spot) { m_camera.showSpot(spot); }
    void look(bool looking);
    /// A stage of this size, with nothing over it.
    void resize(Vec2 pixels) { setStage({pixels}); }
    /// What signs call the controls from now on.
    void nameControls(ControlNames names) { m_names = std::move(names); }
    /// No ripples, debris, bobbing, trembling, flashes or blinking.
    void setCalm(bool calm);
    void setMark(std::optional<HintMark> mark) { m_mark = std::move(mark); }
    /// Draws the actors as the guide of a hint from now on.
    void showAsGuide() { m_isGuide = true; }

    /// Fills the list with the view, and returns where it falls on the surface. `blend` goes from 0 at the
    /// last tick but one to 1 at the last. See Pointers for `passing`.
    Viewport draw(DrawList& list, double blend, std::span<const Rect> passing = {}) const;

    /// The room whose area the camera is on, or null.
    const Room* framedRoom() const { return m_rooms.room(); }
    std::string textOf(const Entity& sign) const { return signText(sign, m_names ? &*m_names : nullptr); }
    /// Where the active actor is on the surface.
    Rect pixelsOfPlayer() const { return m_camera.viewport(1).toPixels(bodyOf(m_state.active, 1)); }
    /// Whether framing a room has made the signs too small to read.
    bool signsAreSmall() const;

private:
    /// A gate or a checkpoint that has just changed, and is still being animated.
    struct Change {
        PieceIndex piece;
        Tick age;
    };

    Vec2 focus() const;
    void followRoom(bool afresh);
    /// The area that the camera is on, if it is not looking over the level.
    std::optional<Rect> areaInView() const;
    /// A sign of another room is hidden, and so is one of both rooms that the side of the view would cut. Any
    /// shows once the player is beside it.
    double presenceOfSign(const Piece& sign, const Rect& view, double blend) const;
    void followShrine(double step);
    double onOf(PieceIndex index, double blend) const;
    void drawPieces(DrawList& list, const Appearance& common, double blend, double scale) const;
    void drawLanterns(DrawList& list, const Appearance& common, double blend) const;
    void drawActor(DrawList& list, Actor actor, Appearance appearance, double blend) const;
    void pointToActors(DrawList& list, Pointers& pointers, double blend) const;
    Rect bodyOf(Actor actor, double blend) const;
    void drawThrow(DrawList& list, double blend) const;

    const World* m_world;
    Box m_rockExtent;
    State m_before;
    State m_state;
    Camera m_camera;
    RoomTracker m_rooms;
    /// The areas that the player has been in.
    std::vector<Rect> m_seenAreas;
    /// The area in view, the one before it, and the age at which that changed.
    std::optional<Rect> m_area;
    std::optional<Rect> m_areaBefore;
    Tick m_areaChangedAt = 0;
    std::optional<ControlNames> m_names;
    Particles m_particles;
    std::vector<Change> m_changes;
    /// Ticks shown so far, and the one of each actor's last landing and of the last damage.
    Tick m_age = 0;
    std::array<Tick, kActorCount> m_landedAt{};
    Tick m_hurtAt;
    double m_mirror;
    double m_mirrorBefore;
    /// The last shrine that the light touched, and how lit it is, from 0 to 1.
    PieceIndex m_shrine = kNoPiece;
    double m_shrineGlow = 0;
    std::optional<HintMark> m_mark;
    bool m_calm = false;
    bool m_isGuide = false;
};

} // namespace weaver
