#include "ui/grid/grid_model.h"

#include "core/bytes/text.h"
#include "core/record/path.h"
#include "ui/pickers/field_delegate.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace hexform::ui {
namespace {

/// With more siblings than this to read again, all are announced as changed without making sure.
constexpr qsizetype mostComparedRows = 100;

/// So is a row of more bytes than this, which may not even be in sight.
constexpr qint64 mostComparedBytes = 0x10000;

QString cellText(const RowCells& cells, int column)
{
    switch (column) {
    case GridModel::OffsetColumn: return cells.offset;
    case GridModel::TypeColumn: return cells.type;
    case GridModel::FieldColumn: return cells.name;
    case GridModel::ValueColumn: return cells.value;
    case GridModel::RawColumn: return cells.raw;
    case GridModel::DescriptionColumn: return cells.doc;
    default: return {};
    }
}

/// Whether `wanted` is the row `key` or lies inside it.
bool leadsTo(const RowKey& key, const RowKey& wanted)
{
    if (key.mask != 0 || key.band != RowKey::Band::None)
        return key == wanted;
    if (!isWithin(wanted.path, key.path))
        return false;
    if (key.run.isEmpty())
        return true;
    if (wanted.path == key.path)
        return !wanted.run.isEmpty() && wanted.run.size <= key.run.size
               && key.run.contains(wanted.run.offset);
    const QStringView tail = QStringView(wanted.path).sliced(key.path.size() + 1);
    return key.run.contains(tail.left(tail.indexOf(u']')).toLongLong());
}

} // namespace

struct GridModel::Row {
    RowEntry entry;
    Row* parent = nullptr;
    int position = 0;
    bool isLoaded = false;
    std::vector<std::unique_ptr<Row>> children;
    std::unique_ptr<RowCells> cells; ///< Null until somebody looks.

    void insertChildren(qsizetype at, const QList<RowEntry>& entries)
    {
        std::vector<std::unique_ptr<Row>> added;
        for (const RowEntry& child : entries)
            added.push_back(std::make_unique<Row>(Row{child, this}));
        children.insert(children.begin() + at, std::move_iterator(added.begin()),
                        std::move_iterator(added.end()));
        numberChildren();
    }

    void numberChildren()
    {
        int next = 0;
        for (const auto& child : children)
            child->position = next++;
    }
};

GridModel::GridModel(Session& session, QObject* parent)
    : QAbstractItemModel(parent), m_session(session), m_root(std::make_unique<Row>())
{
    // Any edit may rename what a reference points to, and any file may bring or take its target.
    const auto refresh = [this] { update(false); };
    const Workspace* workspace = &session.workspace();
    connect(workspace, &Workspace::changed, this, refresh);
    connect(workspace, &Workspace::openFilesChanged, this, refresh);
    connect(workspace, &Workspace::documentReset, this, refresh);
    connect(workspace, &Workspace::documentSaved, this, refresh);
    connect(workspace, &Workspace::layoutsChanged, this, refresh);
    connect(&session, &Session::selectionChanged, this, [this] { update(true); });
    update(true);
}

GridModel::~GridModel() = default;

GridModel::Row& GridModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Row*>(index.internalPointer()) : *m_root;
}

QModelIndex GridModel::indexOfRow(const Row& row, int column) const
{
    return row.parent ? createIndex(row.position, column, &row) : QModelIndex();
}

GridModel::Row& GridModel::loaded(Row& row) const
{
    if (!std::exchange(row.isLoaded, true))
        row.insertChildren(0, m_subject.rowsIn(row.entry.key));
    return row;
}

const std::optional<Field>& GridModel::fieldOfRow(Row& row) const
{
    if (!row.entry.field && row.parent)
        row.entry.field = m_subject.fieldAt(row.entry.key);
    return row.entry.field;
}

RowCells GridModel::readCells(Row& row) const
{
    if (row.entry.key.isHeading())
        return {.name = row.entry.heading, .isContainer = true};
    const std::optional<Field>& field = fieldOfRow(row);
    return field ? cellsOf(m_subject, row.entry.key, *field) : RowCells();
}

RowKey GridModel::keyOf(const QModelIndex& index) const
{
    return rowAt(index).entry.key;
}

