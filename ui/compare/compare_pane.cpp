#include "ui/compare/compare_pane.h"

#include "core/bytes/file_names.h"
#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/patch/revert.h"
#include "core/record/path.h"
#include "ui/common/command.h"
#include "ui/common/modal_edit.h"
#include "ui/common/output_files.h"
#include "ui/compare/opened_files.h"
#include "ui/compare/patch_dialogs.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace hexform::ui {
namespace {

constexpr auto authorSetting = "patches/author"_L1;

DocumentId chosenFile(const QComboBox* box)
{
    return box->currentData().isValid() ? static_cast<DocumentId>(box->currentData().toInt())
                                        : DocumentId::None;
}

void chooseFile(QComboBox* box, DocumentId id)
{
    box->setCurrentIndex(std::max(box->findData(static_cast<int>(id)), 0));
}

QSet<QString> openFileNames(const Snapshot& snapshot)
{
    QSet<QString> names;
    for (const Document& document : snapshot.documents)
        names.insert(document.fileName().toLower());
    return names;
}

/// The list may be older than the file, so the difference is sought afresh.
Status revertIfStillThere(Transaction& edit, DocumentId id, const Version& before, const Difference& listed,
                          const CompareOptions& options)
{
    const Result<QList<Difference>> differences = compare(before, {edit.snapshot(), id}, options);
    if (!differences)
        return differences.error();
    const auto identity = [](const Difference& each) {
        return std::tie(each.type, each.assetId, each.path, each.otherPath);
    };
    const auto found = std::ranges::find(*differences, identity(listed), identity);
    return found == differences->end() ? Error{Tr::tr("The file no longer has this change.")}
                                       : revertDifference(edit, id, before, *found);
}

} // namespace

ComparePane::ComparePane(Shell& shell, QWidget* parent)
    : QWidget(parent),
      m_shell(shell),
      m_before(new QComboBox),
      m_after(new QComboBox),
      m_rounding(new QCheckBox(tr("Ignore tiny float differences"))),
      m_status(new PlainLabel),
      m_revert(makeCommand(this, {"revertChange", tr("&Revert This Change"), "undo"},
                           [this] { revertCurrent(); })),
      m_revertButton(new QPushButton(m_revert->icon(), tr("Revert"))),
      m_save(new QPushButton(icon(u"export"_s), tr("Save as Patch…"))),
      m_view(new DifferenceView)
{
    arrange();
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(std::chrono::milliseconds(100));
    m_refreshDelay.callOnTimeout(this, &ComparePane::refresh);

    connect(&shell.session().workspace(), &Workspace::revised, this, [this] {
        if (m_touched)
            *m_touched += openFileNames(m_shell.session().snapshot());
        m_refreshDelay.start();
    });
    connect(&shell.session().workspace(), &Workspace::openFilesChanged, this,
            &ComparePane::forgetIfAllClosed);
    connect(&shell.session(), &Session::gameChanged, this, &ComparePane::forgetIfAllClosed);
    connect(m_before, &QComboBox::activated, this, &ComparePane::startOver);
    connect(m_after, &QComboBox::activated, this, &ComparePane::startOver);
    connect(m_rounding, &QCheckBox::toggled, this, &ComparePane::startOver);
    connect(m_revertButton, &QPushButton::clicked, m_revert, &QAction::trigger);
    connect(m_save, &QPushButton::clicked, this, &ComparePane::savePatch);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) { jumpTo(index, false); });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) { jumpTo(index, true); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ComparePane::updateRevert);
}

