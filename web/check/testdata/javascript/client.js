// A client of docs/protocol.md. All that it knows of the checker is on that page.

import { createReadStream, openSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { deal, Game } from "./game.js";
import { decide, move, robot, Thing } from "./pieces.js";

let game;
let thing;
let picks = [];
let lists = [];

function choose(squares) {
  const sorted = [...squares].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const pick = picks[lists.length] ?? 0;
  lists.push(structuredClone(squares));
  return sorted[pick % sorted.length];
}

const look = () => ({ status: game.status, rows: game.rows(), lists });

const asks = {
  load: () => null,
  game({ rows }) {
    game = new Game(rows, choose);
    return look();
  },
  move: ({ by }) => ({ moved: game.move(...by), ...look() }),
  deal: ({ size }) => ({ rows: deal(...size, choose), lists }),
  "creature-step": decide,
  robot: () => robot,
  "robot-steps"({ robots, player }) {
    const results = robots.map((square) => robot.step(square, player));
    return { steps: results.map(({ step }) => step), reasons: results.map(({ reason }) => reason) };
  },
  thing({ points }) {
    const old = thing;
    thing = points ? old.damaged(points) : new Thing();
    return points ? { new: thing, old } : { new: thing, picture: robot.picture };
  },
  "player-move": move,
  "player-upgrade": () => 0,
};

function reply({ questions }) {
  const answers = [];
  try {
    for (const question of questions) {
      picks = question.picks ?? [];
      lists = [];
      answers.push(asks[question.ask](question));
    }
    return { answers };
  } catch (error) {
    return { answers, fault: { cause: "exception", type: error.name, message: error.message } };
  }
}

const replies = openSync(process.env.ROBOTWORLD_ANSWERS, "w");
for await (const line of createInterface({ input: createReadStream(process.env.ROBOTWORLD_QUESTIONS) })) {
  writeFileSync(replies, `${JSON.stringify(reply(JSON.parse(line)))}\n`);
}
