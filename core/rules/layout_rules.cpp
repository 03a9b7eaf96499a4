#include "core/rules/layout_rules.h"

#include "core/bytes/text.h"
#include "core/record/element_users.h"
#include "core/record/nearest_field.h"
#include "core/record/summary.h"
#include "core/rules/numbered_links.h"

#include <algorithm>
#include <unordered_map>

namespace hexform {
namespace {

/// A rule's path, with the indexes of the field that is being checked in place of `[]`.
QString besideField(QString pattern, const QString& field)
{
    for (qsizetype from = 0, open = 0; (open = field.indexOf(u'[', from)) >= 0 && pattern.contains(u"[]");) {
        from = field.indexOf(u']', open);
        pattern.insert(pattern.indexOf(u"[]") + 1, field.sliced(open + 1, from - open - 1));
    }
    return pattern;
}

bool appliesTo(const Rule& rule, const Record& record, const QString& path)
{
    Condition condition = rule.when;
    for (Comparison& comparison : condition)
        comparison.path = besideField(comparison.path, path);
    const Result<bool> isMet = holds(record, {}, condition);
    return isMet && *isMet;
}

QString boundText(double value)
{
    return QString::number(value, 'g', 10);
}

/// The rule with its formulas worked out for one field. One that names an absent field sets no bound.
Rule withBoundsAt(Rule rule, const Record& record, const QString& path)
{
    const auto settle = [&](const Expression& formula, std::optional<double>& bound) {
        if (const std::optional<qint64> value = formula ? evaluateAt(record, path, formula) : std::nullopt)
            bound = static_cast<double>(*value);
    };
    settle(rule.minFormula, rule.min);
    settle(rule.maxFormula, rule.max);
    return rule;
}

QString boundText(double value, const Expression& formula)
{
    return formula ? u"%1 (%2)"_s.arg(boundText(value), formula.text()) : boundText(value);
}

/// What a rule asks of a number or a length.
QString rangeText(const Rule& rule, const Node& node)
{
    const bool isLength = node.kind() == Kind::Array;
    if (rule.min && rule.max)
        return (isLength ? Tr::tr("Its length must be from %1 to %2.") : Tr::tr("It must be from %1 to %2."))
            .arg(boundText(*rule.min, rule.minFormula), boundText(*rule.max, rule.maxFormula));
    if (rule.min)
        return (isLength ? Tr::tr("Its length must be at least %1.") : Tr::tr("It must be at least %1."))
            .arg(boundText(*rule.min, rule.minFormula));
    if (rule.max)
        return (isLength ? Tr::tr("Its length must be at most %1.") : Tr::tr("It must be at most %1."))
            .arg(boundText(*rule.max, rule.maxFormula));
    return (isLength ? Tr::tr("Its length must not be %1.") : Tr::tr("It must not be %1."))
        .arg(boundText(rule.forbidden.value_or(0)));
}

bool isOutOfRange(const Rule& rule, const Node& node)
{
    const std::optional<double> value =
        node.kind() == Kind::Array ? static_cast<double>(node.count) : numericValue(node);
    return value
           && ((rule.min && !(*value >= *rule.min)) || (rule.max && !(*value <= *rule.max))
               || value == rule.forbidden);
}

/// The types that a field takes, as "SND or SNDS".
QString targetTypes(const Member& member)
{
    QString types = member.targets.value(0);
    for (const QString& type : member.targets.mid(1))
        types = Tr::tr("%1 or %2").arg(types, type);
    return types;
}

/// One of three sentences, by what a field leads to. The last two are given its types.
QString sentenceOnTarget(const Member& member, const QString& ofAnyAsset, const QString& ofAsset,
                         const QString& ofObject)
{
    if (member.isNumberedLink())
        return ofObject.arg(linkedType(member));
    return member.targets.isEmpty() ? ofAnyAsset : ofAsset.arg(targetTypes(member));
}

/// What is wrong with a reference; empty if nothing is.
QString referenceFault(const Rule& rule, const CheckedAsset& checked, const Node& node)
{
    const bool isText = node.kind() == Kind::Text;
    if (rule.required == Rule::Required::No || (!isText && !isInteger(node.kind())))
        return {};
    const Member& member = *node.member;
    if (isText ? textValue(node).isEmpty() : integerValue(node) == 0)
        return rule.required == Rule::Required::IfSet
                   ? QString()
                   : sentenceOnTarget(member, Tr::tr("It is empty, but needs an asset of this level."),
                                      Tr::tr("It is empty, but needs an asset of type %1."),
                                      Tr::tr("It is empty, but needs an object of type %1."));
    if (rule.required == Rule::Required::Set)
        return {};
    const DocumentId file = checked.asset.document;
    if (member.kind == Kind::InstanceLink) {
        const AssetPtr target = checked.snapshot.asset(checked.resolve(storedInteger(node), {}));
        return target && target->isPlaceholder && checked.isLevelComplete
                   ? Tr::tr("The game needs this instance.")
                   : QString();
    }
    if (isText ? checked.snapshot.resolveName(file, member.prefix + textValue(node) + member.suffix)
               : checked.resolve(integerValue(node), member.targets))
        return {};
    const SnapshotNames names(checked.snapshot, file);
    const QString value = displayText(node, &names);
    return member.targets.isEmpty()
               ? Tr::tr("%1 is not an asset of this level.").arg(value)
               : Tr::tr("%1 is not an asset of type %2.").arg(value, targetTypes(member));
}

/// Finds what is wrong with the fields that one rule is about, which it must be given in their order.
class RuleCheck {
public:
    RuleCheck(const Rule& rule, const CheckedAsset& checked) : m_rule(rule), m_checked(checked) {}

