#include "core/bytes/sharing.h"

#include <QThread>

#include <algorithm>
#include <thread>

#ifdef __MINGW32__
// MinGW's GCC frees a thread's `thread_local` variables before it destroys them (GCC bug 80816). Qt has one
// for compiled regular expressions, so a thread that had matched one would crash as it ends.
static void interpretRegularExpressions()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
#endif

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

void runOnThreads(qsizetype threads, const std::function<void()>& work)
{
    // Each thread keeps tables of its own, so more would cost memory and gain little.
    constexpr qsizetype mostThreads = 4;
    // Not Qt's, whose hand-over ThreadSanitizer cannot see.
    std::vector<std::jthread> others;
    for (qsizetype i = 1; i < std::min({threads, qsizetype{QThread::idealThreadCount()}, mostThreads}); ++i)
        others.emplace_back(work);
    work();
}

void shareOut(qsizetype count, Progress* progress, const std::function<void(WorkShare&)>& work,
              const Chores& chores)
{
    constexpr qsizetype itemsWorthAThread = 500;
    const qsizetype cores = QThread::idealThreadCount() - (progress ? 1 : 0);
    std::atomic<qsizetype> taken = 0;
    std::atomic<size_t> choresTaken = 0;
    runOnThreads(std::min(cores, count / itemsWorthAThread), [&] {
        for (size_t next = choresTaken++; next < chores.size(); next = choresTaken++)
            chores[next]();
        WorkShare share(taken, count, progress);
        work(share);
    });
}

} // namespace hexform
