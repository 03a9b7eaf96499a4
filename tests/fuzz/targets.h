#pragma once

#include "tests/support/samples.h"

#include <QByteArrayList>
#include <QString>

namespace hexform::test {

/// One way in which bytes from outside reach the program.
struct FuzzTarget {
    QString name;
    /// Takes any bytes as far as a user could, and says which promise was broken; empty if none.
    QString (*faultIn)(const QByteArray& input) = nullptr;
    /// Sound inputs, made from the project's own samples and layouts.
    QByteArrayList (*seeds)() = nullptr;
};

/// Opens bytes as if they were the file at `path`, which is not read, but leads to a level's companions.
/// Nothing if they are no archive.
std::optional<DocumentId> openAs(TestWorkspace& workspace, const QByteArray& input, const QString& path);

/// All of them, those below too.
QList<FuzzTarget> fuzzTargets();

QList<FuzzTarget> soundTargets();
QList<FuzzTarget> templateTargets();
QList<FuzzTarget> xmlTargets();

} // namespace hexform::test
