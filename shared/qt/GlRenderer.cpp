#include "shared/qt/GlRenderer.h"

#include "shared/qt/GlShaders.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"

#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <QPainter>

#include <cmath>
#include <cstddef>
#include <map>
#include <tuple>

namespace weaver {
namespace {

/// By ShapeKind.
constexpr std::array kCovers{glsl::kBlock,    glsl::kStripes, glsl::kRounded, glsl::kEllipse,
                             glsl::kTriangle, glsl::kDiamond, glsl::kGlow,    glsl::kText};
constexpr std::array kAttributes{"aPlace", "aLocal", "aFigures", "aColour"};
constexpr std::size_t kMostTextTextures = 256;

template <class... Number>
std::array<float, sizeof...(Number)> floats(Number... numbers)
{
    return {static_cast<float>(numbers)...};
}

/// Qt needs the same, to put a widget's frame on the screen.
const char* glslVersion()
{
    return QOpenGLContext::currentContext()->isOpenGLES() ? "#version 100\n" : "#version 120\n";
}

QImage drawLetters(const QString& text, const QFont& font)
{
    const QSize size = QFontMetrics{font}.size(Qt::TextSingleLine, text);
    // Even sides put the centre on a pixel's corner, so texels fall on pixels.
    QImage image{size.width() / 2 * 2 + 6, size.height() / 2 * 2 + 4, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(image.rect(), Qt::AlignCenter | Qt::TextSingleLine, text);
    return image;
}

} // namespace

class GlRenderer::Implementation : protected QOpenGLFunctions {
public:
    Implementation()
    {
        initializeOpenGLFunctions();
        for (std::size_t kind = 0; kind < kCovers.size(); ++kind) {
            QOpenGLShaderProgram& program = m_programs[kind];
            program.addShaderFromSourceCode(QOpenGLShader::Vertex, QByteArray{glslVersion()} + glsl::kVertex);
            program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                            QByteArray{glslVersion()} + glsl::kFragmentHead + kCovers[kind]);
            for (int location = 0; const char* name : kAttributes)
                program.bindAttributeLocation(name, location++);
            program.link();
        }
        m_vertexArray.create();
        m_buffer.create();
        m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    }

    void render(const DrawList& list, const Viewport& viewport, QSize size)
    {
        if (m_letters.size() > kMostTextTextures)
            m_letters.clear();
        m_vertices.clear();
        m_batches.clear();
        list.forEach([&](const Shape& shape) { add(shape, viewport); });

        const QOpenGLVertexArrayObject::Binder bound{&m_vertexArray};
        upload();
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        int first = 0;
        for (const Batch& batch : m_batches) {
            QOpenGLShaderProgram& program = m_programs[static_cast<std::size_t>(batch.kind)];
            program.bind();
            program.setUniformValue("uSize", size);
            if (batch.letters != nullptr)
                batch.letters->bind();
            if (batch.opaque)
                glDisable(GL_BLEND);
            else
                glEnable(GL_BLEND);
            glDrawArrays(GL_TRIANGLES, first, batch.count);
            first += batch.count;
        }
    }

private:
    struct Vertex {
        std::array<float, 2> place;
        std::array<float, 2> local;
        std::array<float, 4> figures;
        std::array<float, 4> colour;
    };

    /// Vertices in a row that one call can draw.
    struct Batch {
        ShapeKind kind;
        QOpenGLTexture* letters;
        /// Nothing shows through, so blending can be off, which matters to software OpenGL.
        bool opaque;
        int count;
    };

    void upload()
    {
        m_buffer.bind();
        m_buffer.allocate(m_vertices.data(), static_cast<int>(m_vertices.size() * sizeof(Vertex)));
        int offset = 0;
        for (int location = 0; const int count : {2, 2, 4, 4}) {
            m_programs[0].enableAttributeArray(location);
            m_programs[0].setAttributeBuffer(location++, GL_FLOAT, offset, count, sizeof(Vertex));
            offset += count * static_cast<int>(sizeof(float));
        }
    }

    QOpenGLTexture* lettersFor(const Shape& shape, int pixelSize)
    {
        std::unique_ptr<QOpenGLTexture>& texture = m_letters[{shape.face, pixelSize, shape.text}];
        if (!texture) {
            texture = std::make_unique<QOpenGLTexture>(
                drawLetters(qtText(shape.text), qtFont({shape.face, static_cast<double>(pixelSize)})),
                QOpenGLTexture::DontGenerateMipMaps);
            texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
            texture->setWrapMode(QOpenGLTexture::ClampToEdge);
        }
        return texture.get();
    }

