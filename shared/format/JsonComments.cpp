#include "shared/format/JsonComments.h"

#include "shared/core/StableSort.h"
#include "shared/core/Text.h"
#include "shared/format/JsonOutline.h"

#include <optional>
#include <unordered_map>
#include <utility>

namespace weaver {
namespace {

using Side = Comment::Side;

/// Walks the tokens of JSON text, and knows the path of the member or item that each belongs to.
class JsonWalk {
public:
    explicit JsonWalk(std::string_view text) : m_text(text) {}

    /// Moves to the next token, and is false if there is none.
    bool next()
    {
        if (opens())
            m_open.push_back({path.size(), sign == '{'});
        const bool mayBegin = opens() || sign == ',';
        start = skipJsonSpace(m_text, end);
        if (start >= m_text.size())
            return false;
        end = endOfJsonToken(m_text, start);
        sign = m_text[start];
        isKey = false;
        if (m_open.empty() || !(mayBegin || closes()))
            return true;
        Container& container = m_open.back();
        path.resize(container.pathLength);
        if (closes()) {
            m_open.pop_back();
            return true;
        }
        isKey = container.isObject;
        path +=
            isKey ? lowercase(m_text.substr(start + 1, end - start - 2)) : std::to_string(container.items++);
        path += '\n';
        return true;
    }

    bool opens() const { return sign == '{' || sign == '['; }
    bool closes() const { return sign == '}' || sign == ']'; }

    std::vector<std::string> steps() const
    {
        std::vector<std::string> all;
        for (std::size_t at = 0; at < path.size(); at += all.back().size() + 1)
            all.push_back(path.substr(at, path.find('\n', at) - at));
        return all;
    }

    /// Each step is followed by a line break, which no key can hold.
    std::string path;
    std::size_t start = 0;
    std::size_t end = 0;
    /// The token's first character, or 0 before the first token.
    char sign = 0;
    bool isKey = false;

private:
    struct Container {
        std::size_t pathLength = 0;
        bool isObject = false;
        std::size_t items = 0;
    };

    std::string_view m_text;
    std::vector<Container> m_open;
};

std::string withPlainLineEnds(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text.substr(at, 2) != "\r\n")
            plain += text[at] == '\r' ? '\n' : text[at];
    return plain;
}

/// A comment, and the offset in the written text at which it goes.
struct PlacedComment {
    std::size_t offset = 0;
    Side side = Side::Before;
    std::string_view text;
    /// Whether it stands inside a value of the outermost object, and not by one.
    bool nested = false;
};

std::vector<PlacedComment> placeComments(std::string_view json, std::span<const Comment> comments)
{
    // Offsets of a member or an item: where it starts, just after its opening bracket, and where it ends.
    struct Extent {
        std::size_t start = 0;
        std::size_t opened = 0;
        std::size_t end = 0;
    };
    std::unordered_map<std::string, Extent> extents{{"", {}}};
    for (const Comment& comment : comments)
        for (std::string path; const std::string& step : comment.path)
            extents.try_emplace(path += step + '\n');
    for (JsonWalk walk{json}; walk.next();) {
        const auto found = walk.sign == ',' ? extents.end() : extents.find(walk.path);
        if (found == extents.end())
            continue;
        Extent& extent = found->second;
        extent = {extent.end == 0 ? walk.start : extent.start, walk.opens() ? walk.end : extent.opened,
                  walk.end};
    }

    std::vector<PlacedComment> placed;
    for (const Comment& comment : comments) {
        Extent extent = extents[""];
        std::size_t depth = 0;
        for (std::string path;
             depth < comment.path.size() && extents[path += comment.path[depth] + '\n'].end > 0; ++depth)
            extent = extents[path];
        const bool inside = comment.side == Side::AfterOpening || comment.side == Side::BeforeClosing;
        const Side side =
            depth < comment.path.size() || (inside && extent.opened == 0) ? Side::Before : comment.side;
        std::size_t offset = side == Side::Before ? extent.start : extent.end;
        if (side == Side::AfterOpening)
            offset = extent.opened;
        else if (side == Side::BeforeClosing)
            offset = json.find_last_not_of(" \n", extent.end - 2) + 1;
        else if (side == Side::After &&
                 json.substr(offset).starts_with(comment.text.starts_with("//") ? "," : ",\n"))
            ++offset;
        placed.push_back({offset, side, comment.text, depth > 1 || (inside && side != Side::Before)});
    }
    // At one offset, what trails the text so far goes first.
    stableSort(placed, {}, [](const PlacedComment& one) {
        return std::pair{one.offset, one.side != Side::After && one.side != Side::AfterOpening};
    });
    return placed;
}

} // namespace

