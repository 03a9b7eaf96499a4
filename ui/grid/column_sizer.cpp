#include "ui/grid/column_sizer.h"

#include "core/bytes/text.h"
#include "ui/grid/grid_delegate.h"
#include "ui/grid/grid_view.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace hexform::ui {
namespace {

constexpr int fewestMeasuredRows = 20;

/// Room for any offset into the asset, with the sign that one inside an element has.
int offsetColumnWidth(const GridModel& model)
{
    qint64 largest = 0xFF;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (const auto& field = model.fieldOf(model.index(row, 0)))
            largest = std::max(largest, field->range.end());
    }
    return QFontMetrics(fixedFont()).horizontalAdvance(hexNumber(static_cast<quint64>(largest)) + "+00"_L1);
}

int totalWidth(const QMap<int, int>& widths, const QList<int>& hidden)
{
    int sum = 0;
    for (const auto& [column, width] : widths.asKeyValueRange())
        sum += hidden.contains(column) ? 0 : width;
    return sum;
}

} // namespace

ColumnSizer::ColumnSizer(GridView& view) : QObject(&view), m_view(view)
{
    QHeaderView* header = view.header();
    header->setMinimumSectionSize(8);
    header->setSectionsMovable(false);
    // Qt's stretching would also resize a column when it stops being the last, as if the user had.
    header->setStretchLastSection(false);
    header->setSectionResizeMode(GridModel::ColorColumn, QHeaderView::Fixed);
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        m_haveMoved = true;
        // A form's rows are as high as their descriptions.
        if (column == GridModel::DescriptionColumn && m_view.isForm())
            QMetaObject::invokeMethod(&m_view, &GridView::doItemsLayout, Qt::QueuedConnection);
        if (m_isFitting || width == 0)
            return;
        if (column != GridModel::DescriptionColumn)
            m_chosenWidths[column] = width;
        fit();
    });
    connect(&view.grid(), &GridModel::modelReset, this, [this] { m_contentWidths.clear(); });
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &ColumnSizer::measure);
}

int ColumnSizer::letters(int count) const
{
    return count * m_view.fontMetrics().horizontalAdvance(u'n');
}

void ColumnSizer::measure()
{
    const QMap<int, int> before = m_contentWidths;
    const auto grow = [this](int column, int width) {
        m_contentWidths[column] = std::max(m_contentWidths.value(column), width);
    };
    grow(GridModel::OffsetColumn, offsetColumnWidth(m_view.grid()));

    const GridDelegate& delegate = m_view.delegate();
    int rows = std::max(m_view.viewport()->height() / delegate.lineHeight(), fewestMeasuredRows);
    for (QModelIndex row = m_view.indexAt({}); row.isValid() && rows-- > 0; row = m_view.indexBelow(row)) {
        if (m_view.grid().keyOf(row).isHeading())
            continue;
        int indentation = 0;
        for (QModelIndex outer = row; outer.isValid(); outer = outer.parent())
            indentation += m_view.indentation();
        grow(GridModel::FieldColumn,
             indentation + delegate.widthOf(row.siblingAtColumn(GridModel::FieldColumn)));
        grow(GridModel::TypeColumn, delegate.widthOf(row.siblingAtColumn(GridModel::TypeColumn)));
        // A summary repeats what the rows inside it say, and filler says nothing.
        if (const RowCells& cells = m_view.grid().cells(row); !cells.isContainer && !cells.isFiller)
            grow(GridModel::ValueColumn, delegate.widthOf(row.siblingAtColumn(GridModel::ValueColumn)));
    }
    if (m_contentWidths != before)
        fit();
}