    void add(const Shape& shape, const Viewport& viewport)
    {
        Rect rect = viewport.toPixels(shape.rect);
        QOpenGLTexture* letters = nullptr;
        // A smooth edge needs a pixel around the shape.
        double margin = 0;
        if (shape.kind == ShapeKind::Block || shape.kind == ShapeKind::Stripes) {
            rect = viewport.snapped(shape.rect);
        } else if (shape.kind == ShapeKind::Text) {
            letters = lettersFor(shape, std::max(1, qRound(rect.height)));
            rect = around({std::round(rect.centre().x), std::round(rect.centre().y)}, letters->width(),
                          letters->height());
        } else {
            margin = 1;
        }

        const Vec2 half{rect.width / 2, rect.height / 2};
        const double radius = std::min({shape.radius * viewport.scale, half.x, half.y});
        const double outline = shape.outline > 0 ? std::max(shape.outline * viewport.scale, 1.0) : 0;
        auto figures = floats(half.x, half.y, radius, outline);
        Vec2 localCentre;
        if (shape.kind == ShapeKind::Stripes) {
            const double period = kStripePeriod * viewport.scale;
            const Vec2 inLevel = viewport.origin + rect.centre() / viewport.scale;
            localCentre.x = std::fmod(inLevel.x + inLevel.y, kStripePeriod) * viewport.scale;
            figures = floats(period, period * kStripeShare, 0, 0);
        }

        const double alpha = qAlpha(shape.colour) / 255.0;
        const auto tint = floats(qRed(shape.colour) * alpha / 255, qGreen(shape.colour) * alpha / 255,
                                 qBlue(shape.colour) * alpha / 255, alpha);
        const double cosine = std::cos(shape.turn);
        const double sine = std::sin(shape.turn);
        constexpr std::array<Vec2, 6> kCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
        for (const Vec2 corner : kCorners) {
            const double x = corner.x * (half.x + margin);
            const double y = corner.y * (half.y + margin);
            const Vec2 place = rect.centre() + Vec2{x * cosine - y * sine, x * sine + y * cosine};
            m_vertices.push_back({floats(place.x, place.y), floats(x + localCentre.x, y), figures, tint});
        }

        const bool opaque = shape.kind == ShapeKind::Block && qAlpha(shape.colour) == 255;
        if (m_batches.empty() || m_batches.back().kind != shape.kind || m_batches.back().letters != letters ||
            m_batches.back().opaque != opaque)
            m_batches.push_back({shape.kind, letters, opaque, 0});
        m_batches.back().count += static_cast<int>(kCorners.size());
    }

    std::array<QOpenGLShaderProgram, kCovers.size()> m_programs;
    QOpenGLVertexArrayObject m_vertexArray;
    QOpenGLBuffer m_buffer;
    std::map<std::tuple<Face, int, std::string>, std::unique_ptr<QOpenGLTexture>> m_letters;
    std::vector<Vertex> m_vertices;
    std::vector<Batch> m_batches;
};

QSurfaceFormat GlRenderer::format()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setVersion(2, QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGL ? 1 : 0);
    return format;
}

bool GlRenderer::isSupported()
{
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (context.isOpenGLES())
        return context.format().majorVersion() >= 2;
    // It starts with a number such as "1.20" or "4.60", and is null before OpenGL 2.
    const GLubyte* language = context.functions()->glGetString(GL_SHADING_LANGUAGE_VERSION);
    return context.format().version() >= qMakePair(2, 1) &&
           QByteArray{reinterpret_cast<const char*>(language)} >= "1.2";
}

GlRenderer::GlRenderer() : m_implementation(std::make_unique<Implementation>())
{
    // Drivers finish compiling a program when it is first drawn with, which would be a hitch in mid-play.
    // So each is used once now, in a corner that the first frame will cover.
    DrawList list{qtTypesetter()};
    const Rect pixel{0, 0, 1, 1};
    list.begin(pixel);
    list.add(Layer::Backdrop, {ShapeKind::Block, pixel, qRgb(0, 0, 0)});
    for (std::size_t kind = 0; kind < kCovers.size(); ++kind)
        list.add(
            Layer::Effect,
            {.kind = static_cast<ShapeKind>(kind), .rect = pixel, .colour = qRgba(0, 0, 0, 1), .text = "."});
    render(list, {{}, 1}, {1024, 1024});
}
GlRenderer::~GlRenderer() = default;

void GlRenderer::render(const DrawList& list, const Viewport& viewport, QSize size)
{
    m_implementation->render(list, viewport, size);
}

} // namespace weaver
