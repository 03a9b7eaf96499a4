#include "core/rules/numbered_links.h"

#include "core/bytes/text.h"
#include "core/record/path.h"

#include <algorithm>

namespace hexform {
namespace {

bool hasSpecialValue(const Node& link)
{
    return std::ranges::count(link.member->specials, static_cast<double>(integerValue(link)), &Special::value)
           > 0;
}

} // namespace

QString linkedType(const Member& link)
{
    return link.matches.section(u' ', 0, 0, QString::SectionSkipEmpty);
}

QList<AssetRef> NumberedTargets::collectionsIn(DocumentId file, const QString& type)
{
    const TypeFilter& filter = m_filters.try_emplace(type, type, *m_snapshot.layouts).first->second;
    return filter.assetsIn(m_snapshot, file, [this](AssetRef asset) {
        const auto [chain, isNew] = m_chains.try_emplace(asset);
        if (isNew)
            chain->second = m_snapshot.record(asset).layoutChain();
        return chain->second;
    });
}

const NumberedTargets::Pool& NumberedTargets::poolIn(DocumentId file, const Member& link)
{
    const auto [entry, isNew] = m_pools.try_emplace({file, link.matches});
    Pool& pool = entry->second;
    if (!isNew)
        return pool;
    pool.collections = collectionsIn(file, linkedType(link));
    const QString pattern = link.matches.section(u' ', 1, 1, QString::SectionSkipEmpty);
    for (const AssetRef asset : std::as_const(pool.collections)) {
        m_snapshot.record(asset).forEach(pattern, [&](const Step& number) {
            if (isInteger(number.kind()))
                pool.elements.emplace(integerValue(number), FieldRef{asset, parentPath(number.path())});
        });
    }
    return pool;
}

const NumberedTargets::Pool& NumberedTargets::poolOf(DocumentId from, const Member& link)
{
    const Pool*& nearest = m_nearest[{from, link.matches}];
    if (nearest)
        return *nearest;
    nearest = &poolIn(from, link);
    const Document* holder = m_snapshot.document(from);
    if (!holder || !nearest->collections.isEmpty())
        return *nearest;
    // The files of a level share their path, so its first file searches it for them all.
    const QList<Document>& files = m_snapshot.documents;
    const QList<qsizetype>& path = m_snapshot.searchPaths.of(files).groupOf(holder - files.constData()).path;
    if (const DocumentId first = files[path.first()].id(); first != from) {
        nearest = &poolOf(first, link);
        return *nearest;
    }
    for (auto file = path.cbegin(); file != path.cend() && nearest->collections.isEmpty(); ++file)
        nearest = &poolIn(files[*file].id(), link);
    return *nearest;
}

QList<FieldRef> NumberedTargets::targetsOf(DocumentId from, const Node& link)
{
    QList<FieldRef> targets;
    if (hasSpecialValue(link))
        return targets;
    const auto [first, end] = poolOf(from, *link.member).elements.equal_range(integerValue(link));
    for (auto element = first; element != end; ++element)
        targets.append(element->second);
    return targets;
}

bool NumberedTargets::isUnset(const Node& link)
{
    return integerValue(link) == 0 || hasSpecialValue(link);
}

QString NumberedTargets::absenceText(DocumentId from, const Node& link, bool isLevelComplete)
{
    const QString type = linkedType(*link.member);
    const Result<const Layout*> layout = m_snapshot.layouts->find(type, m_snapshot.document(from)->format());
    const QString kind = layout && *layout ? (*layout)->label.toLower() : type;
    const QString number = QString::number(integerValue(link));
    const Pool& pool = poolOf(from, *link.member);
    if (!pool.collections.isEmpty())
        return Tr::tr("%1 has no %2 %3.").arg(m_snapshot.displayName(pool.collections.first()), kind, number);
    return isLevelComplete ? Tr::tr("No file that the game loads for this level has %1 %2.").arg(kind, number)
                           : Tr::tr("No open file has %1 %2.").arg(kind, number);
}

} // namespace hexform
