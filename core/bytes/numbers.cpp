#include "core/bytes/numbers.h"

#include "core/bytes/text.h"

#include <QRegularExpression>

#include <bit>
#include <charconv>
#include <cmath>

namespace hexform {
namespace {

/// Trimmed, in lower case, with an ASCII minus and without a plus.
std::string numberSpelling(QStringView text)
{
    std::string spelling;
    for (const QChar character : text.trimmed()) {
        const QChar lower = character.isUpper() ? character.toLower() : character;
        spelling += lower == u'−' ? '-' : lower.toLatin1();
    }
    if (spelling.starts_with('+') && !spelling.starts_with("+-"))
        spelling.erase(0, 1);
    return spelling;
}

Error notANumber(QStringView text)
{
    if (text.trimmed().isEmpty())
        return {Tr::tr("A number is needed.")};
    return {Tr::tr("“%1” is not a number.").arg(text.trimmed())};
}

/// "1,000" and "12,345" may be thousands; "0,125" and "1,5" can only be fractions.
bool mayBeThousands(std::string_view spelling, size_t comma)
{
    const size_t firstDigit = spelling.starts_with('-') ? 1 : 0;
    const size_t wholeDigits = comma - firstDigit;
    return spelling.size() - comma == 4 && wholeDigits >= 1 && wholeDigits <= 3
           && spelling[firstDigit] != '0';
}

template <typename Real>
Result<Real> parseReal(QStringView text)
{
    std::string spelling = numberSpelling(text);
    if (const size_t comma = spelling.find(','); comma != std::string::npos) {
        if (spelling.find_first_of(",.") != spelling.find_last_of(",.") || mayBeThousands(spelling, comma)) {
            return Error{Tr::tr("“%1” is ambiguous. Write thousands without a separator, and a fraction with "
                                "a point.")
                             .arg(text.trimmed())};
        }
        spelling[comma] = '.';
    }
    Real value = 0;
    const QByteArrayView characters(spelling);
    const auto [end, error] = std::from_chars(characters.begin(), characters.end(), value);
    if (end != characters.end() || error == std::errc::invalid_argument)
        return notANumber(text);
    if (error == std::errc::result_out_of_range)
        return Error{Tr::tr("%1 is outside the range of a float.").arg(text.trimmed())};
    return value;
}

} // namespace

Result<qint64> parseInteger(QStringView text)
{
    const std::string spelling = numberSpelling(text);
    QByteArrayView digits(spelling);
    const bool isNegative = digits.startsWith('-');
    digits = digits.sliced(isNegative ? 1 : 0);
    const bool isHex = digits.startsWith("0x");
    digits = digits.sliced(isHex ? 2 : 0);

    quint64 magnitude = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), magnitude, isHex ? 16 : 10);
    if (end != digits.end() || error == std::errc::invalid_argument) {
        if (end != digits.begin() && (*end == '.' || *end == ','))
            return Error{
                Tr::tr("“%1” is not a whole number. Write it without a point or comma.").arg(text.trimmed())};
        return notANumber(text);
    }
    if (error == std::errc::result_out_of_range || (isNegative && magnitude > 1ULL << 63))
        return Error{Tr::tr("%1 is too large.").arg(text.trimmed())};
    return static_cast<qint64>(isNegative ? 0 - magnitude : magnitude);
}

Result<float> parseFloat(QStringView text)
{
    const QStringView trimmed = text.trimmed();
    if (!trimmed.startsWith(u"nan(", Qt::CaseInsensitive) || !trimmed.endsWith(u')'))
        return parseReal<float>(text);
    const Result<qint64> bits = parseInteger(trimmed.sliced(4).chopped(1));
    if (!bits || *bits >> 32 != 0)
        return notANumber(text);
    const auto value = std::bit_cast<float>(static_cast<quint32>(*bits));
    if (!std::isnan(value))
        return notANumber(text);
    return value;
}

Result<double> parseDouble(QStringView text)
{
    return parseReal<double>(text);
}

Result<QByteArray> parseHexBytes(QStringView text)
{
    static const QRegularExpression decoration(u"[\\s,]+|\\b0[xX]"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression foreign(u"[^0-9A-Fa-f]"_s);
    QByteArray bytes;
    for (const QString& run : text.toString().split(decoration, Qt::SkipEmptyParts)) {
        if (const auto match = foreign.match(run); match.hasMatch())
            return Error{Tr::tr("“%1” is not a hex digit.").arg(match.captured())};
        if (run.size() % 2 != 0)
            return Error{
                Tr::tr("Each byte needs two hex digits, but “%1” has an odd number.").arg(run.left(40))};
        bytes += QByteArray::fromHex(run.toLatin1());
    }
    return bytes;
}

} // namespace hexform
