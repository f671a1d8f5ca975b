import type * as en from '../en/players.ts';

export const players: typeof en.players = {
  guest: '访客',
  playingAs: '当前玩家',
  who: '谁在玩？',
  yourName: '你的名字',
  pickHint: '输入名字后按回车，或在下面选择。',
  thatsMe: '就是我',
  playAsGuest: '以访客身份玩',
  name: '名字',
  newPlayer: '新玩家',
  add: '添加',
  search: '查找玩家',
  none: '还没有玩家。请在上面添加第一个名字。',
  rename: '改名',
  renameTitle: (name) => `给${name}改名`,
  deleteTitle: (name) => `删除${name}`,
  deleteWarning: (name) => `${name}的所有成绩也会被删除，而且无法恢复。`,
  more: (count) => `还有 ${count} 人。输入名字即可查找。`,
};
