#include "core/wiki/layout_edits.h"

#include "core/bytes/text.h"
#include "core/layout/layout_text.h"
#include "core/layout/user_layouts.h"
#include "core/layout/vocabulary.h"
#include "core/record/path.h"
#include "core/record/values.h"
#include "core/wiki/type_words.h"
#include "core/wiki/wikis.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace hexform {
namespace {

/// Finds the field, and its value, for which no case explains the bytes at an offset.
class UnmatchedFinder : public Visitor {
public:
    explicit UnmatchedFinder(const Field& leaf) : m_leaf(leaf) {}

    bool hearsTies() const override { return true; }
    Range elements(const Step& array) override
    {
        return array.part == m_leaf.part ? array.elementsIn(m_leaf.range) : Range();
    }

    void tie(const Tie& tie) override
    {
        if (tie.type == Tie::Type::Choice && tie.field
            && tie.member->unmatchedFiller.get() == m_leaf.member) {
            selector = tie.expression->text();
            value = tie.field->value;
        }
    }

    QString selector;
    qint64 value = 0;

private:
    const Field& m_leaf;
};

qint64 unitSizeOf(const NewField& field)
{
    const qint64 size = TypeWord::parse(field.type).size;
    return size > 0 ? size : field.range.size;
}

QStringList fieldLines(const NewField& field, const XmlAttributes& shared)
{
    XmlAttributes attributes{{u"id"_s, field.id}, {u"type"_s, field.type}};
    const qint64 count = field.range.size / unitSizeOf(field);
    if (TypeWord::parse(field.type).size == 0)
        attributes.append({u"size"_s, QString::number(field.range.size)});
    if (count > 1)
        attributes.append({u"count"_s, QString::number(count)});
    return xmlElement(count > 1 ? "array"_L1 : "field"_L1,
                      attributes + shared + XmlAttributes{{u"doc"_s, field.doc}});
}

/// The ways in which a file might be changed to define a field. Where a leaf comes from is not recorded, and
/// the bytes that a layout leaves over have no line at all, so each way is tried on the record.
class FieldDefiner {
public:
    FieldDefiner(const Record& record, const NewField& field, const Field& leaf)
        : m_record(record), m_field(field), m_leaf(leaf)
    {
        UnmatchedFinder finder(leaf);
        record.walk(finder);
        m_unmatchedSelector = finder.selector;
        m_unmatchedValue = finder.value;
    }

    QList<LayoutFile> attempts(const LayoutText& text, bool isLibrary) const
    {
        const Member& member = *m_leaf.member;
        const bool isFiller = member.fixedSize < 0 && !member.extent;
        QList<LayoutFile> files;
        for (const XmlPlace& place : text.places()) {
            const bool isLeaf = place.name == "field"_L1 && valueIn(place.attributes, "id"_L1) == member.id;
            if (!m_unmatchedSelector.isEmpty()) {
                if (place.name == "switch"_L1 && valueIn(place.attributes, "on"_L1) == m_unmatchedSelector)
                    files.append(text.appending(place, newCase()));
            } else if (isLeaf && member.fixedSize >= 0) {
                files.append(text.replacing(place, split(place)));
            } else if (member.extent.takesRest && !isLibrary && (isLeaf || place.name == "include"_L1)) {
                // A library's "rest" is shared by types whose bodies have nothing in common.
                files.append(text.inserting(place, added()));
            } else if (isFiller && holdsMembers(place)) {
                files.append(text.appending(place, added()));
            }
        }
        return files;
    }

    /// Whether the field then has its bytes, and the leaves on both sides of the old one are where they were.
    bool succeeds(const LayoutsPtr& library) const
    {
        const Record changed(m_record.assetPtr(), m_record.format(), library, m_record.archive());
        const Result<Field> found = changed.find(memberPath(parentPath(m_leaf.path), m_field.id));
        const auto neighbours = [this](const Record& record) {
            QStringList paths;
            for (const qint64 offset : {m_leaf.range.offset - 1, m_leaf.range.end()}) {
                for (const Field& leaf : record.leavesIn(m_leaf.part, {offset, 1}))
                    paths.append(leaf.path);
            }
            return paths;
        };
        return found && found->part == m_field.part && found->range == m_field.range
               && neighbours(changed) == neighbours(m_record);
    }

private:
    static bool holdsMembers(const XmlPlace& place)
    {
        static const QStringList containers = u"layout struct array group case default if part"_s.split(u' ');
        const bool mayBeEmpty =
            place.name == "layout"_L1
            || (place.name == "case"_L1 && valueIn(place.attributes, "layout"_L1).isEmpty());
        return containers.contains(place.name) && (place.endTag >= 0 || mayBeEmpty);
    }

