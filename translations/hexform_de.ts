<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>hexform</name>
    <message>
        <source>Read layouts from this folder too.</source>
        <translation>Layouts auch aus diesem Ordner lesen.</translation>
    </message>
    <message>
        <source>Open the built-in samples.</source>
        <translation>Die mitgelieferten Beispiele öffnen.</translation>
    </message>
    <message>
        <source>Edits Heavy Iron HIP/HOP archives and Oni files.</source>
        <translation>Bearbeitet HIP/HOP-Archive von Heavy Iron und Oni-Dateien.</translation>
    </message>
    <message>
        <source>Files or folders to open.</source>
        <translation>Zu öffnende Dateien oder Ordner.</translation>
    </message>
    <message>
        <source>A byte pattern needs at least one known byte, as in “3F 80 ?? 00”.</source>
        <translation>Ein Bytemuster braucht mindestens ein bekanntes Byte, wie in „3F 80 ?? 00“.</translation>
    </message>
    <message>
        <source>It links to instance %1, but the file has only %2.</source>
        <translation>Es verweist auf Instanz %1, aber die Datei hat nur %2.</translation>
    </message>
    <message>
        <source>%1 is not a link to an instance.</source>
        <translation>%1 ist kein Verweis auf eine Instanz.</translation>
    </message>
    <message>
        <source>%1 is of type %2, but this field takes %3.</source>
        <translation>%1 ist vom Typ %2, aber dieses Feld erwartet %3.</translation>
    </message>
    <message>
        <source>%1 has been deleted or renamed.</source>
        <translation>%1 wurde gelöscht oder umbenannt.</translation>
    </message>
    <message>
        <source>No open file has %1.</source>
        <translation>Keine geöffnete Datei enthält %1.</translation>
    </message>
    <message>
        <source>%1 cannot have links.</source>
        <translation>%1 kann keine Links haben.</translation>
    </message>
    <message>
        <source>A link is a line with two events, a target and its arguments, between tabs.</source>
        <translation>Ein Link ist eine Zeile mit zwei Ereignissen, einem Ziel und den Argumenten, durch Tabulatoren getrennt.</translation>
    </message>
    <message>
        <source>There are no links to add.</source>
        <translation>Es gibt keine Links zum Hinzufügen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>An unnamed instance cannot be reached from another file.</source>
        <translation>Eine unbenannte Instanz ist aus einer anderen Datei nicht erreichbar.</translation>
    </message>
    <message>
        <source>It holds a name, and %1 cannot be found by one.</source>
        <translation>Es enthält einen Namen, und %1 ist über keinen zu finden.</translation>
    </message>
    <message>
        <source>It takes only names of the form “%1…%2”.</source>
        <translation>Es nimmt nur Namen der Form „%1…%2“ an.</translation>
    </message>
    <message>
        <source>The asset no longer exists.</source>
        <translation>Das Asset existiert nicht mehr.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation>Es gibt nichts, wonach gesucht werden könnte.</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” holds other fields. Name one of them.</source>
        <translation>„%1“ enthält andere Felder. Nennen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 in %2 could not be read in full. %3</source>
        <translation>%1 in %2 konnte nicht vollständig gelesen werden. %3</translation>
    </message>
    <message>
        <source>A type and a field are needed, such as MVPT and wt.</source>
        <translation>Ein Typ und ein Feld werden benötigt, etwa MVPT und wt.</translation>
    </message>
    <message>
        <source>Occurrences: %1.</source>
        <translation>Vorkommen: %1.</translation>
    </message>
    <message>
        <source>Always the same.</source>
        <translation>Immer gleich.</translation>
    </message>
    <message>
        <source>Different values: %1.</source>
        <translation>Verschiedene Werte: %1.</translation>
    </message>
    <message>
        <source>Range: %1 to %2.</source>
        <translation>Bereich: %1 bis %2.</translation>
    </message>
    <message>
        <source>Files read: %1.</source>
        <translation>Gelesene Dateien: %1.</translation>
    </message>
    <message>
        <source>Assets without the field: %1 of %2.</source>
        <translation>Assets ohne das Feld: %1 von %2.</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>Nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>No game file could be read.</source>
        <translation>Keine Spieldatei konnte gelesen werden.</translation>
    </message>
    <message>
        <source>The files have no asset of the type %1.</source>
        <translation>Die Dateien enthalten kein Asset vom Typ %1.</translation>
    </message>
    <message>
        <source>No asset of the type %1 has a field “%2”.</source>
        <translation>Kein Asset vom Typ %1 hat ein Feld „%2“.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is neither a HIP/HOP archive, which starts with “HIPA”, nor an Oni instance file (levelN_Final.dat or .oni), which has “13RV” or “23RV” at offset 8.</source>
        <translation>Dies ist weder ein HIP/HOP-Archiv, das mit „HIPA“ beginnt, noch eine Oni-Instanzdatei (levelN_Final.dat oder .oni), die bei Offset 8 „13RV“ oder „23RV“ enthält.</translation>
    </message>
    <message>
        <source>The name “%1” is longer than %2 characters.</source>
        <translation>Der Name „%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The name “%1” has a character that the game cannot store.</source>
        <translation>Der Name „%1“ enthält ein Zeichen, das das Spiel nicht speichern kann.</translation>
    </message>
    <message>
        <source>Header and directory</source>
        <translation>Header und Verzeichnis</translation>
    </message>
    <message>
        <source>A block&apos;s header at %1 is cut short by the end of %2.</source>
        <translation>Der Header eines Blocks bei %1 wird durch das Ende von %2 abgeschnitten.</translation>
    </message>
    <message>
        <source>The archive has no %1 block. It is cut short or damaged.</source>
        <translation>Dem Archiv fehlt der Block %1. Es ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The directory puts its %1 bytes at %2, outside the archive&apos;s data (%3 to %4).</source>
        <translation>Laut Verzeichnis liegen seine %1 Bytes bei %2, außerhalb der Daten des Archivs (%3 bis %4).</translation>
    </message>
    <message>
        <source>A HIP archive has no .raw or .sep file.</source>
        <translation>Ein HIP-Archiv hat keine .raw- oder .sep-Datei.</translation>
    </message>
    <message>
        <source>PCNT counts %1 assets and %2 layers, but the directory has %3 and %4.</source>
        <translation>PCNT zählt %1 Assets und %2 Ebenen, aber das Verzeichnis hat %3 und %4.</translation>
    </message>
    <message>
        <source>The bytes from %1 on belong to no block. They are kept.</source>
        <translation>Die Bytes ab %1 gehören zu keinem Block. Sie bleiben erhalten.</translation>
    </message>
    <message>
        <source>An earlier asset has the same ID, %1.</source>
        <translation>Ein früheres Asset hat dieselbe ID, %1.</translation>
    </message>
    <message>
        <source>No layer lists this asset, so the game does not load it.</source>
        <translation>Keine Ebene führt dieses Asset auf, daher lädt das Spiel es nicht.</translation>
    </message>
    <message>
        <source>The layers list this asset more than once.</source>
        <translation>Die Ebenen führen dieses Asset mehrfach auf.</translation>
    </message>
    <message>
        <source>Its bytes overlap those of another asset.</source>
        <translation>Seine Bytes überlappen die eines anderen Assets.</translation>
    </message>
    <message>
        <source>Layer %1 lists the ID %2, which no asset has.</source>
        <translation>Ebene %1 führt die ID %2 auf, die kein Asset hat.</translation>
    </message>
    <message>
        <source>It is at %1 and not at %2, behind the asset before it. The game reads a layer in one piece.</source>
        <translation>Es liegt bei %1 statt bei %2, hinter dem vorigen Asset. Das Spiel liest eine Ebene in einem Stück.</translation>
    </message>
    <message>
        <source>These edits move assets, but the bytes of “%1” cannot be found. Delete it, or undo the edits that change a size.</source>
        <translation>Diese Änderungen verschieben Assets, aber die Bytes von „%1“ sind nicht auffindbar. Löschen Sie es, oder nehmen Sie die Änderungen zurück, die eine Größe ändern.</translation>
    </message>
    <message>
        <source>A layer lists an asset that has been deleted.</source>
        <translation>Eine Ebene führt ein gelöschtes Asset auf.</translation>
    </message>
    <message>
        <source>The level has no %1 instance yet, and no layout gives that template&apos;s checksum.</source>
        <translation>Das Level hat noch keine %1-Instanz, und kein Layout nennt die Prüfsumme dieses Templates.</translation>
    </message>
    <message>
        <source>The file ends inside its header.</source>
        <translation>Die Datei endet mitten in ihrem Header.</translation>
    </message>
    <message>
        <source>This is an OniX file (version VR33). Only PC and Mac files can be opened.</source>
        <translation>Dies ist eine OniX-Datei (Version VR33). Nur PC- und Mac-Dateien lassen sich öffnen.</translation>
    </message>
    <message>
        <source>This file is from Oni for the PS2. Only PC and Mac files can be opened.</source>
        <translation>Diese Datei stammt aus Oni für die PS2. Nur PC- und Mac-Dateien lassen sich öffnen.</translation>
    </message>
    <message>
        <source>The template checksum %1 is neither that of Oni for the PC nor for the Mac.</source>
        <translation>Die Template-Prüfsumme %1 ist weder die von Oni für den PC noch die für den Mac.</translation>
    </message>
    <message>
        <source>The header counts %1 instances; the limit is %2.</source>
        <translation>Der Header zählt %1 Instanzen; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The header counts %1 instances, %2 names and %3 templates, but the file ends inside their descriptors. It is cut short or damaged.</source>
        <translation>Der Header zählt %1 Instanzen, %2 Namen und %3 Templates, aber die Datei endet mitten in deren Deskriptoren. Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Its descriptor points to no name in the name table.</source>
        <translation>Ihr Deskriptor zeigt auf keinen Namen in der Namenstabelle.</translation>
    </message>
    <message>
        <source>It is a placeholder without a name, so nothing can define it.</source>
        <translation>Es ist ein Platzhalter ohne Namen, also kann nichts ihn definieren.</translation>
    </message>
    <message>
        <source>An earlier instance has the same name.</source>
        <translation>Eine frühere Instanz hat denselben Namen.</translation>
    </message>
    <message>
        <source>Its first word is %1, but its descriptor makes it %2.</source>
        <translation>Ihr erstes Wort ist %1, müsste laut Deskriptor aber %2 sein.</translation>
    </message>
    <message>
        <source>Its bytes overlap those of another instance.</source>
        <translation>Ihre Bytes überlappen die einer anderen Instanz.</translation>
    </message>
    <message>
        <source>The file ends inside its raw table.</source>
        <translation>Die Datei endet mitten in ihrer Rohdatentabelle.</translation>
    </message>
    <message>
        <source>The header gives no size for a table. The game accepts that, but some tools do not.</source>
        <translation>Der Header nennt für eine Tabelle keine Größe. Das Spiel akzeptiert das, manche Werkzeuge aber nicht.</translation>
    </message>
    <message>
        <source>The name descriptors do not list each named instance once.</source>
        <translation>Die Namensdeskriptoren führen nicht jede benannte Instanz genau einmal auf.</translation>
    </message>
    <message>
        <source>The template descriptors do not match the numbers of instances.</source>
        <translation>Die Template-Deskriptoren passen nicht zu den Anzahlen der Instanzen.</translation>
    </message>
    <message>
        <source>data table</source>
        <translation>Datentabelle</translation>
    </message>
    <message>
        <source>name table</source>
        <translation>Namenstabelle</translation>
    </message>
    <message>
        <source>raw table</source>
        <translation>Rohdatentabelle</translation>
    </message>
    <message>
        <source>The %1 should end at %2, but the file ends at %3. It is cut short or damaged.</source>
        <translation>Die %1 sollte bei %2 enden, aber die Datei endet bei %3. Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The %1 at %2 overlaps another table. The header is damaged.</source>
        <translation>Die %1 bei %2 überlappt eine andere Tabelle. Der Header ist beschädigt.</translation>
    </message>
    <message>
        <source>Its descriptor gives %1 bytes at %2, which the data table of %3 bytes does not hold.</source>
        <translation>Ihr Deskriptor nennt %1 Bytes bei %2, die die Datentabelle mit %3 Bytes nicht enthält.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>An Oni instance cannot be removed, since the others would be renumbered.</source>
        <translation>Eine Oni-Instanz lässt sich nicht entfernen, weil die anderen neu nummeriert würden.</translation>
    </message>
    <message>
        <source>An .oni file&apos;s main instance is named by the file. To call it “%1”, save it as “%2”.</source>
        <translation>Die Hauptinstanz einer .oni-Datei heißt wie die Datei. Um sie „%1“ zu nennen, speichern Sie sie als „%2“.</translation>
    </message>
    <message>
        <source>“%1” is damaged, so its new data cannot be given a place. Undo the edit that damaged it.</source>
        <translation>„%1“ ist beschädigt, daher erhalten die neuen Daten keinen Platz. Nehmen Sie die Änderung zurück, die den Schaden verursacht hat.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>Die Datei ist größer als die erlaubten %1 GiB</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the disk is full, or took only a part of it</source>
        <translation>Der Datenträger ist voll oder hat nur einen Teil angenommen</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>Der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it shrank while it was read</source>
        <translation>Die Datei wurde beim Lesen kleiner</translation>
    </message>
    <message>
        <source>A number is needed.</source>
        <translation>Eine Zahl wird benötigt.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write thousands without a separator, and a fraction with a point.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie Tausender ohne Trennzeichen und Nachkommastellen mit Punkt.</translation>
    </message>
    <message>
        <source>%1 is outside the range of a float.</source>
        <translation>%1 liegt außerhalb des Bereichs einer Gleitkommazahl.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Write it without a point or comma.</source>
        <translation>„%1“ ist keine ganze Zahl. Schreiben Sie sie ohne Punkt und Komma.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 ist zu groß.</translation>
    </message>
    <message>
        <source>“%1” is not a hex digit.</source>
        <translation>„%1“ ist keine Hex-Ziffer.</translation>
    </message>
    <message>
        <source>Each byte needs two hex digits, but “%1” has an odd number.</source>
        <translation>Jedes Byte braucht zwei Hex-Ziffern, aber „%1“ hat eine ungerade Anzahl.</translation>
    </message>
    <message>
        <source>%1 has no asset “%2”.</source>
        <translation>%1 enthält kein Asset „%2“.</translation>
    </message>
    <message>
        <source>Several assets are called “%1”. Give one of their IDs: %2.</source>
        <translation>Mehrere Assets heißen „%1“. Geben Sie eine ihrer IDs an: %2.</translation>
    </message>
    <message>
        <source>The file is no longer as it was when this edit was made.</source>
        <translation>Die Datei ist nicht mehr so wie zum Zeitpunkt dieser Änderung.</translation>
    </message>
    <message>
        <source>The file is no longer open.</source>
        <translation>Die Datei ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>%1 has no layer type “%2”.</source>
        <translation>%1 hat keinen Ebenentyp „%2“.</translation>
    </message>
    <message>
        <source>It cannot be a file of %1.</source>
        <translation>Es kann keine Datei von %1 sein.</translation>
    </message>
    <message>
        <source>It cannot be a file for the %1.</source>
        <translation>Es kann keine Datei für die Plattform %1 sein.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>A .raw or .sep file is opened through its level&apos;s .dat, which is not beside it.</source>
        <translation>Eine .raw- oder .sep-Datei wird über die .dat ihres Levels geöffnet, und die liegt nicht daneben.</translation>
    </message>
    <message>
        <source>A level cannot be saved as %1, which is the name of its companion. Use .dat.</source>
        <translation>Ein Level kann nicht als %1 gespeichert werden, denn so heißt seine Begleitdatei. Verwenden Sie .dat.</translation>
    </message>
    <message>
        <source>Saving as %1 would also change %2, which the original level needs. Choose another name.</source>
        <translation>Das Speichern als %1 würde auch %2 ändern, das das ursprüngliche Level braucht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>%1 kann nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because another program has changed %1 since it was read.</source>
        <translation>Nichts wurde gespeichert, weil ein anderes Programm %1 seit dem Lesen geändert hat.</translation>
    </message>
    <message>
        <source>The archive&apos;s own tables are worked out on saving, and cannot be edited.</source>
        <translation>Die Tabellen des Archivs werden beim Speichern berechnet und lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>%1 is a placeholder: its data is in another file.</source>
        <translation>%1 ist ein Platzhalter: Die Daten liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be edited. %2</source>
        <translation>%1 kann nicht bearbeitet werden. %2</translation>
    </message>
    <message>
        <source>This is new since the file was saved, so there is nothing to go back to.</source>
        <translation>Dies ist seit dem Speichern neu, es gibt also keinen früheren Stand.</translation>
    </message>
    <message>
        <source>The asset has been renamed since. Revert its fields one by one.</source>
        <translation>Das Asset wurde inzwischen umbenannt. Setzen Sie seine Felder einzeln zurück.</translation>
    </message>
    <message>
        <source>There is no layer %1.</source>
        <translation>Es gibt keine Ebene %1.</translation>
    </message>
    <message>
        <source>The file has as many instances as Oni can number.</source>
        <translation>Die Datei hat so viele Instanzen, wie Oni nummerieren kann.</translation>
    </message>
    <message>
        <source>%1 has the ID %2 already.</source>
        <translation>%1 hat bereits die ID %2.</translation>
    </message>
    <message>
        <source>Only Oni files have placeholders.</source>
        <translation>Nur Oni-Dateien haben Platzhalter.</translation>
    </message>
    <message>
        <source>“%1” does not start with a template&apos;s tag, as TXMPsky does.</source>
        <translation>„%1“ beginnt nicht mit dem Kürzel eines Templates, wie etwa TXMPsky.</translation>
    </message>
    <message>
        <source>The text has %1 characters, but only %2 fit.</source>
        <translation>Der Text hat %1 Zeichen, aber nur %2 passen.</translation>
    </message>
    <message>
        <source>Oni&apos;s instances are never removed or renumbered.</source>
        <translation>Oni-Instanzen werden nie entfernt oder neu nummeriert.</translation>
    </message>
    <message>
        <source>Only HIP and HOP files have layers.</source>
        <translation>Nur HIP- und HOP-Dateien haben Ebenen.</translation>
    </message>
    <message>
        <source>The layer still holds assets. Move or delete them first.</source>
        <translation>Die Ebene enthält noch Assets. Verschieben oder löschen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Its volume is in no open file, so it is shown as a point.</source>
        <translation>Sein Volumen ist in keiner geöffneten Datei, daher wird er als Punkt gezeigt.</translation>
    </message>
    <message>
        <source>This shape depends on the model that it is attached to, which is not shown.</source>
        <translation>Diese Form hängt vom zugehörigen Modell ab, das nicht gezeigt wird.</translation>
    </message>
    <message>
        <source>This shape is not known, so it is shown as a point.</source>
        <translation>Diese Form ist unbekannt und wird daher als Punkt gezeigt.</translation>
    </message>
    <message>
        <source>Its properties (PARP) are in no open file, so the particles are made up.</source>
        <translation>Seine Eigenschaften (PARP) sind in keiner geöffneten Datei, daher sind die Partikel erfunden.</translation>
    </message>
    <message>
        <source>With this rate and life it gives off nothing.</source>
        <translation>Mit dieser Rate und Lebensdauer stößt er nichts aus.</translation>
    </message>
    <message>
        <source>In the game it is off until an event switches it on.</source>
        <translation>Im Spiel ist er aus, bis ein Ereignis ihn einschaltet.</translation>
    </message>
    <message>
        <source>There is no platform “%1”.</source>
        <translation>Es gibt keine Plattform „%1“.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute “%2”.</source>
        <translation>&lt;%1&gt; braucht das Attribut „%2“.</translation>
    </message>
    <message>
        <source>There is no game “%1”.</source>
        <translation>Es gibt kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The id “%1” must be letters, digits and _, and not start with a digit.</source>
        <translation>Die id „%1“ muss aus Buchstaben, Ziffern und _ bestehen und darf nicht mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>A colour is six hex digits, such as FFC800.</source>
        <translation>Eine Farbe besteht aus sechs Hex-Ziffern, etwa FFC800.</translation>
    </message>
    <message>
        <source>“bits” must be a range such as 8..31 within an unsigned field.</source>
        <translation>„bits“ muss ein Bereich wie 8..31 in einem vorzeichenlosen Feld sein.</translation>
    </message>
    <message>
        <source>A special value is written like “-1: off”, not “%1”.</source>
        <translation>Ein Sonderwert wird wie „-1: off“ geschrieben, nicht „%1“.</translation>
    </message>
    <message>
        <source>No integer field “%1” comes before this.</source>
        <translation>Davor steht kein Ganzzahlfeld „%1“.</translation>
    </message>
    <message>
        <source>The layout has more than %1 members.</source>
        <translation>Das Layout hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>“to” must be from 1 to 65536.</source>
        <translation>„to“ muss zwischen 1 und 65536 liegen.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>Die id „%1“ wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>The members take %1 bytes, but the size is %2.</source>
        <translation>Die Einträge belegen %1 Bytes, aber die Größe ist %2.</translation>
    </message>
    <message>
        <source>A field of type “%1” has its own size.</source>
        <translation>Ein Feld vom Typ „%1“ hat seine eigene Größe.</translation>
    </message>
    <message>
        <source>Only an integer can have choices.</source>
        <translation>Nur eine Ganzzahl kann Auswahlwerte haben.</translation>
    </message>
    <message>
        <source>“%1” must name one field.</source>
        <translation>„%1“ muss genau ein Feld nennen.</translation>
    </message>
    <message>
        <source>An array needs “count”, “until” or “size”.</source>
        <translation>Ein Array braucht „count“, „until“ oder „size“.</translation>
    </message>
    <message>
        <source>The struct “%1” contains itself.</source>
        <translation>Die Struktur „%1“ enthält sich selbst.</translation>
    </message>
    <message>
        <source>The field&apos;s enum has no value “%1”.</source>
        <translation>Die Aufzählung des Feldes hat keinen Wert „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be negative.</source>
        <translation>„%1“ darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>“leave” needs size=&quot;rest&quot;.</source>
        <translation>„leave“ braucht size=&quot;rest&quot;.</translation>
    </message>
    <message>
        <source>“at” cannot follow a member of varying size.</source>
        <translation>„at“ kann nicht auf einen Eintrag wechselnder Größe folgen.</translation>
    </message>
    <message>
        <source>This member is at %1, not at %2.</source>
        <translation>Dieser Eintrag liegt bei %1, nicht bei %2.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison such as “wt &gt; 0”.</source>
        <translation>„%1“ ist kein Vergleich wie „wt &gt; 0“.</translation>
    </message>
    <message>
        <source>There is no type or struct “%1”. Is an import missing?</source>
        <translation>Es gibt keinen Typ und keine Struktur „%1“. Fehlt ein Import?</translation>
    </message>
    <message>
        <source>There is no enum or flags “%1”. Is an import missing?</source>
        <translation>Es gibt keine Aufzählung und keine Flags „%1“. Fehlt ein Import?</translation>
    </message>
    <message>
        <source>Definitions are nested more than %1 deep.</source>
        <translation>Definitionen sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>There is no library “%1”.</source>
        <translation>Es gibt keine Bibliothek „%1“.</translation>
    </message>
    <message>
        <source>A mask needs at least one bit.</source>
        <translation>Eine Maske braucht mindestens ein Bit.</translation>
    </message>
    <message>
        <source>The struct has no member “%1” to override.</source>
        <translation>Die Struktur hat keinen Eintrag „%1“ zum Überschreiben.</translation>
    </message>
    <message>
        <source>“%1” is not an expression of numbers, fields and + - * /.</source>
        <translation>„%1“ ist kein Ausdruck aus Zahlen, Feldern und + - * /.</translation>
    </message>
    <message>
        <source>There is no layout “%1” to extend.</source>
        <translation>Es gibt kein Layout „%1“ zum Erweitern.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no layout “%1”.</source>
        <translation>Es gibt kein Layout „%1“.</translation>
    </message>
    <message>
        <source>There is no element &lt;%1&gt;.</source>
        <translation>Es gibt kein Element &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong here.</source>
        <translation>&lt;%1&gt; gehört nicht hierher.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute “%2”.</source>
        <translation>&lt;%1&gt; hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Elemente sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds text; descriptions go in “doc”.</source>
        <translation>&lt;%1&gt; enthält Text; Beschreibungen gehören in „doc“.</translation>
    </message>
    <message>
        <source>This program reads layouts with version=&quot;%1&quot;, but the file has “%2”.</source>
        <translation>Dieses Programm liest Layouts mit version=&quot;%1&quot;, aber die Datei hat „%2“.</translation>
    </message>
    <message>
        <source>The engine must be “evilengine” or “oni”.</source>
        <translation>Die Engine muss „evilengine“ oder „oni“ sein.</translation>
    </message>
    <message>
        <source>The file holds no layout.</source>
        <translation>Die Datei enthält kein Layout.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Der Ordner %1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>An unnamed instance belongs to those that link to it, and cannot be named.</source>
        <translation>Eine unbenannte Instanz gehört denen, die auf sie verweisen, und kann nicht benannt werden.</translation>
    </message>
    <message>
        <source>The assets must be in one file.</source>
        <translation>Die Assets müssen in einer Datei liegen.</translation>
    </message>
    <message>
        <source>%1 has no asset type “%2”.</source>
        <translation>%1 hat keinen Asset-Typ „%2“.</translation>
    </message>
    <message>
        <source>A %1 keeps part of its data outside its own bytes. Import an .oni file instead.</source>
        <translation>Bei %1 liegt ein Teil der Daten außerhalb der eigenen Bytes. Importieren Sie stattdessen eine .oni-Datei.</translation>
    </message>
    <message>
        <source>An instance starts with a preamble of 8 bytes, which the file is too short for.</source>
        <translation>Eine Instanz beginnt mit einem Vorspann von 8 Bytes, für den die Datei zu kurz ist.</translation>
    </message>
    <message>
        <source>Only an Oni instance can be exported. Extract a HIP asset&apos;s bytes instead.</source>
        <translation>Nur eine Oni-Instanz lässt sich exportieren. Extrahieren Sie bei einem HIP-Asset stattdessen die Bytes.</translation>
    </message>
    <message>
        <source>%1 is incomplete. %2</source>
        <translation>%1 ist unvollständig. %2</translation>
    </message>
    <message>
        <source>%1 in that folder is a link, and is not written through.</source>
        <translation>%1 ist in diesem Ordner eine Verknüpfung, durch die nicht geschrieben wird.</translation>
    </message>
    <message>
        <source>Two files would be called %1. Choose another folder for one.</source>
        <translation>Zwei Dateien würden %1 heißen. Wählen Sie für eine einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The file keeps its own %1 “%2”.</source>
        <translation>Die Datei behält ihr eigenes %1-Asset „%2“.</translation>
    </message>
    <message>
        <source>It takes the place of the %1 “%2”.</source>
        <translation>Es ersetzt das %1-Asset „%2“.</translation>
    </message>
    <message>
        <source>It is now “%1”.</source>
        <translation>Es heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>The %1 “%2” cannot replace an asset of another type.</source>
        <translation>Das %1-Asset „%2“ kann kein Asset eines anderen Typs ersetzen.</translation>
    </message>
    <message>
        <source>Rows added to “%1”: %2. Already there: %3.</source>
        <translation>Zu „%1“ hinzugefügte Zeilen: %2. Schon vorhanden: %3.</translation>
    </message>
    <message>
        <source>The file keeps its own row for %1.</source>
        <translation>Die Datei behält ihre eigene Zeile für %1.</translation>
    </message>
    <message>
        <source>The row is replaced for %1.</source>
        <translation>Die Zeile für %1 wird ersetzt.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name wird benötigt.</translation>
    </message>
    <message>
        <source>A name cannot hold line breaks or other control characters.</source>
        <translation>Ein Name darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>This name gives the ID 0, which stands for no asset.</source>
        <translation>Dieser Name ergibt die ID 0, die für kein Asset steht.</translation>
    </message>
    <message>
        <source>The name has %1 characters with its tag, but only %2 fit.</source>
        <translation>Der Name hat mit seinem Kürzel %1 Zeichen, aber nur %2 passen.</translation>
    </message>
    <message>
        <source>%1 has “%2” already.</source>
        <translation>%1 enthält bereits „%2“.</translation>
    </message>
    <message>
        <source>“%1” gives the ID %2, which “%3” in %4 has already.</source>
        <translation>„%1“ ergibt die ID %2, die „%3“ in %4 bereits hat.</translation>
    </message>
    <message>
        <source>“%1” does not lead to an unnamed instance that others share.</source>
        <translation>„%1“ führt zu keiner unbenannten Instanz, die auch andere nutzen.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. The track of “%2” lies outside it.</source>
        <translation>Die Tabelle %1 ist beschädigt. Die Spur von „%2“ liegt außerhalb.</translation>
    </message>
    <message>
        <source>It fills a placeholder.</source>
        <translation>Es füllt einen Platzhalter.</translation>
    </message>
    <message>
        <source>“%1” in %2 links to an instance that does not exist.</source>
        <translation>„%1“ in %2 verweist auf eine Instanz, die nicht existiert.</translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”. %3</source>
        <translation>%1 ist bei „%2“ beschädigt. %3</translation>
    </message>
    <message>
        <source>%1 has no layout, so its links cannot be carried into another file.</source>
        <translation>%1 hat kein Layout, daher lassen sich die Verweise nicht in eine andere Datei übertragen.</translation>
    </message>
    <message>
        <source>Oni and the Heavy Iron games cannot use each other&apos;s assets.</source>
        <translation>Oni und die Spiele von Heavy Iron können ihre Assets nicht austauschen.</translation>
    </message>
    <message>
        <source>Clash: kept</source>
        <translation>Konflikt: behalten</translation>
    </message>
    <message>
        <source>Clash: replaced</source>
        <translation>Konflikt: ersetzt</translation>
    </message>
    <message>
        <source>Clash: renamed</source>
        <translation>Konflikt: umbenannt</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Added: %1. Tables merged: %2. Already there: %3. Clashes: %4.</source>
        <translation>Hinzugefügt: %1. Zusammengeführte Tabellen: %2. Schon vorhanden: %3. Konflikte: %4.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. Its rows and the samples in its banks do not match.</source>
        <translation>Die Tabelle %1 ist beschädigt. Ihre Zeilen passen nicht zu den Samples in ihren Bänken.</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 hat kein „%2“.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. %2</source>
        <translation>Die Tabelle %1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The patch is for %1, but %2 is not.</source>
        <translation>Der Patch ist für %1, %2 aber nicht.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
    <message>
        <source>The file has no such asset.</source>
        <translation>Die Datei enthält dieses Asset nicht.</translation>
    </message>
    <message>
        <source>The patch adds this asset, but the file has another one of its name or ID.</source>
        <translation>Der Patch fügt dieses Asset hinzu, aber die Datei hat ein anderes mit diesem Namen oder dieser ID.</translation>
    </message>
    <message>
        <source>The patch replaces this asset whole, but it is not the one that the patch was made for.</source>
        <translation>Der Patch ersetzt dieses Asset ganz, aber es ist nicht das, für das er erstellt wurde.</translation>
    </message>
    <message>
        <source>“%1” does not end in an index, as links[0] does.</source>
        <translation>„%1“ endet nicht mit einem Index, wie etwa links[0].</translation>
    </message>
    <message>
        <source>It holds “%1”, but the patch changes “%2” to “%3”.</source>
        <translation>Es enthält „%1“, aber der Patch ändert „%2“ in „%3“.</translation>
    </message>
    <message>
        <source>The patch removes this element, but it has been changed.</source>
        <translation>Der Patch entfernt dieses Element, aber es wurde geändert.</translation>
    </message>
    <message>
        <source>patched</source>
        <translation>gepatcht</translation>
    </message>
    <message>
        <source>had the changes already</source>
        <translation>hatte die Änderungen schon</translation>
    </message>
    <message>
        <source>has none of the patch&apos;s assets</source>
        <translation>enthält keines der Assets des Patches</translation>
    </message>
    <message>
        <source>left as it was: %1</source>
        <translation>unverändert gelassen: %1</translation>
    </message>
    <message>
        <source>%1, placeholder</source>
        <translation>%1, Platzhalter</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1, %2 Bytes</translation>
    </message>
    <message>
        <source>A Heavy Iron archive cannot be compared with an Oni file.</source>
        <translation>Ein Heavy-Iron-Archiv lässt sich nicht mit einer Oni-Datei vergleichen.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is only in the first file, but a patch cannot remove an Oni instance.</source>
        <translation>%1 ist nur in der ersten Datei, aber ein Patch kann keine Oni-Instanz entfernen.</translation>
    </message>
    <message>
        <source>An object in braces is needed.</source>
        <translation>Ein Objekt in geschweiften Klammern wird benötigt.</translation>
    </message>
    <message>
        <source>The key “%1” is not known.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number that fits in 32 bits.</source>
        <translation>„%1“ muss eine ganze Zahl sein, die in 32 Bit passt.</translation>
    </message>
    <message>
        <source>This is not a Hexform patch.</source>
        <translation>Dies ist kein Hexform-Patch.</translation>
    </message>
    <message>
        <source>The patch does not name a known game and one of its platforms.</source>
        <translation>Der Patch nennt kein bekanntes Spiel mit einer seiner Plattformen.</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>A type has one to four characters.</source>
        <translation>Ein Typ hat ein bis vier Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not of the form PATH=VALUE.</source>
        <translation>„%1“ hat nicht die Form PFAD=WERT.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>The asset is damaged at “%1”, so nothing in it can be resized.</source>
        <translation>Das Asset ist bei „%1“ beschädigt, daher lässt sich darin keine Größe ändern.</translation>
    </message>
    <message>
        <source>The asset would no longer decode at “%1”. %2</source>
        <translation>Das Asset ließe sich bei „%1“ nicht mehr dekodieren. %2</translation>
    </message>
    <message>
        <source>This would change the size of the instance&apos;s data in the .raw or .sep file.</source>
        <translation>Das würde die Größe der Instanzdaten in der .raw- oder .sep-Datei ändern.</translation>
    </message>
    <message>
        <source>%1 bytes are needed, not %2.</source>
        <translation>%1 Bytes werden benötigt, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” has only %2 elements.</source>
        <translation>„%1“ hat nur %2 Elemente.</translation>
    </message>
    <message>
        <source>“%1” cannot be resized. %2</source>
        <translation>Die Größe von „%1“ lässt sich nicht ändern. %2</translation>
    </message>
    <message>
        <source>“%1” also describes something else, which cannot follow.</source>
        <translation>„%1“ beschreibt auch etwas anderes, das nicht folgen kann.</translation>
    </message>
    <message>
        <source>This holds other fields, and has no value of its own.</source>
        <translation>Dies enthält andere Felder und hat keinen eigenen Wert.</translation>
    </message>
    <message>
        <source>It follows what it counts, measures or points to. Insert or remove elements instead.</source>
        <translation>Es richtet sich nach dem, was es zählt, misst oder worauf es zeigt. Fügen Sie stattdessen Elemente ein, oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>It always has the same number of elements.</source>
        <translation>Es hat immer gleich viele Elemente.</translation>
    </message>
    <message>
        <source>Its length is worked out as “%1”.</source>
        <translation>Seine Länge wird als „%1“ berechnet.</translation>
    </message>
    <message>
        <source>%1 bytes do not fit here: typing and pasting only overwrite.</source>
        <translation>%1 Bytes passen nicht hierher: Tippen und Einfügen überschreiben nur.</translation>
    </message>
    <message>
        <source>The element does not fit “%1”.</source>
        <translation>Das Element passt nicht zu „%1“.</translation>
    </message>
    <message>
        <source>The asset no longer has the bytes that this edit was made for.</source>
        <translation>Das Asset hat nicht mehr die Bytes, für die diese Änderung gedacht war.</translation>
    </message>
    <message>
        <source>It is damaged at “%1”. %2</source>
        <translation>Es ist bei „%1“ beschädigt. %2</translation>
    </message>
    <message>
        <source>The two layouts differ from %1 on.</source>
        <translation>Die beiden Layouts unterscheiden sich ab %1.</translation>
    </message>
    <message>
        <source>It lacks “%1”, which the layout has there.</source>
        <translation>Es fehlt „%1“, das das Layout dort vorsieht.</translation>
    </message>
    <message>
        <source>The bytes of %1 are unexplained.</source>
        <translation>Die Bytes von %1 sind ungeklärt.</translation>
    </message>
    <message>
        <source>Each platform stores %1 in its own way.</source>
        <translation>Jede Plattform speichert %1 auf eigene Weise.</translation>
    </message>
    <message>
        <source>“%1” at %2</source>
        <translation>„%1“ bei %2</translation>
    </message>
    <message>
        <source>%1 cannot be converted from %2 (%3) to %4 (%5). %6</source>
        <translation>%1 lässt sich nicht von %2 (%3) nach %4 (%5) umwandeln. %6</translation>
    </message>
    <message>
        <source>The layout&apos;s defaults are too large.</source>
        <translation>Die Vorgabewerte des Layouts sind zu groß.</translation>
    </message>
    <message>
        <source>The default of “%1” is wrong. %2</source>
        <translation>Der Vorgabewert von „%1“ ist falsch. %2</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor one of the names: %2.</source>
        <translation>„%1“ ist weder eine Zahl noch einer dieser Namen: %2.</translation>
    </message>
    <message>
        <source>%1 does not fit in the bits of “%2”.</source>
        <translation>%1 passt nicht in die Bits von „%2“.</translation>
    </message>
    <message>
        <source>A code has at most four characters.</source>
        <translation>Ein Code hat höchstens vier Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not an instance number such as #107.</source>
        <translation>„%1“ ist keine Instanznummer wie #107.</translation>
    </message>
    <message>
        <source>%1 does not fit: this field holds %2 to %3.</source>
        <translation>%1 passt nicht: Dieses Feld fasst %2 bis %3.</translation>
    </message>
    <message>
        <source>A colour is written #RRGGBB or #RRGGBBAA.</source>
        <translation>Eine Farbe wird als #RRGGBB oder #RRGGBBAA geschrieben.</translation>
    </message>
    <message>
        <source>%1 numbers are needed, separated by a comma and a space.</source>
        <translation>%1 Zahlen werden benötigt, getrennt durch Komma und Leerzeichen.</translation>
    </message>
    <message>
        <source>Text cannot hold a NUL character.</source>
        <translation>Text darf kein NUL-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>The games store Latin-1 text, which has no “%1” (U+%2).</source>
        <translation>Die Spiele speichern Text in Latin-1, und dort gibt es kein „%1“ (U+%2).</translation>
    </message>
    <message>
        <source>The size of pixel format %1 is not known.</source>
        <translation>Die Größe des Pixelformats %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” is not a path such as links[2].dstEvent.</source>
        <translation>„%1“ ist kein Pfad wie links[2].dstEvent.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”.</source>
        <translation>%1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>“%1” cannot hold the new element&apos;s offset.</source>
        <translation>„%1“ kann den Offset des neuen Elements nicht aufnehmen.</translation>
    </message>
    <message>
        <source>“%1” would have to become %2, and cannot be made to.</source>
        <translation>„%1“ müsste %2 werden, und das ist nicht möglich.</translation>
    </message>
    <message>
        <source>“%1” would become %2, but it holds only %3 to %4.</source>
        <translation>„%1“ würde %2, fasst aber nur %3 bis %4.</translation>
    </message>
    <message>
        <source>This lies in bytes whose size or place is fixed.</source>
        <translation>Dies liegt in Bytes, deren Größe oder Ort feststeht.</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Eintrag</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>“%1” is not an array.</source>
        <translation>„%1“ ist kein Array.</translation>
    </message>
    <message>
        <source>Its members are nested more than %1 deep.</source>
        <translation>Seine Einträge sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>It is said to start at %1, which is not between %2 and %3.</source>
        <translation>Es soll bei %1 beginnen, was nicht zwischen %2 und %3 liegt.</translation>
    </message>
    <message>
        <source>It needs %1 bytes, but only %2 are left.</source>
        <translation>Es braucht %1 Bytes, aber nur %2 sind übrig.</translation>
    </message>
    <message>
        <source>It has too many members without bytes.</source>
        <translation>Es hat zu viele Einträge ohne Bytes.</translation>
    </message>
    <message>
        <source>Its part is not at hand.</source>
        <translation>Sein Datenteil ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>Its part, %1 bytes at %2, does not fit in the %3 bytes that hold the parts.</source>
        <translation>Sein Datenteil, %1 Bytes bei %2, passt nicht in die %3 Bytes, die die Datenteile enthalten.</translation>
    </message>
    <message>
        <source>“%1” gives %2.</source>
        <translation>„%1“ ergibt %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out.</source>
        <translation>„%1“ lässt sich nicht berechnen.</translation>
    </message>
    <message>
        <source>It counts %1 elements of %2 bytes, but there is room for %3.</source>
        <translation>Es zählt %1 Elemente zu %2 Bytes, aber Platz ist für %3.</translation>
    </message>
    <message>
        <source>Element %1 is not where its offset says.</source>
        <translation>Element %1 liegt nicht dort, wohin sein Offset zeigt.</translation>
    </message>
    <message>
        <source>It ends before the zero that should end it.</source>
        <translation>Es endet vor der Null, die es abschließen sollte.</translation>
    </message>
    <message>
        <source>The journal of unsaved edits is damaged.</source>
        <translation>Das Journal der ungespeicherten Änderungen ist beschädigt.</translation>
    </message>
    <message>
        <source>The journal of unsaved edits is from a newer version of Hexform.</source>
        <translation>Das Journal der ungespeicherten Änderungen stammt von einer neueren Hexform-Version.</translation>
    </message>
    <message>
        <source>No file can be made in %1.</source>
        <translation>In %1 lässt sich keine Datei anlegen.</translation>
    </message>
    <message>
        <source>The unsaved edits do not fit the file as it is now.</source>
        <translation>Die ungespeicherten Änderungen passen nicht zum jetzigen Stand der Datei.</translation>
    </message>
    <message>
        <source>The route ends at %1, which has no siblings.</source>
        <translation>Die Route endet bei %1, denn es gibt keine Nachfolger.</translation>
    </message>
    <message>
        <source>The route ends at %1, whose siblings are all switched off.</source>
        <translation>Die Route endet bei %1, denn alle Nachfolger sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>A sibling of %1 is no move point of this file, which crashes the game.</source>
        <translation>Ein Nachfolger von %1 ist kein Wegpunkt dieser Datei, was das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>The siblings of %1 all have the weight 0, and the game divides by their sum.</source>
        <translation>Die Nachfolger von %1 haben alle das Gewicht 0, und das Spiel teilt durch deren Summe.</translation>
    </message>
    <message>
        <source>The curve that starts at %1 has no point to end at.</source>
        <translation>Die Kurve, die bei %1 beginnt, hat keinen Endpunkt.</translation>
    </message>
    <message>
        <source>%1 already leads to %2.</source>
        <translation>%1 führt bereits zu %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This row has no such field.</source>
        <translation>Diese Zeile hat kein solches Feld.</translation>
    </message>
    <message>
        <source>It says which row this is, and cannot become “%1”.</source>
        <translation>Es gibt an, welche Zeile dies ist, und kann nicht „%1“ werden.</translation>
    </message>
    <message>
        <source>It is the number of elements. Insert or remove them instead.</source>
        <translation>Es ist die Anzahl der Elemente. Fügen Sie stattdessen welche ein, oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1: %2: %3</translation>
    </message>
    <message>
        <source>None of the assets has a field “%1”.</source>
        <translation>Keines der Assets hat ein Feld „%1“.</translation>
    </message>
    <message>
        <source>The table has no column “%1”. Leave it out, or clear its heading.</source>
        <translation>Die Tabelle hat keine Spalte „%1“. Lassen Sie sie weg, oder leeren Sie ihre Überschrift.</translation>
    </message>
    <message>
        <source>The heading “%1” is there twice.</source>
        <translation>Die Überschrift „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>One of the pasted rows has values, but no name.</source>
        <translation>Eine der eingefügten Zeilen hat Werte, aber keinen Namen.</translation>
    </message>
    <message>
        <source>The table has no row “%1”.</source>
        <translation>Die Tabelle hat keine Zeile „%1“.</translation>
    </message>
    <message>
        <source>“%1” can mean several rows. Paste the columns Asset ID and File too, or show one file.</source>
        <translation>„%1“ kann mehrere Zeilen meinen. Fügen Sie auch die Spalten Asset ID und File ein, oder zeigen Sie nur eine Datei.</translation>
    </message>
    <message>
        <source>The row “%1” is there twice.</source>
        <translation>Die Zeile „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The row “%1” has more cells than there are headings.</source>
        <translation>Die Zeile „%1“ hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted columns do not fit from the selected cell on.</source>
        <translation>
            <numerusform>Die eingefügte Spalte passt ab der gewählten Zelle nicht.</numerusform>
            <numerusform>Die %n eingefügten Spalten passen ab der gewählten Zelle nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is ambiguous among cells with a decimal comma. Write thousands without a separator.</source>
        <translation>„%1“ ist zwischen Zellen mit Dezimalkomma mehrdeutig. Schreiben Sie Tausender ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted rows do not fit from the selected cell on.</source>
        <translation>
            <numerusform>Die eingefügte Zeile passt ab der gewählten Zelle nicht.</numerusform>
            <numerusform>Die %n eingefügten Zeilen passen ab der gewählten Zelle nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A texture cannot be %1 pixels: each side is from 1 to %2.</source>
        <translation>Eine Textur kann nicht %1 Pixel groß sein: Jede Seite misst 1 bis %2.</translation>
    </message>
    <message>
        <source>An Xbox texture cannot be %1 pixels: each side is a power of two.</source>
        <translation>Eine Xbox-Textur kann nicht %1 Pixel groß sein: Jede Seite ist eine Zweierpotenz.</translation>
    </message>
    <message numerus="yes">
        <source>A texture of %1 pixels cannot have %n mip level(s).</source>
        <translation>
            <numerusform>Eine Textur mit %1 Pixeln kann nicht %n Mip-Stufe haben.</numerusform>
            <numerusform>Eine Textur mit %1 Pixeln kann nicht %n Mip-Stufen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding was cancelled.</source>
        <translation>Das Kodieren wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This is a PS2 texture of %1 x %2 pixels. Hexform cannot decode PS2 pixels, so there is no preview.</source>
        <translation>Dies ist eine PS2-Textur mit %1 x %2 Pixeln. Hexform kann PS2-Pixel nicht dekodieren, daher gibt es keine Vorschau.</translation>
    </message>
    <message>
        <source>The texture ends within its header.</source>
        <translation>Die Textur endet mitten in ihrem Header.</translation>
    </message>
    <message>
        <source>This %1 texture of %2 x %3 pixels has the format %4, which Hexform cannot decode.</source>
        <translation>Diese %1-Textur mit %2 x %3 Pixeln hat das Format %4, das Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>The texture needs %1 bytes for its size and format, but has only %2.</source>
        <translation>Die Textur braucht für ihre Größe und ihr Format %1 Bytes, hat aber nur %2.</translation>
    </message>
    <message>
        <source>The texture is empty.</source>
        <translation>Die Textur ist leer.</translation>
    </message>
    <message>
        <source>The asset is not a RenderWare dictionary that holds a texture.</source>
        <translation>Das Asset ist kein RenderWare-Dictionary mit einer Textur.</translation>
    </message>
    <message>
        <source>The texture is for the RenderWare platform %1, which Hexform cannot decode.</source>
        <translation>Die Textur ist für die RenderWare-Plattform %1, die Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>%1 is a %2, not a texture.</source>
        <translation>%1 ist vom Typ %2 und keine Textur.</translation>
    </message>
    <message>
        <source>The texture needs a name.</source>
        <translation>Die Textur braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name has %1 characters, but a model can ask for a texture by at most %2.</source>
        <translation>Der Name hat %1 Zeichen, aber ein Modell kann eine Textur mit höchstens %2 anfordern.</translation>
    </message>
    <message>
        <source>%1 already has an asset with the ID of this name: %2.</source>
        <translation>%1 enthält bereits ein Asset mit der ID dieses Namens: %2.</translation>
    </message>
    <message>
        <source>%1 is not a format for %2, which is a file for %3.</source>
        <translation>%1 ist kein Format für %2, eine Datei für %3.</translation>
    </message>
    <message>
        <source>%1 has no transparency, so every pixel becomes opaque.</source>
        <translation>%1 hat keine Transparenz, daher wird jedes Pixel deckend.</translation>
    </message>
    <message>
        <source>%1 has no partial transparency, so each pixel becomes opaque or invisible.</source>
        <translation>%1 hat keine Teiltransparenz, daher wird jedes Pixel deckend oder unsichtbar.</translation>
    </message>
    <message>
        <source>This is a placeholder: the texture&apos;s pixels are in another file.</source>
        <translation>Dies ist ein Platzhalter: Die Pixel der Textur liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>This texture of %1 x %2 pixels has the format %3, which Hexform cannot decode.</source>
        <translation>Diese Textur mit %1 x %2 Pixeln hat das Format %3, das Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>“%1” is not a type. Write a tag such as MVPT, or a subtype such as DYNA.pointer.</source>
        <translation>„%1“ ist kein Typ. Schreiben Sie ein Kürzel wie MVPT oder einen Untertyp wie DYNA.pointer.</translation>
    </message>
    <message>
        <source>The text is too long to be one table.</source>
        <translation>Der Text ist zu lang für eine einzelne Tabelle.</translation>
    </message>
    <message>
        <source>The text holds no table. It needs OBDtr rows, or columns for offset, type, name and description.</source>
        <translation>Der Text enthält keine Tabelle. Nötig sind OBDtr-Zeilen oder Spalten für Offset, Typ, Name und Beschreibung.</translation>
    </message>
    <message>
        <source>There is no subtype “%1”.</source>
        <translation>Es gibt keinen Untertyp „%1“.</translation>
    </message>
    <message>
        <source>No row of the table is understood. Line %1: %2</source>
        <translation>Keine Zeile der Tabelle wurde verstanden. Zeile %1: %2</translation>
    </message>
    <message>
        <source>The table is nested too deep. The rows from here on are left out.</source>
        <translation>Die Tabelle ist zu tief verschachtelt. Die Zeilen ab hier werden ausgelassen.</translation>
    </message>
    <message>
        <source>A table does not say how long a part is. The rows from here on are left out.</source>
        <translation>Eine Tabelle sagt nicht, wie lang ein Datenteil ist. Die Zeilen ab hier werden ausgelassen.</translation>
    </message>
    <message>
        <source>Another table starts here, and is left out. Paste it by itself.</source>
        <translation>Hier beginnt eine weitere Tabelle, die ausgelassen wird. Fügen Sie sie einzeln ein.</translation>
    </message>
    <message>
        <source>Events come once, in a base asset whose table starts after its header.</source>
        <translation>Ereignisse kommen einmal vor, in einem Basis-Asset, dessen Tabelle nach dem Header beginnt.</translation>
    </message>
    <message>
        <source>It has no offset, and follows a row that is not understood.</source>
        <translation>Sie hat keinen Offset und folgt auf eine nicht verstandene Zeile.</translation>
    </message>
    <message>
        <source>It follows a member of varying size and a row that is not understood.</source>
        <translation>Sie folgt auf einen Eintrag wechselnder Größe und eine nicht verstandene Zeile.</translation>
    </message>
    <message>
        <source>It overlaps the rows before it, which end at %1.</source>
        <translation>Sie überlappt die vorigen Zeilen, die bei %1 enden.</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>Sie hat keinen Typ.</translation>
    </message>
    <message>
        <source>The type “%1” is not known.</source>
        <translation>Der Typ „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The size of “%1” is not given.</source>
        <translation>Die Größe von „%1“ ist nicht angegeben.</translation>
    </message>
    <message>
        <source>No earlier row is a whole number called “%1”.</source>
        <translation>Keine frühere Zeile ist eine ganze Zahl namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>„%1“ ist keine Anzahl.</translation>
    </message>
    <message>
        <source>The element has no rows.</source>
        <translation>Das Element hat keine Zeilen.</translation>
    </message>
    <message>
        <source>It does not say which values of an earlier row choose these rows. Add them, as in “Circle only (emit_type is 1, 2)”.</source>
        <translation>Es steht nicht dabei, welche Werte einer früheren Zeile diese Zeilen wählen. Ergänzen Sie sie, wie in „Circle only (emit_type is 1, 2)“.</translation>
    </message>
    <message>
        <source>A name is letters, digits and _, and does not start with a digit.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>There is a field “%1” already.</source>
        <translation>Es gibt bereits ein Feld „%1“.</translation>
    </message>
    <message>
        <source>The type “%1” does not fit these bytes.</source>
        <translation>Der Typ „%1“ passt nicht zu diesen Bytes.</translation>
    </message>
    <message>
        <source>Select unknown bytes in the hex pane first.</source>
        <translation>Wählen Sie zuerst unbekannte Bytes in der Hex-Ansicht aus.</translation>
    </message>
    <message>
        <source>The selected bytes include “%1”, which the layout explains already.</source>
        <translation>Die gewählten Bytes umfassen „%1“, das das Layout schon erklärt.</translation>
    </message>
    <message>
        <source>The selected bytes lie in both “%1” and “%2”. Select bytes of one.</source>
        <translation>Die gewählten Bytes liegen in „%1“ und in „%2“. Wählen Sie Bytes aus nur einem davon.</translation>
    </message>
    <message>
        <source>Save %1 as UTF-8 first.</source>
        <translation>Speichern Sie %1 zuerst als UTF-8.</translation>
    </message>
    <message>
        <source>The field does not suit the layout in another game or type. %1</source>
        <translation>Das Feld passt in einem anderen Spiel oder Typ nicht zum Layout. %1</translation>
    </message>
    <message>
        <source>The size of “%1” depends on other fields, so its layout has to be edited as text. Use Customise This Layout.</source>
        <translation>Die Größe von „%1“ hängt von anderen Feldern ab, daher muss das Layout als Text bearbeitet werden. Verwenden Sie „Dieses Layout anpassen“.</translation>
    </message>
    <message>
        <source>“%1” is not an offset.</source>
        <translation>„%1“ ist kein Offset.</translation>
    </message>
    <message>
        <source>The offset may be decimal or hexadecimal. Write it like 0x1C.</source>
        <translation>Der Offset kann dezimal oder hexadezimal sein. Schreiben Sie ihn wie 0x1C.</translation>
    </message>
    <message>
        <source>%1 has no bytes in this file.</source>
        <translation>%1 hat in dieser Datei keine Bytes.</translation>
    </message>
    <message>
        <source>“%1” has no bytes.</source>
        <translation>„%1“ hat keine Bytes.</translation>
    </message>
    <message>
        <source>The instance will be %1, with the number %2.</source>
        <translation>Die Instanz wird %1 heißen und die Nummer %2 haben.</translation>
    </message>
    <message>
        <source>The %1 gets the ID %2, in layer %3.</source>
        <translation>Das %1-Asset erhält die ID %2, in Ebene %3.</translation>
    </message>
    <message>
        <source>The bytes do not fit this type. %1</source>
        <translation>Die Bytes passen nicht zu diesem Typ. %1</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Point them to %1</source>
        <translation>Auf %1 umlenken</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>These &amp;references:</source>
        <translation>Diese &amp;Verweise:</translation>
    </message>
    <message>
        <source>%1 is not shared, so it needs no copy.</source>
        <translation>%1 wird nicht mehrfach genutzt und braucht daher keine Kopie.</translation>
    </message>
    <message>
        <source>Looking for references</source>
        <translation>Verweise werden gesucht</translation>
    </message>
    <message>
        <source>Make %1 Unique</source>
        <translation>Eigene Kopie von %1</translation>
    </message>
    <message>
        <source>&amp;Make Unique</source>
        <translation>&amp;Kopie anlegen</translation>
    </message>
    <message>
        <source>Choose the link that gets a copy of its own.</source>
        <translation>Wählen Sie den Verweis, der eine eigene Kopie erhält.</translation>
    </message>
    <message>
        <source>Add Asset to %1</source>
        <translation>Asset zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>A table is not duplicated, since the file has its rows already.</source>
        <translation>Eine Tabelle wird nicht dupliziert, da die Datei ihre Zeilen schon hat.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %1, and %n needed asset(s).</source>
        <translation>
            <numerusform>%1 und %n benötigtes Asset kopiert.</numerusform>
            <numerusform>%1 und %n benötigte Assets kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>%1 kopiert.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>In %1 eingefügt.</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Bericht zeigen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>Make %1 of %2 unique</source>
        <translation>Eigene Kopie für %1 von %2 anlegen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>In %1 importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Keep the file&apos;s own</source>
        <translation>Das der Datei behalten</translation>
    </message>
    <message>
        <source>Replace the file&apos;s own</source>
        <translation>Das der Datei ersetzen</translation>
    </message>
    <message>
        <source>Add under a new name</source>
        <translation>Unter neuem Namen hinzufügen</translation>
    </message>
    <message>
        <source>For an asset that the file &amp;has:</source>
        <translation>Bei einem schon &amp;vorhandenen Asset:</translation>
    </message>
    <message>
        <source>Looking for clashes</source>
        <translation>Konflikte werden gesucht</translation>
    </message>
    <message>
        <source>The search for clashes was cancelled.</source>
        <translation>Die Suche nach Konflikten wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>The folder already has %n of these file(s). Replace?</source>
        <translation>
            <numerusform>Der Ordner enthält bereits %n dieser Dateien. Ersetzen?</numerusform>
            <numerusform>Der Ordner enthält bereits %n dieser Dateien. Ersetzen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>%n Datei geschrieben.</numerusform>
            <numerusform>%n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Asset from File</source>
        <translation>Asset aus Datei hinzufügen</translation>
    </message>
    <message>
        <source>Replace the bytes of %1</source>
        <translation>Bytes von %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has these bytes already.</source>
        <translation>%1 hat diese Bytes bereits.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>%1 Dateien importieren</translation>
    </message>
    <message>
        <source>Extract Bytes</source>
        <translation>Bytes extrahieren</translation>
    </message>
    <message>
        <source>Export as .oni</source>
        <translation>Als .oni exportieren</translation>
    </message>
    <message>
        <source>&amp;Add Asset…</source>
        <translation>Asset &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Asset from &amp;File…</source>
        <translation>Asset aus &amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;What It Needs</source>
        <translation>Mit &amp;allem Nötigen kopieren</translation>
    </message>
    <message>
        <source>Pa&amp;ste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>E&amp;xtract Bytes…</source>
        <translation>Bytes e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Replace &amp;Bytes…</source>
        <translation>&amp;Bytes ersetzen…</translation>
    </message>
    <message>
        <source>Export as .&amp;oni…</source>
        <translation>Als .&amp;oni exportieren…</translation>
    </message>
    <message>
        <source>Make Uni&amp;que</source>
        <translation>Ei&amp;gene Kopie anlegen</translation>
    </message>
    <message>
        <source>The file has no layers</source>
        <translation>Die Datei hat keine Ebenen</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s)</source>
        <translation>
            <numerusform>%n Asset</numerusform>
            <numerusform>%n Assets</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 to layer %2</source>
        <translation>%1 in Ebene %2 verschieben</translation>
    </message>
    <message>
        <source>Add a layer of type %1</source>
        <translation>Ebene vom Typ %1 hinzufügen</translation>
    </message>
    <message>
        <source>Added layer %1.</source>
        <translation>Ebene %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>&amp;Move to Layer</source>
        <translation>In Ebene &amp;verschieben</translation>
    </message>
    <message>
        <source>Add La&amp;yer</source>
        <translation>Ebene hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Remo&amp;ve Empty Layer</source>
        <translation>Leere Ebene ent&amp;fernen</translation>
    </message>
    <message>
        <source>Remove layer %1</source>
        <translation>Ebene %1 entfernen</translation>
    </message>
    <message>
        <source>The open files have changed in the meantime, so nothing was done.</source>
        <translation>Die geöffneten Dateien haben sich inzwischen geändert, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>%1 assets</source>
        <translation>%1 Assets</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A placeholder: its data is in another file.</source>
        <translation>Ein Platzhalter: Die Daten liegen in einer anderen Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>anderswo</translation>
    </message>
    <message>
        <source>The archive&apos;s own tables. They can be read here, and are kept right when you save.</source>
        <translation>Die Tabellen des Archivs. Sie lassen sich hier lesen und werden beim Speichern richtig gehalten.</translation>
    </message>
    <message>
        <source>Choose a Patch</source>
        <translation>Patch wählen</translation>
    </message>
    <message>
        <source>Hexform patches (*.json)</source>
        <translation>Hexform-Patches (*.json)</translation>
    </message>
    <message>
        <source>Compare with the Old Version</source>
        <translation>Mit der alten Version vergleichen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>Nothing of %1 was applied.</source>
        <translation>Nichts von %1 wurde angewendet.</translation>
    </message>
    <message>
        <source>The file has the changes of %1 already.</source>
        <translation>Die Datei hat die Änderungen von %1 bereits.</translation>
    </message>
    <message>
        <source>Apply Patch to Folder</source>
        <translation>Patch auf Ordner anwenden</translation>
    </message>
    <message>
        <source>There are no game files in %1.</source>
        <translation>In %1 gibt es keine Spieldateien.</translation>
    </message>
    <message>
        <source>Patching</source>
        <translation>Patch wird angewendet</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved</source>
        <translation>Mit &amp;gespeichertem Stand vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare with File…</source>
        <translation>Mit Datei &amp;vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Apply Patch…</source>
        <translation>Patch &amp;anwenden…</translation>
    </message>
    <message>
        <source>Apply Patch to &amp;Folder…</source>
        <translation>Patch auf &amp;Ordner anwenden…</translation>
    </message>
    <message>
        <source>Game file</source>
        <translation>Spieldatei</translation>
    </message>
    <message>
        <source>Windows did not let Hexform write to your part of the registry.</source>
        <translation>Windows hat Hexform nicht in Ihren Teil der Registrierung schreiben lassen.</translation>
    </message>
    <message>
        <source>Hexform is now listed under “Open with” for game files.</source>
        <translation>Hexform steht jetzt bei Spieldateien unter „Öffnen mit“.</translation>
    </message>
    <message>
        <source>Add Hexform to “&amp;Open with”</source>
        <translation>Hexform zu „Öffnen &amp;mit“ hinzufügen</translation>
    </message>
    <message>
        <source>%1: left over after the end of the text, and kept</source>
        <translation>%1: Rest nach dem Ende des Textes, bleibt erhalten</translation>
    </message>
    <message>
        <source>%1 (a guess)</source>
        <translation>%1 (vermutet)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln Asset</numerusform>
            <numerusform>%Ln Assets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln layer(s)</source>
        <translation>
            <numerusform>%Ln Ebene</numerusform>
            <numerusform>%Ln Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 geändert</translation>
    </message>
    <message>
        <source>This is a placeholder: it only names an instance whose data is in another file, usually level0_Final.dat. Open that file to see it.</source>
        <translation>Dies ist ein Platzhalter: Er nennt nur eine Instanz, deren Daten in einer anderen Datei liegen, meist level0_Final.dat. Öffnen Sie diese Datei, um sie zu sehen.</translation>
    </message>
    <message>
        <source>This is a placeholder. Its data is in %1.</source>
        <translation>Dies ist ein Platzhalter. Die Daten liegen in %1.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Damaged at %1: %2 What does not decode is shown as bytes, and kept.</source>
        <translation>Beschädigt bei %1: %2 Was sich nicht dekodieren lässt, wird als Bytes gezeigt und bleibt erhalten.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>These assets have no field in common.</source>
        <translation>Diese Assets haben kein gemeinsames Feld.</translation>
    </message>
    <message>
        <source>The file&apos;s own tables, as it was read. They are read-only: saving works them out.</source>
        <translation>Die Tabellen der Datei, wie sie gelesen wurden. Sie sind schreibgeschützt: Das Speichern berechnet sie.</translation>
    </message>
    <message>
        <source>This asset cannot be edited. %1</source>
        <translation>Dieses Asset kann nicht bearbeitet werden. %1</translation>
    </message>
    <message>
        <source>This type&apos;s layout is not in use: %1</source>
        <translation>Das Layout dieses Typs wird nicht verwendet: %1</translation>
    </message>
    <message>
        <source>This asset has no bytes. That is no damage: the games&apos; own levels have such assets.</source>
        <translation>Dieses Asset hat keine Bytes. Das ist kein Schaden: Auch die Originallevel haben solche Assets.</translation>
    </message>
    <message>
        <source>%1 a second, each living %2 s.
