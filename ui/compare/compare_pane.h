#pragma once

#include "ui/common/background_work.h"
#include "ui/compare/difference_view.h"
#include "ui/session/shell.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace hexform::ui {

/// Compares an open file with its saved state or with another open file, or two games, and follows the edits.
class ComparePane : public QWidget {
    Q_OBJECT

public:
    struct Games {
        QString before;
        QString after;
    };

    explicit ComparePane(Shell& shell, QWidget* parent = nullptr);

    /// Without `before`, with the saved state of `after`.
    void compareFiles(DocumentId after, DocumentId before = DocumentId::None);

    void compareGames(const Games& games);

    /// Asks for a name and a place, and saves the difference that is shown.
    void savePatch();

    /// Takes the change of the current row back, as an edit to the new file.
    void revertCurrent();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void listChoices();
    void forgetIfAllClosed();
    /// Like refresh, for another question: the answer to the last one goes at once.
    void startOver();
    void refresh();
    void refreshGames();
    void present(const Result<QList<ListedFile>>& files);
    void updateRevert();
    void jumpTo(const QModelIndex& index, bool mayOpen);
    std::optional<std::pair<Version, Version>> versions() const;
    CompareOptions options() const;

    Shell& m_shell;
    QComboBox* m_before;
    QComboBox* m_after;
    QCheckBox* m_rounding;
    QLabel* m_status;
    QAction* m_revert;
    QPushButton* m_revertButton;
    QPushButton* m_save;
    DifferenceView* m_view;
    std::optional<Games> m_games;
    /// Once the games have been compared whole: the files that have been open since, which alone can change.
    std::optional<QSet<QString>> m_touched;
    PatchInfo m_info;
    QTimer m_refreshDelay;
    BackgroundWork m_work{m_shell};
};

} // namespace hexform::ui
