#include "editor/model/Worker.h"

#include <utility>

namespace weaver {

Worker::Worker() : m_thread([this](const std::stop_token& closing) { serve(closing); }) {}

Worker::~Worker()
{
    cancel();
}

void Worker::post(Job job)
{
    const std::scoped_lock lock{m_mutex};
    m_running.request_stop();
    std::swap(m_next, job);
    m_posted.notify_one();
}

void Worker::serve(const std::stop_token& closing)
{
    std::unique_lock lock{m_mutex};
    while (m_posted.wait(lock, closing, [this] { return m_next != nullptr; })) {
        Job job = std::exchange(m_next, nullptr);
        m_running = {};
        const std::stop_token stop = m_running.get_token();
        lock.unlock();
        job(stop);
        job = nullptr;
        lock.lock();
    }
}

} // namespace weaver