Speed %3, spread %4°.</source>
        <translation>%1 pro Sekunde, Lebensdauer je %2 s.
Geschwindigkeit %3, Streuung %4°.</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Sa&amp;mples</source>
        <translation>Beis&amp;piele öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Clos&amp;e All</source>
        <translation>A&amp;lle schließen</translation>
    </message>
    <message>
        <source>&amp;Save %1</source>
        <translation>%1 &amp;speichern</translation>
    </message>
    <message>
        <source>Reloa&amp;d %1</source>
        <translation>%1 &amp;neu laden</translation>
    </message>
    <message>
        <source>&amp;Close %1</source>
        <translation>%1 s&amp;chließen</translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>%1 konnte nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Scooby: older layouts, in the other byte order</source>
        <translation>Scooby: ältere Layouts, in der anderen Bytereihenfolge</translation>
    </message>
    <message>
        <source>Oni: what all levels share</source>
        <translation>Oni: was alle Level teilen</translation>
    </message>
    <message>
        <source>Oni: a level with the wiki&apos;s example values</source>
        <translation>Oni: ein Level mit den Beispielwerten des Wikis</translation>
    </message>
    <message>
        <source>Go to field</source>
        <translation>Zu Feld gehen</translation>
    </message>
    <message>
        <source>Type part of a name, or a path such as links[2].</source>
        <translation>Tippen Sie einen Teil eines Namens oder einen Pfad wie links[2].</translation>
    </message>
    <message>
        <source>not open</source>
        <translation>nicht geöffnet</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln Byte</numerusform>
            <numerusform>%Ln Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2 of its part</source>
        <translation>%1 bei %2 seines Datenteils</translation>
    </message>
    <message>
        <source>stored as %1</source>
        <translation>gespeichert als %1</translation>
    </message>
    <message>
        <source>points to %1</source>
        <translation>zeigt auf %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>About Hexform</source>
        <translation>Über Hexform</translation>
    </message>
    <message>
        <source>An editor for the HIP and HOP archives of Heavy Iron Studios&apos; games and for the files of Oni. It never changes a byte that you did not change.</source>
        <translation>Ein Editor für die HIP- und HOP-Archive der Spiele von Heavy Iron Studios und für die Dateien von Oni. Er ändert nie ein Byte, das Sie nicht geändert haben.</translation>
    </message>
    <message>
        <source>What it knows of the formats comes from the Heavy Iron Modding and OniGalore communities. It is built with Qt %1 and fmt.</source>
        <translation>Sein Wissen über die Formate stammt aus den Communitys Heavy Iron Modding und OniGalore. Er ist mit Qt %1 und fmt gebaut.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Hexform</source>
        <translation>Über He&amp;xform</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>float %1</source>
        <translation>float %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset in hex, such as 1C or 0x1C.</source>
        <translation>„%1“ ist kein Hex-Offset wie 1C oder 0x1C.</translation>
    </message>
    <message>
        <source>text &quot;%1&quot;</source>
        <translation>Text „%1“</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>History of edits</source>
        <translation>Verlauf der Änderungen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Your layout is %1. Each time you save it, all open files follow.</source>
        <translation>Ihr Layout ist %1. Bei jedem Speichern folgen alle geöffneten Dateien.</translation>
    </message>
    <message>
        <source>%1 has changes that are not in use. Mend it first.</source>
        <translation>%1 hat Änderungen, die nicht verwendet werden. Korrigieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>“%1” is now a field in %2.</source>
        <translation>„%1“ ist jetzt ein Feld in %2.</translation>
    </message>
    <message>
        <source>&amp;Define Field Here…</source>
        <translation>Hier ein Feld &amp;definieren…</translation>
    </message>
    <message>
        <source>Customise This &amp;Layout</source>
        <translation>Dieses &amp;Layout anpassen</translation>
    </message>
    <message>
        <source>Show La&amp;yout Folder</source>
        <translation>La&amp;yout-Ordner zeigen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Add &amp;Link</source>
        <translation>Link hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show on &amp;Map</source>
        <translation>Auf der &amp;Karte zeigen</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>Release to lead it to %1. Hold Shift to move it here.</source>
        <translation>Loslassen, um ihn zu %1 zu führen. Umschalt halten, um ihn hierher zu verschieben.</translation>
    </message>
    <message>
        <source>Moved by %1, %2, %3</source>
        <translation>Verschoben um %1, %2, %3</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Lead %1 to %2</source>
        <translation>%1 zu %2 führen</translation>
    </message>
    <message>
        <source>%1 now leads to %2.</source>
        <translation>%1 führt jetzt zu %2.</translation>
    </message>
    <message>
        <source>Insert a point after %1</source>
        <translation>Punkt nach %1 einfügen</translation>
    </message>
    <message>
        <source>In degrees; stored as %1</source>
        <translation>In Grad; gespeichert als %1</translation>
    </message>
    <message>
        <source>new placeholder</source>
        <translation>neuer Platzhalter</translation>
    </message>
    <message>
        <source>Type to filter. Empty means none.</source>
        <translation>Tippen filtert. Leer bedeutet keines.</translation>
    </message>
    <message>
        <source>The asset is no longer there.</source>
        <translation>Das Asset ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The file&apos;s own tables are worked out when it is saved.</source>
        <translation>Die Tabellen der Datei werden beim Speichern berechnet.</translation>
    </message>
    <message>
        <source>Edit the fields inside it.</source>
        <translation>Bearbeiten Sie die Felder darin.</translation>
    </message>
    <message>
        <source>Edit so many bytes in the hex pane.</source>
        <translation>Bearbeiten Sie so viele Bytes in der Hex-Ansicht.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Keep a &amp;backup of each file when it is first saved over</source>
        <translation>Beim ersten Überschreiben jeder Datei eine &amp;Sicherung behalten</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The language changes when Hexform next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Hexform.</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Next P&amp;roblem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>Voriges Proble&amp;m</translation>
    </message>
    <message>
        <source>Letters of a name, or an ID</source>
        <translation>Buchstaben eines Namens oder eine ID</translation>
    </message>
    <message>
        <source>Matching assets</source>
        <translation>Passende Assets</translation>
    </message>
    <message>
        <source>No asset matches.</source>
        <translation>Kein Asset passt.</translation>
    </message>
    <message>
        <source>Type to narrow the list.</source>
        <translation>Tippen Sie, um die Liste einzugrenzen.</translation>
    </message>
    <message>
        <source>Replace References</source>
        <translation>Verweise ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>No open file uses %1.</source>
        <translation>Keine geöffnete Datei verwendet %1.</translation>
    </message>
    <message>
        <source>No reference was replaced.</source>
        <translation>Kein Verweis wurde ersetzt.</translation>
    </message>
    <message>
        <source>Replace references to %1 with %2</source>
        <translation>Verweise auf %1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>Referenced By</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Replace Re&amp;ferences…</source>
        <translation>&amp;Verweise ersetzen…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Go &amp;to Asset…</source>
        <translation>Zu Asset &amp;gehen…</translation>
    </message>
    <message>
        <source>Go to Asset</source>
        <translation>Zu Asset gehen</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show as &amp;Table</source>
        <translation>Als &amp;Tabelle zeigen</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>S&amp;urvey Field</source>
        <translation>Feld a&amp;uswerten</translation>
    </message>
    <message>
        <source>%1 is larger than a texture can be, which is %2 pixels a side.</source>
        <translation>%1 ist größer, als eine Textur sein darf: %2 Pixel je Seite.</translation>
    </message>
    <message>
        <source>%1 is not a PNG file, or is damaged.</source>
        <translation>%1 ist keine PNG-Datei oder ist beschädigt.</translation>
    </message>
    <message>
        <source>This file has no textures.</source>
        <translation>Diese Datei hat keine Texturen.</translation>
    </message>
    <message>
        <source>Encoding the texture</source>
        <translation>Textur wird kodiert</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has this picture already.</source>
        <translation>%1 hat dieses Bild bereits.</translation>
    </message>
    <message>
        <source>Replace the picture of %1</source>
        <translation>Bild von %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime, and was not replaced.</source>
        <translation>%1 hat sich inzwischen geändert und wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>Add Texture</source>
        <translation>Textur hinzufügen</translation>
    </message>
    <message>
        <source>Add the texture %1</source>
        <translation>Textur %1 hinzufügen</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Als P&amp;NG exportieren…</translation>
    </message>
    <message>
        <source>Copy as &amp;Wiki Table…</source>
        <translation>Als &amp;Wiki-Tabelle kopieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Table as Layout…</source>
        <translation>Tabelle als Layout &amp;einfügen…</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Fi&amp;lter Assets</source>
        <translation>Assets fi&amp;ltern</translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation>&amp;Assets</translation>
    </message>
    <message>
        <source>F&amp;ields</source>
        <translation>&amp;Felder</translation>
    </message>
    <message>
        <source>B&amp;ytes</source>
        <translation>B&amp;ytes</translation>
    </message>
    <message>
        <source>Noti&amp;ce</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>Voriger &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Dismiss Notice</source>
        <translation>Hinweis &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Reset Arrangement</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>The fields of %1 start at %2, but the table ends before that.</source>
        <translation>Die Felder von %1 beginnen bei %2, aber die Tabelle endet davor.</translation>
    </message>
    <message>
        <source>No suitable asset matches.</source>
        <translation>Kein geeignetes Asset passt.</translation>
    </message>
    <message numerus="yes">
        <source>Choose the asset that takes the place of %1 in %n field(s).</source>
        <translation>
            <numerusform>Wählen Sie das Asset, das %1 in %n Feld ersetzt.</numerusform>
            <numerusform>Wählen Sie das Asset, das %1 in %n Feldern ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n reference(s) to %1 with %2.</source>
        <translation>
            <numerusform>%n Verweis auf %1 durch %2 ersetzt.</numerusform>
            <numerusform>%n Verweise auf %1 durch %2 ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can grow and shrink only at its end. %2</source>
        <translation>„%1“ kann nur am Ende wachsen und schrumpfen. %2</translation>
    </message>
    <message>
        <source>“%1” still uses this element.</source>
        <translation>„%1“ verwendet dieses Element noch.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>“except” needs “fixed”, and a length that can change.</source>
        <translation>„except“ braucht „fixed“ und eine Länge, die sich ändern kann.</translation>
    </message>
    <message>
        <source>The search of the game was cancelled.</source>
        <translation>Die Suche im Spiel wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The game also loads %1. What seems to be missing may be there.</source>
        <translation>Das Spiel lädt auch %1. Was zu fehlen scheint, liegt vielleicht dort.</translation>
    </message>
    <message>
        <source>Another level has it: %1.</source>
        <translation>Ein anderes Level enthält es: %1.</translation>
    </message>
    <message>
        <source>It exists only in another level: %1.</source>
        <translation>Es existiert nur in einem anderen Level: %1.</translation>
    </message>
    <message>
        <source>More like it in this list: %1.</source>
        <translation>Weitere dieser Art in dieser Liste: %1.</translation>
    </message>
    <message>
        <source>More references to it: %1.</source>
        <translation>Weitere Verweise darauf: %1.</translation>
    </message>
    <message>
        <source>References to assets that are only in files which the game does not load with this one: %1.</source>
        <translation>Verweise auf Assets, die nur in Dateien liegen, die das Spiel nicht mit dieser lädt: %1.</translation>
    </message>
    <message>
        <source>References to models, sounds and other resources that no open file has: %1.</source>
        <translation>Verweise auf Modelle, Sounds und andere Ressourcen, die keine geöffnete Datei enthält: %1.</translation>
    </message>
    <message>
        <source>References into levels that are not open: %1.</source>
        <translation>Verweise in nicht geöffnete Level: %1.</translation>
    </message>
    <message>
        <source>%1 is only in %2, which the game does not load with this file.</source>
        <translation>%1 liegt nur in %2, was das Spiel nicht mit dieser Datei lädt.</translation>
    </message>
    <message>
        <source>It leads to the level %1, which has no %2.</source>
        <translation>Es führt zum Level %1, das %2 nicht enthält.</translation>
    </message>
    <message>
        <source>“%1” is no offset, such as 0x1C or 0x1C:f32.</source>
        <translation>„%1“ ist kein Offset wie 0x1C oder 0x1C:f32.</translation>
    </message>
    <message>
        <source>The type after an offset is one of %1.</source>
        <translation>Der Typ nach einem Offset ist einer von diesen: %1.</translation>
    </message>
    <message>
        <source>%1 belongs to another game or platform.</source>
        <translation>%1 gehört zu einem anderen Spiel oder einer anderen Plattform.</translation>
    </message>
    <message>
        <source>%1 is in %2, which the game does not load with %3.</source>
        <translation>%1 liegt in %2, was das Spiel nicht mit %3 lädt.</translation>
    </message>
    <message>
        <source>The row is about %1, which the level does not have.</source>
        <translation>Die Zeile betrifft %1, was das Level nicht enthält.</translation>
    </message>
    <message>
        <source>%1 should be in the level %2, which is not at hand.</source>
        <translation>%1 sollte im Level %2 liegen, das nicht verfügbar ist.</translation>
    </message>
    <message>
        <source>No file that the game loads for this level has %1.</source>
        <translation>Keine Datei, die das Spiel für dieses Level lädt, enthält %1.</translation>
    </message>
    <message>
        <source>The file that holds its parts is cut short, and lacks data of “%1”. Adding to it would hide that, so restore it first.</source>
        <translation>Die Datei mit den Datenteilen ist abgeschnitten, und ihr fehlen Daten von „%1“. Etwas anzufügen würde das verdecken. Stellen Sie sie daher zuerst wieder her.</translation>
    </message>
    <message>
        <source>The sample rate is %1 Hz, but must be from %2 to %3.</source>
        <translation>Die Abtastrate beträgt %1 Hz, muss aber zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>The sound is too long: it has more than %1 samples.</source>
        <translation>Der Sound ist zu lang: Er hat mehr als %1 Samples.</translation>
    </message>
    <message>
        <source>%1 Hz is too far from %2 Hz for resampling.</source>
        <translation>%1 Hz ist zum Umrechnen zu weit von %2 Hz entfernt.</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>Stereo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It is not a kind of audio file that Hexform reads (%1), or it is damaged. %2</source>
        <translation>Es ist keine Art von Audiodatei, die Hexform liest (%1), oder sie ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The edit was cancelled.</source>
        <translation>Die Änderung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The sound has no samples.</source>
        <translation>Der Sound hat keine Samples.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>A sound in %1 cannot have %2 channels.</source>
        <translation>Ein Sound in %1 kann nicht %2 Kanäle haben.</translation>
    </message>
    <message>
        <source>The samples are damaged at %1, or are not %2.</source>
        <translation>Die Samples sind bei %1 beschädigt oder liegen nicht als %2 vor.</translation>
    </message>
    <message>
        <source>The sound&apos;s header lacks the decoder&apos;s coefficients.</source>
        <translation>Im Header des Sounds fehlen die Koeffizienten des Decoders.</translation>
    </message>
    <message>
        <source>The sound&apos;s blocks cannot be %1 bytes long.</source>
        <translation>Die Blöcke des Sounds können nicht %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>%1, %2 Hz, %3</source>
        <translation>%1, %2 Hz, %3</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>Der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>two of the files would have this name</source>
        <translation>Zwei der Dateien hätten diesen Namen</translation>
    </message>
    <message>
        <source>it is full, or another Hexform is saving there</source>
        <translation>Dort ist kein Platz, oder ein anderes Hexform speichert gerade dort</translation>
    </message>
    <message>
        <source>%1 is open as an input, and is not written over. Choose another name.</source>
        <translation>%1 ist als Eingabe geöffnet und wird nicht überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The new file %1 could not be removed.</source>
        <translation>Die neue Datei %1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>%1 could not be put back. Rename %2 to it.</source>
        <translation>%1 konnte nicht wiederhergestellt werden. Geben Sie %2 diesen Namen.</translation>
    </message>
    <message>
        <source>GameCube: in Dolphin, right-click the game, choose Properties &gt; Filesystem, then right-click the disc and choose Extract Entire Disc.</source>
        <translation>GameCube: Klicken Sie in Dolphin mit der rechten Maustaste auf das Spiel und wählen Sie „Eigenschaften“ &gt; „Dateisystem“, dann ebenso auf die Disc und wählen Sie „Gesamte Disc extrahieren“.</translation>
    </message>
    <message>
        <source>Xbox: run “extract-xiso -x” on it.</source>
        <translation>Xbox: Führen Sie „extract-xiso -x“ damit aus.</translation>
    </message>
    <message>
        <source>PS2: unpack the ISO with 7-Zip. A compressed image must first be made an ISO again.</source>
        <translation>PS2: Entpacken Sie das ISO mit 7-Zip. Ein komprimiertes Abbild muss zuerst wieder in ein ISO umgewandelt werden.</translation>
    </message>
    <message>
        <source>%1 is a disc image. Extract its files, and open their folder.</source>
        <translation>%1 ist ein Disc-Abbild. Extrahieren Sie seine Dateien und öffnen Sie deren Ordner.</translation>
    </message>
    <message>
        <source>The game never loads a layer of type %1, so it would not find this %2.</source>
        <translation>Das Spiel lädt nie eine Ebene vom Typ %1 und würde dieses %2-Asset daher nicht finden.</translation>
    </message>
    <message>
        <source>The game keeps only RenderWare data from a layer of type %1, so it would lose this %2.</source>
        <translation>Das Spiel behält aus einer Ebene vom Typ %1 nur RenderWare-Daten und würde dieses %2-Asset daher verlieren.</translation>
    </message>
    <message>
        <source>It belongs in a layer of type %1.</source>
        <translation>Es gehört in eine Ebene vom Typ %1.</translation>
    </message>
    <message>
        <source>This is known only for BFBB.</source>
        <translation>Das ist nur für BFBB bekannt.</translation>
    </message>
    <message>
        <source>Several files hold “%1”: %2. Give the folder of the one that you mean.</source>
        <translation>Mehrere Dateien enthalten „%1“: %2. Geben Sie den Ordner der gemeinten an.</translation>
    </message>
    <message>
        <source>There is another file at %1 already. Rename the instance, or move that file.</source>
        <translation>Unter %1 gibt es bereits eine andere Datei. Benennen Sie die Instanz um, oder verschieben Sie jene Datei.</translation>
    </message>
    <message>
        <source>%1 was a hard link. Its other names keep the old content.</source>
        <translation>%1 war ein Hardlink. Die anderen Namen der Datei behalten den alten Inhalt.</translation>
    </message>
    <message>
        <source>The instances in %1 have been given the level number of its name.</source>
        <translation>Die Instanzen in %1 haben die Levelnummer aus dem Dateinamen erhalten.</translation>
    </message>
    <message>
        <source>Other fields were renumbered with “%1”. Undo, or revert the whole asset.</source>
        <translation>Mit „%1“ wurden andere Felder neu nummeriert. Machen Sie das rückgängig, oder setzen Sie das ganze Asset zurück.</translation>
    </message>
    <message>
        <source>%1 is a folder, and holds only files.</source>
        <translation>%1 ist ein Ordner und enthält nur Dateien.</translation>
    </message>
    <message>
        <source>A %1 chunk counts more than it holds.</source>
        <translation>Ein %1-Chunk zählt mehr, als er enthält.</translation>
    </message>
    <message>
        <source>The geometry uses material %1, but has only %2.</source>
        <translation>Die Geometrie verwendet Material %1, hat aber nur %2.</translation>
    </message>
    <message>
        <source>An atomic uses geometry %1, but there are only %2.</source>
        <translation>Ein Atomic verwendet Geometrie %1, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>The asset is empty.</source>
        <translation>Das Asset ist leer.</translation>
    </message>
    <message>
        <source>The asset is neither a RenderWare clump nor a world.</source>
        <translation>Das Asset ist weder ein RenderWare-Clump noch eine Welt.</translation>
    </message>
    <message>
        <source>The model has %1 vertices and %2 triangles, but the game takes at most %3 of each.</source>
        <translation>Das Modell hat %1 Eckpunkte und %2 Dreiecke, aber das Spiel erlaubt höchstens je %3.</translation>
    </message>
    <message>
        <source>The model has %1 materials, but the game takes at most %2.</source>
        <translation>Das Modell hat %1 Materialien, aber das Spiel erlaubt höchstens %2.</translation>
    </message>
    <message>
        <source>The GameCube geometry points outside its own data.</source>
        <translation>Die GameCube-Geometrie zeigt aus ihren eigenen Daten hinaus.</translation>
    </message>
    <message>
        <source>The GameCube geometry stores attribute %1 in a form that Hexform cannot decode.</source>
        <translation>Die GameCube-Geometrie speichert das Attribut %1 in einer Form, die Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>A display list has the unknown command %1.</source>
        <translation>Eine Display-Liste enthält den unbekannten Befehl %1.</translation>
    </message>
    <message>
        <source>This is %1 native geometry, which Hexform does not show.</source>
        <translation>Dies ist native Geometrie für %1, die Hexform nicht zeigt.</translation>
    </message>
    <message>
        <source>The geometry is marked as native, but has no data of a known console.</source>
        <translation>Die Geometrie ist als nativ markiert, hat aber keine Daten einer bekannten Konsole.</translation>
    </message>
    <message>
        <source>The GameCube geometry has no positions.</source>
        <translation>Die GameCube-Geometrie hat keine Positionen.</translation>
    </message>
    <message>
        <source>It has more than %1 triangles or vertices, which is more than Hexform reads.</source>
        <translation>Es hat mehr als %1 Dreiecke oder Eckpunkte, und so viele liest Hexform nicht.</translation>
    </message>
    <message>
        <source>The position of a vertex is not a number.</source>
        <translation>Die Position eines Eckpunkts ist keine Zahl.</translation>
    </message>
    <message>
        <source>A triangle uses vertex %1, but there are only %2.</source>
        <translation>Ein Dreieck verwendet Eckpunkt %1, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>The model consists of itself, or of too long a chain of others.</source>
        <translation>Das Modell besteht aus sich selbst oder aus einer zu langen Kette anderer Modelle.</translation>
    </message>
    <message>
        <source>%1 is in a file that is not open.</source>
        <translation>%1 liegt in einer Datei, die nicht geöffnet ist.</translation>
    </message>
    <message>
        <source>%1 is not a model, and names none.</source>
        <translation>%1 ist kein Modell und nennt auch keines.</translation>
    </message>
    <message>
        <source>No open pickup table has this kind. The game&apos;s is in boot.HIP.</source>
        <translation>Keine geöffnete Pickup-Tabelle enthält diese Art. Die des Spiels liegt in boot.HIP.</translation>
    </message>
    <message>
        <source>The model %1 is in none of the level&apos;s open files.</source>
        <translation>Das Modell %1 ist in keiner geöffneten Datei des Levels.</translation>
    </message>
    <message>
        <source>The geometry uses an element that its %1 lacks.</source>
        <translation>Die Geometrie verwendet ein Element, das in ihrer %1-Instanz fehlt.</translation>
    </message>
    <message>
        <source>Part %1 of the body has no geometry, or comes before its parent.</source>
        <translation>Teil %1 des Körpers hat keine Geometrie oder steht vor seinem übergeordneten Teil.</translation>
    </message>
    <message>
        <source>The most detailed body of the set is missing.</source>
        <translation>Der detailreichste Körper des Satzes fehlt.</translation>
    </message>
    <message>
        <source>A model can only be put into a HIP or HOP file.</source>
        <translation>Ein Modell lässt sich nur in eine HIP- oder HOP-Datei einfügen.</translation>
    </message>
    <message>
        <source>The texture “%1”: %2</source>
        <translation>Die Textur „%1“: %2</translation>
    </message>
    <message>
        <source>The old model&apos;s skin is lost: the new one cannot follow its animations.</source>
        <translation>Das Skinning des alten Modells geht verloren: Das neue kann dessen Animationen nicht folgen.</translation>
    </message>
    <message>
        <source>The old model&apos;s morph targets are lost.</source>
        <translation>Die Morph-Ziele des alten Modells gehen verloren.</translation>
    </message>
    <message>
        <source>The old model had %1 atomics, and the new one has one.</source>
        <translation>Das alte Modell hatte %1 Atomics, das neue hat eines.</translation>
    </message>
    <message>
        <source>The old model&apos;s collision tree is lost: the game tests each new triangle instead.</source>
        <translation>Der Kollisionsbaum des alten Modells geht verloren: Das Spiel prüft stattdessen jedes neue Dreieck.</translation>
    </message>
    <message>
        <source>%1 has a row for this model, so the game may still use others in its place.</source>
        <translation>%1 hat eine Zeile für dieses Modell, daher verwendet das Spiel an seiner Stelle vielleicht weiterhin andere.</translation>
    </message>
    <message>
        <source>It is %1 x %2 pixels, but the game takes at most %3 a side.</source>
        <translation>Das Bild hat %1 x %2 Pixel, aber das Spiel erlaubt höchstens %3 je Seite.</translation>
    </message>
    <message>
        <source>Added the texture %1.</source>
        <translation>Textur %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Added the texture %1, since %2.RW3 has another picture that other models may use.</source>
        <translation>Textur %1 hinzugefügt, da %2.RW3 ein anderes Bild enthält, das andere Modelle vielleicht verwenden.</translation>
    </message>
    <message>
        <source>The model&apos;s row in the PIPT stays as it is, and asks for other lighting or blending than the file.</source>
        <translation>Die Zeile des Modells in der PIPT bleibt, wie sie ist, und verlangt eine andere Beleuchtung oder Überblendung als die Datei.</translation>
    </message>
    <message>
        <source>Added a row to %1, for the model&apos;s vertex colours or blending.</source>
        <translation>Zeile zu %1 hinzugefügt, für die Eckpunktfarben oder die Überblendung des Modells.</translation>
    </message>
    <message>
        <source>%1 is a %2. Only a MODL can be replaced from glTF.</source>
        <translation>%1 ist vom Typ %2. Nur ein MODL lässt sich aus glTF ersetzen.</translation>
    </message>
    <message>
        <source>Of each material, only the base colour and its texture are kept.</source>
        <translation>Von jedem Material bleiben nur die Grundfarbe und ihre Textur erhalten.</translation>
    </message>
    <message>
        <source>The model has more than %1 materials, and no game takes that many.</source>
        <translation>Das Modell hat mehr als %1 Materialien, und so viele erlaubt kein Spiel.</translation>
    </message>
    <message>
        <source>The model has more than %1 textures, and no game takes that many.</source>
        <translation>Das Modell hat mehr als %1 Texturen, und so viele erlaubt kein Spiel.</translation>
    </message>
    <message>
        <source>The picture “%1”</source>
        <translation>Das Bild „%1“</translation>
    </message>
    <message>
        <source>%1 is a JPEG, which only Hexform&apos;s window reads. Save it as a PNG.</source>
        <translation>%1 ist ein JPEG, das nur das Fenster von Hexform liest. Speichern Sie es als PNG.</translation>
    </message>
    <message>
        <source>%1 is a JPEG that cannot be read. Save it as a PNG.</source>
        <translation>%1 ist ein JPEG, das sich nicht lesen lässt. Speichern Sie es als PNG.</translation>
    </message>
    <message>
        <source>The file&apos;s animations are left out.</source>
        <translation>Die Animationen der Datei werden ausgelassen.</translation>
    </message>
    <message>
        <source>The file&apos;s scene has no triangles.</source>
        <translation>Die Szene der Datei hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>The glTF file is damaged: a node has two parents, or is its own.</source>
        <translation>Die glTF-Datei ist beschädigt: Ein Knoten hat zwei Elternknoten oder ist sein eigener.</translation>
    </message>
    <message>
        <source>The file&apos;s skin is left out: the model is rigid, in its rest pose.</source>
        <translation>Das Skinning der Datei wird ausgelassen: Das Modell ist starr, in seiner Ruhepose.</translation>
    </message>
    <message>
        <source>Loose points and lines are left out.</source>
        <translation>Lose Punkte und Linien werden ausgelassen.</translation>
    </message>
    <message>
        <source>The file&apos;s shape keys are left out.</source>
        <translation>Die Formschlüssel (Shape Keys) der Datei werden ausgelassen.</translation>
    </message>
    <message>
        <source>The glTF file is damaged: a triangle uses a vertex that does not exist.</source>
        <translation>Die glTF-Datei ist beschädigt: Ein Dreieck verwendet einen Eckpunkt, der nicht existiert.</translation>
    </message>
    <message>
        <source>The glTF file is damaged: it points outside its own data.</source>
        <translation>Die glTF-Datei ist beschädigt: Sie zeigt aus ihren eigenen Daten hinaus.</translation>
    </message>
    <message>
        <source>This is not a glTF 2.0 file (.glb or .gltf), or it is cut short.</source>
        <translation>Dies ist keine glTF-2.0-Datei (.glb oder .gltf), oder sie ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The file needs the extension %1, which Hexform does not read. Export it without compression, and with PNG pictures.</source>
        <translation>Die Datei braucht die Erweiterung %1, die Hexform nicht liest. Exportieren Sie sie ohne Kompression und mit PNG-Bildern.</translation>
    </message>
    <message>
        <source>The glTF file is damaged: it uses one of its “%1” that does not exist.</source>
        <translation>Die glTF-Datei ist beschädigt: Sie verwendet einen Eintrag aus „%1“, der nicht existiert.</translation>
    </message>
    <message>
        <source>The file stores a mesh in a sparse accessor, which Hexform does not read.</source>
        <translation>Die Datei speichert ein Mesh in einem Sparse Accessor, den Hexform nicht liest.</translation>
    </message>
    <message>
        <source>The glTF file needs “%1”, which is not beside it.</source>
        <translation>Die glTF-Datei braucht „%1“, was nicht neben ihr liegt.</translation>
    </message>
    <message>
        <source>The glTF file would be larger than 2 GB.</source>
        <translation>Die glTF-Datei wäre größer als 2 GB.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Skins and morph targets are left out, so these cannot be posed: %1.</source>
        <translation>Skinning und Morph-Ziele werden ausgelassen, daher lassen sich diese nicht in Pose bringen: %1.</translation>
    </message>
    <message>
        <source>These textures are in no open file, or cannot be decoded: %1.</source>
        <translation>Diese Texturen sind in keiner geöffneten Datei oder lassen sich nicht dekodieren: %1.</translation>
    </message>
    <message>
        <source>These objects&apos; models are missing or cannot be read: %1.</source>
        <translation>Die Modelle dieser Objekte fehlen oder lassen sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>One step can insert or delete in at most %1 places or elements.</source>
        <translation>Ein Schritt kann an höchstens %1 Stellen oder Elementen einfügen oder löschen.</translation>
    </message>
    <message>
        <source>“%1” would no longer end where these bytes do.</source>
        <translation>„%1“ würde nicht mehr dort enden, wo diese Bytes enden.</translation>
    </message>
    <message>
        <source>Each element of “%1” has %2 bytes.</source>
        <translation>Jedes Element von „%1“ hat %2 Bytes.</translation>
    </message>
    <message>
        <source>“%1” shares its count with another array. Change it in the grid.</source>
        <translation>„%1“ teilt seine Anzahl mit einem anderen Array. Ändern Sie es in der Feldliste.</translation>
    </message>
    <message>
        <source>The size cannot change at “%1”. Bytes can be inserted or deleted within one field of varying size, or as whole elements of an array.</source>
        <translation>Die Größe kann sich bei „%1“ nicht ändern. Bytes lassen sich innerhalb eines Feldes variabler Größe oder als ganze Elemente eines Arrays einfügen oder löschen.</translation>
    </message>
    <message>
        <source>These bytes are enciphered. Change their size in the grid.</source>
        <translation>Diese Bytes sind verschlüsselt. Ändern Sie ihre Größe in der Feldliste.</translation>
    </message>
    <message>
        <source>A byte has eight bits, each 0 or 1.</source>
        <translation>Ein Byte hat acht Bits, jedes 0 oder 1.</translation>
    </message>
    <message>
        <source>The file is not on disk, so it has no offsets.</source>
        <translation>Die Datei liegt nicht auf dem Datenträger und hat daher keine Offsets.</translation>
    </message>
    <message>
        <source>The offsets of %1 run from 0x00 to %2.</source>
        <translation>Die Offsets von %1 reichen von 0x00 bis %2.</translation>
    </message>
    <message>
        <source>That offset is in %1, which has been deleted.</source>
        <translation>Dieser Offset liegt in %1, was gelöscht wurde.</translation>
    </message>
    <message>
        <source>No asset has the byte at %1 of %2.</source>
        <translation>Kein Asset enthält das Byte bei %1 von %2.</translation>
    </message>
    <message>
        <source>%1 Put text in quotes.</source>
        <translation>%1 Setzen Sie Text in Anführungszeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s): %1</source>
        <translation>
            <numerusform>%n Zeichen: %1</numerusform>
            <numerusform>%n Zeichen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s): %1</source>
        <translation>
            <numerusform>%n Byte: %1</numerusform>
            <numerusform>%n Bytes: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to find.</source>
        <translation>Es gibt nichts zu suchen.</translation>
    </message>
    <message>
        <source>There is no role “%1”, so it is ignored.</source>
        <translation>Es gibt keine Rolle „%1“, daher wird sie ignoriert.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>“matches” is a type and a path, such as “ONCP particles[].label”.</source>
        <translation>„matches“ besteht aus einem Typ und einem Pfad, etwa „ONCP particles[].label“.</translation>
    </message>
    <message>
        <source>A rule needs either “field” with “required”, “min”, “max”, “not” or “unique”, or else “capacity” with “pool”.</source>
        <translation>Eine Regel braucht entweder „field“ mit „required“, „min“, „max“, „not“ oder „unique“, oder aber „capacity“ mit „pool“.</translation>
    </message>
    <message>
        <source>A mend is written like “wt=1”, or is “remove”.</source>
        <translation>Eine Korrektur wird wie „wt=1“ geschrieben oder lautet „remove“.</translation>
    </message>
    <message>
        <source>A cipher must start at a fixed offset, outside all structs, arrays and parts.</source>
        <translation>Eine Verschlüsselung muss an einem festen Offset beginnen, außerhalb aller Strukturen, Arrays und Datenteile.</translation>
    </message>
    <message>
        <source>There is no field “%1” beside this one.</source>
        <translation>Neben diesem gibt es kein Feld „%1“.</translation>
    </message>
    <message>
        <source>An &lt;if&gt; tests either “on” or “room”.</source>
        <translation>Ein &lt;if&gt; prüft entweder „on“ oder „room“.</translation>
    </message>
    <message>
        <source>No integer field “%1” follows this at a fixed distance.</source>
        <translation>Hierauf folgt in festem Abstand kein Ganzzahlfeld „%1“.</translation>
    </message>
    <message>
        <source>%1 gives its own name to this instance. Save the file under the new name instead, or open its folder.</source>
        <translation>%1 gibt dieser Instanz den eigenen Namen. Speichern Sie die Datei stattdessen unter dem neuen Namen, oder öffnen Sie ihren Ordner.</translation>
    </message>
    <message>
        <source>The game&apos;s closed files were not searched. %1</source>
        <translation>Die geschlossenen Dateien des Spiels wurden nicht durchsucht. %1</translation>
    </message>
    <message>
        <source>%1 cannot be converted for %2 (%3). %4</source>
        <translation>%1 kann nicht für %2 (%3) umgewandelt werden. %4</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>Nicht gefunden: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be exported. %2</source>
        <translation>%1 kann nicht exportiert werden. %2</translation>
    </message>
    <message>
        <source>%1 and %2 each have their own “%3”. Copy from one level at a time.</source>
        <translation>%1 und %2 haben jeweils ein eigenes „%3“. Kopieren Sie immer nur aus einem Level.</translation>
    </message>
    <message>
        <source>It is in %1, which the game always loads.</source>
        <translation>Es liegt in %1, was das Spiel immer lädt.</translation>
    </message>
    <message>
        <source>%1 needs it, and only the other game&apos;s %2 has it.</source>
        <translation>%1 braucht es, und nur %2 des anderen Spiels enthält es.</translation>
    </message>
    <message>
        <source>The game asks for it by name, for %1.</source>
        <translation>Das Spiel fordert es über den Namen an, für %1.</translation>
    </message>
    <message>
        <source>%1 needs it for “%2”.</source>
        <translation>%1 braucht es für „%2“.</translation>
    </message>
    <message>
        <source>The name has %1 characters, but only %2 are allowed.</source>
        <translation>Der Name hat %1 Zeichen, aber nur %2 sind erlaubt.</translation>
    </message>
    <message>
        <source>%1 can hold only one named instance. Add others to a package or a level.</source>
        <translation>%1 kann nur eine benannte Instanz enthalten. Fügen Sie weitere einem Paket oder einem Level hinzu.</translation>
    </message>
    <message>
        <source>A new texture can only be added to a file for GameCube, Xbox or Oni.</source>
        <translation>Eine neue Textur lässt sich nur einer Datei für GameCube, Xbox oder Oni hinzufügen.</translation>
    </message>
    <message>
        <source>%1 has several level folders. Choose the one to add to.</source>
        <translation>%1 hat mehrere Level-Ordner. Wählen Sie den, zu dem hinzugefügt werden soll.</translation>
    </message>
    <message>
        <source>Two of the instances are called “%1”. Copy one at a time.</source>
        <translation>Zwei der Instanzen heißen „%1“. Kopieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>An unnamed instance has no file of its own. Take the one that links to it.</source>
        <translation>Eine unbenannte Instanz hat keine eigene Datei. Nehmen Sie die Instanz, die auf sie verweist.</translation>
    </message>
    <message>
        <source>Only a sound&apos;s file is made for the Mac. Add this to the folder instead.</source>
        <translation>Nur die Datei eines Sounds wird eigens für den Mac erstellt. Fügen Sie dies stattdessen dem Ordner hinzu.</translation>
    </message>
    <message>
        <source>An Oni sound has no loop of its own. The ambient sound that plays it repeats it.</source>
        <translation>Ein Oni-Sound hat keine eigene Schleife. Der Umgebungssound, der ihn abspielt, wiederholt ihn.</translation>
    </message>
    <message>
        <source>A loop must start before it ends, and lie within the sound&apos;s %1.</source>
        <translation>Eine Schleife muss vor ihrem Ende beginnen und innerhalb der Dauer des Sounds (%1) liegen.</translation>
    </message>
    <message>
        <source>The loop is left out, since this sound cannot have one.</source>
        <translation>Die Schleife wird ausgelassen, da dieser Sound keine haben kann.</translation>
    </message>
    <message>
        <source>The loop runs from %1 to %2, which is the closest that this platform can store.</source>
        <translation>Die Schleife reicht von %1 bis %2. Genauer kann diese Plattform sie nicht speichern.</translation>
    </message>
    <message>
        <source>Resampled from %1 Hz to %2 Hz.</source>
        <translation>Von %1 Hz auf %2 Hz umgerechnet.</translation>
    </message>
    <message>
        <source>Mixed down from %1 to %2.</source>
        <translation>Heruntergemischt: von %1 auf %2.</translation>
    </message>
    <message>
        <source>The one channel is used for both sides.</source>
        <translation>Der eine Kanal wird für beide Seiten verwendet.</translation>
    </message>
    <message>
        <source>Stored as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>The lip data in “%1” of %2 follows the new sound.</source>
        <translation>Die Lippendaten in „%1“ von %2 folgen dem neuen Sound.</translation>
    </message>
    <message>
        <source>%1 cannot be given a sound. %2</source>
        <translation>%1 kann keinen Sound erhalten. %2</translation>
    </message>
    <message>
        <source>The samples are the same as before.</source>
        <translation>Die Samples sind dieselben wie zuvor.</translation>
    </message>
    <message>
        <source>%1 has no lip data.</source>
        <translation>%1 hat keine Lippendaten.</translation>
    </message>
    <message>
        <source>No sound table (SNDI) of its file has a row for it, so its format is unknown.</source>
        <translation>Keine Soundtabelle (SNDI) seiner Datei hat eine Zeile dafür, daher ist sein Format unbekannt.</translation>
    </message>
    <message>
        <source>It is a %1, not a sound.</source>
        <translation>Es ist vom Typ %1 und kein Sound.</translation>
    </message>
    <message>
        <source>This is a placeholder: the sound&apos;s samples are in another file.</source>
        <translation>Dies ist ein Platzhalter: Die Samples des Sounds liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>Oni for Windows cannot store the length of a sound of more than 18 minutes.</source>
        <translation>Oni für Windows kann die Länge eines Sounds von mehr als 18 Minuten nicht speichern.</translation>
    </message>
    <message>
        <source>The sample&apos;s mode is %1, which Hexform cannot decode.</source>
        <translation>Das Sample hat den Modus %1, den Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>This stream has %1 tracks, and Hexform handles only those with one.</source>
        <translation>Dieser Stream hat %1 Spuren, und Hexform verarbeitet nur solche mit einer.</translation>
    </message>
    <message>
        <source>The row of %1 is in the wrong part of %2.</source>
        <translation>Die Zeile von %1 steht im falschen Teil von %2.</translation>
    </message>
    <message>
        <source>The file&apos;s sound table cannot describe %1. %2</source>
        <translation>Die Soundtabelle der Datei kann %1 nicht beschreiben. %2</translation>
    </message>
    <message>
        <source>A sound has one channel or two.</source>
        <translation>Ein Sound hat einen oder zwei Kanäle.</translation>
    </message>
    <message>
        <source>This game&apos;s sounds are all mono on this platform.</source>
        <translation>Die Sounds dieses Spiels sind auf dieser Plattform alle mono.</translation>
    </message>
    <message>
        <source>Oni for the Mac plays every sound at 22050 Hz.</source>
        <translation>Oni für den Mac spielt jeden Sound mit 22050 Hz ab.</translation>
    </message>
    <message>
        <source>Oni&apos;s sounds have 22050 or 44100 Hz.</source>
        <translation>Die Sounds von Oni haben 22050 oder 44100 Hz.</translation>
    </message>
    <message>
        <source>This is an audio file, which the game would play as noise. Use Replace Sound or Add Sound, or replace-sound or add-sound on the command line. They encode it for the game.</source>
        <translation>Dies ist eine Audiodatei, die das Spiel als Rauschen abspielen würde. Verwenden Sie „Sound ersetzen“ oder „Sound hinzufügen“, auf der Kommandozeile replace-sound oder add-sound. Sie kodieren die Datei für das Spiel.</translation>
    </message>
    <message>
        <source>The sound has the format %1 with %2 bits, which Hexform cannot decode.</source>
        <translation>Der Sound hat das Format %1 mit %2 Bit, das Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>The table %1 cannot hold these rows. %2</source>
        <translation>Die Tabelle %1 kann diese Zeilen nicht aufnehmen. %2</translation>
    </message>
    <message>
        <source>Its keys have %1 bytes, and not 6 or 16.</source>
        <translation>Die Keyframes haben %1 Bytes statt 6 oder 16.</translation>
    </message>
    <message>
        <source>It has %1 elements, but the animation has %2 frames.</source>
        <translation>Es hat %1 Elemente, aber die Animation hat %2 Frames.</translation>
    </message>
    <message>
        <source>It is left out: frame %1 is beyond the animation&apos;s %2 frames.</source>
        <translation>Es wird ausgelassen: Frame %1 liegt jenseits der %2 Frames der Animation.</translation>
    </message>
    <message>
        <source>A key starts with how many frames it lasts, from 1 to 255.</source>
        <translation>Ein Keyframe beginnt mit seiner Dauer in Frames, von 1 bis 255.</translation>
    </message>
    <message>
        <source>Its keys last %1 frames, but the animation has %2.</source>
        <translation>Die Keyframes dauern %1 Frames, aber die Animation hat %2.</translation>
    </message>
    <message>
        <source>Its last key has to last one frame.</source>
        <translation>Der letzte Keyframe muss einen Frame dauern.</translation>
    </message>
    <message>
        <source>The bones before it have more keys than an animation has room for.</source>
        <translation>Die Knochen davor haben mehr Keyframes, als in eine Animation passen.</translation>
    </message>
    <message>
        <source>%1 does not fit in “%2”, and wraps around.</source>
        <translation>%1 passt nicht in „%2“ und läuft über.</translation>
    </message>
    <message>
        <source>It lasts %1 frames, but has %2 extents. The AI judges its reach by them.</source>
        <translation>Der Angriff dauert %1 Frames, hat aber %2 Extents. Die KI schätzt danach seine Reichweite ein.</translation>
    </message>
    <message>
        <source>A name such as “%1” is needed.</source>
        <translation>Ein Name wie „%1“ wird benötigt.</translation>
    </message>
    <message>
        <source>It needs either &lt;Type&gt; or &lt;Animation&gt;.</source>
        <translation>Es braucht entweder &lt;Type&gt; oder &lt;Animation&gt;.</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file in that encoding.</source>
        <translation>Der Text ist kein UTF-8. Speichern Sie die Datei in dieser Kodierung.</translation>
    </message>
    <message>
        <source>The XML is not well-formed. %1</source>
        <translation>Das XML ist nicht wohlgeformt. %1</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that an XML file may have.</source>
        <translation>%1 ist größer als die %2 MB, die eine XML-Datei haben darf.</translation>
    </message>
    <message>
        <source>The elements are nested too deeply.</source>
        <translation>Die Elemente sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>OniSplit&apos;s XML has no DOCTYPE.</source>
        <translation>Das XML von OniSplit hat keinen DOCTYPE.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2, &lt;%3&gt;: %4</source>
        <translation>%1, Zeile %2, &lt;%3&gt;: %4</translation>
    </message>
    <message>
        <source>OniSplit has no XML for this kind of %1.</source>
        <translation>OniSplit hat kein XML für diese Art von %1.</translation>
    </message>
    <message>
        <source>A %1 needs a file of its own, and so a name.</source>
        <translation>Eine %1-Instanz braucht eine eigene Datei und daher einen Namen.</translation>
    </message>
    <message>
        <source>The XML only says where its data lies, and cannot be imported again.</source>
        <translation>Das XML gibt nur an, wo die Daten liegen, und lässt sich nicht wieder importieren.</translation>
    </message>
    <message>
        <source>Its layout has no field “%1” for &lt;%2&gt;.</source>
        <translation>Das Layout hat kein Feld „%1“ für &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>OniSplit has no name for the value %1 of “%2”.</source>
        <translation>OniSplit hat keinen Namen für den Wert %1 von „%2“.</translation>
    </message>
    <message>
        <source>“%1” has bytes that XML cannot hold, which are lost.</source>
        <translation>„%1“ enthält Bytes, die XML nicht aufnehmen kann. Sie gehen verloren.</translation>
    </message>
    <message>
        <source>It uses elements %1 to %2 of “%3”, which has %4.</source>
        <translation>Es verwendet die Elemente %1 bis %2 von „%3“, das %4 hat.</translation>
    </message>
    <message>
        <source>It uses the elements of “%1” too often.</source>
        <translation>Es verwendet die Elemente von „%1“ zu oft.</translation>
    </message>
    <message>
        <source>It links to instance #%1, which does not exist.</source>
        <translation>Es verweist auf Instanz #%1, die nicht existiert.</translation>
    </message>
    <message>
        <source>%1 cannot be written as XML. %2</source>
        <translation>%1 kann nicht als XML geschrieben werden. %2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds a value, and no elements.</source>
        <translation>&lt;%1&gt; enthält einen Wert und keine Elemente.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is missing.</source>
        <translation>&lt;%1&gt; fehlt.</translation>
    </message>
    <message>
        <source>The attribute %1 is missing.</source>
        <translation>Das Attribut %1 fehlt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; belongs here.</source>
        <translation>Hierher gehört &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no place for this element here.</source>
        <translation>&lt;%1&gt; sieht dieses Element hier nicht vor.</translation>
    </message>
    <message>
        <source>The text “%1” has no place here.</source>
        <translation>Der Text „%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>It is given twice, and the later one counts.</source>
        <translation>Es ist zweimal angegeben, und die spätere Angabe gilt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is missing before it.</source>
        <translation>Davor fehlt &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>It is read as &lt;%1&gt;, since OniSplit goes by position.</source>
        <translation>Es wird als &lt;%1&gt; gelesen, da OniSplit nach der Position geht.</translation>
    </message>
    <message>
        <source>No instance in this file has id=&quot;%1&quot;.</source>
        <translation>Keine Instanz in dieser Datei hat id=&quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is a %2, but this link takes a %3.</source>
        <translation>%1 ist vom Typ %2, aber dieser Verweis verlangt den Typ %3.</translation>
    </message>
    <message>
        <source>It links to the instance that %1 gives. That file has to be imported too.</source>
        <translation>Es verweist auf die Instanz, die %1 liefert. Jene Datei muss ebenfalls importiert werden.</translation>
    </message>
    <message>
        <source>It is taken for %1%2, since the link needs a %1.</source>
        <translation>Es wird als %1%2 verstanden, da der Verweis den Typ %1 verlangt.</translation>
    </message>
    <message>
        <source>“%1” has to start with its type, such as TXMP.</source>
        <translation>„%1“ muss mit seinem Typ beginnen, etwa TXMP.</translation>
    </message>
    <message>
        <source>It needs the model file %1, which Hexform cannot read. Convert this XML with OniSplit, and import the .oni file.</source>
        <translation>Es braucht die Modelldatei %1, die Hexform nicht lesen kann. Wandeln Sie dieses XML mit OniSplit um, und importieren Sie die .oni-Datei.</translation>
    </message>
    <message>
        <source>A path has one loop, and no points after it.</source>
        <translation>Ein Pfad hat eine Schleife und danach keine Punkte mehr.</translation>
    </message>
    <message>
        <source>It repeats nothing, and is left out.</source>
        <translation>Es wiederholt nichts und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The XML of a %1 only says where its data lay, so it cannot be imported.</source>
        <translation>Das XML einer %1-Instanz gibt nur an, wo ihre Daten lagen, und lässt sich daher nicht importieren.</translation>
    </message>
    <message>
        <source>This is nothing that Hexform can import.</source>
        <translation>Dies ist nichts, was Hexform importieren kann.</translation>
    </message>
    <message>
        <source>It needs a file of its own.</source>
        <translation>Es braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>An earlier instance has id=&quot;%1&quot; too.</source>
        <translation>Eine frühere Instanz hat ebenfalls id=&quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The file&apos;s name is the instance&apos;s. %1</source>
        <translation>Der Name der Datei ist der der Instanz. %1</translation>
    </message>
    <message>
        <source>OniSplit&apos;s XML starts with &lt;Oni&gt;.</source>
        <translation>Das XML von OniSplit beginnt mit &lt;Oni&gt;.</translation>
    </message>
    <message>
        <source>It holds no instance.</source>
        <translation>Es enthält keine Instanz.</translation>
    </message>
    <message>
        <source>%1 has no XML of its own: only an Oni instance with a name and data does.</source>
        <translation>%1 hat kein eigenes XML: Das hat nur eine Oni-Instanz mit Namen und Daten.</translation>
    </message>
    <message>
        <source>XML cannot hold the kind of value that &lt;%1&gt; has, which is lost.</source>
        <translation>XML kann die Art von Wert, die &lt;%1&gt; hat, nicht aufnehmen. Der Wert geht verloren.</translation>
    </message>
    <message>
        <source>“%1” is taken for the name of a variable.</source>
        <translation>„%1“ wird als Name einer Variablen verstanden.</translation>
    </message>
    <message>
        <source>It takes a value, a variable&apos;s name, one &lt;Random&gt; or one &lt;BellCurve&gt;.</source>
        <translation>Es verlangt einen Wert, den Namen einer Variablen, ein &lt;Random&gt; oder ein &lt;BellCurve&gt;.</translation>
    </message>
    <message>
        <source>A probability is from 0 to 1.</source>
        <translation>Eine Wahrscheinlichkeit liegt zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>It is given twice, and only the earlier one counts.</source>
        <translation>Es ist zweimal angegeben, und nur die frühere Angabe gilt.</translation>
    </message>
    <message>
        <source>The text takes %1 bytes, but only %2 fit.</source>
        <translation>Der Text belegt %1 Bytes, aber nur %2 passen.</translation>
    </message>
    <message>
        <source>One number is needed.</source>
        <translation>Eine Zahl wird benötigt.</translation>
    </message>
    <message>
        <source>%1 numbers with spaces between them are needed, not %2.</source>
        <translation>%1 durch Leerzeichen getrennte Zahlen werden benötigt, nicht %2.</translation>
    </message>
    <message>
        <source>The layout has another kind of field here than OniSplit has.</source>
        <translation>Das Layout hat hier eine andere Art von Feld als OniSplit.</translation>
    </message>
    <message>
        <source>A colour is three or four numbers from 0 to 255: red, green, blue and alpha.</source>
        <translation>Eine Farbe besteht aus drei oder vier Zahlen von 0 bis 255: Rot, Grün, Blau und Alpha.</translation>
    </message>
    <message>
        <source>It is incomplete. %1</source>
        <translation>Es ist unvollständig. %1</translation>
    </message>
    <message>
        <source>Frame %1 of its animation is missing.</source>
        <translation>Frame %1 der Animation fehlt.</translation>
    </message>
    <message>
        <source>Its environment map has no name, and is left out.</source>
        <translation>Die Environment-Map hat keinen Namen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The frames have more than %1 pixels in all.</source>
        <translation>Die Frames haben zusammen mehr als %1 Pixel.</translation>
    </message>
    <message>
        <source>All frames of a texture need the same size.</source>
        <translation>Alle Frames einer Textur müssen gleich groß sein.</translation>
    </message>
    <message>
        <source>The picture is smaller than &lt;Width&gt; or &lt;Height&gt; says, and is not enlarged.</source>
        <translation>Das Bild ist kleiner, als &lt;Width&gt; oder &lt;Height&gt; angibt, und wird nicht vergrößert.</translation>
    </message>
    <message>
        <source>%1 is not open, so the level would lack it. Open it, or take it away.</source>
        <translation>%1 ist nicht geöffnet und würde daher im Level fehlen. Öffnen oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 has files for several levels, but none for %2.</source>
        <translation>%1 hat Dateien für mehrere Level, aber keine für %2.</translation>
    </message>
    <message>
        <source>Both %1 and %2 hold “%3”. Delete one of them.</source>
        <translation>Sowohl %1 als auch %2 enthalten „%3“. Löschen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 has no .oni files for the %2.</source>
        <translation>%1 hat keine .oni-Dateien für die Plattform %2.</translation>
    </message>
    <message>
        <source>%1 is not a level of Oni.</source>
        <translation>%1 ist kein Level von Oni.</translation>
    </message>
    <message>
        <source>%1 has .oni files already. Choose another folder.</source>
        <translation>%1 enthält bereits .oni-Dateien. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A level takes its number from its file&apos;s name, which must be like level3_Final.dat.</source>
        <translation>Ein Level erhält seine Nummer aus dem Dateinamen, der wie level3_Final.dat aufgebaut sein muss.</translation>
    </message>
    <message>
        <source>A package&apos;s folder is named by five digits and a name without spaces, as 24000MyMod is.</source>
        <translation>Der Ordnername eines Pakets besteht aus fünf Ziffern und einem Namen ohne Leerzeichen, wie etwa 24000MyMod.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another number.</source>
        <translation>%1 gibt es bereits. Wählen Sie eine andere Nummer.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>%1 belongs to the package, and is not written over. Choose another name.</source>
        <translation>%1 gehört zum Paket und wird nicht überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There are no files in %1.</source>
        <translation>In %1 gibt es keine Dateien.</translation>
    </message>
    <message>
        <source>A zip file cannot hold more than %1 files.</source>
        <translation>Eine Zip-Datei kann nicht mehr als %1 Dateien enthalten.</translation>
    </message>
    <message>
        <source>The patch removes this asset, but it has been changed.</source>
        <translation>Der Patch entfernt dieses Asset, aber es wurde geändert.</translation>
    </message>
    <message>
        <source>The patch renames it, but it is called “%1” by now.</source>
        <translation>Der Patch benennt es um, aber es heißt inzwischen „%1“.</translation>
    </message>
    <message>
        <source>The patch knows this instance only by its number, and it is not the same here.</source>
        <translation>Der Patch kennt diese Instanz nur über ihre Nummer, und sie ist hier nicht dieselbe.</translation>
    </message>
    <message>
        <source>The patch points it to %1, which has been renamed or removed.</source>
        <translation>Der Patch lenkt es auf %1 um, was umbenannt oder entfernt wurde.</translation>
    </message>
    <message>
        <source>It no longer leads to an unnamed %1.</source>
        <translation>Es führt nicht mehr zu einer unbenannten %1-Instanz.</translation>
    </message>
    <message>
        <source>The patch changes the %1 for all its owners, but they are not the same here.</source>
        <translation>Der Patch ändert die %1-Instanz für alle ihre Besitzer, aber das sind hier nicht dieselben.</translation>
    </message>
    <message>
        <source>The unnamed instance that it is to link to is not in the file, or not only once.</source>
        <translation>Die unbenannte Instanz, auf die es verweisen soll, kommt in der Datei nicht oder mehrfach vor.</translation>
    </message>
    <message>
        <source>The patch is not for a single archive, so it has to be installed into a game&apos;s folder.</source>
        <translation>Der Patch ist nicht für ein einzelnes Archiv und muss daher in den Ordner eines Spiels installiert werden.</translation>
    </message>
    <message>
        <source>It has been changed to “%1”, but the patch does away with it.</source>
        <translation>Es wurde in „%1“ geändert, aber der Patch entfernt es.</translation>
    </message>
    <message>
        <source>It holds “%1”, but the patch gives it “%2”.</source>
        <translation>Es enthält „%1“, aber der Patch setzt es auf „%2“.</translation>
    </message>
    <message>
        <source>The new element&apos;s “%1” is %2, which another one has already.</source>
        <translation>„%1“ des neuen Elements ist %2, und diesen Wert hat schon ein anderes.</translation>
    </message>
    <message>
        <source>would be patched</source>
        <translation>würde gepatcht</translation>
    </message>
    <message>
        <source>would be added</source>
        <translation>würde hinzugefügt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1, Position %2</translation>
    </message>
    <message>
        <source>A new file goes into the patch as it is on disk. Save it first.</source>
        <translation>Eine neue Datei kommt so in den Patch, wie sie auf dem Datenträger liegt. Speichern Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>The game has both %1 and %2.</source>
        <translation>Das Spiel enthält sowohl %1 als auch %2.</translation>
    </message>
    <message>
        <source>The patch does not name its file. Apply it to that file instead.</source>
        <translation>Der Patch nennt seine Datei nicht. Wenden Sie ihn stattdessen auf diese Datei an.</translation>
    </message>
    <message>
        <source>A link leads this path out of the game&apos;s folder.</source>
        <translation>Eine Verknüpfung führt diesen Pfad aus dem Ordner des Spiels hinaus.</translation>
    </message>
    <message>
        <source>The patch changes this file twice.</source>
        <translation>Der Patch ändert diese Datei zweimal.</translation>
    </message>
    <message>
        <source>The game has no such file.</source>
        <translation>Das Spiel hat keine solche Datei.</translation>
    </message>
    <message>
        <source>The patch changes lines, but this is not an INI or a script in plain text.</source>
        <translation>Der Patch ändert Zeilen, aber dies ist weder eine INI noch ein Skript in reinem Text.</translation>
    </message>
    <message>
        <source>The patch adds this file, but the game has another one of its name.</source>
        <translation>Der Patch fügt diese Datei hinzu, aber das Spiel hat eine andere gleichen Namens.</translation>
    </message>
    <message>
        <source>The patch replaces this file whole, but it is not the one that the patch was made for.</source>
        <translation>Der Patch ersetzt diese Datei ganz, aber sie ist nicht die, für die er erstellt wurde.</translation>
    </message>
    <message>
        <source>The patch cannot be installed, and no file was changed.</source>
        <translation>Der Patch kann nicht installiert werden, und keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The patch&apos;s index %1 is out of order, or beyond the list.</source>
        <translation>Der Index %1 des Patches steht an der falschen Stelle oder liegt jenseits der Liste.</translation>
    </message>
    <message>
        <source>The patch adds something here, but the file has another change in the way.</source>
        <translation>Der Patch fügt hier etwas hinzu, aber eine andere Änderung der Datei ist im Weg.</translation>
    </message>
    <message>
        <source>It has been removed or moved, or can no longer be told from its neighbours.</source>
        <translation>Es wurde entfernt oder verschoben oder lässt sich nicht mehr von seinen Nachbarn unterscheiden.</translation>
    </message>
    <message>
        <source>This patch is not of version 1 or %1. It needs a newer Hexform.</source>
        <translation>Dieser Patch hat weder Version 1 noch %1. Er braucht ein neueres Hexform.</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>Each file needs a path of its own.</source>
        <translation>Jede Datei braucht einen eigenen Pfad.</translation>
    </message>
    <message>
        <source>The file&apos;s bytes are not valid Base64.</source>
        <translation>Die Bytes der Datei sind kein gültiges Base64.</translation>
    </message>
    <message>
        <source>An earlier entry is for the same asset.</source>
        <translation>Ein früherer Eintrag gilt demselben Asset.</translation>
    </message>
    <message>
        <source>An instance that is followed can only be changed or replaced.</source>
        <translation>Eine über einen Verweis erreichte Instanz kann nur geändert oder ersetzt werden.</translation>
    </message>
    <message>
        <source>“%1” must hold digests in hex.</source>
        <translation>„%1“ muss hexadezimale Prüfsummen enthalten.</translation>
    </message>
    <message>
        <source>“%1” is not a plain path within a game&apos;s folder, such as hb/hb01.HIP.</source>
        <translation>„%1“ ist kein einfacher Pfad im Ordner eines Spiels wie hb/hb01.HIP.</translation>
    </message>
    <message>
        <source>The patch moves this asset to another layer, but it has been moved already.</source>
        <translation>Der Patch verschiebt dieses Asset in eine andere Ebene, aber es wurde bereits verschoben.</translation>
    </message>
    <message>
        <source>The assets between which it belongs in its layer have been moved or removed.</source>
        <translation>Die Assets, zwischen die es in seiner Ebene gehört, wurden verschoben oder entfernt.</translation>
    </message>
    <message>
        <source>“%1” came with a change of type. Revert the field that chose it.</source>
        <translation>„%1“ kam mit einem Wechsel des Typs hinzu. Setzen Sie das Feld zurück, das ihn gewählt hat.</translation>
    </message>
    <message>
        <source>Import this asset from the old file instead.</source>
        <translation>Importieren Sie dieses Asset stattdessen aus der alten Datei.</translation>
    </message>
    <message>
        <source>The patch changes this sound, but it is not the one that the patch was made for.</source>
        <translation>Der Patch ändert diesen Sound, aber es ist nicht der, für den der Patch erstellt wurde.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>Exactly one of these keys is needed: %1.</source>
        <translation>Genau einer dieser Schlüssel wird benötigt: %1.</translation>
    </message>
    <message>
        <source>The array has been changed, and this patch of version 1 does not say enough to find its place.</source>
        <translation>Das Array wurde geändert, und dieser Patch der Version 1 enthält zu wenig, um seine Stelle zu finden.</translation>
    </message>
    <message>
        <source>Nothing can be divided by zero.</source>
        <translation>Durch null lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>The result is not a finite number.</source>
        <translation>Das Ergebnis ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>One number is needed, or %1 separated by a comma and a space.</source>
        <translation>Benötigt wird eine Zahl, oder %1 Zahlen, getrennt durch Komma und Leerzeichen.</translation>
    </message>
    <message>
        <source>The numbers are too large to calculate with exactly.</source>
        <translation>Die Zahlen sind zu groß, um exakt damit zu rechnen.</translation>
    </message>
    <message>
        <source>The result is %1, but this field holds whole numbers.</source>
        <translation>Das Ergebnis ist %1, aber dieses Feld enthält ganze Zahlen.</translation>
    </message>
    <message>
        <source>Flags can be set with += and cleared with -=, but not multiplied or divided.</source>
        <translation>Flags lassen sich mit += setzen und mit -= löschen, aber nicht multiplizieren oder dividieren.</translation>
    </message>
    <message>
        <source>A value is needed after the sign.</source>
        <translation>Nach dem Rechenzeichen wird ein Wert benötigt.</translation>
    </message>
    <message>
        <source>Only numbers, vectors and flags can be calculated with.</source>
        <translation>Rechnen lässt sich nur mit Zahlen, Vektoren und Flags.</translation>
    </message>
    <message>
        <source>There is no choice “%1”. Did you mean “%2”? To store the hash of what you typed, enter %3.</source>
        <translation>Es gibt keinen Auswahlwert „%1“. Meinten Sie „%2“? Um den Hash Ihrer Eingabe zu speichern, geben Sie %3 ein.</translation>
    </message>
    <message>
        <source>There is room for %1 elements, not %2.</source>
        <translation>Es ist Platz für %1 Elemente, nicht für %2.</translation>
    </message>
    <message>
        <source>%1 bytes do not make up its elements.</source>
        <translation>%1 Bytes ergeben nicht seine Elemente.</translation>
    </message>
    <message>
        <source>The size would be %1, which is more than this field holds.</source>
        <translation>Die Größe wäre %1, und das ist mehr, als dieses Feld fasst.</translation>
    </message>
    <message>
        <source>This field holds no floats.</source>
        <translation>Dieses Feld enthält keine Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>“%1” reaches beyond the end of “%2”. Correct it first.</source>
        <translation>„%1“ reicht über das Ende von „%2“ hinaus. Korrigieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>“%1” cannot name the element %2.</source>
        <translation>„%1“ kann das Element %2 nicht nennen.</translation>
    </message>
    <message>
        <source>“%1” still uses “%2”. Change or remove that first.</source>
        <translation>„%1“ verwendet „%2“ noch. Ändern oder entfernen Sie das zuerst.</translation>
    </message>
    <message>
        <source>The level has %1 %2, but there is room for %3.</source>
        <translation>Das Level hat %1 Einträge der Art „%2“, aber es ist nur Platz für %3.</translation>
    </message>
    <message>
        <source>The last %1 has been deleted. The game crashes as it sets up a level without one.</source>
        <translation>Das letzte %1-Asset wurde gelöscht. Ohne ein solches stürzt das Spiel beim Aufbau des Levels ab.</translation>
    </message>
    <message>
        <source>The game needs this instance.</source>
        <translation>Das Spiel braucht diese Instanz.</translation>
    </message>
    <message>
        <source>“%1” is %2 too.</source>
        <translation>„%1“ ist ebenfalls %2.</translation>
    </message>
    <message>
        <source>There is no “%1”.</source>
        <translation>„%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>No other element may have the same.</source>
        <translation>Kein anderes Element darf denselben Wert haben.</translation>
    </message>
    <message>
        <source>Each index into it must name an element.</source>
        <translation>Jeder Index darauf muss ein Element nennen.</translation>
    </message>
    <message>
        <source>This is known only for %1.</source>
        <translation>Das ist nur für %1 bekannt.</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>Andernfalls: %1</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Move to a %1 Layer</source>
        <translation>In eine %1-Ebene verschieben</translation>
    </message>
    <message>
        <source>“%1” has changed since the problem was found.</source>
        <translation>„%1“ hat sich geändert, seit das Problem gefunden wurde.</translation>
    </message>
    <message>
        <source>This Bezier point has no sibling.</source>
        <translation>Dieser Bézierpunkt hat keinen Nachfolger.</translation>
    </message>
    <message>
        <source>No move point leads to this Bezier point.</source>
        <translation>Kein Wegpunkt führt zu diesem Bézierpunkt.</translation>
    </message>
    <message>
        <source>The curve&apos;s second control point, %1, has no sibling.</source>
        <translation>Der zweite Kontrollpunkt der Kurve, %1, hat keinen Nachfolger.</translation>
    </message>
    <message>
        <source>The weights of all siblings are 0. The game divides by their sum to pick the next point, and can crash.</source>
        <translation>Die Gewichte aller Nachfolger sind 0. Das Spiel teilt durch ihre Summe, um den nächsten Punkt zu wählen, und kann abstürzen.</translation>
    </message>
    <message>
        <source>The game crashes as it builds the curve.</source>
        <translation>Das Spiel stürzt beim Aufbau der Kurve ab.</translation>
    </message>
    <message>
        <source>The emulator&apos;s arguments hold {%1}, but only {dol}, {game}, {disc} and {level} are filled in.</source>
        <translation>Die Argumente des Emulators enthalten {%1}, aber nur {dol}, {game}, {disc} und {level} werden ersetzt.</translation>
    </message>
    <message>
        <source>%1 has no sys/main.dol and sys/boot.bin. Dolphin needs them: extract the entire disc, not only its files.</source>
        <translation>In %1 fehlen sys/main.dol und sys/boot.bin. Dolphin braucht sie: Extrahieren Sie die gesamte Disc, nicht nur ihre Dateien.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>%1 has no triangles.</source>
        <translation>%1 hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>%1 has no world, and no objects with models.</source>
        <translation>%1 hat keine Welt und keine Objekte mit Modellen.</translation>
    </message>
    <message>
        <source>Nothing that is selected has a position.</source>
        <translation>Nichts in der Auswahl hat eine Position.</translation>
    </message>
    <message>
        <source>%1 holds objects of another type.</source>
        <translation>%1 enthält Objekte eines anderen Typs.</translation>
    </message>
    <message>
        <source>The copy would have no position.</source>
        <translation>Die Kopie hätte keine Position.</translation>
    </message>
    <message>
        <source>The clipboard holds fields that this version of Hexform cannot read.</source>
        <translation>Die Zwischenablage enthält Felder, die diese Version von Hexform nicht lesen kann.</translation>
    </message>
    <message>
        <source>“%1” has more than %L2 values. Copy the asset, or fewer elements.</source>
        <translation>„%1“ hat mehr als %L2 Werte. Kopieren Sie das Asset oder weniger Elemente.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 cannot be pasted here. %2</source>
        <translation>%1 kann hier nicht eingefügt werden. %2</translation>
    </message>
    <message>
        <source>“%1” holds another kind of value.</source>
        <translation>„%1“ enthält eine andere Art von Wert.</translation>
    </message>
    <message>
        <source>“%1” links to the unnamed instance %2, which only its own file has.</source>
        <translation>„%1“ verweist auf die unbenannte Instanz %2, die es nur in der eigenen Datei gibt.</translation>
    </message>
    <message>
        <source>“%1” cannot have %2 elements.</source>
        <translation>„%1“ kann nicht %2 Elemente haben.</translation>
    </message>
    <message>
        <source>“%1” holds unexplained bytes, and this file has the other byte order.</source>
        <translation>„%1“ enthält ungeklärte Bytes, und diese Datei hat die andere Bytereihenfolge.</translation>
    </message>
    <message>
        <source>%1 is an array, and “%2” is not.</source>
        <translation>%1 ist ein Array, „%2“ aber nicht.</translation>
    </message>
    <message>
        <source>%1 is a struct, and “%2” is not.</source>
        <translation>%1 ist eine Struktur, „%2“ aber nicht.</translation>
    </message>
    <message>
        <source>%1 has no elements.</source>
        <translation>%1 hat keine Elemente.</translation>
    </message>
    <message>
        <source>This file does not lie in a game&apos;s folder.</source>
        <translation>Diese Datei liegt nicht im Ordner eines Spiels.</translation>
    </message>
    <message>
        <source>In a reference, “%1” would not be read as a name.</source>
        <translation>In einem Verweis würde „%1“ nicht als Name gelesen.</translation>
    </message>
    <message>
        <source>A shared part cannot have a parameter.</source>
        <translation>Ein gemeinsam genutztes Teil kann keinen Parameter haben.</translation>
    </message>
    <message>
        <source>“%1” has no parameters.</source>
        <translation>„%1“ hat keine Parameter.</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”, only: %3.</source>
        <translation>„%1“ hat keinen Parameter „%2“, nur: %3.</translation>
    </message>
    <message>
        <source>A part is a HIP asset, which may be shared, or else an Oni object that names its collection.</source>
        <translation>Ein Teil ist ein HIP-Asset, das gemeinsam genutzt werden darf, oder ein Oni-Objekt, das seine Sammlung nennt.</translation>
    </message>
    <message>
        <source>A template is made of objects of one level.</source>
        <translation>Eine Vorlage besteht aus Objekten eines einzigen Levels.</translation>
    </message>
    <message>
        <source>Select the objects to make a template of. It cannot hold models, sounds, tables or a whole collection.</source>
        <translation>Wählen Sie die Objekte für die Vorlage aus. Sie kann keine Modelle, Sounds, Tabellen oder eine ganze Sammlung enthalten.</translation>
    </message>
    <message>
        <source>%1 cannot be part of a template. %2</source>
        <translation>%1 kann nicht Teil einer Vorlage sein. %2</translation>
    </message>
    <message>
        <source>This game has no template “%1”.</source>
        <translation>Dieses Spiel hat keine Vorlage „%1“.</translation>
    </message>
    <message>
        <source>%1 has no %2, which every level needs.</source>
        <translation>In %1 fehlt %2, was jedes Level braucht.</translation>
    </message>
    <message>
        <source>A level&apos;s code has four letters or digits, such as HB11.</source>
        <translation>Der Code eines Levels hat vier Buchstaben oder Ziffern, etwa HB11.</translation>
    </message>
    <message>
        <source>The game has %1 already.</source>
        <translation>Das Spiel enthält %1 bereits.</translation>
    </message>
    <message>
        <source>A patrol needs at least two points.</source>
        <translation>Eine Patrouille braucht mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>“%1” is not for %2.</source>
        <translation>„%1“ ist nicht für %2 bestimmt.</translation>
    </message>
    <message>
        <source>A place needs three finite numbers.</source>
        <translation>Eine Position braucht drei endliche Zahlen.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs “%2”.</source>
        <translation>&lt;%1&gt; braucht „%2“.</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”.</source>
        <translation>„%1“ kann „%2“ nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A list in a template has at most %1 elements.</source>
        <translation>Eine Liste in einer Vorlage hat höchstens %1 Elemente.</translation>
    </message>
    <message>
        <source>This is no template: it does not start with &lt;template&gt;.</source>
        <translation>Dies ist keine Vorlage: Es beginnt nicht mit &lt;template&gt;.</translation>
    </message>
    <message>
        <source>This Hexform reads only version 1 of templates.</source>
        <translation>Dieses Hexform liest nur Vorlagen der Version 1.</translation>
    </message>
    <message>
        <source>The variants must come last.</source>
        <translation>Die Varianten müssen am Ende stehen.</translation>
    </message>
    <message>
        <source>A part&apos;s id has only letters, digits and “_”, and starts with a letter.</source>
        <translation>Die id eines Teils enthält nur Buchstaben, Ziffern und „_“ und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>A template has at most %1 parts.</source>
        <translation>Eine Vorlage hat höchstens %1 Teile.</translation>
    </message>
    <message>
        <source>There is a part “%1” already.</source>
        <translation>Es gibt bereits ein Teil „%1“.</translation>
    </message>
    <message>
        <source>A part has at most %1 links.</source>
        <translation>Ein Teil hat höchstens %1 Links.</translation>
    </message>
    <message>
        <source>&lt;set&gt; needs one of “value”, “bytes” and “count”.</source>
        <translation>&lt;set&gt; braucht eines von „value“, „bytes“ und „count“.</translation>
    </message>
    <message>
        <source>A template needs a part.</source>
        <translation>Eine Vorlage braucht ein Teil.</translation>
    </message>
    <message>
        <source>A file has at most %1 variants.</source>
        <translation>Eine Datei hat höchstens %1 Varianten.</translation>
    </message>
    <message>
        <source>There is no part “%1”.</source>
        <translation>Es gibt kein Teil „%1“.</translation>
    </message>
    <message>
        <source>A text holds a control character, which a template cannot store.</source>
        <translation>Ein Text enthält ein Steuerzeichen, das eine Vorlage nicht speichern kann.</translation>
    </message>
    <message>
        <source>%1 is not a PNG or TGA file.</source>
        <translation>%1 ist keine PNG- oder TGA-Datei.</translation>
    </message>
    <message>
        <source>There is not enough memory to make a PNG.</source>
        <translation>Der Speicher reicht nicht, um ein PNG zu erstellen.</translation>
    </message>
    <message>
        <source>Its dictionary holds more than one texture.</source>
        <translation>Das Texturverzeichnis enthält mehr als eine Textur.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels, but each side of this texture must be a power of two, such as 64, 128 or 256.</source>
        <translation>Das Bild hat %1 x %2 Pixel, aber jede Seite dieser Textur muss eine Zweierpotenz sein, etwa 64, 128 oder 256.</translation>
    </message>
    <message>
        <source>Hexform cannot encode pixels for it.</source>
        <translation>Hexform kann dafür keine Pixel kodieren.</translation>
    </message>
    <message>
        <source>%1 cannot be converted from %2 to %3. %4</source>
        <translation>%1 kann nicht von %2 nach %3 umgewandelt werden. %4</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels. The game may not load a texture with a side past %3.</source>
        <translation>Das Bild hat %1 x %2 Pixel. Eine Textur mit einer Seite über %3 lädt das Spiel vielleicht nicht.</translation>
    </message>
    <message>
        <source>%1 is not a TGA file, or is damaged.</source>
        <translation>%1 ist keine TGA-Datei oder ist beschädigt.</translation>
    </message>
    <message>
        <source>This also changes %1.</source>
        <translation>Das ändert auch %1.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Saving will make the file %1.</source>
        <translation>Beim Speichern entsteht die Datei %1.</translation>
    </message>
    <message>
        <source>Its ID will be %1.</source>
        <translation>Die ID wird %1 sein.</translation>
    </message>
    <message>
        <source>It will be %1.</source>
        <translation>Es wird %1 heißen.</translation>
    </message>
    <message>
        <source>What refers to it in the package follows, and saving renames its file.</source>
        <translation>Verweise darauf im Paket werden angepasst, und beim Speichern wird die Datei umbenannt.</translation>
    </message>
    <message>
        <source>What refers to it follows. If that is in other files, you see a list first.</source>
        <translation>Verweise darauf werden angepasst. Liegen sie in anderen Dateien, sehen Sie zuerst eine Liste.</translation>
    </message>
    <message>
        <source>Looking for references in the game</source>
        <translation>Verweise werden im Spiel gesucht</translation>
    </message>
    <message numerus="yes">
        <source>%n closed file(s) will be opened. Save All writes them.</source>
        <translation>
            <numerusform>%n geschlossene Datei wird geöffnet. „Alle speichern“ schreibt sie.</numerusform>
            <numerusform>%n geschlossene Dateien werden geöffnet. „Alle speichern“ schreibt sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) in %1 would lose their target, which can crash the game.</source>
        <translation>
            <numerusform>%n Verweis in %1 würde sein Ziel verlieren, was das Spiel abstürzen lassen kann.</numerusform>
            <numerusform>%n Verweise in %1 würden ihr Ziel verlieren, was das Spiel abstürzen lassen kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Warnungen: %1.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Game files and OniSplit&apos;s XML</source>
        <translation>Spieldateien und OniSplit-XML</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Spieldateien</translation>
    </message>
    <message>
        <source>Move it all the same?</source>
        <translation>Trotzdem verschieben?</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>This also changes %n asset(s) in %1.</source>
        <translation>
            <numerusform>Das ändert auch %n Asset in %1.</numerusform>
            <numerusform>Das ändert auch %n Assets in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Fortfahren</translation>
    </message>
    <message>
        <source>Always loaded</source>
        <translation>Immer geladen</translation>
    </message>
    <message>
        <source>Choose the Original Game</source>
        <translation>Originalspiel wählen</translation>
    </message>
    <message>
        <source>Choose the Modded Game</source>
        <translation>Modifiziertes Spiel wählen</translation>
    </message>
    <message>
        <source>Compare &amp;Games…</source>
        <translation>Spiele ve&amp;rgleichen…</translation>
    </message>
    <message>
        <source>&amp;Install Patch…</source>
        <translation>Patch &amp;installieren…</translation>
    </message>
    <message>
        <source>The file no longer has this change.</source>
        <translation>Die Datei enthält diese Änderung nicht mehr.</translation>
    </message>
    <message>
        <source>It is open and has unsaved edits. Save it or close it first.</source>
        <translation>Die Datei ist geöffnet und hat ungespeicherte Änderungen. Speichern oder schließen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Install Patch</source>
        <translation>Patch installieren</translation>
    </message>
    <message>
        <source>It cannot be installed into %1, because of the clashes below. No file has been changed.</source>
        <translation>Er lässt sich wegen der folgenden Konflikte nicht in %1 installieren. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>%1 has all its changes already.</source>
        <translation>%1 enthält bereits alle seine Änderungen.</translation>
    </message>
    <message>
        <source>Files that it changes in %1: %2. Undo does not take this back.</source>
        <translation>Dateien, die er in %1 ändert: %2. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>Choose the Game to Install It Into</source>
        <translation>Spiel für die Installation wählen</translation>
    </message>
    <message>
        <source>Trying the patch</source>
        <translation>Patch wird geprüft</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>%1 installiert.</translation>
    </message>
    <message>
        <source>It goes into every file that it fits, whatever file it was made for: %1 of the %2 in %3. Files with clashes are left alone. Undo does not take this back.</source>
        <translation>Er wird auf jede Datei angewendet, zu der er passt, gleich für welche er erstellt wurde: %1 von %2 in %3. Dateien mit Konflikten bleiben unverändert. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Files patched: %1 of %2.</source>
        <translation>Gepatchte Dateien: %1 von %2.</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>has the changes</source>
        <translation>hat die Änderungen schon</translation>
    </message>
    <message>
        <source>A package for Oni</source>
        <translation>Ein Paket für Oni</translation>
    </message>
    <message numerus="yes">
        <source>%Ln .oni file(s)</source>
        <translation>
            <numerusform>%Ln .oni-Datei</numerusform>
            <numerusform>%Ln .oni-Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill it with Import, Add Asset or Copy to Package, in the Asset menu.</source>
        <translation>Füllen Sie es über „Importieren“, „Asset hinzufügen“ oder „In Paket kopieren“ im Menü „Asset“.</translation>
    </message>
    <message>
        <source>Raises %1</source>
        <translation>Löst aus: %1</translation>
    </message>
    <message>
        <source>Handles %1</source>
        <translation>Verarbeitet: %1</translation>
    </message>
    <message>
        <source>Open Game or &amp;Folder…</source>
        <translation>Spiel oder &amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Pick one from the list.</source>
        <translation>Wählen Sie einen Eintrag aus der Liste.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No %1 that is loaded with this file has “%2”.</source>
        <translation>Kein %1, das mit dieser Datei geladen wird, enthält „%2“.</translation>
    </message>
    <message>
        <source>Each %1 that has “%2”</source>
        <translation>Jedes %1, das „%2“ enthält</translation>
    </message>
    <message>
        <source>Each object with the number %1</source>
        <translation>Jedes Objekt mit der Nummer %1</translation>
    </message>
    <message>
        <source>The clipboard holds neither text nor copied fields.</source>
        <translation>Die Zwischenablage enthält weder Text noch kopierte Felder.</translation>
    </message>
    <message>
        <source>The clipboard holds a single value or plain text. Paste that into one field, or copy the row of a struct or element first.</source>
        <translation>Die Zwischenablage enthält einen einzelnen Wert oder reinen Text. Fügen Sie das in ein einzelnes Feld ein, oder kopieren Sie zuerst die Zeile einer Struktur oder eines Elements.</translation>
    </message>
    <message>
        <source>The selected assets differ here. Select the one to copy from.</source>
        <translation>Die gewählten Assets unterscheiden sich hier. Wählen Sie das aus, von dem kopiert werden soll.</translation>
    </message>
    <message>
        <source>Select the field, element or array to paste into.</source>
        <translation>Wählen Sie das Feld, Element oder Array, in das eingefügt werden soll.</translation>
    </message>
    <message>
        <source>Paste %1 into %2</source>
        <translation>%1 in %2 einfügen</translation>
    </message>
    <message>
        <source>In the instance</source>
        <translation>In der Instanz</translation>
    </message>
    <message>
        <source>A part that comes with its first element</source>
        <translation>Ein Datenteil, der mit seinem ersten Element entsteht</translation>
    </message>
    <message>
        <source>In the %1, where %2 points</source>
        <translation>In der %1-Datei, wohin %2 zeigt</translation>
    </message>
    <message>
        <source>[last]</source>
        <translation>[letztes]</translation>
    </message>
    <message>
        <source>[last − %1]</source>
        <translation>[letztes − %1]</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%n listed where used</source>
        <translation>
            <numerusform>%n steht, wo es verwendet wird</numerusform>
            <numerusform>%n stehen, wo sie verwendet werden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 items</source>
        <translation>%1 bis %2 Einträge</translation>
    </message>
    <message>
        <source>The lengths differ, so only what you add to all of them is listed. Show as Table has every element.</source>
        <translation>Die Längen unterscheiden sich, daher erscheint nur, was Sie allen hinzufügen. „Als Tabelle zeigen“ enthält jedes Element.</translation>
    </message>
    <message>
        <source>Its share of “%1”. Add, remove and move them here, and the numbers follow.</source>
        <translation>Der eigene Anteil an „%1“. Wenn Sie hier Elemente hinzufügen, entfernen oder verschieben, werden die Nummern angepasst.</translation>
    </message>
    <message>
        <source>Go to File Offset</source>
        <translation>Zu Datei-Offset gehen</translation>
    </message>
    <message>
        <source>In hex, such as 1A2C0</source>
        <translation>Hexadezimal, etwa 1A2C0</translation>
    </message>
    <message>
        <source>Offsets are those of the file on disk.</source>
        <translation>Es gelten die Offsets der Datei auf dem Datenträger.</translation>
    </message>
    <message>
        <source>&amp;Offset:</source>
        <translation>&amp;Offset:</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Show in &amp;3D</source>
        <translation>In &amp;3D zeigen</translation>
    </message>
    <message>
        <source>Turned by %1°</source>
        <translation>Gedreht um %1°</translation>
    </message>
    <message>
        <source>Scaled by %1</source>
        <translation>Skaliert um %1</translation>
    </message>
    <message>
        <source>The level view needs OpenGL 3.3, which this computer or its graphics driver does not offer. The map shows the floor without it, and everything else works.</source>
        <translation>Die Levelansicht braucht OpenGL 3.3, das dieser Computer oder sein Grafiktreiber nicht bietet. Die Karte zeigt den Boden auch ohne, und alles andere funktioniert.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>Drop %1 to the ground</source>
        <translation>%1 auf den Boden setzen</translation>
    </message>
    <message>
        <source>The level is still being read.</source>
        <translation>Das Level wird noch gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) stayed, with no ground below or above.</source>
        <translation>
            <numerusform>%n Objekt blieb, wo es war, da darunter und darüber kein Boden ist.</numerusform>
            <numerusform>%n Objekte blieben, wo sie waren, da darunter und darüber kein Boden ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no ground: no open file of this level has its world.</source>
        <translation>Es gibt keinen Boden: Keine geöffnete Datei dieses Levels enthält seine Welt.</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>Binäres glTF (*.glb)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>Level exportieren</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Add the model %1</source>
        <translation>Modell %1 hinzufügen</translation>
    </message>
    <message>
        <source>Select a model, or an object that has one, to see it here.</source>
        <translation>Wählen Sie ein Modell oder ein Objekt, das eines hat, um es hier zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n triangle(s), %1 x %2 x %3</source>
        <translation>
            <numerusform>%n Dreieck, %1 x %2 x %3</numerusform>
            <numerusform>%n Dreiecke, %1 x %2 x %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Textures not shown: %1</source>
        <translation>Nicht gezeigte Texturen: %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Import as a New .oni File</source>
        <translation>Als neue .oni-Datei importieren</translation>
    </message>
    <message>
        <source>Import as New .oni Files</source>
        <translation>Als neue .oni-Dateien importieren</translation>
    </message>
    <message>
        <source>Export as XM&amp;L…</source>
        <translation>Als X&amp;ML exportieren…</translation>
    </message>
    <message>
        <source>Export as XML</source>
        <translation>Als XML exportieren</translation>
    </message>
    <message>
        <source>Copy %1 to a Package</source>
        <translation>%1 in ein Paket kopieren</translation>
    </message>
    <message>
        <source>With &amp;what it needs</source>
        <translation>Mit &amp;allem Nötigen</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add Level Folder</source>
        <translation>Level-Ordner hinzufügen</translation>
    </message>
    <message>
        <source>For the &amp;level:</source>
        <translation>Für das &amp;Level:</translation>
    </message>
    <message>
        <source>Export as Zip</source>
        <translation>Als Zip exportieren</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Zip-Dateien (*.zip)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with %n file(s).</source>
        <translation>
            <numerusform>%1 mit %n Datei geschrieben.</numerusform>
            <numerusform>%1 mit %n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Where to Make the Folder %1</source>
        <translation>Ort für den Ordner %1 wählen</translation>
    </message>
    <message>
        <source>Splitting %1</source>
        <translation>%1 wird zerlegt</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 geschrieben.</numerusform>
            <numerusform>%n Dateien nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build Level</source>
        <translation>Level erstellen</translation>
    </message>
    <message>
        <source>Oni&apos;s levels (*.dat)</source>
        <translation>Oni-Level (*.dat)</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message>
        <source>Built %1.</source>
        <translation>%1 erstellt.</translation>
    </message>
    <message>
        <source>Oni Pac&amp;kage</source>
        <translation>Oni-Pa&amp;ket</translation>
    </message>
    <message>
        <source>&amp;New Package…</source>
        <translation>&amp;Neues Paket…</translation>
    </message>
    <message>
        <source>Add Level &amp;Folder…</source>
        <translation>Level-&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Export as &amp;Zip…</source>
        <translation>Al&amp;s Zip exportieren…</translation>
    </message>
    <message>
        <source>&amp;Split Level into .oni Files…</source>
        <translation>&amp;Level in .oni-Dateien zerlegen…</translation>
    </message>
    <message>
        <source>Build Level for the &amp;PC…</source>
        <translation>Level für den &amp;PC erstellen…</translation>
    </message>
    <message>
        <source>Build Level for the &amp;Mac…</source>
        <translation>Level für den &amp;Mac erstellen…</translation>
    </message>
    <message>
        <source>Copy to Pac&amp;kage…</source>
        <translation>In Paket kopie&amp;ren…</translation>
    </message>
    <message>
        <source>A value sets them all. +=, -=, *= and /= change each from what it is.</source>
        <translation>Ein Wert setzt alle. +=, -=, *= und /= ändern jeden ausgehend von seinem Wert.</translation>
    </message>
    <message>
        <source>+=Name sets one flag in all of them, and -=Name clears it.</source>
        <translation>+=Name setzt ein Flag in allen, und -=Name löscht es.</translation>
    </message>
    <message>
        <source>Type a number, or part of a name.</source>
        <translation>Tippen Sie eine Zahl oder einen Teil eines Namens.</translation>
    </message>
    <message>
        <source>not in the level</source>
        <translation>nicht im Level</translation>
    </message>
    <message>
        <source>raised by %1</source>
        <translation>ausgelöst von %1</translation>
    </message>
    <message>
        <source>handled by %1</source>
        <translation>verarbeitet von %1</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>%1 von %2 ändern</translation>
    </message>
    <message>
        <source>A brace is left open. For the brace itself, write {}.</source>
        <translation>Eine geschweifte Klammer ist nicht geschlossen. Schreiben Sie {} für die Klammer selbst.</translation>
    </message>
    <message>
        <source>“%1” is no known tag. The game skips what it does not know.</source>
        <translation>„%1“ ist kein bekanntes Tag. Das Spiel überspringt, was es nicht kennt.</translation>
    </message>
    <message>
        <source>“%1” needs the name of a tag after its colon.</source>
        <translation>„%1“ braucht nach dem Doppelpunkt den Namen eines Tags.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>Possibly dead references: %1.</source>
        <translation>Möglicherweise tote Verweise: %1.</translation>
    </message>
    <message>
        <source>Nothing needs attention.</source>
        <translation>Es gibt nichts zu beheben.</translation>
    </message>
    <message>
        <source>Files are missing, so not everything could be checked.</source>
        <translation>Es fehlen Dateien, daher konnte nicht alles geprüft werden.</translation>
    </message>
    <message>
        <source>Reading the levels</source>
        <translation>Level werden gelesen</translation>
    </message>
    <message>
        <source>Reading the levels…</source>
        <translation>Level werden gelesen…</translation>
    </message>
    <message>
        <source>%1 is no longer in the file.</source>
        <translation>%1 ist nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>Could not be read: %1.</source>
        <translation>Nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Which Le&amp;vels Use This</source>
        <translation>Wel&amp;che Level dies verwenden</translation>
    </message>
    <message>
        <source>Looking for %1 in the whole game…</source>
        <translation>%1 wird im ganzen Spiel gesucht…</translation>
    </message>
    <message>
        <source>No level refers to %1.</source>
        <translation>Kein Level verweist auf %1.</translation>
    </message>
    <message>
        <source>Levels that use %1 (%2): %3</source>
        <translation>Level, die %1 verwenden (%2): %3</translation>
    </message>
    <message>
        <source>Emulator for %1</source>
        <translation>Emulator für %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>{dol} stands for the disc&apos;s sys/main.dol, which is what Dolphin takes.
{game} is the folder with the INI, and {disc} that of the whole disc.
{level} is the level&apos;s code, such as JF01.</source>
        <translation>{dol} steht für sys/main.dol der Disc, die Datei, die Dolphin erwartet.
{game} ist der Ordner mit der INI, {disc} der der ganzen Disc.
{level} ist der Code des Levels, etwa JF01.</translation>
    </message>
    <message>
        <source>Program:</source>
        <translation>Programm:</translation>
    </message>
    <message>
        <source>&amp;Arguments:</source>
        <translation>&amp;Argumente:</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>To start in %1, Hexform sets BOOT and ShowMenuOnBoot in %2. The rest of the file stays as it is, and Tools › Restore the Game&apos;s Start puts the two lines back.</source>
        <translation>Um in %1 zu starten, setzt Hexform BOOT und ShowMenuOnBoot in %2. Der Rest der Datei bleibt, wie er ist, und „Extras › Spielstart wiederherstellen“ setzt die beiden Zeilen zurück.</translation>
    </message>
    <message>
        <source>&amp;Start in This Level</source>
        <translation>In diesem Level &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Leave the INI</source>
        <translation>&amp;INI nicht ändern</translation>
    </message>
    <message>
        <source>The game starts as it did before.</source>
        <translation>Das Spiel startet wieder wie zuvor.</translation>
    </message>
    <message>
        <source>Checking the level</source>
        <translation>Level wird geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) may keep the level from running. The first:</source>
        <translation>
            <numerusform>%n Problem kann verhindern, dass das Level läuft:</numerusform>
            <numerusform>%n Probleme können verhindern, dass das Level läuft. Das erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Run Anyway</source>
        <translation>&amp;Trotzdem starten</translation>
    </message>
    <message>
        <source>The emulator has been started.</source>
        <translation>Der Emulator wurde gestartet.</translation>
    </message>
    <message>
        <source>Put Them Back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The emulator has been started. Two lines of the INI are changed, so that the game starts in a level.</source>
        <translation>Der Emulator wurde gestartet. Zwei Zeilen der INI sind geändert, damit das Spiel in einem Level startet.</translation>
    </message>
    <message>
        <source>%1 is not in the folder of an extracted game, so there is nothing to run.</source>
        <translation>%1 liegt nicht im Ordner eines extrahierten Spiels, daher gibt es nichts zu starten.</translation>
    </message>
    <message>
        <source>Tools › Choose Emulator sets another.</source>
        <translation>Mit „Extras › Emulator wählen“ legen Sie einen anderen fest.</translation>
    </message>
    <message>
        <source>Choose Emulator…</source>
        <translation>Emulator wähle&amp;n…</translation>
    </message>
    <message>
        <source>Restore the Game&apos;s Start</source>
        <translation>Spielstart wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>Hexform has not changed where this game starts.</source>
        <translation>Hexform hat nicht geändert, wo dieses Spiel startet.</translation>
    </message>
    <message>
        <source>The %1 “%2” will last %3, in %4.</source>
        <translation>Das %1-Asset „%2“ wird %3 dauern, in %4.</translation>
    </message>
    <message>
        <source>Audio files</source>
        <translation>Audiodateien</translation>
    </message>
    <message>
        <source>This file has no sounds.</source>
        <translation>Diese Datei hat keine Sounds.</translation>
    </message>
    <message>
        <source>Export as WAV</source>
        <translation>Als WAV exportieren</translation>
    </message>
    <message>
        <source>Replace the sound %1</source>
        <translation>Sound %1 ersetzen</translation>
    </message>
    <message>
        <source>Add Sound to %1</source>
        <translation>Sound zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>With &amp;lip data, for speech</source>
        <translation>Mit &amp;Lippendaten, für Sprache</translation>
    </message>
    <message>
        <source>SND: an effect, kept in memory</source>
        <translation>SND: ein Effekt, im Speicher gehalten</translation>
    </message>
    <message>
        <source>SNDS: speech or music, streamed from the disc</source>
        <translation>SNDS: Sprache oder Musik, von der Disc gestreamt</translation>
    </message>
    <message>
        <source>Add the sound %1</source>
        <translation>Sound %1 hinzufügen</translation>
    </message>
    <message>
        <source>Set the loop of %1</source>
        <translation>Schleife von %1 setzen</translation>
    </message>
    <message>
        <source>No loop</source>
        <translation>Keine Schleife</translation>
    </message>
    <message>
        <source>Loops as a whole</source>
        <translation>Schleife über alles</translation>
    </message>
    <message>
        <source>Loops from %1 to %2</source>
        <translation>Schleife von %1 bis %2</translation>
    </message>
    <message>
        <source>Export as &amp;WAV…</source>
        <translation>Als &amp;WAV exportieren…</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>Sound hinzufügen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>New HIP or HOP</source>
        <translation>Neue HIP oder HOP</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>&amp;Platform:</source>
        <translation>&amp;Plattform:</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message numerus="yes">
        <source>The original needs %n asset(s) that it does not have. Make the level anyway?</source>
        <translation>
            <numerusform>Das Original braucht %n Asset, das es nicht enthält. Das Level trotzdem anlegen?</numerusform>
            <numerusform>Das Original braucht %n Assets, die es nicht enthält. Das Level trotzdem anlegen?</numerusform>
        </translation>
    </message>
    <message>
        <source>HIP and HOP files (*.HIP *.HOP)</source>
        <translation>HIP- und HOP-Dateien (*.HIP *.HOP)</translation>
    </message>
    <message>
        <source>Looking through the kits</source>
        <translation>Bausätze werden durchsucht</translation>
    </message>
    <message>
        <source>This makes %1.</source>
        <translation>Das legt %1 an.</translation>
    </message>
    <message>
        <source>With the &amp;world of:</source>
        <translation>Mit der &amp;Welt von:</translation>
    </message>
    <message>
        <source>Making the level</source>
        <translation>Level wird angelegt</translation>
    </message>
    <message>
        <source>There is a template of this name already.</source>
        <translation>Es gibt bereits eine Vorlage dieses Namens.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n part(s), and will be in the palette for every level of this game.</source>
        <translation>
            <numerusform>Sie hat %n Teil und steht in der Palette für jedes Level dieses Spiels bereit.</numerusform>
            <numerusform>Sie hat %n Teile und steht in der Palette für jedes Level dieses Spiels bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Selection as Template</source>
        <translation>Auswahl als Vorlage speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Vervielfältigen</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>A route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Keep the same height above the &amp;ground</source>
        <translation>Gleiche Höhe über dem &amp;Boden halten</translation>
    </message>
    <message>
        <source>More &amp;copies:</source>
        <translation>Weitere &amp;Kopien:</translation>
    </message>
    <message>
        <source>&amp;Along:</source>
        <translation>&amp;Entlang:</translation>
    </message>
    <message>
        <source>That is no point from which a route leads on.</source>
        <translation>Von diesem Punkt führt keine Route weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n time(s)</source>
        <translation>
            <numerusform>%n-mal vervielfältigen</numerusform>
            <numerusform>%n-mal vervielfältigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the points of a patrol for %1.</source>
        <translation>Klicken Sie auf die Punkte einer Patrouille für %1.</translation>
    </message>
    <message>
        <source>Click the points of the patrol.</source>
        <translation>Klicken Sie auf die Punkte der Patrouille.</translation>
    </message>
    <message>
        <source>Draw a patrol</source>
        <translation>Patrouille zeichnen</translation>
    </message>
    <message>
        <source>Double-click the last, or press Enter. Esc cancels.</source>
        <translation>Doppelklicken Sie auf den letzten, oder drücken Sie die Eingabetaste. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click where the row should end. Esc cancels.</source>
        <translation>Klicken Sie dorthin, wo die Reihe enden soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the middle of the circle. Esc cancels.</source>
        <translation>Klicken Sie auf die Mitte des Kreises. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the point of a route at which to start. Esc cancels.</source>
        <translation>Klicken Sie auf den Punkt einer Route, an dem es beginnen soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Space evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Place Object…</source>
        <translation>&amp;Objekt platzieren…</translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation>&amp;Hier hinzufügen</translation>
    </message>
    <message>
        <source>Align with the First</source>
        <translation>Am ersten ausri&amp;chten</translation>
    </message>
    <message>
        <source>Same &amp;X</source>
        <translation>Gleiches &amp;X</translation>
    </message>
    <message>
        <source>Same &amp;Y (Height)</source>
        <translation>Gleiches &amp;Y (Höhe)</translation>
    </message>
    <message>
        <source>Same &amp;Z</source>
        <translation>Gleiches &amp;Z</translation>
    </message>
    <message>
        <source>New HIP or HOP…</source>
        <translation>Neue &amp;HIP oder HOP…</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>Neues Le&amp;vel…</translation>
    </message>
    <message>
        <source>Draw Patrol</source>
        <translation>&amp;Patrouille zeichnen</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>Vervie&amp;lfältigen…</translation>
    </message>
    <message>
        <source>Space Evenly</source>
        <translation>Gleich&amp;mäßig verteilen</translation>
    </message>
    <message>
        <source>Save Selection as Template…</source>
        <translation>Auswahl als Vorlage speichern…</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2.</source>
        <translation>%1 kann nicht als Bild gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Scale it to %1 x %2?</source>
        <translation>Auf %1 x %2 skalieren?</translation>
    </message>
    <message>
        <source>Scale Picture</source>
        <translation>Bild skalieren</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Scaling the picture</source>
        <translation>Bild wird skaliert</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Als PNG exportieren</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All Textures</source>
        <translation>Alle Texturen</translation>
    </message>
    <message>
        <source>Browse Textures</source>
        <translation>Texturen durchsehen</translation>
    </message>
    <message>
        <source>Add &amp;Texture from Picture…</source>
        <translation>&amp;Textur aus Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Letters of a command&apos;s name</source>
        <translation>Buchstaben eines Befehlsnamens</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Find a Comma&amp;nd…</source>
        <translation>Be&amp;fehl suchen…</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>B&amp;ereiche</translation>
    </message>
    <message>
        <source>Its length must be from %1 to %2.</source>
        <translation>Die Länge muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>Its length must be at least %1.</source>
        <translation>Die Länge muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>Der Wert muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>Its length must be at most %1.</source>
        <translation>Die Länge darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>Der Wert darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>Its length must not be %1.</source>
        <translation>Die Länge darf nicht %1 sein.</translation>
    </message>
    <message>
        <source>It must not be %1.</source>
        <translation>Der Wert darf nicht %1 sein.</translation>
    </message>
    <message>
        <source>%1 is not an asset of this level.</source>
        <translation>%1 ist kein Asset dieses Levels.</translation>
    </message>
    <message>
        <source>%1 is not an asset of type %2.</source>
        <translation>%1 ist kein Asset vom Typ %2.</translation>
    </message>
    <message>
        <source>BFBB: an island with a patrol and emitters</source>
        <translation>BFBB: eine Insel mit Patrouille und Emittern</translation>
    </message>
    <message>
        <source>Export &amp;Model as glTF…</source>
        <translation>Mo&amp;dell als glTF exportieren…</translation>
    </message>
    <message>
        <source>Replace &amp;Model from glTF…</source>
        <translation>&amp;Modell aus glTF ersetzen…</translation>
    </message>
    <message>
        <source>Add &amp;Model from glTF…</source>
        <translation>&amp;Modell aus glTF hinzufügen…</translation>
    </message>
    <message>
        <source>Export Le&amp;vel as glTF…</source>
        <translation>&amp;Level als glTF exportieren…</translation>
    </message>
    <message>
        <source>What Refers &amp;to This</source>
        <translation>&amp;Was hierauf verweist</translation>
    </message>
    <message>
        <source>Replace &amp;Sound…</source>
        <translation>&amp;Sound ersetzen…</translation>
    </message>
    <message>
        <source>Set Loo&amp;p…</source>
        <translation>Schlei&amp;fe setzen…</translation>
    </message>
    <message>
        <source>Add &amp;Sound…</source>
        <translation>&amp;Sound hinzufügen…</translation>
    </message>
    <message>
        <source>Export All &amp;Sounds…</source>
        <translation>Alle &amp;Sounds exportieren…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Bauen</translation>
    </message>
    <message>
        <source>Replace &amp;Texture from Picture…</source>
        <translation>&amp;Textur aus Bild ersetzen…</translation>
    </message>
    <message>
        <source>Export All &amp;Textures…</source>
        <translation>Alle &amp;Texturen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Make Patch…</source>
        <translation>&amp;Patch erstellen…</translation>
    </message>
    <message>
        <source>Look through the differences, then choose Save as Patch.</source>
        <translation>Sehen Sie die Unterschiede durch, und wählen Sie dann „Als Patch speichern“.</translation>
    </message>
    <message>
        <source>A block&apos;s header at %1 is cut short by the end of the file.</source>
        <translation>Der Header eines Blocks bei %1 wird durch das Ende der Datei abgeschnitten.</translation>
    </message>
    <message>
        <source>The %1 block at %2 claims %3 bytes, but the file ends after %4. The file is cut short or damaged.</source>
        <translation>Der Block %1 bei %2 beansprucht %3 Bytes, aber die Datei endet nach %4. Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The %1 block at %2 claims %3 bytes, but %4 ends after %5. The file is cut short or damaged.</source>
        <translation>Der Block %1 bei %2 beansprucht %3 Bytes, aber %4 endet nach %5. Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The %1 block at %2 is too short for its fields.</source>
        <translation>Der Block %1 bei %2 ist zu kurz für seine Felder.</translation>
    </message>
    <message>
        <source>The %1 block at %2 has more entries than the limit of %3.</source>
        <translation>Der Block %1 bei %2 hat mehr Einträge als die erlaubten %3.</translation>
    </message>
    <message>
        <source>The %1 block at %2 is out of order.</source>
        <translation>Der Block %1 bei %2 steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>The %1 block at %2 counts %3 assets and %4 layers; the limit is %5 of each.</source>
        <translation>Der Block %1 bei %2 zählt %3 Assets und %4 Ebenen; die Grenze liegt bei je %5.</translation>
    </message>
    <message>
        <source>The %1 block at %2 has no ADBG block.</source>
        <translation>Der Block %1 bei %2 hat keinen ADBG-Block.</translation>
    </message>
    <message>
        <source>The %1 block at %2 counts %3 assets, more than it can list.</source>
        <translation>Der Block %1 bei %2 zählt %3 Assets, mehr als er auflisten kann.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>It is empty, but needs an asset of this level.</source>
        <translation>Es ist leer, braucht aber ein Asset dieses Levels.</translation>
    </message>
    <message>
        <source>It is empty, but needs an asset of type %1.</source>
        <translation>Es ist leer, braucht aber ein Asset vom Typ %1.</translation>
    </message>
    <message>
        <source>It is empty, but needs an object of type %1.</source>
        <translation>Es ist leer, braucht aber ein Objekt vom Typ %1.</translation>
    </message>
    <message>
        <source>It must be empty, or an asset of this level.</source>
        <translation>Es muss leer sein oder ein Asset dieses Levels nennen.</translation>
    </message>
    <message>
        <source>It must be empty, or an asset of type %1.</source>
        <translation>Es muss leer sein oder ein Asset vom Typ %1 nennen.</translation>
    </message>
    <message>
        <source>It must be empty, or an object of type %1.</source>
        <translation>Es muss leer sein oder ein Objekt vom Typ %1 nennen.</translation>
    </message>
    <message>
        <source>It needs an asset of this level.</source>
        <translation>Es braucht ein Asset dieses Levels.</translation>
    </message>
    <message>
        <source>It needs an asset of type %1.</source>
        <translation>Es braucht ein Asset vom Typ %1.</translation>
    </message>
    <message>
        <source>It needs an object of type %1.</source>
        <translation>Es braucht ein Objekt vom Typ %1.</translation>
    </message>
    <message>
        <source>%1 has no %2 %3.</source>
        <translation>In %1 fehlt das Objekt „%2“ mit der Nummer %3.</translation>
    </message>
    <message>
        <source>No file that the game loads for this level has %1 %2.</source>
        <translation>Keine Datei, die das Spiel für dieses Level lädt, enthält ein Objekt „%1“ mit der Nummer %2.</translation>
    </message>
    <message>
        <source>No open file has %1 %2.</source>
        <translation>Keine geöffnete Datei enthält ein Objekt „%1“ mit der Nummer %2.</translation>
    </message>
    <message>
        <source>it may be open in another program, such as an emulator</source>
        <translation>Die Datei ist vielleicht in einem anderen Programm geöffnet, etwa in einem Emulator</translation>
    </message>
    <message>
        <source>The id “%1” is used twice in this case, so the second is called “%2”.</source>
        <translation>Die id „%1“ wird in diesem Fall zweimal verwendet, daher heißt die zweite „%2“.</translation>
    </message>
    <message>
        <source>Two fields are called “%1” here. Give one of them another id in the layout, or edit the bytes.</source>
        <translation>Hier heißen zwei Felder „%1“. Geben Sie einem davon im Layout eine andere id, oder bearbeiten Sie die Bytes.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Arrangements</name>
    <message>
        <source>Fields and Bytes</source>
        <translation>Felder und Bytes</translation>
    </message>
    <message>
        <source>The wiki&apos;s table of the selected asset, with its bytes</source>
        <translation>Die Wiki-Tabelle des gewählten Assets, mit seinen Bytes</translation>
    </message>
    <message>
        <source>Build a Level</source>
        <translation>Level bauen</translation>
    </message>
    <message>
        <source>The level in 3D, with objects to place in it</source>
        <translation>Das Level in 3D, mit Objekten zum Platzieren</translation>
    </message>
    <message>
        <source>Research a Format</source>
        <translation>Format erforschen</translation>
    </message>
    <message>
        <source>Surveys, search and the table of many records</source>
        <translation>Auswertungen, Suche und die Tabelle vieler Datensätze</translation>
    </message>
