#include "core/wiki/drafter.h"

#include "core/archive/engine.h"
#include "core/bytes/numbers.h"
#include "core/bytes/replacing.h"
#include "core/bytes/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace hexform {
namespace {

constexpr int deepestDraft = 12;

bool isLinksRow(const PastedRow& row)
{
    return row.type.word == "event"_L1 && row.type.dimensions.size() == 1;
}

/// OniGalore writes a code as char[4], and shows by its value that it is stored back to front.
bool isReversedCode(const PastedRow& row)
{
    const Result<QByteArray> bytes = parseHexBytes(row.raw);
    return bytes && bytes->size() == 4 && row.value.size() == 4 && row.type.totalSize() == 4
           && std::equal(bytes->crbegin(), bytes->crend(), row.value.toLatin1().cbegin());
}

/// Makes a field an array of these dimensions. A single empty one stands for all that fit.
Result<XmlAttributes> withCount(XmlAttributes attributes, const QStringList& sizes, const PastedRow& row)
{
    if (sizes.size() == 1 && sizes.first().isEmpty())
        attributes.prepend({u"size"_s, u"rest"_s});
    else if (sizes.contains(QString()))
        return Error{Tr::tr("The size of “%1” is not given.").arg(row.typeText)};
    else if (!sizes.isEmpty())
        attributes.prepend(
            {u"count"_s, sizes.size() == 1 ? sizes.first() : u'(' + sizes.join(") * ("_L1) + u')'});
    return attributes;
}

} // namespace

QString Drafter::Place::at() const
{
    return isFixed ? hexNumber(static_cast<quint64>(offset)) : QString();
}

void Drafter::Place::advance(std::optional<qint64> size)
{
    offset = size && offset >= 0 && offset + *size <= largestTableNumber ? offset + *size : -1;
    isFixed = isFixed && offset >= 0;
}

Drafter::Drafter(QList<PastedRow> rows, Engine engine) : m_rows(std::move(rows)), m_wiki(wikiOf(engine)) {}

QStringList Drafter::assetMembers(bool hasLinks)
{
    const Wiki::Header& header = m_wiki.header;
    while (isNext(Band::Type::NextTable))
        ++m_next;
    const bool isListed = listsHeader();
    if (isListed)
        m_next += header.typeWords.size();
    const bool needsHeader = hasLinks || std::ranges::any_of(m_rows, isLinksRow);
    const qint64 first = nextOffset().value_or(needsHeader ? Wiki::Header::size : 0);
    m_hasHeader = isListed || first == Wiki::Header::size
                  || (first > Wiki::Header::size && (header.isInEveryRecord || needsHeader));

    Place place;
    QStringList lines;
    if (m_hasHeader) {
        lines = xmlElement("include"_L1, {{u"struct"_s, header.structId}});
        place.advance(Wiki::Header::size);
        for (const QString& id : header.fieldIds)
            place.integers.insert(id.toLower(), claimId(id, place));
    }
    lines += members(place);
    if (hasLinks && m_hasHeader && !m_hasLinks && !place.ids.contains(u"links"_s))
        lines += links({}, place);
    return lines;
}

bool Drafter::listsHeader() const
{
    const Wiki::Header& header = m_wiki.header;
    for (qsizetype index = 0; index < header.typeWords.size(); ++index) {
        const PastedRow row = m_rows.value(m_next + index);
        const bool isTitled =
            row.offset == 4 * index && row.description.startsWith(header.titles[index], Qt::CaseInsensitive);
        if (row.type.word != header.typeWords[index] && !isTitled)
            return false;
    }
    return !header.typeWords.isEmpty();
}

/// The games that a row's description says it is not in, as a layout's `not-in` lists them. A field that
/// later rows depend on has to be in every game.
QString Drafter::gamesWithout(const PastedRow& row) const
{
    static const QRegularExpression absence(uR"(\bNot (?:present )?in ([^.;()]++))"_s);
    QStringList games;
    for (const QString& name : absence.match(row.description).captured(1).split(u',')) {
        // A game with a format of its own may well have other bytes there.
        for (const Game game : name.endsWith("format"_L1) ? QList<Game>() : gamesNamedIn(name, m_wiki.engine))
            games.append(keyword(game));
    }
    const auto dependsOnIt = [&](const PastedRow& later) {
        const QString names =
            later.band ? later.band->name + u' ' + later.band->count : later.type.dimensions.join(u' ');
        return names.contains(row.name, Qt::CaseInsensitive)
               || (later.is(Band::Type::FirstElement) && row.isCount());
    };
    return games.isEmpty() || std::ranges::any_of(m_rows, dependsOnIt) ? QString() : games.join(u' ');
}

