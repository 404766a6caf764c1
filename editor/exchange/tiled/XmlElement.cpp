#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Element.h"
#include "shared/core/Text.h"
#include "shared/format/JsonOutline.h"
#include "shared/level/Limits.h"

#include <QXmlStreamReader>

#include <fmt/core.h>

#include <algorithm>

namespace weaver::exchange {
namespace {

constexpr auto kUsefulTags = std::to_array<std::string_view>(
    {"object",  "property",    "properties", "item",         "tile",     "chunk",      "data",
     "layer",   "objectgroup", "group",      "imagelayer",   "tileset",  "tileoffset", "image",
     "ellipse", "capsule",     "point",      "polygon",      "polyline", "text",       "wangsets",
     "wangset", "wangcolor",   "wangtile",   "terraintypes", "terrain"});

std::string utf8Of(QStringView text)
{
    // Nearly all of a map is ASCII, which needs no codec and no second copy.
    std::string plain(static_cast<std::size_t>(text.size()), ' ');
    const char16_t* letter = text.utf16();
    for (char& byte : plain) {
        if (*letter >= 0x80)
            return text.toUtf8().toStdString();
        byte = static_cast<char>(*letter++);
    }
    return plain;
}

/// The text is UTF-8 by now, whatever its declaration says, so that is blanked out.
QByteArray withoutDeclaration(std::string_view text)
{
    QByteArray bytes{std::to_address(text.begin()), std::ssize(text)};
    const std::size_t start = text.substr(0, 4096).find("<?xml ");
    const std::size_t end = text.find("?>", start);
    if (end != std::string_view::npos)
        std::replace_if(
            bytes.begin() + start, bytes.begin() + end + 2, [](char letter) { return letter != '\n'; }, ' ');
    return bytes;
}

void refuseTooManyObjects(const TiledText& source)
{
    constexpr std::string_view kOpening = "<object ";
    std::size_t count = 0;
    for (std::size_t at = source.text.find(kOpening); at != std::string_view::npos;
         at = source.text.find(kOpening, at + 1))
        if (++count > kMostEntities)
            throw Refusal{errorAt(source.text, at, source.file, "its objects are " + pastTheEntityLimit())};
}

/// Qt compares each attribute of an element with every other, so thousands would take it seconds.
void refuseTooManyAttributes(const TiledText& source)
{
    constexpr int kMostAttributes = 256;
    const std::string_view text = source.text;
    for (std::size_t start = text.find('<'); start != std::string_view::npos;) {
        const std::size_t next = text.find('<', start + 1);
        const bool isElement = !text.substr(start).starts_with("<!");
        const std::string_view tag = text.substr(start, isElement ? next - start : 0);
        int count = 0;
        for (std::size_t at = 0; at < tag.size() && tag[at] != '>'; ++at) {
            if (tag[at] != '"' && tag[at] != '\'')
                continue;
            at = std::min(tag.find(tag[at], at + 1), tag.size());
            if (++count > kMostAttributes)
                throw Refusal{
                    errorAt(text, start, source.file,
                            fmt::format("past the limit of {} attributes an element", kMostAttributes))};
        }
        start = next;
    }
}

/// An element that we have no use for is passed over, but not one that is a slip away from a layer or an
/// object.
void refuseIfMisspelt(const Element& element)
{
    if (const std::string advice = didYouMean(element.tag, kUsefulTags); !advice.empty())
        element.refuse(fmt::format("Tiled has no element {}{}", mention(element.tag), advice));
}

class XmlTree {
public:
    explicit XmlTree(const TiledText& source) : m_source(source), m_xml(withoutDeclaration(source.text))
    {
        m_xml.setNamespaceProcessing(false);
    }

    Element root()
    {
        Element found;
        while (next() != QXmlStreamReader::EndDocument) {
            if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
                refuse("it declares XML entities, which Tiled never writes; remove its DOCTYPE");
            if (m_xml.isStartElement())
                found = element(1);
        }
        return found;
    }

private:
    [[noreturn]] void refuse(const std::string& message) const
    {
        throw Refusal{{message, m_source.file, static_cast<int>(m_xml.lineNumber()),
                       std::max(1, static_cast<int>(m_xml.columnNumber()))}};
    }

    QXmlStreamReader::TokenType next()
    {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            refuse("the file ends too early: it is cut short, or lacks a closing tag");
        if (m_xml.hasError())
            refuse("this is not well-formed XML: " + printable(m_xml.errorString().toStdString()));
        return token;
    }

    Element element(int depth)
    {
        if (depth > kMostJsonNesting)
            refuse(fmt::format("past the limit of {} levels of nesting", kMostJsonNesting));
        Element made{.tag = lowercase(utf8Of(m_xml.name())),
                     .source = &m_source,
                     .line = static_cast<int>(m_xml.lineNumber()),
                     .column = static_cast<int>(m_xml.columnNumber())};
        readAttributes(made);
        const bool holdsCells = made.tag == "data" || made.tag == "chunk";
        const bool holdsText =
            holdsCells || made.tag == "property" || made.tag == "item" || made.tag == "text";
        while (next() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && holdsText)
                made.text += utf8Of(m_xml.text());
            if (!m_xml.isStartElement())
                continue;
            Element child = element(depth + 1);
            if (holdsCells && child.tag == "tile")
                made.text.append(child.find("gid") != nullptr ? child.word("gid") : "0").push_back(',');
            else if (std::ranges::find(kUsefulTags, child.tag) != kUsefulTags.end())
                made.children.push_back(std::move(child));
            else if (made.tag == "map" || made.tag == "group" || made.tag == "objectgroup")
                refuseIfMisspelt(child);
        }
        return made;
    }

    [[gnu::flatten]] void readAttributes(Element& made) const
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        made.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        for (const QXmlStreamAttribute& attribute : attributes) {
            std::string name = lowercase(utf8Of(attribute.qualifiedName()));
            if (made.find(name) != nullptr)
                refuse(fmt::format("the attribute {} is repeated; keep one", mention(name)));
            made.attributes.emplace_back(std::move(name), utf8Of(attribute.value()));
        }
    }

    const TiledText& m_source;
    QXmlStreamReader m_xml;
};

} // namespace

Element parseXmlElement(const TiledText& source)
{
    refuseTooManyObjects(source);
    refuseTooManyAttributes(source);
    return XmlTree{source}.root();
}

} // namespace weaver::exchange
