#pragma once

#include "core/archive/format.h"
#include "core/layout/choices.h"
#include "core/layout/condition.h"
#include "core/layout/expression.h"
#include "core/layout/role.h"
#include "core/layout/rule.h"

#include <QMap>
#include <QStringList>

#include <limits>
#include <memory>

// A layout compiled for one game and platform; resources/docs/layouts.md describes the language.
// Everything here is immutable, and lives as long as the LayoutLibrary that made it.

namespace hexform {

struct Layout;
struct Member;
struct Struct;

enum class Kind : quint8 {
    // Leaves that hold an integer.
    Unsigned,
    Signed,
    Hash,
    Code,
    AssetId,
    InstanceLink,
    // Other leaves.
    Float,
    Rgba,
    Bgra,
    Text,
    Pad,
    Unknown,
    Data,
    // Nodes with children. The first two also have a value of their own, shown on one row.
    Vector,
    FloatColor,
    Struct,
    Array,
    // Members that add nothing to a path, and that no visitor sees.
    Block,
    Switch,
    Part,
};

constexpr bool isInteger(Kind kind)
{
    return kind <= Kind::InstanceLink;
}

constexpr bool isLeaf(Kind kind)
{
    return kind <= Kind::Data;
}

/// Bytes that have no value beyond themselves.
constexpr bool isOpaque(Kind kind)
{
    return kind >= Kind::Pad && kind <= Kind::Data;
}

constexpr bool isTuple(Kind kind)
{
    return kind == Kind::Vector || kind == Kind::FloatColor;
}

constexpr bool isTransparent(Kind kind)
{
    return kind >= Kind::Block;
}

/// The decoders that work out a size which no expression can.
enum class Measure : quint8 { None, OniTexture, OniBoneTrack };

/// How text points to assets.
enum class Refers : quint8 { No, ByName, ByTags };

/// The order that the game expects of a table's rows.
enum class Sorted : quint8 { No, ByKey, ByLayer };

/// What a table has for each asset that is a key in it.
enum class Rows : quint8 {
    One,
    Several,
    Owned, ///< One, which describes that asset's very bytes, and comes and goes with it.
};

/// What a switch tests.
enum class Selects : quint8 {
    EarlierField,
    LaterField,
    Room, ///< The bytes that remain of the enclosing size, less `Extent::leave`.
};

/// How many bytes a member takes, where its content does not say.
struct Extent {
    Expression size;
    bool takesRest = false;
    Expression leave;
    Measure measure = Measure::None;
    std::shared_ptr<const Member> filler; ///< The leaf for bytes that the content does not use.

    explicit operator bool() const { return size || takesRest || measure != Measure::None; }
};

/// One arm of a switch. An `if` is a switch with a single case.
struct Case {
    /// The remainderBit of each value that can match. It rules out most cases of a long switch at once.
    quint64 remainders = ~quint64{0};
    bool testsValues = false;
    QList<qint64> values;
    quint64 anyBits = 0;
    quint64 noBits = 0;
    qint64 min = std::numeric_limits<qint64>::min();
    qint64 max = std::numeric_limits<qint64>::max();

    QString label;
    std::vector<Member> members;
    QString subtype;               ///< Stands in for `members`; see LayoutLibrary::subtype.
    QMap<QString, QString> preset; ///< What a new record of the subtype has in its parent's fields.
    mutable const Layout* loadedSubtype = nullptr; ///< LayoutLibrary's memo.

    bool matches(qint64 value) const;
    static quint64 remainderBit(qint64 value) { return quint64{1} << (value & 63); }
};

struct Special {
    double value = 0;
    QString meaning;
};

/// A row of a layout. Which of the later attributes apply depends on `kind`.
struct Member {
    // What a walk asks of every member comes first, in one cache line.
    Kind kind = Kind::Unknown;
    /// Whether it is, or may contain, a reference (a numbered link counts) or a part. A pass that wants
    /// neither can skip it.
    bool holdsReferences = false;
    bool holdsParts = false;
    bool holdsSubtypes = false; ///< Whether a switch in it may choose another layout.
    /// Whether something in it depends on where it lies: a stored offset, or alignment to the outside.
    bool holdsPlaces = false;
    /// A leaf or tuple that is no reference, has a fixed size, and simply follows the member before it.
    bool isPlain = false;
    Role role = Role::None;
    std::optional<ByteOrder> order;
    std::optional<quint32> color; ///< 0xRRGGBB.
    int lowBit = 0;
    int bitCount = 0; ///< 0: all of them.
    /// Its size in every record, or -1 if that depends on the bytes.
    qint64 fixedSize = -1;
    Symbol symbol = 0;
    Expression start;

