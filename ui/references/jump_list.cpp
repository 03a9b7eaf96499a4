#include "ui/references/jump_list.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace hexform::ui {

JumpList::JumpList(const QList<JumpModel::Column>& columns, QWidget* parent)
    : QTreeView(parent), m_model(new JumpModel(columns, this))
{
    QTreeView::setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(100);
    for (int section = 0; section < columns.size(); ++section) {
        if (columns[section].cell == JumpModel::Cell::File)
            m_fileColumn = section;
        if (const int characters = columns[section].characters; characters > 0)
            header()->resizeSection(section, characters * fontMetrics().averageCharWidth());
        else
            header()->setSectionResizeMode(section, QHeaderView::Stretch);
    }
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void JumpList::setRows(Snapshot snapshot, QList<JumpRow> rows)
{
    m_model->setRows(std::move(snapshot), std::move(rows));
    // Left to its timer, the list would be painted in a frame of its own.
    executeDelayedItemsLayout();
    // Levels' names differ in their middle, which a narrow column would leave out.
    if (m_fileColumn >= 0 && !isColumnHidden(m_fileColumn)) {
        const int wanted = std::min(sizeHintForColumn(m_fileColumn), 48 * fontMetrics().averageCharWidth());
        setColumnWidth(m_fileColumn, std::max(columnWidth(m_fileColumn), wanted));
    }
}

void JumpList::choose(int row)
{
    if (row < 0 || row >= rows().size())
        return;
    setCurrentIndex(m_model->index(row, 0));
    // A copy, since choosing may change the rows.
    const JumpRow choice = rows().at(row);
    emit chosen(choice);
}

void JumpList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentIndex().row());
    } else if (event->matches(QKeySequence::Copy) && currentIndex().isValid()) {
        QStringList cells;
        for (int column = 0; column < m_model->columnCount(); ++column)
            cells.append(currentIndex().siblingAtColumn(column).data().toString());
        QGuiApplication::clipboard()->setText(cells.join(u", "));
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace hexform::ui