std::vector<Comment> commentsOf(std::string_view json)
{
    std::vector<Comment> comments;
    if (json.find("//") == std::string_view::npos && json.find("/*") == std::string_view::npos)
        return comments;
    // Those from this index on stand before a token that is still to come.
    std::size_t waiting = 0;
    bool endedLine = false;
    JsonWalk walk{json};
    for (bool more = true; more;) {
        const std::size_t next = skipJsonSpace(json, walk.end);
        const std::string_view gap = json.substr(walk.end, next - walk.end);
        const bool valueFollows =
            next < json.size() && json[next] != ',' && json[next] != ']' && json[next] != '}';
        // A comment trails a value if nothing else of the file follows on that line. One `//` ends the line.
        const bool mayTrail = walk.sign != 0 && walk.sign != ':' && !walk.isKey &&
                              waiting == comments.size() && !(walk.sign == ',' && endedLine);
        std::optional<std::size_t> onThisLine;
        for (std::size_t at = gap.find_first_of("/\r\n"); at < gap.size();) {
            const std::size_t end = gap[at] == '/' ? endOfJsonComment(gap, at) : at + 1;
            if (gap[at] == '/')
                comments.push_back({withPlainLineEnds(gap.substr(at, end - at))});
            else if (!onThisLine)
                onThisLine = comments.size();
            at = gap.find_first_of("/\r\n", end);
        }
        endedLine = false;
        for (; mayTrail && waiting < onThisLine.value_or(valueFollows ? 0 : comments.size()); ++waiting) {
            comments[waiting].path = walk.steps();
            comments[waiting].side = walk.opens() ? Side::AfterOpening : Side::After;
            endedLine = comments[waiting].text.starts_with("//");
        }
        more = walk.next();
        for (; waiting < comments.size() && !(more && walk.sign == ','); ++waiting) {
            comments[waiting].path = walk.steps();
            comments[waiting].side = !more ? Side::Below : walk.closes() ? Side::BeforeClosing : Side::Before;
        }
    }
    return comments;
}

std::string withComments(std::string json, std::span<const Comment> comments)
{
    if (comments.empty())
        return json;
    std::string text;
    std::size_t copied = 0;
    // The indentation of the line of `json` that is being copied, and of a line that goes on with it.
    std::size_t indent = 0;
    std::size_t hanging = 0;
    bool lineIsClosed = false;
    const auto breakLine = [&](std::size_t spaces) {
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n' + std::string(spaces, ' ');
        lineIsClosed = false;
    };
    const auto copyTo = [&](std::size_t offset) {
        if (offset <= copied)
            return;
        if (std::exchange(lineIsClosed, false) && json[copied] != '\n') {
            copied += json[copied] == ' ' ? 1 : 0;
            breakLine(json[copied] == ']' || json[copied] == '}' ? indent : hanging);
        }
        const std::string_view part = std::string_view{json}.substr(copied, offset - copied);
        if (const std::size_t lineEnd = part.rfind('\n'); lineEnd != std::string_view::npos)
            indent = std::min(part.find_first_not_of(' ', lineEnd + 1), part.size()) - lineEnd - 1;
        text += part;
        copied = offset;
    };

    const std::vector<PlacedComment> placed = placeComments(json, comments);
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const auto& [offset, side, comment, nested] = placed[index];
        copyTo(offset);
        hanging = indent + (nested ? 2 : 0);
        if (side == Side::BeforeClosing && json[offset] == '\n')
            hanging = json.find_first_not_of(' ', offset + 1) - offset + 1;
        const std::size_t last = text.find_last_not_of(' ');
        const bool endsLine = comment.starts_with("//") || side == Side::AfterOpening;
        const bool isAlone = index + 1 == placed.size() || placed[index + 1].offset != offset;
        if (side == Side::Before && (last == std::string::npos || text[last] == '\n')) {
            const std::size_t spaces = text.size() - last - 1;
            text += comment;
            breakLine(spaces);
        } else if (side == Side::Before && isAlone && !endsLine && !lineIsClosed &&
                   comment.find('\n') == std::string_view::npos) {
            text.append(comment) += ' ';
        } else if (side == Side::Before) {
            breakLine(hanging);
            text += comment;
            breakLine(hanging);
        } else if (side == Side::BeforeClosing || side == Side::Below ||
                   (lineIsClosed && placed[index - 1].text.starts_with("//"))) {
            breakLine(hanging);
            text += comment;
            lineIsClosed = true;
        } else {
            (text += ' ') += comment;
            lineIsClosed = endsLine;
        }
    }
    copyTo(json.size());
    return text;
}

} // namespace weaver
