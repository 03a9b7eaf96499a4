#include "core/record/element_users.h"

#include "core/record/bindings.h"
#include "core/record/path_visitor.h"
#include "core/record/values.h"

namespace hexform {
namespace {

class UserFinder : public PathVisitor {
public:
    UserFinder(QList<Segment> owner, Symbol array, qint64 element)
        : PathVisitor(std::move(owner)), m_array(array), m_element(element)
    {
    }

    bool enter(const Step& step) override
    {
        m_outerFields.push_back(m_scope.size());
        return PathVisitor::enter(step);
    }

    void leave(const Step& step) override
    {
        if (step.index < 0)
            closeStruct(m_scope, m_outerFields.back(), step.member->symbol);
        else
            m_scope.resize(m_outerFields.back());
        m_outerFields.pop_back();
        PathVisitor::leave(step);
    }

    Range elements(const Step& array) override
    {
        return isInTarget() ? allElements : PathVisitor::elements(array);
    }

    void leaf(const Step& step) override
    {
        if (!isInteger(step.kind()))
            return;
        if (step.index < 0)
            m_scope.push_back({step.member->symbol, step.member, integerValue(step)});
        const Expression& index = step.member->index;
        if (user.isEmpty() && isInTarget() && index && index.names().front().symbol == m_array && uses(step))
            user = step.path();
    }

    QString user;

private:
    bool uses(const Step& leaf) const
    {
        const std::optional<qint64> first = leaf.member->index.solve(integerValue(leaf));
        if (!first || *first < 0)
            return false;
        const qint64 span = evaluate(leaf.member->span, m_scope).value_or(1);
        const qint64 distance = m_element - *first;
        return distance >= 0 ? distance < span : distance >= span;
    }

    Symbol m_array;
    qint64 m_element;
    std::vector<Binding> m_scope;
    std::vector<size_t> m_outerFields; ///< The size of the scope where each open node began.
};

} // namespace

QString userOfElement(const Record& record, const Field& array, qint64 element)
{
    Result<QList<Segment>> owner = parsePath(parentPath(array.path));
    if (!owner)
        return {};
    UserFinder finder(*std::move(owner), array.member->symbol, element);
    record.walk(finder);
    return finder.user;
}

} // namespace hexform