QStringList Drafter::subtypeMembers(qint64 offset)
{
    m_isSubtype = true;
    m_hasSwitch = true;
    Place place{offset};
    for (const QString& id : m_wiki.header.fieldIds + m_wiki.parentIds)
        claimId(id, place);
    return members(place);
}

QStringList Drafter::members(Place& place)
{
    QStringList lines;
    while (m_next < m_rows.size()) {
        const std::optional<Band> next = m_rows[m_next].band;
        if (next && endsMembers(*next, place))
            break;
        lines += next ? band(*next, place) : field(place);
    }
    return lines;
}

bool Drafter::endsMembers(const Band& band, const Place& place) const
{
    if (band.type == Band::Type::Variant)
        return !place.selector.isEmpty()
               && (band.name.isEmpty() || band.name == place.selector || place.selector == unknownSelector);
    const bool closes = band.type == Band::Type::AfterArray || band.type == Band::Type::AfterVariants;
    return closes && (place.depth > 0 || m_isSubtype);
}

QStringList Drafter::band(const Band& band, Place& place)
{
    const PastedRow row = m_rows[m_next];
    const bool nests = band.type == Band::Type::Variant || band.type == Band::Type::FirstElement
                       || band.type == Band::Type::EachElement;
    QString ending;
    if (nests && place.depth >= deepestDraft)
        ending = Tr::tr("The table is nested too deep. The rows from here on are left out.");
    else if (band.type == Band::Type::Variant)
        return variants(place);
    ++m_next;
    if (nests && ending.isEmpty())
        return array({.line = row.line, .text = row.text, .name = band.name}, band.count, place);
    if (band.type == Band::Type::Part)
        ending = Tr::tr("A table does not say how long a part is. The rows from here on are left out.");
    if (band.type == Band::Type::NextTable
        && (place.offset < 0 || nextOffset().value_or(place.offset) < place.offset))
        ending = Tr::tr("Another table starts here, and is left out. Paste it by itself.");
    if (!ending.isEmpty()) {
        skip(row, ending);
        m_next = m_rows.size();
    }
    return {};
}

QStringList Drafter::field(Place& place)
{
    const PastedRow row = m_rows[m_next++];
    if (isLinksRow(row))
        return links(row, place);
    if (isNext(Band::Type::EachElement) && !row.type.dimensions.isEmpty() && place.depth < deepestDraft) {
        ++m_next;
        return array(row, row.type.dimensions.last(), place);
    }
    const Result<XmlAttributes> type = row.fault.isEmpty() ? typeAttributes(row, place) : Error{row.fault};
    const Result<QStringList> gap = type ? reach(row, place) : type.error();
    if (!gap) {
        skip(row, gap.error().message);
        place.isLost = true;
        return {};
    }
    if (isElementSize(row) && place.depth + 1 < deepestDraft)
        return *gap + sizedElements(row, place);
    const QString id = claimId(row.name, place);
    if (row.type.isInteger() && valueIn(*type, "type"_L1) != "pad"_L1)
        place.integers.insert(row.name.toLower(), id);
    const QString absences = gamesWithout(row);
    const XmlAttributes attributes = XmlAttributes{{u"at"_s, place.at()}, {u"id"_s, id}} + *type
                                     + XmlAttributes{{u"choices"_s, row.choices},
                                                     {u"not-in"_s, absences},
                                                     {u"color"_s, row.colorDigits()},
                                                     {u"doc"_s, row.description}};
    place.advance(row.type.totalSize());
    place.isFixed = place.isFixed && absences.isEmpty();
    ++m_fieldCount;
    const bool isArray = !valueIn(*type, "count"_L1).isEmpty() || type->first().first == "size"_L1;
    return *gap + xmlElement(isArray ? "array"_L1 : "field"_L1, attributes);
}

QStringList Drafter::links(const PastedRow& row, Place& place)
{
    if (m_isSubtype)
        return {};
    if (!traitsOf(m_wiki.engine).hasEventLinks || place.depth > 0 || m_hasLinks
        || place.ids.contains(u"links"_s) || place.integers.value(u"linkcount"_s) != "linkCount"_L1) {
        skip(row, Tr::tr("Events come once, in a base asset whose table starts after its header."));
        return {};
    }
    m_hasLinks = true;
    place.ids.insert(u"links"_s);
    place.advance(std::nullopt);
    place.isLost = false;
    ++m_fieldCount;
    return xmlElement("include"_L1, {{u"struct"_s, u"links"_s}});
}

