#include "ui/links/link_table.h"

#include "ui/common/own_shortcuts.h"
#include "ui/session/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace hexform::ui {

LinkTable::LinkTable(Session& session, Direction direction, QWidget* parent)
    : QTableView(parent), m_session(session), m_direction(direction), m_model(new LinkModel(session, this))
{
    const bool isIncoming = direction == Direction::Incoming;
    setObjectName(isIncoming ? "incomingLinks" : "outgoingLinks");
    setAccessibleName(isIncoming ? tr("Incoming links") : tr("Outgoing links"));
    setModel(m_model);
    setColumnHidden(isIncoming ? LinkModel::TargetColumn : LinkModel::OwnerColumn, true);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setMinimumSectionSize(14 * fontMetrics().averageCharWidth());
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    preferOwnShortcuts(*this);

    QAction* go = addCommandTo(this,
                               {"followLink",
                                isIncoming ? tr("Go to Link") : tr("Go to Target"),
                                "link",
                                {Qt::CTRL | Qt::Key_Return, Qt::Key_F12}},
                               [this] { follow(); });
    QAction* copy = addCommandTo(this, {"copyLinks", tr("Copy Links"), "copy", {QKeySequence::Copy}}, [this] {
        QGuiApplication::clipboard()->setText(linksAsText(m_session.snapshot(), selectedLinks()));
    });
    connect(this, &LinkTable::stateChanged, this, [this, go, copy] {
        const bool hasLinks = !selectedLinks().isEmpty();
        go->setEnabled(hasLinks);
        copy->setEnabled(hasLinks);
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &LinkTable::stateChanged);
    connect(m_model, &LinkModel::dataChanged, this, &LinkTable::stateChanged);
    connect(m_model, &LinkModel::rowsRemoved, this, &LinkTable::stateChanged);
    emit stateChanged();
}

QList<FieldRef> LinkTable::selectedLinks() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QList<FieldRef> elements;
    for (const QModelIndex& row : std::as_const(rows)) {
        if (!m_model->isDraft(row))
            elements.append(m_model->links()[row.row()].element);
    }
    return elements;
}

void LinkTable::follow()
{
    if (!currentIndex().isValid() || m_model->isDraft(currentIndex()))
        return;
    const EventLink link = m_model->links()[currentIndex().row()];
    if (m_direction == Direction::Incoming)
        m_session.goTo(link.element);
    else if (link.target)
        m_session.goTo({link.target, {}});
    else
        m_session.inform(
            tr("The link's target is in none of the open files that the game loads with this one."));
}

void LinkTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)
        activateCurrent();
    else
        QTableView::keyPressEvent(event);
}

void LinkTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && indexAt(event->position().toPoint()).isValid())
        activateCurrent();
}

} // namespace hexform::ui
