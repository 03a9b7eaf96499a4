#include "core/record/element_index.h"

namespace hexform {

std::shared_ptr<const ElementPlaces> PlacesMemory::recall(quint32 assetId, const Member& array) const
{
    const QMutexLocker lock(&m_mutex);
    const auto found = m_places.find({assetId, &array});
    return found == m_places.end() ? nullptr : found->second;
}

void PlacesMemory::remember(const LayoutsPtr& layouts, quint32 assetId, const Member& array,
                            std::shared_ptr<const ElementPlaces> places)
{
    // Far more than are edited at a time. A pass over a whole level would leave thousands.
    constexpr size_t mostArrays = 64;
    const QMutexLocker lock(&m_mutex);
    if (std::exchange(m_layouts, layouts) != layouts || m_places.size() > mostArrays)
        m_places.clear();
    m_places[{assetId, &array}] = std::move(places);
}

} // namespace hexform
