#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace weaver::exchange {

constexpr std::uint32_t kNoKind = std::numeric_limits<std::uint32_t>::max();

/// A sequence of cells, as runs of one kind. A map may have 67 million runs, so most take a single byte.
class CellRuns {
public:
    /// Room for that many short runs.
    void reserve(std::size_t count) { m_bytes.reserve(count); }

    void append(std::uint32_t kind, std::uint32_t length = 1)
    {
        if (length == 0)
            return;
        if (kind != m_lastKind) {
            packLast();
            m_lastKind = kind;
        }
        m_lastLength += length;
    }

    /// The same as `append(kindAt(index))` for each index below `count`, but faster.
    template <class KindAt>
    void appendEach(std::size_t count, KindAt kindAt)
    {
        std::array<char8_t, 256> heads{};
        for (std::size_t index = 0; index < count;) {
            append(kindAt(index++));
            if (m_lastLength > 1)
                continue;
            // Lone cells that take one byte each are gathered apart, where the loop can keep all in
            // registers.
            std::span<char8_t> room = std::span{heads}.first(std::min(heads.size(), count - index));
            std::uint32_t last = m_lastKind;
            for (; !room.empty() && headOf(last) < kMore; room = room.subspan(1), ++index) {
                const std::uint32_t kind = kindAt(index);
                if (kind == last)
                    break;
                room.front() = static_cast<char8_t>(headOf(std::exchange(last, kind)));
            }
            m_bytes.insert(m_bytes.end(), heads.data(), room.data());
            m_lastKind = last;
        }
    }

    /// Calls `visit(kind, length)` for each, in order. Neighbours differ in kind.
    template <class Visit>
    void forEach(Visit visit) const
    {
        const auto end = m_bytes.end();
        for (auto at = m_bytes.begin(); at != end;) {
            const std::uint64_t head = unpack(at);
            visit(static_cast<std::uint32_t>(head >> 1U) - 1,
                  (head & 1U) != 0 ? static_cast<std::uint32_t>(unpack(at)) : 1U);
        }
        if (m_lastLength > 0)
            visit(m_lastKind, m_lastLength);
    }

private:
    /// Unlike other bytes, a `char8_t` cannot alias, so the loops that write these keep their registers.
    using Bytes = std::vector<char8_t>;
    /// A number is packed seven bits to a byte, from the lowest. This bit says that more follow.
    static constexpr unsigned kMore = 0x80;

    /// The kind, plus one so that kNoKind is 0, with a low bit that says whether a length follows.
    static std::uint64_t headOf(std::uint32_t kind) { return std::uint64_t{kind + 1} << 1U; }

    void packLast()
    {
        const std::uint64_t head = headOf(m_lastKind);
        if (m_lastLength == 1 && head < kMore) {
            m_bytes.push_back(static_cast<char8_t>(head));
        } else if (m_lastLength > 0) {
            pack(head | 1U);
            pack(m_lastLength);
        }
        m_lastLength = 0;
    }

    void pack(std::uint64_t number)
    {
        for (; number >= kMore; number >>= 7U)
            m_bytes.push_back(static_cast<char8_t>(number | kMore));
        m_bytes.push_back(static_cast<char8_t>(number));
    }

    static std::uint64_t unpack(Bytes::const_iterator& at)
    {
        if (*at < kMore)
            return *at++;
        std::uint64_t number = 0;
        unsigned shift = 0;
        for (; *at >= kMore; shift += 7)
            number |= std::uint64_t{*at++ - kMore} << shift;
        return number | std::uint64_t{*at++} << shift;
    }

    Bytes m_bytes;
    std::uint32_t m_lastKind = kNoKind;
    std::uint32_t m_lastLength = 0;
};

} // namespace weaver::exchange
