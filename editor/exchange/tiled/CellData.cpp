#include "editor/exchange/tiled/CellData.h"

#include "shared/core/Text.h"
#include "shared/format/Messages.h"

#include <QByteArray>
#include <QtEndian>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>

namespace weaver::exchange {
namespace {

constexpr std::size_t kBytesPerCell = 4;
constexpr std::size_t kBlockBytes = 1U << 16U;

std::string pastTheFileLimit()
{
    return fmt::format("past the limit of {} MB a file", kMostFileMegabytes);
}

/// Gathers one holder's cells into runs. Past the expected number it only counts, so that a message can tell
/// a wrong count from data that never ends.
class CellStream {
public:
    CellStream(const Element& layer, const Element& holder, std::size_t expected,
               const CellDecoder::KindOf& kindOf)
        : m_layer(layer), m_holder(holder), m_expected(expected), m_kindOf(kindOf)
    {
    }

    [[gnu::flatten]] void readCsv(std::string_view text)
    {
        const auto isBlank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
        const char* const end = std::to_address(text.end());
        for (const char* at = std::to_address(text.begin());
             (at = std::find_if_not(at, end, isBlank)) != end;) {
            std::uint32_t gid = 0;
            const auto parsed = std::from_chars(at, end, gid);
            if (parsed.ec != std::errc{} ||
                (parsed.ptr != end && *parsed.ptr != ',' && !isBlank(*parsed.ptr)))
                refuse(fmt::format("cell {} is {}, not a tile's number", withThousands(m_count + 1),
                                   mention(withoutBlanks({at, std::find(at, end, ',')}))));
            add(gid);
            at = std::find_if_not(parsed.ptr, end, isBlank);
            if (at != end && *at == ',')
                ++at;
        }
    }

    void readBase64(std::string text, std::string_view compression)
    {
        std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) <= ' '; });
        const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            refuse("its base64 data is cut short or damaged");
        const std::string_view bytes{decoded.decoded.constData(),
                                     static_cast<std::size_t>(decoded.decoded.size())};
        if (compression.empty())
            addBytes(bytes);
        else if (compression == "zlib" || compression == "gzip")
            inflateAll(bytes, compression);
        else if (compression == "zstd")
            unpackZstd(bytes);
        else
            refuse(fmt::format("no compression {}; use `zlib`, `gzip` or `zstd`", mention(compression)));
        if (m_partBytes != 0)
            refuse("its data is cut short in the middle of a cell");
    }

    std::size_t count() const { return m_count; }
    CellRuns& runs() { return m_runs; }

    [[noreturn]] void refuse(const std::string& message) const
    {
        m_holder.refuse(fmt::format("{}: {}", m_layer.title(), message));
    }

