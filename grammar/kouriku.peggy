// Kouriku Snow's tile, level and world files. Any text gives a tree (formats/syntax.ts): the reader judges the words,
// so that one run reports every mistake. No rule backtracks past the head of a block.

{
  const DEEPEST = 4;
  /** The keywords of the blocks that are open. */
  const open = [];
  const isTile = (keyword) => /^(play|wall)tile$/i.test(keyword);

  /** A level, or a tile inside a tile, shows that the block before it was left open. */
  function fitsHere(keyword) {
    if (/^level$/i.test(keyword)) return open.length === 0;
    return !(/^(map|legend)$/i.test(keyword) || isTile(keyword)) || !open.some(isTile);
  }
}

File = Gap version:Version? entries:(Gap @(Entry / Stray))* Gap { return { version, entries }; }

Version = "kouriku"i !NameCharacter Blank* ":"? Blank* number:Word? { return { number, range: location() }; }

Entry = !Misplaced @(Rows / Legend / Block / Property / Junk)

Misplaced = keyword:Name (Blank+ (String / Word))* Opening &{ return !fitsHere(keyword.text); }

// Blocks

Rows
  = keyword:RowsKeyword Opening rows:(Gap @Row)* isClosed:Closing { return { kind: 'rows', keyword, rows, isClosed }; }

RowsKeyword = ("Map"i / "Sprite"i / "InactiveSprite"i / "OpenSprite"i) { return { text: text(), range: location() }; }

Row = !Statement Phrase { return { text: text(), range: location() }; }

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
  = keyword:Name words:(Blank+ @(String / Word))* Opening &{ return open.length < DEEPEST; }
    { open.push(keyword.text); return { keyword, words }; }

Opening = Gap "{"

Closing = brace:(Gap "}")? { return brace !== null; }

/** What cannot be a line of a map or a legend, and so ends one that was left open. */
Statement = Name (Blank* ":" / (Blank+ (String / Word))* Blank* "{")

// Properties

Property
  = &(TextKey Blank* ":") key:Name Blank* ":" Blank* values:(String / Text)|..1| (Blank* ",")?
    { return { kind: 'property', key, values }; }
  / key:Name Blank* ":" values:(Separator* !Key @(String / Word))* Separator*
    { return { kind: 'property', key, values }; }

Key = Name Blank* ":" / (RowsKeyword / "Legend"i) Blank* "{"

TextKey = "World"i / "Name"i / "Author"i / "Remark"i / "Description"i

String
  = '"' inside:$([^"\\\n]+ / "\\" [^\n]?)* quote:'"'?
    { return { text: inside, range: location(), quotes: quote ? 'closed' : 'open' }; }

// Pieces

Junk = Phrase { return { kind: 'junk', text: text(), range: location() }; }
Stray = "}" { return { kind: 'junk', text: text(), range: location() }; }
Text = Phrase { return { text: text(), range: location() }; }
Name = NameCharacter+ { return { text: text(), range: location() }; }
Word = (!"//" [^ \t\u00a0\n,{}"])+ { return { text: text(), range: location() }; }
Character = ([\ud800-\udbff] [\udc00-\udfff] / [^\n}]) { return { text: text(), range: location() }; }

/** The rest of a line, up to a closing brace or a comment. */
Phrase = !"//" Solid+ (Blank+ !"//" Solid+)*
Solid = [^ \t\u00a0\n}]

NameCharacter = [A-Za-z0-9_]
End = "\n" / "}" / "//" / !.
Separator = Blank / ","
Blank = [ \t\u00a0]
Comment = "//" [^\n]*
Gap = ([ \t\u00a0\n\ufeff\x1a]+ / Comment)*
