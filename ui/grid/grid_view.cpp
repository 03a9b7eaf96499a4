#include "ui/grid/grid_view.h"

#include "ui/common/own_shortcuts.h"
#include "ui/grid/column_sizer.h"
#include "ui/grid/grid_delegate.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace hexform::ui {

GridView::GridView(Session& session, QWidget* parent)
    : QTreeView(parent),
      m_session(session),
      m_model(new GridModel(session, this)),
      m_delegate(new GridDelegate(session, *this))
{
    setAccessibleName(tr("Fields"));
    setModel(m_model);
    setItemDelegate(m_delegate);
    setTreePosition(GridModel::FieldColumn);
    setIndentation(fontMetrics().height() - 3);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setEditTriggers(DoubleClicked | SelectedClicked | AnyKeyPressed);
    disconnect(header(), &QHeaderView::sectionResized, this, nullptr); // See followColumns.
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

void GridView::setForm(bool isForm)
{
    if (std::exchange(m_isForm, isForm) == isForm)
        return;
    setUniformRowHeights(!isForm);
    m_columns->fit();
    doItemsLayout();
    scrollTo(currentIndex());
    emit lookChanged();
}

void GridView::followColumns()
{
    updateGeometries();
    viewport()->update();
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
    if (isNewSelection || m_hasNewRows)
        m_mainArray = findMainArray();
    restoreExpansion({});
    m_hasNewRows = false;

    // The row that the user chose comes back when an edit is undone, or the next asset has it.
    const QModelIndex chosen = m_model->indexOf(arrangement().current, GridModel::ValueColumn);
    const bool hadCurrent = currentIndex().isValid();
    if (chosen.isValid() && m_model->keyOf(chosen) != currentKey())
        setCurrentIndex(chosen);
    if (!hadCurrent && chosen.isValid())
        scrollTo(chosen);
    if (isNewSelection && !currentIndex().isValid())
        showOpening();
    setAutoScroll(true);
    m_isUpdating = false;
    emit updated();

    if (isNewSelection && !m_session.currentPath().isEmpty()) {
        reveal({m_session.currentPath()});
    } else if (currentKey().path != m_session.currentPath()) {
        // Later, since other panes have yet to hear of the change that is being announced.
        QMetaObject::invokeMethod(this, &GridView::publishCurrent, Qt::QueuedConnection);
    }
    if (isNewSelection)
        m_columns->measure();
    executeDelayedItemsLayout();
    emit currentRowChanged();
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
    const bool isSign = key == Qt::Key_Minus || key == Qt::Key_Plus || key == Qt::Key_Asterisk;
    const QModelIndex row = currentIndex().siblingAtColumn(0);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_F2)
        activateCurrent();
    else if (key == Qt::Key_Right && row.isValid() && m_model->hasChildren(row) && !isExpanded(row))
        open(row);
    // QTreeView would open or close the row on the sign or operator that is being typed into it.
    else if (isSign && edit(currentIndex(), AnyKeyPressed, event))
        return;
    else if (key == Qt::Key_Asterisk)
        expandWithin(currentIndex());
    else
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

void GridView::focusInEvent(QFocusEvent* event)
{
    // Qt would go to the very first row, and so take the grid and the bytes away from the payload.
    if (!currentIndex().isValid() && event->reason() != Qt::MouseFocusReason) {
        QModelIndex row = indexAt({});
        while (row.isValid() && (!m_model->keyOf(row).isField() || m_model->cells(row).isFiller))
            row = indexBelow(row);
        setCurrentIndex(m_model->buddy(row));
    }
    QTreeView::focusInEvent(event);
}

void GridView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const
{
    QTreeView::drawBranches(painter, {rect.topLeft(), QSize(rect.width(), m_delegate->lineHeight())}, index);
}

/// The tree view would look up the place of every cell in the range, in sight or not, which takes longer
/// than laying the rows out again.
void GridView::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    if (first.row() == last.row())
        return QTreeView::dataChanged(first, last, roles);
    scheduleDelayedItemsLayout();
}

void GridView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect band(0, option.rect.y(), viewport()->width(), option.rect.height());
    if (m_model->keyOf(index).isHeading()) {
        m_delegate->paintBand(*painter, band,
                              visualRect(index.siblingAtColumn(GridModel::FieldColumn)).left(), index);
        return;
    }

    // A tint and a frame mark the current row, so that its own colours stay readable.
    const QColor base = palette().color(QPalette::Base);
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    const bool isCurrent = index.internalPointer() == currentIndex().internalPointer();
    if (isCurrent)
        painter->fillRect(band, blend(base, highlight, hasFocus() ? 0.24F : 0.14F));
    else if (m_model->cells(index).isContainer)
        painter->fillRect(band, blend(base, palette().color(QPalette::Text), 0.04F));
    // A bar carries a variant's band down to its last field.
    if (m_model->cells(index).isInVariant) {
        painter->fillRect(columnViewportPosition(GridModel::FieldColumn) - 2, band.top(), 3, band.height(),
                          blend(base, palette().color(QPalette::Text), 0.25F));
    }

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
