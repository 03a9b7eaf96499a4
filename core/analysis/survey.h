#pragma once

#include "core/analysis/place.h"
#include "core/game/level_visit.h"

#include <QVariant>

// Which values a field has over many assets and files.

namespace hexform {

struct SurveyQuery {
    QString type; ///< See TypeFilter.
    /// `[]` stands for every element. An array's value is its length. In place of a path, an offset such as
    /// "0x1C" reads a 32-bit word there, whatever the layout says, and "0x1C:u8" a number of that type.
    QString path;
    /// Counting goes on past this; only the places are no longer kept.
    qsizetype mostOccurrences = 500'000;
};

/// The query for a field's fellows: the same field of every element, in every asset of its type.
SurveyQuery queryFor(const Record& record, const QString& path);

/// What is stored alike is one value, in whatever byte order and under whatever name.
struct SurveyValue {
    QVariant stored; ///< A qint64, a float or a QString.
    QString text;    ///< As the grid shows it. Where files name it differently: "A / B".
    QString note;    ///< Its unit, or its special meaning.
    /// See quantityOf.
    std::optional<double> quantity;
    qint64 count = 0;
    qint64 fileCount = 0;
    QList<Place> occurrences;

    /// "2 s", or "-1 off".
    QString textWithNote() const;
};

struct Survey {
    QList<SurveyValue> values; ///< Commonest first; equally common ones ascend.
    qint64 total = 0;          ///< The sum of the values' counts.
    qint64 fileCount = 0;      ///< The files that were read.
    qint64 assetCount = 0;     ///< The assets of the type in them.
    qint64 assetsWithout = 0;  ///< Those of them that have nothing at the path.
    /// The files that could not be read, and the assets that are damaged where the field may be.
    QList<UnreadFile> unread;

    /// The values with the least and the greatest quantity; nothing if none has one.
    std::optional<std::pair<const SurveyValue*, const SurveyValue*>> range() const;

    double percentOf(const SurveyValue& value) const;

    /// The totals and the range, on one line.
    QString summary() const;

    /// Why there are no values; empty if there are some.
    QString whyEmpty(const SurveyQuery& query) const;
};

/// Surveys some of the open files, or all, as they are now. Fails if the query is malformed, or on being
/// cancelled.
Result<Survey> surveyOpenFiles(const Snapshot& snapshot, const SurveyQuery& query,
                               Progress* progress = nullptr,
                               const std::optional<QList<DocumentId>>& files = {});

/// The same for a game. `soFar` hears a few times a second of what has been counted.
Result<Survey> surveyGame(const GameVisit& visit, const SurveyQuery& query,
                          const std::function<void(const Survey&)>& soFar = {});

/// The same for files on disk and the game files below folders, each counted once. One is in memory at a
/// time.
Result<Survey> surveyPaths(const QStringList& paths, const LayoutsPtr& layouts, const SurveyQuery& query,
                           const OpenOptions& options = {}, Progress* progress = nullptr);

/// One of a histogram's equally wide spans.
struct SurveyBin {
    qint64 count = 0;
    /// The least and the greatest value in it, as indexes of Survey::values; -1 if it is empty.
    qsizetype least = -1;
    qsizetype greatest = -1;
};

/// At most `mostBins` spans that cover the survey's range. Each holds equally many whole numbers, if all
/// quantities are whole. Empty if there is no range.
QList<SurveyBin> histogramOf(const Survey& survey, qsizetype mostBins);

} // namespace hexform
