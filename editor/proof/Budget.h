#pragma once

#include <algorithm>
#include <cstdint>
#include <stop_token>
#include <utility>

namespace weaver {

/// The default budgets, in ticks. Each takes some seconds to spend.
constexpr std::int64_t kDefaultSolveBudget = 30'000'000;
constexpr std::int64_t kDefaultTrapsBudget = 15'000'000;
constexpr std::int64_t kDefaultSlackBudget = 100'000'000;
constexpr std::int64_t kDefaultCheeseBudget = 60'000'000;

/// How much work a search may do, in simulated ticks, so that it ends alike on every machine. Work that is
/// no simulation, such as the reach analysis, is charged as the ticks that would take about as long.
/// One thread at a time may use a budget and its shares.
class Budget {
public:
    /// A request on `stop`, from any thread, ends the work as if the ticks had run out.
    explicit Budget(std::int64_t ticks, std::stop_token stop = {}) : m_limit(ticks), m_stop(std::move(stop))
    {
    }

    /// A share of at most `ticks` of what `whole` has left. Its destructor charges `whole` for what it spent.
    Budget(Budget& whole, std::int64_t ticks)
        : m_limit(std::min(ticks, whole.left())), m_stop(whole.m_stop), m_whole(&whole)
    {
    }

    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

    ~Budget()
    {
        if (m_whole != nullptr)
            m_whole->m_spent += spent();
    }

    /// Returns whether the work may go on.
    bool spend(std::int64_t ticks)
    {
        m_spent += ticks;
        return !exhausted();
    }

    bool exhausted() const { return m_spent >= m_limit || cancelled(); }
    bool cancelled() const { return m_stop.stop_requested(); }
    const std::stop_token& stopToken() const { return m_stop; }
    std::int64_t spent() const { return std::min(m_spent, m_limit); }
    std::int64_t left() const { return m_limit - spent(); }

private:
    std::int64_t m_limit;
    std::int64_t m_spent = 0;
    std::stop_token m_stop;
    Budget* m_whole = nullptr;
};

} // namespace weaver
