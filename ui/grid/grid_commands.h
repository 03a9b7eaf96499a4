#pragma once

#include "core/record/path.h"
#include "ui/common/command.h"
#include "ui/grid/grid_view.h"

namespace hexform::ui {

/// What can be done with the grid's current row. Each command applies to all selected assets, as one undo
/// step, and has its key while the grid has the focus.
class GridCommands : public QObject {
    Q_OBJECT

public:
    GridCommands(Session& session, GridView& view);

    QList<QAction*> valueCommands() const
    {
        return {m_edit, m_copy, m_paste, m_pasteOver, m_copyPath, m_revert};
    }
    QList<QAction*> elementCommands() const { return {m_add, m_insert, m_duplicate, m_remove, m_up, m_down}; }
    QList<QAction*> viewCommands() const { return {m_expand, m_collapse}; }
    QAction* follow() const { return m_follow; }
    QAction* goToField() const { return m_goTo; }

    /// The commands that deserve a button.
    QList<QAction*> buttons() const
    {
        return {m_follow, m_revert, m_add, m_duplicate, m_remove, m_up, m_down};
    }

private:
    using Step = std::function<Status(Transaction&, const FieldRef&)>;

    void updateEnabled();

    const GridSubject& subject() const { return m_view.grid().subject(); }
    std::optional<FieldValue> currentValue() const;
    bool isOnArray() const;
    std::optional<ElementPlace> currentElement() const;
    qint64 lengthOf(const QString& array) const;

    /// Takes a step at what `path` is in each asset. `label` has places for the path and for whose it is.
    bool editEach(const QString& label, const QString& path, const Step& step);
    void report(const Status& status);

    void revertField();
    void followReference();
    void addElement();
    void appendElement();
    void insertAt(const QString& path);
    void insertElement(qint64 distance);
    void duplicateElement();
    void removeElement();
    void moveElement(qint64 distance);

    Session& m_session;
    GridView& m_view;
    QAction* m_edit;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_pasteOver;
    QAction* m_copyPath;
    QAction* m_revert;
    QAction* m_follow;
    QAction* m_goTo;
    QAction* m_add;
    QAction* m_insert;
    QAction* m_duplicate;
    QAction* m_remove;
    QAction* m_up;
    QAction* m_down;
    QAction* m_expand;
    QAction* m_collapse;
};

} // namespace hexform::ui
