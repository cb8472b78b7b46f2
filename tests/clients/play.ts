// Plays through the types that `run` generates. A field that they lack fails to compile.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Game = components["schemas"]["GameView"];

function accepted<T>(reply: { data?: T; error?: components["schemas"]["Error"] | string }): T {
  if (reply.data === undefined) throw new Error(JSON.stringify(reply.error));
  return reply.data;
}

export async function play(baseUrl: string): Promise<void> {
  const client = createClient<paths, "application/json">({ baseUrl });
  const query = { game: "tictactoe", opponent: "hard" } as const;
  let game: Game = accepted(await client.GET("/api/init", { params: { query } }));
  while (game.outcome === null) {
    const { id } = game;
    const { value } = accepted(await client.GET("/api/hint", { params: { query: { id } } }));
    const body: { value: string; turn?: number } = { value, turn: game.turn ?? undefined };
    game = accepted(await client.POST("/api/games/{id}/moves", { params: { path: { id } }, body }));
  }
  if (game.outcome.winners.length > 0 || game.seats[0].moves !== 5) {
    throw new Error(`Perfect play should draw: ${JSON.stringify(game)}`);
  }
  console.log("The generated TypeScript types play");
}
