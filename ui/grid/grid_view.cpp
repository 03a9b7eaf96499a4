#include "ui/grid/grid_view.h"

#include "ui/grid/column_sizer.h"
#include "ui/grid/grid_delegate.h"
#include "ui/grid/own_shortcuts.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace hexform::ui {
namespace {

constexpr qint64 longestOpenArray = 64;
constexpr int mostExpandedRows = 3000;

/// Outer structs and short arrays start open; so does a long array that nothing but a header precedes.
bool startsOpen(const GridModel& model, const QModelIndex& index)
{
    const std::optional<Field> field = index.parent().isValid() ? std::nullopt : model.fieldOf(index);
    if (!field || field->kind() != Kind::Array)
        return field && field->kind() == Kind::Struct;
    return field->count <= longestOpenArray || index.row() + 3 >= model.rowCount();
}

} // namespace

GridView::GridView(Session& session, QWidget* parent)
    : QTreeView(parent), m_session(session), m_model(new GridModel(session, this))
{
    setAccessibleName(tr("Fields"));
    setModel(m_model);
    setItemDelegate(new GridDelegate(session, *m_model, this));
    setTreePosition(GridModel::FieldColumn);
    setIndentation(fontMetrics().height() - 3);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setEditTriggers(DoubleClicked | SelectedClicked | AnyKeyPressed);
    m_columns = new ColumnSizer(*this);
    preferOwnShortcuts(*this);

    const auto noteNewRows = [this] { m_hasNewRows = true; };
    connect(m_model, &GridModel::rowsInserted, this, noteNewRows);
    connect(m_model, &GridModel::modelReset, this, noteNewRows);
    connect(m_model, &GridModel::modelReset, this, &QTreeView::scrollToTop);
    connect(m_model, &GridModel::aboutToUpdate, this, &GridView::beginUpdate);
    connect(m_model, &GridModel::updated, this, &GridView::endUpdate);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { noteExpansion(index, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { noteExpansion(index, false); });
    connect(&session, &Session::currentPathChanged, this, &GridView::followSession);
    endUpdate(true);
}

void GridView::beginUpdate()
{
    // What is being typed is written now: in the middle of a reset, the model could not follow that.
    if (m_session.selection() != m_model->subject().assets()) {
        for (ValueEditor* editor : viewport()->findChildren<ValueEditor*>())
            emit editor->ended(ValueEditor::Ending::Leave);
    }
    m_isUpdating = true;
    setAutoScroll(false);
}

void GridView::endUpdate(bool isNewSelection)
{
    restoreExpansion({});
    m_hasNewRows = false;

    // The row that the user chose comes back when an edit is undone, or the next asset has it.
    const QModelIndex chosen = m_model->indexOf(arrangement().current, GridModel::ValueColumn);
    const bool hadCurrent = currentIndex().isValid();
    if (chosen.isValid() && m_model->keyOf(chosen) != currentKey())
        setCurrentIndex(chosen);
    if (!hadCurrent && chosen.isValid())
        scrollTo(chosen);
    setAutoScroll(true);
    m_isUpdating = false;
    emit updated();

    qint64 largestOffset = 0;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const auto& field = m_model->fieldOf(m_model->index(row, 0)))
            largestOffset = std::max(largestOffset, field->range.end());
    }
    m_columns->setLargestOffset(largestOffset);

    if (isNewSelection && !m_session.currentPath().isEmpty()) {
        reveal({m_session.currentPath()});
    } else if (currentKey().path != m_session.currentPath()) {
        // Later, since other panes have yet to hear of the change that is being announced.
        QMetaObject::invokeMethod(this, &GridView::publishCurrent, Qt::QueuedConnection);
    }
    emit currentRowChanged();
}

void GridView::restoreExpansion(const QModelIndex& parent)
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    const QHash<RowKey, bool>& isOpen = arrangement().isOpen;
    for (int row = 0, count = m_model->rowCount(parent); row < count; ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        if (!isOpen.value(m_model->keyOf(index), startsOpen(*m_model, index)))
            continue;
        // An empty array is opened too, so that its first element shows when it comes.
        m_model->rowCount(index);
        expand(index);
        if (m_hasNewRows || !m_isUpdating)
            restoreExpansion(index);
    }
}

