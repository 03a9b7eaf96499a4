#include "core/patch/apply_fields.h"

#include "core/bytes/numbers.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/patch/portable.h"
#include "core/patch/record_draft.h"
#include "core/record/encoding.h"
#include "core/record/path.h"

#include <algorithm>

namespace hexform {
namespace {

bool isUniqueId(const Node& leaf)
{
    return leaf.member->defaultText == "unique"_L1 && isInteger(leaf.kind());
}

/// The unique ids that an array's elements have, by their paths within an element.
class TakenIds {
public:
    /// Those of the elements that are about to be removed are free.
    TakenIds(Record record, QString array, QSet<qint64> removed)
        : m_record(std::move(record)), m_array(std::move(array)), m_removed(std::move(removed))
    {
    }

    /// The value for a new element: the wanted one, or else one that none has.
    qint64 claim(const QString& path, qint64 wanted)
    {
        if (!m_taken.contains(path))
            m_taken.insert(path, read(path));
        Ids& ids = m_taken[path];
        const qint64 value = ids.old.contains(wanted) ? ids.highest + 1 : wanted;
        ids.highest = std::max(ids.highest, value);
        if (value != wanted)
            ids.old.insert(value);
        return value;
    }

private:
    struct Ids {
        QSet<qint64> old;
        qint64 highest = 0;
    };

    Ids read(const QString& path) const
    {
        Ids ids;
        qint64 index = 0;
        m_record.forEach(pathInside(m_array + "[]"_L1, path), [&](const Step& leaf) {
            if (!isInteger(leaf.kind()))
                return;
            ids.highest = std::max(ids.highest, integerValue(leaf));
            if (!m_removed.contains(index++))
                ids.old.insert(integerValue(leaf));
        });
        return ids;
    }

    Record m_record;
    QString m_array;
    QSet<qint64> m_removed;
    QHash<QString, Ids> m_taken;
};

/// The record or element that some changes are for.
struct Site {
    const Record& original; ///< What they are judged by.
    RecordDraft& draft;
    QString path;  ///< The same in both.
    QString shown; ///< Its path in the file, which differs for an element that is worked on alone.
};

/// An array, and where its changes have to be made.
struct ArrayWork {
    const Site& site;
    const FieldChange& change;
    QString path;
    QString shown;
    QList<qint64> places;
    std::optional<TakenIds> takenIds; ///< Only if the array has other elements than the author's had.
};

class FieldPatcher {
public:
    explicit FieldPatcher(PatchTarget& target) : m_target(target) {}

    void apply(const Site& site, const QList<FieldChange>& changes);
    Status write(RecordDraft& draft, const QString& path, const LeafText& value);
    void note(const QString& path, const Status& status);

    QStringList clashes;

private:
    Status set(const Site& site, const FieldChange& change);
    Status drop(const Site& site, const FieldChange& change) const;
    Status follow(const Site& site, const FieldChange& change);
    Status write(RecordDraft& draft, const Field& leaf, const LeafText& value);
    Error mismatch(const Field& leaf, const FieldChange& change) const;

    void changeArray(const Site& site, const FieldChange& change);
    Status place(ArrayWork& work, const Field& array);
    void changeInPlace(ArrayWork& work);
    void changeApart(ArrayWork& work, const Record& emptied);
    Status fill(ArrayWork& work, RecordDraft& draft, const QString& element, const QList<LeafText>& values);

