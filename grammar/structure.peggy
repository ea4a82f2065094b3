// Structure files. The grammar accepts any text: it finds blocks, settings and values, and keeps what it cannot read as
// junk. What a setting means, and whether it may stand where it does, is left to the checks, so that one run can report
// every mistake. The tree's types are in src/language/syntax.ts, and the options in parse.ts.

{
  // Peggy counts the braces in code, even those in strings.
  const CLOSING_BRACE = '\x7d';
  // The blocks whose lines have a form of their own.
  const LINE_MODES = ['objects', 'cave', 'legend', 'require', 'map', 'set'];
  // The blocks whose inner blocks are named after structures.
  const LISTS = ['relations', 'paths', 'split', 'repeat', 'connect'];
  const open = [];
  let brackets = 0;
  const mode = () => open.at(-1)?.mode ?? 'file';

  // How the entries of a block are read.
  function modeOf(name) {
    const key = name.toLowerCase();
    if (mode() === 'file' && key[0] !== '@') return 'structure';
    if (mode() === 'file') return LINE_MODES.find((known) => key === `@${known}`) ?? 'settings';
    if (mode() === 'set' && key === '@cave') return 'cave';
    if (mode() !== 'structure') return 'settings';
    if (key === 'finish') return 'structure';
    if (LINE_MODES.includes(key) || key === 'rewrite') return key;
    return LISTS.includes(key) ? 'list' : 'settings';
  }

  // The indentation of a token, if it is the first on its line.
  function indentAt(at) {
    let start = at;
    while (start > 0 && (input[start - 1] === ' ' || input[start - 1] === '\t')) start--;
    return start === 0 || input[start - 1] === '\n' ? at - start : undefined;
  }

  // Whether the layout shows that the innermost block should have been closed before the token at this offset.
  // `word` is the name of the block or directive that starts there, if one does.
  function lacksBrace(at, word) {
    const block = open.at(-1);
    const indent = indentAt(at);
    if (indent === undefined) return false;
    block.isIndented ??= indent > block.indent;
    if (indent !== block.indent) return indent < block.indent;
    if (input[at] === CLOSING_BRACE) return false;
    if (block.isIndented) return true;
    // In a file without indentation, only a block that cannot stand here gives it away.
    if (!word) return false;
    const isOfStructure = options.structureBlocks.includes(word.toLowerCase());
    return block.mode === 'list' ? isOfStructure || word[0] === '@' : !(block.mode === 'structure' && isOfStructure);
  }

  function span(from, to, range) {
    const sharesPercent = from.kind === 'number' && to.isPercentage && !from.offset && !to.offset;
    return { kind: 'span', ends: [sharesPercent ? { ...from, isPercentage: true } : from, to], range };
  }

  function variable(name, offset, range) {
    return { kind: 'variable', name: options.sealed?.includes(name) ? options.seal + name : name, offset, range };
  }

  function calculation(operator, operands, range) {
    const height = 1 + operands.reduce((most, operand) => Math.max(most, operand.height ?? 0), 0);
    if (height > options.nesting) options.tooDeep(operator.range);
    return { kind: 'calculation', operator, operands, height, range };
  }

  // Operators of one rank apply from the left.
  function chain(first, steps, { start }) {
    return steps.reduce((left, { operator, right, range }) => calculation(operator, [left, right], { ...range, start }), first);
  }
}

// A rule with a name keeps no list of what was expected, which this grammar never needs.
Start "a structure file"
  = &{ return options.valueOnly; } _ value:Argument? _ rest:$.* { return rest ? undefined : value; }
  / @(_ @(Entry / StrayBrace))* _

// Blocks

Entry
  = !"}" @(Block / Line / Junk)

Line
  = &{ return mode() === 'objects'; } @ObjectLine
  / &{ return mode() === 'cave'; } @(GuardedAttribute / Attribute)
  / &{ return mode() === 'legend'; } @LegendLine
  / &{ return mode() === 'require'; } @Condition
  / &{ return mode() === 'map'; } @Row
  / &{ return mode() === 'set'; } @(SetText / SetLine)
  / &{ return mode() === 'rewrite'; } @RuleLine
  / &{ return !LINE_MODES.includes(mode()); } @Setting

Block
  = name:Open entries:(_ !LacksBrace @Entry)* brace:(_ !LacksBrace @"}")? {
      open.pop();
      return { kind: 'block', name, entries, isClosed: brace !== null, range: name.range };
    }

Open
  = name:Key _ "{" {
      if (open.length >= options.nesting) options.tooDeep(name.range);
      const { offset, column } = name.range.start;
      const lineStart = offset - column + 1;
      let indent = 0;
      while (input[lineStart + indent] === ' ' || input[lineStart + indent] === '\t') indent++;
      open.push({ mode: modeOf(name.text), indent, line: location().end.line });
      return name;
    }

LacksBrace
  = &{ return options.followsLayout; } at:Offset word:(@$Key _ "{" / $("@" Identifier))? &{ return lacksBrace(at, word); }

Offset
  = "" { return offset(); }

