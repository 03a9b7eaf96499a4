// A step of the build: pack_layouts FOLDER OUT.cpp writes the function packedLayouts().

#include "core/bytes/files.h"
#include "core/bytes/text.h"
#include "core/layout/packing.h"

#include <QDir>
#include <QMap>
#include <QTextStream>

namespace hexform {
namespace {

/// The words of each file, by its key.
using Packs = QMap<QString, std::u16string>;

Result<Packs> packFolder(const QString& folder)
{
    const Result<QList<LayoutFile>> files = readLayoutFolder(folder);
    if (!files)
        return files.error();
    Packs packs;
    for (const LayoutFile& file : *files) {
        const std::unique_ptr<SourceFile> source = parseSource(file);
        if (source->error)
            return Error{source->error->text()};
        const std::optional<std::u16string> words = pack(*source);
        if (!words)
            return Error{source->root.error(u"The file is too long to be built in."_s).text()};
        packs.insert(QDir(folder).relativeFilePath(file.path).chopped(".xml"_L1.size()), *words);
    }
    return packs;
}

/// The words are lists of numbers, since some compilers limit the length of a string.
QByteArray cppOf(const Packs& packs)
{
    QByteArray arrays;
    QByteArray table;
    for (auto file = packs.cbegin(); file != packs.cend(); ++file) {
        const QByteArray name = "words" + QByteArray::number(std::distance(packs.cbegin(), file));
        arrays += "constexpr char16_t " + name + "[]{";
        for (const char16_t word : file.value())
            arrays += QByteArray::number(word) + ',';
        arrays += "};\n";
        table += "{u\"" + file.key().toUtf8() + "\", {" + name + ", std::size(" + name + ")}},\n";
    }
    return "#include \"core/layout/packing.h\"\nnamespace hexform {\n" + arrays
           + "constexpr PackedLayout table[]{\n" + table
           + "};\nstd::span<const PackedLayout> packedLayouts() { return table; }\n}\n";
}

Status run(const QStringList& arguments)
{
    if (arguments.size() != 3)
        return Error{u"Usage: pack_layouts FOLDER OUT.cpp"_s};
    const Result<Packs> packs = packFolder(arguments[1]);
    return packs ? writeFile(arguments[2], {cppOf(*packs)}) : packs.error();
}

} // namespace
} // namespace hexform

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const hexform::Status done = hexform::run(QCoreApplication::arguments());
    if (!done)
        QTextStream(stderr) << done.error().message << '\n';
    return done ? 0 : 1;
}