</context>
<context>
    <name>hexform::ui::AssetTreeModel</name>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>hexform::ui::BrowserPane</name>
    <message>
        <source>No asset matches the filter.</source>
        <translation>Kein Asset passt zum Filter.</translation>
    </message>
    <message>
        <source>Filter assets</source>
        <translation>Assets filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Words from a name or a type, or an ID such as 0x7F8B or #107</source>
        <translation>Wörter aus einem Namen oder Typ, oder eine ID wie 0x7F8B oder #107</translation>
    </message>
    <message>
        <source>Grouping of assets</source>
        <translation>Gruppierung der Assets</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Ebene</translation>
    </message>
    <message>
        <source>Open files and their assets</source>
        <translation>Geöffnete Dateien und ihre Assets</translation>
    </message>
    <message>
        <source>Select All in &amp;Group</source>
        <translation>Alle in der &amp;Gruppe auswählen</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>Alle zuk&amp;lappen</translation>
    </message>
    <message>
        <source>Close Game</source>
        <translation>Spiel schließen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ByteLink</name>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Part at %1</source>
        <translation>Datenteil bei %1</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Overwrite bytes of %1</source>
        <translation>Bytes von %1 überschreiben</translation>
    </message>
    <message>
        <source>&amp;Bytes</source>
        <translation>&amp;Bytes</translation>
    </message>
    <message>
        <source>Go to File &amp;Offset…</source>
        <translation>Zu Datei-&amp;Offset gehen…</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>Fill bytes of %1</source>
        <translation>Bytes von %1 füllen</translation>
    </message>
    <message>
        <source>Insert bytes into %1</source>
        <translation>Bytes in %1 einfügen</translation>
    </message>
    <message>
        <source>Delete bytes of %1</source>
        <translation>Bytes von %1 löschen</translation>
    </message>
    <message>
        <source>Replace bytes of %1</source>
        <translation>Bytes von %1 ersetzen</translation>
    </message>
    <message>
        <source>The asset has changed its size since it was saved. That offset was in “%1”.</source>
        <translation>Das Asset hat seit dem Speichern seine Größe geändert. Dieser Offset lag in „%1“.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ColorEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Alt+Down opens the colour picker.</source>
        <translation>Alt+Ab öffnet die Farbauswahl.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::CompanionOffers</name>
    <message>
        <source>Looking for companion files</source>
        <translation>Begleitdateien werden gesucht</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>The game also loads %1. References resolve only among open files.</source>
        <translation>Das Spiel lädt auch %1. Verweise werden nur zwischen geöffneten Dateien aufgelöst.</translation>
    </message>
    <message>
        <source>Open Companions</source>
        <translation>Begleitdateien öffnen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ComparePane</name>
    <message>
        <source>Ignore tiny float differences</source>
        <translation>Winzige Float-Unterschiede ignorieren</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>Old version</source>
        <translation>Alte Version</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>Not compared yet.</source>
        <translation>Noch nicht verglichen.</translation>
    </message>
    <message>
        <source>its saved state</source>
        <translation>gespeicherter Stand</translation>
    </message>
    <message>
        <source>Open a file to compare.</source>
        <translation>Öffnen Sie eine Datei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>Unterschiede: %1</translation>
    </message>
    <message>
        <source>Save as Patch</source>
        <translation>Als Patch speichern</translation>
    </message>
    <message>
        <source>Hexform patches (*.json)</source>
        <translation>Hexform-Patches (*.json)</translation>
    </message>
    <message>
        <source>Making the patch</source>
        <translation>Patch wird erstellt</translation>
    </message>
    <message>
        <source>Saved the patch %1.</source>
        <translation>Patch %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Revert This Change</source>
        <translation>Diese Änderung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Take the selected change back in the new file</source>
        <translation>Die gewählte Änderung in der neuen Datei zurücknehmen</translation>
    </message>
    <message>
        <source>Files: %1. Differences: %2</source>
        <translation>Dateien: %1. Unterschiede: %2</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DetailBar</name>
    <message>
        <source>Current field</source>
        <translation>Aktuelles Feld</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Select a field to see its description.</source>
        <translation>Wählen Sie ein Feld, um seine Beschreibung zu sehen.</translation>
    </message>
    <message>
        <source>Select a field and type, or press Enter, to change it.</source>
        <translation>Wählen Sie ein Feld und tippen Sie, oder drücken Sie die Eingabetaste, um es zu ändern.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DifferenceModel</name>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>all its bytes</source>
        <translation>alle Bytes</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>its place</source>
        <translation>die Position</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DraftDialog</name>
    <message>
        <source>Paste Table as Layout</source>
        <translation>Tabelle als Layout einfügen</translation>
    </message>
    <message>
        <source>As the type or table tells</source>
        <translation>Nach Typ oder Tabelle</translation>
    </message>
    <message>
        <source>Heavy Iron</source>
        <translation>Heavy Iron</translation>
    </message>
    <message>
        <source>Oni</source>
        <translation>Oni</translation>
    </message>
    <message>
        <source>Paste OBDtr rows, or a table of offset, type, name and description.</source>
        <translation>Fügen Sie OBDtr-Zeilen ein oder eine Tabelle mit Offset, Typ, Name und Beschreibung.</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <translation>T&amp;abelle:</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Layout:</translation>
    </message>
    <message>
        <source>&amp;Rows that are left out:</source>
        <translation>Ausgelassene &amp;Zeilen:</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Engine:</translation>
    </message>
    <message>
        <source>&amp;Use Layout</source>
        <translation>Layout &amp;verwenden</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>Zeile %1, „%2“: %3</translation>
    </message>
    <message>
        <source>It takes the place of the layout for %1 in every game, and is saved as %2.</source>
        <translation>Es ersetzt das Layout für %1 in jedem Spiel und wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>It is the first layout for %1, and is saved as %2.</source>
        <translation>Es ist das erste Layout für %1 und wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Replace your own layout, %1?</source>
        <translation>Ihr eigenes Layout %1 ersetzen?</translation>
    </message>
    <message>
        <source>The table is now the layout %1.</source>
        <translation>Die Tabelle ist jetzt das Layout %1.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DropPanel</name>
    <message>
        <source>Values to choose from</source>
        <translation>Werte zur Auswahl</translation>
    </message>