    Extent extent;
    std::shared_ptr<const Member> gapFiller; ///< The leaf for bytes before `start`, or before `offsets`.
    QString id;                              ///< Empty for an array's element.
    QStringList aliases;                     ///< Its ids in earlier releases, which paths may still use.
    QString label;
    QString doc;
    QString header;   ///< The label of the included header that it belongs to, if any.
    QString typeName; ///< As written in the layout: "u16", "vec3", "link".

    // Leaves.
    const Choices* choices = nullptr;
    QList<Special> specials;
    QString unit;
    QString defaultText;
    QString usual;          ///< The value that most records have, as a wiki page writes it.
    QString readOnlyReason; ///< On an array: why it cannot be resized.
    QStringList targets;
    QString prefix;
    QString suffix;
    QStringList omittedSuffixes;   ///< Those of its targets' names that its ID may be the hash without.
    const Choices* tags = nullptr; ///< The tags that its text may hold.
    QString matches; ///< A type and a path, such as "ONCP particles[].label", whose values it names.
    QString level;   ///< The sibling field that names the level in which the target is.
    Refers refers = Refers::No;
    bool showsHex = false;
    bool isMultiline = false;
    bool endsWithNul = true;
    bool choosesEarlierCase = false; ///< Whether a switch before it tests it.
    Expression index;   ///< The array whose element this leaf numbers, plus what the first one's number is.
    Expression span;    ///< How many elements it uses from there on, or if negative before it; else one.
    qint64 alignTo = 0; ///< Padding up to a multiple of this.

    // Structs and tuples.
    const Struct* body = nullptr;

    // Arrays.
    std::shared_ptr<const Member> element;
    Expression count;
    bool endsAtZero = false;
    bool changesAtEnd = false; ///< In spite of `readOnlyReason`.
    bool isNumbered = false;   ///< Each `index` into it follows its elements; see record/renumbering.h.
    Expression offsets;
    Sorted sorted = Sorted::No;

    // Blocks, switches and parts.
    std::vector<Member> members;
    Expression selector; ///< The field that a switch tests, or that points to a part.
    std::vector<Case> cases;
    std::shared_ptr<const Member> unmatchedFiller;
    bool isInSep = false;
    Selects selects = Selects::EarlierField;
    std::shared_ptr<const Member> laterField;
    qint64 laterFieldDistance = 0; ///< From the start of the switch.

    // Empty blocks.
    /// What an earlier release had for the bytes that follow. Only a path that names them finds them.
    std::vector<Member> formerMembers;
    QByteArray cipherKey; ///< The asset is enciphered with it from here to its end.

    const QString& displayName() const { return label.isEmpty() ? id : label; }
    bool isAngle() const { return unit == u"rad"; }

    /// Whether this leaf points to another asset. A record's own ID does not.
    bool isReference() const;

    /// Whether this integer leads to the object that has the same number, as a patrol's does to a flag.
    bool isNumberedLink() const { return isInteger(kind) && !matches.isEmpty(); }

    /// Whether the game does without this reference's target, which often was never made.
    bool isOptional() const { return role == Role::Optional; }

    /// Whether this is its id or an alias, in any letter case.
    bool isCalled(QStringView name) const;

    /// The first case that applies, or null.
    const Case* caseFor(qint64 value) const;
};

struct Summary {
    Condition when;
    QString text;
};

struct Struct {
    QString label;
    QString doc;
    std::vector<Member> members;
    QList<Summary> summaries;
    qint64 fixedSize = -1;
    /// The bytes of a first field whose role is `size-word`, which stands before an element; else 0.
    qint64 sizeWordSize = 0;
    bool holdsReferences = true;
    bool holdsParts = false;
    bool holdsSubtypes = false;
    bool holdsPlaces = false;
};

/// The names of events, some of which a game may lack; see Choices::allNamed.
struct Events {
    QStringList raised;
    QStringList handled;
};

/// A record type, with the facts that its wiki page's infobox has.
struct Layout {
    Format format;
    QString type;
    QString label;
    QString doc;
    QString wikiPage;
    QString sourceHeader;
    QList<Game> usedIn;
    std::optional<quint8> baseType;
    QString layerType;
    quint32 assetFlags = 2;
    QString idSuffix; ///< Takes the place of the name's extension when that is hashed for the ID.
    Rows rows = Rows::One;
    QStringList needs; ///< The assets that the game's code asks for by name when a level has this type.
    Events events;
    QList<Rule> rules;
    bool hasCipher = false;
    std::optional<quint64> checksum;
    QString parentType; ///< Of a subtype.
    qint64 offset = 0;  ///< Of a subtype's first member.
    QString file;       ///< Where it was read from.

    /// An unnamed struct that takes the whole asset; for a subtype, only its members count.
    Member root;

    /// Empty if it has no page.
    QString wikiUrl() const;
};

} // namespace hexform
