#pragma once

#include <array>
#include <memory>
#include <vector>

namespace weaver::proof {

/// An array whose pages are made on first use, so that work on a small part of a large level costs little.
/// Each item starts as `Item{}`, and never moves.
template <class Item>
class SparseTable {
public:
    Item& operator[](std::size_t index)
    {
        if (index / kPageSize >= m_pages.size())
            m_pages.resize(index / kPageSize + 1);
        std::unique_ptr<Page>& page = m_pages[index / kPageSize];
        if (!page) {
            page = std::make_unique<Page>();
            m_bytes += sizeof(Page);
        }
        return (*page)[index % kPageSize];
    }

    Item operator[](std::size_t index) const
    {
        const Page* page = index / kPageSize < m_pages.size() ? m_pages[index / kPageSize].get() : nullptr;
        return page != nullptr ? (*page)[index % kPageSize] : Item{};
    }

    bool empty() const { return m_pages.empty(); }
    std::size_t bytes() const { return m_bytes + m_pages.size() * sizeof(void*); }

private:
    static constexpr std::size_t kPageSize = 32;
    using Page = std::array<Item, kPageSize>;

    std::vector<std::unique_ptr<Page>> m_pages;
    std::size_t m_bytes = 0;
};

} // namespace weaver::proof
