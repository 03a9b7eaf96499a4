#include "core/layout/attributes.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/layout/spelling.h"

#include <QStringTokenizer>

#include <algorithm>

namespace hexform {
namespace {

bool isIdentifier(const QString& id)
{
    const auto isAllowed = [](QChar c) { return c == u'_' || (c.unicode() < 0x80 && c.isLetterOrNumber()); };
    return !id.isEmpty() && !id.front().isDigit() && std::ranges::all_of(id, isAllowed);
}

} // namespace

void AttributeReader::fail(const LayoutError& error)
{
    if (!m_error)
        m_error = error;
}

bool AttributeReader::applies(const SourceElement& element)
{
    if (element.has("games"_L1) && !games(element, "games"_L1).contains(m_format.game))
        return false;
    if (element.has("not-in"_L1) && games(element, "not-in"_L1).contains(m_format.game))
        return false;
    if (!element.has("platforms"_L1))
        return true;
    bool isListed = false;
    for (const QString& word : element.words("platforms"_L1)) {
        const std::optional<Platform> platform = platformNamed(word);
        if (!platform)
            fail(element, Tr::tr("There is no platform “%1”.").arg(word));
        isListed = isListed || platform == m_format.platform;
    }
    return isListed;
}

QString AttributeReader::required(const SourceElement& element, QLatin1StringView attribute)
{
    QString value = element[attribute];
    if (value.isEmpty())
        fail(element, Tr::tr("<%1> needs the attribute “%2”.").arg(element.name, attribute));
    return value;
}

QList<Game> AttributeReader::games(const SourceElement& element, QLatin1StringView attribute)
{
    QList<Game> games;
    for (const QStringView word : qTokenize(element[attribute], u' ', Qt::SkipEmptyParts)) {
        if (const std::optional<Game> game = gameNamed(word))
            games.append(*game);
        else
            fail(element, Tr::tr("There is no game “%1”.").arg(word));
    }
    return games;
}

qint64 AttributeReader::number(const SourceElement& element, const QString& text)
{
    if (text.size() > 2 && text.size() <= 6 && text.startsWith(u'\'') && text.endsWith(u'\''))
        return codeOf(QStringView(text).sliced(1).chopped(1));
    const Result<qint64> value = parseInteger(text);
    if (!value)
        fail(element, value.error().message);
    return value ? *value : 0;
}

qint64 AttributeReader::number(const SourceElement& element, QLatin1StringView attribute, qint64 absent)
{
    return element.has(attribute) ? number(element, element[attribute]) : absent;
}

int AttributeReader::oneOf(const SourceElement& element, QLatin1StringView attribute,
                           std::initializer_list<QLatin1StringView> words)
{
    if (!element.has(attribute))
        return -1;
    const QString value = element[attribute];
    const auto* found = std::ranges::find_if(
        words, [&](QLatin1StringView word) { return value.compare(word, Qt::CaseInsensitive) == 0; });
    if (found != words.end())
        return static_cast<int>(found - words.begin());
    const QStringList allowed(words.begin(), words.end());
    fail(element, Tr::tr("“%1” must be one of: %2.").arg(attribute, allowed.join(", "_L1)));
    return -1;
}

void AttributeReader::readCommon(const SourceElement& element, Member& member)
{
    member.id = element["id"_L1];
    if (element.has("id"_L1) && !isIdentifier(member.id))
        fail(element,
             Tr::tr("The id “%1” must be letters, digits and _, and not start with a digit.").arg(member.id));
    member.symbol = symbolOf(member.id);
    member.label = element["label"_L1];
    member.doc = element["doc"_L1];
    member.aliases = element.words("alias"_L1);
    readRole(element, member);
    if (element.has("color"_L1)) {
        const QString digits = element["color"_L1].remove(u'#');
        bool ok = false;
        member.color = digits.toUInt(&ok, 16);
        if (!ok || digits.size() != 6)
            fail(element, Tr::tr("A colour is six hex digits, such as FFC800."));
    }
    if (const int order = oneOf(element, "order"_L1, {"little"_L1, "big"_L1}); order >= 0)
        member.order = static_cast<ByteOrder>(order);
}

/// Earlier releases took any word for a role, and their users' layouts must still load.
void AttributeReader::readRole(const SourceElement& element, Member& member)
{
    const QString word = element["role"_L1];
    if (const std::optional<Role> role = roleNamed(word)) {
        member.role = *role;
        return;
    }
    const QString message = Tr::tr("There is no role “%1”, so it is ignored.").arg(word);
    warn(element, withSuggestion(message, nearestName(word, roleNames())));
}

void AttributeReader::readValue(const SourceElement& element, Member& member)
{
    member.showsHex = oneOf(element, "display"_L1, {"hex"_L1}) == 0;
    member.unit = element["unit"_L1];
    member.defaultText = element["default"_L1];
    member.readOnlyReason = element["readonly"_L1];
    member.targets = element.words("target"_L1);
    member.refers = static_cast<Refers>(oneOf(element, "refers"_L1, {"name"_L1, "tags"_L1}) + 1);
    member.prefix = element["prefix"_L1];
    member.suffix = element["suffix"_L1];
    member.usual = element["usual"_L1];
    member.matches = element["matches"_L1];
    if (element.has("matches"_L1) && element.words("matches"_L1).size() != 2)
        fail(element, Tr::tr("“matches” is a type and a path, such as “ONCP particles[].label”."));
    member.level = element["level"_L1];
    member.isMultiline = oneOf(element, "multiline"_L1, {"no"_L1, "yes"_L1}) == 1;
    member.endsWithNul = oneOf(element, "nul"_L1, {"no"_L1, "yes"_L1}) != 0;
    readBits(element, member);
    readSpecials(element, member);
    readIndex(element, member);
}

/// The array may come later, or in a layout that imports this one, so its name is not looked up here.
void AttributeReader::readIndex(const SourceElement& element, Member& member)
{
    if (!element.has("index"_L1))
        return;
    const Result<Expression> index = Expression::parse(element["index"_L1]);
    if (index && index->isInvertible())
        member.index = *index;
    else
        fail(element, Tr::tr("“%1” must name one field.").arg("index"_L1));
}

void AttributeReader::readBits(const SourceElement& element, Member& member)
{
    if (!element.has("bits"_L1))
        return;
    const QStringList ends = element["bits"_L1].split(".."_L1);
    const qint64 low = number(element, ends.first());
    const qint64 high = number(element, ends.last());
    if (member.kind != Kind::Unsigned || ends.size() > 2 || low < 0 || low > high
        || high >= member.fixedSize * 8) {
        fail(element, Tr::tr("“bits” must be a range such as 8..31 within an unsigned field."));
        return;
    }
    member.lowBit = static_cast<int>(low);
    member.bitCount = static_cast<int>(high - low + 1);
}

void AttributeReader::readSpecials(const SourceElement& element, Member& member)
{
    if (!element.has("special"_L1))
        return;
    for (const QString& entry : element["special"_L1].split(u';', Qt::SkipEmptyParts)) {
        const QString number = entry.section(u':', 0, 0);
        const QString meaning = entry.section(u':', 1).trimmed();
        const Result<qint64> whole = parseInteger(number);
        const Result<float> real = parseFloat(number);
        if ((!whole && !real) || meaning.isEmpty())
            fail(element,
                 Tr::tr("A special value is written like “-1: off”, not “%1”.").arg(entry.trimmed()));
        else
            member.specials.append(
                {whole ? static_cast<double>(*whole) : static_cast<double>(*real), meaning});
    }
}

void AttributeReader::readInfobox(const SourceElement& element, Layout& layout)
{
    layout.format = m_format;
    layout.file = element.file->path;
    layout.type = element["type"_L1];
    layout.label = element.has("label"_L1) ? element["label"_L1] : layout.type;
    layout.doc = element["doc"_L1];
    layout.wikiPage = element["wiki"_L1];
    layout.sourceHeader = element["source"_L1];
    layout.usedIn = games(element, "used-in"_L1);
    if (element.has("base-type"_L1))
        layout.baseType = static_cast<quint8>(number(element, "base-type"_L1, 0));
    layout.layerType = u"DEFAULT"_s;
    readNewAsset(element, layout);
    if (const QStringList sums = element.words("checksum"_L1); !sums.isEmpty())
        layout.checksum = number(element, m_format.platform == Platform::Mac ? sums.last() : sums.first());
    layout.idSuffix = element["id-suffix"_L1];
    layout.rows =
        static_cast<Rows>(std::max(oneOf(element, "rows"_L1, {"one"_L1, "several"_L1, "owned"_L1}), 0));
    layout.needs = element.words("needs"_L1);
    layout.parentType = element["extends"_L1];
    layout.offset = number(element, "offset"_L1, 0);
}

void AttributeReader::readNewAsset(const SourceElement& element, Layout& layout)
{
    if (element.has("layer"_L1))
        layout.layerType = element["layer"_L1].toUpper();
    layout.assetFlags = static_cast<quint32>(number(element, "asset-flags"_L1, layout.assetFlags));
}

std::optional<double> AttributeReader::bound(const SourceElement& element, QLatin1StringView attribute)
{
    if (!element.has(attribute))
        return std::nullopt;
    if (const Result<qint64> whole = parseInteger(element[attribute]))
        return static_cast<double>(*whole);
    // As a float, so that a field which holds 0.1 is not above the bound 0.1.
    const Result<float> real = parseFloat(element[attribute]);
    if (!real)
        fail(element, real.error().message);
    return real ? std::optional<double>(*real) : std::nullopt;
}

/// Like a rule's paths, the names in a formula are not looked up here.
void AttributeReader::readBound(const SourceElement& element, QLatin1StringView attribute,
                                std::optional<double>& constant, Expression& formula)
{
    const QString text = element[attribute];
    const Result<Expression> parsed = text.isEmpty() || parseFloat(text) ? Error{} : Expression::parse(text);
    if (parsed && !parsed->names().empty())
        formula = *parsed;
    else
        constant = bound(element, attribute);
}

Rule AttributeReader::readRule(const SourceElement& element)
{
    const Result<Condition> when = parseCondition(element["when"_L1]);
    if (!when)
        fail(element, when.error().message);
    const int need = oneOf(element, "required"_L1, {"set"_L1, "found"_L1, "if-set"_L1});
    Rule rule{.field = element["field"_L1],
              .when = when ? *when : Condition(),
              .required = static_cast<Rule::Required>(need + 1),
              .forbidden = bound(element, "not"_L1),
              .isUnique = oneOf(element, "unique"_L1, {"no"_L1, "yes"_L1}) == 1,
              .capacity = number(element, "capacity"_L1, 0),
              .pool = element["pool"_L1],
              .effect = required(element, "effect"_L1),
              .knownIn = games(element, "known-in"_L1),
              .mend = element["mend"_L1]};
    readBound(element, "min"_L1, rule.min, rule.minFormula);
    readBound(element, "max"_L1, rule.max, rule.maxFormula);
    const bool testsField = need >= 0 || rule.hasBounds() || rule.isUnique;
    const bool isWhole =
        testsField ? !rule.field.isEmpty() && rule.capacity == 0 : rule.capacity > 0 && !rule.pool.isEmpty();
    if (!isWhole)
        fail(element,
             Tr::tr("A rule needs either “field” with “required”, “min”, “max”, “not” or “unique”, or else "
                    "“capacity” with “pool”."));
    if (!rule.mend.isEmpty() && rule.mend != "remove"_L1 && rule.mend.indexOf(u'=') < 1)
        fail(element, Tr::tr("A mend is written like “wt=1”, or is “remove”."));
    return rule;
}

} // namespace hexform