    /// Nothing for an empty range. The name tells the offset, as those of the built-in layouts do.
    QStringList leftOver(Range range, const XmlAttributes& shared) const
    {
        const QString type = isOpaque(m_leaf.kind()) ? m_leaf.member->typeName : u"unknown"_s;
        const QString id = type + u'_' + hexNumber(static_cast<quint64>(range.offset - m_leaf.origin));
        return range.isEmpty() ? QStringList() : fieldLines({m_leaf.part, range, id, type}, shared);
    }

    QStringList upToField(const XmlAttributes& shared) const
    {
        return leftOver(Range::between(m_leaf.range.offset, m_field.range.offset), shared)
               + fieldLines(m_field, shared);
    }

    /// Only for this game, since another's records may not have the bytes.
    QStringList added() const
    {
        const Format format = m_record.format();
        return upToField(
            {{u"games"_s, gamesOf(format.engine()).size() > 1 ? keyword(format.game) : QString()}});
    }

    QStringList split(const XmlPlace& place) const
    {
        XmlAttributes shared;
        for (const QLatin1StringView name : {"games"_L1, "not-in"_L1, "platforms"_L1, "order"_L1})
            shared.append({name, valueIn(place.attributes, name)});
        if (m_field.range == m_leaf.range) {
            shared.append({u"color"_s, valueIn(place.attributes, "color"_L1)});
            if (m_field.type == m_leaf.member->typeName)
                shared.append({u"default"_s, m_leaf.member->defaultText});
        }
        return upToField(shared) + leftOver(Range::between(m_field.range.end(), m_leaf.range.end()), shared);
    }

    QStringList newCase() const
    {
        const QString value = m_unmatchedValue < 0 ? QString::number(m_unmatchedValue)
                                                   : hexNumber(static_cast<quint64>(m_unmatchedValue));
        return xmlElement("case"_L1, {{u"is"_s, value}}, added());
    }

