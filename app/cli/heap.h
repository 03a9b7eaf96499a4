#pragma once

namespace hexform::cli {

/// Asks for the first megabytes of the heap in huge pages, where the system has to be asked. Checking a level
/// otherwise spends an eighth of its time on page faults.
void prepareHeap();

} // namespace hexform::cli
