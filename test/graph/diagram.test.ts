import { expect, test } from 'vitest';
import { type Diagram, diagramOf } from '../../src/graph/diagram.js';
import { makeDot, makeMermaid } from '../../src/graph/diagram-text.js';
import { compile } from '../../src/language/compile.js';
import { VOCABULARIES } from '../../src/pipeline/generators/generator.js';

const EVERY_KIND = `@param rooms 2~3
@cave {
  Name=All
}
@require { moves 10~ }
start {
  automaton { alive WALL  dead DIRT }
  symmetry x
  relations {
    room { flags OVERLAP   // not { shown
      count $rooms }
    @choose { tile 2 1  room { weight 3 } dot { } }
  }
  paths { dot { from room  to room  at 50% room } }
  finish {
    objects {
      Point=1 1 INBOX
    }
  }
}
room {
  flags CLIP
  map {
    |www|
    |w w|
  }
}
dot { size_x 1  element DIRT:2, SPACE  replace { element WALL } }
`;

test('every kind of node is shown, and each structure once', () => {
  const graph = compile({ name: 'a.cave', text: EVERY_KIND }, { vocabularies: VOCABULARIES, load: () => undefined });
  expect(makeMermaid(diagramOf(graph))).toMatchInlineSnapshot(`
    "flowchart LR
      n0["start"]
      n1("automaton<br>alive WALL<br>dead DIRT")
      n2("symmetry x")
      n3["room<br>CLIP<br>size_x 3<br>size_y 2"]
      n4("map of 3x2")
      n5{"@choose"}
      n6["dot<br>size_x 1<br>element DIRT:2, SPACE<br>replace element WALL"]
      n7("Point=1 1 INBOX")
      n8("@param<br>rooms 2~3")
      n9("@cave<br>Name=All")
      n10("@require<br>moves 10~")
      n0 -->|"(1)"| n1
      n0 -->|"(2)"| n2
      n3 -->|"(1)"| n4
      n0 -->|"(3)<br>flags OVERLAP<br>count $rooms"| n3
      n0 -->|"(4)<br>tile 2 1"| n5
      n5 -->|"weight 3"| n3
      n5 --> n6
      n0 -.->|"(5) path<br>from room<br>to room<br>at 50% room"| n6
      n0 -.->|"(5) at 50% of dot"| n3
      n0 -->|"finish (1)"| n7
      n8 --> n0
      n9 --> n0
      n10 --> n0
    "
  `);
});

test("users' text stays text", () => {
  const diagram: Diagram = { boxes: [{ shape: 'block', lines: ['"]<b>&\\N `x` %% $$ _a_', 'é\u001b'] }], arrows: [] };
  expect(makeMermaid(diagram)).toContain('n0("#34;#93;#60;b#62;#38;#92;N #96;x#96; #37;% #36;$ #95;a_<br>é#65533;")');
  expect(makeDot(diagram)).toContain('label="\\"]<b>&amp;\\\\N `x` %% $$ _a_\\né\uFFFD"');
});
