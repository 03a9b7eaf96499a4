#include "core/record/bindings.h"

namespace hexform {

const Binding* firstField(const Expression& expression, const std::vector<Binding>& scope)
{
    return expression.names().empty() ? nullptr : findBinding(scope, expression.names().front().symbol);
}

std::optional<qint64> evaluate(const Expression& expression, const std::vector<Binding>& scope)
{
    if (expression.isInvertible()) {
        const Binding* field = firstField(expression, scope);
        return field ? expression.resultFor(field->value) : std::nullopt;
    }
    return expression.evaluate([&scope](Symbol symbol) -> std::optional<qint64> {
        const Binding* binding = findBinding(scope, symbol);
        return binding ? std::optional(binding->value) : std::nullopt;
    });
}

void closeStruct(std::vector<Binding>& scope, size_t first, Symbol id)
{
    for (size_t i = first; i < scope.size(); ++i)
        scope[i].symbol = qualified(id, scope[i].symbol);
}

std::pair<qint64, qint64> integerLimits(const Member& member)
{
    const qint64 bits = member.bitCount > 0 ? member.bitCount : member.fixedSize * 8;
    if (bits >= 64)
        return {std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max()};
    const qint64 half = qint64{1} << (bits - 1);
    return member.kind == Kind::Signed ? std::pair(-half, half - 1) : std::pair(qint64{0}, half - 1 + half);
}

std::optional<QByteArray> withInteger(const Member& member, QByteArrayView bytes, ByteOrder order,
                                      qint64 value)
{
    const auto [lowest, highest] = integerLimits(member);
    if (value < lowest || value > highest)
        return std::nullopt;
    auto stored = static_cast<quint64>(value);
    if (member.bitCount > 0 && member.bitCount < 64) {
        const quint64 mask = static_cast<quint64>(highest) << member.lowBit;
        stored = (readUnsigned(bytes, order) & ~mask) | stored << member.lowBit;
    }
    return storedNumber(stored, member.fixedSize, order);
}

} // namespace hexform
