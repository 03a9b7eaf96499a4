#include "core/record/renumbering.h"

#include "core/bytes/text.h"
#include "core/record/renumberer.h"

namespace hexform {
namespace {

/// What a path names, if that concerns any numbering.
struct NumberedPlace {
    RunSlot slot;
    bool exists = false;
};

/// Nothing for a path into any other array, or into none.
Result<std::optional<NumberedPlace>> numberedPlace(const Record& record, const QString& path)
{
    const QString trimmed = path.trimmed();
    const std::optional<ElementPlace> place =
        trimmed.endsWith(u']') ? innermostElement(trimmed) : std::nullopt;
    if (!place)
        return std::optional<NumberedPlace>();
    if (const Result<Field> array = record.find(place->array)) {
        const bool isNumbered = array->kind() == Kind::Array && place->index <= array->count
                                && (array->member->isNumbered || holdsRun(*array->member->element));
        if (!isNumbered)
            return std::optional<NumberedPlace>();
        return std::optional(NumberedPlace{{{array->path, place->index}}, place->index < array->count});
    }
    const Result<Field> holder = record.find(parentPath(place->array));
    for (const Field& array : holder ? arraysRunBy(record, holder->path) : QList<Field>()) {
        if (!array.member->isCalled(place->array.section(u'.', -1).trimmed()))
            continue;
        const Result<RunSlot> slot = slotInRun(record, array, holder->path, place->index);
        if (!slot)
            return slot.error();
        const bool exists = static_cast<bool>(slotInRun(record, array, holder->path, place->index + 1));
        return std::optional(NumberedPlace{*slot, exists});
    }
    return std::optional<NumberedPlace>();
}

/// The place of an element that must exist, numbered or not.
Result<RunSlot> existingSlot(const Record& record, const QString& path,
                             const std::optional<NumberedPlace>& numbered)
{
    if (numbered && numbered->exists)
        return numbered->slot;
    const Result<Element> element = copyElement(record, path);
    if (!element)
        return element.error();
    return RunSlot{innermostElement(path.trimmed()).value_or(ElementPlace())};
}

} // namespace

Result<QString> storedPath(const Record& record, const QString& path)
{
    const auto numbered = numberedPlace(record, path);
    if (!numbered)
        return numbered.error();
    const std::optional<NumberedPlace>& found = *numbered;
    return found ? found->slot.place.path() : path;
}

QStringList inheritedIndexesOf(const Record& record, const QString& element)
{
    QStringList paths;
    const auto numbered = numberedPlace(record, element);
    if (!numbered || !*numbered)
        return paths;
    const Renumberer renumberer(record);
    const ElementPlace place = numbered->value_or(NumberedPlace()).slot.place;
    for (const Assignment& each : renumberer.inheritedIndexes({place, renumberer.runOf(place)}))
        paths.append(each.path);
    return paths;
}

Result<Plan> planNumberedInsert(const Record& record, const QString& path, const Element* element)
{
    const auto numbered = numberedPlace(record, path);
    if (!numbered)
        return numbered.error();
    const std::optional<NumberedPlace>& found = *numbered;
    if (!found)
        return planInsert(record, path, element);
    Renumberer renumberer(record);
    RunSlot slot = found->slot;
    if (slot.run.isEmpty() && found->exists)
        slot.run = renumberer.runOf(slot.place);
    return renumberer.planAfter(renumberer.insert(slot, element));
}

Result<Plan> planNumberedRemove(const Record& record, const QString& path)
{
    const auto numbered = numberedPlace(record, path);
    if (!numbered)
        return numbered.error();
    const std::optional<NumberedPlace>& found = *numbered;
    if (!found || !found->exists)
        return planRemove(record, path);
    Renumberer renumberer(record);
    return renumberer.planAfter(renumberer.remove(found->slot.place));
}

Result<Plan> planDuplicate(const Record& record, const QString& path)
{
    const auto numbered = numberedPlace(record, path);
    const Result<RunSlot> original = numbered ? existingSlot(record, path, *numbered) : numbered.error();
    if (!original)
        return original.error();
    const ElementPlace& place = original->place;
    const ElementPlace next{place.array, place.index + 1};
    if (!*numbered) {
        const Result<Element> element = copyElement(record, path);
        return element ? planInsert(record, next.path(), &*element) : element.error();
    }
    Renumberer renumberer(record);
    const QString run = original->run.isEmpty() ? renumberer.runOf(place) : original->run;
    return renumberer.planAfter(renumberer.copy(place, {next, run}));
}

Result<Plan> planMove(const Record& record, const QString& path, qint64 to)
{
    const auto numbered = numberedPlace(record, path);
    const Result<RunSlot> slot = numbered ? existingSlot(record, path, *numbered) : numbered.error();
    if (!slot)
        return slot.error();
    if (to == slot->place.index)
        return Plan();
    if (const qint64 count = record.count(slot->place.array).value_or(0); to < 0 || to >= count)
        return Error{Tr::tr("“%1” has only %2 elements.").arg(slot->place.array, QString::number(count))};
    Renumberer renumberer(record);
    return renumberer.planAfter(renumberer.move(slot->place, to));
}

} // namespace hexform
