#pragma once

#include <QObject>

#include <mutex>
#include <stop_token>

namespace weaver {

/// Taken where Qt takes the lock of its event queue. TSan cannot see that one, inside a Qt not built for it.
inline std::unique_lock<std::mutex> lockDeliveries()
{
    static std::mutex mutex;
    return std::unique_lock{mutex};
}

/// Called by a Worker's job. Runs `store` on the thread of `owner`, unless the job has been cancelled or
/// replaced by then. So a result never lands on a level that it was not worked out for.
template <class Store>
void deliver(QObject& owner, const std::stop_token& stop, Store store)
{
    if (stop.stop_requested())
        return;
    auto arrive = [stop, store = std::move(store)]() mutable {
        lockDeliveries().unlock();
        if (!stop.stop_requested())
            store();
    };
    const auto lock = lockDeliveries();
    QMetaObject::invokeMethod(&owner, std::move(arrive), Qt::QueuedConnection);
}

} // namespace weaver
