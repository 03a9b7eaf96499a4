#include "ui/links/link_delegate.h"

#include "core/bytes/numbers.h"
#include "ui/common/modal_edit.h"
#include "ui/pickers/editor_factory.h"
#include "ui/pickers/event_candidates.h"
#include "ui/pickers/list_editor.h"
#include "ui/session/session.h"

#include <QScopedValueRollback>

namespace hexform::ui {
namespace {

/// A new link's values are its two events and then its target.
constexpr qsizetype eventsInLink = 2;

} // namespace

LinkDelegate::LinkDelegate(Session& session, LinkModel& model, QObject* parent)
    : FieldDelegate(session, parent), m_session(session), m_model(model)
{
}

QWidget* LinkDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const
{
    // Qt declares this function const, yet has the delegate emit the signal that closes the editor.
    if (m_model.isDraft(index))
        return const_cast<LinkDelegate*>(this)->createDraftEditor(parent, index);
    QWidget* editor = FieldDelegate::createEditor(parent, option, index);
    auto* line = qobject_cast<LineEditor*>(editor);
    if (line && index.column() == LinkModel::ArgumentsColumn)
        line->setHint(tr("The first argument. The others are in the grid."));
    return editor;
}

LineEditor* LinkDelegate::createDraftEditor(QWidget* parent, const QPersistentModelIndex& cell)
{
    const AssetRef owner = m_session.currentAsset();
    const Record record = m_session.snapshot().record(owner);
    const std::optional<Field> array = linkArray(record);
    const Choices* events = eventsOf(record);
    if (!array || !events)
        return nullptr;

    const qsizetype position = m_model.draft().size();
    const Member& member = array->member->element->body->members.at(static_cast<size_t>(position));
    LineEditor* editor =
        position < eventsInLink
            ? new ListEditor(position == 0 ? receivedEventCandidates(*events, record)
                                           : sentEventCandidates(*events, m_session.snapshot(), owner, {}),
                             parent)
            : createReferenceEditor(m_session.snapshot(), owner.document, member, parent);
    editor->setHint(member.doc);
    editor->focusProxy()->setAccessibleName(member.displayName());
    connect(editor, &ValueEditor::ended, this,
            [this, editor, cell](ValueEditor::Ending ending) { endDraftEditor(*editor, cell, ending); });
    connect(&m_model, &LinkModel::aboutToSetLinks, editor,
            [this, editor, cell] { endDraftEditor(*editor, cell, ValueEditor::Ending::Cancel); });
    return editor;
}

void LinkDelegate::endDraftEditor(ValueEditor& editor, const QPersistentModelIndex& cell,
                                  ValueEditor::Ending ending)
{
    using enum ValueEditor::Ending;
    if (m_isEnding || editor.isHidden())
        return;
    const bool goesOn = ending == Accept || ending == Next;
    QStringList values = m_model.draft();
    {
        const QScopedValueRollback isEnding(m_isEnding, true);
        if (goesOn) {
            values.append(editor.text());
            if (const Status status = accept(values); !status) {
                editor.explain(status.error().message);
                return;
            }
        }
        dismiss(editor, cell, NoHint);
    }

    const bool goesBack = ending == Previous && !values.isEmpty();
    if (goesBack)
        values.removeLast();
    const bool isAdded = values.size() > eventsInLink;
    const bool continues = goesBack || (goesOn && !isAdded);
    m_model.setDraft(continues ? values : QStringList());
    if (continues)
        emit draftAdvanced();
    else if (isAdded)
        emit linkAdded();
}

Status LinkDelegate::accept(const QStringList& values)
{
    const QList<AssetRef> owners = m_session.selection();
    if (values.size() <= eventsInLink) {
        const Choices* events = eventsOf(m_session.snapshot().record(owners.first()));
        if (events->named(values.last()) || parseInteger(values.last()))
            return {};
        return Error{tr("Pick an event from the list, or type its number.")};
    }
    const QString label = tr("Add a link to %1").arg(assetsText(m_session.snapshot(), owners));
    return m_session.workspace().edit(label, [&](Transaction& transaction) {
        return forEachAsset(transaction, owners, [&](AssetRef owner) {
            const Result<QString> added = addLink(transaction, owner, values);
            return added ? Status() : added.error();
        });
    });
}

} // namespace hexform::ui