private:
    struct TilesetTile {
        std::uint32_t gid = 0;
        std::uint32_t kind = kNoKind;
    };

    void add(std::uint32_t gid)
    {
        if (++m_count <= m_expected)
            m_runs.append(kindOf(gid));
    }

    std::uint32_t kindOf(std::uint32_t gid)
    {
        TilesetTile& tile = m_recent[gid % m_recent.size()];
        if (tile.gid != gid)
            tile = {gid, m_kindOf(gid)};
        return tile.kind;
    }

    void addBytes(std::string_view bytes)
    {
        if (m_count > m_expected) {
            m_count += (m_partBytes + bytes.size()) / kBytesPerCell;
            m_partBytes = (m_partBytes + bytes.size()) % kBytesPerCell;
            if (m_count * kBytesPerCell > kMostFileBytes)
                refuse("its data unpacks " + pastTheFileLimit());
            return;
        }
        const std::size_t whole =
            m_partBytes == 0 ? std::min(bytes.size() / kBytesPerCell, m_expected - m_count) : 0;
        m_runs.appendEach(whole, [this, bytes](std::size_t cell) {
            return kindOf(qFromLittleEndian<std::uint32_t>(&bytes[cell * kBytesPerCell]));
        });
        m_count += whole;
        bytes.remove_prefix(whole * kBytesPerCell);
        for (const char byte : bytes) {
            m_part = m_part >> 8U | std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
            if (++m_partBytes == kBytesPerCell) {
                add(m_part);
                m_partBytes = 0;
            }
        }
    }

    void inflateAll(std::string_view bytes, std::string_view compression)
    {
        constexpr int kEitherHeader = 32;
        z_stream stream{};
        if (inflateInit2(&stream, MAX_WBITS + kEitherHeader) != Z_OK)
            throw std::bad_alloc{};
        const std::unique_ptr<z_stream, int (*)(z_stream*)> closer{&stream, inflateEnd};
        stream.next_in = reinterpret_cast<const Bytef*>(std::to_address(bytes.begin()));
        stream.avail_in = static_cast<uInt>(bytes.size());
        const auto block = std::make_unique_for_overwrite<std::array<char, kBlockBytes>>();
        for (int status = Z_OK; status != Z_STREAM_END;) {
            stream.next_out = reinterpret_cast<Bytef*>(block->data());
            stream.avail_out = kBlockBytes;
            status = inflate(&stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                refuse(fmt::format("its {} data is {}", compression,
                                   status == Z_BUF_ERROR ? "cut short" : "damaged"));
            addBytes({block->data(), kBlockBytes - stream.avail_out});
        }
        if (stream.avail_in != 0)
            refuse(fmt::format("its {} data is damaged: more follows its end", compression));
    }

    void unpackZstd(std::string_view bytes)
    {
        const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(),
                                                                              ZSTD_freeDCtx};
        if (context == nullptr)
            throw std::bad_alloc{};
        ZSTD_inBuffer input{std::to_address(bytes.begin()), bytes.size(), 0};
        if (const auto size = ZSTD_getFrameContentSize(input.src, input.size);
            size < ZSTD_CONTENTSIZE_ERROR && size > kMostFileBytes)
            refuse("its data unpacks " + pastTheFileLimit());
        const auto block = std::make_unique_for_overwrite<std::array<char, kBlockBytes>>();
        for (std::size_t pending = 1; pending != 0 || input.pos < input.size;) {
            ZSTD_outBuffer output{block->data(), kBlockBytes, 0};
            pending = ZSTD_decompressStream(context.get(), &output, &input);
            if (ZSTD_isError(pending) != 0)
                refuse("its zstd data is damaged");
            addBytes({block->data(), output.pos});
            if (pending != 0 && input.pos == input.size && output.pos < output.size)
                refuse("its zstd data is cut short");
        }
    }

    const Element& m_layer;
    const Element& m_holder;
    std::size_t m_expected;
    const CellDecoder::KindOf& m_kindOf;
    /// Saves asking for the kind of each cell.
    std::array<TilesetTile, 64> m_recent;
    CellRuns m_runs;
    std::size_t m_count = 0;
    /// The cell that the next byte belongs to.
    std::uint32_t m_part = 0;
    std::size_t m_partBytes = 0;
};

/// TMX states it on the data, and JSON on the layer.
std::string settingOf(const Element& layer, std::string_view name)
{
    const Element* data = layer.child("data");
    return lowercase(
        withoutBlanks(data != nullptr && data->find(name) != nullptr ? data->word(name) : layer.word(name)));
}

} // namespace

CellRuns CellDecoder::decode(const Element& layer, const Element& holder, std::int64_t width,
                             std::int64_t height, const KindOf& kindOf)
{
    const auto expected = static_cast<std::size_t>(width * height);
    CellStream stream{layer, holder, expected, kindOf};
    if (expected * kBytesPerCell > m_bytesLeft)
        stream.refuse(
            fmt::format("with its {} x {} cells the map unpacks {}", width, height, pastTheFileLimit()));
    m_bytesLeft -= expected * kBytesPerCell;
    stream.runs().reserve(expected);

    const std::string encoding = settingOf(layer, "encoding");
    if (encoding == "base64")
        stream.readBase64(holder.text, settingOf(layer, "compression"));
    else if (encoding == "csv" || encoding.empty())
        stream.readCsv(holder.text);
    else
        stream.refuse(fmt::format("no encoding {}; use `csv` or `base64`", mention(encoding)));
    if (const std::size_t count = stream.count(); count != expected)
        stream.refuse(fmt::format("wrong cell count: {} holds {} cells, but {} x {} is {}",
                                  holder.tag == "chunk" ? "a chunk" : "its data", count, width, height,
                                  expected));
    return std::move(stream.runs());
}

} // namespace weaver::exchange
