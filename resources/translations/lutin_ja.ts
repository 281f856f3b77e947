<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name></name>
    <message>
        <source>no temporary folder could be made: {}</source>
        <translation>一時フォルダーを作成できません: {}</translation>
    </message>
    <message>
        <source>the emulator&apos;s command names no program</source>
        <translation>エミュレーターのコマンドにプログラムが指定されていません</translation>
    </message>
    <message>
        <source>this is the project&apos;s own file</source>
        <translation>これはプロジェクト自身のファイルです</translation>
    </message>
    <message>
        <source>the picture on the clipboard is larger than the limit of {0}x{0}</source>
        <translation>クリップボードの画像が上限の {0}x{0} を超えています</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of {0}x{0}</source>
        <translation>画像が上限の {0}x{0} を超えています</translation>
    </message>
    <message>
        <source>it is of level {}, and the project has {}</source>
        <translation>レベル {} のものですが、プロジェクトのレベル数は {} です</translation>
    </message>
    <message>
        <source>it has no ticks</source>
        <translation>ティックがありません</translation>
    </message>
    <message>
        <source>it is now a project for the other machine</source>
        <translation>別の機種のプロジェクトに変わっています</translation>
    </message>
    <message>
        <source>is not an Aseprite file</source>
        <translation>Aseprite のファイルではありません</translation>
    </message>
    <message>
        <source>has {} bits a pixel, and Aseprite has 8, 16 or 32</source>
        <translation>1 ピクセルが {} ビットです。Aseprite では 8、16、32 のいずれかです</translation>
    </message>
    <message>
        <source>has no frames</source>
        <translation>フレームがありません</translation>
    </message>
    <message>
        <source>frame {}, at byte {}: {}</source>
        <translation>フレーム {}、バイト位置 {}: {}</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>ここから始まるフレームはありません</translation>
    </message>
    <message>
        <source>a chunk of type {:#06x} is cut short</source>
        <translation>種類 {:#06x} のチャンクが途中で切れています</translation>
    </message>
    <message>
        <source>the cel of layer {}: {}</source>
        <translation>レイヤー {} のセル: {}</translation>
    </message>
    <message>
        <source>a cel has an unknown layer or type</source>
        <translation>レイヤーまたは種類が不明なセルがあります</translation>
    </message>
    <message>
        <source>a cel is linked to frame {}, which has none</source>
        <translation>セルのリンク先のフレーム {} にセルがありません</translation>
    </message>
    <message>
        <source>a tile map has entries of {} bytes</source>
        <translation>タイルマップの項目が {} バイトです</translation>
    </message>
    <message>
        <source>tile set &quot;{}&quot;: {}</source>
        <translation>タイルセット「{}」: {}</translation>
    </message>
    <message>
        <source>the layers hold more than the limit of {} pixels</source>
        <translation>レイヤーが上限の {} ピクセルを超えています</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>its tile set is not stored in the file</source>
        <translation>タイルセットがファイルに含まれていません</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>this value does not fit 32 bits</source>
        <translation>この値は 32 ビットに収まりません</translation>
    </message>
    <message>
        <source>a string in an expression must have one character, not {}</source>
        <translation>式の中の文字列は 1 文字でなければなりません（{} 文字あります）</translation>
    </message>
    <message>
        <source>this expression is nested deeper than the limit of {}</source>
        <translation>この式の入れ子が上限の {} 段を超えています</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>閉じかっこ</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>{:.64} is not defined</source>
        <translation>{:.64} は定義されていません</translation>
    </message>
    <message>
        <source>{:.64} is defined more than once</source>
        <translation>{:.64} は複数回定義されています</translation>
    </message>
    <message>
        <source>does not fit 32 bits</source>
        <translation>は 32 ビットに収まりません</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>は数値ではありません</translation>
    </message>
    <message>
        <source>{:.40} {}</source>
        <translation>{:.40} {}</translation>
    </message>
    <message>
        <source>this /* comment is never closed</source>
        <translation>この /* コメントが閉じられていません</translation>
    </message>
    <message>
        <source>assemblers differ on what this backslash in a string means; write \\ for a backslash</source>
        <translation>文字列中のこのバックスラッシュの意味はアセンブラによって異なります。バックスラッシュは \\ と書いてください</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>この文字列が閉じられていません</translation>
    </message>
    <message>
        <source>a comma or the end of the line</source>
        <translation>カンマまたは行末</translation>
    </message>
    <message>
        <source>expected {} before the end of the line</source>
        <translation>行末の前に{}が必要です</translation>
    </message>
    <message>
        <source>expected {}, not the byte 0x{:02X}</source>
        <translation>{}が必要ですが、バイト 0x{:02X} があります</translation>
    </message>
    <message>
        <source>expected {}, not &quot;{:.20}&quot;</source>
        <translation>{}が必要ですが、「{:.20}」があります</translation>
    </message>
    <message>
        <source>this IF has no ENDIF</source>
        <translation>この IF には ENDIF がありません</translation>
    </message>
    <message>
        <source>this macro or repeat is never ended</source>
        <translation>このマクロまたは繰り返しに終わりがありません</translation>
    </message>
    <message>
        <source>the macro&apos;s name</source>
        <translation>マクロ名</translation>
    </message>
    <message>
        <source>a macro takes up to {} parameters</source>
        <translation>マクロの引数は {} 個までです</translation>
    </message>
    <message>
        <source>a parameter&apos;s name</source>
        <translation>引数名</translation>
    </message>
    <message>
        <source>files, macros and repeats are nested deeper than the limit of {}</source>
        <translation>ファイル、マクロ、繰り返しの入れ子が上限の {} 段を超えています</translation>
    </message>
    <message>
        <source>files, macros and repeats add more text than the limit of {} MiB</source>
        <translation>ファイル、マクロ、繰り返しで増えるテキストが上限の {} MiB を超えています</translation>
    </message>
    <message>
        <source>its length would have to change within a word</source>
        <translation>ワードの途中で長さが変わってしまいます</translation>
    </message>
    <message>
        <source>there is no line to add its values to</source>
        <translation>値を追加できる行がありません</translation>
    </message>
    <message>
        <source>it would change data that comes from a macro, a repeat, another file or a special string directive</source>
        <translation>マクロ、繰り返し、別のファイル、または特殊な文字列命令によるデータを変更してしまいます</translation>
    </message>
    <message>
        <source>its labels have not settled after {} passes</source>
        <translation>{} パスを経てもラベルの値が定まりません</translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation>プレーンテキストではありません。UTF-16 の場合は UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>an IF has no ENDIF</source>
        <translation>ENDIF のない IF があります</translation>
    </message>
    <message>
        <source>{} has no IF</source>
        <translation>{} に対応する IF がありません</translation>
    </message>
    <message>
        <source>{:.64} is not a directive or an instruction that Lutin knows</source>
        <translation>{:.64} は Lutin が知っている疑似命令でも命令でもありません</translation>
    </message>
    <message>
        <source>a label, a directive or an instruction</source>
        <translation>ラベル、疑似命令、または命令</translation>
    </message>
    <message>
        <source>{} ends no macro or repeat</source>
        <translation>{} に対応するマクロや繰り返しがありません</translation>
    </message>
    <message>
        <source>there are more labels than the limit of {}</source>
        <translation>ラベルの数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>a name and its value</source>
        <translation>名前とその値</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>ワード</translation>
    </message>
    <message>
        <source>{} does not fit {}, which holds {} to {}</source>
        <translation>{} は{}（{}～{}）に収まりません</translation>
    </message>
    <message>
        <source>the data passes the limit of {} MiB</source>
        <translation>データが上限の {} MiB を超えています</translation>
    </message>
    <message>
        <source>{} is past the limits here, which are {} to {}</source>
        <translation>{} はここで使える範囲 {}～{} を超えています</translation>
    </message>
    <message>
        <source>part {} of it is missing from the directory</source>
        <translation>パート {} がディレクトリにありません</translation>
    </message>
    <message>
        <source>its header gives no sensible number of tracks and sides</source>
        <translation>ヘッダーのトラック数と面数が正しくありません</translation>
    </message>
    <message>
        <source>track {} is cut short</source>
        <translation>トラック {} が途中で切れています</translation>
    </message>
    <message>
        <source>the sectors of track {} do not fit in it</source>
        <translation>トラック {} にセクターが収まりません</translation>
    </message>
    <message>
        <source>is not a CPC disc image</source>
        <translation>CPC のディスクイメージではありません</translation>
    </message>
    <message>
        <source>is a damaged disc image: {}</source>
        <translation>ディスクイメージが壊れています: {}</translation>
    </message>
    <message>
        <source>has no directory: {}</source>
        <translation>ディレクトリがありません: {}</translation>
    </message>
    <message>
        <source>there is no example called {}; choose from {}</source>
        <translation>{} というサンプルはありません。次から選んでください: {}</translation>
    </message>
    <message>
        <source>these tables need {} lines, which is more than BASIC can number</source>
        <translation>これらのテーブルには {} 行必要で、BASIC の行番号が足りません</translation>
    </message>
    <message>
        <source>C can only align tables from a known origin</source>
        <translation>C でテーブルを整列するには開始アドレスが必要です</translation>
    </message>
    <message>
        <source>{} has {} bytes, and a Z80 can unpack no more than {}</source>
        <translation>{} は {} バイトあり、Z80 で展開できるのは {} バイトまでです</translation>
    </message>
    <message>
        <source>pointers cannot lead into {}, which is packed</source>
        <translation>{} は圧縮されているため、ポインターで指せません</translation>
    </message>
    <message>
        <source>from #{:04X} the tables run {} bytes past the end of memory</source>
        <translation>#{:04X} から置くと、テーブルがメモリの終端を {} バイト超えます</translation>
    </message>
    <message>
        <source>assembler source</source>
        <translation>アセンブラソース</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>バイナリ</translation>
    </message>
    <message>
        <source>C header</source>
        <translation>C ヘッダー</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>C ソース</translation>
    </message>
    <message>
        <source>BASIC DATA lines</source>
        <translation>BASIC の DATA 文</translation>
    </message>
    <message>
        <source>PNG sheet</source>
        <translation>PNG シート</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF アニメーション</translation>
    </message>
    <message>
        <source>Art Studio screen</source>
        <translation>Art Studio の画面</translation>
    </message>
    <message>
        <source>Art Studio window</source>
        <translation>Art Studio のウィンドウ</translation>
    </message>
    <message>
        <source>SCREEN 2 picture</source>
        <translation>SCREEN 2 の画像</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled のマップ</translation>
    </message>
    <message>
        <source>the extension picks the format, and must be one of .{}</source>
        <translation>形式は拡張子で決まります。次のいずれかにしてください: .{}</translation>
    </message>
    <message>
        <source>this format is for {} projects</source>
        <translation>この形式は {} のプロジェクト用です</translation>
    </message>
    <message>
        <source>the map no longer has {} bits a tile, and is now {}</source>
        <translation>マップは 1 タイル {} ビットではなくなり、{} になりました</translation>
    </message>
    <message>
        <source>has no label that is a table of the project</source>
        <translation>プロジェクトのテーブルに当たるラベルがありません</translation>
    </message>
    <message>
        <source>has no label {}</source>
        <translation>ラベル {} がありません</translation>
    </message>
    <message>
        <source>{} is defined more than once</source>
        <translation>{} は複数回定義されています</translation>
    </message>
    <message>
        <source>the values after {0} may be its own or not. If they are, rename that label to {1}_{0}; if not, put {1}_END before it</source>
        <translation>{0} の後の値がこのテーブルのものか判別できません。そうであればラベル名を {1}_{0} に変え、そうでなければ直前に {1}_END を置いてください</translation>
    </message>
    <message>
        <source>its label {} now belongs after {}; swap the two labels</source>
        <translation>ラベル {} は {} の後に来るようになりました。2 つのラベルを入れ替えてください</translation>
    </message>
    <message>
        <source>cannot be updated, since it would no longer assemble: {}</source>
        <translation>アセンブルできなくなるため、更新できません: {}</translation>
    </message>
    <message>
        <source>{} cannot be updated: it has an expression whose value would change with the rows</source>
        <translation>{} は更新できません: 行数によって値が変わる式があります</translation>
    </message>
    <message>
        <source>{} stands before code, not values; name the tables to update</source>
        <translation>{} の後にあるのは値ではなくコードです。更新するテーブルを指定してください</translation>
    </message>
    <message>
        <source>{} cannot be updated: {}</source>
        <translation>{} は更新できません: {}</translation>
    </message>
    <message>
        <source>the project has no pictures yet</source>
        <translation>プロジェクトにはまだ画像がありません</translation>
    </message>
    <message>
        <source>there is no picture {}; the project has {}</source>
        <translation>画像 {} はありません。プロジェクトにあるのは {} です</translation>
    </message>
    <message>
        <source>the sheet, {} by {} pixels, could not be encoded</source>
        <translation>{}×{} ピクセルのシートをエンコードできませんでした</translation>
    </message>
    <message>
        <source>without labels, pointers need an origin and tables that are not packed</source>
        <translation>ラベルがない場合、ポインターには開始アドレスと非圧縮のテーブルが必要です</translation>
    </message>
    <message>
        <source>there is no dialect {}; choose from {}</source>
        <translation>{} という方言はありません。次から選んでください: {}</translation>
    </message>
    <message>
        <source>{} can only align tables from a known origin</source>
        <translation>{} でテーブルを整列するには開始アドレスが必要です</translation>
    </message>
    <message>
        <source>a header needs an origin, which is where the file is loaded</source>
        <translation>ヘッダーには、ファイルを読み込む開始アドレスが必要です</translation>
    </message>
    <message>
        <source>a header describes 1 to 65535 bytes, and these tables have {}</source>
        <translation>ヘッダーで表せるのは 1～65535 バイトですが、テーブルは {} バイトです</translation>
    </message>
    <message>
        <source>its extension asks for one packing, and its options for another</source>
        <translation>拡張子とオプションで圧縮方式が食い違っています</translation>
    </message>
    <message>
        <source>is the project itself, so nothing was exported</source>
        <translation>プロジェクト自身のファイルなので、何もエクスポートしませんでした</translation>
    </message>
    <message>
        <source>is written by two exports, so nothing was exported</source>
        <translation>2 つのエクスポートの出力先になっているため、何もエクスポートしませんでした</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <translation>書き込めません: {}</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <translation>読み込めません: {}</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MiB</source>
        <translation>上限の {} MiB を超えています</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} pixels a side</source>
        <translation>大きさが {}x{} ですが、一辺は 1～{} ピクセルです</translation>
    </message>
    <message>
        <source>has {0} pictures of {1}x{2}, and the limit is {3}x{3} pixels in all</source>
        <translation>{1}x{2} の画像が {0} 枚ありますが、上限は合計 {3}x{3} ピクセルです</translation>
    </message>
    <message>
        <source>is not a PNG, GIF, BMP or JPEG picture, or is damaged</source>
        <translation>PNG、GIF、BMP、JPEG の画像ではないか、壊れています</translation>
    </message>
    <message>
        <source>is a damaged picture</source>
        <translation>画像が壊れています</translation>
    </message>
    <message>
        <source>its compressed data is too short for {} bytes</source>
        <translation>圧縮データが {} バイト分には短すぎます</translation>
    </message>
    <message>
        <source>its compressed data holds more than the {} bytes that it should</source>
        <translation>圧縮データの中身が本来の {} バイトより多くあります</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>圧縮データが壊れています</translation>
    </message>
    <message>
        <source>its compressed data holds {} bytes, and should hold {}</source>
        <translation>圧縮データの中身は {} バイトですが、{} バイトのはずです</translation>
    </message>
    <message>
        <source>{} from 0 to {}</source>
        <translation>{}（0～{}）</translation>
    </message>
    <message>
        <source>ends where {} should be</source>
        <translation>{}があるはずの位置で終わっています</translation>
    </message>
    <message>
        <source>has &quot;{}&quot; where {} should be</source>
        <translation>{1}があるはずの位置に「{0}」があります</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> または .</translation>
    </message>
    <message>
        <source>a game for the {} is built as .{}</source>
        <translation>{} のゲームは .{} としてビルドします</translation>
    </message>
    <message>
        <source>no temporary folder for the disc: {}</source>
        <translation>ディスク用の一時フォルダーがありません: {}</translation>
    </message>
    <message>
        <source>the disc could not be made: {}</source>
        <translation>ディスクを作成できませんでした: {}</translation>
    </message>
    <message>
        <source>place a ship and some invaders</source>
        <translation>自機とインベーダーを配置してください</translation>
    </message>
    <message>
        <source>paint a map</source>
        <translation>マップを描いてください</translation>
    </message>
    <message>
        <source>{} is empty: {}</source>
        <translation>{} は空です: {}</translation>
    </message>
    <message>
        <source>up to {}, the tables take {} bytes more than the 64 KB that a Z80 can address</source>
        <translation>{} までのテーブルが、Z80 で扱える 64 KB を {} バイト超えています</translation>
    </message>
    <message>
        <source>there is no level {}; the project has {}</source>
        <translation>レベル {} はありません。プロジェクトのレベル数は {} です</translation>
    </message>
    <message>
        <source>the font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number from {} to {}</source>
        <translation>「{}」は {}～{} の数値ではありません</translation>
    </message>
    <message>
        <source>a replay has at most {} ticks</source>
        <translation>リプレイは最大 {} ティックです</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a key: they are U, D, L, R and F, or - for none</source>
        <translation>「{}」はキーではありません。U、D、L、R、F、または何も押さない - を使います</translation>
    </message>
    <message>
        <source>expected &quot;level N&quot;, &quot;seed N&quot;, &quot;start X Y&quot;, or a number of ticks and their keys</source>
        <translation>「level N」「seed N」「start X Y」、またはティック数とキーが必要です</translation>
    </message>
    <message>
        <source>is empty, so it is not a replay</source>
        <translation>空なので、リプレイではありません</translation>
    </message>
    <message>
        <source>is {} pixels wide, so they cannot all be double</source>
        <translation>幅が {} ピクセルなので、すべてを倍幅にはできません</translation>
    </message>
    <message>
        <source>is {}x{}, which is not a whole number of {}x{} cells</source>
        <translation>大きさ {}x{} は {}x{} のセルで割り切れません</translation>
    </message>
    <message>
        <source>has {} cells, and the limit is {} sprites</source>
        <translation>セルが {} 個ありますが、スプライトは {} 個までです</translation>
    </message>
    <message>
        <source>a sprite of {}x{} does not fit the {}x{} screen of mode {}; give another cell size</source>
        <translation>{0}x{1} のスプライトはモード {4} の画面（{2}x{3}）に収まりません。別のセルサイズを指定してください</translation>
    </message>
    <message>
        <source>a sprite of {0}x{1} is past the limit of {2}x{2}; give another cell size</source>
        <translation>{0}x{1} のスプライトは上限の {2}x{2} を超えています。別のセルサイズを指定してください</translation>
    </message>
    <message>
        <source>has more than the limit of {} frames</source>
        <translation>フレーム数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>cannot be imported as a screen or a spawn list</source>
        <translation>画面や出現リストとしてはインポートできません</translation>
    </message>
    <message>
        <source>cannot be imported as a spawn list</source>
        <translation>出現リストとしてはインポートできません</translation>
    </message>
    <message>
        <source>took only its first frame</source>
        <translation>最初のフレームだけを取り込みました</translation>
    </message>
    <message>
        <source>reduced it from {}x{} to the screen&apos;s {}x{}</source>
        <translation>{}x{} から画面の大きさ {}x{} に縮小しました</translation>
    </message>
    <message numerus="yes">
        <source>{} sprite pattern</source>
        <translation>
            <numerusform>スプライトパターン {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} sprite patterns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} as SPRPTN</source>
        <translation>{}: {}を SPRPTN としてインポートしました</translation>
    </message>
    <message>
        <source>left out its sprite patterns, since the project has its own</source>
        <translation>プロジェクトに既にあるため、スプライトパターンは除外しました</translation>
    </message>
    <message>
        <source>is wider or taller than the limit of {} cells</source>
        <translation>幅または高さが上限の {} セルを超えています</translation>
    </message>
    <message>
        <source>{}: imported a map, without its tiles, as level {}</source>
        <translation>{}: タイルなしのマップをレベル {} としてインポートしました</translation>
    </message>
    <message>
        <source>at {},{}: {}</source>
        <translation>位置 {},{}: {}</translation>
    </message>
    <message>
        <source>imported its inks</source>
        <translation>インクをインポートしました</translation>
    </message>
    <message>
        <source>is for the {}, and the project is not</source>
        <translation>{} 用ですが、プロジェクトは別の機種です</translation>
    </message>
    <message>
        <source>has the same name as {}, whose pictures it would replace</source>
        <translation>{} と同じ名前なので、その画像を置き換えてしまいます</translation>
    </message>
    <message>
        <source>has {} screens, and the limit is {}</source>
        <translation>画面が {} 枚ありますが、上限は {} 枚です</translation>
    </message>
    <message>
        <source>its characters would run from {} past {}</source>
        <translation>キャラクタが {} から始まると {} を超えてしまいます</translation>
    </message>
    <message>
        <source>character 0 is drawn in: CHRPTN cannot hold it, so it is exported as CHARACTER_ZERO</source>
        <translation>キャラクタ 0 に絵があります。CHRPTN には入れられないため、CHARACTER_ZERO としてエクスポートされます</translation>
    </message>
    <message numerus="yes">
        <source>{} pixel</source>
        <translation>
            <numerusform>{} ピクセル</numerusform>
        </translation>
        <extra-po-msgid_plural>{} pixels</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} of yet more colours took the nearest; dithering may suit it</source>
        <translation>ほかの色の {}は最も近い色にしました。ディザが向いているかもしれません</translation>
    </message>
    <message>
        <source>has no colour numbers to keep: it is not an indexed picture, or has been scaled</source>
        <translation>保持できる色番号がありません。インデックスカラーの画像ではないか、拡大縮小されています</translation>
    </message>
    <message>
        <source>has colour {} at {},{}, and there are only {} pens</source>
        <translation>位置 {1},{2} に色 {0} がありますが、ペンは {3} 本だけです</translation>
    </message>
    <message>
        <source>set the project to mode {}</source>
        <translation>プロジェクトをモード {} にしました</translation>
    </message>
    <message>
        <source>is in mode {} and the project in mode {}</source>
        <translation>モード {} ですが、プロジェクトはモード {} です</translation>
    </message>
    <message>
        <source>its inks differ from those that other pictures use, so its pens were matched by colour</source>
        <translation>インクがほかの画像と異なるため、色の近いペンに割り当てました</translation>
    </message>
    <message>
        <source>made pen {} the transparent one, for its mask</source>
        <translation>マスク用にペン {} を透明にしました</translation>
    </message>
    <message>
        <source>pen {}, {}</source>
        <translation>ペン {}、{}</translation>
    </message>
    <message>
        <source>has a picture of {} bytes by {} lines, and one must be 1 by 1 to {} by {}</source>
        <translation>に {} バイト×{} ラインの画像がありますが、1×1 から {}×{} でなければなりません</translation>
    </message>
    <message>
        <source>{}: {} replaces the project&apos;s {} sprites</source>
        <translation>{}: {} がプロジェクトのスプライト {} 個を置き換えます</translation>
    </message>
    <message>
        <source>has an entry for sprite {} that does not continue a run of frames of one size, each lasting 1 or more</source>
        <translation>のスプライト {} の項目が、同じ大きさで長さ 1 以上のフレームの並びになっていません</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s sprites are drawn in another</source>
        <translation>は {} ですが、プロジェクトのスプライトは別のモードで描かれています</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>耐久力 0</translation>
    </message>
    <message>
        <source>an explosion outside KIND_EXPLOSIONS</source>
        <translation>KIND_EXPLOSIONS の範囲外の爆発</translation>
    </message>
    <message>
        <source>gives kind {} {}</source>
        <translation>は種類 {} に{}を指定しています</translation>
    </message>
    <message>
        <source>the project has no {}</source>
        <translation>プロジェクトに{}がありません</translation>
    </message>
    <message>
        <source>the project has no {} called {}</source>
        <translation>プロジェクトに {1} という{0}はありません</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>level with a map</source>
        <translation>マップのあるレベル</translation>
    </message>
    <message>
        <source>{} is a table for the {}, and the project is not</source>
        <translation>{} は {} 用のテーブルですが、プロジェクトは別の機種です</translation>
    </message>
    <message>
        <source>has no table with a label that Lutin knows, such as TABLESP or CHRPTN; any other can be imported as sprites, tiles, a map or spawns</source>
        <translation>TABLESP や CHRPTN など、Lutin が知っているラベルのテーブルがありません。ほかのテーブルはスプライト、タイル、マップ、出現リストとしてインポートできます</translation>
    </message>
    <message>
        <source>inks can only be set in a CPC project</source>
        <translation>インクを設定できるのは CPC のプロジェクトだけです</translation>
    </message>
    <message>
        <source>{} inks are given, and mode {} has {} pens</source>
        <translation>インクが {} 個指定されていますが、モード {} のペンは {} 本です</translation>
    </message>
    <message>
        <source>there is no ink {}; the firmware numbers them 0 to {}</source>
        <translation>インク {} はありません。ファームウェアの番号は 0～{} です</translation>
    </message>
    <message>
        <source>is in no format that Lutin knows; to read its bytes, import it as sprites, tiles, a map, a screen or spawns</source>
        <translation>Lutin が知っている形式ではありません。バイト列として読むには、スプライト、タイル、マップ、画面、出現リストのいずれかとしてインポートしてください</translation>
    </message>
    <message>
        <source>holds no picture; name one of its files to read its bytes</source>
        <translation>画像が入っていません。バイト列として読むには、中のファイルを指定してください</translation>
    </message>
    <message>
        <source>has no {}.PAL beside it, so it takes the project&apos;s mode and inks</source>
        <translation>同じ場所に {}.PAL がないため、プロジェクトのモードとインクを使います</translation>
    </message>
    <message>
        <source>{}: left out {}: {}</source>
        <translation>{}: {} を除外しました: {}</translation>
    </message>
    <message>
        <source>{}: has no tiles, screens or sprites, and the MSX1&apos;s palette is fixed</source>
        <translation>{}: タイルも画面もスプライトもなく、MSX1 のパレットは固定です</translation>
    </message>
    <message numerus="yes">
        <source>{} level</source>
        <translation>
            <numerusform>レベル {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} levels</extra-po-msgid_plural>
    </message>
    <message>
        <source>left out its {}</source>
        <translation>{}を除外しました</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>its objects have more than the limit of {} types</source>
        <translation>オブジェクトのタイプが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>an object has more than the limit of {} properties</source>
        <translation>プロパティが上限の {} 個を超えるオブジェクトがあります</translation>
    </message>
    <message>
        <source>the {} at {},{} has {} as its {}, which does not fit a word</source>
        <translation>位置 {1},{2} の {0} の {4} が {3} で、ワードに収まりません</translation>
    </message>
    <message>
        <source>is {}x{}, and a side must be 1 to {}</source>
        <translation>は {}x{} ですが、一辺は 1～{} でなければなりません</translation>
    </message>
    <message>
        <source>gives {} bits a tile, and must give 2, 4 or 8</source>
        <translation>は 1 タイル {} ビットですが、2、4、8 のいずれかでなければなりません</translation>
    </message>
    <message>
        <source>0 on the CPC</source>
        <translation>CPC では 0</translation>
    </message>
    <message>
        <source>1 or 2 on the MSX</source>
        <translation>MSX では 1 か 2</translation>
    </message>
    <message>
        <source>ends with {}, and must end with {}</source>
        <translation>の末尾は {} ですが、{} でなければなりません</translation>
    </message>
    <message>
        <source>must give type {} fields of forms 0 to 5</source>
        <translation>のタイプ {} のフィールドは形式 0～5 でなければなりません</translation>
    </message>
    <message>
        <source>has an object at ({}, {}), and a map ends at {}</source>
        <translation>の ({}, {}) にオブジェクトがありますが、マップは {} までです</translation>
    </message>
    <message>
        <source>{} colours in one row → {} and {}</source>
        <translation>1 行に {} 色 → {}と{}</translation>
    </message>
    <message>
        <source>colour {}, {}</source>
        <translation>色 {}、{}</translation>
    </message>
    <message>
        <source>took #{:06X} as its see-through background</source>
        <translation>#{:06X} を透明な背景としました</translation>
    </message>
    <message>
        <source>goes on after the 0 that ends it at record {}; each must have {} bytes</source>
        <translation>はレコード {} の終端の 0 の後も続いています。各レコードは {} バイトでなければなりません</translation>
    </message>
    <message>
        <source>has more records than the limit of {}</source>
        <translation>のレコードが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>is a second map for the level of {}</source>
        <translation>は {} のレベルに対する 2 つ目のマップです</translation>
    </message>
    <message>
        <source>has {} bytes, and a {}x{} map has {}; for another size, add &quot;MAP_SIZE{}: defw WIDTH,HEIGHT&quot;</source>
        <translation>は {} バイトですが、{}x{} のマップは {} バイトです。別の大きさにするには「MAP_SIZE{}: defw 幅,高さ」を追加してください</translation>
    </message>
    <message>
        <source>a project holds at most {} sprites</source>
        <translation>プロジェクトのスプライトは {} 個までです</translation>
    </message>
    <message>
        <source>a project holds at most {} screens</source>
        <translation>プロジェクトの画面は {} 枚までです</translation>
    </message>
    <message numerus="yes">
        <source>{} screen</source>
        <translation>
            <numerusform>画面 {} 枚</numerusform>
        </translation>
        <extra-po-msgid_plural>{} screens</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {}</source>
        <translation>{}をインポート</translation>
    </message>
    <message numerus="yes">
        <source>{} sprite</source>
        <translation>
            <numerusform>スプライト {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} sprites</extra-po-msgid_plural>
    </message>
    <message>
        <source> of {}x{}</source>
        <translation>（{}x{}）</translation>
    </message>
    <message>
        <source> with {} frames</source>
        <translation>（{} フレーム）</translation>
    </message>
    <message>
        <source>, replacing {}</source>
        <translation>（{} 個を置き換え）</translation>
    </message>
    <message>
        <source>imported {}{}{}{}</source>
        <translation>{}{}{}{}をインポート</translation>
    </message>
    <message>
        <source>each row is padded to {} bytes</source>
        <translation>各行は {} バイトになるよう埋められます</translation>
    </message>
    <message>
        <source>is {}x{}, and the screen is {}x{}</source>
        <translation>大きさが {}x{} ですが、画面は {}x{} です</translation>
    </message>
    <message>
        <source>the files have no table {}</source>
        <translation>ファイルにテーブル {} がありません</translation>
    </message>
    <message numerus="yes">
        <source>{} byte</source>
        <translation>
            <numerusform>{} バイト</numerusform>
        </translation>
        <extra-po-msgid_plural>{} bytes</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}left out the last {}</source>
        <translation>{}末尾の {}を除外しました</translation>
    </message>
    <message>
        <source>holds {} characters, and video memory has 1 to 768</source>
        <translation>キャラクタが {} 個ありますが、VRAM に入るのは 1～768 個です</translation>
    </message>
    <message>
        <source>a sprite cannot be {} bytes by {} lines</source>
        <translation>スプライトを {} バイト×{} ラインにはできません</translation>
    </message>
    <message>
        <source>its {} bytes make {} pictures of {} bytes by {} lines, and there must be 1 to {}</source>
        <translation>{0} バイトは {2} バイト×{3} ラインの画像 {1} 枚になりますが、1～{4} 枚でなければなりません</translation>
    </message>
    <message>
        <source>a map has 2, 4 or 8 bits a cell</source>
        <translation>マップの 1 セルは 2、4、8 ビットのいずれかです</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>{}x{} のマップになりますが、一辺は 1～{} セルです</translation>
    </message>
    <message>
        <source>{}: imported a map of {}x{}</source>
        <translation>{}: {}x{} のマップをインポートしました</translation>
    </message>
    <message>
        <source>level {} is not one for Lutin&apos;s engine, so it has no spawn list</source>
        <translation>レベル {} は Lutin のエンジン用ではないため、出現リストがありません</translation>
    </message>
    <message>
        <source>3 bytes: its sprite, then its address high byte first</source>
        <translation>3 バイト（スプライト番号と、上位バイトが先のアドレス）</translation>
    </message>
    <message>
        <source>2 bytes: x and y</source>
        <translation>2 バイト（x と y）</translation>
    </message>
    <message>
        <source>a spawn needs {}</source>
        <translation>出現データには {}が必要です</translation>
    </message>
    <message>
        <source>makes {} spawns of {} bytes, and there must be 1 to 255</source>
        <translation>{1} バイトの出現データ {0} 個になりますが、1～255 個でなければなりません</translation>
    </message>
    <message numerus="yes">
        <source>{} spawn</source>
        <translation>
            <numerusform>出現データ {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} spawns</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: imported {} into {}</source>
        <translation>{}: {}を {} にインポートしました</translation>
    </message>
    <message>
        <source>is past the limit of {} screens</source>
        <translation>は画面の上限 {} 枚を超えています</translation>
    </message>
    <message>
        <source>would pass the limit of {} sprites</source>
        <translation>はスプライトの上限 {} 個を超えてしまいます</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> ほか {} 件</translation>
    </message>
    <message>
        <source>is also defined at {}:{}</source>
        <translation>は {}:{} でも定義されています</translation>
    </message>
    <message>
        <source>is cut short: it has {} bytes, and needs at least {}</source>
        <translation>は途中で切れています。{} バイトありますが、{} バイト以上必要です</translation>
    </message>
    <message>
        <source>has {} bytes, which is not a whole number of {}-byte entries</source>
        <translation>は {} バイトで、{} バイトの項目で割り切れません</translation>
    </message>
    <message>
        <source>has {} entries, and the limit is {}</source>
        <translation>の項目は {} 個ありますが、上限は {} 個です</translation>
    </message>
    <message>
        <source>has {} bytes, and must have {}</source>
        <translation>は {} バイトですが、{} バイトでなければなりません</translation>
    </message>
    <message>
        <source>holds {}, outside {} to {}</source>
        <translation>の値 {} は {}～{} の範囲外です</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>{}: imported {}</source>
        <translation>{}: インポート: {}</translation>
    </message>
    <message>
        <source>{}: left out {}</source>
        <translation>{}: 除外: {}</translation>
    </message>
    <message>
        <source>sets {} to {}, outside {} to {}</source>
        <translation>は {} を {} にしていますが、{}～{} の範囲外です</translation>
    </message>
    <message>
        <source>has more than {} different tiles</source>
        <translation>異なるタイルが {} 個を超えています</translation>
    </message>
    <message>
        <source>needs {}/{} characters</source>
        <translation>キャラクタが {}/{} 個必要です</translation>
    </message>
    <message>
        <source>needs {}/{} tiles</source>
        <translation>タイルが {}/{} 個必要です</translation>
    </message>
    <message>
        <source>one character too many</source>
        <translation>超過したキャラクタ</translation>
    </message>
    <message>
        <source>one tile too many</source>
        <translation>超過したタイル</translation>
    </message>
    <message>
        <source>{}, too many to merge</source>
        <translation>{}。多すぎて統合できません</translation>
    </message>
    <message>
        <source>{} → the one at {},{}, {} apart</source>
        <translation>{} → 位置 {},{} のもの（違いは {}）</translation>
    </message>
    <message>
        <source>{}; the most alike are at {},{} and {},{}, and merging such tiles would make it fit</source>
        <translation>{}。最も似ているのは {},{} と {},{} で、似たタイルを統合すれば収まります</translation>
    </message>
    <message>
        <source>{}, so {} took the most alike</source>
        <translation>{}。{} 個を最も似たものに置き換えました</translation>
    </message>
    <message>
        <source>its tiles would run from {} past {}</source>
        <translation>タイルが {} から始まると {} を超えてしまいます</translation>
    </message>
    <message>
        <source>for lack of room, left out the tiles that the map does not use, which renumbers the rest</source>
        <translation>空きが足りないため、マップで使われていないタイルを除外しました。残りの番号が変わります</translation>
    </message>
    <message>
        <source>a tile of {}x{} does not fit the screen</source>
        <translation>{}x{} のタイルは画面に収まりません</translation>
    </message>
    <message>
        <source>has tiles of {}x{}, and the MSX&apos;s are made of 8x8 characters</source>
        <translation>タイルが {}x{} ですが、MSX のタイルは 8x8 のキャラクタでできています</translation>
    </message>
    <message>
        <source>makes a map of {}x{}, and the limit is {} cells a side</source>
        <translation>{}x{} のマップになりますが、一辺は {} セルまでです</translation>
    </message>
    <message>
        <source>a map of {}x{}</source>
        <translation>{}x{} のマップ</translation>
    </message>
    <message numerus="yes">
        <source>{} object</source>
        <translation>
            <numerusform>オブジェクト {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} objects</extra-po-msgid_plural>
    </message>
    <message>
        <source>a map of {}x{} with {}</source>
        <translation>{}x{} のマップ（{}）</translation>
    </message>
    <message>
        <source>imported {} in place of level {}</source>
        <translation>{}をインポートし、レベル {} を置き換えました</translation>
    </message>
    <message>
        <source>imported {} as level {}</source>
        <translation>{}をレベル {} としてインポートしました</translation>
    </message>
    <message numerus="yes">
        <source>{} character</source>
        <translation>
            <numerusform>キャラクタ {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} characters</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} tile</source>
        <translation>
            <numerusform>タイル {} 個</numerusform>
        </translation>
        <extra-po-msgid_plural>{} tiles</extra-po-msgid_plural>
    </message>
    <message>
        <source>imported {} of {}x{}, numbered {} to {}</source>
        <translation>{}（{}x{}）を番号 {}～{} にインポートしました</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;, cell {},{}: {}</source>
        <translation>レイヤー「{}」、セル {},{}: {}</translation>
    </message>
    <message>
        <source>no tile set has tile {}</source>
        <translation>タイル {} を含むタイルセットがありません</translation>
    </message>
    <message>
        <source>the layers make too many different tiles</source>
        <translation>レイヤーを重ねるとタイルの種類が多くなりすぎます</translation>
    </message>
    <message>
        <source>merged {} layers into one</source>
        <translation>{} 枚のレイヤーを 1 枚に統合しました</translation>
    </message>
    <message>
        <source>left out &quot;{}&quot;, which is hidden or an image layer</source>
        <translation>「{}」は非表示または画像レイヤーなので除外しました</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>a pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>a tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>the width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>names neither a tile file nor a screen file</source>
        <translation>タイルのファイルも画面のファイルも指定されていません</translation>
    </message>
    <message>
        <source>PROJECT, TILES, SCREEN or SPRITES</source>
        <translation>PROJECT、TILES、SCREEN、SPRITES のいずれか</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>終端</translation>
    </message>
    <message>
        <source>unpacks to more than the CPC&apos;s {} bytes</source>
        <translation>展開すると CPC の {} バイトを超えます</translation>
    </message>
    <message>
        <source>is cut short: its packed data ends after {} of {} bytes</source>
        <translation>途中で切れています。圧縮データが {1} バイト中 {0} バイトで終わっています</translation>
    </message>
    <message>
        <source>is not an Art Studio palette, which has {} bytes and starts with the mode</source>
        <translation>Art Studio のパレット（{} バイトで、先頭がモード）ではありません</translation>
    </message>
    <message>
        <source>is not an Art Studio window: it ends by stating {} lines of {} bits, and holds {} bytes</source>
        <translation>Art Studio のウィンドウではありません。末尾には {} ライン×{} ビットとありますが、中身は {} バイトです</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>が 2 回指定されています</translation>
    </message>
    <message>
        <source>lacks the key &quot;{}&quot;</source>
        <translation>にキー「{}」がありません</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>has the unknown key &quot;{:.64}&quot;</source>
        <translation>に不明なキー「{:.64}」があります</translation>
    </message>
    <message>
        <source>must be {}</source>
        <translation>は{}でなければなりません</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>must be from {} to {}, not {}</source>
        <translation>は {}～{} でなければなりません（{} になっています）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>must be one of &quot;{}&quot;, not &quot;{:.64}&quot;</source>
        <translation>は &quot;{}&quot; のいずれかでなければなりません（&quot;{:.64}&quot; になっています）</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>must have {} entries, not {}</source>
        <translation>の項目は {} 個でなければなりません（{} 個あります）</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>は空にできません</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>大きすぎる数値があります</translation>
    </message>
    <message>
        <source>damaged JSON: {}</source>
        <translation>JSON が壊れています: {}</translation>
    </message>
    <message>
        <source>holds more than the limit of {} values</source>
        <translation>値の数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of {}</source>
        <translation>入れ子が上限の {} 段を超えています</translation>
    </message>
    <message>
        <source>must be 0, 2, 4 or 8</source>
        <translation>は 0、2、4、8 のいずれかでなければなりません</translation>
    </message>
    <message>
        <source>need a type, and the project has no objectTypes</source>
        <translation>にはタイプが必要ですが、プロジェクトに objectTypes がありません</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MiB</source>
        <translation>上限の {} MiB を超えてしまいます</translation>
    </message>
    <message>
        <source>was not saved, because it could not be opened again: {}</source>
        <translation>開き直せなくなるため、保存しませんでした: {}</translation>
    </message>
    <message>
        <source>was written by a newer version of Lutin, and is not saved over</source>
        <translation>新しいバージョンの Lutin で書かれているため、上書きしません</translation>
    </message>
    <message>
        <source>has a row of {} characters, not {}</source>
        <translation>に {} 文字の行があります（正しくは {} 文字）</translation>
    </message>
    <message>
        <source>has something other than a hexadecimal digit or a dot at x {}</source>
        <translation>の x {} に 16 進数字でもドットでもない文字があります</translation>
    </message>
    <message>
        <source>has pen {} at x {}, and the mode&apos;s last is {}</source>
        <translation>の x {1} にペン {0} がありますが、このモードのペンは {2} までです</translation>
    </message>
    <message>
        <source>must be from {} to {} wide, not {}</source>
        <translation>の幅は {}～{} でなければなりません（{} になっています）</translation>
    </message>
    <message>
        <source>must be eight of # or ., a space and two colours, such as &quot;##....## F1&quot;</source>
        <translation>は &quot;##....## F1&quot; のように、# か . が 8 個、空白、色 2 つでなければなりません</translation>
    </message>
    <message>
        <source>must have rows of 16 characters, each # or .</source>
        <translation>の各行は # か . の 16 文字でなければなりません</translation>
    </message>
    <message>
        <source>must all have the size of the first, {}x{}</source>
        <translation>はすべて最初と同じ大きさ {}x{} でなければなりません</translation>
    </message>
    <message>
        <source>must be {}x{} for a screen</source>
        <translation>は画面では {}x{} でなければなりません</translation>
    </message>
    <message>
        <source>must be at most {0}x{0}</source>
        <translation>は {0}x{0} 以下でなければなりません</translation>
    </message>
    <message>
        <source>must be # and four hexadecimal digits, such as &quot;#C001&quot;</source>
        <translation>は &quot;#C001&quot; のように # と 16 進数 4 桁でなければなりません</translation>
    </message>
    <message>
        <source>have more frames in all than the limit of {}</source>
        <translation>のフレームの合計が上限の {} を超えています</translation>
    </message>
    <message>
        <source>must be up to 64 letters, digits and underscores, and must not start with a digit</source>
        <translation>は 64 文字以内の英数字とアンダースコアで、数字で始まってはいけません</translation>
    </message>
    <message>
        <source>{} is from a newer Lutin; this one reads up to format {}</source>
        <translation>{} は新しい Lutin のものです。このバージョンで読めるのは形式 {} までです</translation>
    </message>
    <message>
        <source>is not an RGAS project with sprites: its _ImageList is missing or empty</source>
        <translation>スプライトのある RGAS プロジェクトではありません。_ImageList がないか空です</translation>
    </message>
    <message>
        <source>has {} sprites, and the limit is {}</source>
        <translation>スプライトが {} 個ありますが、上限は {} 個です</translation>
    </message>
    <message>
        <source>is not for the CPC: it needs a Mode from 0 to 2, and Inks from 0 to 26</source>
        <translation>CPC 用ではありません。Mode は 0～2、Inks は 0～26 でなければなりません</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, which does not fit the screen</source>
        <translation>スプライト「{}」は {}x{} で、画面に収まりません</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; is {}x{}, and has {} pixels</source>
        <translation>スプライト「{}」は {}x{} ですが、ピクセルが {} 個あります</translation>
    </message>
    <message>
        <source>the compiled sprites pass 64 KB at {}; name the draw_ labels of those to compile</source>
        <translation>コンパイル済みスプライトが {} で 64 KB を超えます。コンパイルするものの draw_ ラベルを指定してください</translation>
    </message>
    <message>
        <source>is not an SC2 file, which starts with FE and three addresses</source>
        <translation>SC2 ファイル（FE と 3 つのアドレスで始まる）ではありません</translation>
    </message>
    <message>
        <source>its header gives {:04X} to {:04X}, which is not in video memory</source>
        <translation>ヘッダーの範囲 {:04X}～{:04X} は VRAM の外です</translation>
    </message>
    <message>
        <source>is cut short: its header promises {} bytes, and {} follow</source>
        <translation>途中で切れています。ヘッダーでは {} バイトですが、続くのは {} バイトです</translation>
    </message>
    <message>
        <source>holds {:04X} to {:04X} of video memory, with no patterns of characters or sprites</source>
        <translation>VRAM の {:04X}～{:04X} の内容で、キャラクタやスプライトのパターンを含みません</translation>
    </message>
    <message>
        <source>pixels would pass the limit of {} MiB with this layout</source>
        <translation>この配置では pixels が上限の {} MiB を超えます</translation>
    </message>
    <message>
        <source>there is no table {}; the project has {}</source>
        <translation>テーブル {} はありません。プロジェクトにあるのは {} です</translation>
    </message>
    <message>
        <source>{} cannot be exported: {}</source>
        <translation>{} はエクスポートできません: {}</translation>
    </message>
    <message>
        <source>the tile set has no tile size, or a negative margin or spacing</source>
        <translation>タイルセットにタイルの大きさがないか、余白または間隔が負の値です</translation>
    </message>
    <message>
        <source>the tile set {}</source>
        <translation>タイルセット {}</translation>
    </message>
    <message>
        <source>its encoding &quot;{}&quot; is not one of Tiled&apos;s</source>
        <translation>エンコード「{}」は Tiled のものではありません</translation>
    </message>
    <message>
        <source>{} compression cannot be imported; in Tiled&apos;s map properties, choose CSV, zlib or gzip</source>
        <translation>{} 圧縮はインポートできません。Tiled のマップのプロパティで CSV、zlib、gzip のいずれかを選んでください</translation>
    </message>
    <message>
        <source>line {} has a value that is not a tile&apos;s number</source>
        <translation>{} 行目にタイル番号でない値があります</translation>
    </message>
    <message>
        <source>it has {} cells, and the map has {}</source>
        <translation>セルが {} 個ありますが、マップは {} 個です</translation>
    </message>
    <message>
        <source>the object&apos;s template {}</source>
        <translation>オブジェクトのテンプレート {}</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile layers</source>
        <translation>タイルレイヤーが上限の {} 枚を超えています</translation>
    </message>
    <message>
        <source>layer &quot;{}&quot;: {}</source>
        <translation>レイヤー「{}」: {}</translation>
    </message>
    <message>
        <source>is not a Tiled map or tile set</source>
        <translation>Tiled のマップでもタイルセットでもありません</translation>
    </message>
    <message>
        <source>a tile {}</source>
        <translation>タイル: {}</translation>
    </message>
    <message>
        <source>is an infinite map; in Tiled&apos;s map properties, turn Infinite off</source>
        <translation>無限マップです。Tiled のマップのプロパティで「無限」をオフにしてください</translation>
    </message>
    <message>
        <source>is {}x{}, and the limit is 1 to {} cells a side</source>
        <translation>大きさが {}x{} ですが、一辺は 1～{} セルです</translation>
    </message>
    <message>
        <source>has more than the limit of {} tile sets</source>
        <translation>タイルセットが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>cell {} of the layer is &quot;{}&quot;, which is not a tile&apos;s number</source>
        <translation>レイヤーのセル {} の「{}」はタイル番号ではありません</translation>
    </message>
    <message>
        <source>msx1 or msx2</source>
        <translation>msx1 または msx2</translation>
    </message>
    <message>
        <source>a row of 16 dots and hexadecimal digits</source>
        <translation>ドットと 16 進数字 16 文字の行</translation>
    </message>
    <message>
        <source>it wrote to the ROM at #{:04X}</source>
        <translation>ROM の #{:04X} に書き込みました</translation>
    </message>
    <message>
        <source>the Z80 build hangs, near #{:04X}</source>
        <translation>Z80 版が #{:04X} 付近で停止しました</translation>
    </message>
    <message>
        <source>the Z80 build misbehaves: {}</source>
        <translation>Z80 版の動作が異常です: {}</translation>
    </message>
    <message>
        <source>the collision lists of the moving sprites</source>
        <translation>動くスプライトの衝突判定リスト</translation>
    </message>
    <message>
        <source>{} ({} bytes)</source>
        <translation>{}（{} バイト）</translation>
    </message>
    <message>
        <source>a CPC 464</source>
        <translation>CPC 464</translation>
    </message>
    <message>
        <source>a 32 KB cartridge</source>
        <translation>32 KB のカートリッジ</translation>
    </message>
    <message>
        <source>the game is {} bytes too large for {}, which leaves {} bytes beside the engine. The largest parts are {}</source>
        <translation>ゲームが {1}（エンジン以外に {2} バイト使用可）には {0} バイト大きすぎます。特に大きいのは {3} です</translation>
    </message>
    <message>
        <source>it wrote to video memory too fast</source>
        <translation>VRAM への書き込みが速すぎます</translation>
    </message>
    <message>
        <source>the measurement was stopped</source>
        <translation>計測を中止しました</translation>
    </message>
    <message>
        <source>the real machine cannot hold this level&apos;s rate: {} of {} ticks take more than their {:.1f} ms, up to {:.1f} ms. Give a tick more frames, or have less move</source>
        <translation>実機ではこのレベルの速度を保てません。{1} ティック中 {0} ティックが {2:.1f} ms を超え、最大 {3:.1f} ms かかります。1 ティックのフレーム数を増やすか、動くものを減らしてください</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>明るい青</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>mauve</source>
        <translation>モーブ</translation>
    </message>
    <message>
        <source>bright red</source>
        <translation>明るい赤</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>bright magenta</source>
        <translation>明るいマゼンタ</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>シアン</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>空色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>pastel blue</source>
        <translation>パステルブルー</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>pastel magenta</source>
        <translation>パステルマゼンタ</translation>
    </message>
    <message>
        <source>bright green</source>
        <translation>明るい緑</translation>
    </message>
    <message>
        <source>sea green</source>
        <translation>シーグリーン</translation>
    </message>
    <message>
        <source>bright cyan</source>
        <translation>明るいシアン</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>ライム</translation>
    </message>
    <message>
        <source>pastel green</source>
        <translation>パステルグリーン</translation>
    </message>
    <message>
        <source>pastel cyan</source>
        <translation>パステルシアン</translation>
    </message>
    <message>
        <source>bright yellow</source>
        <translation>明るい黄</translation>
    </message>
    <message>
        <source>pastel yellow</source>
        <translation>パステルイエロー</translation>
    </message>
    <message>
        <source>bright white</source>
        <translation>明るい白</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>medium green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>明るい緑</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>暗い青</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>明るい青</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>暗い赤</translation>
    </message>
    <message>
        <source>medium red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>明るい赤</translation>
    </message>
    <message>
        <source>dark yellow</source>
        <translation>暗い黄</translation>
    </message>
    <message>
        <source>light yellow</source>
        <translation>明るい黄</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>暗い緑</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰</translation>
    </message>
    <message>
        <source>TABLESP holds at most 255 invaders</source>
        <translation>TABLESP のインベーダーは 255 体までです</translation>
    </message>
    <message>
        <source>select an invader first</source>
        <translation>先にインベーダーを選択してください</translation>
    </message>
    <message>
        <source>a formation is made of invaders, and the ship is selected</source>
        <translation>編隊はインベーダーで作りますが、自機が選択されています</translation>
    </message>
    <message>
        <source>{} sprites of this size do not fit the screen in that formation</source>
        <translation>この大きさのスプライト {} 個は、その編隊では画面に収まりません</translation>
    </message>
    <message>
        <source>the text defines {} bytes, and an entry has 3: the sprite, then the address, high byte first</source>
        <translation>テキストは {} バイトですが、1 項目は 3 バイト（スプライト番号と、上位バイトが先のアドレス）です</translation>
    </message>
    <message>
        <source>a sprite has at most {} frames</source>
        <translation>スプライトのフレームは {} 枚までです</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>スプライトには 1 枚以上のフレームが必要です</translation>
    </message>
    <message>
        <source>this part of the block lies past number 255</source>
        <translation>ブロックのこの部分は番号 255 を超えています</translation>
    </message>
    <message>
        <source>line {} of the title has a character that the font lacks; it has capitals, digits and common punctuation</source>
        <translation>タイトルの {} 行目にフォントにない文字があります。使えるのは英大文字、数字、一般的な記号です</translation>
    </message>
    <message>
        <source>line {} of the title has {} characters, and {} fit</source>
        <translation>タイトルの {} 行目は {} 文字ですが、入るのは {} 文字です</translation>
    </message>
    <message>
        <source>the title has {} lines, and {} fit</source>
        <translation>タイトルは {} 行ですが、入るのは {} 行です</translation>
    </message>
    <message>
        <source>this map is for your own engine, so Lutin&apos;s cannot play it</source>
        <translation>このマップは自作エンジン用なので、Lutin のエンジンではプレイできません</translation>
    </message>
    <message>
        <source>level {}</source>
        <translation>レベル {}</translation>
    </message>
    <message>
        <source>{} has sprite number {}, and the table has {}</source>
        <translation>{}のスプライト番号は {} ですが、テーブルには {} 個しかありません</translation>
    </message>
    <message>
        <source>below the screen&apos;s start at #C000</source>
        <translation>画面の先頭 #C000 より前です</translation>
    </message>
    <message>
        <source>in a gap that the screen does not show</source>
        <translation>画面に表示されない隙間です</translation>
    </message>
    <message>
        <source>{} is at #{:04X}, {}</source>
        <translation>{}の位置 #{:04X} は{}</translation>
    </message>
    <message>
        <source>{} at #{:04X} would leave the screen</source>
        <translation>{}（#{:04X}）は画面からはみ出します</translation>
    </message>
    <message>
        <source>{} has a blank picture</source>
        <translation>{}の絵が空です</translation>
    </message>
    <message>
        <source>{} overlaps {}</source>
        <translation>{}が{}と重なっています</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>invader {}</source>
        <translation>インベーダー {} </translation>
    </message>
    <message>
        <source>the engine plays in modes 0 and 1, and the project is in mode 2</source>
        <translation>エンジンはモード 0 と 1 用ですが、プロジェクトはモード 2 です</translation>
    </message>
    <message>
        <source>{} invaders play, and the engine has room for {}</source>
        <translation>インベーダーが {} 体登場しますが、エンジンの上限は {} 体です</translation>
    </message>
    <message>
        <source>{} invaders play; more than {} slow the game down</source>
        <translation>インベーダーが {} 体登場します。{} 体を超えるとゲームが遅くなります</translation>
    </message>
    <message>
        <source>an explosion lasts {} passes, and the engine counts up to {}</source>
        <translation>爆発が {} パス続きますが、エンジンが数えられるのは {} までです</translation>
    </message>
    <message>
        <source>{} is {}; above {} the game is {}</source>
        <translation>{}が {} です。{} を超えるとゲームが{}</translation>
    </message>
    <message>
        <source>the ship&apos;s speed (VJOY)</source>
        <translation>自機の速さ (VJOY) </translation>
    </message>
    <message>
        <source>jerky</source>
        <translation>ぎこちなくなります</translation>
    </message>
    <message>
        <source>the invaders&apos; speed (VAUTO)</source>
        <translation>インベーダーの速さ (VAUTO) </translation>
    </message>
    <message>
        <source>the missiles&apos; speed (VMISS)</source>
        <translation>ミサイルの速さ (VMISS) </translation>
    </message>
    <message>
        <source>the step across (STEPX)</source>
        <translation>横の歩幅 (STEPX) </translation>
    </message>
    <message>
        <source>unplayable</source>
        <translation>遊べなくなります</translation>
    </message>
    <message>
        <source>the step up or down (STEPY)</source>
        <translation>縦の歩幅 (STEPY) </translation>
    </message>
    <message>
        <source>invaders are faster than the ship (VAUTO above VJOY), so it cannot escape</source>
        <translation>インベーダーが自機より速い（VAUTO が VJOY より大きい）ため、逃げられません</translation>
    </message>
    <message>
        <source>missiles are no faster than the ship (VMISS not above VJOY), so it can run into its own</source>
        <translation>ミサイルが自機より速くない（VMISS が VJOY 以下）ため、自分のミサイルにぶつかることがあります</translation>
    </message>
    <message>
        <source>the sprite table takes {} bytes, and its budget is {}</source>
        <translation>スプライトテーブルは {} バイトで、容量の上限は {} バイトです</translation>
    </message>
    <message>
        <source>{} has {} pictures, and its count holds up to 255</source>
        <translation>{}の絵は {} 枚ですが、数えられるのは 255 枚までです</translation>
    </message>
    <message>
        <source>{} uses sprite number {}, and the table has {}</source>
        <translation>{}はスプライト番号 {} を使いますが、テーブルには {} 個しかありません</translation>
    </message>
    <message>
        <source>the mine is blank, so nothing can hit it</source>
        <translation>機雷の絵が空なので、何も当たりません</translation>
    </message>
    <message>
        <source>the mine has pixels that are not in the mine pen, {}</source>
        <translation>機雷に、機雷用のペン {} 以外のピクセルがあります</translation>
    </message>
    <message>
        <source>the missile uses pen {}, which is kept for mines</source>
        <translation>ミサイルが機雷用のペン {} を使っています</translation>
    </message>
    <message>
        <source>the explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>the explosion of kind &quot;{}&quot;</source>
        <translation>種類「{}」の爆発</translation>
    </message>
    <message>
        <source>the missile is blank</source>
        <translation>ミサイルの絵が空です</translation>
    </message>
    <message>
        <source> (and {} more like it)</source>
        <translation>（同様のものがほかに {} 件）</translation>
    </message>
    <message>
        <source>there are {} objects, and their count holds up to 65535</source>
        <translation>オブジェクトが {} 個ありますが、数えられるのは 65535 個までです</translation>
    </message>
    <message>
        <source>the map is {}x{}, and the engine takes {} to {} tiles a side</source>
        <translation>マップは {}x{} ですが、エンジンが扱えるのは一辺 {}～{} タイルです</translation>
    </message>
    <message>
        <source>the map has {} tiles, and the engine has room for {}</source>
        <translation>マップは {} タイルありますが、エンジンの上限は {} タイルです</translation>
    </message>
    <message>
        <source>the spawn points give {} enemies, and the engine has room for {}</source>
        <translation>出現地点から敵が {} 体出ますが、エンジンの上限は {} 体です</translation>
    </message>
    <message>
        <source>spawn point {}</source>
        <translation>出現地点 {} </translation>
    </message>
    <message>
        <source>the start</source>
        <translation>スタート地点</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is outside the {}x{} map</source>
        <translation>{}({}, {}) は {}x{} のマップの外です</translation>
    </message>
    <message>
        <source>{} is at ({}, {}), and its table holds up to 255</source>
        <translation>{}は ({}, {}) にありますが、テーブルに入るのは 255 までです</translation>
    </message>
    <message>
        <source>{} at ({}, {}) is not on floor</source>
        <translation>{}({}, {}) が床の上にありません</translation>
    </message>
    <message>
        <source>the enemies of spawn point {} at ({}, {}) can never move</source>
        <translation>出現地点 {} ({}, {}) の敵はまったく動けません</translation>
    </message>
    <message>
        <source>enemies are drawn with tile {}, which is not defined</source>
        <translation>敵の絵に使うタイル {} が定義されていません</translation>
    </message>
    <message>
        <source>the player has no sprites</source>
        <translation>プレイヤーのスプライトがありません</translation>
    </message>
    <message>
        <source>the player&apos;s poses need {} sprite patterns, and there are {}</source>
        <translation>プレイヤーのポーズにはスプライトパターンが {} 個必要ですが、{} 個しかありません</translation>
    </message>
    <message>
        <source>the screen has no free place for it</source>
        <translation>画面に空いている場所がありません</translation>
    </message>
    <message>
        <source>the map has no floor</source>
        <translation>マップに床がありません</translation>
    </message>
    <message>
        <source>Move to a free place</source>
        <translation>空いている場所へ移動</translation>
    </message>
    <message>
        <source>Delete the entry</source>
        <translation>項目を削除</translation>
    </message>
    <message>
        <source>Play the whole list</source>
        <translation>リスト全体を登場させる</translation>
    </message>
    <message>
        <source>Place sprite 1 as the ship</source>
        <translation>スプライト 1 を自機として配置</translation>
    </message>
    <message>
        <source>Move to the nearest floor</source>
        <translation>最寄りの床へ移動</translation>
    </message>
    <message>
        <source>Move into the map</source>
        <translation>マップの中へ移動</translation>
    </message>
    <message>
        <source>Use them all</source>
        <translation>すべて使う</translation>
    </message>
    <message>
        <source>Wall the border</source>
        <translation>外周を壁にする</translation>
    </message>
    <message>
        <source>Use more bits</source>
        <translation>ビット数を増やす</translation>
    </message>
    <message>
        <source>Clear its cells</source>
        <translation>そのセルを消去</translation>
    </message>
    <message>
        <source>Bring within range</source>
        <translation>範囲内に収める</translation>
    </message>
    <message>
        <source>Keep it for my own engine</source>
        <translation>自作エンジン用にする</translation>
    </message>
    <message>
        <source>Use playable speeds</source>
        <translation>遊べる速さにする</translation>
    </message>
    <message>
        <source>that problem has gone</source>
        <translation>その問題は解消されています</translation>
    </message>
    <message>
        <source>code 0 cannot change places, because it ends CHRPTN</source>
        <translation>コード 0 は CHRPTN の終端なので、入れ替えられません</translation>
    </message>
    <message>
        <source>code {} cannot change places, because it belongs to the font</source>
        <translation>コード {} はフォント用なので、入れ替えられません</translation>
    </message>
    <message>
        <source>a project holds at most {} levels</source>
        <translation>プロジェクトのレベルは {} 個までです</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>プロジェクトには 1 つ以上のレベルが必要です</translation>
    </message>
    <message>
        <source>the start can be moved, but not deleted</source>
        <translation>スタート地点は移動できますが、削除はできません</translation>
    </message>
    <message>
        <source>a project needs at least one kind of invader</source>
        <translation>プロジェクトには 1 つ以上のインベーダーの種類が必要です</translation>
    </message>
    <message>
        <source>that would lose this map; add a new level, and change its kind</source>
        <translation>このマップが失われます。新しいレベルを追加して、その種類を変更してください</translation>
    </message>
    <message>
        <source>as characters, the map would have more than {} cells a side</source>
        <translation>キャラクタ単位にすると、マップの一辺が {} セルを超えます</translation>
    </message>
    <message>
        <source>a project holds at most {} object types</source>
        <translation>プロジェクトのオブジェクトタイプは {} 個までです</translation>
    </message>
    <message>
        <source>a type has at most {} fields</source>
        <translation>タイプのフィールドは {} 個までです</translation>
    </message>
    <message>
        <source>a type needs at least one field</source>
        <translation>タイプには 1 つ以上のフィールドが必要です</translation>
    </message>
    <message>
        <source>a maze with corridors {} wide needs a map of at least {} cells a side</source>
        <translation>通路の幅が {} の迷路には、一辺 {} セル以上のマップが必要です</translation>
    </message>
    <message>
        <source>choose the tile for the walls first</source>
        <translation>先に壁のタイルを選んでください</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Ship speed</source>
        <translation>自機の速さ</translation>
    </message>
    <message>
        <source>Moves of the ship in a tick</source>
        <translation>1 ティックに自機が動く回数</translation>
    </message>
    <message>
        <source>Invader speed</source>
        <translation>敵の速さ</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>ミサイルの速さ</translation>
    </message>
    <message>
        <source>Moves of each missile in a tick</source>
        <translation>1 ティックに各ミサイルが動く回数</translation>
    </message>
    <message>
        <source>Step across</source>
        <translation>横の歩幅</translation>
    </message>
    <message>
        <source>Bytes covered by a move</source>
        <translation>1 回の移動で進むバイト数</translation>
    </message>
    <message>
        <source>Step up or down</source>
        <translation>縦の歩幅</translation>
    </message>
    <message>
        <source>Lines covered by a move</source>
        <translation>1 回の移動で進むライン数</translation>
    </message>
    <message>
        <source>Frames a tick</source>
        <translation>フレーム/ティック</translation>
    </message>
    <message>
        <source>How many 50 Hz frames a tick lasts</source>
        <translation>1 ティックの長さ（50 Hz のフレーム数）</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>衝突判定</translation>
    </message>
    <message>
        <source>box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>tight box</source>
        <translation>最小の矩形</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>発射方向</translation>
    </message>
    <message>
        <source>Where a missile goes: always up; along the stick, or up; along the stick, or the way it was last held</source>
        <translation>ミサイルの向き: 常に上／スティックの向き（なければ上）／スティックの向き（なければ最後の向き）</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>last stick</source>
        <translation>最後の向き</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>同時発射数</translation>
    </message>
    <message>
        <source>How many missiles can fly at once</source>
        <translation>同時に飛べるミサイルの数</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>連射間隔</translation>
    </message>
    <message>
        <source>Ticks between shots while fire is held</source>
        <translation>ボタンを押し続けたときの発射間隔（ティック）</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>インベーダー</translation>
    </message>
    <message>
        <source>Explosion pace</source>
        <translation>爆発のテンポ</translation>
    </message>
    <message>
        <source>Invader passes that each picture of an explosion lasts</source>
        <translation>爆発の絵 1 枚が続くパス数</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>復活</translation>
    </message>
    <message>
        <source>Return where killed</source>
        <translation>倒された場所で復活</translation>
    </message>
    <message>
        <source>A dead invader returns where it died, not at its place in the spawn list</source>
        <translation>出現リストの位置ではなく、倒された場所で復活します</translation>
    </message>
    <message>
        <source>Mine every</source>
        <translation>機雷の間隔</translation>
    </message>
    <message>
        <source>Invader moves between two mines</source>
        <translation>次の機雷までのインベーダーの移動回数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>残機</translation>
    </message>
    <message>
        <source>Ships at the start of a game</source>
        <translation>ゲーム開始時の自機の数</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>インベーダー</translation>
    </message>
    <message>
        <source>Points for an invader</source>
        <translation>インベーダー 1 体の得点</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>Points for a mine</source>
        <translation>機雷 1 個の得点</translation>
    </message>
    <message>
        <source>Won round ×</source>
        <translation>クリア時の倍率</translation>
    </message>
    <message>
        <source>A won round&apos;s points are multiplied by this</source>
        <translation>クリアしたラウンドの得点に掛ける数</translation>
    </message>
    <message>
        <source>Extra ship</source>
        <translation>エクステンド</translation>
    </message>
    <message>
        <source>Hundreds of points that give a ship</source>
        <translation>自機が増える得点（100 点単位）</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Random challenge</source>
        <translation>ランダムチャレンジ</translation>
    </message>
    <message>
        <source>Each round draws its speeds, fire mode and number of invaders</source>
        <translation>ラウンドごとに速さ、発射方向、インベーダーの数を抽選します</translation>
    </message>
    <message>
        <source>Refusal cost</source>
        <translation>辞退の減点</translation>
    </message>
    <message>
        <source>Points lost by refusing a draw</source>
        <translation>抽選結果を辞退したときに失う得点</translation>
    </message>
    <message>
        <source>Mine pen</source>
        <translation>機雷のペン</translation>
    </message>
    <message>
        <source>The pen by which the engine knows a mine</source>
        <translation>エンジンが機雷と見なすペン</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed and inputs give the same game</source>
        <translation>シードと入力が同じなら、同じ展開になります</translation>
    </message>
    <message>
        <source>Seed from the clock</source>
        <translation>シードを時刻から得る</translation>
    </message>
    <message>
        <source>The built game takes its seed from the moment at which the player starts</source>
        <translation>ビルドしたゲームは、プレイヤーが開始した瞬間からシードを決めます</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Step period</source>
        <translation>移動間隔</translation>
    </message>
    <message>
        <source>Ticks between an enemy&apos;s steps: lower is harder</source>
        <translation>敵が 1 歩進む間隔（ティック）。小さいほど難しくなります</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>最大直進数</translation>
    </message>
    <message>
        <source>The most steps that an enemy takes before it turns</source>
        <translation>敵が曲がるまでに進む最大の歩数</translation>
    </message>
    <message>
        <source>Per spawn point</source>
        <translation>地点ごとの数</translation>
    </message>
    <message>
        <source>Enemies that each spawn point gives</source>
        <translation>各出現地点から出る敵の数</translation>
    </message>
    <message>
        <source>Spawn point limit</source>
        <translation>出現地点の上限</translation>
    </message>
    <message>
        <source>Only this many spawn points are used</source>
        <translation>この数の出現地点だけを使います</translation>
    </message>
    <message>
        <source>Type 2 turns left</source>
        <translation>タイプ 2 は左に曲がる</translation>
    </message>
    <message>
        <source>Type 2 turns anticlockwise; type 1 always turns clockwise</source>
        <translation>タイプ 2 は反時計回りに曲がります。タイプ 1 は常に時計回りです</translation>
    </message>
    <message>
        <source>Random first direction</source>
        <translation>最初の向きをランダムに</translation>
    </message>
    <message>
        <source>Otherwise every enemy starts facing up</source>
        <translation>オフの場合、敵はすべて上向きで始まります</translation>
    </message>
    <message>
        <source>Range from the lowest bit</source>
        <translation>直進数を最下位ビットで</translation>
    </message>
    <message>
        <source>A run is 0 or 1 steps, by the lowest bit of a draw, as in sample011</source>
        <translation>sample011 と同じく、乱数の最下位ビットで直進数を 0 か 1 にします</translation>
    </message>
    <message>
        <source>A step restarts the counter</source>
        <translation>移動でカウンターを戻す</translation>
    </message>
    <message>
        <source>Otherwise only a turn does</source>
        <translation>オフの場合、曲がったときだけ戻します</translation>
    </message>
    <message>
        <source>Blocked by number</source>
        <translation>タイル番号で通行不可</translation>
    </message>
    <message>
        <source>Tiles 1, 2 and 11 to 18 block an enemy whatever their roles, as in sample011</source>
        <translation>sample011 と同じく、タイル 1、2、11～18 は役割にかかわらず敵を通しません</translation>
    </message>
    <message>
        <source>Restore the floor</source>
        <translation>床を元に戻す</translation>
    </message>
    <message>
        <source>An enemy leaves behind what was there; otherwise it leaves tile 0</source>
        <translation>敵が通った後は元のタイルに戻ります。オフの場合はタイル 0 になります</translation>
    </message>
    <message>
        <source>Come out one by one</source>
        <translation>1 体ずつ出現</translation>
    </message>
    <message>
        <source>Enemies wait until their spawn point is free; otherwise all start on it</source>
        <translation>敵は出現地点が空くまで待ちます。オフの場合は全員がその上で始まります</translation>
    </message>
    <message>
        <source>Face the new way at once</source>
        <translation>すぐに向きを変える</translation>
    </message>
    <message>
        <source>Otherwise an enemy&apos;s picture changes on its next step</source>
        <translation>オフの場合、敵の絵は次の 1 歩で変わります</translation>
    </message>
    <message>
        <source>Half-tile movement</source>
        <translation>半タイルずつ移動</translation>
    </message>
    <message>
        <source>From half of the step period on, an enemy is drawn one character further along</source>
        <translation>移動間隔の半分を過ぎると、敵を 1 キャラクタ先に描きます</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Walk period</source>
        <translation>歩行間隔</translation>
    </message>
    <message>
        <source>Ticks that half a tile takes</source>
        <translation>半タイル進むのにかかるティック数</translation>
    </message>
    <message>
        <source>Slide round corners</source>
        <translation>角で滑り込む</translation>
    </message>
    <message>
        <source>A player who misses an opening by half a tile is steered into it</source>
        <translation>入口から半タイルずれていても、プレイヤーを中へ導きます</translation>
    </message>
    <message>
        <source>Enemies hurt</source>
        <translation>敵に触れるとダメージ</translation>
    </message>
    <message>
        <source>Touching an enemy costs a life point</source>
        <translation>敵に触れるとライフが 1 減ります</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Life points at the start of the level</source>
        <translation>レベル開始時のライフ</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>無敵時間</translation>
    </message>
    <message>
        <source>Ticks of safety after being hurt</source>
        <translation>ダメージを受けた後の無敵時間（ティック）</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>燃焼時間</translation>
    </message>
    <message>
        <source>Ticks that the player&apos;s flame lasts</source>
        <translation>プレイヤーの炎が続くティック数</translation>
    </message>
    <message>
        <source>Return delay</source>
        <translation>復活までの時間</translation>
    </message>
    <message>
        <source>Ticks before a defeated enemy returns</source>
        <translation>倒した敵が復活するまでのティック数</translation>
    </message>
    <message>
        <source>Points for a defeated enemy</source>
        <translation>敵 1 体を倒したときの得点</translation>
    </message>
    <message>
        <source>Keys, doors and exit</source>
        <translation>鍵、扉、出口</translation>
    </message>
    <message>
        <source>Doors need keys, the exit wins the level, and the side panel is shown</source>
        <translation>扉には鍵が必要で、出口でクリアになり、サイドパネルを表示します</translation>
    </message>
    <message>
        <source>How many video frames a tick lasts</source>
        <translation>1 ティックの長さ（映像のフレーム数）</translation>
    </message>
    <message>
        <source>pen 0 is the background of the arena&apos;s levels, so it cannot change places</source>
        <translation>ペン 0 はアリーナの背景なので、入れ替えられません</translation>
    </message>
    <message>
        <source>a line shows at most {} sprites, so the player cannot have another colour</source>
        <translation>1 ラインに表示できるスプライトは {} 枚までなので、プレイヤーの色は増やせません</translation>
    </message>
    <message>
        <source>video memory holds at most {} sprite patterns</source>
        <translation>VRAM のスプライトパターンは {} 個までです</translation>
    </message>
    <message>
        <source>the player needs at least one layer</source>
        <translation>プレイヤーには 1 枚以上のレイヤーが必要です</translation>
    </message>
    <message>
        <source>a sprite table holds at most {} pictures</source>
        <translation>スプライトテーブルの絵は {} 枚までです</translation>
    </message>
    <message>
        <source>tile {} needs {} more characters, and only {} are free</source>
        <translation>タイル {} にはキャラクタがあと {} 個必要ですが、空きは {} 個です</translation>
    </message>
    <message>
        <source>character 0 cannot be drawn, because its code ends CHRPTN</source>
        <translation>キャラクタ 0 は CHRPTN の終端コードなので、描けません</translation>
    </message>
    <message>
        <source>a project holds at most {} tiles</source>
        <translation>プロジェクトのタイルは {} 個までです</translation>
    </message>
    <message>
        <source>the list has {} invaders, and its count holds up to {}</source>
        <translation>リストのインベーダーは {} 体ですが、数えられるのは {} 体までです</translation>
    </message>
    <message>
        <source>{} invaders are to play (NBSPMAX), and the list has {}</source>
        <translation>インベーダーを {} 体登場させる設定 (NBSPMAX) ですが、リストには {} 体しかありません</translation>
    </message>
    <message>
        <source>there is no ship</source>
        <translation>自機がありません</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; starts {} bytes into the table, and an offset holds up to 65535</source>
        <translation>スプライト「{}」はテーブルの {} バイト目から始まりますが、オフセットは 65535 までです</translation>
    </message>
    <message>
        <source>sprite &quot;{}&quot; uses pen {}, which is kept for mines</source>
        <translation>スプライト「{}」が機雷用のペン {} を使っています</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) is outside the {}x{} map</source>
        <translation>オブジェクト {}（{}）の位置 ({}, {}) は {}x{} のマップの外です</translation>
    </message>
    <message>
        <source>object {} ({}) at ({}, {}) has {} {}, outside {} to {}</source>
        <translation>オブジェクト {}（{}、位置 ({}, {})）の {} が {} で、{}～{} の範囲外です</translation>
    </message>
    <message>
        <source>there are {} spawn points, and their count holds up to 255</source>
        <translation>出現地点が {} 個ありますが、数えられるのは 255 個までです</translation>
    </message>
    <message>
        <source>there are {} spawn points, and the rules use only the first {}</source>
        <translation>出現地点が {} 個ありますが、ルールで使うのは最初の {} 個だけです</translation>
    </message>
    <message>
        <source>the key at ({}, {}) cannot be reached</source>
        <translation>({}, {}) の鍵には到達できません</translation>
    </message>
    <message>
        <source>the exit at ({}, {}) cannot be reached</source>
        <translation>({}, {}) の出口には到達できません</translation>
    </message>
    <message>
        <source>tile {} uses character {}, which is not defined</source>
        <translation>タイル {} が未定義のキャラクタ {} を使っています</translation>
    </message>
    <message>
        <source>tile {} redraws character {}, which the side panel needs as &apos;{}&apos;</source>
        <translation>タイル {} がキャラクタ {} を描き換えていますが、サイドパネルが「{}」として使います</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is also an enemy&apos;s tile</source>
        <translation>タイル {}（位置 ({}, {})）は敵のタイルでもあります</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) is not defined</source>
        <translation>タイル {}（位置 ({}, {})）は定義されていません</translation>
    </message>
    <message>
        <source>{} copy</source>
        <translation>{} のコピー</translation>
    </message>
    <message>
        <source>tile {} at ({}, {}) does not fit {} bits</source>
        <translation>タイル {}（位置 ({}, {})）は {} ビットに収まりません</translation>
    </message>
    <message>
        <source>the border is open at ({}, {}), where sample011&apos;s enemies would leave the map</source>
        <translation>外周の ({}, {}) が開いていて、sample011 の敵がマップの外へ出てしまいます</translation>
    </message>
    <message>
        <source>has more than the limit of {} layers, cels and other parts</source>
        <translation>レイヤーやセルなどの数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>has more than the limit of {} tags</source>
        <translation>タグが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>a name is longer than the limit of {} letters</source>
        <translation>上限の {} 文字を超える名前があります</translation>
    </message>
    <message>
        <source>the included files pass the limit of {} files or {} MiB</source>
        <translation>インクルードするファイルが上限の {} 個または {} MiB を超えています</translation>
    </message>
    <message>
        <source>files, macros and repeats are used more often than the limit of {}</source>
        <translation>ファイル、マクロ、繰り返しの使用回数が上限の {} を超えています</translation>
    </message>
    <message>
        <source>took the middle {}x{} of its {}x{}</source>
        <translation>{2}x{3} のうち中央の {0}x{1} を取り込みました</translation>
    </message>
    <message>
        <source>is {:.20}, so its cells keep their numbers but now stand side by side</source>
        <translation>{:.20} のマップなので、セルは番号を保ったまま縦横に並びます</translation>
    </message>
    <message>
        <source>has more than the limit of {} sprites</source>
        <translation>スプライトが上限の {} 個を超えています</translation>
    </message>
    <message>
        <source>names more than a tile file and a screen file</source>
        <translation>タイルと画面のファイル 1 つずつより多くを指定しています</translation>
    </message>
    <message>
        <source>holds {} bytes, and is neither a standard screen of {} nor an overscan one from iMPdraw or ConvImgCpc</source>
        <translation>{} バイトあり、標準の画面（{} バイト）でも、iMPdraw や ConvImgCpc のオーバースキャン画面でもありません</translation>
    </message>
    <message>
        <source>a layer has more cells than the limit of {0}x{0}</source>
        <translation>上限の {0}x{0} セルを超えるレイヤーがあります</translation>
    </message>
    <message>
        <source>the tile set&apos;s picture {}: {}</source>
        <translation>タイルセットの画像 {}: {}</translation>
    </message>
    <message>
        <source>the tile sets pass the limit of {0}x{0} pixels in all</source>
        <translation>タイルセットの合計が上限の {0}x{0} ピクセルを超えています</translation>
    </message>
    <message>
        <source>the tile sets have more than the limit of {} tiles</source>
        <translation>タイルセットの合計が上限の {} タイルを超えています</translation>
    </message>
    <message>
        <source>declares XML entities, which Tiled never does and which can expand without limit</source>
        <translation>XML エンティティを宣言しています。Tiled は使わない機能で、際限なく展開されるおそれがあります</translation>
    </message>
    <message>
        <source>damaged XML: {}</source>
        <translation>XML が壊れています: {}</translation>
    </message>
    <message>
        <source>the map&apos;s files and objects pass the limit of {} MiB in all</source>
        <translation>マップのファイルとオブジェクトの合計が上限の {} MiB を超えています</translation>
    </message>
    <message>
        <source>has an element with more than the limit of {} attributes</source>
        <translation>属性が上限の {} 個を超える要素があります</translation>
    </message>
    <message>
        <source>no invader that plays can be destroyed, so the round is won at once</source>
        <translation>登場するインベーダーをどれも破壊できないため、ラウンドは即クリアになります</translation>
    </message>
    <message>
        <source>the explosion has no pictures, so invaders just vanish</source>
        <translation>爆発の絵がないため、インベーダーはただ消えます</translation>
    </message>
    <message>
        <source>the mine pen is {}, and the last pen of mode {} is {}</source>
        <translation>機雷のペンは {} ですが、モード {} のペンは {} までです</translation>
    </message>
    <message>
        <source>the longest run is 0, so the enemies can never move</source>
        <translation>最大直進数が 0 なので、敵はまったく動けません</translation>
    </message>
    <message>
        <source>Add an explosion</source>
        <translation>爆発を追加</translation>
    </message>
    <message>
        <source>Which screen bytes are tested before a step, and how QUELSPT finds their owner</source>
        <translation>移動の前に調べる画面のバイトと、QUELSPT がその持ち主を探す方法</translation>
    </message>
    <message>
        <source>A dead invader returns after one to two times this delay, in units of 25 ticks (NEWINVAD)</source>
        <translation>倒したインベーダーはこの 1～2 倍の時間で復活します（25 ティック単位、NEWINVAD）</translation>
    </message>
    <message>
        <source>Fire lays the first tile whose role is flame, and flames defeat enemies</source>
        <translation>ボタンで、役割が「炎」の最初のタイルを置きます。炎で敵を倒せます</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <translation>書き込めません: フォルダーが存在しません</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <translation>書き込めません: フォルダーまたはデバイスです</translation>
    </message>
    <message>
        <source>track {}, sector #{:02X} is missing or damaged</source>
        <translation>トラック {}、セクター #{:02X} がないか壊れています</translation>
    </message>
    <message>
        <source>has no directory: its first track is not formatted</source>
        <translation>ディレクトリがありません: 最初のトラックがフォーマットされていません</translation>
    </message>
    <message>
        <source>track {} has no header</source>
        <translation>トラック {} にヘッダーがありません</translation>
    </message>
    <message>
        <source>cut &quot;{}&quot; into parts, since it is taller than the screen</source>
        <translation>「{}」は画面より高いため、分割しました</translation>
    </message>
    <message>
        <source>is {}, and the project&apos;s screens are drawn in another</source>
        <translation>は {} ですが、プロジェクトの画面は別のモードで描かれています</translation>
    </message>
    <message>
        <source>has more than the limit of {} bytes</source>
        <translation>は上限の {} バイトを超えています</translation>
    </message>
    <message>
        <source>{} holds at most {} sprites; the table pixels holds any number</source>
        <translation>{} のスプライトは {} 個までです。テーブル pixels には制限がありません</translation>
    </message>
    <message>
        <source>Moves of each invader in a tick. DIRHAS turns one that is blocked</source>
        <translation>1 ティックに各インベーダーが動く回数。ぶつかると DIRHAS が向きを変えます</translation>
    </message>
    <message>
        <source>no pen has #{:06X}</source>
        <translation>#{:06X} のペンがありません</translation>
    </message>
    <message>
        <source>the MSX has no #{:06X}</source>
        <translation>MSX に #{:06X} はありません</translation>
    </message>
    <message>
        <source>{}: {} → {}</source>
        <translation>{}: {} → {}</translation>
    </message>
    <message>
        <source>makes the maps too large for a project file, whose limit is {} MiB</source>
        <translation>マップがプロジェクトファイルの上限 {} MiB に収まらなくなります</translation>
    </message>
    <message>
        <source>must be 1, 2 or 4</source>
        <translation>は 1、2、4 のいずれかでなければなりません</translation>
    </message>
</context>
<context>
    <name>ObjectDrag</name>
    <message>
        <source>Move Objects</source>
        <translation>オブジェクトを移動</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>オブジェクトを削除</translation>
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
        <translation>選択したテーブルのバイト数: %L1</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1: %2 バイト</translation>
    </message>
    <message>
        <source>Your source has these values already.</source>
        <translation>ソースは既にこの値になっています。</translation>
    </message>
    <message>
        <source>Writing will change values in your source.</source>
        <translation>書き出すとソース内の値が変わります。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>Files in all: %1</source>
        <translation>ファイル数: %1</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 は既に存在します。置き換えますか？</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>sprite %1</source>
        <translation>スプライト %1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>ウェーブ %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>used %L1×</source>
        <translation>使用 %L1 回</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>No. %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>新規スプライト</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>スプライトを複製</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>スプライトを削除</translation>
    </message>
    <message>
        <source>lasts %1</source>
        <translation>長さ %1</translation>
    </message>
    <message>
        <source>no. %1 · %2</source>
        <translation>No. %1 · %2</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>New Empty Frame</source>
        <translation>空のフレームを追加</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>フレームを複製</translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation>フレームを削除</translation>
    </message>
    <message>
        <source>Missile and mine</source>
        <translation>ミサイルと機雷</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>facing up</source>
        <translation>上向き</translation>
    </message>
    <message>
        <source>facing right</source>
        <translation>右向き</translation>
    </message>
    <message>
        <source>facing down</source>
        <translation>下向き</translation>
    </message>
    <message>
        <source>facing left</source>
        <translation>左向き</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>新規タイル</translation>
    </message>
    <message>
        <source>Duplicate Tile</source>
        <translation>タイルを複製</translation>
    </message>
    <message>
        <source>Delete Tile</source>
        <translation>タイルを削除</translation>
    </message>
    <message>
        <source>invaders: %1</source>
        <translation>インベーダー: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新規レベル</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>レベルを複製</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>レベルを削除</translation>
    </message>
    <message>
        <source>the clipboard holds nothing that can be pasted here</source>
        <translation>クリップボードに、ここへ貼り付けられるものがありません</translation>
    </message>
    <message>
        <source>Pattern, colour</source>
        <translation>パターン、色</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト列</translation>
    </message>
    <message>
        <source>Obj %1</source>
        <translation>物 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>no enemies</source>
        <translation>敵なし</translation>
    </message>
    <message>
        <source>1 enemy: %1</source>
        <translation>敵 1 体: %1</translation>
    </message>
    <message>
        <source>%1 enemies: %2–%3</source>
        <translation>敵 %1 体: %2～%3</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>スタート地点</translation>
    </message>
    <message>
        <source>not used by the rules</source>
        <translation>ルール上は未使用</translation>
    </message>
    <message>
        <source>either type</source>
        <translation>どちらかのタイプ</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>タイプ %1</translation>
    </message>
    <message>
        <source>S</source>
        <comment>start</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language will change when Lutin next starts.</source>
        <translation>言語は次に Lutin を起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>キャラクタ %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>タイル %1、%2</translation>
    </message>
    <message>
        <source>screen %1</source>
        <translation>画面 %1</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>New Screen</source>
        <translation>新規画面</translation>
    </message>
    <message>
        <source>Duplicate Screen</source>
        <translation>画面を複製</translation>
    </message>
    <message>
        <source>Delete Screen</source>
        <translation>画面を削除</translation>
    </message>
    <message>
        <source>Ideal Colours</source>
        <translation>理想の色</translation>
    </message>
    <message>
        <source>Colour Monitor</source>
        <translation>カラーモニター</translation>
    </message>
    <message>
        <source>Green Screen</source>
        <translation>グリーンモニター</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>モニター</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>flame</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>More buttons</source>
        <translation>その他のボタン</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>レベルのキャンバス</translation>
    </message>
    <message>
        <source>Drag sprites here from the list.
The first one is the ship, and the others are invaders.</source>
        <translation>リストからスプライトをここへドラッグします。
最初が自機になり、残りはインベーダーになります。</translation>
    </message>
    <message>
        <source>byte %1, line %2 · %3</source>
        <translation>バイト %1、ライン %2 · %3</translation>
    </message>
    <message>
        <source>the ship</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>インベーダー %1</translation>
    </message>
    <message>
        <source>draw or import a sprite first</source>
        <translation>先にスプライトを描くかインポートしてください</translation>
    </message>
    <message>
        <source>Place Ship</source>
        <translation>自機を配置</translation>
    </message>
    <message>
        <source>Place Invader</source>
        <translation>インベーダーを配置</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArenaPage</name>
    <message>
        <source>a project holds at most %1 kinds</source>
        <translation>プロジェクトの種類は %1 個までです</translation>
    </message>
    <message>
        <source>kind %1</source>
        <translation>種類 %1</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Drag sprites here from the list. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>リストからスプライトをドラッグします。Shift+クリックやドラッグで複数選択、矢印キーで微調整、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Place Invaders</source>
        <translation>インベーダーを配置</translation>
    </message>
    <message>
        <source>Click to add the sprite that is chosen in the list as an invader.</source>
        <translation>クリックすると、リストで選んだスプライトをインベーダーとして追加します。</translation>
    </message>
    <message>
        <source>Place the Ship</source>
        <translation>自機を配置</translation>
    </message>
    <message>
        <source>Click to make the sprite that is chosen in the list the ship.</source>
        <translation>クリックすると、リストで選んだスプライトを自機にします。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Click an object to delete it.</source>
        <translation>クリックしたオブジェクトを削除します。</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>出現</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Cut Entries</source>
        <translation>項目を切り取り</translation>
    </message>
    <message>
        <source>Copy as DEFB Text</source>
        <translation>DEFB テキストとしてコピー</translation>
    </message>
    <message>
        <source>Paste DEFB Text</source>
        <translation>DEFB テキストを貼り付け</translation>
    </message>
    <message>
        <source>Paste Entries</source>
        <translation>項目を貼り付け</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>NBSPMAX: how many entries of TABLESP play</source>
        <translation>NBSPMAX: TABLESP のうち登場する項目の数</translation>
    </message>
    <message>
        <source>Invaders that play</source>
        <translation>登場する数</translation>
    </message>
    <message>
        <source>As many as the list holds</source>
        <translation>リストのすべて</translation>
    </message>
    <message>
        <source>New Kind</source>
        <translation>新規の種類</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>種類を削除</translation>
    </message>
    <message>
        <source>Kinds of invader</source>
        <translation>インベーダーの種類</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>Missiles that it takes</source>
        <translation>倒すのに必要なミサイルの数</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>The sprite numbers of its own explosion</source>
        <translation>専用の爆発のスプライト番号</translation>
    </message>
    <message>
        <source>the usual one</source>
        <translation>通常の爆発</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Runs through its sprite&apos;s frames</source>
        <translation>スプライトのフレームを順に表示します</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>破壊不可</translation>
    </message>
    <message>
        <source>Not counted towards clearing the round</source>
        <translation>ラウンドのクリア条件に数えません</translation>
    </message>
    <message>
        <source>Breeder</source>
        <translation>増殖</translation>
    </message>
    <message>
        <source>Multiplies when hit</source>
        <translation>撃たれると増えます</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>巡航</translation>
    </message>
    <message>
        <source>Turns only at the screen&apos;s edge, and waits at other obstacles</source>
        <translation>画面の端でだけ向きを変え、ほかの障害物の前では待ちます</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>無害</translation>
    </message>
    <message>
        <source>Cannot destroy the ship</source>
        <translation>自機を破壊しません</translation>
    </message>
    <message>
        <source>Give to the Selected Invaders</source>
        <translation>選択中の敵に適用</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>種類を変更</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kinds serve every wave. The table on the Spawns tab shows each invader&apos;s.</source>
        <translation>種類はすべてのウェーブで共通です。各インベーダーの種類は「出現」タブの表に表示されます。</translation>
    </message>
    <message>
        <source>Exported as TABLEJOY and TABLESP</source>
        <translation>TABLEJOY と TABLESP としてエクスポートされます</translation>
    </message>
    <message>
        <source>Ship and invaders</source>
        <translation>自機とインベーダー</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ArrangeBar</name>
    <message>
        <source>Arrange</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>左右中央揃え</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>上揃え</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>上下中央揃え</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>下揃え</translation>
    </message>
    <message>
        <source>Distribute Across</source>
        <translation>横に等間隔</translation>
    </message>
    <message>
        <source>Distribute Down</source>
        <translation>縦に等間隔</translation>
    </message>
    <message>
        <source>Form a Row</source>
        <translation>横一列に並べる</translation>
    </message>
    <message>
        <source>Form a Grid</source>
        <translation>格子に並べる</translation>
    </message>
    <message>
        <source>Form a V</source>
        <translation>V 字に並べる</translation>
    </message>
    <message>
        <source>Form a Circle</source>
        <translation>円形に並べる</translation>
    </message>
    <message>
        <source>Invaders in a formation</source>
        <translation>編隊のインベーダー数</translation>
    </message>
    <message>
        <source>A formation made from one selected invader has this many copies of it</source>
        <translation>1 体だけ選択して編隊を作ると、この数だけ複製します</translation>
    </message>
    <message>
        <source>of </source>
        <translation>数 </translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>編隊</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetList</name>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>None yet. Press + to add one.</source>
        <translation>まだありません。+ で追加します。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetModel</name>
    <message>
        <source>Reorder %1</source>
        <translation>%1を並べ替え</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
</context>
<context>
    <name>lutin::gui::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>スプライト(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;ile</source>
        <translation>タイル(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Tidy Up Doubled and Unused Art…</source>
        <translation>重複・未使用の絵を整理…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Autosave</name>
    <message>
        <source>untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash.
%1</source>
        <translation>未保存の作業をクラッシュから保護できません。
%1</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BudgetPanel</name>
    <message>
        <source>Budget</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The size of all the tables before packing. Click to see each, and to set the limit.</source>
        <translation>圧縮前の全テーブルの大きさです。クリックすると内訳を表示し、上限を設定できます。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The bytes that all the tables should fit in</source>
        <translation>全テーブルを収めたいバイト数</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> バイト</translation>
    </message>
    <message>
        <source>Table sizes</source>
        <translation>テーブルの大きさ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>%L1 over</source>
        <translation>%L1 超過</translation>
    </message>
    <message>
        <source>%L1 free</source>
        <translation>空き %L1</translation>
    </message>
    <message>
        <source>Budget: %L1 of %L2 bytes, %3</source>
        <translation>容量: %L1 / %L2 バイト、%3</translation>
    </message>
    <message>
        <source>Budget used</source>
        <translation>使用容量</translation>
    </message>
    <message>
        <source>Budget: %L1 bytes, %2</source>
        <translation>容量: %L1 バイト、%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Builder</name>
    <message>
        <source>B&amp;uild</source>
        <translation>ビルド(&amp;U)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Build As…</source>
        <translation>名前を付けてビルド…</translation>
    </message>
    <message>
        <source>Run in Emulator</source>
        <translation>エミュレーターで実行</translation>
    </message>
    <message>
        <source>Emulator…</source>
        <translation>エミュレーター…</translation>
    </message>
    <message>
        <source>CPC disc (*.dsk)</source>
        <translation>CPC ディスク (*.dsk)</translation>
    </message>
    <message>
        <source>CPC snapshot (*.sna)</source>
        <translation>CPC スナップショット (*.sna)</translation>
    </message>
    <message>
        <source>MSX cartridge (*.rom)</source>
        <translation>MSX カートリッジ (*.rom)</translation>
    </message>
    <message>
        <source>Start it with RUN&quot;GAME</source>
        <translation>RUN&quot;GAME で起動します</translation>
    </message>
    <message>
        <source>Which emulator should run the game?</source>
        <translation>どのエミュレーターでゲームを実行しますか？</translation>
    </message>
    <message>
        <source>The game was not built.</source>
        <translation>ゲームをビルドできませんでした。</translation>
    </message>
    <message>
        <source>Building the game…</source>
        <translation>ゲームをビルド中…</translation>
    </message>
    <message>
        <source>The folder of the last build has gone. Choose another place for the game.</source>
        <translation>前回のビルド先のフォルダーがありません。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>Built %1. The machine has room for %L2 more bytes</source>
        <translation>%1 をビルドしました。実機にはあと %L2 バイト入ります</translation>
    </message>
</context>
<context>
    <name>lutin::gui::BytesView</name>
    <message>
        <source>Bytes</source>
        <translation>バイト列</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>part of %1 bytes</source>
        <translation>%1 バイトの一部</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Canvas</name>
    <message>
        <source>Arrows move the cursor, with Ctrl by 8. Return clicks, and drags while it is held.</source>
        <translation>矢印キーでカーソルを移動します（Ctrl で 8 ずつ）。Enter でクリックし、押したままでドラッグします。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>No command has these words in its name</source>
        <translation>該当するコマンドはありません</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DangerPanel</name>
    <message>
        <source>Danger Map</source>
        <translation>危険度マップ</translation>
    </message>
    <message>
        <source>Show the danger map</source>
        <translation>危険度マップを表示</translation>
    </message>
    <message>
        <source>Seeds played</source>
        <translation>プレイ済みのシード</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存時間</translation>
    </message>
    <message>
        <source>Most danger</source>
        <translation>最大の危険度</translation>
    </message>
    <message>
        <source>Cancel the Danger Map</source>
        <translation>危険度マップを中止</translation>
    </message>
    <message>
        <source>Where enemies spend their time</source>
        <translation>敵がよくいる場所</translation>
    </message>
    <message>
        <source>rarely</source>
        <translation>まれ</translation>
    </message>
    <message>
        <source>How long an idle ship survives</source>
        <translation>動かない自機の生存時間</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 秒</translation>
    </message>
    <message>
        <source>Plays a minute of the level with each of the %1 seeds, without touching the keys.</source>
        <translation>%1 個のシードそれぞれで、キーに触れずにレベルを 1 分間プレイします。</translation>
    </message>
    <message>
        <source>%L1 s of the minute</source>
        <translation>1 分中 %L1 秒</translation>
    </message>
    <message>
        <source>It lasts the whole minute with every seed.</source>
        <translation>どのシードでも 1 分間生き残ります。</translation>
    </message>
    <message>
        <source>Half of the ships last %1 s or more, and the unluckiest %2 s. %3 of %4 last the whole minute.</source>
        <translation>半数は %1 秒以上、最短では %2 秒生き残ります。%4 機中 %3 機が 1 分間生き残ります。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DiskWatch</name>
    <message>
        <source>The project&apos;s file has changed or gone, and cannot be loaded: %1</source>
        <translation>プロジェクトのファイルが変更または削除され、読み込めません: %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>%1 changed on disc and was reloaded. Undo brings the earlier version back.</source>
        <translation>%1 がディスク上で変更されたため、再読み込みしました。「元に戻す」で前の内容に戻せます。</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>ディスク上で変更されました</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.</source>
        <translation>別のプログラムが「%1」を変更しましたが、未保存の変更があります。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の変更を残す(&amp;K)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::DrawingWorkspace</name>
    <message>
        <source>Byte Grid</source>
        <translation>バイトのグリッド</translation>
    </message>
    <message>
        <source>Character Grid</source>
        <translation>キャラクタのグリッド</translation>
    </message>
    <message>
        <source>Tiled View</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト列</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Editor</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Hide the History</source>
        <translation>履歴を隠す</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>CPC mode %1</source>
        <translation>CPC モード %1</translation>
    </message>
    <message>
        <source>sprite table %L1 of %L2 bytes</source>
        <translation>スプライトテーブル %L1 / %L2 バイト</translation>
    </message>
    <message>
        <source>MSX1</source>
        <translation>MSX1</translation>
    </message>
    <message>
        <source>enemies: %1</source>
        <translation>敵: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Emulator</name>
    <message>
        <source>CPC Emulator</source>
        <translation>CPC エミュレーター</translation>
    </message>
    <message>
        <source>MSX Emulator</source>
        <translation>MSX エミュレーター</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Choose the Program…</source>
        <translation>プログラムを選択…</translation>
    </message>
    <message>
        <source>%f stands for the game&apos;s file, which otherwise goes last. Put a path that has spaces in double quotes.</source>
        <translation>%f はゲームのファイルに置き換わります。なければ末尾に付きます。空白を含むパスは二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Game format</source>
        <translation>ゲームの形式</translation>
    </message>
    <message>
        <source>“%1” could not be started. Install it, or give its whole path.</source>
        <translation>「%1」を起動できませんでした。インストールするか、フルパスを指定してください。</translation>
    </message>
    <message>
        <source>“%1” ended with an error.
%2</source>
        <translation>「%1」はエラーで終了しました。
%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportOptions</name>
    <message>
        <source>Sprite layout</source>
        <translation>スプライトの配置</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Relative to the project&apos;s folder</source>
        <translation>プロジェクトのフォルダーからの相対パス</translation>
    </message>
    <message>
        <source>my source, in place</source>
        <translation>自分のソースを直接更新</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>The file&apos;s extension follows. In your own source, only the values of labelled tables change</source>
        <translation>ファイルの拡張子も変わります。自分のソースでは、ラベル付きテーブルの値だけが変わります</translation>
    </message>
    <message>
        <source>Write on every save</source>
        <translation>保存のたびに書き出す</translation>
    </message>
    <message>
        <source>Saving the project also writes this file</source>
        <translation>プロジェクトを保存すると、このファイルも書き出します</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>基数</translation>
    </message>
    <message>
        <source>How the values are written</source>
        <translation>値の書き方</translation>
    </message>
    <message>
        <source>hexadecimal</source>
        <translation>16 進数</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>10 進数</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>バイナリ</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>The assembler that will read the source</source>
        <translation>ソースを読むアセンブラ</translation>
    </message>
    <message>
        <source>Size constants</source>
        <translation>サイズ定数</translation>
    </message>
    <message>
        <source>SIZE_ for each table, and WIDTH_ and HEIGHT_ for each picture</source>
        <translation>テーブルごとに SIZE_、絵ごとに WIDTH_ と HEIGHT_ を出力します</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>The tables UNPACK_RLE and UNPACK_ZX0 are the Z80 routines that undo it</source>
        <translation>テーブル UNPACK_RLE と UNPACK_ZX0 が、展開用の Z80 ルーチンです</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>ZX0 version 2</source>
        <translation>ZX0 バージョン 2</translation>
    </message>
    <message>
        <source>At a fixed address</source>
        <translation>固定アドレスに配置</translation>
    </message>
    <message>
        <source>Without it, the tables lie wherever your program includes them</source>
        <translation>オフの場合、テーブルはプログラムが取り込んだ位置に置かれます</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>開始アドレス</translation>
    </message>
    <message>
        <source>The address of the first table, in hexadecimal</source>
        <translation>最初のテーブルのアドレス（16 進数）</translation>
    </message>
    <message>
        <source>Align to 256 bytes</source>
        <translation>256 バイト境界に揃える</translation>
    </message>
    <message>
        <source>Each table starts at a multiple of 256</source>
        <translation>各テーブルを 256 の倍数から始めます</translation>
    </message>
    <message>
        <source>Pointer tables</source>
        <translation>ポインターテーブル</translation>
    </message>
    <message>
        <source>The address of each picture, after the table that holds it</source>
        <translation>各テーブルの後に、それぞれの絵のアドレスを出力します</translation>
    </message>
    <message>
        <source>AMSDOS header</source>
        <translation>AMSDOS ヘッダー</translation>
    </message>
    <message>
        <source>BSAVE header</source>
        <translation>BSAVE ヘッダー</translation>
    </message>
    <message>
        <source>Lets BASIC load the file at its origin</source>
        <translation>BASIC から開始アドレスに読み込めるようにします</translation>
    </message>
    <message>
        <source>Art Studio</source>
        <translation>Art Studio</translation>
    </message>
    <message>
        <source>Art Studio needs it on a disc</source>
        <translation>ディスク上で Art Studio が必要とします</translation>
    </message>
    <message>
        <source>Art Studio&apos;s own</source>
        <translation>Art Studio 独自</translation>
    </message>
    <message>
        <source>Video tables</source>
        <translation>VRAM テーブル</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>SCREEN 2 has a bank of characters for each third of the screen</source>
        <translation>SCREEN 2 には、画面の 3 分の 1 ごとにキャラクタのバンクがあります</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1 つ</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3 つ</translation>
    </message>
    <message>
        <source>Tick “pixels” for masks, flipped copies and other byte orders, or “compiled” for routines that draw the sprites.</source>
        <translation>マスク、反転コピー、別のバイト順には「pixels」を、スプライトを描くルーチンには「compiled」をチェックします。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Masks leave out the project&apos;s transparent pen, or else pen 0</source>
        <translation>マスクはプロジェクトの透明ペン（なければペン 0）を抜きます</translation>
    </message>
    <message>
        <source>interleaved</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>別テーブル</translation>
    </message>
    <message>
        <source>Mirrored copies</source>
        <translation>左右反転のコピー</translation>
    </message>
    <message>
        <source>Adds each picture flipped from left to right</source>
        <translation>左右に反転した絵を追加します</translation>
    </message>
    <message>
        <source>Upside-down copies</source>
        <translation>上下反転のコピー</translation>
    </message>
    <message>
        <source>Adds each picture flipped from top to bottom</source>
        <translation>上下に反転した絵を追加します</translation>
    </message>
    <message>
        <source>Pre-shifted copies</source>
        <translation>シフト済みのコピー</translation>
    </message>
    <message>
        <source>Adds each picture at every pixel position within a byte</source>
        <translation>バイト内の各ピクセル位置にずらした絵を追加します</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Zigzag stores every second line from right to left</source>
        <translation>ジグザグでは 1 ラインおきに右から左へ格納します</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>行ごと</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>列ごと</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>Gray-code line order</source>
        <translation>グレイコードのライン順</translation>
    </message>
    <message>
        <source>Each eight lines in the order 0, 1, 3, 2, 6, 7, 5, 4</source>
        <translation>8 ラインごとに 0、1、3、2、6、7、5、4 の順にします</translation>
    </message>
    <message>
        <source>Only from a character row</source>
        <translation>文字行の先頭からのみ</translation>
    </message>
    <message>
        <source>Faster compiled sprites, which must start on line 0, 8, 16 and so on</source>
        <translation>コンパイル済みスプライトが速くなりますが、ライン 0、8、16… から描く必要があります</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>開始列</translation>
    </message>
    <message>
        <source>Compiled sprites are faster when they may only start on some byte columns</source>
        <translation>描き始めるバイト列を限定すると、コンパイル済みスプライトが速くなります</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>multiples of 4</source>
        <translation>4 の倍数</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWorkspace</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Choose the File…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Write Files</source>
        <translation>ファイルを書き出す</translation>
    </message>
    <message>
        <source>New Export</source>
        <translation>新規エクスポート</translation>
    </message>
    <message>
        <source>Delete Export</source>
        <translation>エクスポートを削除</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>This cannot be exported yet: %1</source>
        <translation>まだエクスポートできません: %1</translation>
    </message>
    <message>
        <source>Source to Update</source>
        <translation>更新するソース</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>ファイルを変更</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Double-click an entry of the list to export it alone. Exports are saved with the project, for lutin-cli export too.</source>
        <translation>リストの項目をダブルクリックすると、それだけをエクスポートします。設定はプロジェクトに保存され、lutin-cli export でも使われます。</translation>
    </message>
    <message>
        <source>Exported %1 files</source>
        <translation>%1 個のファイルをエクスポートしました</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ExportWriter</name>
    <message>
        <source>Writing the exported files…</source>
        <translation>ファイルを書き出し中…</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>This project&apos;s exports write outside its folder. Allow that for these files?</source>
        <translation>このプロジェクトのエクスポートは、フォルダーの外に書き込みます。次のファイルについて許可しますか？</translation>
    </message>
    <message>
        <source>This source was not written by Lutin. Replace all of it?</source>
        <translation>このソースは Lutin が書いたものではありません。全体を置き換えますか？</translation>
    </message>
    <message>
        <source>Exporting would overwrite files that exist already. Replace them?</source>
        <translation>エクスポートすると既存のファイルを上書きします。置き換えますか？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Form</name>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
</context>
<context>
    <name>lutin::gui::GameObject</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>exploding</source>
        <translation>爆発中</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>破壊不可</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>増殖</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>巡航</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>無害</translation>
    </message>
    <message>
        <source>animated</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>invader %1</source>
        <translation>インベーダー %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Column, line</source>
        <translation>列、ライン</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>識別番号</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>対角</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>0 (dead)</source>
        <translation>0（撃破）</translation>
    </message>
    <message>
        <source>Bytes × lines</source>
        <translation>バイト×ライン</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>残り耐久力</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Tile x, y</source>
        <translation>タイル x, y</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Immunity</source>
        <translation>無敵時間</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>on the map</source>
        <translation>マップ上</translation>
    </message>
    <message>
        <source>defeated</source>
        <translation>撃破</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>直進数</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Hit flag</source>
        <translation>ヒットフラグ</translation>
    </message>
    <message>
        <source>Spawn x, y</source>
        <translation>出現 x, y</translation>
    </message>
    <message>
        <source>Tile beneath</source>
        <translation>下のタイル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>敵 %1</translation>
    </message>
    <message>
        <source>%1 hit %2</source>
        <translation>%1 が %2 に命中</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>インベーダー</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>Last hit</source>
        <translation>最後の命中</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>Enemies out</source>
        <translation>出現中の敵</translation>
    </message>
    <message>
        <source>Window x, y</source>
        <translation>表示位置 x, y</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>乱数</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportCanvas</name>
    <message>
        <source>Level: %1</source>
        <translation>レベル: %1</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクタ</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>タイル: %1</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>インポートのプレビュー</translation>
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
        <translation>似たものを統合</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Import %1 Files</source>
        <translation>%1 個のファイルをインポート</translation>
    </message>
    <message>
        <source>Import notes</source>
        <translation>インポートのメモ</translation>
    </message>
    <message>
        <source>As previewed:</source>
        <translation>プレビューの内容:</translation>
    </message>
    <message>
        <source>Import obstacle</source>
        <translation>インポートできない理由</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Accept the import</source>
        <translation>インポートを実行</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示対象</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>問題箇所</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>This would change nothing in the project.</source>
        <translation>プロジェクトは何も変わりません。</translation>
    </message>
    <message>
        <source>x %1, y %2: %3</source>
        <translation>x %1, y %2: %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>These tables have no picture.</source>
        <translation>これらのテーブルには絵がありません。</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>元の画像を表示</translation>
    </message>
    <message>
        <source>Trying the import</source>
        <translation>インポートを試行中</translation>
    </message>
    <message>
        <source>Trying the import…</source>
        <translation>インポートを試行中…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ImportForm</name>
    <message>
        <source>Machine</source>
        <translation>機種</translation>
    </message>
    <message>
        <source>CPC, mode 0</source>
        <translation>CPC、モード 0</translation>
    </message>
    <message>
        <source>CPC, mode 1</source>
        <translation>CPC、モード 1</translation>
    </message>
    <message>
        <source>CPC, mode 2</source>
        <translation>CPC、モード 2</translation>
    </message>
    <message>
        <source>MSX</source>
        <translation>MSX</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>As</source>
        <translation>取り込み方</translation>
    </message>
    <message>
        <source>what suits it</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>tiles and a map</source>
        <translation>タイルとマップ</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>a spawn list</source>
        <translation>出現リスト</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>セルの幅</translation>
    </message>
    <message>
        <source>In the machine&apos;s pixels</source>
        <translation>実機のピクセル単位</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>セルの高さ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Step through the widths until the picture appears</source>
        <translation>絵が現れるまで幅を変えてみてください</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The lines of each picture</source>
        <translation>絵 1 枚のライン数</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>The bytes to pass over first</source>
        <translation>先頭で読み飛ばすバイト数</translation>
    </message>
    <message>
        <source> lines</source>
        <translation> ライン</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> バイト</translation>
    </message>
    <message>
        <source>A cell has</source>
        <translation>1 セル</translation>
    </message>
    <message>
        <source>8 bits</source>
        <translation>8 ビット</translation>
    </message>
    <message>
        <source>4 bits</source>
        <translation>4 ビット</translation>
    </message>
    <message>
        <source>2 bits</source>
        <translation>2 ビット</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>取り込み先</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>開始番号</translation>
    </message>
    <message>
        <source>The number from which on tiles replace what is there</source>
        <translation>この番号以降の既存のタイルを置き換えます</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空のセル</translation>
    </message>
    <message>
        <source>The tile for cells that hold none</source>
        <translation>タイルのないセルに使うタイル</translation>
    </message>
    <message>
        <source>where there is room</source>
        <translation>空いている所</translation>
    </message>
    <message>
        <source>a blank tile</source>
        <translation>空白のタイル</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>the best, or 0, 26, 6…</source>
        <translation>自動、または 0, 26, 6…</translation>
    </message>
    <message>
        <source>Firmware numbers from pen 0 on</source>
        <translation>ペン 0 から順に、ファームウェアの番号</translation>
    </message>
    <message>
        <source>One bit a pixel</source>
        <translation>1 ピクセル 1 ビット</translation>
    </message>
    <message>
        <source>As a font has</source>
        <translation>フォントのような形式</translation>
    </message>
    <message>
        <source>A mask before each byte</source>
        <translation>各バイトの前にマスク</translation>
    </message>
    <message>
        <source>Double-width pixels</source>
        <translation>倍幅のピクセル</translation>
    </message>
    <message>
        <source>Two pixels of the picture make one of the machine</source>
        <translation>画像の 2 ピクセルを実機の 1 ピクセルにします</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>ディザ</translation>
    </message>
    <message>
        <source>Mix two pens for a colour that none has</source>
        <translation>どのペンにもない色を、2 本のペンを混ぜて表します</translation>
    </message>
    <message>
        <source>Keep its colour numbers</source>
        <translation>色番号を保持</translation>
    </message>
    <message>
        <source>Take them as pens, whatever colours they have</source>
        <translation>実際の色にかかわらず、そのままペン番号にします</translation>
    </message>
    <message>
        <source>Keep the background</source>
        <translation>背景を残す</translation>
    </message>
    <message>
        <source>Otherwise the colour at the sprites&apos; corners is see-through</source>
        <translation>オフの場合、スプライトの四隅の色を透明にします</translation>
    </message>
    <message>
        <source>Merge tiles to fit</source>
        <translation>収まるようタイルを統合</translation>
    </message>
    <message>
        <source>The most alike become one</source>
        <translation>最も似たものを 1 つにします</translation>
    </message>
    <message>
        <source>“%1” is not an ink&apos;s number</source>
        <translation>「%1」はインクの番号ではありません</translation>
    </message>
    <message>
        <source>Colours follow the patterns</source>
        <translation>パターンの後に色が続く</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> セル</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LayersPanel</name>
    <message>
        <source>Hardware sprites</source>
        <translation>ハードウェアスプライト</translation>
    </message>
    <message>
        <source>Drop the Player&apos;s Empty Layers</source>
        <translation>プレイヤーの空のレイヤーを削除</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>使用枚数</translation>
    </message>
    <message>
        <source>Change Layer Colour</source>
        <translation>レイヤーの色を変更</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>%1
A right click gives this layer the chosen colour, in every pose.</source>
        <translation>%1
右クリックで、すべてのポーズのこのレイヤーを選択中の色にします。</translation>
    </message>
    <message>
        <source>%1, at x %2, y %3</source>
        <translation>%1、位置 x %2, y %3</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line. A line shows only %3, so some would vanish.</source>
        <translation>合計 %1 枚、1 ラインに最大 %2 枚です。表示できるのは %3 枚までなので、一部が消えます。</translation>
    </message>
    <message>
        <source>%1 in all, and up to %2 on a line, of the %3 that it can show.</source>
        <translation>合計 %1 枚、1 ラインに最大 %2 枚です（表示できるのは %3 枚まで）。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelPage</name>
    <message>
        <source>Level page</source>
        <translation>レベルのページ</translation>
    </message>
    <message>
        <source>Level settings</source>
        <translation>レベルの設定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>maze, for Lutin&apos;s engine</source>
        <translation>迷路（Lutin のエンジン用）</translation>
    </message>
    <message>
        <source>2×2 tiles, for your engine</source>
        <translation>2×2 タイル（自作エンジン用）</translation>
    </message>
    <message>
        <source>characters, for your engine</source>
        <translation>キャラクタ（自作エンジン用）</translation>
    </message>
    <message>
        <source>arena wave</source>
        <translation>アリーナのウェーブ</translation>
    </message>
    <message>
        <source>tile map, for your engine</source>
        <translation>タイルマップ（自作エンジン用）</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>レベルの種類</translation>
    </message>
    <message>
        <source>A map for your own engine is exported, but not played, and has none of our engine&apos;s limits</source>
        <translation>自作エンジン用のマップはエクスポートできますがプレイはできず、Lutin のエンジンの制限も受けません</translation>
    </message>
    <message>
        <source>Change Kind of Level</source>
        <translation>レベルの種類を変更</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>オブジェクトを複製</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>オブジェクトを削除</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>すべてのオブジェクトを選択</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>オブジェクトを移動</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>左へ微調整</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>右へ微調整</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>上へ微調整</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>下へ微調整</translation>
    </message>
    <message>
        <source>Deselect Objects</source>
        <translation>オブジェクトの選択を解除</translation>
    </message>
</context>
<context>
    <name>lutin::gui::LevelWorkspace</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>New CPC Project, 16 Colours</source>
        <translation>新規 CPC プロジェクト（16 色）</translation>
    </message>
    <message>
        <source>New CPC Project, 4 Colours</source>
        <translation>新規 CPC プロジェクト（4 色）</translation>
    </message>
    <message>
        <source>New CPC Project, 2 Colours</source>
        <translation>新規 CPC プロジェクト（2 色）</translation>
    </message>
    <message>
        <source>New MSX Project</source>
        <translation>新規 MSX プロジェクト</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近のプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Lutin</source>
        <translation>Lutin について(&amp;A)</translation>
    </message>
    <message>
        <source>About Lutin</source>
        <translation>Lutin について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;An editor for Amstrad CPC and MSX1 games.&lt;/p&gt;&lt;p&gt;Its source is under the MIT licence. The games that you make are your own.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lutin %1&lt;/h3&gt;&lt;p&gt;Amstrad CPC と MSX1 のゲームを作るエディターです。&lt;/p&gt;&lt;p&gt;ソースコードは MIT ライセンスです。作ったゲームはあなたのものです。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>ライトテーマ</translation>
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
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of cells that get one of the stamp&apos;s tiles, at random</source>
        <translation>スタンプのタイルをランダムに置くセルの割合</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapCanvas</name>
    <message>
        <source>Level canvas</source>
        <translation>レベルのキャンバス</translation>
    </message>
    <message>
        <source>The game draws the map here</source>
        <translation>ゲームはここにマップを描きます</translation>
    </message>
    <message>
        <source>Life, keys and score</source>
        <translation>ライフ、鍵、得点</translation>
    </message>
    <message>
        <source>x %1, y %2 · %3</source>
        <translation>x %1, y %2 · %3</translation>
    </message>
    <message>
        <source>add a terrain on the Tiles tab, and give it tiles</source>
        <translation>「タイル」タブで地形を追加し、タイルを割り当ててください</translation>
    </message>
    <message>
        <source>define a type of object on the Types tab first</source>
        <translation>先に「タイプ」タブでオブジェクトのタイプを定義してください</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>スタート地点を配置</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>オブジェクトを配置</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapPage</name>
    <message>
        <source>Select and Move Objects</source>
        <translation>オブジェクトの選択と移動</translation>
    </message>
    <message>
        <source>Drag objects. Shift+click or a drag selects several; arrow keys nudge; a right click deletes.</source>
        <translation>オブジェクトをドラッグします。Shift+クリックやドラッグで複数選択、矢印キーで微調整、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Place Your Own Objects</source>
        <translation>独自のオブジェクトを配置</translation>
    </message>
    <message>
        <source>Click to add an object of the type that is chosen on the Types tab.</source>
        <translation>クリックすると、「タイプ」タブで選んだタイプのオブジェクトを追加します。</translation>
    </message>
    <message>
        <source>Place Spawn Points</source>
        <translation>出現地点を配置</translation>
    </message>
    <message>
        <source>Click to add a spawn point. A right click deletes one.</source>
        <translation>クリックで出現地点を追加し、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>スタート地点を配置</translation>
    </message>
    <message>
        <source>Click where the player starts.</source>
        <translation>プレイヤーが始める場所をクリックします。</translation>
    </message>
    <message>
        <source>Brush and overlays</source>
        <translation>ブラシとオーバーレイ</translation>
    </message>
    <message>
        <source>Minimap When Zoomed In</source>
        <translation>拡大時にミニマップを表示</translation>
    </message>
    <message>
        <source>Game Window</source>
        <translation>ゲームの表示範囲</translation>
    </message>
    <message>
        <source>Tile Roles</source>
        <translation>タイルの役割</translation>
    </message>
    <message>
        <source>What the Player Can Reach</source>
        <translation>プレイヤーが行ける範囲</translation>
    </message>
    <message>
        <source>Screen Around the Map</source>
        <translation>マップの周りの画面</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Drag over several tiles, or with the right button on the map, to pick a stamp.</source>
        <translation>複数のタイルをドラッグするか、マップ上を右ドラッグするとスタンプになります。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>マップ上</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>a level has only one start</source>
        <translation>スタート地点はレベルに 1 つだけです</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>ルールセット</translation>
    </message>
    <message>
        <source>Sets the rules in which the standard game and the sample011 program differ</source>
        <translation>標準のゲームと sample011 とで異なるルールをまとめて設定します</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>カスタム</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MapSettings</name>
    <message>
        <source>Depth</source>
        <translation>ビット数</translation>
    </message>
    <message>
        <source>The bits that each tile takes in the exported map</source>
        <translation>エクスポートしたマップで 1 タイルが占めるビット数</translation>
    </message>
    <message>
        <source>the fewest bits that fit</source>
        <translation>収まる最小のビット数</translation>
    </message>
    <message>
        <source>2 bits: tiles 0 to 3</source>
        <translation>2 ビット: タイル 0～3</translation>
    </message>
    <message>
        <source>4 bits: tiles 0 to 15</source>
        <translation>4 ビット: タイル 0～15</translation>
    </message>
    <message>
        <source>8 bits: any tile</source>
        <translation>8 ビット: すべてのタイル</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>The part of the map that stays where it is</source>
        <translation>マップのうち動かさない部分</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>マップのサイズを変更</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>The same seed always gives the same maze</source>
        <translation>同じシードからは常に同じ迷路ができます</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> マス幅</translation>
    </message>
    <message>
        <source>How many more walls are opened. With none, there is one way between any two places.</source>
        <translation>追加で開ける壁の量です。0 なら、どの 2 地点の間も道は 1 本だけです。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate Maze</source>
        <translation>迷路を生成</translation>
    </message>
    <message>
        <source>Replaces the map with a maze, whose walls are the chosen tile</source>
        <translation>選択中のタイルを壁にした迷路で、マップを置き換えます</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の迷路</translation>
    </message>
    <message>
        <source>Generates the maze of the next seed</source>
        <translation>次のシードの迷路を生成します</translation>
    </message>
    <message>
        <source>Maze generator</source>
        <translation>迷路ジェネレーター</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> マス高</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Marquee</name>
    <message>
        <source>Move Selection</source>
        <translation>選択範囲を移動</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>シフト</translation>
    </message>
</context>
<context>
    <name>lutin::gui::MiniPlayer</name>
    <message>
        <source>Mini player</source>
        <translation>ミニプレイヤー</translation>
    </message>
    <message>
        <source>Mini screen</source>
        <translation>ミニ画面</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ModeDialog</name>
    <message>
        <source>Change Mode</source>
        <translation>モードを変更</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Mode 0: 160×200, 16 pens</source>
        <translation>モード 0: 160×200、ペン 16 本</translation>
    </message>
    <message>
        <source>Mode 1: 320×200, 4 pens</source>
        <translation>モード 1: 320×200、ペン 4 本</translation>
    </message>
    <message>
        <source>Mode 2: 640×200, 2 pens</source>
        <translation>モード 2: 640×200、ペン 2 本</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>失われるもの</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>There is no room for pens %1. Their %L2 pixels take the closest ink that is kept.</source>
        <translation>ペン %1 は残せません。その %L2 ピクセルは、残るインクのうち最も近いものになります。</translation>
    </message>
    <message>
        <source>Pixels become wider, so %L1 of them give way to a neighbour.</source>
        <translation>ピクセルの幅が広がるため、%L1 個が隣のピクセルに置き換わります。</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>失われるものはありません。</translation>
    </message>
    <message>
        <source>Every picture keeps its size on the screen and in bytes.</source>
        <translation>どの絵も、画面上の大きさとバイト数は変わりません。</translation>
    </message>
    <message>
        <source>Mode 2 is for export only: Lutin&apos;s engine cannot play it.</source>
        <translation>モード 2 はエクスポート専用で、Lutin のエンジンではプレイできません。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Converting the pictures…</source>
        <translation>絵を変換中…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Notice</name>
    <message>
        <source>Notice</source>
        <translation>お知らせ</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTable</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>“%1” is not an address such as #C050</source>
        <translation>「%1」は #C050 のようなアドレスではありません</translation>
    </message>
    <message>
        <source>%1 is a number from 0 to %2, not “%3”</source>
        <translation>%1 は 0～%2 の数値です（「%3」は使えません）</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>either</source>
        <translation>1 か 2</translation>
    </message>
    <message>
        <source>type 1</source>
        <translation>タイプ 1</translation>
    </message>
    <message>
        <source>type 2</source>
        <translation>タイプ 2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>The type of a spawn point&apos;s enemies, or of an object</source>
        <translation>出現地点の敵、またはオブジェクトのタイプ</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Its number in the sprite table</source>
        <translation>スプライトテーブルでの番号</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>The screen address of its top-left byte</source>
        <translation>左上のバイトの画面アドレス</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>In bytes</source>
        <translation>バイト単位</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>In lines</source>
        <translation>ライン単位</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Set up on the Kinds tab</source>
        <translation>「種類」タブで設定します</translation>
    </message>
    <message>
        <source>In tiles, from 0</source>
        <translation>タイル単位（0 から）</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>How many enemies a spawn point gives, and their places in the enemy table; or an object&apos;s values</source>
        <translation>出現地点から出る敵の数と敵テーブルでの位置、またはオブジェクトの値</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectTypesPanel</name>
    <message>
        <source>Object types</source>
        <translation>オブジェクトのタイプ</translation>
    </message>
    <message>
        <source>none yet: add one with +</source>
        <translation>まだありません。+ で追加します</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>タイプ名</translation>
    </message>
    <message>
        <source>Its labels are made from it</source>
        <translation>ラベルはこの名前から作られます</translation>
    </message>
    <message>
        <source>These objects are for your own engine, and are exported in the table OBJECTS.</source>
        <translation>これらのオブジェクトは自作エンジン用で、テーブル OBJECTS にエクスポートされます。</translation>
    </message>
    <message>
        <source>New Object Type</source>
        <translation>新規オブジェクトタイプ</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>タイプ %1</translation>
    </message>
    <message>
        <source>Delete the Type and Its Objects</source>
        <translation>タイプとそのオブジェクトを削除</translation>
    </message>
    <message>
        <source>Delete Object Type</source>
        <translation>オブジェクトタイプを削除</translation>
    </message>
    <message>
        <source>Your object types</source>
        <translation>独自のオブジェクトタイプ</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>フィールド %1</translation>
    </message>
    <message>
        <source>Fields, in export order</source>
        <translation>フィールド（出力順）</translation>
    </message>
    <message>
        <source>New Field</source>
        <translation>新規フィールド</translation>
    </message>
    <message>
        <source>Move Field Up</source>
        <translation>フィールドを上へ</translation>
    </message>
    <message>
        <source>Move Field Down</source>
        <translation>フィールドを下へ</translation>
    </message>
    <message>
        <source>Delete Field</source>
        <translation>フィールドを削除</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>フィールド名</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>a value that you set</source>
        <translation>自分で設定する値</translation>
    </message>
    <message>
        <source>the object&apos;s x, in tiles</source>
        <translation>オブジェクトの x（タイル単位）</translation>
    </message>
    <message>
        <source>the object&apos;s y, in tiles</source>
        <translation>オブジェクトの y（タイル単位）</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>格納形式</translation>
    </message>
    <message>
        <source>a byte</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>a word, low byte first</source>
        <translation>ワード（下位バイトが先）</translation>
    </message>
    <message>
        <source>A value outside the range is an error. Negative values are stored in two&apos;s complement.</source>
        <translation>範囲外の値はエラーになります。負の値は 2 の補数で格納します。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>What a new object starts with</source>
        <translation>新しいオブジェクトの初期値</translation>
    </message>
    <message>
        <source>%1 · %2, %3 to %4</source>
        <translation>%1 · %2、%3～%4</translation>
    </message>
    <message>
        <source>word</source>
        <translation>ワード</translation>
    </message>
    <message>
        <source>byte</source>
        <translation>バイト</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObjectValuesPanel</name>
    <message>
        <source>From %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ObstacleBanner</name>
    <message>
        <source>Why it cannot be played</source>
        <translation>プレイできない理由</translation>
    </message>
    <message>
        <source>The game cannot start from there. %1.</source>
        <translation>そこからはゲームを始められません。%1。</translation>
    </message>
    <message>
        <source>This level cannot be played. %1.</source>
        <translation>このレベルはプレイできません。%1。</translation>
    </message>
    <message>
        <source>Play from the Start</source>
        <translation>最初からプレイ</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>場所を表示</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PaintCanvas</name>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択範囲を反転</translation>
    </message>
    <message>
        <source>Use as Brush</source>
        <translation>ブラシとして使う</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>時計回りに回転</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>反時計回りに回転</translation>
    </message>
    <message>
        <source>Shift Left, Wrapping</source>
        <translation>左へループシフト</translation>
    </message>
    <message>
        <source>Shift Right, Wrapping</source>
        <translation>右へループシフト</translation>
    </message>
    <message>
        <source>Shift Up, Wrapping</source>
        <translation>上へループシフト</translation>
    </message>
    <message>
        <source>Shift Down, Wrapping</source>
        <translation>下へループシフト</translation>
    </message>
    <message>
        <source>there is nothing here to make a brush of</source>
        <translation>ブラシにできるものがありません</translation>
    </message>
    <message>
        <source>size %1×%2</source>
        <translation>サイズ %1×%2</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>選択範囲 %1×%2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PenPanel</name>
    <message>
        <source>Pens</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Change Ink</source>
        <translation>インクを変更</translation>
    </message>
    <message>
        <source>This Pen Is Transparent</source>
        <translation>このペンを透明にする</translation>
    </message>
    <message>
        <source>Change Transparent Pen</source>
        <translation>透明ペンを変更</translation>
    </message>
    <message>
        <source>Make the chosen pen transparent, for masks</source>
        <translation>選択中のペンをマスク用に透明にします</translation>
    </message>
    <message>
        <source>Change Mode…</source>
        <translation>モードを変更…</translation>
    </message>
    <message>
        <source>Merge Pens</source>
        <translation>ペンを統合</translation>
    </message>
    <message>
        <source>no two plain pens in use have the same ink</source>
        <translation>使用中の通常のペンに、同じインクのものはありません</translation>
    </message>
    <message>
        <source>Swap the Two Pens Everywhere</source>
        <translation>2 本のペンを全体で入れ替え</translation>
    </message>
    <message>
        <source>Merge the Right Button&apos;s Pen into the Left&apos;s</source>
        <translation>右ボタンのペンを左ボタンのペンに統合</translation>
    </message>
    <message>
        <source>Merge Pens of the Same Ink</source>
        <translation>同じインクのペンを統合</translation>
    </message>
    <message>
        <source>Swap Pens</source>
        <translation>ペンを入れ替え</translation>
    </message>
    <message>
        <source>Pen %1: %2</source>
        <translation>ペン %1: %2</translation>
    </message>
    <message>
        <source>Pixels in the project: %L1</source>
        <translation>プロジェクト内のピクセル数: %L1</translation>
    </message>
    <message>
        <source>Masks leave this pen out.</source>
        <translation>マスクはこのペンを抜きます。</translation>
    </message>
    <message>
        <source>The engine knows mines by this pen.</source>
        <translation>エンジンはこのペンを機雷と見なします。</translation>
    </message>
    <message>
        <source>Drag it onto another to swap them everywhere, or with Ctrl to merge them.</source>
        <translation>別のペンへドラッグすると全体で入れ替え、Ctrl を押しながらだと統合します。</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>モード %1</translation>
    </message>
    <message>
        <source>Change the project&apos;s mode</source>
        <translation>プロジェクトのモードを変更</translation>
    </message>
    <message>
        <source>firmware %1 · hardware %2 (%3)</source>
        <translation>ファームウェア %1 · ハードウェア %2 (%3)</translation>
    </message>
    <message>
        <source>Left button: %1
Right button: %2</source>
        <translation>左ボタン: %1
右ボタン: %2</translation>
    </message>
    <message>
        <source>Ink of pen %1: %2</source>
        <translation>ペン %1 のインク: %2</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PictureView</name>
    <message>
        <source>Exported picture</source>
        <translation>エクスポートする画像</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PixelCanvas</name>
    <message>
        <source>Swap the Buttons&apos; Pens</source>
        <translation>左右ボタンのペンを入れ替え</translation>
    </message>
    <message>
        <source>Previous Pen</source>
        <translation>前のペン</translation>
    </message>
    <message>
        <source>Next Pen</source>
        <translation>次のペン</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>pen %1</source>
        <translation>ペン %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>a click also changes the outlined pixels (%1)</source>
        <translation>クリックすると枠で囲んだピクセル（%1）も変わります</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayCanvas</name>
    <message>
        <source>column %1, line %2 · %3</source>
        <translation>列 %1、ライン %2 · %3</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1: click to inspect it</source>
        <translation>%1: クリックで詳細を表示</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires.</source>
        <translation>矢印キーか WASD で移動し、Space で発射します。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::PlayWorkspace</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>ゲーム画面</translation>
    </message>
    <message>
        <source>Show the Play Workspace</source>
        <translation>プレイ画面を表示</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Whole Map</source>
        <translation>マップ全体</translation>
    </message>
    <message>
        <source>Cursor keys or WASD steer and Space fires. Click an object to inspect it. Edits show in the running game.</source>
        <translation>矢印キーか WASD で移動し、Space で発射します。オブジェクトをクリックすると詳細を表示します。編集は実行中のゲームに反映されます。</translation>
    </message>
    <message>
        <source>The game appears here once its level can be played.</source>
        <translation>レベルがプレイできるようになると、ここにゲームが表示されます。</translation>
    </message>
    <message>
        <source>Replays and Pictures</source>
        <translation>リプレイと画像</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>Play-test seed</source>
        <translation>テストプレイのシード</translation>
    </message>
    <message>
        <source>Starts this play-test again with another seed. The project keeps its own.</source>
        <translation>別のシードでテストプレイをやり直します。プロジェクトのシードは変わりません。</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>シード </translation>
    </message>
    <message>
        <source>Project seed</source>
        <translation>既定のシード</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>A European MSX shows 50 frames a second, and a Japanese one 60</source>
        <translation>欧州の MSX は毎秒 50 フレーム、日本の MSX は 60 フレームです</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Play panels</source>
        <translation>プレイのパネル</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危険度</translation>
    </message>
    <message>
        <source>Point at a place in the Level workspace, then press Ctrl+F5</source>
        <translation>「レベル」で場所を指してから Ctrl+F5 を押してください</translation>
    </message>
    <message>
        <source>Inspect the Next Object</source>
        <translation>次のオブジェクトの詳細</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題はありません</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ProjectFiles</name>
    <message>
        <source>Lutin projects (*.lutin)</source>
        <translation>Lutin プロジェクト (*.lutin)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>サンプルを開けませんでした。</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>プロジェクトを開けませんでした。</translation>
    </message>
    <message>
        <source>Changed on Disc</source>
        <translation>ディスク上で変更されました</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving would lose its changes; Save As keeps both versions.</source>
        <translation>別のプログラムが「%1」を変更しました。保存するとその変更は失われます。名前を付けて保存すれば両方残せます。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Change File</source>
        <translation>ファイルを変更</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」の変更を保存しますか？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Sources, pictures and maps (%1);;All files (*)</source>
        <translation>ソース、画像、マップ (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 をインポートしました</translation>
    </message>
    <message>
        <source>Imported %1 files</source>
        <translation>%1 個のファイルをインポートしました</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>プロジェクトは保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Reading the files to import…</source>
        <translation>インポートするファイルを読み込み中…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>保存しない(&amp;N)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Recorder</name>
    <message>
        <source>Save Replay…</source>
        <translation>リプレイを保存…</translation>
    </message>
    <message>
        <source>Save Run as GIF…</source>
        <translation>プレイを GIF で保存…</translation>
    </message>
    <message>
        <source>Save Frame as PNG…</source>
        <translation>フレームを PNG で保存…</translation>
    </message>
    <message>
        <source>Open Replay…</source>
        <translation>リプレイを開く…</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>Making the GIF: %p%</source>
        <translation>GIF を作成中: %p%</translation>
    </message>
    <message>
        <source>Cancel the GIF</source>
        <translation>GIF の作成を中止</translation>
    </message>
    <message>
        <source>The GIF was not saved</source>
        <translation>GIF は保存されませんでした</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存されませんでした。</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>リプレイを開く</translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation>リプレイ (*.replay);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The replay was not opened.</source>
        <translation>リプレイを開けませんでした。</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>リプレイ (*.replay)</translation>
    </message>
    <message>
        <source>The project was edited during this run, so the same keys may play another game.</source>
        <translation>プレイ中にプロジェクトが編集されたため、同じ入力でも別の展開になることがあります。</translation>
    </message>
    <message>
        <source>Save Run as GIF</source>
        <translation>プレイを GIF で保存</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF アニメーション (*.gif)</translation>
    </message>
    <message>
        <source>Save Frame as PNG</source>
        <translation>フレームを PNG で保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Scoreboard</name>
    <message>
        <source>Held by an error</source>
        <translation>エラーのため停止中</translation>
    </message>
    <message>
        <source>Press F5 or Space to play</source>
        <translation>F5 か Space でプレイ</translation>
    </message>
    <message>
        <source>Paused: F6 continues</source>
        <translation>一時停止中: F6 で再開</translation>
    </message>
    <message>
        <source>Replay: steer to take over</source>
        <translation>リプレイ: 操作すると引き継ぎます</translation>
    </message>
    <message>
        <source>Click the screen to steer</source>
        <translation>画面をクリックすると操作できます</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>残機</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>インベーダー</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ScreenWorkspace</name>
    <message>
        <source>Screens</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Screen canvas</source>
        <translation>画面のキャンバス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>address %1</source>
        <translation>アドレス %1</translation>
    </message>
    <message>
        <source>bank %1, character %2</source>
        <translation>バンク %1、キャラクタ %2</translation>
    </message>
    <message>
        <source>There are no whole screens yet. Press + below to draw a title or loading picture for your own program. Lutin&apos;s own games do not need one.</source>
        <translation>一枚絵はまだありません。下の + を押すと、自作プログラム用のタイトルやロード画面を描けます。Lutin のゲームには不要です。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SourceView</name>
    <message>
        <source>Export preview</source>
        <translation>エクスポートのプレビュー</translation>
    </message>
    <message>
        <source>The preview ends here. The file holds the rest too.</source>
        <translation>プレビューはここまでです。ファイルには続きも含まれます。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SpeedPanel</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The level&apos;s Z80 build, played at random in an emulated machine. The line is the time that a tick may take.</source>
        <translation>レベルの Z80 版を、エミュレートした実機でランダムにプレイした結果です。線は 1 ティックに使える時間です。</translation>
    </message>
    <message>
        <source>A tick on a real CPC</source>
        <translation>CPC 実機での 1 ティック</translation>
    </message>
    <message>
        <source>A tick on a real MSX</source>
        <translation>MSX 実機での 1 ティック</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Measured once the level can be played.</source>
        <translation>レベルがプレイできるようになると計測します。</translation>
    </message>
    <message>
        <source>The game cannot be built: see the problem below.</source>
        <translation>ゲームをビルドできません。下の問題を確認してください。</translation>
    </message>
    <message>
        <source>mean %1 · worst %2 · budget %3 ms</source>
        <translation>平均 %1 · 最悪 %2 · 上限 %3 ms</translation>
    </message>
    <message>
        <source>Speed gauge</source>
        <translation>速度ゲージ</translation>
    </message>
</context>
<context>
    <name>lutin::gui::SpriteWorkspace</name>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Sprite canvas</source>
        <translation>スプライトのキャンバス</translation>
    </message>
    <message>
        <source>Trim Empty Right Columns and Bottom Rows</source>
        <translation>右と下の余白を切り詰める</translation>
    </message>
    <message>
        <source>There are no sprites yet. Press + above the list of sprites, or drop a picture here.</source>
        <translation>スプライトはまだありません。リストの上の + を押すか、ここに画像をドロップしてください。</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Animate the Preview</source>
        <translation>プレビューをアニメーション</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Bits of colour %1</source>
        <translation>色 %1 のビット</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>切り詰め</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Height in lines</source>
        <translation>高さ（ライン）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Frame lasts</source>
        <translation>表示時間</translation>
    </message>
    <message>
        <source>Invader passes for which an animated invader shows this frame</source>
        <translation>アニメーションするインベーダーがこのフレームを表示するパス数</translation>
    </message>
    <message>
        <source>Exported with the frame. The preview plays 25 to the second</source>
        <translation>フレームと一緒にエクスポートされます。プレビューでは 25 が 1 秒です</translation>
    </message>
    <message>
        <source>Play frames back and forth</source>
        <translation>フレームを往復再生</translation>
    </message>
    <message>
        <source>Sprite table</source>
        <translation>スプライトテーブル</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Fixed exports every sprite at the largest size; variable gives each its own</source>
        <translation>固定は全スプライトを最大の大きさで、可変はそれぞれの大きさでエクスポートします</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>可変</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The room that your program has for the sprite table</source>
        <translation>プログラムでスプライトテーブルに使える容量</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> バイト</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>sprite numbers</source>
        <translation>スプライト番号</translation>
    </message>
    <message>
        <source>TABLEXP, NUMEXPLO: the explosion&apos;s NBEXPLO sprite numbers, from the smallest to the largest</source>
        <translation>TABLEXP、NUMEXPLO: 爆発のスプライト番号 NBEXPLO 個（小さい絵から順に）</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>Player, %1</source>
        <translation>プレイヤー、%1</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> 幅</translation>
    </message>
    <message>
        <source> tall</source>
        <translation> 高さ</translation>
    </message>
    <message>
        <source>Width in pixels. %1 is the same in bytes</source>
        <translation>幅（ピクセル）。%1 は同じ幅のバイト数です</translation>
    </message>
    <message>
        <source>%1: height in lines</source>
        <translation>%1: 高さ（ライン）</translation>
    </message>
    <message>
        <source>Use as the explosion</source>
        <translation>爆発として使う</translation>
    </message>
    <message>
        <source>Invaders explode through these frames, and then back again</source>
        <translation>インベーダーの爆発で、これらのフレームを往復表示します</translation>
    </message>
    <message>
        <source>NBSPT: each frame of each sprite has a number in the table</source>
        <translation>NBSPT: 各スプライトの各フレームがテーブル内の番号を持ちます</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TableList</name>
    <message>
        <source>Tables</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>これだけ</translation>
    </message>
    <message>
        <source>The Usual Ones</source>
        <translation>標準の組み合わせ</translation>
    </message>
    <message>
        <source>Choose Tables</source>
        <translation>テーブルを選択</translation>
    </message>
    <message>
        <source>at least one must stay ticked</source>
        <translation>1 つ以上チェックしておく必要があります</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TerrainPanel</name>
    <message>
        <source>Terrain slots</source>
        <translation>地形のスロット</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>新規地形</translation>
    </message>
    <message>
        <source>a project holds at most %1 terrains</source>
        <translation>プロジェクトの地形は %1 個までです</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>地形 %1</translation>
    </message>
    <message>
        <source>Delete Terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Pick a tile or a block of tiles, then click its slot; a right click clears. An empty slot borrows from the most similar one.</source>
        <translation>タイルかタイルのブロックを選び、スロットをクリックします。右クリックで消去します。空のスロットは最も近いものから借ります。</translation>
    </message>
    <message>
        <source>A terrain picks edge and corner tiles by itself as you paint.</source>
        <translation>地形で描くと、縁や角のタイルが自動で選ばれます。</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>地形を変更</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>空のスロット</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TidyDialog</name>
    <message>
        <source>Tidy Up</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Doubled and unused art</source>
        <translation>重複・未使用の絵</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>%1を%2に統合</translation>
    </message>
    <message>
        <source>Delete %1, which nothing uses</source>
        <translation>未使用の%1を削除</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>すべてチェック</translation>
    </message>
    <message>
        <source>Nothing is doubled or unused.</source>
        <translation>重複や未使用のものはありません。</translation>
    </message>
    <message>
        <source>Levels keep their look. Later tiles and sprites move up, so numbers that your own code holds may need to follow.</source>
        <translation>レベルの見た目は変わりません。後ろのタイルやスプライトの番号が繰り上がるため、自作コード内の番号は修正が必要な場合があります。</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>キャラクタ %1</translation>
    </message>
    <message>
        <source>sprite “%1”</source>
        <translation>スプライト「%1」</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>tile %1 “%2”</source>
        <translation>タイル %1「%2」</translation>
    </message>
    <message>
        <source>Looking for doubled and unused art…</source>
        <translation>重複・未使用の絵を検索中…</translation>
    </message>
    <message>
        <source>Tidying up…</source>
        <translation>整理中…</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TilePalette</name>
    <message>
        <source>Tile set</source>
        <translation>タイルセット</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TileWorkspace</name>
    <message>
        <source>Character %1 (%2), %3</source>
        <translation>キャラクタ %1 (%2)、%3</translation>
    </message>
    <message>
        <source>Reserved for the font of the title and the side panel</source>
        <translation>タイトルとサイドパネルのフォント用に予約</translation>
    </message>
    <message>
        <source>In tiles %1</source>
        <translation>タイル %1 で使用</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tile canvas</source>
        <translation>タイルのキャンバス</translation>
    </message>
    <message>
        <source>Tiles that share characters</source>
        <translation>キャラクタを共有するタイル</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクタ</translation>
    </message>
    <message>
        <source>There are no tiles yet. Press + above the list of tiles, or drop assembler source here.</source>
        <translation>タイルはまだありません。リストの上の + を押すか、ここにアセンブラソースをドロップしてください。</translation>
    </message>
    <message>
        <source>Give the Tile Its Own Characters</source>
        <translation>タイルに専用のキャラクタを割り当てる</translation>
    </message>
    <message>
        <source>Swap Characters</source>
        <translation>キャラクタを入れ替え</translation>
    </message>
    <message>
        <source>Tile settings</source>
        <translation>タイルの設定</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>キャラクタ %1</translation>
    </message>
    <message>
        <source>tile %1, %2</source>
        <translation>タイル %1、%2</translation>
    </message>
    <message>
        <source>Block columns</source>
        <translation>ブロックの列数</translation>
    </message>
    <message>
        <source>Block rows</source>
        <translation>ブロックの行数</translation>
    </message>
    <message>
        <source>This one and those that follow it, as one picture.</source>
        <translation>これと後続のものを 1 枚の絵として扱います。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>What the tile is to the player and the enemies</source>
        <translation>プレイヤーと敵にとってのタイルの意味</translation>
    </message>
    <message>
        <source>Top-left character</source>
        <translation>左上のキャラクタ</translation>
    </message>
    <message>
        <source>Top-right character</source>
        <translation>右上のキャラクタ</translation>
    </message>
    <message>
        <source>Bottom-left character</source>
        <translation>左下のキャラクタ</translation>
    </message>
    <message>
        <source>Bottom-right character</source>
        <translation>右下のキャラクタ</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>上向き</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>右向き</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>下向き</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>左向き</translation>
    </message>
    <message>
        <source>Tiles of enemy type %1</source>
        <translation>タイプ %1 の敵のタイル</translation>
    </message>
    <message>
        <source>Tile %1, %2.</source>
        <translation>タイル %1、%2。</translation>
    </message>
    <message>
        <source>A character repeats within it, and so does what you draw.</source>
        <translation>同じキャラクタを繰り返し使っているため、描いた内容も繰り返されます。</translation>
    </message>
    <message>
        <source>Drawing here also changes these, which share its characters:</source>
        <translation>ここに描くと、キャラクタを共有する次のタイルも変わります:</translation>
    </message>
    <message>
        <source>Click a character to draw it, or drag it to another code. The amber codes hold the font, and are never given to new tiles. Free codes: %1.</source>
        <translation>キャラクタをクリックして描くか、別のコードへドラッグします。琥珀色のコードはフォント用で、新しいタイルには使われません。空きコード: %1。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::TitleEditor</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Up to %1 lines of %2 capitals, digits and signs</source>
        <translation>英大文字、数字、記号で %2 文字×%1 行まで</translation>
    </message>
    <message>
        <source>a title has at most %1 lines of %2 characters</source>
        <translation>タイトルは %2 文字×%1 行までです</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>タイトルを変更</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Drag to draw. Shift+click joins to the last point, Alt+click picks, Space+drag pans.</source>
        <translation>ドラッグで描きます。Shift+クリックで直前の点と結び、Alt+クリックでスポイト、Space+ドラッグで表示を移動します。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>ドラッグで消します。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Shift keeps it straight, Escape cancels.</source>
        <translation>端から端へドラッグします。Shift で角度を固定し、Esc で取り消します。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click to draw with what is under the cursor.</source>
        <translation>クリックすると、カーソルの下のもので描けるようになります。</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift keeps it square or round, Escape cancels.</source>
        <translation>角から角へドラッグします。Shift で正方形や正円になり、Esc で取り消します。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>長方形（塗り）</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Filled Ellipse</source>
        <translation>楕円（塗り）</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>クリックした領域を塗りつぶします。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Click to replace everything of that kind, within the selection if there is one.</source>
        <translation>クリックしたものと同じものをすべて置き換えます。選択範囲があればその中だけです。</translation>
    </message>
    <message>
        <source>Shift adds, Alt takes away. Drag the selection to move it, with Ctrl a copy.</source>
        <translation>Shift で追加、Alt で除外します。選択範囲はドラッグで移動、Ctrl+ドラッグでコピーします。</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>矩形選択</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>自動選択</translation>
    </message>
</context>
<context>
    <name>lutin::gui::ToolOptions</name>
    <message>
        <source>Tool options</source>
        <translation>ツールのオプション</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The width of the pencil, the eraser and outlines ({ and })</source>
        <translation>鉛筆、消しゴム、輪郭の太さ（{ と }）</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>太さ </translation>
    </message>
    <message>
        <source>solid</source>
        <translation>ベタ</translation>
    </message>
    <message>
        <source>75%</source>
        <translation>75%</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>25%</source>
        <translation>25%</translation>
    </message>
    <message>
        <source>12%</source>
        <translation>12%</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>横縞</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>縦縞</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>ディザ</translation>
    </message>
    <message>
        <source>Dither pattern (D)</source>
        <translation>ディザのパターン (D)</translation>
    </message>
    <message>
        <source>Smaller Size</source>
        <translation>細くする</translation>
    </message>
    <message>
        <source>Larger Size</source>
        <translation>太くする</translation>
    </message>
    <message>
        <source>Next Dither Pattern</source>
        <translation>次のディザパターン</translation>
    </message>
    <message>
        <source>Pixel-Perfect Pencil</source>
        <translation>ピクセルパーフェクト</translation>
    </message>
    <message>
        <source>Horizontal Symmetry</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Vertical Symmetry</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Drop the Brush</source>
        <translation>ブラシを解除</translation>
    </message>
    <message>
        <source>Brush %1×%2</source>
        <translation>ブラシ %1×%2</translation>
    </message>
    <message>
        <source>Drop the brush (Escape)</source>
        <translation>ブラシを解除 (Esc)</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Tracing</name>
    <message>
        <source>Picture to Trace…</source>
        <translation>下絵…</translation>
    </message>
    <message>
        <source>Remove the Picture to Trace</source>
        <translation>下絵を外す</translation>
    </message>
    <message>
        <source>Picture to Trace</source>
        <translation>下絵</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.gif *.bmp)</translation>
    </message>
    <message>
        <source>Opening the picture…</source>
        <translation>画像を開いています…</translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation>画像を開けませんでした。</translation>
    </message>
</context>
<context>
    <name>lutin::gui::Transport</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>Pause or Continue</source>
        <translation>一時停止／再開</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Watch the Run Again</source>
        <translation>プレイをもう一度見る</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to any moment of the run. Playing on from there replaces what followed.</source>
        <translation>ドラッグでプレイ中の任意の時点へ移動します。そこから続けると、以降は置き換わります。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>%1 · tick %2</source>
        <translation>%1 · ティック %2</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>等速</translation>
    </message>
    <message>
        <source>1/2 speed</source>
        <translation>1/2 倍速</translation>
    </message>
    <message>
        <source>1/4 speed</source>
        <translation>1/4 倍速</translation>
    </message>
    <message>
        <source>1/8 speed</source>
        <translation>1/8 倍速</translation>
    </message>
    <message>
        <source>Slow Motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>再開</translation>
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
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>You can also drop a project, assembler source or a sprite sheet anywhere in this window.</source>
        <translation>プロジェクト、アセンブラソース、スプライトシートを、このウィンドウのどこにでもドロップできます。</translation>
    </message>
    <message>
        <source>Draw, place, play and export games for the Amstrad CPC and the MSX1</source>
        <translation>Amstrad CPC と MSX1 のゲームを描いて、並べて、遊んで、書き出そう</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Projects that you open or save are listed here.</source>
        <translation>開いたり保存したりしたプロジェクトがここに表示されます。</translation>
    </message>
    <message>
        <source>%1: an arena for the Amstrad CPC</source>
        <translation>%1: Amstrad CPC のアリーナ</translation>
    </message>
    <message>
        <source>%1: a maze for the MSX1</source>
        <translation>%1: MSX1 の迷路</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WholeMapView</name>
    <message>
        <source>Whole map</source>
        <translation>マップ全体</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>マップ全体</translation>
    </message>
</context>
<context>
    <name>lutin::gui::WorkGuard</name>
    <message>
        <source>Unsaved work on “%1” could not be recovered. Its file has been kept.</source>
        <translation>「%1」の未保存の作業を復元できませんでした。そのファイルは残してあります。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業を復元</translation>
    </message>
    <message>
        <source>Lutin ended with unsaved work on “%1”, from %2.</source>
        <translation>「%1」に未保存の作業（%2）を残したまま Lutin が終了しました。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Reading unsaved work on “%1”…</source>
        <translation>「%1」の未保存の作業を読み込み中…</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for Amstrad CPC and MSX1 games</source>
        <translation>Amstrad CPC と MSX1 のゲームを作るエディター</translation>
    </message>
    <message>
        <source>The .lutin file to open</source>
        <translation>開く .lutin ファイル</translation>
    </message>
</context>
</TS>
