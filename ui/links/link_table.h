#pragma once

#include "ui/common/command.h"
#include "ui/links/link_model.h"

#include <QTableView>

namespace hexform::ui {

/// A list of links that can be copied, and followed to their other end.
class LinkTable : public QTableView {
    Q_OBJECT

public:
    enum class Direction : quint8 { Outgoing, Incoming };

    LinkTable(Session& session, Direction direction, QWidget* parent = nullptr);

    LinkModel& list() const { return *m_model; }

protected:
    Session& session() const { return m_session; }

    /// The elements of the selected rows, in the order of the list.
    QList<FieldRef> selectedLinks() const;

    /// What Enter and a double-click do.
    virtual void activateCurrent() { follow(); }

    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyboardSearch(const QString&) override {}

signals:
    /// The links, or which of them are selected, have changed.
    void stateChanged();

private:
    void follow();

    Session& m_session;
    Direction m_direction;
    LinkModel* m_model;
};

} // namespace hexform::ui