QMap<int, int> ColumnSizer::wantedWidths(int total) const
{
    const auto content = [&](int column, int least, int mostPercent, int spare = 0) {
        return std::clamp(m_contentWidths.value(column) + letters(spare), letters(least),
                          std::max(letters(least), total * mostPercent / 100));
    };
    const int digit = QFontMetrics(fixedFont()).horizontalAdvance(u'0');
    const int rawBytes = 4 * std::clamp(total / letters(50) - 1, 1, 3);
    // The spare letters are for the bold type and the dot of a change.
    QMap<int, int> widths{
        {GridModel::ColorColumn, letters(1) + 4},
        {GridModel::OffsetColumn, m_contentWidths.value(GridModel::OffsetColumn, 7 * digit)},
        {GridModel::TypeColumn, content(GridModel::TypeColumn, 8, 17)},
        {GridModel::FieldColumn, content(GridModel::FieldColumn, 14, 26, 3)},
        {GridModel::ValueColumn,
         content(GridModel::ValueColumn, m_view.isForm() ? 18 : 22, m_view.isForm() ? 28 : 34, 1)},
        {GridModel::RawColumn, 3 * rawBytes * digit + 9},
    };
    const int offsets = widths[GridModel::OffsetColumn];
    widths.insert(m_chosenWidths);
    widths[GridModel::OffsetColumn] = std::max(widths[GridModel::OffsetColumn], offsets);
    return widths;
}

QList<int> ColumnSizer::hiddenColumns(const QMap<int, int>& widths, int total) const
{
    if (m_view.isForm())
        return {GridModel::OffsetColumn, GridModel::TypeColumn, GridModel::RawColumn};
    QList<int> hidden = m_chosenColumns.keys(false);
    const auto hideUnlessLeaving = [&](int column, int room) {
        if (!m_chosenColumns.contains(column) && total - totalWidth(widths, hidden) < room)
            hidden.append(column);
    };
    hideUnlessLeaving(GridModel::RawColumn, hidden.contains(GridModel::DescriptionColumn) ? 0 : letters(36));
    hideUnlessLeaving(GridModel::DescriptionColumn, letters(14));
    hideUnlessLeaving(GridModel::TypeColumn, std::min(letters(20) - widths[GridModel::ValueColumn], 0));
    return hidden;
}

void ColumnSizer::fit()
{
    // Counted without the scroll bar, so that the columns hold still when it comes and goes.
    const int total = m_view.width() - m_view.verticalScrollBar()->sizeHint().width();
    QMap<int, int> widths = wantedWidths(total);
    const QList<int> hidden = hiddenColumns(widths, total);
    const int description = hidden.contains(GridModel::DescriptionColumn) ? 0 : letters(8);
    const int excess = totalWidth(widths, hidden) + description - total;
    if (excess > 0 && !m_chosenWidths.contains(GridModel::ValueColumn))
        widths[GridModel::ValueColumn] = std::max(widths[GridModel::ValueColumn] - excess, letters(10));
    const int rest = m_view.viewport()->width() - totalWidth(widths, hidden);
    if (description > 0) {
        widths[GridModel::DescriptionColumn] = std::max(rest, description);
    } else if (rest > 0) {
        const int lacking = m_contentWidths.value(GridModel::FieldColumn) - widths[GridModel::FieldColumn];
        const int forNames =
            m_chosenWidths.contains(GridModel::FieldColumn) ? 0 : std::clamp(lacking, 0, rest);
        widths[GridModel::FieldColumn] += forNames;
        widths[GridModel::ValueColumn] += rest - forNames;
    }

    {
        const QScopedValueRollback fitting(m_isFitting, true);
        for (int column = 0; column < GridModel::ColumnCount; ++column)
            m_view.setColumnHidden(column, hidden.contains(column));
        for (const auto& [column, width] : widths.asKeyValueRange())
            m_view.setColumnWidth(column, width);
    }
    if (std::exchange(m_haveMoved, false))
        m_view.followColumns();
}

void ColumnSizer::setChosenWidths(const QMap<int, int>& widths)
{
    m_chosenWidths = widths;
    fit();
}

void ColumnSizer::setChosenColumns(const QMap<int, bool>& columns)
{
    m_chosenColumns = columns;
    fit();
}

} // namespace hexform::ui