</context>
<context>
    <name>hexform::ui::EmitterCanvas</name>
    <message>
        <source>Emitter preview</source>
        <translation>Emitter-Vorschau</translation>
    </message>
    <message>
        <source>Grid: %1</source>
        <translation>Raster: %1</translation>
    </message>
    <message>
        <source>Approximation</source>
        <translation>Näherung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::EmitterPane</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Select a particle emitter (PARE) to see it here.</source>
        <translation>Wählen Sie einen Partikelemitter (PARE), um ihn hier zu sehen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FieldDialog</name>
    <message>
        <source>Define Field</source>
        <translation>Feld definieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileDrops</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>%1 Dateien importieren</translation>
    </message>
    <message>
        <source>Drop %1 on an open file to add it, or on an asset to replace that.</source>
        <translation>Legen Sie %1 zum Hinzufügen auf einer geöffneten Datei ab, oder auf einem Asset, um es zu ersetzen.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Only one file can replace an asset. Drop several on a file to add them.</source>
        <translation>Nur eine Datei kann ein Asset ersetzen. Legen Sie mehrere auf einer Datei ab, um sie hinzuzufügen.</translation>
    </message>
    <message>
        <source>%1 cannot replace %2. Drop it on %3 to add it.</source>
        <translation>%1 kann %2 nicht ersetzen. Legen Sie die Datei zum Hinzufügen auf %3 ab.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileKeeper</name>
    <message>
        <source>%1 has no changes to save.</source>
        <translation>%1 hat keine Änderungen zum Speichern.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 is open too. Close it before you save over it.</source>
        <translation>%1 ist ebenfalls geöffnet. Schließen Sie die Datei, bevor Sie sie überschreiben.</translation>
    </message>
    <message>
        <source>Another program has changed or removed %1. Save anyway?</source>
        <translation>Ein anderes Programm hat %1 geändert oder entfernt. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>What that program wrote will be replaced.</source>
        <translation>Was dieses Programm geschrieben hat, wird ersetzt.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved; your edits are still here. %2</source>
        <translation>%1 wurde nicht gespeichert; Ihre Änderungen sind noch da. %2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>There are no changes to save.</source>
        <translation>Es gibt keine Änderungen zum Speichern.</translation>
    </message>
    <message>
        <source>Discard your changes to %1 and read it again?</source>
        <translation>Ihre Änderungen an %1 verwerfen und die Datei neu lesen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Read %1 again.</source>
        <translation>%1 neu gelesen.</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message numerus="yes">
        <source>Save your changes to %n file(s)?</source>
        <translation>
            <numerusform>Ihre Änderungen an %n Datei speichern?</numerusform>
            <numerusform>Ihre Änderungen an %n Dateien speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes that you do not save are lost.</source>
        <translation>Nicht gespeicherte Änderungen gehen verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Name after %1</source>
        <translation>Nach %1 benennen</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileOpener</name>
    <message>
        <source>Game files (%1)</source>
        <translation>Spieldateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opening files</source>
        <translation>Dateien werden geöffnet</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be opened.</source>
        <translation>
            <numerusform>%n weitere Datei konnte nicht geöffnet werden.</numerusform>
            <numerusform>%n weitere Dateien konnten nicht geöffnet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>OniSplit&apos;s XML (%1)</source>
        <translation>OniSplit-XML (%1)</translation>
    </message>
    <message>
        <source>Open Game or Folder</source>
        <translation>Spiel oder Ordner öffnen</translation>
    </message>
    <message>
        <source>Listing the levels</source>
        <translation>Level werden aufgelistet</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileSummary</name>
    <message>
        <source>Types in this file</source>
        <translation>Typen in dieser Datei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Double-click a level in the tree to open it.</source>
        <translation>Ein Doppelklick auf ein Level im Baum öffnet es.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::FlagsEditor</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Up and Down choose a flag, and Space toggles it.</source>
        <translation>Auf und Ab wählen ein Flag, die Leertaste schaltet es um.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FormatButton</name>
    <message>
        <source>Game and platform</source>
        <translation>Spiel und Plattform</translation>
    </message>
    <message>
        <source>The game and platform decide the layouts and the byte order. Click to change them.</source>
        <translation>Spiel und Plattform bestimmen die Layouts und die Bytereihenfolge. Klicken Sie, um sie zu ändern.</translation>
    </message>
    <message>
        <source>&amp;Game and Platform</source>
        <translation>Sp&amp;iel und Plattform</translation>
    </message>
    <message>
        <source>%1 (guess)</source>
        <translation>%1 (vermutet)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridCommands</name>
    <message>
        <source>Edit Value</source>
        <translation>Wert bearbeiten</translation>
    </message>
    <message>
        <source>Copy Field Path</source>
        <translation>Feldpfad kopieren</translation>
    </message>
    <message>
        <source>Revert Field</source>
        <translation>Feld zurücksetzen</translation>
    </message>
    <message>
        <source>Follow Reference</source>
        <translation>Verweis folgen</translation>
    </message>
    <message>
        <source>Go to Field</source>
        <translation>Zu Feld gehen</translation>
    </message>
    <message>
        <source>Add Element</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Insert Element Above</source>
        <translation>Element darüber einfügen</translation>
    </message>
    <message>
        <source>Duplicate Element</source>
        <translation>Element duplizieren</translation>
    </message>
    <message>
        <source>Remove Element</source>
        <translation>Element entfernen</translation>
    </message>
    <message>
        <source>Move Element Up</source>
        <translation>Element nach oben</translation>
    </message>
    <message>
        <source>Move Element Down</source>
        <translation>Element nach unten</translation>
    </message>
    <message>
        <source>Expand All Fields</source>
        <translation>Alle Felder aufklappen</translation>
    </message>
    <message>
        <source>Collapse All Fields</source>
        <translation>Alle Felder zuklappen</translation>
    </message>
    <message>
        <source>Revert %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>The asset has not been saved yet.</source>
        <translation>Das Asset wurde noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Add to %1 of %2</source>
        <translation>Zu %1 von %2 hinzufügen</translation>
    </message>
    <message>
        <source>Insert %1 into %2</source>
        <translation>%1 in %2 einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1 of %2</source>
        <translation>%1 von %2 duplizieren</translation>
    </message>
    <message>
        <source>Remove %1 of %2</source>
        <translation>%1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Move %1 of %2 up</source>
        <translation>%1 von %2 nach oben verschieben</translation>
    </message>
    <message>
        <source>Move %1 of %2 down</source>
        <translation>%1 von %2 nach unten verschieben</translation>
    </message>
    <message>
        <source>Copy Field</source>
        <translation>Feld &amp;kopieren</translation>
    </message>
    <message>
        <source>Paste Field</source>
        <translation>Feld ein&amp;fügen</translation>
    </message>
    <message>
        <source>Paste Over Element</source>
        <translation>Über Ele&amp;ment einfügen</translation>
    </message>
    <message>
        <source>%1 is in none of the open files that the game loads with this one.</source>
        <translation>%1 ist in keiner der geöffneten Dateien, die das Spiel mit dieser lädt.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridModel</name>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Raw hex</source>
        <translation>Hex-Bytes</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridView</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexBar</name>
    <message>
        <source>How the typing is understood</source>
        <translation>Wie die Eingabe verstanden wird</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexCommands</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>C&amp;ut</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>Als &amp;Hex kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Hex</source>
        <translation>Hex &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste Te&amp;xt</source>
        <translation>Te&amp;xt einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All Bytes</source>
        <translation>&amp;Alle Bytes auswählen</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>AD DE, f32 1.5 or text</source>
        <translation>AD DE, f32 1.5 oder Text</translation>
    </message>
    <message>
        <source>Fi&amp;ll…</source>
        <translation>&amp;Füllen…</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>5F 00, f32 1.5 or text</source>
        <translation>5F 00, f32 1.5 oder Text</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>&amp;Insert Bytes…</source>
        <translation>&amp;Bytes einfügen…</translation>
    </message>
    <message>
        <source>&amp;Delete Bytes</source>
        <translation>Bytes &amp;löschen</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>An offset in hex</source>
        <translation>Ein Hex-Offset</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>Zu &amp;Offset gehen…</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>Anywhere in the file</source>
        <translation>In der ganzen Datei</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Type bytes such as AD DE, a value such as f32 1.5, or text.</source>
        <translation>Tippen Sie Bytes wie AD DE, einen Wert wie f32 1.5 oder Text.</translation>
    </message>
    <message>
        <source>%1 bytes do not fit the selection of %2.</source>
        <translation>%1 Bytes passen nicht in die Auswahl von %2.</translation>
    </message>
    <message>
        <source>From one byte to %1 MiB can be inserted at a time.</source>
        <translation>Auf einmal lassen sich ein Byte bis %1 MiB einfügen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexFinder</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>5F 00, 3F ?? 00, f32 1.5 or text</source>
        <translation>5F 00, 3F ?? 00, f32 1.5 oder Text</translation>
    </message>
    <message>
        <source>&amp;Find in Asset…</source>
        <translation>Im Asset &amp;suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>&amp;Voriger Treffer</translation>
    </message>
    <message>
        <source>&amp;Replace in Asset…</source>
        <translation>Im Asset e&amp;rsetzen…</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Bytes or text</source>
        <translation>Bytes oder Text</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>durch %1</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) replaced</source>
        <translation>
            <numerusform>%n Treffer ersetzt</numerusform>
            <numerusform>%n Treffer ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Type what to put there, or &quot;&quot; to delete the bytes.</source>
        <translation>Tippen Sie, was dort stehen soll, oder &quot;&quot;, um die Bytes zu löschen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexInput</name>
    <message numerus="yes">
        <source>%n byte(s) do not fit the selection of %1. Press Esc to paste at the cursor.</source>
        <translation>
            <numerusform>%n Byte passt nicht zur Auswahl von %1. Drücken Sie Esc, um am Cursor einzufügen.</numerusform>
            <numerusform>%n Bytes passen nicht zur Auswahl von %1. Drücken Sie Esc, um am Cursor einzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hex digit. Press Tab to type text.</source>
        <translation>„%1“ ist keine Hex-Ziffer. Drücken Sie Tab, um Text einzugeben.</translation>
    </message>
    <message>
        <source>These bytes cannot be edited.</source>
        <translation>Diese Bytes können nicht bearbeitet werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) do not fit: the end is %1 from here.</source>
        <translation>
            <numerusform>%n Byte passt nicht: Bis zum Ende sind es %1.</numerusform>
            <numerusform>%n Bytes passen nicht: Bis zum Ende sind es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bytes end here. Press Insert to add some.</source>
        <translation>Die Bytes enden hier. Drücken Sie Einfg, um welche hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexInspector</name>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>Values of the bytes at the cursor</source>
        <translation>Werte der Bytes am Cursor</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexPane</name>
    <message>
        <source>Bytes to show</source>
        <translation>Anzuzeigende Bytes</translation>
    </message>
    <message>
        <source>The instance&apos;s own bytes, or one of its parts</source>
        <translation>Die eigenen Bytes der Instanz oder einer ihrer Datenteile</translation>
    </message>
    <message>
        <source>Origin of offsets</source>
        <translation>Ursprung der Offsets</translation>
    </message>
    <message>
        <source>Where offsets count from</source>
        <translation>Von wo aus Offsets zählen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n byte(s)</source>
        <translation>
            <numerusform>%1, %n Byte</numerusform>
            <numerusform>%1, %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>The offsets here run from %1 to %2.</source>
        <translation>Die Offsets reichen hier von %1 bis %2.</translation>
    </message>
    <message>
        <source>In&amp;spector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>Value of the selected bytes</source>
        <translation>Wert der gewählten Bytes</translation>
    </message>
    <message>
        <source>These bytes cannot be edited.</source>
        <translation>Diese Bytes lassen sich nicht bearbeiten.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>No bytes</source>
        <translation>Keine Bytes</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 (count: %2)</source>
        <translation>%1 (Anzahl: %2)</translation>
    </message>
    <message>
        <source>%1 to %2 (count: %3)</source>
        <translation>%1 bis %2 (Anzahl: %3)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HistoryModel</name>
    <message>
        <source>The files as they were opened</source>
        <translation>Die Dateien, wie sie geöffnet wurden</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (rückgängig gemacht)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Infobox</name>
    <message>
        <source>Open &amp;Wiki Page</source>
        <translation>&amp;Wiki-Seite öffnen</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Open the wiki page</source>
        <translation>Die Wiki-Seite öffnen</translation>
    </message>
    <message>
        <source>An edit changes them all.</source>
        <translation>Eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>base type %1</source>
        <translation>Basistyp %1</translation>
    </message>
    <message>
        <source>all six games</source>
        <translation>alle sechs Spiele</translation>
    </message>
    <message>
        <source>These are the fields that all of them have.</source>
        <translation>Dies sind die Felder, die alle gemeinsam haben.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Jobs</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::JumpModel</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LayoutKeeper</name>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>%1 has been changed since, and is left as it is.</source>
        <translation>%1 wurde inzwischen geändert und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>%1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Checking layouts</source>
        <translation>Layouts werden geprüft</translation>
    </message>
    <message>
        <source>The layouts were reloaded.</source>
        <translation>Die Layouts wurden neu geladen.</translation>
    </message>
    <message>
        <source>The last version that worked stays in use.</source>
        <translation>Die letzte funktionierende Version bleibt in Gebrauch.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LevelCanvas</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Open a level to see it here.</source>
        <translation>Öffnen Sie ein Level, um es hier zu sehen.</translation>
    </message>
    <message>
        <source>Reading the level…</source>
        <translation>Level wird gelesen…</translation>
    </message>
    <message>
        <source>This file has no world, and nothing in it has a position.</source>
        <translation>Diese Datei hat keine Welt, und nichts darin hat eine Position.</translation>
    </message>
    <message>
        <source>%1 More of the world is not shown either.</source>
        <translation>%1 Auch weitere Teile der Welt werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>No open file of this level has its world.</source>
        <translation>Keine geöffnete Datei dieses Levels enthält seine Welt.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LevelPane</name>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Snapping distance</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Einras&amp;ten</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Go to Player&apos;s Sta&amp;rt</source>
        <translation>&amp;Zum Spielerstart</translation>
    </message>
    <message>
        <source>This file places no player.</source>
        <translation>Diese Datei platziert keinen Spieler.</translation>
    </message>
    <message>
        <source>Look Thr&amp;ough Camera</source>
        <translation>&amp;Kamerablick</translation>
    </message>
    <message>
        <source>In&amp;visible Walls and Objects</source>
        <translation>&amp;Unsichtbare Wände und Objekte</translation>
    </message>
    <message>
        <source>Le&amp;gend</source>
        <translation>Le&amp;gende</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LineEditor</name>
    <message>
        <source>Too long: %1 of at most %2 characters</source>
        <translation>Zu lang: %1 von höchstens %2 Zeichen</translation>
    </message>
    <message>
        <source>%1 of at most %2 characters</source>
        <translation>%1 von höchstens %2 Zeichen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkDelegate</name>
    <message>
        <source>The first argument. The others are in the grid.</source>
        <translation>Das erste Argument. Die anderen stehen in der Feldliste.</translation>
    </message>
    <message>
        <source>Pick an event from the list, or type its number.</source>
        <translation>Wählen Sie ein Ereignis aus der Liste, oder tippen Sie seine Nummer.</translation>
    </message>
    <message>
        <source>Add a link to %1</source>
        <translation>Link zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkModel</name>
    <message>
        <source>Add a link…</source>
        <translation>Link hinzufügen…</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkTable</name>
    <message>
        <source>Incoming links</source>
        <translation>Eingehende Links</translation>
    </message>
    <message>
        <source>Outgoing links</source>
        <translation>Ausgehende Links</translation>
    </message>
    <message>
        <source>Go to Link</source>
        <translation>Zum Link gehen</translation>
    </message>
    <message>
        <source>Go to Target</source>
        <translation>Zum Ziel gehen</translation>
    </message>
    <message>
        <source>Copy Links</source>
        <translation>Links kopieren</translation>
    </message>
    <message>
        <source>The link&apos;s target is in none of the open files that the game loads with this one.</source>
        <translation>Das Ziel des Links ist in keiner der geöffneten Dateien, die das Spiel mit dieser lädt.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinksPane</name>
    <message numerus="yes">
        <source>%n link(s) of %1</source>
        <translation>
            <numerusform>%n Link von %1</numerusform>
            <numerusform>%n Links von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of these assets can have links.</source>
        <translation>Nicht alle diese Assets können Links haben.</translation>
    </message>
    <message>
        <source>Select an asset to see its links.</source>
        <translation>Wählen Sie ein Asset, um seine Links zu sehen.</translation>
    </message>
    <message>
        <source>%1 cannot have links.</source>
        <translation>%1 kann keine Links haben.</translation>
    </message>
    <message>
        <source>Looking for incoming links…</source>
        <translation>Eingehende Links werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) to %1</source>
        <translation>
            <numerusform>%n Link zu %1</numerusform>
            <numerusform>%n Links zu %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::LiveDiagnosis</name>
    <message>
        <source>Reading references</source>
        <translation>Verweise werden gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LookCommands</name>
    <message>
        <source>Plain &amp;Form</source>
        <translation>Einfaches F&amp;ormular</translation>
    </message>
    <message>
        <source>Fold the Base &amp;Header</source>
        <translation>Basis-&amp;Header zuklappen</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>B&amp;ytes</source>
        <translation>B&amp;ytes</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>As Many as &amp;Fit</source>
        <translation>So viele wie &amp;passen</translation>
    </message>
    <message>
        <source>Where They &amp;Fit</source>
        <translation>Wo sie &amp;passen</translation>
    </message>
    <message>
        <source>&amp;Below the Fields</source>
        <translation>&amp;Unter den Feldern</translation>
    </message>
    <message>
        <source>Be&amp;side the Fields</source>
        <translation>&amp;Neben den Feldern</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LoopDialog</name>
    <message>
        <source>The game &amp;repeats this sound</source>
        <translation>Das Spiel &amp;wiederholt diesen Sound</translation>
    </message>
    <message>
        <source>Loop of %1</source>
        <translation>Schleife von %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Bis:</translation>
    </message>
    <message>
        <source>On this platform a loop runs to the sound&apos;s end.</source>
        <translation>Auf dieser Plattform reicht eine Schleife bis zum Ende des Sounds.</translation>
    </message>
    <message>
        <source>On this platform a sound loops only as a whole.</source>
        <translation>Auf dieser Plattform wird ein Sound nur als Ganzes wiederholt.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ManualWindow</name>
    <message>
        <source>Hexform Manual</source>
        <translation>Hexform-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to change %1.</source>
        <translation>Ziehen ändert %1.</translation>
    </message>
    <message>
        <source>Double-click to insert a point here.</source>
        <translation>Ein Doppelklick fügt hier einen Punkt ein.</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Karte wird gelesen…</translation>
    </message>
    <message>
        <source>Open a level to see its map.</source>
        <translation>Öffnen Sie ein Level, um seine Karte zu sehen.</translation>
    </message>
    <message>
        <source>Nothing in this file has a position.</source>
        <translation>Nichts in dieser Datei hat eine Position.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Show &amp;Only This</source>
        <translation>&amp;Nur dies zeigen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alle zeigen</translation>
    </message>
    <message>
        <source>%1. Click to hide or show.</source>
        <translation>%1. Ein Klick blendet aus oder ein.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapModel</name>
    <message>
        <source>Reading the map</source>
        <translation>Karte wird gelesen</translation>
    </message>
    <message>
        <source>Reading the level&apos;s models</source>
        <translation>Modelle des Levels werden gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapPane</name>
    <message>
        <source>Le&amp;gend</source>
        <translation>Le&amp;gende</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Next &amp;View</source>
        <translation>&amp;Nächste Ansicht</translation>
    </message>
    <message>
        <source>&amp;Play Route</source>
        <translation>&amp;Route abspielen</translation>
    </message>
    <message>
        <source>&amp;Lead First Point to Second</source>
        <translation>Ersten Punkt zum zweiten &amp;führen</translation>
    </message>
    <message>
        <source>&amp;Insert Point After</source>
        <translation>Punkt danach &amp;einfügen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Drop to Ground</source>
        <translation>Auf den &amp;Boden</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Menus</name>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>A&amp;sset</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Add fr&amp;om File</source>
        <translation>Aus &amp;Datei hinzufügen</translation>
    </message>
    <message>
        <source>R&amp;eplace</source>
        <translation>Erse&amp;tzen</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>Ebe&amp;nen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ModelCanvas</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Drag to turn it. The wheel zooms.</source>
        <translation>Ziehen dreht es. Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ModelPane</name>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MultilineEditor</name>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NameDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NewPackageDialog</name>
    <message>
        <source>New Oni Package</source>
        <translation>Neues Oni-Paket</translation>
    </message>
    <message>
        <source>The installer knows a package by its number, and applies higher ones later.</source>
        <translation>Der Installer erkennt ein Paket an seiner Nummer und wendet höhere später an.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;In the folder:</source>
        <translation>&amp;Im Ordner:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>N&amp;umber:</source>
        <translation>N&amp;ummer:</translation>
    </message>
    <message>
        <source>C&amp;reator:</source>
        <translation>&amp;Autor:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name wird benötigt.</translation>
    </message>
    <message>
        <source>This makes %1.</source>
        <translation>Das legt %1 an.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NewTextureDialog</name>
    <message>
        <source>With &amp;mip levels</source>
        <translation>Mit &amp;Mip-Stufen</translation>
    </message>
    <message>
        <source>Add Texture to %1</source>
        <translation>Textur zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 (%2 bits a pixel)</source>
        <translation>%1 (%2 Bit je Pixel)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>The asset will be %1, with the ID %2.</source>
        <translation>Das Asset wird %1 heißen und die ID %2 haben.</translation>
    </message>
    <message>
        <source>The instance will be %1.</source>
        <translation>Die Instanz wird %1 heißen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NumberEditor</name>
    <message>
        <source>Special values (Alt+Down)</source>
        <translation>Sonderwerte (Alt+Ab)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::OccurrenceModel</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
