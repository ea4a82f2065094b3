// Kouriku Snow's tile, level and world files. Any text gives a tree (formats/syntax.ts): the reader judges the words,
// so that one run reports every mistake. No rule backtracks past the head of a block.

{
  const DEEPEST = 4;
  /** The keywords of the blocks that are open. */
  const open = [];
  // By offset, since the parser may pass one twice.
  const comments = new Map();
  const token = (content = text()) => options.token(content, offset(), range().end);
  const isTile = (keyword) => /^(play|wall)tile$/i.test(keyword);

  /** A level, or a tile inside a tile, shows that the block before it was left open. */
  function fitsHere(keyword) {
    if (/^level$/i.test(keyword)) return open.length === 0;
    return !(/^(map|legend)$/i.test(keyword) || isTile(keyword)) || !open.some(isTile);
  }
}

File = Gap version:Version? entries:(Gap @(Entry / Stray))* Gap { return { version, entries, comments: [...comments.values()] }; }

Version = "kouriku"i !NameCharacter Blank* ":"? Blank* number:Word? { return { number, range: token().range }; }

Entry = !Misplaced @(Rows / Legend / Block / Property / Junk)

Misplaced = keyword:$NameCharacter+ &{ return !fitsHere(keyword); } Words Opening

/** Looks ahead without making tokens. */
Words = (Blank+ (Quoted / Bare))*

// Blocks

Rows
  = keyword:RowsKeyword Opening rows:(Gap @Row)* isClosed:Closing { return { kind: 'rows', keyword, rows, isClosed }; }

RowsName = "Map"i / "Sprite"i / "InactiveSprite"i / "OpenSprite"i
RowsKeyword = &(RowsName Opening) RowsName { return token(); }

Row = !Statement Phrase { return token(); }

Legend
  = &("Legend"i Opening) keyword:Name Opening lines:(Gap @(Meaning / !Statement @Junk))* isClosed:Closing
    { return { kind: 'legend', keyword, lines, isClosed }; }

Meaning
  = character:Character Blank* "=" Blank* stack:Name|1.., Blank* "+" Blank*| (Blank* "," / &(Blank* End))
    { return { kind: 'meaning', character, stack }; }

Block
  = head:Head entries:(Gap @Entry)* isClosed:Closing
    { open.pop(); return { kind: 'block', ...head, entries, isClosed }; }

Head
  = &(NameCharacter+ Words Opening) &{ return open.length < DEEPEST; }
    keyword:Name words:(Blank+ @(String / Word))* Opening
    { open.push(keyword.text); return { keyword, words }; }

Opening = Gap "{"

Closing = brace:(Gap "}")? { return brace !== null; }

/** What cannot be a line of a map or a legend, and so ends one that was left open. No property has a name of one letter. */
Statement = NameCharacter|2..| Blank* ":" / NameCharacter+ Words Blank* "{"

// Properties

Property
  = &(TextKey Blank* ":") key:Name Blank* ":" Blank* values:(String / Text)|..1| (Blank* ",")?
    { return { kind: 'property', key, values }; }
  / &(NameCharacter+ Blank* ":") key:Name Blank* ":" values:(Separator* !Key @(String / Word))* Separator*
    { return { kind: 'property', key, values }; }

Key = NameCharacter+ Blank* ":" / (RowsName / "Legend"i) Blank* "{"

TextKey = "World"i / "Name"i / "Author"i / "Remark"i / "Description"i

String
  = '"' inside:$Inside quote:'"'?
    { return { ...token(inside), quotes: quote ? 'closed' : 'open' }; }

Quoted = '"' Inside '"'?
Inside = ([^"\\\n]+ / "\\" [^\n]?)*

// Pieces

Junk = Phrase { return { kind: 'junk', ...token() }; }
Stray = "}" { return { kind: 'junk', ...token() }; }
Text = Phrase { return token(); }
Name = NameCharacter+ { return token(); }
Bare = ([^ \t\u00a0\n,{}"/]+ / !"//" "/")+
Word = Bare { return token(); }
Character = ([\ud800-\udbff] [\udc00-\udfff] / [^\n}]) { return token(); }

/** The rest of a line, up to a closing brace or a comment. */
Phrase = !"//" Solid (Blank+ !"//" Solid)*
Solid = [^ \t\u00a0\n}]+

NameCharacter = [A-Za-z0-9_]
End = "\n" / "}" / "//" / !.
Separator = Blank / ","
Blank = [ \t\u00a0]
Comment = "//" $[^\n]* { comments.set(offset(), text().trimEnd()); }
Gap = ([ \t\u00a0\n\ufeff]+ / Comment)*
