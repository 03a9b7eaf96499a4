#include "ui/survey/survey_results.h"

#include "core/bytes/text.h"
#include "core/sheet/delimited.h"
#include "ui/references/game_sweep.h"
#include "ui/survey/histogram.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>

namespace hexform::ui {
namespace {

constexpr int occurrencesTab = 0;
constexpr int unreadTab = 1;

bool isOpen(const Session& session, const Place& place)
{
    return fieldAt(session.snapshot(), place).asset.document != DocumentId::None;
}

/// A table, unlike a tree, costs nothing for the rows that are out of sight.
QTableView* makeSurveyList(QAbstractItemModel* model, const char* name, const QString& title,
                           int columnCharacters)
{
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 4);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view->horizontalHeader()->setDefaultSectionSize(columnCharacters
                                                    * view->fontMetrics().averageCharWidth());
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    return view;
}

} // namespace

SurveyResults::SurveyResults(Shell& shell, QWidget* parent)
    : QSplitter(parent),
      m_shell(shell),
      m_values(new SurveyValueModel(this)),
      m_occurrences(new OccurrenceModel(this)),
      m_valueView(makeSurveyList(m_values, "surveyValues", tr("Values"), 9)),
      m_histogram(new Histogram),
      m_tabs(new QTabWidget),
      m_unread(new QListWidget)
{
    QTableView* places = makeSurveyList(m_occurrences, "surveyOccurrences", tr("Occurrences"), 15);
    m_valueView->setSortingEnabled(true);
    // A title may be longer in another language, and needs room for the mark of sorting.
    for (int column = SurveyValueModel::Count; column < SurveyValueModel::ColumnCount; ++column)
        m_valueView->setColumnWidth(column,
                                    std::max(m_valueView->columnWidth(column),
                                             m_valueView->horizontalHeader()->sectionSizeHint(column)));
    m_unread->setObjectName("surveyUnread");
    m_unread->setAccessibleName(tr("What could not be read"));
    m_unread->setWordWrap(true);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(places, {});
    m_tabs->addTab(m_unread, {});
    addWidget(m_valueView);
    addWidget(m_histogram);
    addWidget(m_tabs);
    setChildrenCollapsible(false);
    setSizes({3700, 2400, 3900});
    setFocusProxy(m_valueView);

    connect(m_valueView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { showValue(m_values->valueAt(index.row())); });
    connect(m_values, &SurveyValueModel::modelReset, this,
            [this] { m_valueView->setCurrentIndex(m_values->index(0, 0)); });
    connect(m_histogram, &Histogram::picked, this,
            [this](qsizetype value) { m_valueView->selectRow(m_values->rowOf(value)); });
    connect(places, &QTableView::clicked, this,
            [this](const QModelIndex& index) { jumpTo(m_occurrences->occurrence(index.row()), false); });
    connect(places, &QTableView::activated, this,
            [this](const QModelIndex& index) { jumpTo(m_occurrences->occurrence(index.row()), true); });
    // Queued, since opening a file ends by selecting it.
    connect(
        &shell.session().workspace(), &Workspace::documentAdded, this,
        [this] {
            if (m_awaited && isOpen(m_shell.session(), *m_awaited)) {
                goToRow(m_shell, {.place = *m_awaited});
                m_awaited.reset();
            }
        },
        Qt::QueuedConnection);
    present(m_survey);
}

void SurveyResults::present(SurveyPtr survey)
{
    m_survey = std::move(survey);
    m_histogram->present(m_survey);
    showValue(-1);
    m_values->show(m_survey);
    m_valueView->sortByColumn(SurveyValueModel::Count, Qt::DescendingOrder);

    m_unread->clear();
    for (const UnreadFile& unread : m_survey->unread)
        m_unread->addItem(unread.reason);
    m_tabs->setTabText(unreadTab, tr("Not read (%1)").arg(m_survey->unread.size()));
    m_tabs->setTabEnabled(unreadTab, !m_survey->unread.isEmpty());
    m_tabs->setCurrentIndex(m_survey->values.isEmpty() && !m_survey->unread.isEmpty() ? unreadTab
                                                                                      : occurrencesTab);
}

void SurveyResults::showValue(qsizetype value)
{
    const SurveyValue shown = m_survey->values.value(value);
    m_histogram->mark(value);
    m_occurrences->show(shown.occurrences);
    m_tabs->setTabText(
        occurrencesTab,
        shown.occurrences.size() == shown.count
            ? tr("Occurrences (%1)").arg(shown.count)
            : tr("Occurrences (first %1 of %2)").arg(shown.occurrences.size()).arg(shown.count));
}

void SurveyResults::copyValues() const
{
    QString text = joinCells({tr("Value"), tr("Count"), tr("Files")}, u'\t') + u'\n';
    for (int row = 0; row < m_values->rowCount(); ++row) {
        const SurveyValue& value = m_survey->values[m_values->valueAt(row)];
        const QString cell = spreadsheetText(value.text, value.quantity.has_value(), systemDecimalMark());
        text +=
            joinCells({cell, QString::number(value.count), QString::number(value.fileCount)}, u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

/// A level of the game opens at a click. A file of some other folder stays open, and so waits for a second
/// one.
void SurveyResults::jumpTo(const Place& occurrence, bool mayOpenFile)
{
    const Session& session = m_shell.session();
    if (isOpen(session, occurrence) || (session.game() && session.game()->contains(occurrence.file))) {
        goToRow(m_shell, {.place = occurrence});
    } else if (mayOpenFile) {
        m_awaited = occurrence;
        m_shell.openPaths({occurrence.file});
    }
}

} // namespace hexform::ui
