#pragma once

#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

#include <functional>
#include <span>

namespace weaver {

/// Draw lists as triangles in pixels, for the programs of Shaders.h. OpenGL and WebGL both draw this.
class Mesh {
public:
    struct Vertex {
        std::array<float, 2> place;
        std::array<float, 2> local;
        std::array<float, 4> figures;
        std::array<float, 4> colour;
    };

    /// Vertices in a row that one call can draw.
    struct Batch {
        ShapeKind kind = ShapeKind::Block;
        /// Nothing shows through, so blending can be off, which matters to software OpenGL.
        bool opaque = false;
        /// That of the `Letters`, for text.
        std::uint32_t texture = 0;
        std::uint32_t count = 0;
    };

    /// A line of text, in white, at the centre of a texture. Even sides make its texels fall on pixels.
    struct Letters {
        std::uint32_t texture = 0;
        int width = 0;
        int height = 0;
    };
    using LetterSource = std::function<Letters(const Shape& text, int pixelSize)>;

    explicit Mesh(LetterSource letters) : m_letters(std::move(letters)) {}

    /// Keeps its memory.
    void clear();
    /// Adds the list in front of what is there.
    void add(const DrawList& list, const Viewport& viewport);

    std::span<const Vertex> vertices() const { return m_vertices; }
    std::span<const Batch> batches() const { return m_batches; }

private:
    void add(const Shape& shape, const Viewport& viewport);

    LetterSource m_letters;
    std::vector<Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

} // namespace weaver
