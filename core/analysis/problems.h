#pragma once

#include "core/rules/mend.h"

namespace hexform {

struct Problem {
    enum class Cause : quint8 {
        Container, ///< An irregularity of the file's directory.
        Damage,    ///< An asset does not decode, or an Oni link is out of range.
        Layout,    ///< A layout has a mistake.
        WrongType, ///< A reference's target is of a type that the field does not take.
        GameRule,  ///< The game would crash or misbehave.

        // A reference without a target among the files that the game loads.
        Broken,      ///< An edit is the reason.
        Dead,        ///< All those files are there.
        Unconfirmed, ///< Some are missing, but are unlikely to have it: the target of a link, or a marker.
        Elsewhere,   ///< Some are missing, and are likely to have it: a model, a sound or a text.
        NotLoaded,   ///< The same, and a file that the game does not load has it.
        OtherLevel,  ///< It points into a level that is not open, as a portal does.

        MissingFiles, ///< Names those that are missing.
    };

    Severity severity = Severity::Note;
    Cause cause = Cause::Container;
    /// For a problem of a whole file, the asset's key is AssetKey::None.
    FieldRef field;
    QString message;
    QString layoutFile; ///< Where a mistake in a user's layout is, if withLayoutMistakes has listed it.
    quint32 target =
        0;         ///< Of a reference without a target: the ID, or the hash of the name, that was sought.
    QString level; ///< Where it was sought, if the reference names a level.
    std::optional<Mend> mend;
    QStringList otherLevels; ///< The codes of those that have the target, once a whole game is checked.

    /// The message, and a sentence that names the other levels.
    QString text() const;

    /// Notes, and references that a missing file may resolve, are the usual state of a sound file.
    bool needsAttention() const { return severity != Severity::Note && cause <= Cause::Dead; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Decodes all of some files and gives their problems: by file, those of the container first and then by
/// asset. Their search paths resolve their references. Once `progress` is cancelled, the list is incomplete.
QList<Problem> findProblems(const Snapshot& snapshot, const QList<DocumentId>& documents,
                            Progress* progress = nullptr);

/// As collapsed(findProblems(...)), in a fraction of the memory.
QList<Problem> findProblemsInBrief(const Snapshot& snapshot, const QList<DocumentId>& documents,
                                   Progress* progress = nullptr);

inline QList<Problem> findProblems(const Snapshot& snapshot, DocumentId document,
                                   Progress* progress = nullptr)
{
    return findProblems(snapshot, QList{document}, progress);
}

/// Adds the mistakes for which layout files of the user's were turned down, and the slips that they were
/// forgiven. These belong to no open file.
QList<Problem> withLayoutMistakes(QList<Problem> problems, const LayoutLibrary& layouts);

/// Greater for what should be read first: errors, what crashes the game, other faults, references that are
/// probably dead, and then notes.
int urgencyOf(const Problem& problem);
QList<Problem> byUrgency(QList<Problem> problems);

/// The same list without its repetitions. Each file's problems of the causes Elsewhere, NotLoaded and
/// OtherLevel become lines that count them. Of the unconfirmed ones, those with one target or in one list
/// become one. `counts` are of the cause Elsewhere that the list lacks already.
QList<Problem> collapsed(QList<Problem> problems, const QMap<DocumentId, int>& counts = {});

/// The sentence for a reference whose target is only in a place that the game does not load with it.
QString onlyElsewhereText(const QString& target, const QString& place);

/// The sentence for a reference into a level that lacks its target.
QString notInLevelText(const QString& target, const QString& level);

} // namespace hexform