Result<QStringList> Drafter::reach(const PastedRow& row, Place& place) const
{
    if (!row.offset && place.isLost)
        return Error{Tr::tr("It has no offset, and follows a row that is not understood.")};
    if (row.offset && place.offset < 0 && place.isLost)
        return Error{Tr::tr("It follows a member of varying size and a row that is not understood.")};
    const qint64 offset = row.offset.value_or(place.offset);
    if (offset < place.offset)
        return Error{Tr::tr("It overlaps the rows before it, which end at %1.")
                         .arg(hexNumber(static_cast<quint64>(place.offset)))};
    QStringList gap;
    if (place.offset >= 0 && offset > place.offset) {
        gap = xmlElement("field"_L1, {{u"at"_s, place.at()},
                                      {u"id"_s, claimId({}, place)},
                                      {u"type"_s, u"unknown"_s},
                                      {u"size"_s, QString::number(offset - place.offset)}});
    }
    place.offset = offset;
    place.isLost = false;
    return gap;
}

Result<XmlAttributes> Drafter::typeAttributes(const PastedRow& row, const Place& place) const
{
    const TypeWord& type = row.type;
    if (type.layoutType.isEmpty())
        return Error{row.typeText.isEmpty() ? Tr::tr("It has no type.")
                                            : Tr::tr("The type “%1” is not known.").arg(row.typeText)};
    QStringList sizes;
    for (const QString& dimension : type.dimensions) {
        const Result<QString> size = expression(dimension, place);
        if (!size)
            return size.error();
        sizes.append(*size);
    }
    if (const std::optional<qint64> total = type.totalSize();
        total && row.choices.isEmpty() && row.isPadding())
        return XmlAttributes{{u"type"_s, u"pad"_s}, {u"size"_s, QString::number(*total)}};
    if (type.word == "char"_L1 && isReversedCode(row))
        return XmlAttributes{{u"type"_s, u"code"_s}};

    XmlAttributes attributes{
        {u"type"_s, type.word.startsWith("colo"_L1) ? m_wiki.colorType : type.layoutType}};
    const bool isText = type.word == "char"_L1;
    if (!sizes.isEmpty() && (isText || type.word == "byte"_L1)) {
        const QString size = sizes.takeFirst();
        attributes = {
            {u"type"_s, isText ? u"text"_s : u"unknown"_s},
            {sizes.isEmpty() ? u"size"_s : u"element-size"_s, size.isEmpty() && !isText ? u"rest"_s : size}};
    }
    return withCount(attributes, sizes, row);
}

Result<QString> Drafter::expression(const QString& text, const Place& place)
{
    static const QRegularExpression names(uR"(\b[A-Za-z_][\w.]*+)"_s);
    constexpr qsizetype longestExpression = 80;
    QString unknown;
    const QString result = replacedEach(text, names, [&](const QRegularExpressionMatch& name) {
        const QString id = place.integers.value(name.captured().toLower());
        if (id.isEmpty() && unknown.isEmpty())
            unknown = name.captured();
        return id;
    });
    if (!unknown.isEmpty())
        return Error{Tr::tr("No earlier row is a whole number called “%1”.").arg(unknown)};
    if (result.isEmpty())
        return result;
    const Result<Expression> parsed = Expression::parse(result);
    const qint64 constant = parsed && parsed->names().empty() ? parsed->constant().value_or(-1) : 0;
    if (!parsed || text.size() > longestExpression || constant < 0 || constant > largestTableNumber)
        return Error{Tr::tr("“%1” is not a count.").arg(text)};
    return result;
}

QString Drafter::claimId(const QString& name, Place& place) const
{
    static const QRegularExpression foreign(u"[^A-Za-z0-9_]+"_s);
    static const QRegularExpression edges(u"^_+|_+$"_s);
    static const QRegularExpression filler(uR"(^(?:unused|body)\d*$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QString stem = name.normalized(QString::NormalizationForm_KD).replace(foreign, u"_"_s).remove(edges);
    if (stem.isEmpty() || stem.compare("unknown"_L1, Qt::CaseInsensitive) == 0)
        stem =
            place.offset < 0 ? u"unknown"_s : "unknown_"_L1 + hexNumber(static_cast<quint64>(place.offset));
    // The language has its own use for these names.
    if (stem.front().isDigit() || stem.toLower() == "rest"_L1 || (m_hasSwitch && stem.contains(filler)))
        stem.prepend(u'_');
    QString id = stem;
    while (place.ids.contains(id.toLower()))
        id = stem + u'_' + QString::number(place.repeats[stem.toLower()]++ + 2);
    place.ids.insert(id.toLower());
    return id;
}

bool Drafter::isNext(Band::Type type) const
{
    return m_next < m_rows.size() && m_rows[m_next].is(type);
}

std::optional<qint64> Drafter::nextOffset() const
{
    for (qsizetype index = m_next; index < m_rows.size(); ++index) {
        if (!m_rows[index].is(Band::Type::Heading) && !m_rows[index].is(Band::Type::Variant)
            && m_rows[index].fault.isEmpty())
            return m_rows[index].offset;
    }
    return std::nullopt;
}

void Drafter::skip(const PastedRow& row, const QString& reason)
{
    m_skipped.append({row.line, row.text, reason});
}

} // namespace hexform
