#include "ui/compare/compare.h"

#include "core/bytes/text.h"
#include "core/game/game_folder.h"
#include "ui/common/command.h"
#include "ui/common/roomy_pane.h"
#include "ui/compare/compare_pane.h"
#include "ui/compare/opened_files.h"
#include "ui/compare/patch_commands.h"

#include <QDockWidget>
#include <QFileDialog>

namespace hexform::ui {
namespace {

/// The file that was opened for the comparison; None if there is none.
DocumentId askForOtherVersion(Shell& shell)
{
    const Document* current = shell.session().snapshot().document(shell.session().currentDocument());
    const QString path =
        QFileDialog::getOpenFileName(shell.window(), Tr::tr("Compare with the Old Version"),
                                     current ? QFileInfo(current->path()).path() : QString());
    return path.isEmpty() ? DocumentId::None : openIfNeeded(shell, path, Purpose::Comparing);
}

/// The old game's folder and the new one's, which is the open game if there is one.
std::optional<ComparePane::Games> askForGames(Shell& shell)
{
    const auto ask = [&](const QString& title) {
        return QFileDialog::getExistingDirectory(shell.window(), title, currentGameFolder(shell.session()));
    };
    const QString before = ask(Tr::tr("Choose the Original Game"));
    if (before.isEmpty())
        return std::nullopt;
    const std::shared_ptr<const GameFolder> game = shell.session().game();
    const QString after = game ? game->root : ask(Tr::tr("Choose the Modded Game"));
    return after.isEmpty() ? std::nullopt : std::optional(ComparePane::Games{before, after});
}

} // namespace

void installCompare(Shell& shell)
{
    Session& session = shell.session();
    auto* pane = new ComparePane(shell);
    QDockWidget* dock = shell.addPane(u"compare"_s, Tr::tr("Compare"), pane, Shell::Place::Bottom);
    const auto show = [dock, pane](DocumentId after, DocumentId before) {
        showWithRoom(dock);
        pane->compareFiles(after, before);
    };
    const auto showChanges = [&session, show] { show(session.currentDocument(), DocumentId::None); };

    QWidget* window = shell.window();
    QAction* withSaved =
        makeCommand(window, {"compareWithSaved", Tr::tr("Compare with &Saved"), "compare"}, showChanges);
    QAction* withFile =
        makeCommand(window, {"compareWithFile", Tr::tr("&Compare with File…")}, [&shell, show] {
            const DocumentId after = shell.session().currentDocument();
            if (const DocumentId before = askForOtherVersion(shell); before != DocumentId::None)
                show(after, before);
        });
    QAction* withGame =
        makeCommand(window, {"compareGames", Tr::tr("Compare &Games…")}, [&shell, dock, pane] {
            if (const std::optional<ComparePane::Games> games = askForGames(shell)) {
                // While nothing is open, the welcome page stands in place of the panes.
                if (shell.session().snapshot().documents.isEmpty() && !shell.session().game())
                    shell.openPaths({games->after});
                showWithRoom(dock);
                pane->compareGames(*games);
            }
        });
    QAction* make = makeCommand(window, {"makePatch", Tr::tr("&Make Patch…"), "export"}, [=, &session] {
        const bool isOneFile = !session.game() && session.currentDocument() != DocumentId::None;
        (isOneFile ? withFile : withGame)->trigger();
        if (dock->isVisible())
            session.inform(Tr::tr("Look through the differences, then choose Save as Patch."));
    });
    QAction* apply =
        makeCommand(window, {"applyPatch", Tr::tr("&Apply Patch…"), "import"}, [&shell, showChanges] {
            if (applyPatchToCurrentFile(shell))
                showChanges();
        });
    shell.addCommands(Shell::Menu::Tools, {withSaved, withFile, withGame});
    shell.addCommands(
        Shell::Menu::Tools,
        {make,
         makeCommand(window, {"installPatch", Tr::tr("&Install Patch…")}, [&shell] { installPatch(shell); }),
         apply, makeCommand(window, {"applyPatchToFolder", Tr::tr("Apply Patch to &Folder…")}, [&shell] {
             applyPatchToFolder(shell);
         })});

    const auto update = [&session, onFile = QList{withSaved, withFile, apply}] {
        for (QAction* action : onFile)
            action->setEnabled(session.currentDocument() != DocumentId::None);
    };
    QObject::connect(&session, &Session::selectionChanged, pane, update);
    update();
}

} // namespace hexform::ui
