#include "ui/grid/grid_clipboard.h"

#include "core/bytes/text.h"
#include "core/record/path.h"
#include "core/record/renumbering.h"
#include "ui/common/modal_edit.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexform::ui {
namespace {

constexpr auto fieldsMimeType = "application/x-hexform-fields"_L1;

Status pasteText(Workspace& workspace, const GridView& view, const Field& field, QString text)
{
    if (text.isEmpty())
        return Error{Tr::tr("The clipboard holds neither text nor copied fields.")};
    if (view.grid().cells(view.currentIndex()).isContainer)
        return Error{Tr::tr("The clipboard holds a single value or plain text. Paste that into one field, or "
                            "copy the row of a struct or element first.")};
    // A spreadsheet ends a copied cell with a line break.
    while (!field.member->isMultiline && (text.endsWith(u'\n') || text.endsWith(u'\r')))
        text.chop(1);
    return writeValue(workspace, view.grid().subject().targetOf(view.currentKey()), text);
}

/// Where copied fields go, in terms of the first asset.
struct Destination {
    QString path;
    bool inserts = false;
};

Destination destinationOf(const GridSubject& subject, const Field& current, CopiedFields::Shape shape,
                          Pasting pasting)
{
    using enum CopiedFields::Shape;
    const auto grows = [&](const Field& array) {
        const bool isFixed = !fixedLengthReason(*array.member).isEmpty() && !array.member->changesAtEnd;
        return pasting == Pasting::Adding && !isFixed;
    };
    if (shape == Struct)
        return {current.path};
    if (current.kind() == Kind::Array) {
        const bool appends = shape == Element ? pasting == Pasting::Adding : grows(current);
        return appends ? Destination{elementPath(current.path, current.count), true}
                       : Destination{current.path};
    }
    // As for the other commands on elements, any row inside one will do.
    const std::optional<ElementPlace> element = innermostElement(current.path);
    const std::optional<Field> array = element ? subject.fieldAt({element->array}) : std::nullopt;
    if (!element || !array)
        return {current.path};
    if (grows(*array))
        return {subject.insertionPath(*element, 1), true};
    return {element->path()};
}

} // namespace

Status copyRow(const GridView& view)
{
    const GridSubject& subject = view.grid().subject();
    const RowKey key = view.currentKey();
    const RowCells& cells = view.grid().cells(view.currentIndex());
    const std::optional<Field> field = view.grid().fieldOf(view.currentIndex());
    if (!field)
        return {};
    if (cells.isMixed)
        return Error{Tr::tr("The selected assets differ here. Select the one to copy from.")};

    auto content = std::make_unique<QMimeData>();
    const AssetRef asset = subject.assets().first();
    content->setText(
        cells.isContainer
            ? cells.value
            : FieldValue(asset, subject.record(), *field, key.mask).editText(subject.snapshot()));
    if (cells.isContainer && key.isField()) {
        const Result<CopiedFields> copied = copyFields(subject.snapshot(), {asset, key.path});
        if (!copied)
            return copied.error();
        content->setData(fieldsMimeType, copied->toJson());
    }
    QGuiApplication::clipboard()->setMimeData(content.release());
    return {};
}

Status pasteAtRow(Workspace& workspace, GridView& view, Pasting pasting)
{
    const GridSubject& subject = view.grid().subject();
    const RowKey key = view.currentKey();
    const std::optional<Field> field = subject.fieldAt({key.path});
    if (!field || key.path.isEmpty() || !key.run.isEmpty())
        return Error{Tr::tr("Select the field, element or array to paste into.")};
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (!content || !content->hasFormat(fieldsMimeType))
        return pasteText(workspace, view, *field, QGuiApplication::clipboard()->text());
    const Result<CopiedFields> copied = CopiedFields::fromJson(content->data(fieldsMimeType));
    if (!copied)
        return copied.error();

    const bool addsElements = pasting == Pasting::Adding && copied->shape != CopiedFields::Shape::Struct;
    const std::optional<RunRows::Run> run = addsElements ? subject.runAt(key) : std::nullopt;
    if (!run && key.band == RowKey::Band::Run)
        return Error{Tr::tr("Select the field, element or array to paste into.")};
    const Destination destination = run ? Destination{run->insertionPath(run->elements.size), true}
                                        : destinationOf(subject, *field, copied->shape, pasting);
    const Result<QString> stored = storedPath(subject.record(), destination.path);
    const ValueTarget target = subject.targetOf({destination.path});
    const QString label =
        Tr::tr("Paste %1 into %2").arg(copied->title, assetsText(subject.snapshot(), subject.assets()));
    Status status = workspace.edit(label, [&](Transaction& transaction) {
        return forEachField(transaction, target.fields, [&](const FieldRef& place) {
            return destination.inserts ? pasteBefore(transaction, place, *copied)
                                       : pasteOver(transaction, place, *copied);
        });
    });
    if (status)
        view.revealOpen({stored ? *stored : destination.path});
    return status;
}

} // namespace hexform::ui
