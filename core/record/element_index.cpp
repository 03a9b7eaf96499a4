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
    const QMutexLocker lock(&m_mutex);
    if (std::exchange(m_layouts, layouts) != layouts)
        m_places.clear();
    m_places[{assetId, &array}] = std::move(places);
}

} // namespace hexform
