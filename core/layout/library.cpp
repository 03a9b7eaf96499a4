#include "core/layout/library.h"

#include "core/bytes/text.h"
#include "core/layout/compiler.h"
#include "core/layout/packing.h"

#include <QFileInfo>
#include <QMutex>
#include <QResource>

#include <atomic>
#include <unordered_map>

namespace hexform {
namespace {

/// Names a file by what it holds: "oni/OBJC/PART", "evilengine/shared/base".
QString sourceKey(Engine engine, QString type)
{
    return keyword(engine) + u'/' + type.replace(u'.', u'/');
}

QString libraryKey(Engine engine, const QString& name)
{
    return sourceKey(engine, "shared."_L1 + name);
}

int formatKey(Format format)
{
    return static_cast<int>(format.game) << 8 | static_cast<int>(format.platform);
}

QString builtInPath(const QString& key)
{
    return ":/layouts/"_L1 + key + ".xml"_L1;
}

std::optional<LayoutFile> builtInFile(const QString& key)
{
    const QResource resource(builtInPath(key), QLocale::c());
    if (!resource.isValid())
        return std::nullopt;
    return LayoutFile{resource.fileName(), resource.uncompressedData()};
}

std::unique_ptr<SourceFile> builtInSource(const QString& key)
{
    const auto keyOf = [](const PackedLayout& layout) { return QStringView(layout.key); };
    const auto found = std::ranges::equal_range(packedLayouts(), QStringView(key), {}, keyOf);
    return found.empty() ? nullptr : unpack(found.front().words, builtInPath(key));
}

void addOnce(QList<LayoutError>& errors, const std::optional<LayoutError>& error)
{
    const auto isAtSamePlace = [&](const LayoutError& other) {
        return other.file == error->file && other.line == error->line;
    };
    if (error && std::ranges::none_of(errors, isAtSamePlace))
        errors.append(*error);
}

QStringList typesAmong(const QStringList& keys, Engine engine)
{
    const QString prefix = keyword(engine) + u'/';
    QStringList types;
    for (const QString& key : keys) {
        const QString type = key.mid(prefix.size()).replace(u'/', u'.');
        const bool isAssetType =
            !type.startsWith("shared."_L1) && !type.startsWith("generic."_L1) && type != "container"_L1;
        if (key.startsWith(prefix) && isAssetType)
            types.append(type);
    }
    types.sort();
    return types;
}

} // namespace

struct LayoutLibrary::Cache {
    struct Entry {
        QString type;
        std::optional<Layout> layout;
        std::optional<LayoutError> error;
    };
    struct ForFormat {
        Compiled compiled;
        std::unordered_map<QString, Entry> entries;
    };

    const SourceFile* source(const QString& key)
    {
        const auto [place, isNew] = sources.try_emplace(key);
        if (isNew) {
            const auto user = userFiles.constFind(key);
            place->second = user != userFiles.cend() ? parseSource(*user) : builtInSource(key);
        }
        return place->second.get();
    }

    /// A thread that is compiling does not hold up those that ask for a finished layout.
    const Entry& entry(const QString& type, Format format)
    {
        if (const QMutexLocker lock(&finishedLock);
            const Entry* known = finished.value({type, formatKey(format)}))
            return *known;
        QMutexLocker waiting(&nextTurn);
        const QMutexLocker compiling(&compilerMutex);
        waiting.unlock();
        const Entry& result = compiled(type, format);
        const QMutexLocker lock(&finishedLock);
        finished.insert({result.type, formatKey(format)}, &result);
        return result;
    }

    /// It stops there, since a layout that is too large is so for every game.
    std::optional<LayoutError> firstMistake(const QString& type, Engine engine)
    {
        for (const Format format : formatsOf(engine)) {
            if (const std::optional<LayoutError>& error = entry(type, format).error)
                return error;
        }
        return std::nullopt;
    }

    const Entry& compiled(const QString& type, Format format)
    {
        ForFormat& known = formats[formatKey(format)];
        // Entered at once, so that a layout which extends itself finds nothing rather than recursing.
        const auto [place, isNew] = known.entries.try_emplace(type, Entry{type});
        Entry& result = place->second;
        const SourceFile* file = isNew ? source(sourceKey(format.engine(), type)) : nullptr;
        if (!file || file->root.name == "library"_L1)
            return result;

        if (const QString parent = file->root["extends"_L1]; !parent.isEmpty()) {
            const Entry& extended = compiled(parent, format);
            if (!extended.layout) {
                result.error = extended.error.value_or(
                    file->root.error(Tr::tr("There is no layout “%1” to extend.").arg(parent)));
                return result;
            }
        }
        Compiler compiler(format, known.compiled,
                          [&](const QString& other) { return source(sourceKey(format.engine(), other)); });
        Layout layout = compiler.compile(*file);
        for (const LayoutError& warning : compiler.warnings())
            addOnce(warnings, warning);
        result.error = compiler.error();
        if (!result.error)
            result.layout = std::move(layout);
        return result;
    }

