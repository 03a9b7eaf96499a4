#include "ui/sheet/sheet_commands.h"

#include "core/bytes/file_names.h"
#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/sheet/pasting.h"
#include "ui/common/modal_work.h"
#include "ui/common/output_files.h"
#include "ui/common/own_shortcuts.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>

namespace hexform::ui {
namespace {

/// Gives each of a block's columns one text in all its rows.
QList<CellText> repeatedDown(const SheetBlock& block, const QStringList& texts)
{
    QList<CellText> cells;
    for (const qsizetype row : block.rows) {
        for (qsizetype at = 0; at < block.columns.size(); ++at)
            cells.append({row, block.columns[at], texts.value(at)});
    }
    return cells;
}

Status performAll(Transaction& transaction, const QList<Operation>& operations)
{
    for (const Operation& operation : operations) {
        if (Status status = transaction.perform(operation); !status)
            return status;
    }
    return {};
}

} // namespace

SheetCommands::SheetCommands(Session& session, SheetView& view)
    : QObject(&view), m_session(session), m_view(view)
{
    addCommandTo(&m_view, {"copyCells", tr("&Copy"), "copy", {QKeySequence::Copy}}, [this] { copy(false); });
    addCommandTo(
        &m_view,
        {"copyCellsWithHeadings", tr("Copy with &Headings"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [this] { copy(true); });
    addCommandTo(&m_view, {"pasteCells", tr("&Paste"), "paste", {QKeySequence::Paste}}, [this] { paste(); });
    addCommandTo(&m_view, {"fillDown", tr("&Fill Down"), "down", {Qt::CTRL | Qt::Key_D}},
                 [this] { fillDown(); });
    addCommandTo(&m_view, {"clearCells", tr("C&lear"), nullptr, {Qt::Key_Delete}}, [this] { clear(); });
    addSeparator();
    addCommandTo(&m_view, {"sortAscending", tr("Sort &Ascending"), nullptr, {Qt::ALT | Qt::Key_Up}},
                 [this] { sort(Qt::AscendingOrder); });
    addCommandTo(&m_view, {"sortDescending", tr("Sort &Descending"), nullptr, {Qt::ALT | Qt::Key_Down}},
                 [this] { sort(Qt::DescendingOrder); });
    addCommandTo(&m_view, {"sortByName", tr("Sort by &Name or Index")}, [this] { sort(std::nullopt); });
    addSeparator();
    m_export = addCommandTo(&m_view, {"exportCsv", tr("&Export CSV…"), "export"}, [this] { exportCsv(); });

    preferOwnShortcuts(view);

    const auto update = [this] {
        for (QAction* action : m_view.actions())
            action->setEnabled(m_view.cells().rowCount() > 0);
    };
    connect(&view.cells(), &SheetModel::modelReset, this, update);
    update();
}

void SheetCommands::addSeparator()
{
    m_view.addAction(QString())->setSeparator(true);
}

void SheetCommands::copy(bool hasHeadings)
{
    const Result<SheetBlock> block = m_view.selectedBlock();
    if (!block) {
        m_session.refuse(block.error());
        return;
    }
    const std::optional<QString> text = attemptModally(
        &m_view, tr("Copying"),
        [&, snapshot = m_session.snapshot(), sheet = m_view.cells().sheet()](Progress& progress) {
            return clipboardText(snapshot, sheet, *block, hasHeadings, systemDecimalMark(), &progress);
        });
    if (text)
        QGuiApplication::clipboard()->setText(*text);
}

void SheetCommands::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    const QList<qsizetype> order = m_view.cells().order();
    write(tr("Paste into the table"),
          [&](const Snapshot& snapshot, const Sheet& sheet, const SheetBlock& block) {
              return placeCells(snapshot, sheet, order, block, text, systemDecimalMark());
          });
}

void SheetCommands::fillDown()
{
    write(tr("Fill down"), [](const Snapshot& snapshot, const Sheet& sheet, SheetBlock block) {
        SheetReader reader(snapshot, sheet);
        const qsizetype top = block.rows.takeFirst();
        block.columns.removeIf([&](qsizetype column) { return !reader.node(top, column); });
        QStringList texts;
        for (const qsizetype column : std::as_const(block.columns))
            texts.append(reader.text(top, column));
        return repeatedDown(block, texts);
    });
}

void SheetCommands::clear()
{
    write(tr("Clear cells"),
          [](const Snapshot&, const Sheet&, const SheetBlock& block) { return repeatedDown(block, {}); });
}

void SheetCommands::write(const QString& label, const CellSource& source)
{
    const Result<SheetBlock> block = m_view.selectedBlock();
    if (!block) {
        m_session.refuse(block.error());
        return;
    }
    const Sheet sheet = m_view.cells().sheet();
    Transaction prepared(m_session.snapshot());
    const std::optional<Result<qsizetype>> filled = attemptModally(&m_view, label, [&](Progress& progress) {
        const Result<QList<CellText>> cells = source(prepared.snapshot(), sheet, *block);
        return cells ? fillCells(prepared, sheet, *cells, &progress) : cells.error();
    });
    if (!filled)
        return;
    const Result<qsizetype>& written = *filled;
    if (!written)
        m_session.refuse({tr("No cell was changed.") + u' ' + written.error().message});
    else if (prepared.operations().isEmpty())
        m_session.inform(tr("The cells have these values already."));
    else if (m_session.edit(label,
                            [&](Transaction& edit) { return performAll(edit, prepared.operations()); }))
        m_session.inform(tr("Cells changed: %1").arg(*written));
}

void SheetCommands::sort(std::optional<Qt::SortOrder> order)
{
    m_view.horizontalHeader()->setSortIndicator(order ? m_view.currentIndex().column() : -1,
                                                order.value_or(Qt::AscendingOrder));
}

void SheetCommands::exportCsv()
{
    const Snapshot snapshot = m_session.snapshot();
    const Sheet sheet = m_view.cells().sheet();
    const QList<qsizetype> rows = m_view.cells().order();
    const SheetSource& source = sheet.source;
    const Document* document =
        snapshot.document(source.isOfOneAsset() ? source.array.asset.document : source.document);
    if (!document)
        return;
    const QFileInfo file(document->path());
    const QString name = file.completeBaseName() + u'_'
                         + (source.isOfOneAsset() ? snapshot.displayName(source.array.asset) : source.type);
    const QString path =
        askWhereToWrite(m_session, &m_view, tr("Export CSV"),
                        file.dir().filePath(safeFileName(name + ".csv"_L1)), tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    const Status status = runModally(&m_view, tr("Exporting"), [&](Progress& progress) {
        const QByteArray csv = csvFile(snapshot, sheet, rows, systemDecimalMark(), &progress);
        return progress.isCancelled() ? Error{tr("The export was cancelled.")} : writeFile(path, {csv});
    });
    if (status)
        m_session.inform(tr("Exported the table to %1.").arg(QFileInfo(path).fileName()));
    else
        m_session.refuse(status.error());
}

} // namespace hexform::ui
