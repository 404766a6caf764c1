#include "shared/disk/Encoding.h"

#include "shared/format/Messages.h"

#include <QStringDecoder>

#include <fmt/core.h>

#include <optional>

namespace weaver {
namespace {

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view bytes)
{
    const auto marked = QStringConverter::encodingForData(QByteArrayView{bytes});
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // Every format of ours begins with ASCII, which shows UTF-16 even where it has no mark.
    const auto zero = [&](std::size_t at) { return bytes[at] == '\0'; };
    if (bytes.size() < 4 || zero(0) == zero(1) || zero(0) != zero(2) || zero(1) != zero(3))
        return std::nullopt;
    return zero(0) ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

std::string_view binaryKindOf(std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff"))
        return "a picture";
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1f\x8b") ||
        bytes.starts_with("\x28\xb5\x2f\xfd"))
        return "a packed archive; unpack it first";
    return {};
}

} // namespace

Result<std::string> decodeText(std::string bytes, std::string_view fileName)
{
    if (const std::string_view kind = binaryKindOf(bytes); !kind.empty())
        return fail({fmt::format("this is not text but {}", kind), std::string{fileName}});

    if (const auto encoding = wideEncodingOf(bytes)) {
        QStringDecoder decoder{*encoding, QStringConverter::Flag::Stateless};
        const QString text = decoder.decode(QByteArrayView{bytes.data(), std::ssize(bytes)});
        if (decoder.hasError() || bytes.size() % 2 != 0 || !text.isValidUtf16())
            return fail(
                {fmt::format("this {} text is cut or damaged; save it again as UTF-8", decoder.name()),
                 std::string{fileName}});
        bytes = text.toStdString();
    }
    bytes.erase(0, bytes.size() - withoutByteOrderMark(bytes).size());

    const std::string_view text = bytes;
    for (std::size_t at = 0; at < text.size();) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == 0)
            return fail(errorAt(text, at, fileName, "a NUL byte: the file is damaged, or is not text"));
        const std::size_t length = byte < 0x80 ? 1 : characterLength(text.substr(at));
        if (length == 0)
            return fail(errorAt(text, at, fileName,
                                fmt::format("byte 0x{:02X} is not UTF-8; save the file as UTF-8", byte)));
        at += length;
    }
    return bytes;
}

} // namespace weaver
