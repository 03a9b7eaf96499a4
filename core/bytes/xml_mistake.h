#pragma once

#include "core/bytes/text.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace hexform {

/// Where and why the reading of an XML file stopped.
struct XmlMistake {
    qint64 line = 0;
    QString reason;
    bool isOfEncoding = false;
};

/// Of a reader that has failed on `file`. For a wrong encoding, Qt's own error has the line at which its
/// block of input starts, and no remedy.
inline XmlMistake mistakeOf(const QXmlStreamReader& reader, QByteArrayView file)
{
    const QStringView declared = reader.documentEncoding();
    // UTF-16 has NULs, and needs no declaration.
    const bool shouldBeUtf8 =
        !file.contains('\0') && (declared.isEmpty() || declared.startsWith(u"UTF", Qt::CaseInsensitive));
    for (qint64 line = 1; shouldBeUtf8 && !file.isEmpty(); ++line) {
        const qsizetype length =
            std::min<qsizetype>(std::ranges::find(file, '\n') - file.begin() + 1, file.size());
        if (!file.first(length).isValidUtf8())
            return {line, Tr::tr("The text is not UTF-8. Save the file in that encoding."), true};
        file = file.sliced(length);
    }
    return {reader.lineNumber(), reader.errorString()};
}

} // namespace hexform
