#pragma once

#include <atomic>
#include <utility>

namespace weaver {

/// A value that its copies share until one of them is changed. Copying allocates nothing, and copies may be
/// used on different threads. std::shared_ptr cannot tell that safely: its `use_count` orders nothing.
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    CopyOnWrite(const CopyOnWrite& other) : m_record(other.m_record)
    {
        if (m_record != nullptr)
            m_record->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite(CopyOnWrite&& other) noexcept : m_record(std::exchange(other.m_record, nullptr)) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept
    {
        std::swap(m_record, other.m_record);
        return *this;
    }
    ~CopyOnWrite() { release(); }

    /// Null until the first `edit`.
    const Value* get() const { return m_record != nullptr ? &m_record->value : nullptr; }

    /// Returns the value for changing, copying it first if it is shared. The reference is valid until this is
    /// next copied.
    Value& edit()
    {
        if (m_record == nullptr || m_record->owners.load(std::memory_order_acquire) != 1) {
            auto* own = m_record != nullptr ? new Record{m_record->value} : new Record{};
            release();
            m_record = own;
        }
        return m_record->value;
    }

private:
    struct Record {
        Value value;
        std::atomic<int> owners{1};
    };

    void release()
    {
        // The analyser cannot follow the count.
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDelete)
        if (m_record != nullptr && m_record->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            destroy(m_record);
    }

    [[gnu::noinline]] static void destroy(Record* record) { delete record; }

    Record* m_record = nullptr;
};

} // namespace weaver
