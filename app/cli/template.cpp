#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/files.h"
#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/geometry/space.h"
#include "core/record/encoding.h"
#include "core/templates/capture.h"
#include "core/templates/catalog.h"
#include "core/templates/placing.h"

#include <QDir>
#include <QJsonArray>

namespace hexform::cli {
namespace {

Status checkAreFolders(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            return Error{u"There is no folder %1."_s.arg(QDir::toNativeSeparators(path))};
    }
    return {};
}

/// The templates for the first argument, which it opens.
Result<Catalog> catalogFor(Invocation& call)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    const QStringList folders = call.values(u"templates"_s);
    if (const Status found = document ? checkAreFolders(folders) : document.error(); !found)
        return found.error();
    const Catalog catalog = readCatalog(call.snapshot().document(*document)->format().game, folders);
    return catalog.mistakes.isEmpty() ? Result<Catalog>(catalog) : catalog.mistakes.first();
}

Result<Outcome> runTemplates(Invocation& call)
{
    const Result<Catalog> catalog = catalogFor(call);
    if (!catalog)
        return catalog.error();
    TextTable table;
    for (const Template& each : catalog->templates) {
        QStringList parameters;
        for (const TemplateParameter& parameter : each.parameters)
            parameters.append(parameter.id);
        if (call.wantsJson())
            printJson({{u"name"_s, each.name},
                       {u"label"_s, each.label},
                       {u"group"_s, each.group},
                       {u"doc"_s, each.doc},
                       {u"parameters"_s, QJsonArray::fromStringList(parameters)}});
        else
            table.addRow({each.name, each.group, parameters.join(u' '), each.doc});
    }
    table.print();
    return Outcome::Done;
}

Result<Placement> placementOf(const Invocation& call, DocumentId document)
{
    Placement placement{document, call.argument(2)};
    if (placement.name.trimmed().isEmpty())
        return Error{u"A name is needed."_s};
    const QStringList numbers = splitTuple(call.value(u"at"_s).trimmed(), 3);
    if (numbers.size() != 3)
        return Error{u"Say where with --at X,Y,Z."_s};
    for (const Axis axis : allAxes) {
        const Result<float> number = parseFloat(numbers[static_cast<int>(axis)]);
        if (!number)
            return number.error();
        placement.place[axis] = *number;
    }
    for (const QString& setting : call.values(u"set"_s)) {
        if (!setting.contains(u'='))
            return Error{u"--set takes PARAMETER=VALUE, not “%1”."_s.arg(setting)};
        placement.parameters.insert(setting.section(u'=', 0, 0).trimmed().toLower(),
                                    setting.section(u'=', 1));
    }
    return placement;
}

Status placeWhole(Transaction& edit, const Invocation& call, const Template& made, const Placement& placement)
{
    Stock stock;
    const Result<Placed> placed = placeTemplate(edit, made, placement, {&stock, call.values(u"from"_s)});
    if (!placed)
        return placed.error();
    QStringList essential;
    for (const Lack& lack : placed->supply.lacksOfAtLeast(Lack::Weight::Indirect))
        essential.append(lackText(lack));
    if (!essential.isEmpty() && !call.isSet(u"anyway"_s))
        return Error{
            u"Not found: %1. Name a folder that has them with --from, or do without them with --anyway."_s
                .arg(essential.join("; "_L1))};
    for (const Lack& lack : placed->supply.lacks)
        printError(u"warning: not found: %1."_s.arg(lackText(lack)));
    return {};
}

Result<Outcome> runPlace(Invocation& call)
{
    const Result<Catalog> catalog = catalogFor(call);
    const Result<Template> made = catalog ? catalog->find(call.argument(1)) : catalog.error();
    if (const Status ready = made ? checkAreFolders(call.values(u"from"_s)) : made.error(); !ready)
        return ready.error();
    const DocumentId document = call.snapshot().documents.first().id();
    const Result<Placement> placement = placementOf(call, document);
    Result<QList<Document>> companions =
        placement ? closedCompanionsOf(call.snapshot(), document) : placement.error();
    if (!companions)
        return companions.error();
    const QList<DocumentId> writable = QList{document} + call.workspace().addAll(*std::move(companions));
    const Status placed = call.workspace().edit(
        {}, [&](Transaction& edit) { return placeWhole(edit, call, *made, *placement); });
    if (!placed)
        return placed.error();
    for (const Document& file : call.snapshot().documents) {
        if (file.id() != document && file.isModified()
            && (call.isSet(u"output"_s) || !writable.contains(file.id())))
            return Error{u"%1 has to change too, so it cannot go with -o or --with."_s.arg(file.fileName())};
    }
    return call.isSet(u"output"_s) ? call.save(document) : call.saveAll(writable);
}

Result<Outcome> runSaveTemplate(Invocation& call)
{
    const Result<DocumentId> document = call.open(call.argument(0));
    const Result<QString> output = document ? call.requiredOutput() : document.error();
    Result<QList<Document>> companions =
        output ? closedCompanionsOf(call.snapshot(), *document) : output.error();
    if (!companions)
        return companions.error();
    call.workspace().addAll(*std::move(companions));
    const Result<QList<AssetRef>> assets = call.assetsFrom(2, *document);
    if (!assets)
        return assets.error();
    QList<FieldRef> selection;
    for (const AssetRef asset : *assets)
        selection.append({asset, {}});
    const Result<Template> made = captureTemplate(call.snapshot(), selection, call.argument(1));
    const Result<QByteArray> xml = made ? templateXml(*made) : made.error();
    const Status written = xml ? writeFiles({{*output, {*xml}}}, {.inputs = call.inputs()}) : xml.error();
    return doneUnlessFailed(written);
}

} // namespace

QList<Command> templateCommands()
{
    const QCommandLineOption own(u"templates"_s, u"Also read the templates in FOLDER."_s, u"FOLDER"_s);
    const QList<QCommandLineOption> placing{
        {u"at"_s, u"Where its main part goes."_s, u"X,Y,Z"_s},
        {u"from"_s, u"Also look in FOLDER for the models and sounds that it needs."_s, u"FOLDER"_s},
        {u"set"_s, u"Give one of its parameters a value."_s, u"PARAMETER=VALUE"_s},
        {u"anyway"_s, u"Place it even if something that it needs cannot be found."_s},
        own};
    return {
        {u"templates"_s, u"FILE"_s, u"List the ready-made objects for a file's game."_s, runTemplates, {own}},
        {u"place"_s, u"FILE TEMPLATE NAME"_s, u"Add a ready-made object, with what it needs."_s, runPlace,
         savingOptions() + placing},
        {u"save-template"_s,
         u"FILE LABEL ASSET..."_s,
         u"Make a template of some of a level's objects."_s,
         runSaveTemplate,
         {outputOption(u"The template's file."_s)}},
    };
}

} // namespace hexform::cli
