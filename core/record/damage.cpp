#include "core/record/damage.h"

#include "core/record/bindings.h"

#include <algorithm>

namespace hexform {
namespace {

/// Enters only what can be damaged inside, and of a long array only what is not known to be sound.
class DamageSeeker : public Visitor {
public:
    explicit DamageSeeker(const ElementIndex& index) : m_index(index) {}

    bool enter(const Step& step) override
    {
        const Member& inner = step.kind() == Kind::Array ? *step.member->element : *step.member;
        return inner.fixedSize < 0 || inner.holdsParts || inner.extent;
    }

    Range elements(const Step& array) override
    {
        const ElementPlaces* places = placesOf(array);
        if (!places)
            return allElements;
        return places->isSound ? Range() : places->unchecked;
    }

    bool hearsPlainMembers() const override { return false; }

protected:
    /// Null unless it is a long array whose elements may differ in size.
    const ElementPlaces* placesOf(const Step& array) const
    {
        const auto known = m_index.known.find({array.member, array.part, array.range.offset});
        return known == m_index.known.end() ? nullptr : known->second.get();
    }

private:
    const ElementIndex& m_index;
};

/// Decodes only the first element of a long array. The others decode as it does if they have its size and
/// agree with it in every field that counts, sizes or chooses something.
class DamageSampler : public DamageSeeker {
public:
    using DamageSeeker::DamageSeeker;

    /// Whether the elements that were passed over are all like their first.
    bool isConclusive() const { return m_isConclusive; }

    bool enter(const Step& step) override
    {
        if (m_array && step.member->endsAtZero)
            m_isConclusive = false;
        return m_array || DamageSeeker::enter(step);
    }

    Range elements(const Step& array) override
    {
        if (m_array)
            return allElements;
        const Range wanted = DamageSeeker::elements(array);
        if (wanted != allElements || !placesOf(array))
            return wanted;
        m_array = &array;
        m_deciding.clear();
        m_isConclusive = m_isConclusive && !array.member->offsets;
        return {0, 1};
    }

    void leaf(const Step& step) override
    {
        if (m_array && step.kind() == Kind::Text && step.member->fixedSize < 0 && !step.member->extent)
            m_isConclusive = false;
    }

    void leave(const Step& step) override
    {
        if (&step == m_array) {
            m_isConclusive = m_isConclusive && areAlike(step);
            m_array = nullptr;
        }
    }

    bool hearsTies() const override { return true; }

    void tie(const Tie& tie) override
    {
        if (!m_array)
            return;
        if (!followsFromFields(tie))
            m_isConclusive = false;
        if (!m_isConclusive || !tie.expression)
            return;
        for (const Expression::Name& name : tie.expression->names()) {
            const Binding* field = findBinding(*tie.scope, name.symbol);
            if (field && field->part == m_array->part && m_array->range.contains(field->range.offset)
                && !m_deciding.contains(field->range))
                m_deciding.append(field->range);
        }
    }

private:
    /// Whether a tie depends on nothing but the fields of its expression, wherever the element lies.
    bool followsFromFields(const Tie& tie) const
    {
        switch (tie.type) {
        case Tie::Type::Count: return true;
        case Tie::Type::Choice: return tie.member->selects == Selects::EarlierField;
        case Tie::Type::Size: return static_cast<bool>(tie.member->extent.size);
        case Tie::Type::Alignment: return tie.base > m_array->range.offset;
        default: return false;
        }
    }

    bool areAlike(const Step& array) const
    {
        const qint64 size = array.elementStarts[1] - array.elementStarts[0];
        for (qint64 index = 1; index < array.count; ++index) {
            const auto agrees = [&](Range field) {
                const char* first = array.data + (field.offset - array.range.offset);
                return QByteArrayView(first, field.size) == QByteArrayView(first + index * size, field.size);
            };
            if (array.elementStarts[index + 1] - array.elementStarts[index] != size
                || !std::ranges::all_of(m_deciding, agrees))
                return false;
        }
        return true;
    }

    const Step* m_array = nullptr; ///< The one whose first element is being decoded.
    QList<Range> m_deciding;
    bool m_isConclusive = true;
};

} // namespace

std::optional<Damage> findDamage(const Record& record, const ElementIndex& index)
{
    DamageSampler sampler(index);
    std::optional<Damage> damage = record.walk(sampler);
    if (!sampler.isConclusive()) {
        DamageSeeker seeker(index);
        damage = record.walk(seeker);
    }
    if (!damage) {
        for (const auto& [key, places] : index.known)
            places->isSound = true;
    }
    return damage;
}

} // namespace hexform
