#include "core/archive/directory_tools.h"

#include "core/bytes/text.h"

#include <algorithm>

namespace hexform {

const QString& TypeNames::of(quint32 tag)
{
    auto known = m_names.find(tag);
    if (known == m_names.end()) {
        QString name = codeText(tag);
        while (name.endsWith(u' '))
            name.chop(1);
        known = m_names.insert(tag, name);
    }
    return *known;
}

QList<Room> roomsOf(const QList<Range>& ranges, qint64 end)
{
    std::vector<std::pair<qint64, qsizetype>> starts;
    starts.reserve(static_cast<size_t>(ranges.size()));
    for (qsizetype i = 0; i < ranges.size(); ++i) {
        if (!ranges[i].isEmpty())
            starts.emplace_back(ranges[i].offset, i);
    }
    std::ranges::sort(starts);

    QList<Room> rooms(ranges.size());
    qint64 reached = 0;
    for (size_t i = 0; i < starts.size(); ++i) {
        const Range range = ranges[starts[i].second];
        const qint64 next = i + 1 < starts.size() ? starts[i + 1].first : qMax(end, range.end());
        rooms[starts[i].second] = {next, range.offset < reached || range.end() > next};
        reached = qMax(reached, range.end());
    }
    return rooms;
}

Status checkStorableName(const QString& name)
{
    if (name.size() > maxNameLength)
        return Error{
            Tr::tr("The name “%1” is longer than %2 characters.").arg(name, QString::number(maxNameLength))};
    if (std::ranges::any_of(name, [](QChar c) { return c.isNull() || c.unicode() > 0xFF; }))
        return Error{Tr::tr("The name “%1” has a character that the game cannot store.").arg(name)};
    return {};
}

AssetPtr tablesAsset(const Bytes& data)
{
    return std::make_shared<const Asset>(
        Asset{.type = u"container"_s, .name = Tr::tr("Header and directory"), .data = data});
}

} // namespace hexform
