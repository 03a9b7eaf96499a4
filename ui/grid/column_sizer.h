#pragma once

#include <QMap>
#include <QTimer>

namespace hexform::ui {

class GridView;

/// Shares the grid's width among its columns, so that none needs scrolling to. Where room is short, the raw
/// bytes, the description and the type give way, in that order. What the user has dragged or chosen stays.
class ColumnSizer : public QObject {
    Q_OBJECT

public:
    explicit ColumnSizer(GridView& view);

    void fit();

    /// Makes room for what the rows in sight hold. Until the type changes, columns only grow, and so hold
    /// still from one asset to the next.
    void measure();
    void measureSoon() { m_soon.start(); }

    const QMap<int, int>& chosenWidths() const { return m_chosenWidths; }
    void setChosenWidths(const QMap<int, int>& widths);

    /// Whether the full table shows a column, for those that the user has decided on.
    const QMap<int, bool>& chosenColumns() const { return m_chosenColumns; }
    void setChosenColumns(const QMap<int, bool>& columns);

private:
    /// Without the description, which takes the rest.
    QMap<int, int> wantedWidths(int total) const;
    QList<int> hiddenColumns(const QMap<int, int>& widths, int total) const;
    int letters(int count) const;

    GridView& m_view;
    QMap<int, int> m_chosenWidths;
    QMap<int, bool> m_chosenColumns;
    QMap<int, int> m_contentWidths;
    bool m_haveMoved = false;
    QTimer m_soon;
    bool m_isFitting = false;
};

} // namespace hexform::ui
