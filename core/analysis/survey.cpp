#include "core/analysis/survey.h"

#include "core/analysis/raw_field.h"
#include "core/bytes/status_of.h"
#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/document/type_filter.h"
#include "core/record/path.h"
#include "core/record/quantity.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace hexform {
namespace {

/// Opaque bytes up to this many are their own value; longer runs go by their hash.
constexpr qint64 longestSurveyedBytes = 64;

/// Alike for two nodes exactly if they store the same.
QString storedKey(const Node& node)
{
    if (node.kind() == Kind::Array)
        return QString::number(node.count);
    if (node.kind() == Kind::Code)
        return textValue(node);
    if (isInteger(node.kind()))
        return QString::number(integerValue(node));
    if (isOpaque(node.kind()) && node.range.size > longestSurveyedBytes) {
        return "sha1:"_L1
               + QString::fromLatin1(
                   QCryptographicHash::hash(node.bytes(), QCryptographicHash::Sha1).toHex());
    }
    return isOpaque(node.kind()) ? exactText(node).remove(u' ') : exactText(node);
}

QVariant storedValue(const Node& node, const QString& key)
{
    if (node.kind() == Kind::Array)
        return node.count;
    if (node.kind() == Kind::Float)
        return floatValue(node);
    return isInteger(node.kind()) && node.kind() != Kind::Code ? QVariant(integerValue(node)) : QVariant(key);
}

class Surveyor {
public:
    Surveyor(const SurveyQuery& query, const LayoutLibrary& layouts)
        : m_query(query), m_filter(query.type, layouts), m_raw(RawField::parse(query.path))
    {
    }

    void addFile(const Snapshot& snapshot, const Document& document, const Progress* progress)
    {
        ++m_survey.fileCount;
        const SnapshotNames names(snapshot, document.id());
        for (const AssetRef asset : m_filter.assetsIn(snapshot, document.id())) {
            if (progress && progress->isCancelled())
                return;
            addAsset(snapshot.record(asset), placeOf(snapshot, {asset}), names);
        }
    }

    void addUnread(const QString& file, const QString& reason) { m_survey.unread.append({file, reason}); }

    Result<Survey> finish(const Progress* progress) const
    {
        if (progress && progress->isCancelled())
            return Error{Tr::tr("The survey was cancelled.")};
        if (m_survey.total == 0 && m_hasMetStruct)
            return Error{Tr::tr("“%1” holds other fields. Name one of them.").arg(m_query.path)};
        return soFar();
    }

    Survey soFar() const
    {
        Survey survey = m_survey;
        for (const Tally& tally : m_tallies)
            survey.values[tally.index].text = tally.text();
        std::ranges::sort(survey.values, [](const SurveyValue& a, const SurveyValue& b) {
            return std::tie(b.count, a.quantity, a.text) < std::tie(a.count, b.quantity, b.text);
        });
        return survey;
    }

private:
    struct Tally {
        static constexpr qsizetype mostNames = 3;

        qsizetype index = -1;
        qint64 lastFile = 0;
        QString nameless; ///< A reference that its own file does not resolve.
        QStringList names;

        QString text() const
        {
            if (names.isEmpty())
                return nameless;
            return names.mid(0, mostNames).join(" / "_L1)
                   + (names.size() > mostNames ? u" / …"_s : QString());
        }

        void name(const Node& node, const Names& fileNames)
        {
            const QString shown = textOrLength(node, &fileNames);
            if (node.member->isReference() && shown == exactText(node))
                nameless = shown;
            else if (names.size() <= mostNames && !names.contains(shown))
                names.append(shown);
        }
    };

    void addAsset(const Record& record, const Place& place, const Names& names)
    {
        const Asset& asset = record.asset();
        const qint64 before = m_survey.total;
        const auto add = [&](const Node& node, const auto& pathOf) {
            SurveyValue& value = count(node, names);
            if (m_survey.total <= m_query.mostOccurrences)
                value.occurrences.emplaceBack(place).path = pathOf();
        };
        if (!m_raw) {
            record.forEach(m_query.path, [&](const Step& step) {
                if (step.kind() == Kind::Struct)
                    m_hasMetStruct = true;
                else
                    add(step, [&step] { return step.path(); });
            });
        } else if (const std::optional<Node> node = m_raw->in(record)) {
            add(*node, [&] { return record.leavesIn(PartKey::Own, node->range).value(0).path; });
        }
        const bool isWithout = m_survey.total == before;
        ++m_survey.assetCount;
        m_survey.assetsWithout += isWithout ? 1 : 0;
        if (!isWithout && !m_query.path.contains("[]"_L1))
            return;

        QString reason = asset.damage.isEmpty() ? record.layoutError() : asset.damage;
        if (reason.isEmpty())
            reason = record.damage().value_or(Damage{}).message;
        if (!reason.isEmpty())
            addUnread(place.file, Tr::tr("%1 in %2 could not be read in full. %3")
                                      .arg(place.name, QDir::toNativeSeparators(place.file), reason));
    }

    SurveyValue& count(const Node& node, const Names& names)
    {
        const QString key = storedKey(node);
        Tally& tally = m_tallies[key];
        if (tally.index < 0) {
            tally.index = m_survey.values.size();
            m_survey.values.append(
                {.stored = storedValue(node, key), .note = valueNote(node), .quantity = quantityOf(node)});
        }
        SurveyValue& value = m_survey.values[tally.index];
        if (std::exchange(tally.lastFile, m_survey.fileCount) != m_survey.fileCount) {
            ++value.fileCount;
            tally.name(node, names);
        }
        ++value.count;
        ++m_survey.total;
        return value;
    }

