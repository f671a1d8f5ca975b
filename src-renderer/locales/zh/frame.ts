import type * as en from '../en/frame.ts';

export const frame: typeof en.frame = {
  navigation: '活动',
  screens: {
    home: '首页',
    'question-master': '问答大师',
    players: '玩家',
  },
  otherLanguage: 'English',
  tagline: '测一测，练一练，研究你的记忆力。',
  cards: {
    'question-master': { about: '打字答题：从各国首都到你自己的题库。', go: '开始答题' },
  },
  guestHint: '选择你的名字，成绩就不会和别人的混在一起。',
  dropHere: '松开文件即可载入题目',
  finished: 'Recall Lab 已结束。所有回答都已保存，可以关闭这个标签页了。',
  cancel: '取消',
  close: '关闭',
  save: '保存',
  delete: '删除',
  menu: {
    file: '文件',
    open: '打开题库…',
    edit: '编辑',
    view: '视图',
    roles: {
      quit: '退出',
      undo: '撤销',
      redo: '重做',
      cut: '剪切',
      copy: '复制',
      paste: '粘贴',
      selectAll: '全选',
      zoomIn: '放大',
      zoomOut: '缩小',
      resetZoom: '实际大小',
      togglefullscreen: '全屏',
    },
  },
};
