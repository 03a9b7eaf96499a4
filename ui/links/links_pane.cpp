#include "ui/links/links_pane.h"

#include "core/archive/engine.h"
#include "core/bytes/text.h"
#include "ui/common/modal_edit.h"
#include "ui/links/outgoing_table.h"
#include "ui/pickers/field_value.h"
#include "ui/references/live_diagnosis.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace hexform::ui {
namespace {

/// A table under a line with its title and a button for each of its commands.
QWidget* titledTable(QLabel* title, LinkTable* table)
{
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(title, 1);
    for (QAction* command : table->actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setAccessibleName(command->text());
        top->addWidget(button);
    }
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(table);
    return side;
}

bool canHaveLinks(const Snapshot& snapshot, AssetRef asset)
{
    return traitsOf(snapshot.document(asset.document)->engine()).hasEventLinks
           && linkArray(snapshot.record(asset));
}

} // namespace

LinksPane::LinksPane(Shell& shell, QWidget* parent)
    : QWidget(parent),
      m_session(shell.session()),
      m_diagnosis(shell.diagnosis()),
      m_outgoingTitle(new PlainLabel),
      m_incomingTitle(new PlainLabel),
      m_outgoing(new OutgoingTable(m_session)),
      m_incoming(new LinkTable(m_session, LinkTable::Direction::Incoming))
{
    auto* sides = new QSplitter;
    sides->addWidget(titledTable(m_outgoingTitle, m_outgoing));
    sides->addWidget(titledTable(m_incomingTitle, m_incoming));
    sides->setSizes({5500, 4500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(sides);
    setFocusProxy(m_outgoing);

    const Workspace* workspace = &m_session.workspace();
    connect(workspace, &Workspace::openFilesChanged, this, &LinksPane::refresh);
    connect(workspace, &Workspace::documentReset, this, &LinksPane::refresh);
    connect(workspace, &Workspace::changed, this, &LinksPane::refresh);
    connect(workspace, &Workspace::layoutsChanged, this, &LinksPane::refresh);
    connect(&m_diagnosis, &LiveDiagnosis::updated, this, &LinksPane::listIncoming);
    connect(&m_session, &Session::selectionChanged, this, [this] {
        refresh();
        m_outgoing->selectionModel()->clear();
        m_incoming->selectionModel()->clear();
    });
}

void LinksPane::startLink()
{
    if (m_outgoing->list().draftIndex().isValid())
        m_outgoing->startLink();
    else
        m_session.inform(m_outgoingTitle->text());
}

void LinksPane::showEvent(QShowEvent*)
{
    m_diagnosis.catchUp();
    refresh();
}

void LinksPane::refresh()
{
    listOutgoing();
    listIncoming();
}

void LinksPane::listOutgoing()
{
    if (!isVisible())
        return;
    const Snapshot& snapshot = m_session.snapshot();
    const QList<AssetRef>& assets = m_session.selection();
    const bool allCan = !assets.isEmpty() && std::ranges::all_of(assets, [&](AssetRef asset) {
        return canHaveLinks(snapshot, asset);
    });
    QList<EventLink> links;
    for (const AssetRef asset : allCan ? assets : QList<AssetRef>())
        links += linksOf(snapshot, asset);
    m_outgoing->list().setLinks(links, allCan);
    m_outgoing->setColumnHidden(LinkModel::OwnerColumn, assets.size() < 2);

    if (allCan)
        m_outgoingTitle->setText(tr("%n link(s) of %1", nullptr, static_cast<int>(links.size()))
                                     .arg(assetsText(snapshot, assets)));
    else if (assets.size() > 1)
        m_outgoingTitle->setText(tr("Not all of these assets can have links."));
    else if (assets.isEmpty())
        m_outgoingTitle->setText(tr("Select an asset to see its links."));
    else
        m_outgoingTitle->setText(tr("%1 cannot have links.").arg(assetsText(snapshot, assets)));
}

void LinksPane::listIncoming()
{
    if (!isVisible())
        return;
    const Snapshot& snapshot = m_session.snapshot();
    const AssetRef target = m_session.currentAsset();
    const bool getsEvents = target && traitsOf(snapshot.document(target.document)->engine()).hasEventLinks;
    if (!getsEvents || !m_diagnosis.isReady()) {
        m_incoming->list().setLinks({}, false);
        m_incomingTitle->setText(getsEvents ? tr("Looking for incoming links…") : QString());
        return;
    }
    const QList<EventLink> links = linksAmong(snapshot, m_diagnosis.referrersOf(target));
    m_incoming->list().setLinks(links, false);
    m_incomingTitle->setText(
        tr("%n link(s) to %1", nullptr, static_cast<int>(links.size())).arg(snapshot.displayName(target)));
}

void installLinks(Shell& shell)
{
    auto* pane = new LinksPane(shell);
    QDockWidget* dock = shell.addPane(u"links"_s, Tr::tr("Links"), pane, Shell::Place::Bottom);
    QAction* add =
        makeCommand(pane, {"addLink", Tr::tr("Add &Link"), "link", {Qt::CTRL | Qt::Key_K}}, [dock, pane] {
            dock->show();
            dock->raise();
            pane->startLink();
        });
    const Session& session = shell.session();
    const auto update = [add, &session] {
        add->setEnabled(session.currentAsset() && canHaveLinks(session.snapshot(), session.currentAsset()));
    };
    QObject::connect(&session, &Session::selectionChanged, add, update);
    update();
    shell.addCommands(Shell::Menu::Asset, {add});
    shell.addToContextMenu(Shell::Context::Tree, {add});
}

} // namespace hexform::ui
