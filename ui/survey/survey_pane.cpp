#include "ui/survey/survey_pane.h"

#include "core/bytes/text.h"
#include "ui/common/elided_label.h"
#include "ui/references/scope_chooser.h"
#include "ui/survey/survey_results.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace hexform::ui {

SurveyPane::SurveyPane(Shell& shell, QWidget* parent)
    : QWidget(parent),
      m_shell(shell),
      m_type(new QLineEdit),
      m_path(new QLineEdit),
      m_scope(new ScopeChooser(shell.session())),
      m_folder(new QPushButton(icon(u"folder"_s), tr("Folder…"))),
      m_start(new QPushButton),
      m_copy(new QPushButton(icon(u"copy"_s), tr("Copy"))),
      m_status(new ElidedLabel),
      m_results(new SurveyResults(shell))
{
    arrange();
    m_ticker.setInterval(std::chrono::milliseconds(100));
    m_ticker.callOnTimeout(this, &SurveyPane::showProgress);
    connect(m_type, &QLineEdit::returnPressed, this, &SurveyPane::start);
    connect(m_path, &QLineEdit::returnPressed, this, &SurveyPane::start);
    connect(m_scope, &QComboBox::activated, this, &SurveyPane::start);
    connect(m_folder, &QPushButton::clicked, this, &SurveyPane::chooseFolder);
    connect(m_copy, &QPushButton::clicked, m_results, &SurveyResults::copyValues);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (!m_work.isRunning()) {
            start();
            return;
        }
        m_work.cancel();
        showProgress();
    });
    finish(tr("Name a type and a field, or choose Survey Field on a row of the grid."));
}

void SurveyPane::arrange()
{
    m_type->setObjectName("surveyType");
    m_type->setAccessibleName(tr("Type"));
    m_type->setPlaceholderText(tr("Type: MVPT"));
    m_path->setObjectName("surveyPath");
    m_path->setAccessibleName(tr("Field"));
    m_path->setPlaceholderText(tr("Field: wt, links[].dstEvent, or 0x1C"));
    m_scope->setObjectName("surveyScope");
    m_scope->setAccessibleName(tr("Files to survey"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setMinimumContentsLength(10);
    m_folder->setObjectName("surveyFolder");
    m_start->setObjectName("surveyStart");
    m_copy->setObjectName("surveyCopy");
    m_copy->setToolTip(tr("Copy all values with their counts"));
    m_copy->setEnabled(false);
    m_status->setObjectName("surveyStatus");
    m_results->setMinimumHeight(10 * fontMetrics().height()); // A header and six rows.

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_type, 2);
    bar->addWidget(m_path, 4);
    bar->addWidget(m_scope, 4);
    bar->addWidget(m_folder);
    bar->addWidget(m_start);
    bar->addWidget(m_copy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(m_status);
    column->addWidget(m_results, 1);
    setFocusProxy(m_path);
}

void SurveyPane::surveyCurrentField()
{
    const Session& session = m_shell.session();
    const AssetRef asset = session.currentAsset();
    if (!asset || asset.key == AssetKey::Tables) {
        m_type->setFocus();
        return;
    }
    const SurveyQuery query = queryFor(session.snapshot().record(asset), session.currentPath());
    m_type->setText(query.type);
    m_path->setText(query.path);
    if (query.path.isEmpty())
        return;
    start();
    m_results->setFocus();
}

void SurveyPane::chooseFolder()
{
    const Session& session = m_shell.session();
    const Document* document = session.snapshot().document(session.currentDocument());
    const QString folder = QFileDialog::getExistingDirectory(
        this, tr("Survey a Folder"), document ? QFileInfo(document->path()).path() : QString());
    if (folder.isEmpty())
        return;
    if (m_scope->findData(folder) < 0)
        m_scope->addItem(QDir::toNativeSeparators(folder), folder);
    m_scope->setCurrentIndex(m_scope->findData(folder));
    start();
}

void SurveyPane::start()
{
    const SurveyQuery query{m_type->text().trimmed(), m_path->text().trimmed()};
    m_work.startInPieces<Survey>(
        tr("Surveying"),
        [query, snapshot = m_shell.session().snapshot(), game = m_scope->game(), files = m_scope->files(),
         folder = m_scope->currentData().toString()](Progress& progress,
                                                     const std::function<void(Survey)>& send) {
            if (game)
                return surveyGame({.game = *game, .open = snapshot, .progress = &progress}, query, send);
            return folder.isEmpty() ? surveyOpenFiles(snapshot, query, &progress, files)
                                    : surveyPaths({folder}, snapshot.layouts, query, {}, &progress);
        },
        [this](const Survey& soFar) { m_results->present(std::make_shared<const Survey>(soFar)); },
        [this, query](Result<Survey> survey) { present(query, std::move(survey)); });
    m_start->setText(tr("Cancel"));
    m_start->setIcon(icon(u"stop"_s));
    m_ticker.start();
}

void SurveyPane::showProgress()
{
    // The status bar can cancel it too.
    if (!m_work.isRunning())
        present({}, Error{tr("The survey was cancelled.")});
    else
        m_status->setText(tr("Surveying… %1%").arg(std::max(m_work.percent(), 0)));
}

void SurveyPane::finish(const QString& status)
{
    m_ticker.stop();
    m_start->setText(tr("Survey"));
    m_start->setIcon(icon(u"chart"_s));
    m_status->setText(status);
}

void SurveyPane::present(const SurveyQuery& query, Result<Survey> survey)
{
    const bool hasValues = survey && !survey->values.isEmpty();
    if (hasValues)
        finish(survey->summary());
    else
        finish(survey ? survey->whyEmpty(query) : survey.error().message);
    m_copy->setEnabled(hasValues);
    m_results->present(std::make_shared<const Survey>(survey ? *std::move(survey) : Survey()));
}

} // namespace hexform::ui
