#pragma once

#include "core/wiki/draft.h"
#include "core/wiki/pasted_rows.h"
#include "core/wiki/wikis.h"

#include <QHash>
#include <QSet>

namespace hexform {

/// Turns the rows of a pasted table into the lines of a layout's members. Use it once.
class Drafter {
public:
    Drafter(QList<PastedRow> rows, Engine engine);

    /// With the engine's usual header, if the table starts after it. `hasLinks` adds those even if the table
    /// has no row for them.
    QStringList assetMembers(bool hasLinks = false);
    QStringList subtypeMembers(qint64 offset);

    /// Whether the members need the library that has the header.
    bool hasHeader() const { return m_hasHeader; }
    bool hasLinks() const { return m_hasLinks; }
    qsizetype fieldCount() const { return m_fieldCount; }
    const QList<SkippedRow>& skipped() const { return m_skipped; }

private:
    /// Of a variant that does not say what chooses it.
    static constexpr QLatin1StringView unknownSelector{"?"};

    /// Where the next member goes, and what it can see from there.
    struct Place {
        qint64 offset = 0;   ///< As the table counts; -1 after a member of varying size.
        bool isFixed = true; ///< Whether that is the offset in every record, so that `at` can assert it.
        bool isLost = false; ///< After a row of unknown size, until a row gives its offset.
        int depth = 0;
        QString selector;                 ///< Of the variant that this is directly in.
        QSet<QString> ids;                ///< In lower case.
        QHash<QString, QString> integers; ///< The id for each name in the table, in lower case.
        QHash<QString, int> repeats;      ///< How many numbers have been tried after each id, in lower case.

        QString at() const;
        void advance(std::optional<qint64> size);
    };

    /// A run of variants, as far as it has been read.
    struct Union {
        Place after;
        QString later; ///< See laterSelector().
        QString selector;
        QStringList lines; ///< What comes before the switch.
        QStringList cases;
        qint64 longest = 0;
    };

    QStringList members(Place& place);
    bool endsMembers(const Band& band, const Place& place) const;
    QStringList band(const Band& band, Place& place);
    QStringList field(Place& place);
    QStringList links(const PastedRow& row, Place& place);
    QStringList array(const PastedRow& head, const QString& count, Place& place);
    bool isElementSize(const PastedRow& row) const;
    QStringList sizedElements(const PastedRow& size, Place& place);
    QStringList variants(Place& place);
    void addVariant(Union& run, Place& place);
    QString laterSelector(const Place& place) const;
    std::optional<qint64> closeVariants(qint64 start);

    /// The gap before a row, or an error if the row cannot go here.
    Result<QStringList> reach(const PastedRow& row, Place& place) const;
    Result<XmlAttributes> typeAttributes(const PastedRow& row, const Place& place) const;
    static Result<QString> expression(const QString& text, const Place& place);
    QString claimId(const QString& name, Place& place) const;
    bool listsHeader() const;
    QString gamesWithout(const PastedRow& row) const;
    bool isNext(Band::Type type) const;
    std::optional<qint64> nextOffset() const;
    void skip(const PastedRow& row, const QString& reason);

    QList<PastedRow> m_rows;
    const Wiki& m_wiki;
    qsizetype m_next = 0;
    bool m_isSubtype = false;
    bool m_hasSwitch = false;
    bool m_hasHeader = false;
    bool m_hasLinks = false;
    qsizetype m_fieldCount = 0;
    QList<SkippedRow> m_skipped;
};

} // namespace hexform
