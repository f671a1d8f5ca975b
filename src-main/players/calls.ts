import { z } from 'zod';
import { defineCall, rowId } from '../call.ts';
import { transact } from '../store/database.ts';
import {
  deletePlayer,
  findOrAddPlayer,
  genders,
  getPlayer,
  GUEST_ID,
  listPlayers,
  LONGEST_NAME,
  updatePlayer,
} from './players.ts';

export const playerName = z.string().max(LONGEST_NAME);
const namedPlayerId = rowId.refine((id) => id !== GUEST_ID, 'The guest cannot be changed');

export const playerCalls = {
  'players.list': defineCall({}, ({ db }) => listPlayers(db)),

  'players.get': defineCall({ playerId: rowId }, ({ db }, { playerId }) => getPlayer(db, playerId)),

  'players.pick': defineCall({ name: playerName }, ({ db }, { name }) =>
    transact(db, () => findOrAddPlayer(db, name)),
  ),

  'players.update': defineCall(
    {
      id: namedPlayerId,
      name: playerName,
      gender: z.enum(genders),
      age: z.int().min(1).max(120).nullable(),
      groupLabel: z.string().max(LONGEST_NAME),
    },
    ({ db }, player) => transact(db, () => updatePlayer(db, player)),
  ),

  'players.delete': defineCall({ playerId: namedPlayerId }, ({ db }, { playerId }) =>
    deletePlayer(db, playerId),
  ),
};
