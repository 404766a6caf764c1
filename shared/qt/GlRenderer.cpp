#include "shared/qt/GlRenderer.h"

#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Mesh.h"
#include "shared/scene/Shaders.h"

#include <QMatrix4x4>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <QPainter>

#include <cstddef>
#include <map>
#include <tuple>

namespace weaver {
namespace {

constexpr std::array kAttributes{"aPlace", "aLocal", "aFigures", "aColour"};
constexpr std::size_t kMostTextTextures = 256;

/// Qt needs the same, to put a widget's frame on the screen.
const char* glslVersion()
{
    return QOpenGLContext::currentContext()->isOpenGLES() ? "#version 100\n" : "#version 120\n";
}

QImage drawLetters(const QString& text, const QFont& font)
{
    const QSize size = QFontMetrics{font}.size(Qt::TextSingleLine, text);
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
        for (std::size_t kind = 0; kind < glsl::kCovers.size(); ++kind) {
            QOpenGLShaderProgram& program = m_programs[kind];
            program.addShaderFromSourceCode(QOpenGLShader::Vertex, QByteArray{glslVersion()} + glsl::kVertex);
            program.addShaderFromSourceCode(QOpenGLShader::Fragment, QByteArray{glslVersion()} +
                                                                         glsl::kFragmentHead +
                                                                         glsl::kCovers[kind]);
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
        m_mesh.clear();
        m_mesh.add(list, viewport);
        QMatrix4x4 projection;
        projection.ortho(QRectF{QPointF{}, QSizeF{size}});

        const QOpenGLVertexArrayObject::Binder bound{&m_vertexArray};
        upload();
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        int first = 0;
        for (const Mesh::Batch& batch : m_mesh.batches()) {
            QOpenGLShaderProgram& program = m_programs[static_cast<std::size_t>(batch.kind)];
            program.bind();
            program.setUniformValue("projectionMatrix", projection);
            if (batch.kind == ShapeKind::Text)
                glBindTexture(GL_TEXTURE_2D, batch.texture);
            if (batch.opaque)
                glDisable(GL_BLEND);
            else
                glEnable(GL_BLEND);
            const auto count = static_cast<int>(batch.count);
            glDrawArrays(GL_TRIANGLES, first, count);
            first += count;
        }
    }

private:
    void upload()
    {
        m_buffer.bind();
        m_buffer.allocate(m_mesh.vertices().data(), static_cast<int>(m_mesh.vertices().size_bytes()));
        int offset = 0;
        for (int location = 0; const int count : {2, 2, 4, 4}) {
            m_programs[0].enableAttributeArray(location);
            m_programs[0].setAttributeBuffer(location++, GL_FLOAT, offset, count, sizeof(Mesh::Vertex));
            offset += count * static_cast<int>(sizeof(float));
        }
    }

    Mesh::Letters lettersFor(const Shape& shape, int pixelSize)
    {
        std::unique_ptr<QOpenGLTexture>& texture = m_letters[{shape.face, pixelSize, shape.text}];
        if (!texture) {
            texture = std::make_unique<QOpenGLTexture>(
                drawLetters(qtText(shape.text), qtFont({shape.face, static_cast<double>(pixelSize)})),
                QOpenGLTexture::DontGenerateMipMaps);
            texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
            texture->setWrapMode(QOpenGLTexture::ClampToEdge);
        }
        return {texture->textureId(), texture->width(), texture->height()};
    }

    std::array<QOpenGLShaderProgram, glsl::kCovers.size()> m_programs;
    QOpenGLVertexArrayObject m_vertexArray;
    QOpenGLBuffer m_buffer;
    std::map<std::tuple<Face, int, std::string>, std::unique_ptr<QOpenGLTexture>> m_letters;
    Mesh m_mesh{[this](const Shape& shape, int pixelSize) { return lettersFor(shape, pixelSize); }};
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
    for (std::size_t kind = 0; kind < glsl::kCovers.size(); ++kind)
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