void GridView::noteExpansion(const QModelIndex& index, bool isOpen)
{
    if (m_isRestoring)
        return;
    arrangement().isOpen[m_model->keyOf(index)] = isOpen;
    if (isOpen)
        restoreExpansion(index);
}

void GridView::expandWithin(const QModelIndex& index)
{
    // With a layout pending, expand() only takes note, instead of laying the rows out each time.
    scheduleDelayedItemsLayout();
    QModelIndexList queue{index.siblingAtColumn(0)};
    for (qsizetype next = 0; next < queue.size() && queue.size() < mostExpandedRows; ++next) {
        const QModelIndex parent = queue[next];
        for (int row = 0, count = m_model->rowCount(parent); row < count; ++row)
            queue.append(m_model->index(row, 0, parent));
        if (m_model->hasChildren(parent))
            expand(parent);
    }
}

void GridView::collapseRows()
{
    QModelIndex outermost = currentIndex();
    while (outermost.parent().isValid())
        outermost = outermost.parent();
    setCurrentIndex(m_model->buddy(outermost));
    collapseAll();
    arrangement().isOpen.clear();
    for (int row = 0; row < m_model->rowCount(); ++row)
        arrangement().isOpen[m_model->keyOf(m_model->index(row, 0))] = false;
}

void GridView::reveal(const RowKey& key)
{
    // A path may be spelled in any letter case.
    const std::optional<Field> field = m_model->subject().fieldAt({key.path});
    const QModelIndex index = m_model->nearestIndex({field ? field->path : key.path, key.mask, key.run});
    for (QModelIndex outer = index.parent(); outer.isValid(); outer = outer.parent())
        expand(outer);
    const bool isFar = !viewport()->rect().intersects(visualRect(index));
    setCurrentIndex(m_model->buddy(index));
    arrangement().current = currentKey();
    scrollTo(index, isFar ? PositionAtCenter : EnsureVisible);
}

void GridView::revealOpen(const RowKey& key)
{
    reveal(key);
    const QModelIndex index = m_model->indexOf(key);
    if (index.isValid() && m_model->cells(index).isContainer)
        open(index);
}

void GridView::open(const QModelIndex& index)
{
    expand(index);
    scrollTo(m_model->index(m_model->rowCount(index) - 1, 0, index));
    scrollTo(index);
}

void GridView::followSession()
{
    if (m_session.selection() == m_model->subject().assets() && m_session.currentPath() != currentKey().path)
        reveal({m_session.currentPath()});
}

void GridView::publishCurrent()
{
    if (m_session.selection() == m_model->subject().assets() && currentIndex().isValid())
        m_session.setCurrentPath(currentKey().path);
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    // QTreeView repaints only the two cells, but the mark spans the row.
    for (const QRect cell : {visualRect(current), visualRect(previous)})
        viewport()->update(0, cell.y(), viewport()->width(), cell.height());
    if (m_isUpdating || m_model->keyOf(current) == m_model->keyOf(previous))
        return;
    arrangement().current = currentKey();
    emit currentRowChanged();
    publishCurrent();
}

void GridView::activateCurrent()
{
    const QModelIndex value = m_model->buddy(currentIndex());
    if (!value.isValid())
        return;
    const RowCells cells = m_model->cells(value);
    if (cells.isContainer && isExpanded(value.siblingAtColumn(0)))
        collapse(value.siblingAtColumn(0));
    else if (cells.isContainer)
        open(value.siblingAtColumn(0));
    else if (!cells.lockReason.isEmpty())
        m_session.inform(cells.lockReason);
    else if (cells.check)
        m_model->setData(value, cells.check == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    else
        edit(value, AllEditTriggers, nullptr);
}

bool GridView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (trigger == SelectedClicked && index.column() != GridModel::ValueColumn)
        return false;
    if (QTreeView::edit(index, trigger, event))
        return true;
    if (index.isValid() && (trigger == DoubleClicked || trigger == AnyKeyPressed)) {
        if (const RowCells& cells = m_model->cells(index); !cells.isContainer && !cells.lockReason.isEmpty())
            m_session.inform(cells.lockReason);
    }
    return false;
}

