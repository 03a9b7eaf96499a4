#include "tests/support/records.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/record/trace.h"
#include "tests/support/checks.h"

namespace hexform::test {
namespace {

class NodeList : public Visitor {
public:
    explicit NodeList(Range wanted) : m_wanted(wanted) {}

    Range elements(const Step& array) override
    {
        arrays.append({array, array.path()});
        return m_wanted;
    }
    void leaf(const Step& step) override { leaves.append({step, step.path()}); }

    QList<Field> leaves;
    QList<Field> arrays;

private:
    Range m_wanted;
};

class Coverage : public Visitor {
public:
    void leaf(const Step& step) override
    {
        qint64& end = step.part == PartKey::Own ? ownEnd : m_partEnd;
        const QString path = step.path();
        if (fault.isEmpty() && step.range.offset != end)
            fault = u"gap or overlap before "_s + path;
        // Damage may strike twice in one struct.
        if (m_paths.contains(path) && !path.endsWith("undecoded"_L1))
            repeatedPath = path;
        m_paths.insert(path);
        end = step.range.end();
    }

    void part(const PartSpan& span) override
    {
        if (std::exchange(m_partEnd, 0) != span.data.size() && fault.isEmpty())
            fault = u"the leaves do not cover the part at "_s + span.pointerPath;
    }

    qint64 ownEnd = 0;
    QString repeatedPath;
    QString fault;

private:
    qint64 m_partEnd = 0;
    QSet<QString> m_paths;
};

} // namespace

LayoutFile testLayout(const QString& members, Engine engine)
{
    return {u"test.xml"_s,
            uR"(<layout version="1" engine="%1" type="TEST">%2</layout>)"_s.arg(keyword(engine), members)
                .toUtf8()};
}

Record testRecord(const QString& members, const QString& hex, Format format)
{
    const Asset asset{.id = 1, .type = u"TEST"_s, .name = u"test"_s, .data = require(parseHexBytes(hex))};
    Record record(std::make_shared<const Asset>(asset), format,
                  std::make_shared<const LayoutLibrary>(QList{testLayout(members, format.engine())}));
    if (!record.layoutError().isEmpty())
        qFatal("%s", qPrintable(record.layoutError()));
    return record;
}

QList<Field> leavesOf(const Record& record)
{
    NodeList list(Visitor::allElements);
    record.walk(list);
    return list.leaves;
}

QList<Field> arraysOf(const Record& record, qint64 perArray)
{
    NodeList list({0, perArray});
    record.walk(list);
    return list.arrays;
}

QString coverageFault(const Record& record)
{
    Coverage coverage;
    record.walk(coverage);
    const bool isBuiltIn = record.layout().file.startsWith(u':');
    if (const QString& path = coverage.repeatedPath;
        !path.isEmpty() && (isBuiltIn || traceField(record, path)))
        return u"two leaves are called "_s + path;
    const bool endsEarly = coverage.fault.isEmpty() && coverage.ownEnd != record.asset().data.size();
    return endsEarly ? u"the leaves end before the asset does"_s : coverage.fault;
}

} // namespace hexform::test
