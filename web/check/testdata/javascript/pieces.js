// Model answers to the easier steps of Creatures and Players.

export function decide({ position: [x, y], carrots }) {
  const [toX, toY] = carrots?.[0] ?? [x, y];
  return toX === x ? [0, Math.sign(toY - y)] : [Math.sign(toX - x), 0];
}

export const robot = {
  name: "crab",
  symbol: "C",
  about: "Walks sideways first.",
  picture: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 3h7v4H1z"/></svg>',
  step([x, y], [toX, toY]) {
    if (toX === x) return { step: [0, Math.sign(toY - y)], reason: "it is in the player's column" };
    return { step: [Math.sign(toX - x), 0], reason: "it makes for the player's column" };
  },
};

export class Thing {
  kind = "crate";
  maxHp = 8;
  defence = 1;

  constructor(hp = 8) {
    this.hp = hp;
  }

  damaged(points) {
    return new Thing(this.hp - points);
  }
}

export function move({ moves, run }) {
  const outlooks = [...moves, ...(run?.others ?? [])];
  const isSafe = ({ legal, fatal, name }) => legal && !fatal && (name !== "teleport" || run.teleports > 0);
  const wishes = [(o) => isSafe(o) && o.wins, isSafe, (o) => o.name === "teleport", (o) => o.legal];
  return wishes.map((wish) => outlooks.findIndex(wish)).find((index) => index >= 0);
}
