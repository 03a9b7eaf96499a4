#include "core/record/renumberer.h"

#include "core/bytes/text.h"
#include "core/record/nearest_field.h"
#include "core/record/trace.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace hexform {
namespace {

Range afterRemoval(Range used, qint64 removed)
{
    return {used.offset - (used.offset > removed ? 1 : 0), used.size - (used.contains(removed) ? 1 : 0)};
}

/// Of a user that the new element does not join. `follows` decides for an empty run at that very place.
Range afterInsertion(Range used, qint64 inserted, bool follows)
{
    if (used.offset > inserted || (used.offset == inserted && (follows || !used.isEmpty())))
        return {used.offset + 1, used.size};
    return {used.offset, used.size + (used.contains(inserted) ? 1 : 0)};
}

QString runAround(const QList<ElementUser>& users, qint64 element)
{
    const auto found = std::ranges::find_if(users, [element](const ElementUser& user) {
        return user.isRun() && user.elements.contains(element);
    });
    return found == users.end() ? QString() : found->path;
}

} // namespace

/// What an empty run stores may be anything. It starts behind the runs before it, as OniSplit orders them.
Result<RunSlot> slotInRun(const Record& record, const Field& array, const QString& holder, qint64 index)
{
    qint64 behindEarlier = 0;
    for (const ElementUser& user : usersOf(record, array)) {
        const bool isFilled = user.isRun() && !user.elements.isEmpty();
        if (!user.isRun() || user.holder() != holder) {
            behindEarlier = isFilled && user.fitsIn(array.count) ? user.elements.end() : behindEarlier;
            continue;
        }
        if (isFilled && !user.fitsIn(array.count))
            return Error{
                Tr::tr("“%1” reaches beyond the end of “%2”. Correct it first.").arg(holder, array.path)};
        if (index > user.elements.size)
            return Error{
                Tr::tr("“%1” has only %2 elements.").arg(holder, QString::number(user.elements.size))};
        return RunSlot{{array.path, (isFilled ? user.elements.offset : behindEarlier) + index}, user.path};
    }
    return Error{Tr::tr("“%1” is not an array.").arg(holder)};
}

QString Renumberer::runOf(const ElementPlace& place) const
{
    return runAround(usersOfAll(place.array), place.index);
}

Status Renumberer::carryOut(const Result<Plan>& step)
{
    Result<Asset> after = step ? applied(m_record.asset(), *step) : step.error();
    if (!after)
        return after.error();
    m_record = m_record.with(std::make_shared<const Asset>(*std::move(after)));
    m_plan.addedParts.insert(step->addedParts);
    m_plan.droppedParts += step->droppedParts;
    for (auto entry = step->splices.cbegin(); entry != step->splices.cend(); ++entry)
        m_plan.splices[entry.key()] += entry.value();
    return {};
}

/// The array, and those that share its count.
QStringList Renumberer::fellowsOf(const QString& array) const
{
    QStringList paths;
    if (const Result<Trace> trace = traceElement(m_record, array, 0)) {
        for (const ArrayPlace& place : trace->arrays)
            paths.append(place.array.path);
    }
    return paths;
}

QList<ElementUser> Renumberer::usersOfAll(const QString& array) const
{
    QList<ElementUser> users;
    for (const QString& path : fellowsOf(array)) {
        if (const Result<Field> fellow = m_record.find(path); fellow && fellow->member->isNumbered)
            users += usersOf(m_record, *fellow);
    }
    return users;
}

QList<Renumberer::OwnRun> Renumberer::runsOf(const ElementPlace& place) const
{
    QList<OwnRun> runs;
    for (const QString& fellow : fellowsOf(place.array)) {
        const QString holder = elementPath(fellow, place.index);
        for (const Field& array : arraysRunBy(m_record, holder)) {
            if (!m_openArrays.contains(array.path))
                runs.append({holder, array.path});
        }
    }
    return runs;
}

/// Nothing if the run has no elements, or some that do not exist.
std::optional<ElementUser> Renumberer::userOf(const OwnRun& run) const
{
    const qint64 count = m_record.count(run.array).value_or(0);
    for (const ElementUser& user : usersOfAll(run.array)) {
        if (user.isRun() && user.holder() == run.holder && !user.elements.isEmpty() && user.fitsIn(count))
            return user;
    }
    return std::nullopt;
}