    PatchTarget& m_target;
};

void FieldPatcher::note(const QString& path, const Status& status)
{
    for (const QString& line : status.error().message.split(u'\n', Qt::SkipEmptyParts))
        clashes.append(path.isEmpty() ? line : path + ": "_L1 + line);
}

void FieldPatcher::apply(const Site& site, const QList<FieldChange>& changes)
{
    for (const FieldChange& change : changes) {
        Status status;
        switch (change.action) {
        case FieldChange::Action::Set: status = set(site, change); break;
        case FieldChange::Action::Drop: status = drop(site, change); break;
        case FieldChange::Action::Follow: status = follow(site, change); break;
        case FieldChange::Action::Array: changeArray(site, change); break;
        }
        if (!status)
            note(pathInside(site.shown, change.path), status);
    }
}

Error FieldPatcher::mismatch(const Field& leaf, const FieldChange& change) const
{
    constexpr qsizetype longest = 60;
    const auto brief = [](const QString& text) { return text.left(longest).simplified(); };
    const QString held = brief(isOpaque(leaf.kind()) ? displayText(leaf) : m_target.original.textOf(leaf));
    if (change.action == FieldChange::Action::Drop)
        return {Tr::tr("It has been changed to “%1”, but the patch does away with it.").arg(held)};
    if (!change.oldText)
        return {Tr::tr("It holds “%1”, but the patch gives it “%2”.").arg(held, brief(change.newText))};
    return {Tr::tr("It holds “%1”, but the patch changes “%2” to “%3”.")
                .arg(held, brief(*change.oldText), brief(change.newText))};
}

Status FieldPatcher::set(const Site& site, const FieldChange& change)
{
    const QString path = pathInside(site.path, change.path);
    const LeafText value{{}, change.newText, change.newBytes};
    const Result<Field> old = site.original.find(path);
    if (!old || old->kind() >= Kind::Struct) {
        if (!change.oldText)
            return write(site.draft, path, value);
        return old ? mismatch(*old, change) : old.error();
    }

    const bool isUntouched = site.draft.generation() == 0;
    bool isOld = change.oldText && m_target.holds(*old, *change.oldText);
    // Two unnamed instances may hold the same. Then only the number tells the old one from the new.
    const bool isLink = old->kind() == Kind::InstanceLink;
    if (isOld && isLink && m_target.holds(*old, change.newText))
        isOld = m_target.original.textOf(*old) == *change.oldText;
    if (isOld)
        return isUntouched ? write(site.draft, *old, value) : write(site.draft, path, value);

    const std::optional<UnnamedLink> link = isLink ? UnnamedLink::parse(change.newText) : std::nullopt;
    const bool hasNumber = link && !link->isNew && storedInteger(*old) == instanceLink(link->number);
    if (!hasNumber && !m_target.holds(*old, change.newText))
        return mismatch(*old, change);
    // A change of case may have reset it since.
    if (isUntouched || isLink)
        return isUntouched ? Status() : site.draft.write(path, old->bytes().toByteArray());
    const Result<Field> now = site.draft.shape().find(path);
    return now && m_target.holds(*now, change.newText) ? Status() : write(site.draft, path, value);
}

Status FieldPatcher::drop(const Site& site, const FieldChange& change) const
{
    const Result<Field> old = site.original.find(pathInside(site.path, change.path));
    return !old || m_target.holds(*old, change.oldText.value_or(QString())) ? Status()
                                                                            : mismatch(*old, change);
}

Status FieldPatcher::follow(const Site& site, const FieldChange& change)
{
    const QString path = pathInside(site.path, change.path);
    const Result<Field> link = site.original.find(path);
    if (!link)
        return link.error();
    const AssetKey instance = m_target.original.unnamedTargetOf(*link);
    if (instance == AssetKey::None)
        return Error{Tr::tr("It no longer leads to an unnamed %1.").arg(change.instance->type)};
    const Result<quint32> stored = m_target.follow(instance, *change.instance);
    if (!stored || *stored == storedInteger(*link))
        return statusOf(stored);
    return site.draft.write(path, storedNumber(*stored, link->range.size, link->order));
}

Status FieldPatcher::write(RecordDraft& draft, const QString& path, const LeafText& value)
{
    // An array inside a new element or case gets the elements that its values speak of.
    for (qsizetype close = 0; (close = path.indexOf(u']', close) + 1) > 0;) {
        if (Status room = draft.shape().find(path.first(close)) ? Status() : draft.insert(path.first(close));
            !room)
            return room;
    }
    const Record shape = draft.shape();
    const Result<Field> leaf = shape.find(path);
    return leaf ? write(draft, *leaf, value) : leaf.error();
}

Status FieldPatcher::write(RecordDraft& draft, const Field& leaf, const LeafText& value)
{
    if (leaf.isDerived)
        return Error{readOnlyReason(draft.shape(), leaf)};
    Result<QByteArray> bytes = value.bytes;
    if (leaf.kind() == Kind::InstanceLink && value.text != "none"_L1 && !value.text.startsWith("0x"_L1)) {
        const Result<quint32> stored = m_target.linkTo(value.text);
        bytes =
            stored ? Result<QByteArray>(storedNumber(*stored, leaf.range.size, leaf.order)) : stored.error();
    } else if (value.bytes.isEmpty()) {
        bytes = encodeValue(leaf, value.text);
    }
    if (!bytes)
        return bytes.error();
    return leaf.bytes() == *bytes ? Status() : draft.write(leaf, *bytes);
}

void FieldPatcher::changeArray(const Site& site, const FieldChange& change)
{
    ArrayWork work{site, change, pathInside(site.path, change.path), pathInside(site.shown, change.path)};
    const Result<Field> array = site.original.find(work.path);
    if (!array || array->kind() != Kind::Array)
        return note(work.shown,
                    array ? Error{Tr::tr("“%1” is not an array.").arg(work.shown)} : array.error());
    if (const Status placed = place(work, *array); !placed)
        return note({}, placed);

    // Each change in place costs as much as the array is long.
    constexpr qsizetype mostInPlace = 2;
    if (work.places.size() - work.places.count(alreadyMerged) <= mostInPlace)
        return changeInPlace(work);
    RecordDraft emptied(site.draft.record());
    if (emptied.setElements(work.path, {}))
        changeApart(work, emptied.record());
    else
        changeInPlace(work);
}

Status FieldPatcher::place(ArrayWork& work, const Field& array)
{
    const FieldChange& change = work.change;
    const Record& original = work.site.original;
    const QList<ListChange> steps(change.elements.begin(), change.elements.end());
    const auto nameOf = [&](qint64 index) { return elementPath(work.shown, index); };
    const ElementDigests present =
        change.oldElements ? m_target.original.ofElements(original, work.path) : ElementDigests();
    const MergeRules rules{array.member->sorted != Sorted::ByKey, present.haveUniqueIds};
    Result<QList<qint64>> places = change.oldElements
                                       ? mergeList(*change.oldElements, steps, present.prints, rules, nameOf)
                                       : placesByIndex(steps, array.count);
    if (!places)
        return places.error();
    work.places = *std::move(places);
    if (change.oldElements == present.prints)
        return {};

    QSet<qint64> removed;
    for (qsizetype k = 0; k < steps.size(); ++k) {
        const qint64 at = work.places[k];
        if (steps[k].action != ListChange::Action::Remove || at == alreadyMerged)
            continue;
        removed.insert(at);
        if (change.oldElements && present.prints[at] != change.oldElements->at(steps[k].index)
            && !(m_target.isOtherPlatform
                 && m_target.holds(original, elementPath(work.path, at), change.elements[k].values)))
            return Error{nameOf(at) + ": "_L1
                         + Tr::tr("The patch removes this element, but it has been changed.")};
    }
    work.takenIds.emplace(original, work.path, removed);
    return {};
}

void FieldPatcher::changeInPlace(ArrayWork& work)
{
    using enum ListChange::Action;
    const Site& site = work.site;
    const QList<ElementChange>& changes = work.change.elements;
    for (qsizetype k = 0; k < changes.size(); ++k) {
        if (const qint64 at = work.places[k]; at != alreadyMerged && changes[k].action == Change)
            apply({site.original, site.draft, elementPath(work.path, at), elementPath(work.shown, at)},
                  changes[k].fields);
    }
    qint64 shift = 0;
    for (qsizetype k = 0; k < changes.size(); ++k) {
        if (work.places[k] == alreadyMerged || changes[k].action == Change)
            continue;
        const QString element = elementPath(work.path, work.places[k] + shift);
        const bool inserts = changes[k].action == Insert;
        Status status = inserts ? site.draft.insert(element) : site.draft.remove(element);
        if (status && inserts)
            status = fill(work, site.draft, element, changes[k].values);
        if (!status)
            return note(elementPath(work.shown, work.places[k]), status);
        shift += inserts ? 1 : -1;
    }
}

/// Makes or changes each element as the only one of its array, and then puts them all in at once.
void FieldPatcher::changeApart(ArrayWork& work, const Record& emptied)
{
    const Record whole = work.site.draft.record();
    const QList<Field> old = whole.children(work.path);
    const QString sole = elementPath(work.path, 0);
    RecordDraft blank(emptied);
    const Status hasBlank = blank.insert(sole);

    QByteArrayList elements;
    qint64 next = 0;
    const auto keepUpTo = [&](qint64 index) {
        for (; next < std::min(index, old.size()); ++next)
            elements.append(old[next].bytes().toByteArray());
    };
    for (qsizetype k = 0; k < work.places.size(); ++k) {
        const ElementChange& change = work.change.elements[k];
        const qint64 at = work.places[k];
        if (at == alreadyMerged)
            continue;
        keepUpTo(at);
        const bool inserts = change.action == ListChange::Action::Insert;
        next += inserts ? 0 : 1;
        if (change.action == ListChange::Action::Remove)
            continue;
        RecordDraft apart(inserts ? blank.record() : emptied);
        Status status = hasBlank;
        if (!inserts)
            status = apart.setElements(work.path,
                                       {at < old.size() ? old[at].bytes().toByteArray() : QByteArray()});
        if (status && inserts) {
            status = fill(work, apart, sole, change.values);
        } else if (status) {
            const Record original = apart.record();
            apart = RecordDraft(original);
            apply({original, apart, sole, elementPath(work.shown, at)}, change.fields);
        }
        const Result<Field> made = status ? apart.record().find(sole) : status.error();
        if (!made)
            return note(elementPath(work.shown, at), made.error());
        elements.append(made->bytes().toByteArray());
    }
    keepUpTo(old.size());
    note(work.shown, work.site.draft.setElements(work.path, elements));
}

/// Gives a new element its values.
Status FieldPatcher::fill(ArrayWork& work, RecordDraft& draft, const QString& element,
                          const QList<LeafText>& values)
{
    // As long as nothing moves, the values come in the order of these leaves, and none has to be looked up.
    const Record blank = draft.shape();
    const QList<Field> leaves = significantLeaves(blank, element);
    const qint64 generation = draft.generation();
    bool isFirstId = true;
    for (qsizetype i = 0; i < values.size(); ++i) {
        LeafText value = values[i];
        const QString path = pathInside(element, value.path);
        const bool isListed = draft.generation() == generation && i < leaves.size() && leaves[i].path == path;
        const Record shape = draft.shape();
        const Result<Field> leaf = isListed ? leaves[i] : shape.find(path);
        const Result<qint64> wanted = leaf && isUniqueId(*leaf) ? parseInteger(value.text) : Error{};
        if (wanted && work.takenIds && !value.path.contains(u'[')) {
            // Two patches may well have chosen the same id. Other records point to any but the first.
            const qint64 id = work.takenIds->claim(value.path, *wanted);
            if (id != *wanted && !isFirstId)
                return Error{Tr::tr("The new element's “%1” is %2, which another one has already.")
                                 .arg(value.path, value.text)};
            value.text = QString::number(id);
            isFirstId = false;
        }
        if (Status status = leaf ? write(draft, *leaf, value) : write(draft, path, value); !status)
            return status;
    }
    return {};
}

Result<Asset> outcomeOf(const FieldPatcher& patcher, RecordDraft& draft)
{
    return patcher.clashes.isEmpty() ? draft.asset() : Error{patcher.clashes.join(u'\n')};
}

} // namespace

bool PatchTarget::holds(const Node& leaf, const QString& text) const
{
    if (leaf.kind() == Kind::InstanceLink) {
        const std::optional<UnnamedLink> link = UnnamedLink::parse(text);
        if (!link)
            return original.textOf(leaf) == text;
        if (link->digest.isEmpty())
            return storedInteger(leaf) == instanceLink(link->number);
        const AssetKey instance = original.unnamedTargetOf(leaf);
        return instance != AssetKey::None && original.ofAsset(instance) == link->digest;
    }
    if (isOpaque(leaf.kind()) && text.startsWith("sha256:"_L1))
        return text == digestOfLongLeaf(leaf);
    if (text == exactText(leaf))
        return true;
    const Result<QByteArray> bytes = encodeValue(leaf, text);
    if (!bytes || leaf.bytes() == *bytes)
        return static_cast<bool>(bytes);
    Node other = leaf;
    other.data = bytes->constData();
    return isOtherPlatform && leaf.kind() == Kind::Float
           && areNearlyEqual(floatValue(leaf), floatValue(other));
}

bool PatchTarget::holds(const Record& record, const QString& element, const QList<LeafText>& values) const
{
    const auto isHeld = [&](const LeafText& value) {
        const Result<Field> leaf = record.find(pathInside(element, value.path));
        return leaf && (leaf->kind() == Kind::Pad || isUniqueId(*leaf) || holds(*leaf, value.text));
    };
    const auto isInner = [&](const Field& leaf) { return leaf.path.indexOf(u'[', element.size()) >= 0; };
    const auto isInnerValue = [](const LeafText& value) { return value.path.contains(u'['); };
    return std::ranges::all_of(values, isHeld) && record.find(element)
           && std::ranges::count_if(significantLeaves(record, element), isInner)
                  == std::ranges::count_if(values, isInnerValue);
}

Result<Asset> withFields(const Record& original, const QList<FieldChange>& changes, PatchTarget& target)
{
    RecordDraft draft(original);
    FieldPatcher patcher(target);
    patcher.apply({original, draft}, changes);
    return outcomeOf(patcher, draft);
}

Result<Asset> withLinks(const Record& record, const QMap<QString, QString>& links, PatchTarget& target)
{
    RecordDraft draft(record);
    FieldPatcher patcher(target);
    for (auto link = links.cbegin(); link != links.cend(); ++link)
        patcher.note(link.key(), patcher.write(draft, link.key(), {{}, link.value()}));
    return outcomeOf(patcher, draft);
}

} // namespace hexform
