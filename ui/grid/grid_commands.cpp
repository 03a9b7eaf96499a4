#include "ui/grid/grid_commands.h"

#include "core/bytes/text.h"
#include "core/record/counterpart.h"
#include "core/record/renumbering.h"
#include "ui/common/modal_edit.h"
#include "ui/grid/field_chooser.h"
#include "ui/grid/grid_clipboard.h"
#include "ui/pickers/named_elements.h"
#include "ui/session/session.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace hexform::ui {
namespace {

/// The struct in whose run an element is; empty if there is none.
QString holderOf(const GridSubject& subject, const ElementPlace& element)
{
    const std::optional<RunRows::Run> run = subject.runAround(element);
    return run ? run->holder : QString();
}

} // namespace

GridCommands::GridCommands(Session& session, GridView& view)
    : QObject(&view), m_session(session), m_view(view)
{
    m_edit = addCommandTo(&m_view, {"editValue", tr("Edit Value"), "edit", {Qt::Key_F2}},
                          [this] { m_view.activateCurrent(); });
    m_copy = addCommandTo(&m_view, {"copyValue", tr("Copy Field"), "copy", {QKeySequence::Copy}},
                          [this] { report(copyRow(m_view)); });
    m_paste = addCommandTo(&m_view, {"pasteValue", tr("Paste Field"), "paste", {QKeySequence::Paste}},
                           [this] { report(pasteAtRow(m_session.workspace(), m_view, Pasting::Adding)); });
    m_pasteOver = addCommandTo(
        &m_view, {"pasteOver", tr("Paste Over Element"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
        [this] { report(pasteAtRow(m_session.workspace(), m_view, Pasting::Replacing)); });
    m_copyPath = addCommandTo(
        &m_view, {"copyFieldPath", tr("Copy Field Path"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this] { QGuiApplication::clipboard()->setText(m_view.currentKey().path); });
    m_revert =
        addCommandTo(&m_view, {"revertField", tr("Revert Field"), "revert", {Qt::CTRL | Qt::Key_Backspace}},
                     [this] { revertField(); });
    m_follow = addCommandTo(
        &m_view,
        {"followReference", tr("Follow Reference"), "link", {Qt::CTRL | Qt::Key_Return, Qt::Key_F12}},
        [this] { followReference(); });
    m_goTo = addCommandTo(&m_view, {"goToField", tr("Go to Field"), nullptr, {Qt::CTRL | Qt::Key_G}},
                          [this] { chooseField(m_view); });

    m_add = addCommandTo(&m_view,
                         {"addElement", tr("Add Element"), "add", {Qt::Key_Insert, Qt::CTRL | Qt::Key_I}},
                         [this] { addElement(); });
    m_insert = addCommandTo(
        &m_view, {"insertElement", tr("Insert Element Above"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
        [this] { insertElement(0); });
    m_duplicate = addCommandTo(
        &m_view, {"duplicateElement", tr("Duplicate Element"), "duplicate", {Qt::CTRL | Qt::Key_D}},
        [this] { duplicateElement(); });
    m_remove = addCommandTo(&m_view, {"removeElement", tr("Remove Element"), "remove", {Qt::Key_Delete}},
                            [this] { removeElement(); });
    m_up = addCommandTo(&m_view, {"moveElementUp", tr("Move Element Up"), "up", {Qt::ALT | Qt::Key_Up}},
                        [this] { moveElement(-1); });
    m_down =
        addCommandTo(&m_view, {"moveElementDown", tr("Move Element Down"), "down", {Qt::ALT | Qt::Key_Down}},
                     [this] { moveElement(1); });

    m_expand =
        addCommandTo(&m_view, {"expandFields", tr("Expand All Fields"), nullptr, {Qt::CTRL | Qt::Key_Right}},
                     [this] { m_view.expandWithin({}); });
    m_collapse = addCommandTo(
        &m_view, {"collapseFields", tr("Collapse All Fields"), nullptr, {Qt::CTRL | Qt::Key_Left}},
        [this] { m_view.collapseRows(); });

    connect(&view, &GridView::followRequested, this, &GridCommands::followReference);
    connect(&view, &GridView::currentRowChanged, this, &GridCommands::updateEnabled);
    updateEnabled();
}

void GridCommands::updateEnabled()
{
    const QModelIndex current = m_view.currentIndex();
    const RowCells& cells = m_view.grid().cells(current);
    const bool hasValue = current.isValid() && !cells.isContainer;
    const bool isEditable = hasValue && cells.lockReason.isEmpty();
    m_edit->setEnabled(isEditable);
    const RowKey key = m_view.currentKey();
    m_paste->setEnabled(m_view.grid().hasChildren());
    m_copy->setEnabled(current.isValid());
    m_copyPath->setEnabled(!key.path.isEmpty());
    m_revert->setEnabled(cells.isChanged && !key.path.isEmpty() && key.run.isEmpty());
    m_follow->setEnabled(cells.link != RowCells::Link::None);

    // A command that the layout forbids stays enabled, so that the user learns why.
    const std::optional<ElementPlace> element = currentElement();
    m_add->setEnabled(element || isOnArray() || subject().runAt(key));
    for (QAction* action : {m_insert, m_duplicate, m_remove})
        action->setEnabled(element.has_value());
    m_pasteOver->setEnabled(element || isOnArray());
    const auto hasNeighbour = [&](qint64 distance) {
        return element && element->index + distance >= 0
               && holderOf(subject(), *element)
                      == holderOf(subject(), {element->array, element->index + distance})
               && m_view.grid().indexOf({elementPath(element->array, element->index + distance)}).isValid();
    };
    m_up->setEnabled(hasNeighbour(-1));
    m_down->setEnabled(hasNeighbour(1));
    for (QAction* action : {m_goTo, m_expand, m_collapse})
        action->setEnabled(m_view.grid().hasChildren());
}

std::optional<FieldValue> GridCommands::currentValue() const
{
    const std::optional<Field> field = m_view.grid().fieldOf(m_view.currentIndex());
    if (!field)
        return std::nullopt;
    return FieldValue(subject().assets().first(), subject().record(), *field, m_view.currentKey().mask);
}

bool GridCommands::isOnArray() const
{
    const std::optional<Field> field = m_view.grid().fieldOf(m_view.currentIndex());
    return field && field->kind() == Kind::Array;
}

std::optional<ElementPlace> GridCommands::currentElement() const
{
    // On an array inside an element, it would be unclear which of the two is meant.
    return isOnArray() ? std::nullopt : innermostElement(m_view.currentKey().path);
}

qint64 GridCommands::lengthOf(const QString& array) const
{
    const std::optional<Field> field = subject().fieldAt({array});
    return field ? field->count : 0;
}

bool GridCommands::editEach(const QString& label, const QString& path, const Step& step)
{
    const QList<FieldRef> fields = subject().targetOf({path}).fields;
    const QString text = label.arg(path, assetsText(m_session.snapshot(), subject().assets()));
    return m_session.edit(text, [&](Transaction& transaction) {
        return forEachField(transaction, fields,
                            [&](const FieldRef& field) { return step(transaction, field); });
    });
}

void GridCommands::report(const Status& status)
{
    if (!status)
        m_session.refuse(status.error());
}

void GridCommands::revertField()
{
    const RowKey key = m_view.currentKey();
    editEach(tr("Revert %1 of %2"), key.path, [&](Transaction& transaction, const FieldRef& field) -> Status {
        const auto& [asset, path] = field;
        if (key.mask == 0)
            return transaction.revert(asset, path);
        const std::optional<Record> saved = transaction.snapshot().savedRecord(asset);
        const Result<Field> then =
            saved ? saved->find(earlierPath(transaction.snapshot().record(asset), *saved, path))
                  : Error{tr("The asset has not been saved yet.")};
        const Result<FieldValue> now = FieldValue::at(transaction.snapshot(), field, key.mask);
        if (!then || !now)
            return then ? now.error() : then.error();
        const Result<Assignment> flag =
            now->assignment(exactText(FieldValue(asset, *saved, *then, key.mask).field()));
        return flag ? transaction.set(asset, {*flag}) : flag.error();
    });
}

void GridCommands::followReference()
{
    const std::optional<FieldValue> value = currentValue();
    if (value && namesElement(value->member())) {
        followNumber(m_session, m_view, *value);
        return;
    }
    if (value && !value->member().matches.isEmpty()) {
        followMatches(m_session, m_view, *value);
        return;
    }
    const std::optional<AssetRef> target = value ? value->referent(m_session.snapshot()) : std::nullopt;
    if (target && *target)
        m_session.goTo({*target, {}});
    else if (target)
        m_session.inform(tr("%1 is in none of the open files that the game loads with this one.")
                             .arg(value->editText(m_session.snapshot())));
}

void GridCommands::addElement()
{
    if (const std::optional<RunRows::Run> run = subject().runAt(m_view.currentKey()))
        insertAt(run->insertionPath(run->elements.size));
    else if (isOnArray())
        appendElement();
    else
        insertElement(1);
}

void GridCommands::appendElement()
{
    const QString array = m_view.currentKey().path;
    const bool isDone =
        editEach(tr("Add to %1 of %2"), array, [&](Transaction& transaction, const FieldRef& own) {
            const Result<Field> field = transaction.snapshot().record(own.asset).find(own.path);
            return field ? transaction.insert(own.asset, elementPath(own.path, field->count)) : field.error();
        });
    if (isDone)
        m_view.revealOpen({elementPath(array, lengthOf(array) - 1)});
}

void GridCommands::insertElement(qint64 distance)
{
    insertAt(subject().insertionPath(currentElement().value_or(ElementPlace()), distance));
}

void GridCommands::insertAt(const QString& path)
{
    const Result<QString> stored = storedPath(subject().record(), path);
    if (editEach(tr("Insert %1 into %2"), path, [&](Transaction& transaction, const FieldRef& own) {
            return transaction.insert(own.asset, own.path);
        }))
        m_view.revealOpen({stored ? *stored : path});
}

void GridCommands::duplicateElement()
{
    const ElementPlace place = currentElement().value_or(ElementPlace());
    if (editEach(tr("Duplicate %1 of %2"), place.path(), [&](Transaction& transaction, const FieldRef& own) {
            return transaction.duplicate(own.asset, own.path);
        }))
        m_view.revealOpen({elementPath(place.array, place.index + 1)});
}

void GridCommands::removeElement()
{
    const ElementPlace place = currentElement().value_or(ElementPlace());
    const QString holder = holderOf(subject(), place);
    if (!editEach(tr("Remove %1 of %2"), place.path(), [&](Transaction& transaction, const FieldRef& own) {
            return transaction.remove(own.asset, own.path);
        }))
        return;
    const std::optional<RunRows::Run> run = holder.isEmpty() ? std::nullopt : subject().runOf(holder);
    const Range left = run ? run->elements : Range{0, lengthOf(place.array)};
    if (left.isEmpty())
        m_view.reveal(run ? RowKey::runOf(holder) : RowKey{place.array});
    else
        m_view.reveal({elementPath(place.array, std::min(place.index, left.end() - 1))});
    m_session.inform(tr("Removed %1.").arg(place.path()));
}

void GridCommands::moveElement(qint64 distance)
{
    const ElementPlace place = currentElement().value_or(ElementPlace());
    const QString destination = elementPath(place.array, place.index + distance);
    RowKey moved = m_view.currentKey();
    moved.path.replace(0, place.path().size(), destination);
    const QString label = distance < 0 ? tr("Move %1 of %2 up") : tr("Move %1 of %2 down");
    if (!editEach(label, place.path(), [&](Transaction& transaction, const FieldRef& own) {
            const qint64 index = innermostElement(own.path).value_or(place).index;
            return transaction.move(own.asset, own.path, index + distance);
        }))
        return;

    // Rows are open by index, so the two trade that as well.
    const QModelIndex from = m_view.grid().indexOf({place.path()});
    const QModelIndex to = m_view.grid().indexOf({destination});
    const bool wasOpen = m_view.isExpanded(from);
    m_view.setExpanded(from, m_view.isExpanded(to));
    m_view.setExpanded(to, wasOpen);
    m_view.reveal(moved);
}

} // namespace hexform::ui