Status Renumberer::point(const ElementUser& user, Range elements)
{
    if (elements == user.elements)
        return {};
    const Member& member = *user.member;
    const std::optional<qint64> stored =
        member.index.resultFor(user.marksEnd ? elements.end() : elements.offset);
    if (!stored || std::ranges::count(member.specials, static_cast<double>(*stored), &Special::value) > 0)
        return Error{
            Tr::tr("“%1” cannot name the element %2.").arg(user.path, QString::number(elements.offset))};
    const bool saysNone = elements.isEmpty() && !member.specials.isEmpty();
    const QString text = saysNone ? QString::number(member.specials.first().value) : QString::number(*stored);
    const Status written = carryOut(planSet(m_record, user.path, text));
    return written && user.isRun() ? setLength(user, user.marksEnd ? -elements.size : elements.size)
                                   : written;
}

/// Solves the run's span for its other field. The span is taken to be linear in that.
Status Renumberer::setLength(const ElementUser& user, qint64 length)
{
    const Expression& span = user.member->span;
    const auto other = std::ranges::find_if(
        span.names(), [&](const Expression::Name& name) { return name.symbol != user.member->symbol; });
    const std::optional<Field> field =
        other == span.names().end() ? std::nullopt : nearestField(m_record, user.path, other->text);
    const std::optional<qint64> now = evaluateAt(m_record, user.path, span);
    if (now == length)
        return {};
    if (field && now) {
        const qint64 own = m_record.integer(user.path).value_or(0);
        const auto spanWith = [&](qint64 value) {
            return span.evaluate([&](Symbol symbol) { return symbol == other->symbol ? value : own; });
        };
        const qint64 base = spanWith(0).value_or(0);
        const qint64 slope = spanWith(1).value_or(base) - base;
        if (slope != 0) {
            const Status written =
                carryOut(planSet(m_record, field->path, QString::number((length - base) / slope)));
            if (!written || evaluateAt(m_record, user.path, span) == length)
                return written;
        }
    }
    return Error{Tr::tr("“%1” would have to become %2, and cannot be made to.")
                     .arg(span.text(), QString::number(length))};
}

/// An index that names no element stays as it is, here and below.
Status Renumberer::makeRoom(const RunSlot& slot)
{
    const qint64 count = m_record.count(slot.place.array).value_or(0);
    const qint64 at = slot.place.index;
    bool isBehindRun = false;
    for (const ElementUser& user : usersOfAll(slot.place.array)) {
        Status status;
        if (user.path == slot.run)
            status =
                point(user, {user.elements.isEmpty() ? at : user.elements.offset, user.elements.size + 1});
        else if (user.fitsIn(count))
            status = point(user, afterInsertion(user.elements, at, isBehindRun));
        if (!status)
            return status;
        isBehindRun |= user.path == slot.run;
    }
    return {};
}

/// A new element repeats the indexes of the elements that it is under, as an effect does its node's material.
/// An index into an array of the same count is the element's own.
QList<Assignment> Renumberer::inheritedIndexes(const RunSlot& slot) const
{
    constexpr int deepestRun = 8;
    QHash<QString, QString> inherited;
    const auto keyOf = [](const Field& field) -> QString {
        return field.member->id + u' ' + field.member->index.text();
    };
    QString run = slot.run;
    for (int depth = 0; depth < deepestRun && !run.isEmpty(); ++depth) {
        for (const Field& field : m_record.children(parentPath(run))) {
            if (field.member->index && !field.member->span)
                inherited.insert(keyOf(field), exactText(field));
        }
        const std::optional<ElementPlace> outer = innermostElement(run);
        run = outer ? runOf(*outer) : QString();
    }

    const QStringList fellows = fellowsOf(slot.place.array);
    QList<Assignment> assignments;
    for (const QString& fellow : fellows) {
        for (const Field& field : m_record.children(elementPath(fellow, slot.place.index))) {
            const std::optional<Field> array =
                field.member->span ? std::nullopt : indexedArray(m_record, field);
            if (array && array->path != fellow && fellows.contains(array->path))
                assignments.append(
                    {field.path,
                     QString::number(field.member->index.resultFor(slot.place.index).value_or(0))});
            else if (array && inherited.contains(keyOf(field)))
                assignments.append({field.path, inherited[keyOf(field)]});
        }
    }
    return assignments;
}

Status Renumberer::adopt(const RunSlot& slot)
{
    const QList<Assignment> assignments = inheritedIndexes(slot);
    Status status;
    for (qsizetype i = 0; status && i < assignments.size(); ++i)
        status = carryOut(planSet(m_record, assignments[i]));
    return status;
}

