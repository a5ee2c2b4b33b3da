// A model answer to the first five steps of Build RobotWars.

const find = (board, symbol) => board.flatMap((row, y) => row.flatMap((at, x) => (at === symbol ? [[x, y]] : [])));

export class Game {
  status = "playing";

  constructor(rows, choose) {
    this.board = rows.map((row) => [...row]);
    this.choose = choose;
  }

  rows() {
    return this.board.map((row) => row.join(""));
  }

  move(dx, dy) {
    const [[oldX, oldY]] = this.status === "playing" ? find(this.board, "@") : [[]];
    let [x, y] = [oldX + dx, oldY + dy];
    if (Math.abs(dx) > 1 || Math.abs(dy) > 1 || !this.board[y]?.[x]) return false;
    this.board[oldY][oldX] = ".";
    if (this.board[y][x] === "O") [x, y] = this.choose(find(this.board, "."));
    if (this.board[y][x] === ".") this.chase(x, y);
    else this.status = "lost";
    return true;
  }

  chase(playerX, playerY) {
    const robots = find(this.board, "R");
    for (const [x, y] of robots) this.board[y][x] = ".";
    for (const [oldX, oldY] of robots) {
      const [x, y] = [oldX + Math.sign(playerX - oldX), oldY + Math.sign(playerY - oldY)];
      this.board[y][x] = this.board[y][x] === "." ? "R" : "*";
    }
    if (this.board[playerY][playerX] !== ".") this.status = "lost";
    else if (robots.length > 0 && find(this.board, "R").length === 0) this.status = "won";
    this.board[playerY][playerX] = "@";
  }
}

export function deal(width, height, choose) {
  const board = Array.from({ length: height }, () => Array(width).fill("."));
  for (const y of [0, height - 1]) for (const x of [0, width - 1]) board[y][x] = "O";
  for (const symbol of "@RRR***") {
    const [x, y] = choose(find(board, "."));
    board[y][x] = symbol;
  }
  return board.map((row) => row.join(""));
}
