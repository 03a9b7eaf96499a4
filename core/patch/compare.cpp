#include "core/patch/compare.h"

#include "core/bytes/text.h"
#include "core/document/folders.h"
#include "core/patch/apply.h"
#include "core/patch/field_comparer.h"
#include "core/patch/portable.h"

#include <algorithm>

namespace hexform {
namespace {

struct Match {
    AssetKey before = AssetKey::None;
    AssetKey after = AssetKey::None;
};

AssetKey namesake(const Asset& asset, const Document& other)
{
    if (other.engine() == Engine::EvilEngine)
        return other.withId(asset.id);
    const AssetKey key = other.named(asset.name).value(0, AssetKey::None);
    return key != AssetKey::None && other.asset(key)->name == asset.name ? key : AssetKey::None;
}

/// Every asset of both files: those of the new one in its order, and then the removed ones.
QList<Match> matchAssets(const Document& before, const Document& after)
{
    QList<Match> matches;
    QSet<AssetKey> taken;
    const auto claim = [&](AssetKey key) {
        const bool isFree = key != AssetKey::None && !taken.contains(key);
        taken.insert(key);
        return isFree ? key : AssetKey::None;
    };
    for (const AssetKey key : after.keys())
        matches.append({claim(namesake(*after.asset(key), before)), key});
    // What is left are unnamed and renamed instances, and a HIP ID that a faulty file has twice.
    for (Match& match : matches) {
        const AssetPtr now = after.asset(match.after);
        const AssetPtr old = before.asset(match.after);
        if (match.before == AssetKey::None && old && old->id == now->id && old->type == now->type
            && old->name.isEmpty() == now->name.isEmpty())
            match.before = claim(match.after);
    }
    for (const AssetKey key : before.keys()) {
        if (!taken.contains(key))
            matches.append({key, AssetKey::None});
    }
    return matches;
}

/// What is known of one asset after comparing it.
struct Verdict {
    QList<Difference> differences;
    AssetChange change;
    bool isFieldwise = true;
};

QHash<AssetKey, qsizetype> layerIndexes(const Document& document)
{
    QHash<AssetKey, qsizetype> indexes;
    for (qsizetype i = document.contents().layers.size() - 1; i >= 0; --i) {
        for (const AssetKey key : document.contents().layers[i].assets)
            indexes.insert(key, i);
    }
    return indexes;
}

class FileComparer {
public:
    FileComparer(const Version& before, const Version& after, const CompareOptions& options,
                 bool makesChanges)
        : m_context{before, after, options, {}, makesChanges},
          m_before(before.document()),
          m_after(after.document()),
          m_oldLayers(layerIndexes(m_before)),
          m_newLayers(layerIndexes(m_after)),
          m_matches(matchAssets(m_before, m_after))
    {
        for (const Match match : std::as_const(m_matches)) {
            const AssetPtr old = m_before.asset(match.before);
            const AssetPtr now = m_after.asset(match.after);
            if (old && now && old->id != now->id)
                m_context.newNumbers.insert(old->id, now->id);
        }
    }

    const QList<Match>& matches() const { return m_matches; }
    Verdict compare(Match match) const;

private:
    void compareEntries(Match match, Verdict& verdict) const;
    void compareContent(Match match, Verdict& verdict) const;

