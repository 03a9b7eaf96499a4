#include "ui/templates/placer.h"

#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/record/path.h"
#include "ui/common/modal_edit.h"
#include "ui/map/map_edits.h"
#include "ui/preferences/user_folders.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace hexform::ui {
namespace {

constexpr auto kitFolderSetting = "templates/kits"_L1;

} // namespace

Placer::Placer(Shell& shell, MapModel& map) : QObject(shell.window()), m_shell(shell), m_map(map) {}

const Document* Placer::level() const
{
    const Session& session = m_shell.session();
    return session.snapshot().document(stageOf(session.snapshot(), session.currentDocument()));
}

const Catalog& Placer::catalog()
{
    const Document* file = level();
    const std::optional<Game> game = file ? std::optional(file->format().game) : std::nullopt;
    if (std::exchange(m_catalogGame, game) != game || !game)
        m_catalog = game ? readCatalog(*game, {userTemplateFolder()}) : Catalog();
    return m_catalog;
}

void Placer::reloadCatalog()
{
    m_catalogGame.reset();
    emit changed();
}

QString Placer::userTemplateFolder()
{
    return userFolder(u"templates"_s);
}

QStringList Placer::kitFolders()
{
    return {QSettings().value(kitFolderSetting).toString()};
}

bool Placer::takesKits() const
{
    return level() && level()->traits().hashesNames;
}

bool Placer::chooseKitFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(
        m_shell.window(), tr("Choose the Folder of Kits"), kitFolders().first());
    if (folder.isEmpty())
        return false;
    QSettings().setValue(kitFolderSetting, folder);
    emit changed();
    return true;
}

void Placer::ask(Pointer::Request request)
{
    if (QDockWidget* dock = m_shell.pane(u"map"_s); !m_map.isOnShow()) {
        dock->show();
        dock->raise();
    }
    m_map.pointer().ask(std::move(request));
}

void Placer::focusView()
{
    QWidget* view = m_shell.pane(u"level"_s)->widget();
    (view->isVisible() ? view : m_shell.pane(u"map"_s)->widget())->setFocus();
}

bool Placer::place(const Template& made, Vec3 floor, const QMap<QString, QString>& parameters)
{
    const Placement placement{
        level() ? level()->id() : DocumentId::None, {}, floor + Vec3{0, made.lift, 0}, parameters};
    if (!level() || !openCompanions(placement.document))
        return false;
    Session& session = m_shell.session();
    const QString label = tr("Place %1").arg(made.label);
    Transaction prepared(session.snapshot());
    Placed placed;
    for (Verdict verdict = Verdict::LookAgain; verdict != Verdict::Place;
         verdict = askAbout(made, placed.supply.lacks)) {
        const auto prepare = [&, snapshot = session.snapshot(), kits = kitFolders()](Progress& progress) {
            prepared = Transaction(snapshot, &progress);
            return statusOf(placeTemplate(prepared, made, placement, {m_stock.get(), kits}), placed);
        };
        if (verdict == Verdict::Cancel || !doModally(m_shell, label, prepare))
            return false;
    }
    if (!adoptEdit(session, label, std::move(prepared)))
        return false;
    m_map.selectOwners(placed.assembly.parts);
    if (placed.supply.fetched > 0)
        session.inform(tr("The level also got %n asset(s) that the object needs.", nullptr,
                          static_cast<int>(placed.supply.fetched)));
    return true;
}

QList<FieldRef> Placer::selectedObjects() const
{
    const Session& session = m_shell.session();
    QList<FieldRef> owners;
    if (level() && level()->traits().hashesNames) {
        for (const AssetRef asset : chosenAssets(session))
            owners.append({asset, {}});
    } else if (m_map.isOnShow() && m_map.isCurrent()) {
        for (const Spot& spot : selectedSpots(m_map))
            owners.append(spot.owner);
    } else if (const qsizetype end = session.currentPath().indexOf(u']'); end > 0) {
        owners.append({session.currentAsset(), session.currentPath().first(end + 1)});
    }
    return owners;
}

bool Placer::openCompanions(DocumentId document)
{
    Workspace& workspace = m_shell.session().workspace();
    QList<Document> closed;
    const auto read = [&, snapshot = workspace.snapshot()](Progress& progress) {
        return statusOf(closedCompanionsOf(snapshot, document, &progress), closed);
    };
    if (!doModally(m_shell, tr("Reading the rest of the level"), read))
        return false;
    if (!closed.isEmpty())
        workspace.addAll(std::move(closed));
    return true;
}

Placer::Verdict Placer::askAbout(const Template& made, QList<Lack> lacks)
{
    constexpr qsizetype mostListed = 8;
    const QString path = level() ? level()->path() : QString();
    lacks.removeIf([&](const Lack& lack) { return m_acceptedLacks.contains({path, lack.name}); });
    if (lacks.isEmpty())
        return Verdict::Place;
    QStringList lines;
    for (const Lack& lack : std::as_const(lacks))
        lines.append(lackText(lack));
    QMessageBox box(QMessageBox::Warning, tr("Place %1").arg(made.label),
                    (takesKits() ? tr("%1 needs what neither this level, its game nor the kits have:")
                                 : tr("%1 needs what none of this level's files has:"))
                            .arg(made.label)
                        + "\n\n"_L1 + lines.mid(0, mostListed).join(u'\n')
                        + (lines.size() > mostListed ? u"\n…"_s : QString()),
                    QMessageBox::Yes | QMessageBox::Cancel, m_shell.window());
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(lines.size() > mostListed ? lines.join(u'\n') : QString());
    box.button(QMessageBox::Yes)->setText(tr("&Place Anyway"));
    if (takesKits())
        box.addButton(QMessageBox::Open)->setText(tr("Choose &Kits…"));
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = box.exec();
    if (answer != QMessageBox::Yes)
        return answer == QMessageBox::Open && chooseKitFolder() ? Verdict::LookAgain : Verdict::Cancel;
    for (const Lack& lack : std::as_const(lacks))
        m_acceptedLacks.insert({path, lack.name});
    return Verdict::Place;
}

} // namespace hexform::ui
