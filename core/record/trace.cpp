#include "core/record/trace.h"

#include "core/bytes/text.h"
#include "core/record/bindings.h"
#include "core/record/path_visitor.h"

namespace hexform {
namespace {

class Tracer : public FieldFinder {
public:
    explicit Tracer(QList<Segment> segments) : FieldFinder(std::move(segments)) {}

    /// Also finds the place of this index in the target, and in the arrays that are counted by `count`.
    void seekElement(qint64 index, std::optional<Binding> count)
    {
        m_index = index;
        m_sharedCount = count;
    }

    bool enter(const Step& step) override
    {
        m_open.append(Open{++m_tick});
        m_entered = &step;
        return FieldFinder::enter(step);
    }

    Range elements(const Step& array) override
    {
        if (array.member->holdsPlaces)
            return allElements;
        return m_open.last().place >= 0 ? Range{m_index, 1} : FieldFinder::elements(array);
    }

    void leaf(const Step& step) override
    {
        ++m_tick;
        finish(step, m_tick);
        FieldFinder::leaf(step);
    }

    void leave(const Step& step) override
    {
        const Open open = m_open.takeLast();
        ++m_tick;
        if (open.place >= 0 && m_index == step.count)
            m_trace.arrays[open.place].ticks = {m_tick, m_tick};
        finish(step, open.begin);
        FieldFinder::leave(step);
    }

    void tie(const Tie& tie) override;

    /// Whether two nodes have the path, as when two `if`s with one id both apply.
    bool isAmbiguous() const { return m_isAmbiguous; }

    std::optional<Trace> take()
    {
        if (!m_trace.target.member)
            return std::nullopt;
        m_trace.target.isDerived = isDerived(m_trace.target);
        m_trace.isFormerMember = usesFormerMember();
        return std::move(m_trace);
    }

private:
    struct Open {
        Tick begin = 0;
        qsizetype place = -1;      ///< Of an array: its entry in Trace::arrays.
        Tick sinceLastElement = 0; ///< An element's own ties come before it is entered.
    };

    void reached(const Step& step) override
    {
        const QString path = step.path();
        m_isAmbiguous |= m_trace.target.member && !usesFormerMember()
                         && m_trace.target.path.compare(path, Qt::CaseInsensitive) == 0;
        m_trace.target = {step, path};
        m_trace.ticks = m_finished;
    }

    void finish(const Step& step, Tick begin);
    void noteArray(const Tie& tie);
    bool isTarget(const std::optional<Binding>& field) const
    {
        return field && m_trace.target.member
               && field->isAt(m_trace.target.part, m_trace.target.range.offset);
    }

    Trace m_trace;
    bool m_isAmbiguous = false;
    qint64 m_index = -1;
    std::optional<Binding> m_sharedCount;
    Tick m_tick = 0;
    TickSpan m_finished;
    const Step* m_entered = nullptr;
    QList<Open> m_open;
    QList<qsizetype> m_openMarks;
};

void Tracer::finish(const Step& step, Tick begin)
{
    m_finished = {begin, m_tick};
    if (step.index < 0 || m_open.last().place < 0)
        return;
    Open& array = m_open.last();
    if (step.index == m_index) {
        ArrayPlace& place = m_trace.arrays[array.place];
        place.element = step.range;
        // A sized leaf is followed by the end of its size.
        place.ticks = {array.sinceLastElement, m_tick + (isLeaf(step.kind()) && step.member->extent ? 1 : 0)};
    }
    array.sinceLastElement = m_tick + (isLeaf(step.kind()) && step.member->extent ? 2 : 1);
}

void Tracer::noteArray(const Tie& tie)
{
    const bool sharesCount =
        m_sharedCount && tie.field && tie.field->isAt(m_sharedCount->part, m_sharedCount->range.offset);
    if (m_index < 0 || !(isAtTarget() || sharesCount))
        return;
    const Binding* table = firstField(tie.member->offsets, *tie.scope);
    m_open.last().place = m_trace.arrays.size();
    m_open.last().sinceLastElement = m_tick + 1;
    m_trace.arrays.append({{*m_entered, m_entered->path()},
                           tie.field,
                           table ? std::optional(*table) : std::nullopt,
                           *tie.scope,
                           {tie.range.end(), 0}});
}

void Tracer::tie(const Tie& tie)
{
    FieldFinder::tie(tie);
    if (tie.type == Tie::Type::Offsets)
        return;
    ++m_tick;
    if (tie.isEnd) {
        Mark& mark = m_trace.marks[m_openMarks.takeLast()];
        mark.tie.range = tie.range;
        mark.ticks.end = m_tick;
        return;
    }
    if (tie.type == Tie::Type::Count)
        noteArray(tie);

    Mark mark{tie, {m_tick, m_tick}};
    mark.tie.scope = nullptr;
    if (tie.type == Tie::Type::Alignment) {
        for (const qsizetype open : std::as_const(m_openMarks)) {
            if (m_trace.marks.at(open).tie.type != Tie::Type::Choice)
                mark.ticks.begin = m_trace.marks.at(open).ticks.begin;
        }
    } else if (tie.type == Tie::Type::Choice && isTarget(tie.field)) {
        mark.scope = *tie.scope;
    } else if (tie.scope && tie.type != Tie::Type::Choice) {
        for (const Expression::Name& name : tie.expression->names()) {
            if (const Binding* field = findBinding(*tie.scope, name.symbol))
                mark.mentions.append(*field);
        }
    }
    if (tie.type == Tie::Type::Size || tie.type == Tie::Type::Choice || tie.type == Tie::Type::Pointer)
        m_openMarks.append(m_trace.marks.size());
    m_trace.marks.append(std::move(mark));
}

Result<Trace> traced(const Record& record, const QString& path, qint64 index, std::optional<Binding> count)
{
    Result<QList<Segment>> segments = parsePath(path);
    if (!segments)
        return segments.error();
    Tracer tracer(*std::move(segments));
    tracer.seekElement(index, count);
    record.walk(tracer);
    std::optional<Trace> trace = tracer.take();
    if (!trace || path.contains("[]"_L1))
        return record.find(path).error();
    if (tracer.isAmbiguous())
        return Error{Tr::tr("Two fields are called “%1” here. Give one of them another id in the layout, or "
                            "edit the bytes.")
                         .arg(path)};
    return *std::move(trace);
}

} // namespace

Result<Trace> traceField(const Record& record, const QString& path)
{
    return traced(record, path, -1, std::nullopt);
}

Result<Trace> traceElement(const Record& record, const QString& arrayPath, qint64 index)
{
    Result<Trace> trace = traced(record, arrayPath, index, std::nullopt);
    if (!trace)
        return trace;
    if (trace->target.kind() != Kind::Array)
        return Error{Tr::tr("“%1” is not an array.").arg(arrayPath)};
    if (index > trace->target.count)
        return Error{
            Tr::tr("“%1” has only %2 elements.").arg(arrayPath, QString::number(trace->target.count))};
    // Arrays that share the count may come before this one, so they take a second walk.
    const std::optional<Binding> count = trace->arrays.first().count;
    return count ? traced(record, arrayPath, index, count) : trace;
}

} // namespace hexform
