#include "core/patch/record_draft.h"

#include "core/patch/portable.h"

namespace hexform {

const Record& RecordDraft::record()
{
    m_gatheredPaths.clear();
    if (!m_gathered.splices.isEmpty())
        m_status = carryOut(std::exchange(m_gathered, {}));
    return m_record;
}

Result<Asset> RecordDraft::asset()
{
    const Asset& result = record().asset();
    return m_status ? Result<Asset>(result) : m_status.error();
}

Status RecordDraft::carryOut(const Result<Plan>& plan)
{
    Result<Asset> changed = plan ? applied(m_record.asset(), *plan) : plan.error();
    if (!changed)
        return changed.error();
    m_record = m_record.with(std::make_shared<const Asset>(*std::move(changed)));
    ++m_generation;
    return m_status;
}

Status RecordDraft::write(const QString& path, const QByteArray& bytes)
{
    Result<Plan> plan = planReplace(m_gatheredPaths.contains(path) ? record() : m_record, path, bytes);
    if (!m_gathered.splices.isEmpty() && (!plan || plan->isStructural))
        plan = planReplace(record(), path, bytes);
    if (!plan || plan->isStructural)
        return carryOut(plan);
    m_gatheredPaths.insert(path);
    m_gathered.addedParts.insert(plan->addedParts);
    for (auto entry = plan->splices.cbegin(); entry != plan->splices.cend(); ++entry)
        m_gathered.splices[entry.key()] += entry.value();
    return m_status;
}

Status RecordDraft::write(const Field& leaf, const QByteArray& bytes)
{
    const bool hasBuffer = leaf.part == PartKey::Own || m_record.asset().parts.contains(leaf.part);
    if (!hasBuffer || !isInert(m_record, leaf) || bytes.size() != leaf.range.size
        || m_gatheredPaths.contains(leaf.path))
        return write(leaf.path, bytes);
    m_gatheredPaths.insert(leaf.path);
    m_gathered.splices[leaf.part].append({leaf.range.offset, leaf.bytes().toByteArray(), bytes});
    return m_status;
}

Status RecordDraft::insert(const QString& element)
{
    return carryOut(planInsert(record(), element));
}

Status RecordDraft::remove(const QString& element)
{
    return carryOut(planRemove(record(), element));
}

Status RecordDraft::setElements(const QString& array, const QByteArrayList& elements)
{
    return carryOut(planElements(record(), array, elements));
}

} // namespace hexform
