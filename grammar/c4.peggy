// The text source of c4. Any text that ends in a line feed parses: a line that fits no statement becomes a `mistake`,
// so that one run can report them all. The tree's types are in src/games/chips/formats/text/syntax.ts.
{
  // By offset, since a line may be read more than once.
  const comments = new Map();

  function word(text) {
    options.countWord(offset());
    return { text, at: offset() };
  }
}

File
  = header:Statements sections:Section* { return { header, sections, comments: [...comments.values()] }; }

Section
  = mark:Separator statements:Statements { return { mark, statements }; }

Separator
  = _ @Percents EndOfLine

Percents
  = "%%%" { return { text: "%%%", at: offset() }; }

Statements
  = Ignored* @(!Separator _ @Statement Ignored*)*

Ignored
  = EndOfLine
  / !Separator _ "%" !(" author: " / " the true password: ") text:$[^\n]* "\n"
    { comments.set(offset(), word(text.trimEnd())); }
  // The writer makes those two again.
  / !Separator _ "%" [^\n]* "\n"

Statement
  = Counted @(Map / Tiles / Text / Quantity / Password / Border / Creatures / Wires / Field / Ruleset / Mistake)

// Its keyword is read by every rule that is tried, so a statement is counted here.
Counted
  = &Sign { options.countWord(offset()); }

Ruleset
  = keyword:Keyword &{ return keyword.text === "ruleset"; } __ name:$("lynx"i / "ms"i) EndOfLine
    { return { kind: "ruleset", keyword, ruleset: name.toLowerCase() }; }

Quantity
  = keyword:Keyword &{ return ["chips", "time", "level", "maxlevel"].includes(keyword.text); } __ amount:Number EndOfLine
    { return { kind: keyword.text, keyword, amount }; }

Text
  = keyword:Keyword &{ return ["title", "name", "hint"].includes(keyword.text); } __ string:Rest EndOfLine
    { return { kind: keyword.text === "hint" ? "hint" : "title", keyword, string }; }

Password
  = keyword:Keyword &{ return ["password", "passwd"].includes(keyword.text); } __ password:$[A-Z]|4| EndOfLine
    { return { kind: "password", keyword, password }; }

Border
  = keyword:Keyword &{ return keyword.text === "border"; } __ symbol:Symbol EndOfLine
    { return { kind: "border", keyword, symbol }; }

Field
  = keyword:Keyword &{ return keyword.text === "field"; } __ id:Number bytes:(__ @Number)+ _ junk:Rest? EndOfLine
    { return { kind: "field", keyword, id, bytes, junk }; }

// The three lists

Creatures
  = keyword:Keyword &{ return keyword.text === "creatures"; } Commas items:(@Point Commas)* junk:Rest? EndOfLine
    { return { kind: "creatures", keyword, items, junk }; }

Wires
  = keyword:Keyword &{ return ["traps", "cloners"].includes(keyword.text); } Commas items:(@Wire Commas)* junk:Rest? EndOfLine
    { return { kind: keyword.text, keyword, items, junk }; }

Wire
  = from:Point _ [-=]? ">" _ to:Point { return { from, to }; }

Point
  = x:Number __ y:Number { return { x, y }; }

// c4 lets spare ones pass, as in "traps ;".
Commas
  = (Space / [;,])*

// Tile definitions

Tiles
  = keyword:Keyword &{ return keyword.text === "tiles"; } _ junk:Rest? EndOfLine
    definitions:(EndOfLine* !End !Separator @Definition)* EndOfLine* closed:End?
    { return { kind: "tiles", keyword, junk, definitions, closed: closed !== null }; }

Definition
  = symbol:(EastWall / _ @Symbol) __ top:TileName bottom:("+" _ @TileName)? EndOfLine { return { symbol, top, bottom }; }
  / _ junk:Rest EndOfLine { return { junk }; }

// The one built-in symbol that starts with a space.
EastWall
  = " |" &Space { return { text: " |", at: offset() }; }

Symbol
  = Sign Sign? { return word(text()); }

TileName
  = [^+\n]+ { return word(text().trimEnd()); }

// Maps and their overlays

Map
  = keyword:Keyword &{ return keyword.text === "map"; } _ origin:Point? _ junk:Rest? EndOfLine
    rows:Row* overlays:(And @Row*)* closed:End?
    { return { kind: "map", keyword, origin, junk, rows, overlays, closed: closed !== null }; }

Row
  = !(_ ("end"i / "and"i) EndOfLine) row:$[^\n]* "\n" { return word(row); }

And
  = _ "and"i EndOfLine

End
  = _ "end"i EndOfLine

// Words

Mistake
  = keyword:Keyword _ junk:Rest? EndOfLine { return { kind: "mistake", keyword, junk }; }

Keyword
  = Visible { return { text: text().toLowerCase(), at: offset() }; }

Number
  = [0-9]+ { return word(text()); }

// What is left of the line, without the space at its end.
Rest
  = &Sign [^\n]+ { return word(text().trimEnd()); }

EndOfLine
  = _ "\n"

Visible
  = [^ \t\f\v\u00A0\n]+

Sign
  = [^ \t\f\v\u00A0\n]

// Text that is copied from a web page has no-break spaces.
Space
  = [ \t\f\v\u00A0]

_
  = [ \t\f\v\u00A0]*

__
  = [ \t\f\v\u00A0]+
