// One BDCFF object command, for both .bd files and `objects` blocks. It yields an `ObjectSyntax`; which word is which
// argument is settled by `readObject` (src/graph/objects), so that a wrong word gets a message of its own.
//
// The host grammar supplies `ObjectNumber` and `ObjectElement`, and whatever may follow on the line.

ObjectCommand
  = kind:ObjectKind ObjectBlank* "=" words:(ObjectBlank* @ObjectWord)* { return { kind, words, range: location() }; }

ObjectKind "object command"
  = [A-Za-z_] [A-Za-z0-9_]* { return { text: text(), range: location() }; }

ObjectWord "argument"
  = value:ObjectNumber &ObjectWordEnd { return { form: 'number', value, text: text(), range: location() }; }
  / value:ObjectElement &ObjectWordEnd { return { form: 'element', value, text: text(), range: location() }; }
  / (!ObjectWordEnd .)+ { return { form: 'other', text: text(), range: location() }; }

ObjectWordEnd
  = [ \t\r\n}] / "//" / "/*" / !.

ObjectBlank "space"
  = [ \t]
