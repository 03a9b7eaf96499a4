#include "ui/links/outgoing_table.h"

#include "ui/common/modal_edit.h"
#include "ui/links/link_delegate.h"
#include "ui/session/session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexform::ui {

OutgoingTable::OutgoingTable(Session& session, QWidget* parent)
    : LinkTable(session, Direction::Outgoing, parent)
{
    auto* delegate = new LinkDelegate(session, list(), this);
    setItemDelegate(delegate);
    setEditTriggers(AnyKeyPressed);
    connect(delegate, &LinkDelegate::draftAdvanced, this, &OutgoingTable::startLink);
    connect(delegate, &LinkDelegate::linkAdded, this, &OutgoingTable::showNewestLink);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (list().isDraft(index))
            startLink();
    });

    QAction* paste = addCommandTo(this, {"pasteLinks", tr("Paste Links"), "paste", {QKeySequence::Paste}},
                                  [this] { pasteLinks(); });
    QAction* add =
        addCommandTo(this, {"insertLink", tr("Add Link"), "add", {Qt::Key_Insert}}, [this] { startLink(); });
    QAction* remove = addCommandTo(this, {"removeLinks", tr("Remove Links"), "remove", {Qt::Key_Delete}},
                                   [this] { removeSelectedLinks(); });
    connect(this, &LinkTable::stateChanged, this, [this, paste, add, remove] {
        paste->setEnabled(list().draftIndex().isValid());
        add->setEnabled(list().draftIndex().isValid());
        remove->setEnabled(!selectedLinks().isEmpty());
    });
    emit stateChanged();
}

void OutgoingTable::startLink()
{
    if (const QModelIndex next = list().draftIndex(); next.isValid() && state() != EditingState) {
        setCurrentIndex(next);
        setFocus();
        edit(next);
    }
}

void OutgoingTable::activateCurrent()
{
    if (list().isDraft(currentIndex()))
        startLink();
    else
        edit(currentIndex(), AllEditTriggers, nullptr);
}

void OutgoingTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    LinkTable::currentChanged(current, previous);
    const FieldRef field = list().fieldAt(current);
    if (hasFocus() && field.asset && session().selection() == QList{field.asset})
        session().setCurrentPath(field.path);
}

void OutgoingTable::focusInEvent(QFocusEvent* event)
{
    // The hidden first column would otherwise become current.
    if (!currentIndex().isValid())
        selectionModel()->setCurrentIndex(list().index(0, LinkModel::ReceivedColumn),
                                          QItemSelectionModel::NoUpdate);
    LinkTable::focusInEvent(event);
}

void OutgoingTable::showNewestLink()
{
    setCurrentIndex(list().index(static_cast<int>(list().links().size()) - 1, LinkModel::ArgumentsColumn));
}

void OutgoingTable::pasteLinks()
{
    const QString text = QGuiApplication::clipboard()->text();
    const QList<AssetRef> owners = session().selection();
    const QString label = tr("Paste links into %1").arg(assetsText(session().snapshot(), owners));
    const bool isDone = session().edit(label, [&](Transaction& transaction) {
        return forEachAsset(transaction, owners, [&](AssetRef owner) {
            const Result<qsizetype> added = addLinks(transaction, owner, text);
            return added ? Status() : added.error();
        });
    });
    if (isDone)
        showNewestLink();
}

void OutgoingTable::removeSelectedLinks()
{
    const QList<FieldRef> links = selectedLinks();
    const QModelIndex first =
        list().index(selectionModel()->selection().first().top(), currentIndex().column());
    const QString label = tr("Remove %n link(s) of %1", nullptr, static_cast<int>(links.size()))
                              .arg(assetsText(session().snapshot(), session().selection()));
    if (session().edit(label, [&](Transaction& transaction) { return removeLinks(transaction, links); }))
        setCurrentIndex(list().index(first.row(), first.column()));
}

} // namespace hexform::ui