    QMap<QString, LayoutFile> userFiles;
    QList<LayoutError> unplacedErrors;
    QList<LayoutError> rejectedFiles;
    QMutex finishedLock;
    /// Its keys are views, since threads that copy one string slow each other down.
    QHash<std::pair<QStringView, int>, const Entry*> finished;
    /// Held while waiting to compile, so that a thread with many layouts to compile cannot keep the turn.
    QMutex nextTurn;
    QMutex compilerMutex; ///< For the next three.
    QList<LayoutError> warnings;
    std::unordered_map<QString, std::unique_ptr<SourceFile>> sources;
    std::map<int, ForFormat> formats;
    std::unique_ptr<LayoutLibrary> builtIn; ///< Stands in when a user's file breaks a generic layout.
};

LayoutLibrary::LayoutLibrary(const QList<LayoutFile>& userFiles, QList<LayoutError> rejectedFiles)
    : m_cache(std::make_unique<Cache>())
{
    m_cache->rejectedFiles = std::move(rejectedFiles);
    for (const LayoutFile& file : userFiles) {
        const std::unique_ptr<SourceFile> head = parseSource(file, true);
        const SourceElement& root = head->root;
        if (head->error) {
            m_cache->unplacedErrors.append(*head->error);
            continue;
        }
        const Engine engine = engineNamed(root["engine"_L1]).value_or(Engine::EvilEngine);
        const bool isLibrary = root.name == "library"_L1;
        m_cache->userFiles.insert(isLibrary ? libraryKey(engine, QFileInfo(file.path).completeBaseName())
                                            : sourceKey(engine, root["type"_L1]),
                                  file);
    }
    if (!userFiles.isEmpty())
        m_cache->builtIn = std::make_unique<LayoutLibrary>();
}

LayoutLibrary::~LayoutLibrary() = default;

Result<const Layout*> LayoutLibrary::find(const QString& type, Format format) const
{
    const Cache::Entry& entry = m_cache->entry(type, format);
    if (entry.error)
        return Error{entry.error->text()};
    return entry.layout ? &*entry.layout : nullptr;
}

Result<const Layout*> LayoutLibrary::subtype(const Case& arm, Format format) const
{
    const std::atomic_ref memo(arm.loadedSubtype);
    if (const Layout* known = memo.load(std::memory_order_acquire))
        return known;
    Result<const Layout*> found = find(arm.subtype, format);
    if (found && !*found)
        return Error{Tr::tr("There is no layout “%1”.").arg(arm.subtype)};
    if (found)
        memo.store(*found, std::memory_order_release);
    return found;
}

const Layout& LayoutLibrary::generic(const QString& name, Format format) const
{
    const Result<const Layout*> found = find("generic."_L1 + name, format);
    if (found && *found)
        return **found;
    if (!m_cache->builtIn)
        qFatal("The built-in generic layouts do not load: %s", qPrintable(found.error().message));
    return m_cache->builtIn->generic(name, format);
}

QStringList LayoutLibrary::types(Engine engine) const
{
    const auto builtInTypes = [](Engine of) {
        QStringList keys;
        for (const PackedLayout& layout : packedLayouts())
            keys.append(QStringView(layout.key).toString());
        return typesAmong(keys, of);
    };
    static const QStringList ofEvilEngine = builtInTypes(Engine::EvilEngine);
    static const QStringList ofOni = builtInTypes(Engine::Oni);
    QStringList types = engine == Engine::Oni ? ofOni : ofEvilEngine;
    if (!m_cache->userFiles.isEmpty()) {
        types += typesAmong(m_cache->userFiles.keys(), engine);
        types.sort();
        types.removeDuplicates();
    }
    return types;
}

std::optional<LayoutFile> LayoutLibrary::source(const QString& type, Engine engine) const
{
    const QString key = sourceKey(engine, type);
    const auto user = m_cache->userFiles.constFind(key);
    return user != m_cache->userFiles.cend() ? *user : builtInFile(key);
}

const QList<LayoutError>& LayoutLibrary::rejectedFiles() const
{
    return m_cache->rejectedFiles;
}

QList<LayoutError> LayoutLibrary::unreadableFiles() const
{
    return m_cache->unplacedErrors;
}

QList<LayoutError> LayoutLibrary::verifyUserFiles() const
{
    const QStringList keys = m_cache->userFiles.keys();
    // A library's mistakes show in the layouts that use it, which may be any.
    if (!keys.filter(u"/shared/"_s).isEmpty())
        return verifyAll();

    QList<LayoutError> errors = m_cache->unplacedErrors;
    for (const QString& key : keys) {
        const Engine engine = engineNamed(key.section(u'/', 0, 0)).value_or(Engine::Oni);
        addOnce(errors, m_cache->firstMistake(key.section(u'/', 1).replace(u'/', u'.'), engine));
    }
    return errors;
}

QList<LayoutError> LayoutLibrary::warnings() const
{
    verifyUserFiles();
    const QMutexLocker lock(&m_cache->compilerMutex);
    return m_cache->warnings;
}

QList<LayoutError> LayoutLibrary::verifyAll() const
{
    QList<LayoutError> errors = m_cache->unplacedErrors;
    for (const LayoutFile& file : std::as_const(m_cache->userFiles))
        addOnce(errors, parseSource(file)->error);
    for (const Engine engine : {Engine::EvilEngine, Engine::Oni}) {
        for (const QString& type : types(engine) + QStringList{u"container"_s})
            addOnce(errors, m_cache->firstMistake(type, engine));
    }
    return errors;
}

} // namespace hexform
