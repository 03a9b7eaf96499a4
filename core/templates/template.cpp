#include "core/templates/template.h"

#include "core/bytes/replacing.h"
#include "core/bytes/text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace hexform {

bool Audience::includes(Format format) const
{
    return (games.isEmpty() || games.contains(format.game))
           && (platforms.isEmpty() || platforms.contains(format.platform));
}

const TemplatePart* Template::part(const QString& id) const
{
    const auto found = std::ranges::find(parts, id, &TemplatePart::id);
    return found == parts.end() ? nullptr : &*found;
}

Template Template::narrowedTo(Format format) const
{
    const auto isForOthers = [format](const auto& each) { return !each.audience.includes(format); };
    Template narrowed = *this;
    narrowed.parts.removeIf(isForOthers);
    for (TemplatePart& each : narrowed.parts)
        each.values.removeIf(isForOthers);
    narrowed.parameters.removeIf([&](const TemplateParameter& each) { return !narrowed.part(each.part); });
    return narrowed;
}

Error Template::mistake(qint64 line, const QString& message) const
{
    return {Tr::tr("%1, line %2: %3").arg(QDir::toNativeSeparators(file), QString::number(line), message)};
}

QString filledIn(const QString& text, const std::function<QString(const Placeholder&)>& valueOf)
{
    static const QRegularExpression pattern(uR"(\$\$|\$\(([^.()$]*)\.?([^()$]*)\))"_s);
    return replacedEach(text, pattern, [&valueOf](const QRegularExpressionMatch& match) {
        return match.capturedView() == u"$$" ? u"$"_s : valueOf({match.captured(1), match.captured(2)});
    });
}

QList<Placeholder> placeholdersIn(const QString& text)
{
    QList<Placeholder> found;
    filledIn(text, [&found](const Placeholder& each) { return found.emplace_back(each).part; });
    return found;
}

QString templateNameFor(const QString& label)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return label.toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');
}

} // namespace hexform
