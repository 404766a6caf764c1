#pragma once

#include <array>

// GLSL that draws a Mesh. Each kind of shape has a small program of its own, because software OpenGL runs
// every branch of a large one. Lengths are in pixels, and colours are premultiplied.

namespace weaver::glsl {

/// The projection is orthographic. Its name is the one that Three.js fills in from its camera.
constexpr const char* kVertex = R"(
attribute highp vec2 aPlace;
attribute highp vec2 aLocal;
attribute highp vec4 aFigures;
attribute lowp vec4 aColour;
uniform highp mat4 projectionMatrix;
varying highp vec2 local;
varying highp vec4 figures;
varying lowp vec4 colour;
void main() {
    local = aLocal;
    figures = aFigures;
    colour = aColour;
    gl_Position = projectionMatrix * vec4(aPlace, 0.0, 1.0);
})";

/// `local` is from the shape's centre. `figures` holds its half width, half height, radius and outline.
/// The body of `cover` follows this.
constexpr const char* kFragmentHead = R"(
varying highp vec2 local;
varying highp vec4 figures;
varying lowp vec4 colour;
uniform sampler2D uLetters;
highp float cover();
void main() { gl_FragColor = colour * cover(); }
highp float within(highp float away) {
    highp float inner = figures.w > 0.0 ? clamp(0.5 - away - figures.w, 0.0, 1.0) : 0.0;
    return clamp(0.5 - away, 0.0, 1.0) - inner;
}
highp float cover())";

constexpr const char* kBlock = "{ return 1.0; }";

/// Here `local` is from a point on a stripe's edge, and `figures` holds the period and the stripe's width.
constexpr const char* kStripes = R"({
    highp float along = mod(local.x + local.y, figures.x);
    return clamp(along / 1.4, 0.0, 1.0) - clamp((along - figures.y) / 1.4, 0.0, 1.0);
})";

constexpr const char* kRounded = R"({
    highp vec2 past = abs(local) - figures.xy + figures.z;
    return within(length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - figures.z);
})";

constexpr const char* kEllipse = R"({
    highp vec2 unit = abs(local) / figures.xy + 0.0001;
    highp float outward = length(unit);
    return within(outward * (outward - 1.0) / length(unit / figures.xy));
})";

constexpr const char* kTriangle = R"({
    highp vec2 normal = normalize(vec2(2.0 * figures.y, -figures.x));
    highp vec2 fromTip = vec2(abs(local.x), local.y + figures.y);
    return within(max(dot(fromTip, normal), local.y - figures.y));
})";

constexpr const char* kDiamond = R"({
    return within(dot(abs(local) - vec2(figures.x, 0.0), normalize(figures.yx)));
})";

constexpr const char* kGlow = R"({
    highp float inward = max(1.0 - length(local / figures.xy), 0.0);
    return inward * inward;
})";

constexpr const char* kText = "{ return texture2D(uLetters, local / figures.xy * 0.5 + 0.5).a; }";

/// By ShapeKind.
constexpr std::array kCovers{kBlock, kStripes, kRounded, kEllipse, kTriangle, kDiamond, kGlow, kText};

} // namespace weaver::glsl
