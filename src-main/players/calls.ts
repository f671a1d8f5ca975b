import { z } from 'zod';
import { defineCall, rowId } from '../call.ts';
import { transact } from '../store/database.ts';
import { deletePlayer, findOrAddPlayer, GUEST_ID, listPlayers, renamePlayer } from './players.ts';

export const playerName = z.string().max(60);
const namedPlayerId = rowId.refine((id) => id !== GUEST_ID, 'The guest cannot be changed');

export const playerCalls = {
  'players.list': defineCall({}, ({ db }) => listPlayers(db)),

  'players.pick': defineCall({ name: playerName }, ({ db }, { name }) =>
    transact(db, () => findOrAddPlayer(db, name)),
  ),

  'players.rename': defineCall({ playerId: namedPlayerId, name: playerName }, ({ db }, { playerId, name }) =>
    transact(db, () => renamePlayer(db, playerId, name)),
  ),

  'players.delete': defineCall({ playerId: namedPlayerId }, ({ db }, { playerId }) =>
    deletePlayer(db, playerId),
  ),
};
