#include "core/bytes/sharing.h"

#include <QThread>
#include <QThreadPool>

#include <algorithm>

namespace hexform {

std::optional<qsizetype> WorkShare::take()
{
    constexpr qsizetype batchSize = 32;
    if (m_next == m_batchEnd) {
        m_next = m_taken.fetch_add(batchSize);
        m_batchEnd = m_next + batchSize;
    }
    if (m_next >= m_count || !proceed(m_progress, m_next, m_count))
        return std::nullopt;
    return m_next++;
}

void shareOut(qsizetype count, Progress* progress, const std::function<void(WorkShare&)>& work)
{
    // Each thread has to be started, and keeps tables of its own.
    constexpr qsizetype itemsWorthAThread = 500;
    constexpr qsizetype mostThreads = 4;
    const qsizetype cores = QThread::idealThreadCount() - (progress ? 1 : 0);
    const qsizetype threads = std::min({cores, count / itemsWorthAThread, mostThreads});

    std::atomic<qsizetype> taken = 0;
    const auto run = [&] {
        WorkShare share(taken, count, progress);
        work(share);
    };
    QThreadPool others;
    for (qsizetype i = 1; i < threads; ++i)
        others.start(run);
    run();
    others.waitForDone();
}

} // namespace hexform
