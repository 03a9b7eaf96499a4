#pragma once

#include "core/bytes/progress.h"

#include <functional>
#include <optional>
#include <vector>

namespace hexform {

/// Hands one thread the numbers of items that no other thread has taken.
class WorkShare {
public:
    WorkShare(std::atomic<qsizetype>& taken, qsizetype count, Progress* progress)
        : m_taken(taken), m_count(count), m_progress(progress)
    {
    }

    /// Nothing once all are taken, or the work is cancelled.
    std::optional<qsizetype> take();

private:
    std::atomic<qsizetype>& m_taken;
    qsizetype m_count;
    Progress* m_progress;
    qsizetype m_next = 0;
    qsizetype m_batchEnd = 0;
};

using Chores = std::vector<std::function<void()>>;

/// Runs `work` on this thread and on `threads` - 1 others, as far as there are cores, and waits for all.
void runOnThreads(qsizetype threads, const std::function<void()>& work);

/// Runs `work` on this thread and, for many items, on others at the same time, and waits for all. Where
/// there is a `progress`, one core is left to the window that shows it. Each of the `chores` is done once,
/// by the first thread that is free, before that thread turns to the items.
void shareOut(qsizetype count, Progress* progress, const std::function<void(WorkShare&)>& work,
              const Chores& chores = {});

} // namespace hexform