    /// Empty if nothing is.
    QString faultOf(const Step& step)
    {
        if (m_rule.minFormula || m_rule.maxFormula) {
            if (const Rule settled = withBoundsAt(m_rule, m_checked.record, step.path());
                isOutOfRange(settled, step))
                return rangeText(settled, step);
        } else if (isOutOfRange(m_rule, step)) {
            return rangeText(m_rule, step);
        }
        if (m_rule.isUnique && isInteger(step.kind())) {
            const auto [first, isNew] = m_firstWith.try_emplace(integerValue(step), step.part, step.range);
            if (!isNew)
                return Tr::tr("“%1” is %2 too.").arg(pathAt(first->second), QString::number(first->first));
        }
        return step.member->isNumberedLink() ? linkFault(step) : referenceFault(m_rule, m_checked, step);
    }

private:
    using Place = std::pair<PartKey, Range>;

    QString pathAt(Place place) const
    {
        return m_checked.record.leavesIn(place.first, place.second).value(0).path;
    }

    QString linkFault(const Node& link)
    {
        const DocumentId file = m_checked.asset.document;
        const bool isExcused =
            m_rule.required == Rule::Required::No
            || (m_rule.required == Rule::Required::IfSet && NumberedTargets::isUnset(link));
        if (isExcused || !m_targets.targetsOf(file, link).isEmpty())
            return {};
        const bool isCertain =
            m_checked.isLevelComplete || !m_targets.poolOf(file, *link.member).collections.isEmpty();
        return isCertain ? m_targets.absenceText(file, link, true) : QString();
    }

