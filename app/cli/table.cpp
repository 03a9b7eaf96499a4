#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/wiki/draft.h"
#include "core/wiki/markup.h"

#include <QTextStream>

namespace hexform::cli {
namespace {

/// To `-o` if that is given, and else to standard output.
Status writeOut(const Invocation& call, const QString& text)
{
    if (!call.isSet(u"output"_s)) {
        printRaw(text.toUtf8());
        return {};
    }
    const Result<QString> path = call.requiredOutput();
    return path ? writeFile(*path, {text.toUtf8()}) : path.error();
}

Result<Outcome> runTable(Invocation& call)
{
    const std::optional<TableStyle> asked = tableStyleNamed(call.value(u"style"_s));
    if (call.isSet(u"style"_s) && !asked)
        return Error{
            u"There is no style “%1”. Use oni, heavyiron, markdown or html."_s.arg(call.value(u"style"_s))};
    const Result<AssetRef> asset = call.openAsset();
    if (!asset)
        return asset.error();
    const Record record = call.snapshot().record(*asset);
    if (!record.layoutError().isEmpty())
        return Error{record.layoutError()};
    const SnapshotNames names(call.snapshot(), asset->document);
    const TableStyle style = asked.value_or(wikiOf(record.format().engine()).style);
    const Result<WikiPage> page =
        publish(record, {style, call.value(u"path"_s), call.isSet(u"page"_s)}, &names);
    return doneUnlessFailed(page ? writeOut(call, markupOf(*page, style)) : page.error());
}

Result<Outcome> runDraft(Invocation& call)
{
    DraftOptions options{.engine = engineNamed(call.value(u"engine"_s))};
    if (call.isSet(u"engine"_s) && !options.engine)
        return Error{u"There is no engine “%1”. Use evilengine or oni."_s.arg(call.value(u"engine"_s))};
    const Result<Bytes> file = readFile(call.argument(0));
    if (!file)
        return file.error();
    const QString text = QTextStream(file->toByteArray()).readAll();
    options.type = call.isSet(u"type"_s) ? call.value(u"type"_s) : typeOfPage(text).value_or(options.type);
    const Result<Draft> draft = draftLayout(text, options);
    if (const Status written = draft ? writeOut(call, draft->xml) : draft.error(); !written)
        return written.error();
    for (const SkippedRow& row : draft->skipped)
        printError(u"Line %1 is left out: “%2”. %3"_s.arg(QString::number(row.line), row.text, row.reason));
    return draft->skipped.isEmpty() ? Outcome::Done : Outcome::Found;
}

} // namespace

QList<Command> tableCommands()
{
    const QCommandLineOption output = outputOption(u"Write to OUT and not to standard output."_s);
    return {
        {u"table"_s,
         u"FILE ASSET"_s,
         u"Print an asset's wiki table."_s,
         runTable,
         {{u"style"_s, u"oni, heavyiron, markdown or html. By default, that of the game's wiki."_s,
           u"STYLE"_s},
          {u"path"_s, u"Only this element or struct, such as links[0]."_s, u"PATH"_s},
          {u"page"_s, u"The whole page: the infobox or header, the table, the events and the footer."_s},
          output}},
        {u"draft"_s,
         u"TABLE"_s,
         u"Print a draft layout for the wiki table in a text file. Exits with 1 if rows are left out."_s,
         runDraft,
         {{u"type"_s, u"The type that it describes, such as MVPT or DYNA.pointer."_s, u"TYPE"_s},
          {u"engine"_s, u"evilengine or oni, if the type and the table do not tell."_s, u"ENGINE"_s},
          output}},
    };
}

} // namespace hexform::cli
