<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>no temporary folder could be made: {}</source>
        <translation>impossible de créer un dossier temporaire&#xa0;: {}</translation>
    </message>
    <message>
        <source>the emulator&apos;s command names no program</source>
        <translation>la commande de l’émulateur ne nomme aucun programme</translation>
    </message>
    <message>
        <source>this is the project&apos;s own file</source>
        <translation>c’est le fichier du projet lui-même</translation>
    </message>
    <message>
        <source>the picture on the clipboard is larger than the limit of {0}x{0}</source>
        <translation>l’image du presse-papiers dépasse la limite de {0}x{0}</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of {0}x{0}</source>
        <translation>l’image dépasse la limite de {0}x{0}</translation>
    </message>
    <message>
        <source>it is of level {}, and the project has {}</source>
        <translation>il concerne le niveau {}, et le projet en a {}</translation>
    </message>
    <message>
        <source>it has no ticks</source>
        <translation>il ne contient aucun tick</translation>
    </message>
    <message>
        <source>it is now a project for the other machine</source>
        <translation>c’est maintenant un projet pour l’autre machine</translation>
    </message>
    <message>
        <source>is not an Aseprite file</source>
        <translation>n’est pas un fichier Aseprite</translation>
    </message>
    <message>
        <source>has {} bits a pixel, and Aseprite has 8, 16 or 32</source>
        <translation>a {} bits par pixel, alors qu’Aseprite en a 8, 16 ou 32</translation>
    </message>
    <message>
        <source>has no frames</source>
        <translation>ne contient aucune image</translation>
    </message>
    <message>
        <source>frame {}, at byte {}: {}</source>
        <translation>image {}, à l’octet {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>aucune image ne commence ici</translation>
    </message>
    <message>
        <source>a chunk of type {:#06x} is cut short</source>
        <translation>un bloc de type {:#06x} est tronqué</translation>
    </message>
    <message>
        <source>the cel of layer {}: {}</source>
        <translation>le cel du calque {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>a cel has an unknown layer or type</source>
        <translation>un cel a un calque ou un type inconnu</translation>
    </message>
    <message>
        <source>a cel is linked to frame {}, which has none</source>
        <translation>un cel est lié à l’image {}, qui n’en a pas</translation>
    </message>
    <message>
        <source>a tile map has entries of {} bytes</source>
        <translation>une carte de tuiles a des entrées de {} octets</translation>
    </message>
    <message>
        <source>tile set &quot;{}&quot;: {}</source>
        <translation>jeu de tuiles «&#xa0;{}&#xa0;»&#xa0;: {}</translation>
    </message>
    <message>
        <source>the layers hold more than the limit of {} pixels</source>
        <translation>les calques dépassent la limite de {} pixels</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>its tile set is not stored in the file</source>
        <translation>son jeu de tuiles n’est pas dans le fichier</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>division par zéro</translation>
    </message>
    <message>
        <source>this value does not fit 32 bits</source>
        <translation>cette valeur ne tient pas sur 32 bits</translation>
    </message>
    <message>
        <source>a string in an expression must have one character, not {}</source>
        <translation>une chaîne dans une expression doit avoir un seul caractère, et non {}</translation>
    </message>
    <message>
        <source>this expression is nested deeper than the limit of {}</source>
        <translation>cette expression dépasse la limite de {} niveaux d’imbrication</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>une parenthèse fermante</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>{:.64} is not defined</source>
        <translation>{:.64} n’est pas défini</translation>
    </message>
    <message>
        <source>{:.64} is defined more than once</source>
        <translation>{:.64} est défini plusieurs fois</translation>
    </message>
    <message>
        <source>does not fit 32 bits</source>
        <translation>ne tient pas sur 32 bits</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>n’est pas un nombre</translation>
    </message>
    <message>
        <source>{:.40} {}</source>
        <translation>{:.40} {}</translation>
    </message>
    <message>
        <source>this /* comment is never closed</source>
        <translation>ce commentaire /* n’est jamais fermé</translation>
    </message>
    <message>
        <source>assemblers differ on what this backslash in a string means; write \\ for a backslash</source>
        <translation>les assembleurs lisent différemment cette barre oblique inverse dans une chaîne&#xa0;; écrivez \\ pour en obtenir une</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>cette chaîne n’est jamais fermée</translation>
    </message>
    <message>
        <source>a comma or the end of the line</source>
        <translation>une virgule ou la fin de la ligne</translation>
    </message>
    <message>
        <source>expected {} before the end of the line</source>
        <translation>il faut {} avant la fin de la ligne</translation>
    </message>
    <message>
        <source>expected {}, not the byte 0x{:02X}</source>
        <translation>il faut {}, et non l’octet 0x{:02X}</translation>
    </message>
    <message>
        <source>expected {}, not &quot;{:.20}&quot;</source>
        <translation>il faut {}, et non «&#xa0;{:.20}&#xa0;»</translation>
    </message>
    <message>
        <source>this IF has no ENDIF</source>
        <translation>ce IF n’a pas de ENDIF</translation>
    </message>
    <message>
        <source>this macro or repeat is never ended</source>
        <translation>cette macro ou répétition n’est jamais terminée</translation>
    </message>
    <message>
        <source>the macro&apos;s name</source>
        <translation>le nom de la macro</translation>
    </message>
    <message>
        <source>a macro takes up to {} parameters</source>
        <translation>une macro accepte au plus {} paramètres</translation>
    </message>
    <message>
        <source>a parameter&apos;s name</source>
        <translation>un nom de paramètre</translation>
    </message>
    <message>
        <source>files, macros and repeats are nested deeper than the limit of {}</source>
        <translation>fichiers, macros et répétitions dépassent la limite de {} niveaux d’imbrication</translation>
    </message>
    <message>
        <source>files, macros and repeats add more text than the limit of {} MiB</source>
        <translation>fichiers, macros et répétitions ajoutent plus de texte que la limite de {} Mio</translation>
    </message>
    <message>
        <source>its length would have to change within a word</source>
        <translation>sa longueur devrait changer au milieu d’un mot</translation>
    </message>
    <message>
        <source>there is no line to add its values to</source>
        <translation>il n’y a pas de ligne où ajouter ses valeurs</translation>
    </message>
    <message>
        <source>it would change data that comes from a macro, a repeat, another file or a special string directive</source>
        <translation>cela changerait des données issues d’une macro, d’une répétition, d’un autre fichier ou d’une directive de chaîne spéciale</translation>
    </message>
    <message>
        <source>its labels have not settled after {} passes</source>
        <translation>ses étiquettes ne sont pas stables après {} passes</translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation>ce n’est pas du texte brut&#xa0;; s’il est en UTF-16, enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>an IF has no ENDIF</source>
        <translation>un IF n’a pas de ENDIF</translation>
    </message>
    <message>
        <source>{} has no IF</source>
        <translation>{} n’a pas de IF</translation>
    </message>
    <message>
        <source>{:.64} is not a directive or an instruction that Lutin knows</source>
        <translation>{:.64} n’est ni une directive ni une instruction connue de Lutin</translation>
    </message>
    <message>
        <source>a label, a directive or an instruction</source>
        <translation>une étiquette, une directive ou une instruction</translation>
    </message>
    <message>
        <source>{} ends no macro or repeat</source>
        <translation>{} ne termine aucune macro ni répétition</translation>
    </message>
    <message>
        <source>there are more labels than the limit of {}</source>
        <translation>il y a plus d’étiquettes que la limite de {}</translation>
    </message>
    <message>
        <source>a name and its value</source>
        <translation>un nom et sa valeur</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>un octet</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>un mot</translation>
    </message>
    <message>
        <source>{} does not fit {}, which holds {} to {}</source>
        <translation>{} ne tient pas dans {}, qui va de {} à {}</translation>
    </message>
    <message>
        <source>the data passes the limit of {} MiB</source>
        <translation>les données dépassent la limite de {} Mio</translation>
    </message>
    <message>
        <source>{} is past the limits here, which are {} to {}</source>
        <translation>{} sort des limites permises ici, de {} à {}</translation>
    </message>
    <message>
        <source>part {} of it is missing from the directory</source>
        <translation>sa partie {} manque dans le catalogue</translation>
    </message>
    <message>
        <source>its header gives no sensible number of tracks and sides</source>
        <translation>son en-tête ne donne pas un nombre plausible de pistes et de faces</translation>
    </message>
    <message>
        <source>track {} is cut short</source>
        <translation>la piste {} est tronquée</translation>
    </message>
    <message>
        <source>the sectors of track {} do not fit in it</source>
        <translation>les secteurs de la piste {} n’y tiennent pas</translation>
    </message>
    <message>
        <source>is not a CPC disc image</source>
        <translation>n’est pas une image de disquette CPC</translation>
    </message>
    <message>
        <source>is a damaged disc image: {}</source>
        <translation>est une image de disquette endommagée&#xa0;: {}</translation>
    </message>
    <message>
        <source>has no directory: {}</source>
        <translation>n’a pas de catalogue&#xa0;: {}</translation>
    </message>
    <message>
        <source>there is no example called {}; choose from {}</source>
        <translation>il n’y a pas d’exemple nommé {}&#xa0;; choisissez parmi {}</translation>
    </message>
    <message>
        <source>these tables need {} lines, which is more than BASIC can number</source>
        <translation>ces tables demandent {} lignes, plus que le BASIC ne peut en numéroter</translation>
    </message>
    <message>
        <source>C can only align tables from a known origin</source>
        <translation>le C ne peut aligner les tables qu’à partir d’une origine connue</translation>
    </message>
    <message>
        <source>{} has {} bytes, and a Z80 can unpack no more than {}</source>
        <translation>{} a {} octets, et un Z80 ne peut en décompresser plus de {}</translation>
    </message>
    <message>
        <source>pointers cannot lead into {}, which is packed</source>
        <translation>des pointeurs ne peuvent viser {}, qui est compressée</translation>
    </message>
    <message>
        <source>from #{:04X} the tables run {} bytes past the end of memory</source>
        <translation>à partir de #{:04X}, les tables dépassent de {} octets la fin de la mémoire</translation>
    </message>
    <message>
        <source>assembler source</source>
        <translation>source assembleur</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binaire</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>en-tête C</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>source C</translation>
    </message>
    <message>
        <source>BASIC DATA lines</source>
        <translation>lignes DATA en BASIC</translation>
    </message>
    <message>
        <source>PNG sheet</source>
        <translation>planche PNG</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>animation GIF</translation>
    </message>
    <message>
        <source>Art Studio screen</source>
        <translation>écran Art Studio</translation>
    </message>
    <message>
        <source>Art Studio window</source>
        <translation>fenêtre Art Studio</translation>
    </message>
    <message>
        <source>SCREEN 2 picture</source>
        <translation>image SCREEN 2</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>carte Tiled</translation>
    </message>
    <message>
        <source>the extension picks the format, and must be one of .{}</source>
        <translation>l’extension choisit le format, et doit être parmi .{}</translation>
    </message>
    <message>
        <source>this format is for {} projects</source>
        <translation>ce format est pour les projets {}</translation>
    </message>
    <message>
        <source>the map no longer has {} bits a tile, and is now {}</source>
        <translation>la carte n’a plus {} bits par tuile, et s’appelle maintenant {}</translation>
    </message>
    <message>
        <source>has no label that is a table of the project</source>
        <translation>n’a aucune étiquette qui soit une table du projet</translation>
    </message>
    <message>
        <source>has no label {}</source>
        <translation>n’a pas d’étiquette {}</translation>
    </message>
    <message>
        <source>{} is defined more than once</source>
        <translation>{} est défini plusieurs fois</translation>
    </message>
    <message>
        <source>the values after {0} may be its own or not. If they are, rename that label to {1}_{0}; if not, put {1}_END before it</source>
        <translation>les valeurs après {0} lui appartiennent peut-être. Si oui, renommez cette étiquette en {1}_{0}&#xa0;; sinon, placez {1}_END avant elle</translation>
    </message>
    <message>
        <source>its label {} now belongs after {}; swap the two labels</source>
        <translation>son étiquette {} vient maintenant après {}&#xa0;; échangez les deux étiquettes</translation>
    </message>
    <message>
        <source>cannot be updated, since it would no longer assemble: {}</source>
        <translation>ne peut être mis à jour, car il ne s’assemblerait plus&#xa0;: {}</translation>
    </message>
    <message>
        <source>{} cannot be updated: it has an expression whose value would change with the rows</source>
        <translation>{} ne peut être mise à jour&#xa0;: la valeur d’une de ses expressions changerait avec les lignes</translation>
    </message>
    <message>
        <source>{} stands before code, not values; name the tables to update</source>
        <translation>{} précède du code, et non des valeurs&#xa0;; nommez les tables à mettre à jour</translation>
    </message>
    <message>
        <source>{} cannot be updated: {}</source>
        <translation>{} ne peut être mise à jour&#xa0;: {}</translation>
    </message>
    <message>
        <source>the project has no pictures yet</source>
        <translation>le projet n’a pas encore d’images</translation>
    </message>
    <message>
        <source>there is no picture {}; the project has {}</source>
        <translation>il n’y a pas d’image {}&#xa0;; le projet a {}</translation>
    </message>
    <message>
        <source>the sheet, {} by {} pixels, could not be encoded</source>
        <translation>la planche, de {} sur {} pixels, n’a pas pu être encodée</translation>
    </message>
    <message>
        <source>without labels, pointers need an origin and tables that are not packed</source>
        <translation>sans étiquettes, les pointeurs demandent une origine et des tables non compressées</translation>
    </message>
    <message>
        <source>there is no dialect {}; choose from {}</source>
        <translation>il n’y a pas de dialecte {}&#xa0;; choisissez parmi {}</translation>
    </message>
    <message>
        <source>{} can only align tables from a known origin</source>
        <translation>{} ne peut aligner les tables qu’à partir d’une origine connue</translation>
    </message>
    <message>
        <source>a header needs an origin, which is where the file is loaded</source>
        <translation>un en-tête demande une origine, l’adresse où le fichier est chargé</translation>
    </message>
    <message>
        <source>a header describes 1 to 65535 bytes, and these tables have {}</source>
        <translation>un en-tête décrit de 1 à 65535 octets, et ces tables en ont {}</translation>
    </message>
    <message>
        <source>its extension asks for one packing, and its options for another</source>
        <translation>son extension demande une compression, et ses options une autre</translation>
    </message>
    <message>
        <source>is the project itself, so nothing was exported</source>
        <translation>est le projet lui-même&#xa0;; rien n’a donc été exporté</translation>
    </message>
    <message>
        <source>is written by two exports, so nothing was exported</source>
        <translation>est écrit par deux exports&#xa0;; rien n’a donc été exporté</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>écriture impossible&#xa0;: {}</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>lecture impossible&#xa0;: {}</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MiB</source>
        <translation>dépasse la limite de {} Mio</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} pixels a side</source>
        <translation>mesure {}x{}, et la limite est de 1 à {} pixels de côté</translation>
    </message>
    <message>
        <source>has {0} pictures of {1}x{2}, and the limit is {3}x{3} pixels in all</source>
        <translation>a {0} images de {1}x{2}, et la limite est de {3}x{3} pixels en tout</translation>
    </message>
    <message>
        <source>is not a PNG, GIF, BMP or JPEG picture, or is damaged</source>
        <translation>n’est pas une image PNG, GIF, BMP ou JPEG, ou est endommagé</translation>
    </message>
    <message>
        <source>is a damaged picture</source>
        <translation>est une image endommagée</translation>
    </message>
    <message>
        <source>its compressed data is too short for {} bytes</source>
        <translation>ses données compressées sont trop courtes pour {} octets</translation>
    </message>
    <message>
        <source>its compressed data holds more than the {} bytes that it should</source>
        <translation>ses données compressées contiennent plus que les {} octets attendus</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>ses données compressées sont endommagées</translation>
    </message>
    <message>
        <source>its compressed data holds {} bytes, and should hold {}</source>
        <translation>ses données compressées contiennent {} octets au lieu de {}</translation>
    </message>
    <message>
        <source>{} from 0 to {}</source>
        <translation>{} de 0 à {}</translation>
    </message>
    <message>
        <source>ends where {} should be</source>
        <translation>se termine là où il faut {}</translation>
    </message>
    <message>
        <source>has &quot;{}&quot; where {} should be</source>
        <translation>contient «&#xa0;{}&#xa0;» là où il faut {}</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> ou .</translation>
    </message>
    <message>
        <source>a game for the {} is built as .{}</source>
        <translation>un jeu pour le {} se construit en .{}</translation>
    </message>
    <message>
        <source>no temporary folder for the disc: {}</source>
        <translation>pas de dossier temporaire pour la disquette&#xa0;: {}</translation>
    </message>
    <message>
        <source>the disc could not be made: {}</source>
        <translation>la disquette n’a pas pu être créée&#xa0;: {}</translation>
    </message>
    <message>
        <source>place a ship and some invaders</source>
        <translation>placez un vaisseau et quelques envahisseurs</translation>
    </message>
    <message>
        <source>paint a map</source>
        <translation>dessinez une carte</translation>
    </message>
    <message>
        <source>{} is empty: {}</source>
        <translation>{} est vide&#xa0;: {}</translation>
    </message>
    <message>
        <source>up to {}, the tables take {} bytes more than the 64 KB that a Z80 can address</source>
        <translation>jusqu’à {}, les tables dépassent de {} octets les 64 Ko qu’un Z80 peut adresser</translation>
    </message>
    <message>
        <source>there is no level {}; the project has {}</source>
        <translation>il n’y a pas de niveau {}&#xa0;; le projet en a {}</translation>
    </message>
    <message>
        <source>the font</source>
        <translation>la police</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number from {} to {}</source>
        <translation>«&#xa0;{}&#xa0;» n’est pas un nombre de {} à {}</translation>
    </message>
    <message>
        <source>a replay has at most {} ticks</source>
        <translation>un replay a au plus {} ticks</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a key: they are U, D, L, R and F, or - for none</source>
        <translation>«&#xa0;{}&#xa0;» n’est pas une touche&#xa0;: ce sont U, D, L, R et F, ou - pour aucune</translation>
    </message>
    <message>
        <source>expected &quot;level N&quot;, &quot;seed N&quot;, &quot;start X Y&quot;, or a number of ticks and their keys</source>
        <translation>il faut «&#xa0;level N&#xa0;», «&#xa0;seed N&#xa0;», «&#xa0;start X Y&#xa0;», ou un nombre de ticks et leurs touches</translation>
    </message>
    <message>
        <source>is empty, so it is not a replay</source>
        <translation>est vide&#xa0;; ce n’est donc pas un replay</translation>
    </message>
    <message>
        <source>is {} pixels wide, so they cannot all be double</source>
        <translation>fait {} pixels de large&#xa0;; ils ne peuvent donc pas tous être doubles</translation>
    </message>
    <message>
        <source>is {}x{}, which is not a whole number of {}x{} cells</source>
        <translation>mesure {}x{}, ce qui ne fait pas un nombre entier de cases de {}x{}</translation>
    </message>
    <message>
        <source>has {} cells, and the limit is {} sprites</source>
        <translation>a {} cases, et la limite est de {} sprites</translation>
    </message>
    <message>
        <source>a sprite of {}x{} does not fit the {}x{} screen of mode {}; give another cell size</source>
        <translation>un sprite de {}x{} ne tient pas dans l’écran {}x{} du mode {}&#xa0;; donnez une autre taille de case</translation>
    </message>
    <message>
        <source>a sprite of {0}x{1} is past the limit of {2}x{2}; give another cell size</source>
        <translation>un sprite de {0}x{1} dépasse la limite de {2}x{2}&#xa0;; donnez une autre taille de case</translation>
    </message>
    <message>
        <source>has more than the limit of {} frames</source>
        <translation>dépasse la limite de {} images</translation>
    </message>
    <message>
        <source>cannot be imported as a screen or a spawn list</source>
        <translation>ne peut être importé comme écran ni comme liste d’apparitions</translation>
    </message>
    <message>
        <source>cannot be imported as a spawn list</source>
        <translation>ne peut être importé comme liste d’apparitions</translation>
    </message>
    <message>
        <source>took only its first frame</source>
        <translation>seule sa première image a été prise</translation>
    </message>
    <message>
        <source>reduced it from {}x{} to the screen&apos;s {}x{}</source>
        <translation>réduit de {}x{} à la taille de l’écran, {}x{}</translation>
    </message>
    <message numerus="yes">
        <source>{} sprite pattern</source>
        <translation>
            <numerusform>{} motif de sprite</numerusform>
            <numerusform>{} motifs de sprite</numerusform>
        </translation>
        <extra-po-msgid_plural>{} sprite patterns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} as SPRPTN</source>
        <translation>{}&#xa0;: import de {} dans SPRPTN</translation>
    </message>
    <message>
        <source>left out its sprite patterns, since the project has its own</source>
        <translation>ses motifs de sprite sont omis, car le projet a les siens</translation>
    </message>
    <message>
        <source>is wider or taller than the limit of {} cells</source>
        <translation>dépasse en largeur ou en hauteur la limite de {} cases</translation>
    </message>
    <message>
        <source>{}: imported a map, without its tiles, as level {}</source>
        <translation>{}&#xa0;: carte importée, sans ses tuiles, comme niveau {}</translation>
    </message>
    <message>
        <source>at {},{}: {}</source>
        <translation>en {},{}&#xa0;: {}</translation>
    </message>
    <message>
        <source>imported its inks</source>
        <translation>ses encres ont été importées</translation>
    </message>
    <message>
        <source>is for the {}, and the project is not</source>
        <translation>est pour le {}, contrairement au projet</translation>
    </message>
    <message>
        <source>has the same name as {}, whose pictures it would replace</source>
        <translation>porte le même nom que {}, dont il remplacerait les images</translation>
    </message>
    <message>
        <source>has {} screens, and the limit is {}</source>
        <translation>a {} écrans, et la limite est de {}</translation>
    </message>
    <message>
        <source>its characters would run from {} past {}</source>
        <translation>ses caractères iraient de {} jusqu’au-delà de {}</translation>
    </message>
    <message>
        <source>character 0 is drawn in: CHRPTN cannot hold it, so it is exported as CHARACTER_ZERO</source>
        <translation>le caractère 0 est dessiné&#xa0;: CHRPTN ne peut le contenir, il est donc exporté comme CHARACTER_ZERO</translation>
    </message>
    <message numerus="yes">
        <source>{} pixel</source>
        <translation>
            <numerusform>{} pixel</numerusform>
            <numerusform>{} pixels</numerusform>
        </translation>
        <extra-po-msgid_plural>{} pixels</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} of yet more colours took the nearest; dithering may suit it</source>
        <translation>{} d’autres couleurs encore&#xa0;: la plus proche a été prise&#xa0;; le tramage conviendrait peut-être</translation>
    </message>
    <message>
        <source>has no colour numbers to keep: it is not an indexed picture, or has been scaled</source>
        <translation>n’a pas de numéros de couleur à garder&#xa0;: l’image n’est pas indexée, ou a été redimensionnée</translation>
    </message>
    <message>
        <source>has colour {} at {},{}, and there are only {} pens</source>
        <translation>a la couleur {} en {},{}, et il n’y a que {} stylos</translation>
    </message>
    <message>
        <source>set the project to mode {}</source>
        <translation>le projet est passé en mode {}</translation>
    </message>
    <message>
        <source>is in mode {} and the project in mode {}</source>
        <translation>est en mode {} et le projet en mode {}</translation>
    </message>
    <message>
        <source>its inks differ from those that other pictures use, so its pens were matched by colour</source>
        <translation>ses encres diffèrent de celles des autres images&#xa0;; ses stylos ont donc été choisis par couleur</translation>
    </message>
    <message>
        <source>made pen {} the transparent one, for its mask</source>
        <translation>le stylo {} est devenu transparent, pour son masque</translation>
    </message>
    <message>
        <source>pen {}, {}</source>
        <translation>stylo {}, {}</translation>
    </message>
    <message>
        <source>has a picture of {} bytes by {} lines, and one must be 1 by 1 to {} by {}</source>
        <translation>a une image de {} octets sur {} lignes, alors qu’il faut de 1 sur 1 à {} sur {}</translation>
    </message>
    <message>
        <source>{}: {} replaces the project&apos;s {} sprites</source>
        <translation>{}&#xa0;: {} remplace les {} sprites du projet</translation>
    </message>
    <message>
        <source>has an entry for sprite {} that does not continue a run of frames of one size, each lasting 1 or more</source>
        <translation>a pour le sprite {} une entrée qui ne prolonge pas une suite d’images de même taille, durant chacune 1 ou plus</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s sprites are drawn in another</source>
        <translation>vaut {}, et les sprites du projet sont dessinés dans un autre mode</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>zéro coup</translation>
    </message>
    <message>
        <source>an explosion outside KIND_EXPLOSIONS</source>
        <translation>une explosion hors de KIND_EXPLOSIONS</translation>
    </message>
    <message>
        <source>gives kind {} {}</source>
        <translation>donne à l’espèce {} {}</translation>
    </message>
    <message>
        <source>the project has no {}</source>
        <translation>le projet n’a aucun {}</translation>
    </message>
    <message>
        <source>the project has no {} called {}</source>
        <translation>le projet n’a aucun {} nommé {}</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>écran</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>sprite</translation>
    </message>
    <message>
        <source>level with a map</source>
        <translation>niveau à carte</translation>
    </message>
    <message>
        <source>{} is a table for the {}, and the project is not</source>
        <translation>{} est une table pour le {}, contrairement au projet</translation>
    </message>
    <message>
        <source>has no table with a label that Lutin knows, such as TABLESP or CHRPTN; any other can be imported as sprites, tiles, a map or spawns</source>
        <translation>n’a aucune table dont Lutin connaisse l’étiquette, comme TABLESP ou CHRPTN&#xa0;; toute autre peut être importée comme sprites, tuiles, carte ou apparitions</translation>
    </message>
    <message>
        <source>inks can only be set in a CPC project</source>
        <translation>les encres ne se règlent que dans un projet CPC</translation>
    </message>
    <message>
        <source>{} inks are given, and mode {} has {} pens</source>
        <translation>{} encres sont données, et le mode {} a {} stylos</translation>
    </message>
    <message>
        <source>there is no ink {}; the firmware numbers them 0 to {}</source>
        <translation>il n’y a pas d’encre {}&#xa0;; le firmware les numérote de 0 à {}</translation>
    </message>
    <message>
        <source>is in no format that Lutin knows; to read its bytes, import it as sprites, tiles, a map, a screen or spawns</source>
        <translation>n’est dans aucun format connu de Lutin&#xa0;; pour lire ses octets, importez-le comme sprites, tuiles, carte, écran ou apparitions</translation>
    </message>
    <message>
        <source>holds no picture; name one of its files to read its bytes</source>
        <translation>ne contient aucune image&#xa0;; nommez un de ses fichiers pour en lire les octets</translation>
    </message>
    <message>
        <source>has no {}.PAL beside it, so it takes the project&apos;s mode and inks</source>
        <translation>n’a pas de {}.PAL à côté&#xa0;; il prend donc le mode et les encres du projet</translation>
    </message>
    <message>
        <source>{}: left out {}: {}</source>
        <translation>{}&#xa0;: {} est omis&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: has no tiles, screens or sprites, and the MSX1&apos;s palette is fixed</source>
        <translation>{}&#xa0;: n’a ni tuiles, ni écrans, ni sprites, et la palette du MSX1 est fixe</translation>
    </message>
    <message numerus="yes">
        <source>{} level</source>
        <translation>
            <numerusform>{} niveau</numerusform>
            <numerusform>{} niveaux</numerusform>
        </translation>
        <extra-po-msgid_plural>{} levels</extra-po-msgid_plural>
    </message>
    <message>
        <source>left out its {}</source>
        <translation>omission de {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>est vide</translation>
    </message>
    <message>
        <source>its objects have more than the limit of {} types</source>
        <translation>ses objets dépassent la limite de {} types</translation>
    </message>
    <message>
        <source>an object has more than the limit of {} properties</source>
        <translation>un objet dépasse la limite de {} propriétés</translation>
    </message>
    <message>
        <source>the {} at {},{} has {} as its {}, which does not fit a word</source>
        <translation>l’objet {} en {},{} a {} pour {}, ce qui ne tient pas dans un mot</translation>
    </message>
    <message>
        <source>is {}x{}, and a side must be 1 to {}</source>
        <translation>vaut {}x{}, et un côté doit aller de 1 à {}</translation>
    </message>
    <message>
        <source>gives {} bits a tile, and must give 2, 4 or 8</source>
        <translation>donne {} bits par tuile, au lieu de 2, 4 ou 8</translation>
    </message>
    <message>
        <source>0 on the CPC</source>
        <translation>0 sur le CPC</translation>
    </message>
    <message>
        <source>1 or 2 on the MSX</source>
        <translation>1 ou 2 sur le MSX</translation>
    </message>
    <message>
        <source>ends with {}, and must end with {}</source>
        <translation>finit par {}, et doit finir par {}</translation>
    </message>
    <message>
        <source>must give type {} fields of forms 0 to 5</source>
        <translation>doit donner au type {} des champs de formes 0 à 5</translation>
    </message>
    <message>
        <source>has an object at ({}, {}), and a map ends at {}</source>
        <translation>a un objet en ({}, {}), et une carte s’arrête à {}</translation>
    </message>
    <message>
        <source>{} colours in one row → {} and {}</source>
        <translation>{} couleurs sur une ligne → {} et {}</translation>
    </message>
    <message>
        <source>colour {}, {}</source>
        <translation>couleur {}, {}</translation>
    </message>
    <message>
        <source>took #{:06X} as its see-through background</source>
        <translation>#{:06X} a été pris pour fond transparent</translation>
    </message>
    <message>
        <source>goes on after the 0 that ends it at record {}; each must have {} bytes</source>
        <translation>continue après le 0 qui la termine à l’enregistrement {}&#xa0;; chacun doit avoir {} octets</translation>
    </message>
    <message>
        <source>has more records than the limit of {}</source>
        <translation>dépasse la limite de {} enregistrements</translation>
    </message>
    <message>
        <source>is a second map for the level of {}</source>
        <translation>est une seconde carte pour le niveau de {}</translation>
    </message>
    <message>
        <source>has {} bytes, and a {}x{} map has {}; for another size, add &quot;MAP_SIZE{}: defw WIDTH,HEIGHT&quot;</source>
        <translation>a {} octets, et une carte de {}x{} en a {}&#xa0;; pour une autre taille, ajoutez «&#xa0;MAP_SIZE{}: defw LARGEUR,HAUTEUR&#xa0;»</translation>
    </message>
    <message>
        <source>a project holds at most {} sprites</source>
        <translation>un projet contient au plus {} sprites</translation>
    </message>
    <message>
        <source>a project holds at most {} screens</source>
        <translation>un projet contient au plus {} écrans</translation>
    </message>
    <message numerus="yes">
        <source>{} screen</source>
        <translation>
            <numerusform>{} écran</numerusform>
            <numerusform>{} écrans</numerusform>
        </translation>
        <extra-po-msgid_plural>{} screens</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {}</source>
        <translation>import de {}</translation>
    </message>
    <message numerus="yes">
        <source>{} sprite</source>
        <translation>
            <numerusform>{} sprite</numerusform>
            <numerusform>{} sprites</numerusform>
        </translation>
        <extra-po-msgid_plural>{} sprites</extra-po-msgid_plural>
    </message>
    <message>
        <source> of {}x{}</source>
        <translation> de {}x{}</translation>
    </message>
    <message>
        <source> with {} frames</source>
        <translation> avec {} images</translation>
    </message>
    <message>
        <source>, replacing {}</source>
        <translation>, qui en remplacent {}</translation>
    </message>
    <message>
        <source>imported {}{}{}{}</source>
        <translation>import de {}{}{}{}</translation>
    </message>
    <message>
        <source>each row is padded to {} bytes</source>
        <translation>chaque ligne est complétée à {} octets</translation>
    </message>
    <message>
        <source>is {}x{}, and the screen is {}x{}</source>
        <translation>mesure {}x{}, et l’écran {}x{}</translation>
    </message>
    <message>
        <source>the files have no table {}</source>
        <translation>les fichiers n’ont pas de table {}</translation>
    </message>
    <message numerus="yes">
        <source>{} byte</source>
        <translation>
            <numerusform>{} octet</numerusform>
            <numerusform>{} octets</numerusform>
        </translation>
        <extra-po-msgid_plural>{} bytes</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}left out the last {}</source>
        <translation>{}omission de {} à la fin</translation>
    </message>
    <message>
        <source>holds {} characters, and video memory has 1 to 768</source>
        <translation>contient {} caractères, et la mémoire vidéo en a de 1 à 768</translation>
    </message>
    <message>
        <source>a sprite cannot be {} bytes by {} lines</source>
        <translation>un sprite ne peut faire {} octets sur {} lignes</translation>
    </message>
    <message>
        <source>its {} bytes make {} pictures of {} bytes by {} lines, and there must be 1 to {}</source>
        <translation>ses {} octets font {} images de {} octets sur {} lignes, et il en faut de 1 à {}</translation>
    </message>
    <message>
        <source>a map has 2, 4 or 8 bits a cell</source>
        <translation>une carte a 2, 4 ou 8 bits par case</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>donne une carte de {}x{}, et la limite est de 1 à {} cases de côté</translation>
    </message>
    <message>
        <source>{}: imported a map of {}x{}</source>
        <translation>{}&#xa0;: carte de {}x{} importée</translation>
    </message>
    <message>
        <source>level {} is not one for Lutin&apos;s engine, so it has no spawn list</source>
        <translation>le niveau {} n’est pas pour le moteur de Lutin&#xa0;; il n’a donc pas de liste d’apparitions</translation>
    </message>
    <message>
        <source>3 bytes: its sprite, then its address high byte first</source>
        <translation>3 octets&#xa0;: son sprite, puis son adresse, poids fort en premier</translation>
    </message>
    <message>
        <source>2 bytes: x and y</source>
        <translation>2 octets&#xa0;: x et y</translation>
    </message>
    <message>
        <source>a spawn needs {}</source>
        <translation>une apparition demande {}</translation>
    </message>
    <message>
        <source>makes {} spawns of {} bytes, and there must be 1 to 255</source>
        <translation>donne {} apparitions de {} octets, et il en faut de 1 à 255</translation>
    </message>
    <message numerus="yes">
        <source>{} spawn</source>
        <translation>
            <numerusform>{} apparition</numerusform>
            <numerusform>{} apparitions</numerusform>
        </translation>
        <extra-po-msgid_plural>{} spawns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} into {}</source>
        <translation>{}&#xa0;: import de {} dans {}</translation>
    </message>
    <message>
        <source>is past the limit of {} screens</source>
        <translation>dépasse la limite de {} écrans</translation>
    </message>
    <message>
        <source>would pass the limit of {} sprites</source>
        <translation>dépasserait la limite de {} sprites</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> et {} de plus</translation>
    </message>
    <message>
        <source>is also defined at {}:{}</source>
        <translation>est aussi définie en {}:{}</translation>
    </message>
    <message>
        <source>is cut short: it has {} bytes, and needs at least {}</source>
        <translation>est tronquée&#xa0;: elle a {} octets, et il en faut au moins {}</translation>
    </message>
    <message>
        <source>has {} bytes, which is not a whole number of {}-byte entries</source>
        <translation>a {} octets, ce qui ne fait pas un nombre entier d’entrées de {} octets</translation>
    </message>
    <message>
        <source>has {} entries, and the limit is {}</source>
        <translation>a {} entrées, et la limite est de {}</translation>
    </message>
    <message>
        <source>has {} bytes, and must have {}</source>
        <translation>a {} octets au lieu de {}</translation>
    </message>
    <message>
        <source>holds {}, outside {} to {}</source>
        <translation>contient {}, hors de {} à {}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>{}: imported {}</source>
        <translation>{}&#xa0;: importé&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}: left out {}</source>
        <translation>{}&#xa0;: omis&#xa0;: {}</translation>
    </message>
    <message>
        <source>sets {} to {}, outside {} to {}</source>
        <translation>règle {} à {}, hors de {} à {}</translation>
    </message>
    <message>
        <source>has more than {} different tiles</source>
        <translation>a plus de {} tuiles différentes</translation>
    </message>
    <message>
        <source>needs {}/{} characters</source>
        <translation>demande {}/{} caractères</translation>
    </message>
    <message>
        <source>needs {}/{} tiles</source>
        <translation>demande {}/{} tuiles</translation>
    </message>
    <message>
        <source>one character too many</source>
        <translation>un caractère de trop</translation>
    </message>
    <message>
        <source>one tile too many</source>
        <translation>une tuile de trop</translation>
    </message>
    <message>
        <source>{}, too many to merge</source>
        <translation>{}, trop pour les fusionner</translation>
    </message>
    <message>
        <source>{} → the one at {},{}, {} apart</source>
        <translation>{} → voir {},{}, à {} près</translation>
    </message>
    <message>
        <source>{}; the most alike are at {},{} and {},{}, and merging such tiles would make it fit</source>
        <translation>{}&#xa0;; les plus proches sont en {},{} et {},{}, et fusionner de telles tuiles le ferait tenir</translation>
    </message>
    <message>
        <source>{}, so {} took the most alike</source>
        <translation>{}&#xa0;; {} ont donc pris leur plus proche voisin</translation>
    </message>
    <message>
        <source>its tiles would run from {} past {}</source>
        <translation>ses tuiles iraient de {} jusqu’au-delà de {}</translation>
    </message>
    <message>
        <source>for lack of room, left out the tiles that the map does not use, which renumbers the rest</source>
        <translation>faute de place, les tuiles absentes de la carte sont omises, ce qui renumérote les autres</translation>
    </message>
    <message>
        <source>a tile of {}x{} does not fit the screen</source>
        <translation>une tuile de {}x{} ne tient pas dans l’écran</translation>
    </message>
    <message>
        <source>has tiles of {}x{}, and the MSX&apos;s are made of 8x8 characters</source>
        <translation>a des tuiles de {}x{}, et celles du MSX sont faites de caractères de 8x8</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is {} cells a side</source>
        <translation>donne une carte de {}x{}, et la limite est de {} cases de côté</translation>
    </message>
    <message>
        <source>a map of {}x{}</source>
        <translation>une carte de {}x{}</translation>
    </message>
    <message numerus="yes">
        <source>{} object</source>
        <translation>
            <numerusform>{} objet</numerusform>
            <numerusform>{} objets</numerusform>
        </translation>
        <extra-po-msgid_plural>{} objects</extra-po-msgid_plural>
    </message>
    <message>
        <source>a map of {}x{} with {}</source>
        <translation>une carte de {}x{} avec {}</translation>
    </message>
    <message>
        <source>imported {} in place of level {}</source>
        <translation>import d’{} à la place du niveau {}</translation>
    </message>
    <message>
        <source>imported {} as level {}</source>
        <translation>import d’{} comme niveau {}</translation>
    </message>
    <message numerus="yes">
        <source>{} character</source>
        <translation>
            <numerusform>{} caractère</numerusform>
            <numerusform>{} caractères</numerusform>
        </translation>
        <extra-po-msgid_plural>{} characters</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} tile</source>
        <translation>
            <numerusform>{} tuile</numerusform>
            <numerusform>{} tuiles</numerusform>
        </translation>
        <extra-po-msgid_plural>{} tiles</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {} of {}x{}, numbered {} to {}</source>
        <translation>import de {} de {}x{}, numéros {} à {}</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;, cell {},{}: {}</source>
        <translation>calque «&#xa0;{}&#xa0;», case {},{}&#xa0;: {}</translation>
    </message>
    <message>
        <source>no tile set has tile {}</source>
        <translation>aucun jeu de tuiles n’a la tuile {}</translation>
    </message>
    <message>
        <source>the layers make too many different tiles</source>
        <translation>les calques donnent trop de tuiles différentes</translation>
    </message>
    <message>
        <source>merged {} layers into one</source>
        <translation>{} calques fusionnés en un seul</translation>
    </message>
    <message>
        <source>left out &quot;{}&quot;, which is hidden or an image layer</source>
        <translation>«&#xa0;{}&#xa0;» est omis&#xa0;: c’est un calque masqué ou d’image</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>une couleur</translation>
    </message>
    <message>
        <source>a pixel</source>
        <translation>un pixel</translation>
    </message>
    <message>
        <source>a tile</source>
        <translation>une tuile</translation>
    </message>
    <message>
        <source>the width</source>
        <translation>la largeur</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>la hauteur</translation>
    </message>
    <message>
        <source>names neither a tile file nor a screen file</source>
        <translation>ne nomme ni fichier de tuiles ni fichier d’écran</translation>
    </message>
    <message>
        <source>PROJECT, TILES, SCREEN or SPRITES</source>
        <translation>PROJECT, TILES, SCREEN ou SPRITES</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>unpacks to more than the CPC&apos;s {} bytes</source>
        <translation>dépasse, une fois décompressé, les {} octets du CPC</translation>
    </message>
    <message>
        <source>is cut short: its packed data ends after {} of {} bytes</source>
        <translation>est tronqué&#xa0;: ses données compressées s’arrêtent après {} octets sur {}</translation>
    </message>
    <message>
        <source>is not an Art Studio palette, which has {} bytes and starts with the mode</source>
        <translation>n’est pas une palette Art Studio, qui a {} octets et commence par le mode</translation>
    </message>
    <message>
        <source>is not an Art Studio window: it ends by stating {} lines of {} bits, and holds {} bytes</source>
        <translation>n’est pas une fenêtre Art Studio&#xa0;: sa fin annonce {} lignes de {} bits, et il contient {} octets</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objet entre { }</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>est donné deux fois</translation>
    </message>
    <message>
        <source>lacks the key &quot;{}&quot;</source>
        <translation>n’a pas la clé «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>has the unknown key &quot;{:.64}&quot;</source>
        <translation>a la clé inconnue «&#xa0;{:.64}&#xa0;»</translation>
    </message>
    <message>
        <source>must be {}</source>
        <translation>doit être {}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>must be from {} to {}, not {}</source>
        <translation>doit aller de {} à {}, et non valoir {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>must be one of &quot;{}&quot;, not &quot;{:.64}&quot;</source>
        <translation>doit être parmi &quot;{}&quot;, et non &quot;{:.64}&quot;</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>une liste entre [ ]</translation>
    </message>
    <message>
        <source>must have {} entries, not {}</source>
        <translation>doit avoir {} entrées, et non {}</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>ne doit pas être vide</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>un nombre est trop grand</translation>
    </message>
    <message>
        <source>damaged JSON: {}</source>
        <translation>JSON endommagé&#xa0;: {}</translation>
    </message>
    <message>
        <source>holds more than the limit of {} values</source>
        <translation>dépasse la limite de {} valeurs</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of {}</source>
        <translation>dépasse la limite de {} niveaux d’imbrication</translation>
    </message>
    <message>
        <source>must be 0, 2, 4 or 8</source>
        <translation>doit valoir 0, 2, 4 ou 8</translation>
    </message>
    <message>
        <source>need a type, and the project has no objectTypes</source>
        <translation>demandent un type, et le projet n’a pas d’objectTypes</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MiB</source>
        <translation>dépasserait la limite de {} Mio</translation>
    </message>
    <message>
        <source>was not saved, because it could not be opened again: {}</source>
        <translation>n’a pas été enregistré, car il ne pourrait être rouvert&#xa0;: {}</translation>
    </message>
    <message>
        <source>was written by a newer version of Lutin, and is not saved over</source>
        <translation>a été écrit par une version plus récente de Lutin, et n’est pas écrasé</translation>
    </message>
    <message>
        <source>has a row of {} characters, not {}</source>
        <translation>a une ligne de {} caractères, et non {}</translation>
    </message>
    <message>
        <source>has something other than a hexadecimal digit or a dot at x {}</source>
        <translation>a autre chose qu’un chiffre hexadécimal ou un point en x {}</translation>
    </message>
    <message>
        <source>has pen {} at x {}, and the mode&apos;s last is {}</source>
        <translation>a le stylo {} en x {}, et le dernier du mode est {}</translation>
    </message>
    <message>
        <source>must be from {} to {} wide, not {}</source>
        <translation>doit avoir une largeur de {} à {}, et non {}</translation>
    </message>
    <message>
        <source>must be eight of # or ., a space and two colours, such as &quot;##....## F1&quot;</source>
        <translation>doit être huit # ou ., une espace et deux couleurs, comme &quot;##....## F1&quot;</translation>
    </message>
    <message>
        <source>must have rows of 16 characters, each # or .</source>
        <translation>doit avoir des lignes de 16 caractères, chacun # ou .</translation>
    </message>
    <message>
        <source>must all have the size of the first, {}x{}</source>
        <translation>doivent toutes avoir la taille de la première, {}x{}</translation>
    </message>
    <message>
        <source>must be {}x{} for a screen</source>
        <translation>doit mesurer {}x{} pour un écran</translation>
    </message>
    <message>
        <source>must be at most {0}x{0}</source>
        <translation>doit mesurer au plus {0}x{0}</translation>
    </message>
    <message>
        <source>must be # and four hexadecimal digits, such as &quot;#C001&quot;</source>
        <translation>doit être # suivi de quatre chiffres hexadécimaux, comme &quot;#C001&quot;</translation>
    </message>
    <message>
        <source>have more frames in all than the limit of {}</source>
        <translation>dépassent en tout la limite de {} images</translation>
    </message>
    <message>
        <source>must be up to 64 letters, digits and underscores, and must not start with a digit</source>
        <translation>doit compter au plus 64 lettres, chiffres et tirets bas, et ne pas commencer par un chiffre</translation>
    </message>
    <message>
        <source>{} is from a newer Lutin; this one reads up to format {}</source>
        <translation>{} vient d’un Lutin plus récent&#xa0;; celui-ci lit jusqu’au format {}</translation>
    </message>
    <message>
        <source>is not an RGAS project with sprites: its _ImageList is missing or empty</source>
        <translation>n’est pas un projet RGAS avec des sprites&#xa0;: son _ImageList est absent ou vide</translation>
    </message>
    <message>
        <source>has {} sprites, and the limit is {}</source>
        <translation>a {} sprites, et la limite est de {}</translation>
    </message>
    <message>
        <source>is not for the CPC: it needs a Mode from 0 to 2, and Inks from 0 to 26</source>
        <translation>n’est pas pour le CPC&#xa0;: il faut un Mode de 0 à 2, et des Inks de 0 à 26</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, which does not fit the screen</source>
        <translation>le sprite «&#xa0;{}&#xa0;» mesure {}x{}, et ne tient pas dans l’écran</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, and has {} pixels</source>
        <translation>le sprite «&#xa0;{}&#xa0;» mesure {}x{}, et a {} pixels</translation>
    </message>
    <message>
        <source>the compiled sprites pass 64 KB at {}; name the draw_ labels of those to compile</source>
        <translation>les sprites compilés dépassent 64 Ko à {}&#xa0;; nommez les étiquettes draw_ de ceux à compiler</translation>
    </message>
    <message>
        <source>is not an SC2 file, which starts with FE and three addresses</source>
        <translation>n’est pas un fichier SC2, qui commence par FE et trois adresses</translation>
    </message>
    <message>
        <source>its header gives {:04X} to {:04X}, which is not in video memory</source>
        <translation>son en-tête donne {:04X} à {:04X}, hors de la mémoire vidéo</translation>
    </message>
    <message>
        <source>is cut short: its header promises {} bytes, and {} follow</source>
        <translation>est tronqué&#xa0;: son en-tête annonce {} octets, et {} suivent</translation>
    </message>
    <message>
        <source>holds {:04X} to {:04X} of video memory, with no patterns of characters or sprites</source>
        <translation>contient la mémoire vidéo de {:04X} à {:04X}, sans motifs de caractères ni de sprites</translation>
    </message>
    <message>
        <source>pixels would pass the limit of {} MiB with this layout</source>
        <translation>pixels dépasserait la limite de {} Mio avec cette disposition</translation>
    </message>
    <message>
        <source>there is no table {}; the project has {}</source>
        <translation>il n’y a pas de table {}&#xa0;; le projet a {}</translation>
    </message>
    <message>
        <source>{} cannot be exported: {}</source>
        <translation>{} ne peut être exportée&#xa0;: {}</translation>
    </message>
    <message>
        <source>the tile set has no tile size, or a negative margin or spacing</source>
        <translation>le jeu de tuiles n’a pas de taille de tuile, ou a une marge ou un espacement négatif</translation>
    </message>
    <message>
        <source>the tile set {}</source>
        <translation>le jeu de tuiles {}</translation>
    </message>
    <message>
        <source>its encoding &quot;{}&quot; is not one of Tiled&apos;s</source>
        <translation>son encodage «&#xa0;{}&#xa0;» n’est pas de ceux de Tiled</translation>
    </message>
    <message>
        <source>{} compression cannot be imported; in Tiled&apos;s map properties, choose CSV, zlib or gzip</source>
        <translation>la compression {} ne peut être importée&#xa0;; dans les propriétés de la carte de Tiled, choisissez CSV, zlib ou gzip</translation>
    </message>
    <message>
        <source>line {} has a value that is not a tile&apos;s number</source>
        <translation>la ligne {} a une valeur qui n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>it has {} cells, and the map has {}</source>
        <translation>il a {} cases, et la carte {}</translation>
    </message>
    <message>
        <source>the object&apos;s template {}</source>
        <translation>le modèle de l’objet {}</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile layers</source>
        <translation>dépasse la limite de {} calques de tuiles</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;: {}</source>
        <translation>calque «&#xa0;{}&#xa0;»&#xa0;: {}</translation>
    </message>
    <message>
        <source>is not a Tiled map or tile set</source>
        <translation>n’est ni une carte ni un jeu de tuiles de Tiled</translation>
    </message>
    <message>
        <source>a tile {}</source>
        <translation>une tuile {}</translation>
    </message>
    <message>
        <source>is an infinite map; in Tiled&apos;s map properties, turn Infinite off</source>
        <translation>est une carte infinie&#xa0;; désactivez Infini dans les propriétés de la carte de Tiled</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>mesure {}x{}, et la limite est de 1 à {} cases de côté</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile sets</source>
        <translation>dépasse la limite de {} jeux de tuiles</translation>
    </message>
    <message>
        <source>cell {} of the layer is &quot;{}&quot;, which is not a tile&apos;s number</source>
        <translation>la case {} du calque vaut «&#xa0;{}&#xa0;», qui n’est pas un numéro de tuile</translation>
    </message>
    <message>
        <source>msx1 or msx2</source>
        <translation>msx1 ou msx2</translation>
    </message>
    <message>
        <source>a row of 16 dots and hexadecimal digits</source>
        <translation>une ligne de 16 points et chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>it wrote to the ROM at #{:04X}</source>
        <translation>il a écrit dans la ROM en #{:04X}</translation>
    </message>
    <message>
        <source>the Z80 build hangs, near #{:04X}</source>
        <translation>la version Z80 se bloque, près de #{:04X}</translation>
    </message>
    <message>
        <source>the Z80 build misbehaves: {}</source>
        <translation>la version Z80 se comporte mal&#xa0;: {}</translation>
    </message>
    <message>
        <source>the collision lists of the moving sprites</source>
        <translation>les listes de collision des sprites mobiles</translation>
    </message>
    <message>
        <source>{} ({} bytes)</source>
        <translation>{} ({} octets)</translation>
    </message>
    <message>
        <source>a CPC 464</source>
        <translation>un CPC 464</translation>
    </message>
    <message>
        <source>a 32 KB cartridge</source>
        <translation>une cartouche de 32 Ko</translation>
    </message>
    <message>
        <source>the game is {} bytes too large for {}, which leaves {} bytes beside the engine. The largest parts are {}</source>
        <translation>le jeu a {} octets de trop pour {}, qui laisse {} octets à côté du moteur. Les plus grosses parties sont {}</translation>
    </message>
    <message>
        <source>it wrote to video memory too fast</source>
        <translation>il a écrit trop vite dans la mémoire vidéo</translation>
    </message>
    <message>
        <source>the measurement was stopped</source>
        <translation>la mesure a été arrêtée</translation>
    </message>
    <message>
        <source>the real machine cannot hold this level&apos;s rate: {} of {} ticks take more than their {:.1f} ms, up to {:.1f} ms. Give a tick more frames, or have less move</source>
        <translation>la vraie machine ne peut tenir la cadence de ce niveau&#xa0;: {} ticks sur {} dépassent leurs {:.1f} ms, jusqu’à {:.1f} ms. Donnez plus de trames à un tick, ou faites bouger moins de choses</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>bleu vif</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>mauve</source>
        <translation>mauve</translation>
    </message>
    <message>
        <source>bright red</source>
        <translation>rouge vif</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>pourpre</translation>
    </message>
    <message>
        <source>bright magenta</source>
        <translation>magenta vif</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>bleu ciel</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>pastel blue</source>
        <translation>bleu pastel</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>pastel magenta</source>
        <translation>magenta pastel</translation>
    </message>
    <message>
        <source>bright green</source>
        <translation>vert vif</translation>
    </message>
    <message>
        <source>sea green</source>
        <translation>vert marin</translation>
    </message>
    <message>
        <source>bright cyan</source>
        <translation>cyan vif</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>vert citron</translation>
    </message>
    <message>
        <source>pastel green</source>
        <translation>vert pastel</translation>
    </message>
    <message>
        <source>pastel cyan</source>
        <translation>cyan pastel</translation>
    </message>
    <message>
        <source>bright yellow</source>
        <translation>jaune vif</translation>
    </message>
    <message>
        <source>pastel yellow</source>
        <translation>jaune pastel</translation>
    </message>
    <message>
        <source>bright white</source>
        <translation>blanc brillant</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>transparent</translation>
    </message>
    <message>
        <source>medium green</source>
        <translation>vert moyen</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>vert clair</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>bleu foncé</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>bleu clair</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>rouge foncé</translation>
    </message>
    <message>
        <source>medium red</source>
        <translation>rouge moyen</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>rouge clair</translation>
    </message>
    <message>
        <source>dark yellow</source>
        <translation>jaune foncé</translation>
    </message>
    <message>
        <source>light yellow</source>
        <translation>jaune clair</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>vert foncé</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>TABLESP holds at most 255 invaders</source>
        <translation>TABLESP contient au plus 255 envahisseurs</translation>
    </message>
    <message>
        <source>select an invader first</source>
        <translation>sélectionnez d’abord un envahisseur</translation>
    </message>
    <message>
        <source>a formation is made of invaders, and the ship is selected</source>
        <translation>une formation se compose d’envahisseurs, et le vaisseau est sélectionné</translation>
    </message>
    <message>
        <source>{} sprites of this size do not fit the screen in that formation</source>
        <translation>{} sprites de cette taille ne tiennent pas à l’écran dans cette formation</translation>
    </message>
    <message>
        <source>the text defines {} bytes, and an entry has 3: the sprite, then the address, high byte first</source>
        <translation>le texte définit {} octets, et une entrée en a 3&#xa0;: le sprite, puis l’adresse, poids fort en premier</translation>
    </message>
    <message>
        <source>a sprite has at most {} frames</source>
        <translation>un sprite a au plus {} images</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>un sprite doit avoir au moins une image</translation>
    </message>
    <message>
        <source>this part of the block lies past number 255</source>
        <translation>cette partie du bloc est au-delà du numéro 255</translation>
    </message>
    <message>
        <source>line {} of the title has a character that the font lacks; it has capitals, digits and common punctuation</source>
        <translation>la ligne {} du titre a un caractère absent de la police, qui a les majuscules, les chiffres et la ponctuation courante</translation>
    </message>
    <message>
        <source>line {} of the title has {} characters, and {} fit</source>
        <translation>la ligne {} du titre a {} caractères, et il en tient {}</translation>
    </message>
    <message>
        <source>the title has {} lines, and {} fit</source>
        <translation>le titre a {} lignes, et il en tient {}</translation>
    </message>
    <message>
        <source>this map is for your own engine, so Lutin&apos;s cannot play it</source>
        <translation>cette carte est pour votre propre moteur&#xa0;; celui de Lutin ne peut la jouer</translation>
    </message>
    <message>
        <source>level {}</source>
        <translation>niveau {}</translation>
    </message>
    <message>
        <source>{} has sprite number {}, and the table has {}</source>
        <translation>{} a le sprite numéro {}, et la table en a {}</translation>
    </message>
    <message>
        <source>below the screen&apos;s start at #C000</source>
        <translation>avant le début de l’écran, en #C000</translation>
    </message>
    <message>
        <source>in a gap that the screen does not show</source>
        <translation>dans un intervalle que l’écran n’affiche pas</translation>
    </message>
    <message>
        <source>{} is at #{:04X}, {}</source>
        <translation>{} est en #{:04X}, {}</translation>
    </message>
    <message>
        <source>{} at #{:04X} would leave the screen</source>
        <translation>{} en #{:04X} sortirait de l’écran</translation>
    </message>
    <message>
        <source>{} has a blank picture</source>
        <translation>{} a une image vide</translation>
    </message>
    <message>
        <source>{} overlaps {}</source>
        <translation>{} chevauche {}</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>le vaisseau</translation>
    </message>
    <message>
        <source>invader {}</source>
        <translation>l’envahisseur {}</translation>
    </message>
    <message>
        <source>the engine plays in modes 0 and 1, and the project is in mode 2</source>
        <translation>le moteur joue en modes 0 et 1, et le projet est en mode 2</translation>
    </message>
    <message>
        <source>{} invaders play, and the engine has room for {}</source>
        <translation>{} envahisseurs jouent, et le moteur a de la place pour {}</translation>
    </message>
    <message>
        <source>{} invaders play; more than {} slow the game down</source>
        <translation>{} envahisseurs jouent&#xa0;; au-delà de {}, le jeu ralentit</translation>
    </message>
    <message>
        <source>an explosion lasts {} passes, and the engine counts up to {}</source>
        <translation>une explosion dure {} passes, et le moteur compte jusqu’à {}</translation>
    </message>
    <message>
        <source>{} is {}; above {} the game is {}</source>
        <translation>{} vaut {}&#xa0;; au-delà de {}, le jeu est {}</translation>
    </message>
    <message>
        <source>the ship&apos;s speed (VJOY)</source>
        <translation>la vitesse du vaisseau (VJOY)</translation>
    </message>
    <message>
        <source>jerky</source>
        <translation>saccadé</translation>
    </message>
    <message>
        <source>the invaders&apos; speed (VAUTO)</source>
        <translation>la vitesse des envahisseurs (VAUTO)</translation>
    </message>
    <message>
        <source>the missiles&apos; speed (VMISS)</source>
        <translation>la vitesse des missiles (VMISS)</translation>
    </message>
    <message>
        <source>the step across (STEPX)</source>
        <translation>le pas horizontal (STEPX)</translation>
    </message>
    <message>
        <source>unplayable</source>
        <translation>injouable</translation>
    </message>
    <message>
        <source>the step up or down (STEPY)</source>
        <translation>le pas vertical (STEPY)</translation>
    </message>
    <message>
        <source>invaders are faster than the ship (VAUTO above VJOY), so it cannot escape</source>
        <translation>les envahisseurs sont plus rapides que le vaisseau (VAUTO au-dessus de VJOY), qui ne peut donc fuir</translation>
    </message>
    <message>
        <source>missiles are no faster than the ship (VMISS not above VJOY), so it can run into its own</source>
        <translation>les missiles ne vont pas plus vite que le vaisseau (VMISS pas au-dessus de VJOY), qui peut donc heurter les siens</translation>
    </message>
    <message>
        <source>the sprite table takes {} bytes, and its budget is {}</source>
        <translation>la table des sprites occupe {} octets, et son budget est de {}</translation>
    </message>
    <message>
        <source>{} has {} pictures, and its count holds up to 255</source>
        <translation>{} a {} images, et son compteur va jusqu’à 255</translation>
    </message>
    <message>
        <source>{} uses sprite number {}, and the table has {}</source>
        <translation>{} utilise le sprite numéro {}, et la table en a {}</translation>
    </message>
    <message>
        <source>the mine is blank, so nothing can hit it</source>
        <translation>la mine est vide&#xa0;; rien ne peut donc la toucher</translation>
    </message>
    <message>
        <source>the mine has pixels that are not in the mine pen, {}</source>
        <translation>la mine a des pixels d’un autre stylo que celui des mines, le {}</translation>
    </message>
    <message>
        <source>the missile uses pen {}, which is kept for mines</source>
        <translation>le missile utilise le stylo {}, réservé aux mines</translation>
    </message>
    <message>
        <source>the explosion</source>
        <translation>l’explosion</translation>
    </message>
    <message>
        <source>the explosion of kind &quot;{}&quot;</source>
        <translation>l’explosion de l’espèce «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>the missile is blank</source>
        <translation>le missile est vide</translation>
    </message>
    <message>
        <source> (and {} more like it)</source>
        <translation> (et {} autres semblables)</translation>
    </message>
    <message>
        <source>there are {} objects, and their count holds up to 65535</source>
        <translation>il y a {} objets, et leur compteur va jusqu’à 65535</translation>
    </message>
    <message>
        <source>the map is {}x{}, and the engine takes {} to {} tiles a side</source>
        <translation>la carte mesure {}x{}, et le moteur accepte de {} à {} tuiles de côté</translation>
    </message>
    <message>
        <source>the map has {} tiles, and the engine has room for {}</source>
        <translation>la carte a {} tuiles, et le moteur a de la place pour {}</translation>
    </message>
    <message>
        <source>the spawn points give {} enemies, and the engine has room for {}</source>
        <translation>les points d’apparition donnent {} ennemis, et le moteur a de la place pour {}</translation>
    </message>
    <message>
        <source>spawn point {}</source>
        <translation>le point d’apparition {}</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>le départ</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is outside the {}x{} map</source>
        <translation>{} en ({}, {}) est hors de la carte de {}x{}</translation>
    </message>
    <message>
        <source>{} is at ({}, {}), and its table holds up to 255</source>
        <translation>{} est en ({}, {}), et sa table va jusqu’à 255</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is not on floor</source>
        <translation>{} en ({}, {}) n’est pas sur du sol</translation>
    </message>
    <message>
        <source>the enemies of spawn point {} at ({}, {}) can never move</source>
        <translation>les ennemis du point d’apparition {} en ({}, {}) ne pourront jamais bouger</translation>
    </message>
    <message>
        <source>enemies are drawn with tile {}, which is not defined</source>
        <translation>les ennemis sont dessinés avec la tuile {}, qui n’est pas définie</translation>
    </message>
    <message>
        <source>the player has no sprites</source>
        <translation>le joueur n’a pas de sprites</translation>
    </message>
    <message>
        <source>the player&apos;s poses need {} sprite patterns, and there are {}</source>
        <translation>les poses du joueur demandent {} motifs de sprite, et il y en a {}</translation>
    </message>
    <message>
        <source>the screen has no free place for it</source>
        <translation>l’écran n’a pas de place libre pour lui</translation>
    </message>
    <message>
        <source>the map has no floor</source>
        <translation>la carte n’a pas de sol</translation>
    </message>
    <message>
        <source>Move to a free place</source>
        <translation>Déplacer vers une place libre</translation>
    </message>
    <message>
        <source>Delete the entry</source>
        <translation>Supprimer l’entrée</translation>
    </message>
    <message>
        <source>Play the whole list</source>
        <translation>Jouer toute la liste</translation>
    </message>
    <message>
        <source>Place sprite 1 as the ship</source>
        <translation>Placer le sprite 1 comme vaisseau</translation>
    </message>
    <message>
        <source>Move to the nearest floor</source>
        <translation>Déplacer vers le sol le plus proche</translation>
    </message>
    <message>
        <source>Move into the map</source>
        <translation>Ramener dans la carte</translation>
    </message>
    <message>
        <source>Use them all</source>
        <translation>Les utiliser tous</translation>
    </message>
    <message>
        <source>Wall the border</source>
        <translation>Murer le bord</translation>
    </message>
    <message>
        <source>Use more bits</source>
        <translation>Utiliser plus de bits</translation>
    </message>
    <message>
        <source>Clear its cells</source>
        <translation>Vider ses cases</translation>
    </message>
    <message>
        <source>Bring within range</source>
        <translation>Ramener dans les bornes</translation>
    </message>
    <message>
        <source>Keep it for my own engine</source>
        <translation>La garder pour mon moteur</translation>
    </message>
    <message>
        <source>Use playable speeds</source>
        <translation>Prendre des vitesses jouables</translation>
    </message>
    <message>
        <source>that problem has gone</source>
        <translation>ce problème a disparu</translation>
    </message>
    <message>
        <source>code 0 cannot change places, because it ends CHRPTN</source>
        <translation>le code 0 ne peut changer de place, car il termine CHRPTN</translation>
    </message>
    <message>
        <source>code {} cannot change places, because it belongs to the font</source>
        <translation>le code {} ne peut changer de place, car il appartient à la police</translation>
    </message>
    <message>
        <source>a project holds at most {} levels</source>
        <translation>un projet contient au plus {} niveaux</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>un projet doit avoir au moins un niveau</translation>
    </message>
    <message>
        <source>the start can be moved, but not deleted</source>
        <translation>le départ peut être déplacé, mais pas supprimé</translation>
    </message>
    <message>
        <source>a project needs at least one kind of invader</source>
        <translation>un projet doit avoir au moins une espèce d’envahisseur</translation>
    </message>
    <message>
        <source>that would lose this map; add a new level, and change its kind</source>
        <translation>cette carte serait perdue&#xa0;; ajoutez un niveau, et changez son genre</translation>
    </message>
    <message>
        <source>as characters, the map would have more than {} cells a side</source>
        <translation>en caractères, la carte aurait plus de {} cases de côté</translation>
    </message>
    <message>
        <source>a project holds at most {} object types</source>
        <translation>un projet contient au plus {} types d’objet</translation>
    </message>
    <message>
        <source>a type has at most {} fields</source>
        <translation>un type a au plus {} champs</translation>
    </message>
    <message>
        <source>a type needs at least one field</source>
        <translation>un type doit avoir au moins un champ</translation>
    </message>
    <message>
        <source>a maze with corridors {} wide needs a map of at least {} cells a side</source>
        <translation>un labyrinthe aux couloirs de largeur {} demande une carte d’au moins {} cases de côté</translation>
    </message>
    <message>
        <source>choose the tile for the walls first</source>
        <translation>choisissez d’abord la tuile des murs</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Ship speed</source>
        <translation>Vitesse du vaisseau</translation>
    </message>
    <message>
        <source>Moves of the ship in a tick</source>
        <translation>Déplacements du vaisseau par tick</translation>
    </message>
    <message>
        <source>Invader speed</source>
        <translation>Vitesse ennemie</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Vitesse des missiles</translation>
    </message>
    <message>
        <source>Moves of each missile in a tick</source>
        <translation>Déplacements de chaque missile par tick</translation>
    </message>
    <message>
        <source>Step across</source>
        <translation>Pas horizontal</translation>
    </message>
    <message>
        <source>Bytes covered by a move</source>
        <translation>Octets parcourus par déplacement</translation>
    </message>
    <message>
        <source>Step up or down</source>
        <translation>Pas vertical</translation>
    </message>
    <message>
        <source>Lines covered by a move</source>
        <translation>Lignes parcourues par déplacement</translation>
    </message>
    <message>
        <source>Frames a tick</source>
        <translation>Trames par tick</translation>
    </message>
    <message>
        <source>How many 50 Hz frames a tick lasts</source>
        <translation>Durée d’un tick, en trames à 50 Hz</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>box</source>
        <translation>boîte</translation>
    </message>
    <message>
        <source>tight box</source>
        <translation>boîte ajustée</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forme</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Where a missile goes: always up; along the stick, or up; along the stick, or the way it was last held</source>
        <translation>Où part un missile&#xa0;: toujours en haut&#xa0;; selon la manette, ou en haut&#xa0;; selon la manette, ou sa dernière direction</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>manette</translation>
    </message>
    <message>
        <source>last stick</source>
        <translation>dernière direction</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>À la fois</translation>
    </message>
    <message>
        <source>How many missiles can fly at once</source>
        <translation>Combien de missiles peuvent voler à la fois</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharge</translation>
    </message>
    <message>
        <source>Ticks between shots while fire is held</source>
        <translation>Ticks entre deux tirs quand le bouton reste enfoncé</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Envahisseurs</translation>
    </message>
    <message>
        <source>Explosion pace</source>
        <translation>Rythme d’explosion</translation>
    </message>
    <message>
        <source>Invader passes that each picture of an explosion lasts</source>
        <translation>Durée de chaque image d’une explosion, en passes des envahisseurs</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Résurrection</translation>
    </message>
    <message>
        <source>Return where killed</source>
        <translation>Revenir au lieu de sa mort</translation>
    </message>
    <message>
        <source>A dead invader returns where it died, not at its place in the spawn list</source>
        <translation>Un envahisseur mort revient là où il est mort, et non à sa place dans la liste d’apparitions</translation>
    </message>
    <message>
        <source>Mine every</source>
        <translation>Mine tous les</translation>
    </message>
    <message>
        <source>Invader moves between two mines</source>
        <translation>Déplacements d’envahisseurs entre deux mines</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Ships at the start of a game</source>
        <translation>Vaisseaux au début d’une partie</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>Envahisseur</translation>
    </message>
    <message>
        <source>Points for an invader</source>
        <translation>Points pour un envahisseur</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Points for a mine</source>
        <translation>Points pour une mine</translation>
    </message>
    <message>
        <source>Won round ×</source>
        <translation>Manche gagnée ×</translation>
    </message>
    <message>
        <source>A won round&apos;s points are multiplied by this</source>
        <translation>Multiplie les points d’une manche gagnée</translation>
    </message>
    <message>
        <source>Extra ship</source>
        <translation>Vaisseau bonus</translation>
    </message>
    <message>
        <source>Hundreds of points that give a ship</source>
        <translation>Centaines de points qui donnent un vaisseau</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Random challenge</source>
        <translation>Défi aléatoire</translation>
    </message>
    <message>
        <source>Each round draws its speeds, fire mode and number of invaders</source>
        <translation>Chaque manche tire au sort ses vitesses, son mode de tir et son nombre d’envahisseurs</translation>
    </message>
    <message>
        <source>Refusal cost</source>
        <translation>Coût d’un refus</translation>
    </message>
    <message>
        <source>Points lost by refusing a draw</source>
        <translation>Points perdus en refusant un tirage</translation>
    </message>
    <message>
        <source>Mine pen</source>
        <translation>Stylo des mines</translation>
    </message>
    <message>
        <source>The pen by which the engine knows a mine</source>
        <translation>Le stylo auquel le moteur reconnaît une mine</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed and inputs give the same game</source>
        <translation>La même graine et les mêmes commandes donnent la même partie</translation>
    </message>
    <message>
        <source>Seed from the clock</source>
        <translation>Graine tirée de l’horloge</translation>
    </message>
    <message>
        <source>The built game takes its seed from the moment at which the player starts</source>
        <translation>Le jeu construit tire sa graine de l’instant où le joueur commence</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Step period</source>
        <translation>Période de pas</translation>
    </message>
    <message>
        <source>Ticks between an enemy&apos;s steps: lower is harder</source>
        <translation>Ticks entre deux pas d’un ennemi&#xa0;: plus c’est bas, plus c’est dur</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Course maximale</translation>
    </message>
    <message>
        <source>The most steps that an enemy takes before it turns</source>
        <translation>Le plus grand nombre de pas d’un ennemi avant de tourner</translation>
    </message>
    <message>
        <source>Per spawn point</source>
        <translation>Par apparition</translation>
    </message>
    <message>
        <source>Enemies that each spawn point gives</source>
        <translation>Ennemis que donne chaque point d’apparition</translation>
    </message>
    <message>
        <source>Spawn point limit</source>
        <translation>Apparitions max.</translation>
    </message>
    <message>
        <source>Only this many spawn points are used</source>
        <translation>Seul ce nombre de points d’apparition est utilisé</translation>
    </message>
    <message>
        <source>Type 2 turns left</source>
        <translation>Le type 2 tourne à gauche</translation>
    </message>
    <message>
        <source>Type 2 turns anticlockwise; type 1 always turns clockwise</source>
        <translation>Le type 2 tourne dans le sens antihoraire&#xa0;; le type 1, toujours dans le sens horaire</translation>
    </message>
    <message>
        <source>Random first direction</source>
        <translation>Première direction au hasard</translation>
    </message>
    <message>
        <source>Otherwise every enemy starts facing up</source>
        <translation>Sinon, chaque ennemi commence tourné vers le haut</translation>
    </message>
    <message>
        <source>Range from the lowest bit</source>
        <translation>Course selon le bit faible</translation>
    </message>
    <message>
        <source>A run is 0 or 1 steps, by the lowest bit of a draw, as in sample011</source>
        <translation>Une course fait 0 ou 1 pas, selon le bit faible d’un tirage, comme dans sample011</translation>
    </message>
    <message>
        <source>A step restarts the counter</source>
        <translation>Un pas relance le compteur</translation>
    </message>
    <message>
        <source>Otherwise only a turn does</source>
        <translation>Sinon, seul un virage le fait</translation>
    </message>
    <message>
        <source>Blocked by number</source>
        <translation>Obstacles par numéro</translation>
    </message>
    <message>
        <source>Tiles 1, 2 and 11 to 18 block an enemy whatever their roles, as in sample011</source>
        <translation>Les tuiles 1, 2 et 11 à 18 bloquent un ennemi quel que soit leur rôle, comme dans sample011</translation>
    </message>
    <message>
        <source>Restore the floor</source>
        <translation>Rétablir le sol</translation>
    </message>
    <message>
        <source>An enemy leaves behind what was there; otherwise it leaves tile 0</source>
        <translation>Un ennemi laisse derrière lui ce qui s’y trouvait&#xa0;; sinon, il laisse la tuile 0</translation>
    </message>
    <message>
        <source>Come out one by one</source>
        <translation>Sortir un par un</translation>
    </message>
    <message>
        <source>Enemies wait until their spawn point is free; otherwise all start on it</source>
        <translation>Les ennemis attendent que leur point d’apparition soit libre&#xa0;; sinon, tous y commencent</translation>
    </message>
    <message>
        <source>Face the new way at once</source>
        <translation>Se tourner aussitôt</translation>
    </message>
    <message>
        <source>Otherwise an enemy&apos;s picture changes on its next step</source>
        <translation>Sinon, l’image d’un ennemi change à son pas suivant</translation>
    </message>
    <message>
        <source>Half-tile movement</source>
        <translation>Déplacement par demi-tuile</translation>
    </message>
    <message>
        <source>From half of the step period on, an enemy is drawn one character further along</source>
        <translation>Dès la moitié de la période de pas, un ennemi est dessiné un caractère plus loin</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Walk period</source>
        <translation>Période de marche</translation>
    </message>
    <message>
        <source>Ticks that half a tile takes</source>
        <translation>Ticks que prend une demi-tuile</translation>
    </message>
    <message>
        <source>Slide round corners</source>
        <translation>Glisser dans les angles</translation>
    </message>
    <message>
        <source>A player who misses an opening by half a tile is steered into it</source>
        <translation>Un joueur qui manque une ouverture d’une demi-tuile y est guidé</translation>
    </message>
    <message>
        <source>Enemies hurt</source>
        <translation>Les ennemis blessent</translation>
    </message>
    <message>
        <source>Touching an enemy costs a life point</source>
        <translation>Toucher un ennemi coûte un point de vie</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Life points at the start of the level</source>
        <translation>Points de vie au début du niveau</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Immunité</translation>
    </message>
    <message>
        <source>Ticks of safety after being hurt</source>
        <translation>Ticks de répit après une blessure</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammes</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Durée du feu</translation>
    </message>
    <message>
        <source>Ticks that the player&apos;s flame lasts</source>
        <translation>Durée de la flamme du joueur, en ticks</translation>
    </message>
    <message>
        <source>Return delay</source>
        <translation>Délai de retour</translation>
    </message>
    <message>
        <source>Ticks before a defeated enemy returns</source>
        <translation>Ticks avant le retour d’un ennemi battu</translation>
    </message>
    <message>
        <source>Points for a defeated enemy</source>
        <translation>Points pour un ennemi battu</translation>
    </message>
    <message>
        <source>Keys, doors and exit</source>
        <translation>Clés, portes et sortie</translation>
    </message>
    <message>
        <source>Doors need keys, the exit wins the level, and the side panel is shown</source>
        <translation>Les portes demandent des clés, la sortie fait gagner le niveau, et le panneau latéral est affiché</translation>
    </message>
    <message>
        <source>How many video frames a tick lasts</source>
        <translation>Durée d’un tick, en trames vidéo</translation>
    </message>
    <message>
        <source>pen 0 is the background of the arena&apos;s levels, so it cannot change places</source>
        <translation>le stylo 0 est le fond des niveaux de l’arène&#xa0;; il ne peut donc changer de place</translation>
    </message>
    <message>
        <source>a line shows at most {} sprites, so the player cannot have another colour</source>
        <translation>une ligne affiche au plus {} sprites&#xa0;; le joueur ne peut donc avoir une couleur de plus</translation>
    </message>
    <message>
        <source>video memory holds at most {} sprite patterns</source>
        <translation>la mémoire vidéo contient au plus {} motifs de sprite</translation>
    </message>
    <message>
        <source>the player needs at least one layer</source>
        <translation>le joueur doit avoir au moins une couche</translation>
    </message>
    <message>
        <source>a sprite table holds at most {} pictures</source>
        <translation>une table de sprites contient au plus {} images</translation>
    </message>
    <message>
        <source>tile {} needs {} more characters, and only {} are free</source>
        <translation>la tuile {} demande {} caractères de plus, et seuls {} sont libres</translation>
    </message>
    <message>
        <source>character 0 cannot be drawn, because its code ends CHRPTN</source>
        <translation>le caractère 0 ne peut être dessiné, car son code termine CHRPTN</translation>
    </message>
    <message>
        <source>a project holds at most {} tiles</source>
        <translation>un projet contient au plus {} tuiles</translation>
    </message>
    <message>
        <source>the list has {} invaders, and its count holds up to {}</source>
        <translation>la liste a {} envahisseurs, et son compteur va jusqu’à {}</translation>
    </message>
    <message>
        <source>{} invaders are to play (NBSPMAX), and the list has {}</source>
        <translation>{} envahisseurs doivent jouer (NBSPMAX), et la liste en a {}</translation>
    </message>
    <message>
        <source>there is no ship</source>
        <translation>il n’y a pas de vaisseau</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; starts {} bytes into the table, and an offset holds up to 65535</source>
        <translation>le sprite «&#xa0;{}&#xa0;» commence à l’octet {} de la table, et un décalage va jusqu’à 65535</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; uses pen {}, which is kept for mines</source>
        <translation>le sprite «&#xa0;{}&#xa0;» utilise le stylo {}, réservé aux mines</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) is outside the {}x{} map</source>
        <translation>l’objet {} ({}) en ({}, {}) est hors de la carte de {}x{}</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) has {} {}, outside {} to {}</source>
        <translation>l’objet {} ({}) en ({}, {}) a {} à {}, hors de {} à {}</translation>
    </message>
    <message>
        <source>there are {} spawn points, and their count holds up to 255</source>
        <translation>il y a {} points d’apparition, et leur compteur va jusqu’à 255</translation>
    </message>
    <message>
        <source>there are {} spawn points, and the rules use only the first {}</source>
        <translation>il y a {} points d’apparition, et les règles n’utilisent que les {} premiers</translation>
    </message>
    <message>
        <source>the key at ({}, {}) cannot be reached</source>
        <translation>la clé en ({}, {}) est inaccessible</translation>
    </message>
    <message>
        <source>the exit at ({}, {}) cannot be reached</source>
        <translation>la sortie en ({}, {}) est inaccessible</translation>
    </message>
    <message>
        <source>tile {} uses character {}, which is not defined</source>
        <translation>la tuile {} utilise le caractère {}, qui n’est pas défini</translation>
    </message>
    <message>
        <source>tile {} redraws character {}, which the side panel needs as &apos;{}&apos;</source>
        <translation>la tuile {} redessine le caractère {}, dont le panneau latéral a besoin pour «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is also an enemy&apos;s tile</source>
        <translation>la tuile {} en ({}, {}) est aussi une tuile d’ennemi</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is not defined</source>
        <translation>la tuile {} en ({}, {}) n’est pas définie</translation>
    </message>
    <message>
        <source>{} copy</source>
        <translation>copie de {}</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) does not fit {} bits</source>
        <translation>la tuile {} en ({}, {}) ne tient pas sur {} bits</translation>
    </message>
    <message>
        <source>the border is open at ({}, {}), where sample011&apos;s enemies would leave the map</source>
        <translation>le bord est ouvert en ({}, {}), par où les ennemis de sample011 quitteraient la carte</translation>
    </message>
    <message>
        <source>has more than the limit of {} layers, cels and other parts</source>
        <translation>dépasse la limite de {} calques, cels et autres parties</translation>
    </message>
    <message>
        <source>has more than the limit of {} tags</source>
        <translation>dépasse la limite de {} étiquettes</translation>
    </message>
    <message>
        <source>a name is longer than the limit of {} letters</source>
        <translation>un nom dépasse la limite de {} lettres</translation>
    </message>
    <message>
        <source>the included files pass the limit of {} files or {} MiB</source>
        <translation>les fichiers inclus dépassent la limite de {} fichiers ou {} Mio</translation>
    </message>
    <message>
        <source>files, macros and repeats are used more often than the limit of {}</source>
        <translation>fichiers, macros et répétitions servent plus de fois que la limite de {}</translation>
    </message>
    <message>
        <source>took the middle {}x{} of its {}x{}</source>
        <translation>seuls les {}x{} du milieu de ses {}x{} ont été pris</translation>
    </message>
    <message>
        <source>is {:.20}, so its cells keep their numbers but now stand side by side</source>
        <translation>est de type {:.20}&#xa0;; ses cases gardent leurs numéros, mais sont maintenant côte à côte</translation>
    </message>
    <message>
        <source>has more than the limit of {} sprites</source>
        <translation>dépasse la limite de {} sprites</translation>
    </message>
    <message>
        <source>names more than a tile file and a screen file</source>
        <translation>nomme plus qu’un fichier de tuiles et un fichier d’écran</translation>
    </message>
    <message>
        <source>holds {} bytes, and is neither a standard screen of {} nor an overscan one from iMPdraw or ConvImgCpc</source>
        <translation>contient {} octets, et n’est ni un écran standard de {} ni un écran overscan d’iMPdraw ou de ConvImgCpc</translation>
    </message>
    <message>
        <source>a layer has more cells than the limit of {0}x{0}</source>
        <translation>un calque dépasse la limite de {0}x{0} cases</translation>
    </message>
    <message>
        <source>the tile set&apos;s picture {}: {}</source>
        <translation>l’image {} du jeu de tuiles&#xa0;: {}</translation>
    </message>
    <message>
        <source>the tile sets pass the limit of {0}x{0} pixels in all</source>
        <translation>les jeux de tuiles dépassent en tout la limite de {0}x{0} pixels</translation>
    </message>
    <message>
        <source>the tile sets have more than the limit of {} tiles</source>
        <translation>les jeux de tuiles dépassent la limite de {} tuiles</translation>
    </message>
    <message>
        <source>declares XML entities, which Tiled never does and which can expand without limit</source>
        <translation>déclare des entités XML, ce que Tiled ne fait jamais, et qui peuvent grossir sans limite</translation>
    </message>
    <message>
        <source>damaged XML: {}</source>
        <translation>XML endommagé&#xa0;: {}</translation>
    </message>
    <message>
        <source>the map&apos;s files and objects pass the limit of {} MiB in all</source>
        <translation>les fichiers et objets de la carte dépassent en tout la limite de {} Mio</translation>
    </message>
    <message>
        <source>has an element with more than the limit of {} attributes</source>
        <translation>a un élément qui dépasse la limite de {} attributs</translation>
    </message>
    <message>
        <source>no invader that plays can be destroyed, so the round is won at once</source>
        <translation>aucun envahisseur en jeu ne peut être détruit&#xa0;; la manche est donc gagnée d’emblée</translation>
    </message>
    <message>
        <source>the explosion has no pictures, so invaders just vanish</source>
        <translation>l’explosion n’a pas d’images&#xa0;; les envahisseurs disparaissent donc simplement</translation>
    </message>
    <message>
        <source>the mine pen is {}, and the last pen of mode {} is {}</source>
        <translation>le stylo des mines est le {}, et le dernier du mode {} est le {}</translation>
    </message>
    <message>
        <source>the longest run is 0, so the enemies can never move</source>
        <translation>la course maximale est de 0&#xa0;; les ennemis ne pourront donc jamais bouger</translation>
    </message>
    <message>
        <source>Add an explosion</source>
        <translation>Ajouter une explosion</translation>
    </message>
    <message>
        <source>Which screen bytes are tested before a step, and how QUELSPT finds their owner</source>
        <translation>Les octets de l’écran testés avant un pas, et la façon dont QUELSPT trouve à qui ils sont</translation>
    </message>
    <message>
        <source>A dead invader returns after one to two times this delay, in units of 25 ticks (NEWINVAD)</source>
        <translation>Un envahisseur mort revient après une à deux fois ce délai, en unités de 25 ticks (NEWINVAD)</translation>
    </message>
    <message>
        <source>Fire lays the first tile whose role is flame, and flames defeat enemies</source>
        <translation>Le tir pose la première tuile dont le rôle est flamme, et les flammes battent les ennemis</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <translation>écriture impossible&#xa0;: son dossier n’existe pas</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <translation>écriture impossible&#xa0;: c’est un dossier ou un périphérique</translation>
    </message>
    <message>
        <source>track {}, sector #{:02X} is missing or damaged</source>
        <translation>piste {}, secteur #{:02X} absent ou endommagé</translation>
    </message>
    <message>
        <source>has no directory: its first track is not formatted</source>
        <translation>n’a pas de catalogue&#xa0;: sa première piste n’est pas formatée</translation>
    </message>
    <message>
        <source>track {} has no header</source>
        <translation>la piste {} n’a pas d’en-tête</translation>
    </message>
    <message>
        <source>cut &quot;{}&quot; into parts, since it is taller than the screen</source>
        <translation>«&#xa0;{}&#xa0;» est coupé en morceaux, car il est plus haut que l’écran</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s screens are drawn in another</source>
        <translation>vaut {}, et les écrans du projet sont dessinés dans un autre mode</translation>
    </message>
    <message>
        <source>has more than the limit of {} bytes</source>
        <translation>dépasse la limite de {} octets</translation>
    </message>
    <message>
        <source>{} holds at most {} sprites; the table pixels holds any number</source>
        <translation>{} contient au plus {} sprites&#xa0;; la table pixels en contient autant qu’on veut</translation>
    </message>
    <message>
        <source>Moves of each invader in a tick. DIRHAS turns one that is blocked</source>
        <translation>Déplacements de chaque envahisseur par tick. DIRHAS fait tourner celui qui est bloqué</translation>
    </message>
    <message>
        <source>no pen has #{:06X}</source>
        <translation>aucun stylo n’a #{:06X}</translation>
    </message>
    <message>
        <source>the MSX has no #{:06X}</source>
        <translation>le MSX n’a pas #{:06X}</translation>
    </message>
    <message>
        <source>{}: {} → {}</source>
        <translation>{}&#xa0;: {} → {}</translation>
    </message>
    <message>
        <source>makes the maps too large for a project file, whose limit is {} MiB</source>
        <translation>rend les cartes trop grandes pour un fichier de projet, limité à {} Mio</translation>
    </message>
    <message>
        <source>must be 1, 2 or 4</source>
        <translation>doit valoir 1, 2 ou 4</translation>
    </message>
</context>
<context>
    <name>ObjectDrag</name>
    <message>
        <source>Move Objects</source>
        <translation>Déplacer des objets</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>Supprimer l’objet</translation>
    </message>
</context>
<context>
    <name>Previewer</name>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 µs</translation>
    </message>
    <message>
        <source>Bytes in the chosen tables: %L1</source>
        <translation>Octets des tables choisies&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1&#xa0;: %2 octets</translation>
    </message>
    <message>
        <source>Your source has these values already.</source>
        <translation>Votre source a déjà ces valeurs.</translation>
    </message>
    <message>
        <source>Writing will change values in your source.</source>
        <translation>L’écriture changera des valeurs dans votre source.</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Files in all: %1</source>
        <translation>Fichiers en tout&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>sprite %1</source>
        <translation>sprite %1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>tuile %1</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>vague %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>inutilisé</translation>
    </message>
    <message>
        <source>used %L1×</source>
        <translation>utilisé %L1×</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>nº %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>Nouveau sprite</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>Dupliquer le sprite</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Supprimer le sprite</translation>
    </message>
    <message>
        <source>lasts %1</source>
        <translation>dure %1</translation>
    </message>
    <message>
        <source>no. %1 · %2</source>
        <translation>nº %1 · %2</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>New Empty Frame</source>
        <translation>Nouvelle image vide</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>Dupliquer l’image</translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation>Supprimer l’image</translation>
    </message>
    <message>
        <source>Missile and mine</source>
        <translation>Missile et mine</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>missile</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>facing up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>facing right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>facing down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>facing left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>Nouvelle tuile</translation>
    </message>
    <message>
        <source>Duplicate Tile</source>
        <translation>Dupliquer la tuile</translation>
    </message>
    <message>
        <source>Delete Tile</source>
        <translation>Supprimer la tuile</translation>
    </message>
    <message>
        <source>invaders: %1</source>
        <translation>envahisseurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Dupliquer le niveau</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Supprimer le niveau</translation>
    </message>
    <message>
        <source>the clipboard holds nothing that can be pasted here</source>
        <translation>le presse-papiers ne contient rien qui puisse être collé ici</translation>
    </message>
    <message>
        <source>Pattern, colour</source>
        <translation>Motif, couleur</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Obj %1</source>
        <translation>Obj %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>no enemies</source>
        <translation>aucun ennemi</translation>
    </message>
    <message>
        <source>1 enemy: %1</source>
        <translation>1 ennemi&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 enemies: %2–%3</source>
        <translation>%1 ennemis&#xa0;: %2–%3</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>le départ</translation>
    </message>
    <message>
        <source>not used by the rules</source>
        <translation>ignoré par les règles</translation>
    </message>
    <message>
        <source>either type</source>
        <translation>l’un ou l’autre type</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>type %1</translation>
    </message>
    <message>
        <source>S</source>
        <comment>start</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>The language will change when Lutin next starts.</source>
        <translation>La langue changera au prochain démarrage de Lutin.</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>caractère %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>tuile %1, %2</translation>
    </message>
    <message>
        <source>screen %1</source>
        <translation>écran %1</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>New Screen</source>
        <translation>Nouvel écran</translation>
    </message>
    <message>
        <source>Duplicate Screen</source>
        <translation>Dupliquer l’écran</translation>
    </message>
    <message>
        <source>Delete Screen</source>
        <translation>Supprimer l’écran</translation>
    </message>
    <message>
        <source>Ideal Colours</source>
        <translation>Couleurs idéales</translation>
    </message>
    <message>
        <source>Colour Monitor</source>
        <translation>Moniteur couleur</translation>
    </message>
    <message>
        <source>Green Screen</source>
        <translation>Écran vert</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Moniteur</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>door</source>
        <translation>porte</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>sortie</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>flamme</translation>
    </message>
    <message>
        <source>More buttons</source>
        <translation>Autres boutons</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Canevas du niveau</translation>
    </message>
    <message>
        <source>Drag sprites here from the list.
The first one is the ship, and the others are invaders.</source>
        <translation>Faites glisser ici des sprites de la liste.
Le premier est le vaisseau, les autres sont des envahisseurs.</translation>
    </message>
    <message>
        <source>byte %1, line %2 · %3</source>
        <translation>octet %1, ligne %2 · %3</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>le vaisseau</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>envahisseur %1</translation>
    </message>
    <message>
        <source>draw or import a sprite first</source>
        <translation>dessinez ou importez d’abord un sprite</translation>
    </message>
    <message>
        <source>Place Ship</source>
        <translation>Placer le vaisseau</translation>
    </message>
    <message>
        <source>Place Invader</source>
        <translation>Placer un envahisseur</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaPage</name>
    <message>
        <source>a project holds at most %1 kinds</source>
        <translation>un projet contient au plus %1 espèces</translation>
    </message>
    <message>
        <source>kind %1</source>
        <translation>espèce %1</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Drag sprites here from the list. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>Faites glisser ici des sprites de la liste. Maj+clic ou un glisser en sélectionne plusieurs&#xa0;; les flèches décalent&#xa0;; un clic droit supprime.</translation>
    </message>
    <message>
        <source>Place Invaders</source>
        <translation>Placer des envahisseurs</translation>
    </message>
    <message>
        <source>Click to add the sprite that is chosen in the list as an invader.</source>
        <translation>Cliquez pour ajouter comme envahisseur le sprite choisi dans la liste.</translation>
    </message>
    <message>
        <source>Place the Ship</source>
        <translation>Placer le vaisseau</translation>
    </message>
    <message>
        <source>Click to make the sprite that is chosen in the list the ship.</source>
        <translation>Cliquez pour faire du sprite choisi dans la liste le vaisseau.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Click an object to delete it.</source>
        <translation>Cliquez sur un objet pour le supprimer.</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Disposer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Cut Entries</source>
        <translation>Couper les entrées</translation>
    </message>
    <message>
        <source>Copy as DEFB Text</source>
        <translation>Copier en texte DEFB</translation>
    </message>
    <message>
        <source>Paste DEFB Text</source>
        <translation>Coller du texte DEFB</translation>
    </message>
    <message>
        <source>Paste Entries</source>
        <translation>Coller des entrées</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>le presse-papiers</translation>
    </message>
    <message>
        <source>NBSPMAX: how many entries of TABLESP play</source>
        <translation>NBSPMAX&#xa0;: combien d’entrées de TABLESP jouent</translation>
    </message>
    <message>
        <source>Invaders that play</source>
        <translation>Envahisseurs en jeu</translation>
    </message>
    <message>
        <source>As many as the list holds</source>
        <translation>Autant que la liste en contient</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Nouvelle espèce</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>Supprimer l’espèce</translation>
    </message>
    <message>
        <source>Kinds of invader</source>
        <translation>Espèces d’envahisseur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Missiles that it takes</source>
        <translation>Missiles qu’il faut pour l’abattre</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>The sprite numbers of its own explosion</source>
        <translation>Les numéros de sprite de sa propre explosion</translation>
    </message>
    <message>
        <source>the usual one</source>
        <translation>l’explosion habituelle</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animé</translation>
    </message>
    <message>
        <source>Runs through its sprite&apos;s frames</source>
        <translation>Parcourt les images de son sprite</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Indestructible</translation>
    </message>
    <message>
        <source>Not counted towards clearing the round</source>
        <translation>Ne compte pas pour finir la manche</translation>
    </message>
    <message>
        <source>Breeder</source>
        <translation>Reproducteur</translation>
    </message>
    <message>
        <source>Multiplies when hit</source>
        <translation>Se multiplie quand il est touché</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Turns only at the screen&apos;s edge, and waits at other obstacles</source>
        <translation>Ne tourne qu’au bord de l’écran, et attend devant les autres obstacles</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inoffensif</translation>
    </message>
    <message>
        <source>Cannot destroy the ship</source>
        <translation>Ne peut pas détruire le vaisseau</translation>
    </message>
    <message>
        <source>Give to the Selected Invaders</source>
        <translation>Donner à la sélection</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Changer d’espèce</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Kinds serve every wave. The table on the Spawns tab shows each invader&apos;s.</source>
        <translation>Les espèces servent à toutes les vagues. Le tableau de l’onglet Liste montre celle de chaque envahisseur.</translation>
    </message>
    <message>
        <source>Exported as TABLEJOY and TABLESP</source>
        <translation>Exportés comme TABLEJOY et TABLESP</translation>
    </message>
    <message>
        <source>Ship and invaders</source>
        <translation>Vaisseau et envahisseurs</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArrangeBar</name>
    <message>
        <source>Arrange</source>
        <translation>Disposer</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Aligner à gauche</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Aligner les centres</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Aligner à droite</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Aligner en haut</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Aligner les milieux</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Aligner en bas</translation>
    </message>
    <message>
        <source>Distribute Across</source>
        <translation>Répartir horizontalement</translation>
    </message>
    <message>
        <source>Distribute Down</source>
        <translation>Répartir verticalement</translation>
    </message>
    <message>
        <source>Form a Row</source>
        <translation>Former une rangée</translation>
    </message>
    <message>
        <source>Form a Grid</source>
        <translation>Former une grille</translation>
    </message>
    <message>
        <source>Form a V</source>
        <translation>Former un V</translation>
    </message>
    <message>
        <source>Form a Circle</source>
        <translation>Former un cercle</translation>
    </message>
    <message>
        <source>Invaders in a formation</source>
        <translation>Envahisseurs d’une formation</translation>
    </message>
    <message>
        <source>A formation made from one selected invader has this many copies of it</source>
        <translation>Une formation faite d’un seul envahisseur sélectionné en compte autant de copies</translation>
    </message>
    <message>
        <source>of </source>
        <translation>de </translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetList</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>None yet. Press + to add one.</source>
        <translation>Aucun. Ajoutez-en avec +.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetModel</name>
    <message>
        <source>Reorder %1</source>
        <translation>Réordonner&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>&amp;Sprite</translation>
    </message>
    <message>
        <source>T&amp;ile</source>
        <translation>&amp;Tuile</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Tidy Up Doubled and Unused Art…</source>
        <translation>Nettoyer les dessins en double ou inutilisés…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Autosave</name>
    <message>
        <source>untitled</source>
        <translation>sans titre</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash.
%1</source>
        <translation>Le travail non enregistré ne peut être protégé d’un plantage.
%1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BudgetPanel</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The size of all the tables before packing. Click to see each, and to set the limit.</source>
        <translation>La taille de toutes les tables avant compression. Cliquez pour voir chacune, et régler la limite.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>The bytes that all the tables should fit in</source>
        <translation>Le nombre d’octets où doivent tenir toutes les tables</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> octets</translation>
    </message>
    <message>
        <source>Table sizes</source>
        <translation>Tailles des tables</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>%L1 over</source>
        <translation>%L1 de trop</translation>
    </message>
    <message>
        <source>%L1 free</source>
        <translation>%L1 libres</translation>
    </message>
    <message>
        <source>Budget: %L1 of %L2 bytes, %3</source>
        <translation>Budget&#xa0;: %L1 sur %L2 octets, %3</translation>
    </message>
    <message>
        <source>Budget used</source>
        <translation>Budget utilisé</translation>
    </message>
    <message>
        <source>Budget: %L1 bytes, %2</source>
        <translation>Budget&#xa0;: %L1 octets, %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Builder</name>
    <message>
        <source>B&amp;uild</source>
        <translation>&amp;Construire</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Build As…</source>
        <translation>Construire sous…</translation>
    </message>
    <message>
        <source>Run in Emulator</source>
        <translation>Lancer dans l’émulateur</translation>
    </message>
    <message>
        <source>Emulator…</source>
        <translation>Émulateur…</translation>
    </message>
    <message>
        <source>CPC disc (*.dsk)</source>
        <translation>Disquette CPC (*.dsk)</translation>
    </message>
    <message>
        <source>CPC snapshot (*.sna)</source>
        <translation>Instantané CPC (*.sna)</translation>
    </message>
    <message>
        <source>MSX cartridge (*.rom)</source>
        <translation>Cartouche MSX (*.rom)</translation>
    </message>
    <message>
        <source>Start it with RUN&quot;GAME</source>
        <translation>Lancez-le avec RUN&quot;GAME</translation>
    </message>
    <message>
        <source>Which emulator should run the game?</source>
        <translation>Quel émulateur doit lancer le jeu&#xa0;?</translation>
    </message>
    <message>
        <source>The game was not built.</source>
        <translation>Le jeu n’a pas été construit.</translation>
    </message>
    <message>
        <source>Building the game…</source>
        <translation>Construction du jeu…</translation>
    </message>
    <message>
        <source>The folder of the last build has gone. Choose another place for the game.</source>
        <translation>Le dossier de la dernière construction a disparu. Choisissez un autre endroit pour le jeu.</translation>
    </message>
    <message>
        <source>Built %1. The machine has room for %L2 more bytes</source>
        <translation>%1 est construit. La machine a encore de la place pour %L2 octets</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BytesView</name>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 octets</translation>
    </message>
    <message>
        <source>part of %1 bytes</source>
        <translation>partie de %1 octets</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Canvas</name>
    <message>
        <source>Arrows move the cursor, with Ctrl by 8. Return clicks, and drags while it is held.</source>
        <translation>Les flèches déplacent le curseur, de 8 avec Ctrl. Entrée clique, et fait glisser tant qu’elle est enfoncée.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>Tapez une partie du nom d’une commande</translation>
    </message>
    <message>
        <source>No command has these words in its name</source>
        <translation>Aucune commande n’a ces mots dans son nom</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DangerPanel</name>
    <message>
        <source>Danger Map</source>
        <translation>Carte du danger</translation>
    </message>
    <message>
        <source>Show the danger map</source>
        <translation>Afficher la carte du danger</translation>
    </message>
    <message>
        <source>Seeds played</source>
        <translation>Graines jouées</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Most danger</source>
        <translation>Danger maximal</translation>
    </message>
    <message>
        <source>Cancel the Danger Map</source>
        <translation>Annuler la carte du danger</translation>
    </message>
    <message>
        <source>Where enemies spend their time</source>
        <translation>Où les ennemis passent leur temps</translation>
    </message>
    <message>
        <source>rarely</source>
        <translation>rarement</translation>
    </message>
    <message>
        <source>How long an idle ship survives</source>
        <translation>Survie d’un vaisseau immobile</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 s</translation>
    </message>
    <message>
        <source>Plays a minute of the level with each of the %1 seeds, without touching the keys.</source>
        <translation>Joue une minute du niveau avec chacune des %1 graines, sans toucher aux commandes.</translation>
    </message>
    <message>
        <source>%L1 s of the minute</source>
        <translation>%L1 s de la minute</translation>
    </message>
    <message>
        <source>It lasts the whole minute with every seed.</source>
        <translation>Il tient toute la minute avec chaque graine.</translation>
    </message>
    <message>
        <source>Half of the ships last %1 s or more, and the unluckiest %2 s. %3 of %4 last the whole minute.</source>
        <translation>La moitié des vaisseaux tiennent %1 s ou plus, et le plus malchanceux %2 s. %3 sur %4 tiennent toute la minute.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DiskWatch</name>
    <message>
        <source>The project&apos;s file has changed or gone, and cannot be loaded: %1</source>
        <translation>Le fichier du projet a changé ou disparu, et ne peut être chargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 changed on disc and was reloaded. Undo brings the earlier version back.</source>
        <translation>%1 a changé sur le disque et a été rechargé. Annuler ramène la version précédente.</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;», et vous avez des changements non enregistrés. Le rechargement peut être annulé.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Garder le mien</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DrawingWorkspace</name>
    <message>
        <source>Byte Grid</source>
        <translation>Grille des octets</translation>
    </message>
    <message>
        <source>Character Grid</source>
        <translation>Grille des caractères</translation>
    </message>
    <message>
        <source>Tiled View</source>
        <translation>Vue en mosaïque</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Editor</name>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espaces de travail</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Hide the History</source>
        <translation>Masquer l’historique</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>Ajuster à la vue</translation>
    </message>
    <message>
        <source>CPC mode %1</source>
        <translation>CPC mode %1</translation>
    </message>
    <message>
        <source>sprite table %L1 of %L2 bytes</source>
        <translation>table des sprites&#xa0;: %L1 sur %L2 octets</translation>
    </message>
    <message>
        <source>MSX1</source>
        <translation>MSX1</translation>
    </message>
    <message>
        <source>enemies: %1</source>
        <translation>ennemis&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Emulator</name>
    <message>
        <source>CPC Emulator</source>
        <translation>Émulateur CPC</translation>
    </message>
    <message>
        <source>MSX Emulator</source>
        <translation>Émulateur MSX</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Choose the Program…</source>
        <translation>Choisir le programme…</translation>
    </message>
    <message>
        <source>%f stands for the game&apos;s file, which otherwise goes last. Put a path that has spaces in double quotes.</source>
        <translation>%f représente le fichier du jeu, qui sinon vient en dernier. Mettez entre guillemets droits un chemin qui contient des espaces.</translation>
    </message>
    <message>
        <source>Game format</source>
        <translation>Format du jeu</translation>
    </message>
    <message>
        <source>“%1” could not be started. Install it, or give its whole path.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas pu être lancé. Installez-le, ou donnez son chemin complet.</translation>
    </message>
    <message>
        <source>“%1” ended with an error.
%2</source>
        <translation>«&#xa0;%1&#xa0;» s’est terminé sur une erreur.
%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportOptions</name>
    <message>
        <source>Sprite layout</source>
        <translation>Disposition des sprites</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Relative to the project&apos;s folder</source>
        <translation>Relatif au dossier du projet</translation>
    </message>
    <message>
        <source>my source, in place</source>
        <translation>mon source, sur place</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The file&apos;s extension follows. In your own source, only the values of labelled tables change</source>
        <translation>L’extension du fichier suit. Dans votre propre source, seules les valeurs des tables étiquetées changent</translation>
    </message>
    <message>
        <source>Write on every save</source>
        <translation>Écrire à chaque enregistrement</translation>
    </message>
    <message>
        <source>Saving the project also writes this file</source>
        <translation>Enregistrer le projet écrit aussi ce fichier</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>How the values are written</source>
        <translation>Comment les valeurs sont écrites</translation>
    </message>
    <message>
        <source>hexadecimal</source>
        <translation>hexadécimal</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>décimal</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binaire</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecte</translation>
    </message>
    <message>
        <source>The assembler that will read the source</source>
        <translation>L’assembleur qui lira le source</translation>
    </message>
    <message>
        <source>Size constants</source>
        <translation>Constantes de taille</translation>
    </message>
    <message>
        <source>SIZE_ for each table, and WIDTH_ and HEIGHT_ for each picture</source>
        <translation>SIZE_ pour chaque table, WIDTH_ et HEIGHT_ pour chaque image</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Compression</translation>
    </message>
    <message>
        <source>The tables UNPACK_RLE and UNPACK_ZX0 are the Z80 routines that undo it</source>
        <translation>Les tables UNPACK_RLE et UNPACK_ZX0 sont les routines Z80 qui décompressent</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>ZX0 version 2</source>
        <translation>ZX0 version 2</translation>
    </message>
    <message>
        <source>At a fixed address</source>
        <translation>À une adresse fixe</translation>
    </message>
    <message>
        <source>Without it, the tables lie wherever your program includes them</source>
        <translation>Sinon, les tables se trouvent là où votre programme les inclut</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>The address of the first table, in hexadecimal</source>
        <translation>L’adresse de la première table, en hexadécimal</translation>
    </message>
    <message>
        <source>Align to 256 bytes</source>
        <translation>Aligner sur 256 octets</translation>
    </message>
    <message>
        <source>Each table starts at a multiple of 256</source>
        <translation>Chaque table commence à un multiple de 256</translation>
    </message>
    <message>
        <source>Pointer tables</source>
        <translation>Tables de pointeurs</translation>
    </message>
    <message>
        <source>The address of each picture, after the table that holds it</source>
        <translation>L’adresse de chaque image, après la table qui la contient</translation>
    </message>
    <message>
        <source>AMSDOS header</source>
        <translation>En-tête AMSDOS</translation>
    </message>
    <message>
        <source>BSAVE header</source>
        <translation>En-tête BSAVE</translation>
    </message>
    <message>
        <source>Lets BASIC load the file at its origin</source>
        <translation>Permet au BASIC de charger le fichier à son origine</translation>
    </message>
    <message>
        <source>Art Studio</source>
        <translation>Art Studio</translation>
    </message>
    <message>
        <source>Art Studio needs it on a disc</source>
        <translation>Art Studio en a besoin sur une disquette</translation>
    </message>
    <message>
        <source>Art Studio&apos;s own</source>
        <translation>celle d’Art Studio</translation>
    </message>
    <message>
        <source>Video tables</source>
        <translation>Tables vidéo</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Banques</translation>
    </message>
    <message>
        <source>SCREEN 2 has a bank of characters for each third of the screen</source>
        <translation>SCREEN 2 a une banque de caractères par tiers d’écran</translation>
    </message>
    <message>
        <source>one</source>
        <translation>une</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>Tick “pixels” for masks, flipped copies and other byte orders, or “compiled” for routines that draw the sprites.</source>
        <translation>Cochez «&#xa0;pixels&#xa0;» pour les masques, les copies retournées et d’autres ordres d’octets, ou «&#xa0;compiled&#xa0;» pour des routines qui dessinent les sprites.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masques</translation>
    </message>
    <message>
        <source>Masks leave out the project&apos;s transparent pen, or else pen 0</source>
        <translation>Les masques omettent le stylo transparent du projet, ou à défaut le stylo 0</translation>
    </message>
    <message>
        <source>interleaved</source>
        <translation>entrelacés</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>à part</translation>
    </message>
    <message>
        <source>Mirrored copies</source>
        <translation>Copies en miroir</translation>
    </message>
    <message>
        <source>Adds each picture flipped from left to right</source>
        <translation>Ajoute chaque image retournée de gauche à droite</translation>
    </message>
    <message>
        <source>Upside-down copies</source>
        <translation>Copies à l’envers</translation>
    </message>
    <message>
        <source>Adds each picture flipped from top to bottom</source>
        <translation>Ajoute chaque image retournée de haut en bas</translation>
    </message>
    <message>
        <source>Pre-shifted copies</source>
        <translation>Copies prédécalées</translation>
    </message>
    <message>
        <source>Adds each picture at every pixel position within a byte</source>
        <translation>Ajoute chaque image à chaque position de pixel dans un octet</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Zigzag stores every second line from right to left</source>
        <translation>Le zigzag range une ligne sur deux de droite à gauche</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>par lignes</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>par colonnes</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>zigzag</translation>
    </message>
    <message>
        <source>Gray-code line order</source>
        <translation>Lignes en code de Gray</translation>
    </message>
    <message>
        <source>Each eight lines in the order 0, 1, 3, 2, 6, 7, 5, 4</source>
        <translation>Chaque groupe de huit lignes dans l’ordre 0, 1, 3, 2, 6, 7, 5, 4</translation>
    </message>
    <message>
        <source>Only from a character row</source>
        <translation>Depuis une ligne de caractères</translation>
    </message>
    <message>
        <source>Faster compiled sprites, which must start on line 0, 8, 16 and so on</source>
        <translation>Des sprites compilés plus rapides, qui doivent commencer à la ligne 0, 8, 16, etc.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Compiled sprites are faster when they may only start on some byte columns</source>
        <translation>Les sprites compilés sont plus rapides s’ils ne peuvent commencer qu’à certaines colonnes d’octets</translation>
    </message>
    <message>
        <source>any</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>even</source>
        <translation>paires</translation>
    </message>
    <message>
        <source>multiples of 4</source>
        <translation>multiples de 4</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWorkspace</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Choose the File…</source>
        <translation>Choisir le fichier…</translation>
    </message>
    <message>
        <source>Write Files</source>
        <translation>Écrire les fichiers</translation>
    </message>
    <message>
        <source>New Export</source>
        <translation>Nouvel export</translation>
    </message>
    <message>
        <source>Delete Export</source>
        <translation>Supprimer l’export</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exports</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>This cannot be exported yet: %1</source>
        <translation>Cela ne peut pas encore être exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Source to Update</source>
        <translation>Source à mettre à jour</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>Changer de fichier</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Double-click an entry of the list to export it alone. Exports are saved with the project, for lutin-cli export too.</source>
        <translation>Double-cliquez sur une entrée de la liste pour l’exporter seule. Les exports sont enregistrés avec le projet, et servent aussi à lutin-cli export.</translation>
    </message>
    <message>
        <source>Exported %1 files</source>
        <translation>%1 fichiers exportés</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWriter</name>
    <message>
        <source>Writing the exported files…</source>
        <translation>Écriture des fichiers exportés…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>This project&apos;s exports write outside its folder. Allow that for these files?</source>
        <translation>Les exports de ce projet écrivent hors de son dossier. L’autoriser pour ces fichiers&#xa0;?</translation>
    </message>
    <message>
        <source>This source was not written by Lutin. Replace all of it?</source>
        <translation>Ce source n’a pas été écrit par Lutin. Le remplacer entièrement&#xa0;?</translation>
    </message>
    <message>
        <source>Exporting would overwrite files that exist already. Replace them?</source>
        <translation>L’export écraserait des fichiers qui existent déjà. Les remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Form</name>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Changer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::GameObject</name>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>haut droite</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>bas droite</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>bas gauche</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>haut gauche</translation>
    </message>
    <message>
        <source>exploding</source>
        <translation>explose</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>indestructible</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>reproducteur</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>croiseur</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>inoffensif</translation>
    </message>
    <message>
        <source>animated</source>
        <translation>animé</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>vaisseau</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>explosion</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>missile</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>envahisseur %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>disparu</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Column, line</source>
        <translation>Colonne, ligne</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Connu comme</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Haut gauche</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>Coin opposé</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>0 (dead)</source>
        <translation>0 (mort)</translation>
    </message>
    <message>
        <source>Bytes × lines</source>
        <translation>Octets × lignes</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuterie</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Tile x, y</source>
        <translation>Tuile x, y</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Immunité</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>on the map</source>
        <translation>sur la carte</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>battu</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Hit flag</source>
        <translation>Drapeau touché</translation>
    </message>
    <message>
        <source>Spawn x, y</source>
        <translation>Apparition x, y</translation>
    </message>
    <message>
        <source>Tile beneath</source>
        <translation>Tuile dessous</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>ennemi %1</translation>
    </message>
    <message>
        <source>%1 hit %2</source>
        <translation>%1 a touché %2</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Envahisseurs</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>Explosions</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Dernier choc</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Enemies out</source>
        <translation>Ennemis sortis</translation>
    </message>
    <message>
        <source>Window x, y</source>
        <translation>Fenêtre x, y</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Hasard</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportCanvas</name>
    <message>
        <source>Level: %1</source>
        <translation>Niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Tuiles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Aperçu de l’import</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportDialog</name>
    <message>
        <source>Merge the Most Alike</source>
        <translation>Fusionner les plus proches</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import %1 Files</source>
        <translation>Importer %1 fichiers</translation>
    </message>
    <message>
        <source>Import notes</source>
        <translation>Notes de l’import</translation>
    </message>
    <message>
        <source>As previewed:</source>
        <translation>Comme dans l’aperçu&#xa0;:</translation>
    </message>
    <message>
        <source>Import obstacle</source>
        <translation>Obstacle à l’import</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Accept the import</source>
        <translation>Accepter l’import</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Affiché</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Défauts</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>This would change nothing in the project.</source>
        <translation>Cela ne changerait rien au projet.</translation>
    </message>
    <message>
        <source>x %1, y %2: %3</source>
        <translation>x %1, y %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>These tables have no picture.</source>
        <translation>Ces tables n’ont pas d’image.</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Montrer l’original</translation>
    </message>
    <message>
        <source>Trying the import</source>
        <translation>Essai de l’import</translation>
    </message>
    <message>
        <source>Trying the import…</source>
        <translation>Essai de l’import…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportForm</name>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>CPC, mode 0</source>
        <translation>CPC, mode 0</translation>
    </message>
    <message>
        <source>CPC, mode 1</source>
        <translation>CPC, mode 1</translation>
    </message>
    <message>
        <source>CPC, mode 2</source>
        <translation>CPC, mode 2</translation>
    </message>
    <message>
        <source>MSX</source>
        <translation>MSX</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Comme</translation>
    </message>
    <message>
        <source>what suits it</source>
        <translation>ce qui convient</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>sprites</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>tuiles</translation>
    </message>
    <message>
        <source>tiles and a map</source>
        <translation>tuiles et carte</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>un écran</translation>
    </message>
    <message>
        <source>a spawn list</source>
        <translation>une liste d’apparitions</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Largeur de case</translation>
    </message>
    <message>
        <source>In the machine&apos;s pixels</source>
        <translation>En pixels de la machine</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Hauteur de case</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Step through the widths until the picture appears</source>
        <translation>Parcourez les largeurs jusqu’à ce que l’image apparaisse</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The lines of each picture</source>
        <translation>Les lignes de chaque image</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>The bytes to pass over first</source>
        <translation>Les octets à ignorer au début</translation>
    </message>
    <message>
        <source> lines</source>
        <translation> lignes</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> octets</translation>
    </message>
    <message>
        <source>A cell has</source>
        <translation>Une case a</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 bits</translation>
    </message>
    <message>
        <source>4 bits</source>
        <translation>4 bits</translation>
    </message>
    <message>
        <source>2 bits</source>
        <translation>2 bits</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Dans</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>The number from which on tiles replace what is there</source>
        <translation>Le numéro à partir duquel les tuiles remplacent celles qui existent</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Cases vides</translation>
    </message>
    <message>
        <source>The tile for cells that hold none</source>
        <translation>La tuile des cases qui n’en ont pas</translation>
    </message>
    <message>
        <source>where there is room</source>
        <translation>là où il y a de la place</translation>
    </message>
    <message>
        <source>a blank tile</source>
        <translation>une tuile vide</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>Encres</translation>
    </message>
    <message>
        <source>the best, or 0, 26, 6…</source>
        <translation>auto, ou 0, 26, 6…</translation>
    </message>
    <message>
        <source>Firmware numbers from pen 0 on</source>
        <translation>Numéros du firmware à partir du stylo 0</translation>
    </message>
    <message>
        <source>One bit a pixel</source>
        <translation>Un bit par pixel</translation>
    </message>
    <message>
        <source>As a font has</source>
        <translation>Comme dans une police</translation>
    </message>
    <message>
        <source>A mask before each byte</source>
        <translation>Un masque avant chaque octet</translation>
    </message>
    <message>
        <source>Double-width pixels</source>
        <translation>Pixels de largeur double</translation>
    </message>
    <message>
        <source>Two pixels of the picture make one of the machine</source>
        <translation>Deux pixels de l’image en font un de la machine</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramer</translation>
    </message>
    <message>
        <source>Mix two pens for a colour that none has</source>
        <translation>Mélange deux stylos pour une couleur qu’aucun n’a</translation>
    </message>
    <message>
        <source>Keep its colour numbers</source>
        <translation>Garder ses numéros de couleur</translation>
    </message>
    <message>
        <source>Take them as pens, whatever colours they have</source>
        <translation>Les prend pour stylos, quelles que soient leurs couleurs</translation>
    </message>
    <message>
        <source>Keep the background</source>
        <translation>Garder le fond</translation>
    </message>
    <message>
        <source>Otherwise the colour at the sprites&apos; corners is see-through</source>
        <translation>Sinon, la couleur des coins des sprites est transparente</translation>
    </message>
    <message>
        <source>Merge tiles to fit</source>
        <translation>Fusionner des tuiles pour tenir</translation>
    </message>
    <message>
        <source>The most alike become one</source>
        <translation>Les plus proches n’en font qu’une</translation>
    </message>
    <message>
        <source>“%1” is not an ink&apos;s number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro d’encre</translation>
    </message>
    <message>
        <source>Colours follow the patterns</source>
        <translation>Les couleurs suivent les motifs</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>une carte</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> cases</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LayersPanel</name>
    <message>
        <source>Hardware sprites</source>
        <translation>Sprites matériels</translation>
    </message>
    <message>
        <source>Drop the Player&apos;s Empty Layers</source>
        <translation>Retirer les couches vides du joueur</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Change Layer Colour</source>
        <translation>Changer la couleur de la couche</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>%1
A right click gives this layer the chosen colour, in every pose.</source>
        <translation>%1
Un clic droit donne à cette couche la couleur choisie, dans toutes les poses.</translation>
    </message>
    <message>
        <source>%1, at x %2, y %3</source>
        <translation>%1, en x %2, y %3</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line. A line shows only %3, so some would vanish.</source>
        <translation>%1 en tout, et jusqu’à %2 sur une ligne. Une ligne n’en affiche que %3&#xa0;; certains disparaîtraient.</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line, of the %3 that it can show.</source>
        <translation>%1 en tout, et jusqu’à %2 sur une ligne, qui peut en afficher %3.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelPage</name>
    <message>
        <source>Level page</source>
        <translation>Page du niveau</translation>
    </message>
    <message>
        <source>Level settings</source>
        <translation>Réglages du niveau</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>maze, for Lutin&apos;s engine</source>
        <translation>labyrinthe, moteur de Lutin</translation>
    </message>
    <message>
        <source>2×2 tiles, for your engine</source>
        <translation>tuiles 2×2, votre moteur</translation>
    </message>
    <message>
        <source>characters, for your engine</source>
        <translation>caractères, votre moteur</translation>
    </message>
    <message>
        <source>arena wave</source>
        <translation>vague de l’arène</translation>
    </message>
    <message>
        <source>tile map, for your engine</source>
        <translation>carte de tuiles, votre moteur</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>A map for your own engine is exported, but not played, and has none of our engine&apos;s limits</source>
        <translation>Une carte pour votre propre moteur s’exporte, mais ne se joue pas, et échappe aux limites de notre moteur</translation>
    </message>
    <message>
        <source>Change Kind of Level</source>
        <translation>Changer le genre de niveau</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>Dupliquer les objets</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>Supprimer les objets</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>Sélectionner tous les objets</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Écran titre</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Déplacer des objets</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Décaler à gauche</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Décaler à droite</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Décaler vers le haut</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Décaler vers le bas</translation>
    </message>
    <message>
        <source>Deselect Objects</source>
        <translation>Désélectionner les objets</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelWorkspace</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>New CPC Project, 16 Colours</source>
        <translation>Nouveau projet CPC, 16 couleurs</translation>
    </message>
    <message>
        <source>New CPC Project, 4 Colours</source>
        <translation>Nouveau projet CPC, 4 couleurs</translation>
    </message>
    <message>
        <source>New CPC Project, 2 Colours</source>
        <translation>Nouveau projet CPC, 2 couleurs</translation>
    </message>
    <message>
        <source>New MSX Project</source>
        <translation>Nouveau projet MSX</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Chercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;About Lutin</source>
        <translation>À &amp;propos de Lutin</translation>
    </message>
    <message>
        <source>About Lutin</source>
        <translation>À propos de Lutin</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;An editor for Amstrad CPC and MSX1 games.&lt;/p&gt;&lt;p&gt;Its source is under the MIT licence. The games that you make are your own.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;Un éditeur de jeux pour Amstrad CPC et MSX1.&lt;/p&gt;&lt;p&gt;Son code source est sous licence MIT. Les jeux que vous créez vous appartiennent.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>%1[*] – Lutin</source>
        <translation>%1[*] – Lutin</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapBrush</name>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Semer</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>The share of cells that get one of the stamp&apos;s tiles, at random</source>
        <translation>La part des cases qui reçoivent au hasard une des tuiles du tampon</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Canevas du niveau</translation>
    </message>
    <message>
        <source>The game draws the map here</source>
        <translation>Le jeu dessine la carte ici</translation>
    </message>
    <message>
        <source>Life, keys and score</source>
        <translation>Vie, clés et score</translation>
    </message>
    <message>
        <source>x %1, y %2 · %3</source>
        <translation>x %1, y %2 · %3</translation>
    </message>
    <message>
        <source>add a terrain on the Tiles tab, and give it tiles</source>
        <translation>ajoutez un terrain dans l’onglet Tuiles, et donnez-lui des tuiles</translation>
    </message>
    <message>
        <source>define a type of object on the Types tab first</source>
        <translation>définissez d’abord un type d’objet dans l’onglet Types</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>Placer le départ</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Placer un objet</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapPage</name>
    <message>
        <source>Select and Move Objects</source>
        <translation>Sélectionner et déplacer des objets</translation>
    </message>
    <message>
        <source>Drag objects. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>Faites glisser les objets. Maj+clic ou un glisser en sélectionne plusieurs&#xa0;; les flèches décalent&#xa0;; un clic droit supprime.</translation>
    </message>
    <message>
        <source>Place Your Own Objects</source>
        <translation>Placer vos propres objets</translation>
    </message>
    <message>
        <source>Click to add an object of the type that is chosen on the Types tab.</source>
        <translation>Cliquez pour ajouter un objet du type choisi dans l’onglet Types.</translation>
    </message>
    <message>
        <source>Place Spawn Points</source>
        <translation>Placer des points d’apparition</translation>
    </message>
    <message>
        <source>Click to add a spawn point. A right click deletes one.</source>
        <translation>Cliquez pour ajouter un point d’apparition. Un clic droit en supprime un.</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>Placer le départ</translation>
    </message>
    <message>
        <source>Click where the player starts.</source>
        <translation>Cliquez là où le joueur commence.</translation>
    </message>
    <message>
        <source>Brush and overlays</source>
        <translation>Pinceau et surimpressions</translation>
    </message>
    <message>
        <source>Minimap When Zoomed In</source>
        <translation>Minicarte en zoom</translation>
    </message>
    <message>
        <source>Game Window</source>
        <translation>Fenêtre du jeu</translation>
    </message>
    <message>
        <source>Tile Roles</source>
        <translation>Rôles des tuiles</translation>
    </message>
    <message>
        <source>What the Player Can Reach</source>
        <translation>Ce que le joueur peut atteindre</translation>
    </message>
    <message>
        <source>Screen Around the Map</source>
        <translation>Écran autour de la carte</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Drag over several tiles, or with the right button on the map, to pick a stamp.</source>
        <translation>Glissez sur plusieurs tuiles, ou sur la carte avec le bouton droit, pour prendre un tampon.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>a level has only one start</source>
        <translation>un niveau n’a qu’un départ</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Sets the rules in which the standard game and the sample011 program differ</source>
        <translation>Fixe les règles qui diffèrent entre le jeu standard et le programme sample011</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standard</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>les vôtres</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapSettings</name>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>The bits that each tile takes in the exported map</source>
        <translation>Les bits que prend chaque tuile dans la carte exportée</translation>
    </message>
    <message>
        <source>the fewest bits that fit</source>
        <translation>le moins de bits possible</translation>
    </message>
    <message>
        <source>2 bits: tiles 0 to 3</source>
        <translation>2 bits&#xa0;: tuiles 0 à 3</translation>
    </message>
    <message>
        <source>4 bits: tiles 0 to 15</source>
        <translation>4 bits&#xa0;: tuiles 0 à 15</translation>
    </message>
    <message>
        <source>8 bits: any tile</source>
        <translation>8 bits&#xa0;: toute tuile</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>The part of the map that stays where it is</source>
        <translation>La partie de la carte qui reste en place</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Couloirs</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>The same seed always gives the same maze</source>
        <translation>La même graine donne toujours le même labyrinthe</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de large</translation>
    </message>
    <message>
        <source>How many more walls are opened. With none, there is one way between any two places.</source>
        <translation>Combien de murs sont ouverts en plus. Sans aucun, il n’y a qu’un chemin entre deux endroits.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Generate Maze</source>
        <translation>Générer un labyrinthe</translation>
    </message>
    <message>
        <source>Replaces the map with a maze, whose walls are the chosen tile</source>
        <translation>Remplace la carte par un labyrinthe, dont les murs sont la tuile choisie</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Un autre</translation>
    </message>
    <message>
        <source>Generates the maze of the next seed</source>
        <translation>Génère le labyrinthe de la graine suivante</translation>
    </message>
    <message>
        <source>Maze generator</source>
        <translation>Générateur de labyrinthe</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> de haut</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Marquee</name>
    <message>
        <source>Move Selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MiniPlayer</name>
    <message>
        <source>Mini player</source>
        <translation>Mini-lecteur</translation>
    </message>
    <message>
        <source>Mini screen</source>
        <translation>Mini-écran</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ModeDialog</name>
    <message>
        <source>Change Mode</source>
        <translation>Changer de mode</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Mode 0: 160×200, 16 pens</source>
        <translation>Mode 0&#xa0;: 160×200, 16 stylos</translation>
    </message>
    <message>
        <source>Mode 1: 320×200, 4 pens</source>
        <translation>Mode 1&#xa0;: 320×200, 4 stylos</translation>
    </message>
    <message>
        <source>Mode 2: 640×200, 2 pens</source>
        <translation>Mode 2&#xa0;: 640×200, 2 stylos</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuellement&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no room for pens %1. Their %L2 pixels take the closest ink that is kept.</source>
        <translation>Il n’y a pas de place pour les stylos %1. Leurs %L2 pixels prennent l’encre conservée la plus proche.</translation>
    </message>
    <message>
        <source>Pixels become wider, so %L1 of them give way to a neighbour.</source>
        <translation>Les pixels s’élargissent&#xa0;; %L1 d’entre eux cèdent donc la place à un voisin.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Every picture keeps its size on the screen and in bytes.</source>
        <translation>Chaque image garde sa taille à l’écran et en octets.</translation>
    </message>
    <message>
        <source>Mode 2 is for export only: Lutin&apos;s engine cannot play it.</source>
        <translation>Le mode 2 ne sert qu’à l’export&#xa0;: le moteur de Lutin ne peut le jouer.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Converting the pictures…</source>
        <translation>Conversion des images…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Notice</name>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTable</name>
    <message>
        <source>Change %1</source>
        <translation>Changer&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not an address such as #C050</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse comme #C050</translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not “%3”</source>
        <translation>%1 est un nombre de 0 à %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>either</source>
        <translation>1 ou 2</translation>
    </message>
    <message>
        <source>type 1</source>
        <translation>type 1</translation>
    </message>
    <message>
        <source>type 2</source>
        <translation>type 2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>The type of a spawn point&apos;s enemies, or of an object</source>
        <translation>Le type des ennemis d’un point d’apparition, ou celui d’un objet</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Its number in the sprite table</source>
        <translation>Son numéro dans la table des sprites</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The screen address of its top-left byte</source>
        <translation>L’adresse écran de son octet en haut à gauche</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>In bytes</source>
        <translation>En octets</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>In lines</source>
        <translation>En lignes</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Set up on the Kinds tab</source>
        <translation>Se règle dans l’onglet Espèces</translation>
    </message>
    <message>
        <source>In tiles, from 0</source>
        <translation>En tuiles, à partir de 0</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>How many enemies a spawn point gives, and their places in the enemy table; or an object&apos;s values</source>
        <translation>Combien d’ennemis donne un point d’apparition, et leurs places dans la table des ennemis&#xa0;; ou les valeurs d’un objet</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTypesPanel</name>
    <message>
        <source>Object types</source>
        <translation>Types d’objet</translation>
    </message>
    <message>
        <source>none yet: add one with +</source>
        <translation>aucun&#xa0;: ajoutez-en un avec +</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Nom du type</translation>
    </message>
    <message>
        <source>Its labels are made from it</source>
        <translation>Ses étiquettes en sont tirées</translation>
    </message>
    <message>
        <source>These objects are for your own engine, and are exported in the table OBJECTS.</source>
        <translation>Ces objets sont pour votre propre moteur, et s’exportent dans la table OBJECTS.</translation>
    </message>
    <message>
        <source>New Object Type</source>
        <translation>Nouveau type d’objet</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>type %1</translation>
    </message>
    <message>
        <source>Delete the Type and Its Objects</source>
        <translation>Supprimer le type et ses objets</translation>
    </message>
    <message>
        <source>Delete Object Type</source>
        <translation>Supprimer le type d’objet</translation>
    </message>
    <message>
        <source>Your object types</source>
        <translation>Vos types d’objet</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>champ %1</translation>
    </message>
    <message>
        <source>Fields, in export order</source>
        <translation>Champs, dans l’ordre d’export</translation>
    </message>
    <message>
        <source>New Field</source>
        <translation>Nouveau champ</translation>
    </message>
    <message>
        <source>Move Field Up</source>
        <translation>Monter le champ</translation>
    </message>
    <message>
        <source>Move Field Down</source>
        <translation>Descendre le champ</translation>
    </message>
    <message>
        <source>Delete Field</source>
        <translation>Supprimer le champ</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>Nom du champ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>a value that you set</source>
        <translation>une valeur que vous réglez</translation>
    </message>
    <message>
        <source>the object&apos;s x, in tiles</source>
        <translation>le x de l’objet, en tuiles</translation>
    </message>
    <message>
        <source>the object&apos;s y, in tiles</source>
        <translation>le y de l’objet, en tuiles</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Stocké en</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>un octet</translation>
    </message>
    <message>
        <source>a word, low byte first</source>
        <translation>un mot, poids faible en premier</translation>
    </message>
    <message>
        <source>A value outside the range is an error. Negative values are stored in two&apos;s complement.</source>
        <translation>Une valeur hors des bornes est une erreur. Les valeurs négatives sont stockées en complément à deux.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bornes</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>What a new object starts with</source>
        <translation>La valeur de départ d’un nouvel objet</translation>
    </message>
    <message>
        <source>%1 · %2, %3 to %4</source>
        <translation>%1 · %2, de %3 à %4</translation>
    </message>
    <message>
        <source>word</source>
        <translation>mot</translation>
    </message>
    <message>
        <source>byte</source>
        <translation>octet</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectValuesPanel</name>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObstacleBanner</name>
    <message>
        <source>Why it cannot be played</source>
        <translation>Pourquoi on ne peut pas jouer</translation>
    </message>
    <message>
        <source>The game cannot start from there. %1.</source>
        <translation>La partie ne peut pas commencer là. %1.</translation>
    </message>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>Ce niveau ne peut pas être joué. %1.</translation>
    </message>
    <message>
        <source>Play from the Start</source>
        <translation>Jouer depuis le départ</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrer</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PaintCanvas</name>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Inverser la sélection</translation>
    </message>
    <message>
        <source>Use as Brush</source>
        <translation>Utiliser comme pinceau</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Shift Left, Wrapping</source>
        <translation>Décaler à gauche, en boucle</translation>
    </message>
    <message>
        <source>Shift Right, Wrapping</source>
        <translation>Décaler à droite, en boucle</translation>
    </message>
    <message>
        <source>Shift Up, Wrapping</source>
        <translation>Décaler vers le haut, en boucle</translation>
    </message>
    <message>
        <source>Shift Down, Wrapping</source>
        <translation>Décaler vers le bas, en boucle</translation>
    </message>
    <message>
        <source>there is nothing here to make a brush of</source>
        <translation>il n’y a rien ici dont faire un pinceau</translation>
    </message>
    <message>
        <source>size %1×%2</source>
        <translation>taille %1×%2</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>sélection %1×%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PenPanel</name>
    <message>
        <source>Pens</source>
        <translation>Stylos</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>Encres</translation>
    </message>
    <message>
        <source>Change Ink</source>
        <translation>Changer l’encre</translation>
    </message>
    <message>
        <source>This Pen Is Transparent</source>
        <translation>Ce stylo est transparent</translation>
    </message>
    <message>
        <source>Change Transparent Pen</source>
        <translation>Changer le stylo transparent</translation>
    </message>
    <message>
        <source>Make the chosen pen transparent, for masks</source>
        <translation>Rendre transparent le stylo choisi, pour les masques</translation>
    </message>
    <message>
        <source>Change Mode…</source>
        <translation>Changer de mode…</translation>
    </message>
    <message>
        <source>Merge Pens</source>
        <translation>Fusionner des stylos</translation>
    </message>
    <message>
        <source>no two plain pens in use have the same ink</source>
        <translation>parmi les stylos ordinaires utilisés, aucun n’a la même encre qu’un autre</translation>
    </message>
    <message>
        <source>Swap the Two Pens Everywhere</source>
        <translation>Échanger les deux stylos partout</translation>
    </message>
    <message>
        <source>Merge the Right Button&apos;s Pen into the Left&apos;s</source>
        <translation>Fusionner le stylo du bouton droit dans celui du gauche</translation>
    </message>
    <message>
        <source>Merge Pens of the Same Ink</source>
        <translation>Fusionner les stylos de même encre</translation>
    </message>
    <message>
        <source>Swap Pens</source>
        <translation>Échanger des stylos</translation>
    </message>
    <message>
        <source>Pen %1: %2</source>
        <translation>Stylo %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pixels in the project: %L1</source>
        <translation>Pixels dans le projet&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Masks leave this pen out.</source>
        <translation>Les masques omettent ce stylo.</translation>
    </message>
    <message>
        <source>The engine knows mines by this pen.</source>
        <translation>Le moteur reconnaît les mines à ce stylo.</translation>
    </message>
    <message>
        <source>Drag it onto another to swap them everywhere, or with Ctrl to merge them.</source>
        <translation>Glissez-le sur un autre pour les échanger partout, ou avec Ctrl pour les fusionner.</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>Change the project&apos;s mode</source>
        <translation>Changer le mode du projet</translation>
    </message>
    <message>
        <source>firmware %1 · hardware %2 (%3)</source>
        <translation>firmware %1 · matériel %2 (%3)</translation>
    </message>
    <message>
        <source>Left button: %1
Right button: %2</source>
        <translation>Bouton gauche&#xa0;: %1
Bouton droit&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ink of pen %1: %2</source>
        <translation>Encre du stylo %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PictureView</name>
    <message>
        <source>Exported picture</source>
        <translation>Image exportée</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PixelCanvas</name>
    <message>
        <source>Swap the Buttons&apos; Pens</source>
        <translation>Échanger les stylos des boutons</translation>
    </message>
    <message>
        <source>Previous Pen</source>
        <translation>Stylo précédent</translation>
    </message>
    <message>
        <source>Next Pen</source>
        <translation>Stylo suivant</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>pen %1</source>
        <translation>stylo %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>couleur %1</translation>
    </message>
    <message>
        <source>a click also changes the outlined pixels (%1)</source>
        <translation>un clic change aussi les pixels entourés (%1)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayCanvas</name>
    <message>
        <source>column %1, line %2 · %3</source>
        <translation>colonne %1, ligne %2 · %3</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1: click to inspect it</source>
        <translation>%1&#xa0;: cliquez pour l’inspecter</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires.</source>
        <translation>Les flèches ou WASD dirigent, et Espace tire.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayWorkspace</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Écran du jeu</translation>
    </message>
    <message>
        <source>Show the Play Workspace</source>
        <translation>Afficher l’espace Jouer</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Surimpressions</translation>
    </message>
    <message>
        <source>Whole Map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires. Click an object to inspect it. Edits show in the running game.</source>
        <translation>Les flèches ou WASD dirigent, et Espace tire. Cliquez sur un objet pour l’inspecter. Vos modifications s’appliquent à la partie en cours.</translation>
    </message>
    <message>
        <source>The game appears here once its level can be played.</source>
        <translation>Le jeu apparaît ici dès que son niveau peut être joué.</translation>
    </message>
    <message>
        <source>Replays and Pictures</source>
        <translation>Replays et images</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Play-test seed</source>
        <translation>Graine de l’essai</translation>
    </message>
    <message>
        <source>Starts this play-test again with another seed. The project keeps its own.</source>
        <translation>Relance cet essai avec une autre graine. Le projet garde la sienne.</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Graine </translation>
    </message>
    <message>
        <source>Project seed</source>
        <translation>Graine du projet</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>A European MSX shows 50 frames a second, and a Japanese one 60</source>
        <translation>Un MSX européen affiche 50 trames par seconde, et un japonais 60</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Play panels</source>
        <translation>Panneaux de jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspecter</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Point at a place in the Level workspace, then press Ctrl+F5</source>
        <translation>Pointez un endroit dans l’espace Niveau, puis appuyez sur Ctrl+F5</translation>
    </message>
    <message>
        <source>Inspect the Next Object</source>
        <translation>Inspecter l’objet suivant</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProjectFiles</name>
    <message>
        <source>Lutin projects (*.lutin)</source>
        <translation>Projets Lutin (*.lutin)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sans titre</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>L’exemple n’a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Le projet n’a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving would lose its changes; Save As keeps both versions.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;». Enregistrer perdrait ses changements&#xa0;; Enregistrer sous garde les deux versions.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>Changer de fichier</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Changements non enregistrés</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les changements de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Sources, pictures and maps (%1);;All files (*)</source>
        <translation>Sources, images et cartes (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Importé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Imported %1 files</source>
        <translation>%1 fichiers importés</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>Le projet n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Reading the files to import…</source>
        <translation>Lecture des fichiers à importer…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Recorder</name>
    <message>
        <source>Save Replay…</source>
        <translation>Enregistrer le replay…</translation>
    </message>
    <message>
        <source>Save Run as GIF…</source>
        <translation>Enregistrer la partie en GIF…</translation>
    </message>
    <message>
        <source>Save Frame as PNG…</source>
        <translation>Enregistrer l’image en PNG…</translation>
    </message>
    <message>
        <source>Open Replay…</source>
        <translation>Ouvrir un replay…</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Making the GIF: %p%</source>
        <translation>Création du GIF&#xa0;: %p %</translation>
    </message>
    <message>
        <source>Cancel the GIF</source>
        <translation>Annuler le GIF</translation>
    </message>
    <message>
        <source>The GIF was not saved</source>
        <translation>Le GIF n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Ouvrir un replay</translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation>Replays (*.replay);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The replay was not opened.</source>
        <translation>Le replay n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replays (*.replay)</translation>
    </message>
    <message>
        <source>The project was edited during this run, so the same keys may play another game.</source>
        <translation>Le projet a été modifié pendant cette partie&#xa0;; les mêmes touches peuvent donc en donner une autre.</translation>
    </message>
    <message>
        <source>Save Run as GIF</source>
        <translation>Enregistrer la partie en GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animations GIF (*.gif)</translation>
    </message>
    <message>
        <source>Save Frame as PNG</source>
        <translation>Enregistrer l’image en PNG</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Scoreboard</name>
    <message>
        <source>Held by an error</source>
        <translation>Bloqué par une erreur</translation>
    </message>
    <message>
        <source>Press F5 or Space to play</source>
        <translation>F5 ou Espace pour jouer</translation>
    </message>
    <message>
        <source>Paused: F6 continues</source>
        <translation>En pause&#xa0;: F6 reprend</translation>
    </message>
    <message>
        <source>Replay: steer to take over</source>
        <translation>Replay&#xa0;: dirigez pour reprendre la main</translation>
    </message>
    <message>
        <source>Click the screen to steer</source>
        <translation>Cliquez sur l’écran pour diriger</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Envahisseurs</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ScreenWorkspace</name>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>Screen canvas</source>
        <translation>Canevas de l’écran</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>address %1</source>
        <translation>adresse %1</translation>
    </message>
    <message>
        <source>bank %1, character %2</source>
        <translation>banque %1, caractère %2</translation>
    </message>
    <message>
        <source>There are no whole screens yet. Press + below to draw a title or loading picture for your own program. Lutin&apos;s own games do not need one.</source>
        <translation>Il n’y a pas encore d’écran entier. Appuyez sur + ci-dessous pour dessiner une image de titre ou de chargement pour votre programme. Les jeux de Lutin n’en ont pas besoin.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SourceView</name>
    <message>
        <source>Export preview</source>
        <translation>Aperçu de l’export</translation>
    </message>
    <message>
        <source>The preview ends here. The file holds the rest too.</source>
        <translation>L’aperçu s’arrête ici. Le fichier contient aussi la suite.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SpeedPanel</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The level&apos;s Z80 build, played at random in an emulated machine. The line is the time that a tick may take.</source>
        <translation>La version Z80 du niveau, jouée au hasard dans une machine émulée. Le trait marque le temps permis à un tick.</translation>
    </message>
    <message>
        <source>A tick on a real CPC</source>
        <translation>Un tick sur un vrai CPC</translation>
    </message>
    <message>
        <source>A tick on a real MSX</source>
        <translation>Un tick sur un vrai MSX</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Measured once the level can be played.</source>
        <translation>Mesuré dès que le niveau peut être joué.</translation>
    </message>
    <message>
        <source>The game cannot be built: see the problem below.</source>
        <translation>Le jeu ne peut être construit&#xa0;: voyez le problème ci-dessous.</translation>
    </message>
    <message>
        <source>mean %1 · worst %2 · budget %3 ms</source>
        <translation>moy. %1 · pire %2 · budget %3 ms</translation>
    </message>
    <message>
        <source>Speed gauge</source>
        <translation>Jauge de vitesse</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SpriteWorkspace</name>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Sprite canvas</source>
        <translation>Canevas du sprite</translation>
    </message>
    <message>
        <source>Trim Empty Right Columns and Bottom Rows</source>
        <translation>Rogner les colonnes de droite et les lignes du bas vides</translation>
    </message>
    <message>
        <source>There are no sprites yet. Press + above the list of sprites, or drop a picture here.</source>
        <translation>Il n’y a pas encore de sprite. Appuyez sur + au-dessus de la liste des sprites, ou déposez une image ici.</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Pelure d’oignon</translation>
    </message>
    <message>
        <source>Animate the Preview</source>
        <translation>Animer l’aperçu</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Bits of colour %1</source>
        <translation>Bits, couleur %1</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Largeur en pixels</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Height in lines</source>
        <translation>Hauteur en lignes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Frame lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Invader passes for which an animated invader shows this frame</source>
        <translation>Passes pendant lesquelles un envahisseur animé montre cette image</translation>
    </message>
    <message>
        <source>Exported with the frame. The preview plays 25 to the second</source>
        <translation>Exportée avec l’image. L’aperçu en joue 25 par seconde</translation>
    </message>
    <message>
        <source>Play frames back and forth</source>
        <translation>Jouer en aller-retour</translation>
    </message>
    <message>
        <source>Sprite table</source>
        <translation>Table des sprites</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalles</translation>
    </message>
    <message>
        <source>Fixed exports every sprite at the largest size; variable gives each its own</source>
        <translation>Fixes&#xa0;: chaque sprite est exporté à la plus grande taille&#xa0;; variables&#xa0;: chacun à la sienne</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fixes</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variables</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The room that your program has for the sprite table</source>
        <translation>La place dont dispose votre programme pour la table des sprites</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> octets</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>sprite numbers</source>
        <translation>numéros de sprite</translation>
    </message>
    <message>
        <source>TABLEXP, NUMEXPLO: the explosion&apos;s NBEXPLO sprite numbers, from the smallest to the largest</source>
        <translation>TABLEXP, NUMEXPLO&#xa0;: les NBEXPLO numéros de sprite de l’explosion, du plus petit au plus grand</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Missile</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Player, %1</source>
        <translation>Joueur, %1</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de large</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> de haut</translation>
    </message>
    <message>
        <source>Width in pixels. %1 is the same in bytes</source>
        <translation>Largeur en pixels. %1 est la même en octets</translation>
    </message>
    <message>
        <source>%1: height in lines</source>
        <translation>%1&#xa0;: hauteur en lignes</translation>
    </message>
    <message>
        <source>Use as the explosion</source>
        <translation>Utiliser comme explosion</translation>
    </message>
    <message>
        <source>Invaders explode through these frames, and then back again</source>
        <translation>Les envahisseurs explosent en parcourant ces images, puis en sens inverse</translation>
    </message>
    <message>
        <source>NBSPT: each frame of each sprite has a number in the table</source>
        <translation>NBSPT&#xa0;: chaque image de chaque sprite a un numéro dans la table</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TableList</name>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>Seulement celle-ci</translation>
    </message>
    <message>
        <source>The Usual Ones</source>
        <translation>Les tables habituelles</translation>
    </message>
    <message>
        <source>Choose Tables</source>
        <translation>Choisir des tables</translation>
    </message>
    <message>
        <source>at least one must stay ticked</source>
        <translation>il faut en laisser au moins un coché</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TerrainPanel</name>
    <message>
        <source>Terrain slots</source>
        <translation>Emplacements du terrain</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message>
        <source>a project holds at most %1 terrains</source>
        <translation>un projet contient au plus %1 terrains</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>terrain %1</translation>
    </message>
    <message>
        <source>Delete Terrain</source>
        <translation>Supprimer le terrain</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Pick a tile or a block of tiles, then click its slot; a right click clears. An empty slot borrows from the most similar one.</source>
        <translation>Prenez une tuile ou un bloc de tuiles, puis cliquez sur son emplacement&#xa0;; un clic droit le vide. Un emplacement vide emprunte au plus semblable.</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles by itself as you paint.</source>
        <translation>Un terrain choisit de lui-même les tuiles de bord et de coin quand vous peignez.</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>Modifier le terrain</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>Un emplacement vide</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TidyDialog</name>
    <message>
        <source>Tidy Up</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>Doubled and unused art</source>
        <translation>Dessins en double ou inutilisés</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>Fusionner %1 dans %2</translation>
    </message>
    <message>
        <source>Delete %1, which nothing uses</source>
        <translation>Supprimer %1, que rien n’utilise</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Nothing is doubled or unused.</source>
        <translation>Rien n’est en double ni inutilisé.</translation>
    </message>
    <message>
        <source>Levels keep their look. Later tiles and sprites move up, so numbers that your own code holds may need to follow.</source>
        <translation>Les niveaux gardent leur aspect. Les tuiles et sprites suivants remontent&#xa0;; les numéros écrits dans votre propre code devront peut-être suivre.</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>caractère %1</translation>
    </message>
    <message>
        <source>sprite “%1”</source>
        <translation>le sprite «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>tuile %1</translation>
    </message>
    <message>
        <source>tile %1 “%2”</source>
        <translation>la tuile %1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Looking for doubled and unused art…</source>
        <translation>Recherche des dessins en double ou inutilisés…</translation>
    </message>
    <message>
        <source>Tidying up…</source>
        <translation>Nettoyage…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TilePalette</name>
    <message>
        <source>Tile set</source>
        <translation>Jeu de tuiles</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TileWorkspace</name>
    <message>
        <source>Character %1 (%2), %3</source>
        <translation>Caractère %1 (%2), %3</translation>
    </message>
    <message>
        <source>Reserved for the font of the title and the side panel</source>
        <translation>Réservé à la police du titre et du panneau latéral</translation>
    </message>
    <message>
        <source>In tiles %1</source>
        <translation>Dans les tuiles %1</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Tile canvas</source>
        <translation>Canevas de la tuile</translation>
    </message>
    <message>
        <source>Tiles that share characters</source>
        <translation>Tuiles qui partagent des caractères</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>There are no tiles yet. Press + above the list of tiles, or drop assembler source here.</source>
        <translation>Il n’y a pas encore de tuile. Appuyez sur + au-dessus de la liste des tuiles, ou déposez ici un source assembleur.</translation>
    </message>
    <message>
        <source>Give the Tile Its Own Characters</source>
        <translation>Donner à la tuile ses propres caractères</translation>
    </message>
    <message>
        <source>Swap Characters</source>
        <translation>Échanger des caractères</translation>
    </message>
    <message>
        <source>Tile settings</source>
        <translation>Réglages de la tuile</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>caractère %1</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>tuile %1, %2</translation>
    </message>
    <message>
        <source>Block columns</source>
        <translation>Colonnes du bloc</translation>
    </message>
    <message>
        <source>Block rows</source>
        <translation>Lignes du bloc</translation>
    </message>
    <message>
        <source>This one and those that follow it, as one picture.</source>
        <translation>Celle-ci et les suivantes, en une seule image.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>What the tile is to the player and the enemies</source>
        <translation>Ce qu’est la tuile pour le joueur et les ennemis</translation>
    </message>
    <message>
        <source>Top-left character</source>
        <translation>Caractère en haut à gauche</translation>
    </message>
    <message>
        <source>Top-right character</source>
        <translation>Caractère en haut à droite</translation>
    </message>
    <message>
        <source>Bottom-left character</source>
        <translation>Caractère en bas à gauche</translation>
    </message>
    <message>
        <source>Bottom-right character</source>
        <translation>Caractère en bas à droite</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Tiles of enemy type %1</source>
        <translation>Tuiles de l’ennemi de type %1</translation>
    </message>
    <message>
        <source>Tile %1, %2.</source>
        <translation>Tuile %1, %2.</translation>
    </message>
    <message>
        <source>A character repeats within it, and so does what you draw.</source>
        <translation>Un caractère s’y répète, et ce que vous dessinez aussi.</translation>
    </message>
    <message>
        <source>Drawing here also changes these, which share its characters:</source>
        <translation>Dessiner ici change aussi celles-ci, qui partagent ses caractères&#xa0;:</translation>
    </message>
    <message>
        <source>Click a character to draw it, or drag it to another code. The amber codes hold the font, and are never given to new tiles. Free codes: %1.</source>
        <translation>Cliquez sur un caractère pour le dessiner, ou glissez-le vers un autre code. Les codes ambrés portent la police, et ne vont jamais aux nouvelles tuiles. Codes libres&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TitleEditor</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Up to %1 lines of %2 capitals, digits and signs</source>
        <translation>Jusqu’à %1 lignes de %2 majuscules, chiffres et signes</translation>
    </message>
    <message>
        <source>a title has at most %1 lines of %2 characters</source>
        <translation>un titre a au plus %1 lignes de %2 caractères</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>Changer le titre</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Drag to draw. Shift+click joins to the last point, Alt+click picks, Space+drag pans.</source>
        <translation>Glissez pour dessiner. Maj+clic relie au dernier point, Alt+clic prélève, Espace+glisser déplace la vue.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Glissez pour effacer.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps it straight, Escape cancels.</source>
        <translation>Glissez d’un bout à l’autre. Maj la garde droite, Échap annule.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to draw with what is under the cursor.</source>
        <translation>Cliquez pour dessiner avec ce qui est sous le curseur.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift keeps it square or round, Escape cancels.</source>
        <translation>Glissez d’un coin à l’autre. Maj garde un carré ou un cercle, Échap annule.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Rectangle plein</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Filled Ellipse</source>
        <translation>Ellipse pleine</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Cliquez sur une zone pour la remplir.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Click to replace everything of that kind, within the selection if there is one.</source>
        <translation>Cliquez pour remplacer tout ce qui est pareil, dans la sélection s’il y en a une.</translation>
    </message>
    <message>
        <source>Shift adds, Alt takes away. Drag the selection to move it, with Ctrl a copy.</source>
        <translation>Maj ajoute, Alt retire. Glissez la sélection pour la déplacer, avec Ctrl pour la copier.</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>Sélection rectangulaire</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Baguette magique</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolOptions</name>
    <message>
        <source>Tool options</source>
        <translation>Options de l’outil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>The width of the pencil, the eraser and outlines ({ and })</source>
        <translation>L’épaisseur du crayon, de la gomme et des contours ({ et })</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Taille </translation>
    </message>
    <message>
        <source>solid</source>
        <translation>uni</translation>
    </message>
    <message>
        <source>75%</source>
        <translation>75 %</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50 %</translation>
    </message>
    <message>
        <source>25%</source>
        <translation>25 %</translation>
    </message>
    <message>
        <source>12%</source>
        <translation>12 %</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>lignes</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>colonnes</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramage</translation>
    </message>
    <message>
        <source>Dither pattern (D)</source>
        <translation>Motif de tramage (D)</translation>
    </message>
    <message>
        <source>Smaller Size</source>
        <translation>Taille inférieure</translation>
    </message>
    <message>
        <source>Larger Size</source>
        <translation>Taille supérieure</translation>
    </message>
    <message>
        <source>Next Dither Pattern</source>
        <translation>Motif de tramage suivant</translation>
    </message>
    <message>
        <source>Pixel-Perfect Pencil</source>
        <translation>Crayon au pixel près</translation>
    </message>
    <message>
        <source>Horizontal Symmetry</source>
        <translation>Symétrie horizontale</translation>
    </message>
    <message>
        <source>Vertical Symmetry</source>
        <translation>Symétrie verticale</translation>
    </message>
    <message>
        <source>Drop the Brush</source>
        <translation>Lâcher le pinceau</translation>
    </message>
    <message>
        <source>Brush %1×%2</source>
        <translation>Pinceau %1×%2</translation>
    </message>
    <message>
        <source>Drop the brush (Escape)</source>
        <translation>Lâcher le pinceau (Échap)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Tracing</name>
    <message>
        <source>Picture to Trace…</source>
        <translation>Image à décalquer…</translation>
    </message>
    <message>
        <source>Remove the Picture to Trace</source>
        <translation>Retirer l’image à décalquer</translation>
    </message>
    <message>
        <source>Picture to Trace</source>
        <translation>Image à décalquer</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp)</source>
        <translation>Images (*.png *.jpg *.jpeg *.gif *.bmp)</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>Ouverture de l’image…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>L’image n’a pas pu être ouverte.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Transport</name>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Pause or Continue</source>
        <translation>Pause ou reprise</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Watch the Run Again</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Drag to any moment of the run. Playing on from there replaces what followed.</source>
        <translation>Glissez vers n’importe quel instant de la partie. Rejouer à partir de là remplace la suite.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>%1 · tick %2</source>
        <translation>%1 · tick %2</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Pleine vitesse</translation>
    </message>
    <message>
        <source>1/2 speed</source>
        <translation>Vitesse 1/2</translation>
    </message>
    <message>
        <source>1/4 speed</source>
        <translation>Vitesse 1/4</translation>
    </message>
    <message>
        <source>1/8 speed</source>
        <translation>Vitesse 1/8</translation>
    </message>
    <message>
        <source>Slow Motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>You can also drop a project, assembler source or a sprite sheet anywhere in this window.</source>
        <translation>Vous pouvez aussi déposer un projet, un source assembleur ou une planche de sprites n’importe où dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Draw, place, play and export games for the Amstrad CPC and the MSX1</source>
        <translation>Dessinez, placez, jouez et exportez des jeux pour l’Amstrad CPC et le MSX1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Projects that you open or save are listed here.</source>
        <translation>Les projets que vous ouvrez ou enregistrez figurent ici.</translation>
    </message>
    <message>
        <source>%1: an arena for the Amstrad CPC</source>
        <translation>%1&#xa0;: une arène pour l’Amstrad CPC</translation>
    </message>
    <message>
        <source>%1: a maze for the MSX1</source>
        <translation>%1&#xa0;: un labyrinthe pour le MSX1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WholeMapView</name>
    <message>
        <source>Whole map</source>
        <translation>Carte entière</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>La carte entière</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WorkGuard</name>
    <message>
        <source>Unsaved work on “%1” could not be recovered. Its file has been kept.</source>
        <translation>Le travail non enregistré sur «&#xa0;%1&#xa0;» n’a pas pu être récupéré. Son fichier a été conservé.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Récupérer le travail non enregistré</translation>
    </message>
    <message>
        <source>Lutin ended with unsaved work on “%1”, from %2.</source>
        <translation>Lutin s’est arrêté avec du travail non enregistré sur «&#xa0;%1&#xa0;», datant du %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Reading unsaved work on “%1”…</source>
        <translation>Lecture du travail non enregistré sur «&#xa0;%1&#xa0;»…</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for Amstrad CPC and MSX1 games</source>
        <translation>Un éditeur de jeux pour Amstrad CPC et MSX1</translation>
    </message>
    <message>
        <source>The .lutin file to open</source>
        <translation>Le fichier .lutin à ouvrir</translation>
    </message>
</context>
</TS>
