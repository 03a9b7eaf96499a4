#pragma once

#include "core/sheet/filling.h"
#include "ui/common/command.h"
#include "ui/sheet/sheet_view.h"

namespace hexform::ui {

/// What can be done with a table's selected cells. The commands are the view's actions.
class SheetCommands : public QObject {
    Q_OBJECT

public:
    SheetCommands(Session& session, SheetView& view);

    QAction* exportCommand() const { return m_export; }

private:
    /// Gives the cells to write. Runs on another thread.
    using CellSource =
        std::function<Result<QList<CellText>>(const Snapshot&, const Sheet&, const SheetBlock&)>;

    void addSeparator();
    void copy(bool hasHeadings);
    void paste();
    void fillDown();
    void clear();
    void exportCsv();
    void sort(std::optional<Qt::SortOrder> order);

    /// One undo step, all or none.
    void write(const QString& label, const CellSource& source);

    Session& m_session;
    SheetView& m_view;
    QAction* m_export = nullptr;
};

} // namespace hexform::ui