</context>
<context>
    <name>hexform::ui::OutgoingTable</name>
    <message>
        <source>Paste Links</source>
        <translation>Links einfügen</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Link hinzufügen</translation>
    </message>
    <message>
        <source>Remove Links</source>
        <translation>Links entfernen</translation>
    </message>
    <message>
        <source>Paste links into %1</source>
        <translation>Links in %1 einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n link(s) of %1</source>
        <translation>
            <numerusform>%n Link von %1 entfernen</numerusform>
            <numerusform>%n Links von %1 entfernen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::PalettePane</name>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Search templates</source>
        <translation>Vorlagen suchen</translation>
    </message>
    <message>
        <source>Choose the Folder of Kits…</source>
        <translation>Ordner der Bausätze wählen…</translation>
    </message>
    <message>
        <source>Open the Folder of Your Templates</source>
        <translation>Ordner Ihrer Vorlagen öffnen</translation>
    </message>
    <message>
        <source>Read Your Templates Again</source>
        <translation>Ihre Vorlagen neu lesen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Drawing the templates</source>
        <translation>Vorlagen werden gezeichnet</translation>
    </message>
    <message>
        <source>Choose an object, then click where it should stand.</source>
        <translation>Wählen Sie ein Objekt und klicken Sie dorthin, wo es stehen soll.</translation>
    </message>
    <message>
        <source>Open a level to place objects in it.</source>
        <translation>Öffnen Sie ein Level, um Objekte darin zu platzieren.</translation>
    </message>
    <message>
        <source>Click to place: %1. Hold Shift to place more. Esc cancels.</source>
        <translation>Ein Klick platziert: %1. Mit Umschalt platzieren Sie weitere. Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1 (lacks assets)</source>
        <translation>%1 (Assets fehlen)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::PatchInfoDialog</name>
    <message>
        <source>Save as Patch</source>
        <translation>Als Patch speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Players see this before they install the patch.</source>
        <translation>Spieler sehen dies, bevor sie den Patch installieren.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Autor:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
