#pragma once

#include "ui/grid/grid_model.h"

#include <QTreeView>

namespace hexform::ui {

class ColumnSizer;
class GridDelegate;

/// The property grid. Its current row and the session's current path follow each other, and it remembers
/// for each type which rows are open.
class GridView : public QTreeView {
    Q_OBJECT

public:
    explicit GridView(Session& session, QWidget* parent = nullptr);

    const GridModel& grid() const { return *m_model; }
    ColumnSizer& columns() { return *m_columns; }
    RowKey currentKey() const { return m_model->keyOf(currentIndex()); }

    const GridDelegate& delegate() const { return *m_delegate; }

    /// A plain form has each field's name, value and whole description, in rows as high as that takes.
    bool isForm() const { return m_isForm; }
    void setForm(bool isForm);

    /// Whether the header that most records start with is closed until it is asked for.
    bool foldsHeader() const { return m_foldsHeader; }
    void setFoldsHeader(bool folds);

    /// Call it after changing the columns' widths. QTreeView would follow them only after the next frame, and
    /// then paint every cell again.
    void followColumns();

    /// Opens the rows around this one, or around the nearest that exists, and makes it current.
    void reveal(const RowKey& key);
    /// Also opens the row itself, and shows as much of its inside as fits.
    void revealOpen(const RowKey& key);

    /// The path of the element that the current row is in. Outside all elements it is, as on a wiki page,
    /// the first of the main array; empty if there is none.
    QString elementInFocus() const;

    /// What Enter does: edits the value, toggles the box, opens or closes the row, or says why not.
    void activateCurrent();

    /// Opens the rows inside `index`, level by level, until a few thousand are showing.
    void expandWithin(const QModelIndex& index);
    void collapseRows();

signals:
    /// The model's subject has been replaced.
    void updated();
    /// The form, or the folding of headers, was switched.
    void lookChanged();
    /// Another row is current; it also follows each updated().
    void currentRowChanged();
    /// Ctrl+click on the current row's reference.
    void followRequested();
    void menuRequested(QPoint global);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyboardSearch(const QString&) override {}

private:
    /// What the user has made of the grid for one type of asset.
    struct Arrangement {
        QHash<RowKey, bool> isOpen;
        RowKey current;
    };

    Arrangement& arrangement() { return m_arrangements[m_model->subject().typeName()]; }
    void beginUpdate();
    void endUpdate(bool isNewSelection);
    bool startsOpen(const QModelIndex& index) const;
    QModelIndex findMainArray() const;
    void showOpening();
    void restoreExpansion(const QModelIndex& parent);
    void noteExpansion(const QModelIndex& index, bool isOpen);
    /// Also scrolls as much of its inside into view as fits.
    void open(const QModelIndex& index);
    void followSession();
    void publishCurrent();
    bool isLinkClick(const QMouseEvent& event) const;

    Session& m_session;
    GridModel* m_model;
    GridDelegate* m_delegate;
    ColumnSizer* m_columns;
    QPersistentModelIndex m_mainArray; ///< Of a single asset; see isMainArray.
    QHash<QString, Arrangement> m_arrangements;
    bool m_isForm = false;
    bool m_foldsHeader = true;
    bool m_isUpdating = false;
    bool m_isRestoring = false;
    bool m_hasNewRows = false;
};

} // namespace hexform::ui