StrayBrace
  = "}" { return { kind: 'junk', text: text(), range: location() }; }

// The rest of a line, short of a brace that may close the block.
Junk
  = JunkWord|1.., Blank+| { return { kind: 'junk', text: text(), range: location() }; }

JunkWord
  = ("{" [^\n{}]* "}" / !(Blank / EndOfEntry) .)+

// Settings and directives

// Only its first argument may be a word, since a later word starts the next setting. A definition has a name
// first, and `at` has one second.
Setting
  = name:Key &{ return /^(let|@param|at)$/i.test(name.text); } args:NextArgument|0..2| more:FurtherArgument* {
      return { kind: 'setting', name, args: [...args, ...more], range: location() };
    }
  / name:Key &Boundary first:NextArgument|0..1| more:FurtherArgument* {
      return { kind: 'setting', name, args: [...first, ...more], range: location() };
    }

NextArgument
  = Blank+ !(Key Blank* "{" / RuleStart) @Argument

FurtherArgument
  = Blank+ !(Key !"(" / RuleStart) @Argument

Argument
  = @(Flags / Expression / String) &Boundary
  / Malformed

Malformed
  = (!Boundary .)+ { return { kind: 'malformed', text: text(), range: location() }; }

Flags
  = names:Word|2.., Blank* "|" Blank*| { return { kind: 'flags', names, range: location() }; }

