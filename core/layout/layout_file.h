#pragma once

#include "core/bytes/result.h"

#include <QList>

namespace hexform {

/// A layout or library file, as its editor saved it.
struct LayoutFile {
    QString path;
    QByteArray text;
};

struct LayoutError {
    QString file;
    qint64 line = 0;
    QString message;

    /// "file:line: message".
    QString text() const;

    friend bool operator==(const LayoutError&, const LayoutError&) = default;
};

/// The .xml files in a folder and below it.
Result<QList<LayoutFile>> readLayoutFolder(const QString& folder);

} // namespace hexform
