#pragma once

#include "core/layout/attributes.h"
#include "core/layout/field_types.h"
#include "core/layout/scope.h"

#include <QSet>

#include <deque>
#include <map>

namespace hexform {

/// Everything compiled so far for one format. It owns what layouts point to.
struct Compiled {
    struct StructEntry {
        Struct* body = nullptr;
        Scope scope;
        qint64 memberCount = 0; ///< With those of the structs inside it.
    };

    std::deque<Struct> structs;
    std::deque<Choices> choices;
    std::map<const SourceElement*, StructEntry> structOf;
    std::map<const SourceElement*, const Choices*> choicesOf;
    QHash<QString, const Struct*> tuples;
    QHash<QString, Scope> scopeOfSubtype;
};

/// Gives a member the flags of something that it holds.
template <typename Inner>
void inherit(Member& member, const Inner& inner)
{
    member.holdsReferences |= inner.holdsReferences;
    member.holdsParts |= inner.holdsParts;
    member.holdsSubtypes |= inner.holdsSubtypes;
    member.holdsPlaces |= inner.holdsPlaces;
}

void inheritFromAll(Member& member, const std::vector<Member>& inner);

/// The size of members in a row, if it is the same in every record; else -1.
qint64 fixedSizeOf(std::span<const Member> members);

/// Turns one layout file into a Layout for one format, and checks its names and offsets.
class Compiler : private AttributeReader {
public:
    /// Gives the file of a type, or null. A library's "type" is "shared.NAME".
    using Importer = std::function<const SourceFile*(const QString& type)>;

    Compiler(Format format, Compiled& compiled, Importer importer);

    /// A subtype's parent must have been compiled before.
    Layout compile(const SourceFile& file);

    using AttributeReader::error;
    using AttributeReader::warnings;

private:
    using Overrides = QList<const SourceElement*>;

    /// Where members are being compiled to.
    struct Context {
        Scope& scope;
        QList<Summary>* summaries = nullptr;
        Overrides overrides;
        Layout* layout = nullptr; ///< Null below the top level.
        QString header;
    };

    // definitions.cpp
    const SourceElement* definition(const SourceElement& user, const QString& id, bool isStruct);
    const SourceElement* search(const SourceFile& file, const QString& id, bool isStruct,
                                QList<const SourceFile*>& searched);
    const Choices* choices(const SourceElement& user,
                           QLatin1StringView attribute = QLatin1StringView("choices"));
    QStringList omittedSuffixes(const QStringList& targets) const;
    Choice choice(const SourceElement& element);
    const Struct* namedStruct(const SourceElement& user, const QString& type, const QString& id,
                              Scope& scope);
    const Struct* inlineStruct(const SourceElement& element, const QString& id, Context& context);
    void fill(Struct& body, const SourceElement& element, Scope& scope, const Overrides& overrides,
              Layout* layout = nullptr);
    void countMembers(const SourceElement& element, qint64 count);
    const Struct* tuple(const Member& member);
    Overrides overridesIn(const SourceElement& element);
    void excuseOverrides(const SourceElement& absent, const Overrides& overrides);
    void checkUsed(const Overrides& overrides);

    // compiler.cpp
    std::vector<Member> members(const SourceElement& parent, Context& context);
    void note(const SourceElement& element, Context& context);
    Member member(const SourceElement& original, Context& context);
    SourceElement overridden(const SourceElement& element, const Overrides& overrides);
    void claimNames(const SourceElement& element, Member& member, Scope& scope);
    std::optional<FieldType> fieldType(const SourceElement& element, Member& member);
    void field(const SourceElement& element, Member& member, Context& context,
               QLatin1StringView sizeAttribute);
    void array(const SourceElement& element, Member& member, Context& context);
    void group(const SourceElement& element, Member& member, Context& context);
    void include(const SourceElement& element, Member& member, Context& context);
    void alias(const SourceElement& element, Member& member, Context& context);
    void cipher(const SourceElement& element, Member& member, const Context& context);
    void part(const SourceElement& element, Member& member, Context& context);

    // extents.cpp
    Expression expression(const SourceElement& element, QLatin1StringView attribute, Scope& scope);
    Expression fieldName(const SourceElement& element, QLatin1StringView attribute, Scope& scope);
    void extent(const SourceElement& element, Member& member, Scope& scope, QLatin1StringView sizeAttribute);
    void addFillers(const SourceElement& element, Member& member, Scope& scope);
    static void sizeElement(Member& item, const Member& array);
    void checkOffset(const SourceElement& element, const Scope& scope);

    // switches.cpp
    void choose(const SourceElement& element, Member& member, Context& context);
    void readSelector(const SourceElement& element, Member& member, Scope& scope);
    Case arm(const SourceElement& element, const Choices* names, Context& context);
    void renameRepeats(const SourceElement& arm, std::vector<Member>& list, QSet<QString>& ids, Scope& scope);
    void findLaterField(const SourceElement& element, std::span<Member> fromSwitchOn);

    Compiled& m_compiled;
    Importer m_importer;
    QList<const SourceElement*> m_openDefinitions;
    qsizetype m_definitionsOutsideArray = 0; ///< How many of those were opened before the innermost array.
    QSet<const SourceElement*> m_usedOverrides;
    qint64 m_memberCount = 0;
};

} // namespace hexform
