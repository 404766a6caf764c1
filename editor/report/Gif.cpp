#include "editor/report/Gif.h"

#include "editor/exchange/FileKind.h"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace weaver::exchange {
namespace {

/// One more index is for the pixels that a frame does not change. The game's flat look needs no more than
/// these, and finer steps in its glows only make the file larger.
constexpr std::size_t kMostGifColours = 127;

/// Squared, and weighted roughly as the eye does.
int distanceBetween(QRgb one, QRgb other)
{
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/// Calls `visit(colour, count)` for each stretch of equal pixels, row by row.
template <class Visit>
void forEachStretch(const QImage& image, Visit visit)
{
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
    for (const QRgb* end = pixel + qsizetype{image.width()} * image.height(); pixel != end;) {
        const QRgb* first = pixel;
        while (pixel != end && *pixel == *first)
            ++pixel;
        visit(*first, static_cast<std::size_t>(pixel - first));
    }
}

int appendGifBytes(void* bytes, const std::uint8_t* data, std::size_t size)
{
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

} // namespace

void PaletteMaker::add(const QImage& sample)
{
    forEachStretch(sample, [this](QRgb colour, std::size_t count) { m_pixels[colour] += count; });
}

std::vector<QRgb> PaletteMaker::palette() const
{
    struct Candidate {
        QRgb colour;
        double weight;
        /// To the nearest colour that has been chosen.
        int distance;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(m_pixels.size());
    for (const auto& [colour, count] : m_pixels)
        candidates.push_back({colour, std::pow(static_cast<double>(count), 0.8), distanceBetween(0, ~0U)});
    std::ranges::sort(candidates, {}, &Candidate::colour);

    // Each choice is the colour that is served worst so far, by its area and its error.
    std::vector<QRgb> chosen;
    while (!candidates.empty() && chosen.size() < kMostGifColours) {
        const Candidate worst =
            std::ranges::max(candidates, {}, [](const Candidate& one) { return one.weight * one.distance; });
        if (worst.distance == 0)
            break;
        chosen.push_back(worst.colour);
        for (Candidate& one : candidates)
            one.distance = std::min(one.distance, distanceBetween(one.colour, worst.colour));
    }
    return chosen;
}

GifWriter::GifWriter(QSize size, std::vector<QRgb> palette)
    : m_palette(std::move(palette)), m_gif(nullptr, cgif_close)
{
    std::vector<std::uint8_t> channels;
    for (const QRgb colour : m_palette)
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
            channels.push_back(static_cast<std::uint8_t>(channel));
    CGIF_Config config{.pGlobalPalette = channels.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.width()),
                       .height = static_cast<std::uint16_t>(size.height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(m_palette.size()),
                       .pWriteFn = appendGifBytes,
                       .pContext = &m_bytes};
    m_gif.reset(cgif_newgif(&config));
}

std::uint8_t GifWriter::nearestTo(QRgb colour)
{
    const auto [known, isNew] = m_nearest.try_emplace(colour);
    if (isNew)
        known->second = static_cast<std::uint8_t>(
            std::ranges::min_element(m_palette, {},
                                     [colour](QRgb one) { return distanceBetween(one, colour); }) -
            m_palette.begin());
    return known->second;
}

void GifWriter::add(const QImage& frame, int hundredths)
{
    m_indexes.clear();
    forEachStretch(frame, [this](QRgb colour, std::size_t count) {
        m_indexes.insert(m_indexes.end(), count, nearestTo(colour));
    });
    CGIF_FrameConfig config{.pImageData = m_indexes.data(),
                            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = static_cast<std::uint16_t>(hundredths)};
    if (m_gif && cgif_addframe(m_gif.get(), &config) != CGIF_OK)
        m_gif.reset();
}

std::string GifWriter::finish()
{
    if (!m_gif || cgif_close(m_gif.release()) != CGIF_OK)
        return {};
    // cgif writes no comments. This puts one before the byte that ends the file.
    const std::string mark = kPictureMaker;
    m_bytes.insert(m_bytes.size() - 1, "!\xfe" + (static_cast<char>(mark.size()) + mark) + '\0');
    return std::move(m_bytes);
}

} // namespace weaver::exchange