String
  = '"' chars:$[^"\n]* '"' { return { kind: 'string', text: chars, range: location() }; }

// Values

Expression
  = members:Member|1.., Blank* "," _| {
      return members.length === 1 && !members[0].weight ? members[0].value : { kind: 'set', members, range: location() };
    }

Member
  = value:Term weight:(":" Blank* @Weight)? { return { value, weight: weight ?? undefined }; }

Weight
  = Operand

PerLevel
  = "[" OpenBracket Blank* entries:(@Term|1.., Comma| Blank* "]")? CloseBracket &{ return entries; } {
      return { kind: 'per-level', entries, range: location() };
    }

Term
  = first:Conjunction steps:(Blank+ operator:Or Blank+ right:Conjunction { return { operator, right, range: location() }; })* {
      return chain(first, steps, location());
    }

Conjunction
  = first:Comparison steps:(Blank+ operator:And Blank+ right:Comparison { return { operator, right, range: location() }; })* {
      return chain(first, steps, location());
    }

Comparison
  = first:Side steps:(Blank* operator:Comparator Blank* right:Side { return { operator, right, range: location() }; })|0..1| {
      return chain(first, steps, location());
    }

Side
  = from:Operand to:(Blank* "~" Blank* @Operand)? { return to ? span(from, to, location()) : from; }
  / Word

// An offset, as in `$row+2`, is part of its value only where no operator follows.
Operand
  = @End !(Adder / Multiplier)
  / Sum

Sum
  = first:Product steps:(operator:Adder right:Product { return { operator, right, range: location() }; })* {
      return chain(first, steps, location());
    }

Product
  = first:Factor steps:(operator:Multiplier right:Factor { return { operator, right, range: location() }; })* {
      return chain(first, steps, location());
    }

Factor
  = Number
  / name:VariableName { return variable(name, 0, location()); }
  / PerLevel
  / "(" OpenBracket Blank* inner:(@Expression Blank* ")")? CloseBracket &{ return inner; } { return inner; }
  / name:Key "(" OpenBracket Blank* operands:(@Term|.., Comma| Blank* ")")? CloseBracket &{ return operands; } {
      return calculation({ ...name, text: name.text.toLowerCase(), isCalled: true }, operands, location());
    }

// These two count the brackets that are open. What stands between them must not fail.
OpenBracket
  = "" { if (++brackets > options.nesting) options.tooDeep(location()); }

CloseBracket
  = "" { brackets--; }

// A sign with a blank before it and none after starts the next value, as in `Add=0 -1`.
Adder
  = Blank+ @Sign Blank+
  / @Sign Blank*

Sign
  = [+-] { return { text: text(), range: location() }; }

Multiplier
  = Blank* @(("*" / "/" !"/") { return { text: text(), range: location() }; }) Blank*

Comparator
  = ("<=" / ">=" / "==" / "!=" / "<" / ">") { return { text: text(), range: location() }; }

And
  = "and"i !(Blank* "{") { return { text: 'and', range: location() }; }

Or
  = "or"i !(Blank* "{") { return { text: 'or', range: location() }; }

End
  = number:Number offset:(&{ return number.isPercentage; } @Shift)? { return { ...number, offset: offset ?? 0, range: location() }; }
  / name:VariableName offset:Shift { return variable(name, offset, location()); }

Number
  = digits:$("-"? [0-9]+) decimals:("." @$[0-9]+)? percentage:"%"? {
      return {
        kind: 'number',
        number: Number(`${digits}.${decimals ?? 0}`),
        decimals: decimals?.length ?? 0,
        isPercentage: percentage !== null,
        offset: 0,
        range: location(),
      };
    }

VariableName
  = "$" @$(Letter (Letter / [0-9])*)

Shift
  = digits:$([+-] [0-9]+ !("%" / "." [0-9]))? { return Number(digits); }

// An element or a stack of them, a flag, a name, or a reference to instances.
Word
  = ((":" / "^"+) Names? / Identifier|2.., "+"| / Names "*"?) { return { kind: 'word', text: text(), range: location() }; }

Names
  = (Identifier !"(")|1.., ":"|

// The lines of `objects`, `@cave`, legends, `map`, `rewrite`, `@require` and `@set`

ObjectLine
  = command:ObjectCommand { return { kind: 'object', command, range: command.range }; }

ObjectNumber
  = Expression

// A `$name` can be either, so the checks tell numbers from elements.
ObjectElement
  = Expression

GuardedAttribute
  = "when"i Blank+ when:Term Blank+ attribute:Attribute { return { ...attribute, when }; }

Attribute
  = name:AttributeName Blank* "=" Blank* &{ return options.isText(name.text); } value:Text {
      return { kind: 'attribute', name, words: [value], range: location() };
    }
  / name:AttributeName Blank* "=" words:(Blank* @AttributeWord)* {
      return { kind: 'attribute', name, words, range: location() };
    }

AttributeName
  = [A-Za-z] [A-Za-z0-9_.]* { return { text: text(), range: location() }; }

// Runs to the end of its line, but for the last brace of a block that is written on one line.
Text
  = (!("}" Blank* &LineEnd &{ return location().start.line === open.at(-1).line; }) [^\n])* {
      return { kind: 'literal', text: text().trim(), range: location() };
    }

// Signs between plain numbers, as in a date, are text.
AttributeWord
  = !([0-9]+ [/*+-] [0-9/*+-]* Boundary) @value:Expression &Boundary &{ return value.kind !== 'word' && value.kind !== 'number'; }
  / !"//" [^ \t\r\n}]+ { return { kind: 'literal', text: text(), range: location() }; }

LegendLine
  = key:LegendKey Blank+ value:Argument { return { kind: 'legend', key, value, range: location() }; }

LegendKey
  = ids:(digits:$[0-9]+ { return Number(digits); })|1..2, ":"| { return { text: ids.join(':'), range: location() }; }
  / ('"""' / String) { return { text: text(), range: location() }; }

Row
  = "|" characters:$[^|\n]+ "|" { return { kind: 'row', text: characters, range: location() }; }

RuleLine
  = rules:Rule|1.., Blank* "," _| { return { kind: 'rules', rules, range: location() }; }

Rule
  = from:String Blank* "->" Blank* to:String weight:(":" Blank* @Weight)? {
      return { from, to, weight: weight ?? undefined, range: location() };
    }

RuleStart
  = String Blank* "->"

SetText
  = name:AttributeName Blank* "=" Blank* value:Text { return { kind: 'attribute', name, words: [value], range: location() }; }

SetLine
  = line:Offers cave:(Blank+ &CaveOpening @Block)? { return { ...line, cave: cave ?? undefined }; }

Offers
  = offers:Offer|1.., _ "|" _| { return { kind: 'generator', offers, range: location() }; }

Offer
  = generator:(String / GeneratorName) &OfferBoundary items:(Blank+ !("|" / CaveOpening) @SetItem)* {
      return { generator, items, range: location() };
    }

OfferBoundary
  = Boundary / "|"

CaveOpening
  = "@cave"i _ "{"

GeneratorName
  = Identifier { return { kind: 'word', text: text(), range: location() }; }

SetItem
  = name:Key "=" value:(@Expression &OfferBoundary / Argument)? {
      return { kind: 'parameter', name, value: value ?? undefined, range: location() };
    }
  / name:Key &{ return /^seed$/i.test(name.text); } Blank+ value:(@String &Boundary / Seed) {
      return { kind: 'condition', name, value, range: location() };
    }
  / Condition
  / Malformed

// It may start with a digit.
Seed
  = (!OfferBoundary .)+ { return { kind: 'string', text: text(), range: location() }; }

Condition
  = name:Key &Boundary value:(Blank+ @(@Interval &Boundary / Argument))? {
      return { kind: 'condition', name, value: value ?? undefined, range: location() };
    }

// A range that is not rolled, and may lack an end.
Interval
  = low:(@End Blank*)? "~" high:(Blank* @End)? &{ return low || high; } {
      const ends = low && high ? span(low, high).ends : [low ?? undefined, high ?? undefined];
      return { kind: 'interval', ends, range: location() };
    }

// Words and space

Key
  = "@"? Identifier { return { text: text(), range: location() }; }

Identifier
  = Letter ("-"? ([A-Za-z0-9_]+ / Letter))*

Letter
  = [A-Za-z_] / [\p{L}\p{M}]

Comma
  = Blank* "," Blank*

Boundary
  = Blank / [{] / EndOfEntry

EndOfEntry
  = "}" / LineEnd

LineEnd
  = "\n" / "//" / !.

Blank
  = [ \t\r\u00A0]

_
  = ([ \n]+ / Blank / "//" [^\n]*)*
