<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>no temporary folder could be made: {}</source>
        <translation>no se pudo crear una carpeta temporal: {}</translation>
    </message>
    <message>
        <source>the emulator&apos;s command names no program</source>
        <translation>la orden del emulador no indica ningún programa</translation>
    </message>
    <message>
        <source>this is the project&apos;s own file</source>
        <translation>es el archivo del propio proyecto</translation>
    </message>
    <message>
        <source>the picture on the clipboard is larger than the limit of {0}x{0}</source>
        <translation>la imagen del portapapeles supera el límite de {0}x{0}</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of {0}x{0}</source>
        <translation>la imagen supera el límite de {0}x{0}</translation>
    </message>
    <message>
        <source>it is of level {}, and the project has {}</source>
        <translation>es del nivel {}, y el proyecto tiene {}</translation>
    </message>
    <message>
        <source>it has no ticks</source>
        <translation>no tiene ningún tick</translation>
    </message>
    <message>
        <source>it is now a project for the other machine</source>
        <translation>ahora es un proyecto para la otra máquina</translation>
    </message>
    <message>
        <source>is not an Aseprite file</source>
        <translation>no es un archivo de Aseprite</translation>
    </message>
    <message>
        <source>has {} bits a pixel, and Aseprite has 8, 16 or 32</source>
        <translation>tiene {} bits por píxel, y Aseprite usa 8, 16 o 32</translation>
    </message>
    <message>
        <source>has no frames</source>
        <translation>no tiene fotogramas</translation>
    </message>
    <message>
        <source>frame {}, at byte {}: {}</source>
        <translation>fotograma {}, en el byte {}: {}</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>aquí no empieza ningún fotograma</translation>
    </message>
    <message>
        <source>a chunk of type {:#06x} is cut short</source>
        <translation>un bloque de tipo {:#06x} está truncado</translation>
    </message>
    <message>
        <source>the cel of layer {}: {}</source>
        <translation>la celda de la capa {}: {}</translation>
    </message>
    <message>
        <source>a cel has an unknown layer or type</source>
        <translation>una celda tiene una capa o un tipo desconocidos</translation>
    </message>
    <message>
        <source>a cel is linked to frame {}, which has none</source>
        <translation>una celda está enlazada al fotograma {}, que no tiene ninguna</translation>
    </message>
    <message>
        <source>a tile map has entries of {} bytes</source>
        <translation>un mapa de tiles tiene entradas de {} bytes</translation>
    </message>
    <message>
        <source>tile set &quot;{}&quot;: {}</source>
        <translation>juego de tiles «{}»: {}</translation>
    </message>
    <message>
        <source>the layers hold more than the limit of {} pixels</source>
        <translation>las capas superan el límite de {} píxeles</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>its tile set is not stored in the file</source>
        <translation>su juego de tiles no está guardado en el archivo</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>división por cero</translation>
    </message>
    <message>
        <source>this value does not fit 32 bits</source>
        <translation>este valor no cabe en 32 bits</translation>
    </message>
    <message>
        <source>a string in an expression must have one character, not {}</source>
        <translation>una cadena en una expresión debe tener un carácter, no {}</translation>
    </message>
    <message>
        <source>this expression is nested deeper than the limit of {}</source>
        <translation>esta expresión supera el límite de {} niveles de anidamiento</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>un paréntesis de cierre</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>{:.64} is not defined</source>
        <translation>{:.64} no está definido</translation>
    </message>
    <message>
        <source>{:.64} is defined more than once</source>
        <translation>{:.64} está definido más de una vez</translation>
    </message>
    <message>
        <source>does not fit 32 bits</source>
        <translation>no cabe en 32 bits</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>no es un número</translation>
    </message>
    <message>
        <source>{:.40} {}</source>
        <translation>{:.40} {}</translation>
    </message>
    <message>
        <source>this /* comment is never closed</source>
        <translation>este comentario /* nunca se cierra</translation>
    </message>
    <message>
        <source>assemblers differ on what this backslash in a string means; write \\ for a backslash</source>
        <translation>los ensambladores no coinciden en qué significa esta barra invertida en una cadena; escribe \\ para obtener una</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>esta cadena nunca se cierra</translation>
    </message>
    <message>
        <source>a comma or the end of the line</source>
        <translation>una coma o el fin de la línea</translation>
    </message>
    <message>
        <source>expected {} before the end of the line</source>
        <translation>se esperaba {} antes del fin de la línea</translation>
    </message>
    <message>
        <source>expected {}, not the byte 0x{:02X}</source>
        <translation>se esperaba {}, no el byte 0x{:02X}</translation>
    </message>
    <message>
        <source>expected {}, not &quot;{:.20}&quot;</source>
        <translation>se esperaba {}, no «{:.20}»</translation>
    </message>
    <message>
        <source>this IF has no ENDIF</source>
        <translation>este IF no tiene ENDIF</translation>
    </message>
    <message>
        <source>this macro or repeat is never ended</source>
        <translation>esta macro o repetición nunca termina</translation>
    </message>
    <message>
        <source>the macro&apos;s name</source>
        <translation>el nombre de la macro</translation>
    </message>
    <message>
        <source>a macro takes up to {} parameters</source>
        <translation>una macro admite hasta {} parámetros</translation>
    </message>
    <message>
        <source>a parameter&apos;s name</source>
        <translation>el nombre de un parámetro</translation>
    </message>
    <message>
        <source>files, macros and repeats are nested deeper than the limit of {}</source>
        <translation>los archivos, macros y repeticiones superan el límite de {} niveles de anidamiento</translation>
    </message>
    <message>
        <source>files, macros and repeats add more text than the limit of {} MiB</source>
        <translation>los archivos, macros y repeticiones añaden más texto que el límite de {} MiB</translation>
    </message>
    <message>
        <source>its length would have to change within a word</source>
        <translation>su longitud tendría que cambiar en mitad de una palabra</translation>
    </message>
    <message>
        <source>there is no line to add its values to</source>
        <translation>no hay ninguna línea a la que añadir sus valores</translation>
    </message>
    <message>
        <source>it would change data that comes from a macro, a repeat, another file or a special string directive</source>
        <translation>cambiaría datos que vienen de una macro, una repetición, otro archivo o una directiva de cadena especial</translation>
    </message>
    <message>
        <source>its labels have not settled after {} passes</source>
        <translation>sus etiquetas no se han estabilizado tras {} pasadas</translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation>no es texto sin formato; si está en UTF-16, guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>an IF has no ENDIF</source>
        <translation>un IF no tiene ENDIF</translation>
    </message>
    <message>
        <source>{} has no IF</source>
        <translation>{} no tiene IF</translation>
    </message>
    <message>
        <source>{:.64} is not a directive or an instruction that Lutin knows</source>
        <translation>{:.64} no es una directiva ni una instrucción que Lutin conozca</translation>
    </message>
    <message>
        <source>a label, a directive or an instruction</source>
        <translation>una etiqueta, una directiva o una instrucción</translation>
    </message>
    <message>
        <source>{} ends no macro or repeat</source>
        <translation>{} no termina ninguna macro ni repetición</translation>
    </message>
    <message>
        <source>there are more labels than the limit of {}</source>
        <translation>hay más etiquetas que el límite de {}</translation>
    </message>
    <message>
        <source>a name and its value</source>
        <translation>un nombre y su valor</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>un byte</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>una palabra</translation>
    </message>
    <message>
        <source>{} does not fit {}, which holds {} to {}</source>
        <translation>{} no cabe en {}, que admite de {} a {}</translation>
    </message>
    <message>
        <source>the data passes the limit of {} MiB</source>
        <translation>los datos superan el límite de {} MiB</translation>
    </message>
    <message>
        <source>{} is past the limits here, which are {} to {}</source>
        <translation>{} queda fuera de los límites de aquí, que son de {} a {}</translation>
    </message>
    <message>
        <source>part {} of it is missing from the directory</source>
        <translation>su parte {} falta en el directorio</translation>
    </message>
    <message>
        <source>its header gives no sensible number of tracks and sides</source>
        <translation>su cabecera no da un número razonable de pistas y caras</translation>
    </message>
    <message>
        <source>track {} is cut short</source>
        <translation>la pista {} está truncada</translation>
    </message>
    <message>
        <source>the sectors of track {} do not fit in it</source>
        <translation>los sectores de la pista {} no caben en ella</translation>
    </message>
    <message>
        <source>is not a CPC disc image</source>
        <translation>no es una imagen de disco de CPC</translation>
    </message>
    <message>
        <source>is a damaged disc image: {}</source>
        <translation>es una imagen de disco dañada: {}</translation>
    </message>
    <message>
        <source>has no directory: {}</source>
        <translation>no tiene directorio: {}</translation>
    </message>
    <message>
        <source>there is no example called {}; choose from {}</source>
        <translation>no hay ningún ejemplo llamado {}; elige entre {}</translation>
    </message>
    <message>
        <source>these tables need {} lines, which is more than BASIC can number</source>
        <translation>estas tablas necesitan {} líneas, más de las que BASIC puede numerar</translation>
    </message>
    <message>
        <source>C can only align tables from a known origin</source>
        <translation>C solo puede alinear tablas desde un origen conocido</translation>
    </message>
    <message>
        <source>{} has {} bytes, and a Z80 can unpack no more than {}</source>
        <translation>{} tiene {} bytes, y un Z80 no puede descomprimir más de {}</translation>
    </message>
    <message>
        <source>pointers cannot lead into {}, which is packed</source>
        <translation>los punteros no pueden apuntar a {}, que está comprimida</translation>
    </message>
    <message>
        <source>from #{:04X} the tables run {} bytes past the end of memory</source>
        <translation>desde #{:04X}, las tablas rebasan en {} bytes el final de la memoria</translation>
    </message>
    <message>
        <source>assembler source</source>
        <translation>fuente ensamblador</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binario</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>cabecera C</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>fuente C</translation>
    </message>
    <message>
        <source>BASIC DATA lines</source>
        <translation>líneas DATA de BASIC</translation>
    </message>
    <message>
        <source>PNG sheet</source>
        <translation>hoja PNG</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>animación GIF</translation>
    </message>
    <message>
        <source>Art Studio screen</source>
        <translation>pantalla de Art Studio</translation>
    </message>
    <message>
        <source>Art Studio window</source>
        <translation>ventana de Art Studio</translation>
    </message>
    <message>
        <source>SCREEN 2 picture</source>
        <translation>imagen SCREEN 2</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>mapa de Tiled</translation>
    </message>
    <message>
        <source>the extension picks the format, and must be one of .{}</source>
        <translation>la extensión elige el formato, y debe ser una de .{}</translation>
    </message>
    <message>
        <source>this format is for {} projects</source>
        <translation>este formato es para proyectos de {}</translation>
    </message>
    <message>
        <source>the map no longer has {} bits a tile, and is now {}</source>
        <translation>el mapa ya no tiene {} bits por tile, y ahora es {}</translation>
    </message>
    <message>
        <source>has no label that is a table of the project</source>
        <translation>no tiene ninguna etiqueta que sea una tabla del proyecto</translation>
    </message>
    <message>
        <source>has no label {}</source>
        <translation>no tiene la etiqueta {}</translation>
    </message>
    <message>
        <source>{} is defined more than once</source>
        <translation>{} está definido más de una vez</translation>
    </message>
    <message>
        <source>the values after {0} may be its own or not. If they are, rename that label to {1}_{0}; if not, put {1}_END before it</source>
        <translation>los valores tras {0} pueden ser suyos o no. Si lo son, renombra esa etiqueta a {1}_{0}; si no, pon {1}_END delante</translation>
    </message>
    <message>
        <source>its label {} now belongs after {}; swap the two labels</source>
        <translation>su etiqueta {} va ahora después de {}; intercambia las dos etiquetas</translation>
    </message>
    <message>
        <source>cannot be updated, since it would no longer assemble: {}</source>
        <translation>no se puede actualizar, porque dejaría de ensamblar: {}</translation>
    </message>
    <message>
        <source>{} cannot be updated: it has an expression whose value would change with the rows</source>
        <translation>{} no se puede actualizar: tiene una expresión cuyo valor cambiaría con las filas</translation>
    </message>
    <message>
        <source>{} stands before code, not values; name the tables to update</source>
        <translation>{} precede a código, no a valores; indica las tablas que hay que actualizar</translation>
    </message>
    <message>
        <source>{} cannot be updated: {}</source>
        <translation>{} no se puede actualizar: {}</translation>
    </message>
    <message>
        <source>the project has no pictures yet</source>
        <translation>el proyecto aún no tiene imágenes</translation>
    </message>
    <message>
        <source>there is no picture {}; the project has {}</source>
        <translation>no existe la imagen {}; el proyecto tiene {}</translation>
    </message>
    <message>
        <source>the sheet, {} by {} pixels, could not be encoded</source>
        <translation>no se pudo codificar la hoja, de {} por {} píxeles</translation>
    </message>
    <message>
        <source>without labels, pointers need an origin and tables that are not packed</source>
        <translation>sin etiquetas, los punteros necesitan un origen y tablas sin comprimir</translation>
    </message>
    <message>
        <source>there is no dialect {}; choose from {}</source>
        <translation>no existe el dialecto {}; elige entre {}</translation>
    </message>
    <message>
        <source>{} can only align tables from a known origin</source>
        <translation>{} solo puede alinear tablas desde un origen conocido</translation>
    </message>
    <message>
        <source>a header needs an origin, which is where the file is loaded</source>
        <translation>una cabecera necesita un origen, que es donde se carga el archivo</translation>
    </message>
    <message>
        <source>a header describes 1 to 65535 bytes, and these tables have {}</source>
        <translation>una cabecera describe de 1 a 65535 bytes, y estas tablas tienen {}</translation>
    </message>
    <message>
        <source>its extension asks for one packing, and its options for another</source>
        <translation>su extensión pide una compresión, y sus opciones otra</translation>
    </message>
    <message>
        <source>is the project itself, so nothing was exported</source>
        <translation>es el propio proyecto, así que no se exportó nada</translation>
    </message>
    <message>
        <source>is written by two exports, so nothing was exported</source>
        <translation>lo escriben dos exportaciones, así que no se exportó nada</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>no se puede escribir: {}</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>no se puede leer: {}</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MiB</source>
        <translation>supera el límite de {} MiB</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} pixels a side</source>
        <translation>mide {}x{}, y el límite es de 1 a {} píxeles por lado</translation>
    </message>
    <message>
        <source>has {0} pictures of {1}x{2}, and the limit is {3}x{3} pixels in all</source>
        <translation>tiene {0} imágenes de {1}x{2}, y el límite es de {3}x{3} píxeles en total</translation>
    </message>
    <message>
        <source>is not a PNG, GIF, BMP or JPEG picture, or is damaged</source>
        <translation>no es una imagen PNG, GIF, BMP ni JPEG, o está dañada</translation>
    </message>
    <message>
        <source>is a damaged picture</source>
        <translation>es una imagen dañada</translation>
    </message>
    <message>
        <source>its compressed data is too short for {} bytes</source>
        <translation>sus datos comprimidos son demasiado cortos para {} bytes</translation>
    </message>
    <message>
        <source>its compressed data holds more than the {} bytes that it should</source>
        <translation>sus datos comprimidos contienen más de los {} bytes esperados</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>sus datos comprimidos están dañados</translation>
    </message>
    <message>
        <source>its compressed data holds {} bytes, and should hold {}</source>
        <translation>sus datos comprimidos contienen {} bytes en lugar de {}</translation>
    </message>
    <message>
        <source>{} from 0 to {}</source>
        <translation>{} de 0 a {}</translation>
    </message>
    <message>
        <source>ends where {} should be</source>
        <translation>termina donde debería haber {}</translation>
    </message>
    <message>
        <source>has &quot;{}&quot; where {} should be</source>
        <translation>tiene «{}» donde debería haber {}</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> o .</translation>
    </message>
    <message>
        <source>a game for the {} is built as .{}</source>
        <translation>un juego para {} se construye como .{}</translation>
    </message>
    <message>
        <source>no temporary folder for the disc: {}</source>
        <translation>no hay carpeta temporal para el disco: {}</translation>
    </message>
    <message>
        <source>the disc could not be made: {}</source>
        <translation>no se pudo crear el disco: {}</translation>
    </message>
    <message>
        <source>place a ship and some invaders</source>
        <translation>coloca una nave y algunos invasores</translation>
    </message>
    <message>
        <source>paint a map</source>
        <translation>pinta un mapa</translation>
    </message>
    <message>
        <source>{} is empty: {}</source>
        <translation>{} está vacío: {}</translation>
    </message>
    <message>
        <source>up to {}, the tables take {} bytes more than the 64 KB that a Z80 can address</source>
        <translation>hasta {}, las tablas superan en {} bytes los 64 KB que direcciona un Z80</translation>
    </message>
    <message>
        <source>there is no level {}; the project has {}</source>
        <translation>no existe el nivel {}; el proyecto tiene {}</translation>
    </message>
    <message>
        <source>the font</source>
        <translation>la fuente</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number from {} to {}</source>
        <translation>«{}» no es un número de {} a {}</translation>
    </message>
    <message>
        <source>a replay has at most {} ticks</source>
        <translation>una repetición tiene como mucho {} ticks</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a key: they are U, D, L, R and F, or - for none</source>
        <translation>«{}» no es una tecla: son U, D, L, R y F, o - para ninguna</translation>
    </message>
    <message>
        <source>expected &quot;level N&quot;, &quot;seed N&quot;, &quot;start X Y&quot;, or a number of ticks and their keys</source>
        <translation>se esperaba «level N», «seed N», «start X Y», o un número de ticks y sus teclas</translation>
    </message>
    <message>
        <source>is empty, so it is not a replay</source>
        <translation>está vacío, así que no es una repetición</translation>
    </message>
    <message>
        <source>is {} pixels wide, so they cannot all be double</source>
        <translation>mide {} píxeles de ancho, así que no pueden ser todos dobles</translation>
    </message>
    <message>
        <source>is {}x{}, which is not a whole number of {}x{} cells</source>
        <translation>mide {}x{}, que no es un número entero de celdas de {}x{}</translation>
    </message>
    <message>
        <source>has {} cells, and the limit is {} sprites</source>
        <translation>tiene {} celdas, y el límite es de {} sprites</translation>
    </message>
    <message>
        <source>a sprite of {}x{} does not fit the {}x{} screen of mode {}; give another cell size</source>
        <translation>un sprite de {}x{} no cabe en la pantalla de {}x{} del modo {}; indica otro tamaño de celda</translation>
    </message>
    <message>
        <source>a sprite of {0}x{1} is past the limit of {2}x{2}; give another cell size</source>
        <translation>un sprite de {0}x{1} supera el límite de {2}x{2}; indica otro tamaño de celda</translation>
    </message>
    <message>
        <source>has more than the limit of {} frames</source>
        <translation>supera el límite de {} fotogramas</translation>
    </message>
    <message>
        <source>cannot be imported as a screen or a spawn list</source>
        <translation>no se puede importar como pantalla ni como lista de apariciones</translation>
    </message>
    <message>
        <source>cannot be imported as a spawn list</source>
        <translation>no se puede importar como lista de apariciones</translation>
    </message>
    <message>
        <source>took only its first frame</source>
        <translation>solo se tomó su primer fotograma</translation>
    </message>
    <message>
        <source>reduced it from {}x{} to the screen&apos;s {}x{}</source>
        <translation>se redujo de {}x{} al tamaño de la pantalla, {}x{}</translation>
    </message>
    <message numerus="yes">
        <source>{} sprite pattern</source>
        <translation>
            <numerusform>{} patrón de sprite</numerusform>
            <numerusform>{} patrones de sprite</numerusform>
        </translation>
        <extra-po-msgid_plural>{} sprite patterns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} as SPRPTN</source>
        <translation>{}: importación de {} como SPRPTN</translation>
    </message>
    <message>
        <source>left out its sprite patterns, since the project has its own</source>
        <translation>se omitieron sus patrones de sprite, porque el proyecto tiene los suyos</translation>
    </message>
    <message>
        <source>is wider or taller than the limit of {} cells</source>
        <translation>supera a lo ancho o a lo alto el límite de {} celdas</translation>
    </message>
    <message>
        <source>{}: imported a map, without its tiles, as level {}</source>
        <translation>{}: se importó un mapa, sin sus tiles, como nivel {}</translation>
    </message>
    <message>
        <source>at {},{}: {}</source>
        <translation>en {},{}: {}</translation>
    </message>
    <message>
        <source>imported its inks</source>
        <translation>se importaron sus tintas</translation>
    </message>
    <message>
        <source>is for the {}, and the project is not</source>
        <translation>es para {}, y el proyecto no</translation>
    </message>
    <message>
        <source>has the same name as {}, whose pictures it would replace</source>
        <translation>se llama igual que {}, cuyas imágenes reemplazaría</translation>
    </message>
    <message>
        <source>has {} screens, and the limit is {}</source>
        <translation>tiene {} pantallas, y el límite es {}</translation>
    </message>
    <message>
        <source>its characters would run from {} past {}</source>
        <translation>sus caracteres irían desde {} hasta más allá de {}</translation>
    </message>
    <message>
        <source>character 0 is drawn in: CHRPTN cannot hold it, so it is exported as CHARACTER_ZERO</source>
        <translation>el carácter 0 está dibujado: CHRPTN no puede contenerlo, así que se exporta como CHARACTER_ZERO</translation>
    </message>
    <message numerus="yes">
        <source>{} pixel</source>
        <translation>
            <numerusform>{} píxel</numerusform>
            <numerusform>{} píxeles</numerusform>
        </translation>
        <extra-po-msgid_plural>{} pixels</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} of yet more colours took the nearest; dithering may suit it</source>
        <translation>{} de otros colores más: se tomó el más cercano; quizá convenga el tramado</translation>
    </message>
    <message>
        <source>has no colour numbers to keep: it is not an indexed picture, or has been scaled</source>
        <translation>no tiene números de color que conservar: no es una imagen indexada, o se ha escalado</translation>
    </message>
    <message>
        <source>has colour {} at {},{}, and there are only {} pens</source>
        <translation>tiene el color {} en {},{}, y solo hay {} plumas</translation>
    </message>
    <message>
        <source>set the project to mode {}</source>
        <translation>el proyecto pasó al modo {}</translation>
    </message>
    <message>
        <source>is in mode {} and the project in mode {}</source>
        <translation>está en modo {} y el proyecto en modo {}</translation>
    </message>
    <message>
        <source>its inks differ from those that other pictures use, so its pens were matched by colour</source>
        <translation>sus tintas difieren de las de otras imágenes, así que sus plumas se eligieron por color</translation>
    </message>
    <message>
        <source>made pen {} the transparent one, for its mask</source>
        <translation>la pluma {} pasó a ser la transparente, para su máscara</translation>
    </message>
    <message>
        <source>pen {}, {}</source>
        <translation>pluma {}, {}</translation>
    </message>
    <message>
        <source>has a picture of {} bytes by {} lines, and one must be 1 by 1 to {} by {}</source>
        <translation>tiene una imagen de {} bytes por {} líneas, y debe ser de 1 por 1 a {} por {}</translation>
    </message>
    <message>
        <source>{}: {} replaces the project&apos;s {} sprites</source>
        <translation>{}: {} reemplaza los {} sprites del proyecto</translation>
    </message>
    <message>
        <source>has an entry for sprite {} that does not continue a run of frames of one size, each lasting 1 or more</source>
        <translation>tiene una entrada para el sprite {} que no continúa una serie de fotogramas del mismo tamaño, cada uno de duración 1 o más</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s sprites are drawn in another</source>
        <translation>vale {}, y los sprites del proyecto están dibujados en otro modo</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>cero impactos</translation>
    </message>
    <message>
        <source>an explosion outside KIND_EXPLOSIONS</source>
        <translation>una explosión fuera de KIND_EXPLOSIONS</translation>
    </message>
    <message>
        <source>gives kind {} {}</source>
        <translation>da a la clase {} {}</translation>
    </message>
    <message>
        <source>the project has no {}</source>
        <translation>el proyecto no tiene {}</translation>
    </message>
    <message>
        <source>the project has no {} called {}</source>
        <translation>el proyecto no tiene {} con el nombre {}</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>ninguna pantalla</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>ningún sprite</translation>
    </message>
    <message>
        <source>level with a map</source>
        <translation>ningún nivel con mapa</translation>
    </message>
    <message>
        <source>{} is a table for the {}, and the project is not</source>
        <translation>{} es una tabla para {}, y el proyecto no</translation>
    </message>
    <message>
        <source>has no table with a label that Lutin knows, such as TABLESP or CHRPTN; any other can be imported as sprites, tiles, a map or spawns</source>
        <translation>no tiene ninguna tabla con una etiqueta que Lutin conozca, como TABLESP o CHRPTN; cualquier otra se puede importar como sprites, tiles, mapa o apariciones</translation>
    </message>
    <message>
        <source>inks can only be set in a CPC project</source>
        <translation>las tintas solo se pueden fijar en un proyecto de CPC</translation>
    </message>
    <message>
        <source>{} inks are given, and mode {} has {} pens</source>
        <translation>se dan {} tintas, y el modo {} tiene {} plumas</translation>
    </message>
    <message>
        <source>there is no ink {}; the firmware numbers them 0 to {}</source>
        <translation>no existe la tinta {}; el firmware las numera de 0 a {}</translation>
    </message>
    <message>
        <source>is in no format that Lutin knows; to read its bytes, import it as sprites, tiles, a map, a screen or spawns</source>
        <translation>no está en ningún formato que Lutin conozca; para leer sus bytes, impórtalo como sprites, tiles, mapa, pantalla o apariciones</translation>
    </message>
    <message>
        <source>holds no picture; name one of its files to read its bytes</source>
        <translation>no contiene ninguna imagen; indica uno de sus archivos para leer sus bytes</translation>
    </message>
    <message>
        <source>has no {}.PAL beside it, so it takes the project&apos;s mode and inks</source>
        <translation>no tiene un {}.PAL al lado, así que toma el modo y las tintas del proyecto</translation>
    </message>
    <message>
        <source>{}: left out {}: {}</source>
        <translation>{}: se omitió {}: {}</translation>
    </message>
    <message>
        <source>{}: has no tiles, screens or sprites, and the MSX1&apos;s palette is fixed</source>
        <translation>{}: no tiene tiles, pantallas ni sprites, y la paleta del MSX1 es fija</translation>
    </message>
    <message numerus="yes">
        <source>{} level</source>
        <translation>
            <numerusform>{} nivel</numerusform>
            <numerusform>{} niveles</numerusform>
        </translation>
        <extra-po-msgid_plural>{} levels</extra-po-msgid_plural>
    </message>
    <message>
        <source>left out its {}</source>
        <translation>omisión de {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>its objects have more than the limit of {} types</source>
        <translation>sus objetos superan el límite de {} tipos</translation>
    </message>
    <message>
        <source>an object has more than the limit of {} properties</source>
        <translation>un objeto supera el límite de {} propiedades</translation>
    </message>
    <message>
        <source>the {} at {},{} has {} as its {}, which does not fit a word</source>
        <translation>el objeto {} en {},{} tiene {} como {}, que no cabe en una palabra</translation>
    </message>
    <message>
        <source>is {}x{}, and a side must be 1 to {}</source>
        <translation>es {}x{}, y un lado debe ser de 1 a {}</translation>
    </message>
    <message>
        <source>gives {} bits a tile, and must give 2, 4 or 8</source>
        <translation>da {} bits por tile, y debe dar 2, 4 u 8</translation>
    </message>
    <message>
        <source>0 on the CPC</source>
        <translation>0 en el CPC</translation>
    </message>
    <message>
        <source>1 or 2 on the MSX</source>
        <translation>1 o 2 en el MSX</translation>
    </message>
    <message>
        <source>ends with {}, and must end with {}</source>
        <translation>termina en {}, y debe terminar en {}</translation>
    </message>
    <message>
        <source>must give type {} fields of forms 0 to 5</source>
        <translation>debe dar al tipo {} campos de formas 0 a 5</translation>
    </message>
    <message>
        <source>has an object at ({}, {}), and a map ends at {}</source>
        <translation>tiene un objeto en ({}, {}), y un mapa termina en {}</translation>
    </message>
    <message>
        <source>{} colours in one row → {} and {}</source>
        <translation>{} colores en una fila → {} y {}</translation>
    </message>
    <message>
        <source>colour {}, {}</source>
        <translation>color {}, {}</translation>
    </message>
    <message>
        <source>took #{:06X} as its see-through background</source>
        <translation>se tomó #{:06X} como fondo transparente</translation>
    </message>
    <message>
        <source>goes on after the 0 that ends it at record {}; each must have {} bytes</source>
        <translation>sigue tras el 0 que la termina en el registro {}; cada uno debe tener {} bytes</translation>
    </message>
    <message>
        <source>has more records than the limit of {}</source>
        <translation>supera el límite de {} registros</translation>
    </message>
    <message>
        <source>is a second map for the level of {}</source>
        <translation>es un segundo mapa para el nivel de {}</translation>
    </message>
    <message>
        <source>has {} bytes, and a {}x{} map has {}; for another size, add &quot;MAP_SIZE{}: defw WIDTH,HEIGHT&quot;</source>
        <translation>tiene {} bytes, y un mapa de {}x{} tiene {}; para otro tamaño, añade «MAP_SIZE{}: defw ANCHO,ALTO»</translation>
    </message>
    <message>
        <source>a project holds at most {} sprites</source>
        <translation>un proyecto admite como mucho {} sprites</translation>
    </message>
    <message>
        <source>a project holds at most {} screens</source>
        <translation>un proyecto admite como mucho {} pantallas</translation>
    </message>
    <message numerus="yes">
        <source>{} screen</source>
        <translation>
            <numerusform>{} pantalla</numerusform>
            <numerusform>{} pantallas</numerusform>
        </translation>
        <extra-po-msgid_plural>{} screens</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {}</source>
        <translation>importación de {}</translation>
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
        <translation> con {} fotogramas</translation>
    </message>
    <message>
        <source>, replacing {}</source>
        <translation>, que reemplazan a {}</translation>
    </message>
    <message>
        <source>imported {}{}{}{}</source>
        <translation>importación de {}{}{}{}</translation>
    </message>
    <message>
        <source>each row is padded to {} bytes</source>
        <translation>cada fila se rellena hasta {} bytes</translation>
    </message>
    <message>
        <source>is {}x{}, and the screen is {}x{}</source>
        <translation>mide {}x{}, y la pantalla {}x{}</translation>
    </message>
    <message>
        <source>the files have no table {}</source>
        <translation>los archivos no tienen la tabla {}</translation>
    </message>
    <message numerus="yes">
        <source>{} byte</source>
        <translation>
            <numerusform>{} byte</numerusform>
            <numerusform>{} bytes</numerusform>
        </translation>
        <extra-po-msgid_plural>{} bytes</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}left out the last {}</source>
        <translation>{}omisión de {} al final</translation>
    </message>
    <message>
        <source>holds {} characters, and video memory has 1 to 768</source>
        <translation>contiene {} caracteres, y la memoria de vídeo admite de 1 a 768</translation>
    </message>
    <message>
        <source>a sprite cannot be {} bytes by {} lines</source>
        <translation>un sprite no puede medir {} bytes por {} líneas</translation>
    </message>
    <message>
        <source>its {} bytes make {} pictures of {} bytes by {} lines, and there must be 1 to {}</source>
        <translation>sus {} bytes dan {} imágenes de {} bytes por {} líneas, y debe haber de 1 a {}</translation>
    </message>
    <message>
        <source>a map has 2, 4 or 8 bits a cell</source>
        <translation>un mapa tiene 2, 4 u 8 bits por celda</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>da un mapa de {}x{}, y el límite es de 1 a {} celdas por lado</translation>
    </message>
    <message>
        <source>{}: imported a map of {}x{}</source>
        <translation>{}: se importó un mapa de {}x{}</translation>
    </message>
    <message>
        <source>level {} is not one for Lutin&apos;s engine, so it has no spawn list</source>
        <translation>el nivel {} no es para el motor de Lutin, así que no tiene lista de apariciones</translation>
    </message>
    <message>
        <source>3 bytes: its sprite, then its address high byte first</source>
        <translation>3 bytes: su sprite y luego su dirección, con el byte alto primero</translation>
    </message>
    <message>
        <source>2 bytes: x and y</source>
        <translation>2 bytes: x e y</translation>
    </message>
    <message>
        <source>a spawn needs {}</source>
        <translation>una aparición necesita {}</translation>
    </message>
    <message>
        <source>makes {} spawns of {} bytes, and there must be 1 to 255</source>
        <translation>da {} apariciones de {} bytes, y debe haber de 1 a 255</translation>
    </message>
    <message numerus="yes">
        <source>{} spawn</source>
        <translation>
            <numerusform>{} aparición</numerusform>
            <numerusform>{} apariciones</numerusform>
        </translation>
        <extra-po-msgid_plural>{} spawns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} into {}</source>
        <translation>{}: importación de {} en {}</translation>
    </message>
    <message>
        <source>is past the limit of {} screens</source>
        <translation>supera el límite de {} pantallas</translation>
    </message>
    <message>
        <source>would pass the limit of {} sprites</source>
        <translation>superaría el límite de {} sprites</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> y {} más</translation>
    </message>
    <message>
        <source>is also defined at {}:{}</source>
        <translation>también está definida en {}:{}</translation>
    </message>
    <message>
        <source>is cut short: it has {} bytes, and needs at least {}</source>
        <translation>está truncada: tiene {} bytes, y necesita al menos {}</translation>
    </message>
    <message>
        <source>has {} bytes, which is not a whole number of {}-byte entries</source>
        <translation>tiene {} bytes, que no es un número entero de entradas de {} bytes</translation>
    </message>
    <message>
        <source>has {} entries, and the limit is {}</source>
        <translation>tiene {} entradas, y el límite es {}</translation>
    </message>
    <message>
        <source>has {} bytes, and must have {}</source>
        <translation>tiene {} bytes, y debe tener {}</translation>
    </message>
    <message>
        <source>holds {}, outside {} to {}</source>
        <translation>contiene {}, fuera de {} a {}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>{}: imported {}</source>
        <translation>{}: importado: {}</translation>
    </message>
    <message>
        <source>{}: left out {}</source>
        <translation>{}: omitido: {}</translation>
    </message>
    <message>
        <source>sets {} to {}, outside {} to {}</source>
        <translation>fija {} en {}, fuera de {} a {}</translation>
    </message>
    <message>
        <source>has more than {} different tiles</source>
        <translation>tiene más de {} tiles distintos</translation>
    </message>
    <message>
        <source>needs {}/{} characters</source>
        <translation>necesita {}/{} caracteres</translation>
    </message>
    <message>
        <source>needs {}/{} tiles</source>
        <translation>necesita {}/{} tiles</translation>
    </message>
    <message>
        <source>one character too many</source>
        <translation>un carácter de más</translation>
    </message>
    <message>
        <source>one tile too many</source>
        <translation>un tile de más</translation>
    </message>
    <message>
        <source>{}, too many to merge</source>
        <translation>{}, demasiados para fusionarlos</translation>
    </message>
    <message>
        <source>{} → the one at {},{}, {} apart</source>
        <translation>{} → el de {},{}, con {} de diferencia</translation>
    </message>
    <message>
        <source>{}; the most alike are at {},{} and {},{}, and merging such tiles would make it fit</source>
        <translation>{}; los más parecidos están en {},{} y {},{}, y fusionar esos tiles haría que cupiera</translation>
    </message>
    <message>
        <source>{}, so {} took the most alike</source>
        <translation>{}, así que {} tomaron el más parecido</translation>
    </message>
    <message>
        <source>its tiles would run from {} past {}</source>
        <translation>sus tiles irían desde {} hasta más allá de {}</translation>
    </message>
    <message>
        <source>for lack of room, left out the tiles that the map does not use, which renumbers the rest</source>
        <translation>por falta de sitio se omitieron los tiles que el mapa no usa, lo que renumera el resto</translation>
    </message>
    <message>
        <source>a tile of {}x{} does not fit the screen</source>
        <translation>un tile de {}x{} no cabe en la pantalla</translation>
    </message>
    <message>
        <source>has tiles of {}x{}, and the MSX&apos;s are made of 8x8 characters</source>
        <translation>tiene tiles de {}x{}, y los del MSX se componen de caracteres de 8x8</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is {} cells a side</source>
        <translation>da un mapa de {}x{}, y el límite es de {} celdas por lado</translation>
    </message>
    <message>
        <source>a map of {}x{}</source>
        <translation>un mapa de {}x{}</translation>
    </message>
    <message numerus="yes">
        <source>{} object</source>
        <translation>
            <numerusform>{} objeto</numerusform>
            <numerusform>{} objetos</numerusform>
        </translation>
        <extra-po-msgid_plural>{} objects</extra-po-msgid_plural>
    </message>
    <message>
        <source>a map of {}x{} with {}</source>
        <translation>un mapa de {}x{} con {}</translation>
    </message>
    <message>
        <source>imported {} in place of level {}</source>
        <translation>se importó {} en lugar del nivel {}</translation>
    </message>
    <message>
        <source>imported {} as level {}</source>
        <translation>se importó {} como nivel {}</translation>
    </message>
    <message numerus="yes">
        <source>{} character</source>
        <translation>
            <numerusform>{} carácter</numerusform>
            <numerusform>{} caracteres</numerusform>
        </translation>
        <extra-po-msgid_plural>{} characters</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} tile</source>
        <translation>
            <numerusform>{} tile</numerusform>
            <numerusform>{} tiles</numerusform>
        </translation>
        <extra-po-msgid_plural>{} tiles</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {} of {}x{}, numbered {} to {}</source>
        <translation>importación de {} de {}x{}, números {} a {}</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;, cell {},{}: {}</source>
        <translation>capa «{}», celda {},{}: {}</translation>
    </message>
    <message>
        <source>no tile set has tile {}</source>
        <translation>ningún juego de tiles tiene el tile {}</translation>
    </message>
    <message>
        <source>the layers make too many different tiles</source>
        <translation>las capas dan demasiados tiles distintos</translation>
    </message>
    <message>
        <source>merged {} layers into one</source>
        <translation>se fusionaron {} capas en una</translation>
    </message>
    <message>
        <source>left out &quot;{}&quot;, which is hidden or an image layer</source>
        <translation>se omitió «{}», que está oculta o es una capa de imagen</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>un color</translation>
    </message>
    <message>
        <source>a pixel</source>
        <translation>un píxel</translation>
    </message>
    <message>
        <source>a tile</source>
        <translation>un tile</translation>
    </message>
    <message>
        <source>the width</source>
        <translation>el ancho</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>el alto</translation>
    </message>
    <message>
        <source>names neither a tile file nor a screen file</source>
        <translation>no indica ni un archivo de tiles ni uno de pantalla</translation>
    </message>
    <message>
        <source>PROJECT, TILES, SCREEN or SPRITES</source>
        <translation>PROJECT, TILES, SCREEN o SPRITES</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>unpacks to more than the CPC&apos;s {} bytes</source>
        <translation>al descomprimirse supera los {} bytes del CPC</translation>
    </message>
    <message>
        <source>is cut short: its packed data ends after {} of {} bytes</source>
        <translation>está truncado: sus datos comprimidos terminan tras {} de {} bytes</translation>
    </message>
    <message>
        <source>is not an Art Studio palette, which has {} bytes and starts with the mode</source>
        <translation>no es una paleta de Art Studio, que tiene {} bytes y empieza por el modo</translation>
    </message>
    <message>
        <source>is not an Art Studio window: it ends by stating {} lines of {} bits, and holds {} bytes</source>
        <translation>no es una ventana de Art Studio: su final declara {} líneas de {} bits, y contiene {} bytes</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>lacks the key &quot;{}&quot;</source>
        <translation>carece de la clave «{}»</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>has the unknown key &quot;{:.64}&quot;</source>
        <translation>tiene la clave desconocida «{:.64}»</translation>
    </message>
    <message>
        <source>must be {}</source>
        <translation>debe ser {}</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>must be from {} to {}, not {}</source>
        <translation>debe ser de {} a {}, no {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>must be one of &quot;{}&quot;, not &quot;{:.64}&quot;</source>
        <translation>debe ser uno de &quot;{}&quot;, no &quot;{:.64}&quot;</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>must have {} entries, not {}</source>
        <translation>debe tener {} entradas, no {}</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>no puede estar vacío</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>un número es demasiado grande</translation>
    </message>
    <message>
        <source>damaged JSON: {}</source>
        <translation>JSON dañado: {}</translation>
    </message>
    <message>
        <source>holds more than the limit of {} values</source>
        <translation>supera el límite de {} valores</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of {}</source>
        <translation>supera el límite de {} niveles de anidamiento</translation>
    </message>
    <message>
        <source>must be 0, 2, 4 or 8</source>
        <translation>debe ser 0, 2, 4 u 8</translation>
    </message>
    <message>
        <source>need a type, and the project has no objectTypes</source>
        <translation>necesitan un tipo, y el proyecto no tiene objectTypes</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MiB</source>
        <translation>superaría el límite de {} MiB</translation>
    </message>
    <message>
        <source>was not saved, because it could not be opened again: {}</source>
        <translation>no se guardó, porque no se podría volver a abrir: {}</translation>
    </message>
    <message>
        <source>was written by a newer version of Lutin, and is not saved over</source>
        <translation>lo escribió una versión más reciente de Lutin, y no se sobrescribe</translation>
    </message>
    <message>
        <source>has a row of {} characters, not {}</source>
        <translation>tiene una fila de {} caracteres, no {}</translation>
    </message>
    <message>
        <source>has something other than a hexadecimal digit or a dot at x {}</source>
        <translation>tiene algo que no es un dígito hexadecimal ni un punto en x {}</translation>
    </message>
    <message>
        <source>has pen {} at x {}, and the mode&apos;s last is {}</source>
        <translation>tiene la pluma {} en x {}, y la última del modo es la {}</translation>
    </message>
    <message>
        <source>must be from {} to {} wide, not {}</source>
        <translation>debe tener un ancho de {} a {}, no {}</translation>
    </message>
    <message>
        <source>must be eight of # or ., a space and two colours, such as &quot;##....## F1&quot;</source>
        <translation>debe ser ocho # o ., un espacio y dos colores, como &quot;##....## F1&quot;</translation>
    </message>
    <message>
        <source>must have rows of 16 characters, each # or .</source>
        <translation>debe tener filas de 16 caracteres, cada uno # o .</translation>
    </message>
    <message>
        <source>must all have the size of the first, {}x{}</source>
        <translation>deben tener todos el tamaño del primero, {}x{}</translation>
    </message>
    <message>
        <source>must be {}x{} for a screen</source>
        <translation>debe medir {}x{} para una pantalla</translation>
    </message>
    <message>
        <source>must be at most {0}x{0}</source>
        <translation>debe medir como mucho {0}x{0}</translation>
    </message>
    <message>
        <source>must be # and four hexadecimal digits, such as &quot;#C001&quot;</source>
        <translation>debe ser # y cuatro dígitos hexadecimales, como &quot;#C001&quot;</translation>
    </message>
    <message>
        <source>have more frames in all than the limit of {}</source>
        <translation>superan en total el límite de {} fotogramas</translation>
    </message>
    <message>
        <source>must be up to 64 letters, digits and underscores, and must not start with a digit</source>
        <translation>debe tener hasta 64 letras, dígitos y guiones bajos, y no empezar por un dígito</translation>
    </message>
    <message>
        <source>{} is from a newer Lutin; this one reads up to format {}</source>
        <translation>{} es de un Lutin más reciente; este lee hasta el formato {}</translation>
    </message>
    <message>
        <source>is not an RGAS project with sprites: its _ImageList is missing or empty</source>
        <translation>no es un proyecto de RGAS con sprites: su _ImageList falta o está vacío</translation>
    </message>
    <message>
        <source>has {} sprites, and the limit is {}</source>
        <translation>tiene {} sprites, y el límite es {}</translation>
    </message>
    <message>
        <source>is not for the CPC: it needs a Mode from 0 to 2, and Inks from 0 to 26</source>
        <translation>no es para el CPC: necesita un Mode de 0 a 2, e Inks de 0 a 26</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, which does not fit the screen</source>
        <translation>el sprite «{}» mide {}x{}, y no cabe en la pantalla</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, and has {} pixels</source>
        <translation>el sprite «{}» mide {}x{}, y tiene {} píxeles</translation>
    </message>
    <message>
        <source>the compiled sprites pass 64 KB at {}; name the draw_ labels of those to compile</source>
        <translation>los sprites compilados superan 64 KB en {}; indica las etiquetas draw_ de los que hay que compilar</translation>
    </message>
    <message>
        <source>is not an SC2 file, which starts with FE and three addresses</source>
        <translation>no es un archivo SC2, que empieza por FE y tres direcciones</translation>
    </message>
    <message>
        <source>its header gives {:04X} to {:04X}, which is not in video memory</source>
        <translation>su cabecera indica de {:04X} a {:04X}, que no está en la memoria de vídeo</translation>
    </message>
    <message>
        <source>is cut short: its header promises {} bytes, and {} follow</source>
        <translation>está truncado: su cabecera anuncia {} bytes, y siguen {}</translation>
    </message>
    <message>
        <source>holds {:04X} to {:04X} of video memory, with no patterns of characters or sprites</source>
        <translation>contiene la memoria de vídeo de {:04X} a {:04X}, sin patrones de caracteres ni de sprites</translation>
    </message>
    <message>
        <source>pixels would pass the limit of {} MiB with this layout</source>
        <translation>pixels superaría el límite de {} MiB con esta disposición</translation>
    </message>
    <message>
        <source>there is no table {}; the project has {}</source>
        <translation>no existe la tabla {}; el proyecto tiene {}</translation>
    </message>
    <message>
        <source>{} cannot be exported: {}</source>
        <translation>{} no se puede exportar: {}</translation>
    </message>
    <message>
        <source>the tile set has no tile size, or a negative margin or spacing</source>
        <translation>el juego de tiles no tiene tamaño de tile, o tiene un margen o espaciado negativo</translation>
    </message>
    <message>
        <source>the tile set {}</source>
        <translation>el juego de tiles {}</translation>
    </message>
    <message>
        <source>its encoding &quot;{}&quot; is not one of Tiled&apos;s</source>
        <translation>su codificación «{}» no es de las de Tiled</translation>
    </message>
    <message>
        <source>{} compression cannot be imported; in Tiled&apos;s map properties, choose CSV, zlib or gzip</source>
        <translation>la compresión {} no se puede importar; en las propiedades del mapa de Tiled, elige CSV, zlib o gzip</translation>
    </message>
    <message>
        <source>line {} has a value that is not a tile&apos;s number</source>
        <translation>la línea {} tiene un valor que no es un número de tile</translation>
    </message>
    <message>
        <source>it has {} cells, and the map has {}</source>
        <translation>tiene {} celdas, y el mapa {}</translation>
    </message>
    <message>
        <source>the object&apos;s template {}</source>
        <translation>la plantilla del objeto {}</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile layers</source>
        <translation>supera el límite de {} capas de tiles</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;: {}</source>
        <translation>capa «{}»: {}</translation>
    </message>
    <message>
        <source>is not a Tiled map or tile set</source>
        <translation>no es un mapa ni un juego de tiles de Tiled</translation>
    </message>
    <message>
        <source>a tile {}</source>
        <translation>un tile {}</translation>
    </message>
    <message>
        <source>is an infinite map; in Tiled&apos;s map properties, turn Infinite off</source>
        <translation>es un mapa infinito; desactiva Infinito en las propiedades del mapa de Tiled</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>mide {}x{}, y el límite es de 1 a {} celdas por lado</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile sets</source>
        <translation>supera el límite de {} juegos de tiles</translation>
    </message>
    <message>
        <source>cell {} of the layer is &quot;{}&quot;, which is not a tile&apos;s number</source>
        <translation>la celda {} de la capa es «{}», que no es un número de tile</translation>
    </message>
    <message>
        <source>msx1 or msx2</source>
        <translation>msx1 o msx2</translation>
    </message>
    <message>
        <source>a row of 16 dots and hexadecimal digits</source>
        <translation>una fila de 16 puntos y dígitos hexadecimales</translation>
    </message>
    <message>
        <source>it wrote to the ROM at #{:04X}</source>
        <translation>escribió en la ROM en #{:04X}</translation>
    </message>
    <message>
        <source>the Z80 build hangs, near #{:04X}</source>
        <translation>la versión Z80 se cuelga, cerca de #{:04X}</translation>
    </message>
    <message>
        <source>the Z80 build misbehaves: {}</source>
        <translation>la versión Z80 falla: {}</translation>
    </message>
    <message>
        <source>the collision lists of the moving sprites</source>
        <translation>las listas de colisión de los sprites móviles</translation>
    </message>
    <message>
        <source>{} ({} bytes)</source>
        <translation>{} ({} bytes)</translation>
    </message>
    <message>
        <source>a CPC 464</source>
        <translation>un CPC 464</translation>
    </message>
    <message>
        <source>a 32 KB cartridge</source>
        <translation>un cartucho de 32 KB</translation>
    </message>
    <message>
        <source>the game is {} bytes too large for {}, which leaves {} bytes beside the engine. The largest parts are {}</source>
        <translation>al juego le sobran {} bytes para {}, que deja {} bytes aparte del motor. Las partes más grandes son {}</translation>
    </message>
    <message>
        <source>it wrote to video memory too fast</source>
        <translation>escribió demasiado deprisa en la memoria de vídeo</translation>
    </message>
    <message>
        <source>the measurement was stopped</source>
        <translation>se detuvo la medición</translation>
    </message>
    <message>
        <source>the real machine cannot hold this level&apos;s rate: {} of {} ticks take more than their {:.1f} ms, up to {:.1f} ms. Give a tick more frames, or have less move</source>
        <translation>la máquina real no puede mantener el ritmo de este nivel: {} de {} ticks tardan más de sus {:.1f} ms, hasta {:.1f} ms. Da más cuadros a cada tick, o mueve menos cosas</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>azul brillante</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>mauve</source>
        <translation>malva</translation>
    </message>
    <message>
        <source>bright red</source>
        <translation>rojo brillante</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>púrpura</translation>
    </message>
    <message>
        <source>bright magenta</source>
        <translation>magenta brillante</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>azul celeste</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>pastel blue</source>
        <translation>azul pastel</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>pastel magenta</source>
        <translation>magenta pastel</translation>
    </message>
    <message>
        <source>bright green</source>
        <translation>verde brillante</translation>
    </message>
    <message>
        <source>sea green</source>
        <translation>verde mar</translation>
    </message>
    <message>
        <source>bright cyan</source>
        <translation>cian brillante</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>verde lima</translation>
    </message>
    <message>
        <source>pastel green</source>
        <translation>verde pastel</translation>
    </message>
    <message>
        <source>pastel cyan</source>
        <translation>cian pastel</translation>
    </message>
    <message>
        <source>bright yellow</source>
        <translation>amarillo brillante</translation>
    </message>
    <message>
        <source>pastel yellow</source>
        <translation>amarillo pastel</translation>
    </message>
    <message>
        <source>bright white</source>
        <translation>blanco brillante</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>transparente</translation>
    </message>
    <message>
        <source>medium green</source>
        <translation>verde medio</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>verde claro</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>azul oscuro</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>azul claro</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>rojo oscuro</translation>
    </message>
    <message>
        <source>medium red</source>
        <translation>rojo medio</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>rojo claro</translation>
    </message>
    <message>
        <source>dark yellow</source>
        <translation>amarillo oscuro</translation>
    </message>
    <message>
        <source>light yellow</source>
        <translation>amarillo claro</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>verde oscuro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>TABLESP holds at most 255 invaders</source>
        <translation>TABLESP admite como mucho 255 invasores</translation>
    </message>
    <message>
        <source>select an invader first</source>
        <translation>selecciona primero un invasor</translation>
    </message>
    <message>
        <source>a formation is made of invaders, and the ship is selected</source>
        <translation>una formación se hace con invasores, y está seleccionada la nave</translation>
    </message>
    <message>
        <source>{} sprites of this size do not fit the screen in that formation</source>
        <translation>{} sprites de este tamaño no caben en la pantalla con esa formación</translation>
    </message>
    <message>
        <source>the text defines {} bytes, and an entry has 3: the sprite, then the address, high byte first</source>
        <translation>el texto define {} bytes, y una entrada tiene 3: el sprite y luego la dirección, con el byte alto primero</translation>
    </message>
    <message>
        <source>a sprite has at most {} frames</source>
        <translation>un sprite tiene como mucho {} fotogramas</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>un sprite necesita al menos un fotograma</translation>
    </message>
    <message>
        <source>this part of the block lies past number 255</source>
        <translation>esta parte del bloque queda más allá del número 255</translation>
    </message>
    <message>
        <source>line {} of the title has a character that the font lacks; it has capitals, digits and common punctuation</source>
        <translation>la línea {} del título tiene un carácter que falta en la fuente; esta tiene mayúsculas, dígitos y puntuación común</translation>
    </message>
    <message>
        <source>line {} of the title has {} characters, and {} fit</source>
        <translation>la línea {} del título tiene {} caracteres, y caben {}</translation>
    </message>
    <message>
        <source>the title has {} lines, and {} fit</source>
        <translation>el título tiene {} líneas, y caben {}</translation>
    </message>
    <message>
        <source>this map is for your own engine, so Lutin&apos;s cannot play it</source>
        <translation>este mapa es para tu propio motor, así que el de Lutin no puede jugarlo</translation>
    </message>
    <message>
        <source>level {}</source>
        <translation>nivel {}</translation>
    </message>
    <message>
        <source>{} has sprite number {}, and the table has {}</source>
        <translation>{} tiene el sprite número {}, y la tabla tiene {}</translation>
    </message>
    <message>
        <source>below the screen&apos;s start at #C000</source>
        <translation>antes del inicio de la pantalla, en #C000</translation>
    </message>
    <message>
        <source>in a gap that the screen does not show</source>
        <translation>en un hueco que la pantalla no muestra</translation>
    </message>
    <message>
        <source>{} is at #{:04X}, {}</source>
        <translation>{} está en #{:04X}, {}</translation>
    </message>
    <message>
        <source>{} at #{:04X} would leave the screen</source>
        <translation>{} en #{:04X} se saldría de la pantalla</translation>
    </message>
    <message>
        <source>{} has a blank picture</source>
        <translation>{} tiene una imagen vacía</translation>
    </message>
    <message>
        <source>{} overlaps {}</source>
        <translation>{} se solapa con {}</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>la nave</translation>
    </message>
    <message>
        <source>invader {}</source>
        <translation>el invasor {}</translation>
    </message>
    <message>
        <source>the engine plays in modes 0 and 1, and the project is in mode 2</source>
        <translation>el motor funciona en los modos 0 y 1, y el proyecto está en modo 2</translation>
    </message>
    <message>
        <source>{} invaders play, and the engine has room for {}</source>
        <translation>juegan {} invasores, y el motor tiene sitio para {}</translation>
    </message>
    <message>
        <source>{} invaders play; more than {} slow the game down</source>
        <translation>juegan {} invasores; más de {} ralentizan el juego</translation>
    </message>
    <message>
        <source>an explosion lasts {} passes, and the engine counts up to {}</source>
        <translation>una explosión dura {} pasadas, y el motor cuenta hasta {}</translation>
    </message>
    <message>
        <source>{} is {}; above {} the game is {}</source>
        <translation>{} vale {}; por encima de {}, el juego {}</translation>
    </message>
    <message>
        <source>the ship&apos;s speed (VJOY)</source>
        <translation>la velocidad de la nave (VJOY)</translation>
    </message>
    <message>
        <source>jerky</source>
        <translation>va a tirones</translation>
    </message>
    <message>
        <source>the invaders&apos; speed (VAUTO)</source>
        <translation>la velocidad de los invasores (VAUTO)</translation>
    </message>
    <message>
        <source>the missiles&apos; speed (VMISS)</source>
        <translation>la velocidad de los misiles (VMISS)</translation>
    </message>
    <message>
        <source>the step across (STEPX)</source>
        <translation>el paso horizontal (STEPX)</translation>
    </message>
    <message>
        <source>unplayable</source>
        <translation>es injugable</translation>
    </message>
    <message>
        <source>the step up or down (STEPY)</source>
        <translation>el paso vertical (STEPY)</translation>
    </message>
    <message>
        <source>invaders are faster than the ship (VAUTO above VJOY), so it cannot escape</source>
        <translation>los invasores son más rápidos que la nave (VAUTO mayor que VJOY), así que no puede escapar</translation>
    </message>
    <message>
        <source>missiles are no faster than the ship (VMISS not above VJOY), so it can run into its own</source>
        <translation>los misiles no son más rápidos que la nave (VMISS no es mayor que VJOY), así que puede chocar con los suyos</translation>
    </message>
    <message>
        <source>the sprite table takes {} bytes, and its budget is {}</source>
        <translation>la tabla de sprites ocupa {} bytes, y su presupuesto es de {}</translation>
    </message>
    <message>
        <source>{} has {} pictures, and its count holds up to 255</source>
        <translation>{} tiene {} imágenes, y su contador llega hasta 255</translation>
    </message>
    <message>
        <source>{} uses sprite number {}, and the table has {}</source>
        <translation>{} usa el sprite número {}, y la tabla tiene {}</translation>
    </message>
    <message>
        <source>the mine is blank, so nothing can hit it</source>
        <translation>la mina está vacía, así que nada puede tocarla</translation>
    </message>
    <message>
        <source>the mine has pixels that are not in the mine pen, {}</source>
        <translation>la mina tiene píxeles que no son de la pluma de las minas, la {}</translation>
    </message>
    <message>
        <source>the missile uses pen {}, which is kept for mines</source>
        <translation>el misil usa la pluma {}, reservada para las minas</translation>
    </message>
    <message>
        <source>the explosion</source>
        <translation>la explosión</translation>
    </message>
    <message>
        <source>the explosion of kind &quot;{}&quot;</source>
        <translation>la explosión de la clase «{}»</translation>
    </message>
    <message>
        <source>the missile is blank</source>
        <translation>el misil está vacío</translation>
    </message>
    <message>
        <source> (and {} more like it)</source>
        <translation> (y {} más por el estilo)</translation>
    </message>
    <message>
        <source>there are {} objects, and their count holds up to 65535</source>
        <translation>hay {} objetos, y su contador llega hasta 65535</translation>
    </message>
    <message>
        <source>the map is {}x{}, and the engine takes {} to {} tiles a side</source>
        <translation>el mapa mide {}x{}, y el motor admite de {} a {} tiles por lado</translation>
    </message>
    <message>
        <source>the map has {} tiles, and the engine has room for {}</source>
        <translation>el mapa tiene {} tiles, y el motor tiene sitio para {}</translation>
    </message>
    <message>
        <source>the spawn points give {} enemies, and the engine has room for {}</source>
        <translation>los puntos de aparición dan {} enemigos, y el motor tiene sitio para {}</translation>
    </message>
    <message>
        <source>spawn point {}</source>
        <translation>el punto de aparición {}</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is outside the {}x{} map</source>
        <translation>{} en ({}, {}) está fuera del mapa de {}x{}</translation>
    </message>
    <message>
        <source>{} is at ({}, {}), and its table holds up to 255</source>
        <translation>{} está en ({}, {}), y su tabla llega hasta 255</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is not on floor</source>
        <translation>{} en ({}, {}) no está sobre suelo</translation>
    </message>
    <message>
        <source>the enemies of spawn point {} at ({}, {}) can never move</source>
        <translation>los enemigos del punto de aparición {} en ({}, {}) nunca podrán moverse</translation>
    </message>
    <message>
        <source>enemies are drawn with tile {}, which is not defined</source>
        <translation>los enemigos se dibujan con el tile {}, que no está definido</translation>
    </message>
    <message>
        <source>the player has no sprites</source>
        <translation>el jugador no tiene sprites</translation>
    </message>
    <message>
        <source>the player&apos;s poses need {} sprite patterns, and there are {}</source>
        <translation>las poses del jugador necesitan {} patrones de sprite, y hay {}</translation>
    </message>
    <message>
        <source>the screen has no free place for it</source>
        <translation>no hay sitio libre para él en la pantalla</translation>
    </message>
    <message>
        <source>the map has no floor</source>
        <translation>el mapa no tiene suelo</translation>
    </message>
    <message>
        <source>Move to a free place</source>
        <translation>Mover a un sitio libre</translation>
    </message>
    <message>
        <source>Delete the entry</source>
        <translation>Eliminar la entrada</translation>
    </message>
    <message>
        <source>Play the whole list</source>
        <translation>Jugar toda la lista</translation>
    </message>
    <message>
        <source>Place sprite 1 as the ship</source>
        <translation>Colocar el sprite 1 como nave</translation>
    </message>
    <message>
        <source>Move to the nearest floor</source>
        <translation>Mover al suelo más cercano</translation>
    </message>
    <message>
        <source>Move into the map</source>
        <translation>Mover dentro del mapa</translation>
    </message>
    <message>
        <source>Use them all</source>
        <translation>Usarlos todos</translation>
    </message>
    <message>
        <source>Wall the border</source>
        <translation>Amurallar el borde</translation>
    </message>
    <message>
        <source>Use more bits</source>
        <translation>Usar más bits</translation>
    </message>
    <message>
        <source>Clear its cells</source>
        <translation>Vaciar sus celdas</translation>
    </message>
    <message>
        <source>Bring within range</source>
        <translation>Ajustar al intervalo</translation>
    </message>
    <message>
        <source>Keep it for my own engine</source>
        <translation>Dejarlo para mi propio motor</translation>
    </message>
    <message>
        <source>Use playable speeds</source>
        <translation>Usar velocidades jugables</translation>
    </message>
    <message>
        <source>that problem has gone</source>
        <translation>ese problema ya no existe</translation>
    </message>
    <message>
        <source>code 0 cannot change places, because it ends CHRPTN</source>
        <translation>el código 0 no puede cambiar de sitio, porque termina CHRPTN</translation>
    </message>
    <message>
        <source>code {} cannot change places, because it belongs to the font</source>
        <translation>el código {} no puede cambiar de sitio, porque pertenece a la fuente</translation>
    </message>
    <message>
        <source>a project holds at most {} levels</source>
        <translation>un proyecto admite como mucho {} niveles</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>un proyecto necesita al menos un nivel</translation>
    </message>
    <message>
        <source>the start can be moved, but not deleted</source>
        <translation>el inicio se puede mover, pero no eliminar</translation>
    </message>
    <message>
        <source>a project needs at least one kind of invader</source>
        <translation>un proyecto necesita al menos una clase de invasor</translation>
    </message>
    <message>
        <source>that would lose this map; add a new level, and change its kind</source>
        <translation>se perdería este mapa; añade un nivel nuevo y cambia su clase</translation>
    </message>
    <message>
        <source>as characters, the map would have more than {} cells a side</source>
        <translation>en caracteres, el mapa tendría más de {} celdas por lado</translation>
    </message>
    <message>
        <source>a project holds at most {} object types</source>
        <translation>un proyecto admite como mucho {} tipos de objeto</translation>
    </message>
    <message>
        <source>a type has at most {} fields</source>
        <translation>un tipo tiene como mucho {} campos</translation>
    </message>
    <message>
        <source>a type needs at least one field</source>
        <translation>un tipo necesita al menos un campo</translation>
    </message>
    <message>
        <source>a maze with corridors {} wide needs a map of at least {} cells a side</source>
        <translation>un laberinto con pasillos de ancho {} necesita un mapa de al menos {} celdas por lado</translation>
    </message>
    <message>
        <source>choose the tile for the walls first</source>
        <translation>elige primero el tile de las paredes</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Ship speed</source>
        <translation>Vel. de la nave</translation>
    </message>
    <message>
        <source>Moves of the ship in a tick</source>
        <translation>Movimientos de la nave por tick</translation>
    </message>
    <message>
        <source>Invader speed</source>
        <translation>Vel. de invasores</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Vel. de misiles</translation>
    </message>
    <message>
        <source>Moves of each missile in a tick</source>
        <translation>Movimientos de cada misil por tick</translation>
    </message>
    <message>
        <source>Step across</source>
        <translation>Paso horizontal</translation>
    </message>
    <message>
        <source>Bytes covered by a move</source>
        <translation>Bytes que recorre un movimiento</translation>
    </message>
    <message>
        <source>Step up or down</source>
        <translation>Paso vertical</translation>
    </message>
    <message>
        <source>Lines covered by a move</source>
        <translation>Líneas que recorre un movimiento</translation>
    </message>
    <message>
        <source>Frames a tick</source>
        <translation>Cuadros por tick</translation>
    </message>
    <message>
        <source>How many 50 Hz frames a tick lasts</source>
        <translation>Cuántos cuadros de 50 Hz dura un tick</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Colisiones</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>tight box</source>
        <translation>caja ajustada</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Where a missile goes: always up; along the stick, or up; along the stick, or the way it was last held</source>
        <translation>Adónde va un misil: siempre arriba; según el mando, o arriba; según el mando, o su última dirección</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>mando</translation>
    </message>
    <message>
        <source>last stick</source>
        <translation>última dirección</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>How many missiles can fly at once</source>
        <translation>Cuántos misiles pueden volar a la vez</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>Ticks between shots while fire is held</source>
        <translation>Ticks entre disparos mientras se mantiene pulsado el botón</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Explosion pace</source>
        <translation>Ritmo de explosión</translation>
    </message>
    <message>
        <source>Invader passes that each picture of an explosion lasts</source>
        <translation>Pasadas de los invasores que dura cada imagen de una explosión</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Resurrección</translation>
    </message>
    <message>
        <source>Return where killed</source>
        <translation>Volver donde murió</translation>
    </message>
    <message>
        <source>A dead invader returns where it died, not at its place in the spawn list</source>
        <translation>Un invasor muerto vuelve donde murió, no a su sitio en la lista de apariciones</translation>
    </message>
    <message>
        <source>Mine every</source>
        <translation>Mina cada</translation>
    </message>
    <message>
        <source>Invader moves between two mines</source>
        <translation>Movimientos de invasores entre dos minas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Ships at the start of a game</source>
        <translation>Naves al empezar una partida</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>Invasor</translation>
    </message>
    <message>
        <source>Points for an invader</source>
        <translation>Puntos por un invasor</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Points for a mine</source>
        <translation>Puntos por una mina</translation>
    </message>
    <message>
        <source>Won round ×</source>
        <translation>Ronda ganada ×</translation>
    </message>
    <message>
        <source>A won round&apos;s points are multiplied by this</source>
        <translation>Los puntos de una ronda ganada se multiplican por esto</translation>
    </message>
    <message>
        <source>Extra ship</source>
        <translation>Nave extra</translation>
    </message>
    <message>
        <source>Hundreds of points that give a ship</source>
        <translation>Cientos de puntos que dan una nave</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Random challenge</source>
        <translation>Reto aleatorio</translation>
    </message>
    <message>
        <source>Each round draws its speeds, fire mode and number of invaders</source>
        <translation>Cada ronda sortea sus velocidades, su modo de disparo y su número de invasores</translation>
    </message>
    <message>
        <source>Refusal cost</source>
        <translation>Coste de rechazo</translation>
    </message>
    <message>
        <source>Points lost by refusing a draw</source>
        <translation>Puntos que se pierden al rechazar un sorteo</translation>
    </message>
    <message>
        <source>Mine pen</source>
        <translation>Pluma de minas</translation>
    </message>
    <message>
        <source>The pen by which the engine knows a mine</source>
        <translation>La pluma por la que el motor reconoce una mina</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed and inputs give the same game</source>
        <translation>La misma semilla y las mismas pulsaciones dan la misma partida</translation>
    </message>
    <message>
        <source>Seed from the clock</source>
        <translation>Semilla según el reloj</translation>
    </message>
    <message>
        <source>The built game takes its seed from the moment at which the player starts</source>
        <translation>El juego construido toma su semilla del instante en que empieza el jugador</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Step period</source>
        <translation>Periodo de paso</translation>
    </message>
    <message>
        <source>Ticks between an enemy&apos;s steps: lower is harder</source>
        <translation>Ticks entre los pasos de un enemigo: cuanto menos, más difícil</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Tramo máximo</translation>
    </message>
    <message>
        <source>The most steps that an enemy takes before it turns</source>
        <translation>El máximo de pasos que da un enemigo antes de girar</translation>
    </message>
    <message>
        <source>Per spawn point</source>
        <translation>Por aparición</translation>
    </message>
    <message>
        <source>Enemies that each spawn point gives</source>
        <translation>Enemigos que da cada punto de aparición</translation>
    </message>
    <message>
        <source>Spawn point limit</source>
        <translation>Máx. apariciones</translation>
    </message>
    <message>
        <source>Only this many spawn points are used</source>
        <translation>Solo se usa este número de puntos de aparición</translation>
    </message>
    <message>
        <source>Type 2 turns left</source>
        <translation>El tipo 2 gira a la izquierda</translation>
    </message>
    <message>
        <source>Type 2 turns anticlockwise; type 1 always turns clockwise</source>
        <translation>El tipo 2 gira en sentido antihorario; el tipo 1, siempre en sentido horario</translation>
    </message>
    <message>
        <source>Random first direction</source>
        <translation>Primera dirección al azar</translation>
    </message>
    <message>
        <source>Otherwise every enemy starts facing up</source>
        <translation>Si no, todos los enemigos empiezan mirando arriba</translation>
    </message>
    <message>
        <source>Range from the lowest bit</source>
        <translation>Tramo según el bit más bajo</translation>
    </message>
    <message>
        <source>A run is 0 or 1 steps, by the lowest bit of a draw, as in sample011</source>
        <translation>Un tramo es de 0 o 1 pasos, según el bit más bajo de un sorteo, como en sample011</translation>
    </message>
    <message>
        <source>A step restarts the counter</source>
        <translation>Un paso reinicia el contador</translation>
    </message>
    <message>
        <source>Otherwise only a turn does</source>
        <translation>Si no, solo lo hace un giro</translation>
    </message>
    <message>
        <source>Blocked by number</source>
        <translation>Bloqueo por número</translation>
    </message>
    <message>
        <source>Tiles 1, 2 and 11 to 18 block an enemy whatever their roles, as in sample011</source>
        <translation>Los tiles 1, 2 y 11 a 18 bloquean a un enemigo sea cual sea su función, como en sample011</translation>
    </message>
    <message>
        <source>Restore the floor</source>
        <translation>Restaurar el suelo</translation>
    </message>
    <message>
        <source>An enemy leaves behind what was there; otherwise it leaves tile 0</source>
        <translation>Un enemigo deja tras de sí lo que había; si no, deja el tile 0</translation>
    </message>
    <message>
        <source>Come out one by one</source>
        <translation>Salir de uno en uno</translation>
    </message>
    <message>
        <source>Enemies wait until their spawn point is free; otherwise all start on it</source>
        <translation>Los enemigos esperan a que su punto de aparición esté libre; si no, todos empiezan en él</translation>
    </message>
    <message>
        <source>Face the new way at once</source>
        <translation>Girarse al instante</translation>
    </message>
    <message>
        <source>Otherwise an enemy&apos;s picture changes on its next step</source>
        <translation>Si no, la imagen de un enemigo cambia en su siguiente paso</translation>
    </message>
    <message>
        <source>Half-tile movement</source>
        <translation>Movimiento de medio tile</translation>
    </message>
    <message>
        <source>From half of the step period on, an enemy is drawn one character further along</source>
        <translation>Desde la mitad del periodo de paso, un enemigo se dibuja un carácter más adelante</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Walk period</source>
        <translation>Periodo al andar</translation>
    </message>
    <message>
        <source>Ticks that half a tile takes</source>
        <translation>Ticks que se tarda en medio tile</translation>
    </message>
    <message>
        <source>Slide round corners</source>
        <translation>Deslizar en las esquinas</translation>
    </message>
    <message>
        <source>A player who misses an opening by half a tile is steered into it</source>
        <translation>Si el jugador falla una abertura por medio tile, se le guía hacia ella</translation>
    </message>
    <message>
        <source>Enemies hurt</source>
        <translation>Los enemigos hieren</translation>
    </message>
    <message>
        <source>Touching an enemy costs a life point</source>
        <translation>Tocar a un enemigo cuesta un punto de vida</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Life points at the start of the level</source>
        <translation>Puntos de vida al empezar el nivel</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Inmunidad</translation>
    </message>
    <message>
        <source>Ticks of safety after being hurt</source>
        <translation>Ticks a salvo tras recibir daño</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Ticks that the player&apos;s flame lasts</source>
        <translation>Ticks que dura la llama del jugador</translation>
    </message>
    <message>
        <source>Return delay</source>
        <translation>Espera de regreso</translation>
    </message>
    <message>
        <source>Ticks before a defeated enemy returns</source>
        <translation>Ticks hasta que vuelve un enemigo derrotado</translation>
    </message>
    <message>
        <source>Points for a defeated enemy</source>
        <translation>Puntos por un enemigo derrotado</translation>
    </message>
    <message>
        <source>Keys, doors and exit</source>
        <translation>Llaves, puertas y salida</translation>
    </message>
    <message>
        <source>Doors need keys, the exit wins the level, and the side panel is shown</source>
        <translation>Las puertas necesitan llaves, la salida gana el nivel, y se muestra el panel lateral</translation>
    </message>
    <message>
        <source>How many video frames a tick lasts</source>
        <translation>Cuántos cuadros de vídeo dura un tick</translation>
    </message>
    <message>
        <source>pen 0 is the background of the arena&apos;s levels, so it cannot change places</source>
        <translation>la pluma 0 es el fondo de los niveles de la arena, así que no puede cambiar de sitio</translation>
    </message>
    <message>
        <source>a line shows at most {} sprites, so the player cannot have another colour</source>
        <translation>una línea muestra como mucho {} sprites, así que el jugador no puede tener otro color</translation>
    </message>
    <message>
        <source>video memory holds at most {} sprite patterns</source>
        <translation>la memoria de vídeo admite como mucho {} patrones de sprite</translation>
    </message>
    <message>
        <source>the player needs at least one layer</source>
        <translation>el jugador necesita al menos una capa</translation>
    </message>
    <message>
        <source>a sprite table holds at most {} pictures</source>
        <translation>una tabla de sprites admite como mucho {} imágenes</translation>
    </message>
    <message>
        <source>tile {} needs {} more characters, and only {} are free</source>
        <translation>el tile {} necesita {} caracteres más, y solo hay {} libres</translation>
    </message>
    <message>
        <source>character 0 cannot be drawn, because its code ends CHRPTN</source>
        <translation>el carácter 0 no se puede dibujar, porque su código termina CHRPTN</translation>
    </message>
    <message>
        <source>a project holds at most {} tiles</source>
        <translation>un proyecto admite como mucho {} tiles</translation>
    </message>
    <message>
        <source>the list has {} invaders, and its count holds up to {}</source>
        <translation>la lista tiene {} invasores, y su contador llega hasta {}</translation>
    </message>
    <message>
        <source>{} invaders are to play (NBSPMAX), and the list has {}</source>
        <translation>deben jugar {} invasores (NBSPMAX), y la lista tiene {}</translation>
    </message>
    <message>
        <source>there is no ship</source>
        <translation>no hay nave</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; starts {} bytes into the table, and an offset holds up to 65535</source>
        <translation>el sprite «{}» empieza en el byte {} de la tabla, y un desplazamiento llega hasta 65535</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; uses pen {}, which is kept for mines</source>
        <translation>el sprite «{}» usa la pluma {}, reservada para las minas</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) is outside the {}x{} map</source>
        <translation>el objeto {} ({}) en ({}, {}) está fuera del mapa de {}x{}</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) has {} {}, outside {} to {}</source>
        <translation>el objeto {} ({}) en ({}, {}) tiene {} a {}, fuera de {} a {}</translation>
    </message>
    <message>
        <source>there are {} spawn points, and their count holds up to 255</source>
        <translation>hay {} puntos de aparición, y su contador llega hasta 255</translation>
    </message>
    <message>
        <source>there are {} spawn points, and the rules use only the first {}</source>
        <translation>hay {} puntos de aparición, y las reglas solo usan los {} primeros</translation>
    </message>
    <message>
        <source>the key at ({}, {}) cannot be reached</source>
        <translation>no se puede llegar a la llave en ({}, {})</translation>
    </message>
    <message>
        <source>the exit at ({}, {}) cannot be reached</source>
        <translation>no se puede llegar a la salida en ({}, {})</translation>
    </message>
    <message>
        <source>tile {} uses character {}, which is not defined</source>
        <translation>el tile {} usa el carácter {}, que no está definido</translation>
    </message>
    <message>
        <source>tile {} redraws character {}, which the side panel needs as &apos;{}&apos;</source>
        <translation>el tile {} redibuja el carácter {}, que el panel lateral necesita como «{}»</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is also an enemy&apos;s tile</source>
        <translation>el tile {} en ({}, {}) es también un tile de enemigo</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is not defined</source>
        <translation>el tile {} en ({}, {}) no está definido</translation>
    </message>
    <message>
        <source>{} copy</source>
        <translation>copia de {}</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) does not fit {} bits</source>
        <translation>el tile {} en ({}, {}) no cabe en {} bits</translation>
    </message>
    <message>
        <source>the border is open at ({}, {}), where sample011&apos;s enemies would leave the map</source>
        <translation>el borde está abierto en ({}, {}), por donde los enemigos de sample011 saldrían del mapa</translation>
    </message>
    <message>
        <source>has more than the limit of {} layers, cels and other parts</source>
        <translation>supera el límite de {} capas, celdas y otras partes</translation>
    </message>
    <message>
        <source>has more than the limit of {} tags</source>
        <translation>supera el límite de {} etiquetas</translation>
    </message>
    <message>
        <source>a name is longer than the limit of {} letters</source>
        <translation>un nombre supera el límite de {} letras</translation>
    </message>
    <message>
        <source>the included files pass the limit of {} files or {} MiB</source>
        <translation>los archivos incluidos superan el límite de {} archivos o {} MiB</translation>
    </message>
    <message>
        <source>files, macros and repeats are used more often than the limit of {}</source>
        <translation>los archivos, macros y repeticiones se usan más veces que el límite de {}</translation>
    </message>
    <message>
        <source>took the middle {}x{} of its {}x{}</source>
        <translation>se tomaron los {}x{} centrales de sus {}x{}</translation>
    </message>
    <message>
        <source>is {:.20}, so its cells keep their numbers but now stand side by side</source>
        <translation>es de tipo {:.20}, así que sus celdas conservan sus números pero ahora quedan una junto a otra</translation>
    </message>
    <message>
        <source>has more than the limit of {} sprites</source>
        <translation>supera el límite de {} sprites</translation>
    </message>
    <message>
        <source>names more than a tile file and a screen file</source>
        <translation>indica más que un archivo de tiles y uno de pantalla</translation>
    </message>
    <message>
        <source>holds {} bytes, and is neither a standard screen of {} nor an overscan one from iMPdraw or ConvImgCpc</source>
        <translation>contiene {} bytes, y no es una pantalla estándar de {} ni una overscan de iMPdraw o ConvImgCpc</translation>
    </message>
    <message>
        <source>a layer has more cells than the limit of {0}x{0}</source>
        <translation>una capa supera el límite de {0}x{0} celdas</translation>
    </message>
    <message>
        <source>the tile set&apos;s picture {}: {}</source>
        <translation>la imagen {} del juego de tiles: {}</translation>
    </message>
    <message>
        <source>the tile sets pass the limit of {0}x{0} pixels in all</source>
        <translation>los juegos de tiles superan en total el límite de {0}x{0} píxeles</translation>
    </message>
    <message>
        <source>the tile sets have more than the limit of {} tiles</source>
        <translation>los juegos de tiles superan el límite de {} tiles</translation>
    </message>
    <message>
        <source>declares XML entities, which Tiled never does and which can expand without limit</source>
        <translation>declara entidades XML, cosa que Tiled nunca hace y que pueden expandirse sin límite</translation>
    </message>
    <message>
        <source>damaged XML: {}</source>
        <translation>XML dañado: {}</translation>
    </message>
    <message>
        <source>the map&apos;s files and objects pass the limit of {} MiB in all</source>
        <translation>los archivos y objetos del mapa superan en total el límite de {} MiB</translation>
    </message>
    <message>
        <source>has an element with more than the limit of {} attributes</source>
        <translation>tiene un elemento que supera el límite de {} atributos</translation>
    </message>
    <message>
        <source>no invader that plays can be destroyed, so the round is won at once</source>
        <translation>no se puede destruir ningún invasor en juego, así que la ronda se gana al instante</translation>
    </message>
    <message>
        <source>the explosion has no pictures, so invaders just vanish</source>
        <translation>la explosión no tiene imágenes, así que los invasores simplemente desaparecen</translation>
    </message>
    <message>
        <source>the mine pen is {}, and the last pen of mode {} is {}</source>
        <translation>la pluma de las minas es la {}, y la última del modo {} es la {}</translation>
    </message>
    <message>
        <source>the longest run is 0, so the enemies can never move</source>
        <translation>el tramo máximo es 0, así que los enemigos nunca podrán moverse</translation>
    </message>
    <message>
        <source>Add an explosion</source>
        <translation>Añadir una explosión</translation>
    </message>
    <message>
        <source>Which screen bytes are tested before a step, and how QUELSPT finds their owner</source>
        <translation>Qué bytes de la pantalla se comprueban antes de un paso, y cómo halla QUELSPT a su dueño</translation>
    </message>
    <message>
        <source>A dead invader returns after one to two times this delay, in units of 25 ticks (NEWINVAD)</source>
        <translation>Un invasor muerto vuelve tras una o dos veces esta espera, en unidades de 25 ticks (NEWINVAD)</translation>
    </message>
    <message>
        <source>Fire lays the first tile whose role is flame, and flames defeat enemies</source>
        <translation>El disparo pone el primer tile cuya función es llama, y las llamas derrotan a los enemigos</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <translation>no se puede escribir: su carpeta no existe</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <translation>no se puede escribir: es una carpeta o un dispositivo</translation>
    </message>
    <message>
        <source>track {}, sector #{:02X} is missing or damaged</source>
        <translation>la pista {}, sector #{:02X}, falta o está dañado</translation>
    </message>
    <message>
        <source>has no directory: its first track is not formatted</source>
        <translation>no tiene directorio: su primera pista no está formateada</translation>
    </message>
    <message>
        <source>track {} has no header</source>
        <translation>la pista {} no tiene cabecera</translation>
    </message>
    <message>
        <source>cut &quot;{}&quot; into parts, since it is taller than the screen</source>
        <translation>se cortó «{}» en partes, porque es más alto que la pantalla</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s screens are drawn in another</source>
        <translation>vale {}, y las pantallas del proyecto están dibujadas en otro modo</translation>
    </message>
    <message>
        <source>has more than the limit of {} bytes</source>
        <translation>supera el límite de {} bytes</translation>
    </message>
    <message>
        <source>{} holds at most {} sprites; the table pixels holds any number</source>
        <translation>{} admite como mucho {} sprites; la tabla pixels admite cualquier número</translation>
    </message>
    <message>
        <source>Moves of each invader in a tick. DIRHAS turns one that is blocked</source>
        <translation>Movimientos de cada invasor por tick. DIRHAS hace girar al que queda bloqueado</translation>
    </message>
    <message>
        <source>no pen has #{:06X}</source>
        <translation>ninguna pluma tiene #{:06X}</translation>
    </message>
    <message>
        <source>the MSX has no #{:06X}</source>
        <translation>el MSX no tiene #{:06X}</translation>
    </message>
    <message>
        <source>{}: {} → {}</source>
        <translation>{}: {} → {}</translation>
    </message>
    <message>
        <source>makes the maps too large for a project file, whose limit is {} MiB</source>
        <translation>hace los mapas demasiado grandes para un archivo de proyecto, cuyo límite es de {} MiB</translation>
    </message>
    <message>
        <source>must be 1, 2 or 4</source>
        <translation>debe ser 1, 2 o 4</translation>
    </message>
</context>
<context>
    <name>ObjectDrag</name>
    <message>
        <source>Move Objects</source>
        <translation>Mover objetos</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>Eliminar objeto</translation>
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
        <translation>Bytes de las tablas elegidas: %L1</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1: %2 bytes</translation>
    </message>
    <message>
        <source>Your source has these values already.</source>
        <translation>Tu fuente ya tiene estos valores.</translation>
    </message>
    <message>
        <source>Writing will change values in your source.</source>
        <translation>Al escribir cambiarán valores de tu fuente.</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Files in all: %1</source>
        <translation>Archivos en total: %1</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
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
        <translation>tile %1</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>oleada %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>sin usar</translation>
    </message>
    <message>
        <source>used %L1×</source>
        <translation>usado %L1×</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>n.º %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>Nuevo sprite</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>Duplicar sprite</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Eliminar sprite</translation>
    </message>
    <message>
        <source>lasts %1</source>
        <translation>dura %1</translation>
    </message>
    <message>
        <source>no. %1 · %2</source>
        <translation>n.º %1 · %2</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>New Empty Frame</source>
        <translation>Nuevo fotograma vacío</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>Duplicar fotograma</translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation>Eliminar fotograma</translation>
    </message>
    <message>
        <source>Missile and mine</source>
        <translation>Misil y mina</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>misil</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>facing up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>facing right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>facing down</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>facing left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>Nuevo tile</translation>
    </message>
    <message>
        <source>Duplicate Tile</source>
        <translation>Duplicar tile</translation>
    </message>
    <message>
        <source>Delete Tile</source>
        <translation>Eliminar tile</translation>
    </message>
    <message>
        <source>invaders: %1</source>
        <translation>invasores: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Duplicar nivel</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Eliminar nivel</translation>
    </message>
    <message>
        <source>the clipboard holds nothing that can be pasted here</source>
        <translation>el portapapeles no contiene nada que se pueda pegar aquí</translation>
    </message>
    <message>
        <source>Pattern, colour</source>
        <translation>Patrón, color</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Obj %1</source>
        <translation>Obj %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>no enemies</source>
        <translation>sin enemigos</translation>
    </message>
    <message>
        <source>1 enemy: %1</source>
        <translation>1 enemigo: %1</translation>
    </message>
    <message>
        <source>%1 enemies: %2–%3</source>
        <translation>%1 enemigos: %2–%3</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>not used by the rules</source>
        <translation>las reglas no lo usan</translation>
    </message>
    <message>
        <source>either type</source>
        <translation>cualquier tipo</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>tipo %1</translation>
    </message>
    <message>
        <source>S</source>
        <comment>start</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language will change when Lutin next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Lutin.</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>carácter %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>tile %1, %2</translation>
    </message>
    <message>
        <source>screen %1</source>
        <translation>pantalla %1</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>New Screen</source>
        <translation>Nueva pantalla</translation>
    </message>
    <message>
        <source>Duplicate Screen</source>
        <translation>Duplicar pantalla</translation>
    </message>
    <message>
        <source>Delete Screen</source>
        <translation>Eliminar pantalla</translation>
    </message>
    <message>
        <source>Ideal Colours</source>
        <translation>Colores ideales</translation>
    </message>
    <message>
        <source>Colour Monitor</source>
        <translation>Monitor en color</translation>
    </message>
    <message>
        <source>Green Screen</source>
        <translation>Fósforo verde</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>llama</translation>
    </message>
    <message>
        <source>More buttons</source>
        <translation>Más botones</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Lienzo del nivel</translation>
    </message>
    <message>
        <source>Drag sprites here from the list.
The first one is the ship, and the others are invaders.</source>
        <translation>Arrastra aquí sprites de la lista.
El primero es la nave, y los demás son invasores.</translation>
    </message>
    <message>
        <source>byte %1, line %2 · %3</source>
        <translation>byte %1, línea %2 · %3</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>la nave</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>invasor %1</translation>
    </message>
    <message>
        <source>draw or import a sprite first</source>
        <translation>dibuja o importa primero un sprite</translation>
    </message>
    <message>
        <source>Place Ship</source>
        <translation>Colocar nave</translation>
    </message>
    <message>
        <source>Place Invader</source>
        <translation>Colocar invasor</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaPage</name>
    <message>
        <source>a project holds at most %1 kinds</source>
        <translation>un proyecto admite como mucho %1 clases</translation>
    </message>
    <message>
        <source>kind %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Drag sprites here from the list. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>Arrastra aquí sprites de la lista. Mayús+clic o arrastrar selecciona varios; las flechas desplazan; el clic derecho elimina.</translation>
    </message>
    <message>
        <source>Place Invaders</source>
        <translation>Colocar invasores</translation>
    </message>
    <message>
        <source>Click to add the sprite that is chosen in the list as an invader.</source>
        <translation>Haz clic para añadir como invasor el sprite elegido en la lista.</translation>
    </message>
    <message>
        <source>Place the Ship</source>
        <translation>Colocar la nave</translation>
    </message>
    <message>
        <source>Click to make the sprite that is chosen in the list the ship.</source>
        <translation>Haz clic para que el sprite elegido en la lista sea la nave.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Click an object to delete it.</source>
        <translation>Haz clic en un objeto para eliminarlo.</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Cut Entries</source>
        <translation>Cortar entradas</translation>
    </message>
    <message>
        <source>Copy as DEFB Text</source>
        <translation>Copiar como texto DEFB</translation>
    </message>
    <message>
        <source>Paste DEFB Text</source>
        <translation>Pegar texto DEFB</translation>
    </message>
    <message>
        <source>Paste Entries</source>
        <translation>Pegar entradas</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>NBSPMAX: how many entries of TABLESP play</source>
        <translation>NBSPMAX: cuántas entradas de TABLESP juegan</translation>
    </message>
    <message>
        <source>Invaders that play</source>
        <translation>Invasores en juego</translation>
    </message>
    <message>
        <source>As many as the list holds</source>
        <translation>Tantos como tenga la lista</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>Eliminar clase</translation>
    </message>
    <message>
        <source>Kinds of invader</source>
        <translation>Clases de invasor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Missiles that it takes</source>
        <translation>Misiles que hacen falta para abatirlo</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>The sprite numbers of its own explosion</source>
        <translation>Los números de sprite de su propia explosión</translation>
    </message>
    <message>
        <source>the usual one</source>
        <translation>la habitual</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animado</translation>
    </message>
    <message>
        <source>Runs through its sprite&apos;s frames</source>
        <translation>Recorre los fotogramas de su sprite</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Indestructible</translation>
    </message>
    <message>
        <source>Not counted towards clearing the round</source>
        <translation>No cuenta para superar la ronda</translation>
    </message>
    <message>
        <source>Breeder</source>
        <translation>Se reproduce</translation>
    </message>
    <message>
        <source>Multiplies when hit</source>
        <translation>Se multiplica al recibir un impacto</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>Turns only at the screen&apos;s edge, and waits at other obstacles</source>
        <translation>Solo gira en el borde de la pantalla, y espera ante otros obstáculos</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensivo</translation>
    </message>
    <message>
        <source>Cannot destroy the ship</source>
        <translation>No puede destruir la nave</translation>
    </message>
    <message>
        <source>Give to the Selected Invaders</source>
        <translation>Dar a los seleccionados</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Cambiar clase</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Kinds serve every wave. The table on the Spawns tab shows each invader&apos;s.</source>
        <translation>Las clases sirven para todas las oleadas. La tabla de la pestaña Lista muestra la de cada invasor.</translation>
    </message>
    <message>
        <source>Exported as TABLEJOY and TABLESP</source>
        <translation>Se exportan como TABLEJOY y TABLESP</translation>
    </message>
    <message>
        <source>Ship and invaders</source>
        <translation>Nave e invasores</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArrangeBar</name>
    <message>
        <source>Arrange</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Alinear los centros</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Alinear arriba</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Alinear en el medio</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Alinear abajo</translation>
    </message>
    <message>
        <source>Distribute Across</source>
        <translation>Distribuir en horizontal</translation>
    </message>
    <message>
        <source>Distribute Down</source>
        <translation>Distribuir en vertical</translation>
    </message>
    <message>
        <source>Form a Row</source>
        <translation>Formar una fila</translation>
    </message>
    <message>
        <source>Form a Grid</source>
        <translation>Formar una cuadrícula</translation>
    </message>
    <message>
        <source>Form a V</source>
        <translation>Formar una V</translation>
    </message>
    <message>
        <source>Form a Circle</source>
        <translation>Formar un círculo</translation>
    </message>
    <message>
        <source>Invaders in a formation</source>
        <translation>Invasores de una formación</translation>
    </message>
    <message>
        <source>A formation made from one selected invader has this many copies of it</source>
        <translation>Una formación hecha con un solo invasor seleccionado tiene este número de copias</translation>
    </message>
    <message>
        <source>of </source>
        <translation>de </translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetList</name>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>None yet. Press + to add one.</source>
        <translation>Ninguno aún. Añade uno con +.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetModel</name>
    <message>
        <source>Reorder %1</source>
        <translation>Reordenar: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>&amp;Sprite</translation>
    </message>
    <message>
        <source>T&amp;ile</source>
        <translation>&amp;Tile</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Tidy Up Doubled and Unused Art…</source>
        <translation>Limpiar gráficos repetidos y sin usar…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Autosave</name>
    <message>
        <source>untitled</source>
        <translation>sin título</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash.
%1</source>
        <translation>No se puede proteger de un cierre inesperado el trabajo sin guardar.
%1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BudgetPanel</name>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>The size of all the tables before packing. Click to see each, and to set the limit.</source>
        <translation>El tamaño de todas las tablas sin comprimir. Haz clic para ver cada una y fijar el límite.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>The bytes that all the tables should fit in</source>
        <translation>Los bytes en que deben caber todas las tablas</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> bytes</translation>
    </message>
    <message>
        <source>Table sizes</source>
        <translation>Tamaños de las tablas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>%L1 over</source>
        <translation>%L1 de más</translation>
    </message>
    <message>
        <source>%L1 free</source>
        <translation>%L1 libres</translation>
    </message>
    <message>
        <source>Budget: %L1 of %L2 bytes, %3</source>
        <translation>Presupuesto: %L1 de %L2 bytes, %3</translation>
    </message>
    <message>
        <source>Budget used</source>
        <translation>Presupuesto usado</translation>
    </message>
    <message>
        <source>Budget: %L1 bytes, %2</source>
        <translation>Presupuesto: %L1 bytes, %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Builder</name>
    <message>
        <source>B&amp;uild</source>
        <translation>&amp;Construir</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Build As…</source>
        <translation>Construir como…</translation>
    </message>
    <message>
        <source>Run in Emulator</source>
        <translation>Ejecutar en el emulador</translation>
    </message>
    <message>
        <source>Emulator…</source>
        <translation>Emulador…</translation>
    </message>
    <message>
        <source>CPC disc (*.dsk)</source>
        <translation>Disco de CPC (*.dsk)</translation>
    </message>
    <message>
        <source>CPC snapshot (*.sna)</source>
        <translation>Instantánea de CPC (*.sna)</translation>
    </message>
    <message>
        <source>MSX cartridge (*.rom)</source>
        <translation>Cartucho de MSX (*.rom)</translation>
    </message>
    <message>
        <source>Start it with RUN&quot;GAME</source>
        <translation>Arráncalo con RUN&quot;GAME</translation>
    </message>
    <message>
        <source>Which emulator should run the game?</source>
        <translation>¿Qué emulador debe ejecutar el juego?</translation>
    </message>
    <message>
        <source>The game was not built.</source>
        <translation>No se construyó el juego.</translation>
    </message>
    <message>
        <source>Building the game…</source>
        <translation>Construyendo el juego…</translation>
    </message>
    <message>
        <source>The folder of the last build has gone. Choose another place for the game.</source>
        <translation>La carpeta de la última construcción ha desaparecido. Elige otro lugar para el juego.</translation>
    </message>
    <message>
        <source>Built %1. The machine has room for %L2 more bytes</source>
        <translation>Se construyó %1. En la máquina caben %L2 bytes más</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BytesView</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>part of %1 bytes</source>
        <translation>parte de %1 bytes</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Canvas</name>
    <message>
        <source>Arrows move the cursor, with Ctrl by 8. Return clicks, and drags while it is held.</source>
        <translation>Las flechas mueven el cursor, de 8 en 8 con Ctrl. Intro hace clic, y arrastra mientras se mantiene pulsada.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>Escribe parte del nombre de una orden</translation>
    </message>
    <message>
        <source>No command has these words in its name</source>
        <translation>Ninguna orden tiene estas palabras en su nombre</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DangerPanel</name>
    <message>
        <source>Danger Map</source>
        <translation>Mapa de peligro</translation>
    </message>
    <message>
        <source>Show the danger map</source>
        <translation>Mostrar el mapa de peligro</translation>
    </message>
    <message>
        <source>Seeds played</source>
        <translation>Semillas jugadas</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Most danger</source>
        <translation>Peligro máximo</translation>
    </message>
    <message>
        <source>Cancel the Danger Map</source>
        <translation>Cancelar el mapa de peligro</translation>
    </message>
    <message>
        <source>Where enemies spend their time</source>
        <translation>Dónde pasan el tiempo los enemigos</translation>
    </message>
    <message>
        <source>rarely</source>
        <translation>rara vez</translation>
    </message>
    <message>
        <source>How long an idle ship survives</source>
        <translation>Cuánto sobrevive una nave quieta</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 s</translation>
    </message>
    <message>
        <source>Plays a minute of the level with each of the %1 seeds, without touching the keys.</source>
        <translation>Juega un minuto del nivel con cada una de las %1 semillas, sin tocar las teclas.</translation>
    </message>
    <message>
        <source>%L1 s of the minute</source>
        <translation>%L1 s del minuto</translation>
    </message>
    <message>
        <source>It lasts the whole minute with every seed.</source>
        <translation>Aguanta todo el minuto con todas las semillas.</translation>
    </message>
    <message>
        <source>Half of the ships last %1 s or more, and the unluckiest %2 s. %3 of %4 last the whole minute.</source>
        <translation>La mitad de las naves aguantan %1 s o más, y la de peor suerte %2 s. %3 de %4 aguantan todo el minuto.</translation>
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
        <translation>El archivo del proyecto ha cambiado o desaparecido, y no se puede cargar: %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>%1 changed on disc and was reloaded. Undo brings the earlier version back.</source>
        <translation>%1 cambió en el disco y se ha recargado. Deshacer recupera la versión anterior.</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>Cambió en el disco</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.</source>
        <translation>Otro programa ha cambiado «%1», y tienes cambios sin guardar. La recarga se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar el mío</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DrawingWorkspace</name>
    <message>
        <source>Byte Grid</source>
        <translation>Cuadrícula de bytes</translation>
    </message>
    <message>
        <source>Character Grid</source>
        <translation>Cuadrícula de caracteres</translation>
    </message>
    <message>
        <source>Tiled View</source>
        <translation>Vista en mosaico</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Editor</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Hide the History</source>
        <translation>Ocultar el historial</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>Ajustar a la vista</translation>
    </message>
    <message>
        <source>CPC mode %1</source>
        <translation>CPC modo %1</translation>
    </message>
    <message>
        <source>sprite table %L1 of %L2 bytes</source>
        <translation>tabla de sprites: %L1 de %L2 bytes</translation>
    </message>
    <message>
        <source>MSX1</source>
        <translation>MSX1</translation>
    </message>
    <message>
        <source>enemies: %1</source>
        <translation>enemigos: %1</translation>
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
        <translation>Emulador de CPC</translation>
    </message>
    <message>
        <source>MSX Emulator</source>
        <translation>Emulador de MSX</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Choose the Program…</source>
        <translation>Elegir el programa…</translation>
    </message>
    <message>
        <source>%f stands for the game&apos;s file, which otherwise goes last. Put a path that has spaces in double quotes.</source>
        <translation>%f representa el archivo del juego, que si no va al final. Pon entre comillas dobles una ruta con espacios.</translation>
    </message>
    <message>
        <source>Game format</source>
        <translation>Formato del juego</translation>
    </message>
    <message>
        <source>“%1” could not be started. Install it, or give its whole path.</source>
        <translation>No se pudo iniciar «%1». Instálalo o indica su ruta completa.</translation>
    </message>
    <message>
        <source>“%1” ended with an error.
%2</source>
        <translation>«%1» terminó con un error.
%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportOptions</name>
    <message>
        <source>Sprite layout</source>
        <translation>Disposición de sprites</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Relative to the project&apos;s folder</source>
        <translation>Relativo a la carpeta del proyecto</translation>
    </message>
    <message>
        <source>my source, in place</source>
        <translation>mi fuente, in situ</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>The file&apos;s extension follows. In your own source, only the values of labelled tables change</source>
        <translation>La extensión del archivo se ajusta. En tu propio fuente solo cambian los valores de las tablas con etiqueta</translation>
    </message>
    <message>
        <source>Write on every save</source>
        <translation>Escribir al guardar</translation>
    </message>
    <message>
        <source>Saving the project also writes this file</source>
        <translation>Guardar el proyecto escribe también este archivo</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>How the values are written</source>
        <translation>Cómo se escriben los valores</translation>
    </message>
    <message>
        <source>hexadecimal</source>
        <translation>hexadecimal</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>decimal</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binario</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecto</translation>
    </message>
    <message>
        <source>The assembler that will read the source</source>
        <translation>El ensamblador que leerá el fuente</translation>
    </message>
    <message>
        <source>Size constants</source>
        <translation>Constantes de tamaño</translation>
    </message>
    <message>
        <source>SIZE_ for each table, and WIDTH_ and HEIGHT_ for each picture</source>
        <translation>SIZE_ para cada tabla, y WIDTH_ y HEIGHT_ para cada imagen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>The tables UNPACK_RLE and UNPACK_ZX0 are the Z80 routines that undo it</source>
        <translation>Las tablas UNPACK_RLE y UNPACK_ZX0 son las rutinas Z80 que descomprimen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>ZX0 version 2</source>
        <translation>ZX0 versión 2</translation>
    </message>
    <message>
        <source>At a fixed address</source>
        <translation>En una dirección fija</translation>
    </message>
    <message>
        <source>Without it, the tables lie wherever your program includes them</source>
        <translation>Si no, las tablas quedan donde las incluya tu programa</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>The address of the first table, in hexadecimal</source>
        <translation>La dirección de la primera tabla, en hexadecimal</translation>
    </message>
    <message>
        <source>Align to 256 bytes</source>
        <translation>Alinear a 256 bytes</translation>
    </message>
    <message>
        <source>Each table starts at a multiple of 256</source>
        <translation>Cada tabla empieza en un múltiplo de 256</translation>
    </message>
    <message>
        <source>Pointer tables</source>
        <translation>Tablas de punteros</translation>
    </message>
    <message>
        <source>The address of each picture, after the table that holds it</source>
        <translation>La dirección de cada imagen, tras la tabla que la contiene</translation>
    </message>
    <message>
        <source>AMSDOS header</source>
        <translation>Cabecera AMSDOS</translation>
    </message>
    <message>
        <source>BSAVE header</source>
        <translation>Cabecera BSAVE</translation>
    </message>
    <message>
        <source>Lets BASIC load the file at its origin</source>
        <translation>Permite a BASIC cargar el archivo en su origen</translation>
    </message>
    <message>
        <source>Art Studio</source>
        <translation>Art Studio</translation>
    </message>
    <message>
        <source>Art Studio needs it on a disc</source>
        <translation>Art Studio la necesita en un disco</translation>
    </message>
    <message>
        <source>Art Studio&apos;s own</source>
        <translation>la de Art Studio</translation>
    </message>
    <message>
        <source>Video tables</source>
        <translation>Tablas de vídeo</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>SCREEN 2 has a bank of characters for each third of the screen</source>
        <translation>SCREEN 2 tiene un banco de caracteres por cada tercio de pantalla</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>Tick “pixels” for masks, flipped copies and other byte orders, or “compiled” for routines that draw the sprites.</source>
        <translation>Marca «pixels» para máscaras, copias volteadas y otros órdenes de bytes, o «compiled» para rutinas que dibujan los sprites.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Masks leave out the project&apos;s transparent pen, or else pen 0</source>
        <translation>Las máscaras omiten la pluma transparente del proyecto o, en su defecto, la pluma 0</translation>
    </message>
    <message>
        <source>interleaved</source>
        <translation>intercaladas</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>aparte</translation>
    </message>
    <message>
        <source>Mirrored copies</source>
        <translation>Copias en espejo</translation>
    </message>
    <message>
        <source>Adds each picture flipped from left to right</source>
        <translation>Añade cada imagen volteada de izquierda a derecha</translation>
    </message>
    <message>
        <source>Upside-down copies</source>
        <translation>Copias cabeza abajo</translation>
    </message>
    <message>
        <source>Adds each picture flipped from top to bottom</source>
        <translation>Añade cada imagen volteada de arriba abajo</translation>
    </message>
    <message>
        <source>Pre-shifted copies</source>
        <translation>Copias predesplazadas</translation>
    </message>
    <message>
        <source>Adds each picture at every pixel position within a byte</source>
        <translation>Añade cada imagen en cada posición de píxel dentro de un byte</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Zigzag stores every second line from right to left</source>
        <translation>El zigzag guarda una de cada dos líneas de derecha a izquierda</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>por filas</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>por columnas</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>zigzag</translation>
    </message>
    <message>
        <source>Gray-code line order</source>
        <translation>Líneas en código Gray</translation>
    </message>
    <message>
        <source>Each eight lines in the order 0, 1, 3, 2, 6, 7, 5, 4</source>
        <translation>Cada ocho líneas en el orden 0, 1, 3, 2, 6, 7, 5, 4</translation>
    </message>
    <message>
        <source>Only from a character row</source>
        <translation>Solo desde fila de caracteres</translation>
    </message>
    <message>
        <source>Faster compiled sprites, which must start on line 0, 8, 16 and so on</source>
        <translation>Sprites compilados más rápidos, que deben empezar en la línea 0, 8, 16, etc.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Compiled sprites are faster when they may only start on some byte columns</source>
        <translation>Los sprites compilados son más rápidos si solo pueden empezar en ciertas columnas de bytes</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>even</source>
        <translation>pares</translation>
    </message>
    <message>
        <source>multiples of 4</source>
        <translation>múltiplos de 4</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWorkspace</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Choose the File…</source>
        <translation>Elegir el archivo…</translation>
    </message>
    <message>
        <source>Write Files</source>
        <translation>Escribir archivos</translation>
    </message>
    <message>
        <source>New Export</source>
        <translation>Nueva exportación</translation>
    </message>
    <message>
        <source>Delete Export</source>
        <translation>Eliminar exportación</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exportaciones</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>This cannot be exported yet: %1</source>
        <translation>Aún no se puede exportar: %1</translation>
    </message>
    <message>
        <source>Source to Update</source>
        <translation>Fuente que actualizar</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>Cambiar archivo</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportado: %1</translation>
    </message>
    <message>
        <source>Double-click an entry of the list to export it alone. Exports are saved with the project, for lutin-cli export too.</source>
        <translation>Haz doble clic en una entrada de la lista para exportarla sola. Las exportaciones se guardan con el proyecto, y sirven también para lutin-cli export.</translation>
    </message>
    <message>
        <source>Exported %1 files</source>
        <translation>Se exportaron %1 archivos</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWriter</name>
    <message>
        <source>Writing the exported files…</source>
        <translation>Escribiendo los archivos exportados…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>This project&apos;s exports write outside its folder. Allow that for these files?</source>
        <translation>Las exportaciones de este proyecto escriben fuera de su carpeta. ¿Permitirlo para estos archivos?</translation>
    </message>
    <message>
        <source>This source was not written by Lutin. Replace all of it?</source>
        <translation>Lutin no escribió este fuente. ¿Reemplazarlo por completo?</translation>
    </message>
    <message>
        <source>Exporting would overwrite files that exist already. Replace them?</source>
        <translation>Exportar sobrescribiría archivos que ya existen. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Form</name>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar: %1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::GameObject</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>arriba derecha</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>abajo derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>abajo izquierda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>arriba izquierda</translation>
    </message>
    <message>
        <source>exploding</source>
        <translation>explotando</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>indestructible</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>se reproduce</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>crucero</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>inofensivo</translation>
    </message>
    <message>
        <source>animated</source>
        <translation>animado</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>nave</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>explosión</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>misil</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>invasor %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>desaparecido</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Column, line</source>
        <translation>Columna, línea</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Conocido como</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba izquierda</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>Esquina opuesta</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>0 (dead)</source>
        <translation>0 (muerto)</translation>
    </message>
    <message>
        <source>Bytes × lines</source>
        <translation>Bytes × líneas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Impactos restantes</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Tile x, y</source>
        <translation>Tile x, y</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>Inmunidad</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>on the map</source>
        <translation>en el mapa</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>derrotado</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en cola</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Hit flag</source>
        <translation>Marca de impacto</translation>
    </message>
    <message>
        <source>Spawn x, y</source>
        <translation>Aparición x, y</translation>
    </message>
    <message>
        <source>Tile beneath</source>
        <translation>Tile de debajo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>enemigo %1</translation>
    </message>
    <message>
        <source>%1 hit %2</source>
        <translation>%1 alcanzó a %2</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>Explosiones</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>Último impacto</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Enemies out</source>
        <translation>Enemigos fuera</translation>
    </message>
    <message>
        <source>Window x, y</source>
        <translation>Ventana x, y</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportCanvas</name>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Tiles: %1</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Vista previa de la importación</translation>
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
        <translation>Fusionar los más parecidos</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import %1 Files</source>
        <translation>Importar %1 archivos</translation>
    </message>
    <message>
        <source>Import notes</source>
        <translation>Notas de la importación</translation>
    </message>
    <message>
        <source>As previewed:</source>
        <translation>Como en la vista previa:</translation>
    </message>
    <message>
        <source>Import obstacle</source>
        <translation>Obstáculo para importar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Accept the import</source>
        <translation>Aceptar la importación</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Se muestra</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>Defectos</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>This would change nothing in the project.</source>
        <translation>Esto no cambiaría nada en el proyecto.</translation>
    </message>
    <message>
        <source>x %1, y %2: %3</source>
        <translation>x %1, y %2: %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>These tables have no picture.</source>
        <translation>Estas tablas no tienen imagen.</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Mostrar el original</translation>
    </message>
    <message>
        <source>Trying the import</source>
        <translation>Probando la importación</translation>
    </message>
    <message>
        <source>Trying the import…</source>
        <translation>Probando la importación…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportForm</name>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>CPC, mode 0</source>
        <translation>CPC, modo 0</translation>
    </message>
    <message>
        <source>CPC, mode 1</source>
        <translation>CPC, modo 1</translation>
    </message>
    <message>
        <source>CPC, mode 2</source>
        <translation>CPC, modo 2</translation>
    </message>
    <message>
        <source>MSX</source>
        <translation>MSX</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>what suits it</source>
        <translation>lo que convenga</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>sprites</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>tiles</translation>
    </message>
    <message>
        <source>tiles and a map</source>
        <translation>tiles y un mapa</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>una pantalla</translation>
    </message>
    <message>
        <source>a spawn list</source>
        <translation>una lista de apariciones</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ancho de celda</translation>
    </message>
    <message>
        <source>In the machine&apos;s pixels</source>
        <translation>En píxeles de la máquina</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Alto de celda</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Step through the widths until the picture appears</source>
        <translation>Recorre los anchos hasta que aparezca la imagen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The lines of each picture</source>
        <translation>Las líneas de cada imagen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>The bytes to pass over first</source>
        <translation>Los bytes que se saltan al principio</translation>
    </message>
    <message>
        <source> lines</source>
        <translation> líneas</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> bytes</translation>
    </message>
    <message>
        <source>A cell has</source>
        <translation>Una celda tiene</translation>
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
        <translation>En</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Empezar en</translation>
    </message>
    <message>
        <source>The number from which on tiles replace what is there</source>
        <translation>El número a partir del cual los tiles reemplazan a los que hay</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Celdas vacías</translation>
    </message>
    <message>
        <source>The tile for cells that hold none</source>
        <translation>El tile para las celdas que no tienen ninguno</translation>
    </message>
    <message>
        <source>where there is room</source>
        <translation>donde haya sitio</translation>
    </message>
    <message>
        <source>a blank tile</source>
        <translation>un tile en blanco</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>Tintas</translation>
    </message>
    <message>
        <source>the best, or 0, 26, 6…</source>
        <translation>auto, o 0, 26, 6…</translation>
    </message>
    <message>
        <source>Firmware numbers from pen 0 on</source>
        <translation>Números del firmware desde la pluma 0</translation>
    </message>
    <message>
        <source>One bit a pixel</source>
        <translation>Un bit por píxel</translation>
    </message>
    <message>
        <source>As a font has</source>
        <translation>Como en una fuente</translation>
    </message>
    <message>
        <source>A mask before each byte</source>
        <translation>Una máscara ante cada byte</translation>
    </message>
    <message>
        <source>Double-width pixels</source>
        <translation>Píxeles de doble ancho</translation>
    </message>
    <message>
        <source>Two pixels of the picture make one of the machine</source>
        <translation>Dos píxeles de la imagen son uno de la máquina</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramar</translation>
    </message>
    <message>
        <source>Mix two pens for a colour that none has</source>
        <translation>Mezcla dos plumas para un color que no tiene ninguna</translation>
    </message>
    <message>
        <source>Keep its colour numbers</source>
        <translation>Conservar sus números de color</translation>
    </message>
    <message>
        <source>Take them as pens, whatever colours they have</source>
        <translation>Los toma como plumas, tengan el color que tengan</translation>
    </message>
    <message>
        <source>Keep the background</source>
        <translation>Conservar el fondo</translation>
    </message>
    <message>
        <source>Otherwise the colour at the sprites&apos; corners is see-through</source>
        <translation>Si no, el color de las esquinas de los sprites es transparente</translation>
    </message>
    <message>
        <source>Merge tiles to fit</source>
        <translation>Fusionar tiles para que quepa</translation>
    </message>
    <message>
        <source>The most alike become one</source>
        <translation>Los más parecidos se convierten en uno</translation>
    </message>
    <message>
        <source>“%1” is not an ink&apos;s number</source>
        <translation>«%1» no es un número de tinta</translation>
    </message>
    <message>
        <source>Colours follow the patterns</source>
        <translation>Los colores siguen a los patrones</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>un mapa</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> celdas</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LayersPanel</name>
    <message>
        <source>Hardware sprites</source>
        <translation>Sprites por hardware</translation>
    </message>
    <message>
        <source>Drop the Player&apos;s Empty Layers</source>
        <translation>Quitar las capas vacías del jugador</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Change Layer Colour</source>
        <translation>Cambiar el color de la capa</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>%1
A right click gives this layer the chosen colour, in every pose.</source>
        <translation>%1
El clic derecho da a esta capa el color elegido, en todas las poses.</translation>
    </message>
    <message>
        <source>%1, at x %2, y %3</source>
        <translation>%1, en x %2, y %3</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line. A line shows only %3, so some would vanish.</source>
        <translation>%1 en total, y hasta %2 en una línea. Una línea solo muestra %3, así que algunos desaparecerían.</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line, of the %3 that it can show.</source>
        <translation>%1 en total, y hasta %2 en una línea, de los %3 que puede mostrar.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelPage</name>
    <message>
        <source>Level page</source>
        <translation>Página del nivel</translation>
    </message>
    <message>
        <source>Level settings</source>
        <translation>Ajustes del nivel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>maze, for Lutin&apos;s engine</source>
        <translation>laberinto, motor de Lutin</translation>
    </message>
    <message>
        <source>2×2 tiles, for your engine</source>
        <translation>tiles de 2×2, tu motor</translation>
    </message>
    <message>
        <source>characters, for your engine</source>
        <translation>caracteres, tu motor</translation>
    </message>
    <message>
        <source>arena wave</source>
        <translation>oleada de la arena</translation>
    </message>
    <message>
        <source>tile map, for your engine</source>
        <translation>mapa de tiles, tu motor</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>A map for your own engine is exported, but not played, and has none of our engine&apos;s limits</source>
        <translation>Un mapa para tu propio motor se exporta, pero no se juega, y no tiene los límites de nuestro motor</translation>
    </message>
    <message>
        <source>Change Kind of Level</source>
        <translation>Cambiar la clase de nivel</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>Duplicar objetos</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>Eliminar objetos</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>Seleccionar todos los objetos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Pantalla de título</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Mover objetos</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>Deselect Objects</source>
        <translation>Deseleccionar objetos</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelWorkspace</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>New CPC Project, 16 Colours</source>
        <translation>Nuevo proyecto CPC, 16 colores</translation>
    </message>
    <message>
        <source>New CPC Project, 4 Colours</source>
        <translation>Nuevo proyecto CPC, 4 colores</translation>
    </message>
    <message>
        <source>New CPC Project, 2 Colours</source>
        <translation>Nuevo proyecto CPC, 2 colores</translation>
    </message>
    <message>
        <source>New MSX Project</source>
        <translation>Nuevo proyecto MSX</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Abrir &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Buscar una &amp;orden…</translation>
    </message>
    <message>
        <source>&amp;About Lutin</source>
        <translation>&amp;Acerca de Lutin</translation>
    </message>
    <message>
        <source>About Lutin</source>
        <translation>Acerca de Lutin</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;An editor for Amstrad CPC and MSX1 games.&lt;/p&gt;&lt;p&gt;Its source is under the MIT licence. The games that you make are your own.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;Un editor de juegos para Amstrad CPC y MSX1.&lt;/p&gt;&lt;p&gt;Su código fuente tiene licencia MIT. Los juegos que hagas son tuyos.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Tema claro</translation>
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
        <translation>Sello</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>The share of cells that get one of the stamp&apos;s tiles, at random</source>
        <translation>La proporción de celdas que reciben al azar uno de los tiles del sello</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Lienzo del nivel</translation>
    </message>
    <message>
        <source>The game draws the map here</source>
        <translation>El juego dibuja aquí el mapa</translation>
    </message>
    <message>
        <source>Life, keys and score</source>
        <translation>Vida, llaves y puntos</translation>
    </message>
    <message>
        <source>x %1, y %2 · %3</source>
        <translation>x %1, y %2 · %3</translation>
    </message>
    <message>
        <source>add a terrain on the Tiles tab, and give it tiles</source>
        <translation>añade un terreno en la pestaña Tiles, y dale tiles</translation>
    </message>
    <message>
        <source>define a type of object on the Types tab first</source>
        <translation>define primero un tipo de objeto en la pestaña Tipos</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>Colocar el inicio</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Colocar objeto</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapPage</name>
    <message>
        <source>Select and Move Objects</source>
        <translation>Seleccionar y mover objetos</translation>
    </message>
    <message>
        <source>Drag objects. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>Arrastra los objetos. Mayús+clic o arrastrar selecciona varios; las flechas desplazan; el clic derecho elimina.</translation>
    </message>
    <message>
        <source>Place Your Own Objects</source>
        <translation>Colocar tus propios objetos</translation>
    </message>
    <message>
        <source>Click to add an object of the type that is chosen on the Types tab.</source>
        <translation>Haz clic para añadir un objeto del tipo elegido en la pestaña Tipos.</translation>
    </message>
    <message>
        <source>Place Spawn Points</source>
        <translation>Colocar puntos de aparición</translation>
    </message>
    <message>
        <source>Click to add a spawn point. A right click deletes one.</source>
        <translation>Haz clic para añadir un punto de aparición. El clic derecho lo elimina.</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>Colocar el inicio</translation>
    </message>
    <message>
        <source>Click where the player starts.</source>
        <translation>Haz clic donde empieza el jugador.</translation>
    </message>
    <message>
        <source>Brush and overlays</source>
        <translation>Pincel y superposiciones</translation>
    </message>
    <message>
        <source>Minimap When Zoomed In</source>
        <translation>Minimapa al ampliar</translation>
    </message>
    <message>
        <source>Game Window</source>
        <translation>Ventana del juego</translation>
    </message>
    <message>
        <source>Tile Roles</source>
        <translation>Funciones de los tiles</translation>
    </message>
    <message>
        <source>What the Player Can Reach</source>
        <translation>Lo que el jugador puede alcanzar</translation>
    </message>
    <message>
        <source>Screen Around the Map</source>
        <translation>Pantalla en torno al mapa</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Drag over several tiles, or with the right button on the map, to pick a stamp.</source>
        <translation>Arrastra sobre varios tiles, o con el botón derecho sobre el mapa, para tomar un sello.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>a level has only one start</source>
        <translation>un nivel solo tiene un inicio</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Juego de reglas</translation>
    </message>
    <message>
        <source>Sets the rules in which the standard game and the sample011 program differ</source>
        <translation>Fija las reglas en que difieren el juego estándar y el programa sample011</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>estándar</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>las tuyas</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapSettings</name>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The bits that each tile takes in the exported map</source>
        <translation>Los bits que ocupa cada tile en el mapa exportado</translation>
    </message>
    <message>
        <source>the fewest bits that fit</source>
        <translation>los mínimos bits posibles</translation>
    </message>
    <message>
        <source>2 bits: tiles 0 to 3</source>
        <translation>2 bits: tiles 0 a 3</translation>
    </message>
    <message>
        <source>4 bits: tiles 0 to 15</source>
        <translation>4 bits: tiles 0 a 15</translation>
    </message>
    <message>
        <source>8 bits: any tile</source>
        <translation>8 bits: cualquier tile</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>The part of the map that stays where it is</source>
        <translation>La parte del mapa que se queda donde está</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Pasillos</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>The same seed always gives the same maze</source>
        <translation>La misma semilla da siempre el mismo laberinto</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de ancho</translation>
    </message>
    <message>
        <source>How many more walls are opened. With none, there is one way between any two places.</source>
        <translation>Cuántas paredes más se abren. Sin ninguna, solo hay un camino entre dos lugares.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Generate Maze</source>
        <translation>Generar laberinto</translation>
    </message>
    <message>
        <source>Replaces the map with a maze, whose walls are the chosen tile</source>
        <translation>Reemplaza el mapa por un laberinto, cuyas paredes son el tile elegido</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Generates the maze of the next seed</source>
        <translation>Genera el laberinto de la semilla siguiente</translation>
    </message>
    <message>
        <source>Maze generator</source>
        <translation>Generador de laberintos</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> de alto</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Marquee</name>
    <message>
        <source>Move Selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MiniPlayer</name>
    <message>
        <source>Mini player</source>
        <translation>Minirreproductor</translation>
    </message>
    <message>
        <source>Mini screen</source>
        <translation>Minipantalla</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ModeDialog</name>
    <message>
        <source>Change Mode</source>
        <translation>Cambiar de modo</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Mode 0: 160×200, 16 pens</source>
        <translation>Modo 0: 160×200, 16 plumas</translation>
    </message>
    <message>
        <source>Mode 1: 320×200, 4 pens</source>
        <translation>Modo 1: 320×200, 4 plumas</translation>
    </message>
    <message>
        <source>Mode 2: 640×200, 2 pens</source>
        <translation>Modo 2: 640×200, 2 plumas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>There is no room for pens %1. Their %L2 pixels take the closest ink that is kept.</source>
        <translation>No hay sitio para las plumas %1. Sus %L2 píxeles toman la tinta conservada más cercana.</translation>
    </message>
    <message>
        <source>Pixels become wider, so %L1 of them give way to a neighbour.</source>
        <translation>Los píxeles se ensanchan, así que %L1 de ellos ceden su sitio a un vecino.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>No se pierde nada.</translation>
    </message>
    <message>
        <source>Every picture keeps its size on the screen and in bytes.</source>
        <translation>Cada imagen conserva su tamaño en pantalla y en bytes.</translation>
    </message>
    <message>
        <source>Mode 2 is for export only: Lutin&apos;s engine cannot play it.</source>
        <translation>El modo 2 es solo para exportar: el motor de Lutin no puede jugarlo.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Converting the pictures…</source>
        <translation>Convirtiendo las imágenes…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Notice</name>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTable</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar: %1</translation>
    </message>
    <message>
        <source>“%1” is not an address such as #C050</source>
        <translation>«%1» no es una dirección como #C050</translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not “%3”</source>
        <translation>%1 es un número de 0 a %2, no «%3»</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>either</source>
        <translation>1 o 2</translation>
    </message>
    <message>
        <source>type 1</source>
        <translation>tipo 1</translation>
    </message>
    <message>
        <source>type 2</source>
        <translation>tipo 2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>The type of a spawn point&apos;s enemies, or of an object</source>
        <translation>El tipo de los enemigos de un punto de aparición, o el de un objeto</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Its number in the sprite table</source>
        <translation>Su número en la tabla de sprites</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>The screen address of its top-left byte</source>
        <translation>La dirección de pantalla de su byte superior izquierdo</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>In bytes</source>
        <translation>En bytes</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>In lines</source>
        <translation>En líneas</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Set up on the Kinds tab</source>
        <translation>Se configura en la pestaña Clases</translation>
    </message>
    <message>
        <source>In tiles, from 0</source>
        <translation>En tiles, desde 0</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>How many enemies a spawn point gives, and their places in the enemy table; or an object&apos;s values</source>
        <translation>Cuántos enemigos da un punto de aparición, y sus puestos en la tabla de enemigos; o los valores de un objeto</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTypesPanel</name>
    <message>
        <source>Object types</source>
        <translation>Tipos de objeto</translation>
    </message>
    <message>
        <source>none yet: add one with +</source>
        <translation>ninguno aún: añade uno con +</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Nombre del tipo</translation>
    </message>
    <message>
        <source>Its labels are made from it</source>
        <translation>Sus etiquetas se forman a partir de él</translation>
    </message>
    <message>
        <source>These objects are for your own engine, and are exported in the table OBJECTS.</source>
        <translation>Estos objetos son para tu propio motor, y se exportan en la tabla OBJECTS.</translation>
    </message>
    <message>
        <source>New Object Type</source>
        <translation>Nuevo tipo de objeto</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>tipo %1</translation>
    </message>
    <message>
        <source>Delete the Type and Its Objects</source>
        <translation>Eliminar el tipo y sus objetos</translation>
    </message>
    <message>
        <source>Delete Object Type</source>
        <translation>Eliminar tipo de objeto</translation>
    </message>
    <message>
        <source>Your object types</source>
        <translation>Tus tipos de objeto</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>campo %1</translation>
    </message>
    <message>
        <source>Fields, in export order</source>
        <translation>Campos, en orden de exportación</translation>
    </message>
    <message>
        <source>New Field</source>
        <translation>Nuevo campo</translation>
    </message>
    <message>
        <source>Move Field Up</source>
        <translation>Subir el campo</translation>
    </message>
    <message>
        <source>Move Field Down</source>
        <translation>Bajar el campo</translation>
    </message>
    <message>
        <source>Delete Field</source>
        <translation>Eliminar campo</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>Nombre del campo</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>a value that you set</source>
        <translation>un valor que tú fijas</translation>
    </message>
    <message>
        <source>the object&apos;s x, in tiles</source>
        <translation>la x del objeto, en tiles</translation>
    </message>
    <message>
        <source>the object&apos;s y, in tiles</source>
        <translation>la y del objeto, en tiles</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Se guarda como</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>un byte</translation>
    </message>
    <message>
        <source>a word, low byte first</source>
        <translation>una palabra, byte bajo primero</translation>
    </message>
    <message>
        <source>A value outside the range is an error. Negative values are stored in two&apos;s complement.</source>
        <translation>Un valor fuera del intervalo es un error. Los valores negativos se guardan en complemento a dos.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>What a new object starts with</source>
        <translation>El valor con que empieza un objeto nuevo</translation>
    </message>
    <message>
        <source>%1 · %2, %3 to %4</source>
        <translation>%1 · %2, de %3 a %4</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>byte</source>
        <translation>byte</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectValuesPanel</name>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObstacleBanner</name>
    <message>
        <source>Why it cannot be played</source>
        <translation>Por qué no se puede jugar</translation>
    </message>
    <message>
        <source>The game cannot start from there. %1.</source>
        <translation>La partida no puede empezar ahí. %1.</translation>
    </message>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>Este nivel no se puede jugar. %1.</translation>
    </message>
    <message>
        <source>Play from the Start</source>
        <translation>Jugar desde el inicio</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PaintCanvas</name>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Invertir la selección</translation>
    </message>
    <message>
        <source>Use as Brush</source>
        <translation>Usar como pincel</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Shift Left, Wrapping</source>
        <translation>Desplazar a la izquierda, en bucle</translation>
    </message>
    <message>
        <source>Shift Right, Wrapping</source>
        <translation>Desplazar a la derecha, en bucle</translation>
    </message>
    <message>
        <source>Shift Up, Wrapping</source>
        <translation>Desplazar hacia arriba, en bucle</translation>
    </message>
    <message>
        <source>Shift Down, Wrapping</source>
        <translation>Desplazar hacia abajo, en bucle</translation>
    </message>
    <message>
        <source>there is nothing here to make a brush of</source>
        <translation>aquí no hay nada con que hacer un pincel</translation>
    </message>
    <message>
        <source>size %1×%2</source>
        <translation>tamaño %1×%2</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>selección %1×%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PenPanel</name>
    <message>
        <source>Pens</source>
        <translation>Plumas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>Tintas</translation>
    </message>
    <message>
        <source>Change Ink</source>
        <translation>Cambiar la tinta</translation>
    </message>
    <message>
        <source>This Pen Is Transparent</source>
        <translation>Esta pluma es transparente</translation>
    </message>
    <message>
        <source>Change Transparent Pen</source>
        <translation>Cambiar la pluma transparente</translation>
    </message>
    <message>
        <source>Make the chosen pen transparent, for masks</source>
        <translation>Hacer transparente la pluma elegida, para las máscaras</translation>
    </message>
    <message>
        <source>Change Mode…</source>
        <translation>Cambiar de modo…</translation>
    </message>
    <message>
        <source>Merge Pens</source>
        <translation>Fusionar plumas</translation>
    </message>
    <message>
        <source>no two plain pens in use have the same ink</source>
        <translation>no hay dos plumas normales en uso con la misma tinta</translation>
    </message>
    <message>
        <source>Swap the Two Pens Everywhere</source>
        <translation>Intercambiar las dos plumas en todas partes</translation>
    </message>
    <message>
        <source>Merge the Right Button&apos;s Pen into the Left&apos;s</source>
        <translation>Fusionar la pluma del botón derecho con la del izquierdo</translation>
    </message>
    <message>
        <source>Merge Pens of the Same Ink</source>
        <translation>Fusionar plumas de la misma tinta</translation>
    </message>
    <message>
        <source>Swap Pens</source>
        <translation>Intercambiar plumas</translation>
    </message>
    <message>
        <source>Pen %1: %2</source>
        <translation>Pluma %1: %2</translation>
    </message>
    <message>
        <source>Pixels in the project: %L1</source>
        <translation>Píxeles en el proyecto: %L1</translation>
    </message>
    <message>
        <source>Masks leave this pen out.</source>
        <translation>Las máscaras omiten esta pluma.</translation>
    </message>
    <message>
        <source>The engine knows mines by this pen.</source>
        <translation>El motor reconoce las minas por esta pluma.</translation>
    </message>
    <message>
        <source>Drag it onto another to swap them everywhere, or with Ctrl to merge them.</source>
        <translation>Arrástrala sobre otra para intercambiarlas en todas partes, o con Ctrl para fusionarlas.</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modo %1</translation>
    </message>
    <message>
        <source>Change the project&apos;s mode</source>
        <translation>Cambiar el modo del proyecto</translation>
    </message>
    <message>
        <source>firmware %1 · hardware %2 (%3)</source>
        <translation>firmware %1 · hardware %2 (%3)</translation>
    </message>
    <message>
        <source>Left button: %1
Right button: %2</source>
        <translation>Botón izquierdo: %1
Botón derecho: %2</translation>
    </message>
    <message>
        <source>Ink of pen %1: %2</source>
        <translation>Tinta de la pluma %1: %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PictureView</name>
    <message>
        <source>Exported picture</source>
        <translation>Imagen exportada</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PixelCanvas</name>
    <message>
        <source>Swap the Buttons&apos; Pens</source>
        <translation>Intercambiar las plumas de los botones</translation>
    </message>
    <message>
        <source>Previous Pen</source>
        <translation>Pluma anterior</translation>
    </message>
    <message>
        <source>Next Pen</source>
        <translation>Pluma siguiente</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>pen %1</source>
        <translation>pluma %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>a click also changes the outlined pixels (%1)</source>
        <translation>un clic cambia también los píxeles marcados (%1)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayCanvas</name>
    <message>
        <source>column %1, line %2 · %3</source>
        <translation>columna %1, línea %2 · %3</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1: click to inspect it</source>
        <translation>%1: haz clic para inspeccionarlo</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires.</source>
        <translation>Las flechas o WASD dirigen y Espacio dispara.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayWorkspace</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Pantalla del juego</translation>
    </message>
    <message>
        <source>Show the Play Workspace</source>
        <translation>Mostrar el espacio Jugar</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Superposiciones</translation>
    </message>
    <message>
        <source>Whole Map</source>
        <translation>Mapa completo</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires. Click an object to inspect it. Edits show in the running game.</source>
        <translation>Las flechas o WASD dirigen y Espacio dispara. Haz clic en un objeto para inspeccionarlo. Los cambios se ven en la partida en curso.</translation>
    </message>
    <message>
        <source>The game appears here once its level can be played.</source>
        <translation>El juego aparece aquí en cuanto se pueda jugar su nivel.</translation>
    </message>
    <message>
        <source>Replays and Pictures</source>
        <translation>Repeticiones e imágenes</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Play-test seed</source>
        <translation>Semilla de la prueba</translation>
    </message>
    <message>
        <source>Starts this play-test again with another seed. The project keeps its own.</source>
        <translation>Reinicia esta prueba con otra semilla. El proyecto conserva la suya.</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Semilla </translation>
    </message>
    <message>
        <source>Project seed</source>
        <translation>Semilla del proyecto</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>A European MSX shows 50 frames a second, and a Japanese one 60</source>
        <translation>Un MSX europeo muestra 50 cuadros por segundo, y uno japonés 60</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Play panels</source>
        <translation>Paneles de juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspección</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Point at a place in the Level workspace, then press Ctrl+F5</source>
        <translation>Señala un lugar en el espacio Nivel y pulsa Ctrl+F5</translation>
    </message>
    <message>
        <source>Inspect the Next Object</source>
        <translation>Inspeccionar el objeto siguiente</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProjectFiles</name>
    <message>
        <source>Lutin projects (*.lutin)</source>
        <translation>Proyectos de Lutin (*.lutin)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sin título</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>No se pudo abrir el ejemplo.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>No se pudo abrir el proyecto.</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>Cambió en el disco</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving would lose its changes; Save As keeps both versions.</source>
        <translation>Otro programa ha cambiado «%1». Guardar perdería sus cambios; Guardar como conserva las dos versiones.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>Cambiar archivo</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Sources, pictures and maps (%1);;All files (*)</source>
        <translation>Fuentes, imágenes y mapas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Importado: %1</translation>
    </message>
    <message>
        <source>Imported %1 files</source>
        <translation>Se importaron %1 archivos</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>No se guardó el proyecto.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Reading the files to import…</source>
        <translation>Leyendo los archivos que importar…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Recorder</name>
    <message>
        <source>Save Replay…</source>
        <translation>Guardar repetición…</translation>
    </message>
    <message>
        <source>Save Run as GIF…</source>
        <translation>Guardar partida como GIF…</translation>
    </message>
    <message>
        <source>Save Frame as PNG…</source>
        <translation>Guardar cuadro como PNG…</translation>
    </message>
    <message>
        <source>Open Replay…</source>
        <translation>Abrir repetición…</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Making the GIF: %p%</source>
        <translation>Creando el GIF: %p %</translation>
    </message>
    <message>
        <source>Cancel the GIF</source>
        <translation>Cancelar el GIF</translation>
    </message>
    <message>
        <source>The GIF was not saved</source>
        <translation>No se guardó el GIF</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Abrir repetición</translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation>Repeticiones (*.replay);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The replay was not opened.</source>
        <translation>No se abrió la repetición.</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Guardar repetición</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Repeticiones (*.replay)</translation>
    </message>
    <message>
        <source>The project was edited during this run, so the same keys may play another game.</source>
        <translation>El proyecto se editó durante esta partida, así que las mismas teclas pueden dar otra distinta.</translation>
    </message>
    <message>
        <source>Save Run as GIF</source>
        <translation>Guardar partida como GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animaciones GIF (*.gif)</translation>
    </message>
    <message>
        <source>Save Frame as PNG</source>
        <translation>Guardar cuadro como PNG</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Scoreboard</name>
    <message>
        <source>Held by an error</source>
        <translation>Detenido por un error</translation>
    </message>
    <message>
        <source>Press F5 or Space to play</source>
        <translation>F5 o Espacio: jugar</translation>
    </message>
    <message>
        <source>Paused: F6 continues</source>
        <translation>En pausa: F6 continúa</translation>
    </message>
    <message>
        <source>Replay: steer to take over</source>
        <translation>Repetición: muévete para tomar el control</translation>
    </message>
    <message>
        <source>Click the screen to steer</source>
        <translation>Haz clic en la pantalla para dirigir</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ScreenWorkspace</name>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Screen canvas</source>
        <translation>Lienzo de la pantalla</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>address %1</source>
        <translation>dirección %1</translation>
    </message>
    <message>
        <source>bank %1, character %2</source>
        <translation>banco %1, carácter %2</translation>
    </message>
    <message>
        <source>There are no whole screens yet. Press + below to draw a title or loading picture for your own program. Lutin&apos;s own games do not need one.</source>
        <translation>Aún no hay pantallas completas. Pulsa + abajo para dibujar una imagen de título o de carga para tu propio programa. Los juegos de Lutin no la necesitan.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SourceView</name>
    <message>
        <source>Export preview</source>
        <translation>Vista previa de la exportación</translation>
    </message>
    <message>
        <source>The preview ends here. The file holds the rest too.</source>
        <translation>La vista previa termina aquí. El archivo contiene también el resto.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SpeedPanel</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The level&apos;s Z80 build, played at random in an emulated machine. The line is the time that a tick may take.</source>
        <translation>La versión Z80 del nivel, jugada al azar en una máquina emulada. La línea es el tiempo que puede durar un tick.</translation>
    </message>
    <message>
        <source>A tick on a real CPC</source>
        <translation>Un tick en un CPC real</translation>
    </message>
    <message>
        <source>A tick on a real MSX</source>
        <translation>Un tick en un MSX real</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Measured once the level can be played.</source>
        <translation>Se mide en cuanto se pueda jugar el nivel.</translation>
    </message>
    <message>
        <source>The game cannot be built: see the problem below.</source>
        <translation>No se puede construir el juego: mira el problema de abajo.</translation>
    </message>
    <message>
        <source>mean %1 · worst %2 · budget %3 ms</source>
        <translation>media %1 · peor %2 · límite %3 ms</translation>
    </message>
    <message>
        <source>Speed gauge</source>
        <translation>Indicador de velocidad</translation>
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
        <translation>Lienzo del sprite</translation>
    </message>
    <message>
        <source>Trim Empty Right Columns and Bottom Rows</source>
        <translation>Recortar columnas derechas y filas inferiores vacías</translation>
    </message>
    <message>
        <source>There are no sprites yet. Press + above the list of sprites, or drop a picture here.</source>
        <translation>Aún no hay sprites. Pulsa + sobre la lista de sprites, o suelta aquí una imagen.</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Animate the Preview</source>
        <translation>Animar la vista previa</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Bits of colour %1</source>
        <translation>Bits del color %1</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Height in lines</source>
        <translation>Alto en líneas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Frame lasts</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Invader passes for which an animated invader shows this frame</source>
        <translation>Pasadas durante las que un invasor animado muestra este fotograma</translation>
    </message>
    <message>
        <source>Exported with the frame. The preview plays 25 to the second</source>
        <translation>Se exporta con el fotograma. La vista previa reproduce 25 por segundo</translation>
    </message>
    <message>
        <source>Play frames back and forth</source>
        <translation>Reproducir de ida y vuelta</translation>
    </message>
    <message>
        <source>Sprite table</source>
        <translation>Tabla de sprites</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>Fixed exports every sprite at the largest size; variable gives each its own</source>
        <translation>Fijos exporta cada sprite al tamaño mayor; variables da a cada uno el suyo</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fijos</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variables</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>The room that your program has for the sprite table</source>
        <translation>El sitio que tiene tu programa para la tabla de sprites</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> bytes</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>sprite numbers</source>
        <translation>números de sprite</translation>
    </message>
    <message>
        <source>TABLEXP, NUMEXPLO: the explosion&apos;s NBEXPLO sprite numbers, from the smallest to the largest</source>
        <translation>TABLEXP, NUMEXPLO: los NBEXPLO números de sprite de la explosión, del más pequeño al más grande</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Misil</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Player, %1</source>
        <translation>Jugador, %1</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de ancho</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> de alto</translation>
    </message>
    <message>
        <source>Width in pixels. %1 is the same in bytes</source>
        <translation>Ancho en píxeles. %1 es lo mismo en bytes</translation>
    </message>
    <message>
        <source>%1: height in lines</source>
        <translation>%1: alto en líneas</translation>
    </message>
    <message>
        <source>Use as the explosion</source>
        <translation>Usar como explosión</translation>
    </message>
    <message>
        <source>Invaders explode through these frames, and then back again</source>
        <translation>Los invasores explotan recorriendo estos fotogramas, y luego al revés</translation>
    </message>
    <message>
        <source>NBSPT: each frame of each sprite has a number in the table</source>
        <translation>NBSPT: cada fotograma de cada sprite tiene un número en la tabla</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TableList</name>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>Solo esta</translation>
    </message>
    <message>
        <source>The Usual Ones</source>
        <translation>Las habituales</translation>
    </message>
    <message>
        <source>Choose Tables</source>
        <translation>Elegir tablas</translation>
    </message>
    <message>
        <source>at least one must stay ticked</source>
        <translation>debe quedar al menos uno marcado</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TerrainPanel</name>
    <message>
        <source>Terrain slots</source>
        <translation>Casillas del terreno</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Nuevo terreno</translation>
    </message>
    <message>
        <source>a project holds at most %1 terrains</source>
        <translation>un proyecto admite como mucho %1 terrenos</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>terreno %1</translation>
    </message>
    <message>
        <source>Delete Terrain</source>
        <translation>Eliminar terreno</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Pick a tile or a block of tiles, then click its slot; a right click clears. An empty slot borrows from the most similar one.</source>
        <translation>Elige un tile o un bloque de tiles y haz clic en su casilla; el clic derecho la vacía. Una casilla vacía toma el de la más parecida.</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles by itself as you paint.</source>
        <translation>Un terreno elige por sí solo los tiles de borde y esquina mientras pintas.</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>Cambiar terreno</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>Una casilla vacía</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TidyDialog</name>
    <message>
        <source>Tidy Up</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Doubled and unused art</source>
        <translation>Gráficos repetidos y sin usar</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>Fusionar %1 con %2</translation>
    </message>
    <message>
        <source>Delete %1, which nothing uses</source>
        <translation>Eliminar %1, que nada usa</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>Nothing is doubled or unused.</source>
        <translation>No hay nada repetido ni sin usar.</translation>
    </message>
    <message>
        <source>Levels keep their look. Later tiles and sprites move up, so numbers that your own code holds may need to follow.</source>
        <translation>Los niveles conservan su aspecto. Los tiles y sprites posteriores suben, así que quizá debas ajustar los números de tu propio código.</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>carácter %1</translation>
    </message>
    <message>
        <source>sprite “%1”</source>
        <translation>el sprite «%1»</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>tile %1</translation>
    </message>
    <message>
        <source>tile %1 “%2”</source>
        <translation>el tile %1 «%2»</translation>
    </message>
    <message>
        <source>Looking for doubled and unused art…</source>
        <translation>Buscando gráficos repetidos y sin usar…</translation>
    </message>
    <message>
        <source>Tidying up…</source>
        <translation>Limpiando…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TilePalette</name>
    <message>
        <source>Tile set</source>
        <translation>Juego de tiles</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TileWorkspace</name>
    <message>
        <source>Character %1 (%2), %3</source>
        <translation>Carácter %1 (%2), %3</translation>
    </message>
    <message>
        <source>Reserved for the font of the title and the side panel</source>
        <translation>Reservado para la fuente del título y del panel lateral</translation>
    </message>
    <message>
        <source>In tiles %1</source>
        <translation>En los tiles %1</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Tile canvas</source>
        <translation>Lienzo del tile</translation>
    </message>
    <message>
        <source>Tiles that share characters</source>
        <translation>Tiles que comparten caracteres</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>There are no tiles yet. Press + above the list of tiles, or drop assembler source here.</source>
        <translation>Aún no hay tiles. Pulsa + sobre la lista de tiles, o suelta aquí un fuente en ensamblador.</translation>
    </message>
    <message>
        <source>Give the Tile Its Own Characters</source>
        <translation>Dar al tile sus propios caracteres</translation>
    </message>
    <message>
        <source>Swap Characters</source>
        <translation>Intercambiar caracteres</translation>
    </message>
    <message>
        <source>Tile settings</source>
        <translation>Ajustes del tile</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tile</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>carácter %1</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>tile %1, %2</translation>
    </message>
    <message>
        <source>Block columns</source>
        <translation>Columnas del bloque</translation>
    </message>
    <message>
        <source>Block rows</source>
        <translation>Filas del bloque</translation>
    </message>
    <message>
        <source>This one and those that follow it, as one picture.</source>
        <translation>Este y los que le siguen, como una sola imagen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>What the tile is to the player and the enemies</source>
        <translation>Qué es el tile para el jugador y los enemigos</translation>
    </message>
    <message>
        <source>Top-left character</source>
        <translation>Carácter superior izquierdo</translation>
    </message>
    <message>
        <source>Top-right character</source>
        <translation>Carácter superior derecho</translation>
    </message>
    <message>
        <source>Bottom-left character</source>
        <translation>Carácter inferior izquierdo</translation>
    </message>
    <message>
        <source>Bottom-right character</source>
        <translation>Carácter inferior derecho</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Tiles of enemy type %1</source>
        <translation>Tiles del enemigo de tipo %1</translation>
    </message>
    <message>
        <source>Tile %1, %2.</source>
        <translation>Tile %1, %2.</translation>
    </message>
    <message>
        <source>A character repeats within it, and so does what you draw.</source>
        <translation>Un carácter se repite en él, y también lo que dibujes.</translation>
    </message>
    <message>
        <source>Drawing here also changes these, which share its characters:</source>
        <translation>Dibujar aquí cambia también estos, que comparten sus caracteres:</translation>
    </message>
    <message>
        <source>Click a character to draw it, or drag it to another code. The amber codes hold the font, and are never given to new tiles. Free codes: %1.</source>
        <translation>Haz clic en un carácter para dibujarlo, o arrástralo a otro código. Los códigos en ámbar contienen la fuente, y nunca se dan a tiles nuevos. Códigos libres: %1.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TitleEditor</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Up to %1 lines of %2 capitals, digits and signs</source>
        <translation>Hasta %1 líneas de %2 mayúsculas, dígitos y signos</translation>
    </message>
    <message>
        <source>a title has at most %1 lines of %2 characters</source>
        <translation>un título tiene como mucho %1 líneas de %2 caracteres</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>Cambiar el título</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Drag to draw. Shift+click joins to the last point, Alt+click picks, Space+drag pans.</source>
        <translation>Arrastra para dibujar. Mayús+clic une con el último punto, Alt+clic toma el color, Espacio+arrastrar mueve la vista.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps it straight, Escape cancels.</source>
        <translation>Arrastra de un extremo al otro. Mayús la mantiene recta, Esc cancela.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click to draw with what is under the cursor.</source>
        <translation>Haz clic para dibujar con lo que hay bajo el cursor.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift keeps it square or round, Escape cancels.</source>
        <translation>Arrastra de una esquina a otra. Mayús mantiene un cuadrado o un círculo, Esc cancela.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Rectángulo relleno</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Filled Ellipse</source>
        <translation>Elipse rellena</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Haz clic en una zona para rellenarla.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Click to replace everything of that kind, within the selection if there is one.</source>
        <translation>Haz clic para reemplazar todo lo que sea igual, dentro de la selección si la hay.</translation>
    </message>
    <message>
        <source>Shift adds, Alt takes away. Drag the selection to move it, with Ctrl a copy.</source>
        <translation>Mayús añade, Alt quita. Arrastra la selección para moverla, y con Ctrl para copiarla.</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>Selección rectangular</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Varita mágica</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolOptions</name>
    <message>
        <source>Tool options</source>
        <translation>Opciones de la herramienta</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The width of the pencil, the eraser and outlines ({ and })</source>
        <translation>El grosor del lápiz, la goma y los contornos ({ y })</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Tamaño </translation>
    </message>
    <message>
        <source>solid</source>
        <translation>sólido</translation>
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
        <translation>filas</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Dither pattern (D)</source>
        <translation>Patrón de tramado (D)</translation>
    </message>
    <message>
        <source>Smaller Size</source>
        <translation>Tamaño menor</translation>
    </message>
    <message>
        <source>Larger Size</source>
        <translation>Tamaño mayor</translation>
    </message>
    <message>
        <source>Next Dither Pattern</source>
        <translation>Siguiente patrón de tramado</translation>
    </message>
    <message>
        <source>Pixel-Perfect Pencil</source>
        <translation>Lápiz de píxel perfecto</translation>
    </message>
    <message>
        <source>Horizontal Symmetry</source>
        <translation>Simetría horizontal</translation>
    </message>
    <message>
        <source>Vertical Symmetry</source>
        <translation>Simetría vertical</translation>
    </message>
    <message>
        <source>Drop the Brush</source>
        <translation>Soltar el pincel</translation>
    </message>
    <message>
        <source>Brush %1×%2</source>
        <translation>Pincel %1×%2</translation>
    </message>
    <message>
        <source>Drop the brush (Escape)</source>
        <translation>Soltar el pincel (Esc)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Tracing</name>
    <message>
        <source>Picture to Trace…</source>
        <translation>Imagen para calcar…</translation>
    </message>
    <message>
        <source>Remove the Picture to Trace</source>
        <translation>Quitar la imagen para calcar</translation>
    </message>
    <message>
        <source>Picture to Trace</source>
        <translation>Imagen para calcar</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.gif *.bmp)</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>Abriendo la imagen…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>No se pudo abrir la imagen.</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Transport</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Retroceder un paso</translation>
    </message>
    <message>
        <source>Pause or Continue</source>
        <translation>Pausar o continuar</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Watch the Run Again</source>
        <translation>Volver a ver la partida</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to any moment of the run. Playing on from there replaces what followed.</source>
        <translation>Arrastra a cualquier momento de la partida. Seguir jugando desde ahí reemplaza lo que venía después.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 · tick %2</source>
        <translation>%1 · tick %2</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Vel. normal</translation>
    </message>
    <message>
        <source>1/2 speed</source>
        <translation>Vel. 1/2</translation>
    </message>
    <message>
        <source>1/4 speed</source>
        <translation>Vel. 1/4</translation>
    </message>
    <message>
        <source>1/8 speed</source>
        <translation>Vel. 1/8</translation>
    </message>
    <message>
        <source>Slow Motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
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
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>You can also drop a project, assembler source or a sprite sheet anywhere in this window.</source>
        <translation>También puedes soltar un proyecto, un fuente en ensamblador o una hoja de sprites en cualquier parte de esta ventana.</translation>
    </message>
    <message>
        <source>Draw, place, play and export games for the Amstrad CPC and the MSX1</source>
        <translation>Dibuja, coloca, juega y exporta juegos para el Amstrad CPC y el MSX1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Projects that you open or save are listed here.</source>
        <translation>Aquí aparecen los proyectos que abras o guardes.</translation>
    </message>
    <message>
        <source>%1: an arena for the Amstrad CPC</source>
        <translation>%1: una arena para el Amstrad CPC</translation>
    </message>
    <message>
        <source>%1: a maze for the MSX1</source>
        <translation>%1: un laberinto para el MSX1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WholeMapView</name>
    <message>
        <source>Whole map</source>
        <translation>Mapa completo</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>El mapa completo</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WorkGuard</name>
    <message>
        <source>Unsaved work on “%1” could not be recovered. Its file has been kept.</source>
        <translation>No se pudo recuperar el trabajo sin guardar de «%1». Se ha conservado su archivo.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar el trabajo sin guardar</translation>
    </message>
    <message>
        <source>Lutin ended with unsaved work on “%1”, from %2.</source>
        <translation>Lutin se cerró con trabajo sin guardar en «%1», del %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>&amp;Descartarlo</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Reading unsaved work on “%1”…</source>
        <translation>Leyendo el trabajo sin guardar de «%1»…</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for Amstrad CPC and MSX1 games</source>
        <translation>Un editor de juegos para Amstrad CPC y MSX1</translation>
    </message>
    <message>
        <source>The .lutin file to open</source>
        <translation>El archivo .lutin que abrir</translation>
    </message>
</context>
</TS>
