#include "ui/editor/file_summary.h"

#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/game/game_folder.h"
#include "ui/common/elided_label.h"
#include "ui/editor/infobox.h"
#include "ui/session/session.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace hexform::ui {
namespace {

enum TypeListColumn { TagColumn, LabelColumn, CountColumn, SizeColumn, PurposeColumn };

struct TypeTotal {
    qint64 count = 0;
    qint64 size = 0;
};

QStringList fileFacts(const Document& document)
{
    qint64 size = 0;
    for (const FileStamp& stamp : document.disk().stamps)
        size += std::max<qint64>(stamp.size, 0);
    const Identification& identity = document.identification();
    const QString format = formatLabel(identity.format);

    QStringList facts{identity.gameIsGuess || identity.platformIsGuess ? Tr::tr("%1 (a guess)").arg(format)
                                                                       : format,
                      QLocale().formattedDataSize(size),
                      Tr::tr("%Ln asset(s)", nullptr, static_cast<int>(document.keys().size()))};
    if (const auto layers = static_cast<int>(document.contents().layers.size()); layers > 0)
        facts.append(Tr::tr("%Ln layer(s)", nullptr, layers));
    if (const qsizetype changed = document.changedKeys().size(); changed > 0)
        facts.append(Tr::tr("%L1 changed").arg(changed));
    return facts;
}

QStringList folderFacts(const Snapshot& snapshot, const Document& folder)
{
    const auto changed = std::ranges::count_if(snapshot.documents, [&folder](const Document& file) {
        return file.isModified() && file.package() == folder.package()
               && isInFolder(file.path(), folder.path());
    });
    QStringList facts{
        folder.path() == folder.package() ? Tr::tr("A package for Oni") : packageOrFileName(folder),
        Tr::tr("%Ln .oni file(s)", nullptr, static_cast<int>(instancesBelow(snapshot, folder.id()).size()))};
    if (changed > 0)
        facts.append(Tr::tr("%L1 changed").arg(changed));
    if (instancesBelow(snapshot, folder.id()).isEmpty())
        facts.append(Tr::tr("Fill it with Import, Add Asset or Copy to Package, in the Asset menu."));
    return facts;
}

} // namespace

FileSummary::FileSummary(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_name(new ElidedLabel(this)),
      m_path(new ElidedLabel(this, Tone::Dimmed)),
      m_facts(new ElidedLabel(this)),
      m_hint(new PlainLabel(tr("Double-click a level in the tree to open it."), this)),
      m_types(new QTreeWidget(this))
{
    m_name->setFont(titleFont(font()));
    m_types->setAccessibleName(tr("Types in this file"));
    m_types->setHeaderLabels({tr("Type"), tr("Name"), tr("Assets"), tr("Bytes"), tr("Description")});
    m_types->setRootIsDecorated(false);
    m_types->setUniformRowHeights(true);
    m_types->setAlternatingRowColors(true);
    m_types->setFrameShape(QFrame::NoFrame);
    m_types->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_types->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_types->setSortingEnabled(true);
    m_types->sortByColumn(CountColumn, Qt::DescendingOrder);
    connect(m_types, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { selectType(item->text(TagColumn)); });

    connect(&session, &Session::gameChanged, this, &FileSummary::refresh);

    auto* head = new QVBoxLayout;
    head->setContentsMargins(8, 5, 8, 4);
    for (ElidedLabel* label : {m_name, m_facts, m_path})
        head->addWidget(label);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addLayout(head);
    layout->addWidget(m_types, 1);
    layout->addWidget(m_hint, 1, Qt::AlignCenter);
    setFocusProxy(m_types);
}

void FileSummary::refresh()
{
    const Document* document = m_session.snapshot().document(m_session.currentDocument());
    m_types->clear();
    m_types->setVisible(document != nullptr);
    m_hint->setVisible(!document);
    if (document) {
        m_name->setText(document->fileName());
        const QStringList facts =
            document->isFolder() ? folderFacts(m_session.snapshot(), *document) : fileFacts(*document);
        m_facts->setText(facts.join(u"  ·  "_s));
        m_path->setText(QDir::toNativeSeparators(document->path()));
        listTypes(*document);
    } else if (const GameFolder* game = m_session.game().get()) {
        m_name->setText(displayName(game->game));
        m_facts->setText(tr("%Ln level(s)", nullptr, static_cast<int>(game->levels.size())));
        m_path->setText(QDir::toNativeSeparators(game->root));
    }
}

void FileSummary::listTypes(const Document& document)
{
    QHash<QString, TypeTotal> totals;
    for (const AssetRef each : contentsOf(m_session.snapshot(), document.id())) {
        const AssetPtr asset = m_session.snapshot().asset(each);
        TypeTotal& total = totals[asset->type];
        ++total.count;
        total.size += asset->data.size();
    }

    QList<QTreeWidgetItem*> items;
    for (const auto& [type, total] : totals.asKeyValueRange()) {
        auto* item = items.emplace_back(new QTreeWidgetItem({type}));
        item->setData(CountColumn, Qt::DisplayRole, total.count);
        item->setData(SizeColumn, Qt::DisplayRole, total.size);
        for (const int column : {CountColumn, SizeColumn})
            item->setTextAlignment(column, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
        if (const auto layout = m_session.snapshot().layouts->find(type, document.format());
            layout && *layout) {
            item->setText(LabelColumn, (*layout)->label);
            item->setText(PurposeColumn, (*layout)->doc);
            item->setToolTip(PurposeColumn, plainToolTip((*layout)->doc));
        }
    }
    m_types->addTopLevelItems(items);
}

void FileSummary::selectType(const QString& type)
{
    for (const AssetRef each : contentsOf(m_session.snapshot(), m_session.currentDocument())) {
        if (m_session.snapshot().asset(each)->type == type) {
            m_session.goTo({each, {}});
            return;
        }
    }
}

} // namespace hexform::ui