    const Record& m_record;
    const NewField& m_field;
    const Field& m_leaf;
    QString m_unmatchedSelector;
    qint64 m_unmatchedValue = 0;
};

LayoutFile fileOf(const Layout& layout, const Record& record, const LayoutShelf& shelf)
{
    const Engine engine = record.format().engine();
    LayoutFile file =
        editableLayout(*record.layouts(), shelf.folder, engine, layout.type).value_or(LayoutFile());
    if (!layout.type.startsWith("generic."_L1))
        return file;
    const LayoutText generic(file);
    const QString& type = record.asset().type;
    XmlAttributes heading = generic.places().first().attributes;
    heading.removeIf([](const auto& attribute) {
        return attribute.first != "version"_L1 && attribute.first != "engine"_L1;
    });
    heading.append({u"type"_s, type});
    QStringList members;
    for (const XmlPlace& place : generic.places().sliced(1))
        members += xmlElement(QLatin1StringView(place.name.toLatin1()), place.attributes);
    return {userLayoutPath(shelf.folder, engine, type),
            (xmlElement("layout"_L1, heading, members).join(u'\n') + u'\n').toUtf8()};
}

/// The record's layouts from the innermost out, and then the libraries that they import.
QList<LayoutText> textsOf(const Record& record, const LayoutShelf& shelf)
{
    QList<LayoutText> texts;
    for (const Layout* layout : record.layoutChain())
        texts.prepend(LayoutText(fileOf(*layout, record, shelf)));
    for (qsizetype index = 0; index < texts.size(); ++index) {
        for (const XmlPlace& place : QList(texts[index].places())) {
            const std::optional<LayoutFile> library =
                place.name == "import"_L1
                    ? editableLayout(*record.layouts(), shelf.folder, record.format().engine(),
                                     "shared."_L1 + valueIn(place.attributes, "from"_L1))
                    : std::nullopt;
            if (library && std::ranges::find(texts, library->path, &LayoutText::path) == texts.end())
                texts.append(LayoutText(*library));
        }
    }
    return texts;
}

Status checkNewField(const Record& record, const NewField& field, const Field& leaf)
{
    static const QRegularExpression identifier(uR"(^[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    if (!field.id.contains(identifier))
        return Error{Tr::tr("A name is letters, digits and _, and does not start with a digit.")};
    const Result<Field> namesake = record.find(memberPath(parentPath(leaf.path), field.id));
    if (namesake && namesake->path != leaf.path)
        return Error{Tr::tr("There is a field “%1” already.").arg(namesake->path)};
    if (!typesFitting(field.range.size, record.format().engine()).contains(field.type))
        return Error{Tr::tr("The type “%1” does not fit these bytes.").arg(field.type)};
    return {};
}

} // namespace

LayoutFile customLayout(const Record& record, const LayoutShelf& shelf)
{
    return fileOf(*record.layoutChain().last(), record, shelf);
}

QStringList typesFitting(qint64 size, Engine engine)
{
    const QString references = wikiOf(engine).wordTypes.join(u' ') + u' ' + wikiOf(engine).colorType;
    QStringList single;
    QStringList repeated;
    for (const QString& type :
         u"f32 u32 i32 %1 u16 i16 u8 i8 vec2 vec3 vec4 rgbf rgbaf u64"_s.arg(references).split(u' ')) {
        const qint64 unit = TypeWord::parse(type).size;
        if (size % unit == 0)
            (size == unit ? single : repeated).append(type);
    }
    return single + QStringList{u"text"_s, u"pad"_s} + repeated + QStringList{u"data"_s};
}

Result<Field> undefinedLeaf(const Record& record, PartKey part, Range range)
{
    const QList<Field> leaves = range.isEmpty() ? QList<Field>() : record.leavesIn(part, range);
    if (leaves.isEmpty())
        return Error{Tr::tr("Select unknown bytes in the hex pane first.")};
    for (const Field& leaf : leaves) {
        if (leaf.index >= 0
            || !(isOpaque(leaf.kind()) || leaf.member->id.startsWith("unknown"_L1, Qt::CaseInsensitive)))
            return Error{
                Tr::tr("The selected bytes include “%1”, which the layout explains already.").arg(leaf.path)};
    }
    if (leaves.size() > 1)
        return Error{Tr::tr("The selected bytes lie in both “%1” and “%2”. Select bytes of one.")
                         .arg(leaves[0].path, leaves[1].path)};
    return leaves.first();
}

QString previewOf(const Record& record, const NewField& field)
{
    constexpr qint64 valuesShown = 8;
    const Engine engine = record.format().engine();
    const QList<Field> leaves = record.leavesIn(field.part, field.range);
    if (leaves.isEmpty())
        return {};
    const XmlAttributes heading{
        {u"version"_s, QString::number(layoutLanguageVersion)},
        {u"engine"_s, keyword(engine)},
        {u"type"_s, u"NEW"_s},
        {u"order"_s, leaves.first().order == ByteOrder::Big ? u"big"_s : u"little"_s}};
    const QStringList lines =
        xmlElement("layout"_L1, heading, fieldLines({field.part, field.range, u"value"_s, field.type}, {}));
    const Record alone(
        std::make_shared<const Asset>(
            Asset{.type = u"NEW"_s, .data = record.bytes(field.part).sliced(field.range)}),
        record.format(),
        std::make_shared<const LayoutLibrary>(QList{LayoutFile{{}, lines.join(u'\n').toUtf8()}}));
    const bool isArray = unitSizeOf(field) < field.range.size;
    QStringList values;
    for (const Field& value : alone.children(isArray ? u"value"_s : QString(), {0, valuesShown}))
        values.append(displayText(value));
    return values.join("; "_L1) + (field.range.size > valuesShown * unitSizeOf(field) ? u"; …"_s : QString());
}

Result<LayoutFile> defineField(const Record& record, const NewField& field, const LayoutShelf& shelf)
{
    const Result<Field> leaf = undefinedLeaf(record, field.part, field.range);
    if (const Status checked = leaf ? checkNewField(record, field, *leaf) : leaf.error(); !checked)
        return checked.error();
    const FieldDefiner definer(record, field, *leaf);
    for (const LayoutText& text : textsOf(record, shelf)) {
        if (!text.isReadable())
            return Error{Tr::tr("Save %1 as UTF-8 first.").arg(QDir::toNativeSeparators(text.path()))};
        for (const LayoutFile& file : definer.attempts(text, text.places().first().name == "library"_L1)) {
            const auto library = std::make_shared<const LayoutLibrary>(withFile(shelf.files, file));
            if (!definer.succeeds(library))
                continue;
            const QList<LayoutError> errors = library->verifyUserFiles();
            if (errors.isEmpty())
                return file;
            return Error{Tr::tr("The field does not suit the layout in another game or type. %1")
                             .arg(errors.first().message)};
        }
    }
    return Error{Tr::tr("The size of “%1” depends on other fields, so its layout has to be edited as text. "
                        "Use Customise This Layout.")
                     .arg(leaf->path)};
}

} // namespace hexform
