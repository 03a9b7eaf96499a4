#pragma once

#include "core/bytes/result.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hexform {

/// A field's name as a number, so that decoding compares no strings.
using Symbol = quint64;

/// The symbol of `name` as seen from outside the struct `outer`.
constexpr Symbol qualified(Symbol outer, Symbol name)
{
    return (outer * 0x9E3779B97F4A7C15ULL) ^ (name << 7 | name >> 57);
}

/// The symbol of an id, or of ids joined by dots.
Symbol symbolOf(QStringView name);

/// A count, size or offset: arithmetic on whole numbers and earlier fields.
class Expression {
public:
    struct Name {
        QString text;
        Symbol symbol = 0;
    };
    using Lookup = std::function<std::optional<qint64>(Symbol)>;

    Expression() = default;
    static Result<Expression> parse(QStringView text);

    /// False for an attribute that the layout does not give.
    explicit operator bool() const { return m_formula != nullptr; }

    QString text() const { return m_formula ? m_formula->text : QString(); }
    std::span<const Name> names() const { return m_formula ? m_formula->names : std::span<const Name>(); }
    std::optional<qint64> constant() const { return m_formula ? m_formula->constant : std::nullopt; }

    /// Nothing if a field is missing, or on overflow or division by zero.
    std::optional<qint64> evaluate(const Lookup& lookup) const;

    /// Whether this has the form `field * a + b`.
    bool isInvertible() const { return m_formula && m_formula->factor != 0; }

    /// What an invertible expression gives when its one field has this value.
    std::optional<qint64> resultFor(qint64 field) const;

    /// The value that its one field needs for the expression to give `result`.
    std::optional<qint64> solve(qint64 result) const;

private:
    class Parser;
    enum class Operation : quint8 { Number, Field, Add, Subtract, Multiply, Divide };
    struct Term {
        Operation operation = Operation::Number;
        qint64 operand = 0; ///< The number, or the index of the name.
    };
    struct Formula {
        QString text;
        std::vector<Term> postfix;
        std::vector<Name> names;
        std::optional<qint64> constant;
        qint64 factor = 0;
        qint64 addend = 0;
    };

    /// Held apart, since a member has several expressions and usually gives none of them.
    std::shared_ptr<const Formula> m_formula;
};

} // namespace hexform