void ComparePane::arrange()
{
    m_before->setAccessibleName(tr("Old version"));
    m_after->setAccessibleName(tr("New version"));
    for (QComboBox* box : {m_before, m_after}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(16);
    }
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_revertButton->setObjectName("revertChangeButton");
    m_revertButton->setToolTip(tr("Take the selected change back in the new file"));
    m_save->setObjectName("savePatchButton");
    m_view->setObjectName("differences");
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(m_revert);

    auto* bar = new QHBoxLayout;
    bar->addWidget(new PlainLabel(tr("From")));
    bar->addWidget(m_before);
    bar->addWidget(new PlainLabel(tr("to")));
    bar->addWidget(m_after);
    bar->addWidget(m_rounding);
    bar->addWidget(m_status, 1);
    bar->addWidget(m_revertButton);
    bar->addWidget(m_save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(m_view);
    setFocusProxy(m_view);
}

void ComparePane::compareFiles(DocumentId after, DocumentId before)
{
    m_games.reset();
    listChoices();
    chooseFile(m_after, after);
    chooseFile(m_before, before);
    startOver();
}

void ComparePane::compareGames(const Games& games)
{
    m_games = games;
    startOver();
}

void ComparePane::forgetIfAllClosed()
{
    const Session& session = m_shell.session();
    if (session.snapshot().documents.isEmpty() && !session.game())
        compareFiles(DocumentId::None);
}

void ComparePane::startOver()
{
    m_touched.reset();
    present(Error{tr("Not compared yet.")});
    refresh();
}

void ComparePane::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_refreshDelay.start();
}

void ComparePane::listChoices()
{
    const Session& session = m_shell.session();
    const DocumentId before = chosenFile(m_before);
    const DocumentId after =
        session.snapshot().document(chosenFile(m_after)) ? chosenFile(m_after) : session.currentDocument();
    for (const auto& [box, folder] :
         {std::pair(m_before, &Games::before), std::pair(m_after, &Games::after)}) {
        box->clear();
        box->setToolTip(m_games ? plainToolTip(QDir::toNativeSeparators((*m_games).*folder)) : QString());
        if (m_games)
            box->addItem(QDir((*m_games).*folder).dirName());
    }
    if (m_games)
        return;
    m_before->addItem(tr("its saved state"), static_cast<int>(DocumentId::None));
    for (const Document& document : session.snapshot().documents) {
        if (document.isVacant() && !document.isModified())
            continue;
        const QString name = distinctName(session.snapshot(), document);
        for (QComboBox* box : {m_before, m_after})
            box->addItem(name, static_cast<int>(document.id()));
    }
    chooseFile(m_before, before);
    chooseFile(m_after, after);
}

std::optional<std::pair<Version, Version>> ComparePane::versions() const
{
    const Snapshot& snapshot = m_shell.session().snapshot();
    const Version after{snapshot, chosenFile(m_after)};
    if (!snapshot.document(after.id))
        return std::nullopt;
    const DocumentId before = chosenFile(m_before);
    return std::pair(snapshot.document(before) ? Version{snapshot, before} : after.saved(), after);
}

CompareOptions ComparePane::options() const
{
    return {.ignoresRounding = m_rounding->isChecked()};
}

void ComparePane::refresh()
{
    m_refreshDelay.stop();
    m_work.cancel();
    if (!isVisible())
        return;
    listChoices();
    if (m_games)
        return refreshGames();
    const auto pair = versions();
    if (!pair)
        return present(Error{tr("Open a file to compare.")});
    m_work.start(
        tr("Comparing"),
        [pair = *pair, options = options()](Progress& progress) {
            return compare(pair.first, pair.second, options, &progress);
        },
        [this](const Result<QList<Difference>>& result) {
            present(result ? Result<QList<ListedFile>>(QList{ListedFile{{.differences = *result}}})
                           : result.error());
        });
}

/// A game has gigabytes, so after the first time only the files of open names are read again.
void ComparePane::refreshGames()
{
    const auto isStale = [touched = m_touched](const QString& path) {
        return !touched || touched->contains(QFileInfo(path).fileName().toLower());
    };
    const Snapshot& snapshot = m_shell.session().snapshot();
    m_work.start(
        tr("Comparing"),
        [games = m_games.value_or(Games()), snapshot,
         chosen = GameCompareOptions{.compare = options(), .isWanted = isStale}](Progress& progress) {
            return hexform::compareGames(games.before, games.after, snapshot, chosen, &progress);
        },
        [this, isStale, wereOpen = openFileNames(snapshot)](const Result<GameComparison>& result) {
            m_touched.reset();
            if (!result)
                return present(result.error());
            QList<ListedFile> files = m_view->differences().files();
            files.removeIf([&](const ListedFile& file) { return isStale(file.newFile); });
            for (const FileDifferences& file : result->files)
                files.append({file});
            std::ranges::sort(files, {}, [](const ListedFile& file) { return file.path.toLower(); });
            present(files);
            m_touched = wereOpen + openFileNames(m_shell.session().snapshot());
        });
}

