// A game file of Amiga BoulderDash: nested Keyword(argument, ...) forms. Which keyword may stand where is for the reader
// to check, so that it can report several mistakes at once. Each token takes the blanks and comments that follow it.
{{
  // BoulderGame(Cave(Level(Colors(...)))), and one more for a missing bracket to be named as such.
  const MAX_DEPTH = 5;
}}

{
  const comments = new Map();
  let depth = 0;

  function word(text, at) {
    options.countWord(at);
    return { text, at };
  }
}

File
  = _ game:Game End { return { game, comments: [...comments.values()] }; }

Game
  = Form
  / "" { error('expected BoulderGame(, with which a game file starts'); }

Form
  = keyword:Keyword _ Open first:Argument? rest:(Comma @Argument)* Comma? end:Close? {
      depth--;
      if (end !== null) return { kind: 'form', ...keyword, end, args: first ? [first, ...rest] : rest };
      error(`${keyword.text}( is never closed`, { ...location(), end: location().start });
    }

Argument
  = Form
  / Number
  / Strings
  / ![,)] . { error('expected a keyword, a whole number from 0 up, or a string in double quotes'); }

Keyword
  = [a-z]i [a-z0-9_]i* { return word(text(), offset()); }

Number
  = digits:Digits _ { return { kind: 'number', ...digits }; }

Digits
  = [0-9]+ { return word(text(), offset()); }

// The rows of one map follow each other without commas.
Strings
  = lines:(@String _)+ { return { kind: 'strings', text: `"${lines[0].text}"`, at: offset(), lines }; }

String
  = '"' content:$[^"\n]* '"' { return word(content, offset() + 1); }
  / '"' [^\n]* { error('this string is not closed on its line'); }

Open
  = Bracket _ !(Comma Misplaced)
  / "" { error('expected ( after the keyword'); }

Bracket
  = "(" { if (++depth > MAX_DEPTH) error('brackets are nested too deeply: a ) is missing before here'); }

Comma
  = "," _

Misplaced
  = "" { error('expected an argument before the last comma'); }

// Fails only at the end of the file.
Close
  = ")" at:Here _ { return at; }
  / . { error('expected a comma or )'); }

Here
  = "" { return offset(); }

End
  = !.
  / . { error('the game has ended before here: there may be a ) too many'); }

_
  = ([ \t\n\f\u00a0]+ / Comment)*

Comment
  = "#" content:$[^#]* "#" { comments.set(offset(), word(content, offset())); }
  / "#" { error('this comment is never closed by a second #'); }