std::optional<Field> GridModel::fieldOf(const QModelIndex& index) const
{
    return fieldOfRow(rowAt(index));
}

const RowCells& GridModel::cells(const QModelIndex& index) const
{
    Row& row = rowAt(index);
    if (!row.cells)
        row.cells = std::make_unique<RowCells>(readCells(row));
    return *row.cells;
}

QModelIndex GridModel::indexOf(const RowKey& key, Column column) const
{
    const QModelIndex nearest = nearestIndex(key);
    return keyOf(nearest) == key ? nearest.siblingAtColumn(column) : QModelIndex();
}

QModelIndex GridModel::nearestIndex(const RowKey& key) const
{
    const auto isOnTheWay = [&](const auto& child) { return leadsTo(child->entry.key, key); };
    const auto holdsIt = [&](const auto& child) {
        return isOnTheWay(child)
               || (child->entry.key == RowKey::header()
                   && std::ranges::any_of(loaded(*child).children, isOnTheWay));
    };
    Row* row = &rowAt(indexOfRunAround(key.path));
    while (row->entry.key != key) {
        const auto& children = loaded(*row).children;
        const auto next = std::ranges::find_if(children, holdsIt);
        if (next == children.end())
            break;
        row = next->get();
    }
    return indexOfRow(*row);
}

/// The innermost row of a run that a path lies in; invalid if there is none.
QModelIndex GridModel::indexOfRunAround(const QString& path) const
{
    // A user's layout may have two arrays hold runs of each other.
    constexpr int deepestRun = 8;
    if (m_runDepth > deepestRun)
        return {};
    const QScopedValueRollback deeper(m_runDepth, m_runDepth + 1);
    for (auto place = innermostElement(path); place; place = innermostElement(place->array)) {
        if (const std::optional<RunRows::Run> run = m_subject.runAround(*place))
            return indexOf(RowKey::runOf(run->holder));
    }
    return {};
}

QModelIndex GridModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, rowAt(parent).children[static_cast<size_t>(row)].get());
}

QModelIndex GridModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOfRow(*rowAt(index).parent) : QModelIndex();
}

QModelIndex GridModel::buddy(const QModelIndex& index) const
{
    return index.siblingAtColumn(ValueColumn);
}

bool GridModel::hasChildren(const QModelIndex& parent) const
{
    Row& row = rowAt(parent);
    if (parent.column() > 0 || row.entry.key.mask != 0 || row.entry.key.isHeading())
        return false;
    if (row.isLoaded || !row.parent)
        return !loaded(row).children.empty();
    const Member& member = *row.entry.member;
    if (member.isNumbered)
        return !loaded(row).children.empty();
    // An empty array is loaded at once, so that its first element is announced when it comes.
    if (member.kind == Kind::Array && row.entry.key.isField()) {
        const auto& array = fieldOfRow(row);
        return (array && array->count > 0 && m_subject.assets().size() == 1) || !loaded(row).children.empty();
    }
    return !isLeaf(member.kind) || flagsOf(member);
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return hasChildren(parent) ? static_cast<int>(loaded(rowAt(parent)).children.size()) : 0;
}

int GridModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const
{
    // The keys pass over a row that is not enabled.
    if (keyOf(index).isHeading())
        return Qt::NoItemFlags;
    const Qt::ItemFlags plain = QAbstractItemModel::flags(index);
    if (index.column() != ValueColumn || !cells(index).lockReason.isEmpty())
        return plain;
    return plain | (cells(index).check ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowCells& row = cells(index);
    const bool isValue = index.column() == ValueColumn;
    switch (role) {
    case Qt::DisplayRole: return cellText(row, index.column());
    case Qt::CheckStateRole:
        return isValue && row.check ? QVariant(static_cast<int>(*row.check)) : QVariant();
    case Qt::ToolTipRole:
        if (index.column() == FieldColumn && keyOf(index).isField()) {
            const QString path = keyOf(index).path;
            const QStringList lines = QStringList{path, row.doc} + ruleTexts(m_subject.record(), path);
            return plainToolTip(lines.join(u'\n').trimmed());
        }
        if (isValue && !row.hazard.isEmpty())
            return plainToolTip(row.hazard);
        return plainToolTip(
            (cellText(row, index.column()) + u' ' + (isValue ? row.note : QString())).trimmed());
    case Qt::AccessibleTextRole:
        if (index.column() == ColorColumn)
            return row.isChanged ? tr("%1, changed").arg(row.name) : row.name;
        return isValue ? tr("%1: %2 %3").arg(row.name, row.value, row.note) : cellText(row, index.column());
    case Qt::AccessibleDescriptionRole: return row.doc;
    case FieldDelegate::TargetRole: return QVariant::fromValue(m_subject.targetOf(keyOf(index)));
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isShown = role == Qt::DisplayRole && section != ColorColumn;
    if (orientation != Qt::Horizontal || !(isShown || role == Qt::AccessibleTextRole))
        return {};
    return QStringList{tr("Colour"), tr("Offset"),  tr("Type"),       tr("Field"),
                       tr("Value"),  tr("Raw hex"), tr("Description")}
        .value(section);
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const QString bit = value.toInt() == Qt::Checked ? u"1"_s : u"0"_s;
    const Status status = writeValue(m_session.workspace(), m_subject.targetOf(keyOf(index)), bit);
    if (!status)
        m_session.refuse(status.error());
    return static_cast<bool>(status);
}

void GridModel::update(bool isNewSelection)
{
    emit aboutToUpdate();
    GridSubject subject(m_session.snapshot(), m_session.selection(), m_subject);
    if (subject.typeName() != m_subject.typeName() || subject.isEmpty() || !m_root->isLoaded) {
        beginResetModel();
        m_subject = std::move(subject);
        m_root = std::make_unique<Row>();
        endResetModel();
    } else {
        // Until each row has its new field, the old one points into the old subject.
        std::swap(subject, m_subject);
        updateChildren(*m_root, true);
    }
    emit updated(isNewSelection);
}

void GridModel::updateChildren(Row& parent, bool compares)
{
    const QList<RowEntry> entries = m_subject.rowsIn(parent.entry.key);
    replaceChildren(parent, entries);
    // Of the others nothing has been seen, and whether they have children follows from the layout alone.
    const auto needsReading = [](const auto& row) {
        return row->cells || (row->entry.key.isField() && row->entry.member->kind == Kind::Array);
    };
    compares = compares && std::ranges::count_if(parent.children, needsReading) <= mostComparedRows;
    const auto announce = [this](const Row& first, const Row& last) {
        emit dataChanged(indexOfRow(first), indexOfRow(last, ColumnCount - 1));
    };

    for (const auto& row : parent.children) {
        const bool hadChildren = compares && hasChildren(indexOfRow(*row));
        row->entry = entries[row->position];
        if (row->isLoaded)
            updateChildren(*row, compares);
        const std::unique_ptr<RowCells> old = std::move(row->cells);
        const QModelIndex index = indexOfRow(*row);
        const bool isLarge = row->entry.field && row->entry.field->range.size > mostComparedBytes;
        if (compares && ((old && (isLarge || *old != cells(index))) || hadChildren != hasChildren(index)))
            announce(*row, *row);
    }
    if (!compares && !entries.isEmpty())
        announce(*parent.children.front(), *parent.children.back());
}

void GridModel::replaceChildren(Row& parent, const QList<RowEntry>& entries)
{
    auto& rows = parent.children;
    const auto isSame = [](const auto& row, const RowEntry& entry) { return row->entry.key == entry.key; };
    const auto head = static_cast<int>(
        std::mismatch(rows.begin(), rows.end(), entries.begin(), entries.end(), isSame).first - rows.begin());
    const auto tail = static_cast<int>(
        std::mismatch(rows.rbegin(), rows.rend() - head, entries.rbegin(), entries.rend() - head, isSame)
            .first
        - rows.rbegin());

    if (const int removed = static_cast<int>(rows.size()) - head - tail; removed > 0) {
        beginRemoveRows(indexOfRow(parent), head, head + removed - 1);
        rows.erase(rows.begin() + head, rows.begin() + head + removed);
        parent.numberChildren();
        endRemoveRows();
    }
    if (const int added = static_cast<int>(entries.size()) - head - tail; added > 0) {
        beginInsertRows(indexOfRow(parent), head, head + added - 1);
        parent.insertChildren(head, entries.sliced(head, added));
        endInsertRows();
    }
}

} // namespace hexform::ui