Status Renumberer::insert(const RunSlot& slot, const Element* element)
{
    Status status = makeRoom(slot);
    if (status)
        status = carryOut(planInsert(m_record, slot.place.path(), element));
    return status && !element ? adopt(slot) : status;
}

Status Renumberer::copy(const ElementPlace& source, const RunSlot& slot)
{
    const QScopedValueRollback open(m_openArrays, m_openArrays + fellowsOf(source.array));
    // The original's own indexes are renumbered first, so that the copy's are right too.
    Status status = makeRoom(slot);
    const Result<Element> element = status ? copyElement(m_record, source.path()) : status.error();
    status = element ? carryOut(planInsert(m_record, slot.place.path(), &*element)) : element.error();
    if (status)
        status = adopt(slot);
    const QList<OwnRun> from =
        runsOf({source.array, source.index + (slot.place.index <= source.index ? 1 : 0)});
    const QList<OwnRun> to = runsOf(slot.place);
    for (qsizetype i = 0; status && i < std::min(from.size(), to.size()); ++i)
        status = copyRun(from[i], to[i]);
    return status;
}

/// Gives `to`, which shares the elements of `from`, copies of them.
Status Renumberer::copyRun(const OwnRun& from, const OwnRun& to)
{
    const std::optional<ElementUser> shared = userOf(to);
    if (!shared)
        return {};
    Status status = point(*shared, {shared->elements.end(), 0});
    for (qint64 i = 0; status && i < shared->elements.size; ++i) {
        const std::optional<ElementUser> original = userOf(from);
        const Result<Field> array = m_record.find(to.array);
        const Result<RunSlot> slot = array ? slotInRun(m_record, *array, to.holder, i) : array.error();
        status = slot && original ? copy({from.array, original->elements.offset + i}, *slot) : slot.error();
    }
    return status;
}

/// Leaves the elements that another run has too.
Status Renumberer::removeRun(const OwnRun& run)
{
    const std::optional<ElementUser> own = userOf(run);
    if (!own)
        return {};
    QList<ElementUser> others = usersOfAll(run.array);
    others.removeIf([&own](const ElementUser& user) { return user.path == own->path; });
    Status status;
    for (qint64 index = own->elements.end() - 1; status && index >= own->elements.offset; --index) {
        if (runAround(others, index).isEmpty())
            status = remove({run.array, index});
    }
    return status;
}

Status Renumberer::remove(const ElementPlace& place)
{
    const QStringList fellows = fellowsOf(place.array);
    const QScopedValueRollback open(m_openArrays, m_openArrays + fellows);
    for (const OwnRun& run : runsOf(place)) {
        if (Status status = removeRun(run); !status)
            return status;
    }
    const qint64 count = m_record.count(place.array).value_or(0);
    for (const ElementUser& user : usersOfAll(place.array)) {
        const auto holdsUser = [&](const QString& array) {
            return isWithin(user.path, elementPath(array, place.index));
        };
        if (!user.fitsIn(count) || std::ranges::any_of(fellows, holdsUser))
            continue;
        if (!user.isRun() && user.elements.contains(place.index))
            return Error{
                Tr::tr("“%1” still uses “%2”. Change or remove that first.").arg(user.path, place.path())};
        if (Status status = point(user, afterRemoval(user.elements, place.index)); !status)
            return status;
    }
    return carryOut(planRemove(m_record, place.path()));
}

Status Renumberer::move(const ElementPlace& place, qint64 to)
{
    const qint64 count = m_record.count(place.array).value_or(0);
    for (const ElementUser& user : usersOfAll(place.array)) {
        const Range rest = afterRemoval(user.elements, place.index);
        Range next = afterInsertion(rest, to, to > place.index);
        if (user.isRun() && user.elements.contains(to))
            next = {rest.offset, rest.size + 1};
        else if (!user.isRun() && rest.isEmpty())
            next = {to, 1};
        if (Status status = user.fitsIn(count) ? point(user, next) : Status(); !status)
            return status;
    }
    const Result<Element> element = copyElement(m_record, place.path());
    const Status removed = element ? carryOut(planRemove(m_record, place.path())) : element.error();
    return removed ? carryOut(planInsert(m_record, elementPath(place.array, to), &*element)) : removed;
}

} // namespace hexform