    CompareContext m_context;
    const Document& m_before;
    const Document& m_after;
    QHash<AssetKey, qsizetype> m_oldLayers;
    QHash<AssetKey, qsizetype> m_newLayers;
    QList<Match> m_matches;
};

bool holdTheSame(const Record& a, const Record& b)
{
    return a.layout().root.holdsParts ? digestOf(a) == digestOf(b) : a.asset().data == b.asset().data;
}

QString assetText(const Asset& asset)
{
    return asset.isPlaceholder ? Tr::tr("%1, placeholder").arg(asset.type)
                               : Tr::tr("%1, %2 bytes").arg(asset.type, QString::number(asset.data.size()));
}

Verdict FileComparer::compare(Match match) const
{
    const AssetPtr old = m_before.asset(match.before);
    const AssetPtr now = m_after.asset(match.after);
    const Asset& known = old ? *old : *now;
    Verdict verdict{.change = {.id = known.id, .name = known.name, .type = known.type}};
    if (!old) {
        verdict.change.action = AssetChange::Action::Add;
        verdict.differences.append(
            {Difference::Type::Inserted, match.before, match.after, {}, {}, assetText(*now)});
    } else if (!now) {
        verdict.change.action = AssetChange::Action::Remove;
        verdict.differences.append(
            {Difference::Type::Removed, match.before, match.after, {}, assetText(*old), {}});
    } else {
        compareEntries(match, verdict);
        compareContent(match, verdict);
    }
    return verdict;
}

void FileComparer::compareEntries(Match match, Verdict& verdict) const
{
    const QString& oldName = m_before.asset(match.before)->name;
    const QString& newName = m_after.asset(match.after)->name;
    // An .oni file's main instance is called whatever the file is.
    const bool isNamedByFile = isOniFile(m_before.path()) && match.before == AssetKey{0};
    if (oldName != newName && !isNamedByFile) {
        verdict.change.newName = newName;
        verdict.differences.append(
            {Difference::Type::Renamed, match.before, match.after, {}, oldName, newName});
    }
    const qsizetype oldIndex = m_oldLayers.value(match.before, -1);
    const qsizetype newIndex = m_newLayers.value(match.after, -1);
    if (oldIndex < 0 || newIndex < 0)
        return;
    const LayerPlace oldLayer = layerPlaceOf(m_before, oldIndex);
    const LayerPlace newLayer = layerPlaceOf(m_after, newIndex);
    if (oldLayer != newLayer) {
        const auto text = [](const LayerPlace& place) {
            return place.ordinal == 0 ? place.type : place.type + u' ' + QString::number(place.ordinal + 1);
        };
        verdict.change.layer = newLayer;
        verdict.differences.append(
            {Difference::Type::Moved, match.before, match.after, {}, text(oldLayer), text(newLayer)});
    }
}

void FileComparer::compareContent(Match match, Verdict& verdict) const
{
    const Record old = m_context.before.snapshot.record({m_context.before.id, match.before});
    const Record now = m_context.after.snapshot.record({m_context.after.id, match.after});
    const bool isOneFormat = old.format() == now.format();
    const bool isOneType =
        old.asset().type == now.asset().type && old.asset().isPlaceholder == now.asset().isPlaceholder;
    const bool bytesTell = isOneFormat && m_context.newNumbers.isEmpty();
    if (bytesTell && isOneType && holdTheSame(old, now))
        return;

    const bool decode =
        !old.damage() && !now.damage() && old.asset().data.isEmpty() == now.asset().data.isEmpty();
    if (isOneType && decode) {
        FieldComparer comparer(m_context, match.before, match.after);
        comparer.run();
        verdict.differences += comparer.differences;
        verdict.change.fields = comparer.changes;
        verdict.isFieldwise = !comparer.resizesNumberedArray;
        // Bytes can differ without any leaf doing so, as when an unknown tail is cut off.
        if (!comparer.differences.isEmpty() || !bytesTell || m_context.options.ignoresRounding)
            return;
    }
    verdict.isFieldwise = false;
    verdict.differences.append({Difference::Type::Changed,
                                match.before,
                                match.after,
                                {},
                                assetText(old.asset()),
                                assetText(now.asset())});
}

Status checkComparable(const Version& before, const Version& after)
{
    if (before.document().engine() != after.document().engine())
        return Error{Tr::tr("A Heavy Iron archive cannot be compared with an Oni file.")};
    return {};
}

Error cancelled()
{
    return {Tr::tr("The comparison was cancelled.")};
}

/// Gives a change all of the new asset.
Status putContent(AssetChange& change, const Version& before, const Version& after, Match match)
{
    const Record record = after.snapshot.record({after.id, match.after});
    Result<Asset> content =
        record.asset().damage.isEmpty() ? record.detached() : Error{record.asset().damage};
    if (!content)
        return content.error();
    change.content = *std::move(content);
    change.fields.clear();
    if (match.before != AssetKey::None) {
        change.action = AssetChange::Action::Replace;
        change.type = change.content.type;
        change.oldDigest = digestOf(before.snapshot.record({before.id, match.before}));
    }
    const Document& document = after.document();
    if (document.engine() == Engine::EvilEngine) {
        change.layer = layerPlaceOf(document, document.layerOf(match.after));
    } else if (record.layout().root.holdsReferences) {
        for (const Field& leaf : significantLeaves(record, {})) {
            if (leaf.kind() == Kind::InstanceLink && exactText(leaf).startsWith(u'#'))
                change.links.insert(leaf.path, portableText(leaf, document));
        }
    }
    return {};
}

/// Whether two versions of one Oni instance differ in their own number. No change of fields carries that,
/// since the number belongs to the file; it only differs when someone has typed over its bytes.
bool differInOwnNumber(const Record& a, const Record& b)
{
    const auto ownLink = [](const Record& record) {
        constexpr qsizetype linkSize = 4;
        const QByteArrayView bytes = record.asset().data.view();
        return bytes.first(std::min(bytes.size(), linkSize));
    };
    return a.format().engine() == Engine::Oni && a.asset().id == b.asset().id && ownLink(a) != ownLink(b);
}

/// Whether a change of fields turns the old asset into the new one, with nothing left over.
bool isFaithful(const AssetChange& change, const Version& base, const Version& after, Match match,
                const CompareOptions& options)
{
    Transaction trial(base.snapshot);
    if (!applyFields(trial, {base.id, match.before}, change.fields))
        return false;
    const Record result = trial.snapshot().record({base.id, match.before});
    const Record wanted = after.snapshot.record({after.id, match.after});
    // The trial numbers new instances in its own way, so links have to be compared by their targets.
    const auto setsLink = [&](const FieldChange& field) {
        const Result<Field> leaf = wanted.find(field.path);
        return base.document().engine() == Engine::Oni && (!leaf || leaf->member->holdsReferences);
    };
    if (holdTheSame(result, wanted))
        return true;
    if (differInOwnNumber(result, wanted))
        return false;
    if (!options.ignoresRounding && result.asset().id == wanted.asset().id
        && std::ranges::none_of(change.fields, setsLink))
        return false;
    const QList<Field> got = significantLeaves(result, {});
    const QList<Field> expected = significantLeaves(wanted, {});
    return std::ranges::equal(got, expected, [&](const Field& a, const Field& b) {
        if (a.kind() == Kind::InstanceLink)
            return portableText(a, *trial.snapshot().document(base.id)) == portableText(b, after.document());
        return a.bytes() == b.bytes()
               || (options.ignoresRounding && a.kind() == Kind::Float && b.kind() == Kind::Float
                   && areNearlyEqual(floatValue(a), floatValue(b)));
    });
}

} // namespace

Version Version::saved() const
{
    Version earlier = *this;
    Document& file = *std::ranges::find(earlier.snapshot.documents, id, &Document::id);
    file = Document(file.disk(), file.identification());
    file.setId(id);
    return earlier;
}

Result<QList<Difference>> compare(const Version& before, const Version& after, const CompareOptions& options,
                                  Progress* progress)
{
    if (const Status comparable = checkComparable(before, after); !comparable)
        return comparable.error();
    const FileComparer comparer(before, after, options, false);
    QList<Difference> differences;
    for (qsizetype i = 0; i < comparer.matches().size(); ++i) {
        if (!proceed(progress, i, comparer.matches().size()))
            return cancelled();
        differences += comparer.compare(comparer.matches()[i]).differences;
    }
    return differences;
}

Result<Patch> makePatch(const Version& before, const Version& after, const CompareOptions& options,
                        Progress* progress)
{
    if (const Status comparable = checkComparable(before, after); !comparable)
        return comparable.error();
    const FileComparer comparer(before, after, options, true);
    const bool isOneFormat = before.document().format() == after.document().format();
    Patch patch{after.document().format()};
    for (qsizetype i = 0; i < comparer.matches().size(); ++i) {
        if (!proceed(progress, i, comparer.matches().size()))
            return cancelled();
        const Match match = comparer.matches()[i];
        Verdict verdict = comparer.compare(match);
        if (verdict.differences.isEmpty())
            continue;
        if (match.after == AssetKey::None && patch.format.engine() == Engine::Oni) {
            return Error{Tr::tr("%1 is only in the first file, but a patch cannot remove an Oni instance.")
                             .arg(before.snapshot.displayName({before.id, match.before}))};
        }
        const bool needsContent = match.before == AssetKey::None || !verdict.isFieldwise
                                  || (isOneFormat && !verdict.change.fields.isEmpty()
                                      && !isFaithful(verdict.change, before, after, match, options));
        if (const Status put = needsContent ? putContent(verdict.change, before, after, match) : Status();
            !put)
            return put.error();
        patch.assets.append(std::move(verdict.change));
    }
    return patch;
}

} // namespace hexform
