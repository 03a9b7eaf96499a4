#include "ui/grid/row_cells.h"

#include "core/bytes/text.h"
#include "core/record/path.h"
#include "core/record/summary.h"
#include "ui/pickers/color_editor.h"
#include "ui/pickers/editor_factory.h"

#include <bit>

namespace hexform::ui {
namespace {

constexpr qsizetype mostRawBytes = 24;
constexpr qsizetype longestValueText = 400;
constexpr qsizetype mostValuesInSummary = 5;

bool hasValue(Kind kind)
{
    return isLeaf(kind) || isTuple(kind);
}

/// As on the wikis, the fields of an element count from its start.
QString offsetText(const Field& field)
{
    if (field.index < 0 && field.path.contains(u'['))
        return u'+' + hexNumber(static_cast<quint64>(field.range.offset - field.origin));
    return hexNumber(static_cast<quint64>(field.range.offset));
}

QString rowName(const RowKey& key, const Field& field)
{
    if (!key.run.isEmpty())
        return u"[%1 – %2]"_s.arg(key.run.offset).arg(key.run.offset + field.count - 1);
    if (field.index >= 0 && key.mask == 0)
        return u"[%1]"_s.arg(field.index);
    return field.member->displayName();
}

/// The layout's summary of a struct or array, or else the first values inside.
QString containerText(const Record& record, const Field& field, const Names& names)
{
    if (QString summary = summaryOf(record, field.path, &names); !summary.isEmpty())
        return summary;
    QStringList values;
    for (const Field& child : record.children(field.path, {0, mostValuesInSummary})) {
        if (hasValue(child.kind()) && !isOpaque(child.kind()) && values.size() < mostValuesInSummary)
            values.append(displayText(child, &names));
    }
    return values.join(u"; "_s);
}

QString docOf(const Member& member, const Field& field)
{
    QString doc = member.doc.isEmpty() && member.body ? member.body->doc : member.doc;
    const bool isEnum = isInteger(member.kind) && member.choices && !flagsOf(member);
    const Choice* choice = isEnum ? member.choices->withValue(integerValue(field)) : nullptr;
    if (choice && !choice->doc.isEmpty())
        doc += u' ' + Tr::tr("%1: %2").arg(choice->name, choice->doc);
    return doc.trimmed();
}

void describeReference(RowCells& cells, const Snapshot& snapshot, const FieldValue& value)
{
    const std::optional<AssetRef> referent = value.referent(snapshot);
    if (!referent)
        return;
    const AssetPtr target = *referent ? snapshot.asset(*referent) : nullptr;
    if (!target && value.member().isOptional()) {
        cells.note = Tr::tr("optional");
        return;
    }
    if (!target || target->isPlaceholder) {
        cells.link = RowCells::Link::NotOpen;
        cells.note = Tr::tr("not open");
        return;
    }
    cells.link = RowCells::Link::Open;
    if (referent->document != value.asset().document)
        cells.note = Tr::tr("in %1").arg(snapshot.document(referent->document)->fileName());
    else if (value.record().format().engine() == Engine::EvilEngine)
        cells.note = target->type;
}

void describeValue(RowCells& cells, const GridSubject& subject, const RowKey& key, const FieldValue& value)
{
    const Field& field = value.field();
    const SnapshotNames names(subject.snapshot(), value.asset().document);
    if (std::has_single_bit(key.mask) && !field.member->choices) {
        const Qt::CheckState state = integerValue(field) != 0 ? Qt::Checked : Qt::Unchecked;
        cells.check = cells.isMixed ? Qt::PartiallyChecked : state;
    } else if (cells.isMixed) {
        cells.value = Tr::tr("mixed");
    } else if (!key.run.isEmpty()) {
        cells.value = Tr::tr("%n item(s)", nullptr, static_cast<int>(field.count));
    } else if (cells.isContainer) {
        cells.value = containerText(subject.record(), field, names);
    } else {
        cells.value = displayText(field, &names);
        cells.note = valueNote(field);
        cells.swatch = colorOf(field);
        describeReference(cells, subject.snapshot(), value);
    }
    cells.value = cells.value.left(longestValueText).replace(u'\n', u'↵');
}

} // namespace

RowCells cellsOf(const GridSubject& subject, const RowKey& key, const Field& field)
{
    const FieldValue value(subject.assets().first(), subject.record(), field, key.mask);
    RowCells cells;
    cells.name = rowName(key, value.field());
    cells.lockReason = value.lockReason();
    cells.isContainer = !hasValue(field.kind());
    cells.isFiller = field.kind() == Kind::Pad;
    cells.isUnknown = field.kind() == Kind::Unknown;
    cells.isMixed = subject.isMixed(key, field);
    cells.isChanged = subject.isChanged(key, field);
    describeValue(cells, subject, key, value);
    if (key.run.isEmpty())
        cells.doc = docOf(value.member(), value.field());

    if (key.mask != 0) {
        cells.raw = hexNumber(key.mask, static_cast<int>(2 * field.range.size));
        return cells;
    }
    cells.offset = offsetText(field);
    cells.type = wikiTypeName(field, subject.record().format().engine());
    if (!cells.isContainer) {
        cells.color = field.color;
        if (!cells.isMixed)
            cells.raw = hexBytes(field.bytes(), mostRawBytes);
    }
    return cells;
}

QStringList factsOf(const GridSubject& subject, const RowKey& key, const Field& field)
{
    const AssetRef asset = subject.assets().first();
    const FieldValue value(asset, subject.record(), field, key.mask);
    const QString offset = hexNumber(static_cast<quint64>(field.range.offset));
    const QString size = Tr::tr("%Ln byte(s)", nullptr, static_cast<int>(field.range.size));

    QStringList facts{value.name()};
    facts.append(
        (field.part == PartKey::Own ? Tr::tr("%1 at %2") : Tr::tr("%1 at %2 of its part")).arg(size, offset));
    if (const QString angle = storedAngleText(value.field()); !angle.isEmpty())
        facts.append(Tr::tr("stored as %1").arg(angle));
    if (!value.member().targets.isEmpty())
        facts.append(Tr::tr("points to %1").arg(value.member().targets.join(u", "_s)));

    const std::optional<Field> saved = subject.savedFieldAt(key);
    if (saved && hasValue(saved->kind()) && !haveSameValue(*saved, field, key.mask)) {
        const FieldValue old(asset, subject.record(), *saved, key.mask);
        const SnapshotNames names(subject.snapshot(), asset.document);
        facts.append(
            Tr::tr("was %1").arg(displayText(old.field(), &names).left(longestValueText).simplified()));
    }
    return facts;
}

} // namespace hexform::ui