void GridView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTreeView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const bool goesOn = hint == QAbstractItemDelegate::EditNextItem;
    if (!goesOn && hint != QAbstractItemDelegate::EditPreviousItem)
        return;
    QModelIndex next = currentIndex();
    do
        next = m_model->buddy(goesOn ? indexBelow(next) : indexAbove(next));
    while (next.isValid() && (!next.flags().testFlag(Qt::ItemIsEditable) || m_model->cells(next).isFiller));
    if (next.isValid()) {
        setCurrentIndex(next);
        activateCurrent();
    }
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QModelIndex row = currentIndex().siblingAtColumn(0);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_F2)
        activateCurrent();
    else if (key == Qt::Key_Right && row.isValid() && m_model->hasChildren(row) && !isExpanded(row))
        open(row);
    else if (key == Qt::Key_Asterisk)
        expandWithin(currentIndex());
    // QTreeView would close a vector's row on the sign of the number that is being typed into it.
    else if ((key != Qt::Key_Minus && key != Qt::Key_Plus) || !edit(currentIndex(), AnyKeyPressed, event))
        QTreeView::keyPressEvent(event);
}

bool GridView::isLinkClick(const QMouseEvent& event) const
{
    const QModelIndex index = indexAt(event.position().toPoint());
    return event.modifiers().testFlag(Qt::ControlModifier) && index.isValid()
           && m_model->cells(index).link != RowCells::Link::None;
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    const bool follows = event->button() == Qt::LeftButton && isLinkClick(*event);
    // QTreeView leaves the current row alone when a check box takes the click.
    if (follows || index.flags().testFlag(Qt::ItemIsUserCheckable))
        selectionModel()->setCurrentIndex(index,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!follows) {
        QTreeView::mousePressEvent(event);
        return;
    }
    viewport()->unsetCursor();
    emit followRequested();
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(isLinkClick(*event) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTreeView::mouseMoveEvent(event);
}

void GridView::contextMenuEvent(QContextMenuEvent* event)
{
    const QPoint atRow = viewport()->mapToGlobal(visualRect(m_model->buddy(currentIndex())).bottomLeft());
    emit menuRequested(event->reason() == QContextMenuEvent::Mouse ? event->globalPos() : atRow);
}

void GridView::resizeEvent(QResizeEvent* event)
{
    m_columns->fit();
    QTreeView::resizeEvent(event);
    // A notice takes its room from the grid, and is often about the current row.
    const QRect row = visualRect(currentIndex());
    if (row.top() < event->oldSize().height() && row.bottom() >= event->size().height())
        scrollTo(currentIndex());
}

void GridView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // A tint and a frame mark the current row, so that its own colours stay readable.
    const QColor base = palette().color(QPalette::Base);
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    const QRect band(0, option.rect.y(), viewport()->width(), option.rect.height());
    const bool isCurrent = index.internalPointer() == currentIndex().internalPointer();
    if (isCurrent)
        painter->fillRect(band, blend(base, highlight, hasFocus() ? 0.24F : 0.14F));
    else if (m_model->cells(index).isContainer)
        painter->fillRect(band, blend(base, palette().color(QPalette::Text), 0.04F));

    QStyleOptionViewItem plain = option;
    plain.palette.setBrush(QPalette::Highlight, Qt::transparent);
    QTreeView::drawRow(painter, plain, index);

    const QRect line(band.left(), band.bottom(), band.width(), 1);
    painter->fillRect(line, blend(base, palette().color(QPalette::Text), 0.07F));
    if (isCurrent && hasFocus()) {
        painter->setPen(highlight);
        painter->drawRect(band.adjusted(0, 0, -1, -1));
    }
}

} // namespace hexform::ui
