#include "core/layout/expression.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"

#include <QVarLengthArray>
#include <QtNumeric>

#include <algorithm>

namespace hexform {

Symbol symbolOf(QStringView name)
{
    const qsizetype dot = name.indexOf(u'.');
    Symbol hash = 0xCBF29CE484222325ULL; // FNV-1a
    for (const QChar character : dot < 0 ? name : name.first(dot))
        hash = (hash ^ character.unicode()) * 0x100000001B3ULL;
    return dot < 0 ? hash : qualified(hash, symbolOf(name.sliced(dot + 1)));
}

/// Recursive descent, writing postfix.
class Expression::Parser {
public:
    Parser(QStringView text, Formula& result) : m_rest(text), m_result(result) {}

    bool parse() { return sum() && m_rest.trimmed().isEmpty(); }

private:
    bool take(char16_t character)
    {
        m_rest = m_rest.trimmed();
        if (!m_rest.startsWith(character))
            return false;
        m_rest = m_rest.sliced(1);
        return true;
    }

    bool chain(bool (Parser::*operand)(), char16_t sign, Operation operation, char16_t otherSign,
               Operation otherOperation)
    {
        for (bool ok = (this->*operand)(); ok;) {
            const bool isFirst = take(sign);
            if (!isFirst && !take(otherSign))
                return true;
            ok = (this->*operand)();
            m_result.postfix.push_back({isFirst ? operation : otherOperation});
        }
        return false;
    }

    bool sum() { return chain(&Parser::product, u'+', Operation::Add, u'-', Operation::Subtract); }
    bool product() { return chain(&Parser::operand, u'*', Operation::Multiply, u'/', Operation::Divide); }

    bool operand()
    {
        if (take(u'('))
            return sum() && take(u')');
        const auto end = std::ranges::find_if(
            m_rest, [](QChar c) { return !c.isLetterOrNumber() && c != u'_' && c != u'.'; });
        const QStringView word(m_rest.begin(), end);
        m_rest = m_rest.sliced(word.size());
        if (word.isEmpty())
            return false;
        if (!word.front().isDigit()) {
            m_result.postfix.push_back({Operation::Field, std::ssize(m_result.names)});
            m_result.names.push_back({word.toString(), symbolOf(word)});
            return true;
        }
        const Result<qint64> number = parseInteger(word);
        if (number)
            m_result.postfix.push_back({Operation::Number, *number});
        return static_cast<bool>(number);
    }

    QStringView m_rest;
    Formula& m_result;
};

Result<Expression> Expression::parse(QStringView text)
{
    constexpr qsizetype longestText = 500; // Also bounds the parser's recursion.
    const auto formula = std::make_shared<Formula>();
    formula->text = text.trimmed().toString();
    if (text.size() > longestText || !Parser(text, *formula).parse())
        return Error{Tr::tr("“%1” is not an expression of numbers, fields and + - * /.").arg(text.left(60))};

    Expression expression;
    expression.m_formula = formula;
    const bool divides = std::ranges::count(formula->postfix, Operation::Divide, &Term::operation) > 0;
    if (formula->names.empty()) {
        formula->constant = expression.evaluate({});
    } else if (formula->names.size() == 1 && !divides) {
        const auto atZero = expression.evaluate([](Symbol) { return 0; });
        const auto atOne = expression.evaluate([](Symbol) { return 1; });
        qint64 factor = 0;
        if (atZero && atOne && !qSubOverflow(*atOne, *atZero, &factor) && factor > 0) {
            formula->factor = factor;
            formula->addend = *atZero;
        }
    }
    return expression;
}

std::optional<qint64> Expression::evaluate(const Lookup& lookup) const
{
    if (!m_formula || m_formula->constant)
        return constant();
    QVarLengthArray<qint64, 8> stack;
    for (const Term& term : m_formula->postfix) {
        if (term.operation == Operation::Number) {
            stack.append(term.operand);
            continue;
        }
        if (term.operation == Operation::Field) {
            const std::optional<qint64> value = lookup(names()[static_cast<size_t>(term.operand)].symbol);
            if (!value)
                return std::nullopt;
            stack.append(*value);
            continue;
        }
        const qint64 right = stack.last();
        stack.removeLast();
        qint64& left = stack.last();
        bool fails = right <= 0;
        if (term.operation == Operation::Add)
            fails = qAddOverflow(left, right, &left);
        else if (term.operation == Operation::Subtract)
            fails = qSubOverflow(left, right, &left);
        else if (term.operation == Operation::Multiply)
            fails = qMulOverflow(left, right, &left);
        else if (!fails)
            left /= right;
        if (fails)
            return std::nullopt;
    }
    return stack.isEmpty() ? std::nullopt : std::optional(stack.last());
}

std::optional<qint64> Expression::resultFor(qint64 field) const
{
    qint64 result = 0;
    if (!isInvertible() || qMulOverflow(field, m_formula->factor, &result)
        || qAddOverflow(result, m_formula->addend, &result))
        return std::nullopt;
    return result;
}

std::optional<qint64> Expression::solve(qint64 result) const
{
    qint64 product = 0;
    if (!isInvertible() || qSubOverflow(result, m_formula->addend, &product)
        || product % m_formula->factor != 0)
        return std::nullopt;
    return product / m_formula->factor;
}

} // namespace hexform