    const SurveyQuery& m_query;
    TypeFilter m_filter;
    Result<RawField> m_raw; ///< If the query has an offset for a path.
    Survey m_survey;
    QHash<QString, Tally> m_tallies;
    bool m_hasMetStruct = false;
};

Status checkQuery(const SurveyQuery& query)
{
    if (query.type.trimmed().isEmpty() || query.path.trimmed().isEmpty())
        return Error{Tr::tr("A type and a field are needed, such as MVPT and wt.")};
    if (RawField::isMeant(query.path))
        return statusOf(RawField::parse(query.path));
    return statusOf(parsePath(query.path));
}

QStringList distinctArchives(const QStringList& paths, Progress* progress)
{
    QStringList files;
    QSet<QString> seen;
    for (const QString& path : paths) {
        for (const QString& file :
             QFileInfo(path).isDir() ? archivesBelow(path, progress) : QStringList{path}) {
            const QString main = mainFilePath(file);
            const QString real = QFileInfo(main).canonicalFilePath();
            if (!real.isEmpty() && seen.contains(real))
                continue;
            seen.insert(real);
            files.append(main);
        }
    }
    return files;
}

} // namespace

SurveyQuery queryFor(const Record& record, const QString& path)
{
    static const QRegularExpression index(uR"(\[\d+\])"_s);
    return {narrowestType(record), QString(path).replace(index, u"[]"_s)};
}

QString SurveyValue::textWithNote() const
{
    return note.isEmpty() ? text : text + u' ' + note;
}

double Survey::percentOf(const SurveyValue& value) const
{
    return 100 * static_cast<double>(value.count) / static_cast<double>(total);
}

QString Survey::summary() const
{
    QStringList sentences{Tr::tr("Occurrences: %1.").arg(total)};
    if (values.size() == 1)
        sentences += Tr::tr("Always the same.");
    else
        sentences += Tr::tr("Different values: %1.").arg(values.size());
    if (const auto ends = range(); ends && values.size() > 1)
        sentences += Tr::tr("Range: %1 to %2.").arg(ends->first->text, ends->second->text);
    sentences += Tr::tr("Files read: %1.").arg(fileCount);
    if (assetsWithout > 0)
        sentences += Tr::tr("Assets without the field: %1 of %2.").arg(assetsWithout).arg(assetCount);
    if (!unread.isEmpty())
        sentences += Tr::tr("Not read: %1.").arg(unread.size());
    return sentences.join(u' ');
}

QString Survey::whyEmpty(const SurveyQuery& query) const
{
    if (total > 0)
        return {};
    if (fileCount == 0)
        return Tr::tr("No game file could be read.");
    if (assetCount == 0)
        return Tr::tr("The files have no asset of the type %1.").arg(query.type);
    return Tr::tr("No asset of the type %1 has a field “%2”.").arg(query.type, query.path);
}

Result<Survey> surveyOpenFiles(const Snapshot& snapshot, const SurveyQuery& query, Progress* progress,
                               const std::optional<QList<DocumentId>>& files)
{
    if (const Status checked = checkQuery(query); !checked)
        return checked.error();
    Surveyor surveyor(query, *snapshot.layouts);
    const QList<DocumentId> ids = files ? *files : openFiles(snapshot);
    for (qsizetype i = 0; i < ids.size() && proceed(progress, i, ids.size()); ++i)
        surveyor.addFile(snapshot, *snapshot.document(ids[i]), progress);
    return surveyor.finish(progress);
}

Result<Survey> surveyGame(const GameVisit& visit, const SurveyQuery& query,
                          const std::function<void(const Survey&)>& soFar)
{
    if (const Status checked = checkQuery(query); !checked)
        return checked.error();
    constexpr std::chrono::milliseconds interval(300);
    Surveyor surveyor(query, *visit.open.layouts);
    QDeadlineTimer nextNews(interval);
    visitLevels(visit, std::identity(), [&](const VisitedLevel& level) {
        for (const UnreadFile& file : level.unread)
            surveyor.addUnread(file.path, file.reason);
        for (const DocumentId id : level.files)
            surveyor.addFile(level.snapshot, *level.snapshot.document(id), visit.progress);
        if (soFar && nextNews.hasExpired()) {
            soFar(surveyor.soFar());
            nextNews.setRemainingTime(interval);
        }
    });
    return surveyor.finish(visit.progress);
}

Result<Survey> surveyPaths(const QStringList& paths, const LayoutsPtr& layouts, const SurveyQuery& query,
                           const OpenOptions& options, Progress* progress)
{
    if (const Status checked = checkQuery(query); !checked)
        return checked.error();
    Surveyor surveyor(query, *layouts);
    const QStringList files = distinctArchives(paths, progress);
    for (qsizetype i = 0; i < files.size() && proceed(progress, i, files.size()); ++i) {
        Result<Document> document = openDocument(files[i], options);
        if (!document) {
            surveyor.addUnread(files[i], document.error().message);
            continue;
        }
        document->setId(DocumentId{0});
        const Snapshot alone{{*std::move(document)}, layouts};
        surveyor.addFile(alone, alone.documents.first(), progress);
    }
    return surveyor.finish(progress);
}

} // namespace hexform
