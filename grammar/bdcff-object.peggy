// One line of a .bd file's [objects] section. The command itself is in objects.peggy.

Line
  = @ObjectCommand .*

ObjectNumber
  = [+-]? [0-9]+ ("." [0-9]*)? { return Number(text()); }

ObjectElement
  = $([A-Za-z] [A-Za-z0-9_]*)
