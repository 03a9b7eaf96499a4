#include "app/cli/command.h"
#include "app/cli/entries.h"
#include "app/cli/output.h"
#include "core/bytes/text.h"
#include "core/document/package.h"
#include "core/record/summary.h"

namespace hexform::cli {
namespace {

/// Passes on an asset's own leaves as they come, and then those of each part with the path of its pointer.
template <typename Row>
class LeafOrder : public Visitor {
public:
    LeafOrder(std::function<Row(const Step&)> make, std::function<void(Row, const QString& part)> take)
        : m_make(std::move(make)), m_take(std::move(take))
    {
    }

    std::optional<Damage> run(const Record& record)
    {
        std::optional<Damage> damage = record.walk(*this);
        for (auto& [row, part] : m_inParts)
            m_take(std::move(row), part);
        return damage;
    }

    void leaf(const Step& step) override
    {
        if (step.part == PartKey::Own)
            m_take(m_make(step), {});
        else
            m_inParts.append({m_make(step), {}});
    }

    void part(const PartSpan& span) override
    {
        for (; m_named < m_inParts.size(); ++m_named)
            m_inParts[m_named].second = span.pointerPath;
    }

private:
    std::function<Row(const Step&)> m_make;
    std::function<void(Row, const QString&)> m_take;
    QList<std::pair<Row, QString>> m_inParts;
    qsizetype m_named = 0;
};

QJsonObject leafJson(const Step& leaf)
{
    QJsonObject json{{u"path"_s, leaf.path()},
                     {u"offset"_s, leaf.range.offset},
                     {u"size"_s, leaf.range.size},
                     {u"kind"_s, kindKeyword(*leaf.member)}};
    if (leaf.kind() == Kind::Code || leaf.kind() == Kind::Text)
        json.insert("value"_L1, textValue(leaf));
    else if (isInteger(leaf.kind()))
        json.insert("value"_L1, storedInteger(leaf));
    else if (leaf.kind() == Kind::Float)
        json.insert("value"_L1, floatJson(floatValue(leaf)));
    else if (leaf.kind() == Kind::Pad)
        json.insert("value"_L1, hexBytes(leaf.bytes()).remove(u' '));
    else if (!isOpaque(leaf.kind()))
        json.insert("value"_L1, exactText(leaf));
    return json;
}

/// Streams the fields, of which one asset may have millions.
void showJson(const Record& record)
{
    printRaw(toJson(assetEntry(record.asset(), record.format().engine())).chopped(1) + ",\"fields\":[");
    bool isFirst = true;
    LeafOrder<QJsonObject>(leafJson, [&](QJsonObject leaf, const QString& part) {
        if (!part.isEmpty())
            leaf.insert("part"_L1, part);
        printRaw(std::exchange(isFirst, false) ? toJson(leaf) : ',' + toJson(leaf));
    }).run(record);
    printRaw("]}\n");
}

void showText(const Record& record, const Names& names)
{
    const Asset& asset = record.asset();
    const Engine engine = record.format().engine();
    printLine(QStringList{idText(asset, engine), displayName(asset, engine), asset.type,
                          asset.isPlaceholder ? u"Its data is in another file."_s
                                              : record.layoutChain().last()->label,
                          summaryOf(record, {}, &names)}
                  .join("  "_L1)
                  .trimmed());

    using Row = std::pair<QStringList, quint32>;
    const auto makeRow = [&](const Step& leaf) {
        const QString value = displayText(leaf, &names) + u' ' + valueNote(leaf);
        return Row{{hexNumber(static_cast<quint64>(leaf.range.offset), 4), wikiTypeName(leaf, engine),
                    leaf.path(), value},
                   leaf.color};
    };
    TextTable table;
    QString currentPart;
    const auto addRow = [&](const Row& row, const QString& part) {
        if (std::exchange(currentPart, part) != part)
            table.addRow({u"part"_s, u"at"_s, part});
        table.addRow(row.first, row.second);
    };
    const std::optional<Damage> damage = LeafOrder<Row>(makeRow, addRow).run(record);
    table.print();
    if (!asset.damage.isEmpty() || damage)
        printLine(
            "Damaged: "_L1
            + (damage && asset.damage.isEmpty() ? damage->path + ": "_L1 + damage->message : asset.damage));
    printLine({});
}

Result<Outcome> runShow(Invocation& call)
{
    const Result<DocumentId> id = call.open(call.argument(0));
    Result<QList<AssetRef>> assets = id ? call.assetsFrom(1, *id) : id.error();
    if (!assets)
        return assets.error();
    if (call.isSet(u"tables"_s))
        assets->prepend({*id, AssetKey::Tables});

    for (const AssetRef asset : assets->isEmpty() ? contentsOf(call.snapshot(), *id) : *assets) {
        const SnapshotNames names(call.snapshot(), asset.document);
        const Record record = call.snapshot().record(asset);
        if (!record.layoutError().isEmpty())
            printError(record.layoutError());
        if (call.wantsJson())
            showJson(record);
        else
            showText(record, names);
    }
    return Outcome::Done;
}

} // namespace

QList<Command> showCommands()
{
    return {{u"show"_s,
             u"FILE [ASSET...]"_s,
             u"Show the fields of these assets, or of all."_s,
             runShow,
             {{u"tables"_s, u"Show the archive's own header and directory."_s}}}};
}

} // namespace hexform::cli
