#include "core/record/path.h"

#include "core/bytes/text.h"

#include <QStringBuilder>

#include <algorithm>

namespace hexform {

Result<QList<Segment>> parsePath(QStringView path)
{
    const auto malformed = [path] {
        return Error{Tr::tr("“%1” is not a path such as links[2].dstEvent.").arg(path)};
    };
    QList<Segment> segments;
    for (QStringView rest = path.trimmed(); !rest.isEmpty();) {
        if (rest.startsWith(u'[') && !segments.isEmpty()) {
            const qsizetype close = rest.indexOf(u']');
            if (close < 0)
                return malformed();
            const QStringView digits = rest.sliced(1, close - 1).trimmed();
            bool ok = true;
            const qint64 index = digits.isEmpty() ? Segment::everyElement : digits.toLongLong(&ok);
            if (!ok || digits.startsWith(u'-'))
                return malformed();
            segments.append({{}, index});
            rest = rest.sliced(close + 1);
            continue;
        }
        if (rest.startsWith(u'.') == segments.isEmpty())
            return malformed();
        rest = rest.sliced(segments.isEmpty() ? 0 : 1);
        const QStringView name(rest.begin(),
                               std::ranges::find_if(rest, [](QChar c) { return c == u'.' || c == u'['; }));
        if (name.trimmed().isEmpty())
            return malformed();
        segments.append({name.trimmed().toString()});
        rest = rest.sliced(name.size());
    }
    return segments;
}

QString memberPath(const QString& parent, const QString& id)
{
    return parent.isEmpty() ? id : QString(parent % u'.' % id);
}

QString elementPath(const QString& array, qint64 index)
{
    return array % u'[' % QString::number(index) % u']';
}

QString parentPath(const QString& path)
{
    return path.first(std::max({path.lastIndexOf(u'.'), path.lastIndexOf(u'['), qsizetype{0}}));
}

bool isWithin(QStringView path, QStringView ancestor)
{
    if (!path.startsWith(ancestor))
        return false;
    const QStringView rest = path.sliced(ancestor.size());
    return ancestor.isEmpty() || rest.isEmpty() || rest.front() == u'.' || rest.front() == u'[';
}

std::optional<ElementPlace> innermostElement(const QString& path)
{
    const qsizetype open = path.lastIndexOf(u'[');
    const qsizetype close = path.lastIndexOf(u']');
    bool ok = open > 0 && close > open;
    const qint64 index = ok ? QStringView(path).sliced(open + 1, close - open - 1).toLongLong(&ok) : 0;
    if (!ok || index < 0)
        return std::nullopt;
    return ElementPlace{path.first(open), index};
}

} // namespace hexform