    const Rule& m_rule;
    const CheckedAsset& m_checked;
    std::unordered_map<qint64, Place> m_firstWith;
    NumberedTargets m_ownTargets{m_checked.snapshot};
    NumberedTargets& m_targets = m_checked.numbered ? *m_checked.numbered : m_ownTargets;
};

/// The fields that name an element which the array lacks.
QList<Hazard> strayIndexes(const Record& record, const Field& array, const QString& effect)
{
    QList<Hazard> hazards;
    for (const ElementUser& user : usersOf(record, array)) {
        if (user.elements.isEmpty() || user.fitsIn(array.count))
            continue;
        const QString fault =
            Tr::tr("There is no “%1”.").arg(elementPath(array.path, user.elements.end() - 1));
        hazards.append({user.path, fault + u' ' + effect});
    }
    return hazards;
}

/// What a rule asks of a field, whether or not that is met.
QString demandText(const Rule& rule, const Record& record, const Field& field)
{
    if (rule.isUnique)
        return Tr::tr("No other element may have the same.");
    if (rule.required == Rule::Required::No)
        return rangeText(withBoundsAt(rule, record, field.path), field);
    if (field.kind() == Kind::Array)
        return Tr::tr("Each index into it must name an element.");
    if (rule.required == Rule::Required::IfSet)
        return sentenceOnTarget(*field.member, Tr::tr("It must be empty, or an asset of this level."),
                                Tr::tr("It must be empty, or an asset of type %1."),
                                Tr::tr("It must be empty, or an object of type %1."));
    return sentenceOnTarget(*field.member, Tr::tr("It needs an asset of this level."),
                            Tr::tr("It needs an asset of type %1."),
                            Tr::tr("It needs an object of type %1."));
}

std::optional<Mend> mendOf(const Rule& rule, const Record& record, const QString& path)
{
    if (rule.mend == "remove"_L1) {
        const std::optional<ElementPlace> place = innermostElement(path);
        const Result<Field> element = place ? record.find(place->path()) : Error{};
        return element ? std::optional(Mend::removing(*element)) : std::nullopt;
    }
    if (const std::optional<ElementPlace> place = rule.isUnique ? innermostElement(path) : std::nullopt) {
        const QString unused = unusedValues(record, place->array).value(path.mid(place->path().size() + 1));
        if (!unused.isEmpty())
            return Mend::setting({path, unused});
    }
    Result<Assignment> assignment = rule.mend.isEmpty() ? Error{} : parseAssignment(rule.mend);
    if (!assignment)
        return std::nullopt;
    assignment->path = besideField(assignment->path, path);
    return Mend::setting(*assignment);
}

bool isKnownToHold(const Rule& rule, const CheckedAsset& checked)
{
    return rule.required == Rule::Required::Set && !rule.hasBounds() && checked.hasReferenceIn
           && checked.hasReferenceIn(rule.field);
}

} // namespace

QList<const Rule*> rulesOf(const Record& record)
{
    QList<const Rule*> rules;
    for (const Layout* layout : record.layoutChain()) {
        for (const Rule& rule : layout->rules)
            rules.append(&rule);
    }
    return rules;
}

QString effectIn(Game game, const QString& effect, const QList<Game>& knownIn)
{
    if (knownIn.isEmpty() || knownIn.contains(game))
        return effect;
    QStringList games;
    for (const Game known : knownIn)
        games.append(known == Game::Bfbb ? u"BFBB"_s : displayName(known));
    return effect + u' ' + Tr::tr("This is known only for %1.").arg(games.join(", "_L1));
}

QList<Hazard> brokenRules(const CheckedAsset& checked)
{
    const Record& record = checked.record;
    QList<Hazard> hazards;
    for (const Rule* rule : rulesOf(record)) {
        if (rule->field.isEmpty() || isKnownToHold(*rule, checked))
            continue;
        const auto effect = [&] { return effectIn(record.format().game, rule->effect, rule->knownIn); };
        RuleCheck check(*rule, checked);
        record.forEach(rule->field, [&](const Step& step) {
            if (step.kind() == Kind::Array && rule->required == Rule::Required::Found)
                hazards += strayIndexes(record, {step, step.path()}, effect());
            const QString fault = check.faultOf(step);
            if (!fault.isEmpty() && appliesTo(*rule, record, step.path()))
                hazards.append({step.path(), fault + u' ' + effect(), mendOf(*rule, record, step.path())});
        });
    }
    return hazards;
}

QStringList ruleTexts(const Record& record, const QString& path)
{
    QStringList texts;
    for (const Rule* rule : rulesOf(record)) {
        const QString pattern = besideField(rule->field, path);
        const Result<Field> field = pattern.isEmpty() || pattern.compare(path, Qt::CaseInsensitive) != 0
                                        ? Error{}
                                        : record.find(path);
        if (!field || !appliesTo(*rule, record, path))
            continue;
        texts.append(
            demandText(*rule, record, *field) + u' '
            + Tr::tr("Otherwise: %1").arg(effectIn(record.format().game, rule->effect, rule->knownIn)));
    }
    return texts;
}

} // namespace hexform
