#pragma once

#include <QObject>

#include <stop_token>

namespace weaver {

/// Called by a Worker's job. Runs `store` on the thread of `owner`, unless the job has been cancelled or
/// replaced by then. So a result never lands on a level that it was not worked out for.
template <class Store>
void deliver(QObject& owner, const std::stop_token& stop, Store store)
{
    if (stop.stop_requested())
        return;
    QMetaObject::invokeMethod(&owner, [stop, store = std::move(store)]() mutable {
        if (!stop.stop_requested())
            store();
    });
}

} // namespace weaver
