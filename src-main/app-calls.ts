import { z } from 'zod';
import { defineCall } from './call.ts';
import { readSetting, writeSetting } from './store/settings.ts';

export const appCalls = {
  'app.language': defineCall({}, ({ db }) => readSetting(db, 'language')),

  'app.chooseLanguage': defineCall({ language: z.enum(['en', 'zh']) }, ({ db }, { language }) =>
    writeSetting(db, 'language', language),
  ),

  'app.takeFileToOpen': defineCall({}, (context) => {
    const path = context.fileToOpen;
    context.fileToOpen = null;
    return path;
  }),

  'app.finish': defineCall({}, ({ host }) => host.quit()),
};
