#include "app/cli/heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace hexform::cli {

void prepareHeap()
{
#ifdef __GLIBC__
    constexpr int hugePage = 2 << 20;
    constexpr int wanted = 4 * hugePage;
    // So that the block below is a part of the heap, and stays so once it is freed.
    mallopt(M_MMAP_THRESHOLD, 2 * wanted);
    mallopt(M_TOP_PAD, wanted);
    void* block = std::aligned_alloc(hugePage, wanted);
    madvise(block, wanted, MADV_HUGEPAGE);
    std::free(block);
#endif
}

} // namespace hexform::cli