void ComparePane::present(const Result<QList<ListedFile>>& files)
{
    m_view->present(files ? *files : QList<ListedFile>());
    const qsizetype count = m_view->differences().differenceCount();
    if (!files)
        m_status->setText(files.error().message);
    else if (m_games)
        m_status->setText(tr("Files: %1. Differences: %2").arg(files->size()).arg(count));
    else
        m_status->setText(tr("Differences: %1").arg(count));
    m_status->setToolTip(plainToolTip(m_status->text()));
    m_save->setEnabled(count > 0);
    updateRevert();
}

void ComparePane::updateRevert()
{
    const Difference* difference = m_view->differences().differenceAt(m_view->currentIndex());
    m_revert->setEnabled(difference && !difference->assetId.isEmpty());
    m_revertButton->setEnabled(m_revert->isEnabled());
}

void ComparePane::jumpTo(const QModelIndex& index, bool mayOpen)
{
    const Difference* found = m_view->differences().differenceAt(index);
    if (!found || found->assetId.isEmpty())
        return;
    const Difference difference = *found;
    const bool isGone = difference.type == Difference::Type::Removed;
    if (const DocumentId before = chosenFile(m_before); isGone && before != DocumentId::None)
        return m_shell.session().goTo({{before, difference.before}, difference.path});
    DocumentId after = chosenFile(m_after);
    if (m_games) {
        const QString path = m_view->differences().fileAt(index)->newFile;
        after = mayOpen ? openIfNeeded(m_shell, path, Purpose::Editing)
                        : openDocumentAt(m_shell.session().snapshot(), path);
    }
    if (m_shell.session().snapshot().asset({after, difference.after}))
        m_shell.session().goTo(
            {{after, difference.after}, isGone ? parentPath(difference.otherPath) : difference.path});
}

void ComparePane::revertCurrent()
{
    const Difference* found = m_view->differences().differenceAt(m_view->currentIndex());
    if (!found)
        return;
    const Difference difference = *found;
    const ListedFile file = *m_view->differences().fileAt(m_view->currentIndex());
    const auto pair = versions();
    const DocumentId id =
        m_games ? openIfNeeded(m_shell, file.newFile, Purpose::Editing) : chosenFile(m_after);
    if (!m_shell.session().snapshot().document(id))
        return;
    const QString label = tr("Revert %1").arg((difference.assetName + u' ' + difference.path).trimmed());
    editModally(m_shell, label, [&, options = options()](Transaction& edit) {
        const Result<Version> before =
            pair ? pair->first : readVersion(file.oldFile, edit.snapshot().layouts);
        return before ? revertIfStillThere(edit, id, *before, difference, options) : before.error();
    });
}

void ComparePane::savePatch()
{
    const auto pair = versions();
    const std::optional<Games> games = m_games;
    if (!pair && !games)
        return;
    m_info.author = QSettings().value(authorSetting).toString();
    PatchInfoDialog dialog(m_info, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_info = dialog.info();
    QSettings().setValue(authorSetting, m_info.author);

    Session& session = m_shell.session();
    const QFileInfo source(pair ? pair->second.document().path() : games.value_or(Games()).after);
    const QString stem = m_info.name.isEmpty() ? source.completeBaseName() : safeFileName(m_info.name);
    const QString path =
        askWhereToWrite(session, window(), tr("Save as Patch"),
                        source.dir().filePath(stem + ".patch.json"_L1), tr("Hexform patches (*.json)"));
    const auto make = [&, options = options(),
                       open = session.snapshot()](Progress& progress) -> Result<Patch> {
        if (pair)
            return makePatch(pair->first, pair->second, options, &progress);
        const Games folders = games.value_or(Games());
        const Result<GameComparison> made = hexform::compareGames(
            folders.before, folders.after, open, {.compare = options, .makesPatch = true}, &progress);
        return made ? Result<Patch>(made->patch) : made.error();
    };
    const auto write = [&, info = m_info](Progress& progress) {
        const Result<Patch> patch = make(progress);
        return patch ? writeFile(path, {toJson({info, patch->files})}) : patch.error();
    };
    if (!path.isEmpty() && doModally(m_shell, tr("Making the patch"), write))
        session.inform(tr("Saved the patch %1.").arg(QFileInfo(path).fileName()));
}

} // namespace hexform::ui
