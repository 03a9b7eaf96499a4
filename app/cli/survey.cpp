#include "core/analysis/survey.h"

#include "app/cli/command.h"
#include "app/cli/game.h"
#include "app/cli/output.h"
#include "core/bytes/text.h"

#include <QDir>
#include <QFileInfo>

namespace hexform::cli {
namespace {

void printSurveyJson(const Survey& survey)
{
    for (const SurveyValue& value : survey.values) {
        const bool isFloat = value.stored.typeId() == QMetaType::Float;
        printJson({{u"value"_s,
                    isFloat ? floatJson(value.stored.toFloat()) : QJsonValue::fromVariant(value.stored)},
                   {u"text"_s, value.text},
                   {u"count"_s, value.count},
                   {u"files"_s, value.fileCount}});
    }
}

void printSurveyText(const Survey& survey)
{
    TextTable table;
    table.addRow({u"count"_s, u"share"_s, u"files"_s, u"value"_s, u"first found in"_s});
    for (const SurveyValue& value : survey.values) {
        const Place first = value.occurrences.value(0);
        table.addRow({QString::number(value.count), QString::number(survey.percentOf(value), 'f', 1) + u'%',
                      QString::number(value.fileCount), value.textWithNote(),
                      QFileInfo(first.file).fileName() + u' ' + first.name});
    }
    table.print();
    printLine({});
    printLine(survey.summary());
}

Result<Outcome> runSurvey(Invocation& call)
{
    const SurveyQuery query{call.argument(0), call.argument(1)};
    const QStringList paths = call.arguments().mid(2);
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path))
            return Error{u"There is no file or folder %1."_s.arg(QDir::toNativeSeparators(path))};
    }
    const Result<Survey> survey = surveyPaths(paths, call.snapshot().layouts, query, call.openOptions());
    if (!survey)
        return survey.error();
    reportUnread(survey->unread);
    if (survey->values.isEmpty())
        return Error{survey->whyEmpty(query)};
    if (call.wantsJson())
        printSurveyJson(*survey);
    else
        printSurveyText(*survey);
    return Outcome::Done;
}

} // namespace

QList<Command> surveyCommands()
{
    return {{u"survey"_s, u"TYPE PATH FILE_OR_FOLDER..."_s,
             u"Count each value of a field; [] in PATH means every element, and 0x1C an offset."_s,
             runSurvey}};
}

} // namespace hexform::cli