</context>
<context>
    <name>hexform::ui::PatchPreview</name>
    <message>
        <source>&amp;Keep each original as a .bak file</source>
        <translation>Jedes Original als .bak-Datei &amp;behalten</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Placer</name>
    <message>
        <source>Choose the Folder of Kits</source>
        <translation>Ordner der Bausätze wählen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message numerus="yes">
        <source>The level also got %n asset(s) that the object needs.</source>
        <translation>
            <numerusform>Das Level hat auch %n Asset erhalten, das das Objekt braucht.</numerusform>
            <numerusform>Das Level hat auch %n Assets erhalten, die das Objekt braucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the rest of the level</source>
        <translation>Rest des Levels wird gelesen</translation>
    </message>
    <message>
        <source>%1 needs what neither this level, its game nor the kits have:</source>
        <translation>%1 braucht, was weder dieses Level noch sein Spiel noch die Bausätze enthalten:</translation>
    </message>
    <message>
        <source>%1 needs what none of this level&apos;s files has:</source>
        <translation>%1 braucht, was keine Datei dieses Levels enthält:</translation>
    </message>
    <message>
        <source>&amp;Place Anyway</source>
        <translation>&amp;Trotzdem platzieren</translation>
    </message>
    <message>
        <source>Choose &amp;Kits…</source>
        <translation>&amp;Bausätze wählen…</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ProblemsPane</name>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No asset has a problem.</source>
        <translation>Kein Asset hat ein Problem.</translation>
    </message>
    <message>
        <source>Reading the open files…</source>
        <translation>Die geöffneten Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>No program could be started to open %1.</source>
        <translation>Zum Öffnen von %1 ließ sich kein Programm starten.</translation>
    </message>
    <message>
        <source>List every reference</source>
        <translation>Alle Verweise zeigen</translation>
    </message>
    <message>
        <source>Give each reference without a target its own row, even where a missing file may have it</source>
        <translation>Jedem Verweis ohne Ziel eine eigene Zeile geben, auch wenn eine fehlende Datei das Ziel enthalten könnte</translation>
    </message>
    <message>
        <source>No file is open.</source>
        <translation>Keine Datei ist geöffnet.</translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Spiel wird geprüft…</translation>
    </message>
    <message>
        <source>Checking the game</source>
        <translation>Spiel wird geprüft</translation>
    </message>
    <message>
        <source>Mend: %1</source>
        <translation>Beheben: %1</translation>
    </message>
    <message>
        <source>The list is being brought up to date. Try again in a moment.</source>
        <translation>Die Liste wird gerade aktualisiert. Versuchen Sie es gleich noch einmal.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::RecoveryOffers</name>
    <message>
        <source>The latest edits to %1 could not be recovered after a crash, so save soon. %2</source>
        <translation>Die letzten Änderungen an %1 ließen sich nach einem Absturz nicht wiederherstellen; speichern Sie also bald. %2</translation>
    </message>
    <message>
        <source>The unsaved edits of %1 to %2 cannot be recovered, because the file has changed or is missing.</source>
        <translation>Die ungespeicherten Änderungen vom %1 an %2 lassen sich nicht wiederherstellen, weil die Datei geändert wurde oder fehlt.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Hexform ended on %1 with unsaved edits to %2.</source>
        <translation>Hexform endete am %1 mit ungespeicherten Änderungen an %2.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 has changed since these edits were made.</source>
        <translation>%1 hat sich seit diesen Änderungen verändert.</translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Undo them, or save them under another name.</source>
        <translation>%1 ist mit anderen ungespeicherten Änderungen geöffnet. Nehmen Sie diese zurück, oder speichern Sie sie unter anderem Namen.</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n weitere Datei</numerusform>
            <numerusform>%n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover All</source>
        <translation>Alle wiederherstellen</translation>
    </message>
    <message>
        <source>One by One</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>Recovered the edits to %n file(s). They are not saved yet.</source>
        <translation>
            <numerusform>Die Änderungen an %n Datei wurden wiederhergestellt. Sie sind noch nicht gespeichert.</numerusform>
            <numerusform>Die Änderungen an %n Dateien wurden wiederhergestellt. Sie sind noch nicht gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::ReferrersPane</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>List what refers to the selected asset instead</source>
        <translation>Stattdessen auflisten, was auf das gewählte Asset verweist</translation>
    </message>
    <message>
        <source>Fields that refer to the asset</source>
        <translation>Felder, die auf das Asset verweisen</translation>
    </message>
    <message>
        <source>Select an asset to see what refers to it.</source>
        <translation>Wählen Sie ein Asset, um zu sehen, was darauf verweist.</translation>
    </message>
    <message>
        <source>Reading the open files…</source>
        <translation>Die geöffneten Dateien werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) to %1</source>
        <translation>
            <numerusform>%n Verweis auf %1</numerusform>
            <numerusform>%n Verweise auf %1</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>Nothing here refers to %1.</source>
        <translation>Nichts hier verweist auf %1.</translation>
    </message>
    <message>
        <source>Reading the levels</source>
        <translation>Level werden gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ReloadOffers</name>
    <message>
        <source>%1, or a file that belongs to it, has been deleted or moved. It is still open here.</source>
        <translation>%1 oder eine zugehörige Datei wurde gelöscht oder verschoben. Hier ist sie noch geöffnet.</translation>
    </message>
    <message>
        <source>Keep Open</source>
        <translation>Geöffnet lassen</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>Neu laden und meine Änderungen verlieren</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reloading %1</source>
        <translation>%1 wird neu geladen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::RoutePlayer</name>
    <message>
        <source>Waiting at %1 for %2 s</source>
        <translation>Wartet %2 s bei %1</translation>
    </message>
    <message>
        <source>Heading for %1</source>
        <translation>Unterwegs zu %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ScopeChooser</name>
    <message>
        <source>Where to look</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Where to look. Whole game needs a game&apos;s folder to be open.</source>
        <translation>Suchbereich. Für „Ganzes Spiel“ muss der Ordner eines Spiels geöffnet sein.</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>Ganzes Spiel</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SearchPane</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>Suchbegriff</translation>
    </message>
    <message>
        <source>Names, values and text</source>
        <translation>Namen, Werte und Text</translation>
    </message>
    <message>
        <source>Names and IDs</source>
        <translation>Namen und IDs</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Bytes such as 3F 80 ?? 00</source>
        <translation>Bytes wie 3F 80 ?? 00</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>These are the first %1 matches.</source>
        <translation>Dies sind die ersten %1 Treffer.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>What to search in</source>
        <translation>Worin gesucht wird</translation>
    </message>
    <message>
        <source>A name, a value, text, or bytes such as 5F 00</source>
        <translation>Ein Name, ein Wert, Text oder Bytes wie 5F 00</translation>
    </message>
    <message>
        <source>Searching… Matches so far: %1</source>
        <translation>Suchen… Bisherige Treffer: %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SharingWatch</name>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Shared by %1. An edit changes it for all of them.</source>
        <translation>Gemeinsam genutzt: %1. Eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>This changed it for all that share it: %1.</source>
        <translation>Die Änderung gilt für alle, die es gemeinsam nutzen: %1.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>&amp;Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>Nach unten aus&amp;füllen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Sort &amp;Ascending</source>
        <translation>&amp;Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>A&amp;bsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Name or Index</source>
        <translation>Nach &amp;Name oder Index sortieren</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>Als CSV e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste into the table</source>
        <translation>In die Tabelle einfügen</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>No cell was changed.</source>
        <translation>Keine Zelle wurde geändert.</translation>
    </message>
    <message>
        <source>The cells have these values already.</source>
        <translation>Die Zellen haben diese Werte bereits.</translation>
    </message>
    <message>
        <source>Cells changed: %1</source>
        <translation>Geänderte Zellen: %1</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Exported the table to %1.</source>
        <translation>Die Tabelle wurde nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetModel</name>
    <message>
        <source>This row has no such field.</source>
        <translation>Diese Zeile hat kein solches Feld.</translation>
    </message>
    <message>
        <source>Saved value: %1</source>
        <translation>Gespeicherter Wert: %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetPane</name>
    <message>
        <source>All open files</source>
        <translation>Alle geöffneten Dateien</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>Tabelle filtern</translation>
    </message>
    <message>
        <source>Filter: words, or a condition such as pos.y &gt; 0</source>
        <translation>Filter: Wörter oder eine Bedingung wie pos.y &gt; 0</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All %1 assets</source>
        <translation>Alle %1-Assets</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>Tabelle wird erstellt</translation>
    </message>
    <message>
        <source>Choose a table, or select an asset.</source>
        <translation>Wählen Sie eine Tabelle oder ein Asset.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
    <message>
        <source>Files of the table</source>
        <translation>Dateien der Tabelle</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Ganzes Spiel</translation>
    </message>
    <message>
        <source>Reading the game</source>
        <translation>Spiel wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n more file(s) with %1 assets.</source>
        <translation>
            <numerusform>%n weitere Datei mit %1-Assets geöffnet.</numerusform>
            <numerusform>%n weitere Dateien mit %1-Assets geöffnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of all %2 assets</source>
        <translation>%1 aller %2-Assets</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetView</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
    <message>
        <source>Select the same columns in each row.</source>
        <translation>Wählen Sie in jeder Zeile dieselben Spalten aus.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SoundPane</name>
    <message>
        <source>Play each</source>
        <translation>Autoplay</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Vervielfältigen</translation>
    </message>
    <message>
        <source>Repeat the loop, or the whole sound if it has none</source>
        <translation>Die Schleife wiederholen, oder den ganzen Sound, wenn er keine hat</translation>
    </message>
    <message>
        <source>Play each sound that is selected in the tree, or highlighted in a picker</source>
        <translation>Jeden Sound abspielen, der im Baum gewählt oder in einer Auswahlliste markiert wird</translation>
    </message>
    <message>
        <source>Select a sound, or something that plays one, to hear it here. The file that has the sound must be open.</source>
        <translation>Wählen Sie einen Sound oder etwas, das einen abspielt, um ihn hier zu hören. Die Datei mit dem Sound muss geöffnet sein.</translation>
    </message>
    <message>
        <source>Decoding the sound</source>
        <translation>Sound wird dekodiert</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SoundPlayer</name>
    <message>
        <source>There is no sound card to play it on. %1</source>
        <translation>Es gibt keine Soundkarte zum Abspielen. %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyPane</name>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Name a type and a field, or choose Survey Field on a row of the grid.</source>
        <translation>Nennen Sie einen Typ und ein Feld, oder wählen Sie „Feld auswerten“ in einer Zeile der Feldliste.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type: MVPT</source>
        <translation>Typ: MVPT</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Files to survey</source>
        <translation>Auszuwertende Dateien</translation>
    </message>
    <message>
        <source>Copy all values with their counts</source>
        <translation>Alle Werte mit ihren Anzahlen kopieren</translation>
    </message>
    <message>
        <source>Survey a Folder</source>
        <translation>Ordner auswerten</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Surveying… %1%</source>
        <translation>Auswerten… %1 %</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Field: wt, links[].dstEvent, or 0x1C</source>
        <translation>Feld: wt, links[].dstEvent oder 0x1C</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyResults</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Was nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>Not read (%1)</source>
        <translation>Nicht gelesen (%1)</translation>
    </message>
    <message>
        <source>Occurrences (%1)</source>
        <translation>Vorkommen (%1)</translation>
    </message>
    <message>
        <source>Occurrences (first %1 of %2)</source>
        <translation>Vorkommen (erste %1 von %2)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyValueModel</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TableDialog</name>
    <message>
        <source>Table of %1</source>
        <translation>Tabelle von %1</translation>
    </message>
    <message>
        <source>OniGalore</source>
        <translation>OniGalore</translation>
    </message>
    <message>
        <source>Heavy Iron wiki</source>
        <translation>Heavy-Iron-Wiki</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-Seite</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Stil:</translation>
    </message>
    <message>
        <source>&amp;Of:</source>
        <translation>V&amp;on:</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>Save Hex &amp;Picture…</source>
        <translation>Hex-&amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>&amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>The whole asset</source>
        <translation>Das ganze Asset</translation>
    </message>
    <message>
        <source>The table was copied.</source>
        <translation>Die Tabelle wurde kopiert.</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML-Seiten (*.html)</translation>
    </message>
    <message>
        <source>Markdown files (*.md)</source>
        <translation>Markdown-Dateien (*.md)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>The picture is too large to be made.</source>
        <translation>Das Bild wäre zu groß.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Whole pa&amp;ge</source>
        <translation>&amp;Ganze Seite</translation>
    </message>
    <message>
        <source>Adds the infobox or header, the events and the footer</source>
        <translation>Ergänzt die Infobox oder den Kopf, die Ereignisse und die Fußzeile</translation>
    </message>
    <message>
        <source>&amp;Hex Picture</source>
        <translation>&amp;Hex-Bild</translation>
    </message>
    <message>
        <source>The page was copied.</source>
        <translation>Die Seite wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TagEditor</name>
    <message>
        <source>Enter or Tab takes it, and Esc closes the list.</source>
        <translation>Eingabe oder Tab übernimmt es, Esc schließt die Liste.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Type { for a tag. Shift+Enter starts a new line.</source>
        <translation>Tippen Sie { für ein Tag. Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TextureCanvas</name>
    <message>
        <source>Picture of the texture</source>
        <translation>Bild der Textur</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TexturePane</name>
    <message>
        <source>Mip level</source>
        <translation>Mip-Stufe</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Select a texture (RWTX, TEXS or TXMP) to see it here.</source>
        <translation>Wählen Sie eine Textur (RWTX, TEXS oder TXMP), um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>Level %1: %2 x %3</source>
        <translation>Stufe %1: %2 x %3</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TextureSheet</name>
    <message>
        <source>Filter textures</source>
        <translation>Texturen filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Textures in %1: %2</source>
        <translation>Texturen in %1: %2</translation>
    </message>
    <message>
        <source>Select a file to see its textures.</source>
        <translation>Wählen Sie eine Datei, um ihre Texturen zu sehen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TypeChooser</name>
    <message>
        <source>Filter types</source>
        <translation>Typen filtern</translation>
    </message>
    <message>
        <source>Filter, such as MVPT or move point</source>
        <translation>Filter, etwa MVPT oder move point</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
</context>
<context>
    <name>hexform::ui::WelcomePage</name>
    <message>
        <source>Welcome page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Edit Heavy Iron and Oni game files, field by field and byte by byte.</source>
        <translation>Spieldateien von Heavy Iron und Oni bearbeiten, Feld für Feld und Byte für Byte.</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>Beispiele zum Ausprobieren</translation>
    </message>
    <message>
        <source>Open Game or Folder…</source>
        <translation>Spiel oder Ordner öffnen…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>oder hier ablegen</translation>
    </message>
</context>
</TS>
