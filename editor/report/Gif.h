#pragma once

#include <QImage>

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

struct st_gif;

// GIF animations, through cgif. Every image must be QImage::Format_RGB32.

namespace weaver::exchange {

/// Chooses a GIF's colours from samples of its frames.
class PaletteMaker {
public:
    void add(const QImage& sample);
    /// Some of the samples' own colours, so a flat area keeps its exact one.
    std::vector<QRgb> palette() const;

private:
    std::unordered_map<QRgb, std::size_t> m_pixels;
};

/// Encodes a looping animation frame by frame. A frame holds only what differs from the one before, and is
/// not dithered.
class GifWriter {
public:
    GifWriter(QSize size, std::vector<QRgb> palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const QImage& frame, int hundredths);
    /// The file's bytes, marked as ours. Empty if there was not enough memory.
    std::string finish();

private:
    std::uint8_t nearestTo(QRgb colour);

    std::vector<QRgb> m_palette;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
    std::vector<std::uint8_t> m_indexes;
    std::string m_bytes;
    /// Null after a failure. Closing it writes to `m_bytes`.
    std::unique_ptr<st_gif, int (*)(st_gif*)> m_gif;
};

} // namespace weaver::exchange
