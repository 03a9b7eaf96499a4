#pragma once

#include <QRegularExpression>

namespace hexform {

/// The text with what `replacement` makes of each QRegularExpressionMatch in the place of that match.
template <typename Replacement>
QString replacedEach(const QString& text, const QRegularExpression& pattern, Replacement replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace hexform
